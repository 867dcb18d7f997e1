# The words in a room's name that imply its shape and features, when its author states none.
# Case and a final "s" are ignored. Shapes favour the last word of the name.
shapes:
  long: aisle arcade barracks bridge catacomb colonnade corridor dormitory gallery nave passage
    refectory stable tunnel
  round: belfry circle cistern dome observatory oubliette rotunda round silo tower turret well
  octagon: baptistery chapter octagon reactor sanctum
  cross: crossing crossroad junction transept
  apse: apse chancel chapel choir sanctuary shrine temple throne
  rough: burrow cave cavern chasm cleft den fissure grotto hollow lair nest warren
  square: cell cellar closet kitchen office pantry storeroom strongroom study
features:
  altar: altar chancel chapel oratory sanctuary sanctum shrine temple
  anvil: anvil forge foundry smithy workshop
  barrels: barrel brewery buttery cask cellar larder pantry store storeroom wine
  beds: barracks bed bedchamber bedroom berth bunk bunkroom dormitory infirmary quarters sickbay
  bell: belfry bell
  benches: bench chapel chapter choir court nave pew schoolroom theatre
  bones: bone catacomb charnel den lair midden ossuary skull
  books: archive book library record scriptorium scroll study
  brazier: brazier guardroom sanctum torture
  cages: brig cage cell gaol jail kennel menagerie pen prison
  cart: cart coach wagon
  chasm: abyss chasm crevasse fissure rift
  chest: chest hoard strongroom treasure treasury vault vestry
  coffins: burial catacomb coffin crypt grave mortuary
  console: cockpit console control helm
  crates: armory armoury cargo crate hold magazine store storeroom warehouse
  crystals: crystal gem geode
  fire: camp campfire fire forge furnace hearth kitchen smithy
  fungus: fungal fungi fungus mould mushroom spore
  machine: clockwork engine gear generator machine machinery mill pump reactor winch
  nest: eyrie hatchery lair nest rookery roost
  pillars: arcade cloister colonnade column hall hypostyle nave pillar pillared temple undercroft
  pit: oubliette pit shaft
  pool: bath cistern font fountain lake pond pool spring
  rails: adit rail tramway
  roots: overgrown root
  rubble: broken collapse collapsed fallen rockfall rubble ruin ruined
  sand: dune dust sand
  sarcophagus: mausoleum sarcophagus sepulchre tomb
  stalls: byre stable stall
  statue: effigy idol statue
  stream: brook channel culvert drain river sewer stream
  table: banquet council dining feast guardroom kitchen laboratory mess office refectory study
    table workshop
  throne: audience throne
  vats: brewery dye laboratory tank tannery vat
  water: drowned flooded sump sunken
  web: cobweb spider web
  well: well wellhouse
# In a building, a room is open ground if one of these is the last word of its name, or precedes "of".
outdoors:
  ground: arena bailey barmkin barnyard cemetery churchyard cloister compound corral court
    courtyard enclosure farmyard field fold forecourt garden garth graveyard green ground lawn orchard
    paddock quadrangle slope stableyard stockade terrace tiltyard yard
