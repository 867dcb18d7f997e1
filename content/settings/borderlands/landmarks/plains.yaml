stock:
  landmarks:
    The Last Sheaf:
      kind: farm
      where: {terrain: [plains, hills]}
      text: All the barley is cut but one patch in the middle of the field. The reapers stand well back from it.
      hidden: Whatever lives in the corn has been driven into that patch, and has killed two men. {man#1} offers 120 silver to have it cut before the rain.
      secret: In the barley is a wolf of straw, as big as a cart, which fights as a [[bear]]. Only sickles and scythes wound it. Fire kills it and the field for ever. Its tail keeps a household from hunger. {man#1} lends six sickles. The patch takes <<5 rounds>> to cut, and the wolf is unseen until the last, striking from the stalks. The old way is to throw the sickles together from ten paces (<<athletics>>), so that it cannot tell whom to blame. It can also be let out, by a lane of sheaves, into the neighbour's oats.
      rumour: They daren't finish the harvest at {here}, and they're paying soldiers' wages for a reaper.
      tie:
        to: lived-in
        here: An old woman at {there}, {way}, knows the song that makes the wolf lie down.
        there: A toothless gleaner remembers the song for the last sheaf at {here}, and must be carried there to sing it.

    The Turf Maze:
      kind: landmark
      where: {terrain: [plains, hills]}
      text: Cut in the grass is a winding path, forty paces across. A child could step over its walls.
      hidden: Walked properly, it takes three hours, and the sky changes colour. At the centre is a stone bowl of yesterday's rain. A woman, {woman#1}, is at the entrance with a burnt shawl. Her house caught fire last night with her father in it, and she has had her turn.
      secret: Whoever walks it without cheating comes out yesterday, once in their life. Anyone who steps over a wall comes out next week. The walk takes three <<will tests>>, as the path shows a dropped purse, a crying child and a short cut. Whoever passes has an hour to run two miles and get a stubborn, deaf old man out of doors. His daughter has then never met them, but he gives {treasure}.
      rumour: A girl ran {here} and got home before she left.
      tie:
        to: lived-in
        here: A carter at {there} has ten hours left in which the maze could do him any good.
        there: A carter ran over his own dog today, and offers his team to anyone who can guide him to {here}.

    The Black Sails:
      kind: mill
      where: {terrain: [plains, hills]}
      text: A tarred windmill is turning fast in a dead calm. No track leads to it.
      hidden: The stones are grinding nothing, and are red hot. Under the floor, a shaft goes down with the main post to a cave, where twenty [[skeleton|skeletons]] walk a capstan.
      secret: "The dead are winding something up from far below, and have sixty feet of chain to go: about six days. Their master, a [[sorcerer]], sleeps on 550 silver. Knock out the pawl and it all runs back, with anyone near the chain."
      rumour: The mill at {here} goes round without wind, and never the same way as the others.
      tie:
        to: underground
        here: What he is raising can be heard at {there}, {way}.
        there: Through a crack in the floor comes the clank of a chain from {here}, and slow breathing, nearer each day.
      people:
        - "{man#1}, sorcerer, wants to be proved right."
      choices:
        load:
          - a bronze coffin, forty feet long, and warm
          - the anchor of something that is pulling the other way
          - a cage, whose tenant has been promising him things in his sleep
      rooms:
        - name: Stone floor
          entrance: yes
          shape: round
          has: [machine, fire]
          exits: [{to: Capstan cave, kind: shaft}, {to: Cap loft, kind: stairs}]
          text: "The stones light the room, and the boards are smoking. A sail passes the door every second: <<agility>> to get in, or <<damage>>."
          hidden: Grain or water in the hopper makes a stink that brings the master up, alone, in his nightshirt.
        - name: Capstan cave
          size: large
          shape: round
          has: [machine, bones]
          exits: [Chain well, {to: Master's cell, kind: door}]
          text: Twenty [[skeleton|skeletons]] walk in a trench that they have worn. They ignore everyone, but put to work anyone who touches a bar. The pawl is as long as a man.
          secret: Knocking it out takes <<strength>>. All here must then <<roll dodge>>, or suffer <<heavy damage>>.
        - name: Chain well
          shape: round
          has: [pit]
          text: The links come up wet, and each is stamped with a different saint. A lantern lowered sixty feet shows {load}.
          hidden: The newest links say, in plain letters, "Whoever you are, we sank it for a reason."
        - name: Master's cell
          size: small
          has: [beds, books, chest]
          text: "{man#1}, a [[sorcerer]], sleeps by day on a mattress of coin. He offers 100 silver for five more skeletons, and is not particular."
          secret: He has never looked down the well. Made to, he must be helped to a chair, and pays 300 to have it stopped.
        - name: Cap loft
          optional: yes
          size: small
          shape: round
          has: [machine, beds]
          text: The miller has been hiding here for a month. He can work the brake, which stops everything for a day, and has {small treasure}.

    Bull Acre:
      kind: lair
      known_as: {name: Redcloak Acre, kind: landmark}
      where: {terrain: plains}
      text: The gate of a walled meadow lies flat. In the middle, a lady's red cloak lies on the grass.
      hidden: The white [[wild bull]] has killed four people who went for the cloak. A fifth has been up the only hawthorn since yesterday.
      secret: The cloak's clasp is worth 200 silver. The bull was hand-reared by its late owner, and follows like a lamb anyone who manages to put it on. It is sixty paces to the cloak, and the bull covers that in <<2 rounds>>. It goes for whatever flaps, and turns slowly, so two people can keep it busy with <<athletics>>. The man in the tree is the lady's heir, and promises 50 silver. He poisoned her, and the bull knows; it will go for him even when tame.
      lie: A jewelled cloak is lying in {here}, and the beast beside it is stone blind.
      tie:
        to: [settlement, farm]
        here: A breeder at {there} offers 500 for the bull alive.
        there: Twenty white cows stand waiting here, their drover having failed three times to fetch the bull from {here}.

    The Sunken Steeple:
      kind: dungeon
      known_as: {name: The Grounded Weathercock, kind: landmark}
      where: {terrain: [plains, swamp]}
      text: A weathercock sticks out of the grass at knee height, and still turns.
      hidden: Lifting a few slates opens a way down through the belfry into a whole buried church. The congregation, twenty [[skeleton|skeletons]], are in their pews.
      secret: The congregation sank for dancing on a holy day, and rise only for music. The altar plate is worth 650 silver. The floor of the aisle is strung with fallen bell ropes.
      rumour: A whole church went down at {here}, with the silver still on the altar.
      tie:
        to: lived-in
        here: The fiddler got out, and his grandson has the fiddle at {there}, {way}.
        there: A boy owns a mud-stained fiddle that plays one jig by itself, and makes the dead of {here} dance harmlessly.
      choices:
        partner:
          - the bride, who has never had her dance
          - the priest, who only came in to stop them
          - a very small bridesmaid
      rooms:
        - name: Belfry
          entrance: yes
          size: small
          shape: square
          has: [bell]
          exits: [{to: Musicians' gallery, kind: shaft}]
          text: Four bells hang mouth up, balanced, with their ropes leading down. A touch would bring one over.
          hidden: Lashing them takes ten minutes and twenty feet of rope.
        - name: Musicians' gallery
          size: small
          shape: long
          has: [benches]
          exits: [{to: Nave, kind: stairs}]
          text: A drum, a pipe and one empty stool. Below, twenty skulls turn hopefully. A foot taps.
          secret: Any tune, even hummed, starts the dance. It lasts as long as the music, and they turn on a player who stops in the middle.
        - name: Nave
          size: large
          shape: long
          has: [benches, pillars, bones]
          exits: [Chancel, {to: Vestry, kind: door}]
          text: "Ropes cross the aisle like a cat's cradle: <<agility>>, or the bells ring, which counts as music."
          secret: Dancers are whirled along by {partner}, and must <<roll endurance>> or <<be exhausted>>. Each reel passes the altar once, and sinks the church a foot. Three put the belfry under.
        - name: Chancel
          shape: apse
          has: [altar]
          text: The plate makes three loads, and chimes unless it is wrapped. Earth bulges through the window.
          hidden: The service book is open at the closing hymn. Sung right through (<<performance>>), it sends them all to their rest, and the plate is free.
        - name: Vestry
          optional: yes
          size: small
          has: [chest, books]
          text: The register shows that the calendar was wrong that year, and it was no holy day at all. If a bishop were told, the church would come up again.
          hidden: The poor box holds {small treasure}.

    Hiring Stone:
      kind: camp
      where: {terrain: [plains, hills]}
      text: Thirty people stand round a boulder, each holding the tool of a trade. They straighten up hopefully.
      hidden: Shepherds, carters and dairymaids can be had for a silver a day. One old woman holds a crowbar and a lantern. A smiling gangmaster is offering treble wages for ten strong people, to work somewhere that he does not name. She spits when he goes by.
      secret: The crowbar belongs to {woman#1}, who has robbed nineteen barrows and outlived six employers. She gives <<bonus>> when searching for traps, and always walks second. She asks 5 silver a day and a tenth. The gangmaster sells his hands to a mine, and has fetters under the straw in his cart, with three [[bandit|bandits]]. Ten will leave with him at noon, her grandson among them. She serves for nothing if that is stopped.
      rumour: You can hire anyone at {here}, even a tomb-breaker.
      tie:
        to: underground
        here: The old woman left her last master at {there}, {way}, with the takings.
        there: A gentleman lies under a dropped slab with 280 silver and a hiring token from {here}.

    Harvest Field:
      kind: battlefield
      where: {terrain: plains}
      text: Wheat grows wild here, red in the stalk, in the shapes of two armies drawn up for battle.
      hidden: Bread made from it gives <<small fighting bonus>> for a day, and a hatred of anyone who ate from the other side. The front ranks are a hand apart, and rustling. A farmer, {woman#1}, offers 100 silver for help, having two scythes and until tomorrow.
      secret: The two crops have been advancing a foot a year, and meet this summer. Then the stalks stand up as 4d6 [[scarecrow|scarecrows]] a side, and fight across every farm nearby, unless somebody reaps or burns them first. Reaping a lane between them takes three <<endurance tests>>, and each failure rouses 1d4 scarecrows. Fire is quick, with one chance in three of taking the farmer's barn too. Each army has one tall purple ear, its general. Ground and baked in one loaf, those make peace, here and between any two who share it.
      rumour: A loaf from {here} would make a curate fight.
      tie:
        to: settlement
        here: Two bakers at {there} have been gleaning from opposite ends.
        there: The place has split into brawling halves, according to which baker they use; both get cheap flour from {here}.

    The Corn Spire:
      kind: tower
      where: {terrain: [plains, hills]}
      text: Alone in the fields stands a tower thatched from top to bottom with plaited straw. Reapers' hooks hang round the door.
      hidden: "{man#1} watches from it for hail, and shoots at the clouds with a horn bow. No crop within sight has been flattened in thirty years."
      secret: There are things in the hail, and he has killed a dozen. Tomorrow's storm brings five [[harpy|harpies]] of ice to finish him, doing <<light damage>> <<each round>> to all in the open. He has twenty arrows that can hurt them, and one good arm. He pays 20 silver an archer, and there is a night to prepare. The thatch gives cover for <<5 rounds>>, and then is gone; a bonfire makes them fly low and slow. If three fall the storm turns, and he gives away the bow (<<long range>>). They would also leave for the return of their sister's head, which is in his ice pit.
      rumour: The hail warden at {here} is asking for archers, and he's never asked before.
      tie:
        to: wild
        here: A harpy that he winged came down at {there}, {way}, and could be made to talk.
        there: A winged woman of ice lies melting in the shade, with an arrow from {here} through her, and will bargain for cold water.

    Saint Osyth's Plough:
      kind: shrine
      where: {terrain: plains}
      text: A plough under a thatched canopy, its share polished bright and its handles wound with ribbon.
      hidden: No enemy of the living can cross a furrow cut with it until the next rain. It takes two to pull and may be borrowed for nine days. A small girl sits under the canopy with a label round her neck. She asks if it is nine days yet.
      secret: The borrower must leave something as dear as a child. The present pledge is an actual child, aged six, whose father is overdue. Today is the ninth day, and at sunset she turns into a corn dolly, like the row on the beam. Anyone may take her place, or leave something that they love as much; the saint knows. Either buys nine days more. Her father went to ring a haunted farm, and whoever brings him back may borrow the plough unpledged.
      rumour: Nothing dead can cross a line ploughed with the share from {here}.
      tie:
        to: ruin
        here: The father took the saint's other plough to {there}, and is stuck inside his own furrow.
        there: A starving farmer sits in a ploughed circle, watched by three [[ghoul|ghouls]], asking after his daughter at {here}.

    Nettlebed:
      kind: ruin
      where: {terrain: [plains, hills]}
      text: Roofless cottages line a green street. In each doorway hangs a clean white sheet.
      hidden: The sheets turn to follow a walker. Every hearth has its savings under it, 2d6 × 5 silver, and there are fourteen. The church holds an open pit. One sheet is very small. It follows the party about, and tugs towards the church.
      secret: The plague dead were thrown in unwrapped, and want shrouds. Each sheet is a [[ghost]], which winds round a thief and drags them to the pit. Fourteen bodies decently sewn up and covered earn the lot. That is a day's work, and each worker who is not masked must <<roll poison>> or take a fever (<<exhaustion>>). Each sheet must go to its own body, and shows whose by acting out its trade. There are only thirteen in the pit. The small one hid in an oven when she fell ill, and wants to be found.
      rumour: Nobody has lived at {here} since the sickness, but somebody does the washing.
      tie:
        to: settlement
        here: The sexton who sold their shrouds has prospered at {there}, {way}.
        there: A rich linen draper sleeps on bare boards, and has done since he was sexton of {here}.

    The Dancers:
      kind: stones
      where: {terrain: [plains, hills]}
      text: Nineteen tall stones lean in a ring, as if running. The grass between them is pressed flat, all one way.
      hidden: At moonrise they go round, faster than horses. In the centre stands a silver cup, worth 400, which can be seen only then. A piper, {man#1}, is camped here with his arm in a sling. He will play for a third share, and can last <<5 rounds>>.
      secret: Anyone darting through must <<roll hard agility>> or suffer <<heavy damage>>, and the same to come out. Any drink from the cup ends an enchantment. A piper who can slow the tune (<<performance>>) slows the stones, for as long as breath lasts. There were eighteen stones last month. Whoever is still inside at moonset joins them, and the newest is the piper's sister, who had the cup in her hand. He threatens to stop playing unless the runner has splashed her with it. Each stone so freed leaves a wider gap, and has a story.
      rumour: The cup that breaks all spells is in the middle of {here}, on moonlit nights.
      tie:
        to: lived-in
        here: A woman at {there}, {way}, needs the cup for her husband.
        there: A woman leads a muzzled [[bear]] that wears a wedding ring, and is seeking a piper to go with her to {here}.

    The Horse Pit:
      kind: tomb
      known_as: The Bowing Mound
      where: {terrain: [plains, hills]}
      text: A long, low mound. Every horse in the party stops and bows its head.
      hidden: A ramp leads down to a bronze chariot and the bones of four horses in gilded harness, worth 500 silver. There is no driver.
      secret: Whoever takes the reins is off, through the roof, at ten hexes a night until dawn. Steering needs <<hard riding>>. The team falls to pieces at sunrise and reassembles here.
      rumour: The fastest team in the world is stabled under {here}.
      tie:
        to: wild
        here: The last driver fell off at {there}, still holding the whip that stops them.
        there: Wheel ruts from {here} swerve past a broken skeleton, which grips a gilded whip.
      style: barrow
      choices:
        errand:
          - to carry the news of a victory to a town that is now a field
          - to fetch a doctor to a queen
          - to finish a race, of which one lap remains
      rooms:
        - name: The ramp
          entrance: yes
          shape: long
          has: [sand]
          exits: [Grooms' room]
          text: Two ruts, sharp and new, run down into the dark. The turf overhead has been broken and has healed many times. Living horses will not be led past, but whinny, and are answered.
        - name: Grooms' room
          has: [bones, stalls]
          exits: [Chariot hall, Painted stable]
          text: Two [[skeleton|skeletons]] are polishing tack. They hand a visitor a brush, and attack only those who go on without using it.
          hidden: The four names are over the stalls. Calling them gives <<riding bonus>>.
        - name: Chariot hall
          size: large
          shape: round
          has: [cart, bones]
          exits: [{to: Driver's grave, kind: secret}]
          text: The bones stand in the traces, and one paws the ground. The car holds three. Unbuckling the harness takes <<thievery>>, or a kick does <<heavy damage>>.
          secret: Each failed steering means a hex at random, and a passenger must <<roll strength>> or fall out.
        - name: Painted stable
          shape: long
          has: [statue]
          text: A frieze shows the driver thrown, and the team going on without her. Their errand was {errand}.
          secret: Whoever sees it through may call them once a year, and be obeyed.
        - name: Driver's grave
          optional: yes
          size: small
          has: [coffins]
          text: Made ready and never used. Her spare belt, which lashes a rider to the rail, lies on the pillow with {treasure}.

    Woad Hall:
      kind: farm
      where: {terrain: plains}
      text: The stink carries a mile. Everyone in the yard is blue to the shoulder.
      hidden: "{woman#1} sells dye, and for 40 silver will paint a body with the old patterns, which give <<medium armour>> to bare skin until washed. At dusk all her workers stop, turn to face one way, and have to be tied to the fence. She offers free paint and 80 silver to have it looked into."
      secret: "{woman#1} copied the patterns from a corpse in a barrow. The dead of that age take a wearer for one of their own slaves, and give orders. Tonight an overseer comes to fetch the workers: a [[skeleton]] (<<a champion>>) with a whip, whom any wearer must <<roll will>> to disobey. A <<lore test>> shows that one spiral is the owner's mark. The overseer would take orders from anyone who had that painted on the brow."
      rumour: The blue folk at {here} can paint you so that a knife turns.
      tie:
        to: underground
        here: The dyer's son went back to {there} to copy more, wearing the paint.
        there: A blue-painted youth is sweeping the floor, too terrified to stop, and whispers that he comes from {here}.

    The Dew Pond:
      kind: spring
      where: {terrain: [plains, hills]}
      text: On the highest ground about is a perfectly round pond. The moon shows in it, even at noon.
      hidden: A rake lies on the bank. The reflection can be dragged ashore with an <<agility test>>, and is cold, wet and about the size of a cheese. Three yokels are raking already, very badly, watched by a smirking excise man.
      secret: A raked moon lights thirty paces for a month, waxing and waning. Any [[werewolf]] that sees it at the full changes on the spot. The pond has one moon a month, and tonight's is full. The yokels are smugglers, and are really after six kegs, worth 90 silver; they offer one to anybody who will get the moon out and so prove their story. The excise man is a werewolf, and does not know what the pond can do. He backs away as it nears the bank.
      rumour: The fools who rake for the moon at {here} sometimes get it.
      tie:
        to: [settlement, inn, castle]
        here: The last moon was sold as a nightlight at {there}, and is nearly full.
        there: A small moon from {here} hangs in a net indoors, and one servant will no longer enter that room.

    The Plague Market:
      kind: ruin
      known_as: Grass Market
      where: {terrain: plains}
      text: A market cross and rows of stone stalls, far from any house. Grass grows through the scales.
      hidden: "Goods left on a stall overnight are gone by morning, and the fair price lies in a hollow full of vinegar. A list is chalked on the cross: \"Wanted, a barber, 100 silver. Safe conduct.\" A boy is hiding under a stall, for a dare, and the sun is setting."
      secret: The buyers are thirty [[ghoul|ghouls]] in the pit below, who were townsfolk once and keep up standards. They want soap, candles and hats. Stay to watch and you are produce. Anyone behind a stall with something to sell is a trader, and safe; the boy needs stock. The barbering is for a wedding, and takes <<nerve>> and a steady hand. A nick ends the safe conduct. A good job earns the freedom of the market, which every ghoul in the march respects.
      rumour: Leave a hat at {here} overnight and you'll get a better price than in town.
      tie:
        to: lived-in
        here: A chandler from {there} has made a fortune, and now has an order for "one apprentice".
        there: A chandler's boy is excited about his first trip to {here}; his master cannot meet his eye.

    Larknets:
      kind: camp
      where: {terrain: plains}
      text: Acres of fine net on poles, and a hut hung with little mirrors. Something big has torn a hole.
      hidden: "{man#1} has a [[harpy]] trussed behind the hut and no idea what to do next. She is offering terms, between insults."
      secret: The harpy has seen every roof and camp for five hexes, and will describe three for her freedom. Her four sisters will be here by evening. A collector would give {man#1} 150 silver, so he wants 50 to let her go. The sisters will tear up his nets and then him. His mirrors dazzle them, and the nets could take all four (<<survival>>). The captive keeps her word if she is made to swear by her mother, but one of her three reports will be hurtful as well as true.
      rumour: The birdcatcher at {here} has netted something that swears.
      tie:
        to: ruin
        here: The sisters roost at {there}, {way}.
        there: Five filthy nests line a ledge, one cold, and someone has scratched a plan of attack on {here}.

    The Horse Lords' Ring:
      kind: camp
      where: {terrain: plains}
      text: Felt tents stand in a circle of wagons, among five hundred horses. Riders are already on both sides of you.
      hidden: These are strangers from beyond the march, eighty [[hunter|hunters]] under {woman#1}. They trade fine mounts at 250 silver, and give one to any guest who wins at wrestling or racing.
      secret: "The riders are fleeing, and ten thousand more are a year behind them. She wants a grant of grass, and will fight for whoever gets it. Her son wants to take it, tonight. The son, {man#1}, rides at moonrise with thirty, unless he is beaten before them all: two out of three, at <<riding>>, <<strength>> and <<shooting>>, and he stakes his obedience against the challenger's freedom. His mother cannot be seen to ask for that. For carrying her petition to a lord she gives a horse each."
      lie: The horsemen at {here} are a few tinkers with stolen ponies, and would run from six good swords.
      tie:
        to: settlement
        here: The son has been scouting {there}, {way}.
        there: Unshod hoofprints from {here} circle this place each morning, a little closer in.

    The Dene Holes:
      kind: mine
      where: {terrain: [plains, hills]}
      text: A dozen round shafts, hidden in long grass until the last step. A lamb is bleating down one.
      hidden: Each drops thirty feet to chalk chambers, all joined. Anyone running here must <<roll notice>> or fall.
      secret: A [[giant spider]] has lidded three shafts with silk and turf, and keeps the lamb alive as bait. Earlier rescuers have left 140 silver and an excellent rope.
      rumour: That same lamb has been crying at {here} since shearing.
      tie:
        to: lived-in
        here: A shepherd from {there} hangs in the larder, still breathing.
        there: A sheepdog keeps tugging at strangers' sleeves and running a little way towards {here}.
      style: cave
      choices:
        victim:
          - a shepherd
          - a curate, who heard the lamb
          - a sheep stealer
      rooms:
        - name: Lamb shaft
          entrance: yes
          size: small
          shape: round
          has: [bones]
          exits: [Trefoil chamber, Lidded shaft]
          text: The lamb stands in a ring of daylight, fat and clean, with fresh grass beside it. A good rope hangs ready.
          hidden: Its tether is silk, and runs off into the dark. Cutting it or lifting the lamb rings the dinner bell.
        - name: Trefoil chamber
          size: large
          has: [pillars, web]
          exits: [Larder, Flint gallery]
          text: Three white lobes, marked by antler picks. Threads cross at shin height, and show in smoke or chalk dust.
          secret: The [[giant spider]] comes along the roof, once somebody is on the rope and helpless.
        - name: Lidded shaft
          entrance: yes
          size: small
          shape: round
          has: [web]
          exits: [Larder]
          text: Green light comes through a lid of turf. Anyone who falls in from above lands in a net, unhurt and stuck (<<strength>>).
        - name: Larder
          has: [web, bones]
          text: "Five bundles, and the 140 silver beneath them. One is alive, and will give {small treasure} to be cut down: {victim}."
          secret: The bundle next to that one is eggs, and a careless knife lets out hundreds, as a [[rat swarm]].
        - name: Flint gallery
          optional: yes
          has: [rubble]
          text: Too low for the spider. A chalk goddess, worth 90 silver, sits on a heap of black flints, each of which cuts silk at a touch.

    The Queen's Oak Table:
      kind: monument
      where: {terrain: plains}
      text: An oak table a hundred feet long stands in open grass, laid with wooden plates.
      hidden: It was built for a royal visit that never came. Anyone who sits is served a cold, excellent dinner by unseen hands. A tinker is at the seventeenth course, grey in the face, and whispers for help.
      secret: The servants cannot stop until royalty has dined. Anyone in a crown will do, and may dismiss them or take them along. Rising before the last of nineteen courses brings a hail of cutlery (<<damage>>). Each six courses take an <<endurance test>>, or bring <<some exhaustion>>; a dog under the table helps. The unseen steward examines any claimant with three questions of etiquette (<<lore>> or <<performance>>), and longs to be fooled. Taken along, the servants make camp and cook every night, and announce their sovereign loudly at every door.
      rumour: There's a free dinner at {here}, if you have five hours to spare.
      tie:
        to: underground
        here: A crown that would pass lies at {there}, {way}.
        there: A thin gold circlet worth 150 silver is wrapped in an invitation to dine at {here}.

    Cold Comfort:
      kind: farm
      known_as: Redshutters
      where: {terrain: [plains, hills]}
      text: Every door and shutter of this tidy steading is painted red. Supper is laid for one more than the household.
      hidden: "{man#1} and his family are kind hosts, and press a guest to take the best bed, by the window."
      secret: Each year a [[black dog]] comes for whoever sleeps there, by a bargain of his grandfather's. It is due tonight. Failing a guest, it will be the eldest girl, who has hidden a boar spear under the pillow. She tells any guest who is kind to her, and asks only that they hold the lamp. The bargain says "whoever sleeps", so a watcher who stays awake in the bed (two <<endurance tests>>) beats it for the year, while it sits on their chest. A pig in a nightcap ends it for ever, and the farm's luck too. The father offers 150 silver for silence.
      lie: They give strangers supper and the best bed at {here}, and you'll never sleep safer.
      tie:
        to: holy
        here: The bargain is written on a hide kept at {there}, and burning it ends the matter.
        there: Among the old offerings is a dog skin, written over with a contract concerning a bed at {here}.

    The Grass Ship:
      kind: wreck
      where: {terrain: plains}
      text: A two-masted ship on cartwheels lies on her side, with larks nesting in the rigging.
      hidden: "Her inventor's log records thirty miles in an hour, and then a ditch. Two days' work and 80 silver of canvas would right her. Two sisters have nearly finished the work, and need a crew of three to win a wager of 300 silver: ten miles by noon, against a baron's horse."
      secret: The ship carries eight across plains at three times walking pace, downwind. Nobody ever fitted a brake. A [[wasp swarm]] has the cabin. Smoke clears the cabin. The run is three <<boating tests>>, for a hedge, a flock of sheep and the baron's men with a rope; two failures wreck her, with <<damage>> to all. The finish is just short of a quarry. The sisters give half, and the loan of the ship.
      rumour: A ship passed my father once, in a hayfield, and it's still lying at {here}.
      tie:
        to: lived-in
        here: The inventor is at {there}, with two bad legs and a design for an anchor.
        there: A lame man in a sail-driven chair buttonholes visitors about salvaging his masterpiece from {here}.

    The Corn Mother's Bed:
      kind: shrine
      where: {terrain: plains}
      text: A straw woman twelve feet long lies under a roof, with a heap of rattles and tiny shoes beside her.
      hidden: Her belly is swollen and warm. A night spent beside her removes all <<exhaustion>>, and sleepers wake hungry. The straw creaks every few minutes. A dozen farmers are standing about outside, being useless.
      secret: The Corn Mother is due this week. With a midwife (<<medicine>>), she bears a sheaf that will seed a hundred acres anywhere. Without, she bears 2d6 [[thornling|thornlings]]. The birth comes tonight, and takes three tests, at <<bonus>> with rain water, a harvest song or a sickle for the cord; two must succeed. The farmers pay 60 silver, and expect the sheaf. So does their landlord's bailiff, with four [[soldier|soldiers]]. She leaves the choice to the midwife.
      rumour: They're looking for a midwife at {here}, and won't say who for.
      tie:
        to: lived-in
        here: The woman who attended last time has retired to {there}, {way}.
        there: A midwife with straw scars up both arms will explain what to do at {here}, but will not go back.

    Elephant Field:
      kind: battlefield
      where: {terrain: plains}
      text: Huge ribs stand in the grass, hung with plates of green bronze. Each set has a small wooden castle fallen beside it.
      hidden: A foreign king lost his army here. Tusk rings and trappings fetch 3d6 × 10 silver for a day's digging. One beast is whole, and on its feet, overgrown with bindweed. Three diggers have set a ladder against it, and are drawing straws. It is facing their village.
      secret: The king's gold howdah, worth 900, is still on its back. Touched, it charges as a [[hill giant]], in a straight line, for a mile. It kneels to the ivory goad in its dead driver's hand, and reaching that takes <<climbing>>, or <<hard climbing>> on the move. A squealing pig turns it. With the goad it walks for one day more, wherever it is told, and then lies down. The diggers expect half.
      rumour: One of the great beasts at {here} never fell down, and there's gold on its back.
      tie:
        to: lived-in
        here: The driver's descendant lives at {there}, {way}, and has the words of command.
        there: A dark-eyed carter steers his oxen with foreign words, handed down from an ancestor who fought at {here}.

    The Burnt Granary:
      kind: ruin
      where: {terrain: plains}
      text: Rows of stone mushrooms hold up a charred floor. The ground beneath it ripples.
      hidden: Four [[rat swarm|rat swarms]] live on the scorched grain. In their midst, thirty rats knotted by the tails ride on a cushion and speak in chorus.
      secret: The rat king wants to be untied, which takes an hour and steady hands. Its fee is 260 silver in swallowed rings, or one building cleared or infested to order. The work takes three <<agility tests>>, and each slip brings a bite (<<light damage>>). But each rat freed makes the rest stupider, so that the last ten forget the bargain, and the swarms obey nobody. A wise surgeon takes the fee first. One rat, in the middle, whispers that it would pay 100 more to be left king of a smaller knot.
      rumour: The rats at {here} have a king, and he's receiving petitions.
      tie:
        to: settlement
        here: Meanwhile the rat king's army is marching on the corn at {there}, {way}.
        there: Rats have been seen pacing out the granary and leaving in file towards {here}.

    The Whispering Dyke:
      kind: monument
      where: {terrain: [plains, hills]}
      text: A bank and ditch run off in both directions, twenty feet from crest to bottom. Stone heads stud the top.
      hidden: A word spoken in one head's ear is passed along, mouth to ear, for miles. They also mutter what has crossed lately. Today they are all saying, "Six men, one child, crying, going along the ditch."
      secret: The heads were set to watch for an enemy, and nobody has told them who won. Cross carrying iron without saying "friend of Hathra" and two [[stone sentinel|stone sentinels]] stand up under their heads. The six are [[bandit|bandits]] with a stolen heir, a mile off, and have not yet crossed. The heads will track them for a friend of Hathra, whose name is cut under every chin. They can also be told that the six are the enemy, but the sentinels will not be careful of the child. Her father gives 250 silver.
      rumour: Ask the heads at {here} who's been by, but mention King Hathra first.
      tie:
        to: any
        here: One head was carted off to {there}, {way}, and still reports.
        there: A stone head, half hidden in weeds, murmurs everything it sees to its fellows at {here}.

    The Retting Ponds:
      kind: house
      where: {terrain: [plains, swamp]}
      text: "Bundles rot in green ponds round a long shed. Three women look up: one huge of foot, one of lip, one of thumb."
      hidden: "They will spin anything into thread overnight: nettles, hair, smoke. Fifty feet of smoke rope weighs nothing and hangs from empty air. A girl is crying behind the shed, beside a cartload of straw. Her mother told a lord that she could spin it into gold by morning."
      secret: The spinners' only price is an invitation to the customer's next family occasion, as aunts. They always come. Anyone rude to them there acquires the foot. They would spin the girl's straw, but she is too proud to be seen with them, and has said so. It takes <<persuasion>> on both sides. If one of the party stands the invitation instead, she gives a bobbin of the gold, worth 120 silver, and the aunts turn up within the month, with presents.
      rumour: The sisters at {here} can spin anything, and they don't take money.
      tie:
        to: [settlement, farm]
        here: The three sisters were promised a christening at {there} and have had no card.
        there: A young mother is planning a very quiet christening, and dreads its being heard of at {here}.

    Wolf Pit Farm:
      kind: ruin
      where: {terrain: [plains, forest]}
      text: A farmhouse with its door clawed through. In the yard is a deep pit, with a dead goose on a pole above it.
      hidden: A [[wolf]], a friar and a fiddler have been in the pit for two days. The fiddler has one string left, and dares not stop.
      secret: The friar is a [[bandit]] in a stolen habit, with the farm's 180 silver under it. Seven more wolves are waiting in the barn. When the music stops, the wolf attacks and the pack comes out; the string lasts ten minutes more. Someone else can take up the tune with <<performance>>. The friar demands the rope first, and then cuts it and runs. If the wolf is let up a plank, the pack leaves with it. The fiddler has heard the friar clink.
      rumour: Someone's been playing the same tune at {here} for two days, worse and worse.
      tie:
        to: lived-in
        here: The family got away to {there}, {way}.
        there: A homeless farmer describes the friar who robbed him at {here} and left the gate open for wolves.

    The Skylark Stair:
      kind: ruin
      where: {terrain: [plains, hills]}
      text: Ninety steps spiral into the air, with no tower round them.
      hidden: From the top, all neighbouring hexes can be mapped. A mat lies on the last step, and there is a keyhole in the sky. Smoke is coming from a point in the air, and somebody up there is knocking.
      secret: The top room is still there, unseen. A <<hard thievery test>> opens a dry, safe study holding 300 silver in books. The door opens outwards, suddenly. Whoever is on the mat must <<roll dodge>>, or fall (<<severe damage>>). Inside is {man#1}, a [[sorcerer]], for whom it has been one long afternoon. He is burning the books for warmth, at 50 silver every ten minutes. He gives what is left for his freedom, and then wants to know who pulled down his tower.
      rumour: They pulled down the wizard's tower at {here}, all but the room he was in.
      tie:
        to: any
        here: The key fell at {there}, {way}.
        there: "A glass key, nearly invisible, has a label on it: \"If dropped, please return to the top of {here}.\""

    The Fire Fallow:
      kind: landmark
      where: {terrain: plains}
      text: Smoke leaks from cracks across a mile of grey grass. The ground is hot through boot soles.
      hidden: A coal seam is burning below. One safe path, marked by thistles, leads to a manor house standing untouched in the middle, abandoned with 520 silver in its rooms. Two children have set out along the thistles, after a goat that is eating them.
      secret: Off the path, each hundred paces needs a <<notice test>>, or the crust gives way (<<heavy damage>>). A [[wyvern]] winters on the roof for the warmth, and tries to panic visitors into running. The path vanishes behind the goat in half an hour. The wyvern will not land on the crust, so those who stand still under its dives (<<nerve>>) are safe. Lured down, it goes through. The silver makes three loads, and a laden walker tests at <<penalty>>. Poles and a rope give <<bonus>>.
      lie: The ground at {here} has cooled, and the squire's silver is still on his table.
      tie:
        to: lived-in
        here: The squire's old gardener, who sowed the thistles, is at {there}, {way}.
        there: A gardener with scarred feet will lead anyone across {here}, in return for a rose cutting from the house.

    The Thunder Barrow:
      kind: tomb
      where: {terrain: [plains, hills]}
      text: Lightning has split the top of a bald mound. The soil is full of glassy roots, and hair stands on end.
      hidden: A copper rod runs down to the fist of a seated [[barrow king]]. His axe, worth 600 silver, has <<large damage bonus>> under a stormy sky.
      secret: The king wakes for an hour whenever lightning strikes. In clear weather he is only bones. Lifting the axe brings a storm in ten minutes, and the crawl out takes twelve.
      lie: My uncle saw a king's axe in {here}, and says its owner only walks on fine days.
      tie:
        to: lived-in
        here: A tinker at {there} has offered to buy the copper rod, which would end it.
        there: A tinker with singed boots wants partners to help pull forty feet of copper out of {here}.
      style: barrow
      choices:
        boast:
          - that he once hit the sky back
          - that he has never been made to kneel
          - that no one living can lift his axe twice
      rooms:
        - name: The split
          entrance: yes
          size: small
          has: [rubble, crystals]
          exits: [{to: The crawl, kind: shaft}]
          text: A copper rod as thick as a wrist stands in the crack, and hums. Dead crows lie round it.
          hidden: Sawing through it takes half an hour, and with that done the king cannot wake. It fetches 90 silver, and lightning then goes for the axe.
        - name: The crawl
          shape: long
          has: [crystals]
          exits: [Drum room, Thief's rest]
          text: Twelve minutes on the belly, among glass roots that cut like razors. Hurrying takes <<agility>>, and saves three minutes or does <<damage>>.
          secret: Clearing the glass on the way in takes an hour, and halves the time.
        - name: Drum room
          shape: round
          has: [bones, barrels]
          exits: [King's seat]
          text: Four drummers' bones sit at four great drums. The skins mutter when a storm is five minutes off. Scorched into the wall is his boast, {boast}.
          secret: Beaten, the drums make him dance for <<3 rounds>> before he does anything else.
        - name: King's seat
          shape: round
          has: [throne, pool]
          text: He sits with his feet in a copper basin, the rod in one fist and the axe in the other. Blue sparks crawl in his beard.
          secret: If the rod is bent into the basin (<<strength>>), the stroke passes him by. Awake, he gives the axe to anyone who will hold the rod beside him (<<severe damage>>).
        - name: Thief's rest
          optional: yes
          size: small
          has: [bones]
          text: A hollow, two minutes from daylight. A man lies here with an axe cut in his heel, and {treasure}.

    Saint Aldry's Church:
      kind: temple
      where: {terrain: [plains, hills]}
      text: Alone among sheepfolds stands a great wool church. Sheep wander in and out of the west door.
      hidden: "One priest, {man#1}, preaches to the flock. Over the altar hangs a fleece whose wearer feels no cold and is taken for a sheep beyond twenty paces. He has a cause ready: rustlers have forty of his congregation penned a mile off, and he wants somebody to be stolen along with the next lot."
      secret: "{man#1} lends the fleece for good causes. Wolves, shepherds and griffins are deceived as thoroughly as sentries. The rustlers are six [[bandit|bandits]], who take a few sheep each night, and mean to have mutton for supper. The flock will follow the fleece anywhere, through them if need be. Their camp holds 140 silver. For the flock's return, the priest lends the fleece for a month; kept longer, it takes root."
      rumour: The priest at {here} has a fleece that'll walk you past any guard.
      tie:
        to: wild
        here: A spy borrowed the matching hood, and was last seen at {there}.
        there: A shorn and furious spy hides here, clutching a woolly hood borrowed from {here}.

    The Marl Pit:
      kind: landmark
      where: {terrain: plains}
      text: Wheel ruts lead down into a raw pit. Picks lie where they were dropped, round a row of curved white posts.
      hidden: The posts are ribs. The skull, half dug out, has forty teeth worth 15 silver each to an apothecary. The farmer is carting that spoil to his fields this afternoon, and will not lose a day for a fairy tale.
      secret: Any tooth that touches turned soil sprouts by morning as an armed [[skeleton]], loyal to nobody. The diggers have dropped six in the spoil heap. Sieving finds one tooth an hour, or two with <<notice>>. Those that sprout attack whatever is nearest, and a stone thrown among them sets them on each other. They will take the first orders given by someone who has beaten one. The farmer, once convinced, lets the party have the skull.
      rumour: They've struck dragon at {here}, and the diggers won't go back.
      tie:
        to: [settlement, farm]
        here: One digger took a pocketful home to {there}, and his pocket has a hole.
        there: A labourer back from {here} has been digging the bean rows, and is missing some lucky teeth.

    The Chalk Labyrinth:
      kind: dungeon
      known_as: Ploughman's Drop
      where: {terrain: plains}
      text: Ploughing has broken into a white passage. The plough is still there, with the traces bitten through.
      hidden: Low galleries wind for a mile, all alike, and chalk marks do not show. Flint knives and gold cups, 600 silver in all, stand in niches along the true way.
      secret: A blind [[wild bull]], huge and hairless, has the middle, and hunts by ear. It fills a passage from wall to wall, and cannot turn in one. Taking the cups removes the only guide to the way out.
      rumour: Something came up at {here} and ate an ox, and there's gold in the hole it came from.
      tie:
        to: lived-in
        here: The ploughman is at {there}, {way}, with one cup and a ball of red twine.
        there: A ploughman shows a gold cup from {here}, and wants armed partners to go back for the rest.
      style: cave
      choices:
        lost:
          - the ploughman's boy
          - a treasure hunter, who has eaten her candles
          - the second ox
      rooms:
        - name: Plough hole
          entrance: yes
          size: small
          has: [rubble, cart]
          exits: [Way of cups]
          text: A smell of byre comes up. Inside, the walls are polished to shoulder height, and a pair of felt overshoes has been left, very old.
        - name: Way of cups
          exits: [The false ways, The middle, Dancing floor]
          text: At each fork, one branch has a niche with a cup in it. There are twelve, at 50 silver. Without them or a thread, each try at getting out takes an hour and <<hard navigation>>.
          secret: Any noise brings the bull in <<3 rounds>>. A niche shelters one person, once its cup is out.
        - name: The false ways
          has: [bones]
          exits: [The middle, {to: Priests' stair, kind: secret}]
          text: Loops and dead ends, all alike. In one of them is {lost}, keeping very quiet.
          secret: If the bull is drawn into a dead end by a thrown stone, it takes ten minutes to back out.
        - name: The middle
          size: large
          shape: round
          has: [bones, altar, pillars]
          exits: [Priests' stair]
          text: The only place where the [[wild bull]] can turn. A gold collar, worth 250 silver, has grown into its neck, and it rubs this on the pillars and moans.
          secret: It stands still for singing. Cut free with a flint knife, it lets the singer lead it anywhere.
        - name: Priests' stair
          entrance: yes
          size: small
          has: [bones]
          text: Steps rise to a slab under the turf, which two can lift. Pictures show a calf being carried down, with garlands.
        - name: Dancing floor
          optional: yes
          shape: round
          has: [statue]
          text: The whole maze is inlaid in the floor, in black flint. Whoever walks it once cannot be lost here.

    The Glass House:
      kind: house
      where: {terrain: plains}
      text: A house made of windows, steamed up from within. Orange fruit hangs against the panes.
      hidden: "{woman#1}, a disgraced royal gardener, grows lemons, poppies and pepper. She sells a sleeping draught for 30 silver."
      secret: "The warmth comes from a young [[wyvern]] chained in the flue. It has outgrown its collar, and she needs three strong people to help fit a larger one. One holds the head, one the tail, and one does the rivets: <<strength>> twice and <<repair>>. The draught gives <<bonus>>, if it can be got down the beast. Each failure breaks a wall of glass, and with two it is loose. She pays 120 silver and a lemon tree. Its neck is raw, and it whimpers at the sky; freed on purpose, it remembers who did it."
      rumour: It's high summer all year at {here}, and she never buys coal.
      tie:
        to: wild
        here: The wyvern's parent has been dropping rocks on anything that glints, most lately at {there}.
        there: A smashed mirror lies under a boulder dropped from a height; the winged shadow moved on towards {here}.

    The Grey Wethers:
      kind: rock
      where: {terrain: [plains, hills]}
      text: Sixty grey boulders lie in the grass like a flock. A taller one stands over them, leaning on a real crook.
      hidden: Wool snags on them from inside. The crook pulls free with a <<strength test>>, and a tap from it turns a sheep to stone or back. A butcher is here with a cart, trying the crook. He offers 50 silver to anyone who can pull it out.
      secret: The crook works on anything that is following a leader at the time, for a day. On <<a disaster>> it works on the holder. The tall stone is the shepherd, who froze his flock in a blizzard to save it, and fumbled. Tapped, he wakes, and wants his sixty sheep, his crook and his dinner. He lends the crook for a month to whoever deals honestly. The butcher has two [[commoner|lads]], who follow him everywhere.
      rumour: There were sixty-one stones at {here} last year, and someone's been eating mutton.
      tie:
        to: lived-in
        here: The shepherd's wife at {there} has kept his dinner warm for nine years.
        there: An old shepherdess takes a clean shirt to {here} every spring, and would love someone to try tapping her husband.

    The Moot Hill:
      kind: stones
      where: {terrain: [plains, hills]}
      text: Green steps climb a mound to a stone seat. A heap of rusted weapons lies at the bottom.
      hidden: Nobody on the mound can raise a hand or a voice. Outlaws, goblins and sheriffs all use it to parley.
      secret: "{man#1}, a [[bandit]] chief, came to talk a month ago and dares not step off. Three [[hunter|hunters]] are camped below. He offers 200 silver for a way out, and they offer 100. He could leave in a disguise, inside a crowd, or on a barrowload of the mound's own turf, which keeps the peace for a day. He has killed nobody, he says; the eldest hunter says that he killed her son. Both speak in gentle murmurs. Either would accept a trial here, with the party as judges."
      rumour: No blow can be struck on {here}, which is why a certain person won't come down.
      tie:
        to: ruin
        here: "{man#1}'s band is at {there}, electing a successor."
        there: Eight [[bandit|bandits]] are voting with beans on whether to rescue their chief from {here}; it is four all.

    Earl's Coffer:
      kind: dungeon
      where: {terrain: plains}
      text: A castle gate, splendidly carved, opens into the side of a low bank. It stands ajar.
      hidden: Inside are painted treasure chests, a tilting floor and a twenty-foot pit. It was built to catch raiders, and the pit now holds five [[skeleton|skeletons]].
      secret: "The builder's service passage starts behind the left gatepost. It bypasses everything, and ends at the room where he sorted the victims' goods: 450 silver."
      lie: The old earl's whole treasury is at {here}, straight down the main passage.
      tie:
        to: lived-in
        here: His grandson at {there} still oils the floor and sells the maps.
        there: A pleasant man sells treasure maps of {here} for 5 silver; he has a drawer full of them.
      choices:
        tenant:
          - a [[goblin]], who has been resetting the traps for love
          - the builder's [[ghost]], who wants his work admired
          - a thief, who found the passage last year and has taken over the business
      rooms:
        - name: The fine gate
          entrance: yes
          has: [statue]
          exits: [Hall of chests, {to: Service passage, kind: secret}]
          text: "\"Here lies all my wealth\", says the arch. Many footprints go in."
          hidden: One set, with an oil can's drips beside it, goes to the left gatepost.
        - name: Hall of chests
          size: large
          shape: long
          has: [chest, pillars]
          exits: [Tilting floor]
          text: Gold gleams at the far end, and always a little farther. It is paint. The hall narrows and slopes, and the last stretch is waxed.
          hidden: The pillars have eyeholes.
        - name: Tilting floor
          has: [pit]
          exits: [{to: The pit, kind: shaft}]
          text: "One real coin lies in the middle. The floor booms underfoot, and tips when two people have passed it: <<roll dodge>>, or drop, with <<damage>>."
          secret: A spike in the hinge fixes it.
        - name: The pit
          has: [bones]
          exits: [{to: Sorting room, kind: secret}]
          text: Five [[skeleton|skeletons]] have been trying to make a human ladder, and are one short. They seize a newcomer for the bottom.
          secret: Helped out, they go straight for whoever works the place, and then lie down.
        - name: Service passage
          shape: long
          has: [machine]
          exits: [{to: Sorting room, kind: door}]
          text: Levers, eyeholes and a stool. On the stool is {tenant}. The party is offered a tenth of the takings to say nothing, and a fifth to bring customers.
        - name: Sorting room
          has: [table, chest, crates]
          text: Boots, belts and purses, all ticketed. With the silver is {treasure}.
          secret: The strongbox stands on one last tilting slab, over [[#The pit|the pit]].

    The Weather Ash:
      kind: grove
      where: {terrain: [plains, hills]}
      text: One ash tree in miles of grass, in bud on the east side, in leaf on the south, gold on the west and bare on the north.
      hidden: Under each quarter it is that season. Ripe seed, snow and nesting birds can be had on any day. A woman is dragging a sick man towards it, and he has hold of a root.
      secret: Walking round it sunwise ages a person a year and heals <<all wounds>>, but no sickness. The other way takes off a year, with everything learnt in it. The man, {man#1}, has been dying for three years, and has known her for two. He would rather keep them. Each asks the party for help. A letter to himself, or a witness who will tell him their story well (<<persuasion>>), would content both, and earn {small treasure}.
      rumour: You can fetch snow from {here} at midsummer, but mind which way you walk.
      tie:
        to: lived-in
        here: A widower took off too many years, and has been taken in at {there}, {way}.
        there: A boy of five in a man's wedding ring was found wandering near {here}, perfectly happy.

    The White Mare's Ground:
      kind: lair
      known_as: {name: Broken Saddles, kind: landmark}
      where: {terrain: plains}
      text: Wild horses graze round a trampled hollow. Saddles lie in it, dozens of them, kicked to pieces.
      hidden: "Their leader keeps up <<galloping speed>> and has never been outrun. She fights as a [[wild bull]] (<<a champion>>), and the herd charges with her: <<roll dodge>>, or suffer <<damage>>. The foal is stuck in a mire at the hollow's edge, and grey shapes are lying in the grass all round."
      secret: The mare will carry whoever stays on her bareback from dusk to dawn, which takes three <<riding tests>>. Ropes and pits earn only her hatred. Eight [[wolf|wolves]] are after her foal, and she would remember help. The wolves close in at dusk. Getting the foal out takes two <<strength tests>>, and she attacks anyone who comes with a rope, unless they first lay down their weapons where she can see. After that one riding test is enough. Each fall does <<damage>>.
      rumour: The fastest horse alive runs at {here}, and she has killed six who tried sitting on her.
      tie:
        to: lived-in
        here: A dealer at {there}, {way}, has promised the mare to a prince.
        there: A horse dealer with a broken collarbone offers 900 silver for the white mare of {here}, and lends a padded coat.

    The Hiding Hole:
      kind: cave
      known_as: Reynard's Step
      where: {terrain: [plains, hills]}
      text: Just inside a fox earth, under a slab, is a worn stone step.
      hidden: A creep leads to three corbelled rooms where people hid from raiders. There are beds for twelve, a spring, and a stone that drops to seal the door. Nothing can find those inside.
      secret: The stone lifts only from without. The last family is in the third room, with 220 silver, and they are now five [[ghoul|ghouls]]. They keep quiet until the stone has dropped. A scratched tunnel lacks four feet of daylight.
      lie: If you're ever hunted, get into {here} and drop the stone, and come out when you please.
      tie:
        to: lived-in
        here: The neighbour who was to let them out is at {there}, {way}, farming their land.
        there: An old man here has twice the land he was born to, and pays a boy to keep the mouth of {here} covered.
      style: barrow
      choices:
        knock:
          - raiders, 2d6 [[bandit|bandits]], are seen coming over the fields
          - a hailstorm begins
          - a child's voice inside says, "Quick, they're coming, shut the door"
      rooms:
        - name: The creep
          entrance: yes
          size: small
          shape: long
          has: [machine]
          exits: [Bed room]
          text: A stone hangs over the step, on a wooden peg with a cord. Its inner face is covered with scratches.
          secret: While the party is here, {knock}. Once the stone is down, a friend outside can lift it with <<strength>>.
        - name: Bed room
          shape: round
          has: [beds]
          exits: [Spring room]
          text: Twelve beds, five of them made. A tally on the wall runs to sixty days in one hand, and goes on for years in another.
          hidden: "Under a bolster is {small treasure}, and a note: \"Neighbour will come Tuesday.\""
        - name: Spring room
          shape: round
          has: [pool, table]
          exits: [{to: Family room, kind: door}, The scratched tunnel]
          text: Good water, and a table laid for five, with the bones of a sixth and seventh put tidily away. A cord runs from here to the peg, and somebody is drawing in the slack.
        - name: Family room
          shape: round
          has: [beds, chest, bones]
          text: A father, a mother and three children, all [[ghoul|ghouls]], sit with their hands folded. "Is it safe to come out?"
          secret: They are ashamed, and hold off for as long as they are spoken to as people. Told that it is safe, and shown the sky, they walk out and die, and leave the silver.
        - name: The scratched tunnel
          size: small
          shape: long
          has: [rubble, roots]
          text: Dug with spoons, and given up. Roots hang from the end, and a lark can be heard. One person with a real tool would be through in twenty minutes.

    The Gallows Orchard:
      kind: grove
      known_as: The Twelve Pippins
      where: {terrain: [plains, forest]}
      text: Twelve apple trees in a row, each with one stout level branch. The fruit has faces, if you look for them.
      hidden: "Each tree hanged a felon. An apple gives the eater that felon's trade <<proficient>>, for a day: picking locks, poaching, forgery. A haggard girl is sitting under the last tree. She ate one nine days ago, and asks the party to try it, so that somebody will believe her."
      secret: The twelfth man was innocent. His apples give only a clear memory of who did it, and no sleep until something is done. The killer is {man#1}, who comes today with two [[commoner|labourers]] to fell the tree. He has only to be got to eat one, or the magistrate has; a pie would do. The eaters then sleep, and the hanged man's mother gives 70 silver. Each of the other apples also brings one small bad habit.
      rumour: Eat an apple from {here} and you'll find you can open any lock.
      tie:
        to: settlement
        here: The killer is now a churchwarden at {there}, {way}.
        there: The churchwarden buys up every apple that comes from {here}, and buries them.

    Glitter Wash:
      kind: well
      where: {terrain: [plains, hills]}
      text: Sheep stand round a stone-lined pool with a sluice. They have a faint yellow glitter.
      hidden: A fleece pegged in the inflow for a day collects 10 silver of gold dust. The water comes from a culvert just wide enough for shoulders. The shepherd, {woman#1}, asks the party not to meddle. Her cottage is just below the sluice, and the dust is all that she lives on.
      secret: Sixty feet up it, a gilded idol is wearing away. What is left is worth 550 silver, and is all that plugs a great deal of water. Water jets round its edges. Pulled out, it gives <<2 rounds>> before <<heavy damage>>, and takes the cottage. A plug cut to fit and swapped in (<<hard repair>>) saves both. It will wear through by itself within the year, and {woman#1} would go halves if she were shown that.
      rumour: The wool from {here} weighs more than it should.
      tie:
        to: [settlement, house, mill]
        here: A wool buyer at {there} has noticed the gold, and burns every fleece he gets.
        there: A merchant pays double for fleeces from {here}, and there is a dreadful smell from his chimney.

    The Drum Tower:
      kind: ruin
      where: {terrain: plains}
      text: Oxhide is stretched across the whole top of a squat tower. It booms softly when a bird lands.
      hidden: "A weighted beam serves as drumstick. One stroke is heard for three hexes, and a board lists the signals: fire, flood, goblins, all clear. Smoke is rising from a farm a mile off, and a boy runs up, gasping that it is goblins. He is too light to work the beam."
      secret: "People still obey it. Three strokes bring sixty armed [[commoner|commoners]] within a day, once. A [[bear]] is asleep at the foot of the stair: getting by takes <<stealth>> or honey, and the first stroke wakes it. There are twelve [[goblin|goblins]], who will have the farm door down in an hour. They run at the sound of the drum, straight this way, with 130 silver and a baby."
      rumour: If ever {here} beats three, every one of us is sworn to come.
      tie:
        to: any
        here: A thief at {there} plans to beat "flee" and then go round the empty houses.
        there: A woman with six empty sacks and a handcart is memorising a list of drum signals from {here}.

    The Mustard Field:
      kind: battlefield
      known_as: {kind: landmark}
      where: {terrain: plains}
      text: Yellow flowers stretch for a mile, in the midst of which stands one iron-bound wagon. No bird flies over it.
      hidden: "The wagon holds nine clay pots, sealed with lead. Thrown, each makes a choking cloud ten paces wide: <<roll poison>>, or suffer <<a wound>>."
      secret: Both armies died of the tenth. Their [[skeleton|skeletons]], 3d6 at a time, get up to stop anyone taking the rest, and point urgently at the cracked one. That pot is weeping, and will burst within the week or at the first jolt, and the wind is towards a village. Sealing it takes wax or lead, and <<repair>> with held breath. The dead will then help to dig a pit for all nine, and pay with their purses, 240 silver. They let one pot go to a person who has convinced them by signs.
      lie: The pots at {here} are full of gold, and you need only smash them.
      tie:
        to: any
        here: A captain who wants the pots is hiring carters at {there}, {way}.
        there: A smiling captain offers 100 silver a pot for some old crockery at {here}, and will not come himself.

    Saint Wite's Acre:
      kind: temple
      where: {terrain: [plains, hills]}
      text: A barn with a steeple. Monks are harnessed to the plough, and the oxen are lying in the shade.
      hidden: The rule here is that beasts rest one year in seven. Any lame or worn-out animal is healed in a night, if its owner sleeps in the stall and eats hay. A carter is hammering at the gate for his mule, and offers 30 silver to anyone who will speak for him tonight.
      secret: The animals are asked, at midnight, whether they wish to go on with that owner. The brothers, twelve large [[commoner|commoners]], enforce the answer. The party's beasts are asked too, and remember everything; let each player answer for the last month. The mule's complaint is that he has never given her a name. A beast that chooses to stay with its owner never again bolts or goes lame. One that does not is swapped for a volunteer.
      rumour: They'll cure your horse at {here}, but be sure that it likes you.
      tie:
        to: lived-in
        here: A warhorse has given evidence against a rider now at {there}, {way}.
        there: A horseless knight is gathering friends to take back his charger from {here}.

    The Threshing Floor:
      kind: ruin
      where: {terrain: plains}
      text: A round stone floor, beside a fallen barn. Chaff turns in the middle of it, though the air is still.
      hidden: "Anything tossed up here is sorted as it falls: grain from husk, good coin from bad, poison from wine. One woman is chasing her double round the barn, and each shouts that the other is the bad one."
      secret: The floor works on people. Anyone who jumps comes down beside a second self made of their faults, who fights as a [[bandit]] and runs if possible. One <<flaw>> is gone until the two touch. Both women are {woman#1}. The worse half has her temper, and also all her courage; the better wants her back, and is too meek to manage it. The worse offers 60 silver, stolen, for a start. A question that calls for an unselfish answer tells them apart. Made whole, she is a [[hunter]], and a loyal one.
      rumour: Throw your purse in the air at {here} and you'll learn who's been cheating you.
      tie:
        to: settlement
        here: The worse half of a bishop is doing very well at {there}, {way}.
        there: A drunken cardsharp here is the image of a famously holy bishop, who once visited {here}.
