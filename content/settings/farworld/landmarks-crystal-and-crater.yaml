stock:
  landmarks:
    The Burning Glass:
      kind: crystal
      where: {terrain: crystal fields}
      text: Balanced on two natural pillars is a clear disc, twenty-five feet across. A black groove curves over the ground beneath it.
      hidden: The focus travels along the groove each day and melts anything. Smiths bring Wright metal here, since no forge will touch it; a <<repair test>> turns scrap into a blade (<<piercing>>). {woman#1}, a smith, has been turned off her pitch, and offers a finished blade to whoever gets it back for her.
      secret: The disc can be tilted by three people with levers, and reaches a mile. 2d4 [[outlaw|outlaws]] have been practising on rocks. The beam takes <<3 rounds>> to swing, does <<severe damage>>, and is useless under cloud or against anyone close to the pillars. A bucket of mud on the disc ends the matter for a day.
      rumour: There is only one fire that will work green metal, and it is at {here}.
      tie:
        to: [settlement, inn, farm, keep]
        here: The outlaws mean to set up mirrors and hold {there} to ransom.
        there: Each noon a spot of light wanders over the walls, and now a ransom note has come from {here}.

    Slow Light:
      kind: crystal
      known_as: The Grazing Wall
      where: {terrain: crystal fields}
      text: Animals can be seen grazing through a wall of smoky quartz. On the other side of it there are no animals.
      hidden: Light takes forty years to pass through. A slab, cut with care (<<repair>>), shines with old daylight all night and sells for 60 silver. {woman#1} has come every day for a month, to watch her father, who never came home. She asks the party to stay with her for the end.
      secret: The wall is just now showing a rocket crew burying a chest and then drawing pistols. The chest is still there, with 450 silver, under the nest of a [[glass stalker]]. Her father is the one who fires first, in about an hour. The party can see it coming (<<notice>>), and might lead her away. She has a claim to the chest, and knows that mud shows up the beast.
      rumour: Something worth watching is about to happen at {here}, forty years ago.
      tie:
        to: settlement
        here: The one who walked away is now a respected elder at {there}, {way}.
        there: An elder here is quietly offering 200 silver to have the quartz wall at {here} smashed.

    Goggle Hall:
      kind: inn
      where: {terrain: crystal fields}
      text: Half a mile of rope leads travellers to the door of a black slag house. It has no windows at all.
      hidden: "{woman#1} treats the dazzled with cold tea and darkness, at 3 silver a day. Slit goggles cost 5. No lamp is ever lit indoors."
      secret: Since nobody sees anybody, enemies meet here to bargain. Tonight a [[warlord]] expects an envoy, and will take the first stranger who sits down for him. He asks in a whisper whether it is to be peace or war, and pushes 300 silver across the table as a first payment. Any answer is acted on. A bluff takes <<persuasion>>; if it fails, four [[guard|guards]] start a fight in which nobody can see.
      rumour: A good deal gets settled in the dark at {here}.
      tie:
        to: wild
        here: The real envoy lost his goggles, and is lying sun-blind at {there}, {way}.
        there: A sun-blind envoy is crawling in circles here, with 300 silver and an appointment at {here}.

    The Organ:
      kind: temple
      where: {terrain: crystal fields}
      text: Hollow crystals, graded by height, stand in a curve. Robed figures run about, stopping the holes with cushions.
      hidden: The monks play the wind, and a full performance removes all <<exhaustion>>. They need extra runners and feed them well. A [[harvester]] is crossing the fields, and will reach the pipes by evening. The monks are arguing, and offer 200 silver for advice.
      secret: The tallest pipe has been stuffed for a century, because its note shatters crystal for a mile and stops any machine. {man#1}, the cantor, is going deaf and longs to hear it while he can. Pulling the stuffing takes <<climbing>>, and would save the monks but destroy their organ. The harvester's stop lever would save both. The cantor will try for the pipe whatever is decided.
      rumour: There is one note at {here} that has never been played in living memory.
      tie:
        to: [ruin, underground]
        here: A hand-sized pipe of the same pitch was hidden at {there}.
        there: Packed in wool is a crystal whistle from {here}; one blast Stuns every machine in earshot, and breaks it.

    The Cell Diggings:
      kind: mine
      where: {terrain: [crystal fields, crater lands]}
      text: Trenches follow a vein of blue crystal. The diggers use wooden spades and stand on mats.
      hidden: A day's work and a <<notice test>> yield one raw cell, which explodes on <<a disaster>>. Claims cost 20 silver from {woman#1}.
      secret: The vein thickens downward into a single crystal as big as a house, fully charged. A newcomer in the deepest trench has sent for a steel pick.
      rumour: A careful digger can make fifty silver a day at {here}.
      tie:
        to: lived-in
        here: The pick is on its way, with a carrier who has stopped at {there}, {way}.
        there: A carrier resting here has one parcel left, a steel pick for {here}, and asks the party to take it.
      choices:
        newcomer: [a deaf old sailor, a cheerful boy with six sisters to keep, a professor of poetry]
      rooms:
        - name: Claim Office
          entrance: yes
          size: small
          has: [table, crates]
          exits: [Top Trenches]
          text: "{woman#1} takes all metal, and gives a wooden tally. A shelf of boots, each pair smoking slightly, is for sale. She will give a free claim to anyone who finds out why her hair has begun standing on end."
        - name: Top Trenches
          size: large
          shape: long
          has: [crystals]
          exits: [Wet Cut, {to: Deep Trench, kind: stairs}]
          text: Twenty diggers scrape in silence. Sparks crawl along the vein, all in one direction, downward. An old hand will show a beginner how to lift a cell (<<bonus>>) for half of it.
        - name: Wet Cut
          has: [pool, crystals]
          exits: [{to: Deep Trench, kind: shaft}]
          text: This claim flooded, and three fine cells gleam under a foot of water. Dead things float above them. Wading does <<damage>>; the pool could be drained by pulling one board, into the trench below.
        - name: Deep Trench
          has: [crystals, rubble]
          text: The floor is one flat blue facet, with lightning moving in it. Its owner, {newcomer}, has broken nine spades, and will sell for 150 silver.
          secret: Steel or water on it levels the diggings. A copper wire, led out with <<science>>, would fill cells for a century.
        - name: Hospital Trench
          optional: yes
          size: small
          has: [beds]
          exits: [Top Trenches]
          text: Three diggers lie here, faintly crackling. One has been struck so often that he fills a cell by holding it, once a day, and would like a job that is somewhere else.

    The Glass Regiment:
      kind: battlefield
      where: {terrain: crystal fields}
      text: Sixty soldiers stand in attitudes of attack, each sealed in clear crystal. Their banner is still flying, stiffly.
      hidden: They charged through a mineral geyser. Chipping one out takes an hour and yields a ray carbine, with one chance in three that it works. {woman#1} is going from face to face with a photograph and a toffee hammer. She offers 100 silver for help with her grandfather, who is nearest the vent.
      secret: One soldier in six is alive, and finishes the charge as a [[guard]]. The geyser blows every third hour, after a gurgle; bystanders must <<roll dodge>> or be coated. The grandfather is alive, and younger than she is. A bugle call or a firm order halts any soldier, and they will then follow whoever gave it. The living show a slight mist before the lips.
      lie: Sixty dead men are holding sixty good carbines at {here}, and not one will object.
      tie:
        to: [settlement, inn, farm, keep]
        here: Their colonel, who stayed behind, draws all their pensions at {there}.
        there: A retired colonel lives very well here, and discourages all talk of excavating {here}.

    The Crab Ranch:
      kind: farm
      where: {terrain: crystal fields}
      text: Large crabs shuffle about under a canvas awning, each wearing a little hood. The fence posts are scorched.
      hidden: "{man#1} grows lenses on [[prism crab|prism crabs]], and sells spectacles, burning glasses and a fine telescope at 150 silver. He shouts for help with a guy rope, as the first seam goes."
      secret: The awning is rotten and a wind is rising. If it goes, twenty crabs get the sun at once. His small daughter is in the pen, where she has been taking off hoods to make friends. There are <<5 rounds>> left. Holding the canvas takes two people and <<strength>>; wading in for the girl takes <<agility>>, and she will not come without her favourite. Smoke would do as well as shade. Her father gives the telescope for her.
      rumour: The best telescopes on the planet are grown at {here}.
      tie:
        to: wild
        here: His prize breeder, with a lens a yard wide, has escaped to {there}, {way}.
        there: Scorch marks surround a huge [[prism crab]] with a rosette from {here} glued to its shell.

    The Geode:
      kind: cave
      where: {terrain: [crystal fields, spires]}
      text: Cool air and the sound of dripping come from a crack in a round hill, with a glimpse of violet.
      hidden: The inside is a ball 300 feet across, lined with amethyst points. A pool of sweet water lies at the bottom. Loose gems worth 200 silver can be gathered in an hour.
      secret: Two [[glass stalker|glass stalkers]] hunt here and show faintly purple. Any fall on the points does <<light damage>> besides, and any shot ricochets.
      rumour: There is water at {here}, in a cup worth more than everything we own.
      tie:
        to: [ruin, wild]
        here: A gem cutter who lost her partner here is preparing her revenge at {there}.
        there: Paint bombs are drying in rows here, made by a gem cutter who wants company on a hunt at {here}.
      choices:
        remains: [a gem cutter's apron, a pair of spectacles, a wooden leg]
      rooms:
        - name: The Crack
          entrance: yes
          size: small
          has: [rubble]
          exits: [Upper Ledge]
          text: "A pot of whitewash and a sledgehammer have been left just inside, with a note: \"For next time.\" Scratches on the walls go up to nine feet."
        - name: Upper Ledge
          shape: long
          has: [crystals]
          exits: [{to: The Bowl, kind: shaft}, Moulting Hollow]
          text: The whole glittering hollow opens below. A rope is fixed here, cut off short. Anyone who watches for ten minutes sees {remains} cross the far side, five feet above the ground.
        - name: The Bowl
          size: huge
          shape: round
          has: [crystals, pool]
          text: The gems lie thickest round the pool, where the footing is worst. One stalker drives, showing itself, while the other waits by the way up. Neither will step into water, which outlines them.
          hidden: On the bottom of the pool is a flawless point, worth 350 silver.
        - name: Moulting Hollow
          size: small
          has: [nest, bones]
          text: Three eggs like soap bubbles lie among the indigestible parts of visitors, including {treasure}. An egg fetches 100 silver. The parents will back away from anyone who holds one over the drop.
        - name: Little Geode
          optional: yes
          size: small
          has: [crystals]
          exits: [Upper Ledge]
          text: A side bubble has a mouth too narrow for anything on stilts. Somebody has left water and a candle. Its small gems are worth 60 silver, and a stalker will wait outside for a day.

    The House of Reflections:
      kind: ruin
      where: {terrain: [crystal fields, crater lands]}
      text: Several copies of the party can be seen arriving at a villa built wholly of mirrors.
      hidden: Finding the centre takes three <<wits tests>>. There, a belt on a stand throws a false image of its wearer, which puts attackers at <<penalty>> and runs for an hour on a cell.
      secret: After each failure, one reflection stops copying and steps out, the equal of its original until the first wound shatters it. It only wants to be the one who leaves.
      lie: The figures at {here} are only reflections, so walk past them and take the belt.
      tie:
        to: lived-in
        here: One got out last year, and is living blamelessly at {there}, {way}.
        there: A kindly handyman writes backwards and avoids mirrors; his nastier original is still lost inside {here}.
      style: building
      choices:
        flaw: [is a little better looking, has no scars, looks as if it has slept]
      rooms:
        - name: Vestibule
          entrance: yes
          has: [pillars]
          exits: [Maze of Panes]
          text: A visitors' book has each name twice, once backwards. A pot of soap and a rag stand by it; smearing the panes gives <<bonus>>, but takes an hour for each test.
        - name: Maze of Panes
          size: large
          shape: cross
          has: [crystals]
          exits: [{to: Quiet Room, kind: secret}, Centre]
          text: Any reflection that steps out {flaw}. It will talk first, and proposes tossing a coin. It knows all that its original does, and parts its hair on the other side.
          hidden: One pane shows nobody.
        - name: Quiet Room
          size: small
          has: [beds]
          text: Three people sit here, in the only room with no mirrors. Each lost the toss, and has kept the bargain. They would go home if told that it did not count, and one has {treasure}.
        - name: Centre
          shape: octagon
          has: [altar]
          text: The belt is worth 700 silver, and there appear to be eight of it. The real one has dust on it.
          secret: A reflection that leaves arm in arm with its original lasts, and makes a loyal hireling until first hurt.
        - name: Dressing Room
          optional: yes
          size: small
          has: [table]
          exits: [{to: Maze of Panes, kind: door}]
          text: A hand mirror lies here, worth 150 silver. It shows the holder as seen by whoever is nearest, which gives <<persuasion bonus>> and is seldom pleasant.

    The Seeded Ship:
      kind: rocket
      known_as: The Tinkling Ship
      where: {terrain: crystal fields}
      text: Crystals have grown through a rocket from every side, holding it twenty feet off the ground. It tinkles.
      hidden: The corridors are a thicket of blades (<<roll agility>>, or suffer <<light damage>>). In the galley is the cause, a seed crystal in a broken sample jar.
      secret: "Dropped on metal, the seed turns a ton of it to quartz overnight: a door, a cannon, a sentinel. Only glass or wax contains it. Boots that have been aboard carry splinters."
      rumour: There is a thing at {here} that will open any safe, given a night.
      tie:
        to: [settlement, inn, farm, keep]
        here: A salvager who never wiped his feet has tracked it into {there}.
        there: The hinges and pans here are turning to quartz, starting from where a salvager from {here} left his boots.
      choices:
        still: [a game of cards, a birthday tea, a fist fight]
      rooms:
        - name: Crystal Ladder
          entrance: yes
          size: small
          has: [crystals]
          exits: [{to: Bladed Corridor, kind: shaft}]
          text: Spikes make an easy climb. At the bottom lie a crowbar and a pistol, both of clear quartz, and a pair of hobnailed boots with glass nails.
        - name: Bladed Corridor
          shape: long
          has: [crystals]
          exits: [Wardroom, {to: Sick Bay, kind: door}]
          text: The blades can be smashed in ten minutes, which rouses 1d4 [[prism crab|prism crabs]] from the sunny side. Metal that is scratched here shows a white spot within the hour; cutting it out at once saves the rest.
        - name: Sick Bay
          size: small
          has: [table]
          text: Here are glass jars, candles and a pair of wooden tongs. The doctor has written, "It does not take flesh. It took the doors."
        - name: Wardroom
          has: [table, bones]
          exits: [Galley]
          text: The crew were shut in during {still}. Their clock, their forks and their medals have become jewels, worth 350 silver, and are still catching.
        - name: Galley
          size: small
          has: [crystals]
          text: The seed is as big as a plum, at the centre of a star of spikes. Reaching it takes <<agility>>. An Uvane would give five lopers for it, and a Dibbik 600 silver to see it sunk.
        - name: Engine Bay
          optional: yes
          has: [machine, crystals]
          exits: [{to: Bladed Corridor, kind: door}]
          text: The motor has become one clear jewel, with the fuel still moving inside. A flask can be tapped (<<repair>>), and does <<heavy damage>> when thrown. The Dibbik would pay 200 silver just to be shown the way here.

    The Memory Quarry:
      kind: vault
      known_as: {name: The Murmuring Quarry, kind: mine}
      where: {terrain: crystal fields}
      text: Square shafts go down through milky crystal. Faint voices start up wherever the sun touches the walls.
      hidden: The Wrights kept their records here. A sliver held to the light plays one scene, and collectors give 20 silver each. Most are committee meetings.
      secret: The deepest shelf holds the word that makes a [[sentinel]] stand down, good once for each machine. The one guarding it has heard it already.
      rumour: Everything the Wrights knew is at {here}, in no order at all.
      tie:
        to: holy
        here: The index crystal is being used as a votive lamp at {there}, {way}.
        there: When lit, one lamp here mutters shelf numbers, for it is the index to {here}.
      choices:
        scene: [a Wright teaching a child to whistle, the sea going out for the last time, a vote to leave that is carried by one]
      rooms:
        - name: Sunlit Shaft
          entrance: yes
          has: [crystals]
          exits: [{to: Minutes, kind: shaft}]
          text: The walls mutter. {man#1}, a collector, has been here a month with a mirror and a hammer. He pays 150 silver for anything that is not a meeting, and warns that light carries further down than one would think.
        - name: Minutes
          size: large
          shape: long
          has: [crystals, books]
          exits: [{to: Private Shelf, kind: secret}, {to: Deep Shelf, kind: stairs}]
          text: Any lamp starts a hundred chairmen talking, and nobody can hear a warning. An hour yields 1d6 saleable slivers. One shows a clerk hushing a sentinel by holding up a reader's ticket, which he then drops behind a shelf.
          hidden: It is still there, beside a catch.
        - name: Private Shelf
          size: small
          has: [crystals, chest]
          text: Somebody hid one sliver here, worn with handling, together with {treasure}. It shows {scene}. Whoever watches has <<luck>>, and is quiet for the rest of the day.
        - name: Deep Shelf
          has: [crystals, statue]
          text: The sentinel stands before a red sliver. It lets a ticket holder play that once, on the spot; the word has nine syllables, and takes <<wits>> to remember. It fires on thieves, but never towards the shelves.
        - name: Recording Booth
          optional: yes
          size: small
          has: [console]
          exits: [{to: Minutes, kind: door}]
          text: Blank slivers lie in a tray, beside a lens. Each will take one minute of whatever is done here, and play it for ever. There are six, and a forger would give 50 silver apiece.

    The Thirst Engine:
      kind: machine
      known_as: Splitlip Basin
      where: {terrain: [crystal fields, crater lands]}
      text: Tall metal vanes turn above a basin. The air nearby is so dry that lips crack at once.
      hidden: It wrings water from the air, a barrel an hour, and the basin is always full. Every ten minutes within fifty yards, visitors must <<roll poison>> or <<be exhausted>>. One of the figures by the basin is still moving. His wife, {woman#1}, is at the edge of the dry ground, and offers their loper.
      secret: "The basin's rim is lined with leathery corpses, carrying 160 silver between them. A hose or a long gutter would make this the best well in the region. Drinking only feeds it: anyone who stops to drink tests twice. The way out takes twenty minutes with a burden, unless wrapped in oilskin. Jamming the vanes (<<climbing>>) gives an hour's peace."
      lie: You can camp right by the water at {here} and drink all night.
      tie:
        to: ruin
        here: There is a hundred yards of fuel hose going begging at {there}.
        there: Coiled here is a hundred yards of sound hose, beside a dead man's sketch for piping water out of {here}.

    The Sabre Garden:
      kind: house
      where: {terrain: [crystal fields, moss plains]}
      text: Rows of thin crystals grow from pots, each trained along a wire. An old Dibbik moves among them with tweezers.
      hidden: "{woman#1} grows glass sabres (<<light weapon>>, <<piercing>>), seven years to a blade. She charges 250 silver, and first watches the buyer peel a fruit."
      secret: One masterpiece, thirty years grown and invisible edge-on (<<total piercing>>), is ripe this week. Two [[duellist|duellists]] have each been promised it, and she is hoping that they meet on the way. The first arrives tonight, and the second at dawn. She offers an ordinary sabre to anyone who will keep them from fighting among the pots. They could be set a contest of peeling, or handed an empty hilt each, since neither would admit to being unable to see the blade.
      rumour: A blade is coming ripe at {here} that people have waited half their lives for.
      tie:
        to: lived-in
        here: The more dangerous of the two is passing the time at {there}, {way}.
        there: A [[duellist]] with an empty scabbard is counting the days until she is due at {here}.

    Rainbow's Foot:
      kind: shrine
      where: {terrain: crystal fields}
      text: People are lying in stripes of colour, which a natural prism lays across a swept floor.
      hidden: An hour in the red gives <<small strength bonus>> for a day, the green cures poison, and the blue brings sleep. The keeper asks for water in payment. Things have been vanishing from the bathers' clothes, and a crowd is about to stone the keeper, {woman#1}. She offers free light for life.
      secret: There is an eighth stripe, past the violet, where the floor looks bare. An hour in it makes a person transparent until dawn, and they suffer <<a wound>> from sunburn. The thief is lying in the eighth stripe now, and smells of burnt skin. Flour or a dropped cloak finds him, with 140 silver under his back. He is her son.
      rumour: They cure you with colours at {here}, and one of the colours cannot be seen.
      tie:
        to: settlement
        here: A regular user of the eighth stripe haunts the counting house at {there}.
        there: Coins go missing from locked rooms here, and the only traces are peeled skin and a pilgrim's token from {here}.

    The Lightning Farm:
      kind: mast
      where: {terrain: [crystal fields, spires]}
      text: Copper kites fly from a dozen winches. The ground is covered with branching tubes of fused glass.
      hidden: "{man#1} fills cells from storms at 15 silver each. He pays 40 a night for winch hands, who must <<roll dodge>> or suffer <<damage>>. A storm is an hour off, he is three hands short, and something in the shed is whining."
      secret: "{man#1} has bottled one entire thunderbolt in a carboy (<<deadly damage>> to all within six yards). The glass has begun to craze, and he will give it to anyone who is leaving at once. It will burst in two days, or at any hard knock; each rough hex calls for <<agility>>. Wax on the cracks gains a week. If it is still in the shed when thunder comes, the farm goes with it."
      rumour: The wages at {here} are excellent, and there are always vacancies.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The bolt was ordered by a treasure hunter, for a door at {there}, {way}.
        there: A treasure hunter sits before a sealed inner door, waiting for some bottled lightning from {here}.

    The Stalker's Gallery:
      kind: lair
      known_as: {name: The Hanging Trinkets, kind: crystal}
      where: {terrain: crystal fields}
      text: Pistols, buckles and coins hang in mid-air among the crystals, in neat clusters about five feet up. None of them moves.
      hidden: They are the stomach contents of cast skins, which are perfectly clear. Breaking all eight skins yields 240 silver and two cells. A whole skin makes a cloak (<<small stealth bonus>>). {man#1}, a skin hunter, offers half shares to anyone who will go first. He counts nine clusters, and says that there were eight last week.
      secret: The ninth cluster is inside the [[glass stalker]] itself, which stands among its moults and keeps very still. Watching for ten minutes shows one cluster slowly turning over. Thrown mud settles the question, but spoils any skin that it hits. The beast strikes at whoever is busy with the third skin.
      lie: The beast has left {here} for good, and its money is hanging in the air.
      tie:
        to: [wild, ruin]
        here: Its mate hunts round {there}, {way}, and comes home every third day.
        there: A wedding ring drifts past at chest height, inside a [[glass stalker]] on its way home to {here}.

    The Hall of Knives:
      kind: dungeon
      where: {terrain: crystal fields}
      text: A cleft runs into a cliff of quartz, roofed with hanging blades. They chime at a footfall.
      hidden: Two hundred yards in stands a Wright strongroom, open, with fire opals worth 800 silver. The walk takes three <<stealth tests>>; each failure brings down blades that do <<damage>>.
      secret: Two [[glass stalker|glass stalkers]] wait among the blades, and attack on the way out, when hands are full. One shout from the entrance would bring the whole roof down, on them and on the opals.
      rumour: There are opals at the end of {here}, for anyone who can fight without a sound.
      tie:
        to: lived-in
        here: The sole survivor of the last attempt lives at {there}, {way}.
        there: A one-eared prospector, who speaks only in whispers, sells felt overshoes (<<stealth bonus>>) for use at {here}.
      style: cave
      choices:
        warning: [a hat pinned to the ground, a loper's skeleton in slices, a boot with a blade through the toe]
      rooms:
        - name: Cleft Mouth
          entrance: yes
          size: small
          has: [crystals]
          exits: [Chiming Walk]
          text: Just inside is {warning}. Strips of blanket lie about, where others have wrapped their feet; doing so gives <<stealth bonus>> here.
        - name: Chiming Walk
          size: large
          shape: long
          has: [crystals, bones]
          exits: [Overhang, Strongroom]
          text: The blades hang by threads of stone. In two places they are swaying, though there is no draught.
          secret: The stalkers are brittle, and fear the roof more than the party does. They retreat from anyone who draws breath to shout.
        - name: Overhang
          size: small
          has: [rubble]
          text: "A slab gives shelter for four. Somebody lived under it for days, and wrote: \"They wait till you carry something. If I had a door to hold over me I would scream.\" With the message is {small treasure}."
        - name: Strongroom
          shape: square
          has: [chest, crates]
          text: The opals are set in a bowl two feet across, which needs both arms and rings if knocked. Prising them out takes an hour of tiny noises. The door lies off its hinges; it is Wright metal, and three people could carry it overhead.
        - name: Fallen Aisle
          optional: yes
          has: [rubble, crystals]
          exits: [Chiming Walk]
          text: The roof has already come down here, so that it is safe to talk, and to fight. Among the wreckage are 1d4 blades that would take a hilt, worth 60 silver each.

    The Glass Sea Serpent:
      kind: monument
      where: {terrain: crystal fields}
      text: Ribs of clear crystal arch overhead for a quarter of a mile. The skull at the end would stable twenty lopers.
      hidden: Each tooth makes a spear (<<medium weapon>>, <<piercing>>), after an hour's sawing. In the brain case is a pool of oil; a sip gives the beast's memory of this country as a seabed, with every cave in three hexes. {woman#1}, a Mulm, has dragged herself here in a wet blanket to taste the old sea, and is pinned behind a rib. She offers 200 silver in pearls.
      secret: The drinker must <<roll will>>, or try to breathe water at the next chance. 1d6 [[prism crab|prism crabs]] hold the eye sockets, and cover the whole length of the spine. Going from rib to rib takes three <<dodge tests>> by day. At night there is no beam, but the Mulm will have dried out by then. The skull's shadow covers the spine for ten minutes at sunset.
      rumour: Drink from the skull at {here} and you will know what lies under every hill.
      tie:
        to: underground
        here: The serpent remembers laying its eggs at {there}, {way}.
        there: Three stone eggs lie in a drift of seashells, each lined with opal (150 silver); their mother's bones are at {here}.

    The Frozen Shout:
      kind: tomb
      known_as: The Gaping Sitter
      where: {terrain: crystal fields}
      text: A stair leads down to a door of quartz. Behind it a seated figure can be made out, with its mouth wide open.
      hidden: A warlord was buried with her last command stored in the crystal. Her harness (<<heavy armour>>) and 300 silver are in plain view.
      secret: Breaking the door lets out the word "KNEEL". All in earshot must <<roll hard will>> or do so for <<3 rounds>>, while two [[prism crab|prism crabs]] fire down the light shafts.
      rumour: Stop your ears before you break anything at {here}.
      tie:
        to: [settlement, inn, farm, keep]
        here: Each shard repeats the word once, and one has reached a petty bully at {there}, {way}.
        there: A weedy man lords it over everyone here, by threatening to snap a sliver of quartz from {here}.
      choices:
        foe: [her own mutinous army, an Ireel king, a sentinel]
      rooms:
        - name: Kneeling Stair
          entrance: yes
          shape: long
          has: [bones]
          exits: [{to: Antechamber, kind: stairs}]
          text: Pictures show a small woman shouting, and {foe} going down before her. The steps are scorched in round patches, under holes in the roof. Two skeletons are on their knees.
        - name: Antechamber
          has: [statue, crystals]
          exits: [{to: Throne Room, kind: locked}, {to: Herald's Cell, kind: door}]
          text: The quartz door hums against a fingertip. Spots of sunlight wander over the floor as though looking for something. Stone courtiers stand on both sides, with their fingers in their ears.
        - name: Herald's Cell
          size: small
          has: [bones, chest]
          exits: [{to: Throne Room, kind: secret}]
          text: "Her herald was buried with his tools: a pot of wax, a glass cutter and a felt bag. With <<repair>>, the door can be cut out whole, and carried off to be broken elsewhere. A general would pay 500 silver."
          hidden: He had begun a tunnel.
        - name: Throne Room
          shape: apse
          has: [throne, chest]
          text: The warlord is barely five feet tall. The coin is heaped round her feet, and the harness is buckled at the back, so that she must be lifted.
          secret: There is one breath left in her, and it says "Please". Whoever then leaves her the harness has <<bonus>> against fear, for a year.
        - name: Drummer's Niche
          optional: yes
          size: small
          has: [bones]
          exits: [Antechamber]
          text: The warlord's drummer was stone deaf, and the only one who ever stood up to her. He is buried upright, with {small treasure}. Anyone beating his drum cannot hear a command, nor can those beside them.

    The Noon Tomb:
      kind: pyramid
      known_as: The Cage of Light
      where: {terrain: [crystal fields, crater lands]}
      text: Sunlight enters the tip of a clear pyramid and rebounds inside it, in a cage of white lines. Something dark lies at the centre.
      hidden: The beams do <<heavy damage>>, and shift <<each round>>; crossing each of three chambers takes <<agility>>, or a mirror. A Wright lies within, in a mantle that gives <<very heavy armour>> against rays.
      secret: At night the beams die, and the [[sentinel]] that they pen in the second chamber is free to walk. Shading the tip with a sail has the same effect.
      lie: Go into {here} after sunset, when there is nothing to hurt you.
      tie:
        to: lived-in
        here: A thief at {there}, {way}, has the pattern of the beams by heart.
        there: A woman with a ruled line of scar across her face will chalk out the safe steps through {here}, for a third share.
      choices:
        offering: [sunflowers of beaten gold, a ring of glass birds, seven amber lamps]
      rooms:
        - name: Porch
          entrance: yes
          size: small
          has: [bones]
          exits: [First Chamber]
          text: Half a crowbar lies on the step, with a melted end. Thrown dust shows the beams clearly. Through the walls, something with three legs can be seen standing very still.
        - name: First Chamber
          has: [crystals]
          exits: [Second Chamber, {to: Mirror Loft, kind: stairs}]
          text: The beams sweep at knee and neck, in a pattern that repeats to a slow count of seven. Watching for ten minutes gives <<bonus>>. A dead thief's shaving mirror lies halfway over.
        - name: Mirror Loft
          size: small
          has: [machine, crystals]
          text: A wheel tilts the great prism. It can darken any one chamber, while doubling the beams in the others, for as long as somebody stays to hold it.
        - name: Second Chamber
          has: [statue, crystals]
          exits: [Third Chamber]
          text: The sentinel stands in a cage of light, scored all over. It cannot fire through the bars, and follows visitors with its eye. Any mirror used here may let it out, or, with <<shooting>>, cut off its ray.
        - name: Third Chamber
          shape: octagon
          has: [sarcophagus]
          text: The Wright lies amid {offering}, worth 400 silver. All the beams end on her mantle.
          secret: When it is lifted they strike the bier, and every light in the pyramid fails in <<5 rounds>>, unless a mirror is left in its place.
        - name: Mourners' Shade
          optional: yes
          size: small
          has: [benches]
          exits: [First Chamber]
          text: One alcove is out of the light. Three parasols of black foil lean in it, each good for turning a single beam. A thief has been stuck here since yesterday, and has used the fourth.

    Bullseye:
      kind: crater
      where: {terrain: crater lands}
      text: Craters lie one inside another, seven deep, exactly centred. The innermost is smoking.
      hidden: A meteor lands on the same spot every day at noon. The floor is solid star iron, and an hour's hacking yields 100 silver. The climb out takes half an hour. It is now eleven. {woman#1} is at the bottom with a loaded sledge and a broken ankle, and her watch has stopped.
      secret: A Wright beacon under the iron draws them. Four hours' digging frees it, and it goes on working wherever it is put. 1d6 [[star tick|star ticks]] hatch from each fall. Carrying the woman out takes fifty minutes, or seventy with the sledge, which holds 300 silver. A crack in the second ring would shelter two. She has seen the corner of the beacon, and will say so.
      rumour: You can set your watch by the meteor at {here}, from a distance.
      tie:
        to: [settlement, inn, farm, keep]
        here: A man with a grudge against {there} has been asking how heavy the beacon is.
        there: An evicted tenant is pacing out the exact centre of this place, and has a map of {here}.

    The Star Chasers:
      kind: camp
      where: {terrain: [crater lands, moss plains]}
      text: Saddled lopers stand ready beside a lookout tower. Everyone wears a saucepan or something like one.
      hidden: The band races to fresh meteors with tongs and buckets. A night's riding with them earns 2d6 × 10 silver and one fight with [[star tick|star ticks]].
      secret: Last week's find had a door in it. {woman#1}, their chief, has the occupant in a bread oven, the only place warm enough for it, and it has started drawing maps. It needs a sack of charcoal a day, and the band is tired of raw dough. Tonight they vote on selling it to a showman for 400 silver. She offers her best loper to anyone who will take the oven away on a cart, and keep it lit for the journey. The creature pays in diamonds, one a day, worth 30 silver.
      rumour: The riders at {here} are burning a great deal of fuel for people who never bake.
      tie:
        to: [wild, ruin]
        here: Its maps all show {there}, {way}, where its mate came down.
        there: Inside a hollow meteor a small, glowing person is growing dim; another like it was taken to {here}.

    The Lid:
      kind: dome
      where: {terrain: crater lands}
      text: Somewhere below, a cock crows. This crater has been roofed with parachutes, and green shows through the seams.
      hidden: Twelve families farm in air as thick and damp as Earth's. A night here removes all <<exhaustion>>. Eggs are 5 silver each.
      secret: The air comes from one pump, and {man#1} is the only one who can nurse it. He has not been allowed outside in nineteen years, and will hide in any visitor's baggage. The pump falters six hours after he leaves, and ten farmers come after the party with hay forks. He would go back for a promise of one week in ten, and could teach the work in three days to anyone who passes a <<repair test>>. The families pay 200 silver for a settlement, but will not let him go until there is another mechanic.
      rumour: They have real hens at {here}, and search your bags on the way out.
      tie:
        to: [settlement, inn, farm, keep]
        here: A mechanic who could replace him is wasted on washing pots at {there}.
        there: A drudge here is a qualified air-pump engineer, and has never heard of {here}.

    Dust Harbour:
      kind: wreck
      where: {terrain: crater lands}
      text: Grey dust fills a crater, as level as water. The top of a rocket sticks out in the middle, with a light on.
      hidden: The dust is fifty feet deep and will not bear a walker. Planks or snowshoes will. The cabin holds a medical kit and five cells, and the lower decks 400 silver.
      secret: Opening any door below the dust line floods that deck in <<3 rounds>>. A [[gulper]] lies under the straightest approach.
      lie: The grey floor at {here} is firm as a road, and someone is still alive in the ship.
      tie:
        to: [wild, ruin]
        here: A pair of dust shoes, made for the attempt, was thrown away at {there}, {way}.
        there: "Two things like huge tennis rackets lie here, with a note: \"For the dust at {here}. Lost my nerve.\""
      style: hull
      choices:
        signal: [a cadet, a very old steward, a Dibbik looter]
      rooms:
        - name: Top Cabin
          entrance: yes
          size: small
          shape: round
          has: [console]
          exits: [{to: Mail Deck, kind: shaft}]
          text: The light is being switched on and off from below. Dust laps at the sill. A ring of ripples, thirty yards out, marks a spot to be avoided on the way back.
        - name: Mail Deck
          has: [crates]
          exits: [{to: Purser's Office, kind: door}, {to: Tank Room, kind: shaft}]
          text: Three doors have dials beside them, and only one needle stands at zero. Knocking tells as much (<<notice>>). The sacks hold letters, for which families would give 100 silver.
        - name: Purser's Office
          size: small
          has: [chest, sand]
          text: The money is in four heavy bags, under a cracked porthole. The change of air on opening the door finishes the glass. There is time for one person to fetch two.
        - name: Tank Room
          shape: round
          has: [vats]
          text: Here is {signal}, who has lived for weeks on condensation and wedding cake, and whose ladder has fallen. The survivor knows which door is which, and has {small treasure}.
        - name: Boat Bay
          optional: yes
          size: small
          has: [crates]
          exits: [{to: Mail Deck, kind: door}]
          text: Dust hisses in at a seam, and is knee deep. A rubber dinghy is racked on the wall. It would skim over the crater with four aboard, too lightly for anything beneath to notice.

    The Borer's Gallery:
      kind: mine
      known_as: The Glazed Diggings
      where: {terrain: [crater lands, spires]}
      text: Round tunnels riddle a cliff, all glazed like the inside of a jug. The miners' huts below are empty, with the tables laid.
      hidden: The glaze is threaded with gold, 100 silver for an hour's chipping. Tapping comes from a side passage, where six Dibbik have been walled in by fresh slag.
      secret: The [[rock borer]] comes to any steady hammering within ten minutes. Digging them out takes thirty. Somebody will have to make more noise somewhere else.
      lie: The Dibbik have worked out the worm at {here} and gone home, leaving gold in the walls.
      tie:
        to: settlement
        here: The shift's families, at {there}, have raised 300 silver for a rescue.
        there: Dibbik children wait at the gate each evening for a shift that has not come back from {here}.
      choices:
        noise: [a steam hammer, a dinner gong, a clockwork ore stamp]
      rooms:
        - name: Tool Shed
          entrance: yes
          has: [anvil, barrels, cart]
          exits: [Gold Run]
          text: The miners left {noise}, a handcart and three barrels of water. A slate by the door says NEVER IN RHYTHM, and has been underlined by somebody with four hands.
        - name: Gold Run
          size: large
          shape: long
          has: [rails]
          exits: [Slag Plug, Blind Loop]
          text: The glaze is as slippery as ice, and the gold is in plain sight. Before the borer comes, the walls tick and grow warm, and there is a minute to choose a direction.
        - name: Blind Loop
          shape: round
          has: [pit]
          exits: [Slag Plug]
          text: An old bore curls round on itself, above a flooded pit. Anything that kept up a beat here would hold the worm for twenty minutes. If it could be got to cross the planks over the pit, it would be quenched.
        - name: Slag Plug
          size: small
          has: [rubble]
          exits: [{to: Pocket, kind: locked}]
          text: The slag is still too hot to lean on. The tapping is in code, and very regular. It says AIR FOR ONE DAY, and somebody had better tell them to stop.
        - name: Pocket
          size: small
          has: [bones, crystals]
          text: Six Dibbik lie curled up to save breath, round a nugget as big as a loaf (400 silver). It is what they were hammering at. They will give it up, but not graciously.
        - name: Nursery Bore
          optional: yes
          size: small
          has: [nest]
          exits: [Gold Run]
          text: A baby borer, as long as an arm, is going round in circles here. It comes to a tapped spoon, and would melt a hole through slag in twenty minutes. If it squeals, its mother comes at once.

    Bad Air Bowl:
      kind: crater
      known_as: Posy Bowl
      where: {terrain: crater lands}
      text: The floor of this crater is covered with flowers and unmarked corpses. A ring of dead insects runs round the slope, perfectly level.
      hidden: Below the ring the air is unbreathable. A laden pedlar's cart, worth 350 silver, stands eighty yards in; holding one's breath takes an <<endurance test>> each way. The pedlar's daughter is standing on top of the load, on tiptoe, with her chin just above the line. She has been there since dawn.
      secret: The gas is so heavy that a light boat will float on it. It can also be carried off in buckets, and poured down a lair. The girl can last another hour, and less if the wind gets up. Stilts would reach her, and so would a bath tub or a wagon bed. Anyone who falls has <<3 rounds>> to be dragged out. She gives half the cart.
      lie: A pedlar left a full cart among the flowers at {here}, and the air is as sweet as it looks.
      tie:
        to: underground
        here: The gas seeps from a fissure that also opens at {there}.
        there: Candles go out at knee height here, and a draught carries petals from {here}.

    The Moon Chip:
      kind: stones
      known_as: The Bobbing Boulder
      where: {terrain: crater lands}
      text: A white boulder hangs a yard above the bottom of its crater. It rises with the smallest moon.
      hidden: It is a piece of Bobbin. Ireel come to sit on it, since it does not count as ground, and will talk civilly to anyone here. A chip halves the damage from falls. Two [[outlaw|outlaws]] have begun quarrying it, at 40 silver a chip, and the Ireel cannot stop them without landing.
      secret: The boulder climbs higher each year, and at the next conjunction will go home. An old Ireel, {woman#1}, means to be on it, and wants a pressure suit. The conjunction is in five days, and every chip makes the stone less likely to arrive. The old Ireel offers her heel blades and {treasure} to have the quarrymen moved on. They would go if persuaded that the stone was leaving tonight.
      rumour: The only place an Ireel will look you in the eye is {here}.
      tie:
        to: [rocket, dead dome, dungeon, vault]
        here: There is a suit that would fit her at {there}, {way}.
        there: A very long, thin pressure suit hangs in a locker; an Ireel at {here} would give her jewels for it.

    The Tick Nest:
      kind: lair
      known_as: {name: The Split Ember, kind: rock}
      where: {terrain: crater lands}
      text: Wooden hafts, leather straps and buttons litter the ground round a huge split meteor. It glows dull red inside.
      hidden: 3d6 [[star tick|star ticks]] live within, and come out for the smell of metal. A party carrying none can walk straight in.
      secret: Ticks cannot digest gold or gems, and have passed 600 silver's worth into a tidy midden. It is too hot to hold, and there is the question of what to carry it in.
      lie: Wear your heaviest armour to {here}; the things that guard the gold cannot bite steel.
      tie:
        to: ruin
        here: A swarm has left to found a second nest at {there}, {way}.
        there: Everything metal here has been nibbled, by 1d6 [[star tick|star ticks]] whose scorched trail leads back to {here}.
      choices:
        victim: [a knight in hull plate, a travelling ironmonger, a bounty robot]
      rooms:
        - name: The Split
          entrance: yes
          has: [bones]
          exits: [Warm Gallery]
          text: What is left of {victim} lies at the opening. A sniffing sound comes from within. Anybody with a filling, a buckle or a nail in a boot is met by 1d4 ticks.
        - name: Warm Gallery
          shape: long
          has: [nest]
          exits: [Midden, Queen's Cell]
          text: Ticks doze on the walls like coals. One may climb on to a visitor and settle, and keeping still takes <<nerve>>. Shoe leather lasts ten minutes.
        - name: Midden
          size: small
          has: [fire, chest]
          text: The gold has run together in six lumps, each hot enough to fire a sack. Wet moss or a clay pot will serve. Once the lumps cool, the ticks notice that something is missing.
        - name: Queen's Cell
          shape: round
          has: [nest, crystals]
          text: A grub as big as a sofa is sucking the last of a rocket motor. She lays an egg a day, which keeps in water, and will eat through any lock. Behind her is {treasure}, which she has been trying to get open.
        - name: Cold Corner
          optional: yes
          size: small
          has: [pool]
          exits: [Warm Gallery]
          text: Rain drips through a crack, and the ticks keep clear. A smith is sitting in the puddle with an anvil in his arms, which he will not leave. He offers a year's free work.

    The Umbrella Works:
      kind: machine
      known_as: The Lucky Mast
      where: {terrain: crater lands}
      text: A ribbed metal mast stands in the one patch of ground that has no craters. Overhead the air shimmers.
      hidden: It throws a shield half a mile wide, against meteors, rain and rays from above. Camping here is safe and dry. Thirty refugees have built a hamlet under it. On a clear day, a dark smudge can be seen overhead.
      secret: Everything it has ever stopped is still up there, some nine thousand tons. The power core is worth 1,200 silver and comes out easily, and three [[outlaw|outlaws]] are on their way with a spanner. The three arrive at dusk, as friendly tinkers, and set to work at midnight. A telescope would convince them. A <<hard science test>> tilts the shield instead, and slides the load off half a mile away, with 500 silver of star iron in it.
      lie: The core at {here} is doing nothing useful, and is anybody's for the taking.
      tie:
        to: lived-in
        here: The thieves' buyer waits at {there}, {way}, having worked out the danger and kept it to himself.
        there: A buyer of power cores keeps looking towards {here} with his fingers in his ears.

    The Pilots' Graves:
      kind: tomb
      where: {terrain: crater lands}
      text: Nose cones stand in rows on a crater rim, each with a helmet on top. Steps lead down beneath the largest.
      hidden: Every pilot who brought a ship down with survivors has a niche here. Their last charts, laid together, show the terrain for three hexes round.
      secret: Each has a gold watch (50 silver), and all thirty still run, because living pilots come to wind them. 1d6 [[skiff raider|skiff raiders]] are due today, and will count them.
      lie: Nobody ever visits {here}, and there are thirty gold watches in it.
      tie:
        to: lived-in
        here: One niche is empty, for a pilot who insists on staying alive at {there}.
        there: An old pilot is dying here, and asks to be carried to the niche reserved for her at {here}.
      choices:
        pilot: [a cook who had never flown before, a girl of fifteen, a man who was drunk and never forgave himself]
      rooms:
        - name: Nose Cone
          entrance: yes
          size: small
          shape: round
          has: [benches]
          exits: [{to: Gallery of Watches, kind: stairs}]
          text: "A visitors' book lies open. The same few names sign every eighth day, and the last entry is eight days old. A rule is painted over the stair: NO QUARRELS BELOW GROUND."
        - name: Gallery of Watches
          shape: long
          has: [coffins]
          exits: [Chart Table, {to: First Pilot, kind: door}]
          text: The ticking is like rain. Each niche gives a name and the number saved. One watch has already gone, leaving a smear of blue grease, and the party will be blamed.
          hidden: The grease leads to a crack, where a [[fivehand]] sits listening to its prize.
        - name: Chart Table
          has: [table]
          text: Fitting the charts together takes an hour and <<navigation>>. The raiders come in bareheaded, and keep the truce unless the count is short. Whoever has helped with the winding is offered a lift.
        - name: First Pilot
          size: small
          shape: apse
          has: [sarcophagus]
          text: Here lies {pilot}, who saved 412. Survivors' families still leave things, and among them is {treasure}. The epitaph says that anyone in real need may take it, and should bring it back when they can.
        - name: Unmarked Niche
          optional: yes
          size: small
          has: [coffins]
          exits: [Gallery of Watches]
          text: This is for those who saved nobody. It has no watch, and more flowers than all the rest. An old woman sits here, who was such a pilot, and will guide anyone for the sake of being asked.

    The Listening Bowl:
      kind: temple
      known_as: The Polished Bowl
      where: {terrain: crater lands}
      text: Dibbik in black shells sit along the rim of a perfectly round crater, polishing it. A seat hangs over the centre on three wires.
      hidden: Whoever sits there at night hears the radio of other stars, Earth among them. A <<nerve test>> picks out the answer to one question of science or history; failure brings <<exhaustion>>.
      secret: One voice has grown louder every year, and lately repeats whatever the listener is thinking. {man#1}, the eldest, wants the bowl cracked before it learns where they are. Five [[zealot|zealots]] want to reply. The matter will be settled on the next clear night, and both sides ask the party to take the seat first and judge. The voice asks only, "Is anyone else left?" A keg of powder would crack the bowl, and the eldest pays 250 silver. An answer brings, a week later, a falling star with {treasure} in it, and a second question.
      rumour: You can hear Earth from the chair at {here}, and something nearer.
      tie:
        to: ruin
        here: The zealots are building a transmitter at {there}, {way}.
        there: Two [[zealot|zealots]] from {here} are stringing an aerial, which lacks only one valve.

    The Gunnery School:
      kind: keep
      where: {terrain: crater lands}
      text: One rim of this crater has been shot into lace. On the other stand a ship's turret and a barracks.
      hidden: Sergeant {woman#1} and eight [[rocketeer|rocketeers]] shoot meteors for practice. A week's lessons cost 100 silver and give a <<reroll>> on one shot a day, for a month. A bandaged man at a window asks visitors whether meteors usually have portholes.
      secret: What they hit last month was a lifeboat. She has the one survivor in the sick bay, remembering a little more each day. She offers 200 silver to have him taken far away before he remembers. Her corporal means to use a pillow, tonight. If she is brought to confess, the survivor asks that the gun be used to light a landing field, and nothing worse. The sergeant would agree.
      rumour: They have stopped firing by night at {here}, and will not say why.
      tie:
        to: wild
        here: The rest of the lifeboat fell at {there}, {way}, and she wants it buried.
        there: Half a lifeboat lies here, holed by a ray from the direction of {here}; its recorder is intact.

    The Hot Pots:
      kind: spring
      where: {terrain: [crater lands, spires]}
      text: Terraced pools steam in a dozen colours. Boiled eggshells and a forgotten towel lie beside the lowest.
      hidden: The yellow pool cures <<exhaustion>> and the grey one strips rust. The green one plates anything in copper, bathers included (<<light armour>> for a week). Three naked merchants are sitting in the yellow pool, and have been since yesterday. They offer 90 silver for their clothes.
      secret: 1d6 [[fivehand|fivehands]] run off with bathers' clothes and weapons, to a ledge with 170 silver and forty pairs of trousers. They also move the signs about, and the clear pool is boiling. The ledge takes <<climbing>>, under a hail of boots. The thieves will swap for anything new, and are wild about copper plate. An egg tests any pool.
      rumour: The baths at {here} are wonderful, if one of you stays dressed.
      tie:
        to: lived-in
        here: A tax inspector's uniform and warrant are on the ledge; he got as far as {there}.
        there: A copper-coloured man in a barrel claims to be a tax inspector, robbed while bathing at {here}.

    The Exit Wound:
      kind: cave
      known_as: Burst Tin
      where: {terrain: crater lands}
      text: This crater's rim is bent outward, like a burst tin. A smooth shaft, twenty feet wide, drops from the middle.
      hidden: Six hundred feet down is a chamber with the halves of an enormous shell. The lining is mother-of-pearl, lighter than cork and worth 100 silver a load.
      secret: A second egg lies behind the first, and is getting warm. It leaves for space in 1d4 days, destroying everything in the shaft. 2d4 [[star tick|star ticks]] cling to it like fleas.
      rumour: Every crater was made by something coming down, except {here}.
      tie:
        to: [settlement, inn, farm, keep]
        here: A [[savant]] at {there} plans to bolt a cabin to the egg.
        there: A scientist is selling berths for Earth, at 100 silver, in a boiler that she means to haul to {here}.
      choices:
        hatchling: [a slow heartbeat, a sound like someone turning over in bed, a tune that it has picked up from the party]
      rooms:
        - name: Burst Rim
          entrance: yes
          has: [rubble]
          exits: [{to: Glazed Shaft, kind: shaft}]
          text: Warm air rises, in breaths. A salvager's windlass stands at the edge with 400 feet of rope on it, which is not enough.
        - name: Glazed Shaft
          shape: long
          size: small
          has: [bones]
          exits: [{to: Shell Chamber, kind: shaft}, Side Pocket]
          text: Shadows of ladders are burnt into the wall, with shadows of people on them. The last stretch takes <<climbing>>, unless it is jumped with an armful of shell, which falls like thistledown.
        - name: Side Pocket
          size: small
          has: [beds]
          text: "{woman#1} sheltered here when the first one went, and has been deaf since. She has cut six loads and cannot get them up. She offers half, and can tell from the heat, to the hour, when it is time to go."
        - name: Shell Chamber
          size: huge
          shape: round
          has: [nest, crystals]
          text: The lining comes away at a load an hour. Behind the empty halves is a wall that curves the wrong way, and from it comes {hatchling}.
          secret: The ticks are hurting it. If they are cleared, it holds back until its friends are out, and drops them a scale worth 500 silver.
        - name: Cold Egg
          optional: yes
          has: [nest, rubble]
          exits: [Shell Chamber]
          text: A third egg never quickened. It has been broken into, and holds a folded thing like a silver moth, forty feet across. One wing would make a parachute for six, or fetch 300 silver.

    Wicker Field:
      kind: shrine
      where: {terrain: [crater lands, moss plains]}
      text: A full-sized landing field has been marked out in white pebbles. The control tower is wicker, and its Dibbik operator wears gourd headphones.
      hidden: The Dibbik built it to tease the crewfolk, who keep making such things. Three rockets have since landed on it safely, and they are unnerved. The operator, {man#1}, has a real ship calling on his gourds, due in an hour, and begs for someone who knows what to say.
      secret: The wicker aerial happens to be just the shape that weakens the Undertow. A copy, made with care (<<science>>), would let one ship leave. A [[rootler]] is eating the tower's legs. Talking it down takes <<navigation>> or <<persuasion>>, while others keep the tower standing. Success brings twelve grateful [[rocketeer|rocketeers]] and ten cells. Failure brings them anyway, across the field, on fire.
      rumour: The only ships that ever came down softly came down at {here}.
      tie:
        to: lived-in
        here: The weaver, who has kept the pattern, has retired to {there}, {way}.
        there: An old basket maker here once wove an aerial for {here}, and could do another in a week.

    The Iron Seed:
      kind: crater
      known_as: Blackroot Crater
      where: {terrain: crater lands}
      text: Black metal roots spread from a new crater, splitting the rocks. At the centre is a shoot as tall as a mast.
      hidden: It grows a yard a day. The leaves are finished blades (<<medium weapon>>, <<light piercing>>), and anyone picking one must <<roll agility>> or suffer <<damage>>. Three buds hang near the top. {woman#1} has fenced it, and sells the leaves at 60 silver. A farmer whose well has turned to iron offers 200 to have it killed.
      secret: The seed fell from a world that it had covered entirely. The buds burst in ten days, sowing the next hexes. The taproot, twenty-five feet down among 2d4 [[star tick|star ticks]], can still be cut. {woman#1} has four [[guard|guards]], and will believe in the danger only if shown a bud cut open, with its thousands of seeds. The digging takes two days. Picking the buds (<<hard climbing>>) gains a year.
      lie: Swords grow on a tree at {here}, and the longer it is left, the better for us all.
      tie:
        to: wild
        here: A second seed came down at {there}, {way}.
        there: A knee-high iron seedling, sister to the one at {here}, can still be pulled up by three strong people.

    The Star Forge:
      kind: mill
      where: {terrain: crater lands, by: river}
      text: The river pours into a crater through one notch and out through another. Trip hammers thud in a foundry between, under a green flame.
      hidden: Dibbik smiths fold star iron a thousand times. Given a fresh meteor and a week, {man#1} makes a blade (<<medium weapon>>, <<heavy piercing>>) that cuts Wright metal. A forging ends tonight, and the customer has run away. The smith offers the blade to whoever takes his place.
      secret: The machines know. A [[sentinel]] comes on the last night of every forging, and the customer is expected to hold the sluice bridge until the quench. Five customers have, out of twelve. The quench is <<6 rounds>> after it appears. The bridge is a yard wide, the sluice can be opened under it once, and steam from the race spoils its aim. It turns and goes home the moment that the blade is cold.
      rumour: They make a sword at {here} that will open a sentinel like a tin.
      tie:
        to: [wild, ruin]
        here: A meteor of the right grain lies at {there}, {way}.
        there: Half sunk in the ground is an eighty-pound meteor, chalked with the mark of the smiths at {here}.

    The Buried Fleet:
      kind: dungeon
      where: {terrain: [crater lands, crystal fields]}
      text: An impact has broken into a hangar. Through the hole, rows of slim green hulls can be seen in the dark, sixty feet down.
      hidden: Twenty Wright skiffs sit in cradles. Parts from five would make one fly (three <<repair tests>>, a day each). None will fit through the hole.
      secret: Opening the main doors also wakes the deck officer, a [[sentinel]], which launches the other nineteen as target drones and starts shooting.
      lie: Open the big doors at {here}, and you can fly out twenty new skiffs with nobody to stop you.
      tie:
        to: underground
        here: The flight manual, which shows how to dismiss the officer, is at {there}.
        there: Etched on a stack of foil is a Wright flight manual, with the launching drill for {here}.
      choices:
        salvager: [two Dibbik sisters, a one-armed skiff raider, a retired ferryman]
      rooms:
        - name: Impact Hole
          entrance: yes
          size: small
          shape: rough
          has: [rubble]
          exits: [{to: Hangar Deck, kind: shaft}]
          text: A rope is already hanging here. It has been tied with a granny knot, and needs retying before it will bear two. From below come a clink and some swearing.
        - name: Hangar Deck
          size: vast
          shape: long
          has: [rails, machine]
          exits: [{to: Control Cabin, kind: stairs}, {to: Officer's Box, kind: door}, Main Doors]
          text: Every hull but one has a ring painted on its side. Working on the exception, with the wrong parts, the party finds {salvager}, who will go shares and save a day. Nobody has thought about getting it out.
        - name: Officer's Box
          size: small
          has: [statue]
          text: A sentinel with gold stripes stands in an alcove, plugged into the wall. Its ray shutter could be wired closed (<<hard thievery>>); a slip wakes it.
          hidden: Its locker holds a range prize, {treasure}.
        - name: Control Cabin
          size: small
          has: [console]
          text: One lever opens the doors, in <<5 rounds>>. A scoreboard shows ringed skiffs bursting, and an unringed one towing them. Pots of paint stand under the desk.
          secret: The officer never fires on the tug, so long as it is towing something.
        - name: Main Doors
          size: large
          has: [rails, rubble]
          text: Roots hang through the seam, and the rails run straight at it. A skiff that gets clear is worth 2,000 silver; each hit takes 500 off that.
        - name: Ready Room
          optional: yes
          size: small
          has: [benches]
          exits: [{to: Hangar Deck, kind: door}]
          text: A rocking seat faces a screen of clouds. An hour in it teaches anyone to handle a Wright skiff (<<boating bonus>>), and then, without warning, how it feels to be shot down (<<nerve>>).

    The Iron Hermit:
      kind: tower
      known_as: Stickpan Tower
      where: {terrain: [crater lands, spires, moss plains]}
      text: Buckles begin to tug a hundred yards from this rusty tower. Pans, keys and a loper's bit are stuck all over it.
      hidden: It is solid lodestone. Within twenty feet, anyone in metal armour must <<roll strength>> or join the collection. No machine can come near. A basket comes down on a rope, with a note asking for bread and a doctor.
      secret: "{woman#1} lives on top, in a wooden hut, because she stole a Wright crown that every [[sentinel]] wants back. Two are stuck to the north wall, still glaring. The lodestone is weakening, and one of the two has worked a leg free; she has about three days. The crown (900 silver) lets its wearer give any machine one order, after which all the others come. Thrown down, it would be followed by both."
      rumour: There is a woman at {here} who has not dared come down since her hair was black.
      tie:
        to: underground
        here: The hermit would give up the crown if someone would return it to {there}, {way}.
        there: An empty cushion sits in a beam of light, beside a full reward tray and a picture of a thief now at {here}.

    The Shadow Wall:
      kind: ruin
      where: {terrain: [crater lands, crystal fields]}
      text: One wall of a town still stands at the edge of a glassy plain. The outlines of running people are burnt into it.
      hidden: Cellars survive under the glass, and can be broken into in an hour. Each holds 1d6 × 50 silver in Wright household goods. {man#1}, a digger, has burns on his back and will not stay past dawn. He says that they all run the same way, and that the small ones are carried.
      secret: At sunrise 2d6 [[afterimage|afterimages]] leave the wall and run for a shelter, burning whatever is in the way. Its door jammed on the day. Forced open (<<hard strength>>), it lets them in, and they are not seen again. The run lasts <<3 rounds>>, and the door is rusted on the inside too; oil, applied overnight, gives <<bonus>>. The last one through stops, and points to a cellar holding {great treasure}.
      lie: The figures at {here} are only stains, and dawn is the best time to dig.
      tie:
        to: underground
        here: The weapon that burnt the town was aimed from {there}, {way}.
        there: A cracked gunsight, as tall as a door, still shows {here} with a ring round it.

    The Spare Sun:
      kind: vault
      known_as: The White-Hot Hatch
      where: {terrain: [crater lands, crystal fields]}
      text: Thin lines of white light shine up round a hatch. The rock about it has melted and run.
      hidden: Three doors, each hotter than the last, lead to a shelf of lamps. Each is the size of an egg and lights a mile like noon for one hour. Four remain.
      secret: At every door, anyone not in a pressure suit must <<roll poison>> or <<be exhausted>>. A [[sip moth swarm]] waits at the hatch and comes in with the party.
      rumour: There are eggs at {here} that hatch into daylight.
      tie:
        to: [settlement, inn, farm, keep]
        here: Growers at {there} would give 300 silver for one, to save a crop.
        there: A grower's seedlings are dying for want of light, and she has heard of the little suns at {here}.
      choices:
        shadow: [a man reaching for something, a Dibbik with all four hands over its eyes, two people holding hands]
      rooms:
        - name: Warm Lock
          entrance: yes
          size: small
          has: [benches]
          exits: [{to: Hot Lock, kind: door}]
          text: Silver moths cover the hatch like scales. Inside, smoked visors hang on pegs, each as big as a coal scuttle. Anyone who goes on without one is blind for an hour.
        - name: Hot Lock
          size: small
          has: [pool]
          exits: [{to: White Lock, kind: door}]
          text: A tank of water simmers beside a heap of felt. Soaked felt gives <<bonus>> at the remaining doors, and steam from it drives back the moths. Cells carried past here begin to swell.
        - name: White Lock
          size: small
          has: [bones]
          exits: [{to: Lamp Shelf, kind: door}]
          text: The shadow of {shadow} is printed on the wall. Beneath it lie a broken eggshell of glass, a pair of tongs and {small treasure}, slightly melted.
        - name: Lamp Shelf
          shape: round
          has: [altar, crystals]
          text: Four lamps rest in cups, beside one padded box with room for two. A lamp lights when it is twisted, dropped, or touched by a moth, and does <<heavy damage>> to all in the same room. Each is worth 300 silver.
        - name: Night Store
          optional: yes
          size: small
          has: [crates]
          exits: [{to: Hot Lock, kind: door}]
          text: Two black eggs lie in a rack, furred with frost. Each makes an hour of darkness in one room, and cold enough to pass a door without a test. The moths lose their way in it.

    The Mercury Lake:
      kind: crater
      where: {terrain: crater lands}
      text: Liquid metal fills a crater, mirroring the sky. Boulders float on it. An island in the middle bears a small green tower.
      hidden: A person sinks only to the shins, and can skate across (<<agility>>). The tower holds a rod that draws or repels metal at ten yards, with <<master strength>>, for a cell a use. {woman#1} rents out skates at 5 silver, and has a shelf of unclaimed shoes. A chain runs from the shore down into the lake.
      secret: Anyone passing through the fumes must <<roll poison>> each way or <<be exhausted>>, except in the cold before dawn. A [[sentinel]] lies under the surface, tethered by one foot, and bobs up when the rod is taken. The chain is just too short to reach the far side of the crater. It can be winched in beforehand, with <<hard strength>>. The rod is worth 800 silver, and works on sentinels.
      lie: Nothing could live under the quicksilver at {here}, so the tower is there for the looting.
      tie:
        to: lived-in
        here: A prospector who got halfway is being nursed at {there}.
        there: A prospector with shaking hands will swap his skates, made for {here}, for a promise of a tenth.

    The Thing That Fell:
      kind: crater
      where: {terrain: [crater lands, moss plains]}
      text: Tracks of every kind lead down into a fresh crater. None lead out. At the bottom, animals stand in rings round a violet stone.
      hidden: Anyone who sees the stone must <<roll will>>, or walk down to join them. The inner rings have starved on their feet; among them are four prospectors, two still alive, with 280 silver. A boy sits on the rim with his back turned and a rope round his waist. His mother is in the third ring, and he has 12 silver.
      secret: "A blindfolded person can bag it. It is worth 1,000 silver to a warlord, and slightly heavier for every death. Once it is covered, the outer ring wakes up hungry: 2d6 [[sickle hound|sickle hounds]]. Finding it blind takes <<notice>>, or directions from someone using a mirror, which is safe. The living could be dragged out first, and the hounds tied up where they stand."
      lie: The loveliest jewel in the world lies at {here}, and it does no harm to look.
      tie:
        to: [settlement, inn, farm, keep]
        here: A chip of the stone has been carried to {there}, {way}.
        there: A cook here has not come out of the pantry for two days, since a pedlar from {here} paid her with a violet pebble.

    The Gun Pit:
      kind: dungeon
      known_as: The Green Iris
      where: {terrain: [crater lands, crystal fields, spires]}
      text: The floor of this hollow is an iris of green metal, 200 feet across. It is open by the width of a man.
      hidden: Ladders go down the barrel of a gun built to shoot at moons. Side galleries hold 500 silver in plate, and three shells, each a ton of loftstone.
      secret: A blank charge is fired daily to clear the bore, after three chimes (<<deadly damage>> to anyone on the ladders). 2d4 [[undercrew hunter|undercrew hunters]] know the hour, and cut off retreat just before it.
      rumour: The notch in the moon Tallow was made from {here}, and there are three shots left.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: Its aiming table is at {there}, {way}.
        there: A dusty table shows the three moons in light, and moving its pointer makes the ground shake at {here}.
      choices:
        target: [Bobbin, Tallow, the Widow]
      rooms:
        - name: Iris
          size: vast
          entrance: yes
          shape: round
          has: [machine]
          exits: [{to: Barrel, kind: shaft}]
          text: The metal is warm, and there is no dust on it. Small flat things, once animals, lie in a ring a hundred yards out. A day's watching would give the hour.
        - name: Barrel
          size: large
          shape: round
          has: [pit]
          exits: [{to: Plate Gallery, kind: door}, {to: Shell Room, kind: door}, {to: Breech, kind: shaft}]
          text: Ladders follow the rifling down. The chimes are a minute apart, and a door is never more than two minutes away. The rungs beside each door have been greased.
        - name: Plate Gallery
          shape: long
          has: [crates, bones]
          exits: [{to: Breech, kind: stairs}]
          text: Spare lining plates, of silvery metal, are stacked in fifty-silver sheets. The door has a new bar, on the inside. Behind the stacks is a pile of burnt boots, sorted into pairs.
        - name: Shell Room
          has: [machine]
          text: Three shells strain at the roof, each stencilled with a picture of {target}. Unchained, one goes up the barrel at a walking pace, and could be ridden. It is worth 700 silver to anyone who can stop it.
        - name: Breech
          has: [fire, beds, console]
          text: The hunters live here for the warmth, with wax in their ears, and regard what falls as cooked. Their children are playing with the firing key. Whoever holds that can stop the gun, or make any terms.
        - name: Gunner's Hole
          optional: yes
          size: small
          has: [beds]
          exits: [{to: Barrel, kind: door}]
          text: A prospector has been in this alcove for a week, stone deaf, with {treasure}. He has scratched the time of each shot on the wall, and it is four minutes later every day.

    The Frozen Lightning:
      kind: crystal
      known_as: The Dangling Tree
      where: {terrain: [crystal fields, crater lands]}
      text: A tree of white glass, 300 feet tall, forks down from the sky and just fails to touch the ground. It hurts to look at.
      hidden: A Wright engine beneath its tip has halted a thunderbolt. A twig, snapped off with dry gloves, can be thrown to do <<heavy damage>>; 1d6 are in reach. {man#1} has come with a basket and a ladder, to get six twigs for the defence of his village. Two [[zealot|zealots]] are pleading with him.
      secret: The gap is four inches, and closes by one for each twig taken. Contact does <<deadly damage>> within fifty yards, and opens the engine, whose core (800 silver) can slow one foe to half speed. Neither the villager nor the zealots have done the sum. Three twigs can be taken safely, and would be enough if the party came with them; the village offers 200 silver. A fourth could be pulled from outside the blast, with sixty yards of dry cord.
      rumour: You can break a piece off {here}, and keep it for later.
      tie:
        to: holy
        here: Those who worship the bolt measure the gap, and keep the record at {there}.
        there: Notches on a post record the shrinking of a gap at {here}; the keeper begs travellers not to touch the twigs.

    The Comet's Heart:
      kind: cave
      known_as: Frostbeard Tunnel
      where: {terrain: [crater lands, spires]}
      text: Fog spills over the lip of a crater, and the rocks are bearded with frost. A tunnel has been melted into the blue ice below.
      hidden: Dark shapes are frozen in the walls, none from this world. At the centre is a hollow full of diamonds, 150 silver for ten minutes' work, with an <<endurance test>> against the cold each time.
      secret: Any flame or ray thaws one passenger. They fight as [[glass stalker|glass stalkers]], and die of the heat within an hour of reaching daylight. The last diggers left a stove burning low.
      lie: Take a good stove to {here}, and the diamonds drop out of the walls with no risk at all.
      tie:
        to: lived-in
        here: A block with something in it was carted to {there}, {way}.
        there: In a shed, a block of blue ice from {here} is dripping, and one jointed leg is already free.
      choices:
        passenger: [all elbows, like a folded umbrella with teeth, like a chandelier that is listening]
      rooms:
        - name: Fog Lip
          entrance: yes
          size: small
          has: [crates]
          exits: [Blue Gallery]
          text: "The diggers' furs hang on a line, with a note: \"Back in an hour, keep the stove in.\" Meltwater is trickling out of the tunnel. There is a jar of glowing fungus, which gives no heat."
        - name: Blue Gallery
          shape: long
          has: [crystals]
          exits: [Diggers' Camp, Diamond Hollow]
          text: A dozen shapes hang in the ice, each of them {passenger}. They are all facing the same way. The nearest has an inch of cover left, and a lantern would finish that in a minute.
        - name: Diggers' Camp
          has: [brazier, bones]
          exits: [Diamond Hollow]
          text: The stove has melted a dome, with one empty socket in it and another dripping. Two diggers are dead. The third, {woman#1}, is sitting almost on the stove, because the thing will not come near it. "Don't touch it," she says. "It's the only thing I've got."
        - name: Diamond Hollow
          shape: round
          has: [crystals, nest]
          text: The diamonds are laid out in rings, like a garden, and there are six sessions' worth. The thawed passenger is here, trying to pack snow round itself.
          secret: It wants only to be frozen again, and gives {treasure} to whoever helps.
        - name: Pilot's Seat
          optional: yes
          size: small
          has: [throne]
          exits: [Blue Gallery]
          text: One shape sits apart, at something like a tiller, and has been awake all along. It scratches on the ice from inside. It would like to be pointed at the sky, and shows where {small treasure} is frozen.
