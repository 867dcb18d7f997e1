# What hexcrawl rolled for this campaign. Keep it with the campaign file, and your world stays as it
# is through edits and upgrades. Don't edit it: what you state in the campaign file always wins.
format: 2
seed: '7'
columns: 14
rows: 12
settings:
- borderlands
sea:
- west
inputs:
  rivers: a46ab178
  roads: a46ab178
  places: 17369d78
sites: all
start: Saltmarket
regions:
  Greywater Fen:
    at_inputs: 3b2e0022
    terrain_inputs: b4f87b43
    hexes: 0405 0406 0407 0408 0409 0410 0411 0412 0506 0507 0508 0509 0510 0511 0512 0607 0608 0609 0610
      0611 0612 0708 0709 0710 0711 0712 0808 0809 0810 0811 0812 0911 0912
    id: region-dadb73f0
  The Downs:
    at_inputs: f398bbaf
    terrain_inputs: dd67affa
    hexes: 0301 0302 0401 0402 0403 0501 0502 0503 0504 0505 0601 0602 0603 0604 0605 0606 0703 0706 0707
      0804 0805 0806 0807 0905 0906 0907 0908 1005 1006 1007
    id: region-a1723c1e
  Hartshorn Chase:
    at_inputs: 72e2d744
    terrain_inputs: 15eea227
    hexes: 0909 0910 1008 1009 1010 1011 1012 1107 1108 1109 1110 1111 1112 1206 1207 1208 1209 1210 1211
      1212 1306 1307 1308 1309 1310 1311 1312 1406 1407 1408 1409 1410 1411 1412
    id: region-b18cc711
  The Teeth:
    at_inputs: ae395d3a
    terrain_inputs: 06a8da73
    hexes: 0701 0702 0801 0802 0901 0902 0903 0904 1001 1002 1003 1004 1101 1102 1103 1104 1105 1106 1201
      1202 1203 1204 1205 1301 1302 1303 1304 1305 1401 1402 1403 1404 1405
    id: region-1bcb3162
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
  '0201': sea
  '0202': sea
  '0203': sea
  '0204': sea
  '0205': sea
  '0206': sea
  '0207': sea
  0208: sea
  0209: sea
  '0210': sea
  '0211': sea
  '0212': sea
  '0301': plains
  '0302': plains
  '0303': sea
  '0304': sea
  '0305': sea
  '0307': sea
  0308: sea
  0309: sea
  '0310': sea
  '0311': sea
  '0312': sea
  '0401': plains
  '0402': plains
  '0403': plains
  '0404': sea
  '0405': plains
  '0407': swamp
  0408: swamp
  0409: swamp
  '0410': swamp
  '0411': swamp
  '0412': swamp
  '0501': hills
  '0502': hills
  '0503': plains
  '0504': plains
  '0505': plains
  '0506': forest
  '0507': forest
  0508: swamp
  0509: swamp
  '0510': swamp
  '0511': swamp
  '0512': swamp
  '0601': hills
  '0602': hills
  '0603': plains
  '0604': plains
  '0605': plains
  '0606': plains
  '0607': swamp
  0608: swamp
  0609: swamp
  '0610': swamp
  '0611': swamp
  '0612': swamp
  '0701': hills
  '0702': hills
  '0703': hills
  '0704': lake
  '0705': lake
  '0706': plains
  '0707': plains
  0708: swamp
  0709: forest
  '0710': swamp
  '0711': swamp
  '0712': swamp
  0801: mountains
  0802: dense forest
  0803: lake
  0804: plains
  0805: plains
  0806: plains
  0807: plains
  0808: plains
  0809: forest
  0810: forest
  0811: forest
  0812: plains
  0901: mountains
  0902: mountains
  0903: dense forest
  0904: dense forest
  0905: hills
  0906: plains
  0907: plains
  0908: plains
  0909: forest
  0910: dense forest
  0911: forest
  0912: plains
  '1001': mountains
  '1002': mountains
  '1003': mountains
  '1004': hills
  '1005': hills
  '1006': hills
  '1007': hills
  '1008': forest
  '1009': forest
  '1010': dense forest
  '1011': dense forest
  '1012': dense forest
  '1101': mountains
  '1102': mountains
  '1103': mountains
  '1104': hills
  '1105': hills
  '1106': hills
  '1107': forest
  '1108': forest
  '1109': forest
  '1110': forest
  '1111': forest
  '1112': dense forest
  '1201': mountains
  '1202': mountains
  '1203': mountains
  '1204': hills
  '1205': hills
  '1206': forest
  '1207': forest
  '1208': forest
  '1209': forest
  '1210': forest
  '1211': dense forest
  '1212': dense forest
  '1301': mountains
  '1302': mountains
  '1303': mountains
  '1304': hills
  '1305': hills
  '1306': dense forest
  '1307': dense forest
  '1308': forest
  '1309': hills
  '1310': forest
  '1311': forest
  '1312': dense forest
  '1401': mountains
  '1402': hills
  '1403': hills
  '1404': hills
  '1405': dense forest
  '1406': dense forest
  '1407': dense forest
  '1408': hills
  '1409': hills
  '1410': hills
  '1411': forest
  '1412': dense forest
stated:
  '0306': sea
  '0406': swamp
names:
  Forest of Gwern:
    terrain: dense forest
    hex: '1112'
    id: feature-3b1aea44
  Queen's Wood:
    terrain: forest
    hex: '1110'
    id: feature-b4f6a699
  Drover's Ridge:
    terrain: hills
    hex: '0602'
    id: feature-f7881093
  Hermit's Ridge:
    terrain: hills
    hex: '1106'
    id: feature-710fd27c
  Garth Water:
    terrain: lake
    hex: '0705'
    id: feature-33b91f51
  Long Crags:
    terrain: mountains
    hex: '1103'
    id: feature-2745c2b1
  Vale of Morda:
    terrain: plains
    hex: '0605'
    id: feature-77fc6bcd
  Widow's Deep:
    terrain: sea
    hex: '0206'
    id: feature-4dcccf87
  Outlaw's Mire:
    terrain: swamp
    hex: '0512'
    id: feature-ff12aae3
rivers:
- hexes: 1309 1209 1109 1008 0908 0808 0708 0608 0509 0408 0308
  name: River Dorr
  id: river-207a6339
- hexes: 1306 1206 1207 1108 1008
  name: Callow Brook
  id: river-4dd67942
- hexes: 1302 1303 1304 1204 1105 1004 0904 0803
  name: River Corran
  id: river-2791bf39
- hexes: 1311 1210 1111 1011 0911 0811 0711 0611 0511 0410 0311
  name: Varrow Water
  id: river-47200170
roads:
- hexes: 0406 0407 0408 0409 0410
  name: The Goose Way
  id: road-7dfb3506
  authored_ends: '0406'
- hexes: 0302 0402 0403 0504 0505 0506 0406
  name: Sarn Morda
  id: road-fe8e16af
  authored_ends: '0406'
- hexes: 0805 0906 1005 1106 1205 1305 1304
  name: Sarn Carrog
  id: road-da2f480c
- hexes: 0805 0906 0907 0908 0909 1009 1110 1210
  name: The Ale Road
  id: road-ea9cc77a
own:
  Deserters' camp:
    inputs: 2785b7d5
    hex: '0506'
    hearsay: My cousin went to see {here}, {way}, and has talked of nothing else since.
    wording: 91b46e1e
    id: place-608a78cf
  Saltmarket:
    inputs: f87d7c67
    hex: '0406'
    hearsay: There is a wager standing on what a traveller would find at {here}, {way}.
    wording: 63c866bd
    id: place-19d5b2a3
  The Crown's investigator:
    inputs: 2090869b
    wording: d724c2f3
    id: place-9442170f
  The Drowned Abbey:
    inputs: 65fe474a
    hex: '0611'
    hearsay: The drovers know {here}, {way}, and will talk about it for a drink.
    wording: e3fb1fd6
    id: place-f4787b0f
rolls:
  Saltmarket:
    text smell 1:
      inputs: 0c427cee
      result: wet rope
places:
  Kettle Green:
    kind: hamlet
    hex: 0805
    terrain: plains
    text: Painted wagons have stood here so long that their wheels have sunk and porches have been added.
      Hammers tap all round.
    hidden: Tinkers mend any metal thing in a day at half price, and can silver a blade for 50.
    secret: The tinkers halted forty years ago to wait for a boy sent to fetch water. He stepped in a
      fairy ring, and is due out shortly, still aged eight. His twin is now a grandmother. If he is told
      the truth all at once, forty years fall on him. The hamlet means to act as though it were the same
      afternoon, and needs strangers to play his dead parents for a day (<<performance>>). His kettle
      holds fairy water, good for three cures, and they would share it.
    people:
    - '[[@Gwenllian Farr]], the twin, wants help in breaking it to him.'
    - Owain, her son, wants never to move, and has hidden the axles.
    rumour: The tinkers at {here} say they are only stopping for tea.
    id: place-08e66ea7
  Tithe Oak:
    kind: village
    hex: '0302'
    terrain: plains
    text: Fat cattle, full barns and new thatch. An oak on the green is hung with small shoes.
    hidden: Food and ponies are cheap, and no crop has failed in living memory. There are few children,
      and they are given whatever they ask for.
    secret: Each seventh year a child is put into the hollow of the [[walking oak]], and twelve [[cultist|cultists]]
      have just drawn the lot. Among the roots nine children hang asleep, feeding it. Waking them would
      end the harvests. The girl goes in on Friday. If she is taken away, the lot is drawn again. The
      hollow can be climbed down by night (<<climbing>>), and each sleeper takes a minute to cut free;
      the oak wakes at the third. Their parents change sides on seeing them.
    people:
    - '[[@Catrin Gittins]], cowherd, wants her daughter taken away tonight.'
    - '[[@Bertram Skyrme]], reeve, gave his own son, and wants it to have been necessary.'
    lie: Orphans are taken in at [[Tithe Oak|Shoon Oak]] and want for nothing, and they pay 20 silver
      to whoever brings one.
    alias_name: Shoon Oak
    id: place-be0822c3
  Hob's Acre:
    kind: village
    hex: '1210'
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
    - '[[@Jasper Nock]], reeve, wants all laundry handed in at the gate.'
    - '[[@Godith Whittle]], aged nine, wants to learn to knit.'
    rumour: Leave a broken sword out overnight at [[Hob's Acre|Spick Acre]], with some cream, and see.
    alias_name: Spick Acre
    id: place-08c2d596
  Tanners' Ford:
    kind: town
    hex: '0410'
    terrain: swamp
    by:
    - river
    text: The smell arrives first. Below the town the river runs red, then brown, past acres of pegged
      hides.
    hidden: Leather armour and boots are a third off. The guild buys any monster's skin at 100 to 300
      silver, by its thickness.
    secret: A [[river hag]] downstream has had enough of the filth. She has taken three apprentices, keeps
      them alive in an air pocket, and will swap them for a drain that goes somewhere else.
    people:
    - '[[@Walter Inskip]], guild master, wants her hide.'
    - '[[@Hawise Gough]], an apprentice''s mother, wants someone to go and talk first.'
    rumour: The tanners at {here} pay by the yard for anything with scales on.
    id: place-4ad78921
  Beacon Foot:
    kind: hamlet
    hex: '1304'
    terrain: hills
    text: Five cottages under a timber tower with an iron basket on top. A child sits up there, staring
      north.
    hidden: The hamlet pays no rent so long as it keeps watch. Pitch, torches and a look from the tower,
      which shows every neighbouring hex, cost a penny each.
    secret: 'Last winter the watchers saw the next beacon burning and did not light theirs, having used
      the wood. Nothing has come so far. They all sleep in their boots. Lit now, it would raise the whole
      march for nothing, and the hamlet would hang. Tonight the child sees a spark on the skyline again,
      or thinks so. The keeper hands the party the torch. It is real: forty raiders, a day off, and a
      timely warning earns 200 silver from the Crown.'
    people:
    - '[[@Jenkin Hatch]], beacon keeper, wants someone to find out what it was.'
    - Tamsin, his mother, wants it lit now, better late than never.
    rumour: Ask them at {here} if they saw anything last winter, and watch their faces.
    id: place-3e39c313
  The Hostage Howe:
    kind: tomb
    hex: 0509
    terrain: swamp
    text: A green mound as long as a street, with a doorway of three stones. A child's swing hangs from
      the lintel. From inside comes the sound of a lesson being recited.
    hidden: By an old treaty the [[barrow king]] Cadwal keeps his army asleep so long as he holds a living
      hostage, changed every seven years. The present one's relief is a year overdue.
    secret: The king has hidden the relief's letter, because he cannot bear to part with her. His champion
      wants her to run away, which would mean war. The treaty says "a living pledge", and does not say
      human.
    people:
    - '[[@Lowri Dovey]], hostage, aged fifteen, wants to go home without causing a war.'
    - Cadwal, barrow king, wants her to stay for one more winter.
    - Morvran, champion, wants the treaty broken by the other side.
    rumour: There is a living girl in {here}, who eats off gold, and nobody has come to fetch her home.
    id: place-cc1bf7e9
    rooms:
    - number: '1'
      name: Treaty Porch
      text: 'The terms are cut on a slab, in pictures: a small living figure goes in, another comes out,
        and an army lies down. In the last picture the small figure runs, and the army stands. Two [[skeleton|skeletons]]
        take visitors'' weapons and give a bronze token for each.'
      hidden: '<<lore>> reads the words beneath: "a living pledge, freely given, seven years".'
      entrance: true
      exits:
      - to: '2'
      has:
      - statue
    - number: '2'
      name: Passage of Shields
      text: Forty shields hang here, and behind one wall forty men are breathing very slowly. Morvran,
        a dead [[knight]] with a green moustache, falls in beside the party. "Poor child. There is a back
        way, through her room. I would see nothing." He offers a gold armring worth 200 silver for her
        rescue.
      secret: He carries the key of the [[#9]], and will open it the moment she is outside.
      exits:
      - to: '3'
        kind: door
      - to: '4'
      - to: '9'
        kind: locked
      shape: long
      has:
      - pillars
    - number: '3'
      name: Feast Hall
      text: Cadwal keeps a fire burning that he cannot feel, and has the best chair drawn up to it for
        someone else. He feasts guests, and regrets that no relief has come. He hears any legal argument
        fairly (<<hard persuasion>>, or none with the letter). Six [[skeleton|skeletons]] defend him.
      secret: He would accept a lamb, a hive or a sapling, if she gave it and promised to visit. He then
        gives her friends a silver cauldron embossed with antlered men (1,000 silver).
      exits:
      - to: '5'
        kind: door
      - to: '6'
        kind: door
      size: large
      shape: apse
      has:
      - throne
      - table
      - fire
    - number: '4'
      name: Hall of Lodgers
      text: A hundred and twenty handprints climb the wall, each child's at going in and at coming out.
        Their toys are dusted daily. The [[ghost]] of the only one who died here asks visitors to play
        hide and seek, and always hides in the same place.
      secret: He hides in the wall, where a slab pivots on the [[#7]]. Found, he tells where the king
        keeps things that he is ashamed of.
      exits:
      - to: '5'
        kind: door
      - to: '7'
        kind: secret
      has:
      - beds
    - number: '5'
      name: Schoolroom
      text: '[[@Lowri Dovey]] is reciting dead kings to a skeleton tutor. She is pale, well mannered and
        a deadly shot with a sling. She wants sunlight so badly that she cannot speak of it, but will
        not leave unless she is replaced or carried.'
      hidden: Behind her bed a crawlway to the [[#8]] has been dug from the far side, with a sword. She
        has pushed a chest against it.
      exits:
      - to: '8'
        kind: secret
      has:
      - beds
      - books
      - table
    - number: '6'
      name: King's Bed
      text: The stone bed is covered with eight years of a child's drawings. A bronze hound lies across
        the chest, and its eyes follow hands. It bays for the king if the lid is touched by anyone who
        has not patted it.
      hidden: The chest holds an enamelled collar for a very large hound (140 silver) and a key to the
        [[#7]]. Under the pillow is a year-old letter, much folded, announcing that the relief is on the
        way.
      exits:
      - to: '7'
        kind: locked
      shape: round
      has:
      - sarcophagus
      - chest
    - number: '7'
      name: Store
      text: Among jars of ancient mead sits a condemned sheep thief, who arrived a year ago and was asked
        to wait. He thinks seven years here a bargain, and has already pocketed a spoon. Brought before
        the court, this person makes the king cover his face, and the exchange cannot be refused.
      hidden: Three jars are still good, and worth 40 silver each.
      size: small
      has:
      - barrels
      - crates
    - number: '8'
      name: Badger Run
      text: A burrow in the mound's flank has been widened to the size of a girl. At its mouth is a dry
        chittering, and halfway along lives two [[rat swarm|rat swarms]], which follow thrown food. A
        cloak, shoes and a bag of food have been left ready on a ledge, all nine hundred years out of
        fashion.
      secret: If the hostage passes the mouth unreplaced, a horn sounds, and the army marches at dusk.
      entrance: secret
      shape: rough
      has:
      - roots
      - bones
    - number: '9'
      name: Army's Rest
      text: Forty [[skeleton|skeletons]] lie in ranks with their boots on. Each has a gold coin worth
        10 silver on its brow. One whose coin is lifted sits up and asks "Is it war?", and lies down again
        if firmly told no (<<nerve>>). One failure wakes 2d4 others, and Morvran arrives to call it a
        breach.
      size: large
      shape: long
      has:
      - coffins
      - pillars
    is_major: true
  The Tower of Second Thoughts:
    kind: tower
    hex: '1103'
    terrain: mountains
    text: Two towers stand side by side, exactly alike, except that the ivy on one winds the wrong way.
      The same woman is looking out of both.
    hidden: A [[sorcerer]] made a mirror to show the life that she might have led, and her double stepped
      out, bringing a tower of her own. Each says that the other is the copy, and offers 400 silver to
      have her put back.
    secret: The double is the kinder of the two, and has a child. Whichever tower is the reflection goes
      when the glass is covered or broken, with all that is in it. Anything carried across the bridge
      by a real person becomes real.
    people:
    - '[[@Constance Hodnett]], sorcerer, wants her double gone, and cannot stop watching her.'
    - '[[@Constance Hodnett]] the Second, jam maker, wants her son to be real.'
    - Ambrose, aged six, wants to play in the other garden.
    rumour: There used to be one tower at {here}, and one witch, and both of them are hiring.
    id: place-439d6d8a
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
      text: '[[@Constance Hodnett]] has forty years of learning and a cough. She has moved her desk to
        the window that faces the other tower. She wants a cloth thrown over the mirror in the [[#3]],
        and cannot go near it herself. She pays on the spot. Asked about the boy, she says "It is not
        a boy", and breaks her pen.'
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
      text: 'On the threshold lies a warning: a very lifelike stone mouse. Inside, a [[cockatrice]] has
        got out of its cage and under a dust sheet. The shelves hold what she got instead of a family:
        a harp of bog oak and gold (750 silver), and three bottled spells, each of which undoes one choice
        made in the last minute.'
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
      hidden: Under the bed is a set of walrus ivory dice (18 silver), stamped backwards.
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
      text: The other [[@Constance Hodnett]] is making jam, left-handed. She gave up magic at twenty,
        and has only a ladle to fight with. She offers her savings, 400 silver with the king facing the
        wrong way. She claims to be the original, but badly. "Then take him over the bridge, and cover
        it afterwards. Don't let him see."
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
      hidden: They have been keeping a hunting horn banded with gold (190 silver), because it shines.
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
  Llys Elvel:
    kind: castle
    hex: '1009'
    terrain: forest
    story: The Red Hand of Elvel
    text: A long timber hall inside three grassy ramparts. The cattle carry eleven brands.
    hidden: Any guest is fed for three days unquestioned, among thirty [[hunter|hunters]] and a harper.
      A flat stone by the hearth is said to shout under the rightful prince.
    secret: '[[@Adam Heap]], a [[knight]], has tried it privately, and it said nothing. It did shout once,
      at night, when the girl who scrubs the floor sat down. He has not decided between a marriage and
      an accident. His foster brother has decided for him, and has loosened the well cover. The girl,
      Clemence, knows nothing, and would like to keep bees. Getting her to sit on the stone before the
      whole hall would make her safe, and a queen; she would give her helpers a valley.'
    rumour: Someone bellowed at {here} one midnight, loud enough to crack the plates, and nobody owns
      to it.
    id: place-97194842
  The Gnawed Hall:
    kind: lair
    hex: '0702'
    terrain: hills
    story: The Grey Pack
    text: A roofless hunting lodge. Clothes hang on pegs along its outer wall, in all sizes.
    hidden: Twelve [[wolf|wolves]] and three [[werewolf|werewolves]] sleep here by day. The cellar is
      heaped with all the silver that they have taken out of reach of smiths, 1,800 in coin and plate.
    secret: '[[@Maud Luther]] is growing old, and has not been able to change back since winter. Her son
      speaks for her, and alters what she says. Whoever beats her alone and unarmed leads the Pack.'
    rumour: Every silver spoon stolen in ten years has gone to {here}, and the thieves will not touch
      it barehanded.
    alias_kind: ruin
    id: place-25986a41
    rooms:
    - number: '1'
      name: Peg Wall
      text: A boy who has not yet been bitten minds the clothes, and asks visitors to leave their silver
        in a bucket. A werewolf whose clothes are taken cannot turn back, and will bargain for them.
      entrance: true
      exits:
      - to: '2'
      shape: long
      has:
      - benches
    - number: '2'
      name: Hall
      text: The pack sleeps in a heap. The son receives callers in a dressing gown, and translates his
        mother's growls as demands for blood. She lays back her ears at each sentence.
      exits:
      - to: '3'
      - to: '4'
        kind: stairs
      size: large
      has:
      - bones
      - fire
    - number: '3'
      name: Mother's Den
      text: 'A grey wolf lies on a child''s blanket. Alone, she scratches letters in the dirt: she wants
        peace, and the high ground. She would throw a fight to anyone who promised that.'
      size: small
      has:
      - nest
    - number: '4'
      name: Cellar
      text: Spoons, cups and coins lie where they were tipped down the steps. No werewolf will set foot
        here, so it is perfectly safe, and has one way out. A captive silversmith has been quietly making
        arrowheads, and has nine.
      has:
      - chest
      - rubble
    style: building
  The Blackthorn Hall:
    kind: grove
    hex: '0412'
    terrain: swamp
    story: The Court of Thorns
    text: A ring of blackthorn in full flower, forty feet high. Fiddles are playing inside it.
    hidden: A [[fair knight]] and 2d6 [[thornling|thornlings]] admit anyone who leaves iron at the gap.
      An hour within is a day outside. The Lady grants one request for one memory, of her choosing.
    secret: 'She has an arrowhead of iron under her ribs, and it is killing her slowly. Her people cannot
      touch it. Asking for help would put her in debt. The arrowhead must be taken without her asking:
      by a theft during a dance (<<hard thievery>>), or as the forfeit in a game, followed by <<medicine>>.
      Her knight kills anyone who fumbles. Cured, she cannot thank the party, but leaves one parish of
      their choice alone for ever.'
    rumour: The Lady at {here} has sat out the last three dances.
    id: place-a51f3c1f
  Crust Cottage:
    kind: house
    hex: 0408
    terrain: swamp
    story: The Sin Eater's Load
    text: A girl sits outside a lonely hovel. Small hoofprints pour from the door.
    hidden: '[[@Baldwin Oakes]] lies within, with bread and salt on his chest. Whoever eats it takes on
      the office, and [[The black flock]] will follow them and be quiet. They also have <<bad luck>>.'
    secret: 'His granddaughter means to eat it at sunset if no one else does. She is eleven. Sins that
      are confessed aloud by the family die, and [[Justice Hall]] could go first. The bread could be cut
      small and shared: among twenty people it would be no more than a bad mood. The neighbours are watching
      from the lane, and would need shaming (<<hard persuasion>>). His fees, 180 silver, go with the office.'
    rumour: The old man at {here} is dead, and who is to do for him what he did for us?
    id: place-6fabf9ad
  The black flock:
    kind: encounter
    hex: '0505'
    terrain: plains
    story: The Sin Eater's Load
    text: Two hundred black sheep move along with great purpose. One says "I watered the milk", and another
      "It was my brother's wife".
    secret: The ram in front fights as a [[wild bull]], and says only "I held her under". It is heading
      for [[Justice Hall]]. Any that are killed walk out of [[Crust Cottage]] again at dawn. They can
      be herded (<<survival>>), and each that is questioned gives a scandal worth 20 silver to somebody.
      Three farmers are following with cudgels, and offer 60 for a certain ewe. A lamb attaches itself
      to one of the party, and clears its throat.
    wants: To get home, each to the heirs of its sinner. They ask the way politely.
    rumour: Walk behind {here} for an hour, and you will hear who did murder in this parish.
    id: place-ab4d7f0d
  Justice Hall:
    kind: keep
    hex: 0904
    terrain: dense forest
    story: The Sin Eater's Load
    text: A handsome fortified house. Men are hastily putting up sheep hurdles, three deep.
    hidden: '[[@Edith Fewtrell]], magistrate, has six [[hunter|hunters]] on the roof, and offers 300 silver
      to have [[The black flock]] driven over a cliff.'
    secret: Her late father drowned his first wife, whose son should have had the estate and was hanged
      for the crime. She found out last year. She is a just woman in all else, and one good speech from
      saying so in public.
    lie: The magistrate at {here} comes of the one clean family in the march, and is hiring shepherds
      out of pure public spirit.
    id: place-a3f4bbe4
  Starveacre:
    kind: battlefield
    hex: '1310'
    terrain: forest
    story: The Hungry Grass
    text: A field of long, pale grass, with one furrow across it. The ox at the plough is hide and bones,
      and still standing.
    hidden: Anyone on the grass must <<roll endurance>> <<each round>>, or suffer <<some exhaustion>>
      that only bread lifts. The furrow has turned up small skulls, and a door knocker marked for [[Fullbarn]].
    secret: The grass gains a furlong each night, behind [[The thin folk]]. Fire makes it seed. It withers
      for good if the dead are asked in and fed at the door that was shut on them. The ploughman is still
      alive, forty paces in, too weak to crawl. Reaching him and returning takes <<6 rounds>>. Crumbs
      scattered ahead make a safe path, at a loaf for ten paces. His family offers a single gilt spur
      (32 silver).
    lie: The grazing at {here} is the richest in the march, and nobody claims it.
    id: place-3ae9ca26
  The thin folk:
    kind: encounter
    hex: '1112'
    terrain: dense forest
    story: The Hungry Grass
    text: A line of ragged people stands in the dusk, holding out bowls. You can see the sunset through
      their ribs.
    secret: Whoever gives may walk safely on [[Starveacre]]. Whoever refuses is set on by six [[ghoul|ghouls]].
      They cannot remember the way to [[Fullbarn]], and will follow anyone who promises them supper there.
      Leading them takes a night, and a crust every hundred paces, or they stray towards the nearest cottage.
      The grass springs up wherever they have walked, so the route matters. One, an old nurse, keeps asking
      whether her boy got his supper.
    wants: Food. They take all that is offered, and it falls through them.
    rumour: Carry a crust for {here}, and never say that you have nothing.
    id: place-db16f057
  Fullbarn:
    kind: keep
    hex: 0911
    terrain: forest
    story: The Hungry Grass
    text: A fortified granary with an iron door, deeply scratched up to the height of a man's reach.
    hidden: '[[@Lambert Gwynne]] has ten [[soldier|soldiers]] and three years'' corn, worth 2,000 silver.
      He offers 400 to have [[The thin folk]] led away to some other parish.'
    secret: He was twelve when he shot the bolt, on his father's order, and his own nurse was outside.
      Feeding the dead of [[Starveacre]] will take every grain. He would open to her voice, but his captain
      has been promised a share of the corn.
    rumour: The master of {here} has corn for a thousand, and has not slept since the grass began.
    id: place-9609eb54
  The Lending Grave:
    kind: shrine
    hex: 0903
    terrain: dense forest
    text: Under a canopy lies an open stone coffin, with a pillow in it. A sandglass stands on the rim.
    hidden: Whoever lies here is dead for one turn of the glass, and may put one question to anyone else
      who is. Someone must be there to shake them. A widow, [[@Bethan Underhill]], offers 40 silver to
      be shaken. She has three questions for her husband, and the last is where he put the money.
    secret: Waking takes an <<endurance test>>, at <<small penalty>> for each question after the first.
      On a failure another [[ghost]] gets into the body ahead of its owner, and tries to bluff. Unless
      the widow is held to one question, she wakes as [[@Austin Greenway]], a hanged horse thief, who
      knows none of her children's names. He will lie down again for one good dinner and a gallop, or
      if he is thrown in and held. She then shares her husband's 300 silver.
    lie: You can ask the dead all the questions you like at [[The Lending Grave|the Sandglass Bed]], and
      everyone wakes the same as ever.
    alias_name: The Sandglass Bed
    id: place-2a328ad8
  The Gape:
    kind: cave
    hex: '1106'
    terrain: hills
    text: The moor ends without warning in a hole thirty paces across. Spray rises from it, and jackdaws
      wheel below you.
    hidden: 'A rope of two hundred feet reaches a hall with a waterfall. Three passages lead off: one
      flooded, one to a grotto of crystal worth 500 silver, one stinking.'
    secret: Two [[troll|trolls]] live up the third, on whatever falls in. They fight standing in the stream,
      where they heal. For a quarter of an hour at noon, the sun reaches the floor.
    rumour: Go down {here} at midday, and be on the rope again before the light moves.
    id: place-a91b5082
    rooms:
    - number: '1'
      name: The lip
      text: An old windlass leans over the drop. The descent takes ten minutes, and the climb twenty,
        or five with someone winding. A thin voice is calling from below.
      entrance: true
      exits:
      - to: '2'
        kind: shaft
      size: small
      has:
      - chasm
    - number: '2'
      name: Waterfall hall
      text: 'One patch of moss is green, where the sun falls. The voice is on a ledge above it: a surveyor,
        who is still taking measurements. Every bone on the floor has been sucked.'
      hidden: A polished shield or pan would throw the noon light into any passage.
      exits:
      - to: '3'
        kind: water
      - to: '4'
      - to: '5'
      size: vast
      has:
      - stream
      - bones
      - rubble
    - number: '3'
      name: The sump
      text: Cold, clear and roofed with rock. A guide line leads in, and <<hard swimming>> reaches open
        air, a long way off. Trolls do not fit.
      entrance: true
      has:
      - water
    - number: '4'
      name: Crystal grotto
      text: Every light becomes a thousand. Breaking out 100 silver's worth takes five minutes, and rings
        through the cave; the trolls come at the third ringing.
      exits:
      - to: '6'
        kind: secret
      shape: round
      has:
      - crystals
      - pool
    - number: '5'
      name: Stinking passage
      text: Two [[troll|trolls]], an old married couple, sleep in the stream over noon. "What falls is
        ours. What climbs down is a visitor, and pays a sheep."
      secret: They keep to that, and will sell what fell, at its weight in mutton.
      exits:
      - to: '6'
      has:
      - stream
      - nest
      - bones
    - number: '6'
      name: Trolls' cupboard
      text: Hats, sorted by size, and a chalice with the parish's name filed off (180 silver). A baby
        troll, turned to stone by one careless noon and never turned back, has a blanket round it.
      size: small
      has:
      - chest
      - bones
    style: cave
  The Drum Tower:
    kind: ruin
    hex: '0401'
    terrain: plains
    text: Oxhide is stretched across the whole top of a squat tower. It booms softly when a bird lands.
    hidden: 'A weighted beam serves as drumstick. One stroke is heard for three hexes, and a board lists
      the signals: fire, flood, goblins, all clear. Smoke is rising from a farm a mile off, and a boy
      runs up, gasping that it is goblins. He is too light to work the beam.'
    secret: 'People still obey it. Three strokes bring sixty armed [[commoner|commoners]] within a day,
      once. A [[bear]] is asleep at the foot of the stair: getting by takes <<stealth>> or honey, and
      the first stroke wakes it. There are twelve [[goblin|goblins]], who will have the farm door down
      in an hour. They run at the sound of the drum, straight this way, with 130 silver and a baby.'
    rumour: If ever {here} beats three, every one of us is sworn to come.
    id: place-b4733097
  The Pedlar's Cairn:
    kind: monument
    hex: 0912
    terrain: plains
    text: A heap of stones twice head height. A board asks each traveller to add one.
    hidden: The stones at the bottom are scored on their undersides. The heap shifts a little at night.
      A muffled voice says that it is a pedlar, buried by robbers. A kind-hearted friar has already taken
      off a cartload, and asks for a hand.
    secret: 'A [[troll]] was caught here by the sunrise, and the first stones shaded it enough to revive.
      Only the weight keeps it down. It offers its 350 silver to anyone who will take off just a few.
      Twenty more stones free it. It keeps bargains exactly, so its terms are worth drafting: it has not
      yet promised not to eat anyone. Uncovered at noon it turns to stone again, and the purse can be
      chipped from its fist.'
    lie: A pedlar's whole fortune lies under {here}, for anyone with the back to shift it.
    id: place-7517a212
  The Moss Woman's Loom:
    kind: house
    hex: '1010'
    terrain: dense forest
    text: A hut so green that it is hard to find twice. A loom clacks inside.
    hidden: A small grey woman weaves cloaks of living moss, which give <<stealth bonus>> among trees,
      if watered. Her price is a loaf baked without caraway or counting. One of the mossy boulders by
      the door says "Help," over about a minute.
    secret: Wear one for a week without taking it off and it roots. The boulders were customers, and all
      but one seem content. That is [[@Col Cound]], a Crown tax gatherer, with 180 silver still under
      him. Peeling him takes an hour and <<medicine>>. The weaver objects, since she shears them for her
      yarn, and sets six [[thornling|thornlings]] on meddlers, unless someone will sit a week in his place.
    rumour: A cloak from {here} will hide you from anything, and costs a loaf.
    id: place-d57f4842
  The cockatrice hunter:
    kind: encounter
    hex: '1204'
    terrain: hills
    text: Eyes fixed on a polished shield, a man is walking backwards. His left arm is grey to the elbow,
      and hangs like a weight.
    secret: '[[@Denis Arkwright]], a [[hunter]], caught one glance from a [[cockatrice]], and the stone
      gains an inch an hour. Only its blood will turn him back, and there is enough in it for three. Stone
      larks litter the ground. It has doubled round, and is now behind the party.'
    wants: Beaters, blindfolded, at 30 silver each.
    rumour: If you find birds turned to stone, keep your eyes down and shout for [[The cockatrice hunter|the
      man who walks backwards]].
    alias_name: The man who walks backwards
    id: place-30ac00de
  Drovers' Swim:
    kind: camp
    hex: '1004'
    terrain: hills
    by:
    - river
    text: Three hundred black cattle stand on the bank, refusing. Their drovers have tried everything.
    hidden: '[[@Ellis Arkwright]] is losing 20 silver a day, and offers 100 to get them over. The water
      looks perfectly calm. His smallest herd boy has been told to lead the way on a pony, at noon. A
      ring of duckweed is keeping still against the current.'
    secret: A [[river hag]] lies in the shallows. Her customary fee is the first beast across, which the
      old drover always paid and never mentioned to his son. She is now asking for the first man. She
      speaks to anyone who throws in bread. She would take three beasts as arrears and a civil word, but
      he is too mean to agree without <<persuasion>> or a fright. A straw man in his coat would fool her
      for as long as the crossing takes.
    lie: There's a hundred silver for getting a herd over at {here}, and nothing wrong but stubbornness.
    id: place-7cfcc9bd
  The pilgrim by inches:
    kind: encounter
    hex: '1309'
    terrain: hills
    text: A stout man lies down, marks where his nose reaches, gets up, steps to the mark and lies down
      again.
    secret: '[[@Bevis Rudge]] is paid by rich sinners to do it for them, and has covered 900 miles. Seeing
      the ground so closely, he has found 74 coins and a ring, and knows every track that has crossed
      his path. This morning''s were of twelve men, walking on tiptoe. They are [[bandit|bandits]], and
      lie in wait a mile on for the widow who brings his fee, 200 silver. He cannot get there before Thursday.
      He offers the ring, worth 60, to anyone who will warn her.'
    wants: Company, and something for his knees.
    rumour: Nothing passes over this country without {here} getting his nose in its footprint.
    id: place-7c4b639e
  The Narrows:
    kind: wreck
    hex: '1011'
    terrain: dense forest
    by:
    - river
    text: Between two cliffs the river runs white. A barge is jammed across the gap, twenty feet above
      the water.
    hidden: A flood left it there. It can be reached by rope from above, and holds 560 silver in tin and
      furs. It creaks at each step. A salvager, [[@Rhian Trow]], has rope and a windlass, and a partner
      lying dead below. She offers half to whoever goes down, and will keep calling for one more load.
    secret: The first load taken off has one chance in six of breaking the hull, the second two, and so
      on; the drop means <<heavy damage>> and the rapids. There are five loads. A [[lynx]] has kittened
      in the furs. The furs are worth 250 of the total, and are under the lynx. Moving her kittens first,
      gently (<<survival>>), makes her follow them. An hour spent lashing the hull to the cliff (<<repair>>)
      allows two loads without risk.
    rumour: The flood left a barge up in the air at {here}, with its whole cargo aboard.
    id: place-e49c88f8
  The Eyrie:
    kind: castle
    hex: '1401'
    terrain: mountains
    text: One stair, cut in the cliff, climbs to a castle no bigger than a barn. Huge perches jut from
      its walls.
    hidden: '[[@Enid Mytton]], last of her order, keeps two old [[griffin|griffins]]. For 150 silver she
      flies one passenger anywhere on the map. Saddles for thirty hang in the hall.'
    secret: '[[@Enid Mytton]] will not see another winter. Whoever brings her a living egg and stays a
      month is taught to ride, and has the castle after her. The old pair kill anyone who smells of horse.'
    people:
    - '[[@Enid Mytton]], last griffin rider, wants an heir.'
    rumour: The last of the griffin riders is at {here}, and she's looking for an heir.
    id: place-753f1bf6
    rooms:
    - number: '1'
      name: The stair
      text: 'Four hundred steps, with a trough at the bottom and a notice: "WASH. If you have touched
        a horse, wash twice." A saddle lies beside it, in halves.'
      entrance: true
      exits:
      - to: '2'
        kind: stairs
      size: vast
      shape: long
    - number: '2'
      name: Hall of saddles
      text: '[[@Enid Mytton]] coughs by the fire, and can name the rider of each saddle. She already has
        one guest: a dealer, who means to sell the pair for their skins. She asks what the party makes
        of that.'
      exits:
      - to: '3'
        kind: door
      - to: '4'
        kind: stairs
      size: large
      has:
      - table
      - fire
      - benches
    - number: '3'
      name: Mews
      text: Two grey [[griffin|griffins]] take turns to sit on a round white stone. They allow a stranger
        near who bows and brings meat.
      hidden: The hen has a festering foot. Lancing it (<<hard medicine>>, or <<heavy damage>>) earns
        a free flight.
      exits:
      - to: '5'
      - to: '4'
        kind: door
      size: large
      has:
      - nest
      - bones
    - number: '4'
      name: Chapter room
      text: The order's maps show any three hexes truly. Its treasury is down to a bronze mirror engraved
        with herons (150 silver).
      secret: Her will orders the pair to be killed when she dies, if there is no heir. She cannot do
        it, and will ask the party.
      size: small
      has:
      - books
      - chest
    - number: '5'
      name: The perch
      text: A beam, a foot wide, over nothing. Novices walk to the end and step off, and a griffin catches
        them, if it likes them. It takes <<nerve>>. She would waive the egg for someone who did.
      entrance: true
      size: small
      shape: long
      has:
      - chasm
    style: building
  The runaway hermit:
    kind: encounter
    hex: '1201'
    terrain: mountains
    text: A wild-haired man is hurrying downhill with a bundle, laughing. He tries to hand you a key.
    secret: For thirty years he has read one page aloud each dawn to a crack in the rock, and nothing
      has come out. He has decided that there is nothing in it. There is a [[lindworm]], which liked the
      story, and is now coming to learn how it ends. It arrives in ten minutes. He did not bring the book,
      and never looked ahead. Whoever makes up an ending (<<performance>>) must satisfy a listener who
      has had thirty years to think; it asks three questions. Pleased, it coughs up a chess set of jet
      and bone (160 silver).
    wants: Someone to take over. He says it is light work with a view.
    lie: '[[The runaway hermit|The man with the key]] has left a snug cell and a pension to whoever wants
      them, and there never was anything up there to fear.'
    alias_name: The man with the key
    id: place-78292193
  Glass Lid Well:
    kind: well
    hex: '1209'
    terrain: forest
    text: A well with a glass lid, weighted with stones. Small lights bump against the underside.
    hidden: They are thirty young [[bog light|bog lights]]. One in a jar burns for a year, and leans towards
      the nearest danger, longingly. The seller, [[@Ambrose Mytton]], is filling jars at 25 silver each.
      He offers 60 for an escort out, as he has left it rather late.
    secret: A lamp seller traps them here. Their mother circles the clearing after dark, and has drowned
      two men in the brook by way of asking for help. She comes as a lantern carried by a friend. Each
      traveller must <<roll will>> or follow her, and she leads only to the lid, and then, if they do
      nothing, to deep water. [[@Ambrose Mytton]] defends his stock with a cudgel and a [[war dog]]. If
      the young are freed, no bog light ever misleads the party again.
    rumour: You can get a lamp at {here} that never needs oil.
    id: place-b844e7d0
  The Tallow Fogou:
    kind: dungeon
    hex: '0601'
    terrain: hills
    text: Stone-lined and shoulder wide, a passage slants into a bank of gorse. Warm air comes out, smelling
      of fat.
    hidden: Past a crawl and a false floor lies a round hall, where eight [[cultist|cultists]] make candles.
      Each burns for a day, and shows the living as they will look when dead.
    secret: The tallow is human. While a victim's candle burns, the chief chandler, a [[sorcerer]], does
      not age; he has two hundred in store, and 500 silver. Put out the lit one and he has <<10 rounds>>
      left.
    people:
    - '[[@Miles Prosser]], chief chandler, wants one more day, every day.'
    lie: The holy men under [[The Tallow Fogou|the Gorse Fogou]] give a bed and ten silver to any traveller
      with no kin.
    alias_name: The Gorse Fogou
    id: place-1012492c
    rooms:
    - number: '1'
      name: The creep
      text: The walls are slick with grease. Halfway along, the handprints on them all move to one side.
      secret: The floor on the other side tips into a ten-foot pit (<<damage>>), and rings a bell.
      entrance: true
      exits:
      - to: '2'
      size: small
      shape: long
      has:
      - pit
    - number: '2'
      name: Dipping hall
      text: Eight [[cultist|cultists]] offer soup, and ask after everyone's family. By their candles each
        visitor looks old, or drowned, or just as they do today.
      secret: Whoever takes soup must <<roll poison>>, or sleep. Only the chief gains by the candles,
        and the eight believe that they do too. A mirror would show them.
      exits:
      - to: '3'
        kind: door
      - to: '4'
        kind: door
      size: large
      shape: round
      has:
      - vats
      - fire
      - table
    - number: '3'
      name: Guest room
      text: Three people are being fed five times a day. One is a runaway apprentice, who thinks that
        he is in luck. He can get through any gap.
      hidden: There is a draught behind the last bed.
      exits:
      - to: '5'
        kind: secret
      has:
      - beds
      - table
    - number: '4'
      name: Chandler's cell
      text: '[[@Miles Prosser]], a [[sorcerer]], looks thirty, and by his own candle like a little dust.
        It stands in a lantern inside his chalk ring, and he lights the next from it each dusk.'
      secret: He offers 100 silver a head for tramps, or ten years for nothing.
      exits:
      - to: '5'
        kind: locked
      shape: round
      has:
      - throne
      - brazier
      - chest
    - number: '5'
      name: Candle store
      text: Two hundred candles, each with a name on a ticket. They whisper. Burnt all together, they
        free their owners, who go to find him.
      hidden: A box of their belongings holds a twisted gold armring (220 silver).
      shape: long
      has:
      - crates
    style: barrow
  The goblin raiders:
    kind: encounter
    hex: '1407'
    terrain: dense forest
    text: A drum is beating. Small figures in stolen mail drive a roped line of people along, with something
      huge bringing up the rear.
    secret: Twelve [[goblin|goblins]] and a chained [[ogre]] have taken nine villagers to dig for them.
      The drummer cuts throats if the fight goes badly. The ogre obeys only for fear of a hot iron, and
      turns on them if the fire pot is spilt.
    wants: To be underground by dawn. They will trade one captive for a good steel blade.
    rumour: '{here} took nine people from their beds, and the families have raised 250 silver.'
    id: place-8a5a6110
  The Brush and Pullet:
    kind: inn
    hex: '1111'
    terrain: forest
    text: The landlord of this snug inn has red hair, like his wife and five children. Chicken is the
      only dish.
    hidden: Beds are soft and cost one silver. Dogs are not allowed. In a mirror, the room is a hole in
      a bank. A horn sounds far off, and the whole family's ears move.
    secret: Guests wake in wet leaves, fully rested, without their bacon. The foxes mean no worse, and
      will trade all the forest's gossip for help against a certain huntsman. He comes at dawn with spades
      and six [[war dog|hounds]], and the guests are lying on top of the earth. A false trail (<<survival>>),
      a bribe of 50 silver, or the cubs carried out in the party's packs would each do. The grateful vixen
      tells the secret of the nearest lair, and gives back the bacon.
    rumour: I had a lovely night at {here}, but I'm still finding leaves in my drawers.
    id: place-644a64a8
  The noon wife:
    kind: encounter
    hex: '0405'
    terrain: plains
    text: The larks stop. A very tall woman in white is wading through the grass towards you, with a sickle,
      in a shimmer of heat.
    secret: She walks for the hour of noon, and beheads whoever runs out of things to say. Three <<tests>>,
      in any craft or lore, fill the hour, and earn a whetstone that gives one blade <<small damage bonus>>
      for good. Fought, she is a [[fair knight]] who fades in shadow.
    wants: To be told about work, any work, in every detail.
    rumour: We lie under the carts at midday since {here} took the reeve's head.
    id: place-02c419e2
  Saint Budoc's Larder:
    kind: shrine
    hex: '1211'
    terrain: dense forest
    text: Nailed to a tree is a cupboard, with a little roof and a painted saint. It is not locked.
    hidden: It holds a loaf, a cheese and dry tinder for each person in real need, and nothing for anyone
      else. A stout man, [[@Martin Garbett]], is nailing it shut. A thin family stands watching him.
    secret: Takers are expected to restock it within the year. Those who forget find their own food going
      missing, a meal at a time, whenever somebody opens the cupboard. [[@Martin Garbett]] ate here one
      winter and forgot, and has now lost eleven dinners running. He has two [[commoner|servants]] with
      cudgels, and offers 40 silver for help. Anyone who works out the rule (<<wits>>, from the monogram
      on the cheese) can sell it to him for more. Whoever stocks the cupboard unasked finds a loaf in
      their pack when they next starve.
    rumour: Nobody ever starved within reach of {here}.
    id: place-1793a5cf
  The Iron Egg:
    kind: rock
    hex: 0807
    terrain: plains
    text: In a bowl of glazed earth sits a pitted black lump, waist high. Buckles and knives lean towards
      it.
    hidden: Within three paces, anyone in mail needs a <<strength test>> to step away. Six swords and
      a helmet are already stuck fast. A [[knight]], [[@Evan Wilding]], has been stuck to the far side
      since Tuesday, and will not take off his armour before strangers. He offers 50 silver to be freed
      with dignity.
    secret: A day's chiselling yields enough for one blade, which wounds fair folk and ghosts as if they
      were ordinary flesh. It ruins 100 silver of chisels. Heating the lump with a big fire kills its
      pull for an hour, but he must be shielded. A [[fair knight]] watches from a distance, and offers
      200 silver to have it buried, with or without him.
    rumour: A star came down at {here}, and it takes the sword out of your hand.
    id: place-58cfd028
  The Goatherd's Stair:
    kind: farm
    hex: '1202'
    terrain: mountains
    text: The whole farm is on one ledge. The toddlers are tethered, and so are the hens.
    hidden: '[[@Sioned Lovell]] hires out her daughters as guides at 4 silver a day. With one along, mountains
      cost no more to cross than hills. She offers 80 silver to get back one particular nanny goat, and
      is evasive about why.'
    secret: Each girl turns into a goat from dusk to dawn, by inheritance, and prefers it not mentioned.
      The eldest was sold at market by mistake, after dark. The drover is camped two hours down, with
      forty goats and two [[war dog|dogs]], and moves on before dawn. He asks 10 silver, or 200 once he
      sees that it matters. In the dark all forty look alike, but one can count. If he sees her change
      he will sell her to a showman.
    rumour: No guides are surer-footed than the girls from {here}, but they'll eat your hat.
    id: place-860e93f7
  The girl with the twig:
    kind: encounter
    hex: '0603'
    terrain: plains
    text: Heels ploughing the ground, a girl is being dragged along by a hazel twig.
    secret: The twig finds whatever its holder most needs, which is seldom what they ask for. [[@Estrild
      Hamer]] asked for water. It is taking her to the father she has never met. Once there she will give
      it away gladly; it has three findings left in it. Its line is dead straight, and leads over a cliff
      (<<strength>> to hold her), and then through the camp of five [[bandit|bandits]], who would like
      such a twig. She is terrified of arriving, and wants help with what to say.
    wants: Someone heavy to hold on to her.
    rumour: Whatever you need most, {here} can find it, though you may not like it.
    id: place-fe39d4a8
  The Kindly Farm:
    kind: farm
    hex: '0606'
    terrain: plains
    by:
    - road
    text: Milk, bread and a box for money are set out on a table by the gate. Nobody is watching it.
    hidden: The farm is spotless and deserted. The cows are milked, the loaves are warm, and the box holds
      340 silver. A bailiff, [[@Clement Bevan]], is making an inventory for ten years' unpaid rent. He
      has eaten a loaf without paying. There is a scarecrow at the gate that was not there before.
    secret: The family died ten years ago, and their [[scarecrow|scarecrows]], four of them, have carried
      on. They stand still when looked at. Anyone who underpays is followed, and found next day on a pole.
      They take the bailiff at dusk unless someone pays his penny, and he is too proud to allow it. They
      can nod and point, and would like a letter written. Whoever settles the rent of 90 silver has bed
      and board here for ever.
    lie: Everyone's gone from {here}, the cash box is full, and nobody would know if you took it.
    id: place-1d8423c0
  The Gorse Chapel:
    kind: ruin
    hex: '1410'
    terrain: hills
    text: Flowering gorse fills a roofless chapel from wall to wall. It smells of warm bread.
    hidden: A tunnel at dog height leads to the altar, where outlaws leave messages. There are three now,
      one giving the time and place of a ransom.
    secret: The ransom is 400 silver, to be left here tonight by a frightened servant. Neither he nor
      the six [[bandit|bandits]] have met the other side, and either will assume that the party is it.
      The servant comes at dusk, and thrusts the bag at the first armed person that he sees. The bandits
      come at moonrise, with a lock of hair, and kill their hostage tomorrow if they are not paid. They
      can be followed with <<stealth>>, or beaten down to 200. The family gives 150 for the boy, and hunts
      anyone who keeps the bag.
    rumour: Some very rough people have taken to praying at {here}.
    id: place-6addd554
  The Holly Keep:
    kind: ruin
    hex: '1312'
    terrain: dense forest
    text: Holly has grown into walls, turrets and a gate, all living. No berry has been touched by a bird.
    hidden: Three courts lie one within another, each held by 1d6 [[thornling|thornlings]]. Forcing a
      hedge does <<light damage>>. In the last, a [[fair knight]] sleeps on a shield of green glass.
    secret: The shield turns any spell back on its caster, until iron cracks it. Blood on a leaf wakes
      him, so the wounded should wait outside. Fire shuts all three gates.
    rumour: I'd face any witch with the glass shield from {here} on my arm.
    id: place-c855892b
    rooms:
    - number: '1'
      name: Gate of leaves
      text: A holly porter bows, and holds out a basket for iron and a box of white bandages. "For any
        little cuts. He is a light sleeper."
      secret: Those who give up their iron are guests, and get it back. The rest are trespassers.
      entrance: true
      exits:
      - to: '2'
        kind: door
      size: small
      has:
      - roots
    - number: '2'
      name: Green court
      text: '[[thornling|Thornlings]] are clipping one another into peacocks. They ask a guest to judge
        between them, and close round a trespasser.'
      hidden: The losers sulk by a thin spot in the hedge, and will show it for a kind word.
      exits:
      - to: '3'
        kind: door
      - to: '5'
        kind: secret
      size: large
      has:
      - pool
    - number: '3'
      name: Red court
      text: 'Berries lie inches deep, and burst like blood. The [[thornling|thornlings]] here dance in
        a chain, and the only way over is to join in: <<agility>>, or be scratched.'
      secret: Berry juice on a scratch hides it from the leaves.
      exits:
      - to: '4'
        kind: door
      size: large
      has:
      - roots
    - number: '4'
      name: White court
      text: Frost furs everything. The [[fair knight]] lies with his cheek on the shield, and his guard
        stands round him. Sliding it out takes <<hard thievery>>, or <<thievery>> with something cold
        to put in its place.
      secret: Woken by a guest, he plays three riddles for it, against the colour of their hair.
      shape: round
      has:
      - beds
      - statue
    - number: '5'
      name: Hedge walk
      text: A gap runs within the wall, just wide enough to go sideways. A thief hangs in it, grown through
        with holly.
      hidden: He has thick gloves, a slab of window glass the size of a shield, and a silver thimble worn
        through at the tip (10 silver).
      exits:
      - to: '4'
        kind: secret
      size: small
      shape: long
      has:
      - bones
    style: building
  Fowler's Lodge:
    kind: ruin
    hex: '0610'
    terrain: swamp
    text: The front of a shooting lodge has knelt down in the mud. Hundreds of wooden ducks float round
      it.
    hidden: Upstairs are fowling nets, a dry bed and 230 silver in sporting cups. The decoys turn to follow
      visitors. One duck is swimming against the wind. It stops, invitingly, just out of reach of the
      bank.
    secret: One is tied to the snout of a [[giant pike]], which has learned to work it. Another is carved
      from a holy rood, and brings any bird in sight down tamely beside it, up to a griffin. The stair
      is thirty feet out, through chest-deep water; the pike takes whoever reaches for a duck or wades
      last. Its decoy shows where it is, and a line on that would tether it. The holy one has a real drake
      asleep against it. The fowler's [[ghost]] tells all this to anyone who will swear to land the brute.
    lie: There are silver cups upstairs at {here}, and nothing in the water but toys.
    id: place-630d7406
  The Fulling Mill:
    kind: mill
    hex: '1311'
    terrain: forest
    by:
    - river
    text: Wooden hammers thump day and night. Long cloths are stretched on hooks across the meadow, all
      red.
    hidden: '[[@Cecily Minton]] makes the army''s coats, and will sell a convincing uniform for 15 silver.
      She is stone deaf and reads lips, at any distance. She writes on a slate that she has had two accidents
      this week, and offers 70 silver and a coat each for three nights'' company. Three new hands have
      started lately.'
    secret: Watching two officers on the far bank, she learned of a mutiny, with the date. One of them
      saw her looking, and an [[assassin]] has just been taken on to stir the vats. The killer is the
      one whose arms are not stained red. He tries tonight, among the hammers, where no cry can be heard
      and a fall does <<heavy damage>>. Her news is worth 200 to the nearest garrison.
    rumour: The deaf woman at {here} knows what you said a field away.
    id: place-8eb2995f
  The Sand Church:
    kind: dungeon
    hex: '0402'
    terrain: plains
    by:
    - coast
    text: A stone cross sticks out of a dune. Beside it is a trapdoor, with a shovel.
    hidden: The parish climbs in through the roof once a year, to keep its rights. Below are a nave, a
      vestry and, through a broken wall, a whole buried street.
    secret: The houses hold 420 silver and six dried [[ghoul|ghouls]]. Any blow that misses may hit a
      prop; on the third, the sand comes in.
    rumour: There's a whole village behind the vestry at [[The Sand Church|the Dune Cross]].
    alias_name: The Dune Cross
    alias_kind: monument
    id: place-8e1458dd
    rooms:
    - number: '1'
      name: Nave
      text: A rope ladder comes down beside the pulpit. The windows are brown with sand, and it hisses
        in at every crack. A notice from the churchwardens says NO LOUD HYMNS.
      entrance: true
      exits:
      - to: '2'
        kind: door
      size: large
      shape: apse
      has:
      - benches
      - altar
      - sand
    - number: '2'
      name: Vestry
      text: The wall has been broken from the far side. The parish keeps six spare props here, each of
        which cancels one blow. The register lists those who would not leave when the dune came, and their
        houses.
      secret: Called by name, a ghoul stands puzzled for <<a round>>.
      exits:
      - to: '3'
      size: small
      has:
      - chest
      - rubble
    - number: '3'
      name: Buried Street
      text: Doors and mast ends hold up a roof of packed sand. Thin shapes lie along the eaves, like kippers,
        and stir at any smell of water. A thrown waterskin draws them all. When the sand comes, there
        are <<5 rounds>> to reach the ladder.
      exits:
      - to: '4'
        kind: door
      - to: '5'
        kind: door
      shape: long
      has:
      - pillars
      - sand
    - number: '4'
      name: Merchant's House
      text: The table is still laid for a wake. The silver is here, in a chest that has been used as the
        footing of a prop. Changing it for something else takes <<repair>>.
      has:
      - table
      - chest
    - number: '5'
      name: Net Maker's
      text: One old woman never turned ghoul, and simply dried. She whispers a request to be carried up
        for a look at the sea. She weighs nothing, and gives a dagger with a rock crystal pommel (170
        silver).
      size: small
      has:
      - beds
  The Wild Man's Cave:
    kind: cave
    hex: '1306'
    terrain: dense forest
    text: A rock shelter with a bed of bracken. Someone has carved the same woman's name on every tree.
    hidden: A naked, hairy man lives here on acorns. He fights as a [[knight]], with a branch. His armour,
      worth 500 silver, is hung in a holly.
    secret: The wild man went mad on reading a letter of dismissal. It is still in the helmet, and has
      a second page stuck to the first.
    people:
    - '[[@Hamon Cantrell]], mad knight, wants to remember a face.'
    rumour: The wild man of [[The Wild Man's Cave|Sweetheart Rock]] bows before he hits you.
    alias_name: Sweetheart Rock
    id: place-3ff67d34
    rooms:
    - number: '1'
      name: Rock shelter
      text: The wild man, once [[@Hamon Cantrell]], bows, and offers a visitor the choice of two branches.
        He fights to the first fall, and weeps if he wins.
      secret: Anyone who says the carved name aloud is carried to [[#3|the inner cave]] and asked for
        news of her.
      entrance: true
      exits:
      - to: '2'
      - to: '3'
      size: large
      has:
      - beds
      - bones
    - number: '2'
      name: Holly cleft
      text: His armour hangs in the prickles, oiled daily. Taking it down rings like a kitchen, and he
        comes in <<2 rounds>>, with no bow.
      hidden: 'The letter in the helmet ends "never come here again". Steam parts the pages. The second
        goes on: "unless you will have me, in which case come at once".'
      entrance: true
      size: small
      has:
      - roots
    - number: '3'
      name: Inner cave
      text: A woman has been modelled in clay, forty times, each less like a person. He cannot remember
        her face.
      secret: He will not read. He must be held still, shown himself in the pool, or read to in a woman's
        voice. Cured, he gives the armour, or his sword arm for a season.
      exits:
      - to: '4'
        kind: secret
      shape: round
      has:
      - statue
      - pool
    - number: '4'
      name: Squire's nook
      text: A squire has lived here for four years, leaving acorns where they will be found. He has 60
        silver, a razor, and a clean shirt kept ready. He cannot read either.
      size: small
      has:
      - beds
      - crates
    style: cave
  The silver arrow:
    kind: encounter
    hex: '0712'
    terrain: swamp
    text: An arrow drifts past at walking pace, chest high, humming. It goes round a rock.
    secret: A dying [[hunter]] loosed it at his murderer three years ago, and it has not stopped. It passes
      through anything that tries to hold it, doing <<heavy damage>>. Following it leads to a man with
      400 silver on his head. Once it has struck, it will do the same for a new owner, once. The man has
      never since stopped anywhere for long, and offers a jet necklace of five strands (170 silver) for
      help. He says that it was an accident, and it was. The arrow drops if he stands, bares his chest
      and says that he is sorry, but someone must convince him.
    wants: One particular heart.
    rumour: Step aside for {here}, and be glad it is not for you.
    id: place-d4b2c72c
  The skeleton courier:
    kind: encounter
    hex: '1203'
    terrain: mountains
    text: A skeleton in a rotted tabard jogs along with a cleft stick. There is a letter in the cleft.
    secret: The message, six centuries late, says that the attack is called off. The [[skeleton]] fights
      only if delayed. Anyone who signs for the letter releases it, and inherits both the errand and its
      sandals, which give <<swiftness>>. Those who await the letter have lost patience, and will attack
      at the new moon, where there is now a farm. Their captain accepts the letter only from someone who
      salutes properly, and gives a hawk's silver bell (14 silver).
    wants: The way to a kingdom that no longer exists.
    rumour: Every spring {here} goes by, and every autumn it comes back.
    id: place-a48fd6b1
  The Fever Hulk:
    kind: wreck
    hex: '0407'
    terrain: swamp
    text: Miles from open water, a prison barge sits in the reeds. Chains hang from every port.
    hidden: Thirty [[skeleton|skeletons]] are shackled to the benches, and can reach the gangway. The
      captain's cabin, at the far end, holds 260 silver and the keys.
    secret: The convicts' sentences have all expired. Read their names from the register, with the word
      "discharged", and each lies down. One was in for life, and takes it badly.
    rumour: The convicts at {here} are still waiting for someone to look at the dates.
    id: place-650db960
    rooms:
    - number: '1'
      name: Gangway head
      text: A board gives the rules, the last of which is "Prisoners will stand still for the chaplain."
        A mouldy black gown hangs beside it.
      entrance: true
      exits:
      - to: '2'
        kind: stairs
      size: small
      has:
      - crates
    - number: '2'
      name: Bench deck
      text: Thirty [[skeleton|skeletons]] hold out their wrists. They clutch at anyone who hurries by
        (<<agility>> three times, or <<light damage>>), and tear apart anyone in uniform.
      hidden: Each has scratched his days on the bench, and gone on long past the ring that he drew.
      exits:
      - to: '3'
        kind: locked
      - to: '4'
        kind: shaft
      size: large
      shape: long
      has:
      - benches
      - bones
    - number: '3'
      name: Captain's cabin
      text: Dinner for one, and a boat's empty davits outside the window. The register is propping up
        the table.
      secret: Reading it out takes half an hour. The last name is [[@Warin Oakes]], sentenced for stealing
        a swan; it is a clerk's slip for "seven years". He breaks his chain and fights (<<a champion>>),
        unless he is given a hearing.
      has:
      - table
      - chest
      - books
    - number: '4'
      name: Bilge
      text: 'A crawl under the benches, in black water: <<roll poison>>, or take a fever (<<exhaustion>>).
        A loose plank opens under the captain''s bed.'
      hidden: 'The convicts'' escape fund is here: a gold ring that is too big for any thumb (300 silver).'
      exits:
      - to: '3'
        kind: secret
      shape: long
      has:
      - water
      - bones
    style: building
  Goody Longshanks:
    kind: tower
    hex: '0612'
    terrain: swamp
    text: Four legs hold a wooden tower thirty feet in the air. There are very large, round footprints
      behind it.
    hidden: '[[@Marian Amphlett]], a [[hedge witch]], sells charms against drowning at 40 silver. They
      work once, by making the wearer float like a cork for a day.'
    secret: 'The tower walks, and has gone lame. She offers three charms to whoever will go under the
      mud and see what it has trodden on: a sword, with a [[bog wight]] holding it. The tower kicks unless
      someone soothes it (<<riding>>), doing <<damage>>. The wight has waited three centuries to stab
      something, and thinks that he is winning. He lets go if he is told that the monster is slain, and
      the tower can be got to play dead; otherwise it is <<hard strength>>, under mud. The sword has <<small
      damage bonus>>.'
    rumour: The witch's house at {here} has been standing on three legs all week.
    id: place-eddf4037
  The Drowned Town:
    kind: dungeon
    hex: '0703'
    terrain: hills
    by:
    - lake
    text: Roofs show under the clear water. One chimney breaks the surface, and is smoking.
    hidden: It leads down to a sealed house, and by cellars to six more. Nine pale people live there on
      fish, and believe that the whole world drowned.
    secret: The pale people have the town's treasury, 650 silver, and use it for sinkers. Their elder,
      a [[sorcerer]], knows better, and stops up the chimney behind visitors.
    rumour: Somebody's still cooking under the lake at {here}.
    alias_kind: ruin
    id: place-50a95856
    rooms:
    - number: '1'
      name: Hearth
      text: The chimney is a tight forty feet, and ends in a cooking pot. A pale woman drops her spoon,
        and asks whether the party are angels or fish. The windows are caulked, and perch look in.
      entrance: true
      exits:
      - to: '2'
        kind: door
      size: small
      has:
      - fire
    - number: '2'
      name: Cellar Street
      text: Seven cellars have been knocked together. The people crowd round to feel the visitors' sunburn.
        They would believe in dry land if shown a green leaf, or anything like it. A scraping comes from
        the chimney behind.
      exits:
      - to: '3'
      - to: '4'
        kind: door
      shape: long
      has:
      - barrels
      - pillars
    - number: '3'
      name: Fishing Room
      text: A hole in the floor opens on the lake, and lines hang in it, weighted with gold. They gladly
        swap these for stones. It is a way out, for those who can manage <<hard swimming>>.
      entrance: true
      has:
      - pool
      - crates
    - number: '4'
      name: Elder's Room
      text: The elder has a pot of jam, and a ladder. He opened the sluice that drowned the town, and
        these nine are all who do not hate him. His spell keeps the water out, and ends ten minutes after
        he does.
      secret: He would let them go, if he were promised that they would never be told.
      has:
      - books
      - table
  The Gallows Orchard:
    kind: grove
    hex: '1207'
    terrain: forest
    text: Twelve apple trees in a row, each with one stout level branch. The fruit has faces, if you look
      for them.
    hidden: 'Each tree hanged a felon. An apple gives the eater that felon''s trade <<proficient>>, for
      a day: picking locks, poaching, forgery. A haggard girl is sitting under the last tree. She ate
      one nine days ago, and asks the party to try it, so that somebody will believe her.'
    secret: The twelfth man was innocent. His apples give only a clear memory of who did it, and no sleep
      until something is done. The killer is [[@Lewin Lloyd]], who comes today with two [[commoner|labourers]]
      to fell the tree. He has only to be got to eat one, or the magistrate has; a pie would do. The eaters
      then sleep, and the hanged man's mother gives 70 silver. Each of the other apples also brings one
      small bad habit.
    rumour: Eat an apple from [[The Gallows Orchard|the Twelve Pippins]] and you'll find you can open
      any lock.
    alias_name: The Twelve Pippins
    id: place-32cb0264
  The treed hunters:
    kind: encounter
    hex: '0507'
    terrain: forest
    text: Five richly dressed people are sitting in one tree. Broken spears lie round the foot of it.
    secret: The [[boar]] is resting in the bracken, ten feet from where the party stands. He pays 100
      silver, and another 100 for silence. His huntsman lies bleeding in plain view, with <<6 rounds>>
      to live, and none of them has mentioned him.
    wants: The lord wants the beast killed in such a way that he can be said to have done it.
    rumour: His lordship went out after boar three days ago, and {here} have not been seen since.
    id: place-9f882f9d
  The silver escort:
    kind: encounter
    hex: '0403'
    terrain: plains
    by:
    - road
    text: Four haggard guards walk beside an ironbound wagon, well apart from one another. Six saddled
      horses follow, riderless.
    secret: They carry 3,000 silver, and have lost a guard each night, torn apart inside the ring of fires.
      Their sergeant, [[@Dilys Attwood]], is a [[werewolf]] and does not know it. She is the one who wears
      gloves to handle the load. Any of the [[soldier|soldiers]] could cast an arrowhead from it in an
      hour.
    wants: Fresh sentries for one night, at 40 silver each.
    rumour: Ten set out with [[The silver escort|the haggard escort]], and I counted six at the last inn.
    alias_name: The haggard escort
    id: place-fb292d31
  White Kiln:
    kind: house
    hex: '0501'
    terrain: hills
    text: A kiln glows in a white quarry. Everything is dusted, including the man and his dog.
    hidden: '[[@Madoc Tudge]] sells quicklime at 2 silver a pot; thrown, it blinds, and it stops a troll
      healing. Tramps sleep on the kiln''s warm rim. One is asleep there now, a girl with a fiddle, and
      her lips are blue. The dog is pulling at her skirt.'
    secret: The fumes kill about one a month, and he tips them in and says nothing. Their [[ghost|ghosts]]
      have gone out in the mortar. Whoever fetches the girl must <<roll poison>> or fall beside her, and
      reviving her takes <<medicine>>. [[@Madoc Tudge]] has nineteen pairs of boots in his shed, and 85
      silver from the pockets. Faced with them, he offers the money, then goes for the shovel, then weeps.
      A rail would have cost him 5 silver.
    lie: Any traveller can sleep warm for nothing at {here}, and nobody ever took harm by it.
    id: place-afa35d1b
  The Dropping Well:
    kind: spring
    hex: 0811
    terrain: forest
    text: Water falls from a mossy lip on to a row of hanging hats, gloves and toys. All have turned to
      stone.
    hidden: A night under the drip hardens cloth like plate, and as heavy. A drink gives <<great resilience>>,
      but <<great slowness>>, for a day. A young man is filling his second cup. He has a duel tomorrow,
      and his knuckles already click.
    secret: A second drink within the week is permanent, and a third makes a statue. The very lifelike
      figure by the pool still has 110 silver in its leather purse. The young man is [[@Fulk Trow]], and
      takes any warning for a trick of his rival's, unless he is shown the figure's purse and the terror
      on its face. He would pay 70 silver for a champion instead. The rival, just as frightened, is hiding
      in the bushes with a cup of his own.
    lie: The more you drink at {here}, the harder you are to kill.
    id: place-a8dca9a7
  The swarm followers:
    kind: encounter
    hex: '1110'
    terrain: forest
    text: A family runs by, beating pans and staring upwards. A brown cloud is drifting ahead of them.
    secret: These bees have fed on a saint's grave, and their honey heals <<a wound>> a spoonful. Two
      rival beekeepers are lying in wait with a sheet. The swarm, as bad as a [[wasp swarm]] if struck,
      settles on whoever stands stillest. The chase takes <<athletics>>, over a stream and through a bull's
      field. Whoever it settles on must walk it half a mile to the hive (<<nerve>>). The family pays three
      spoonfuls, and the rivals offer five.
    wants: Help keeping it in sight, for by law it is theirs only so long as they can see it.
    rumour: One pot of honey from {here} is worth a surgeon.
    id: place-a10e2eb6
  The Black Sails:
    kind: mill
    hex: 0806
    terrain: plains
    text: A tarred windmill is turning fast in a dead calm. No track leads to it.
    hidden: The stones are grinding nothing, and are red hot. Under the floor, a shaft goes down with
      the main post to a cave, where twenty [[skeleton|skeletons]] walk a capstan.
    secret: 'The dead are winding something up from far below, and have sixty feet of chain to go: about
      six days. Their master, a [[sorcerer]], sleeps on 550 silver. Knock out the pawl and it all runs
      back, with anyone near the chain.'
    people:
    - '[[@Edric Pinches]], sorcerer, wants to be proved right.'
    rumour: The mill at {here} goes round without wind, and never the same way as the others.
    id: place-b9d67ceb
    rooms:
    - number: '1'
      name: Stone floor
      text: 'The stones light the room, and the boards are smoking. A sail passes the door every second:
        <<agility>> to get in, or <<damage>>.'
      hidden: Grain or water in the hopper makes a stink that brings the master up, alone, in his nightshirt.
      entrance: true
      exits:
      - to: '2'
        kind: shaft
      shape: round
      has:
      - machine
      - fire
    - number: '2'
      name: Capstan cave
      text: Twenty [[skeleton|skeletons]] walk in a trench that they have worn. They ignore everyone,
        but put to work anyone who touches a bar. The pawl is as long as a man.
      secret: Knocking it out takes <<strength>>. All here must then <<roll dodge>>, or suffer <<heavy
        damage>>.
      exits:
      - to: '3'
      - to: '4'
        kind: door
      size: large
      shape: round
      has:
      - machine
      - bones
    - number: '3'
      name: Chain well
      text: The links come up wet, and each is stamped with a different saint. A lantern lowered sixty
        feet shows a cage, whose tenant has been promising him things in his sleep.
      hidden: The newest links say, in plain letters, "Whoever you are, we sank it for a reason."
      shape: round
      has:
      - pit
    - number: '4'
      name: Master's cell
      text: '[[@Edric Pinches]], a [[sorcerer]], sleeps by day on a mattress of coin. He offers 100 silver
        for five more skeletons, and is not particular.'
      secret: He has never looked down the well. Made to, he must be helped to a chair, and pays 300 to
        have it stopped.
      size: small
      has:
      - beds
      - books
      - chest
    style: building
  Castle Perrow:
    kind: castle
    hex: '0711'
    terrain: swamp
    text: Smoke hangs over a grey castle with one tower down. Besiegers' huts ring it, just out of bowshot.
    hidden: Sixty [[soldier|soldiers]] have sat here since spring. Inside, [[@Mildred Mytton]] has fourteen
      left, and is eating the horses. A drain in the ditch admits one person at a time.
    secret: The besiegers' mine is under the keep, and will be fired in three nights. She gives 600 silver
      to have it collapsed, or her son taken out. Their captain gives 300 for the drain.
    people:
    - '[[@Mildred Mytton]], lady of the castle, wants her son to see his eighth birthday.'
    rumour: They can't last another week at {here}, and both sides are hiring.
    id: place-2d107a03
    rooms:
    - number: '1'
      name: Gate passage
      text: Six gaunt [[soldier|soldiers]] hold the gate. They let down a rope for anyone with a white
        cloth or a ham. Everyone who comes this way is seen by both sides.
      entrance: true
      exits:
      - to: '2'
        kind: door
      shape: long
      has:
      - rubble
      - barrels
    - number: '2'
      name: Bailey
      text: One horse is left, and a boy of seven is standing in front of it with a wooden sword. He is
        the heir, and will not go anywhere without it.
      exits:
      - to: '3'
        kind: door
      - to: '4'
        kind: stairs
      size: large
      has:
      - well
      - stalls
      - rubble
    - number: '3'
      name: Keep hall
      text: '[[@Mildred Mytton]] has set bowls of water about the floor, and watches them. "Sixty men,
        and I am to be beaten by a shovel."'
      hidden: The bowl nearest the cellar stair shivers.
      secret: She would yield for a safe conduct, but will not be the one to ask.
      exits:
      - to: '4'
        kind: stairs
      shape: square
      has:
      - throne
      - table
      - chest
    - number: '4'
      name: Cellar
      text: Empty casks, and the sound of picks. An hour's digging at the loudest spot breaks through.
      hidden: Behind the casks, the steward has hoarded ten days' food and an amber cup with a bee in
        its wall (210 silver).
      exits:
      - to: '5'
        kind: water
      - to: '6'
        kind: secret
      has:
      - barrels
    - number: '5'
      name: Drain
      text: A crawl through filth, out to the ditch. A sentry passes every quarter of an hour (<<stealth>>).
      secret: Turned into the mine with a few planks, the water would ruin it without a death.
      entrance: true
      size: small
      shape: long
      has:
      - stream
    - number: '6'
      name: The mine
      text: Props stand packed with brushwood and pig fat. Four sappers work here, and their master is
        sure that the roof will fall on him first.
      secret: Pulling the outer props drops the tunnel harmlessly; <<roll dodge>>, or suffer <<heavy damage>>.
        Fire drops the keep.
      entrance: secret
      shape: long
      has:
      - pillars
      - barrels
    style: building
  The Chalk Labyrinth:
    kind: dungeon
    hex: '0604'
    terrain: plains
    text: Ploughing has broken into a white passage. The plough is still there, with the traces bitten
      through.
    hidden: Low galleries wind for a mile, all alike, and chalk marks do not show. Flint knives and gold
      cups, 600 silver in all, stand in niches along the true way.
    secret: A blind [[wild bull]], huge and hairless, has the middle, and hunts by ear. It fills a passage
      from wall to wall, and cannot turn in one. Taking the cups removes the only guide to the way out.
    rumour: Something came up at [[The Chalk Labyrinth|Ploughman's Drop]] and ate an ox, and there's gold
      in the hole it came from.
    alias_name: Ploughman's Drop
    id: place-0f3d77ed
    rooms:
    - number: '1'
      name: Plough hole
      text: A smell of byre comes up. Inside, the walls are polished to shoulder height, and a pair of
        felt overshoes has been left, very old.
      entrance: true
      exits:
      - to: '2'
      size: small
      has:
      - rubble
      - cart
    - number: '2'
      name: Way of cups
      text: At each fork, one branch has a niche with a cup in it. There are twelve, at 50 silver. Without
        them or a thread, each try at getting out takes an hour and <<hard navigation>>.
      secret: Any noise brings the bull in <<3 rounds>>. A niche shelters one person, once its cup is
        out.
      exits:
      - to: '3'
      - to: '4'
      - to: '6'
    - number: '3'
      name: The false ways
      text: Loops and dead ends, all alike. In one of them is the ploughman's boy, keeping very quiet.
      secret: If the bull is drawn into a dead end by a thrown stone, it takes ten minutes to back out.
      exits:
      - to: '4'
      - to: '5'
        kind: secret
      has:
      - bones
    - number: '4'
      name: The middle
      text: The only place where the [[wild bull]] can turn. A gold collar, worth 250 silver, has grown
        into its neck, and it rubs this on the pillars and moans.
      secret: It stands still for singing. Cut free with a flint knife, it lets the singer lead it anywhere.
      exits:
      - to: '5'
      size: large
      shape: round
      has:
      - bones
      - altar
      - pillars
    - number: '5'
      name: Priests' stair
      text: Steps rise to a slab under the turf, which two can lift. Pictures show a calf being carried
        down, with garlands.
      entrance: true
      size: small
      has:
      - bones
    - number: '6'
      name: Dancing floor
      text: The whole maze is inlaid in the floor, in black flint. Whoever walks it once cannot be lost
        here.
      shape: round
      has:
      - statue
    style: cave
  The Salt Pans:
    kind: camp
    hex: '0411'
    terrain: swamp
    by:
    - coast
    text: Shallow lead pans steam over driftwood fires. The workers' hands are cracked like old paint.
    hidden: Salt is a silver a sack. The first skimming, made on a Sunday, is 20, and the dead cannot
      cross a line of it. The foreman, [[@Hilda Chaloner]], offers 60 silver and three Sunday sacks for
      a night's help. There is a sail that would cover half the line, and one boat.
    secret: Every night drowned sailors, 2d6 [[bog wight|bog wights]], come up to warm themselves at the
      fires. The salters let them, inside a line. Rain is coming, and the shed roof is off. The rain starts
      at midnight, and opens a gap every ten minutes. The dead want only warmth, and hug whoever has it.
      A big fire built for them below the tide mark would draw them all, but means burning the boat.
    rumour: The salt from {here} keeps out more than maggots.
    id: place-91ccb212
  Grey Curtains:
    kind: lair
    hex: '1307'
    terrain: dense forest
    text: Grey sheets hang between the trunks, and the birdsong stops. A mule is turning slowly, twenty
      feet up.
    hidden: Five [[giant spider|giant spiders]] share the canopy. The mule's packs hold 280 silver of
      spices. A sack of clean silk is worth 50. Beside the mule hangs its driver, [[@Meurig Trow]], who
      can move one hand and is signing for silence.
    secret: The spiders are blind, and know prey by its struggling. Anyone who walks with an even, dancing
      step is taken for the wind. Plucking a far strand sends them all there. Reaching the mule takes
      <<climbing>>, and a failure brings one spider. Whatever is cut loose falls, and brings them all,
      unless it is lowered. The driver gives half of the spices for his life, but will not leave without
      the mule, who kicks.
    rumour: A spice mule strayed into {here}, and you can smell the cloves from a mile off.
    alias_kind: grove
    id: place-b126bc58
  The Red Water:
    kind: ruin
    hex: '1008'
    terrain: forest
    by:
    - river
    text: Below a broken sluice the river runs red for a hundred yards. Dead fish turn in the eddies.
    hidden: The stain comes from a culvert under an old armoury. Inside, past two flooded rooms and three
      [[giant leech|giant leeches]], a spear stands in a stone trough, bleeding.
    secret: The spear (<<heavy weapon>>) makes wounds that never close unaided. Out of water it heats,
      and must kill daily or burn its bearer (<<damage>>). The trough has cracked. Mending it cleans the
      river, and leaves the spear.
    rumour: Whatever is poisoning the river comes out of {here}, where the old kings kept their arms.
    id: place-8c9b8398
    rooms:
    - number: '1'
      name: Culvert
      text: Red water runs thigh deep, and warm. Waders must <<roll will>>, or pick a quarrel with the
        person in front. At the mouth sits a deserter, who came for the spear and has lost his nerve,
        and offers to hold the light.
      entrance: true
      exits:
      - to: '2'
        kind: water
      shape: long
      has:
      - stream
    - number: '2'
      name: Flooded Racks
      text: Two store rooms, with the wall down between them. The leeches are swollen and furious, and
        attack each other as readily as anyone. A rack can be walked along, above the water (<<agility>>).
      hidden: One oiled bundle holds a sword worth 100 silver.
      exits:
      - to: '3'
        kind: water
      size: large
      has:
      - water
      - crates
    - number: '3'
      name: Trough Room
      text: The spear hums, and leans towards the angriest person present. The trough must be emptied
        to be mended (<<repair>>, and an hour), and someone must hold the spear meanwhile, with a <<will
        test>> every twenty minutes.
      hidden: 'The last keeper''s fee is under the trough: a rope of river pearls (280 silver).'
      shape: octagon
      has:
      - pool
      - altar
  The Bone Cave:
    kind: cave
    hex: '1301'
    terrain: mountains
    text: Above a dry valley opens a wide, low arch. The floor is red earth, full of teeth.
    hidden: Far in, hunters and huge beasts are painted on the roof. Anyone who adds a handprint in the
      red earth gains <<bonus>> when tracking, for a month.
    secret: 'By torchlight the paintings move, and on a third torch one comes down: a [[bear]] twice the
      size of any living. It can be rubbed out with water.'
    lie: The paintings in {here} make a hunter of anyone, and the more torches you burn the better.
    id: place-ea3aa36b
    rooms:
    - number: '1'
      name: The arch
      text: An old woman of the hills, [[@Rohese Bythell]], sells torches, and never more than two to
        a party. Each lasts for one chamber. "Go in with one and come out with one."
      secret: Torches count from the arch, whoever brought them. A lantern shows only stains.
      entrance: true
      exits:
      - to: '2'
      size: large
      has:
      - bones
      - fire
    - number: '2'
      name: The squeeze
      text: A flat crawl through a puddle, which drowns a torch unless it is passed through with <<agility>>.
        Four red scratches, a foot apart, run along the roof.
      exits:
      - to: '3'
      size: small
      has:
      - pool
    - number: '3'
      name: Hall of herds
      text: Bison and horses stream across the roof. One hunter has turned to look at the party, and points
        urgently at a bear, which is nearer than it was.
      secret: To anyone who draws him something to eat, he hands down a horse, which will carry one rider
        for a night.
      exits:
      - to: '4'
      size: huge
      has:
      - bones
    - number: '4'
      name: Wall of hands
      text: Hundreds of hands, one still wet. Each new one is gripped, briefly, from the other side. Beneath
        lie ivory carvings worth 260 silver.
      hidden: Among the painted hunters is a boy in modern boots, running.
      secret: He is the old woman's grandson. A hand on his pulls him out (<<strength>>), and the bear
        comes too.
      shape: round
      has:
      - altar
    style: cave
  Saint Julian's Niche:
    kind: shrine
    hex: 0409
    terrain: swamp
    by:
    - road
    text: Worn-out shoes fill a wayside niche. One stout pair stands in front, newly greased.
    hidden: Leave your own and take these, and you may travel one extra hex a day. They fit anyone. A
      barefoot merchant offers 40 silver to anyone who will take a child the rest of the way home.
    secret: On the seventh day they walk to wherever somebody needs help, with the wearer in them. After
      that they come off, and go home. Their last wearer is limping back barefoot, with a rescued child
      and strong views. Two [[bandit|bandits]] are an hour behind him, and want the child back. The boots
      turn by themselves to face that way. Whoever puts them on now has <<bonus>> in the fight, and is
      let off the seventh day.
    rumour: Borrow the boots at {here} if you're in a hurry, but keep next week free.
    id: place-13e2567f
  The highwayman's mare:
    kind: encounter
    text: A black mare, saddled, stands across your way. There is a mask tied to the pommel.
    secret: She carried a highwayman for nine years, and was the brains of the partnership. She keeps
      up <<galloping speed>>, and is the best horse the party will ever see. She also places herself in
      front of any rich traveller and rears dramatically, whatever her rider intends. A wool merchant
      is coming now, and throws down 80 silver before anyone can speak. Six [[soldier|soldiers]] are just
      behind him, and know the mare. She could be reformed by a month's firm handling (<<hard riding>>).
    wants: A new rider. She picks the best dressed.
    lie: '[[The highwayman''s mare|The black mare]] is only a dead parson''s cob, quiet as a lamb, and
      free to whoever catches her.'
    alias_name: The black mare
    id: place-984fb895
  The skater:
    kind: encounter
    text: Ice runs hissing over the bare ground, with a woman skating on it. It melts a yard behind her.
    secret: '[[@Gillian Bowen]] stole the skates from a fairy fair last January, and has eaten only what
      she could snatch since. Catching her takes <<hard athletics>>, or a net; failure means <<damage>>
      from the blades. Unlaced by someone else, they can be worn safely for an hour a day, even over water.
      She comes round three times before her course takes her off, so there is time to build something
      soft. Their owner, a [[fair knight]], arrives as they are unlaced, and will let them go to whoever
      beats him in a race.'
    wants: To be stopped, gently.
    rumour: Hold out a pie when {here} goes by, and mind your fingers.
    id: place-e8bf04c6
  The flagellants:
    kind: encounter
    text: Twenty people in sacking shuffle along, whipping themselves. The ones at the back are only tapping.
    secret: 'It works: a customer gains <<luck>>, once. Their leader [[@Edmund Voyle]] has lately accepted
      500 silver for a sin not yet committed, and from the state of his back it will be a massacre. Crossed,
      they are [[cultist|cultists]]. The leader is dying of it, and will describe the buyer to anyone
      who can make him doubt (<<hard persuasion>>) or take ten strokes in his place (<<a wound>>). The
      intended victims would match the 500 for a warning.'
    wants: Sins to suffer for, at 2 silver each. They have run out of their own.
    rumour: '{here} will take a sin off you for 2 silver, and your luck turns the same day.'
    id: place-95bf8fc6
  The memory pedlar:
    kind: encounter
    text: Little stoppered bottles chink on a pedlar's tray. Each is labelled with a date.
    secret: She also sells. Her stock includes a master's sword lesson (<<small fighting bonus>> for a
      day), the way through a maze, and somebody's wedding. [[@Gwen Jukes]] has sampled so much that she
      cannot tell which childhood is hers. One black bottle holds a murder, from the inside. The victim
      turns and says the killer's name. The killer sold the memory and knows nothing, but has a family
      that does, and two [[soldier|soldiers]] are coming to smash the tray. The pedlar gives any three
      bottles for protection.
    wants: To buy a happy afternoon, for 40 silver. The seller forgets it.
    rumour: My brother sold something to [[The memory pedlar|the bottle pedlar]], and now he does not
      know his own dog.
    alias_name: The bottle pedlar
    id: place-377ab326
  The flower presser:
    kind: encounter
    text: A big, gentle man is pressing flowers in a book. A long leather case lies beside him.
    secret: '[[@Wilkin Prosser]] has beheaded 311 people, and the sons of one are closing in: three [[knight|knights]],
      taking turns. He will not lift a hand. His sword (<<heavy weapon>>) cannot cut the innocent, which
      is how he knows that their father was guilty. They could be invited to test it.'
    wants: To go one week without being recognised.
    rumour: Three knights are hunting {here}, who looks at the back of your neck when he talks to you.
    id: place-d738a2cf
ties:
  The cockatrice hunter:
    to: Grey Curtains
    tags:
    - ruin
    - wild
    here: The hunter's daughter met its eye at {there}, {way}.
    there: A stone girl crouches here with a real bow in her hands. Someone has wrapped her in a cloak
      belonging to {here}.
  The noon wife:
    to: The Kindly Farm
    tags:
    - lived-in
    here: The only one who ever outlasted her is at {there}, {way}.
    there: A white-haired girl spins flax here and talks of nothing else. She knows how to survive {here},
      and tells it for a kind word.
  The girl with the twig:
    to: White Kiln
    tags:
    - lived-in
    here: The twig is pulling towards {there}, {way}.
    there: A man here has felt a tugging at his belt for days. He has the same red hair as {here}.
  The silver arrow:
    to: The Salt Pans
    tags:
    - lived-in
    here: The arrow's target is snatching two nights' sleep at {there}, {way}.
    there: A gaunt guest here never unpacks, and gives a silver for any news of how far off {here} is.
  The treed hunters:
    to: Saltmarket
    tags:
    - settlement
    - inn
    - castle
    - keep
    here: A feast in honour of the kill is already laid at {there}, {way}.
    there: A minstrel here has finished his ballad of {here} in advance, and would pay for the true version.
  The skater:
    to: Saint Julian's Niche
    tags:
    - any
    here: The skater's circuit passes {there}, {way}, every noon.
    there: A thin, wet groove runs through this place. Someone leaves bread on a pole beside it for {here}.
  The flagellants:
    to: Tithe Oak
    tags:
    - village
    - town
    - city
    here: The customer was asking how well {there}, {way}, is guarded.
    there: A stranger has been counting the watch and buying pitch. He carries a bloodied cord from {here}.
  The memory pedlar:
    to: Drovers' Swim
    tags:
    - lived-in
    here: The black bottle came from a cheerful soul at {there}.
    there: A kindly visitor here has a bottle label from {here}, dated one night last winter, and no memory
      of that night.
  The flower presser:
    to: Kettle Green
    tags:
    - lived-in
    here: The one person whom the sword would not cut is at {there}, and would speak for him.
    there: A woman here has a faint red line round her neck, and sends a pressed violet to {here} each
      year.
  Hob's Acre:
    to: The Gorse Chapel
    tags:
    - any
    here: The hob's wife waits for him at {there}.
    there: A very small woman sits here with a very small shirt, and begs travellers to smuggle it into
      {here}.
  Tanners' Ford:
    to: The Pedlar's Cairn
    tags:
    - wild
    here: The guild's fallback is to cart its waste to {there}, {way}.
    there: Six reeking barrels from {here} have been dumped here as a trial. No beast will track anyone
      smeared from them.
  The Hostage Howe:
    to: The Brush and Pullet
    tags:
    - lived-in
    here: The hostage's mother waits at {there}, {way}, and has had no answer to her letters.
    there: A woman here has kept a bed aired for eight years, for a daughter lodged at {here}. She offers
      150 silver to have her home.
  The Tower of Second Thoughts:
    to: Beacon Foot
    tags:
    - lived-in
    here: The man whom she did not marry lives at {there}, {way}, and knows which hand she writes with.
    there: A widower here has had two letters from {here}, in the same hand. One is written backwards,
      and calls him "dear husband".
  Saint Budoc's Larder:
    to: Hob's Acre
    tags:
    - settlement
    - inn
    - castle
    here: The present supply comes from a miser at {there}, {way}.
    there: A rich man's dinners vanish off his fork; he once got lost near {here}, and sees no connection.
  The Goatherd's Stair:
    to: Beacon Foot
    tags:
    - settlement
    - farm
    - inn
    here: The drover is taking her to {there}, {way}, for a feast.
    there: A furious girl is found in the goat pen each morning, demanding to be sent back to {here}.
  The Holly Keep:
    to: Glass Lid Well
    tags:
    - wild
    here: The sleeper must grant passage to whoever brings his horn from {there}, {way}.
    there: A horn of green glass hangs here out of reach, bound with holly from {here} that has never
      withered.
  The Fulling Mill:
    to: The Narrows
    tags:
    - ruin
    here: The plotters are storing arms at {there}, {way}.
    there: Sixty new pikes are hidden here, wrapped in red cloth from {here}.
  The Sand Church:
    to: The Lending Grave
    tags:
    - any
    here: This year's parson has lost his nerve at {there}, {way}.
    there: A stout parson must preach at {here} by Sunday or lose his living, and wants company and a
      wider trapdoor.
  The Wild Man's Cave:
    to: The Goatherd's Stair
    tags:
    - lived-in
    here: Its writer, at {there}, has waited four years for an answer to her proposal.
    there: A lady, cold to all suitors, once asked a knight to marry her; he rode off towards {here} without
      replying.
  The Fever Hulk:
    to: Tanners' Ford
    tags:
    - any
    here: The captain, very old, has hidden himself at {there}, {way}.
    there: An old man flinches at the clink of any chain; he rowed away from {here} with the only boat.
  The Drowned Town:
    to: Saltmarket
    tags:
    - any
    here: A boy climbed out last month, and has wandered to {there}.
    there: A very pale boy stares at the sky, and wants help fetching his sister from {here}.
  The Gallows Orchard:
    to: Hob's Acre
    tags:
    - settlement
    here: The killer is now a churchwarden at {there}, {way}.
    there: The churchwarden buys up every apple that comes from {here}, and buries them.
  Castle Perrow:
    to: The Fulling Mill
    tags:
    - lived-in
    here: '[[@Mildred Mytton]]''s brother is at {there}, {way}, and has been told that she surrendered.'
    there: A [[knight]] has halted here with thirty spears, in mourning, on a false report that {here}
      has fallen.
rumours:
  Kettle Green:
  - The black flock
  - Justice Hall
  - Saltmarket
  - Deserters' camp
  Tithe Oak:
  - The silver escort
  - The Tallow Fogou
  - The Drum Tower
  - The Gnawed Hall
  Hob's Acre:
  - Llys Elvel
  - Fullbarn
  - Starveacre
  - The Drowned Abbey
  Tanners' Ford:
  - The Blackthorn Hall
  - Fowler's Lodge
  - Crust Cottage
  - The Hostage Howe
  Beacon Foot:
  - The Eyrie
  - The runaway hermit
  - The Tower of Second Thoughts
  - Grey Curtains
  Saltmarket:
  - The Sand Church
  - The girl with the twig
  - Saint Julian's Niche
  - The Kindly Farm
threads:
  The Sin Eater's Load:
    text: The district's sin eater has died with sixty years of other people's sins in him, and no one
      would eat for him at [[Crust Cottage]]. The sins have got out, and are going home as [[The black
      flock]]. The worst is a murder, bound for the magistrate at [[Justice Hall]].
    hook: Black sheep are turning up at respectable doors and bleating out old scandals in plain words.
      Several families will pay to have it stopped. The tracks come from [[Crust Cottage]].
    id: thread-a0ebe3d8
  The Hungry Grass:
    text: In the famine, forty people were locked out of [[Fullbarn]] and died at [[Starveacre]]. A plough
      has broken their graves, and the grass that grows there starves whoever treads on it. It is spreading
      towards the farms, and [[The thin folk]] walk at its edge.
    hook: A carter is brought in dead of hunger, with a full belly and a loaf in each hand. He was stout
      this morning, when he took the short cut by [[Starveacre]].
    id: thread-03fd5ffb
factions:
  The Red Hand of Elvel:
    seat: Llys Elvel
    text: Hill clans and their cattle-lifting cousins, sworn to [[@Adam Heap]], who descends from the
      last native prince. So do most of them, which causes friction.
    goal: To crown a prince of their own and send the king's officers home barefoot.
    feud: A foster son of the Red Hand died in the keeping of {rival}, and no blood price came.
    clock:
    - Crown cattle vanish by the herd.
    - A burning arrow goes round, and the farms empty of young men.
    - Six hundred spears close every road.
    hook: They want neutral outsiders to carry a hostage safely between two cousins.
    rival: The Grey Pack
    holdings:
      The Moss Woman's Loom: Any rider of [[The Red Hand of Elvel]] can get a fresh pony here, and be
        at {seat} before the pursuit.
      The Drowned Abbey: Two hundred spearheads lie greased here until [[The Red Hand of Elvel]] sends
        word from {seat}, {way}.
      The Iron Egg: '[[The Red Hand of Elvel]] rests stolen herds here on the way to {seat}, watched by
        two boys.'
      Saint Budoc's Larder: Recruits to [[The Red Hand of Elvel]] swear here at new moon, then walk barefoot
        to {seat}.
    id: faction-3fc10f6b
  The Grey Pack:
    seat: The Gnawed Hall
    text: Outlaws and younger sons who took the wolf's bite on purpose. They follow [[@Maud Luther]],
      who was left in the snow as a child and came back.
    goal: To empty the march of farms, and run it from end to end.
    feud: The Pack has found its leader's cubs nailed to a gate, and the scent led to {rival}.
    clock:
    - Flocks are slaughtered and left uneaten.
    - The bitten are sent home to their villages to wait for the moon.
    - A town's gate is opened from inside, and a hundred wolves go in.
    hook: They want a silversmith's stock sunk in a bog, and offer safe passage for life.
    rival: The Court of Thorns
    holdings:
      Kettle Green: A servant here was bitten by [[The Grey Pack]], and must unbar the door at full moon
        or answer for it at {seat}.
      The Drum Tower: Two new-bitten recruits of [[The Grey Pack]] are chained here until they are fit
        for {seat}. One has changed his mind.
      Tithe Oak: A trapper here buys up wolfsbane and burns it, for [[The Grey Pack]] has his daughter
        at {seat}.
    id: faction-9b41c643
  The Court of Thorns:
    seat: The Blackthorn Hall
    text: The fair folk of the march, under a Lady who has no name that she will lend. They keep every
      promise, and resent every plough.
    goal: To have back all the land that was forest when the Lady was young.
    feud: The Court gave {rival} a gift seven years ago, and was thanked, which is unforgivable.
    clock:
    - Briars cross the lanes overnight.
    - Outlying farms wake up inside a wood.
    - The roads lead only to the Lady's door.
    hook: They need mortal hands to pull up some iron, and pay in luck.
    rival: The Red Hand of Elvel
    holdings:
      The Dropping Well: This is a gate of [[The Court of Thorns]]. Walk round it backwards at dusk, and
        you are at {seat}.
      Goody Longshanks: The cat here is an officer of [[The Court of Thorns]], and reports weekly to {seat},
        {way}.
      Fowler's Lodge: '[[The Court of Thorns]] has sown briars here from {seat}. They grow a yard a night.'
      Tanners' Ford: Three children here were left by [[The Court of Thorns]]. Their originals wait at
        table at {seat}.
    id: faction-87d6c2c7
buildings:
  place-19d5b2a3:
  - name: The Widow's Loft
    role: inn
    kind: house
    text: '[[@Annis Gittins]] takes lodgers at 2 silver, with porridge, and darns their clothes unasked.
      The door is barred at dusk, and she waits up for anyone who is late.'
    secret: She calls the youngest guest by her dead son's name. If they answer to it, she gives them
      his mail shirt.
    entry: The Widow's Loft
  - name: The Bowyer's Shed
    role: shop
    kind: shop
    text: '[[@Wat Reece]] sells bows at 25 silver, twenty arrows for 3, and silver-headed ones at 6 each.
      Split his wand at sixty paces (<<hard shooting>>), and the arrows are free.'
    secret: One of his arrows was found in a Crown forester. He knows whose it was by the fletching, and
      so does she. He wants company until the assize.
    entry: The Bowyer's Shed
  - name: The Sexton's Hut
    role: hire
    kind: house
    text: '[[@Geraint Gwynne]] digs, lifts slabs and fears nothing dead, for 2 silver a day. He brings
      his own crowbar, and can tell a hollow floor by stamping.'
    secret: He insists on reburying any bones that the party disturbs, which takes an hour. The dead know
      it, and never strike at him.
    entry: The Sexton's Hut
  - name: The Dovecote
    kind: tower
    text: '[[@Matthias Huxley]] sends a pigeon to any town for 5 silver, and holds replies for a month.
      Twenty words is the limit.'
    secret: He reads them all. For 20 silver he recalls who has been asking about the party.
    entry: The Dovecote
  place-4ad78921:
  - name: The Guild Hall
    role: ruler
    kind: hall
    text: The guild master rules from a chair covered in wyvern. He offers 300 silver for the hag's skin,
      and says that apprentices are easily come by.
    secret: A new drain would cost 200, and run past his own garden. One of the three is his son, though
      he does not know it; the mother will tell him if she must.
  - name: The Upwind
    role: inn
    kind: inn
    text: '[[@Ivo Skyrme]] charges 4 silver for a bed, or 1 when the wind changes.'
  - name: The Skin Market
    role: shop
    kind: market
    text: '[[@Clemence Gadd]] sells leather jacks at 20 silver and boots at 4, and makes up a customer''s
      own monster in a week for 40.'
  - name: The Hiring Bench
    role: hire
    kind: yard
    text: People wanting work sit here with a straw in the hat. [[@Jenkin Sayce]] carries loads for 1
      silver a day. [[@Juliana Attwood]], a [[hunter]], guides for 3, and will not go underground.
    secret: She went underground once, with four others. She still has the map, and will part with it
      on the third night of being treated decently.
    entry: The Hiring Bench
  - name: The Outfall
    role: trouble
    kind: wharf
    by: river
    text: Each morning a lock of hair is left on the grating, with a dead fish. The hag comes at dusk
      to anyone who pours in a bucket of clean water.
    secret: She will give back one apprentice on a promise, and the rest on results. In four days she
      starts sending fingers. Her cave is a <<hard swimming test>> away, in water too foul to see through.
  - name: The Bell Tower
    kind: tower
    text: One stroke means fire, two raiders and three the dead. [[@Emmot Pugh]] lets visitors climb for
      1 silver, and names everything in sight in the neighbouring hexes.
    secret: There is a signal of four strokes, which she was taught and told never to explain. She has
      lately greased the bell.
    entry: The Bell Tower
treasures:
  The Whetstone of Tudwal:
    text: A blade sharpened on it has <<damage bonus>> for a day, unless its owner has ever run from a
      fight, when it will not cut butter.
    value: 1,000 silver
    to:
    - underground
    - ruin
    lies: The Whetstone of Tudwal is hidden here beneath a flat stone, which is ringed by snapped knives.
    seeker: '[[@Wilmot Hatch]], a fencing teacher, wants the Whetstone of Tudwal from {there} to test
      her pupils, and will pay 400 silver.'
    site: place-cc1bf7e9
    settlement: place-08e66ea7
  The Giant's Thimble:
    text: A silver vessel as big as a bucket. Whoever drinks ale from it has <<strength bonus>> for an
      hour, and believes whatever they are told.
    value: 650 silver
    to:
    - wild
    - ruin
    lies: The Giant's Thimble is sunk to its rim here, and full of rainwater. A [[wasp swarm]] nests against
      it.
    seeker: '[[@Owain Downes]], a tailor, has been told by a giantess to find the Giant''s Thimble or
      replace it. She dropped it at {there}. He has 200 silver.'
    site: place-58cfd028
    settlement: place-19d5b2a3
  The Drowned Queen's Comb:
    text: Gold, with pearl teeth. Combing wet hair with it brings an hour's heavy rain, even indoors.
    value: 1,100 silver
    to:
    - underground
    - wild
    lies: It always drips on one spot here. A foot beneath lies the Drowned Queen's Comb, and a [[giant
      toad]] sits on top.
    seeker: '[[@Eluned Sankey]], a farmer, speaks for six dry parishes, which offer 400 silver for the
      Drowned Queen''s Comb. A dowser points to {there}.'
    site: place-7517a212
    settlement: place-4ad78921
  The Red Thread:
    text: A ball of wool that, when dropped, rolls towards the nearest way out. It must be wound up again
      by hand.
    value: 550 silver
    to:
    - underground
    - ruin
    lies: A red strand is tied to a peg here. It leads by a long tangle to the ball of the Red Thread,
      in the hand of someone who did not trust it.
    seeker: '[[@Aldith Hamer]], a retired delver, offers 200 silver for the Red Thread, and for news of
      the partner who took it to {there}.'
    site: place-3ff67d34
    settlement: place-08c2d596
  The Pilgrim's Last Penny:
    text: However often it is spent, it is back by morning, provided that its owner has no other money.
    value: 450 silver
    to:
    - holy
    - wild
    lies: The Pilgrim's Last Penny lies in plain sight here. It is too heavy to lift for anyone who is
      carrying another coin.
    seeker: '[[@Perkin Meredith]], a friar, wants the Pilgrim''s Last Penny from {there} for a widow.
      He offers a pardon, and a bed in any friary.'
    site: place-a8dca9a7
    settlement: place-08c2d596
manners:
  person-0ff301b3: Says "we", meaning nobody else.
  person-3c678a44: Dates everything from the year of the great snow.
  Osmund Pryce: Greets each newcomer like a long-lost friend.
  Tace Wherry: Wants everything said twice, before a witness.
  person-934a6af1: Quotes a dead aunt as the final authority.
  person-ac3d3a5c: Speaks softly, so that people must lean in.
  person-a3d837fe: Describes a bad knee to anyone who pauses.
  person-1c99bb9c: Closes both eyes to think.
  person-89ed7a20: Turns any disagreement into a wager.
  Cadwal: Answers each question with another.
  Morvran: Rubs an old scar when a subject is unwelcome.
  person-747a102e: Blames everything on the Crown.
  person-02263f14: Has a court accent that slips under strain.
  person-02f55c45: Rocks from heel to toe.
  Owain: Throws a crumb over one shoulder before eating.
  person-f8de6ff2: Compares all people to breeds of sheep.
  person-1364c393: Hums a hymn when lying.
  person-1272abf1: Calls everyone "cousin".
  Ambrose: Is astonished by everything.
  person-c55c29c7: Begins with "I'll be brief", and is not.
  person-d4d19375: Presses food on people until they give in.
  person-df06e6c7: Lets slip a confidence, then begs you to forget it.
  person-fd80fc8c: Mimics your accent without noticing.
  person-28a780aa: Stands much too close.
  Tamsin: Gives everyone a nickname within a minute.
  person-a697a485: Draws maps on any surface, with a wet finger.
  person-e42d8881: Bows slightly at each mention of the king.
people:
  Adam Heap: person-1ce02870
  Aldith Hamer: person-df06e6c7
  Ambrose Mytton: person-5649bb8f
  Annis Gittins: person-36655427
  Austin Greenway: person-e9edb502
  Baldwin Oakes: person-e435c5df
  Bertram Skyrme: person-3c678a44
  Bethan Underhill: person-9c03e633
  Bevis Rudge: person-f9129d77
  Catrin Gittins: person-0ff301b3
  Cecily Minton: person-bfe54521
  Clemence Gadd: person-b947e952
  Clement Bevan: person-57ae9f94
  Col Cound: person-38376178
  Constance Hodnett: person-1272abf1
  Denis Arkwright: person-bbf64b94
  Dilys Attwood: person-480b79ff
  Edith Fewtrell: person-2b5f2166
  Edmund Voyle: person-d1340d2c
  Edric Pinches: person-1364c393
  Ellis Arkwright: person-ab7dcc73
  Eluned Sankey: person-1c99bb9c
  Emmot Pugh: person-c5d401cb
  Enid Mytton: person-e42d8881
  Estrild Hamer: person-c8e5075d
  Evan Wilding: person-7b3b12f4
  Fulk Trow: person-b55ea3c9
  Geraint Gwynne: person-9746618f
  Gillian Bowen: person-8c22ed1a
  Godith Whittle: person-d4d19375
  Gwen Jukes: person-bb163918
  Gwenllian Farr: person-02f55c45
  Hamon Cantrell: person-a697a485
  Hawise Gough: person-a3d837fe
  Hilda Chaloner: person-cab4895f
  Ivo Skyrme: person-2a64660d
  Jasper Nock: person-c55c29c7
  Jenkin Hatch: person-28a780aa
  Jenkin Sayce: person-038aa66e
  Juliana Attwood: person-e8ffa127
  Lambert Gwynne: person-53c07ac5
  Lewin Lloyd: person-89356d65
  Lowri Dovey: person-89ed7a20
  Madoc Tudge: person-7b4f443a
  Marian Amphlett: person-12df5f13
  Martin Garbett: person-917e243a
  Matthias Huxley: person-544aa3e2
  Maud Luther: person-cb43f529
  Meurig Trow: person-c91725e1
  Mildred Mytton: person-02263f14
  Miles Prosser: person-747a102e
  Owain Downes: person-934a6af1
  Perkin Meredith: person-fd80fc8c
  Rhian Trow: person-8c590c96
  Rohese Bythell: person-726e20ee
  Sioned Lovell: person-116d65a7
  Walter Inskip: person-ac3d3a5c
  Warin Oakes: person-7e0a976c
  Wat Reece: person-177c6bc5
  Wilkin Prosser: person-4ca34478
  Wilmot Hatch: person-f8de6ff2
sightings:
  places:
    place-19d5b2a3:
    - visit_count: 1
      name: Saltmarket
      kind: town
      hex: '0406'
      text: Four hundred houses on stilts, roped together against the spring tides. The whole town smells
        of wet rope. Boats, salt and dry socks are cheap; bread is not.
  names:
    place-f4787b0f:
    - mention_count: 1
      name: The Drowned Abbey
  hexes:
    '0306':
    - terrain: sea
    '0307':
    - terrain: sea
    '0405':
    - terrain: plains
    '0406':
    - visit_count: 1
      terrain: swamp
      roads:
      - 0406 0407
      - 0406 0506
    '0407':
    - terrain: swamp
      roads:
      - 0406 0407
      - 0407 0408
    '0506':
    - visit_count: 1
      terrain: forest
      roads:
      - 0406 0506
      - 0505 0506
      - 0506 0606
    '0507':
    - terrain: forest
    '0606':
    - visit_count: 1
      terrain: plains
      roads:
      - 0506 0606
      - 0606 0706
    '0706':
    - visit_count: 1
      terrain: plains
      roads:
      - 0606 0706
      - 0706 0805
sources:
  size: 4aa6e2e0
  sea: 608b6f48
  density: ddc6c096
  setting: 9fa84e0b
  ~seed: a46ab178
  ~journal: 123a13ba
  ~players: 34fbd2bc
  ~links: 7dc0e93a
  ~tables: eb568ea3
  generate terrain: d63f879f
  generate rivers: d63f879f
  generate roads: d63f879f
  generate places: d63f879f
  road Salt Road: e6503aa4
  region Greywater Fen at: e7ec4925
  region Greywater Fen terrain: 58b51a85
  ~region Greywater Fen text: 0e715b50
  region The Downs at: 046274b2
  region The Downs terrain: bce29638
  ~region The Downs text: ed26c0ca
  region Hartshorn Chase at: 608503a0
  region Hartshorn Chase terrain: 52815cc8
  ~region Hartshorn Chase text: 8cf057f9
  region The Teeth at: ec1a9f2f
  region The Teeth terrain: 3ca599c0
  ~region The Teeth text: fcc5a3e4
checksum: '5ce6627c314a24ba'
