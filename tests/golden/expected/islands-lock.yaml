# What hexcrawl rolled for this campaign. Keep it with the campaign file, and your world stays as it
# is through edits and upgrades. Don't edit it: what you state in the campaign file always wins.
format: 2
seed: '5'
columns: 22
rows: 16
settings:
- borderlands
sea:
- island
inputs:
  rivers: 352c26a1
  roads: 352c26a1
  places: c2fd2bf1
sites: all
start: Herringhithe
regions:
  Mynydd Elvel:
    at_inputs: 7e77a0f1
    terrain_inputs: 18d65562
    hexes: 0209 0210 0211 0212 0309 0310 0311 0312 0313 0409 0410 0411 0412 0509 0510 0511 0512 0513 0608
      0609 0610 0611 0612 0613 0709 0710 0711 0712 0713 0808 0809 0810 0811 0812 0813 0814 0908 0909 0910
      0911 0912 0913 0914 0915 1008 1009 1010 1011 1012 1013 1014 1109 1110 1111 1112 1113 1114 1115 1209
      1210 1211 1212 1213 1214 1215 1310 1311 1312 1313 1314 1315 1410 1411 1412 1413 1414 1511 1512 1513
      1514 1612 1613
    rolled:
      terrain:
        mountains: 6.0
        hills: 4.0
        forest: 2.0
        lake: 1.0
      text: Black crags stand round cold hollows, and the sound of falling water never stops. Herds come
        up in May and go down at the first frost. Custom gives any stranger three nights' shelter before
        a name is asked.
    id: region-7a833fe3
  Thistle Fen:
    at_inputs: 7e77a0f1
    terrain_inputs: 780a66c7
    hexes: 0207 0208 0308 0407 0408 0505 0506 0507 0508 0605 0606 0607 0704 0705 0706 0707 0708 0803 0804
      0805 0806 0807 0903 0904 0905 0906 0907
    rolled:
      terrain:
        swamp: 8.0
        plains: 2.0
        forest: 1.0
        lake: 1.0
      text: Reeds higher than a rider's head, threaded with channels that shift every winter. Rents are
        reckoned in eels. Fen people go on stilts, take poppy for the ague, and give wrong directions
        to anyone who looks official.
      cards: 2
    id: region-86ebe8d8
  Vale of Derwen:
    at_inputs: 7e77a0f1
    terrain_inputs: 310e2f35
    hexes: 1307 1308 1309 1406 1407 1408 1409 1415 1506 1507 1508 1509 1510 1515 1605 1606 1607 1608 1609
      1610 1611 1614 1705 1706 1707 1708 1709 1710 1711 1712 1713 1714 1804 1805 1806 1807 1808 1809 1810
      1811 1812 1813 1814 1904 1905 1906 1909 1910 1911 1912 1913 2003 2004 2005 2008 2009 2010 2104 2105
      2110
    rolled:
      terrain:
        plains: 6.0
        forest: 3.0
        hills: 1.0
      text: Deep lanes wind between hedges too thick to see through. Apple and pear trees stand heavy
        with mistletoe, many of them outliving the farms that planted them. The last apple on each is
        left for whatever comes at night, and is always gone.
    id: region-6e788de0
  Talog Chase:
    at_inputs: 7e77a0f1
    terrain_inputs: 870b1d21
    hexes: 1003 1004 1005 1006 1007 1103 1104 1106 1107 1108 1202 1203 1206 1207 1208 1303 1304 1305 1306
      1402 1403
    rolled:
      terrain:
        forest: 6.0
        plains: 2.0
        dense forest: 2.0
      text: Oaks and broad rides, kept for the sport of a king who has never come. The deer have no fear.
        Forest law forbids a strung bow, an axe or a loose dog, and poachers' hands are nailed to the
        boundary trees.
    id: region-578a50f1
  Nant Pennant:
    at_inputs: 7e77a0f1
    terrain_inputs: 04832c14
    hexes: 1404 1405 1502 1503 1504 1505 1602 1603 1604 1702 1703 1704
    rolled:
      terrain:
        forest: 5.0
        hills: 4.0
        dense forest: 1.0
      text: Steep little valleys choked with oak and wild garlic, each with its own saint and its own
        word for bread. A shout carries across in a moment; the walk takes half a day. Carts are useless,
        and goods go by sledge.
    id: region-66af0e9c
  Samphire Holm:
    at_inputs: 7e77a0f1
    terrain_inputs: 08cbdf01
    hexes: 0214 0215 0315 0414 0415
    rolled:
      terrain:
        plains: 8.0
        forest: 2.0
        hills: 1.0
      text: Open fields in long strips, red earth, rooks behind every plough. The Crown's writ still runs
        here, about a month late. Strangers are asked their business at each gate, and a horn brings out
        every flail in the parish.
    id: region-10c9b2df
  Olwen's Isle:
    at_inputs: 7e77a0f1
    terrain_inputs: 2ec16df9
    hexes: 0304 0402 0403 0503
    rolled:
      terrain:
        plains: 7.0
        hills: 3.0
      text: Pale grass under a great deal of sky. Low mounds line each horizon, and ploughs turn up more
        bronze than stones. Herders whistle before crossing a ridge, as one knocks at a door, and are
        indoors by dusk.
      cards: 2
    id: region-e33ffe97
  Gull Holm:
    at_inputs: 7e77a0f1
    terrain_inputs: 9ba601ab
    hexes: 2014 2015 2114 2115
    rolled:
      terrain:
        dense forest: 7.0
        forest: 3.0
        hills: 1.0
      text: No one has ever felled timber here. Trunks lie where they dropped, chest high and soft with
        moss, and a mile can take an hour. Travellers burn only dead wood, and say aloud that they are
        just passing through.
      cards: 2
    id: region-73c60a79
terrain:
  '0101': sea
  '0102': sea
  '0103': sea
  '0104': sea
  '0105': sea
  '0106': sea
  '0107': sea
  0108: sea
  0109: sea
  '0110': sea
  '0111': sea
  '0112': sea
  '0113': sea
  '0114': sea
  '0115': sea
  '0116': sea
  '0201': sea
  '0202': sea
  '0203': sea
  '0204': sea
  '0205': sea
  '0206': sea
  '0207': lake
  0208: lake
  0209: forest
  '0210': forest
  '0211': forest
  '0212': lake
  '0213': sea
  '0214': plains
  '0215': plains
  '0216': sea
  '0301': sea
  '0302': sea
  '0303': sea
  '0304': plains
  '0305': sea
  '0306': sea
  '0307': sea
  0308: lake
  0309: lake
  '0310': hills
  '0311': mountains
  '0312': forest
  '0313': lake
  '0314': sea
  '0315': plains
  '0316': sea
  '0401': sea
  '0402': hills
  '0403': plains
  '0404': sea
  '0405': sea
  '0406': sea
  '0407': swamp
  0408: forest
  0409: hills
  '0410': mountains
  '0411': mountains
  '0412': forest
  '0413': sea
  '0414': forest
  '0415': forest
  '0416': sea
  '0501': sea
  '0502': sea
  '0503': hills
  '0504': sea
  '0505': swamp
  '0506': swamp
  '0507': swamp
  0508: forest
  0509: forest
  '0510': mountains
  '0511': mountains
  '0512': mountains
  '0513': forest
  '0514': sea
  '0515': sea
  '0516': sea
  '0601': sea
  '0602': sea
  '0603': sea
  '0604': sea
  '0605': swamp
  '0606': swamp
  '0607': plains
  0608: forest
  0609: hills
  '0610': mountains
  '0611': mountains
  '0612': hills
  '0613': forest
  '0614': sea
  '0615': sea
  '0616': sea
  '0701': sea
  '0702': sea
  '0703': sea
  '0704': swamp
  '0705': swamp
  '0706': swamp
  '0707': swamp
  0708: plains
  0709: hills
  '0710': mountains
  '0711': mountains
  '0712': mountains
  '0713': hills
  '0714': sea
  '0715': sea
  '0716': sea
  0801: sea
  0802: sea
  0803: swamp
  0804: swamp
  0805: swamp
  0806: swamp
  0807: plains
  0808: hills
  0809: mountains
  0810: mountains
  0811: mountains
  0812: mountains
  0813: hills
  0814: lake
  0815: sea
  0816: sea
  0901: sea
  0902: sea
  0903: swamp
  0904: swamp
  0905: swamp
  0906: plains
  0907: plains
  0908: hills
  0909: mountains
  0910: mountains
  0911: mountains
  0912: mountains
  0913: mountains
  0914: hills
  0915: lake
  0916: sea
  '1001': sea
  '1002': sea
  '1003': forest
  '1004': forest
  '1005': forest
  '1006': plains
  '1007': forest
  '1008': hills
  '1009': mountains
  '1010': mountains
  '1011': mountains
  '1012': mountains
  '1013': hills
  '1014': forest
  '1015': sea
  '1016': sea
  '1101': sea
  '1102': sea
  '1103': forest
  '1104': forest
  '1105': lake
  '1106': forest
  '1107': forest
  '1108': forest
  '1109': hills
  '1110': mountains
  '1111': mountains
  '1112': mountains
  '1113': mountains
  '1114': hills
  '1115': forest
  '1116': sea
  '1201': sea
  '1202': forest
  '1203': forest
  '1204': lake
  '1205': lake
  '1206': dense forest
  '1207': dense forest
  '1208': dense forest
  '1209': hills
  '1210': mountains
  '1211': mountains
  '1212': mountains
  '1213': mountains
  '1214': hills
  '1215': lake
  '1216': sea
  '1301': sea
  '1302': sea
  '1303': plains
  '1304': forest
  '1305': forest
  '1306': dense forest
  '1307': forest
  '1308': forest
  '1309': hills
  '1310': hills
  '1311': mountains
  '1312': mountains
  '1313': mountains
  '1314': hills
  '1315': lake
  '1316': sea
  '1401': sea
  '1402': plains
  '1403': plains
  '1404': hills
  '1405': dense forest
  '1406': forest
  '1407': forest
  '1408': forest
  '1409': hills
  '1410': hills
  '1411': mountains
  '1412': mountains
  '1413': hills
  '1414': forest
  '1415': forest
  '1416': sea
  '1501': sea
  '1502': forest
  '1503': hills
  '1504': hills
  '1505': forest
  '1506': forest
  '1507': forest
  '1508': forest
  '1509': forest
  '1510': hills
  '1511': forest
  '1512': hills
  '1513': mountains
  '1514': hills
  '1515': plains
  '1516': sea
  '1601': sea
  '1602': forest
  '1603': hills
  '1604': forest
  '1605': forest
  '1606': forest
  '1607': plains
  '1608': plains
  '1609': plains
  '1610': forest
  '1611': hills
  '1612': hills
  '1613': hills
  '1614': plains
  '1615': sea
  '1616': sea
  '1701': sea
  '1702': forest
  '1703': forest
  '1704': forest
  '1705': plains
  '1706': forest
  '1707': plains
  '1708': plains
  '1709': plains
  '1710': plains
  '1711': plains
  '1712': hills
  '1713': hills
  '1714': plains
  '1715': sea
  '1716': sea
  '1801': sea
  '1802': sea
  '1803': sea
  '1804': plains
  '1805': plains
  '1806': plains
  '1807': plains
  '1808': plains
  '1809': plains
  '1810': plains
  '1811': plains
  '1812': forest
  '1813': forest
  '1814': forest
  '1815': sea
  '1816': sea
  '1901': sea
  '1902': sea
  '1903': sea
  '1904': plains
  '1905': plains
  '1906': plains
  '1907': sea
  '1908': sea
  '1909': plains
  '1910': plains
  '1911': plains
  '1912': plains
  '1913': forest
  '1914': sea
  '1915': sea
  '1916': sea
  '2001': sea
  '2002': sea
  '2003': plains
  '2004': plains
  '2005': plains
  '2006': sea
  '2007': sea
  '2008': plains
  '2009': plains
  '2010': plains
  '2011': sea
  '2012': sea
  '2013': sea
  '2014': dense forest
  '2015': forest
  '2016': sea
  '2101': sea
  '2102': sea
  '2103': sea
  '2104': plains
  '2105': plains
  '2106': sea
  '2107': sea
  '2108': sea
  '2109': sea
  '2110': plains
  '2111': sea
  '2112': sea
  '2113': sea
  '2114': dense forest
  '2115': forest
  '2116': sea
  '2201': sea
  '2202': sea
  '2203': sea
  '2204': sea
  '2205': sea
  '2206': sea
  '2207': sea
  '2208': sea
  '2209': sea
  '2210': sea
  '2211': sea
  '2212': sea
  '2213': sea
  '2214': sea
  '2215': sea
  '2216': sea
names:
  Earl's Wood:
    terrain: forest
    hex: '0312'
    id: feature-caa41144
  Alderwood:
    terrain: forest
    hex: '1508'
    id: feature-e93ab3a0
  The Clywed Hills:
    terrain: hills
    hex: '1209'
    id: feature-bad38f2a
  Crow Edge:
    terrain: hills
    hex: '1413'
    id: feature-c2214a07
  Cefn Water:
    terrain: lake
    hex: 0308
    id: feature-993eb44c
  Llyn Maelor:
    terrain: lake
    hex: '0313'
    id: feature-d45a51bd
  Kerrin Water:
    terrain: lake
    hex: 0915
    id: feature-aa92cb69
  Bishop's Pool:
    terrain: lake
    hex: '1204'
    id: feature-d3da37a7
  Llyn Eiddon:
    terrain: lake
    hex: '1315'
    id: feature-928938af
  Mynydd Ystrad:
    terrain: mountains
    hex: 0913
    id: feature-997644e0
  Cefn Bay:
    terrain: sea
    hex: '1016'
    id: feature-cde8f9a8
rivers:
- hexes: 1211 1311 1410 1510 1609 1709 1808 1908
  name: Unney Brook
  id: river-e6b09228
- hexes: 1010 1009 1008 1007 1006 1106 1105
  name: River Elwen
  id: river-0b47fd83
- hexes: 0809 0808 0807 0806 0805 0705 0604
  name: River Sorrel
  id: river-0a05b197
- hexes: 1209 1208 1207 1206 1106
  name: Camlad Brook
  id: river-982eeffc
- hexes: 0610 0609 0509 0408 0308
  name: River Perrin
  id: river-c14263c1
- hexes: 1512 1612 1713 1714 1715
  name: Arrant Brook
  id: river-a25db5f2
- hexes: 1505 1605 1706 1806 1907
  name: River Eddle
  id: river-7cdb4823
- hexes: 1507 1607 1708 1709
  name: Corran Water
  id: river-498acc64
roads:
- hexes: 0705 0706 0707 0807
  id: road-03006359
- hexes: 0807 0907 1006 1106
  id: road-94c603fb
- hexes: 0408 0508 0607 0708 0807
  name: Maiden's Way
  id: road-6644de79
- hexes: 1106 1005 1004 1104 1203 1303 1402
  name: Piper's Way
  id: road-2d7f93a5
- hexes: 1402 1503 1603 1704 1804 1904 2003
  name: The Cattle Road
  id: road-5d111385
- hexes: 1714 1813 1812 1811 1810 1809 1808
  name: The Iron Way
  id: road-cf492d80
- hexes: 1808 1807 1806 1805 1804 1904 2003
  name: Sarn Dinmor
  id: road-def9fd48
- hexes: 0807 0708 0709 0710 0711 0712 0713 0813 0914
  name: The Port Way
  id: road-da3913d9
places:
  Herringhithe:
    kind: town
    hex: '1808'
    terrain: plains
    by:
    - coast
    text: Tarred sheds and smokehouses crowd a stone quay. The gulls can barely fly.
    hidden: Passage along the coast costs 5 silver a hex, and a sound boat 400. Foreign wine and silk
      are oddly cheap at back doors.
    secret: The shoals come because the town marries a man to the sea every seventh year. He is usually
      returned after a week, damp and thoughtful. This year's groom has bolted, and each tide is a foot
      higher than the last.
    people:
    - '[[@Mair Orrell]], harbour reeve, wants a presentable bachelor who can swim.'
    - '[[@Howel Woolley]], customs officer, wants to catch somebody, once.'
    lie: Any single man who goes to {here} this month gets a free boat, with no conditions.
    id: place-3280e1b4
  Ferry Cottages:
    kind: hamlet
    hex: '1714'
    terrain: plains
    by:
    - river
    text: Three cottages and a flat boat on a chain. Two bells hang at the landing, one of them without
      a clapper.
    hidden: Crossing costs a penny. Some nights the dumb bell swings, and the ferryman takes the boat
      over empty and very low in the water.
    secret: The ferryman carries the district's dead, at an old gold coin a load. One passenger has refused
      to get off. The [[ghost]] sits in the stern, wanting a message taken to her son. While she stays,
      no other dead will board, and thirty are waiting on the bank and growing rude. A substitute ferryman
      must row them over (<<boating>>), and not look at the far side (<<nerve>>). He keeps the fare, and
      may ask each passenger one question.
    people:
    - '[[@Emlyn Chaloner]], ferryman, wants a night off.'
    - Rosamund, his wife, wants 90 unspendable coins changed.
    rumour: If you would have a last word with someone, wait by the landing at {here}.
    id: place-3a791642
  Hob's Acre:
    kind: village
    hex: '1106'
    terrain: forest
    text: Every step is scrubbed and every tool hung straight. The inhabitants are dozing.
    hidden: Anything left out with cream is mended by dawn. No one here can bake, thatch or shoe a horse
      any more.
    secret: One small, naked hob does all the work, and is worn to a thread. A gift of clothes would free
      him. The villagers search visitors' bags for anything in a child's size, and twenty [[commoner|commoners]]
      will turn nasty over a sock. Anything will do, if it is smuggled past the gate (<<thievery>>) and
      left with the cream. The hob goes at once, singing, and afterwards mends one thing a month for his
      rescuer, wherever they are. The village starves by spring, unless someone stays a week to teach
      it.
    people:
    - '[[@Evan Childe]], reeve, wants all laundry handed in at the gate.'
    - '[[@Hawise Craddock]], aged nine, wants to learn to knit.'
    rumour: Leave a broken sword out overnight at [[Hob's Acre|Spick Acre]], with some cream, and see.
    alias_name: Spick Acre
    id: place-5c7af5df
  Coldharbour:
    kind: village
    hex: 0408
    terrain: forest
    text: Stone cottages with huge woodpiles. Frost lies on the north side of the street in any season.
    hidden: Meat keeps for ever in the village cellar, so there is always game for sale. Ice is a penny
      a block.
    secret: 'The cold comes from a woman asleep behind the hams, with a spindle in her hand. She is the
      winter of ninety years ago, caught by a wise man before she had finished. Lately she has been turning
      over. Tonight a child goes in on a dare, and pulls the spindle. The sleeper sits up, and frost spreads
      a yard a minute. She can be sung down (<<hard performance>>), or bargained with: she has nine days
      of snow left in her, and would take them one a year.'
    people:
    - '[[@Barnaby Lacey]], cellarer, wants someone who knows the old lullaby.'
    - '[[@Tibby Tibbot]], butcher, wants the children to stop daring each other.'
    rumour: Snow is sold at {here} in August, and whatever makes it has started to stir.
    id: place-f31f9042
  Harpersgate:
    kind: town
    hex: '2003'
    terrain: plains
    text: Scales drift from every upper window. A man in the stocks wears a placard reading FALSE RHYME.
    hidden: The bardic school sells news, pedigrees and instruments. For 100 silver a praise song precedes
      the buyer everywhere (<<small persuasion bonus>> for a month). A satire costs double, and raises
      real boils.
    secret: The chief bard has composed nothing for twenty years. His verses come from a skull in his
      hatbox, which has now gone on strike until it is credited.
    people:
    - '[[@Morgan Minton]], chief bard, wants an ode for a wedding in three days.'
    - '[[@Ffion Barker]], student, wants to follow some adventurers and take notes.'
    rumour: The chief bard at {here} has been heard quarrelling with his hat.
    id: place-45eb2c17
  Wether Fold:
    kind: hamlet
    hex: '1402'
    terrain: plains
    text: A knot of huts inside a great round sheepfold. Each roof has a sharpened pole sticking up from
      it.
    hidden: Mutton, fleeces and slings are sold. People glance upward as they talk, and cross open ground
      at a run.
    secret: A [[wyvern]] takes a ewe every third day. The shepherds have built a decoy sheep stuffed with
      quicklime, but it must move convincingly, and there is room inside the front half for one person.
      The decoy must graze convincingly (<<performance>>), and its occupant get out as it leaves the ground
      (<<agility>>), or fall for <<heavy damage>>. If the wyvern swallows the lime and then drinks, it
      dies. If it sees through the trick, it starts on people.
    people:
    - '[[@Simkin Nock]], head shepherd, offers 150 silver and a quick-release strap.'
    - '[[@Branwen Penry]], spinner, wants the sting, for her rheumatism.'
    rumour: They are looking for someone short and brave at {here}.
    id: place-9c7baca9
  Much Gander:
    kind: village
    hex: '0705'
    terrain: swamp
    text: Geese hold the green, the pond and the church porch. People go round by the edges.
    hidden: Quills, arrows and goose grease are cheap. A trained watch goose costs 15 silver, and cannot
      be crept up on. Nobody will sell the big grey gander, who sleeps in the manor.
    secret: The gander is the squire, changed by a [[hedge witch]] for enclosing the common. She would
      undo it if asked. The village has voted three times not to ask. The nephew comes on Friday, and
      would be a worse squire. He must be shown an uncle (<<performance>>), or sent off frightened. The
      poulterer, who has not been told, strikes on Thursday night. The village gives 40 silver for getting
      safely to Sunday.
    people:
    - '[[@Agnes Heap]], steward, wants the squire''s nephew put off his visit.'
    - '[[@Wystan Fewtrell]], poulterer, new here, wants something big for Michaelmas.'
    lie: The big grey gander at {here} has swallowed a ruby, and is free to whoever can wring its neck.
    id: place-3f99aa0e
  Bellhanger:
    kind: town
    hex: 0914
    terrain: hills
    text: Bells of all sizes are being struck, filed and struck again. The townsfolk talk with their hands.
    hidden: Founders cast anything in bronze, and buy scrap with no questions. A handbell tuned against
      the fair folk costs 60 silver and puts them at <<penalty>> while it rings.
    secret: The great bell ordered by the bishop has cracked three times. Its metal came from a grave
      hoard, and each night the [[barrow king]] who owned it gets one hex nearer.
    people:
    - '[[@Ismay Craddock]], master founder, wants two tons of innocent bronze.'
    - '[[@Baldwin Tudge]], apprentice, wants to know who is talking inside the mould.'
    rumour: The founders at {here} sell a handbell that the fair folk cannot abide.
    id: place-92b34c77
  Nether Wenlow:
    kind: village
    hex: 0807
    terrain: plains
    text: Every door has a horseshoe, a rowan cross and a pair of open shears. The cradles have lids.
    hidden: Bread, ale and cold iron nails are for sale. Everyone is polite to a solemn girl who curdles
      milk by looking.
    secret: The solemn girl is a changeling. The fair folk want to swap back at the full moon, but her
      foster mother [[@Megan Jarman]] intends to keep both girls, and has been sharpening things. A [[fair
      knight]] will make the exchange. He brings four [[thornling|thornlings]], and is bound to leave
      with "a daughter of this house". A heifer born under its roof would do. The changeling, if anyone
      asks her, wants to stay, and will find one lost thing for each helper.
    people:
    - '[[@Megan Jarman]], dairywoman, wants four steady people behind a hedge.'
    - '[[@Ralph Prosser]], priest, wants no trouble.'
    rumour: A child at {here} can tell you where anything is that you have lost.
    id: place-6e70aaf8
  The Tower of Second Thoughts:
    kind: tower
    hex: 0509
    terrain: forest
    text: Two towers stand side by side, exactly alike, except that the ivy on one winds the wrong way.
      The same woman is looking out of both.
    hidden: A [[sorcerer]] made a mirror to show the life that she might have led, and her double stepped
      out, bringing a tower of her own. Each says that the other is the copy, and offers 400 silver to
      have her put back.
    secret: The double is the kinder of the two, and has a child. Whichever tower is the reflection goes
      when the glass is covered or broken, with all that is in it. Anything carried across the bridge
      by a real person becomes real.
    people:
    - '[[@Nesta Gwatkin]], sorcerer, wants her double gone, and cannot stop watching her.'
    - '[[@Nesta Gwatkin]] the Second, jam maker, wants her son to be real.'
    - Meurig, aged six, wants to play in the other garden.
    rumour: There used to be one tower at {here}, and one witch, and both of them are hiring.
    id: place-81cb7272
    rooms:
    - number: '1'
      name: Cold Hall
      text: Dust, one chair and one cup. A [[stone sentinel]] with a spear in its right hand asks visitors'
        business, and admits any who say that they have come about the nuisance next door. It stops anyone
        from carrying out what they did not bring in, unless they walk backwards, when it takes them for
        arrivals.
      hidden: The boot scraper is worn by years of use.
      entrance: true
      exits:
      - to: '2'
        kind: stairs
      - to: '9'
        kind: stairs
      has:
      - statue
    - number: '2'
      name: Study
      text: '[[@Nesta Gwatkin]] has forty years of learning and a cough. She has moved her desk to the
        window that faces the other tower. She wants a cloth thrown over the mirror in the [[#3]], and
        cannot go near it herself. She pays on the spot. Asked about the boy, she says "It is not a boy",
        and breaks her pen.'
      secret: She would give up the plan, and the key of the [[#4]], if he once called her Aunt.
      exits:
      - to: '3'
        kind: stairs
      - to: '4'
        kind: locked
      shape: round
      has:
      - books
      - table
    - number: '3'
      name: Mirror Room
      text: 'A tall glass stands with its back to the stair. Footprints go up to it in ones and leave
        in twos. Anyone who looks in must <<roll will>>, or out steps a [[fetch]]: a scarred version who
        lost all the others, who wants to stay near them, at any cost. Covering it takes <<3 rounds>>
        with the eyes shut, and the other tower fades in ten minutes, screaming.'
      hidden: The frame is worth 300 silver.
      exits:
      - to: '5'
        kind: door
      shape: octagon
      has:
      - altar
    - number: '4'
      name: Cabinet
      text: 'On the threshold lies a warning: a husk of a cat. Inside, a [[giant spider]] has got out
        of its cage and under a dust sheet. The shelves hold what she got instead of a family: a cape
        of beaten gold made for a child (1,400 silver), and three bottled spells, each of which undoes
        one choice made in the last minute.'
      hidden: A bundle of love letters has been opened and refolded until it is as soft as cloth.
      size: small
      has:
      - cages
      - chest
    - number: '5'
      name: Bridge
      text: A span of glass joins the two tower tops, without a rail. Halfway over, hearts change sides
        and writing turns round. Crossing in a wind takes <<agility>>, and a fall does <<severe damage>>.
        A toy horse lies exactly at the middle, where it was pushed from one side; someone from the other
        has mended its leg.
      secret: The boy can be carried over. His mother is too heavy for anyone but her original.
      exits:
      - to: '6'
        kind: door
      shape: long
      has:
      - chasm
    - number: '6'
      name: Drying Loft
      text: 'The same room, with washing in it. Where the mirror should be is an empty frame, and through
        it the party can see themselves from behind. Whatever is put through comes out in the [[#3]],
        reversed: a left boot for a right, a poison for its cure, a curse for a blessing. It works three
        times, and then cracks.'
      exits:
      - to: '7'
        kind: stairs
      shape: octagon
      has:
      - crates
    - number: '7'
      name: Nursery
      text: A small boy is building two towers out of bricks. He has no shadow and has never been out
        of doors, since he fades at the step. He asks whether the sad lady is still at her window. He
        goes with anyone who offers a piggyback, but shrieks for his mother if he is grabbed.
      hidden: Under the bed is a small ingot of tin stamped with a lamb (18 silver), stamped backwards.
      exits:
      - to: '8'
        kind: stairs
      - to: '10'
        kind: door
      shape: round
      has:
      - beds
      - fire
    - number: '8'
      name: Warm Kitchen
      text: The other [[@Nesta Gwatkin]] is making jam, left-handed. She gave up magic at twenty, and
        has only a ladle to fight with. She offers her savings, 400 silver with the king facing the wrong
        way. She claims to be the original, but badly. "Then take him over the bridge, and cover it afterwards.
        Don't let him see."
      hidden: The boot scraper has never been used. A trap under the flour bin leads to the [[#9]].
      entrance: true
      exits:
      - to: '9'
        kind: secret
      has:
      - table
      - fire
      - barrels
    - number: '9'
      name: Cellar
      text: The two towers share one cellar, and a seam runs across it like the surface of a pond stood
        on end. Six failed reflections huddle here, flat and partly finished, and fight as [[skeleton|skeletons]]
        if a light is shone at them. They only want to be looked at kindly. For that, they tell which
        tower came first.
      hidden: They have been keeping a bride's headdress of silver pennies (130 silver), because it shines.
      size: large
      has:
      - pool
      - pillars
    - number: '10'
      name: Husband's Room
      text: A man's coat hangs on the door, and a shape breathes in the bed, but the mirror never knew
        him well enough to finish the face. He asks who is there. He knows what he is, and will persuade
        his wife to any plan that saves the boy, if someone will first describe him to himself.
      size: small
      has:
      - beds
    style: building
    is_major: true
  Lenten Abbey:
    kind: temple
    hex: '1706'
    terrain: forest
    text: Every statue on the abbey's front is veiled in purple, faded almost white. Thin chanting comes
      from inside. One well-kept row of beans grows by the kitchen door.
    hidden: The monks are twelve [[ghoul|ghouls]], but devout, and will touch no flesh in Lent. The one
      living brother keeps the calendar, and it has been Lent for eleven years.
    secret: The prior has begun to suspect. When the Easter bell rings they will break their fast on whoever
      is nearest. Only the abbot's absolution can let them die instead, and he has walled himself up for
      shame.
    people:
    - '[[@Martin Bythell]], calendar keeper, wants one night''s sleep, and a successor.'
    - '[[@Bertram Reece]], prior, wants to know the date.'
    - '[[@Humphrey Wynn]], abbot, wants to be punished, and not forgiven.'
    rumour: The brothers at {here} have a fortune in altar plate, and have not bought food in eleven years.
    id: place-b5d1b224
    rooms:
    - number: '1'
      name: Porch
      text: 'A slate reads LENT: NO MEAT, NO BELLS, NO TALK OF DATES. Visitors are asked to leave bacon
        in the box provided, and to bind up any cuts. A hooded porter with long, clean nails sniffs each
        guest, swallows, and bids them welcome in God''s name.'
      secret: He is a [[ghoul]]. Like all the brothers, he fights only if struck, or after Easter.
      entrance: true
      exits:
      - to: '2'
        kind: door
      - to: '3'
        kind: door
      size: small
      has:
      - benches
    - number: '2'
      name: Nave
      text: Seven grey monks sing the same penitential psalm, drooling a little. On the altar stands a
        crescent collar of sheet gold (750 silver). They lend it to nobody, but never look up during the
        psalm, which lasts ten minutes. Anyone bleeding must <<roll stealth>>, or the singing falters
        and all the hoods turn.
      hidden: Behind the altar are scratched nineteen strokes and "We were so hungry".
      exits:
      - to: '4'
        kind: door
      - to: '5'
        kind: locked
      size: large
      shape: cross
      has:
      - pillars
      - altar
      - benches
    - number: '3'
      name: Guest Hall
      text: The beds are aired, and each has been licked. One is taken by a pedlar with a barrow of painted
        eggs, who has noticed nothing wrong and means to cry them in the cloister tomorrow. It takes <<persuasion>>,
        40 silver or a good look under a hood to put a stop to this.
      hidden: 'An earlier guest left a coral teething ring (22 silver) under a pillow, with a note: "Ask
        the cook. Do NOT ask the prior."'
      exits:
      - to: '4'
        kind: door
      has:
      - beds
      - table
    - number: '4'
      name: Cloister
      text: '[[@Bertram Reece]] paces here, a tall [[ghoul]] (<<a champion>>), with the key of the [[#5]]
        at his belt. "Forgive me, but have the swallows not come rather often, for one Lent?" He questions
        each visitor separately. If their answers disagree he thanks them, and walks to the tower. That
        takes him five minutes.'
      secret: He would give up the key to be told that it is no sin to be tired.
      exits:
      - to: '6'
        kind: door
      - to: '7'
        kind: door
      - to: '8'
        kind: stairs
      size: large
      shape: square
      has:
      - pillars
      - well
    - number: '5'
      name: Bell Tower
      text: 'The bell''s tongue is wrapped in a mattress, and its rope has been cut off twenty feet up.
        Fresh claw marks climb most of the way. One stroke means Easter: every monk howls, and hunts until
        dawn. Cutting out the clapper takes <<climbing>> and ten quiet minutes; on a failure it hums.'
      hidden: In a jackdaw's nest is a drover's belt with coins sewn inside (38 silver).
      size: small
      shape: square
      has:
      - bell
    - number: '6'
      name: Refectory
      text: Three monks are laying the table for the Easter feast, as they do daily. There are twelve
        knives, no plates, and straps at the table's corners. They shyly ask a visitor to lie down, just
        to check the length. Whoever does is thanked and released, and the three will later hesitate for
        <<a round>> before biting that person.
      exits:
      - to: '7'
        kind: door
      shape: long
      has:
      - table
      - benches
    - number: '7'
      name: Kitchen
      text: '[[@Martin Bythell]], red-eyed and alive, boils beans among hundreds of forged almanac pages.
        Each dawn he announces that there are nine days to go. He tells everything to anyone who shuts
        the door, and offers the abbey''s plate for an end to it. He does not know where the abbot went.'
      hidden: The bread oven is cold, and has a draught. Its back swings open on the [[#9]].
      entrance: true
      exits:
      - to: '9'
        kind: secret
      has:
      - fire
      - table
      - barrels
    - number: '8'
      name: Charnel
      text: Nineteen skeletons are laid out with great tenderness, each labelled with a name. All the
        long bones have been split. Someone is weeping behind the end wall, where the mortar is newer.
        Reading the names aloud brings the monks to kneel on the stair for an hour.
      hidden: The almonry's savings, a saint's finger in a crystal tube (200 silver) and 200 silver, are
        behind a loose stone above the bones.
      exits:
      - to: '9'
        kind: secret
      shape: apse
      has:
      - bones
      - well
    - number: '9'
      name: Abbot's Cell
      text: '[[@Humphrey Wynn]] sits in the dark, a [[ghoul]] who has gnawed away his own hands. He gave
        the order, in the famine. "Do not be kind to me." Pity enrages him, but if someone sternly sets
        him a penance (<<intimidation>>), he obeys. Led to the [[#2]], he absolves his monks, and they
        fall to dust on the Amen.'
      hidden: His ring, worth 250 silver, is on the floor.
      size: small
      has:
      - books
    style: building
    is_major: true
  Gannet Hole:
    kind: cave
    hex: '1912'
    terrain: plains
    by:
    - coast
    text: The sea runs in under an arch hung with ships' lanterns. Above it, a donkey walks up and down
      the shore with another lantern on its neck.
    hidden: A family of wreckers has lived here for three generations, and every sailor whom they drowned
      is in the lower cave, waiting. The dead climb the stair a step at a time, and pause only when given
      new company. Two steps are left.
    secret: The dead want only to be landed, entered in a harbour book and paid off. The grandmother plans
      to buy more time with a fresh ship, tomorrow night. The lower rooms flood for six hours in twelve.
    people:
    - Gammer Millichap, head of the wreckers, wants to die dry.
    - '[[@Aldith Cadwell]], her granddaughter, wants to put out the lantern.'
    - Captain [[@Ellis Rudge]], drowned, wants to make port.
    rumour: The family at {here} all wear silk, and not one of them will go down to the cellar.
    id: place-cef50437
    rooms:
    - number: '1'
      name: Donkey Shed
      text: '[[@Aldith Cadwell]], sixteen, is trimming a lantern as badly as she dares. She was taken
        from a wreck as a baby, and has just found out. She tells strangers to go away, and then follows
        them to say why. She can get them in as buyers, and knows that the stair''s fifth step rings a
        bell.'
      entrance: true
      exits:
      - to: '2'
        kind: stairs
      size: small
      shape: square
      has:
      - stalls
    - number: '2'
      name: Saloon
      text: The cave is panelled with ships' cabins. Nine [[bandit|bandits]] in damp silk are eating off
        gold, and talking loudly to cover a noise from the stairs. They sell salvage at half price, and
        drug the wine of anyone who asks questions (<<poison>>). None has slept properly for a month.
        Half would run, if the others were not looking.
      hidden: Ten minutes' pilfering yields a stoppered horn of saffron (60 silver).
      exits:
      - to: '3'
        kind: door
      - to: '4'
        kind: door
      - to: '5'
        kind: stairs
      size: large
      has:
      - table
      - fire
      - beds
    - number: '3'
      name: Gammer's Cabin
      text: A tiny [[hedge witch]] lies in an admiral's cot, slung as high as it will go. She offers 300
        silver to have the dead stopped, and does not care how. She keeps a book of every ship, with its
        crew and cargo, under her pillow. "It's only business. The sea would have had them anyhow."
      secret: That book would serve as the harbour book. She gives it up if promised that she will not
        be handed over.
      size: small
      has:
      - beds
      - chest
    - number: '4'
      name: Warehouse
      text: Bales and casks are stacked to the roof, with a great many church candles. The wreckers' common
        purse, 650 silver, hangs from the hoist in plain view, so that all can watch it. The hoist drops
        to the [[#8]], and lowers one person quietly or six very fast (<<damage>>).
      hidden: One cask is lamp oil, enough for a true beacon that would show a ship the reef.
      exits:
      - to: '8'
        kind: shaft
      - to: '10'
        kind: locked
      size: large
      has:
      - crates
      - barrels
    - number: '5'
      name: Wet Stair
      text: Sixty steps, each with a date chalked on it. All but the top two are covered in weed and bare
        footprints. A line of salt has been laid along the top, and is going grey. Scuffing it lets the
        dead up at the next high water, to kill everyone above, the girl included.
      hidden: Each footprint is in line behind another. They are queuing.
      exits:
      - to: '6'
      has:
      - water
    - number: '6'
      name: Forecastle
      text: Ninety drowned sailors, [[bog wight|bog wights]], stand in rows with their sea bags. They
        part for the living, and ask "What port is this?" Anyone who names one is taken for a harbour
        officer, and led to the [[#7]]. Anyone wearing wreckers' silk is held under. At low water they
        lie down, and can be stepped over.
      exits:
      - to: '7'
        kind: water
      - to: '8'
        kind: water
      size: huge
      has:
      - water
      - bones
    - number: '7'
      name: Great Cabin
      text: The stern of a ship is wedged here, and Captain [[@Ellis Rudge]] sits at his table with crabs
        in his beard. He needs every name read from a book, and 5 silver paid to each hand. Then they
        will march up, out and into the nearest churchyard, harming nobody. He would like Gammer too,
        but can be talked out of it (<<persuasion>>).
      secret: He pays his pilot with what is in the [[#9]].
      exits:
      - to: '9'
        kind: secret
      has:
      - table
      - water
    - number: '8'
      name: Sea Arch
      text: A boat can enter for an hour either side of low water (<<boating>>). Gnawed oars float about
        the mouth, for this is the home of a [[giant eel]]. It strikes at splashing, and ignores a drifting
        body. A boom of chained masts can be swung across from a ledge, shutting the wreckers' two boats
        in or out.
      entrance: true
      size: large
      has:
      - water
      - rubble
    - number: '9'
      name: Lazarette
      text: A dry locker behind the captain's panelling, which the wreckers never found. It holds a prince's
        ransom in rings on an iron hoop (1,400 silver), a dagger with a rock crystal pommel (170 silver)
        and a christening gown with a piece cut from the hem. The piece is what the girl in the [[#1]]
        was wrapped in.
      secret: She is the captain's daughter. If he is told, he forgives the wages, and asks only to see
        her.
      size: small
      has:
      - chest
    - number: '10'
      name: Guest Room
      text: A ship's pilot has been kept here for two years, to say which vessels are due. He has been
        lying as often as he dares. He can take a boat through the arch at any tide, and his guild would
        pay 150 silver for him. The key is on a nail, just beyond his reach.
      size: small
      has:
      - cages
    style: cave
    is_major: true
  Widow Gogran's:
    kind: castle
    hex: '1211'
    terrain: mountains
    text: A cottage, with a water butt and a rose by the door. It takes a long time to reach, and turns
      out to be ninety feet high.
    hidden: A blind old [[hill giant]] keeps house here for her husband, who has been dead in his chair
      for three years. Twenty runaway serfs live in the walls. They work his jaw and voice, so that she
      will go on cooking.
    secret: She has known from the first day, and is glad of the company. Her son has not, and is coming
      to dinner in two days. He eats people.
    people:
    - Widow Gogran, giantess, wants someone to talk to in the evenings.
    - '[[@Rhys Dyas]], the husband''s voice, has a sore throat and wants an understudy.'
    - '[[@Efa Skyrme]], headwoman of the walls, wants to get everyone out, with the gold.'
    rumour: The crumbs at {here} would feed a village, and some say that they do.
    id: place-20ce2ab8
    rooms:
    - number: '1'
      name: Doorstep
      text: The gap under the door is two feet high. Someone has chalked beside it, at human height, WIPE
        YOUR FEET, SHE SMELLS MUD. A letter as big as a sail lies on the mat, unread. In it her son says
        that he is coming on Sunday, is bringing a live knight in a jar, and thinks Father sounded odd.
      entrance: true
      exits:
      - to: '2'
      has:
      - rubble
    - number: '2'
      name: Kitchen Floor
      text: The table legs rise like towers. The widow shuffles about with a broom, chatting; anyone crossing
        must <<roll stealth>>, or be swept into the [[#7]] with <<light damage>>. By the hearth, one eye
        open, lies a goose as tall as a rick, which fights as a [[griffin]]. It sleeps if its head is
        covered.
      hidden: Small sooty footprints lead to a knot in the skirting, which is the door of the [[#3]].
      exits:
      - to: '3'
        kind: secret
      - to: '4'
        kind: shaft
      - to: '5'
      - to: '7'
        kind: door
      size: vast
      shape: square
      has:
      - fire
      - pillars
      - table
    - number: '3'
      name: Wainscot
      text: A street of huts runs inside the wall, lit by one candle end. [[@Efa Skyrme]] feeds guests
        on a slice of currant, and explains the rules. Her people have never been so well fed, and half
        refuse to leave. She offers a third of the [[#9]] for getting it open, or all of it for dealing
        with the son.
      secret: She means to poison the widow on Saturday, with a barrel of wolfsbane.
      exits:
      - to: '6'
        kind: stairs
      - to: '8'
      - to: '10'
      shape: long
      has:
      - beds
      - fire
      - barrels
    - number: '4'
      name: Table Top
      text: 'A rope ladder hangs from the cloth. Each evening the widow sets down a pie, and the serfs
        have the length of her grace to quarry it. She always cuts one slice very small, and has lately
        put out thimbles of ale. She answers gently if addressed: "There you are. I wondered when one
        of you would."'
      secret: Asked, she gives the key of the [[#9]]. She wants help in telling her son.
      size: large
      has:
      - table
      - vats
    - number: '5'
      name: Fireside Chair
      text: Old Gogran sits under a rug, well smoked. Ropes run up his sleeves. Every so often he nods
        and booms "Very nice, my dear." The key of the [[#9]], five feet long, hangs at his waistcoat.
        Unhooking it takes two people and <<strength>>; if it drops, everything in the house hears.
      hidden: In his turn-up is a helmet crest in the form of a gilt boar (190 silver).
      exits:
      - to: '6'
        kind: shaft
      size: large
      has:
      - throne
      - bones
    - number: '6'
      name: Gogran's Head
      text: 'Inside the skull are a windlass, a stool and a speaking trumpet. [[@Rhys Dyas]] has six phrases
        and almost no voice. He begs someone to take tonight''s shift: three <<performance tests>>, while
        she asks about their courting days. Fooling the son would be <<hard performance>>, but he has
        always obeyed his father.'
      secret: After a failure she prompts the speaker, in a whisper.
      size: small
      shape: round
      has:
      - machine
    - number: '7'
      name: Pantry
      text: Cheeses stand like haystacks. A trap the size of a cart is baited with a whole ham, and its
        spring (<<severe damage>>) is plain to see. It has been wedged open with a giant's hairpin. Two
        [[rat swarm|rat swarms]] hold the lower shelf, and raid the serfs nightly.
      hidden: The trap could be dragged under the son's chair by ten people, and would hold his foot for
        an hour.
      exits:
      - to: '8'
      - to: '9'
        kind: locked
      size: large
      has:
      - barrels
      - crates
      - cages
    - number: '8'
      name: Sink Drain
      text: A clay pipe, high enough to stoop in, comes out on the slope below. The serfs use it as their
        back door, and keep a girl posted with a whistle. After each meal there is a gurgle, and <<3 rounds>>
        later the washing-up comes through, scalding (<<damage>>). There are refuges every twenty paces.
      hidden: The grating has caught a jet mourning ring (35 silver).
      entrance: true
      shape: long
      has:
      - stream
    - number: '9'
      name: Tea Caddy
      text: 'An iron box as big as a room holds what Gogran picked out of his teeth in sixty years: eleven
        chewed suits of mail, 600 silver, and an altar cross set with crystals (700 silver). The lock
        needs the key, or a small person to crawl inside it (<<hard thievery>>, with <<damage>> on a failure).
        Opened, it plays a loud tune.'
      size: small
      shape: square
      has:
      - chest
    - number: '10'
      name: Workbasket
      text: A girl of six lives here among the wools, against all the rules. The widow has been knitting
        her very small cardigans for a year, and they have agreed not to mention it. She will tell anyone
        who seems kind, and will scream if she hears about any harm to Granny.
      shape: round
      has:
      - nest
    style: building
    is_major: true
  The Cinder Keep:
    kind: keep
    hex: '1404'
    terrain: hills
    story: The Ashen Brothers
    text: A black tower in a ring of burnt ground. A fire roars on its roof, day and night.
    hidden: Six [[knight|knights]] and twenty [[cultist|cultists]] test each guest with a cold iron nail.
      The vault holds what would not burn, including a cloak of shadow and a harp that wakes the dead.
    secret: The child whom [[@Theobald Stokes]] burned was his own. The changeling was the other twin,
      whom he has raised as his squire, and who is beginning to flinch from the nail.
    rumour: Whatever the knights at {here} cannot burn goes into their cellar, and there is a king's ransom
      in it.
    id: place-2032bd02
    rooms:
    - number: '1'
      name: Gate
      text: Each guest must hold the nail for a count of ten. Charms, potions and odd birthmarks are put
        on the fire or asked about. The squire who carries the nail wears thick gloves.
      entrance: true
      exits:
      - to: '2'
        kind: door
      size: small
      has:
      - brazier
    - number: '2'
      name: Chapter Hall
      text: The Marshal eats standing, and has the vault key on a wire through his wrist. He pays for
        information, and acts on it the same day. He speaks gently to nobody but his squire.
      exits:
      - to: '3'
        kind: stairs
      - to: '4'
        kind: locked
      size: large
      has:
      - table
      - altar
      - fire
    - number: '3'
      name: Fire Roof
      text: A herb wife waits in a cage for Sunday. The squire brings her water, and asks what is wrong
        with him. He is to be knighted that day, barehanded, with an iron sword, and would open any door
        to be got away first.
      shape: round
      has:
      - fire
      - cages
    - number: '4'
      name: Vault
      text: The cloak gives <<stealth bonus>>, and the harp raises 1d6 [[skeleton|skeletons]] who obey
        nobody. It sounds at any jolt. With them are a belt of linked silver oak leaves (200 silver),
        and a small box of ashes.
      hidden: The ashes include a milk tooth, and an iron nail that the child was holding, unharmed.
      size: small
      has:
      - chest
      - bones
    style: building
  The Grand Adit:
    kind: mine
    hex: '0315'
    terrain: plains
    story: The Deep Adventurers
    text: A brick arch, two wagons wide. Warm orange water runs out.
    hidden: Eighty miners and a [[sorcerer]] work three shifts. Tools, lamps and shares are on sale. The
      samples in the office are pure silver, thin, curved and all the same shape.
    secret: They come from a sleeping [[lindworm]] of unheard-of size. The sorcerer has timed the tremors
      at four to the hour and knows breathing when he hears it. He has sold his shares.
    lie: They have struck solid silver at {here}, with nothing to guard it but rock, and diggers keep
      a tenth.
    id: place-624c50d4
    rooms:
    - number: '1'
      name: Office
      text: The agent sells shares at 10 silver, and pays 20 a day for walking ahead. She will add 200
        for a report that says all is well. The strongbox holds six of the samples, worth 80 each.
      entrance: true
      exits:
      - to: '2'
      has:
      - table
      - chest
    - number: '2'
      name: Pump Hall
      text: The sorcerer sits on his packed trunk, with a watch. For a seat on a fast horse he explains.
        If the pumps were stopped, the workings would flood in a day and cool the sleeper for a century;
        the miners would need warning, and would resist.
      exits:
      - to: '3'
      - to: '4'
      size: large
      has:
      - machine
      - stream
      - rails
    - number: '3'
      name: Face
      text: The end wall is silver, in overlapping plates, and swells every quarter of an hour. One can
        be eased off with <<thievery>>; a failure brings a twitch, and <<damage>> from the roof. The foreman
        is drilling a hole for a very large wedge.
      shape: long
      has:
      - rails
      - cart
      - crystals
    - number: '4'
      name: Old Working
      text: Thirty [[knocker|knockers]] are tiptoeing out with their furniture, in felt slippers. They
        know a lullaby that buys a month, and teach it to anyone who gets the hammering stopped for one
        day.
      size: small
      has:
      - rubble
      - nest
    style: mine
  The Sweat Barn:
    kind: house
    hex: '2008'
    terrain: plains
    story: The Sweating Cloth
    text: A barn with a red cross daubed on it. Steam rises from the thatch.
    hidden: Thirty patients lie in straw, and one dies daily. Visitors must <<roll endurance>> or <<be
      exhausted>> each dawn. [[@Ursula Cadwell]], physician, has noticed that all are unusually well dressed,
      thanks to [[The slop sellers]].
    secret: A doctor cured this fever eighty years ago, caught something else, and was buried with his
      notebook at [[God's Acre Over]]. She has it herself now, and has about five days. A crowd is coming
      tonight to burn the barn. It can be turned by a speech (<<hard persuasion>>), or by pointing out
      who in it is wearing brocade. She gives a vinegar mask to each helper (<<bonus>> against the fever),
      and 150 silver for the cure.
    rumour: They are dying in velvet at {here}.
    id: place-5a9882b2
  The slop sellers:
    kind: encounter
    hex: '1709'
    terrain: plains
    story: The Sweating Cloth
    text: A jolly couple push a barrow heaped with old-fashioned finery, a little stained.
    secret: Both had the fever as children, and have made no connection with [[The Sweat Barn]]. They
      leave sausages at [[God's Acre Over]] and find the clothes folded in the morning. Their list of
      customers would save thirty lives. The barrow is all that they have, and they run with it if accused.
      They give it up for 40 silver, or after one look inside the barn. A wedding party is coming up the
      lane now, and wants a dozen coats.
    wants: To sell a brocade coat for 3 silver, and reach the next fair by dark.
    lie: The coats that {here} sell came from a duke's wardrobe, and have gold sewn in the hems.
    id: place-6d79c86c
  God's Acre Over:
    kind: tomb
    hex: '1712'
    terrain: hills
    story: The Sweating Cloth
    text: A long, sunken plot inside a wall with no gate. Washing is spread on the nettles.
    hidden: Tunnels run among six hundred dead. Seven [[ghoul|ghouls]] are trying to give up carrion for
      sausages, with lapses. They have sorted out 350 silver in rings.
    secret: The notebook has rotted, but the eldest ate the doctor, and can recite the cure in his voice.
      She must be brought to [[The Sweat Barn]] in person, past all those helpless people.
    rumour: Somebody does laundry at {here}, and nobody has lived there for eighty years.
    id: place-3d02971b
    rooms:
    - number: '1'
      name: Laundry Yard
      text: A ghoul in a bonnet is pegging out shirts. She backs away from visitors with a hand over her
        nose, and asks them to stand downwind, as she has been good for nine days. Sausages open any conversation.
      entrance: true
      exits:
      - to: '2'
        kind: shaft
      size: large
      has:
      - vats
    - number: '2'
      name: Sorting Tunnels
      text: Coats, wigs and rings are laid out in heaps. Handling the cloth calls for <<endurance>>, against
        the fever. The ghouls have no idea that it does harm, and would burn the lot for a regular order
        from a butcher.
      exits:
      - to: '3'
      has:
      - bones
      - crates
    - number: '3'
      name: Eldest's Parlour
      text: She has eaten so many that she speaks as a different one each minute. Getting the doctor takes
        a medical question. She will travel in a closed box, with ten pounds of sausage, and asks to be
        tied up when she gets there.
      shape: round
      has:
      - table
      - bones
    style: cave
  The Plaited Coppice:
    kind: grove
    hex: '1007'
    terrain: forest
    text: Hazel stools in neat rows. The new shoots have been plaited into the shapes of boys and girls.
    hidden: They turn their heads. A ring of nine [[thornling|thornlings]] wants someone to play hide-and-seek,
      and is rough with those who refuse.
    secret: Winning takes a <<stealth test>>, and earns a hazel rod that dips towards water or silver.
      The woman who plaited them has stopped coming, and they ask everyone when she will be back. Losers
      are found, held, and plaited into the hedge until morning. One child has outgrown its shape and
      is splitting, and the rest are afraid of it. Pruning it takes a blade, which they have never seen
      in a stranger's hand, and <<medicine>> or <<repair>>. If that goes well, all nine will come once
      when called, in any wood.
    rumour: There are children playing at {here}, and none of them was ever born.
    id: place-23a12681
  The Wagon Ring:
    kind: wreck
    hex: '0607'
    terrain: plains
    by:
    - road
    text: Six wagons are chained in a circle beside the road, stuck all over with small black arrows.
      A shirt waves from one.
    hidden: Eight carters have held it for two nights, and have no more water. Their master, [[@Miles
      Kinsey]], offers 300 silver to be brought off with the goods. One crate has air holes, and is being
      given the last of the water. At dusk a goblin comes out with a white rag, but nobody understands
      its shouting without <<wits>>.
    secret: Thirty [[goblin|goblins]] lie up in the ditches by day, and have let the party in. They want
      one crate, which holds their stolen queen. The carters do not know. He does. The goblins attack
      at moonset with fire. The carters would mutiny if shown the queen, who is two feet high and very
      grand. Released with proper bows, she grants safe passage from all goblins for a year, and a lead
      box of uncut garnets (240 silver).
    rumour: A wagon train is cut off at {here}, and you can see the fire arrows at night.
    id: place-f960e96a
  The ghouls' caterer:
    kind: encounter
    hex: 0909
    terrain: mountains
    text: Flies follow a covered cart. Its neat little driver keeps a sprig of rosemary under his nose.
    secret: He buys unclaimed bodies and feeds eight [[ghoul|ghouls]], who in return leave the churchyards
      alone. Six parishes subscribe. It has been a healthy summer, the cart is nearly empty, and his customers
      are walking behind it tonight. He notices that one of the party is limping. He offers 50 silver
      for anything large and dead by dusk, and knows of a [[boar]]. Otherwise he suggests that the party
      camp well away from him, and then tells his customers where, since it is that or himself.
    wants: News of any battle, plague or hanging.
    rumour: We have had no graves opened since we started paying [[The ghouls' caterer|the rosemary carter]].
    alias_name: The rosemary carter
    id: place-7cc9f3ae
  The Sunken Steeple:
    kind: dungeon
    hex: 0906
    terrain: plains
    text: A weathercock sticks out of the grass at knee height, and still turns.
    hidden: Lifting a few slates opens a way down through the belfry into a whole buried church. The congregation,
      twenty [[skeleton|skeletons]], are in their pews.
    secret: The congregation sank for dancing on a holy day, and rise only for music. The altar plate
      is worth 650 silver. The floor of the aisle is strung with fallen bell ropes.
    rumour: A whole church went down at [[The Sunken Steeple|the Grounded Weathercock]], with the silver
      still on the altar.
    alias_name: The Grounded Weathercock
    alias_kind: landmark
    id: place-7de9c033
    rooms:
    - number: '1'
      name: Belfry
      text: Four bells hang mouth up, balanced, with their ropes leading down. A touch would bring one
        over.
      hidden: Lashing them takes ten minutes and twenty feet of rope.
      entrance: true
      exits:
      - to: '2'
        kind: shaft
      size: small
      shape: square
      has:
      - bell
    - number: '2'
      name: Musicians' gallery
      text: A drum, a pipe and one empty stool. Below, twenty skulls turn hopefully. A foot taps.
      secret: Any tune, even hummed, starts the dance. It lasts as long as the music, and they turn on
        a player who stops in the middle.
      exits:
      - to: '3'
        kind: stairs
      size: small
      shape: long
      has:
      - benches
    - number: '3'
      name: Nave
      text: 'Ropes cross the aisle like a cat''s cradle: <<agility>>, or the bells ring, which counts
        as music.'
      secret: Dancers are whirled along by the bride, who has never had her dance, and must <<roll endurance>>
        or <<be exhausted>>. Each reel passes the altar once, and sinks the church a foot. Three put the
        belfry under.
      exits:
      - to: '4'
      size: large
      shape: long
      has:
      - benches
      - pillars
      - bones
    - number: '4'
      name: Chancel
      text: The plate makes three loads, and chimes unless it is wrapped. Earth bulges through the window.
      hidden: The service book is open at the closing hymn. Sung right through (<<performance>>), it sends
        them all to their rest, and the plate is free.
      shape: apse
      has:
      - altar
  The wolf's godfather:
    kind: encounter
    hex: '1506'
    terrain: forest
    text: A friar walks along reading aloud. A large wolf keeps pace with him, wearing a scapular.
    secret: The [[wolf]] has kept the commandments for five weeks. Its old pack of eight follows a mile
      behind, waiting for it to get over this. They will attack tonight, and the convert will take the
      side of whoever was kind to it today.
    wants: Meat, as it is not a fast day, and the convert is struggling.
    lie: The beast with {here} is a man under a curse, and a kiss will cure him.
    id: place-baad47eb
  The bride in armour:
    kind: encounter
    hex: '1306'
    terrain: dense forest
    text: A young woman in a wedding wreath and a man's mail is sharpening a sword, badly.
    secret: Her groom was shot at the church door by [[@Gilbert Oakes]], a [[knight]] who wanted her land.
      She has challenged him, and he is coming at noon with four [[soldier|soldiers]] to laugh. She may
      name a champion, but has not been told so. If she loses, she must marry him.
    wants: One hour's instruction in killing.
    rumour: '{here} means to fight a trained knight, and she has never held a sword.'
    id: place-a9cb9104
  The Tide Mill:
    kind: mill
    hex: '2010'
    terrain: plains
    by:
    - coast
    text: The wheel of a mill on the sea wall turns first one way and then the other.
    hidden: On the ebb it grinds corn. On the flood it ungrinds, and [[@Perkin Gwatkin]] will turn flour
      to grain, ash to wood or dust to bone, for 30 silver. The customer is due on tonight's flood. The
      miller wants to refuse him, and offers three free grindings to anyone who will stand behind him
      while he does.
    secret: A quiet customer has been bringing urns, one a week, and leading the results away. He is a
      [[sorcerer]], and has eight [[skeleton|skeletons]] so far. The sorcerer brings four skeletons and
      200 silver. Whatever is in the hopper when the tide turns is ground again, and he likes to lean
      in and watch. A burnt letter or a broken sword comes out whole.
    rumour: Half the day {here} runs backwards, and so does what's in it.
    id: place-f0384fc1
  The stranded whale:
    kind: encounter
    hex: '1103'
    terrain: forest
    by:
    - coast
    text: A whale lies on the sand, breathing. Two parties with knives are arguing over it, and a knocking
      comes from inside.
    secret: A friar has been in there for three days, and has converted it. It will float at high tide
      if kept wet for five hours and defended from twelve [[commoner|commoners]]. Afterwards it comes
      when called, and carries six.
    wants: The lord's men and the villagers each want it. Whoever is knocking wants out.
    rumour: Somebody is singing psalms inside {here}.
    id: place-6b7f219f
  The walking gallows:
    kind: encounter
    hex: '1410'
    terrain: hills
    text: A gibbet stumps along on its two posts, noose swinging. Crows ride on the crossbar.
    secret: It hanged two hundred and never lost one before. It fights as a [[walking oak]], and will
      settle for any other murderer. Shown a signed pardon, it falls over for good, and its rope will
      thereafter hold anything at all.
    wants: The man who was cut down from it alive. It sniffs at each traveller's neck.
    rumour: If you have a clean conscience, you need not run from {here}.
    id: place-39984305
  The Underwater:
    kind: cave
    hex: '1510'
    terrain: hills
    by:
    - river
    text: Half the river turns aside into an arch in the cliff. Iron mooring rings lead in, as far as
      the light goes.
    hidden: A boat can follow it for a mile, under glow-worms, to a quay where the dead were landed. Rows
      of canoes lie there, with 580 silver in copper and amber.
    secret: 'The current quickens past the quay: <<roll boating>> to land, or go over a fall and suffer
      <<heavy damage>>. A blind [[troll]] wades there, and feels along each boat. It lets pass whatever
      lies cold and still.'
    lie: The stream under {here} runs gently all the way through, past a king's ransom.
    id: place-bbb0cc15
    rooms:
    - number: '1'
      name: Glow-worm Reach
      text: The roof is a sky of green stars, which go out at any noise. Paintings show boats full of
        people lying flat, with wet clay on their faces. A bank of cold clay lies just below them.
      entrance: true
      exits:
      - to: '2'
        kind: water
      has:
      - stream
      - crystals
    - number: '2'
      name: Troll's Shallows
      text: Slow splashing, and a hand as big as a door comes patting along the boat. Lying still takes
        <<nerve>>; clay gives <<bonus>>. It murmurs "Sleep well" to each one that passes.
      secret: It thinks that it is the ferryman of the dead. Told that someone has come by mistake, it
        tows them out.
      exits:
      - to: '3'
        kind: water
      has:
      - water
      - bones
    - number: '3'
      name: Quay
      text: Forty canoes lie in rows, each with its owner. Among them is an old man who has brought his
        wife's body, as his family always has. The troll feels outgoing boats too, and knows copper by
        the clink.
      exits:
      - to: '4'
        kind: water
      size: large
      has:
      - coffins
      - pillars
    - number: '4'
      name: Lip of the Fall
      text: The last mooring ring is here, and can be grabbed with <<agility>>. A canoe is jammed on the
        very edge, with a crowned skeleton and a gold ring that is too big for any thumb (300 silver)
        in it.
      size: small
      has:
      - chasm
      - stream
    style: cave
  The Drowned Host:
    kind: battlefield
    hex: 0806
    terrain: swamp
    text: Lance tips stand out of the water in rows, with rags of pennon. Bubbles rise.
    hidden: Two hundred knights charged here and are still in the saddle, six feet down. A diver with
      a rope can raise a piece of armour an hour, worth 60 silver. A salvager, [[@Denise Voyle]], is hauling
      on a rope with her son on the end of it, and it is moving away at a trot.
    secret: The knights await the order to halt. If a diver fails an <<athletics test>>, a gauntlet closes
      on them, and 1d4 [[bog wight|bog wights]] pull them up behind. The salvager's son has a minute.
      Cutting him loose takes <<swimming>> and a blade. The trumpeter is in the front rank, and the halt
      can be blown on his trumpet with <<performance>>; a wrong note sounds the charge. Halted, they dismount,
      and ten suits can be had in peace.
    lie: There's a fortune in armour under [[The Drowned Host|Pennon Water]], and the knights who wear
      it lie quiet.
    alias_name: Pennon Water
    id: place-d8e51c2a
  The Pay Train's End:
    kind: wreck
    hex: '0712'
    terrain: mountains
    by:
    - road
    text: Three Crown wagons stand in the road, with grass through the wheels. Traffic has worn a way
      round them.
    hidden: The chests are open and full, 800 silver. Round them lie eight robbers, of different dates,
      without a mark. The priest has come, and is about to bless the coin and hand it out to forty poor
      people, who are queuing with their children. The dead men's fingertips are all black.
    secret: The coin was dusted with poison by a paymaster who expected an ambush. Anyone with bare skin
      must <<roll hard poison>> each hour, or suffer <<a wound>>. Boiling cleans it. Locals blame a curse,
      and have sent for a priest. Stopping him takes proof (<<medicine>>, or a dead fly), since the crowd
      suspects the party of wanting it. They have a cauldron. If it is boiled first they vote the party
      a quarter, though the Crown will want it all.
    lie: The Crown's silver lies open at [[The Pay Train's End|the Standing Wagons]], and a prayer is
      proof against the curse on it.
    alias_name: The Standing Wagons
    id: place-fe1f4444
  Pugh's Lean:
    kind: tower
    hex: '0512'
    terrain: mountains
    text: A slim tower tilts so far that its washing hangs clear of the wall. Nine ropes hold it up.
    hidden: '[[@Gareth Howells]], a [[sorcerer]], lives on the slope of his own floors. He identifies
      enchanted things for 30 silver or a new rope. One rope parts as the party arrives, and the washing
      drops a yard. He screams down an offer of 100 silver.'
    secret: The tower leans towards the greatest treasure in the march, as its builder intended. He is
      too frightened to leave it and look. The other ropes go at one an hour. Rigging a new one takes
      <<climbing>> and <<strength>>; a failure does <<damage>>. Or the pull can be eased by setting 300
      silver or more on the far side, for as long as it stays. If the tower falls, it points exactly,
      and he comes along, complaining.
    rumour: The tower at {here} was built straight, and it's pointing at something.
    id: place-bf15c41f
  The dead surveyor:
    kind: encounter
    text: A chain a hundred links long is dragging itself across country, pausing, and dragging itself
      on.
    secret: A Crown surveyor's [[ghost]] has four miles to go to finish his life's work. A day's help
      earns his map, which shows every hex within two, accurately. Anyone who treads on the chain is flogged
      with it. The line runs dead straight, through a bog (<<athletics>>), a [[wild bull]]'s pasture and
      a widow's kitchen, and he will not go round. At the end he finds that he is an inch out. Someone
      must talk him out of starting again.
    wants: Someone to hold the other end and write down the figures.
    rumour: Give a day to [[The dead surveyor|the creeping chain]] and you will never be lost in these
      parts again.
    alias_name: The creeping chain
    id: place-d84c608a
  The skeleton courier:
    kind: encounter
    text: A skeleton in a rotted tabard jogs along with a cleft stick. There is a letter in the cleft.
    secret: The message, six centuries late, says that the attack is called off. The [[skeleton]] fights
      only if delayed. Anyone who signs for the letter releases it, and inherits both the errand and its
      sandals, which give <<swiftness>>. Those who await the letter have lost patience, and will attack
      at the new moon, where there is now a farm. Their captain accepts the letter only from someone who
      salutes properly, and gives a stocking full of old pennies (55 silver).
    wants: The way to a kingdom that no longer exists.
    rumour: Every spring {here} goes by, and every autumn it comes back.
    id: place-2a306841
ties:
  The bride in armour:
    to: Herringhithe
    tags:
    - lived-in
    here: The archer whom [[@Gilbert Oakes]] hired is drinking the fee at {there}, {way}, and could be
      made to swear.
    there: A drunk bowman here flinches at bells, and would confess it all to {here} if someone walked
      him there.
  The walking gallows:
    to: Ferry Cottages
    tags:
    - lived-in
    here: Its man has got as far as {there}, {way}, with the pardon unsigned.
    there: A hoarse man here carries a pardon that lacks only a signature, and asks everyone if they have
      passed {here}.
  Much Gander:
    to: Nether Wenlow
    tags:
    - lived-in
    here: The witch now spends her summers at {there}.
    there: An old woman visiting here keeps a squire's signet from {here} on her apron string, and cracks
      nuts with it.
  Nether Wenlow:
    to: The Plaited Coppice
    tags:
    - wild
    here: The human daughter is let out to play at {there}, {way}.
    there: At dusk a girl in cobweb lace plays here alone, and asks what people are like at {here}.
  The Tower of Second Thoughts:
    to: Coldharbour
    tags:
    - lived-in
    here: The man whom she did not marry lives at {there}, {way}, and knows which hand she writes with.
    there: A widower here has had two letters from {here}, in the same hand. One is written backwards,
      and calls him "dear husband".
  Lenten Abbey:
    to: Harpersgate
    tags:
    - settlement
    here: Those who were eaten came from {there}, {way}, whose people would pay 300 silver to bury them.
    there: Nineteen people went from here to beg bread at {here} in the famine. Their families still set
      places for them.
  Gannet Hole:
    to: Herringhithe
    tags:
    - settlement
    here: The ship that is due tomorrow carries forty people bound for {there}, {way}.
    there: Half the households here have someone aboard a ship that must pass {here}. They would raise
      250 silver to see it safe.
  Widow Gogran's:
    to: Ferry Cottages
    tags:
    - settlement
    here: The serfs ran from {there}, {way}, where there is 10 silver on each head.
    there: A steward here is short of twenty serfs, and offers 10 silver each. Their tracks led towards
      {here}.
  The Drowned Host:
    to: The Wagon Ring
    tags:
    - any
    here: The guide who led the army in has a grandson at {there}, who knows the order to halt.
    there: A marshman wears a general's whistle, handed down from the ancestor who showed the army the
      way to {here}.
rumours:
  Herringhithe:
  - God's Acre Over
  - Gannet Hole
  - Lenten Abbey
  - The slop sellers
  Ferry Cottages:
  - The Tide Mill
  - The walking gallows
  - The Underwater
  - Widow Gogran's
  Hob's Acre:
  - The Sunken Steeple
  - Much Gander
  - The Cinder Keep
  - The Tower of Second Thoughts
  Coldharbour:
  - The Wagon Ring
  - The ghouls' caterer
  - The Drowned Host
  - Nether Wenlow
  Harpersgate:
  - The Sweat Barn
  - The wolf's godfather
  - Wether Fold
  - Lenten Abbey
  Wether Fold:
  - The wolf's godfather
  - The stranded whale
  - The bride in armour
  - Hob's Acre
  Much Gander:
  - The Tower of Second Thoughts
  - The Drowned Host
  - Coldharbour
  - The Plaited Coppice
  Bellhanger:
  - The Grand Adit
  - The ghouls' caterer
  - Widow Gogran's
  - Pugh's Lean
  Nether Wenlow:
  - Widow Gogran's
  - The Cinder Keep
  - The Pay Train's End
  - The Tower of Second Thoughts
threads:
  The Sweating Cloth:
    text: A fever is spreading with cheap clothes. They are dug from a plague pit at [[God's Acre Over]]
      by ghouls, who have no use for them, and sold by [[The slop sellers]]. The sick are carried to [[The
      Sweat Barn]], where the doctor needs one thing from the pit to make a cure.
    hook: Three people who bought fine old coats last market day are now raving. They have been carted
      to [[The Sweat Barn]], and one of the party has been jostled by a fourth.
    id: thread-f673eb88
factions:
  The Ashen Brothers:
    seat: The Cinder Keep
    text: Barefoot knights who have seen the dead walk and the fair folk ride, and have sworn to end both.
      Their Marshal, [[@Theobald Stokes]], burned his own house with a changeling in it.
    goal: To put fire and iron to every barrow, well and thorn in the march.
    feud: The Brothers have named {rival} as unclean, and hanged the envoy who came to deny it.
    clock:
    - Holy thorns are felled, and wise women go into hiding.
    - A village is burnt for leaving out milk.
    - The barrows are broken open, and all that they held walks out at once.
    hook: They pay 200 silver to whoever guides them to a thing that should not live.
    rival: The Deep Adventurers
    holdings:
      Hob's Acre: Someone here keeps a list of the neighbours' charms for [[The Ashen Brothers]], and
        means to take it to {seat}.
      Wether Fold: A herb wife is hidden in a loft here. [[The Ashen Brothers]] offer 100 silver for her
        at {seat}.
    id: faction-313c9ad2
  The Deep Adventurers:
    seat: The Grand Adit
    text: A chartered mining company with shareholders far away. Its agent, [[@Tabitha Bowdler]], has
      pumps, a tame sorcerer and orders to show a profit by spring.
    goal: To drive one great tunnel under the march, to a mother lode of silver.
    feud: The tunnel must pass under ground held by {rival}, who will not sell.
    clock:
    - Wells run dry along a straight line.
    - Knockers pour out of the ground, homeless and angry.
    - The miners reach the silver, and it is a scale.
    hook: They pay 20 silver a day to those who walk ahead of the diggers.
    rival: The Ashen Brothers
    holdings:
      Pugh's Lean: The well here failed when [[The Deep Adventurers]] began pumping, and {seat} does not
        answer letters.
      Bellhanger: Everyone here has bought shares in [[The Deep Adventurers]], and will hear no ill of
        {seat}.
    id: faction-8568d655
buildings:
  place-3280e1b4:
  - name: The Harbour Office
    role: ruler
    kind: hall
    text: The harbour reeve has moved her desk upstairs. She looks every man up and down, and offers 200
      silver and a boat for a week of his time.
    secret: One groom in five is kept. The sea has never been asked whether she would as soon have a bride,
      or simply an apology.
  - name: The Kipper
    role: inn
    kind: inn
    text: '[[@Cecily Lacey]] charges 2 silver for a bed over the smokehouse, and 1 for foreign wine, which
      she calls cider.'
  - name: The Back Door
    role: shop
    kind: shop
    text: '[[@Rhodri Woolley]] sells nets at 6 silver and tar at 1. Those who ask for "long herring" get
      silk at 20 a bolt, worth 50 inland.'
  - name: The Barber's Pole
    role: hire
    kind: shop
    text: '[[@Cadoc Foxall]] shaves for 1 silver and stitches for 5 (<<trained medicine>>). He would travel
      for 4 a day, starting at once, by the back door.'
    secret: He drew the wrong tooth from an [[ogre]], who has promised to come back on Friday and show
      him which.
    entry: The Barber's Pole
  - name: The Wedding Steps
    role: trouble
    kind: wharf
    by: coast
    text: 'Garlands hang over a stair that goes down into the harbour. Each tide leaves a gift on it,
      and each gift is less friendly: first a pearl, today a shark''s head. The streets flood in four
      days.'
    secret: Anyone who wades in to the neck can talk with her. She is hurt, and wants to know what was
      wrong with her. A good groom comes home with a silver salt cellar shaped like a ship (250 silver).
  - name: The Saint's Cell
    kind: temple
    text: The local saint looks after one thing only, which is lost livestock. A candle costs 1 silver.
      [[@Sibyl Blakeway]], who sweeps, dresses wounds for nothing.
    secret: Whoever sleeps here dreams of where a strayed beast is. The saint counts missing people as
      strayed beasts, if they are described that way.
    entry: The Saint's Cell
  place-92b34c77:
  - name: The Founders' Hall
    role: ruler
    kind: hall
    text: The master founder is mayor, and conducts all business in signs. She offers 400 silver for clean
      bronze, or for someone to meet what is coming.
    secret: She knew where the metal came from. She has kept back its owner's crown, which she could not
      bring herself to melt.
  - name: The Muffled Clapper
    role: inn
    kind: inn
    text: '[[@Angharad Sprott]] charges 2 silver for a bed, and 1 more for wax. Orders are given by pointing.'
  - name: The Small Bell Shop
    role: shop
    kind: shop
    text: '[[@Caradoc Jukes]] sells trip-wire bells at 3 silver a dozen, a bronze pot for 6, and the fairy
      handbell for 60.'
  - name: The House of Seven Sons
    role: hire
    kind: house
    text: '[[@Felice Baskett]] lets out her sons at 1 silver a day, as porters and torchbearers, with
      30 to pay for any not returned. They are lined up by height.'
    secret: The smallest is a seventh son of a seventh son, and sees the fair folk and the dead as they
      are. He assumes that everyone does, and seldom mentions it.
    entry: The House of Seven Sons
  - name: The Casting Pit
    role: trouble
    kind: yard
    text: The fourth mould stands ready, and mutters. The apprentice has written down the sounds, which
      <<lore>> shows to be a list of stolen goods, and a count of days. It has reached five.
    secret: The king would accept the bell, if it bore his name and was rung for him yearly. The bishop
      would have to be kept from reading it.
  - name: The Almshouse
    kind: house
    text: Four very old people sit in a row, and remember everything differently. For a jug of ale they
      will discuss any ruin within three hexes.
    secret: Whatever three of them agree on is true. Whatever [[@Elen Gough]], the fourth, says alone
      is true and more useful.
    entry: The Almshouse
  place-45eb2c17:
  - name: The Chief Bard's Chair
    role: ruler
    kind: hall
    text: The chief bard governs, and all pleas must be in verse (<<performance>>). He keeps a hatbox
      under his seat, and kicks it now and then. He offers 200 silver for an ode, with no questions.
    secret: He was good once, and could be again if he were made to try, sober, with the box in another
      room.
  - name: The Rest
    role: inn
    kind: inn
    text: No music is allowed. [[@Marian Gwilliam]] charges 3 silver for a bed, and fines hummers 1.
  - name: The Bowyer's Shed
    role: shop
    kind: shop
    text: '[[@Alard Millichap]] sells bows at 25 silver, twenty arrows for 3, and silver-headed ones at
      6 each. Split his wand at sixty paces (<<hard shooting>>), and the arrows are free.'
    secret: One of his arrows was found in a Crown forester. He knows whose it was by the fletching, and
      so does she. He wants company until the assize.
    entry: The Bowyer's Shed
  - name: The Students' Stair
    role: hire
    kind: house
    text: A student will come as herald and chronicler for 1 silver a day (<<trained lore>>), and sing
      whatever really happened unless paid 2.
  - name: The Wedding Hall
    role: trouble
    kind: hall
    text: Two clans are arriving, armed, for a marriage that is to end a feud. The ode must praise both
      equally, in sixty verses. The last bard who got it wrong is the subject of a ballad.
    secret: The skull has one ready, and also a satire on both families. It has been teaching the satire
      to the chief bard in his sleep.
  - name: The Fish Stairs
    kind: wharf
    by: coast
    text: Boats land here at dawn. [[@Gamel Foxall]] sells salt herring at 3 silver for a week's supply,
      and takes passengers along the coast at 5 a hex.
    secret: He has netted a silver inkhorn and a dozen gold nibs (120 silver), with a hand attached. Since
      then something has followed his boat, and he would like it returned by someone else.
    entry: The Fish Stairs
treasures:
  The Spear Patience:
    text: An ash spear (<<medium weapon>>). It never misses a foe who has already struck at its bearer
      three times.
    value: 1,200 silver
    to:
    - underground
    - ruin
    lies: The Spear Patience stands here, pinning a [[ghoul]] to the ground. The ghoul is very polite,
      and suggests pulling it out.
    seeker: '[[@Catrin Baddeley]], a shepherd, means to face her brother''s killer. She offers her flock,
      worth 300 silver, for the Spear Patience from {there}.'
    site: place-cef50437
    settlement: place-3280e1b4
  The Horn of the March:
    text: An ox horn bound in gold. Blown in real need, it brings 2d6 dead [[soldier|soldiers]] for one
      fight. Blown otherwise, it brings them for the blower.
    value: 1,200 silver
    to:
    - ruin
    - underground
    lies: A [[skeleton]] in a herald's coat sits here with the Horn of the March. It hands it to anyone
      who says "You are relieved".
    seeker: '[[@Bevis Bowen]], a captain of militia, has nine men and needs more. He offers 500 silver
      for the Horn of the March, lost at {there}.'
    site: place-bbb0cc15
    settlement: place-3a791642
  The Serpent's Bead:
    text: A ring of green glass. Whoever looks through it sees through fairy glamour, and it draws the
      venom from one bite a day.
    value: 500 silver
    to:
    - wild
    - underground
    lies: Six [[adder|adders]] lie knotted here round the Serpent's Bead. They are slow at dawn, and will
      leave it for warm milk.
    seeker: '[[@Rohese Dee]], a new mother, wants one look at her baby through the Serpent''s Bead, and
      offers 120 silver. It is at {there}.'
    site: place-7de9c033
    settlement: place-f31f9042
  Gwyn's Leash:
    text: A plait of white hair. Any hound or wolf that it is put on obeys the holder, a werewolf included.
    value: 750 silver
    to:
    - wild
    - underground
    lies: Gwyn's Leash is snagged here, with a starving [[wolf]] on the end. It can be approached with
      meat.
    seeker: '[[@Ida Webb]], a weaver, offers 260 silver for Gwyn''s Leash, seen at {there}. She needs
      it by the full moon, and will not say why.'
    site: place-23a12681
    settlement: place-3f99aa0e
  Saint Cadfan's Bell:
    text: An iron hand bell. The walking dead must <<roll will>> to come within ten paces while it rings.
      It also wakes everything else.
    value: 800 silver
    to:
    - underground
    - ruin
    lies: Saint Cadfan's Bell lies here under a fall of stones, its clapper tied with hair. Shifting them
      takes a noisy hour.
    seeker: '[[@Austin Darrow]], a sexton, offers 350 silver for Saint Cadfan''s Bell, last heard at {there}.
      His churchyard is restless.'
    site: place-fe1f4444
    settlement: place-6e70aaf8
  The Book of Debts:
    text: A ledger that lists what anyone named to it owes, and to whom, in money or otherwise.
    value: 1,300 silver
    to:
    - ruin
    - holy
    lies: The Book of Debts is sealed in a lead box under a stone here. It lies open at the finder's page.
    seeker: '[[@Eustace Glover]], a moneylender, offers 600 silver for the Book of Debts, hidden at {there}.
      He wants one page torn out unread.'
    site: place-b5d1b224
    settlement: place-45eb2c17
  The Whetstone of Tudwal:
    text: A blade sharpened on it has <<damage bonus>> for a day, unless its owner has ever run from a
      fight, when it will not cut butter.
    value: 1,000 silver
    to:
    - underground
    - ruin
    lies: The Whetstone of Tudwal is hidden here beneath a flat stone, which is ringed by snapped knives.
    seeker: '[[@Mared Stokes]], a fencing teacher, wants the Whetstone of Tudwal from {there} to test
      her pupils, and will pay 400 silver.'
    site: place-f960e96a
    settlement: place-5c7af5df
  Olwen's Slippers:
    text: White clover springs up wherever they tread. The wearer can cross bog or snow as if it were
      lawn, and can be tracked by anyone.
    value: 700 silver
    to:
    - wild
    - ruin
    lies: A line of white clover ends here at Olwen's Slippers. A [[wild bull]] has followed it, and is
      grazing beside them.
    seeker: '[[@Orabel Ashby]], a beekeeper, offers 250 silver for Olwen''s Slippers, and has followed
      her bees as far as {there}.'
    site: place-d8e51c2a
    settlement: place-9c7baca9
manners:
  person-6b9e788e: Winks, for no reason that emerges.
  person-4833a736: Stands much too close.
  person-84d821d4: Holds on to a handshake until the talk is over.
  person-24cf3a14: Wipes both hands after touching anyone.
  Meurig: Drops into the hill tongue to swear.
  person-c0d946ec: Asks after your mother.
  person-f7c2c6fd: Answers each question with another.
  person-3e59ec9c: Leaves without warning when the business is done.
  person-d187e263: Gets your name wrong, differently each time.
  person-c868d516: Has been somewhere worse, and says where.
  person-9b060c3d: Claims to have known that already.
  person-f54dc858: Keeps working, and hands you something to hold.
  person-afa713e7: Is sure that it will all blow over.
  person-a3591b1e: Talks to your horse or dog instead of you.
  person-5570fcfc: Corrects your grammar, even in danger.
  person-5f82d72d: Gives orders in the form of kind suggestions.
  Widow Gogran: Cuts a notch in a stick for each promise made.
  person-e71367a4: Has a court accent that slips under strain.
  person-af5ca21f: Whittles, and points with the knife.
  person-68827ba9: Draws maps on any surface, with a wet finger.
  person-b25732fa: Rocks from heel to toe.
  person-c0685ed4: Steps over every threshold left foot first.
  person-2814e8de: Compares all people to breeds of sheep.
  person-21d27823: Sucks in air before naming a price.
  person-11904c4a: Throws a crumb over one shoulder before eating.
  person-174e939d: Keeps glancing at the way out.
  Rosamund: Looks at the sky before giving an opinion.
  person-288f437e: Misuses long words with confidence.
  person-c7e6396f: Bows slightly at each mention of the king.
  person-5f17ade5: Lets silences run until you fill them.
  person-ab0b7cb1: Loses things, and pats every pocket.
  Gammer Millichap: Bites every coin, and apologises.
  person-d20a73e8: Calls everyone "cousin".
  Captain Ellis Rudge: Grows more polite when angry.
  person-44499a97: Whistles through a gap in the teeth.
  person-2d43f1c9: Tells you last night's dream, and what it means.
  person-e44294a3: Rubs an old scar when a subject is unwelcome.
people:
  Agnes Heap: person-c0d946ec
  Alard Millichap: person-af38d8e5
  Aldith Cadwell: person-d20a73e8
  Angharad Sprott: person-6fc56b4c
  Austin Darrow: person-9b060c3d
  Baldwin Tudge: person-afa713e7
  Barnaby Lacey: person-6b9e788e
  Bertram Reece: person-21d27823
  Bevis Bowen: person-288f437e
  Branwen Penry: person-b25732fa
  Cadoc Foxall: person-40e7cd6b
  Caradoc Jukes: person-90d96f8e
  Catrin Baddeley: person-ab0b7cb1
  Cecily Lacey: person-015cd51e
  Denise Voyle: person-6092356f
  Efa Skyrme: person-af5ca21f
  Elen Gough: person-50711c7a
  Ellis Rudge: person-67165ba0
  Emlyn Chaloner: person-174e939d
  Eustace Glover: person-e44294a3
  Evan Childe: person-a3591b1e
  Felice Baskett: person-cb66d8b1
  Ffion Barker: person-2d43f1c9
  Gamel Foxall: person-64f9fd6b
  Gareth Howells: person-5ed5442f
  Gilbert Oakes: person-d3edc585
  Hawise Craddock: person-5570fcfc
  Howel Woolley: person-5f17ade5
  Humphrey Wynn: person-11904c4a
  Ida Webb: person-3e59ec9c
  Ismay Craddock: person-f54dc858
  Mair Orrell: person-c7e6396f
  Mared Stokes: person-5f82d72d
  Marian Gwilliam: person-95de7f70
  Martin Bythell: person-2814e8de
  Megan Jarman: person-d187e263
  Miles Kinsey: person-77827edd
  Morgan Minton: person-44499a97
  Nesta Gwatkin: person-24cf3a14
  Orabel Ashby: person-c0685ed4
  Perkin Gwatkin: person-cc6c952a
  Ralph Prosser: person-c868d516
  Rhodri Woolley: person-2d0f948f
  Rhys Dyas: person-e71367a4
  Rohese Dee: person-84d821d4
  Sibyl Blakeway: person-16042876
  Simkin Nock: person-68827ba9
  Tabitha Bowdler: person-486c9adf
  Theobald Stokes: person-ab99e0e1
  Tibby Tibbot: person-4833a736
  Ursula Cadwell: person-c4b86304
  Wystan Fewtrell: person-f7c2c6fd
sources:
  size: d1e4c61b
  sea: 9d65c866
  density: 28132d30
  setting: 9fa84e0b
  ~seed: 352c26a1
  ~players: f56f618c
  ~links: '69906901'
  ~tables: '69906901'
  generate terrain: d63f879f
  generate rivers: d63f879f
  generate roads: d63f879f
  generate places: d63f879f
checksum: '1412a293144306a2'
