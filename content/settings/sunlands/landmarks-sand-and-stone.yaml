stock:
  landmarks:
    The Chimneys of Ulmet:
      kind: dungeon
      known_as: {kind: ruin}
      where: {terrain: dunes}
      text: Forty chimneys stick out of the sand. One is smoking.
      hidden: Each leads down into a house of a buried town, and holes knocked through the walls join them up. Nine [[robber|robbers]] are working along the high street, with 500 silver so far.
      secret: Tomorrow they reach the bakery, where a [[living blaze]] has been shut in the oven for three hundred years. They think that the warm wall means gold.
      lie: Dig towards the warm wall under {here}, for that is where the town kept its gold.
      tie:
        to: [village, town, city]
        here: A town plan, with the bakery ringed in red, hangs at {there}.
        there: One shop displays an old street plan of the town beneath {here}, marked "never open the oven".
      choices:
        boss:
          - a widow who listens to reason, if it is put with figures
          - a bully whom the rest would gladly see go first
          - a boy of fifteen who has inherited the gang, and dares not seem afraid
      rooms:
        - name: Smoking Chimney
          entrance: yes
          size: small
          has: [fire, beds]
          exits: [High Street]
          text: It comes down in the robbers' kitchen, and in their soup. The cook is alone, and will sell her friends' plans for 10 silver. The takings are under her mattress.
        - name: High Street
          shape: long
          has: [rubble, sand]
          exits: [Fire Warden's House, Bakery]
          text: Holes lead through a row of parlours, each with its family still at table. Eight robbers are breaking the next wall. They offer a tenth share for help, and for going first.
          hidden: Every household had filled its buckets.
          secret: Their leader is {boss}.
        - name: Fire Warden's House
          entrance: yes
          has: [barrels, books]
          text: "Another chimney leads to a room that the robbers have skipped as too poor. It has twelve sealed casks of water, and a log: \"It says that it only wanted to be let off for one festival. We have bricked it in.\""
        - name: Bakery
          has: [fire, table, chest]
          text: The wall is too hot to lean on, and a voice behind it asks what day it is. The till holds {jewel}.
          secret: Promised a holiday, the fire goes up the chimney and harms nobody. If the oven is broken without a word, it fills the street (<<heavy damage>>).
        - name: Schoolroom
          optional: yes
          has: [benches, books]
          exits: [High Street]
          text: "Twenty slates show the same lesson: \"We must be polite to the fire.\" On the teacher's desk are {small treasure} and the festival hat that was made for it, in tin."

    Old Walker:
      kind: landmark
      where: {terrain: dunes}
      text: A red dune, twice the height of the others, lies across the grain of the land. Dated stakes trail away behind it.
      hidden: "It moves ten paces a day, whatever the wind. Things that it buried long ago come out at the back: this week, the corner of a paymaster's wagon with 400 silver."
      secret: A [[gale lord]] pushes it, having been told to and never told to stop. It would accept a new bearing from anyone in a crown. Digging out the wagon takes three hours, under a slope that slides (<<dodge>>, or be buried). A family whose well lies nine days ahead has a paper crown, but nobody with the voice (<<intimidation>>). Any new bearing leads to someone else's land. It has not occurred to anyone to say "Stop".
      rumour: Walk behind the red dune at {here} and you can pick up what it swallowed.
      tie:
        to: lived-in
        here: Sighting along the stakes shows that the dune will pass straight over {there}, {way}.
        there: Using string, a child has worked out the day on which {here} will bury this place; nobody believes her.

    The Sand Organ:
      kind: temple
      where: {terrain: dunes}
      text: Robed figures toil up a steep dune, sit down in a row and slide. The ground booms like a struck gong.
      hidden: They are a choir, and the dune is the instrument. {woman#1} needs four more sliders for the great chord, and offers bed and water.
      secret: The chord calls every [[sand eel]] for miles, and they rise and sway, harmless while it lasts. Bold singers pull a tooth, worth 100 silver. The slope is good for <<5 rounds>>. Holding the note takes <<performance>> from at least half of the sliders. Reaching an eel takes <<2 rounds>>, pulling takes <<strength>>, and getting back to rock takes two more. One jealous chorister means to stop early while the soloist is out there, and has been seen waxing his mat.
      rumour: They play the dunes at {here}, and you should see what comes to listen.
      tie:
        to: wild
        here: A deaf eel, which no chord will calm, hunts round {there}.
        there: A scarred [[sand eel]] haunts the ground here, with a chorister's sash from {here} caught in its teeth.

    The Funnel Field:
      kind: lair
      known_as: {kind: landmark}
      where: {terrain: [dunes, stony desert]}
      text: Smooth, round pits dimple the ground for half a mile. The rims between are a foot wide.
      hidden: Crossing takes three <<athletics tests>>, and going round takes half a day. One pit in three has a [[pit lurker]] at the bottom.
      secret: The lurkers throw out whatever they cannot digest, so the occupied pits are ringed with buckles and coin, 2d10 silver each. The largest is ringed with a complete suit of gilded mail. A man is spreadeagled halfway down that one, and has kept still for a day. He offers the mail, worth 400 silver, which is his. A rope needs an anchor, and the rim will bear two people. A goat or a full pack, thrown in, keeps the jaws busy for <<3 rounds>>.
      lie: Keep to the pits with litter round them at {here}; those are the empty ones.
      tie:
        to: settlement
        here: The man is a bridegroom, and is still expected at {there}.
        there: A bride here has kept the feast laid for a month; her groom was taking a short cut by {here}.

    The Pit Gardens:
      kind: farm
      where: {terrain: [dunes, palm groves]}
      text: Palm crowns show at ground level, each in its own crater. People climb out with baskets of sand, empty them and climb back.
      hidden: Every pit must be dug out daily. Guests are fed well and handed a basket.
      secret: "{man#1} pulls up the ladder on strong visitors. He has three in the far pits now, who work because the alternative is burial. Getting up the loose wall takes <<very hard climbing>>. The captives sing at night, to warn guests. He keeps the ladder under his bed, and has two big sons; his wife, who came as a guest, will drug them if she is taken along. Wetted, the wall is an easy climb. Without diggers the gardens die in a month, and he might be brought to try wages."
      lie: The gardeners of {here} are so kind that some guests have never wanted to leave.
      tie:
        to: settlement
        here: One captive's sister is asking for him at {there}, {way}.
        there: A woman here shows everyone her brother's sandal, found in a load of dates from {here}.

    The Glass Forest:
      kind: landmark
      where: {terrain: [dunes, salt flat]}
      text: Branching tubes of glass stand head high, where the wind has stripped the ground from round them. They chime.
      hidden: Lightning made them, and some still hold it. One in six glows faintly; thrown, it does <<heavy damage>> to all within two paces. Snapping one off safely takes an <<agility test>>.
      secret: An iron mast lies buried here and draws a bolt from the clear sky each afternoon. Hair rises <<a round>> beforehand. There are 2d4 live ones, worth 50 silver each, all near the middle. A collector's boy is lying there with a cut foot and a full basket, and it is past noon. Carrying him out takes two <<agility tests>>; a stumble sets off the lot. A spear stuck upright some way off would draw the bolt.
      rumour: You can pick lightning like fruit at {here}, but be gone by afternoon.
      tie:
        to: lived-in
        here: A boy took an armful of the glowing kind home to {there}, thinking them pretty.
        there: Five glowing twigs from {here} have been hung up as a wind chime, on fraying thread.

    Queen Ilvane's Face:
      kind: monument
      where: {terrain: [dunes, stony desert]}
      text: A stone face as broad as a courtyard gazes straight up out of the ground. Birds drink from the corners of its eyes.
      hidden: Dew gathers there, two skins each dawn. Between the lips, a shaft drops 30 feet to a chamber with a [[giant scorpion]] and a golden tongue, worth 600 silver.
      secret: With the tongue in one's mouth, any order sounds royal, which gives <<intimidation bonus>>. It cannot say please, or anything else polite.
      rumour: Tears run down {here} every morning, and there is something gold behind the lips.
      tie:
        to: underground
        here: Her feet, with a second door, stick out at {there}.
        there: Ten huge stone toes come through the wall here; a crawlway in one leads all the way to {here}.
      style: sandstone
      choices:
        hunter:
          - a raider who wants to be a king
          - a mute girl who wants to be anything
          - a schoolmaster
      rooms:
        - name: Lips
          entrance: yes
          has: [pool, bones]
          exits: [{to: Mouth, kind: shaft}]
          text: Birds' feet and feathers ring the mouth. The scorpion comes up at dawn to hunt at the eyes, and is out for a quarter of an hour. Camped on the chin, and waiting for someone else to deal with the scorpion, is {hunter}.
        - name: Mouth
          size: large
          shape: apse
          has: [pillars, nest]
          exits: [Ear, {to: Throat, kind: secret}]
          text: Thirty-two white pillars stand in two curves. The tongue lies on a stone cushion, which rises a finger's breadth if it is lifted.
          secret: Unless a like weight is put there, the lips close in <<3 rounds>>.
        - name: Ear
          entrance: yes
          size: small
          shape: round
          has: [sand]
          text: A passage winds out to the side, choked with an hour's sand. Every word spoken within a mile is audible here. A spy's skeleton has {small treasure}.
        - name: Throat
          size: small
          has: [altar]
          text: Behind a loose tooth is a chapel, with everything that the queen never said, written on slips of ivory. Most are apologies. Reading one aloud opens the lips; the set is worth 200 silver.

    Eel Hunters' Rock:
      kind: camp
      where: {terrain: [dunes, salt flat]}
      text: Huts on stilts crowd a knob of rock. Harpoons lean by every ladder, and nobody steps off the stone without looking.
      hidden: "{woman#1} needs a runner to draw a [[sand eel]] past the harpoons. It pays 60 silver, and staying ahead takes two <<athletics tests>>."
      secret: "{woman#1}'s hunters make soft, shapeless overshoes that eels cannot hear. They give a pair to anyone who has run once, and never sell them. A failure means a bite, and a second chance. Three harpoons must hit, and the party may throw them. Her son has drawn the next run and is lame, and she will double the fee to anyone who takes it without letting him know why. He will fight whoever shames him."
      rumour: There is sixty silver at {here} for a minute's running.
      tie:
        to: wild
        here: The last runner kept going, and the eel followed him to {there}.
        there: A man is stranded on a boulder here, circled by a [[sand eel]] that has followed him from {here}.

    The Hourglass:
      kind: tomb
      known_as: {name: The Slow Swirl, kind: landmark}
      where: {terrain: dunes}
      text: Sand swirls slowly down into a dimple between the dunes, like water leaving a basin.
      hidden: Anyone stepping in lands unhurt in a domed vault, with a coffin, 900 silver in grave goods and four skeletons. The sand keeps coming, and fills the room in ten minutes.
      secret: "The coffin is the way out: lie in it and close the lid, and it tips into a passage. It takes one at a time, a minute each."
      lie: Step into the whirl at {here}, fill your sack, and climb out the way that you came.
      tie:
        to: any
        here: The architect's model, with a working coffin, is at {there}.
        there: A toy tomb lies here, labelled as a model of {here}; its tiny coffin tips up when the lid is shut.
      choices:
        company:
          - a live goat
          - a pedlar, who fell in a minute ago and is screaming
          - a [[horned viper]], on the coffin lid
      rooms:
        - name: The Dimple
          entrance: yes
          shape: round
          has: [sand, pit]
          exits: [{to: Domed Vault, kind: shaft}]
          text: A stake at the edge has a rope on it, worn through by the running sand. Any rope lasts five minutes. A tent spread over the hole would halve the flow.
        - name: Domed Vault
          size: large
          shape: round
          has: [sand, sarcophagus, bones]
          exits: [{to: Lower Bulb, kind: secret}]
          text: Four skeletons are heaped against the wall where they tried to climb. The goods take one person a minute for each 100 silver. The coffin is empty, and cushioned, and has a handle on the inside of its lid. There is also {company}.
          hidden: "Round the dome runs a motto: \"Only those who lie down shall rise.\""
        - name: Lower Bulb
          size: large
          shape: round
          has: [sand, machine, throne]
          exits: [{to: Back Door, kind: stairs}]
          text: The real occupant, a [[salt mummy]], sits watching the sand come through. He marks each arrival on a slate, and shakes hands. A lever beside him drains the vault, and he pulls it for a good reason or 100 silver.
        - name: Back Door
          entrance: secret
          size: small
          has: [sand]
          text: A slab opens from within, on the far side of the dune. From outside it can be found by a draught, and forced in half a day.
        - name: Sand Gallery
          optional: yes
          shape: long
          has: [machine]
          exits: [{to: Lower Bulb, kind: door}]
          text: "Buckets on a chain carry the sand back up, worked by a [[clay sentry]]. A sieve has caught what fell with it: 2d6 × 10 silver, and {jewel}. Stopping the chain stops the trap for good."

    The Perfect Oasis:
      kind: lair
      known_as: {name: Pavilion Pool, kind: oasis}
      where: {terrain: [dunes, salt flat, stony desert]}
      text: Palms, a blue pool and a pavilion shimmer in a hollow. Someone in white is waving.
      hidden: There is no smell of water, and animals will not go near. Three [[beckoner|beckoners]] stand in a dry pan full of bones and luggage, worth 350 silver.
      secret: The beckoners have only ever seen one oasis, and copy it faithfully, down to a man being stabbed behind the third palm. The killer's face is quite clear. A family is walking in ahead of the party, and will fight anyone who tries to turn them. Shade thrown over a victim's eyes breaks the lure, and earns a camel. The beckoners are ashamed of their one picture, and would let everybody go in return for a really good description of somewhere else. They cannot leave out the murder.
      lie: If you are short of water, make straight for {here}; you will see it from miles off.
      tie:
        to: lived-in
        here: The killer's face belongs to a respected guest at {there}, {way}.
        there: A spice dealer staying here pays guides to keep their caravans from ever passing within sight of {here}.

    The Star School:
      kind: tower
      known_as: Mattress Tower
      where: {terrain: [dunes, stony desert]}
      text: The top of a buried tower stands ten feet above the ground. Mattresses cover its roof.
      hidden: Apprentice guides lie here all night learning the sky. {man#1} gives a lesson for 10 silver, which gives <<small navigation bonus>> for a month.
      secret: "{man#1} is going blind, and teaches from memory. A new star has appeared, low and red, and his pupils keep mistaking it for one that he describes. Two have walked off after it. The class knows, and has been covering for him. They offer 45 silver to have the two fetched back; the tracks are a day old, and end at a hollow with four [[robber|robbers]]. If he is told in public he closes the school. Told in private, he gives his astrolabe, worth 200, and asks what the new star looks like."
      rumour: Guides trained at {here} used to be the best, but this year's keep getting lost.
      tie:
        to: [ruin, underground]
        here: The red star is a lamp, hung on a kite over {there}.
        there: A kite line is tied off here, and four [[robber|robbers]] wait beside it for guides misled from {here}.

    The Mast of the Pelican:
      kind: wreck
      where: {terrain: [dunes, salt flat]}
      text: A mast and crow's nest stick out of the ground. A pennant still flies.
      hidden: The ship is whole, twenty feet down, and a hatch can be reached in a day's digging. She carries 200 jars of wine, a third of them superb, and 1d6 [[salt mummy|salt mummies]].
      secret: The crew believe that they are becalmed. They are friendly to anyone who reports a rising tide, and violent towards those who mention that the sea has gone.
      rumour: The oldest wine in the world lies under {here}, still in the ship.
      tie:
        to: [village, town, city]
        here: The cargo is consigned to a firm that still trades at {there}.
        there: A wine merchant here has an inherited bill of lading, and offers a third share for salvage at {here}.
      style: built
      choices:
        question:
          - who won the war
          - whether the fish are biting
          - why there is a camel on the deck
      rooms:
        - name: Crow's Nest
          entrance: yes
          size: small
          shape: round
          has: [sand]
          exits: [{to: Mess Deck, kind: shaft}]
          text: A dried lookout asks, "Any wind?" If he likes the answer he mentions that the mast is hollow, which saves the digging.
        - name: Mess Deck
          size: large
          shape: long
          has: [table, beds]
          exits: [{to: Captain's Cabin, kind: door}, {to: Hold, kind: locked}]
          text: The crew are whistling for a breeze. They ask why the visitors are so dusty, and where their boat is. Each unconvincing answer brings one of them to his feet. The bosun wants to know {question}.
        - name: Captain's Cabin
          has: [table, books, chest]
          text: The captain has the key of the hold. He would jettison cargo to get her off a sandbank, if a pilot advised it.
          secret: He knows. He keeps it up for the men, and gives {treasure} to anyone who plays along.
        - name: Hold
          size: large
          has: [barrels, sand]
          text: The good jars, 15 silver each, have a pelican on the seal. They are also holding up the side. After thirty have gone the planks start to weep sand, and after forty they burst.
        - name: Sail Locker
          optional: yes
          size: small
          has: [crates]
          exits: [{to: Mess Deck, kind: door}]
          text: A living wine thief has been hiding here for a week, in a sailor's hat. He has been promoted twice. He knows which jars are safe to move.

    The Breathing Sands:
      kind: cave
      where: {terrain: dunes}
      text: A patch of sand bulges and sinks, twice a minute. Cool air puffs from a crack beside it.
      hidden: The crack widens into a cavern where a [[gale lord]] sleeps. Each inward breath drags anyone standing four yards closer, unless they pass a <<strength test>>.
      secret: A bag filled at its lips holds a day's fair wind and sells for 50 silver. Each filling needs a <<stealth test>>. Waking it starts a sandstorm over seven hexes.
      rumour: Wind sellers fill their bags at {here}, in their stockinged feet.
      tie:
        to: any
        here: A herder at {there} knows the lullaby that put it to sleep.
        there: A herder resting here hums a tune that stills the air; her grandmother used it once at {here}.
      choices:
        dream:
          - It is dreaming of the sea, and its breath is worth double to sailors
          - It is having a nightmare, and one bag in three holds a squall
          - It talks in its sleep, and a listener can learn its name
      rooms:
        - name: The Crack
          entrance: yes
          size: small
          has: [sand]
          exits: [Gullet]
          text: Sandals are lined up beside a heap of leather bags. A wind seller with a sprained wrist offers half shares, and a rope. She warns that it snores before it turns over.
        - name: Gullet
          shape: long
          has: [pillars, bones]
          exits: [Bedchamber, Lee]
          text: Stone columns are grooved by ropes. Anything loose, such as a hat or a buckle, flies off down the passage at each breath and lands with a clatter.
        - name: Bedchamber
          size: huge
          shape: round
          has: [sand, nest]
          text: A whirl of dust lies curled like a cat, with a dark hole where it breathes. Anyone dragged in goes round once, and is blown out with <<damage>>.
          hidden: It is cuddling {treasure}, and would accept a bolster instead. A [[dust dancer]] fans it, and will tell unless given a ribbon.
          secret: "{dream}."
        - name: Lee
          size: small
          has: [beds, crates]
          text: One pocket is out of the draught. A boy has been here for two days, with four full bags and a cold. He dares not go back up the passage for fear of sneezing.
        - name: Blowhole
          optional: yes
          size: small
          shape: round
          has: [sand]
          exits: [{to: Gullet, kind: shaft}]
          text: Each outward breath goes up this pipe. Anyone who steps in at the right moment (<<agility>>) is put out on top of the dune, unhurt, with whatever they are holding.

    The Horn Hut:
      kind: house
      where: {terrain: [dunes, stony desert]}
      text: A hut on runners sits in a hollow, with a tall striped pole on its roof. A horn sounds every hour.
      hidden: "{woman#1} rescues lost travellers with six trained [[jackal|jackals]] and has saved 212. She asks only that each stay a day and blow the horn."
      secret: One of those she saved has been here two years, cannot recall his name, and speaks the language of the tombs. He does not sweat. Two [[clay sentry|clay sentries]] have come to take him back, and wait politely until dawn. He is a king, and does not want to be. She offers a trained jackal to whoever saves him. They would accept any body in his ring, or an order from him, if he could be coached to give it (<<intimidation>>).
      rumour: If you ever miss your way near {here}, stand still and listen for the horn.
      tie:
        to: [tomb, pyramid, dungeon]
        here: When she found him he was walking away from {there}, wrapped in a sheet.
        there: A coffin here has been opened from inside, and the tracks, preserved in dried mud, point towards {here}.

    The Giant's Game:
      kind: stones
      known_as: The Piebald Stones
      where: {terrain: [stony desert, salt flat]}
      text: Black and white boulders stand on a grid of scraped lines, a quarter of a mile across. Drag marks show that some have moved.
      hidden: Two winds have been playing for sixty years, a move each season. Anyone who passes a <<hard wits test>> sees that white can win in three.
      secret: Shifting a stone takes six people. The winner, a [[gale lord]], will carry its helpers anywhere within five hexes. The loser will also remember them. Black offers {treasure} to have a stone nudged the other way, and either wind buffets anyone caught cheating (<<damage>>). A hermit, who lives in the lee of the piece that must be taken, begs them to leave it alone. A second test finds a draw, which would leave both players grateful and the hermit housed.
      rumour: The winds are playing draughts at {here}, and one of them would welcome a hint.
      tie:
        to: lived-in
        here: The last piece to be captured was flung as far as {there}, {way}.
        there: A perfectly round black boulder sits in the wreck of a shed here; it fell from the direction of {here}.

    The Long Lizard:
      kind: monument
      known_as: {name: The Aimless Path, kind: landmark}
      where: {terrain: stony desert}
      text: A pale path, a yard wide, has been made by turning over the dark stones. It curves away without apparent purpose.
      hidden: It outlines a lizard two miles long. Walking the whole line without stepping off takes a morning and an <<endurance test>>, and ends at the eye.
      secret: Whoever does so takes no harm from sun or hot ground for a week. Any [[basking drake]] regards them as a relative, and expects to be groomed. The line passes over a [[horned viper]] at the hind foot, and through a herder's tent at the neck; she charges 5 silver, or a story. At the heart lies a pilgrim who has fainted, a yard off the path. Helping him means starting again, but he has {small treasure}, and knows that a walker may be carried.
      rumour: Walk the line at {here} from tail to eye and the sun will lose interest in you.
      tie:
        to: underground
        here: The lizard's tongue points at {there}, {way}, where the drakes go to lay.
        there: Three drake eggs lie warm in a corner, beneath a small scratched copy of {here}.

    The Iron Guest:
      kind: shrine
      where: {terrain: [stony desert, salt flat, dunes]}
      text: A lump of black iron, the size of an ox, sits in a shallow crater under an awning. A cup of water stands before it.
      hidden: It fell from the sky and was given guest-right. Knives and buckles fly to it from five paces, and need a <<strength test>> to pull off.
      secret: Among the forty blades stuck there is a sword of star iron that wounds spirits fully. It comes away only for someone who asks the Guest's leave. Anyone in armour is dragged in and held. A [[bailiff]] has been stuck by his breastplate for two days, and the thief he was chasing is sitting just out of reach, eating. Each offers 30 silver. The Guest answers by humming, and grants leave to whoever treats both as guests. It has never been asked how its journey was.
      lie: The star sword at {here} goes to whoever is strong enough to wrench it free.
      tie:
        to: settlement
        here: A smith at {there} means to break guest-right and smelt it.
        there: A smith here is building a wagon with no iron in it, and hiring strong backs for a night at {here}.

    The Gazelle Walls:
      kind: ruin
      known_as: The Rag Walls
      where: {terrain: [stony desert, scrub]}
      text: Two low walls start a mile apart and draw slowly together. Scraps of rag flutter along them.
      hidden: They funnel game to a leap above a pit, twelve feet deep. Anyone who follows them in finds 2d6 [[hyena|hyenas]] closing the wide end.
      secret: The pack learned the method by watching, and ate the inventors. The hunters' hide beside the pit still holds two good bows, and a plank for getting across. The pack trots, and takes ten minutes to close. The walls can be climbed, but two hyenas wait behind each. A stand at the narrow end faces only two at a time; or the party can cross by the plank, draw it in and let the rush go over. In the pit are a live [[oryx]] and {treasure}.
      lie: Follow {here} to where they meet and you will find a well.
      tie:
        to: lived-in
        here: One hunter got away to {there} and wants to go back.
        there: A hunter with half a hand is sharpening stakes here, and seeks companions for a return to {here}.

    The Flint Mother's Pits:
      kind: mine
      known_as: The Ringing Pits
      where: {terrain: [stony desert, badlands]}
      text: Hundreds of shallow shafts pock the ground, among chips that ring underfoot. Tapping comes from one.
      hidden: Deep in the galleries something small and grey knaps arrowheads, and trades one for each candle. They ignore armour.
      secret: The knapper wants the light to look at its masterpiece, a life-size flint woman, sharp all over. She is nearly finished and has begun to turn her head. She fights as a [[clay sentry]].
      rumour: Take candles to {here} and you will come home with arrows that go through bronze.
      tie:
        to: lived-in
        here: The knapper needs two matched opals for her eyes, and knows of a pair at {there}.
        there: Small grey footprints circle a household idol with opal eyes, worth 200 silver, and lead off towards {here}.
      choices:
        flaw:
          - one ear is higher than the other
          - she has no navel
          - she is not smiling
      rooms:
        - name: Tapping Shaft
          entrance: yes
          size: small
          shape: round
          has: [rubble]
          exits: [{to: Low Galleries, kind: shaft}]
          text: A basket hangs on a cord, with candle grease in it. The chips round the edge cut through sandals. Going down uninvited makes the tapping stop.
        - name: Low Galleries
          shape: long
          has: [rubble, bones]
          exits: [Workshop, Room of Attempts]
          text: The roof is a yard high, and set with blades that all point inward. Crawling in is easy. Crawling out takes <<agility>>, or does <<damage>>, unless the knapper shows the way.
        - name: Workshop
          has: [anvil, statue]
          exits: [{to: Room of Attempts, kind: door}]
          text: Hundreds of candle ends surround the flint woman. The knapper, knee high, asks what the visitors think. Praise earns six arrowheads; a useful criticism earns a knife worth 150 silver.
          hidden: A careful eye (<<notice>>) sees that {flaw}.
          secret: She will wake in three days and embrace her maker, which will kill it. It knows.
        - name: Room of Attempts
          has: [statue, rubble]
          text: Eleven earlier women stand here, each broken at the arms. A pile of hides shows that the knapper once thought of padding. A leather coat for either of them would do, but it is too proud to ask. One reject is decked with {jewel}.
        - name: Antler Store
          optional: yes
          size: small
          has: [bones]
          exits: [Low Galleries]
          text: The picks of the first miners are stacked here, with a chalk goddess worth 90 silver. The knapper was their child, left behind one evening. It asks whether they are coming back.

    The Hundredth Cairn:
      kind: landmark
      where: {terrain: [stony desert, bare mountains]}
      text: Not a loose stone is left within half a mile of a cairn as tall as a house.
      hidden: Each traveller adds one on setting out and removes one on coming home. Names are scratched on many.
      secret: Taking down a dead person's stone brings them walking in by the next dawn, as a [[thirstling]], with whatever they carried. Given water, they will say how they died before lying down. A merchant's widow has just pulled out a whole armful, looking for the one with the cash box, and eleven will come tonight. She has two skins, and offers a third of its 450 silver for help. One of the dead will say that she paid the guide to lose them.
      rumour: Anyone who never came home can still be fetched, if their stone is at {here}.
      tie:
        to: holy
        here: A mother at {there} is too lame to come and find her son's.
        there: A lame woman praying here offers her earrings to whoever will take her son's stone off {here}.

    The Field of Chariots:
      kind: battlefield
      known_as: The Tangled Ruts
      where: {terrain: [stony desert, salt flat]}
      text: Wheel ruts loop and cross for miles, as sharp as if cut yesterday. They converge on a heap of green bronze.
      hidden: Sixty chariots collided here. Salvage is worth 20 silver an hour. At noon the charge is repeated in heat haze, and anyone in the ruts must <<roll dodge>> or suffer <<heavy damage>>.
      secret: "One chariot is sound, and its ghostly horses are still in harness. They will pull it for a living driver, one hour a day, at noon. That chariot lies at the bottom of the heap, three hours' work down, and must be mounted as the charge goes by (<<riding>>). Its old driver rides along, and asks only to be allowed to finish: someone must <<roll nerve>> and steer straight at the enemy. After that the charge is never seen again, and the chariot goes at <<galloping speed>>."
      rumour: Stay out of the ruts at {here} when your shadow is short.
      tie:
        to: [ruin, underground]
        here: The horses answer only to their own whip, which was buried at {there}.
        there: Cold to hold, a charioteer's whip lies on a shield painted with the battle at {here}.

    Deepdraw:
      kind: well
      where: {terrain: [stony desert, scrub, badlands]}
      text: A worn ramp runs dead straight from a wellhead for 200 paces. That is the length of the rope.
      hidden: It takes a camel to raise one bucket. The water comes up hot, and sometimes holds a blind fish.
      secret: Sixty feet down, a [[well spider]] unhooks every tenth bucket and waits for someone to be lowered after it. Its larder, in a side passage, holds 280 silver and a well digger who is still alive.
      lie: Three purses have been dropped down {here} this year, and anyone with a rope could have them.
      tie:
        to: lived-in
        here: The digger's crew gave him up and went on to {there}.
        there: Three well diggers are holding a wake here for a workmate lost at {here}, and dividing his tools.
      choices:
        knot:
          - The rope is frayed at the fiftieth foot, as <<notice>> will show
          - The camel is in a hurry to get back to her calf
          - The herder's boy has been paid by the digger's heirs to be careless
      rooms:
        - name: Wellhead
          entrance: yes
          shape: round
          has: [well, machine]
          exits: [{to: Sixty Feet Down, kind: shaft}]
          text: A herder lends her camel for 2 silver, and has lost six buckets. One came back with "HELP" scratched inside. The camel bolts if the rope jerks, which brings up whoever is on it very fast.
          secret: "{knot}."
        - name: Sixty Feet Down
          size: small
          shape: round
          has: [web]
          exits: [Larder, {to: Hot Water, kind: shaft}]
          text: The spider waits above the side passage, and takes its victim from behind. It would seize a dummy just as readily, and hang on all the way to the daylight.
        - name: Larder
          has: [web, bones, crates]
          text: The digger is wrapped to the neck, between stacks of buckets. He is to be eaten tomorrow. Cutting him out takes <<3 rounds>>, and every thread leads back to the owner.
        - name: Hot Water
          shape: round
          has: [pool]
          text: Six hundred feet down, steam hides a ledge. The spider never comes here. Three centuries of dropped things include {jewel}; each minute's groping calls for <<endurance>>.

    The House of the Second Sun:
      kind: ruin
      where: {terrain: [stony desert, salt flat, bare mountains]}
      text: A great bowl of tarnished mirrors tilts at the sky on a stone pivot. A scorched line runs away from it across the ground.
      hidden: Polished for a day and turned by four people, it sets fire to anything within a mile. Two [[clay sentry|clay sentries]] attack anyone who brings out a rag.
      secret: The pivot is stuck. A mirror that somebody has already cleaned throws a spot that crosses the entrance each morning, doing <<heavy damage>>. The somebody is a girl whose camp was burned, and who polishes by night, with her hair. Her enemies' tents will be within range for three more days, with their children in them. She needs four people and a pot of grease, and offers {treasure}. The sentries count a sleeve as clothing.
      lie: The burning mirror at {here} is unguarded, and turns at the touch of a finger.
      tie:
        to: settlement
        here: A warlord's agent is buying up polish at {there}, {way}.
        there: A stranger has bought every pot of metal polish here, and is asking about porters to {here}.

    The Kiln of Soldiers:
      kind: dungeon
      known_as: {name: Fingershard Kilns, kind: ruin}
      where: {terrain: [stony desert, badlands, scrub]}
      text: Beehive kilns stand among drifts of broken pottery. Many of the shards have fingers.
      hidden: The underground drying room holds 200 unfired soldiers and six finished [[clay sentry|clay sentries]], whose orders are to stop anyone leaving with stock.
      secret: A box of twelve blank order tiles sits on the foreman's desk. Firing one soldier takes a cartload of fuel and three days; it then follows a single order of up to five words.
      rumour: You could bake yourself an army at {here}, if you had the firewood.
      tie:
        to: [wild, ruin]
        here: A test piece, told "Go and fetch more clay", has reached {there}.
        there: By handfuls, a [[clay sentry]] is digging a large, neat hole and carrying it towards {here}.
      choices:
        quirk:
          - takes every order as a question
          - is left-handed, and does everything in mirror image
          - hums
      style: building
      rooms:
        - name: Kiln Yard
          entrance: yes
          size: large
          has: [fire, rubble]
          exits: [{to: Drying Room, kind: stairs}, {to: Clay Pit, kind: shaft}]
          text: One kiln is still sound. Among the shards a clay head asks, over and over, for its orders. It knows the works, and answers whoever carries it.
        - name: Drying Room
          size: huge
          has: [statue, pillars]
          exits: [{to: Foreman's Office, kind: door}, Clay Pit]
          text: Grey ranks stand on boards. Six red ones walk between them, counting. Water turns an unfired soldier to mud, and the six abandon everything else to mop.
          secret: Anything with a "Reject" stamp is not stock. Anyone coated in clay dust is.
        - name: Foreman's Office
          size: small
          has: [table, chest]
          text: The tiles are on the desk, with a stamp and {treasure}. A wall of failed orders is displayed as a warning, among them "Let nobody in" and "Bring me the foreman's hat". The foreman is under the desk, without his head.
          secret: The next soldier to be fired {quirk}, and is otherwise perfect.
        - name: Clay Pit
          has: [pit, pool]
          text: A hoist goes up to the yard, and would lift one soldier at a time. The clay is still wet, and holds the legs of anyone who steps off the plank (<<hard strength>>).
        - name: Officers' Shelf
          optional: yes
          size: small
          has: [statue]
          exits: [{to: Drying Room, kind: door}]
          text: One finely modelled captain lacks only a head. With the one from the yard, and a firing, it could take an order of twenty words and use its judgement. It would also have opinions.

    The Stone Orchard:
      kind: grove
      where: {terrain: [stony desert, badlands, dunes]}
      text: Tree trunks of red agate lie about or stand in rows. A few still bear stone fruit.
      hidden: There are 2d6 pomegranates, and each holds garnets worth 40 silver. Anyone who sleeps here wakes with stiff joints, and has <<slowness>> for a day.
      secret: The fruit is still ripening, by drawing the softness from living things. A person who carries one for a week must <<roll poison>> daily, or gain <<light armour>> and <<slowness>> for good. The gardener is agate up to the ribs, and calls advice from the middle row. He says that a fruit packed in fresh meat does no harm. He asks for one to be put in his hand, to finish it; his wife, who comes daily with soup, offers 50 silver to have every tree stripped, which would slowly cure him.
      lie: The fruit of {here} is lucky, and you should keep one next to your skin.
      tie:
        to: wild
        here: A picker with a full sack got only as far as {there}.
        there: What seems to be the statue of a tired man carries a real sack, full of pomegranates from {here}.

    Three Days' Grace:
      kind: camp
      known_as: The Watched Tent
      where: {terrain: [stony desert, scrub, dunes]}
      text: Nine riders sit their camels round a lone black tent, just out of bowshot.
      hidden: "{man#1} has a guest, whom the nine [[raider|raiders]] intend to kill when guest-right ends, at sunset tomorrow. They are perfectly civil about it."
      secret: The guest may pass safely to any other tent pitched with its ropes crossing these, and start three fresh days. The host has run out of tents. Two, moved in turn, could go anywhere. The riders will admire the trick, and cut any rope that goes slack; each move takes <<survival>>. They would also take 300 silver, or a champion's duel to first blood. The guest killed their brother by accident, and has not said so because he was drunk. He pays with {jewel}.
      rumour: There is a man at {here} who would give everything he owns for your tent.
      tie:
        to: settlement
        here: The guest would be safe among his kin at {there}, {way}.
        there: A family here has 200 silver ready for whoever brings their son home alive from {here}.

    The Kneeling Harvest:
      kind: grove
      where: {terrain: [dunes, palm groves]}
      text: Date clusters lie on the ground, each in a rosette of fronds. They are the tops of buried trees.
      hidden: Anyone can pick 2d6 rations without climbing. One trunk has rotted hollow, and makes a tight 50-foot shaft to a gardener's hut with a working well.
      secret: The gardener's savings, 220 silver, are under the hearth. A [[sand eel]] comes to drink there every few hours, through the wall. A thirsty boy went down an hour ago, and his sister is at the top with too short a rope. The sand trickles for a minute before the eel comes, and it cannot find anyone who stands on the hearthstone, which has room for two. Lifting that stone to get the money leaves room for none.
      rumour: You can pick dates on your knees at {here}, and hear water under you.
      tie:
        to: lived-in
        here: The gardener got out in time, and has been telling the story at {there} ever since.
        there: An old gardener lodging here will say where he hid his money at {here}, in return for his pruning knife.

    The Summer Litter:
      kind: wreck
      where: {terrain: [dunes, palm groves, scrub]}
      text: A gilded house, two storeys high, lies tilted on its carrying poles. There are handles for two hundred bearers.
      hidden: The bearers put it down and walked off. Silk and plate worth 600 silver remain upstairs, with a [[wasp swarm]] in the bed hangings.
      secret: The house is balanced on one rotten pole. When three people are upstairs it rolls, doing <<damage>> to each, and lands on its only door.
      rumour: A queen was once put down at {here}, house and all, and had to walk home.
      tie:
        to: lived-in
        here: Descendants of the bearers, at {there}, still celebrate the day that they walked off.
        there: One family treasures a gilded handle, and knows which stair of {here} hides the queen's jewels.
      style: building
      choices:
        guest:
          - a [[baboon]], which runs about when startled
          - a sleeping tramp
          - a pair of eloping lovers, under the bed
      rooms:
        - name: Porch
          entrance: yes
          has: [rubble]
          exits: [{to: Saloon, kind: door}]
          text: One corner is off the ground, and the whole house nods when a foot is put on the step. Spare poles lie about, and an hour's work would prop it.
        - name: Saloon
          size: large
          has: [table, benches]
          exits: [{to: Bedroom, kind: stairs}, {to: Under the Stair, kind: secret}]
          text: Everything has slid to the low side. A marble rolls about the floor, showing how the weight lies. A caged brass bird screams "Mind the tilt!" at whoever goes upstairs third.
        - name: Bedroom
          has: [beds, chest, nest]
          text: The hangings hum. The plate is at the high end, and is part of what keeps the house level. Each 200 silver removed counts as one more person.
          secret: "One more weight is upstairs already: {guest}."
        - name: Under the Stair
          size: small
          has: [chest]
          text: The fourth tread lifts on a cupboard, with {treasure} and a list of the bearers' names, on which the queen has been trying to learn them. She had got to eleven.

    Heron Sluice:
      kind: ruin
      where: {terrain: [palm groves, salt flat]}
      text: Carved herons hold up a stone gate across a dry channel. Salt furs the downstream side.
      hidden: Behind it lies a pond of black brine, held back for a century. The bronze winding gear is worth 300 silver, and 2d4 [[brine crab|brine crabs]] nest in it.
      secret: The gear is all that holds the gate. Removing it poisons every root for a mile, unless a side channel is first dug out, which takes two days. The gate is failing anyway, and has a week. Three families downstream would dig, but each wants the channel to cross another's land; settling it takes <<persuasion>>, or a share of the bronze. The crabs can be washed out with ten skins. Done properly, it leaves a salt pan that pays the party 20 silver a month.
      lie: The old gate at {here} holds back nothing, and the bronze is anybody's.
      tie:
        to: wild
        here: A scrap dealer is on his way with a cart, and has camped at {there}.
        there: A scrap dealer has stopped here to grease his axle, and is hiring hands to strip the bronze from {here}.

    The Swallowed Gate:
      kind: dungeon
      where: {terrain: [dunes, salt flat]}
      text: Two stone bulls are buried to the horns. Between them, the top foot of an archway shows black.
      hidden: A crawl opens into a gatehouse, 40 feet high inside. Six [[clay sentry|clay sentries]] stand below, and demand the day's password. They guard 700 silver.
      secret: The duty roster is painted on the ceiling, where only someone crawling in could read it. Today's word is "Heron". It changes at midnight, to one that has flaked off.
      rumour: Go into {here} on your back, looking up, and be out by midnight.
      tie:
        to: holy
        here: The last gate captain had the whole roster carved on his memorial at {there}.
        there: Thirty birds, one for each day of the month, are listed on a soldier's memorial, under the bulls of {here}.
      choices:
        next:
          - Bustard
          - Hoopoe
          - Quail
      rooms:
        - name: Crawl
          entrance: yes
          shape: long
          has: [sand]
          exits: [{to: Gatehouse, kind: shaft}]
          text: It is twenty feet long and a foot high, and ends at a drop. Flakes of paint fall on the back of the neck. Someone has scratched "Not Ibis" by the edge.
        - name: Gatehouse
          size: large
          has: [pillars, statue, bones]
          exits: [{to: Toll Room, kind: stairs}, {to: Lock-Up, kind: locked}]
          text: The sentries allow three guesses. They salute the right word, and put those who fail in the lock-up, without malice. They ask again on the way out.
          secret: Tomorrow's word is "{next}". One sentry has been practising it under its breath.
        - name: Toll Room
          has: [chest, table]
          text: The silver is in bags, by the day of collection. A water clock still runs, and shows the time to midnight. Its float can be pushed back, and the sentries go by it.
          hidden: The captain's locker holds {treasure}.
        - name: Lock-Up
          size: small
          has: [cages, bones]
          text: A scholar has been here for four days, guessing birds through the grille. She has crossed off ninety. She lay on her face coming in, and will be very angry when told. Her family will pay 120 silver for her.
        - name: Sally Port
          optional: yes
          size: small
          has: [sand, rubble]
          exits: [{to: Gatehouse, kind: door}]
          text: A side passage is packed with sand, and leads nowhere. The sentries count it as outside, and will not follow. Somebody once lived here for a week, and left two skins of water and {small treasure}.

    The Sunken Pyramid:
      kind: pyramid
      known_as: {name: The Golden Hitching Post, kind: monument}
      where: {terrain: [dunes, stony desert]}
      text: Only a gilded capstone shows, knee high. The bones of a camel are still tethered to it.
      hidden: The cap swings aside. Each chamber below is wider than the last, and there are nine. Each holds 200 silver, and a [[clay sentry]] for every level down.
      secret: Every door opened lets sand into the room overhead. After the fifth, the way back must be dug. The ninth holds a [[tomb king]], and his private stair to the surface.
      lie: There are only three rooms under {here}, and you can be out again in an hour.
      tie:
        to: [ruin, wild]
        here: The king's stair comes up at {there}, {way}.
        there: Flush with the ground is a slab with no handle on this side, marked as the king's own door from {here}.
      choices:
        complication:
          - two [[robber|robbers]] come down behind the party, opening every chest
          - a [[dust dancer]] slips in, and plays with the chains
          - the cap swings shut, and takes <<hard strength>> to lift
      rooms:
        - name: Under the Cap
          entrance: yes
          size: small
          shape: square
          has: [sand]
          exits: [{to: Upper Chambers, kind: shaft}]
          text: One sentry stands over one chest. Beside the trapdoor is a carved hand, with the words "Enough is a feast". Sand ticks behind a row of shutters in the wall.
        - name: Upper Chambers
          shape: square
          has: [chest, sand]
          exits: [{to: Lower Chambers, kind: shaft}]
          text: The second to the fourth are alike. The sentries do not move until a chest is opened, and never leave their own floor. Each trapdoor pulls a chain as it lifts.
          hidden: Unhooking a chain first takes <<thievery>>, and keeps that room's sand back.
          secret: When the third trapdoor is raised, {complication}.
        - name: Lower Chambers
          size: large
          shape: square
          has: [chest, bones, sand]
          exits: [{to: Ninth Chamber, kind: shaft}]
          text: From the fifth to the eighth, the bones are those of richer and richer people. In the seventh a [[robber]] is alive, on top of 1,000 silver, and offers it all for a drink.
        - name: Ninth Chamber
          size: huge
          shape: square
          has: [throne, pillars]
          exits: [{to: King's Stair, kind: locked}]
          text: The king has the visitors' takings weighed. Anyone who came this far and left every chest shut is his guest, and is given {great treasure}. The rest may buy their way out, at twice what they took, or fight.
        - name: King's Stair
          entrance: yes
          size: small
          has: [statue]
          text: Three hundred steps wind up inside the masonry, and on to a slab that opens only from below. A spyhole looks into each chamber, and has a stool beside it.

    The Storm's Larder:
      kind: landmark
      known_as: Flotsam Hollow
      where: {terrain: [dunes, salt flat]}
      text: Whole trees, roofs and boats lie heaped in a hollow, scoured white. The sky above is brown and turning.
      hidden: A [[gale lord]] drops here whatever it carries off. Each hour's search yields 2d6 × 10 silver, and one time in four it comes home.
      secret: Five living people shelter under an upturned hull, and have been caught each time that they tried to leave. It sleeps for a day after any sandstorm and cannot see what is wet. Wetting one person takes a skin, and lasts for half of the way out. It keeps them as pets, and brings them odd food; it would trade them for something more amusing, such as a kite or a flute. One of the five likes it here, and will call out. The rest have gathered {treasure} for their rescuer.
      rumour: People taken by sandstorms are not always dead; look for them at {here}.
      tie:
        to: settlement
        here: One of the five was snatched from a rooftop at {there}, {way}.
        there: One house here has no roof, and its owner has 120 silver for news of the daughter who went with it, towards {here}.

    The Bitter Palms:
      kind: oasis
      known_as: Greenglass Pool
      where: {terrain: [dunes, salt flat, palm groves]}
      text: Tall palms surround a pool as green as glass. Tents stand by it, with their flaps tied and no smoke.
      hidden: The campers lie inside, dead a week. The water tastes faintly of copper, and a drinker must <<roll poison>> or die in an hour. Their goods are worth 400 silver.
      secret: A dead [[cistern serpent]] is wedged in the spring, fifteen feet down, with a harpoon in it. Hauled out, it leaves the pool clean in three days. Its mate is down there too. One child is alive in the last tent, having drunk only milk, and tries to warn visitors. Roping the carcass takes two <<swimming tests>>, with shut lips. The mate attacks anyone who tugs at it, but helps once the harpoon is drawn. That bears the mark of a well owner who would like less competition.
      lie: You can count on good water at {here}, so travel light.
      tie:
        to: lived-in
        here: A caravan at {there}, {way}, is relying on this water.
        there: Sixty people with nearly empty skins are resting here, and leave at dusk for {here}.

    The Drake Nursery:
      kind: lair
      known_as: {name: The Steaming Row, kind: landmark}
      where: {terrain: [dunes, stony desert, badlands]}
      text: Mounds of hot sand steam in a row, each as big as a hut. A broad, smooth trail circles them.
      hidden: Six hold an egg apiece, worth 300 silver. Digging one out takes ten minutes and gloves. The [[basking drake]] walks her round every quarter of an hour.
      secret: From midnight to dawn she lies torpid across the largest mound. A hatchling follows the first person it sees, and is the size of a camel in a year. A thief is buried to the neck in the fourth mound, where she hid, and the drake has been turning her with the rest. She offers her gloves and cart for rescue. The mother counts by warmth, and is content with a hot stone. If one is missing she follows its scent for three hexes.
      lie: The mother leaves {here} at noon to hunt, and that is the time to dig.
      tie:
        to: [village, town, city]
        here: A prince's agent at {there} will buy every egg.
        there: With a padded, heated wagon standing ready, a foreign buyer offers 300 silver apiece for eggs from {here}.

    The Noon Slab:
      kind: rock
      where: {terrain: [stony desert, salt flat, bare mountains]}
      text: Flat, black and a hundred paces across, a slab shimmers with heat. A sword stands upright in the middle.
      hidden: By day the slab does <<damage>> <<each round>> to anyone on it. By night it is merely hot, and four [[loose shadow|loose shadows]] circle the blade.
      secret: "The shadows are what is left of those who tried by day. The sword has drunk three centuries of noons: it sheds daylight when drawn, and has <<large damage bonus>> against the dead. It must be sunned daily. At dawn there are <<5 rounds>> when the stone is cool and the shadows are fading, and drawing it takes <<hard strength>>. Wet sandals last for <<a round>> by day. The shadows stand aside for anyone who promises to carry their names home, and follow to see it done. It is worth 900 silver."
      lie: Go for the sword at {here} at midday, when its guards are gone and the stone is cool.
      tie:
        to: underground
        here: The sword scorches its bearer without its scabbard, which lies at {there}.
        there: Cold as well water, a scabbard of white stone lies on a ledge, carved with a picture of {here}.
