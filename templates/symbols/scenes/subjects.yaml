# The words of an entry or a region that decide what its view shows. A plural in -s matches too.

# A place is drawn only if its prop is listed here, and the first sentence of its text has one of the
# prop's words. A prop with an empty list needs no word.
places:
  place city: []
  place town: []
  place village: []
  place hamlet: []
  place castle: [castle, keep, fort, fortress, battlement, tower]
  place tower: [tower, watchtower]
  lighthouse: [tower, lighthouse]
  place house: [cottage, farmhouse, farm, house]
  place inn: [inn, tavern, alehouse]
  place temple: [church, chapel, abbey, priory]
  place mill: [wheel, waterwheel, watermill]
  windmill: [windmill, sail]
  place camp: [tent]
  place ruin: [ruin, ruined, roofless]
  ruined castle: [castle, fort, keep, wall]
  ruined church: [church, chapel, abbey]
  ruined houses: [house, farmhouse, street]
  ruined gate: [gate, gatehouse, gateway]
  place battlefield: [spear, lance, banner]
  place dungeon: [doorway, archway, portal]
  place tomb: [barrow, mound]
  place pyramid: [pyramid]
  place cave: [cave, cavern]
  place lair: [cave, den]
  place mine: [adit, mine, diggings]
  place stones: [circle, ring]
  place obelisk: [obelisk]
  gibbet: [gibbet, gallows]
  place bridge: [bridge]
  ferry: [ferry, raft]
  ford: [ford, stepping]
  place tree: [oak, ash, elm]
  orchard: [orchard, apple]
  place oasis: [palm, pool]
  pond: [pool, pond]
  place well: [well]
  place dome: [dome]

# Words anywhere in the text which mean that the place differs from the usual drawing.
exceptions: [
  abandoned, afloat, amphitheatre, balloon, barge, black, bubble, buried, burned, burnt, capsule,
  carved, cliff, collapsed, crater, drowned, dust, fallen, floating, floats, flooded, half, halfway,
  hanging, hangs, hidden, hull, ice, inverted, ladder, leaning, leans, lounge, mosaic, nothing,
  periscope, pile, pit, pylon, raft, rib, rocket, rope, scaffolding, ship, skid, snow, spindly,
  stalk, stilt, stool, storey, stump, sunk, sunken, swallowed, tall, tarred, tethered, toadstool,
  toppled, tread, treetop, trenches, underground, unfinished, upside, wooden,
]

# A region whose text has one of these colours just before one of these landforms is drawn in it.
colours: {black: "#77716f", red: "#d4805e", white: "#fbfaf5", yellow: "#efd27c", grey: "#c3c3c0"}
landforms: [cliff, cone, crag, dune, hill, mesa, mountain, peak, pinnacle, ridge, rock, sand, spire]
