stock:
  landmarks:
    The Bottle Tree:
      kind: grove
      known_as: The Lidded Tree
      where: {terrain: scrub}
      text: A tree as fat as a tower has pegs up its side and a lid on top. A brand is burnt into the bark.
      hidden: It is hollow, and holds 300 skins of rainwater. A pot is provided for payment, and a [[wasp swarm]] deals with those who give nothing.
      secret: At the bottom, in a waxed bag, are the regalia of the herding clans, hidden during a war. Whoever appears with them can call out 400 riders, once. The keeper has found the level dropping, and offers 40 silver to anyone who will dive for the leak (two <<swimming tests>>, in the dark). The bag is what was plugging it. A young chief's spy is watching, and offers 300 for whatever is found; he wants the riders for a massacre. The keeper would only put it back.
      rumour: The herders guard {here} more closely than water would explain.
      tie:
        to: lived-in
        here: The last person who knows of the regalia is dying at {there}, {way}.
        there: With her last breaths, a herdswoman asks for someone trustworthy, and a good swimmer, to go to {here}.

    Lion's Share:
      kind: lair
      known_as: {name: Bellbush Water, kind: spring}
      where: {terrain: [scrub, badlands]}
      text: Flat rocks overlook a waterhole. Bells hang from the bushes, and the grass is full of bones.
      hidden: Five [[lion|lions]] lie up here. Herders leave them one beast in fifty, and they keep off all other thieves, human ones included.
      secret: A sixth member of the pride is a girl of about nine. She wears an amulet with a great family's crest, speaks no words, and bites. She can be won in three evenings, with meat and no staring, and the lions then tolerate her friend. If she is seized they follow for ever. Four hunters are laying poisoned goats tonight, and the herders offer 60 silver to stop them. The amulet proves her heir to three wells, which she does not want.
      rumour: There is a child's footprint among the paw marks at {here}.
      tie:
        to: [village, town, city]
        here: Her uncle, who left her here and inherited, lives at {there}.
        there: The richest man here offers 300 silver to have every living thing at {here} killed, no questions asked.

    The Clay Spires:
      kind: lair
      known_as: {kind: landmark}
      where: {terrain: [scrub, stony desert]}
      text: Termite mounds stand twenty feet tall, in straight rows, with what look like windows.
      hidden: The insects are building a copy of the city buried beneath, at one-tenth size. It serves as an exact plan, and shows a shaft under the third tower.
      secret: Sixty feet down is the real treasury, with 800 silver and 2d6 [[giant ant|giant ants]]. The termites model everything that is down there, and have lately added small clay figures of the party.
      rumour: The termites at {here} have built a palace, with stairs.
      tie:
        to: [village, town, city]
        here: A collector has sawn off the model prison and taken it to {there}.
        there: On show for a copper is a model prison from {here}; behind one barred window a tiny figure is pacing.
      choices:
        extra:
          - one figure too many, following behind
          - a figure with a sack, already in the treasury
          - a huge figure, curled up under the street
      rooms:
        - name: Model City
          entrance: yes
          size: huge
          has: [pillars]
          exits: [{to: Buried Street, kind: shaft}]
          text: The streets are a yard wide. The little figures stand wherever the party will be in an hour, and one of them is lying down, in the hall before the treasury, under a tiny block.
          hidden: The model also shows {extra}. It is a [[ghoul]], and <<a champion>>.
        - name: Buried Street
          shape: long
          has: [rubble, sand]
          exits: [Hall of Weights, Ant Barracks]
          text: "Ants hurry along it. Whatever is changed in the model, the termites change here within a day: a wall breached, or a door stopped up."
        - name: Hall of Weights
          has: [statue, pillars]
          exits: [{to: Treasury, kind: locked}]
          text: A block hangs over the treasury door, and falls when the handle is turned (<<severe damage>>). The model shows the catch that holds it, on the third pillar.
        - name: Ant Barracks
          size: large
          has: [nest, fungus]
          exits: [{to: Treasury, kind: secret}]
          text: The ants raid the termites daily. Anyone who blocks their way up, with an hour's masonry, finds a new figure of themself in the model, wearing a crown, and is never bitten by an insect again.
        - name: Treasury
          has: [chest]
          text: The silver is in clay jars, some of which are termite copies, full of clay coins. The real ones are cold. One holds {treasure}.

    The Firebreak:
      kind: battlefield
      known_as: {kind: landmark}
      where: {terrain: scrub}
      text: A strip of bare earth, fifty paces wide, divides living scrub from black stumps. Wet hides hang ready on poles.
      hidden: A [[living blaze]] was fought to a standstill here. It smoulders in a root on the burnt side, and asks passers-by, in a small voice, for a lift across.
      secret: The fire offers a lump of melted silver, worth 350, which is real. Once over, it will burn three hexes in a day. The watchman, an old herder, has fallen asleep, and a trail of dry dung has been laid halfway over by a boy who believed it. Stopping him takes <<2 rounds>> or a good shout. Digging out the root takes ten skins and a fight. It would accept a sealed pot and a life in a smithy, and pay the same.
      lie: There is a poor little hearth spirit at {here} that rewards anyone who carries it home.
      tie:
        to: lived-in
        here: It has already sent a spark across, in a pedlar's pipe, to {there}.
        there: A pedlar dozes here among dry litter; the coal in his pipe, lit at {here}, is climbing out.

    The Locust Bed:
      kind: landmark
      known_as: Storks' Vigil
      where: {terrain: [scrub, palm groves, dunes]}
      text: The ground is riddled with small holes for a mile. Storks stand about, waiting.
      hidden: Each hole holds a pod of eggs, due to hatch with the next damp night. Ploughing, flooding or trampling the field would take fifty people two days.
      secret: At the centre is a bronze locust as long as an arm, worth 300 silver. Every swarm returns to it. Wherever it is carried, they will go. Dew is expected in three nights. The growers have 120 silver, and would turn out if someone could make them believe it. A herd driven to and fro would do the work in a day. The bronze sings when lifted, and a [[scarab swarm]] comes; sunk in the sea or melted, it ends the plagues. A stranger offers 500 for it, whole.
      rumour: The storks are gathering at {here}, and my grandmother always said that meant famine.
      tie:
        to: [village, town, city]
        here: A corn factor at {there} buried the bronze, and has filled his barns.
        there: Every sack of grain is being bought up by one factor, whose boots carry mud from {here}.

    Thorn Castle:
      kind: ruin
      where: {terrain: [scrub, palm groves]}
      text: A hedge forty feet high has swallowed a fort. Shrikes have hung its thorns with lizards.
      hidden: "Cutting in takes four hours, and each hour the cutters must <<roll agility>> or suffer <<light damage>>. The armoury is untouched: twenty good spears and a shield that sheds fire."
      secret: The hedge grows towards blood, a yard <<each round>>, and closes behind anyone who is bleeding. The garrison can be seen in it, at various heights.
      lie: The hedge round {here} is dead and dry, and an hour with a hatchet will get you an armoury.
      tie:
        to: lived-in
        here: The gardener's sickle, from which the hedge shrinks, hangs at {there}.
        there: Every growing thing leans away from a silver sickle, hung on a post and engraved with the arms of {here}.
      choices:
        bleeder:
          - a goat, which has just cut its foot
          - a boy picking berries
          - a wounded [[raider]], hiding from the law
      rooms:
        - name: The Cutting
          entrance: yes
          shape: long
          has: [roots, bones]
          exits: [Courtyard]
          text: Earlier tunnels end in earlier visitors. Twigs lean towards any scratch. A bleeding carcass, thrown well to one side, draws the whole hedge that way and halves the work. The hedge is closing on {bleeder}.
        - name: Courtyard
          size: large
          has: [roots, well]
          exits: [{to: Armoury, kind: door}, {to: Chapel, kind: door}]
          text: It is green dusk here, and full of nests. A sergeant hangs overhead with a branch through him, alive, and in flower. He asks for the root to be cut, and says where the armoury key is.
        - name: Armoury
          has: [crates, chest]
          text: The spears are worth 10 silver each and the shield 400. The door is locked, and the key is down the well, on a hook. A broken lock leaves sharp edges.
        - name: Chapel
          shape: apse
          has: [altar, roots]
          text: The hedge springs from a pot on the altar, labelled "For defence. Do not feed." The stem takes <<5 rounds>> to sever, while thorns do <<damage>> to the cutter <<each round>>. A slip from it would fetch 150 silver.
        - name: Kitchen
          optional: yes
          size: small
          has: [barrels, fire]
          exits: [{to: Courtyard, kind: door}]
          text: The cook kept it out with salt, and lived for a year. There are three sacks left. A line of it holds the hedge back for an hour.

    The Ancestor Stools:
      kind: stones
      known_as: The Thirty Stools
      where: {terrain: [scrub, stony desert, bare mountains]}
      text: Thirty stone stools stand in a ring, each worn to fit somebody. One is new.
      hidden: Herders bring disputes here and sit among their dead, who vote by warming or chilling the seats. A stranger who sits is given an opinion on any plan.
      secret: The dead are reliable about weather, grazing and ambushes, and against everything else. The new stool stays at air temperature, because its owner is alive. Two brothers are here to be confirmed in their father's herds, and are sitting on seats like ice and smiling. They offer a stranger 50 silver to sit on the new one and call it warm. Anyone who tells the truth must face their six [[raider|raiders]], with the clan looking on, and is given ten goats if it is proved.
      rumour: Try your plan on the old people at {here}; if the seat goes cold, stay home.
      tie:
        to: wild
        here: The new stool's owner, a chief left for dead by his sons, is at {there}, {way}.
        there: Living on lizards and rage, an old chief has heard that his sons have given him a seat among the dead at {here}.

    The Aardvark Diggings:
      kind: cave
      where: {terrain: [scrub, stony desert]}
      text: Burrows big enough to crawl into riddle a bank. Blue beads lie in the spoil.
      hidden: The animals have broken into a catacomb. A crawler can gather 2d10 silver in beads each ten minutes, and on a double meets a [[hyena]], face to face, with no room to swing.
      secret: The deepest burrow ends at a bed, where a princess lies in a net of 9,000 beads, worth 750 whole. It snags on everything.
      rumour: Jewellery is kicked out of the burrows at {here} every night.
      tie:
        to: lived-in
        here: A very thin thief, ideal for the job, is lying low at {there}.
        there: Thin enough to pass through a jar's neck, a runaway acrobat would go halves on the burrows at {here}.
      choices:
        cub:
          - has three cubs, and will not back away from anything
          - is lame, and would sooner be fed than fight
          - has a string of beads caught round its neck, and is choking
      rooms:
        - name: The Bank
          entrance: yes
          has: [sand, roots]
          exits: [Hyena's Run, Servants' Niches]
          text: Two burrows look promising. One has tufts of spotted hair on its sides and a smell; the other is half collapsed. An aardvark blinks from a third, and will follow a trail of termites anywhere, digging.
        - name: Hyena's Run
          shape: long
          has: [bones]
          exits: [Princess's Bed]
          text: The crawl is roomy and quick. Its owner is at home by day, and backs away from a torch pushed ahead on a stick.
          secret: This one {cub}.
        - name: Servants' Niches
          shape: long
          has: [coffins, rubble]
          exits: [Princess's Bed]
          text: The roof sags. Each person who crawls through must <<roll agility>>, or be pinned until dug out. Twelve maids lie here with their sewing things.
          hidden: One has {small treasure}, and a reel of gold thread.
        - name: Princess's Bed
          has: [beds, roots]
          text: Roots have grown down through the net. Freeing it takes an hour with scissors; a tug scatters it, and leaves 150 silver's worth.
          secret: She sits up when it is lifted, and asks for something to wear. Given a cloak, she rolls the net up herself.
        - name: Aardvark's Bedroom
          optional: yes
          size: small
          has: [nest]
          exits: [Servants' Niches]
          text: There is room to turn round here, and to sit up. The animal sleeps on a heap of things that got in its way, including {jewel}, and sighs if it is moved.

    The Cliff of Doors:
      kind: tomb
      known_as: {kind: ruin}
      where: {terrain: [badlands, bare mountains]}
      text: Carved doorways cover a cliff, row above row. The lower ones are smashed, and the top row is not.
      hidden: It is a 120-foot climb, and two [[bonebreaker|bonebreakers]] nest on the lintels. Each of the five sealed tombs holds 1d6 × 100 silver.
      secret: Four of the doors are genuine. The middle one is hinged at the bottom and weighs two tons; pulling its handle brings it down on the climber and everyone below.
      lie: Go for the middle door in the top row at {here}; the others are empty.
      tie:
        to: settlement
        here: A mason's family at {there} has handed down which door to leave alone.
        there: Children here skip to a rhyme about five doors at {here}, and all fall down on the third.
      choices:
        climber:
          - a rope, cut through halfway up by a beak
          - a robber, dead, with {small treasure}
          - a robber, alive, who has hung there since yesterday and knows about the door
      rooms:
        - name: Lower Tombs
          entrance: yes
          size: large
          has: [rubble, bones]
          exits: [{to: Top Ledge, kind: shaft}]
          text: Smashed doorways give shade, and a view of the birds' comings and goings. Directly beneath the middle of the top row, the ground has a deep, oblong dent in it.
          hidden: Dangling from the second row is {climber}.
        - name: Top Ledge
          shape: long
          has: [nest, statue]
          exits: [{to: Tombs of the Brothers, kind: locked}, {to: Tombs of the Wives, kind: locked}, {to: Winding Room, kind: secret}]
          text: Five doors have five bronze handles, and the middle one is the most inviting. The birds dive at anyone unroped. They hunt from dawn until mid-morning.
          hidden: Four doors have worn sills. One has a chain running back into the rock.
        - name: Tombs of the Brothers
          has: [sarcophagus, chest]
          text: The two on the left have been knocked into one by their occupants, [[salt mummy|salt mummies]], who are playing at dice. They will stake their silver against water, which they like to look at.
        - name: Tombs of the Wives
          has: [coffins, chest, sand]
          text: The two on the right are quiet. Their silver is in the form of furniture, and getting it down in one piece takes 120 feet of rope. A [[horned viper]] has left tracks on the dressing table.
        - name: Winding Room
          size: small
          has: [machine]
          text: Behind the middle door, and reached by a loose block beside it, a [[clay sentry]] waits to wind it up again. It has kept what it scraped off, including {jewel}.

    The Narrows:
      kind: landmark
      where: {terrain: [badlands, bare mountains]}
      text: The way runs through a slot six feet wide and two hundred deep. Its walls are polished, and glow orange.
      hidden: Going through saves half a day. Iron rungs climb to a ledge every quarter of a mile. One time in four a flood comes, and is heard <<5 rounds>> before it arrives.
      secret: Tree trunks are jammed across, high up, and on them sits an entire merchant's wagon, with 600 silver in copper pans. Reaching it takes <<hard climbing>>, and every pan dropped rings like a bell. After half are gone the trunks shift. A herder is bringing forty goats through from the other end, and neither side can turn round; she has felt a cold draught, and offers 30 silver for help in getting them up the rungs.
      rumour: There is a wagon stuck in the sky at {here}, fully loaded.
      tie:
        to: lived-in
        here: The carter was washed out alive, and now works at {there}.
        there: Whenever it thunders, a carter climbs the nearest tall thing; he still has the key to his wagon at {here}.

    The Dragon Quarry:
      kind: mine
      where: {terrain: [badlands, stony desert]}
      text: Half out of a cliff leans a skeleton ninety feet long. Scaffolding covers the skull.
      hidden: The bones are opal. A day's chipping yields 80 silver. The diggers' tools lie where they were dropped, some of them melted.
      secret: A [[basking drake]] believes that this is its mother, and comes each evening to lie against the ribs. It has been bringing her food, and there is a heap of dead goats and one live miner.
      lie: The opal claim at {here} is vacant, for the diggers got rich and went home.
      tie:
        to: lived-in
        here: The foreman took a tooth to {there}, and the drake has his scent.
        there: Rolled in a foreman's bedding is an opal tooth from {here}; something large has been sniffing round at night.
      choices:
        gift:
          - a live camel, somebody's, with its load
          - a cartwheel
          - a [[bailiff]], stunned and indignant
      rooms:
        - name: Diggers' Camp
          entrance: yes
          has: [cart, crates]
          exits: [Rib Cage, {to: Skull, kind: stairs}]
          text: The tents are scorched on one side. A broad trail comes in from the open country, polished by use, and the tools along it have run like wax. A barrow holds 60 silver in chips.
        - name: Rib Cage
          size: large
          shape: long
          has: [bones, nest]
          exits: [Jaws]
          text: A hollow has been worn against the breastbone. The drake arrives an hour before sunset, and croons. It inspects the bones, and hunts for whoever has made any fresh scar; mud rubbed in will hide one. Tonight it brings her {gift}.
        - name: Skull
          has: [bones, crystals]
          exits: [{to: Jaws, kind: shaft}]
          text: The scaffold leads in at an eye. The brain case is lined with fire opal, worth 500 silver and two hours' work. Anything said here booms out through the jaws.
          secret: The drake obeys that voice, if it is kind.
        - name: Jaws
          size: small
          has: [bones]
          text: The miner lies among the goats, and is put back whenever he crawls off. He has a broken leg, and has noticed how his groans echo from above. He offers his share of the claim.
        - name: Egg Bed
          optional: yes
          size: small
          has: [nest, crystals]
          exits: [Rib Cage]
          text: Under the pelvis lie three stone eggs, solid opal and worth 200 silver each. The drake thinks of them as its sisters, and counts them. It cannot count beyond two.

    The Painted Swimmers:
      kind: cave
      where: {terrain: [badlands, bare mountains, stony desert]}
      text: Under an overhang, hundreds of little red figures swim across the rock among hippos and reeds.
      hidden: The floor is dry, but anyone who lies down and makes swimming motions rises off it. One can swim through the air anywhere in the cave, including up a 70-foot chimney.
      secret: At the top is a ledge of jade fish-hooks, worth 400 silver. The painted [[crocodile]] swims too, and starts when someone is halfway.
      rumour: You can learn to swim at {here}, though there has been no water for an age.
      tie:
        to: holy
        here: A pot of the same red paint is kept at {there}.
        there: A pot of red ochre from {here} stands here; anyone daubed with it can swim through air for one minute.
      choices:
        other:
          - a hippopotamus, which capsizes anyone who passes it
          - a shoal of fish, which scatter when the crocodile moves
          - a boat, which can be ridden as far as the wall goes
      rooms:
        - name: Overhang
          entrance: yes
          size: large
          has: [sand]
          exits: [The Deep End]
          text: The painted people are doing a kind of breaststroke. A herder's dog paddles by at head height. At the far end, a long shape with teeth is painted among the reeds, with its eye shut.
        - name: The Deep End
          size: large
          has: [pillars, bones]
          exits: [{to: Fishers' Ledge, kind: shaft}, Painter's Grotto]
          text: Broken bones lie under the chimney. Anyone who stops swimming, to fight for instance, sinks at the usual speed for air. Also swimming on the wall is {other}.
          secret: The crocodile is paint, and stays on the walls. A wet rag rubs out its jaws, and a line of charcoal is a bank that it must go round.
        - name: Fishers' Ledge
          size: small
          has: [nest, chest]
          text: The hooks are laid out by size, beside a painted family who look up hopefully. They have been fishing bare rock for five thousand years.
          secret: Draw them a fish, and they hand over the hooks and harpoon the crocodile.
        - name: Painter's Grotto
          size: small
          has: [table]
          text: Hand prints cover the roof. A shell holds enough dry ochre, if wetted, for one life-size drawing, which will be real inside the cave. Something has been begun here, with a great many legs, and thought better of.

    The Cave Mothers:
      kind: temple
      where: {terrain: [badlands, bare mountains]}
      text: Ladders climb to a row of whitewashed cave mouths. Ferns grow below one of them.
      hidden: Nine old women tend a drip that fills one jar a day. They are Mother Under's midwives, and a cup from it heals <<a wound>>.
      secret: The drip is slowing. {woman#1} has crawled up the crack and found a stone egg lodged in it, warm and wet. It is an unborn spring, and must be carried unbroken to somewhere that needs one. The crack takes <<agility>>, and the egg is as heavy as a baby and must be kept wet. It hatches in six days, wherever it is, or at once if dropped. Two of the nine want it broken here, and a well owner offers 400 silver for it. Its bearers may drink at the new spring for ever, and name it.
      rumour: The old women at {here} are looking for someone with steady hands.
      tie:
        to: underground
        here: The eldest has dreamed that it should hatch at {there}, {way}.
        there: A dry basin here is carved with an egg, and the words "Expected from {here}".

    The Hoodoo Regiment:
      kind: battlefield
      known_as: {name: The Capped Pillars, kind: rock}
      where: {terrain: badlands}
      text: Hundreds of clay pillars stand in ranks down a valley, each with a stone on its head.
      hidden: There is a soldier's armour inside every one. A [[dust dancer]] goes round patching them with mud after storms.
      secret: "The soldiers were baked where they stood by a fire spirit, and the little wind was their bugler's pet. If a bugle sounds, 2d6 break out as [[clay sentry|clay sentries]] and attack in whichever direction the bugler faces. The wind whistles that call when it is upset, and it is upset now: three [[robber|robbers]] are breaking pillars for the armour, at 40 silver a suit. It tugs at travellers' sleeves, and gives its master's medal, worth 120, for help. Whoever sounds the retreat (<<performance>>) lets the whole regiment crumble in peace."
      rumour: Do not blow a horn at {here}, unless your enemies are in front of you.
      tie:
        to: lived-in
        here: The regimental bugle, which would wake them all, is at {there}.
        there: People are called to dinner with a dented bugle, which bears the badge of {here}.

    The Tar Kitchen:
      kind: spring
      where: {terrain: [badlands, salt flat, stony desert]}
      text: Black pools bubble under a skin of dust. Horns and a cartwheel stick out of the nearest.
      hidden: Pitch is free for the ladling, and worth 5 silver a pot. Pulling free after a wrong step takes <<hard strength>>, and brings 1d4 [[hyena|hyenas]], who know the firm paths.
      secret: A gilded litter lies in the middle, sinking an inch a year, with 500 silver in fittings. One spark would light the whole place for a decade. A pitch gatherer is in to the thighs, and the pack is sitting round her. Watching where they tread shows a way to within ten feet of the litter. Oil frees a limb at once. Her [[cinderling]], in a pot on the bank, is frantic, and is working the lid off so that it can come and help.
      rumour: A princess's litter is stuck at {here}, twenty feet from the edge.
      tie:
        to: lived-in
        here: A boat builder at {there} has planks enough to reach it, and wants a partner.
        there: Stranded with long planks and no work, a boat builder seeks partners to fetch the gilded litter out of {here}.

    The Question:
      kind: monument
      where: {terrain: [badlands, stony desert, dunes]}
      text: A sphinx lies on a plinth beside the only easy way through. Its tail is moving.
      hidden: The [[sphinx]] has heard every answer, and now demands a riddle instead. One that stumps it earns a true reply to any question. A stale one costs a pack animal.
      secret: The sphinx cannot resist guessing aloud and will not move while it is thinking. A riddle with no answer would hold it for a week, after which it would come looking. Let the players ask real riddles; it is stumped if the GM is, after a minute. Going round takes a day. A scholar who has lost three donkeys here will sell her last riddle for 20 silver, and it is stale. It also accepts a true mystery from the party's own travels, and will want to come along and see.
      rumour: Take a new riddle to {here} and you can learn anything you like.
      tie:
        to: [wild, lived-in]
        here: Someone who set it a riddle with no answer, six days ago, is at {there}, {way}.
        there: A smug traveller resting here has a sphinx's gold collar, and says that the beast at {here} is still thinking.

    Turquoise Deep:
      kind: mine
      where: {terrain: [badlands, bare mountains]}
      text: Blue-stained spoil spills from a tunnel. Small clay hands are nailed all round the entrance.
      hidden: The galleries are two feet high. A day inside yields 2d6 × 10 silver in stones, and the sound of children playing further on.
      secret: The kings used child miners, whose ghosts were never told to stop. They bring turquoise to any adult, flinching. Dismiss them kindly and the mine gives nothing more, but each of the party gains <<luck>>.
      rumour: You need not even dig at {here}; the stones are brought to you.
      tie:
        to: [village, town, city]
        here: The children are most afraid of a man who comes monthly from {there}, {way}.
        there: One gem dealer has sacks of blue stones from {here}, soft hands and no employees.
      choices:
        last:
          - The last name is worn away, and that child must be asked for it
          - One child will not go without her brother, who lies under a fall in the galleries
          - The eldest does not want to go, and would like to come with the party instead
      rooms:
        - name: Adit
          entrance: yes
          has: [cart, rubble]
          exits: [Low Galleries]
          text: A whip hangs on a nail beside a bell. Ringing the bell brings a scurry, and a basket of stones is pushed out of the dark. The clay hands are life-size, and each has a name on it.
        - name: Low Galleries
          shape: long
          has: [rubble, crystals]
          exits: [Hiding Place, Overseer's Room]
          text: An adult must wriggle. Cold little fingers guide the visitor's hands away from the bad props. They scatter at a raised voice, and then it takes <<notice>> to avoid a fall of rock (<<damage>>).
        - name: Hiding Place
          size: small
          has: [beds, bones]
          text: Thirty small shapes are playing knucklebones with turquoises, worth 200 silver, and stand up guiltily. They do not believe anyone who says that they may go. It has to be done properly, from the book.
        - name: Overseer's Room
          has: [table, books, throne]
          text: The only room of full height holds the roll, and a [[salt mummy]] asleep with its feet up. It wakes if the book is moved, and demands the day's weight. Each name must be read out, with the words "Go and play".
          secret: "{last}."
        - name: Ration Store
          optional: yes
          size: small
          has: [crates]
          exits: [{to: Overseer's Room, kind: locked}]
          text: Jars of honey cakes were issued for the children every year, and never given out. They are still good. One cake wins more trust than any speech.

    The Ice House:
      kind: cave
      known_as: Cold Ankle Cleft
      where: {terrain: bare mountains}
      text: Straw is trodden all over a path to a north-facing cleft. Cold air pours out round the ankles.
      hidden: A glacier's last remnant fills the cave. A block is worth 100 silver in any town, less a quarter for each day on the way.
      secret: Cutters have come within a foot of a shaggy, tusked beast frozen inside, and of the spearman facing it. Both are alive. He fights as a [[raider chief]] and will finish his thrust.
      rumour: You can cut yourself a block of winter at {here}, and there is a man inside it.
      tie:
        to: [village, town, city]
        here: A sherbet seller at {there} has ordered six more blocks.
        there: A sherbet seller here found a fur mitten in her last block from {here}, and needs six more regardless.
      choices:
        thaw:
          - A drip has started over the beast's eye, which is now clear and looking about
          - The man's fingers are already out, and move
          - Somebody has lit a fire in here, and both will be loose by morning
      rooms:
        - name: Straw Store
          entrance: yes
          has: [cart, crates]
          exits: [Blue Gallery]
          text: Two cutters are sharpening their saws, and have been for a week. They will lend everything, and pay 20 silver a block, if someone else goes in.
        - name: Blue Gallery
          shape: long
          has: [crystals, chasm]
          exits: [The Hunt, Hunter's Camp]
          text: Planks cross a crevasse, and are glazed with frost. The ice groans when a torch is brought near. Flowers of no known kind hang in the walls.
        - name: The Hunt
          size: large
          has: [statue, crystals]
          text: The beast is rearing, and the man is under it. The only good ice left lies between them. Whichever is cut out first has <<3 rounds>> to itself. {thaw}.
          secret: The beast fights as a [[bronze bull]] without the heat, and its tusks are worth 500 silver. Dragged clear, the man is a friend for life.
        - name: Hunter's Camp
          size: small
          has: [fire, beds]
          text: A woman and a child sit in the ice, by a frozen flame, with {small treasure}. They could be thawed in a day. The sight of them would stop his arm.
        - name: Meltwater Pool
          optional: yes
          size: small
          has: [pool]
          exits: [{to: Blue Gallery, kind: shaft}]
          text: At the bottom of the crevasse are twenty skins of the best water in the country, and a cutter who fell in last year. He has {small treasure}, and would thaw as well as anyone.

    The Gate of the Winds:
      kind: shrine
      where: {terrain: bare mountains}
      text: A natural arch pierces the ridge, and the gale through it never drops. Thousands of ribbons stream from the rock.
      hidden: Crossing upright needs <<hard strength>>. Tie on a ribbon and give a secret aloud, and the wind pauses for one minute.
      secret: Anyone who jumps from the arch with a cloak spread and passes a <<nerve test>> is set down unhurt up to three hexes away. Those who fail arrive too, but suffer <<heavy damage>>. The wind knows a secret from a confidence, and throws back anyone who offers a stale one (<<damage>>). A [[bailiff]] sits behind a rock with a notebook. A woman who must get a mule across has only one secret, which would hang her, and offers 40 silver for the loan of somebody else's.
      rumour: The quickest way down from {here} is to jump, if you really mean it.
      tie:
        to: lived-in
        here: Nobody is warned that the secrets all come down again at {there}, {way}.
        there: All night the draught here whispers other people's secrets, blown in from {here}.

    The Bird Loft:
      kind: tower
      where: {terrain: [bare mountains, badlands]}
      text: Vultures line the rim of a round, roofless tower. A man in a leather apron is sharpening things.
      hidden: "{man#1} gives the dead to the birds and is glad of living company. He calls his three [[bonebreaker|bonebreakers]] by name."
      secret: For 80 silver he will sew a customer into a hide and have them carried to any summit in sight. The birds usually remember not to drop the parcel, failing only one time in ten. {man#1} has just noticed that the parcel he sent up this morning, from a hurried family, was warm. It is on a ledge 200 feet up, and the birds dine at sunset. He offers a free flight there, and another to anywhere. The old lady inside will pay 200 silver to attend the reading of her will.
      rumour: The undertaker at {here} can get you to places where there is no path.
      tie:
        to: [ruin, underground]
        here: It has slipped the keeper's mind that another passenger is awaiting collection at {there}, {way}.
        there: A stitched hide lies here, cut open from inside; a scrawl asks someone to tell {here} to send the bird back.

    The Forge of the Mountain:
      kind: dungeon
      known_as: The Thumping Door
      where: {terrain: bare mountains}
      text: A bronze door in the cliff is too hot to touch. The ground thumps, slowly.
      hidden: Inside, a [[living blaze]] works a hammer the size of a cart, with six [[cinderling|cinderlings]] for apprentices. The heat calls for <<endurance>> every ten minutes.
      secret: The smith has had no metal for a century and is beating air. Given any, it makes a weapon with <<small damage bonus>>. It then wants more, and looks at the party's armour.
      rumour: Take scrap iron to {here}, and wear nothing that you want to keep.
      tie:
        to: [wild, ruin]
        here: The smith would be calmer with the ingots that a frightened carrier dumped at {there}.
        there: Twelve iron ingots spill from a rotted pannier, stamped "For the Smith, at {here}".
      choices:
        order:
          - a chain to hold the wind
          - a needle with an eye at each end
          - a key for a lock that has not been made yet
      rooms:
        - name: Bronze Door
          entrance: yes
          has: [statue]
          exits: [{to: Apprentices' Hall, kind: door}]
          text: A pair of stone mittens hangs on a chain. A notice reads "Customers will leave their own metal outside, unless it is for the work". A row of belt buckles has been left, long ago.
        - name: Apprentices' Hall
          has: [brazier, crates]
          exits: [Smithy, Quenching Cave]
          text: Six little fires swarm over visitors, feeling for nails. They are sick of making nothing, and will show the back way to anyone who lets them mend something.
          hidden: The apprentices remember that it once spent ten happy years on {order}.
        - name: Smithy
          size: huge
          has: [anvil, fire, machine]
          exits: [{to: Finished Work, kind: locked}]
          text: The hammer falls on a bare anvil, and has worn it to a dish. "What have you brought?" Each piece takes ten minutes. After the second, the smith moves between the customer and the door.
          secret: It can be put off by an order for something very difficult, which it must think about.
        - name: Quenching Cave
          entrance: yes
          has: [pool, machine]
          text: A crack leads out to the mountainside. A chain tips a trough of meltwater over the forge, which stuns the smith for <<3 rounds>> and fills the place with steam.
        - name: Finished Work
          size: small
          has: [chest]
          text: "One piece was never collected: {great treasure}. The smith has the key, and has never been able to melt it down. It would trade it for its own weight, in iron: about four camel loads."

    The King's Stair:
      kind: ruin
      where: {terrain: bare mountains}
      text: A stair twenty feet wide climbs the mountain, dead straight. It has 4,000 steps, and stops in mid-air.
      hidden: Climbing takes an <<endurance test>>. Stone balls, taller than a man, are chocked on each landing, and 2d6 [[baboon|baboons]] like to play with the chocks.
      secret: "A king built it to complain to the sun. From the top step at noon he can be heard, and so can anyone: the Noon King grants one cool day to each petitioner, grudgingly. A ball gives <<a round>> of warning, and those below must <<roll dodge>> or suffer <<severe damage>>; fruit keeps the troop busy. The god asks each petitioner why he should, and burns flatterers (<<damage>>). An old man on the ninth landing has been climbing for a week, on behalf of a village, and offers {small treasure} to be carried."
      rumour: Climb {here} and ask, and you may have one cool day whenever you choose.
      tie:
        to: lived-in
        here: One ball that got loose rolled all the way to {there}.
        there: Washing is dried on a huge stone ball that rolled from {here}; it is hollow, and something slides about inside.

    The Fog Nets:
      kind: house
      where: {terrain: bare mountains}
      text: Cloud streams over a ridge and through a fence of goat-hair cords. A stone hut drips beneath.
      hidden: "{woman#1} combs forty skins a day from the fog and gives it away. She talks too loudly, from living alone."
      secret: "Other things catch in the cords: voices, small lightnings, and now an infant [[dust dancer]], torn and whimpering. Its parent, a [[gale lord]], arrives at nightfall and will assume the worst. Untangling the infant takes three <<agility tests>>, on the ridge, and each failure makes it shriek and brings the parent an hour sooner. Cutting the cords is quick, and ends the water that forty people live on. Somebody could also go out and explain. A grateful parent blows at the party's backs for a month, so that each hex costs <<less travel>>."
      rumour: The woman at {here} gets water out of the air, and sometimes more than water.
      tie:
        to: wild
        here: There is also just time to send a smoke signal to a wind mender at {there}, {way}.
        there: A ragged [[spirit caller]] sits here darning a breeze, and has heard crying from the direction of {here}.

    The Hanging Basin:
      kind: oasis
      known_as: {name: Dove Notch, kind: rock}
      where: {terrain: [bare mountains, badlands]}
      text: A streak of green runs down a cliff from a notch fifty feet up. Doves fly in and out.
      hidden: Behind the notch is a deep pool, with figs and maidenhair. The footholds have been carefully filled with clay. Scraping them out gives <<bonus>> on the climb.
      secret: The pool is one clan's secret, and their rule is that outsiders who see it must marry in or die. Six [[raider|raiders]] arrive in the morning, with several candidates. A dropped bucket and a row of bridal garlands give fair warning. Those caught may choose a spouse, fight the bride's aunt (a [[raider chief]]), or swear blindness and be led about for a day in front of witnesses. One candidate whispers that she wants only a husband who will leave. A marriage brings water in six hexes.
      rumour: Watch where the doves go at {here}, but do not be there at sunrise.
      tie:
        to: settlement
        here: A man who fled the wedding is at {there}, selling directions.
        there: A nervous man here sells the way to secret water at {here}, and hides whenever a woman rides in.

    The Sulphur Steps:
      kind: mine
      where: {terrain: [bare mountains, salt flat]}
      text: Yellow terraces steam round a hole in the ground. Dead birds lie in a neat ring, thirty paces out.
      hidden: A basket of sulphur is worth 25 silver. Inside the ring the air is deadly below waist height; anyone who stoops or falls must <<roll poison>> or faint.
      secret: A tax collector lies in the middle, where he bent to pick up a coin. His satchel holds 480 more. Several later arrivals lie round him.
      lie: The fumes at {here} rise, so keep low and crawl and you will be safe.
      tie:
        to: lived-in
        here: The only person to have profited is a widow at {there}, {way}, who makes tongs.
        there: A widow here sells tongs five feet long, and tells every customer not to bend down at {here}.
      choices:
        change:
          - The level rises by a foot at dusk
          - A gust slops the bad air about, once an hour, like water in a basin
          - A goatherd's dog has just run in after a stick
      rooms:
        - name: Top Terrace
          entrance: yes
          size: large
          has: [bones, crates]
          exits: [{to: Yellow Stair, kind: stairs}]
          text: Baskets and a pair of stilts lie outside the ring of birds. A candle lowered on a string shows exactly where the bad air begins. Dogs and donkeys refuse to go on.
        - name: Yellow Stair
          shape: long
          has: [crystals]
          exits: [{to: The Bottom, kind: stairs}, Furnace House]
          text: Each step down brings the level higher, from knee to waist. The crust is slick, and hurrying takes <<agility>>. Whoever faints has <<5 rounds>> to live, and must be lifted by someone who does not bend. {change}.
        - name: The Bottom
          shape: round
          has: [bones, pit]
          text: The collector lies here with his hand out. Round him are four others, the last with a fishing rod. The satchel is buckled to him.
          hidden: One of the four has {jewel}.
        - name: Furnace House
          size: small
          has: [fire, machine]
          text: A flue runs from here to the bottom. A good fire in the grate would draw off the bad air for ten minutes, and send it out along the ground towards wherever the animals were left.
        - name: Hot Spring
          optional: yes
          size: small
          has: [pool]
          exits: [Top Terrace]
          text: A yellow pool, safely above the line, cures any itch, and lifts <<exhaustion>>. An old man soaking in it has watched all five go down, and gives odds.

    The Eyrie of Bells:
      kind: lair
      known_as: {name: Jingling Pinnacle, kind: rock}
      where: {terrain: [bare mountains, badlands]}
      text: Something jingles high on a pinnacle. The rocks beneath are spattered with broken bone and harness.
      hidden: A [[bonebreaker]] has lined its nest with the bells of the camels it has taken. The climb is 90 feet, and silence is impossible. Two eggs would fetch 200 silver each.
      secret: One bell is silver, and any camel that hears it follows. The bird has worked this out, and flies low over caravans, ringing. It makes its round at dusk, and the party's beasts will go too, towards a cliff, unless their ears are stopped. That is also the time to climb (two <<climbing tests>>), for it is away an hour. It would drop the bell to save an egg. The thing is worth 300 silver, and a thief would give double.
      rumour: Camels near {here} walk off in the night, all in a line, looking upward.
      tie:
        to: lived-in
        here: The bell's owner has been stranded at {there} since her string walked off.
        there: A caravan mistress sits here among forty loads and no camels, and offers a tenth for her bell from {here}.

    The Stopped Spring:
      kind: pyramid
      known_as: Mossfoot Pyramid
      where: {terrain: [bare mountains, stony desert, badlands]}
      text: A stepped pyramid plugs the head of a dry valley, like a cork. Moss grows along its lowest joints.
      hidden: Every passage inside drips. Three [[clay sentry|clay sentries]] guard a [[tomb king]], whose coffin sits on a bronze hatch that trembles.
      secret: The king had himself buried on the spring so that nobody should enjoy it after him. Shift the coffin and the river returns, filling the tomb in <<6 rounds>>. His gold, 1,500 silver's worth, takes ten to gather.
      lie: The king in {here} left his gold under his coffin, and you have only to slide it aside.
      tie:
        to: settlement
        here: The old bed runs through the middle of {there}, {way}.
        there: The oldest houses here have mooring rings, all on the side that faces {here}.
      choices:
        slight:
          - nobody came to his birthday
          - the people called it Mother Under's spring, and he had paid for the digging
          - a poet praised the water and left him out
      rooms:
        - name: Mossy Door
          entrance: yes
          has: [roots]
          exits: [Dripping Passage]
          text: Frogs sit on the step. An inscription reads "I was not thanked." The dry bed below is full of somebody's tents and goats, in the path of anything that might come out.
        - name: Dripping Passage
          shape: long
          has: [pillars, stream]
          exits: [{to: Burial Chamber, kind: door}, {to: Relieving Chamber, kind: stairs}]
          text: Three sentries stand here, soft with damp; a hard shove takes off an arm. They let by anyone who has come to thank the king.
          hidden: The wall paintings show the grievance, which is that {slight}.
        - name: Burial Chamber
          size: large
          has: [sarcophagus, chest, machine]
          text: The gold is spread on shelves, and the coffin chatters like a pot lid. The king shouts over the noise. He has not slept in three centuries.
          secret: Thanked handsomely for the spring, he might get off it by himself, and allow time to pack.
        - name: Relieving Chamber
          entrance: yes
          size: small
          has: [rubble]
          text: A low loft, with a bats' hole to the outside, stays dry whatever happens. Through a gap in its floor a rope could be hooked to the coffin, or a basket let down to the shelves.
        - name: Queen's Niche
          optional: yes
          size: small
          has: [sarcophagus]
          exits: [{to: Dripping Passage, kind: door}]
          text: She has been floating in her coffin for years, and is sick of it. She gives {jewel} to be carried out first, and will tell her husband anything that the party suggests.

    Last Garrison Pass:
      kind: keep
      where: {terrain: bare mountains}
      text: A wall closes the pass, with a gate just wide enough for one laden mule. Icicles of lime hang from its gutters.
      hidden: "{man#1} takes 2 silver a head and searches baggage for tomb goods, which he confiscates. He has ten [[caravan guard|caravan guards]]."
      secret: "{man#1}'s storeroom now holds the property of nine dead kings, and they have started to call for it. He will give the lot, worth 1,000, to anyone who will carry it away before dark."
      rumour: The captain at {here} has begun sleeping on the roof, with the ladder pulled up.
      tie:
        to: [tomb, pyramid, dungeon]
        here: Returning one crown to {there}, {way}, would get rid of the worst of them.
        there: From an empty stand that once held a crown, dusty footprints go out nightly towards {here} and come back.
      choices:
        senior:
          - a child, whom the others overlook
          - a queen, whom the rest call a usurper
          - the one with the smallest heap
      rooms:
        - name: Gate
          entrance: yes
          shape: long
          has: [table, barrels]
          exits: [{to: Barrack, kind: door}]
          text: The search is thorough, and takes <<hard thievery>> to beat. The guards have packed their own bags. Nine sets of bony footprints come up to the wall, and were a yard further off yesterday.
        - name: Barrack
          has: [beds, fire]
          exits: [{to: Storeroom, kind: locked}, {to: Roof, kind: shaft}]
          text: The men will stand for one more night if somebody has a plan. Their cook has noticed that the callers are jealous of each other, and waste hours over who goes first.
        - name: Storeroom
          size: small
          has: [chest, crates]
          text: Nine heaps are ticketed with where they were seized. Whoever holds a piece is followed by its owner, a [[salt mummy]] or, for the crown, a [[tomb king]].
          hidden: Working out the order takes <<lore>>. The most senior is {senior}.
          secret: Set out in order of rank, with an apology, the goods are collected peaceably, and each king leaves a tip of 30 silver.
        - name: Roof
          has: [beds]
          text: "{man#1} has the key, and lowers it on a string. He has kept back one ring, for his wife, and it will spoil any settlement."

    The Obsidian Mirror:
      kind: rock
      where: {terrain: [bare mountains, stony desert]}
      text: One face of a black outcrop has sheared away, leaving a mirror thirty feet high.
      hidden: It shows the viewer as they would be after five days without water. Flakes from its foot make razors worth 5 silver.
      secret: Anyone who pours a drink for their reflection will find that drink waiting, cool in their mouth, on the day they most need it. Anyone who mocks it is followed by a [[thirstling]] with their own face. One of the party has no reflection at all, or rather it is lying down, a long way back. Reaching it takes a full skin, poured slowly, and it then points out where the danger will come from, which gives <<luck>>. A razor seller, who laughed at his, offers his stock, worth 60 silver, for company tonight.
      rumour: Stand your reflection a drink at {here}, and it will pay you back.
      tie:
        to: [wild, ruin]
        here: One mocker's double has caught up with its original at {there}.
        there: Two men lie here with the same face, one dried and one just breathing; he whispers an apology to {here}.

    The Hollow Mesa:
      kind: dungeon
      where: {terrain: badlands}
      text: Slit windows wind up the side of a mesa. The only door is a round stone, rolled a foot aside.
      hidden: "A refuge for five thousand fills the rock: stables, wells, chapels, eleven floors. Each floor has its own stone door, closed from above. 2d6 [[ghoul|ghouls]] roam the lower five."
      secret: The besieged retreated upward, floor by floor, from their own dead. Their treasury, 1,400 silver, is at the top, with a garden, and nine of their descendants who think that the world has ended.
      rumour: Somebody grows beans on top of {here}, and nobody has ever come down.
      tie:
        to: wild
        here: One of the messages that they fly on kites has fallen at {there}.
        there: Snagged on a stone is a kite of very old silk, with a sketch of {here} and the words "Is anyone left?"
      choices:
        belief:
          - the sun has gone out everywhere but here
          - the siege is still on, and visitors are a trick
          - they are the dead, and this is heaven, and rather dull
      rooms:
        - name: Rolling Door
          entrance: yes
          has: [rubble, bones]
          exits: [Stables]
          text: The gap is polished by thin bodies. By day it is quiet. Ten people could roll the stone shut, with the ghouls on either side of it.
        - name: Stables
          size: huge
          has: [stalls, bones]
          exits: [{to: Chapel Floor, kind: stairs}, {to: Well Shaft, kind: shaft}]
          text: The pack sleeps in the mangers of the lower floors. They still wear the badges of a garrison, and stop for <<a round>> at a sharp word of command.
        - name: Chapel Floor
          size: large
          has: [altar, benches]
          exits: [{to: Roof Garden, kind: locked}]
          text: The sixth door is shut, and scored by nails. It has a speaking hole. A child's voice asks for proof that the visitor is alive, and will accept a sneeze, a song or news of something that has happened since.
        - name: Well Shaft
          size: small
          shape: round
          has: [well]
          exits: [{to: Roof Garden, kind: shaft}]
          text: It runs through every floor, and a bucket comes down at dawn. The climb takes two <<climbing tests>>. Those above drop rocks on anything that comes up without speaking.
        - name: Roof Garden
          size: large
          has: [roots, chest, beds]
          text: Nine people grow beans in helmets, and use the silver for weights. They give it gladly for safe passage down. Their grandmother will not go unless the things below, who are family, are laid to rest. They have been brought up to believe that {belief}.

    Gallows Arch:
      kind: lair
      known_as: {kind: rock}
      where: {terrain: [badlands, bare mountains]}
      text: Bodies hang by the heels from a natural arch, two hundred feet up. No rope or ladder leads there.
      hidden: They are the larder of a [[manticore]], which roosts on the span and watches the gorge. Fallen purses, 300 silver in all, lie underneath in plain view.
      secret: The beast shoots whoever stoops for a purse. A chimney in the north leg climbs to just behind its nest, where there are 600 more and two kits as yet without quills.
      lie: Money falls from the sky at {here}, and you have only to walk under and pick it up.
      tie:
        to: lived-in
        here: A climber at {there} has been up the chimney once.
        there: Nursing a black, swollen arm, an egg collector draws the back way up {here} for anyone who will bring her a quill.
      choices:
        victim:
          - a tax collector, who offers a receipt for anything
          - a bridegroom, whose family will pay 200 silver
          - the hermit's son
      rooms:
        - name: Gorge Floor
          entrance: yes
          size: huge
          shape: long
          has: [bones]
          exits: [{to: Chimney, kind: secret}, Hermit's Overhang]
          text: Each purse has a ring of quill holes round it. The shadow of the arch covers them for ten minutes at noon. One of the bodies overhead is waving.
        - name: Chimney
          size: small
          has: [rubble]
          exits: [{to: The Span, kind: shaft}]
          text: It starts behind a thorn bush, and takes two <<climbing tests>>. A dropped stone can be heard all the way down.
        - name: The Span
          shape: long
          has: [nest, bones]
          text: The manticore lies with its back to the chimney, and hunts elsewhere at dawn. The kits want to play, loudly. Hauling up the live man takes <<3 rounds>>.
          secret: It will trade everything for a kit held over the edge, and never forgive it. The live one is {victim}.
        - name: Hermit's Overhang
          size: small
          has: [beds, fire]
          text: A woman lives out of the line of fire, and fishes for purses with a hook. She has {small treasure}, knows the beast's hours, and does not want it killed.

    The Thunder Tombs:
      kind: tomb
      known_as: {name: Ironrod Summit, kind: ruin}
      where: {terrain: [bare mountains, badlands]}
      text: Iron rods bristle on a summit, above three doors fused shut. The rock is glazed in long streaks.
      hidden: Lightning strikes here every afternoon. The doors can be broken in two hours each, and every hour metal tools have one chance in six of drawing a bolt (<<heavy damage>>).
      secret: Three storm callers lie within, as [[salt mummy|salt mummies]]. Each holds 300 silver and a copper javelin that strikes as lightning, and recharges if left on a peak overnight.
      lie: Take good iron crowbars up to {here}, and go in the afternoon, when it is cool.
      tie:
        to: settlement
        here: A fourth javelin is stuck in a roof at {there}, {way}.
        there: Nobody dares pull a copper javelin out of the granary roof; it came from {here}, and crackles before storms.
      choices:
        storm:
          - comes early today, at noon
          - is a young [[gale lord]], which can be asked to aim
          - has been missing the rods lately, and hitting whatever is tallest
      rooms:
        - name: Summit
          entrance: yes
          size: large
          has: [pillars, rubble]
          exits: [{to: Tomb of the Flash, kind: locked}, {to: Tomb of the Thunder, kind: locked}, {to: Tomb of the Rain, kind: locked}]
          text: The rods buzz for a minute before a strike. One has fallen, and could be propped against a door, to let the lightning do the work. Stone mauls take twice as long as iron, and are safe.
          secret: The lightning {storm}.
        - name: Tomb of the Flash
          size: small
          has: [sarcophagus, crystals]
          exits: [{to: Tomb of the Thunder, kind: secret}]
          text: Mirrors line the walls. The first caller throws her javelin at the first light that she sees, and is then unarmed. In the dark she sleeps on.
          hidden: A cracked mirror hides a way through to the next tomb.
        - name: Tomb of the Thunder
          has: [sarcophagus, bell]
          exits: [{to: Tomb of the Rain, kind: secret}]
          text: Bronze sheets hang from the roof, and boom at a touch. The second caller is deaf, and wakes only if one is struck hard enough to feel; then so do the others.
          hidden: Behind the largest sheet, the wall is only plaster.
        - name: Tomb of the Rain
          size: small
          has: [sarcophagus, pool]
          text: The third sits awake, by an empty bowl. She asks whether it has rained. She gives her javelin and silver to anyone who fills the bowl and carries her out to see a storm.
        - name: Shepherd's Shelter
          optional: yes
          size: small
          has: [beds]
          exits: [Summit]
          text: A hollow under a slab is the one safe spot. In it lives a woman who has been struck seven times, and knows a minute ahead. She will call the strikes for 10 silver.

    The Snow Shrine:
      kind: shrine
      where: {terrain: bare mountains}
      text: One patch of snow lies under the peak, roofed and fenced like a king's grave. Bare footprints cross it, very small.
      hidden: "{woman#1} has guarded it for fifty years. It is where Little Rain was last seen. A handful, kept unmelted, breaks any fever."
      secret: The prints are the god's own, and point the way that she went. Ten [[sun zealot|sun zealots]] are climbing up with mirrors and will arrive at noon tomorrow. The path is one person wide. The zealots can melt the snow from the last bend, so that is the place to hold. Smoke or a tent would blind the mirrors, and a delay until sunset leaves them helpless. A rockfall would kill them all, and the porters whom they have pressed. She gives each defender a snowball that never melts.
      rumour: The last snow in the world is at {here}, with one old woman to defend it.
      tie:
        to: any
        here: Followed in a straight line, the prints lead to {there}, {way}.
        there: Pressed into solid stone is one small footprint, always full of water, with its heel towards {here}.

    The Tusk Wells:
      kind: well
      where: {terrain: [scrub, stony desert]}
      text: Great grey beasts stand round a pit, taking turns to reach down. Their tusks are carved with writing.
      hidden: These last descendants of the royal war elephants dig for water wherever it is nearest. They share with anyone who comes unarmed. Each pair of tusks is worth 400 silver.
      secret: "Nine [[raider|raiders]] with poisoned spears are a day away. The herd remembers help: its matriarch will lead her friends to water from anywhere within five hexes. The hunters must cross one gully, and can be ambushed, or bought for 200 silver. The herd would move if its calf were got out of the pit, which takes ropes and three <<strength tests>> under the mother's eye. She could also show where the old ones lie, with ivory enough for everyone, but only to someone she trusts."
      rumour: Leave your spears behind, and the grey ones at {here} will let you drink.
      tie:
        to: [village, town, city]
        here: The ivory has been ordered by a carver at {there}, {way}.
        there: Clearing his shelves to make room, an ivory carver boasts of what nine hunters are fetching him from {here}.

    The Thorn Maze:
      kind: lair
      known_as: {kind: grove}
      where: {terrain: scrub}
      text: Lanes have been cut into a thicket twelve feet high. Scraps of cloth mark some of the turnings.
      hidden: A maneless [[lion]] (<<a champion>>) has killed forty people and lies up in the centre. Finding it takes three <<survival tests>>; on each failure it finds the hunters, from behind.
      secret: A spearhead festers in its jaw, so that it can eat nothing tougher. The gear of those who came for the 350 silver bounty is worth as much again.
      lie: The killer of {here} is old and toothless, and the bounty is as good as paid.
      tie:
        to: settlement
        here: The bounty is held at {there}, {way}, where nobody goes out after dusk.
        there: Thorn is piled against every door by sunset, and 350 silver waits in a jar for whoever kills the beast of {here}.
      style: cave
      choices:
        bait:
          - a child, who came in after a kid
          - a rival hunter, who is moving the rags
          - an old woman, who has come to be eaten in place of her grandson
      rooms:
        - name: Hunters' Camp
          entrance: yes
          has: [fire, crates]
          exits: [Rag Lanes, Waterhole]
          text: One hunter is left of six, and is not going in again. He sells a net for 10 silver, and says that it groans before it springs, and leaves the heads.
        - name: Rag Lanes
          shape: long
          has: [roots, bones]
          exits: [Waterhole, The Centre]
          text: Red rags mark dead ends, and white the way on. Some have been pulled off, and lie in the wrong places. The lion has tunnels through the walls at knee height.
          hidden: "Somebody else is in the lanes: {bait}."
        - name: Waterhole
          has: [pool, roots]
          exits: [The Centre]
          text: The lion comes at dusk, and holds its jaw in the mud for an hour. A tree overhangs the spot. Poppy or palm wine in the pool would put it to sleep.
        - name: The Centre
          size: large
          shape: round
          has: [nest, bones]
          text: The lion fights to the death here, among the gear. The spearhead can be drawn with <<medicine>>, if it is netted or asleep, and it then goes back to eating oryx.
          hidden: The spearhead bears the mark of the man who put up the bounty.

    The Burning Herd:
      kind: landmark
      known_as: The Singed Drove
      where: {terrain: [scrub, stony desert]}
      text: Hoofprints are scorched into the ground in a broad road. On either side the grass is unusually green.
      hidden: At dusk a herd of [[oryx]] runs by with manes of flame, and rain-sweet grass springs up behind. Anyone in the way must <<roll dodge>> or suffer <<heavy damage>>.
      secret: One can be roped and ridden, with three <<riding tests>> and a wet saddle. It runs four hexes in a night and is ash by morning. The herd is then one fewer for ever; there are nineteen. A foal has fallen behind, and is guttering in a hollow. It needs feeding with dry thorn all night, and keeping from a trapper who has been promised 300 silver for it and has four men with wet sacks. Restored, it makes twenty, and the herd will carry its rescuers once without dying.
      rumour: If you must be far away by dawn, take a rope and a wet blanket to {here}.
      tie:
        to: lived-in
        here: The herders at {there} live on that grass, and keep count.
        there: Notching a stick each dusk, an old herder counts the fires that run at {here}, and swears to kill the next person who rides one.
