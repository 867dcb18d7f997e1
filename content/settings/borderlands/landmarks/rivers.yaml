stock:
  landmarks:
    Greydust Mill:
      kind: mill
      where: {terrain: [plains, forest, hills], by: river}
      text: The wheel turns and the stones rumble, but no cart has been here for months. Grey dust coats the nettles.
      hidden: "{man#1} says that he is fully booked. The sacks in his loft hold bone meal. It is Friday. He begs the party to leave, and then to hide in the loft."
      secret: An [[ogre]] brings a load each Friday for his bread, and holds the miller's wife as surety. So far the bones have come from graveyards. There are 280 silver in rings in the sieve. The ogre comes at dusk, complains that old bones have no flavour, and asks who the horses belong to. It always puts its head into the hopper to sniff, and the brake lever is within reach of the loft. Killed here, it cannot say where the wife is; followed, it leads straight to her.
      rumour: They grind all night at {here} and never sell a pound of flour.
      tie:
        to: underground
        here: The wife is kept at {there}, baking.
        there: A floury woman is chained to a huge oven, and has been saving up rat poison since leaving {here}.

    The Chain Tower:
      kind: keep
      where: {terrain: [plains, forest, hills], by: river}
      text: Links as long as a forearm stretch across the river from a squat tower. A burnt barge hangs against them.
      hidden: "{man#1}, a robber [[knight]] with ten [[bandit|bandits]], takes half of every cargo and sinks those who argue. Five crews are in his cellar, with 640 silver."
      secret: The windlass is on the first floor, and one blow on its pawl drops the chain. The chain itself leads in at an unguarded port, for anyone who can go sixty feet hand over hand in the dark.
      rumour: Nothing has got past {here} for a month, and the bargemen's wives are collecting for a rescue.
      tie:
        to: settlement
        here: The last barge carried seed corn for {there}, {way}.
        there: There is no seed corn here, for it was all taken at {here}. Twenty farmers would follow anyone who looked like a leader.
      choices:
        vice:
          - is at dinner from dusk until midnight
          - is terrified of water, and cannot swim
          - sleeps in his armour, and takes a minute to stand up
      rooms:
        - name: Landing
          entrance: yes
          has: [crates, barrels]
          exits: [{to: Hall, kind: door}]
          text: Four bandits divide each cargo exactly in half, with a saw if need be. They let in anyone who has come to pay a ransom, at 20 silver a head, and grumble that their master {vice}.
        - name: Hall
          size: large
          has: [table, fire, chest]
          exits: [{to: Windlass Room, kind: stairs}, {to: Cellar, kind: locked}]
          text: The knight keeps the cellar key round his neck, and four men about him. He fights any challenger of good birth, on the landing, and keeps to the terms. His chair is a cask holding {treasure}.
        - name: Windlass Room
          entrance: yes
          has: [machine]
          text: The chain comes in at a port just wide enough for a person. Two sentries dice with their backs to it. When the pawl is struck, the bars spin (<<heavy damage>> to anyone near), and the burnt barge swings down on the landing.
        - name: Cellar
          has: [cages, water, chest]
          text: Twenty-two boatmen stand in a foot of water, round a strongbox that they have been ordered to keep dry. They will fight with anything that they are handed. One is the knight's informer, and has dry boots.

    Behind the Fall:
      kind: cave
      where: {terrain: [hills, mountains, forest, dense forest], by: river}
      text: The river comes over a cliff in one sheet. A rope, green with slime, leads in behind it.
      hidden: The cave was an outlaw's, and has a bed, a stove and 290 silver. Nothing can be heard in it, including the [[bear]].
      secret: Seen from inside at sunrise, the water shows whatever is happening at the river's source. The outlaw's notes on this stop in the middle of a word.
      lie: The outlaw's takings are still at {here}, and the cave has stood empty since he died.
      tie:
        to: any
        here: The outlaw's partner is at {there}, still waiting for her half.
        there: A grey-haired highwaywoman, too stiff for ropes, offers shares in what her partner kept at {here}.
      choices:
        vision:
          - a woman emptying a sack of something that struggles
          - men building a dam
          - a grey figure, looking straight back
      rooms:
        - name: Ledge
          entrance: yes
          has: [stream]
          exits: [Outlaw's Parlour]
          text: The rope is rotten at its third peg (<<notice>>), and a fall into the pool does <<damage>>. Nobody can hear a word from here on, so plans must be made by signs. Coarse brown hair is caught on the rock.
        - name: Outlaw's Parlour
          has: [beds, fire, table]
          exits: [Den, Drying Room]
          text: A chair faces the sheet of water, with its back to the inner cave. The notes lie beside it, and a boot. At sunrise the water shows {vision}.
          secret: The bear gets up at sunrise too.
        - name: Den
          has: [bones, nest]
          text: The [[bear]] sleeps on a mattress that clinks. It is stone deaf, but has an excellent nose. It leaves to fish for an hour each morning, or at once for the smell of frying.
          hidden: The outlaw's other boot holds {small treasure}.
        - name: Drying Room
          optional: yes
          size: small
          has: [crates]
          text: "Disguises hang on a line: a friar, a bride and a Crown forester. With them is a list of six houses, and which window of each does not latch."

    The Great Dam:
      kind: landmark
      where: {terrain: [forest, dense forest, swamp], by: river}
      text: Twenty feet of logs and mud hold back the river. The dam includes a cart, a door and part of a pulpit.
      hidden: The beavers trade. They want iron spikes and rope, and will fell, float or flood anything in return. A strongbox is built into the bottom course. A fur trader, {man#1}, has a rope on the box and a team of oxen. He offers a third for help, and has not thought about what comes next.
      secret: The strongbox holds 400 silver, and is the keystone. Pulling it out takes a <<strength test>> and gives <<3 rounds>>' start. The beavers will swap the box for anything as strong and the same size, such as an anvil, and do the work themselves in a night. Stopping the trader earns one job from them. The flood does <<severe damage>>.
      rumour: The beavers at {here} have started using nails.
      tie:
        to: settlement
        here: The flood would reach {there} by nightfall.
        there: The wells and ponds here have been dropping all year, and people talk of marching on {here} with crowbars.

    Mussel Reach:
      kind: camp
      where: {terrain: [forest, hills, mountains], by: river}
      text: People wade bent double, with their faces in wooden buckets. Heaps of black shells line the bank.
      hidden: "Anyone may try: a day and a <<notice test>> find a pearl worth 2d10 silver. They all avoid one pool, where the mussels are as long as shoes. A friendly man is telling a girl of twelve, who has had a lucky week, that the big pool is the place. She is taking off her shoes."
      secret: A [[giant pike]] lives there. The fishers feed it, and mention the pool to newcomers who are doing too well. The pike goes first for anything shiny. The pool does hold pearls, worth 300 silver, and the belongings of five newcomers. Faced with those, the fishers offer 100 for silence, or reach for their knives as eight [[commoner|commoners]].
      lie: The best pearls at {here} are in the deep pool, and it's perfectly safe.
      tie:
        to: [temple, settlement]
        here: The finest pearl ever found here was given to {there}, and swapped on the way.
        there: The great pearl displayed here is a peeled onion in varnish; the carrier from {here} retired early.

    The Wrecked Barge:
      kind: wreck
      where: {by: river}
      text: Broken-backed on a shoal lies a gilded barge. Shreds of purple awning trail downstream.
      hidden: It carried a bride's dowry. The cabin is under water, with 450 silver in plate and a [[giant eel]]. The current calls for an <<athletics test>> <<each round>>. {man#1}, the bridegroom, is camped on the bank in mourning. He offers 100 silver for her body, or any token, and has brought a rope and a boat.
      secret: "The hull was bored through from inside, and the auger is still there, with a ribbon on the handle. No bodies were ever found. The eel leaves the cabin for a dead sheep. Shown the auger, he understands, and stops being sad: he offers 300 to have her found. Shown only a wet veil, he goes home, and gives the divers the plate."
      rumour: A whole dowry went down at {here}, and the bride with it, they say.
      tie:
        to: [settlement, farm, mill]
        here: The bride and her boatman are living at {there}, {way}.
        there: A boatman's wife with very soft hands would like one thing from {here}, her mother's portrait, and no fuss.

    Saint Cristo's Stones:
      kind: crossing
      where: {terrain: [plains, forest, hills, swamp], by: river, not_by: bridge}
      text: Fourteen stepping stones, with a small child sitting on the bank. It asks to be carried over.
      hidden: It gets heavier at every stone. The crossing takes three <<strength tests>>, the last at <<large penalty>>. Nobody has ever seen it on the far side for long. On the way it asks its bearer, in a small voice, what the worst thing is that they have done. A ferryman on the bank offers to hold people's purses.
      secret: Whoever manages it can never afterwards be drowned. Whoever drops it is merely wet. Whoever refuses finds that the middle stone is a [[giant toad]]. The weight is that deed. Each true answer gives <<bonus>> on the next test, and friends may help by wading alongside and owning their share. The ferryman has no ferry, and runs at the seventh stone.
      rumour: Carry the child over at {here}, however much it weighs.
      tie:
        to: holy
        here: The last to succeed left his staff at {there}, where it took root.
        there: A staff in leaf stands here; its owner carried the child at {here}, and a twig gives <<bonus>> to anyone who does the same.

    The Fulling Mill:
      kind: mill
      where: {terrain: [plains, forest, hills], by: river}
      text: Wooden hammers thump day and night. Long cloths are stretched on hooks across the meadow, all red.
      hidden: "{woman#1} makes the army's coats, and will sell a convincing uniform for 15 silver. She is stone deaf and reads lips, at any distance. She writes on a slate that she has had two accidents this week, and offers 70 silver and a coat each for three nights' company. Three new hands have started lately."
      secret: Watching two officers on the far bank, she learned of a mutiny, with the date. One of them saw her looking, and an [[assassin]] has just been taken on to stir the vats. The killer is the one whose arms are not stained red. He tries tonight, among the hammers, where no cry can be heard and a fall does <<heavy damage>>. Her news is worth 200 to the nearest garrison.
      rumour: The deaf woman at {here} knows what you said a field away.
      tie:
        to: ruin
        here: The plotters are storing arms at {there}, {way}.
        there: Sixty new pikes are hidden here, wrapped in red cloth from {here}.

    The River Gauge:
      kind: dungeon
      where: {terrain: [plains, forest, swamp], by: river}
      text: A stone stair goes down into the bank beside a marked pillar. The highest mark is above the treetops.
      hidden: At the bottom, three halls of bronze sluices are tended by a [[stone sentinel]]. The wheels can lower the river to ankle depth for an hour.
      secret: The water has to go somewhere, and comes all at once afterwards. The bare riverbed shows 300 silver in lost goods, a long run from the bank.
      rumour: The old kings could turn the river off, and the works are at {here}.
      tie:
        to: any
        here: The missing master wheel is at {there}; with it the water can be let back gently.
        there: A bronze wheel, engraved with waves and the pillar of {here}, is doing duty as a table.
      choices:
        stray:
          - a boy with a fishing rod
          - a washerwoman
          - a drove of pigs
      rooms:
        - name: Gauge Stair
          entrance: yes
          shape: long
          has: [pillars]
          exits: [{to: Hall of Wheels, kind: stairs}]
          text: Each flood is marked with its year. Beside the highest is cut a small figure turning three wheels at once, and a crowd of smaller figures lying down. A spyhole shows the riverbed, and {stray} on the shallows below.
        - name: Hall of Wheels
          size: large
          has: [machine, statue]
          exits: [{to: Sluice Hall, kind: door}, {to: Holding Hall, kind: door}]
          text: The sentinel oils three wheels and an empty axle. It lets anyone turn them who carries an oil can, and throws out the rest. Each wheel gives twenty minutes of low water, and makes the wave afterwards a yard higher.
        - name: Sluice Hall
          entrance: yes
          shape: long
          has: [machine, stream]
          text: A door opens on the riverbed when it is bare. The goods lie ten minutes out, across mud, and each ten minutes' gathering yields 100 silver. A gong sounds five minutes before the water, which does <<heavy damage>>.
        - name: Holding Hall
          size: huge
          has: [water, pillars]
          text: "Here the river is put while it waits, and stands in a trembling wall. Spare oil cans hang by the door. When the hall is full, things float within arm's reach: a [[giant pike]], and {treasure}."

    The Otter Holt:
      kind: cave
      known_as: {name: Whistling Slides, kind: landmark}
      where: {terrain: [forest, dense forest, swamp], by: river}
      text: Slides of polished mud run down between tree roots. Something whistles, and a fish lands at your feet.
      hidden: "The otters want a game. Whoever plays for an hour (<<athletics>>) is shown an underwater door to a dry cave, and their collection: 170 silver, and a helmet."
      secret: The white one is the otter king, whose pelt turns any blade. Three [[hunter|hunters]] with nets are working up the bank. Saving him earns a single whisker, proof against one wound.
      rumour: Something white swims at {here}, and its skin would stop a lance.
      tie:
        to: any
        here: The furrier who sent the hunters is waiting at {there}, {way}.
        there: A furrier has promised a white otter skin from {here} to a duellist, and has already spent the 400 silver.
      choices:
        game:
          - keeping a pebble from touching the ground
          - sliding, for distance
          - stealing each other's hats
      rooms:
        - name: Slides
          entrance: yes
          has: [roots, stream]
          exits: [{to: Collection, kind: water}]
          text: Today's game is {game}. The otters cheat, and adore being cheated. In the middle of it a dog barks downstream, and they all look at the party. The hunters are half an hour off.
        - name: Collection
          has: [nest, crates]
          exits: [King's Couch]
          text: A dive of ten feet leads to a dry cave, where shiny things are arranged by how good they are to roll. The otters swap anything for something rounder. The helmet is the cubs' boat, and costs extra.
          hidden: Under the fish bones is {small treasure}.
        - name: King's Couch
          entrance: yes
          size: small
          has: [nest, roots]
          text: The white otter is old, and too stiff to run. The hunters know of this back way, and will net it and put a terrier in. He could be carried out in a coat, or a decoy floured white. They would also go home for 100 silver.

    Newname Reach:
      kind: temple
      known_as: Whiteshirt Reach
      where: {terrain: [plains, forest], by: river}
      text: Steps lead from a tarred chapel into the river. People in wet white shirts are having lunch.
      hidden: "{woman#1} washes away names. The convert gets a new one, and no warrant, curse or creditor can find them by the old. It costs everything in their pockets. Next in the queue is a quiet man in a hurry. Galloping towards the chapel is a woman who has hunted him for six years, and she shouts an offer of 100 silver to hold him."
      secret: The old names collect in an eddy downstream, with all that was attached. A swimmer comes out answering to six, and wanted for most. The quiet man burned the rider's house, with her family in it. Once dipped, he cannot be recognised, even by himself, and will be harmless. The priestess thinks that this is better than hanging. The party has about a minute.
      lie: Swim in the pool just below {here} and you'll be rid of every debt and warrant, for nothing.
      tie:
        to: any
        here: A boy who swam there is being hunted as far as {there}, for piracy.
        there: A child of ten is hiding from three bailiffs and a wife, ever since he went swimming near {here}.

    The Salmon Leap:
      kind: landmark
      where: {terrain: [plains, forest, hills], by: river}
      text: The river falls twelve feet into a pool, and salmon are flinging themselves at it. Broken spears lie on the rocks.
      hidden: An hour here feeds a party for a week. Behind the spray, a row of handholds leads to a niche of fishermen's offerings, worth 240 silver. {woman#1} has tried the fall eleven times, and is about to try again with a broken rib. Her brother offers 30 silver to anyone who can stop her or get her up it.
      secret: Three [[bear|bears]] own the best stones, and ignore anyone who stands downstream of them. Whoever swims up the fall itself (<<very hard swimming>>, with <<damage>> on a failure) can ever after leap twice their own height. An hour spent watching the fish shows a back eddy, which makes the swim merely hard. It begins beside the biggest bear's stone. Whoever robs the niche catches no fish again, and smells of them to bears.
      rumour: Go up the fall at {here} the way the fish do, and you'll never need a ladder again.
      tie:
        to: any
        here: The last to swim the fall is at {there}, {way}, and will teach the trick, which gives <<bonus>>.
        there: A grey-haired thief, who can still jump on to a roof, says that she learned it at {here}.

    The Narrows:
      kind: wreck
      where: {terrain: [forest, dense forest, hills, mountains], by: river}
      text: Between two cliffs the river runs white. A barge is jammed across the gap, twenty feet above the water.
      hidden: A flood left it there. It can be reached by rope from above, and holds 560 silver in tin and furs. It creaks at each step. A salvager, {woman#1}, has rope and a windlass, and a partner lying dead below. She offers half to whoever goes down, and will keep calling for one more load.
      secret: The first load taken off has one chance in six of breaking the hull, the second two, and so on; the drop means <<heavy damage>> and the rapids. There are five loads. A [[lynx]] has kittened in the furs. The furs are worth 250 of the total, and are under the lynx. Moving her kittens first, gently (<<survival>>), makes her follow them. An hour spent lashing the hull to the cliff (<<repair>>) allows two loads without risk.
      rumour: The flood left a barge up in the air at {here}, with its whole cargo aboard.
      tie:
        to: any
        here: The barge's master is at {there}, {way}, and wants only the box under his bunk.
        there: A ruined bargeman gives up all claim to the cargo at {here}, if someone will bring him his wife's ashes from it.

    The Drowned Man's Rest:
      kind: shrine
      where: {by: river}
      text: A stone slab under a roof, where the current brings things ashore. A long hook hangs on two pegs.
      hidden: The drowned are laid here to be claimed. A loaf with a candle in it, floated from this spot, stops over any body in the river. The keeper, {man#1}, offers 10 silver to anyone who will sit up with today's body, since the flies will not settle on it and that frightens him.
      secret: Today's corpse has dry hair, a stab wound and 90 silver in his boot. He is an [[assassin]] with a slow heartbeat, waiting for a particular mourner. The wound is wax. He bears pinching, but not a move to bury him or take his boots. Exposed, he offers the 90 and his employer's name for a start of one hour. The mourner comes at dawn, and would give 200 for her life.
      rumour: Whoever the river takes, it hands back at {here}.
      tie:
        to: settlement
        here: She is on her way from {there}, having been told that it is her son.
        there: A rich widow wants an escort to {here}, to identify a body; her nephew brought the news.

    Gold Bar:
      kind: camp
      where: {terrain: [hills, mountains], by: river}
      text: Sluices and tents crowd a bank of gravel. Every digger works with a weapon in reach.
      hidden: A day's panning yields 2d10 silver, and double at the upstream end, where three claims stand empty. Their owners were found on the stones, without their livers. Today {man#1}, a boy, has found a nugget worth 80 silver, and everybody has moved their tents away from his. He offers half for a guard.
      secret: "The gold washes from a [[river hag]]'s bed, under the next fall, and she is collecting it back. There is 700 silver more in her cave. She comes at night for whoever has found most that day. Each digger is slipping gold into the others' packs, and the party's. The hag can be talked to from dry ground: she wants a bed that she can sleep on, and would take goose down in trade for all of it."
      rumour: They're taking gold out of {here} by the spoonful, and burying the luckiest.
      tie:
        to: lived-in
        here: A digger left with a nugget like an egg, and she will follow him to {there}, {way}.
        there: A digger from {here} is showing off a gold nugget. The water in every bucket near him has begun to stir.

    The Ship Burial:
      kind: tomb
      where: {terrain: [plains, forest, hills], by: river}
      text: The river has cut into a mound, exposing a row of iron rivets and a carved prow.
      hidden: A tunnel along the keel reaches a [[barrow king]], twelve [[skeleton|skeletons]] at the oars, and 800 silver in gold and garnets.
      secret: The king has been waiting for the water for centuries, and it is a yard short. Dig him a channel and he pays a quarter, as harbour dues, and sails. He intends to raid.
      rumour: One more flood and the old ship at {here} will be afloat.
      tie:
        to: settlement
        here: His first call would be {there}, which owes him tribute.
        there: An old custom here sets aside a barrel of silver pennies "for the ship", in case it ever comes from {here}.
      style: barrow
      choices:
        pilot:
          - a living eel catcher, seized last week
          - the [[ghost]] of a slave girl, who was buried with him
      rooms:
        - name: Prow
          entrance: yes
          size: small
          has: [rubble, stream]
          exits: [Rowing Benches]
          text: The dragon head sticks out over the water, and strains forward with a creak at every ripple. A gap between two planks lets in. From inside comes a slow drum.
        - name: Rowing Benches
          shape: long
          has: [benches, bones]
          exits: [Steering Deck, {to: Bilge, kind: shaft}]
          text: Twelve skeletons pull at oars that are set in solid clay. They make room for a visitor, and hand over an oar. Chained at the bow is {pilot}, who is to show the way, and whispers that the ship must not reach a town.
        - name: Steering Deck
          has: [throne, chest]
          text: The king sits among his gold, and asks about the tide. The channel would take four people a day. He pays in advance, swears any oath about where he will go, and keeps it to the letter.
          secret: He has never heard of the lands beyond the sea, and could be tempted by it.
        - name: Bilge
          size: small
          has: [water, barrels]
          text: A crawl among the ballast, with {treasure} that has slipped through the boards. One wooden bung is as big as a fist. If it is drawn, the ship will sink in midstream with all hands, in ten feet of water.

    Widow's Ferry:
      kind: crossing
      where: {terrain: [plains, forest, hills], by: river, not_by: bridge}
      text: The ferry is sheathed in iron, and the iron is scored. A goat is tethered on the landing.
      hidden: "{woman#1} charges 5 silver, the price of the goat, which goes over the side in midstream. She has only the one left. She asks each passenger whether they can swim, and how strong their arms are."
      secret: "A [[giant eel]] thirty feet long (<<a champion>>) took her husband and has been fed ever since. She has a barbed anchor, a chain made fast to an oak, and no more patience. Passengers who help cross free for life, and share what is in its belly: 300 silver. The plan needs one to throw the anchor (<<athletics>>), one to hold the ferry steady (<<boating>>), and the rest to haul (<<strength>>). Each failure puts someone in the water. If two succeed it is dragged ashore, and fights at <<penalty>>. The widow would rather not use the goat, which has a name."
      lie: The ferrywoman at {here} is a cheat, and you can swim it in perfect safety.
      tie:
        to: wild
        here: The eel crosses the grass by night to {there}, {way}, where it would be slower.
        there: A slimy track as wide as a door comes here from {here}, and is fresh every morning.

    Nuns' Eyot:
      kind: ruin
      where: {terrain: [plains, forest, swamp], by: river}
      text: On an island stands a roofless nunnery. The river has piled drowned trees against its door.
      hidden: The cloister is knee deep, and the crypt is flooded. Its silver shrine, worth 700, shows under the water. Singing comes up from it at the hours of prayer.
      secret: The sisters would not leave in the flood, and are now eight [[bog wight|bog wights]]. While singing they notice nothing, and an office lasts twenty minutes. The shrine takes four people fifteen to raise.
      rumour: You can set your day by the singing at {here}, and they've all been drowned for years.
      tie:
        to: [temple, settlement]
        here: Borne to {there}, {way}, the shrine would draw them after it in peace.
        there: An empty plinth and eight graves have been made ready here for the sisters of {here}, with 200 silver for the bearers.
      choices:
        office:
          - Lauds
          - Vespers
          - Compline
      rooms:
        - name: Gate
          entrance: yes
          size: small
          has: [rubble, roots]
          exits: [Cloister]
          text: The driftwood takes <<climbing>>, and will have to be cleared if anything heavy is to come out. A board gives the hours of prayer. The next is {office}, in half an hour.
        - name: Cloister
          size: large
          shape: square
          has: [water, pillars]
          exits: [{to: Crypt, kind: stairs}, {to: Abbess's Parlour, kind: door}]
          text: Between offices the sisters wade round and round, brown and dripping. They take any visitor by the hand, and lead them downstairs to be safe from the flood. They let go of anyone who says that the abbess has sent for them.
        - name: Crypt
          shape: apse
          has: [water, altar, coffins]
          text: Six feet of water, and eight nuns singing at the bottom of it. Each failed <<swimming test>> adds two minutes to the work. If the shrine is still in sight at the Amen, they take hold.
          secret: They cannot end a psalm while someone keeps adding verses (<<performance>>).
        - name: Abbess's Parlour
          size: small
          has: [table, books]
          text: Her skeleton sits on top of the cupboard, where she climbed. She holds an order to abandon the house, signed and never delivered. Read aloud, it makes the sisters file out, carrying the shrine wherever they are told.
          hidden: She is wearing {small treasure}.

    The Underwater:
      kind: cave
      where: {terrain: [hills, mountains], by: river}
      text: Half the river turns aside into an arch in the cliff. Iron mooring rings lead in, as far as the light goes.
      hidden: A boat can follow it for a mile, under glow-worms, to a quay where the dead were landed. Rows of canoes lie there, with 580 silver in copper and amber.
      secret: "The current quickens past the quay: <<roll boating>> to land, or go over a fall and suffer <<heavy damage>>. A blind [[troll]] wades there, and feels along each boat. It lets pass whatever lies cold and still."
      lie: The stream under {here} runs gently all the way through, past a king's ransom.
      tie:
        to: underground
        here: Below the fall, the water runs on to {there}, {way}.
        there: A black stream passes through here, carrying bits of painted canoe from {here}.
      choices:
        mourner:
          - an old man who has brought his wife's body, as his family always has
          - a thief, who has lain in a canoe for two days and dares not sneeze
      rooms:
        - name: Glow-worm Reach
          entrance: yes
          has: [stream, crystals]
          exits: [{to: Troll's Shallows, kind: water}]
          text: The roof is a sky of green stars, which go out at any noise. Paintings show boats full of people lying flat, with wet clay on their faces. A bank of cold clay lies just below them.
        - name: Troll's Shallows
          has: [water, bones]
          exits: [{to: Quay, kind: water}]
          text: Slow splashing, and a hand as big as a door comes patting along the boat. Lying still takes <<nerve>>; clay gives <<bonus>>. It murmurs "Sleep well" to each one that passes.
          secret: It thinks that it is the ferryman of the dead. Told that someone has come by mistake, it tows them out.
        - name: Quay
          size: large
          has: [coffins, pillars]
          exits: [{to: Lip of the Fall, kind: water}]
          text: Forty canoes lie in rows, each with its owner. Among them is {mourner}. The troll feels outgoing boats too, and knows copper by the clink.
        - name: Lip of the Fall
          size: small
          has: [chasm, stream]
          text: The last mooring ring is here, and can be grabbed with <<agility>>. A canoe is jammed on the very edge, with a crowned skeleton and {treasure} in it.

    The Ducking Stool:
      kind: ruin
      where: {terrain: [plains, swamp], by: river}
      text: A ducking stool leans over the river, beside a burnt cottage. The chair end is under water.
      hidden: It takes two to raise it. The woman strapped in has been down for nine years, and is extremely cross. Bubbles rise in a pattern that is plainly swearing. A man on the bank, whose week it is, offers 20 silver to leave her be.
      secret: "{woman#1} sank, and so is legally innocent. She is of course a [[hedge witch]], and has learned a great deal from the fish. She gives her rescuers a night's water breathing, then asks for directions. The man on the bank was the jury's foreman, and is sorry. The witch means to turn all twelve into frogs, and can be bargained down (<<persuasion>>) to a new cottage and a public apology. Whoever arranges that gets 100 from the jury, and her help whenever they are near water."
      rumour: They never did pull up the last witch at {here}, and there are still bubbles.
      tie:
        to: settlement
        here: The jurors all live at {there}, {way}.
        there: Twelve respectable people take turns to go and check on a rope at {here}.

    Drovers' Swim:
      kind: camp
      where: {terrain: [plains, hills], by: river, not_by: bridge}
      text: Three hundred black cattle stand on the bank, refusing. Their drovers have tried everything.
      hidden: "{man#1} is losing 20 silver a day, and offers 100 to get them over. The water looks perfectly calm. His smallest herd boy has been told to lead the way on a pony, at noon. A ring of duckweed is keeping still against the current."
      secret: A [[river hag]] lies in the shallows. Her customary fee is the first beast across, which the old drover always paid and never mentioned to his son. She is now asking for the first man. She speaks to anyone who throws in bread. She would take three beasts as arrears and a civil word, but he is too mean to agree without <<persuasion>> or a fright. A straw man in his coat would fool her for as long as the crossing takes.
      lie: There's a hundred silver for getting a herd over at {here}, and nothing wrong but stubbornness.
      tie:
        to: any
        here: The old drover, who can talk her round, is laid up at {there}.
        there: An old drover with a broken hip has just remembered what he forgot to tell his son about {here}.

    The Paper Mill:
      kind: mill
      where: {terrain: [forest, hills], by: river}
      text: Sheets hang drying in an open loft. The rag heap outside is taller than the mill.
      hidden: "{woman#1} buys old linen and sells paper. One batch, made from shrouds, writes back. Last night every sheet had the same words on it: WE ARE COLD. She offers five sheets to anyone who will sit up in the loft."
      secret: A question left on a sheet overnight is answered by one of forty dead people, at random, to the best of their knowledge. She has nineteen sheets, at 25 silver. One correspondent keeps asking to be let out. At midnight 2d6 naked [[ghost|ghosts]] come for their linen, and try the bedclothes and the watchers' shirts. Forty yards of new cloth, at 40 silver, contents them, and they go on answering letters. Burning the paper ends both.
      rumour: You can write to the dead from {here}, though you can't choose which.
      tie:
        to: underground
        here: The correspondent who wants to be let out says that he is at {there}, and was not dead when they took his shroud.
        there: A naked, furious man has survived here on drips and candle ends since rag pickers from {here} robbed his coffin.

    The Ford of Spears:
      kind: battlefield
      where: {by: river, not_by: bridge}
      text: The water of a gravel ford breaks white over something regular. A stone on each bank bears the same date.
      hidden: "The bed is set with iron spikes: <<roll notice>>, or suffer <<a wound>> in foot or hoof. Swords lie among them, and one has not rusted. A carter's horse stands screaming in midstream, with a spike through its hoof and a load of children behind it. A grey figure watches from the water, leaning on nothing."
      secret: The bright sword belonged to the champion who held the ford, and gives <<defence bonus>> while its bearer stands in water. His [[ghost]] disputes it in single combat, to first blood. He fights as a [[knight]], and knows where every spike is. He is ashamed of them, and will point them out to a rescuer. Anyone who spends a day pulling them up is given the sword without a fight.
      lie: A hero's sword is lying in the shallows at {here}, on smooth gravel, and nobody claims it.
      tie:
        to: [temple, settlement]
        here: The champion yields at once to anyone bearing his lady's token from {there}, {way}.
        there: A faded glove lies on a tomb, with the words "For him who waits at {here}".

    The Sallows:
      kind: grove
      where: {terrain: [plains, forest, swamp], by: river}
      text: Old willows crowd an islet of sand. They make a noise like whispering, with no wind, and it is the only dry ground in sight.
      hidden: Fine white roots lie all over the sand. They have grown through a blanket, and through the boatman under it, who has 160 silver. The river is rising, and dusk is near. A woman and her old father have already landed, and are making up a bed. He cannot stay on his feet for a night.
      secret: The trees stand closer each time a sleeper wakes, and by midnight have taken the oars. They fight as two [[walking oak|walking oaks]]. They feel for anything lying still, and lose track of whoever keeps moving until dawn (<<endurance>>). The old man can be carried in turns, or slung clear of the ground. Fire keeps a ring ten feet wide, but the only fuel is willow, and cutting it starts the fight. His daughter is a boatbuilder, and gives a punt for his life.
      lie: There's no better camp on the river than {here}, and a boatman has left his purse there.
      tie:
        to: any
        here: The boatman's companion swam, and is at {there}, {way}.
        there: A boatman who paces without stopping, even as he eats, warns everyone away from {here}.

    The Flood Tomb:
      kind: monument
      known_as: The Tomb on Stilts
      where: {by: river}
      text: Dried weed hangs from a marble box on four tall legs by the river. Its door is twelve feet up.
      hidden: A prophet told the occupant that she would be harmed by water. Inside are her bones, a cork jacket, and 340 silver in jewels. Her voice calls down to ask whether it looks like rain. It does. Two thieves with a ladder have just been thrown in the river, and are planning to come back with a bucket.
      secret: The roof leaks. Her [[ghost]] is frantic, and attacks anyone who comes in wet. Mend it, and she hands over the jewels and the jacket, which will float a man in plate. The job takes <<climbing>>, <<repair>> and something waterproof, all within the hour. The bucket would drive her out for good, wailing, to haunt the nearest dry house.
      rumour: The lady buried at {here} screams whenever it rains.
      tie:
        to: ruin
        here: Slates of the right size are stacked at {there}, {way}.
        there: A stack of marble roof slates, ordered for {here}, was left here by a carter along with his mule's bones.

    The Red Water:
      kind: ruin
      where: {terrain: [plains, forest], by: river}
      text: Below a broken sluice the river runs red for a hundred yards. Dead fish turn in the eddies.
      hidden: The stain comes from a culvert under an old armoury. Inside, past two flooded rooms and three [[giant leech|giant leeches]], a spear stands in a stone trough, bleeding.
      secret: The spear (<<heavy weapon>>) makes wounds that never close unaided. Out of water it heats, and must kill daily or burn its bearer (<<damage>>). The trough has cracked. Mending it cleans the river, and leaves the spear.
      rumour: Whatever is poisoning the river comes out of {here}, where the old kings kept their arms.
      tie:
        to: settlement
        here: People at {there}, {way}, have eaten the fish, and begun to quarrel with knives.
        there: There have been five stabbings here in a month, all after suppers of fish caught below {here}.
      choices:
        keeper:
          - a deserter, who came for the spear and has lost his nerve
          - an armourer's granddaughter, with a bucket of clay
      style: built
      rooms:
        - name: Culvert
          entrance: yes
          shape: long
          has: [stream]
          exits: [{to: Flooded Racks, kind: water}]
          text: Red water runs thigh deep, and warm. Waders must <<roll will>>, or pick a quarrel with the person in front. At the mouth sits {keeper}, and offers to hold the light.
        - name: Flooded Racks
          size: large
          has: [water, crates]
          exits: [{to: Trough Room, kind: water}]
          text: Two store rooms, with the wall down between them. The leeches are swollen and furious, and attack each other as readily as anyone. A rack can be walked along, above the water (<<agility>>).
          hidden: One oiled bundle holds a sword worth 100 silver.
        - name: Trough Room
          shape: octagon
          has: [pool, altar]
          text: The spear hums, and leans towards the angriest person present. The trough must be emptied to be mended (<<repair>>, and an hour), and someone must hold the spear meanwhile, with a <<will test>> every twenty minutes.
          hidden: "The last keeper's fee is under the trough: {treasure}."

    The Whirlpool Mill:
      kind: dungeon
      known_as: {name: The Brine Funnel, kind: ruin}
      where: {terrain: [forest, hills, dense forest], by: river}
      text: The river turns in a slow funnel beside a stump of wall. The water tastes of salt.
      hidden: A stair in the wall leads beneath the bed, to a room where a hand quern turns by itself. Salt fills the passages, and two [[giant eel|giant eels]] the stair.
      secret: The quern grinds whatever it was last asked for, a pound a minute, and the thief never learned how to stop it. It weighs as much as a man. The word is "Enough".
      rumour: There's a quern under {here} that would grind out gold, if anyone could get a word in.
      tie:
        to: any
        here: The stopping word is known to its old owner, at {there}.
        there: A beggar says that he once had everything he asked for, until his brother rowed off with it towards {here}.
      choices:
        slip:
          - herring
          - porridge
          - feathers
      rooms:
        - name: Wall Stair
          entrance: yes
          shape: long
          has: [water]
          exits: [{to: Salt Passage, kind: stairs}]
          text: The steps wind down behind the whirlpool, which shows through gaps in the stone. The eels lie in the brine at the bottom, and are maddened by thirst. They follow a trail of fresh water anywhere.
        - name: Salt Passage
          shape: long
          has: [crystals, sand]
          exits: [Quern Room, Thief's Boat]
          text: "The way has narrowed to a crawl. An hour's digging clears it, and fills sacks worth 40 silver. A hand sticks out of the wall, holding a list: \"Stop. Halt. Whoa. Please. Cease.\" Each is crossed out."
        - name: Quern Room
          shape: round
          has: [machine, sand]
          text: "The quern takes any noun spoken near it as an order. The thief's last scratchings show that he once got {slip} by swearing. It will not grind metal or anything alive. Round its rim runs a proverb, with one word worn off: \"... is as good as a feast\"."
        - name: Thief's Boat
          optional: yes
          size: small
          has: [bones, crates]
          text: "A rowing boat is set in the salt like a fly in amber. Its locker holds what he asked for first: pepper and saffron, worth 250 silver. Breaking it out lets in the river, a foot a minute."

    The Head of the River:
      kind: inn
      where: {terrain: [plains, forest, hills], by: river}
      text: Racing boats are slung from the eaves of a thatched inn. Several have been stove in, and one has a wreath on it.
      hidden: "Beds are 2 silver. Each month crews shoot the rapids below for a purse of 250: three <<boating tests>>, with <<damage>> to all aboard for each failure. A boat can be hired. The race is tomorrow. The landlord has only two crews entered, both drunk, and offers free beds and a boat to a third."
      secret: "One extra boat always starts, rowed by everyone who has drowned in the race, six [[bog wight|bog wights]]. It rams. If it ever comes first, the living crews are theirs, and it has been gaining. The dead boat makes its own three tests, and passes two. Each ram calls for <<strength>> to fend off. They row only because nobody has ever stood them a drink: six tankards set on the bank at the start would make them late, and the cup itself would retire them."
      rumour: They're a crew short for the race at {here}, and the locals look frightened.
      tie:
        to: any
        here: The best steerswoman on the river has gone to {there}, {way}, sooner than race her dead brother.
        there: A woman with an oarsman's hands knows every rock below {here} (<<boating bonus>>), and has sworn not to go back.

    The Kings in the River:
      kind: monument
      where: {by: river, not_by: bridge}
      text: Two stone kings stand to their waists in the current, each with a hand raised. The water between them is perfectly smooth.
      hidden: It bears weight. Anyone may walk across who has not shed blood since the last full moon; others sink where it is deepest. Their gear lies on the bottom, 380 silver's worth. A pilgrim band is crossing, singing. One of them, {man#1}, hangs back, and quietly offers 30 silver to be carried.
      secret: The kings are [[stone sentinel|stone sentinels]], and close on divers. They let a person go down unharmed to bring up a body for burial, and do not search it. {man#1} killed his companion two nights ago, and has the man's purse. Whoever carries him sinks with him (<<hard swimming>>). If he is exposed, the pilgrims give the party the purse, 120 silver, and ask what should be done with him.
      rumour: You can walk on the water at {here}, if your hands are clean.
      tie:
        to: any
        here: A mother at {there}, {way}, wants her son brought up, whatever he did.
        there: A woman with an empty coffin on a barrow is looking for a swimmer to go with her to {here}.

    The Winter Bridge:
      kind: monument
      known_as: The Wanting Span
      where: {terrain: [plains, forest, hills, mountains], by: river, not_by: bridge}
      text: Two fine stone abutments face each other, with nothing between. A toll board is kept freshly painted.
      hidden: On any night of frost the span is there, made of ice. It also appears for a minute if cold iron is laid on both sides at once. {woman#1}, a midwife, is wanted urgently on the far bank, and has one horseshoe. She needs someone to get across with another, or to throw it very well (<<hard athletics>>).
      secret: The fair folk built it, and their toll is a warm breath, which brings <<some exhaustion>>. Crossing without paying brings a [[fair knight]] and a sudden thaw. Iron counts as not paying. The knight arrives in midstream, and will take a riddle, a song or a month of someone's warm feet instead. The midwife's thanks are a charm against one wound.
      rumour: You can cross at {here}, but only on cold nights.
      tie:
        to: wild
        here: Those who cross at midnight step off at {there} instead.
        there: A line of frosty footprints starts from nowhere, beside a toll ticket for {here}.

    The Lamprey Stews:
      kind: farm
      where: {terrain: [plains, forest], by: river}
      text: Stone tanks beside the river, each with a grating and a lock. The water in them writhes.
      hidden: "{man#1} fattens lampreys for the King's table, and none has been sent for in years. They have kept growing. He offers 5 silver for help in carrying a rolled carpet to the end tank. The carpet sneezes."
      secret: "The oldest are now [[giant leech|giant leeches]] in all but name. Certain people pay him 50 silver to leave a tank unlocked overnight, and he has kept what he found on draining: 200 in rings and a Crown seal. In the carpet is {woman#1}, a witness in a lawsuit. Two [[bandit|bandits]] are waiting in the lane to hear the splash. He has never had a live one before, and would be glad to be stopped. She pays 100 silver, and more if the splash is faked."
      lie: The keeper at {here} finds gold rings in his tanks, and has no idea how they get there.
      tie:
        to: settlement
        here: The seal belonged to a judge who is still expected at {there}.
        there: The gaol is overflowing, since the circuit judge never arrived; he was last seen dining near {here}.

    Two Dog Ford:
      kind: crossing
      where: {by: river, not_by: bridge}
      text: At each end of a rope across brown water sits a wet dog.
      hidden: The dogs lead travellers over by the day's safe line, for a crust. The gravel shifts nightly; without them crossing takes <<hard athletics>>. The dogs keep running to one spot on the bank, and staring at a dead tree in the stream. A carrier with a load of salt offers 25 silver to be got over before it rains.
      secret: Today neither will go in. Their master drowned here, taught them afterwards, and has always walked beneath them. A [[river hag]] has shut him in a bottle, which is on a snag in midstream. She lies under the snag, and takes swimmers by the heel. A slingstone would break the bottle (<<hard shooting>>), or she would swap it for gossip. Freed, he leads the party over the spot where {treasure} lies.
      lie: The crossing at {here} is the best on the river, and if the dogs hang back it's only idleness.
      tie:
        to: [temple, settlement]
        here: He could rest, if his whistle were laid at {there}, {way}.
        there: A wet dog from {here} comes each week to sit by an empty grave.

    The Bottle Eddy:
      kind: shrine
      where: {by: river}
      text: Beneath a carved saint, a backwater turns slowly. It is solid with bottles.
      hidden: "People upstream post their prayers in the river, and they stop here. Many enclose a coin, 120 silver in all. The three nearest read: \"Let Daisy be found\", with a penny; \"Make him stop\", with a button; and one in gold-ringed glass, in a child's writing. An old tramp is fishing them out, and has not slept for a year."
      secret: The saint has no powers, only a list. Whoever takes a coin is bound to answer that prayer, and sleeps badly until they do. Most concern cows. The gold piece comes with a plea about a [[werewolf]]. The tramp has taken forty coins, and begs for help with the last three prayers. Daisy is in a ditch within the hex. Each prayer answered gives <<luck>>.
      lie: Money comes down the river to {here}, ready corked, and no strings attached.
      tie:
        to: [settlement, farm]
        here: The plea about the werewolf was sent by a child at {there}, {way}.
        there: A child asks every stranger whether the saint of {here} sent them, about Father.

    The Boatwright's Folly:
      kind: house
      where: {by: river}
      text: Far too big for the river, a seagoing ship stands on the stocks. An old man is tarring her.
      hidden: "{man#1} builds good punts at 25 silver, to pay for her. He dreamed of a flood, and the date is nine days off. He offers a punt to anyone who can get his married daughter and her neighbours aboard by the day. They have heard it all before."
      secret: "{man#1} is right, though it will be only eight feet and last an afternoon. He has berths for forty, and nobody will come. Three [[bandit|bandits]] have moved into the hold. The neighbours would come for a party, a sale or a fight, but not for a flood. The bandits have cut a door in the hull, below the waterline, which he has not seen. Everyone saved will swear to anything for the party afterwards."
      lie: The old fool at {here} has given up expecting his flood, and would sell the ship for firewood.
      tie:
        to: any
        here: The cause is a landslip that has dammed a stream beyond {there}.
        there: A breathless shepherd has seen a new lake building up in the heights, and says that it will all come down past {here}.

    The Water Stair:
      kind: tomb
      known_as: {kind: monument}
      where: {by: river}
      text: Marble steps go down into the river, between two stone herons. Fish avoid them.
      hidden: The water stands aside for anyone carrying a lit candle. Sixty steps down lies a princess in a dry room, with 520 silver in river pearls.
      secret: The candle must last, and a [[giant eel]] leans out of the wall of water to slap at it. Each pearl taken makes the flame a little smaller.
      rumour: You can walk to the bottom of the river at {here}, with a steady hand.
      tie:
        to: [temple, shrine]
        here: One of her own funeral candles, which nothing can put out, is at {there}.
        there: A green candle has burned here for centuries, in a holder shaped like the herons of {here}.
      choices:
        wish:
          - to be told the end of a story that her nurse began
          - to have her hair combed
          - to know whether he married someone else
      rooms:
        - name: Heron Steps
          entrance: yes
          size: small
          has: [statue]
          exits: [{to: Glass Passage, kind: stairs}]
          text: "Each heron holds a socket for a candle, and stubs lie about. A line on the stone shows how tall one must be to last there and back. A lantern will not do: the flame must be bare."
        - name: Glass Passage
          shape: long
          has: [water]
          exits: [{to: Dry Room, kind: stairs}]
          text: "The river stands on either hand, with drowned robbers hanging in it. A long shadow keeps pace. It strikes three times each way, at the brightest flame (<<agility>> to shield it). In the dark the walls fall: <<hard swimming>>, or <<damage>>."
        - name: Dry Room
          shape: round
          has: [sarcophagus]
          text: She lies as if asleep, in thirteen pearls. After the sixth is taken, a breath would put the candle out. Her eyes are open. She asks {wish}.
          secret: Whoever obliges is given six freely, with no harm to the flame.
