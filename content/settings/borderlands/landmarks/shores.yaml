stock:
  landmarks:
    The Risen Ship:
      kind: wreck
      known_as: The Weedy Topsails
      where: {by: coast}
      text: Upright on the sand, a great ship stands with every sail set. Weed hangs from the topmost yard.
      hidden: She has been on the bottom, and came up at the last spring tide. Three decks lead down to a hold with 900 silver in foreign ingots. Her crew, twelve [[bog wight|bog wights]], lie in their hammocks.
      secret: The crew sleep while her keel is dry, about four hours in each tide. At the next springs, in five days, she sails again with whoever is aboard.
      rumour: A ship that sank in my grandfather's time is standing on the beach at {here}.
      tie:
        to: lived-in
        here: Her cabin boy, the only one saved, is at {there}, {way}, and hears the bosun calling.
        there: An old sailor has tied himself to his bed; he knows every hatch of {here}, and she has come back for him.
      choices:
        passenger:
          - a living girl in a barrel, who stowed away yesterday
          - a salvager with his foot caught under an ingot
      rooms:
        - name: Main Deck
          entrance: yes
          shape: long
          has: [crates]
          exits: [{to: Crew Deck, kind: stairs}, {to: Captain's Cabin, kind: door}]
          text: The side takes <<climbing>>. A half-hour glass by the wheel turns itself, and a bell counts down to the tide. Wet footprints go from the hatch to every rope, and back.
        - name: Crew Deck
          shape: long
          has: [beds]
          exits: [{to: Hold, kind: stairs}]
          text: Twelve hammocks hang so close that one must crawl beneath, in the drip. Each trip through with a load takes <<stealth>>. One sleeper who is jostled mumbles "Is it my watch?", and settles if told no.
        - name: Hold
          size: large
          has: [water, crates]
          text: There are nine ingots, and each is a load. Getting one to the beach takes twenty minutes. Here too is {passenger}, who will take an hour to free. Water begins to chuckle along the keel a quarter of an hour before the crew wakes.
        - name: Captain's Cabin
          size: small
          has: [table, books]
          text: The ship's articles lie open, with a wet pen. The names of all who have come aboard are appearing at the bottom. Striking one out needs the captain's seal, which is in the first hammock.
          hidden: The desk holds {treasure}.

    The Drowned Hundred:
      kind: ruin
      where: {terrain: [plains, swamp, forest], by: coast}
      text: At low tide, tree stumps and field walls run out across the sand. A bell sounds, a long way off.
      hidden: A mile out stands a sluice tower, with 700 silver in its hall. The ebb allows ninety minutes, and the flood comes faster than a horse. It is half an hour's walk each way. A cockle girl, {her name}, will guide for 5 silver, and turns back on the minute, with or without her customers.
      secret: The keeper who got drunk and left the gates open is there, a [[bog wight]], and presses visitors to have just one. Each cup takes ten minutes, and <<nerve>> to refuse the next. Refused rudely, he bars the door. He wants someone to say that it could have happened to anyone, and then helps to carry. The roof stays dry, but at high water his neighbours come up.
      lie: There's silver in the old sluice tower off {here}, and you've a good six hours on the sands.
      tie:
        to: any
        here: The key of the gates, which would give the land back, is at {there}.
        there: A bronze key a yard long, crusted with barnacles, bears the arms of the lost land off {here}.

    The Salt Pans:
      kind: camp
      where: {terrain: [plains, swamp], by: coast}
      text: Shallow lead pans steam over driftwood fires. The workers' hands are cracked like old paint.
      hidden: Salt is a silver a sack. The first skimming, made on a Sunday, is 20, and the dead cannot cross a line of it. The foreman, {woman#1}, offers 60 silver and three Sunday sacks for a night's help. There is a sail that would cover half the line, and one boat.
      secret: Every night drowned sailors, 2d6 [[bog wight|bog wights]], come up to warm themselves at the fires. The salters let them, inside a line. Rain is coming, and the shed roof is off. The rain starts at midnight, and opens a gap every ten minutes. The dead want only warmth, and hug whoever has it. A big fire built for them below the tide mark would draw them all, but means burning the boat.
      rumour: The salt from {here} keeps out more than maggots.
      tie:
        to: underground
        here: A sack was sold to some diggers bound for {there}, and it was the weekday sort.
        there: Three diggers lie dead inside a neat ring of salt, with a sack from {here}.

    The Blowhole:
      kind: cave
      where: {terrain: [hills, mountains, plains], by: coast}
      text: A hole in the clifftop roars, and throws spray forty feet. Coins lie in the grass round it.
      hidden: A treasure ship is wedged in the cave below, and each storm sends up 2d6 silver. There are 900 more.
      secret: A calm low tide gives half an hour to get down the sixty-foot shaft and back. A [[giant eel]] lives in the hold. Latecomers leave by the hole, and suffer <<heavy damage>>.
      rumour: It rains money at {here} in a westerly.
      tie:
        to: any
        here: The ship's cook came out that way, and is at {there}, {way}.
        there: A bent old sea cook says that he once flew, at {here}, and can draw where the captain kept the gold.
      choices:
        sign:
          - three long sighs
          - a rattle of shingle
          - a cold wind from below
      rooms:
        - name: Shaft
          entrance: yes
          size: small
          shape: round
          has: [pit]
          exits: [{to: Boiler, kind: shaft}]
          text: A boy who gathers the coins will mind a rope for 5 silver. He says that the blow is always preceded by {sign}, and that there is then time to count sixty. The climb takes five minutes each way.
        - name: Boiler
          size: large
          has: [water, rubble]
          exits: [{to: Hold, kind: water}, Figurehead's Nook]
          text: The walls are polished like a jug. The ship is jammed overhead at one end, stern down. Crossing the weed takes five minutes, or two with <<agility>>.
          hidden: A side crack holds air even at the flood, and room for two.
        - name: Hold
          has: [chest, water, bones]
          text: Coins lie in drifts, and five minutes' scooping gets 300. The eel lives in a burst cask, and waits until a person's hands are full. A sealed barrel here would carry one passenger up the hole unhurt, or all the silver.
        - name: Figurehead's Nook
          optional: yes
          size: small
          has: [statue]
          text: A wooden queen has been wedged here, facing the wall, for ninety years. She asks to be turned to the sea. In return she calls the time, exactly, and tells of {treasure} behind her.

    Saint Ia's Leaf:
      kind: shrine
      where: {by: coast}
      text: Under a little roof on the beach lies a stone boat. It is wet inside, and has weed on its keel.
      hidden: It floats for anyone who pushes off without oars or food. It carries six to any point on the coast in one night. A schoolmaster, {man#1}, is waiting for a passage to his dying wife, and has been sunk twice. He offers 50 silver to anyone who can get him there.
      secret: The boat stops on the way at whatever wreck or castaway needs it. Should anyone aboard remark that stone cannot float, it stops doing so. The schoolmaster cannot help explaining things, and must be kept talking on another subject, or gagged, or drunk. Tonight's castaways are three [[bandit|bandits]] on a raft, with {treasure}, and the first thing that they will say is "But that's stone."
      rumour: The saint's boat at {here} still sails, so long as nobody's clever.
      tie:
        to: holy
        here: The saint's stone anchor is at {there}, {way}, and makes the boat proof against remarks.
        there: A holed stone from {here} is kept tied down in this place, as it tends to drift.

    Guillemot Ledges:
      kind: camp
      where: {terrain: [hills, mountains], by: coast}
      text: Ropes hang from stakes along a cliff white with birds. Barefoot children stroll on the edge.
      hidden: The climbers sell eggs, oil and the best rope in the march. They will lower anyone anywhere, for 3 silver. The wind is dropping. The climbers offer all their rope for the baby, and dare not go themselves.
      secret: Four [[harpy|harpies]] have taken the best ledge and begun cutting ropes. Their nest holds 260 silver and a climber's baby, whom they are feeding on fish and hope to teach to fly. They will try on the first fine day. The ledge is eighty feet down, and a harpy needs <<2 rounds>> to saw a line; a chain would beat them. They are fond of the child, and can be convinced that it will never fledge (<<persuasion>>), or be given a young gannet to raise instead.
      rumour: They're praying for bad weather at {here}.
      tie:
        to: any
        here: The mother has gone to {there} to find an archer.
        there: A barefoot woman with a coil of rope begs every archer she meets to come to {here} before the weather clears.

    The Sand Church:
      kind: dungeon
      known_as: {name: The Dune Cross, kind: monument}
      where: {terrain: [plains, hills], by: coast}
      text: A stone cross sticks out of a dune. Beside it is a trapdoor, with a shovel.
      hidden: The parish climbs in through the roof once a year, to keep its rights. Below are a nave, a vestry and, through a broken wall, a whole buried street.
      secret: The houses hold 420 silver and six dried [[ghoul|ghouls]]. Any blow that misses may hit a prop; on the third, the sand comes in.
      rumour: There's a whole village behind the vestry at {here}.
      tie:
        to: any
        here: This year's parson has lost his nerve at {there}, {way}.
        there: A stout parson must preach at {here} by Sunday or lose his living, and wants company and a wider trapdoor.
      choices:
        table:
          - a christening feast
          - a card game
          - a wake
      rooms:
        - name: Nave
          entrance: yes
          size: large
          shape: apse
          has: [benches, altar, sand]
          exits: [{to: Vestry, kind: door}]
          text: A rope ladder comes down beside the pulpit. The windows are brown with sand, and it hisses in at every crack. A notice from the churchwardens says NO LOUD HYMNS.
        - name: Vestry
          size: small
          has: [chest, rubble]
          exits: [Buried Street]
          text: The wall has been broken from the far side. The parish keeps six spare props here, each of which cancels one blow. The register lists those who would not leave when the dune came, and their houses.
          secret: Called by name, a ghoul stands puzzled for <<a round>>.
        - name: Buried Street
          shape: long
          has: [pillars, sand]
          exits: [{to: Merchant's House, kind: door}, {to: Net Maker's, kind: door}]
          text: Doors and mast ends hold up a roof of packed sand. Thin shapes lie along the eaves, like kippers, and stir at any smell of water. A thrown waterskin draws them all. When the sand comes, there are <<5 rounds>> to reach the ladder.
        - name: Merchant's House
          has: [table, chest]
          text: The table is still laid for {table}. The silver is here, in a chest that has been used as the footing of a prop. Changing it for something else takes <<repair>>.
        - name: Net Maker's
          optional: yes
          size: small
          has: [beds]
          text: One old woman never turned ghoul, and simply dried. She whispers a request to be carried up for a look at the sea. She weighs nothing, and gives {treasure}.

    The Raiders' Winter Camp:
      kind: keep
      where: {terrain: [plains, forest, swamp], by: coast}
      text: Three longships are drawn up under thatch, inside a ditch and stockade. Someone is planting leeks.
      hidden: Sixty sea raiders, [[soldier|soldiers]], came to burn the coast and have been putting it off for two years. They trade amber, and ask about sheep. Guests are feasted, and expected to wrestle, drink or make a verse. The chief's brother sits apart, sharpening, and asks which villages have the best churches.
      secret: The raiders' chief, {woman#1}, wants a grant of land and offers 400 silver to a go-between. Her brother wants one good massacre to make peace impossible, and has twelve men. He sails in three nights. He could be challenged before the camp, as a [[knight]], or his ship quietly holed. Five of his twelve have local sweethearts, and would desert if those were brought to ask.
      lie: Every man at {here} is set on burning the coast, and the Crown pays 20 silver a head for them.
      tie:
        to: [temple, settlement]
        here: The place chosen for the massacre is {there}, {way}.
        there: A big fair man with an axe under his cloak has been pacing out this place, and came from {here}.

    The Mermaid's Chair:
      kind: rock
      known_as: The Vanity
      where: {by: coast}
      text: A rock offshore is worn into a seat. A comb and a looking glass lie on it.
      hidden: It can be waded to at low water. The comb raises a gale when used, and the glass calms one. Each works three times. A fisherman's son, {man#1}, is wading out to get the comb for his sweetheart, who stands on the shore calling him an idiot.
      secret: The comb's owner, who fights as a [[river hag]], leaves them out as bait for a husband. Taking either is an acceptance. She can come up any river, and any well. The mermaid surfaces as soon as the comb is touched, and names the day. She releases a man who proves to be married already, or a hopeless singer, or who finds her someone better. A successful matchmaker keeps the glass.
      lie: The comb and glass at {here} were lost long ago, and are anyone's.
      tie:
        to: wild
        here: The mermaid's last betrothed is hiding at {there}, as far from water as he can get.
        there: An unwashed tenor lives here and drinks only milk, because of an understanding he reached at {here}.

    The Tide Mill:
      kind: mill
      where: {terrain: [plains, swamp, forest], by: coast}
      text: The wheel of a mill on the sea wall turns first one way and then the other.
      hidden: On the ebb it grinds corn. On the flood it ungrinds, and {man#1} will turn flour to grain, ash to wood or dust to bone, for 30 silver. The customer is due on tonight's flood. The miller wants to refuse him, and offers three free grindings to anyone who will stand behind him while he does.
      secret: A quiet customer has been bringing urns, one a week, and leading the results away. He is a [[sorcerer]], and has eight [[skeleton|skeletons]] so far. The sorcerer brings four skeletons and 200 silver. Whatever is in the hopper when the tide turns is ground again, and he likes to lean in and watch. A burnt letter or a broken sword comes out whole.
      rumour: Half the day {here} runs backwards, and so does what's in it.
      tie:
        to: underground
        here: The sorcerer gets the urns from {there}, and has saved the king for last.
        there: Eight niches here are empty, and the biggest urn is roped ready, with a label for {here}.

    The Cliff Graves:
      kind: monument
      where: {terrain: [hills, plains], by: coast}
      text: The sea has eaten half a churchyard. Coffin ends stick out of the cliff like drawers.
      hidden: One, thirty feet down, is lead with gilt handles. It holds an admiral and 380 silver in medals and plate. His granddaughter, {woman#1}, has come with a crane to move him inland, and offers 80 silver to whoever will go down and fix the hook. Two men have already come up white-haired.
      secret: The admiral has been waiting eagerly to fall in, and his [[ghost]] fights anyone who hauls upwards. Give him a push, with proper honours, and he leaves the medals on the beach. He will talk to anyone on a rope, and dictate a message. His granddaughter believes it only if it includes his name for her, Barnacle. The cliff drops a coffin on a climber (<<damage>>) at each failed <<climbing test>>.
      rumour: The old admiral at {here} will be going to sea again any day.
      tie:
        to: any
        here: The admiral's bosun, at {there}, still has the whistle to pipe him over.
        there: A very old sailor polishes a silver whistle, and wants to be taken to {here} before the next big gale.

    The Dark Light:
      kind: tower
      where: {by: coast}
      text: A lighthouse stands on a spur of rock. Its lantern is furred with something grey.
      hidden: Both keepers lie on the stair, sucked dry. Three [[giant spider|giant spiders]] have webbed the top, and live on the seabirds. The oil store holds twenty casks.
      secret: A grain fleet is due tomorrow night, and will go on the reef without a light. Its owners would give 400 silver. Fire clears the webs in a moment, and then reaches the oil.
      rumour: Six nights now {here} hasn't shown, and the grain ships are at sea.
      tie:
        to: settlement
        here: The grain is all that will see {there} through the winter.
        there: Bread is rationed here until the ships come, and they must pass {here} in the dark.
      choices:
        child:
          - the keeper's daughter
          - a shipwrecked cabin boy
      rooms:
        - name: Oil Store
          entrance: yes
          has: [barrels]
          exits: [{to: Stair, kind: stairs}]
          text: Twenty casks stand under the stair, and the floor is slick. Rolling them outside takes two hours. In an empty one hides {child}, who says that the spiders come down at dusk and hate the fog bell.
        - name: Stair
          shape: long
          has: [web, bones]
          exits: [{to: Bell Gallery, kind: door}, {to: Lantern, kind: stairs}]
          text: The keepers lie head downwards. Threads cross the steps, more at each turn, and passing without a twitch takes <<agility>>. The elder has the lantern key, and {small treasure}.
        - name: Bell Gallery
          size: small
          has: [bell]
          text: An open balcony with a bronze bell. While it is rung the spiders curl up, and are at <<penalty>>. The ringer is deaf for a day, and in plain view of the roof.
        - name: Lantern
          shape: round
          has: [web, brazier, nest]
          text: Three spiders hang among hundreds of dead gulls. Clearing the glass by hand takes an hour. An egg sac as big as a sheep is bound to the lamp; if it is thrown off, all three go down the wall after it.

    Wrack End:
      kind: house
      where: {by: coast}
      text: Trenches of weed smoulder along the shore. An old woman is reading what the tide has left.
      hidden: "{woman#1} tells news from flotsam, accurately, for 5 silver. Her hut is built of nameboards from lost ships. She offers a year's news to anyone who will carry the board to the ship and make them look. A man with a tinderbox has been lying in the dunes since noon."
      secret: This morning she found the board of a ship that has not sailed yet. It happens about once a year, and no captain has ever listened. There are sixty people booked on this one. The man in the dunes is a [[bandit]], and fires the hut tonight. Caught, he has the owner's note in his shoe, which would stop the sailing. The board has auger holes in it. If the ship is saved it turns blank, and whoever keeps it cannot drown.
      rumour: The woman at {here} hears of wrecks before they happen.
      tie:
        to: settlement
        here: The ship's owner, at {there}, has insured it twice.
        there: A shipowner is selling cheap passages to poor families, and has sent a man to burn a hut at {here}.

    The Giant's Wading Place:
      kind: stones
      known_as: The Marching Columns
      where: {terrain: [hills, mountains, plains], by: coast}
      text: Six-sided columns march out into the sea. The last few are new, with the chisel marks still sharp.
      hidden: A [[hill giant]] is building a road to fight a rival overseas. He pays a sheep a day for help, and is very confident.
      secret: The giant has just seen the rival, at a distance, and the rival is much bigger. He now wants a way out that saves face, and offers 350 silver. The other has started building from his end. The rival will arrive in three days, and believes whatever he is told first. He might be shown a huge boot, a huge baby or a huge grave. Each needs a day's work and a straight face (<<performance>>). If the trick fails they fight, and the waves flatten every boat for two hexes.
      rumour: The big fellow at {here} has been working a lot slower since that clear day.
      tie:
        to: any
        here: The builder's wife, at {there}, has a plan involving a cradle.
        there: A giantess is sewing an enormous baby's bonnet, and needs some small people to help with a lie at {here}.

    Bride's Cleft:
      kind: cave
      where: {by: coast}
      text: Green light leaks at night from a cleft above the beach, and something moans. A skull is set on a stick.
      hidden: The glow is rotten fish, and the moan a jug on a string. Steps lead to a store with 340 silver in brandy and lace.
      secret: The smugglers made up a drowned bride to keep people away, and told it so well that she has started appearing. The [[ghost]] is exactly as described. Fetching the stock earns half.
      lie: There's brandy hidden at {here}, and the ghost is only a smugglers' trick.
      tie:
        to: any
        here: The man who invented her is at {there}, and could give the story an ending.
        there: A haggard storyteller wakes each day with seaweed in his bed, and wishes he had never mentioned {here}.
      choices:
        detail:
          - carries her own wet veil in her teeth
          - asks each man whether he is Robin, and drowns those who say no
          - counts to nine, and then is behind you
      rooms:
        - name: Cleft
          entrance: yes
          has: [bones]
          exits: [{to: Fish Gallery, kind: stairs}]
          text: "Two smugglers wait outside, and will not go in. They recite the story: she {detail}. Each blames the other for that part. The jug is still moaning, though its string has been cut."
        - name: Fish Gallery
          has: [pool, fungus]
          exits: [Store, {to: Captain's Nook, kind: secret}]
          text: Green light shines on a pool, and a wet train has been dragged round it. She rises here. She must do whatever the story says, and anything added to it aloud, if it is well told (<<performance>>) and nobody laughs.
        - name: Store
          has: [barrels, crates]
          text: Twelve kegs and a bale of lace, which make four trips. She has been trying on the lace. She knows that she has no name and no past, and would let it all go for those, and a bridegroom in the last verse.
        - name: Captain's Nook
          optional: yes
          size: small
          has: [chest]
          text: The smugglers' chief has been cheating them, and keeps {treasure} here. He is here too, wet through and quite mad, and answers to Robin.

    Heron Castle:
      kind: castle
      where: {by: lake}
      text: Walls rise sheer from the water, a bowshot out. The causeway has been broken in three places.
      hidden: "{man#1}, an outlawed [[knight]], holds it with twenty [[bandit|bandits]] and two fast boats. He keeps a child from each shore farm as a pledge, and 800 silver."
      secret: The water gate's bars have rusted through, four feet under. The children sleep above it. Their parents will row for anyone with a plan, but will give the alarm themselves if it looks like failing.
      lie: The children at {here} are pages, well treated, and the lord pays handsomely for news of any plot.
      tie:
        to: lived-in
        here: The mason who built the water gate is hiding at {there}, {way}.
        there: "A mason with no tongue draws the same plan over and over: the water gate of {here}."
      choices:
        alarm:
          - a tame heron
          - a baby with colic
          - a boy who likes it here
      rooms:
        - name: Gatehouse
          entrance: yes
          has: [crates]
          exits: [{to: Hall, kind: door}]
          text: Visitors come by the castle's boat, unarmed. Parents are let in on Sundays with the rent, and nobody looks at their faces. The two fast boats are chained here, with one padlock.
        - name: Hall
          size: large
          has: [table, fire, throne]
          exits: [{to: Children's Loft, kind: stairs}, {to: Treasury, kind: locked}]
          text: The knight dines with fourteen of his men, and has the children wait at table. He was a hostage himself, and thinks that it did him good. He would stake them all on single combat, if called a coward before his men.
        - name: Children's Loft
          has: [beds]
          exits: [{to: Water Gate, kind: shaft}]
          text: Eleven children sleep here, with one old bandit who tells them stories and would look the other way. Four cannot swim. The real danger is {alarm}, who will make a noise.
        - name: Water Gate
          entrance: yes
          size: small
          has: [water]
          text: A dive under the bars (<<swimming>>) leads to a flooded dock, below the loft's privy. Three bars more must come out to pass a boat, which is half an hour's quiet work. A sentry looks in on the hour.
        - name: Treasury
          size: small
          has: [chest]
          text: The rents are here, in bags marked with each farm's name, along with {treasure}. So is a pardon, ten years old, which his lieutenant has been keeping from him.

    The Drowned Town:
      kind: dungeon
      known_as: {kind: ruin}
      where: {by: lake}
      text: Roofs show under the clear water. One chimney breaks the surface, and is smoking.
      hidden: It leads down to a sealed house, and by cellars to six more. Nine pale people live there on fish, and believe that the whole world drowned.
      secret: The pale people have the town's treasury, 650 silver, and use it for sinkers. Their elder, a [[sorcerer]], knows better, and stops up the chimney behind visitors.
      rumour: Somebody's still cooking under the lake at {here}.
      tie:
        to: any
        here: A boy climbed out last month, and has wandered to {there}.
        there: A very pale boy stares at the sky, and wants help fetching his sister from {here}.
      choices:
        proof:
          - a green leaf
          - a fresh apple
          - a live bird
      rooms:
        - name: Hearth
          entrance: yes
          size: small
          has: [fire]
          exits: [{to: Cellar Street, kind: door}]
          text: The chimney is a tight forty feet, and ends in a cooking pot. A pale woman drops her spoon, and asks whether the party are angels or fish. The windows are caulked, and perch look in.
        - name: Cellar Street
          shape: long
          has: [barrels, pillars]
          exits: [Fishing Room, {to: Elder's Room, kind: door}]
          text: Seven cellars have been knocked together. The people crowd round to feel the visitors' sunburn. They would believe in dry land if shown {proof}, or anything like it. A scraping comes from the chimney behind.
        - name: Fishing Room
          entrance: yes
          has: [pool, crates]
          text: A hole in the floor opens on the lake, and lines hang in it, weighted with gold. They gladly swap these for stones. It is a way out, for those who can manage <<hard swimming>>.
        - name: Elder's Room
          has: [books, table]
          text: The elder has a pot of jam, and a ladder. He opened the sluice that drowned the town, and these nine are all who do not hate him. His spell keeps the water out, and ends ten minutes after he does.
          secret: He would let them go, if he were promised that they would never be told.

    The Afanc's Pool:
      kind: lair
      known_as: {name: Splinter Bay, kind: wreck}
      where: {by: lake}
      text: A bay full of gnawed boats. The trunks floating in it have been bitten through at one go.
      hidden: The beast is like a beaver the size of a barn, and fights as a [[lindworm]]. When it thrashes, the shore floods. Its lodge holds 480 silver.
      secret: The afanc falls asleep in the lap of anyone who sings to it, and could then be chained and dragged off by oxen. The lap suffers <<damage>>.
      rumour: The monster at {here} is a fool for a lullaby.
      tie:
        to: ruin
        here: Chains made for the purpose are lying at {there}, {way}.
        there: A hundred feet of enormous chain lies here, with a smith's unpaid bill for work at {here}.
      choices:
        singer:
          - a miller's daughter, who has been volunteered
          - a retired choirmaster, who has lost his top notes
      rooms:
        - name: Splinter Beach
          entrance: yes
          size: large
          has: [rubble]
          exits: [{to: Dive, kind: water}]
          text: Six farmers wait with a yoke of oxen and {singer}. They offer 150 silver to anyone who will take over the singing, or the chaining. Their own chain is plainly too thin.
        - name: Dive
          has: [water, roots]
          exits: [{to: Lodge, kind: water}]
          text: The way into the lodge is under the logs (<<swimming>>). The beast goes out each dusk, for an hour, and its wake lifts the whole raft.
        - name: Lodge
          size: large
          shape: round
          has: [nest, bones]
          exits: [Nursery]
          text: A dome of masts and rafters, with the silver trodden into the floor. One dry corner holds a harper, who has been singing it to sleep nightly for a year, and is very hoarse.
          secret: It thrashes because of a boathook in its gum. Drawn while it sleeps (<<medicine>>), that ends the floods.
        - name: Nursery
          size: small
          has: [nest]
          text: A kit the size of a pony wants to play, and has been given {treasure} to teethe on. It follows anyone who hums, and its mother follows it.

    Sweetwater Steps:
      kind: spring
      where: {by: lake}
      text: The lake here is so clear that boats seem to hang in air. White steps go down from the shore, and on down.
      hidden: Water from the spring at their foot, sixty feet under, can be breathed. A diver who reaches it (two <<endurance tests>>) may stay all day, and walk the streets of a marble town. {man#1} sits on the top step, holding a rope that has gone slack. His wife went down at dawn. He offers her share.
      secret: The town's temple holds 750 silver, and two [[giant pike]]. The sweet water spreads only a hundred paces, and shifts with the wind. A skinful brought up gives ten minutes' breath. The missing wife is in the temple, alive, and the sweet water has drifted away from its door. It tastes of apples, and shows as a shimmer. A rescuer must carry skins of it across forty paces of plain lake, past the pike, which go for anything bright.
      rumour: Dive deep enough at {here} and you needn't come up for air.
      tie:
        to: any
        here: A diver who stayed a week, and now chokes on air, is at {there}, {way}.
        there: A woman lies with her face in a bucket, and has two days' water left from {here}. She knows where the temple gold is.

    The Isle of Apples:
      kind: grove
      where: {by: lake}
      text: A small island, thick with fruit trees. A black barge is drawn up on the near shore.
      hidden: Nobody dies on the island, or heals. Fifteen mortally wounded people sit about under the trees, playing draughts. The ferrywoman asks who is dying, and charges nothing. On the island a young man begs to be rowed ashore for his wedding day, though he would last only an hour.
      secret: Someone dying can be left here until a cure is found. The oldest resident is a king, and will give his crown, worth 800 silver, for a surgeon good enough to risk it (<<very hard medicine>>). A patient must be treated in the barge, just off the beach, with one try. The other fourteen were surgeons' failures once, and one is a surgeon, whose advice gives <<bonus>>. An apple carried off halts any bleeding for a day.
      rumour: If your friend won't last the night, row for {here}.
      tie:
        to: [ruin, underground]
        here: The tip of the spear that struck the king is needed, and lies at {there}.
        there: A broken spear drips fresh blood, and rolls to point at {here}.

    Thousand Stumps:
      kind: ruin
      where: {by: lake}
      text: Hundreds of black stumps stand in the shallows. One still carries a hut.
      hidden: Wading among them turns up bronze pins and axes, 3d6 × 5 silver a day. The hut holds a dugout canoe, sound, and a drum. A scholar, {woman#1}, lies in the hut with a spear wound that nobody saw made. Her sack of bronze is out among the stumps, and she offers half of it for rescue.
      secret: Reflected in the water, the village is whole and full of people. They can see the waders, as monsters, and their fish spears do <<damage>>. Gifts dropped in make peace. The drum is heard on both sides, and means a parley. By signs, they ask for their things back, and for iron. One knife dropped in brings up {treasure}, and a safe path.
      lie: There's bronze for the picking at {here}, and nobody to object.
      tie:
        to: [temple, shrine]
        here: The villagers want their god back, which was dredged up and taken to {there}.
        there: A black wooden idol from {here} has been dressed up as a saint, and drips.

    The Ice Fair Wreck:
      kind: wreck
      where: {by: lake}
      text: The tops of striped tents show in the lake, with a flag still flying. A wooden horse bobs on a chain.
      hidden: A frost fair went through the ice. Twenty feet down are the stalls, a roasted ox's bones, and 390 silver in cash boxes. A woman on the shore offers 60 silver to have her son fetched. He dived yesterday, with a full purse.
      secret: The fair goes on. Divers can breathe as long as they keep spending, and the stallholders, 2d6 [[bog wight|bog wights]], are slow to give change. Each minute costs 1 silver. The boy is on the roundabout with nine left, and does not want to come. Anyone who is penniless is offered a stall. The dead will pay to see something new, so a diver with an act (<<performance>>) can earn the cash boxes honestly.
      rumour: You can still go to the fair at {here}, but take more money than you think you'll need.
      tie:
        to: any
        here: The man who swore that the ice would hold is at {there}.
        there: A man who tests every floor before stepping on it wants a purse of refunds delivered to {here}.

    Corkline Beach:
      kind: camp
      where: {by: lake}
      text: Two fishing camps share one beach, with a fence between. A line of corks continues it across the water.
      hidden: Each side accuses the other of cutting nets, and offers 60 silver for proof. Both have started sharpening boathooks. The nets are bitten, not cut, and there are hoofprints below the waterline. A young man with damp hair buys the party a drink, and mentions what the other camp has been saying about them.
      secret: The nets are being cut by a [[kelpie]], which feeds well after every fight. It drinks in both camps, as a sympathetic young man with damp hair. The fight is set for tonight, in boats. The young man will not touch iron, or take off his boots. Unmasked before both camps, he runs for the water, and each pays its 60.
      lie: It's the north camp at {here} that cuts the nets, and there's sixty silver for catching them at it.
      tie:
        to: wild
        here: The kelpie leaves its bridle at {there} while it goes about on two legs.
        there: A silver bridle is hidden here under wet weed; whoever holds it commands the water horse of {here}.

    The Ballast Heap:
      kind: ruin
      where: {by: coast}
      text: A rotten quay, and beside it a hill of foreign stones. Unfamiliar flowers grow on it.
      hidden: Ships dumped ballast here for a century. A day's picking finds jade, carved fragments and spices gone wild, worth 2d6 × 10 silver. A stone hand beckons from the heap, and draws the missing pieces in the sand. {man#1}, a lime burner, has one leg on his cart already, and wants 30 silver for it.
      secret: Enough pieces of one temple have arrived for its guardian to start assembling. The [[stone sentinel]] has one arm and no legs yet, and trades a ruby for each part brought. The other leg is holding up the quay. Each ruby is worth 100 silver. Once whole, it declares the heap holy and clears everyone off it, unless someone has thought to ask for its service first.
      rumour: Half the world's been tipped out at {here}, and some of it's moving.
      tie:
        to: any
        here: The guardian's head was taken to {there}, as a curiosity.
        there: A foreign stone head with six eyes keeps rolling a few inches towards {here}.

    The Net Loft Chapel:
      kind: temple
      where: {by: coast}
      text: An upturned hull with a cross on the keel. Knitted jerseys hang inside in rows, each a different pattern.
      hidden: "{woman#1} knits one for every sailor, so that the drowned can be named. Her jerseys cost 30 silver and give <<bonus>> against cold and drowning. She runs out as the party arrives, with wet sleeves, shouting for anyone who can pull an oar."
      secret: When a wearer is in danger, the copy here drips. Five are dripping now. The boat is on a reef a mile out, with three [[harpy|harpies]] circling, and she needs rowers. Getting there takes two <<boating tests>>, and each failure costs one man. The harpies sing to make rowers stand up (<<will>>), and cannot be heard through wool. She gives a jersey to each rescuer, and the skipper adds {small treasure}.
      rumour: No one in a jersey from {here} has gone down without warning.
      tie:
        to: any
        here: A sixth jersey has been damp for years, though its owner is safe ashore at {there}.
        there: A sailor in a jersey from {here} is drinking himself to death, and is touched to hear that it shows.
