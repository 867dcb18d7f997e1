stock:
  landmarks:
    Eelwife's Hut:
      kind: house
      where: {terrain: swamp}
      text: Wicker traps hang all round a hut on stilts. The water beneath it boils gently.
      hidden: "{woman#1} sells smoked eel and hires out a punt at 2 silver a day. She calls the eels by name, and they bring her things from the bottom. She offers half of a find to anyone who can dive, and tells them not to mind what brushes past."
      secret: "{woman#1}'s husband is the [[giant eel]] under the floor. It was her doing, and the marriage has never been better. He has found a sunken coffer, too heavy for someone with no arms. The coffer is fifteen feet down, and roping it takes two <<swimming tests>> while he keeps off a [[giant pike]]. It holds 300 silver and a flask that undoes any spell. He knows, and has been nudging it deeper. She wants to give him the choice, and is afraid of the answer; a diver could lose the flask."
      rumour: Anything dropped in the marsh ends up on the shelf at {here}.
      tie:
        to: underground
        here: The coffer's key is on a drowned man at {there}, {way}.
        there: A drowned man has a key round his neck, and eel bites that spell out the name of {here}.

    The Drainers' Engine:
      kind: mill
      where: {terrain: swamp}
      text: A windmill turns a great scoop wheel, lifting water from one ditch into another. Its door is barricaded.
      hidden: "{man#1}, a foreign engineer, has dried two hundred acres. He offers 5 silver a night for guards."
      secret: Twenty marsh folk, [[commoner|commoners]] on stilts, mean to burn it, since it is killing their fishery. Neither side has noticed the roof of a barrow coming up in the dry ground. The marsh folk come tonight, and their leader, {woman#1}, talks first. A sluice that left them the deep pools would satisfy her; the engineer needs <<persuasion>> and a drawing. In three days the barrow's door is clear, and a [[barrow king]] walks out. Either side would join the other against that, and its 400 silver would buy out the fishery.
      rumour: The foreigner at {here} is turning water into land, and won't live to plough it.
      tie:
        to: wild
        here: The water is all going to {there}, {way}.
        there: The ground here has turned to bog within the year, and a ditch runs dead straight from it to {here}.

    Jenny's Green:
      kind: lair
      known_as: {name: Duckweed Green, kind: spring}
      where: {terrain: swamp}
      text: Duckweed covers a pool as smooth as a lawn. A child's ball lies in the middle.
      hidden: It looks like firm ground to anyone who fails a <<notice test>>. Twelve feet down, a hole in the bank leads up into a peat cave, roofed with roots and hung with 420 silver in trinkets.
      secret: The [[river hag]] lies under the ball, and holds a victim down beneath the weed, where friends cannot see to strike. A day's ditching would drain the pool, and on mud she is reduced to <<crawling speed>>.
      lie: The one bit of firm going in the whole marsh is {here}, and there's silver buried under it.
      tie:
        to: lived-in
        here: The ball's owner came from {there}, {way}.
        there: A ditcher here has lost a daughter at {here}, and will dig for anyone who stands guard over him.
      style: cave
      choices:
        gossip:
          - who is courting whom in the nearest village
          - what the other hags are saying about her
          - the worst thing that one of the party knows about another
      rooms:
        - name: The green
          entrance: yes
          size: large
          shape: round
          has: [water]
          exits: [{to: Root gullet, kind: water}]
          text: The ball drifts a little nearer to anyone who reaches. A voice from the weed asks for news, and says that it is rather deaf, and would they come closer.
          secret: The [[river hag]] will talk for half an hour about {gossip}, and notices nothing else meanwhile.
        - name: Root gullet
          size: small
          has: [water, roots]
          exits: [{to: Trinket cave, kind: water}]
          text: A dive in the dark (<<swimming>>). Hair is tied across it, with little bones on, which rattle above unless they are cut.
        - name: Trinket cave
          size: large
          has: [roots, pool, chest]
          exits: [The dolls' house, {to: Eel larder, kind: door}]
          text: Buckles, thimbles and christening spoons turn on threads. Gathering them takes twenty minutes. A shard of mirror is stuck in the wall.
          hidden: Behind the mirror is her comb. Whoever holds it may demand one service.
        - name: The dolls' house
          size: small
          has: [beds, table]
          exits: [{to: Otter's slide, kind: secret}]
          text: A live girl of six sits at tea with four drowned ones. She has been told that she may go home when the others have finished theirs. She cannot swim.
          secret: The roof is only a yard of peat, and could be dug from either side.
        - name: Eel larder
          optional: yes
          size: small
          has: [cages, pool]
          text: A [[giant eel]] on a chain, half starved. Loosed, it goes for the hag. Its collar is hung with {small treasure}.
        - name: Otter's slide
          entrance: secret
          size: small
          has: [roots]
          text: A muddy pipe to the open air, wide enough for a child, or for an adult without armour.

    The Sinking Castle:
      kind: dungeon
      known_as: {kind: ruin}
      where: {terrain: swamp}
      text: Battlements stand a yard above the mud. The way in is by the top of a tower.
      hidden: Each lord built a new storey as the last went down. There are five, each older and wetter; the third has [[giant leech|giant leeches]], and the fourth is flooded to the chin.
      secret: The bottom one is sealed and dry, with the founder's 900 silver. Opening it lets the marsh in, and leaves <<10 rounds>> to get out.
      rumour: The further down you go at {here}, the richer the family was.
      tie:
        to: lived-in
        here: The present lord, who lodges at {there}, has the plans.
        there: A shabby nobleman is saving up to add another storey to {here}, and sells plans of the other five.
      choices:
        ancestor:
          - who: the third lord
            demand: to be told that the family has gone up in the world
          - who: the third lord's mother
            demand: that boots be wiped, and a curtsey made
          - who: a butler
            demand: a visiting card
      rooms:
        - name: Thatched storey
          entrance: yes
          has: [fire, beds]
          exits: [{to: Brick storey, kind: stairs}]
          text: "Planks and thatch, and one cracked cup. A rope, a bucket and a bag of salt hang at the stairhead, under a note: \"For visiting Grandfather.\""
        - name: Brick storey
          has: [table, rubble]
          exits: [{to: Stone storey, kind: stairs}]
          text: Pale squares show where pictures were sold. One portrait is left, of the founder, pointing at his own fireplace and winking.
          hidden: Casks stand here, empty and tight. Each holds ten breaths, or floats 300 silver.
        - name: Stone storey
          size: large
          has: [pool, pillars]
          exits: [{to: Marble storey, kind: stairs}]
          text: The water is knee deep, and holds four [[giant leech|giant leeches]]. A [[ghost]], {ancestor.who}, requires {ancestor.demand}.
          secret: Satisfied, it tells which way the wheel below turns, and about the chimney.
        - name: Marble storey
          size: large
          has: [water, statue]
          exits: [{to: Founder's hall, kind: locked}, {to: Great chimney, kind: secret}]
          text: Water stands to the chin, under a gilded ceiling. In the floor is a bronze hatch with a wheel. Tapped, it sounds hollow.
          secret: A wall of doors and clay built round it (<<repair>>, half a day) would keep the water out.
        - name: Founder's hall
          size: large
          has: [throne, chest, fire]
          exits: [{to: Great chimney, kind: shaft}]
          text: Tapestries, bright as new. The silver is in six chests, each taking <<2 rounds>> to drag to the hatch, and <<strength>> to get up against the water. On the founder's knee is {treasure}.
        - name: Great chimney
          size: small
          text: One flue serves the two lowest floors, and is capped with lead. It keeps its air when the hall fills, and a swimmer can cut a way out of it at leisure.

    Saint Guthlo's Isle:
      kind: temple
      where: {terrain: swamp}
      text: On a hummock stands a wattle chapel, ringed by a line of white shells. Outside the line, the reeds are trampled flat.
      hidden: "{man#1} cures any fever for nothing. Each night he holds the line by prayer against whatever the marsh sends, and he has not slept for twenty days."
      secret: "If others keep the line for one night, {man#1} can last another year. They face three waves: 2d6 [[goblin|goblins]], four [[bog light|bog lights]], and a [[troll]]. His thanks is a scourge that wounds ghosts. Nothing can cross while the ring is whole. The goblins hook shells away with poles; the lights call the defenders out over it (<<roll will>>); the troll throws things, and offers 200 silver for one shell. There is a bucket of spares. Any loud noise wakes the hermit, and it is all to do again."
      rumour: The hermit of {here} can cure marsh fever, but he's near the end of his strength.
      tie:
        to: underground
        here: The attackers are sent by a [[river hag]] who lives at {there}, {way}.
        there: In a wet corner a [[river hag]] crouches over a mud model of {here}, picking away its ring of shells.

    The Corduroy:
      kind: landmark
      where: {terrain: swamp}
      text: Just under the surface, a causeway of black logs runs off into the reeds. Carved posts mark it.
      hidden: "It halves the time to cross this hex. Every hundredth log has an offering tucked beneath it: axes, pins and beads, worth 200 silver in all."
      secret: Where the carved faces look left, the track goes right. Someone has turned three posts round, and four [[bandit|bandits]] in a punt wait to sell rescue. A <<notice test>> sees fresh mud on those posts. Whoever steps off sinks in <<5 rounds>>, and the price starts at 20 silver and rises with the mud. The punt tips easily. Taking offerings makes the logs roll behind the thief; setting the posts right makes one float up as a gift, with {treasure} in it.
      lie: There's a dry road across {here}, lined with old offerings, and it runs the way the carved faces look.
      tie:
        to: ruin
        here: A plan of the turnings is cut on a post that was carried off to {there}, {way}.
        there: Among the rubble lies a post of black oak, carved with the safe way across {here}.

    The Black Mere:
      kind: lair
      known_as: {kind: landmark}
      where: {terrain: swamp}
      text: No reed grows round this water, and no bird lands on it. On an islet in the middle stands a golden boar.
      hidden: The boar is as big as a dog, and worth 1,000 silver. The mere is two hundred paces across and waist deep. Boats lie on the bottom, their seams opened. A marsh boy, {man#1}, is strapping on stilts, and will go halves with anyone who has a better idea. His brother tried last year.
      secret: The black is [[giant leech|giant leeches]], and 1d6 arrive <<each round>> at anything warm. They pick out caulking. A sack of salt clears a lane for a minute, and a hard frost would bear a light person. Stilts take three <<agility tests>>, at <<penalty>> with the boar, which weighs as much as a man. A raft of bundled reeds has no seams. A fresh carcass draws all the leeches off for five minutes. Once the boar is gone they have nothing to stay for, and spread through the marsh, unless it is replaced with something.
      lie: You can wade out to the gold boar at {here}; it's only superstition that stops the marsh folk.
      tie:
        to: any
        here: A man with three mule loads of salt has got as far as {there}, {way}.
        there: A salt carrier is looking for partners with strong nerves, and has a drawing of the boar at {here}.

    The Lantern Men's Dance:
      kind: stones
      known_as: The Seven Candlesticks
      where: {terrain: swamp}
      text: Seven stumps of stone in black water. After dark a light sits on each.
      hidden: The [[bog light|bog lights]] come to whistling. They drown anyone who follows them, but cannot resist following someone else. A man is wading towards them now, chest deep, calling his wife's name.
      secret: A traveller who walks off confidently with a lantern will have all seven in tow, and may lead them anywhere. Their victims lie round the stones in four feet of water, with 310 silver. The wading man fights anyone who holds him, until his coat is turned inside out. Leading the lights off takes <<nerve>>, and not looking back; on a failure the leader becomes the follower. The rest then have an hour to dredge. Wherever the lights are left, they go on drowning people, and the party will hear of it.
      lie: The lights at {here} come to a whistle, and will lead you dry-shod to drowned men's gold.
      tie:
        to: any
        here: An eighth light followed a drunk to {there}, {way}, and cannot find its way back.
        there: A small lost light hangs about at night, and will show buried coin to anyone going towards {here}.

    The Heronry:
      kind: grove
      where: {terrain: swamp}
      text: Dead alders, white with droppings, carry sixty untidy nests. The birds stare.
      hidden: Fish bones lie a foot deep below, mixed with whatever the fish had swallowed. An hour's sifting finds 2d6 × 5 silver. A one-eyed fowler sells frogs at 5 silver each, and has caught every one for a mile.
      secret: One heron is six feet tall and wears a ring on its leg. It answers one question about the marsh for each live frog, and takes an eye (as an [[eagle]]) from anyone who asks two. It counts "Really?" and "What?" as questions, and tries to provoke them; hold the players to what they say. Its answers are true. The fowler has a net ready, and offers 80 silver to whoever keeps it talking. Warned, the heron gives three answers free, and the ring, whose wearer can stand on mud.
      rumour: Take a bucket of frogs to {here}, and count your questions.
      tie:
        to: wild
        here: The heron wants the [[giant pike]] at {there} killed, for eating its wife.
        there: A huge pike lies stranded in a shrinking pool, with a heron's leg ring from {here} in its jaw.

    The Lantern Church:
      kind: ruin
      where: {terrain: swamp}
      text: Only the tower of a church stands above the reeds. After dark, its windows are full of green light.
      hidden: A stair goes down inside, dry, to a nave roofed by the bog itself. Drowned people hang in the peat overhead. The altar has a gold cross, worth 550 silver.
      secret: The cross is what holds the marsh up. Lifted, it keeps a space ten feet wide round its bearer, and the rest comes down, with six [[bog wight|bog wights]]. It will do the same under any water.
      rumour: Water won't come near the gold cross under {here}.
      tie:
        to: wild
        here: With it, a party could walk down to what lies sunk at {there}, {way}.
        there: A flooded pit here has a chest of 500 silver at the bottom, too deep for any diver who lacks the cross from {here}.
      choices:
        verger:
          - an old woman who was at prayers when it sank, and has lived on eels
          - a thief who lifted the cross an inch, and has not dared to move since Sunday
          - a [[ghost]], who goes round with a mop
      rooms:
        - name: Tower
          entrance: yes
          size: small
          shape: square
          has: [bell]
          exits: [{to: Nave, kind: stairs}]
          text: Six [[bog light|bog lights]] roost in the bell frame, and drift down ahead of visitors like ushers. The stair takes a minute, and is wide enough for one.
        - name: Nave
          size: large
          shape: long
          has: [pillars, benches, roots]
          exits: [Chancel, {to: Vestry, kind: door}]
          text: The roof is black, wet and slowly heaving. Six faces in it turn to follow the lamp, and a hand hangs low enough to brush a hat.
          secret: They whisper their names. Each one repeated at the altar with a prayer is a wight the fewer.
        - name: Chancel
          shape: apse
          has: [altar]
          exits: [{to: Crypt, kind: stairs}]
          text: The cross stands in a ring of dry dust. Tilt it, and the far end of the nave drops a yard. With it is {verger}.
          secret: Four people fit in its shelter. Walking out takes three <<agility tests>> to keep together, with arms reaching in. Anyone who is elsewhere is buried.
        - name: Vestry
          size: small
          has: [chest, books]
          text: A procession is painted here, with the people roped together round the cross. The rope is in the chest, and gives <<bonus>> on that walk.
          hidden: Under the vestments is {small treasure}.
        - name: Crypt
          optional: yes
          has: [coffins, pool]
          text: The saint who made the cross lies in a bubble of her own. Her finger would hold up the roof for ten minutes, and she does not mind.

    The Reed Cutters' Maze:
      kind: camp
      where: {terrain: swamp}
      text: Channels wind between walls of reed twelve feet high. There is singing somewhere, and a smell of duck.
      hidden: Without a guide, finding the camp takes <<hard survival>>. Thirty people live there on rafts, and will hide anyone from the law for a week's work. Tonight they are uneasy, for a stranger has been buying pitch. They ask the party, whose faces are not known, to go and see.
      secret: The camp's leader, {woman#1}, is the last rebel of a war that ended twenty years ago. Six [[soldier|soldiers]] are coming with fire pots, and the reeds are dry. The soldiers fire it at dawn. Their pots could be wetted (<<stealth>>), or a firebreak cut by everyone working all night. Their sergeant carries her pardon as well, nineteen years old, with orders to offer it first; he gets 200 silver if she is dead. The camp hides its friends for ever.
      rumour: No warrant has ever been served at {here}.
      tie:
        to: ruin
        here: The soldiers are waiting at {there} for an east wind.
        there: Six soldiers sit on crates of pitch, watching a weathervane and a map of {here}.

    Butter Moss:
      kind: well
      known_as: Tether Moss
      where: {terrain: swamp}
      text: Stakes stand in a ring in the moss, each with a cord running down. The knots are all different.
      hidden: Each cord leads to a keg, sunk to keep. Eleven hold butter, some of it centuries old; a spoonful is a day's food. A hungry family has drawn up two kegs, and the smallest child has hold of a third cord, which is pulling back.
      secret: The twelfth holds 300 silver, sunk in some old war. The thirteenth cord is tied to the ankle of a [[bog wight]], who was put down to mind it. Only the knots tell which is which. Sorting them takes <<lore>>, or <<notice>> to see that one is a hangman's knot; a guess has one chance in six of the silver, and one of the wight. The wight asks, "Whose butter?" It lets the starving eat, and drowns the greedy. Told that its watch is over, it hands up the silver.
      rumour: There's food for an army under {here}, but don't pull every string.
      tie:
        to: lived-in
        here: A dairywoman at {there}, {way}, can read the knots.
        there: An old dairywoman ties her apron with a curious knot, and knows what each one means at {here}.

    The Drowned Host:
      kind: battlefield
      known_as: Pennon Water
      where: {terrain: swamp}
      text: Lance tips stand out of the water in rows, with rags of pennon. Bubbles rise.
      hidden: Two hundred knights charged here and are still in the saddle, six feet down. A diver with a rope can raise a piece of armour an hour, worth 60 silver. A salvager, {woman#1}, is hauling on a rope with her son on the end of it, and it is moving away at a trot.
      secret: The knights await the order to halt. If a diver fails an <<athletics test>>, a gauntlet closes on them, and 1d4 [[bog wight|bog wights]] pull them up behind. The salvager's son has a minute. Cutting him loose takes <<swimming>> and a blade. The trumpeter is in the front rank, and the halt can be blown on his trumpet with <<performance>>; a wrong note sounds the charge. Halted, they dismount, and ten suits can be had in peace.
      lie: There's a fortune in armour under {here}, and the knights who wear it lie quiet.
      tie:
        to: any
        here: The guide who led the army in has a grandson at {there}, who knows the order to halt.
        there: A marshman wears a general's whistle, handed down from the ancestor who showed the army the way to {here}.

    The Crannog:
      kind: keep
      where: {terrain: swamp}
      text: A round hall on a made island, behind a ring of stakes. People seem to walk to it on the water.
      hidden: The causeway is a foot under and turns three times. {man#1} holds it with fifteen [[hunter|hunters]], and calls himself king. He feasts anyone who agrees.
      secret: "{man#1} keeps a [[kelpie]] in the moat, by holding its bridle. His daughter has been taking the bridle down to look at, and the horse has been very charming."
      rumour: Call the man at {here} "Your Grace" and you'll eat for a week.
      tie:
        to: wild
        here: The girl has agreed to meet it at {there}, {way}, and bring the bridle.
        there: A handsome, dripping young man is decorating a bower here with waterweed, for a girl from {here}.
      people:
        - "{man#1}, king of an acre, wants to be recognised."
        - "{woman#1}, his daughter, wants to see a hill."
      choices:
        title:
          - Admiral of the Ditches
          - Lord High Eel
          - Ambassador to Everywhere Else
      rooms:
        - name: Causeway
          entrance: yes
          shape: long
          has: [water]
          exits: [{to: Landing, kind: door}]
          text: Each turn is marked by a stake with a duck on it, and one of the ducks is real. A miss means deep water, where a beautiful horse offers its back.
          secret: The [[kelpie]] may not drown a guest who has hailed the king.
        - name: Landing
          has: [stalls, barrels]
          exits: [{to: Round hall, kind: door}, Water stair]
          text: Punts, nets and five [[hunter|hunters]], who whisper to visitors to bow. They know that he is no king, and he has never let one of them go hungry.
        - name: Round hall
          size: large
          shape: round
          has: [throne, fire, table]
          exits: [{to: Daughter's bower, kind: door}]
          text: "{man#1} wears a crown of pike's teeth, and makes the politest guest {title}. He offers 150 silver to learn who is courting his daughter."
          hidden: The bridle over his throne is a copy, in plaited rush.
        - name: Daughter's bower
          size: small
          has: [beds, chest]
          exits: [{to: Water stair, kind: secret}]
          text: "{woman#1} has the real one under her pillow. She has never been off the island, and somebody has promised to show her the world."
          secret: She would sooner go with the party, if asked. The dowry here is {treasure}.
        - name: Water stair
          entrance: yes
          size: small
          has: [pool]
          text: Wet hoofprints, which turn into footprints. A young man waits here each midnight.
          secret: Given the bridle, he drowns her and then everyone. Asked directly, he says so. He has been a slave for twenty years, and would swear to go in peace if the king freed him.

    Seething Pool:
      kind: spring
      where: {terrain: swamp}
      text: Water fizzes in a basin of grey mud. Dead birds lie round it, and one dead man with a pipe.
      hidden: The gas can be caught in a bladder, and explodes, doing <<damage>>. Any flame within ten paces sets off the pool, which does <<severe damage>>. A family has camped there, and the children are already asleep. The father is getting out his flint.
      secret: The gas lies low, so sleepers never wake and dogs drop first. The only dry campsite for a mile is right beside it, and has a ready-laid fire. The father is forty paces off, and rather deaf; a running stranger makes him hurry. Whoever carries a sleeper clear must <<roll poison>>, or drop too. The fire was laid by an old woman who is watching from the reeds with a sack, and has 160 silver of other people's. She will sell six full bladders for her life.
      lie: The waters at {here} cure all aches, and there's a safe dry spot beside them for a fire.
      tie:
        to: ruin
        here: The old woman lives at {there}, {way}.
        there: An old woman lives here among dozens of scorched packs and boots, all gathered from {here}.

    The Wrong Church:
      kind: ruin
      where: {terrain: swamp}
      text: A church stands at a slant in open water, with swans going in at the door.
      hidden: It was being dragged to a new site on rollers. The font is still aboard, and any water in it is holy, doing <<damage>> to the dead, a flask at a time.
      secret: Six [[bog wight|bog wights]], the hauling team, are still pulling, and it moves a yard a year. They press anyone with shoulders into the traces. Their foreman explains that they cannot rest until the church arrives, and that it has been stuck on the same stump since the old king's time. Cutting that takes two <<swimming tests>> and a saw. An hour in the traces brings <<exhaustion>>, and earns a flask from the font. If it is freed they give six, and the 120 silver of their wages. The swans attack everybody.
      rumour: Take a bearing on {here} each year, and you'll find it's on its way somewhere.
      tie:
        to: settlement
        here: The church is expected at {there}, {way}, where the plot is still kept clear.
        there: Services are held in an empty field, until the church arrives from {here}; there is 300 silver for hastening it.

    The Duck Decoy:
      kind: house
      where: {terrain: swamp}
      text: Curved tunnels of net lead off a quiet pond. A small red dog pops in and out of screens.
      hidden: "{man#1} takes a hundred ducks a day by their curiosity. The dog is for hire at 5 silver; anything that sees it must <<roll will>> or follow."
      secret: The fourth tunnel is made of chain and is nine feet high. He has been paid to take a [[troll]], and needs people for the narrow end. The troll comes tonight, and he pays 40 silver a head. Someone must drop the gate behind it (<<stealth>>), someone snatch the dog clear (<<agility>>), and all hold the chains until sunrise (three <<strength tests>>). It has hurt nobody, and only wants to pat the dog. It offers {treasure} through the mesh.
      rumour: The little dog at {here} could lead a bishop into a sack.
      tie:
        to: underground
        here: The troll lies up at {there}, {way}.
        there: A [[troll]] here talks wistfully of a little red dog that it glimpsed near {here}.

    Goody Longshanks:
      kind: tower
      where: {terrain: swamp}
      text: Four legs hold a wooden tower thirty feet in the air. There are very large, round footprints behind it.
      hidden: "{woman#1}, a [[hedge witch]], sells charms against drowning at 40 silver. They work once, by making the wearer float like a cork for a day."
      secret: "The tower walks, and has gone lame. She offers three charms to whoever will go under the mud and see what it has trodden on: a sword, with a [[bog wight]] holding it. The tower kicks unless someone soothes it (<<riding>>), doing <<damage>>. The wight has waited three centuries to stab something, and thinks that he is winning. He lets go if he is told that the monster is slain, and the tower can be got to play dead; otherwise it is <<hard strength>>, under mud. The sword has <<small damage bonus>>."
      rumour: The witch's house at {here} has been standing on three legs all week.
      tie:
        to: wild
        here: The tower laid an egg at {there} last spring.
        there: A shed the size of a hencoop runs about here on four legs, cheeping for {here}.

    The Stilt House:
      kind: inn
      where: {terrain: swamp}
      text: Sixteen piles hold an inn clear of the water. Each wears a collar of downward spikes, and the ladder is drawn up.
      hidden: Beds are 2 silver, and guides 5 a day. At night there is knocking underneath, and the regulars raise their voices. A fourth pile goes during supper, and the soup slides off the table. The landlord offers 100 silver to anyone who will go down and see to it.
      secret: Ten [[bog wight|bog wights]] have been working at the piles with their nails, and three have gone. They want the landlord, {man#1}, who led them astray for their purses and built the place on the proceeds. It will fall within the week. The wights talk, if someone is lowered with a light. They would take his confession, his purse and a decent burial instead, though they prefer him. His wife and children know nothing. Cornered, he offers to guide the party out by night, the same way.
      rumour: The floor at {here} slopes more every time I go, and the landlord won't come downstairs.
      tie:
        to: wild
        here: The rest of the dead men's money, which would quiet them, is sunk at {there}, {way}.
        there: A tarred keg is hidden here, with 360 silver in ten different purses and a spigot from {here}.

    The Iron Pans:
      kind: landmark
      where: {terrain: swamp}
      text: Rust-red pools with an oily shine. Rakes and a cold clay furnace stand on a bank.
      hidden: Lumps of bog iron can be raked up, 15 silver's worth a day. They grow back within a generation. A smith and her brother are each sitting at the edge of the deepest pool, and have not blinked much for two days. Each offers 50 silver to have the other removed.
      secret: "Here they grow in shapes: nails, then keys, then knives. The deepest pool has nearly finished a man. It is a [[stone sentinel]] of iron, and will serve whoever it sees first, after one test of strength. It sits up within the hour. The test is an arm wrestle, at <<hard strength>>, and a loser's arm is broken (<<a wound>>), whereupon it looks at the next person. The smith wants it to work her bellows; her brother wants it to kill a man. It rusts solid after a month away from the bog."
      rumour: They've been raking ready-made nails out of {here}.
      tie:
        to: [ruin, underground]
        here: One of the keys fits a door at {there}, {way}.
        there: An iron door guards 300 silver; its lock has grown rather than been made, red with the rust of {here}.

    Honeydew Lawn:
      kind: grove
      where: {terrain: swamp}
      text: Red plants as big as cartwheels glitter with drops. The air smells of honey, and a deer stands very still.
      hidden: Touching one means a <<hard strength test>> to get free, and <<exhaustion>> each hour. The glue fetches 20 silver a pot, and will hold a man to a ceiling.
      secret: A collector is stuck in the middle, on his second day, still taking notes. Salt water loosens it. Two [[wasp swarm|wasp swarms]] rob the plants at noon. The collector is {man#1}, and the leaf will have closed over him by dusk. Reaching him takes three <<agility tests>>, or a path of things that the party can spare. He insists that his notebook be saved first. He gives 90 silver and six pots, and is already wondering what the big one, behind the party, would do.
      lie: The plants at {here} drip pure honey, worth 20 silver a pot, and you can gather it by hand.
      tie:
        to: [settlement, inn, farm]
        here: The collector has already sent seedlings to {there}, {way}.
        there: A pretty red pot plant from {here} has doubled in size this week, and the kitten is missing.

    The Bittern's Boom:
      kind: cave
      where: {terrain: swamp}
      text: Water laps into a low hole in a hummock of rock. Every few minutes it gives a note like a blown jug.
      hidden: A punt can enter, with its crew lying flat. Inside is a domed pool, with a ledge of offerings worth 280 silver and a [[giant pike]].
      secret: The note is the water rising and falling. At the lowest pitch the entrance is shut for six hours, and the ledge is a foot under.
      lie: There's silver on a ledge inside {here}, and the safe time to go in is when the note drops low.
      tie:
        to: [temple, shrine]
        here: One offering, a silver foot, was stolen from {there}, {way}.
        there: A statue here is propped on a brick, its silver foot having been thrown to the waters at {here}.
      choices:
        offering:
          - a silver boat, a foot long, that always points to land
          - a bone whistle that calls every bittern for a mile
          - a bride's crown of river pearls, worth 150 silver
      rooms:
        - name: The lip
          entrance: yes
          size: small
          has: [water]
          exits: [{to: The dome, kind: water}]
          text: The roof is a foot above the gunwale, and scored by fingernails. A marsh woman, {woman#1}, hires out the punt, and hums the note at which she stops waiting.
          secret: That is in forty minutes.
        - name: The dome
          size: large
          shape: round
          has: [water]
          exits: [{to: Offering ledge, kind: water}, {to: Pike's larder, kind: water}]
          text: Ripples of light cross the roof, and each boom stuns for <<a round>> anyone whose ears are not stopped. The [[giant pike]] is longer than the punt, and has an earring.
          secret: It strikes at whatever glitters, so that silver must be carried covered.
        - name: Offering ledge
          has: [altar, bones]
          exits: [{to: The throat, kind: shaft}]
          text: The gifts are cemented down with lime, and take ten minutes for each 70 silver. In the place of honour is {offering}.
          secret: When the ledge floods, the pike can reach it. Old footholds go up the wall.
        - name: Pike's larder
          optional: yes
          size: small
          has: [water, bones]
          text: A stove-in punt, and a boy sitting on top of it since yesterday. He is the marsh woman's nephew, and she thinks that he ran away.
        - name: The throat
          entrance: yes
          size: small
          has: [roots]
          text: A chimney, where the note is made. The wind in it does <<damage>> to a climber, unless the climb is timed between booms (<<wits>>).
          secret: Blocking it silences the cave, and the marsh folk, who steer by it, begin to get lost.

    The Fever Hulk:
      kind: wreck
      where: {terrain: swamp}
      text: Miles from open water, a prison barge sits in the reeds. Chains hang from every port.
      hidden: Thirty [[skeleton|skeletons]] are shackled to the benches, and can reach the gangway. The captain's cabin, at the far end, holds 260 silver and the keys.
      secret: The convicts' sentences have all expired. Read their names from the register, with the word "discharged", and each lies down. One was in for life, and takes it badly.
      rumour: The convicts at {here} are still waiting for someone to look at the dates.
      tie:
        to: any
        here: The captain, very old, has hidden himself at {there}, {way}.
        there: An old man flinches at the clink of any chain; he rowed away from {here} with the only boat.
      style: building
      choices:
        lifer:
          - crime: burning a barn with the bailiff in it
            truth: he did it, and would again
          - crime: poisoning a well
            truth: the register shows that another man confessed
          - crime: stealing a swan
            truth: it is a clerk's slip for "seven years"
      rooms:
        - name: Gangway head
          entrance: yes
          size: small
          has: [crates]
          exits: [{to: Bench deck, kind: stairs}, {to: Sick bay, kind: shaft}]
          text: A board gives the rules, the last of which is "Prisoners will stand still for the chaplain." A mouldy black gown hangs beside it.
        - name: Bench deck
          size: large
          shape: long
          has: [benches, bones]
          exits: [{to: Captain's cabin, kind: locked}, {to: Bilge, kind: shaft}]
          text: Thirty [[skeleton|skeletons]] hold out their wrists. They clutch at anyone who hurries by (<<agility>> three times, or <<light damage>>), and tear apart anyone in uniform.
          hidden: Each has scratched his days on the bench, and gone on long past the ring that he drew.
        - name: Captain's cabin
          has: [table, chest, books]
          text: Dinner for one, and a boat's empty davits outside the window. The register is propping up the table.
          secret: Reading it out takes half an hour. The last name is {man#1}, sentenced for {lifer.crime}; {lifer.truth}. He breaks his chain and fights (<<a champion>>), unless he is given a hearing.
        - name: Bilge
          shape: long
          has: [water, bones]
          exits: [{to: Captain's cabin, kind: secret}]
          text: "A crawl under the benches, in black water: <<roll poison>>, or take a fever (<<exhaustion>>). A loose plank opens under the captain's bed."
          hidden: "The convicts' escape fund is here: {treasure}."
        - name: Sick bay
          optional: yes
          size: small
          has: [beds]
          text: The surgeon stayed, and died at her post. Her [[ghost]] cures one fever for anyone who will take her report to a magistrate.

    The Withy Beds:
      kind: farm
      where: {terrain: [swamp, plains]}
      text: Acres of red and yellow willow. Half-made baskets stand about, some as big as rooms.
      hidden: "{woman#1} weaves coracles at 15 silver, light enough to wear as a hat. For 90 she makes a basket that holds water, smoke or a ghost. One basket on the shelf has a hole in it, and her husband has just made everyone some tea."
      secret: "{woman#1} has eleven ghosts on the shelf, left by customers who never came back. The wicker lasts seven years, and the oldest, a poisoner's [[ghost]], has been there six and three-quarters. It got out this morning, and is in her husband. Whoever drinks the tea must <<roll poison>>, or suffer <<a wound>>; he takes none, and is suddenly left-handed. She needs an hour to weave a new basket, while he is kept talking and unsuspecting, and then pepper to make him sneeze. Her helpers get a basket and a coracle."
      rumour: If you're haunted, they'll make you something to keep it in at {here}.
      tie:
        to: ruin
        here: A twelfth basket was dumped at {there}, {way}.
        there: A lidded basket from {here} rocks by itself, and promises all sorts of things.

    The Black Dog's Causey:
      kind: monument
      known_as: Bowl Post
      where: {terrain: swamp}
      text: Where the firm ground ends stands a stone post, deeply clawed. A bowl is chained to it.
      hidden: Fill the bowl at dusk and a [[black dog]] comes. It walks ahead all night, by safe ways, and nothing else will come near. A woman with a sick baby is waiting for dusk, and asks for company. Her boy of five loves dogs.
      secret: "The dog must never be spoken to, thanked or touched. It has a thorn in its foot, limps pitifully, and keeps looking round. If the rule is broken it vanishes, and leaves them all in mid-marsh: <<hard navigation>>, or a night lost. By midnight it is too lame to go on. The thorn could be drawn with tongs, or by wax left in its path, while people remark on it to one another. It then guides the party in any marsh, for life."
      lie: The dog at {here} will guide you over the marsh, and likes a pat and a kind word for it.
      tie:
        to: [temple, settlement]
        here: The dog's master is buried at {there}, and a word in his name would be allowed.
        there: A marsh guide's grave has a hollow worn on top, and a collar tag from {here} that the dog would know.

    The Mere Wife's Hall:
      kind: dungeon
      known_as: {name: Ember Pool, kind: spring}
      where: {terrain: swamp}
      text: Firelight shows at the bottom of a ring of clear water in the bog.
      hidden: A thirty-foot dive leads to a dry hall, hung with old weapons. A [[river hag]] sits there beside her dead son, a [[troll]] with one arm.
      secret: No blade brought from outside can cut her; those on the walls can. She would give her whole hoard, 750 silver, to have the arm back for the burial.
      lie: The hag at {here} sits on a king's hoard, and any good sword will do for her.
      tie:
        to: [settlement, inn, keep, castle]
        here: The arm is nailed over a door at {there}, {way}.
        there: A huge green arm hangs over the door, and the hero who took it near {here} has not slept since.
      choices:
        blade:
          - a giant's sword, which melts after one killing
          - a bronze sickle that weeps
          - a boy's wooden sword, which was her son's
      rooms:
        - name: The clear water
          entrance: yes
          shape: round
          has: [water]
          exits: [{to: Porch, kind: water}]
          text: The dive takes <<swimming>>, and armour makes it easy, one way. Two [[giant eel|giant eels]] circle, wearing black ribbons. They let by anyone who brings flowers.
        - name: Porch
          size: small
          has: [pool, bones]
          exits: [{to: The hall, kind: door}]
          text: The water stands in the doorway like a curtain. Three heroes lie here, each with a fine sword bent double. Somebody within is singing a cradle song.
        - name: The hall
          size: large
          shape: long
          has: [fire, table, pillars]
          exits: [{to: His room, kind: door}, {to: Hoard, kind: door}]
          text: The [[river hag]] is combing the dead troll's hair. "Have you come to gloat, or to help?" Nearest on the wall is {blade}.
          secret: She kills anyone who glances at the walls twice. She would accept an arm of wood, if it were well made (<<hard repair>>), for a third of the hoard.
        - name: His room
          has: [beds, bones]
          exits: [{to: His back way, kind: secret}]
          text: A bed of reeds, and wool that he stuffed in his ears. He has drawn a lighted hall, with people singing, and himself outside.
          secret: Whoever speaks of this kindly at the burial is her friend, and safe in all fresh water.
        - name: Hoard
          size: small
          has: [chest]
          text: The 750 silver is mostly cups, from one hall, whose owners would know them. She hears any that is moved.
        - name: His back way
          entrance: secret
          size: small
          shape: long
          has: [roots]
          text: A burrow to the surface, with a trail of old blood. At the turn he dropped {treasure}, which he was bringing home for her.

    Chorus Pool:
      kind: spring
      where: {terrain: swamp}
      text: Ten thousand frogs sit round a warm pool. They fall silent together, then one gives a note.
      hidden: They repeat, in harmony, the last tune they heard. Teach them a new one and it crosses the marsh in an hour, which smugglers find useful.
      secret: At present they are singing a hymn, with a scream in the third line. They had it last night from a pilgrim, half a mile off, who is still up a stump above two [[giant leech|giant leeches]]. She is {woman#1}, and the stump is sinking. Following the song to where it is freshest takes <<notice>>; or the party can sing her a question, and have an answer in ten minutes. Salt or fire shifts the leeches. She gives {small treasure}. Smugglers, four [[bandit|bandits]], come to see who is using their line.
      rumour: The frogs at {here} have got religion.
      tie:
        to: any
        here: The pilgrim's companions went on to {there} without her.
        there: Three pilgrims agree rather too firmly that there were only ever three of them when they passed {here}.

    The Tussock Graves:
      kind: monument
      where: {terrain: swamp}
      text: Coffins stand on posts above the water, each with a little roof. One has a ladder.
      hidden: "The marsh folk bury their dead dry, with their savings: about 10 silver apiece, and forty coffins. The one with the ladder has a blanket and a half-eaten pie."
      secret: "{man#1} is hiding in it, having faked his death for a debt. He has seen what comes round at night lifting lids, five [[ghoul|ghouls]], and they are two coffins from his. They reach him tonight. He offers 60 silver for rescue, but his creditor is camped on the only path, with two [[soldier|bailiffs]], out of suspicion. The ghouls wade, and climb one at a time; a sawn post drops them all. If they are destroyed, the marsh folk pay the debt, which is 90, and ask about any missing savings."
      rumour: One of the dead at {here} has been sending out for pies.
      tie:
        to: settlement
        here: His widow, at {there}, has stopped bringing food and started courting.
        there: A merry widow asks if someone going by {here} would kindly take away a ladder.

    The Salt Eye:
      kind: well
      where: {terrain: swamp}
      text: In the middle of the fresh marsh, a round pool rises and falls with a far-off tide. Seaweed hangs on its rim.
      hidden: "It goes down to the sea. At each ebb it leaves something: strange fish, a ship's lantern, 2d10 silver from some wreck. Lines let down come back cut. Two children are gleaning at the rim, and the water has begun to rise. They say that there is plenty of time."
      secret: At the top of the flood an arm as thick as a mast feels round the bank, fighting as a [[giant eel]] (<<a champion>>). It is wound with gold chain worth 600 silver, and withdraws after suffering <<2 wounds>>. It comes in ten minutes, takes the nearest warm thing, and drags it under in <<3 rounds>>. The chain's end can be hooked to a stump with <<agility>>, and then unwinds as the arm goes down. The chain is a fetter, and the thing, once freed, leaves a fine fish on the bank for the party at every tide.
      rumour: A marshman took a live cod out of {here}, and something took the marshman.
      tie:
        to: lived-in
        here: A whaler who would know where to strike is at {there}, {way}.
        there: An old whaler, far from any ship, is sharpening his irons, having seen the sucker marks on a punt from {here}.

    The Drowned Farms:
      kind: ruin
      where: {terrain: swamp}
      text: Chimneys and gateposts cross a sheet of brown water. Smoke is rising from one roof.
      hidden: Seven farms went under when the bank broke, with 320 silver in their lofts. A family is living on the last ridge tiles, and burning the rafters.
      secret: Two [[giant pike]] have learned to ram boats, and to wait under eaves. The family has lost a punt and a son. Hedges lie a foot below the surface, and someone who knew the fields could walk out along them. The roof will last one more night. The hedges can be traced from the gateposts with <<navigation>>, and there are two gaps to jump, with a grandmother and a pig to carry. The pike go for glitter and splashing, and can be lured into a barn and shut in. The family tells which lofts have the money, and asks for a third.
      rumour: There are people still alive on a roof at {here}, and no boatman will go.
      tie:
        to: lived-in
        here: The family's old hedger got away to {there}, {way}.
        there: A hedger, flooded out of {here}, could find his way over its drowned fields blindfold, but is afraid to go alone.

    The Adder Bank:
      kind: rock
      known_as: Zigzag Bank
      where: {terrain: swamp}
      text: One ridge of dry sand rises from miles of wet. It is patterned all over with zigzags.
      hidden: Hundreds of [[adder|adders]] bask here. They are slow before the sun is high. A pack lies in the middle, beside its owner. The owner's daughter has come to bury him, and has brought a whistle of her own from the same pedlar. She is raising it to her lips.
      secret: The dead man carried 190 silver and a whistle, which he had been told would charm snakes. It summons them, from half a mile round, in a temper. Crossing takes <<agility>> at dawn, or <<hard agility>> later; a failure means 1d4 bites. Stilts or a smoky fire make it safe. Blown from a punt, a whistle empties the bank for ten minutes, and adders swim. The daughter gives half of the silver for his body, and the rest for the pedlar.
      lie: A dead man's purse is lying on {here}, and a whistle by it that sends the snakes away.
      tie:
        to: any
        here: The pedlar is at {there}, {way}, with more whistles.
        there: A pedlar sells snake whistles and recommends the walk to {here}; she follows customers at a distance, with a rake.

    The Sunken Bell Foundry:
      kind: dungeon
      known_as: {name: The Droning Chimney, kind: ruin}
      where: {terrain: swamp}
      text: A brick chimney rises from the marsh, with rungs inside. It hums when the wind drops.
      hidden: At the bottom is a casting floor, knee deep, with a great bell hanging over its pit. Four [[giant leech|giant leeches]] live in the moulds.
      secret: The bell holds air for four people for an hour, and was made for walking on the bottom. Its chain and crane still work. The founder's last dive brought up 200 silver, still in the tray.
      rumour: They made a bell at {here} that was never meant to ring.
      tie:
        to: [ruin, underground]
        here: His chart marks a drowned strongroom at {there}, {way}.
        there: A flooded shaft, too deep to swim, has 600 silver at the bottom and a marker buoy from {here}.
      choices:
        find:
          - a drowned coach, with its lamps still lit
          - a street, with a door on which someone has chalked tomorrow's date
          - a second bell, with somebody knocking inside it
      rooms:
        - name: The chimney
          entrance: yes
          size: small
          shape: round
          exits: [{to: Casting floor, kind: shaft}]
          text: "Forty rungs, of which the last five are rusted through: <<notice>>, or <<light damage>> and a splash. The hum is a voice, saying numbers."
        - name: Casting floor
          size: large
          has: [bell, pool, machine]
          exits: [{to: Drawing office, kind: door}, {to: The bottom, kind: shaft}, Barge dock]
          text: The bell has a seat inside, and a window. The [[giant leech|giant leeches]] make for any splash. Two people must stay at the crane, with their legs in the water.
          hidden: The furnace would still light, and its ash keeps leeches off.
        - name: Drawing office
          size: small
          has: [table, books]
          text: The founder's wife, now a [[ghost]], is counting the minutes of his dive. She has reached thirty million. The tray is at her elbow.
          secret: He went out of the bell to fetch one thing more. She gives the silver and the bell to whoever brings him up.
        - name: The bottom
          size: huge
          shape: rough
          has: [water, bones]
          text: Brown twilight, and a line of footprints. They lead away from the bell, to {find}. The founder lies there in lead boots, holding {treasure}.
          secret: Each trip takes <<swimming>>. One tug on the chain means "up", and a [[giant pike]] sometimes tugs it.
        - name: Barge dock
          entrance: yes
          shape: long
          has: [water, crates]
          text: A barge, built to carry the bell and crane. A day's caulking and digging would float it out.

    Saint Pega's Lamp:
      kind: shrine
      where: {terrain: swamp}
      text: In a stone box on a pole, above a step for kneeling, a lamp is burning. There is nobody for miles to fill it.
      hidden: It burns marsh air from a pipe. A flame lit from it cannot be put out by water, and shows false lights as green. From the fork both can be seen. A pilgrim is well along the better path, and getting shorter.
      secret: "Three [[bog light|bog lights]] have set up an identical shrine two hundred paces off, over a quagmire. Theirs is the one with the better path. The false flame casts no shadow and never flickers. The pilgrim has <<5 rounds>>, and a rescuer needs a rope or <<agility>>. True fire carried to the false shrine burns it, and shows 140 silver in the mud. The lights beg to be spared: they only wanted someone to pray to them, and would mark the safe path for that."
      lie: You can get a flame at {here} that no rain will quench, from the lamp with the better path.
      tie:
        to: [temple, shrine]
        here: The lamp at {there} has gone out, and may only be relit from this one.
        there: A dead lamp hangs here, with 80 silver promised to whoever brings fire from {here}.

    Swanmarkers' Camp:
      kind: camp
      known_as: Scarlet Camp
      where: {terrain: swamp}
      text: Men in scarlet coats, muddy to the chest, sit round a fire nursing broken fingers.
      hidden: They must nick the beak of every swan for the Crown, and are seven short. They offer 10 silver a bird.
      secret: The seven are brothers under a spell, and fight as [[soldier|soldiers]]. A marked swan is Crown property for ever. Their sister, who may not speak, is in the reeds with six and a half nettle shirts. She needs until dawn, and the men go out at dusk with nets. They lose their places if they come back short, but cannot tell one swan from another, and seven wild ones could be caught with <<survival>>. If she makes a sound, all is lost. The brothers give 200 silver, and the youngest, who keeps a wing, comes with the party.
      rumour: There are seven swans at {here} that post sentries.
      tie:
        to: ruin
        here: The sister needs one more armful of the nettles that grow at {there}, {way}.
        there: The tall black nettles here have been picked by bleeding hands, and the trail leads to {here}.

    The Quaking Mile:
      kind: landmark
      where: {terrain: swamp}
      text: Bright green moss stretches ahead, level as a table. A footstep sends a ripple to the far side.
      hidden: It bears walkers ten paces apart, without armour. Anyone else must <<roll agility>> or go through into twenty feet of water, and the hole closes. Beside the casket a man lies spread out like a starfish, sinking an inch an hour. He will not let go of the handle.
      secret: A [[giant pike]] follows the footsteps from below. Halfway across lies a dropped casket with 250 silver, which weighs just too much. The sinking man is a thief, and promises half. Hurdles or a dragged cloak spread the load; or the casket can be opened with <<thievery>>, and shared out by throwing. A bulge in the moss shows where the pike is, and stamping draws it. Anyone who goes through has <<3 rounds>> to be cut out.
      lie: A jeweller dropped his casket on {here}, and the moss will bear you all if you keep close together.
      tie:
        to: any
        here: The casket's owner crawled on to {there}, {way}, and is offering half.
        there: A jeweller, green with moss, is building a pair of enormous flat shoes for a return to {here}.

    Alder Carr:
      kind: grove
      where: {terrain: [swamp, dense forest]}
      text: Alders stand on their roots in black water. Where one has been cut, the wood is red.
      hidden: A [[fair knight]] with a crown of catkins sits among them. He offers a beautiful toy to the youngest of the party, and asks them to stay.
      secret: The alder king takes no for an answer twice. The third time he simply rides behind, and the victim takes on <<some exhaustion>> each mile until out of the hex. The toy is worth 100 silver, and taking it is a yes. The way out is three miles. He must stop to answer any riddle, and to admire any toy that is new to him, and cannot touch someone who is carried with iron in their lap. If he is given a better toy than his own, he lets one of his children go home.
      lie: The gentleman at {here} gives toys worth a fortune to the young, and wants nothing back.
      tie:
        to: wild
        here: The children who stayed are playing at {there}, and could be called home by name.
        there: Five pale children play here with wonderful toys from {here}, each with a name sewn in the collar.

    The Turf Stack Still:
      kind: cave
      known_as: {name: Tipsy Snipe, kind: landmark}
      where: {terrain: [swamp, hills]}
      text: One peat stack among dozens is smoking. A drunk snipe walks past.
      hidden: It covers the door of a dugout, where {woman#1} makes a spirit that burns like lamp oil and cures chills. A jug is 4 silver.
      secret: The dugout is a burial chamber, and she ages the stuff in the urns. The oldest batch has a [[ghost]] in it, who takes over the drinker for an evening and only wants to dance.
      rumour: One cup of the special at {here} and you won't be yourself.
      tie:
        to: [temple, shrine]
        here: A keg has gone to {there}, labelled as lamp oil.
        there: A very solemn caretaker has been seen doing a dance a thousand years old, smelling of the peat of {here}.
      style: barrow
      people:
        - "{woman#1}, distiller, wants to be left alone to get it right."
      choices:
        raid:
          - an excise man and four [[soldier|soldiers]]
          - a rival's three sons, all [[bandit|bandits]]
          - a preacher with an axe, and ten [[commoner|converts]]
      rooms:
        - name: Peat stack
          entrance: yes
          size: small
          has: [crates]
          exits: [{to: Still room, kind: door}]
          text: A goose is tethered here as a sentry. A voice asks who sent you, and any name will do.
          hidden: "Across the moss, an hour off and coming this way: {raid}."
        - name: Still room
          shape: round
          has: [vats, fire, barrels]
          exits: [Urn gallery, {to: Keg run, kind: secret}]
          text: "{woman#1} tends a copper worm among carved stones. She offers 60 silver to have the visitors turned away, or the stock got out."
          secret: A spilt jug and a spark do <<heavy damage>> to everyone here.
        - name: Urn gallery
          shape: long
          has: [vats, bones]
          exits: [Bride's cell]
          text: Twelve urns, with their first tenants tipped into a bucket. A cup from any gives a stranger's memory. The oldest is humming.
          secret: Its [[ghost]] was buried on the eve of her wedding. Anyone who lends her a night's dancing (<<exhaustion>>) is shown the loose stone in [[#Bride's cell|the bride's cell]]. She would do nicely for the raid's leader.
        - name: Keg run
          entrance: secret
          size: small
          shape: long
          has: [rails]
          text: A greased plank slides kegs, or people, out to a ditch, where a punt waits. Shifting all twenty kegs takes four people half an hour, and each is worth 8 silver.
        - name: Bride's cell
          size: small
          shape: round
          has: [sarcophagus]
          text: A flower wreath, brown and whole, and a pair of shoes never worn. Behind a stone is her dowry, {treasure}.
          secret: Taken without her leave, it sets the thief's feet dancing until it is put back.

    Elk Moss:
      kind: lair
      known_as: {kind: landmark}
      where: {terrain: swamp}
      text: Antlers twelve feet across move above the reeds. The hoofprints would hold a loaf.
      hidden: He is the last of his kind, a [[stag]] as strong and as tough as a giant. He charges boats, and answers a horn. A lord, {man#1}, is here with six [[hunter|hunters]] and a horn, and offers 50 silver for beaters. He wants the antlers for his hall.
      secret: The elk has been calling for a mate for sixty years. The antlers are worth 800 silver, and he drops them every spring, in the same thicket, where thirty pairs lie unnoticed. Only the newest pair is sound, and tracking back to it takes <<survival>>. The lord would take that and a good story, if he may tell it his own way. Otherwise he blows at dawn, and the elk comes gladly, and kills three men before it dies. Spared, it lets the party ride across the marsh.
      lie: The only way to get the great antlers of {here} is to kill the beast.
      tie:
        to: wild
        here: A cow of the elk's kind is alive at {there}, just out of earshot.
        there: An enormous, lonely cow elk lifts her head whenever the wind blows from {here}.

    The Giving Pool:
      kind: shrine
      where: {terrain: swamp}
      text: Wooden figures twice a man's height stand round a pool. Bent swords show in the shallows.
      hidden: Break something precious and throw it in, and the giver gains <<luck>> for each 100 silver lost, up to three. The bottom is thick with such gifts, 800 silver as scrap. Marsh folk are leading down a young man in a garland, who is trying to look willing. Somebody took a cup, and the five have been seen.
      secret: The pool prefers people. Take anything out, and five [[bog wight|bog wights]] rise with a cord, and follow until it is returned or someone is given. They are slow, and never stop. The young man's uncle has the cup, worth 90 silver, and is the loudest mourner; wet footprints circle his hut. The wights come at dusk, and would walk past the boy to the thief if the crowd let them. A gift of 300 silver also ends it. The boy's mother gives a charm against drowning.
      lie: The old gods of {here} are dead, and their gold is lying in a foot of water.
      tie:
        to: lived-in
        here: A boy who took a brooch has run as far as {there}, {way}.
        there: A sleepless boy tries to slip a bent gold brooch into someone's pack; five wet figures are following it from {here}.

    Fowler's Lodge:
      kind: ruin
      where: {terrain: swamp}
      text: The front of a shooting lodge has knelt down in the mud. Hundreds of wooden ducks float round it.
      hidden: Upstairs are fowling nets, a dry bed and 230 silver in sporting cups. The decoys turn to follow visitors. One duck is swimming against the wind. It stops, invitingly, just out of reach of the bank.
      secret: One is tied to the snout of a [[giant pike]], which has learned to work it. Another is carved from a holy rood, and brings any bird in sight down tamely beside it, up to a griffin. The stair is thirty feet out, through chest-deep water; the pike takes whoever reaches for a duck or wades last. Its decoy shows where it is, and a line on that would tether it. The holy one has a real drake asleep against it. The fowler's [[ghost]] tells all this to anyone who will swear to land the brute.
      lie: There are silver cups upstairs at {here}, and nothing in the water but toys.
      tie:
        to: wild
        here: The carver has gone to {there} to try a bigger decoy.
        there: A man is hiding here beside a life-size wooden wyvern, made at {here}, which has worked too well.

    The Toad Kirk:
      kind: temple
      known_as: The Mud Kirk
      where: {terrain: swamp}
      text: Mud and reeds have been heaped into a dome, as high as a barn. A slow croaking shakes the water round it.
      hidden: Fifteen [[cultist|cultists]], wide-mouthed and friendly, offer eel broth and a bed. Their god is a [[giant toad]] the size of a cottage (<<a champion>>), on a heap of 620 silver.
      secret: The broth has spawn in it. An eater must <<roll poison>> each dawn, and after three failures comes back here to stay. Salt water purges it on the first day; after that, only the toad's death.
      lie: The brothers at {here} feed all comers, and their broth keeps off the ague for life.
      tie:
        to: lived-in
        here: A missionary has carried a crock of it to {there}, {way}.
        there: A smiling pilgrim from {here} has offered to make the soup. Two people have already taken to sitting in puddles.
      style: building
      choices:
        convert:
          - a miller's wife, whose husband offers 100 silver for her
          - a Crown tax gatherer, whose deputy offers 50 silver to leave him there
          - a boy of twelve, on his second dawn
      rooms:
        - name: Porch
          entrance: yes
          size: small
          has: [benches, pool]
          exits: [Refectory]
          text: Brothers with wet handshakes take visitors' boots, and ask them to leave any salt outside, as it is against their religion. There is a heap of it by the door.
        - name: Refectory
          size: large
          has: [table, vats, fire]
          exits: [Dormitory, Sanctum]
          text: Ten [[cultist|cultists]] watch each spoonful go down. The broth is full of little beads, like barley, which turn to look.
          secret: Tipping it away unseen takes <<thievery>>. Those who refuse are invited to meet the god.
        - name: Dormitory
          has: [pool, beds]
          exits: [{to: Spawning pool, kind: water}]
          text: The beds are troughs, and the oldest sleepers have no necks. The newest is {convert}. This one can still be frightened, and knows a way under the wall.
        - name: Sanctum
          size: huge
          shape: round
          has: [pool, altar, chest]
          exits: [{to: Spawning pool, kind: water}, Old vestry]
          text: The [[giant toad]] fills the dome, with coins stuck to its belly. Five brothers sway before it. The gaps in their ring are just a tongue's length from its mouth.
          secret: It sees only what moves, and swallows whatever is thrown. A sack of salt kills it, and every convert wakes, weeping.
        - name: Spawning pool
          entrance: yes
          has: [water]
          text: Jelly, to the waist, and a culvert to the marsh. Twelve crocks stand ready, each addressed to a village. Spoiling the pool takes a bucket of salt or lime.
        - name: Old vestry
          optional: yes
          size: small
          has: [chest, bones]
          text: The first priest, who would not eat, left a diary and {treasure}. He notes that it sleeps for an hour after a sheep.
