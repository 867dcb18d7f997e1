stock:
  landmarks:
    The White Inn:
      kind: inn
      where: {terrain: salt flat}
      text: Walls, roof, tables and beds are all cut from salt. A notice asks guests not to lick.
      hidden: "{woman#1} charges 3 silver a night, and fines anyone who spills a drink. Meat keeps here for ever."
      secret: Guests who die owing are built into the back wall until relatives settle up. There are eleven, dimly visible. One is clutching a satchel of bonds worth 700, and his bill is only 40. {woman#1} has never noticed the satchel, and doubles her price at any sign of eagerness. A rival guest has noticed, and is licking his way in from the next room. Cut out, the man wakes as a [[salt mummy]], and wants to finish his errand; he gives a tenth to an escort, and fights a thief.
      rumour: You can buy a dead man at {here} for the price of his bill, luggage and all.
      tie:
        to: settlement
        here: His heirs at {there}, {way}, believe that he ran off with the money.
        there: A family here lives in disgrace because their father vanished with the town's bonds; his last letter came from {here}.

    The Rose Pools:
      kind: spring
      where: {terrain: salt flat}
      text: Round pools of pink brine lie in the crust, rimmed with crystals. Twigs and toys hang in them on strings.
      hidden: Anything left overnight comes out jewelled with salt. A person who soaks for an hour gains <<medium armour>> until wetted, and a raging thirst.
      secret: The deepest pool has 2d4 [[brine crab|brine crabs]] in it, and a string that is too heavy for one person to lift. On the end is a strongbox with 450 silver. Hauling takes <<3 rounds>>, and the crabs come up with it. A duellist who is soaking nearby will help for a third. Her opponent's second offers 40 silver to anyone who will trip over her with a full waterskin; she is fighting to keep her children, and will lose if they do.
      rumour: Fighters bathe at {here} before a duel, and blades skid off them.
      tie:
        to: lived-in
        here: The thief who sank the strongbox is laid up at {there}.
        there: "\"Fourth string, deep pool,\" mutters a feverish man, with pink salt from {here} in his hair."

    The Cutters' Strike:
      kind: camp
      where: {terrain: salt flat}
      text: Salt slabs have been stacked into a barricade. Behind it sixty people sit on their hands.
      hidden: They want a second cup of water a day. {woman#1} speaks for them. The owner has stopped the first cup, and ten [[caravan guard|caravan guards]] are waiting for thirst to settle it.
      secret: The strikers have a day left, and then will rush the tank. The guards have not been paid either, and 150 silver would change their side. The overseer offers 80 silver to have their speaker enticed out. He has the only key, and would yield to anything that looked like a letter from his master. A rush kills twenty. If they win, the cutters give their friends a sledge, a guide, and {jewel} that they found in the salt.
      lie: The men at {here} have murdered their overseer, and the owner will pay for every head.
      tie:
        to: [village, town, city]
        here: One word from the owner would end it, but he is taking the baths at {there}, {way}.
        there: A plump salt owner is having a fountain built here, and leaves letters from {here} unopened.

    The Harbour of Nothing:
      kind: ruin
      where: {terrain: salt flat}
      text: Stone quays and a customs house stand thirty feet above the salt. Mooring rings hang far overhead.
      hidden: Anchors and lost cargo litter the old harbour floor, worth 1d6 × 10 silver an hour. 1d6 [[brine crab|brine crabs]] live under each large piece.
      secret: Ring the harbour bell and the ghost of the sea comes in for an hour. Boats float on it and people drown in it, but nothing gets wet. It covers every adjoining flat. The harbour master, a [[salt mummy]], begs visitors to ring it, so that one last ship can come in. He has a skiff for four, and says nothing of the salt cutters camped below, who need an hour's warning. Berthing her takes <<boating>>, and her dues are {great treasure}. The bell needs something to strike it with.
      rumour: Ring the bell at {here} only if you are standing in a boat.
      tie:
        to: any
        here: After the last ringing, the survivors carried the clapper off to {there}, {way}.
        there: A bell clapper shaped like a dolphin lies here, tagged "Keep away from {here}. Eleven drowned."

    The Sledge Yard:
      kind: house
      where: {terrain: [salt flat, dunes]}
      text: Masts and patched sails rise above a long shed. Something on runners shoots out, turns over and is dragged back.
      hidden: "{man#1} builds sail-sledges for four, at 200 silver. They cross level salt or sand at twice walking speed, and steering takes <<boating>>."
      secret: "{man#1} has bet his yard on a race against a [[dust dancer]], three days from now, and has just broken his arm. The wind cheats, but is easily distracted by anything that flutters. The course has three legs, each a <<boating test>>, and two must be won. The short way on the second is over thin crust and a [[sand eel]]. A passenger may throw ribbons, for <<bonus>>. The winner keeps the sledge; if the wind wins, it takes the shed, at once, with everything in it."
      rumour: The builder at {here} will give a sledge to anyone who can win one race in it.
      tie:
        to: wild
        here: The builder's fastest hull sailed off empty and fetched up at {there}.
        there: A slender sail-sledge lies on its side here, undamaged, with the maker's plate of {here}.

    The Glittering Hall:
      kind: mine
      where: {terrain: [salt flat, bare mountains]}
      text: A ramp goes down into the ground between glittering walls. Voices carry up it, much magnified.
      hidden: Miners have carved a pillared hall, with statues of everyone killed in the work. Clear blocks from the far end sell as lenses, 50 silver each.
      secret: The miners cut the pillars too thin for beauty's sake and then fled. Any shout or fight brings down a slab <<each round>>, doing <<heavy damage>>. Four [[salt mummy|salt mummies]] pose among the statues.
      lie: The roof of {here} is as sound as a bell, and the lenses come away with a good hard hammer.
      tie:
        to: holy
        here: The master carver went to {there} and has not spoken since.
        there: A silent old carver sits here, drawing again and again the three props that would save {here}.
      choices:
        noise:
          - a pedlar, who hails everyone heartily
          - a lost kid goat, with a bell
          - a baby bat, which falls down somebody's neck
      rooms:
        - name: Ramp
          entrance: yes
          shape: long
          has: [cart, rails]
          exits: [Hall of the Fallen]
          text: Boots stand in a row at the top, beside a heap of felt. A whisper comes back as a shout, and salt sifts from the roof. Three stout timbers lie ready on a cart, whose wheels squeak.
        - name: Hall of the Fallen
          size: huge
          has: [pillars, statue]
          exits: [Lens Face, Carver's Niche]
          text: Thirty white miners stand between pillars as thin as wrists. Four have eyelashes. They close in on anyone who carries a hammer, and take it away, very quietly.
          secret: They want the props set. Whoever does that (<<repair>>, in silence) is helped with the cutting.
        - name: Lens Face
          has: [crystals]
          text: "Eight clear blocks are ready to come away. A wet string saws one free in an hour, without a sound. The dust tickles: <<roll endurance>>, or sneeze."
          secret: When the work is half done, there arrives {noise}.
        - name: Carver's Niche
          size: small
          has: [statue, table]
          text: "An unfinished statue has no face, and the name of the master carver. His tools, worth 60 silver, lie with {small treasure} and a note: \"It was my fault. I wanted it lovely.\""
        - name: Whispering Gallery
          optional: yes
          shape: long
          has: [crystals]
          exits: [Hall of the Fallen]
          text: A curved passage swallows every sound, and is the one place where people can talk. A lens cutter has been living here for a month, afraid to cross the hall. She will share her three blocks for an escort.

    The Brine Vats:
      kind: tomb
      known_as: {name: The Soda Troughs, kind: ruin}
      where: {terrain: [salt flat, palm groves]}
      text: Rows of stone troughs lie under a sunken roof. The smell of soda stings the eyes.
      hidden: This was an embalmers' works, abandoned in a day. Eight customers are still soaking, and rise as [[salt mummy|salt mummies]] if their tags are touched. The tags are gold, 45 silver apiece.
      secret: A jar on the top shelf holds the finishing oil. One dose stops a dying person getting any worse for forty days, and there are three.
      rumour: There is an oil at {here} that will keep the dying until a doctor comes.
      tie:
        to: settlement
        here: A midwife at {there}, {way}, needs one of those doses this week.
        there: The midwife here has a patient who will not last the week, and has heard of an oil at {here}.
      choices:
        customer:
          - a general, who takes command of the others
          - a miser, who has swallowed his own tag
          - a pair of twins, who have been given each other's names and are furious
      rooms:
        - name: Front Office
          entrance: yes
          has: [table, benches]
          exits: [{to: Soaking Room, kind: door}]
          text: Sample noses hang on a board, above a price list. Eight tickets are on a spike. A clay clerk returns a customer, tag and all, to anyone who presents the ticket and weeps convincingly.
        - name: Soaking Room
          size: large
          has: [vats]
          exits: [{to: Oil Store, kind: door}, Wrapping Room]
          text: Planks run between the troughs, and are slippery with soda. Gold glints on eight big toes. A fall burns (<<light damage>>) and jogs the occupant.
          hidden: The end trough holds {customer}.
          secret: The risen ask whether they are done yet. Told "Another hour", they lie down again, once.
        - name: Oil Store
          size: small
          has: [barrels, crates]
          text: The top shelf is twelve feet up, and the ladder is eaten through. Three jars stand there, one marked with a feather, one with a flame and one with a fly.
          secret: The feather is the oil. The fly holds a [[scarab swarm]], used for cleaning bones, and rustles if shaken.
        - name: Wrapping Room
          optional: yes
          has: [table, coffins]
          text: A lady has been left half bandaged, and is mortified. She gives {treasure} to anyone who will finish the job and tell her that she looks well.

    Sky's Floor:
      kind: landmark
      where: {terrain: salt flat}
      text: A film of water, a finger deep, mirrors the sky so exactly that there is no horizon.
      hidden: Walkers must <<roll will>> or lose all sense of direction. The reflection shows tomorrow's weather, and tomorrow's travellers crossing.
      secret: The party may see themselves coming back, and count how many there are. What is shown can be avoided, and each person who studies it gains <<luck>> to spend on doing so. Today the reflected party is one short, and is carrying a stranger in a yellow scarf. That man comes by within the hour, and asks to join them. Tomorrow he will go through the crust, and whoever is nearest will drown saving him, unless they are roped. He is a jeweller, and pays 150 silver for his life.
      rumour: Look down at {here} and you will see tomorrow.
      tie:
        to: [wild, ruin]
        here: A woman who saw only her camel return has not stirred from {there}.
        there: A terrified courier has camped here for a month, because of something that she saw reflected at {here}.

    The Great Shell:
      kind: lair
      known_as: {kind: landmark}
      where: {terrain: [salt flat, dunes]}
      text: A spiral shell as big as a granary lies on its side. A furrow leads up to it.
      hidden: Its pearly inner wall is worth 30 silver a slab. Three turns in lives a [[brine crab]] of great size (<<stronger>>), which has outgrown the place and is irritable.
      secret: The crab would leave for anything roomier and has been trying on buildings. In the innermost whorl is a pearl like a loaf, worth 900.
      rumour: There is a pearl like a loaf in {here}, which is never quite where it was last year.
      tie:
        to: settlement
        here: Twice now the crab has gone by night to measure the granary at {there}, {way}.
        there: Huge claw marks span the granary door, as if taking its measure; a furrow leads off towards {here}.
      choices:
        lodger:
          - a hermit, who likes the travel
          - a family of four, who have nowhere else
          - a [[well spider]], which eats the crab's lice and its visitors
      rooms:
        - name: Lip
          entrance: yes
          size: large
          shape: round
          has: [sand, bones]
          exits: [First Turn]
          text: A cart, a hut roof and a bath lie outside, each tried on and burst. The crab goes out at dusk to look at property, for 1d6 × 10 minutes.
        - name: First Turn
          shape: round
          has: [crystals]
          exits: [Living Chamber]
          text: "The walls shine like dawn. Every sound is carried inward and made louder. There are ten slabs to be had, at ten minutes and a great deal of noise each. The crab has a lodger here: {lodger}."
        - name: Living Chamber
          size: large
          shape: round
          has: [nest]
          exits: [Inmost Whorl]
          text: The crab fills it, creaking. Its hinder half is soft and badly chafed. It holds still for anyone who rubs in oil, and there is then just room to squeeze by.
        - name: Inmost Whorl
          size: small
          shape: round
          has: [crystals]
          text: Only a child or a greased adult fits. The pearl comes away with a twist, and the whole shell rings. If the crab comes home meanwhile, the way out is corked until the next dusk.

    The Lamp Line:
      kind: tower
      where: {terrain: [salt flat, stony desert]}
      text: Lamp posts run off to both horizons from a lone black-and-white tower.
      hidden: "{woman#1} walks twelve miles a night lighting them and sells water at cost. Anyone who follows her lamps cannot lose the way."
      secret: There are 140 posts, and lately she has been counting 146. The extra six branch off to one side, and are lit by a [[beckoner]] that has learned to work nights. She dares not follow them. A caravan is due tonight, and she offers 80 silver and free water. The false lamps give no heat and have no moths. The thing stands as the last post, and is frail in the dark; it runs if its lamps are walked past with eyes shut. Putting out her own would save the caravan, and lose her the job.
      lie: Every light near {here} is safe to follow, for the keeper sets them all herself.
      tie:
        to: underground
        here: Those who take the false branch are led to {there}, {way}, and eaten.
        there: Fresh bones and 180 silver lie just inside; a dead man's diary ends "following the lights from {here}".

    The Lick:
      kind: lair
      known_as: {kind: rock}
      where: {terrain: [salt flat, scrub]}
      text: Game trails converge on a bank of grey salt, hollowed by tongues. Gazelles and a leopard stand side by side at it.
      hidden: No beast attacks another within sight of the bank. A white [[oryx]] with one horn enforces the truce, on people too.
      secret: A pinch of this salt, shared, stops any animal attacking for an hour. The oryx allows one handful to each visitor. Six [[raider|raiders]] are on their way to take its horn. They cannot strike here either, so they will fire the country round about and wait. They ask the party to lead it out, for 100 silver. The other horn lies shed in the bank, a day's digging down, and would satisfy them. The oryx marks its defenders, and no wild beast attacks them first again.
      rumour: Carry salt from {here} and you can walk past a lion.
      tie:
        to: [village, town, city]
        here: The raiders' employer lies sick at {there}, {way}, and has been badly advised.
        there: A rich invalid here has been told that only the white oryx of {here} can cure him; his doctor invented it.

    Prisoners' Acre:
      kind: ruin
      known_as: The Gate Without Walls
      where: {terrain: [salt flat, stony desert]}
      text: A line of black stones marks out a square, with a gate but no walls. Huts stand inside.
      hidden: This was a prison, and distance was its only fence. Under the cookhouse is a still made from spoons and bladders, which turns brine or worse into two rations a day.
      secret: "The last warder, a [[clay sentry]], lets anyone in. It counts heads at dusk, and pursues for ever anyone who has been counted and leaves. Three travellers have been here for months, and are hearty in their welcome: it checks only the total, so each newcomer frees one. The still, worth 200 silver, takes until dusk to dismantle. A dummy will pass the count, and a signed pardon, from anybody, releases a prisoner."
      lie: The huts at {here} make a safe, free lodging for the night.
      tie:
        to: lived-in
        here: A traveller who stayed one night has run as far as {there}.
        there: A gaunt tinker here never sleeps twice in one bed, and will trade anything to be struck off the roll at {here}.

    Old Husband:
      kind: grove
      where: {terrain: palm groves}
      text: One palm towers over all the rest, hung with ribbons and ringed by a spiked fence.
      hidden: It is the only male tree for miles, and every crop depends on its pollen, worth 200 silver a bag. Getting up takes three <<climbing tests>>, with a [[wasp swarm]] at the top.
      secret: Borers are killing it from the crown. A cupful of scorpion venom poured into the heart would cure it, and the growers would feed the climber for life. There is a [[giant scorpion]] under the pump house, which can be milked if it is held or made to sting a melon. The wasps sleep at night, when the climb is at <<penalty>>. A stranger offers 150 silver to have the cup spilt, and is the only grower who does not look worried.
      rumour: If the tall palm at {here} dies, there will be no dates for anybody.
      tie:
        to: settlement
        here: A grower at {there} introduced the borers, and has the only seedling.
        there: Under lock and key a grower is raising a male palm, beside a jar of grubs labelled for {here}.

    The Pigeon Castles:
      kind: farm
      where: {terrain: [palm groves, scrub]}
      text: Mud towers bristle with perches. Ten thousand pigeons go up with a clap.
      hidden: "{woman#1} sells dung to melon growers, and homing birds at 5 silver. She will hold or forward any message that comes back."
      secret: A bird came in yesterday from a customer who bought it nine years ago. The note says "Found it. Bring ropes and a priest." She has no idea where he is, but the bird's feet are caked in blue clay. His deposit, 120 silver, goes to whoever answers, and the bird will lead the way back on a long thread. He is down a pit with a gold idol, worth 300 silver, which holds fast anyone who covets it. Only someone who does not want it can lift it, and him, out.
      rumour: A pigeon has come home to {here} after nine years, with news.
      tie:
        to: [wild, ruin]
        here: Any potter could say that blue clay comes only from {there}, {way}.
        there: At the bottom of a pit of blue clay sits a bearded man, with a gold idol and an empty basket from {here}.

    Grandfather's Pool:
      kind: oasis
      where: {terrain: [palm groves, scrub]}
      text: A green pool lies under leaning palms. Children are diving from the back of a very large crocodile.
      hidden: Grandfather has harmed nobody in eighty years, and gets a goat each week. The water is free to all who greet him.
      secret: Grandfather died last month. This is another [[crocodile]], which ate the body and has so far been too full to move. The goat is a day late, and Grandfather's gold anklets lie on the bottom. The newcomer will be hungry in about ten minutes. The elders will hear no slander, and stone anyone who draws a weapon; but this one has both eyes, and Grandfather had one. The children can be got out with a better game. The anklets, worth 240 silver, are the reward. Fed on time, it might take up the position.
      lie: The crocodile at {here} is as gentle as a cow, and you may swim with him.
      tie:
        to: lived-in
        here: The goat keeper has stopped at {there} to get married.
        there: A bridegroom here is roasting a goat that he was supposed to deliver to {here}, and says a week cannot matter.

    The Pleasure Dome:
      kind: ruin
      where: {terrain: [palm groves, scrub]}
      text: Vines have pulled down half of a tiled pavilion. Peacocks scream from the rest.
      hidden: Brass musicians sit round a dry fountain. Clear the pipe and they play, and all who hear must <<roll will>> or dance until it is blocked again, suffering <<exhaustion>> each hour.
      secret: Under the dance floor is a drain full of three centuries' shaken-off earrings, worth 550 silver. Its grating opens only while the music plays. A wedding party has been dancing since yesterday, and the grandmother is failing. The pipe is behind the drummer; reaching it while dancing takes <<performance>>. The grating shuts as the music stops, on any arm that is in it (<<damage>>). The bride's father offers 60 silver, in gasps.
      rumour: Take wax for your ears to {here}, and look under the floor.
      tie:
        to: underground
        here: The brass flautist, who plays a tune for sleep, was carried off to {there}.
        there: A brass flute player from {here} sits here; pour water in its head and all who listen must <<roll will>> or sleep.

    The Treetop Tavern:
      kind: inn
      where: {terrain: palm groves}
      text: Rope walks link the palm tops, and there is singing up there. A basket comes down with a price list.
      hidden: "{man#1} serves palm wine on a platform sixty feet up. The descent costs 2 silver by basket; otherwise it takes <<climbing>>, at <<small penalty>> for each cup."
      secret: By an old ruling, the law stops at the height of a mounted judge. Eleven wanted people live here and never touch the ground, among them a superb forger. A [[bailiff]] has arrived on a very tall camel, with a saddle on stilts, and will be able to reach the lowest walk tomorrow. The residents offer any document that the party likes, to have him stopped. He offers 50 silver a head for cut ropes. One of the eleven is a poisoner, whom the rest would gladly drop.
      rumour: No bailiff can arrest you at {here}, so long as you stay upstairs.
      tie:
        to: wild
        here: The forger needs her engraving tools, which she buried at {there}.
        there: "A roll of engraver's tools is buried here, with a note: \"If found, bring to {here} and shout up.\""

    The Mother Shaft:
      kind: dungeon
      known_as: {name: The Marching Mounds, kind: well}
      where: {terrain: [palm groves, scrub, stony desert]}
      text: A line of ring-shaped mounds marches across the land, each with a hole in the middle. Cool air rises from them.
      hidden: They ventilate a water tunnel, shoulder wide and two miles long. It barely trickles. At the top end, 2d4 [[giant ant|giant ants]] have dammed it to grow fungus.
      secret: Breaking the dam sends a wall of water down the tunnel in <<3 rounds>>. The nearest shaft is <<4 rounds>> away, unless a rope has been hung.
      rumour: The tunnel at {here} is failing, and the man sent to see why has not come up.
      tie:
        to: settlement
        here: The shareholders at {there} have subscribed 300 silver for a cure.
        there: A meeting here of worried gardeners offers 300 silver to whoever gets the water running again from {here}.
      choices:
        below:
          - women are washing clothes in the tunnel mouth
          - children have built a den in the dry channel
          - a tinker has pitched his tent in the empty pond
      rooms:
        - name: Lowest Manhole
          entrance: yes
          size: small
          shape: round
          has: [stream]
          exits: [Water Tunnel]
          text: Footholds go down twenty feet to ankle-deep water. A tunnel man's coat hangs at the top, with three days' dust on it. His spare rope, 100 feet, is underneath.
          secret: At the outfall, {below}. Somebody should warn them before the dam goes.
        - name: Water Tunnel
          size: vast
          shape: long
          has: [stream]
          exits: [Last Manhole, The Dam]
          text: It is single file, and nobody can pass or swing a weapon. Ants come along the roof with leaves, and walk over anyone who keeps still.
        - name: Last Manhole
          entrance: yes
          size: small
          shape: round
          has: [rubble]
          text: The tunnel man is wedged ten feet up, with a broken ankle and a pick. He has been listening to the dam creak. He knows that a hole bored low, and plugged with a peg on a long cord, would let it go from a safe distance.
        - name: The Dam
          size: large
          has: [fungus, pool, nest]
          text: A wall of chewed clay holds back a lake, with grey gardens along its shore. The ants mend any small leak in an hour, and attack whoever makes a second.
          hidden: Built into the wall is a copper pot, with {jewel} in it. Pulling that out is one way to break the dam.
        - name: Old Branch
          optional: yes
          shape: long
          has: [rubble, bones]
          exits: [Water Tunnel]
          text: A dry fork runs off to fields that died long ago. An hour's digging would turn the flood down it, and spare everyone in the tunnel. A tunnel man of the old days lies here, with {small treasure}.

    The Indigo Yard:
      kind: mill
      where: {terrain: palm groves}
      text: Blue cloth hangs from every palm, and blue people stir a row of stinking pits.
      hidden: "{woman#1} dyes veils that keep off sun and flies, at 8 silver. She also makes the bailiffs' sashes, and counts them very carefully."
      secret: "{woman#1}'s deepest blue is the exact colour of dusk and gives <<stealth bonus>> at that hour. She has made five such cloaks for one customer, and has since heard of five killings at sunset. The customer collects a sixth this evening, and she expects to be paid with a knife. She offers the cloak, worth 150 silver, for protection. He is a [[hired knife]], and cannot be seen until he strikes, unless the yard is strewn with flour or he is pushed into the yellow vat. She could also be persuaded to finish it with a dye that runs."
      rumour: The dyer at {here} has a blue that you cannot see in the evening.
      tie:
        to: underground
        here: The cloaks were delivered to a hiding place at {there}.
        there: Four dusk-blue cloaks from {here} hang on five pegs here, beside a list of names.

    The Fever Garden:
      kind: ruin
      known_as: The Whining Garden
      where: {terrain: palm groves}
      text: Enormous flowers choke a walled garden. The air is wet, sweet and whining with gnats.
      hidden: A royal physician planted it. An hour's search (<<medicine>>) finds a cure for any named poison or disease, and the searcher must <<roll poison>> or catch a fever.
      secret: The physician planted poisons too, and swapped the labels in a fit of pique when he was dismissed. Anything picked by its label is the opposite. A [[horned viper]] lives in the potting shed. A boy is leaving with a basket marked "For fever", which will kill his mother. He trusts writing more than strangers. The physician, a [[salt mummy]], sulks in the summer house, and will put the labels right for anyone who tells him that he was badly treated. Three true cures, worth 60 silver each, are ripe.
      lie: Every cure in the world grows at {here}, and you need only read the labels.
      tie:
        to: lived-in
        here: The true catalogue has ended up at {there}.
        there: A table here is levelled with a fat herbal, which gives the true name of every plant at {here}.

    The Bee Wall:
      kind: farm
      where: {terrain: [palm groves, scrub, badlands]}
      text: Clay pipes are stacked into a wall thirty paces long, and the whole thing hums.
      hidden: "{man#1} sells honey, wax and a mead that makes lying difficult. He tells his bees all the news, and they dance him theirs."
      secret: The bees can find any water, flower or corpse within two hexes. He will ask on behalf of anyone who destroys the two [[wasp swarm|wasp swarms]] nesting in his dry well. The nests are twenty feet down. Smoke from above drives the wasps on to the hives, unless these are first covered; going down by night with a sack takes <<climbing>> and <<stealth>>. Under the nests is his brother, who he says went abroad. The bees have been telling everyone.
      rumour: The beekeeper at {here} can find anything, given an afternoon and a saucer of sugar.
      tie:
        to: wild
        here: The bees keep reporting acres of flowers underneath {there}, {way}.
        there: Workers from the hives of {here} stream into a crack; below is a sunlit sinkhole full of saffron, worth 400 silver.

    The Frog Choir:
      kind: shrine
      known_as: The Frogs' Basin
      where: {terrain: [palm groves, salt flat]}
      text: Green-glazed frogs squat round a basin of cracked mud. Each has a coin in its mouth.
      hidden: Pour in ten skins and thousands of real frogs dig themselves out and sing. Within the hour it rains, hard, on this hex alone.
      secret: "The rite works once a year. The rain is taken from somewhere else, which goes without, and the frogs' song names the place. Stealing a coin brings a week of croaking whenever the thief tries to whisper. Two parties are camped here: growers who have brought their ten skins, and three gaunt people from the place that has been paying, who have brought a hammer. Each offers 80 silver for help. If the frogs are turned to face the sea, which takes <<hard strength>> and a bearing, the rain comes from there, with some fish."
      rumour: Ten skins poured out at {here} will buy you a thousand.
      tie:
        to: lived-in
        here: For six years the rain has been taken from {there}, {way}.
        there: No rain has fallen here for six years, and on the night that it fails everyone dreams of {here}.

    Date Stone Bank:
      kind: keep
      where: {terrain: [palm groves, scrub]}
      text: A fortified granary rises in five tiers of little doors. Pegs in the wall serve as stairs.
      hidden: Each family has a cell for dates and valuables. {woman#1} and eight [[caravan guard|caravan guards]] let spare ones at 1 silver a month, and have never lost a thing.
      secret: Cell 90 has been paid up for two centuries, by post. Something inside has recently begun knocking, and her oath forbids her to open a door without its key. The oath says nothing about walls, and cell 91 is to let. Inside is a prince, a [[salt mummy]], deposited for safety during a purge. He gives {treasure} for good news and a walk. His family's enemies have kept up cell 89 for just as long, and it contains a [[clay sentry]] with an axe.
      rumour: Leave your money at {here}, but ask for a cell well away from number 90.
      tie:
        to: [ruin, underground]
        here: The key hangs on a dead man's neck at {there}.
        there: "One skeleton wears a wooden key marked 90, and a tag from {here}: \"Let me out when the king is dead.\""

    The Sunken Lane:
      kind: cave
      known_as: Rootroof Hole
      where: {terrain: palm groves}
      text: Palm roots roof a hole where the ground has dropped. Water glints at the bottom, and bats flit out.
      hidden: A flooded street runs off under the groves, chest deep, with shop signs still hanging. The goldsmith's has 650 silver in it, and a white [[crocodile]].
      secret: Only roots hold up the roof. Any missed blow with a heavy weapon brings down earth (<<damage>>), along with somebody's vegetable garden.
      lie: The goldsmith's shop in {here} is dry, empty of beasts and full of rings.
      tie:
        to: lived-in
        here: A gang at {there} has been digging towards it for a year, in the wrong direction.
        there: Lodgers here go out nightly with spades and come back muddy; their map of {here} is upside down.
      choices:
        above:
          - a melon patch
          - a privy
          - a beehive, and a [[wasp swarm]] with it
      rooms:
        - name: The Hole
          entrance: yes
          has: [roots, pool]
          exits: [{to: High Street, kind: water}]
          text: Roots make a ladder. Bats hang thick on one side of the street below, and none hangs within a yard of the water. A door would serve as a raft.
        - name: High Street
          shape: long
          has: [water, roots]
          exits: [{to: Goldsmith's, kind: water}, {to: Wine Shop, kind: water}, {to: Upstairs Room, kind: stairs}]
          text: Signs show a boot, a loaf, a ring and a jug. Carrots dangle through the roof, and footsteps cross overhead. Something has worn a groove in the weed, leading to the ring.
        - name: Goldsmith's
          has: [water, chest]
          text: Trays of rings lie under a long white shape. It goes to see about any splash in the street, and is away for <<5 rounds>>. There are eight trays, and a person can empty one <<each round>>.
          secret: The first fall of earth here brings down {above}.
        - name: Wine Shop
          size: small
          has: [water, barrels]
          text: Six sealed jars bob against the ceiling, worth 25 silver each. The door has a stout bar, and the shop would hold a crocodile, if one could be got to go in.
        - name: Upstairs Room
          optional: yes
          size: small
          has: [beds]
          text: A gardener's child has made a den in a dry bedroom. She feeds the crocodile, calls it Auntie, and can make it come. Her price is {small treasure}, or a promise not to hurt it.

    The Melon Graves:
      kind: tomb
      where: {terrain: [palm groves, scrub, dunes]}
      text: Melon vines sprawl over a field of low vaults. The fruit is huge and nobody has picked it.
      hidden: Whoever eats one dreams the best day of the person buried beneath, and wakes with <<luck>>. The vines on the largest vault are black.
      secret: "That one holds a royal torturer, whose best day calls for a <<fear test>>. It also shows where he hid 500 silver: under the third step, with a [[scarab swarm]]."
      rumour: Eat what grows at {here} and you will have the happiest night of somebody's life.
      tie:
        to: lived-in
        here: A widower at {there} would like a fruit from his wife's grave, and is afraid to know.
        there: Too lame to go himself, an old man asks for a fruit from his wife's grave at {here}; her best day was with him.
      choices:
        dream:
          - the night that she escaped from a locked tower, and how
          - a day's fishing on a lake that is now desert, and where the boat sank with its cargo
          - the morning when he was forgiven, and by whom
      rooms:
        - name: Melon Field
          entrance: yes
          size: large
          has: [roots, coffins]
          exits: [{to: Gardener's Vault, kind: door}, {to: Black Steps, kind: stairs}]
          text: "Each vine has a name at its root: a bride, a thief, a child who once saw snow. A man lies among them who has eaten nothing else for a year, and has no best day of his own."
          hidden: The ripest melon is a stranger's, and shows {dream}.
          secret: He would give his camel to be taken on an adventure.
        - name: Gardener's Vault
          size: small
          has: [roots, sarcophagus]
          exits: [{to: Largest Vault, kind: secret}]
          text: Roots cradle a smiling skeleton, which holds a packet of seed worth 100 silver. It lets go if the vine above is watered.
          hidden: A root has pushed a hole through to the next vault.
        - name: Black Steps
          shape: long
          has: [roots]
          exits: [{to: Largest Vault, kind: door}]
          text: Seven steps go down, and each rings hollow. Six have a spring blade under them (<<damage>>), and none is marked. Something rustles behind the risers.
        - name: Largest Vault
          has: [cages, sarcophagus]
          text: The torturer's instruments are arranged by size. A diary, in a neat hand, says that he keeps his savings "as many steps down as I had friends", and elsewhere names a dog, a clerk and his mother.
          hidden: A jar of smoke pellets, for keeping beetles quiet, stands by the coffin.
        - name: Child's Vault
          optional: yes
          size: small
          has: [coffins, roots]
          exits: [Gardener's Vault]
          text: One tiny fruit grows here in the dark. It holds an afternoon of being carried on somebody's shoulders, and cures any despair or terror. The skeleton next door would like it left.

    The White Whirlpool:
      kind: lair
      known_as: {kind: landmark}
      where: {terrain: salt flat}
      text: Cracks spiral inward across the salt to a hole as wide as a threshing floor. Brine slops in it.
      hidden: Three [[sand eel|sand eels]] breed below and have dragged down a whole caravan. Bales and strongboxes, worth 900 silver, are lodged round the throat, twenty feet down.
      secret: The crust carries every footstep to them. A weighted sledge sent off under sail will draw all three away for ten minutes. Each load of 150 silver takes three minutes and a <<climbing test>>. A salvager has a sledge, and wants half; she has not mentioned that it will draw the eels straight to a cutters' camp. Anyone caught below can lie still on a bale until the next diversion.
      rumour: Forty camels went down at {here}, and you can still see the luggage.
      tie:
        to: lived-in
        here: The caravan's one survivor, at {there}, knows which box matters.
        there: Refusing to set foot on the ground, a caravan clerk lives on a cart here; he knows which box at {here} holds the rubies.

    The Halls of Brine:
      kind: cave
      where: {terrain: salt flat}
      text: Steps of clear crystal lead under the crust. Rose-coloured daylight fills the space below.
      hidden: Pillared halls run for half a mile. Sealed in the walls are the beasts of the old sea, some as long as ships. 2d6 [[brine crab|brine crabs]] graze the floor.
      secret: In the last hall a crowned woman with a fish's tail hangs in the salt, and her eyes move. Twenty skins of fresh water would free her. She pays 1,000 in pearls, and then calls the sea back to this hex.
      rumour: There is a queen in the salt under {here}, and she watched me go by.
      tie:
        to: settlement
        here: A cutter at {there} has been carrying water to her, a skin at a time.
        there: Thin as a rake, a salt cutter drinks half his ration and saves the rest for someone at {here}.
      choices:
        cutter:
          - is here now, asleep against the wall, and will fight to defend her
          - has collapsed on the steps, having given her his own ration
          - has lost his nerve, and is walling her up again
      rooms:
        - name: Crystal Steps
          entrance: yes
          has: [crystals]
          exits: [{to: Hall of Beasts, kind: stairs}]
          text: The treads are worn by one pair of feet. Empty waterskins are folded in a corner, fourteen of them. Crabs come running at the smell of a full one.
        - name: Hall of Beasts
          size: huge
          shape: long
          has: [pillars, crystals]
          exits: [Crab Pans, Last Hall]
          text: A toothed shadow hangs in the wall, sixty feet long, with its snout a hand from the air. Any water spilt here runs towards it.
          secret: Two skins would free the jaws, which bite as a [[sand eel]]. A tooth is worth 40 silver.
        - name: Crab Pans
          has: [pool, nest]
          text: The crabs moult here, and stack what they have picked up. There is {jewel}, and a cutter's sledge that would carry twenty skins in one trip.
        - name: Last Hall
          shape: apse
          has: [throne, crystals]
          text: One of the queen's hands has been freed, and writes on the salt. She answers questions about anything that ever sank. Asked what she will do when she is out, she writes "Go home", and then, honestly, "Bring it here." The salt cutter who has been freeing her {cutter}.
          secret: She can be bargained into giving three days' warning.
        - name: Wreck in the Wall
          optional: yes
          has: [crates, crystals]
          exits: [Hall of Beasts]
          text: Half of a fishing boat sticks out of the salt, sound and tight. It could be cut free in a day, and holds six. Its owner is still in the other half, with {small treasure}.

    The Green Dark:
      kind: grove
      where: {terrain: palm groves}
      text: Here the palms grow so close that noon is twilight. The paths have been let go, and fruit rots in heaps.
      hidden: Silk joins the trunks overhead. Five [[well spider|well spiders]] have taken the grove, and eleven wrapped bundles hang from the crowns. Two still kick.
      secret: The owners' strongroom, in the pump house, holds 550 silver. Fire would clear the place in minutes, and kill the captives and four hundred trees.
      lie: The dates at {here} are free to all this year, because the owners have gone on pilgrimage.
      tie:
        to: settlement
        here: The surviving owner, at {there}, offers a third of the grove.
        there: Picking at a strand of silk in her hair, a grower offers a third of {here} to whoever clears it without fire.
      style: cave
      choices:
        torch:
          - the owner's son, who will light it at dusk
          - a neighbour, who wants the land
          - a [[cinderling]], which only wants to help
      rooms:
        - name: Orchard Gate
          entrance: yes
          has: [web, cart]
          exits: [Picking Walk, Pump House]
          text: Pruning hooks and a ladder lie where they were dropped. A tethered goat has been left as an offering, and would be glad to be bait somewhere else.
          secret: "Somebody else has come with fire: {torch}."
        - name: Picking Walk
          size: large
          shape: long
          has: [web, roots]
          exits: [The Crowns, Pump House]
          text: Lines hang down like bell ropes, and are sticky. A ditch runs alongside, roofed with planks, and can be crawled. Tugging a line from a distance brings one spider down, alone.
        - name: The Crowns
          size: large
          has: [web, nest]
          text: Reaching the bundles takes <<climbing>>. One kicker is a picker, who has a day left. The other is an egg sac.
          hidden: The picker's has a sandal sticking out. The dead have {small treasure} among them.
        - name: Pump House
          has: [machine, chest, stream]
          text: The largest spider sits on the strongroom lid. The pump still works, and two people on the handles can throw a jet thirty feet. Wet silk sags, and will not hold.
        - name: Wasp Tree
          optional: yes
          has: [nest, roots]
          exits: [Picking Walk]
          text: One palm is free of silk. A [[wasp swarm]] lives in it, and the spiders are terrified. The nest could be carried, at night, in a sack.

    The Lotus Tank:
      kind: oasis
      where: {terrain: [palm groves, scrub]}
      text: Blue lotus covers a stepped pool. White ibises stand round it, evenly spaced, facing the water.
      hidden: Each dawn one flower opens gold. Eaten fresh, it cures any madness or curse. It grows in the middle, thirty yards out, over a [[crocodile]] that is <<a champion>>.
      secret: The ibises cry out <<a round>> before it strikes. Three families are camped in the trees, each with someone sick, and have not yet come to knives. They have drawn lots, and the party would be fourth; but a child in the third family will not last so long. Fetching a flower takes two <<swimming tests>>, or a raft, or a goat thrown in at the far end. Nobody has yet dared, and they will give 150 silver and the first turn to whoever does.
      rumour: One flower a day opens at {here}, and it will lift any curse there is.
      tie:
        to: settlement
        here: A fourth sufferer is kept tied up at {there}, {way}.
        there: Roped to a bed, a tomb robber screams in a dead language; his wife offers 200 silver for a gold flower from {here}.

    The Locked Fleets:
      kind: wreck
      where: {terrain: [salt flat, dunes]}
      text: War galleys lie keel to keel, still locked by their rams. Salt has furred every oar.
      hidden: Two fleets sank here when this was sea. Each hull searched yields 1d6 × 30 silver, and one time in four 1d6 [[salt mummy|salt mummies]] resume the battle.
      secret: The crews fight anyone wearing the other side's colour, red or blue, and obey anyone in their own. The red flagship carries twelve sealed pots of a fire that burns on water (<<heavy damage>> each). Rags of both colours lie about. Each captain hails the party, and offers {treasure} for help in boarding the other. Neither can remember the cause, and both would accept a draw from a neutral herald in white; the crews then lie down, and all six hulls can be searched in peace.
      rumour: Wear red on the red ships at {here}, blue on the blue, and change quickly.
      tie:
        to: lived-in
        here: The blue admiral's cloak, which commands a whole fleet, is at {there}.
        there: Thrown over a pack saddle is a blue cloak, stiff with salt and gold thread, that a scavenger brought from {here}.
