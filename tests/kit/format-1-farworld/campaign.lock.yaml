# What hexcrawl rolled for this campaign. Keep it with the campaign file, and your world stays as it
# is through edits and upgrades. Don't edit it: what you state in the campaign file always wins.
format: 1
seed: '3'
columns: 6
rows: 5
settings:
- farworld
sea: []
inputs:
  rivers: e20a71ad
  roads: e20a71ad
  places: aa927d14
start: Ninety Days
regions:
  Captain's Forest:
    at_inputs: 7e77a0f1
    terrain_inputs: 7ef3df78
    hexes: 0404 0405 0504 0505 0602 0603 0604 0605
    rolled:
      terrain:
        fungus forest: 5.0
        tendril marsh: 3.0
      text: Old caps topple into black water and new ones rise from the wreckage within the week. The
        air tastes of cheese. Mulm rafts slip along the channels, and their owners know exactly where
        each boundary runs.
      cards: 2
  Kelossa Chimes:
    at_inputs: 7e77a0f1
    terrain_inputs: d52666e5
    hexes: 0101 0102 0103 0104 0105 0201 0202 0203 0204 0205 0301 0302 0303 0304 0305 0401 0402 0403 0501
      0502 0503 0601
    rolled:
      terrain:
        crystal fields: 5.0
        spires: 3.0
        crater lands: 1.0
      text: Slopes of clear scree slide and tinkle underfoot, below pinnacles that split the sunset into
        colours. Distances are hard to judge. The party may see its own reflection toiling along a ridge
        a mile away.
terrain:
  '0101': crystal fields
  '0102': crystal fields
  '0103': crystal fields
  '0104': crystal fields
  '0105': spires
  '0201': crystal fields
  '0202': crystal fields
  '0203': crystal fields
  '0204': spires
  '0205': spires
  '0301': crystal fields
  '0302': crystal fields
  '0303': spires
  '0304': spires
  '0305': spires
  '0401': crater lands
  '0402': crystal fields
  '0403': crystal fields
  '0404': fungus forest
  '0405': tendril marsh
  '0501': crater lands
  '0502': spires
  '0503': crystal fields
  '0504': fungus forest
  '0505': tendril marsh
  '0601': spires
  '0602': fungus forest
  '0603': fungus forest
  '0604': fungus forest
  '0605': tendril marsh
names:
  Ullekka Spires:
    terrain: spires
    hex: '0303'
rivers:
- hexes: 0303 0202 0103 0002
  name: River Quoravo
- hexes: 0503 0504 0505 0506
  name: The Zelivar
places:
  Ninety Days:
    kind: town
    hex: '0504'
    terrain: fungus forest
    text: Everything is made of packing cases, and labelled TEMPORARY. Some of the cases have had carved
      porches for a century.
    hidden: The founders expected rescue in three months, and it is illegal to plan further ahead. Lodging,
      lopers and arms are cheap; no contract or marriage outlasts the quarter.
    secret: The reservoir needs a year's work and will fail next summer. A criminal society meets in cellars
      to maintain it.
    people:
    - '[[@Freya Eckhart]], Acting Mayor, wants the planners caught, though not very soon.'
    - '[[@Ivo Aftward]], underground engineer, needs ten barrels of cement smuggled in.'
    - '[[@Bettany Holdfast]], baker, has married the same man 120 times and wants a change.'
    rumour: Any sentence passed at {here} is over in ninety days, even for murder.
  The Assize Tank:
    kind: keep
    hex: '0501'
    terrain: crater lands
    story: The Water Bench
    text: Walls of wet clay enclose a deep, round pool. Petitioners wait on a raft, holding numbered shells.
    hidden: Twenty [[Mulm harpooner|Mulm harpooners]] attend the court. [[@Pia Kade]] hears anyone, and
      her safe-conduct is good on all water. The fines, 1,200 silver, lie on the bottom.
    secret: The first castaways paid for the water in perpetuity, with a music box. She was there as a
      tadpole, and must admit it if anyone asks her the exact question.
    rumour: The judge at {here} cannot lie, and gets restless when people hum.
  The Rest Cure:
    kind: dome
    hex: '0205'
    terrain: spires
    story: The Better Half
    text: Deckchairs line the veranda of a spotless dome. The guests nod to visitors, all at once.
    hidden: '[[@Quill Ninefall]], a [[savant]], cures grief, drink and cowardice in a week, with a [[thought
      leech]]. Ten [[guard|guards]] in white see that nobody is disturbed.'
    secret: The doctor's own leech died a year ago, and he wears a rubber one. The plan to take over the
      country is entirely his, and the real leeches are growing uneasy about it.
    rumour: My uncle came back from {here} a different man, and we all prefer this one.
  The Empty Perch:
    kind: tower
    hex: '0405'
    terrain: tendril marsh
    story: The Midair Wedding
    text: Wilted garlands hang from a slender tower. Two hundred furred guests cling to the outside, in
      their best clothes, sharpening things.
    hidden: The dowager, [[@Greer Ember]], shows the bride's room, with a spanner left on the sill. Loftstone
      grit on it points to [[The Ballast Cave]].
    secret: The dowager loathes [[The jilted count]], but gave her word. If presented with a lawful marriage
      she would rage for an hour and send a very large present.
    rumour: The wedding feast at {here} has been on the table for nine days.
  The Ballast Cave:
    kind: cave
    hex: '0403'
    terrain: crystal fields
    story: The Midair Wedding
    text: Boulders bump gently along the roof of a cavern. From further in comes the sound of a sewing
      machine.
    hidden: '[[@Bram Nadir]] and [[@Dagny Lodestar]] are stitching a balloon to reach [[Midair Chapel]],
      since he cannot glide. They need forty yards of silk and two witnesses.'
    secret: The bride has been walking on the floor to help him, which would cost her all rank if told.
      A [[fivehand]] has stolen her shoes, and is showing them round outside.
    rumour: Somebody at {here} has been buying up petticoats.
  The jilted count:
    kind: encounter
    hex: '0301'
    terrain: crystal fields
    story: The Midair Wedding
    text: Five gliders circle down, in matching lilac. Their leader lands on the tallest traveller's pack,
      to avoid the ground.
    secret: He is a [[duellist]] who can glide, with four [[Ireel glider|Ireel gliders]] and ruinous debts.
      He needs only the dowry from [[The Empty Perch]], and 600 silver would console him. He will follow
      the party at a height.
    wants: The whereabouts of a mechanic, and a chance to kill him in good style.
    lie: It is pure love that drives {here}, and he will pay a fortune for news of his bride.
  Midair Chapel:
    kind: shrine
    hex: '0502'
    terrain: spires
    story: The Midair Wedding
    text: A ring of white stone floats a thousand feet up, with a bell in it. Nothing connects it with
      the ground.
    hidden: The priest, who is very deaf, marries anyone who arrives by air. The service takes five rounds,
      and both parties must be off the floor throughout.
    secret: Interruptions by the sword are traditional, and the witnesses must deal with them. The balloon
      from [[The Ballast Cave]] has Toughness 4, and [[The jilted count]] knows the etiquette.
    rumour: No family can undo a marriage made at {here}.
  The mind swappers:
    kind: encounter
    hex: '0505'
    terrain: tendril marsh
    text: A loper is scratching equations in the dirt. Beside it, a man in a laboratory coat is eating
      the scenery.
    secret: '[[@Nestor Crale]], a [[savant]], tested his helmet on the nearest subject. Reversing it takes
      a Science roll; on a failure the operator joins the exchange. The [[loper]] likes having hands,
      and will run for it.'
    wants: Help with the switches on a machine in the saddlebag, which hooves cannot work.
    rumour: One of {here} can do long division, and it is not the one you would think.
  The Memory Quarry:
    kind: vault
    hex: '0103'
    terrain: crystal fields
    text: Square shafts go down through milky crystal. Faint voices start up wherever the sun touches
      the walls.
    hidden: The Wrights kept their records here. A sliver held to the light plays one scene, and collectors
      give 20 silver each. Most are committee meetings.
    secret: The deepest shelf holds the word that makes a [[sentinel]] stand down, good once for each
      machine. The one guarding it has heard it already.
    rumour: Everything the Wrights knew is at {here}, in no order at all.
  The Mother Stalk:
    kind: dungeon
    hex: '0404'
    terrain: fungus forest
    text: Every path here bends towards one grey stalk, a hundred yards thick. Figures walk into a slit
      at its foot, and none walk out.
    hidden: 'A ramp winds up inside, past walls in which the dead of five peoples are being absorbed.
      Their gear drops into a sump: 700 silver, at waist depth.'
    secret: Thirty [[spore walker|spore walkers]] ignore anyone who shuffles and smells of mould. At the
      top hangs a heart (Toughness 10). Destroying it drops every walker within three hexes, and the stalk
      ten rounds later.
    rumour: All the walking dead of the forest are going to {here}, with their purses on them.
  The rolling school:
    kind: encounter
    hex: '0303'
    terrain: spires
    text: Twenty armoured balls come bounding down the slope. They uncurl into small Dibbik, and a larger
      one counts them.
    secret: One pupil rolled down the wrong side and is wedged in the throat of a [[gulper]], unhurt so
      far and enjoying the attention. His shell will last an hour. The teacher, [[@Wade Boatswain]], offers
      to have the class strip, clean and reassemble all the party's gear, mostly correctly.
    wants: The twenty-first.
    rumour: If you see {here} above you on a slope, get out of the way.
  The Heavy Acre:
    kind: machine
    hex: '0202'
    terrain: crystal fields
    text: Within a ring of pylons, everything is pressed flat. Flying things lie on the ground in it like
      stamps.
    hidden: Weight increases towards the middle, where a ray rifle (24/48/96, 3d6) lies beside a flat
      man. Crawling in takes three Strength rolls, at 0, −2 and −4; each failure gives Fatigue.
    secret: The pylons can be switched off from outside with Repair. They are holding down a [[gorrow]],
      under what looks like a patch of red dirt.
    lie: Switch off the pylons at {here}, and you can stroll in for the rifle with nothing to fear.
  The Kite Rookery:
    kind: lair
    hex: '0305'
    terrain: spires
    text: Hundreds of leathery diamonds fly from a crag, each anchored by its tail. The noise is like
      washing in a storm.
    hidden: Young [[razorkite|razorkites]] stay tethered until grown. One taken now can be trained to
      cut ropes or carry a line. 2d4 adults patrol, except in a dead calm.
    secret: Kites decorate the crag with cut rigging, and have woven in a skiff's whole mainsail, a silk
      ladder and a purse of 190 silver.
    rumour: Every rope that was ever cut in these parts has ended up at {here}.
  The Slow Wedding:
    kind: camp
    hex: '0605'
    terrain: tendril marsh
    text: Forty tall tents surround two Uvane, who stand a few yards apart, facing each other. Cooks and
      drummers work in shifts.
    hidden: The couple take one step closer each month. Guests eat free but must bring a gift, and any
      who draws a weapon faces 2d6 [[Uvane lancer|Uvane lancers]].
    secret: The clans' truce lasts only as long as the ceremony. Both bride and groom have been shuffling
      backwards at night to prolong it, and an aunt has started measuring.
    rumour: There has been free food at {here} for three years.
  The Wind Tombs:
    kind: tomb
    hex: '0204'
    terrain: spires
    text: Square openings dot a cliff, a thousand feet up. Each sounds a different note, and together
      they make a slow march.
    hidden: The Ireel's first kings lie here, from the days when they had true wings. One wears a cloak
      of his own feathers, which lets a person fly at Pace 8 for ten minutes a day.
    secret: Anyone entering a tomb stops its note. Six [[Ireel glider|Ireel gliders]] listen from across
      the gorge, and come in five rounds. A flute, or a good singer (Performance), can fill the gap.
    lie: The Ireel have forgotten {here}, and the flying cloak lies there unwatched.
  The Spare Sun:
    kind: vault
    hex: '0201'
    terrain: crystal fields
    text: Thin lines of white light shine up round a hatch. The rock about it has melted and run.
    hidden: Three doors, each hotter than the last, lead to a shelf of lamps. Each is the size of an egg
      and lights a mile like noon for one hour. Four remain.
    secret: Every door passed calls for Vigor against Fatigue, unless in a pressure suit. A [[sip moth
      swarm]] waits at the hatch and comes in with the party.
    rumour: There are eggs at {here} that hatch into daylight.
  Bad Air Bowl:
    kind: crater
    hex: '0401'
    terrain: crater lands
    text: The floor of this crater is covered with flowers and unmarked corpses. A ring of dead insects
      runs round the slope, perfectly level.
    hidden: Below the ring the air is unbreathable. A laden pedlar's cart, worth 350 silver, stands eighty
      yards in; a held breath lasts a Vigor roll each way.
    secret: The gas is so heavy that a light boat will float on it. It can also be carried off in buckets,
      and poured down a lair.
    lie: A pedlar left a full cart among the flowers at {here}, and the air is as sweet as it looks.
  The tuner:
    kind: encounter
    hex: '0101'
    terrain: crystal fields
    text: A Dibbik goes from crystal to crystal with a little hammer, listening, and filing bits off.
    secret: '[[@Maia Apogee]] has spent twelve years tuning a square mile to play a single tune at the
      equinox gale. It is tomorrow. Three [[prism crab|prism crabs]] have settled on the top notes, and
      any ray or missed swing will put her back a year.'
    wants: Silence, and someone to hit that one over there when she nods.
    rumour: There will be a concert from {here} such as nobody ever heard.
  Long Sleep:
    kind: grove
    hex: '0604'
    terrain: fungus forest
    text: Blue flowers cover a hollow full of soft, rounded hummocks. The scent carries a long way, like
      warm bread.
    hidden: Each minute in the hollow calls for Vigor, or the visitor lies down. The hummocks are sleepers,
      nine in all, fed by the moss and perfectly healthy.
    secret: Dragged clear, they wake in an hour. The oldest is a [[warlord]] who went missing sixty years
      ago and will want her realm back. A bag of petals is a knockout dose.
    lie: The blue flowers at {here} grow on the graves of kings, and keep a digger wide awake.
  The Chapel of the Return:
    kind: temple
    hex: '0104'
    terrain: crystal fields
    text: Packed suitcases line the porch of a tin chapel, shaped like a rocket. Its pews are tilted back
      to face the sky.
    hidden: The congregation rehearses boarding every dawn. They feed any traveller, and will exchange
      new boots for a true story about Earth.
    secret: '[[@Edda Zabel]], the preacher, has filled the crypt with blasting powder and named the day
      of departure. It is six days off. Eight [[zealot|zealots]] guard the fuse.'
    rumour: They have started giving away their furniture at {here}.
  The Singing Ford:
    kind: landmark
    hex: '0503'
    terrain: crystal fields
    by:
    - river
    text: Stepping stones cross the river, each a metal drum that sounds a note. There are far more than
      are needed.
    hidden: A tune is scratched on the bank in Uvane knot-script. Stepping it out correctly (Performance
      or Smarts) parts the water for ten minutes.
    secret: The bared river bed has a locker with five cells and a Wright fishing spear (Str+d8). Three
      wrong notes sink every stone and call 1d4 [[jolt eel|jolt eels]].
    rumour: If you dance across at {here}, the river takes off its hat to you.
  The child and the hound:
    kind: encounter
    hex: '0302'
    terrain: crystal fields
    text: A girl of about seven walks along, whistling. Hairless shapes keep pace on either side, and
      whistle back.
    secret: Eight [[sickle hound|sickle hounds]] found her in a wreck and have fed her for a year. They
      think that she is their leader, and attack anyone who makes her cry. She can teach a whistle that
      makes any pack hesitate for a round.
    wants: Her mother, whom she describes as tall, with a hat.
    lie: The beasts with {here} are holding her prisoner, and should be shot on sight.
  The Mask Maker's:
    kind: house
    hex: '0602'
    terrain: fungus forest
    text: Snouted leather faces hang from every eave of a hut on stilts. A cough comes from inside.
    hidden: '[[@Ione Coldjet]] sells spore masks at 15 silver, good for a season. For 60 she fits one
      with a living filter that also allows ten minutes under water.'
    secret: '[[@Ione Coldjet]] tests each batch on herself, and the fungus in her chest now does some
      of the talking. It is courteous, knows the country well, and wants her to move somewhere damper.'
    rumour: Go to {here} before sporefall, and do not mind who answers when she coughs.
  The Parrot Patch:
    kind: grove
    hex: '0601'
    terrain: spires
    text: Waist-high trumpet flowers turn towards any sound. Several are talking, in different voices,
      about the weather.
    hidden: Each repeats the last thing said near it. A picked flower keeps one sentence for a week, and
      they are used as letters.
    secret: One in the middle says, in a dying whisper, where 300 silver is buried nearby. It will be
      lost the moment anybody speaks within ten feet, and a [[rootler]] is asleep on the spot.
    rumour: Go quietly at {here} and you will hear things that were meant to be private.
  The Glass Regiment:
    kind: battlefield
    hex: '0203'
    terrain: crystal fields
    text: Sixty soldiers stand in attitudes of attack, each sealed in clear crystal. Their banner is still
      flying, stiffly.
    hidden: They charged through a mineral geyser. Chipping one out takes an hour and yields a ray carbine,
      with one chance in three that it works.
    secret: One soldier in six is alive, and finishes the charge as a [[guard]]. The geyser blows every
      third hour, after a gurgle; Athletics avoids a coating.
    lie: Sixty dead men are holding sixty good carbines at {here}, and not one will object.
  The gorrow hunters:
    kind: encounter
    hex: '0603'
    terrain: fungus forest
    text: Porters carry a bath, a gramophone and an enormous gun. Ahead of them strolls a man in white,
      with a fly whisk.
    secret: '[[@Roscoe Sandoval]] has hired and lost three sets of bait. His gun (3d10, one shot) is real,
      but he shuts his eyes. The [[gorrow]] has learnt to follow the gramophone, and is half an hour behind.'
    wants: Beaters, at 20 silver a day. The work is described as walking about in a red coat.
    rumour: There is good pay with {here}, and a free coat.
  The Raiders' Chimney:
    kind: cave
    hex: '0105'
    terrain: spires
    text: Smoke comes from the top of a hollow pinnacle. A crack at the bottom is choked with bones, bottles
      and ash.
    hidden: The rubbish shaft can be climbed, 200 feet, to a cavern where two skiffs are moored. Twelve
      [[skiff raider|skiff raiders]] keep watch in every direction but down.
    secret: The loot, 800 silver, is kept aboard the faster skiff in case of mutiny. The shaft comes out
      under the cook, a captive, who has been hoping for this.
    rumour: Notes asking for rescue keep turning up in the rubbish under {here}.
  First Footprint:
    kind: shrine
    hex: '0304'
    terrain: spires
    text: Offerings of nuts and bolts surround a glass case. Inside is one boot print, in dried mud.
    hidden: Crewfolk hold that the first human on the planet stepped here. Fitting a foot to the brass
      replica gives +1 to Survival for a day, out of sheer confidence.
    secret: Under the fringe of offerings is a second print, older, bare and also human. [[@Nadia Foredeck]],
      the warden, keeps the bolts heaped over it.
    rumour: The warden at {here} gets very upset if you tidy the offerings.
  The Glass Sea Serpent:
    kind: monument
    hex: '0402'
    terrain: crystal fields
    text: Ribs of clear crystal arch overhead for a quarter of a mile. The skull at the end would stable
      twenty lopers.
    hidden: Each tooth makes a spear (Str+d8, AP 2), after an hour's sawing. In the brain case is a pool
      of oil; a sip gives the beast's memory of this country as a seabed, with every cave in three hexes.
    secret: The drinker rolls Spirit, or tries to breathe water at the next chance. 1d6 [[prism crab|prism
      crabs]] hold the eye sockets, and cover the whole length of the spine.
    rumour: Drink from the skull at {here} and you will know what lies under every hill.
  The Moth Orchard:
    kind: farm
    hex: '0102'
    terrain: crystal fields
    text: Nets cover an acre of stalks, and the air inside flashes like a thunderstorm. The farmer wears
      rubber to the neck.
    hidden: '[[@Obed Zabel]] raises sip moths for silk that stops rays (armour +4 against them only).
      A vest costs 400 silver, or eight full cells.'
    secret: '[[@Obed Zabel]] has run out of cells to feed the moths. Tonight he will unlace the net on
      the guests'' side, and let three [[sip moth swarm|sip moth swarms]] help themselves.'
    rumour: They weave a shirt at {here} that will turn a ray.
  The press gang:
    kind: encounter
    text: Rope ladders drop from a low cloud. Cheerful people climb down them with a keg and a sack of
      cudgels.
    secret: The four [[skiff raider|skiff raiders]] offer a drink first, which is drugged (Vigor at −2).
      They are short-handed because something in the hold has been eating one a night. It is a [[carpet
      cat]], looted as a rug.
    wants: Four more hands for the skiff, willing if possible.
    lie: You can safely take a drink with {here}; they are only mail carriers.
  The hound-run man:
    kind: encounter
    text: A man in the remains of fine clothes staggers out of cover. A long way behind him, a horn blows.
    secret: '[[@Cato Zabel]] is the quarry of a [[warlord]], who hunts debtors with five [[sickle hound|sickle
      hounds]] and two [[guard|guards]]. They are ten minutes behind. Anyone who helps is declared fair
      game. By the hunter''s own rule, quarry that unseats him takes his mount, his harness and his purse
      of 400 silver.'
    wants: A weapon, or failing that a message taken to his wife.
    lie: There is 200 silver for stopping {here}, who has poisoned a well.
ties:
  The mind swappers:
    to: The Mother Stalk
    tags:
    - rocket
    - dead dome
    - dungeon
    - vault
    here: A spare valve, which gives +2, is in his workshop at {there}.
    there: Hoofprints surround a workbench here, where {here} failed to pick up a small glass valve.
  The rolling school:
    to: The Heavy Acre
    tags:
    - ruin
    here: They are on an outing to {there}, {way}, and have a worksheet that explains it.
    there: A child's worksheet, dropped by {here}, correctly labels every dangerous part of this place.
  The tuner:
    to: The Memory Quarry
    tags:
    - underground
    here: The tune is a Wright password, and will open a door at {there}.
    there: Notes are carved over a sealed niche of Wright jewels (400 silver); {here} could hum them.
  The child and the hound:
    to: Ninety Days
    tags:
    - settlement
    here: Her mother survived the same crash, and now sells hats at {there}, {way}.
    there: The tall hat seller lost a daughter in a crash, and has not dared to believe the stories about
      {here}.
  The gorrow hunters:
    to: First Footprint
    tags:
    - wild
    - holy
    here: The last beater left alive is hiding at {there}, {way}.
    there: Someone in a torn red coat is whittling a spear here, and waiting for {here} to pass.
  The press gang:
    to: The Kite Rookery
    tags:
    - wild
    here: One of their last recruits jumped overboard at {there}, {way}.
    there: Nursing a sprained ankle here is a deserter from {here}, who knows their passwords and where
      they moor.
  The hound-run man:
    to: The Moth Orchard
    tags:
    - settlement
    - inn
    - farm
    - keep
    here: His wife is at {there}, {way}, and is to be run next.
    there: A woman under guard here is being fed well and made to exercise; she is the wife of {here}.
  The Kite Rookery:
    to: The Slow Wedding
    tags:
    - any
    here: A trained one has escaped to {there}, {way}, and still answers to a whistle.
    there: Any rope left out here is cut by a [[razorkite]], which wears jesses and a tag from {here}.
  Bad Air Bowl:
    to: The Raiders' Chimney
    tags:
    - underground
    here: The gas seeps from a fissure that also opens at {there}.
    there: Candles go out at knee height here, and a draught carries petals from {here}.
  The Singing Ford:
    to: The Parrot Patch
    tags:
    - any
    here: The tune's missing last bar, which gives +2, is carved at {there}.
    there: Eight notes are cut into a stone here, under a picture of the river standing aside at {here}.
rumours:
  Ninety Days:
  - The Empty Perch
  - The Assize Tank
  - The jilted count
  - The Rest Cure
threads:
  The Midair Wedding:
    text: An Ireel heiress and a human mechanic have eloped, and her family blame his for abduction. The
      wedding party waits in arms at [[The Empty Perch]]. The couple are hiding in [[The Ballast Cave]],
      building a balloon, while [[The jilted count]] hunts them. A marriage made at [[Midair Chapel]]
      would be binding on everyone.
    hook: The dowager at [[The Empty Perch]] offers 500 silver for her granddaughter's return in five
      days. After that she starts dropping rocks on human roofs.
factions:
  The Water Bench:
    seat: The Assize Tank
    text: The high court of the Mulm, with its own bailiffs. Justice [[@Pia Kade]] has never forgotten
      a promise or lost her temper.
    goal: To collect two centuries of back rent on every well and river.
    feud: Judgment has been given against {rival}, who ate or ignored the summons.
    clock:
    - Bailiffs put a lid and a lock on outlying wells.
    - A river is dammed until the arrears are paid.
    - The lowest settlement is repossessed, and flooded for Mulm tenants.
    hook: Serve a writ, aloud and in full, on somebody heavily armed, for 200 silver.
    rival: The Better Half
    holdings:
      The Mask Maker's: The water butt here has been padlocked by [[The Water Bench]], and the key is
        at {seat}, {way}.
      The Glass Sea Serpent: A bailiff of [[The Water Bench]] sits in a puddle here, counting who drinks,
        for the court at {seat}.
      Ninety Days: '[[The Water Bench]] has painted a line on the walls here, to show the depth intended
        by {seat}.'
      The Spare Sun: Sappers of [[The Water Bench]] are diverting a spring here, on orders from {seat},
        {way}.
  The Better Half:
    seat: The Rest Cure
    text: A society of thought leeches and their willing hosts, who are healthy, calm and well connected.
      It speaks through Doctor [[@Quill Ninefall]].
    goal: To put a wise adviser behind the ear of everyone who matters.
    feud: One of its elders is being kept in a pickle jar by {rival}.
    clock:
    - High collars come into fashion among the well-to-do.
    - Two councils vote, unanimously, to ban strong drink.
    - Every newcomer is fitted at the gate, for their own good.
    hook: Deliver a hatbox to a headman, keeping it damp and unopened, for 150 silver.
    rival: The Water Bench
    holdings:
      The Chapel of the Return: A gentle visitor from [[The Better Half]] seeks out mourners here, and
        offers them a week at {seat}.
      The Wind Tombs: '[[The Better Half]] breeds its young in a warm basin here, and a nurse comes from
        {seat}, {way}.'
      The Singing Ford: A runaway from [[The Better Half]] is staying drunk here, and knows the back door
        of {seat}.
checksum: '5a8758a823e77eba'
