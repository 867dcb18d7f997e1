stock:
  landmarks:
    Rope Widow's Well:
      kind: house
      text: Beside a wellhead with no windlass, an old woman sits in the door of her hut on an enormous coil of rope.
      hidden: The water is free by law, and 310 feet down. {woman#1} hires out the only rope long enough, at 2 silver a bucket.
      secret: Each year she has to splice on another yard. Lately the end has been coming up neatly untied, with the bucket gone. {woman#1} offers free water for life to whoever goes down. At the bottom a small, shy creature is bailing out its nursery, and bites if grabbed. It swaps {jewel} for a pump or a lesson in digging drains; otherwise it will want the rope next. It has never returned any of the buckets.
      rumour: Nine buckets have been lost this year at {here}, and someone light is wanted to go and ask why.
      tie:
        to: underground
        here: Something with small, clever hands takes them along a crawlway to {there}, {way}.
        there: Nine buckets are stacked by size in a damp corner, each branded with the mark of {here}.

    The Noon Court:
      kind: temple
      text: Twelve roofless pillars make a ring round a stone chair, polished by use.
      hidden: Shaven priests of the Noon King try cases here. At midday nobody in the chair can lie, and anyone who stays silent must <<roll endurance>> or suffer <<a wound>> from the heat.
      secret: The chair fails under the least cloud. {man#1}, the senior priest, tells favoured clients which days look hazy. Today a herder is accused of a rich man's crime, and the rich man has put off his own turn until tomorrow, when haze is due. Her son offers 60 silver for help. A hired wind would clear the sky; a parasol over the priest, while he swears that he is a hen, would expose the flaw.
      lie: No lie has ever been told in the chair at {here}, in any weather, so take your case there.
      tie:
        to: lived-in
        here: A poisoner acquitted on a hazy day now cooks at {there}.
        there: The cook here boasts of being cleared of poisoning at {here}, and watches closely while guests eat.

    Ozmet's Thumb:
      kind: monument
      text: A stone thumb, twenty feet tall, sticks out of the ground. Its nail has been painted red.
      hidden: Digging shows a hand, then a wrist. A hatch under the thumbnail opens on a ladder down the hollow arm, guarded at the elbow by two [[clay sentry|clay sentries]].
      secret: The whole king is down there, upright. His heart is a copper tank holding 200 skins of water, with a tap.
      lie: There is a ruby as big as an egg a yard under {here}, and nothing guards it.
      tie:
        to: [ruin, wild]
        here: The tap's handle was broken off and dropped at {there}, {way}.
        there: A copper tap handle shaped like a crown lies here, stamped with the thumb that stands at {here}.
      style: sandstone
      choices:
        painter:
          - a widow, who draws one bucket a day and wants it kept quiet
          - a boy, who thinks that the king is his friend
          - a water seller, who has told everyone that it is haunted
      rooms:
        - name: Thumb
          entrance: yes
          size: small
          shape: round
          has: [sand]
          exits: [{to: Elbow, kind: shaft}]
          text: "The nail lifts like a lid. Whoever paints it has left a pot, and a note: \"Do not go past the elbow without a bucket.\" Cool air comes up the ladder."
          secret: The painter is {painter}.
        - name: Elbow
          has: [statue]
          exits: [{to: Heart, kind: stairs}]
          text: Two sentries cross their spears. Their order is to admit water carriers, and they judge by equipment. They expect each bucket to come back full.
        - name: Heart
          size: large
          shape: round
          has: [vats, machine]
          exits: [{to: Head, kind: stairs}]
          text: The tank beats, once a minute. Its tap has lost the handle, and turning the stub takes a tool and <<repair>>. A botched job leaves it running, and the chest fills in an hour.
        - name: Head
          shape: round
          has: [throne, chest]
          text: Sand presses on two crystal eyes. A seat between them has a speaking tube, which makes the ground overhead talk. Under it is {treasure}.
          hidden: A lever marked "Rise" has been tied back with a great deal of wire. It lifts the king ten feet, once, and bursts the tank.
        - name: Other Hand
          optional: yes
          size: small
          has: [chest]
          exits: [Heart]
          text: "The left fist is closed on a room, and on {jewel}. Lifting the jewel makes the fingers tighten, slowly: there are <<3 rounds>> to get out."

    The Shade Merchant:
      kind: camp
      text: Half an acre of black awning is stretched on poles. The ground beneath is chalked into numbered squares.
      hidden: "{man#1} lets shade at 1 silver a square, and moves sleepers with a rake as the sun goes round. An afternoon here removes all <<exhaustion>> from heat."
      secret: "{man#1} hears everything said beneath the cloth and sells it by the sentence. For 30 silver he will tell the next enquirer that you went the other way. In square nine a woman is muttering about a killing planned for tonight, and he has already sent to the victim for a bid. She is a [[hired knife]]. Warning the man for nothing earns 80 silver and two enemies. The merchant's notebook is worth 200."
      rumour: Whoever you are following, the man at {here} knows what they said in their sleep.
      tie:
        to: [village, town, city]
        here: The choicest sentences go by weekly runner to a blackmailer at {there}, {way}.
        there: A letter writer here lives far beyond her fees, and gets a sealed packet weekly from {here}.

    Second Helpings:
      kind: inn
      text: Smoke rises from a low, round inn. A cauldron the size of a hut is built into the middle of it.
      hidden: The stew has been simmering for 140 years, and guests pay by adding something. A bowl grants a <<reroll>> against any sickness.
      secret: The fire beneath is a [[living blaze]], whose indenture ends next month. {woman#1}, the cook, has not dared to raise the subject. It would stay if anyone ever thanked it. It has begun to let the pot go cool, and forty sick pilgrims are due. She offers 80 silver to a negotiator. Threats make it leave tonight, through the roof; money puzzles it. Asked what it wants, it says that nobody has ever let it taste the stew.
      rumour: Bring an onion to {here} and you will leave cured of whatever you have.
      tie:
        to: wild
        here: The fire also longs for a taste of the blue resin found at {there}.
        there: Blue resin weeps from one stunted bush; a note tied to it offers 20 silver a lump at {here}.

    The Upside-Down Tower:
      kind: dungeon
      text: Battlements ring a hole in the ground. Windows line the shaft, all the way down into the dark.
      hidden: Nine storeys descend, each cooler than the last. A [[well spider]] nests on the fourth and two more on the sixth.
      secret: A queen built it to escape the summer. Her bedroom at the bottom still has frost on the walls, and a quilt of silver thread worth 700 that keeps whatever it wraps frozen.
      lie: Nothing lives in {here}, for the cold, and a queen's silver bed is there for the carrying.
      tie:
        to: lived-in
        here: The last man to try for the quilt got as far as {there}, {way}, on one leg.
        there: For the price of supper, a one-legged tramp will draw the first six floors of {here}.
      choices:
        prize:
          - a fur cloak worth 90 silver
          - "{treasure}"
          - a crock of sherbet, three centuries old and worth 120 silver
      rooms:
        - name: Battlements
          entrance: yes
          shape: round
          has: [pit]
          exits: [{to: Guardroom, kind: stairs}, {to: Winter Bedroom, kind: shaft}]
          text: A stair winds down the inside of the wall, and a rope could be dropped straight down the middle. Pigeons fly in at the upper windows, but never below the third row.
        - name: Guardroom
          has: [web, bones]
          exits: [{to: Ladies' Floor, kind: stairs}]
          text: Fourth storey. Threads cross the stair at ankle height, and run to a [[well spider]] in the roof. They can be stepped over by good light.
          secret: A touched thread also warns the pair below.
        - name: Ladies' Floor
          has: [web, beds, chest]
          exits: [{to: Winter Bedroom, kind: stairs}]
          text: Sixth storey. Two spiders have wrapped all the furniture, and one fresh goat. They are sluggish with cold, and will not follow anyone further down.
          hidden: One bundle holds {prize}.
        - name: Winter Bedroom
          shape: round
          has: [beds, crystals]
          text: Ninth storey. Breath smokes. A shape lies under a glittering quilt, and each ten minutes here calls for <<endurance>>, or brings <<exhaustion>>.
          secret: It is the queen's maid, who crept in for a nap. She thaws in an hour, alive, and knows where her mistress hid everything. Bare hands freeze to the quilt (<<light damage>>).
        - name: Buttery
          optional: yes
          size: small
          has: [barrels]
          exits: [{to: Guardroom, kind: door}]
          text: Ice has burst the jars. A robber sits among them, afraid to pass the spider again, and will trade his 100 feet of rope for an escort.

    Little Rain's Cot:
      kind: shrine
      text: Out in the open is a child's bed, neatly made. Hundreds of clay toys are arranged around it.
      hidden: Passers-by change the sheets, in case the lost god comes home tired. This morning the pillow is dented and damp.
      secret: A child who sleeps here wakes knowing the direction of the nearest hidden water. An adult who tries it is followed for a week by a tiny cloud, which rains only on their food. A dowser has brought six hired orphans, and puts one to bed each night. They wake a little less themselves, and the smallest now drips. He has two [[caravan guard|caravan guards]], and would sell the children's bonds for 90 silver. Freed, they show their rescuers a spring. They say that someone comes at night to count the toys.
      rumour: Somebody has been sleeping in the bed at {here}, and the sheets are wet.
      tie:
        to: any
        here: One toy is missing, and small wet footprints lead off towards {there}, {way}.
        there: In a puddle that never dries lies a clay horse, one of the toys from {here}.

    The Judgement Jars:
      kind: ruin
      known_as: The Court of Jars
      text: Rows of sealed jars are sunk in the floor of a courthouse, whose walls have fallen to shoulder height.
      hidden: Each of the sixty jars holds a witness's testimony, which speaks once when the wax is broken. Most concern goats.
      secret: Three have red seals. One gives the way into a royal tomb, one is a scream that stuns all who fail an <<endurance test>>, and one proves that a great family stole its well. A dead usher, a [[salt mummy]], lets a jar be opened only in court, with a judge, two advocates and everybody standing; the party may take all the parts. He clubs anyone who pockets one. The scream is the jar that trembles. The tomb, one hex off, holds {treasure}.
      rumour: The old courts kept their witnesses' voices in jars, and there are some unopened at {here}.
      tie:
        to: lived-in
        here: An heir of the family that stole its well has heard of the jars, and is at {there}.
        there: For every red-sealed jar brought unopened from {here}, an anxious young traveller will pay 200 silver.

    The Ant Assay:
      kind: mine
      known_as: The Twinkling Heaps
      text: Conical spoil heaps glitter in the sun. Something the size of a dog backs out of a hole, dragging a stone.
      hidden: Forty [[giant ant|giant ants]] throw out gold as rubbish. Each minute of sifting yields 10 silver and brings 1d4 of them to look.
      secret: The ants ignore anyone smeared with the juice of a dead ant, for an hour. After that they take the wearer for a corpse and carry them to the midden, 90 feet down.
      lie: The diggers at {here} are harmless, and gold lies about for anyone to shovel up.
      tie:
        to: settlement
        here: A retired prospector at {there}, {way}, bottles the juice and omits the warning.
        there: Sour brown oil is sold here at 25 silver, by a prospector who swears that it fools the guardians of {here}.
      choices:
        captive:
          - a prospector
          - a goatherd's boy
          - a tax assessor
      rooms:
        - name: Spoil Heaps
          entrance: yes
          size: large
          has: [sand, rubble]
          exits: [Fungus Beds]
          text: Ants come out with gravel and go in with seeds. They feel each visitor all over, and take away anything sweet. One lies dead beside the hole, smelling sharply of vinegar.
        - name: Fungus Beds
          size: large
          has: [fungus]
          exits: [Queen's Cell, {to: Midden, kind: shaft}]
          text: Grey loaves grow in rows, each a day's food. Six [[giant ant|giant ants]] weed them, and attack anyone who does not smell right. Smoke sends them all running to the queen.
        - name: Queen's Cell
          shape: round
          has: [nest]
          exits: [{to: Midden, kind: secret}]
          text: The queen is as long as a boat. She has a nugget worth 400 silver wedged under her, and shifts miserably.
          secret: Drawing it out gently takes <<medicine>>, and earns a scent that never wears off. A jerk brings the whole nest.
        - name: Midden
          has: [bones, pit]
          text: Husks and dead ants fill a pit. On top sits {captive}, who has climbed out eleven times and been carried back each time.
          hidden: Washing off the juice takes a skin of water. Among the husks are 150 silver in dust, and {small treasure}.
        - name: Seed Store
          optional: yes
          size: small
          has: [crates]
          exits: [Fungus Beds]
          text: Grain is sorted here by size, along with beads, teeth and {jewel}. One ant checks the count every few minutes, and is content with any pebble of the right weight.

    Glassfall:
      kind: landmark
      text: A patch of ground forty paces across has melted into green glass. Two footprints are sunk in the centre.
      hidden: Shards from the rim make knives that never dull, worth 30 silver each. Chipping one free takes an hour.
      secret: A [[living blaze]] was married here, and the prints are the bride's. It returns each dusk to stand beside them, and hunts anyone who has damaged the floor until the piece is put back. A knife grinder is cowering in the footprints, where it will not strike. He has sold six shards, and has until his water runs out. He offers his cart and 70 silver for help. The fire would forgive him for news of her, or for somebody willing to stand there in a veil for one evening.
      lie: The glass at {here} belongs to nobody, and you may cart off all you like.
      tie:
        to: lived-in
        here: Nobody has told the fire that its bride survived, and is at {there}, {way}.
        there: Glassy scars cover the soles of an old woman, who asks whether anyone still visits {here} at dusk.

    The Nine Mouths:
      kind: stones
      text: Nine hollow stones stand in a circle, each facing a different way. Eight of them hum.
      hidden: Each stone belongs to one of the great winds. A message spoken into it reaches any named person who lies in that direction, by nightfall.
      secret: The silent one has been stopped with lead, and holds a furious [[gale lord]]. Once freed, it flattens everything in reach for <<3 rounds>>, and then grants a favour. The prisoner pleads through a pinhole, and truthfully says what it will do. A family of message sellers lives within reach, and will not move for less than 100 silver. Picking out the lead takes an hour; a fire built round the stone would do it while everyone stood well back.
      rumour: Speak into the stones at {here} and the wind will carry it to anyone you like.
      tie:
        to: [ruin, underground]
        here: The spirit caller who poured the lead left his tools at {there}.
        there: A ladle and lead ingots lie here, with a diagram of {here} marked "do NOT unstop".

    King Adrun's Bath:
      kind: dungeon
      text: Marble steps go down between two stone fish. Warm, scented air comes up.
      hidden: Four [[clay sentry|clay sentries]] with towels undress visitors, by force if need be, then scrub and oil them. The pool heals <<a wound>> a week.
      secret: Clothes and weapons go down a chute to the laundry, where three centuries of bathers' belongings are heaped, 900 silver in all. A [[crocodile]] lives in the rinsing tank.
      lie: The pool at {here} heals any hurt, and the attendants will mind your things and hand them back.
      tie:
        to: [wild, ruin]
        here: The last bather fled to {there} without her signet ring.
        there: Wrapped in sacking, a judge crouches out of sight, and begs someone to fetch her robes and signet from {here}.
      choices:
        bather:
          - a well-judge, who would rule in anyone's favour for a pair of trousers
          - a [[raider chief]], who offers six riders for a day in return for her boots
          - a tax collector, whose 200 silver went down the chute with his breeches
      rooms:
        - name: Undressing Room
          entrance: yes
          has: [benches, statue]
          exits: [{to: Warm Pool, kind: door}, {to: Laundry, kind: shaft}]
          text: Four clay attendants advance with towels, and a brass flap clanks in the wall. They pass over anyone who is already wet, or who carries a mop.
          hidden: A rack holds numbered tokens for reclaiming clothes.
        - name: Warm Pool
          size: large
          shape: octagon
          has: [pool, pillars]
          exits: [{to: Boiler Room, kind: door}]
          text: Green water steams under a dome of painted fish. The scrubbing is thorough and rather pleasant. Afterwards bathers are shown firmly to the street, in a towel. In one corner, very wrinkled, sits {bather}.
          hidden: A door behind the steam is marked "Staff".
        - name: Boiler Room
          has: [fire, machine]
          exits: [{to: Laundry, kind: stairs}]
          text: A bored [[cinderling]] keeps the water hot. For gossip or a bit of wood it will turn the heat up, which drives the [[crocodile]] out of its tank for ten minutes, or down, which makes it torpid.
        - name: Laundry
          size: large
          has: [vats, pool, crates]
          text: Clothes are heaped to the vault, on the far side of a tank with a plank across it. The chute ends just over the water.
          secret: A clay laundress returns one bundle for each token shown, whoever it belonged to. Each holds {small treasure}, or the like.
        - name: Cold Plunge
          optional: yes
          size: small
          shape: round
          has: [pool]
          exits: [Warm Pool]
          text: A notice says "Kings only". Anyone who gets in and does not cry out (<<endurance>>) is robed by the attendants, and obeyed for an hour. Anyone who yelps is thrown into the street.

    The Halfway Grave:
      kind: tomb
      text: Long drag marks lead up to a domed tomb on a sledge. Ropes are laid out in front.
      hidden: An inscription asks each traveller to pull it ten paces east. Those who do find a silver coin in a slot. Forcing the door wakes a [[salt mummy]] sitting on 2,000 more.
      secret: The dead woman wished to lie beside her husband and distrusted her executors. Whoever finishes the journey gets all that is left.
      rumour: There is a dead woman at {here} who pays better than most of the living.
      tie:
        to: holy
        here: The tomb has been going the wrong way; her husband lies at {there}, {way}.
        there: Beside a man's grave is an empty plot, reserved for the lady now at {here}.
      choices:
        obstacle:
          - a gully, which needs a bridge
          - the tents of a clan that wants 50 silver to move
          - a sleeping [[basking drake]]
      style: building
      rooms:
        - name: Sledge Deck
          entrance: yes
          has: [benches]
          exits: [{to: Counting Room, kind: locked}]
          text: Coins drop from a slot beside a bronze door. A speaking hole says, in a dry voice, "That was nine paces." She will chat, and asks what the country ahead is like. Thirty paces ahead, and squarely in the way, the route is blocked by {obstacle}.
          secret: She opens the door to anyone who brings real news of her husband's grave.
        - name: Counting Room
          has: [chest, table]
          exits: [{to: Luggage Room, kind: door}]
          text: The widow, a [[salt mummy]], sits with an abacus and a peephole, feeding coins into a pipe. She fights thieves, but will discuss a contract. Ten camels could shift the tomb one hex a week.
        - name: Luggage Room
          size: small
          has: [crates, beds]
          exits: [{to: Sledge Deck, kind: secret}]
          text: The widow's trousseau is packed for the reunion, with {treasure} as a present.
          hidden: A runaway has been living among the trunks, entering by a loose panel. He steals a coin a day and turns the sledge a little each night, so that the money will last.
        - name: Maid's Cupboard
          optional: yes
          size: small
          has: [coffins]
          exits: [{to: Luggage Room, kind: door}]
          text: A second mummy is packed with the linen. She whispers that the husband ran away on purpose, and offers {small treasure} to have the journey take as long as possible.

    The Dewcatchers:
      kind: farm
      text: Acres of fine netting hang between poles, with a cup beneath each corner. People move among them on tiptoe.
      hidden: The family harvests thirty skins a night and sells at 1 silver. They ask guests not to snore.
      secret: The nets are silk from a [[well spider]] kept in the cellar. It has laid eggs, which hatch in three days, and {woman#1} cannot bring herself to burn them or tell her husband. She offers a net, worth 100 silver and two skins a night, to anyone who will carry the sacs a hex away. They must be got past the mother, who sleeps after a goat, and the husband, who does not. The steps take <<agility>>, and a fall hatches the lot. Left alone, the brood eats the family.
      rumour: The nets at {here} are finer than any loom could make, and they never buy thread.
      tie:
        to: wild
        here: The wife has already smuggled one egg sac out to {there}.
        there: A silk ball as big as a melon twitches here, in a basket of the kind woven at {here}.

    The Empty Armour:
      kind: battlefield
      text: Three hundred suits of bronze scale lie in ranks, unbuckled. There are no bones.
      hidden: The owners stripped in the heat and walked off. A suit is worth 80 silver. Their dropped belongings make a trail that ends, after a mile, at 2d6 [[thirstling|thirstlings]].
      secret: The dead still obey the standard, which lies under the front rank. Its bearer can command them until the first day that they go without a drink. The soldiers come back at dusk for anyone wearing their bronze. A scavenger has the standard half dug out, and means to march on the nearest well and charge for it; she offers a partnership. Led to water and told to stand down, the dead leave the armour to whoever gave the order.
      lie: Three hundred suits of bronze lie at {here}, and their owners are dust and past caring.
      tie:
        to: lived-in
        here: The muster roll, which makes the command permanent, is at {there}.
        there: Meals here are eaten off an old muster roll, which names every soldier lost at {here}.

    Aunt Ember:
      kind: house
      text: The door of a sooty cottage stands open. Dozens of lidded pots line the shelves, ticking with heat.
      hidden: "{woman#1}, a [[spirit caller]] with no eyebrows, rears orphaned [[cinderling|cinderlings]]. She gives them free to good homes, after a searching interview."
      secret: Each lights fires, warms a tent and warns of other spirits. It also doubles in size whenever it is overfed, and begs most appealingly. She takes none back. She asks each applicant what they would do if it ate their boots, and fails anyone who mentions water. Today one has got out, and is in the thatch, too frightened to come down. There are <<5 rounds>> to coax it with something tasty; shouting makes it run. Its rescuer gets it, with a pot and 20 silver.
      rumour: The woman at {here} will give you a fire that comes when it is called.
      tie:
        to: ruin
        here: One fire that she placed badly has grown up at {there}, {way}.
        there: In a scorched corner sulks an overgrown [[living blaze]], crying to be taken home to {here}.

    Liar's Well:
      kind: well
      known_as: Dead Goat Well
      text: A trim well has a new bucket and a sign that reads POISON. A goat's skeleton lies alongside.
      hidden: The skeleton is wired together. The water is excellent, and a ledge ten feet down holds six bales of untaxed pepper, 50 silver each.
      secret: Smugglers put up the sign. Seven [[robber|robbers]] come every third night, and make anyone who has found them out join the firm or go down the well. They are due tonight. Joining means taking two bales past a [[bailiff]], for 40 silver; informing pays 100, and a feud. Meanwhile a family that believes the sign is dying of thirst in plain sight of it, and will drink only if someone else does first.
      lie: Whoever died of the poison at {here} left a purse on the ledge, and nobody ever goes near.
      tie:
        to: [wild, ruin]
        here: The pepper goes next to {there}, where nobody suspects it.
        there: A loose stone here hides a bale of pepper and a spare POISON sign, labelled for {here}.

    The Unfinished King:
      kind: pyramid
      known_as: Half Pyramid
      text: A pyramid stops halfway up, with the ramps still in place. On its flat top stands a coffin under an awning.
      hidden: The [[tomb king]] inside cannot rest until the capstone is on. He is courteous, desperate, and inclined to conscript.
      secret: The king has 3,000 silver for wages and 9,000 blocks to go. The contract never states a height, so a mason or lawyer might persuade him to cap it now.
      rumour: Labourers get triple rates at {here}, if they do not mind working for the dead.
      tie:
        to: settlement
        here: The capstone itself was delivered in error to {there}, {way}.
        there: "The pointed, gilded mounting block by the gate bears a carter's inscription: \"Top. For {here}. This way up.\""
      choices:
        hitch:
          - the quarry is worked out
          - the foreman has been selling the blocks
          - every block laid by day is taken down by night, by workers who want the job to last
      style: building
      rooms:
        - name: Masons' Yard
          entrance: yes
          size: large
          has: [rubble, cart]
          exits: [{to: The Top, kind: stairs}, {to: Drawing Office, kind: door}]
          text: Eleven labourers and two [[clay sentry|clay sentries]] move one block a week. Visitors who stand still are handed a rope. The men confide that {hitch}.
        - name: The Top
          size: large
          shape: square
          has: [sarcophagus, rubble]
          text: The king sits up in his coffin, under the awning. "You look strong." He pays 3 silver a day, and takes a refusal badly.
          secret: He fears being laughed at. Any argument for a short pyramid must make it sound like a new fashion.
        - name: Drawing Office
          has: [table, books]
          exits: [{to: Pay Chamber, kind: locked}]
          text: The architect, a [[salt mummy]], has been hiding here for three centuries. He has the contract, and the key of the wages.
          hidden: "His plan has a slip in it: the sides would never meet. He will back any scheme that conceals this."
        - name: Pay Chamber
          size: small
          has: [chest]
          text: The wages are stacked in daily bags, under a block that hangs from a fraying rope.
          secret: "Lifting more than one bag without saying \"Signed for\" drops it: <<roll dodge>>, or suffer <<heavy damage>>."
        - name: Queen's Chamber
          optional: yes
          has: [sarcophagus]
          exits: [{to: Drawing Office, kind: door}]
          text: Her part was finished on time, and she has been trying to sleep through the hammering ever since. She gives {jewel} for a month's quiet, and knows that her husband cannot resist being told that a thing is the latest style.

    Mother's Ear:
      kind: shrine
      text: A funnel of blue tiles, ten feet across, narrows to a hole the size of a fist. Kneeling has worn two dents beside it.
      hidden: Pour in a full skin and ask one question about water. Mother Under answers in a whisper, truthfully, an hour later.
      secret: The goddess gossips. Whatever is said here during the wait is murmured that night from every well within three hexes. A well owner and his hired dowser are waiting out their hour in stony silence, and offer 30 silver to anyone who will mention loudly that a rival's water is foul. The rival's daughter offers a camel to whoever gets the owner talking about his measures. A proven lie makes the goddess dry the teller's skins for a week.
      rumour: Give a skin of water at {here} and you can learn where to find a hundred.
      tie:
        to: underground
        here: Lately the goddess ends every answer by complaining of a blockage at {there}.
        there: Rubble holds back a trickle in one passage; clear it, and a voice says to claim thanks at {here}.

    The Borrowed Shadow:
      kind: monument
      known_as: The Shadeless Needle
      text: Though the sun is full on it, this obelisk casts no shadow. The ground where one should lie is worn by sleepers.
      hidden: Four bronze pegs at its foot have been levered out. The inscription promises shade to all comers for ever.
      secret: A thief rolled the shadow up like a carpet. Any other shadow pegged here grows sixty feet long and cold as a cellar, and its owner never again suffers from heat. Six caravan masters are here, bidding for a volunteer, and have reached 300 silver. Failing one, they will use a debtor's child tonight. The owner cannot heal while the pegs are in. A camel's shadow would serve, if anybody thought of it and could hold it down (<<hard strength>>).
      rumour: There is no shade at {here} any more, and the caravans have put up 250 silver to get it back.
      tie:
        to: lived-in
        here: The thief sold the obelisk's own shadow at {there}, {way}, where it is kept folded in four.
        there: One corner here is oddly dark and cold; under the mat is the long, pointed shade stolen from {here}.

    The Scorpion Stud:
      kind: farm
      known_as: Rattlegate Farm
      text: Stone pens with overhanging lips surround a house on posts. Something rattles against a gate.
      hidden: "{man#1} milks six [[giant scorpion|giant scorpions]]. He sells venom at 60 silver and antidote at 90, and has been stung so often that he slurs."
      secret: "{man#1} has broken one to the saddle. It needs no water and climbs walls, and it stings its rider only when startled. He wants a stranger to demonstrate it. The course is once round the pens and over the house, before three buyers: three <<riding tests>>, with a sting for each failure. A rival breeder has brought a pair of cymbals. Whoever finishes may keep the beast for a season, or take 100 silver."
      rumour: The breeder at {here} has a mount that never drinks, and is lending it free.
      tie:
        to: [wild, ruin]
        here: The last demonstration ended with his prize female bolting towards {there}, {way}.
        there: Still wearing a saddle, a [[giant scorpion]] lurks nearby; its collar promises 100 silver at {here}.

    The Thirty Doors:
      kind: ruin
      text: Doors stand upright in their stone frames, along what used to be a street. The mud houses have blown away.
      hidden: All are locked. Anyone who knocks hears footsteps and a sleepy voice asking who it is.
      secret: Claim to be a guest, and the door opens on a furnished room three centuries ago, with supper. One may stay until dawn. Whatever is carried out ages all at once, which does gold no harm; the hosts do notice theft. Inside, it is always the night before the canals were shut. A robbed host calls two [[clay sentry|clay sentries]], and a thief held past dawn comes out as dust. A host who is warned, and believes it (<<persuasion>>), buries {treasure} under the doorstep for the guest, where it still is.
      rumour: Knock politely at {here} and you will get a bed, though there is not a wall standing.
      tie:
        to: [ruin, underground]
        here: One host asks for news of her son, who went to work at {there}.
        there: Round the neck of a skeleton hangs a key, tagged with a house number at {here}.

    The Hyena Parliament:
      kind: lair
      known_as: {name: The Chewed Crescent, kind: landmark}
      text: Low mounds make a half circle round a flat stone. The ground is white with chewed bone.
      hidden: Fourteen [[hyena|hyenas]] meet at dusk and debate, in the voices of people they have eaten. They vote on whether to eat visitors, and will hear a speech first.
      secret: "Each knows whatever its voices knew. The eldest has a royal treasurer in her, and trades his secrets for fresh camel. Five are for eating, five against and four undecided: a miser, a mother, a poet and a bailiff. Each is won by an argument that would have moved them in life, or by <<hard persuasion>>. Losers get a hundred paces' start. The treasurer's best secret is where to dig for {treasure}."
      rumour: If someone was eaten before they could tell you something, try asking at {here}.
      tie:
        to: lived-in
        here: One voice keeps begging for word to be taken to his wife at {there}.
        there: Night after night a widow hears her husband calling, and she has tracked the sound as far as {here}.

    Tank Seven:
      kind: dungeon
      text: A stone lid as wide as a threshing floor bears the numeral seven. One edge has been propped up on a jack.
      hidden: Below is a cistern of a hundred columns, with a boat. The water is chest deep, and 2d4 [[thirstling|thirstlings]] stand in it, their mouths sewn shut.
      secret: The dead were water thieves, sentenced to this. Cut the stitches and they drink, point out the warden's strongbox (600 silver), and dissolve.
      lie: The water in {here} is guarded only by statues, and a warden's strongbox lies in the shallows.
      tie:
        to: [ruin, underground]
        here: A dry conduit, high enough to ride through, runs from here to {there}.
        there: A conduit mouth here is marked with a seven; it leads, level and shaded, all the way to {here}.
      choices:
        box:
          - left
          - middle
          - right
      rooms:
        - name: Under the Lid
          entrance: yes
          size: small
          has: [machine, rubble]
          exits: [{to: The Hundred Columns, kind: stairs}]
          text: The jack is rusty, and groans when anyone squeezes by. A boat is tied at the foot of the steps.
          secret: The jack gives way in an hour unless wedged with stones. Raising the lid from inside takes <<very hard strength>>, or the help of the dead.
        - name: The Hundred Columns
          size: huge
          shape: square
          has: [water, pillars]
          exits: [{to: Warden's Landing, kind: water}, {to: Overflow, kind: water}]
          text: The dead turn to follow the boat, and lift their chins. They grapple it only if someone drinks in front of them. Each wears a placard giving the amount stolen; the largest is four cups.
        - name: Warden's Landing
          has: [throne, table]
          text: A [[clay sentry]] holds a needle and a ball of wire. It sews up anyone who takes water without a receipt. A pad of blank receipts is on the desk.
          hidden: The register shows that every sentence was for thirty days.
        - name: Overflow
          size: small
          has: [water, rubble]
          text: "Three identical drains gurgle. One holds the strongbox, and the others suck in an arm to the shoulder: <<roll strength>>, or begin to drown. Only the dead know which is which."
          secret: It is the {box} one.
        - name: Family Gallery
          optional: yes
          has: [benches]
          exits: [{to: Under the Lid, kind: door}]
          text: Relatives could sit here and watch. An old man still comes, with a pair of scissors, but cannot row. The third from the left is his ancestor. He has 25 silver, and a steady hand.

    The Kite Lines:
      kind: tower
      text: A dozen cords rise from a spindly tower and vanish into the sky. They thrum.
      hidden: "{man#1} keeps kites aloft day and night. For 20 silver he sends a passenger up in a basket, to map every hex within two."
      secret: One cord has been pulling upward for a month, against any wind, and he has run out of line. Yesterday a note slid down it, in no known script, with a small gold weight. {man#1} offers 100 silver to whoever will ride up that cord, with two <<nerve tests>>. At the top a young [[gale lord]] has the kite tangled in its hair, and has been writing to ask for help. Cutting it free earns {jewel} and a gentle descent. In two days it pulls the tower over, and the note will still be unread.
      rumour: You can see three days' journey from the basket at {here}, if your stomach holds.
      tie:
        to: any
        here: The script of the note, with a translation, is cut at {there}.
        there: Face down in the dust is a slab that teaches the alphabet of the winds; a rubbing would fetch 80 silver at {here}.

    Saint Obbo's Boots:
      kind: shrine
      text: A whitewashed niche holds a pair of boots. Worn-out sandals are heaped before it.
      hidden: Anyone lost may borrow them. They walk the wearer to the nearest water without pause or detour, then come home by themselves.
      secret: "The boots take no account of cliffs, lions or private property, and cannot be unlaced on the way. The saint was found in them, four days dead and still making good time. The boots have just set off with a small girl in them, who only wanted to try them on. Her father offers his donkey. They go at <<walking speed>>, towards a pool where lions drink, an hour away, and kick (<<light damage>>). They stop for any open water that is nearer, if there is enough to stand in: about five skins."
      rumour: Nobody who went to {here} for guidance has ever failed to reach water.
      tie:
        to: wild
        here: The left boot is a replacement, and the original is stuck at {there}, {way}.
        there: Wedged under a stone, a boot is kicking; once freed, it hops off towards {here}.

    The Debtors' Wheel:
      kind: mill
      text: Twenty people tread a wheel that lifts a chain of pots. A board beside them is covered in chalk figures.
      hidden: They are working off what they drank and are charged for what they drink while working. {man#1} and four [[bailiff|bailiffs]] keep the score.
      secret: "{man#1}'s measuring cup has a false bottom, which voids every debt if shown before witnesses. He keeps it on a chain round his neck. He takes it off only to measure, and will measure for any customer. Swapping it takes <<thievery>>; pouring it into an honest cup takes only nerve, and the bailiffs will then change sides. An accuser who fails joins the wheel. The freed have nothing, but two will follow the party for life."
      lie: Anyone short of water can work a day at {here}, and leave with full skins and no debt.
      tie:
        to: settlement
        here: The potter who made the false cup lives at {there}, and is ashamed.
        there: A potter here will not take money from the poor, and weeps if anyone mentions {here}.

    The Sleeping Market:
      kind: ruin
      known_as: Three Pebble Market
      text: Stone stalls line a small square, their counters swept clean. On one sits a jar with three pebbles beside it.
      hidden: "Goods left overnight are replaced by an offer: old coins, glassware, once a live fish. Take the offer or take back the goods."
      secret: The traders live underneath and cannot bear light. They pay tenfold for fruit. Anyone who takes both goods and payment is visited by a [[hired knife]] with enormous eyes. Tonight's offer, for anything at all, is a live boy, gagged, who went down to steal. Taking him commits the buyer to bring twenty melons within a month. Anyone who sits up blindfolded can haggle, by taps, and may be led below to see a street of lamps that give darkness, worth 150 silver each.
      rumour: Leave a melon out overnight at {here} and see what you get for it.
      tie:
        to: lived-in
        here: The traders have started leaving a portrait of a cheat, who is now at {there}.
        there: Six lamps burn all night round a pedlar, who will not say what he did at {here}.

    The Bonesetter's Yard:
      kind: house
      text: Splinted animals limp round a courtyard. A vulture with a wooden leg watches from the gate.
      hidden: "{woman#1} treats anything for 10 silver or a day's mucking out, and has <<expert medicine>>. People wait their turn behind goats."
      secret: In the back shed is a [[sphinx]] with a broken wing, bored and getting hungry. It must be kept amused for six more days, and she has run out of stories. Each evening's entertainment takes a true story that it has not heard, or <<hard performance>>. It pays for a good one with a true answer, and for a lie by eating a patient, largest first. One evening earns free treatment for life. The splint could come off early, if someone dared to hold the wing.
      rumour: They are buying a goat a day at {here}, and asking everyone for stories.
      tie:
        to: [ruin, underground]
        here: The sphinx frets about the post that it left unguarded at {there}.
        there: "Claws have scratched a message on a huge, empty plinth: \"Touch nothing. I am at {here}, and I will know.\""

    Drummers' Hollow:
      kind: lair
      known_as: {kind: landmark}
      text: Drums on posts ring a bowl of churned earth. Weighted sticks hang against them, tapping in the wind.
      hidden: The noise keeps three [[sand eel|sand eels]] circling inside. In the centre sits a stranded wagon with 500 silver of indigo aboard.
      secret: Herders built the ring to pen the eels, and the skins are perishing. Silence the drums on one side and the wagon can be reached, but the eels will leave by the gap. The carter is still on the wagon, and offers half. A herd and two children are grazing outside the likeliest gap. Someone who walks in with a drum, beating it steadily (<<performance>>), has a clear space five paces wide; it will take four trips.
      lie: The eels left {here} long ago, and the indigo wagon is there for the taking.
      tie:
        to: lived-in
        here: The man who should renew the drums lies drunk at {there}, {way}.
        there: Snoring on a pile of hides is a drum maker, who was needed at {here} last week.

    The Last Tree:
      kind: grove
      text: Someone has walled in one huge fig tree, and given it a gate, a bell and a list of rules.
      hidden: Each leaf is numbered. A fig removes all <<exhaustion>>, and three ripen a week; the rules allow one to each party, and a [[clay sentry]] counts.
      secret: The roots have broken into a tomb and are feeding on a sorcerer. Anyone who eats a second fig starts to remember his childhood, and after a third, his plans. A mother with two sick children has had her one fig, and asks the party for theirs. The sentry counts parties, and is fooled by a change of hats. The keeper, who has been eating windfalls, offers 100 silver to have a certain slab lifted, and is no longer quite the keeper. Cutting the thickest root cures him, and ends the figs.
      lie: Eat three figs at {here} and you will be wise for life, and none the worse.
      tie:
        to: holy
        here: A pilgrim who ate four has gone to {there} to carry those plans out.
        there: A pilgrim with fig-stained fingers is chalking circles here, and says that he was buried at {here}.

    Fort Regardless:
      kind: keep
      text: A square fort flies a flag bleached perfectly white. The sentries are very old or very young.
      hidden: The garrison's grandchildren still hold it for a kingdom that fell. They drill daily, thirty [[caravan guard|caravan guards]] strong, and shelter anyone who salutes.
      secret: "{woman#1}, the commander, will obey any order under the old royal seal. Privately she hopes for one that says they may go."
      lie: They have run up the white flag at {here}, and anyone may walk in and take the place.
      tie:
        to: settlement
        here: That seal is being used on cheeses at {there}, {way}.
        there: The cheeses here are stamped with a fine old royal seal, whose bearer could command the garrison of {here}.
      choices:
        alarm:
          - a dust cloud, which is forty [[raider|raiders]]
          - a dust cloud, which is goats
          - a lone [[clay sentry]], bringing a real order to attack a city that no longer exists
      rooms:
        - name: Gate
          entrance: yes
          has: [benches]
          exits: [{to: Parade Ground, kind: door}]
          text: A sentry of eighty and another of nine ask for news of the war. Those who salute get a bed. Those who say that it is over are arrested for spreading despondency.
        - name: Parade Ground
          size: large
          has: [well, stalls]
          exits: [{to: Commander's Room, kind: door}, {to: Pay Store, kind: locked}]
          text: Drill is at dawn, and guests take part. Five young soldiers whisper that they mean to desert on the party's camels, and would rather be invited. The penalty is death, and has never been needed.
          secret: During the party's stay the lookout reports {alarm}.
        - name: Commander's Room
          has: [table, books]
          text: "{woman#1} writes a weekly report, and files it. She asks, looking at the wall, whether the visitors might be carrying any orders."
          secret: She has left a specimen of the seal on her desk, with some wax. She will not look closely.
        - name: Pay Store
          size: small
          has: [chest, crates]
          text: Ninety years of pay, 900 silver, has never been issued for want of authority. Whoever brings the discharge gets the courier's tenth, and six soldiers who have nowhere else to go.
        - name: Cemetery
          optional: yes
          has: [coffins]
          exits: [Parade Ground]
          text: The first commander, a [[salt mummy]], gets up for inspections. He received the recall ninety years ago, and lost it. He will admit this to a fellow officer, in private.

    The Smoke Library:
      kind: cave
      known_as: The Felt Door
      text: Steps lead down to a door curtained with wet felt. The air smells of a hundred kinds of incense.
      hidden: Books are stored here as cones of resin. Burn one and breathe it to gain a working knowledge of its subject for a week. Some 2d10 remain, worth 75 silver each.
      secret: The labels have been shuffled by a [[cinderling]] that lives among the shelves. If it is frightened, the whole collection goes up at once.
      rumour: You can learn a trade in one breath at {here}.
      tie:
        to: lived-in
        here: A thief who inhaled an epic is still reciting it at {there}.
        there: For nine weeks a hoarse man has been speaking verse; he mimes that it began at {here}.
      choices:
        subject:
          - surgery
          - the law of wells
          - the tomb script
          - the handling of camels
      rooms:
        - name: Felt Lock
          entrance: yes
          size: small
          has: [barrels]
          exits: [{to: The Stacks, kind: door}]
          text: "A tub of water stands between two curtains, with a sign: \"No lamps. No sudden noises.\" Felt slippers are provided. Small scorched paw prints go under the inner curtain."
        - name: The Stacks
          size: large
          has: [books, pillars]
          exits: [Reading Room, Locked Case]
          text: Cones stand in pigeonholes, lit by a [[cinderling]] that scampers along the top shelf. It freezes when looked at. Coaxing it into a pot takes a twig and <<persuasion>>.
          hidden: It has sniffed every cone, and can fetch any subject if it likes the asker.
        - name: Reading Room
          shape: round
          has: [benches, brazier]
          text: A man lies under a smoke hood, having breathed nine books at once. He believes that he is a committee. Fresh air cures him, and he pays with {small treasure}; left as he is, he can answer anything about {subject}.
        - name: Locked Case
          size: small
          has: [chest]
          text: One black cone, worth 300 silver, sits behind a grille that squeals unless oiled.
          secret: It is the memoirs of a king, and gives the breather his passwords and his temper for a week.
        - name: Bindery
          optional: yes
          size: small
          has: [table, vats]
          exits: [{to: The Stacks, kind: door}]
          text: Blank cones dry on a rack. Whoever talks into one for a day puts a skill into it, and is without that skill until it is burned. A dealer would pay 150 silver.

    The Cloud Pound:
      kind: tower
      text: A small grey cloud is tethered to the top of a tower by a great many ropes.
      hidden: "{man#1}, a [[bailiff]], impounded it for raining without a licence. The fine is 500 silver. Meanwhile he wrings it out each morning and sells the proceeds."
      secret: The cloud is a calf, and shrinking. Its mother has been searching for weeks and is a thunderstorm nine miles wide. Freed, it follows its rescuer for a season. {man#1} can be shown that his wringing is unlicensed too (<<lore>>), or the nine ropes can be cut, one <<each round>>, while he rings for three colleagues. The mother comes in three days. If the calf is still tied, she leaves nothing standing; if it is loose, it gives its friend two skins a day.
      rumour: They have got a piece of the weather tied up at {here}, and no good will come of it.
      tie:
        to: wild
        here: On a clear evening the mother can be seen quartering the ground over {there}, {way}.
        there: Fresh lightning scars cross the ground, in a searching zigzag that points towards {here}.

    The Dry Fleet:
      kind: wreck
      text: Five ships on wheels lie in a line, their masts bare. The leading one has lost an axle.
      hidden: They were an admiral's scheme for invading by land. 2d4 [[robber|robbers]] are stripping the bronze, and resent company.
      secret: The smallest could be rolling in two days (<<repair>>). It carries eight at <<running speed>> over level ground in a fair wind and has no brake. The robbers will reach it tomorrow, and would sell it unstripped for 150 silver. The admiral, a [[salt mummy]], is still in its cabin. He takes command as soon as it moves, and steers well, but only towards the enemy. A written order, or a promotion, would manage him. It still lacks a sail.
      rumour: One of the wheeled ships at {here} wants only a sail and some grease.
      tie:
        to: lived-in
        here: The missing sail is doing duty as an awning at {there}.
        there: One awning has reef points and an admiral's badge, and was cut from a mast at {here}.

    The Lamp Tenders:
      kind: temple
      text: A windowless hall glows at every crack. Oil jars are stacked to the eaves outside.
      hidden: Families pay to keep a lamp here for anyone on a journey. It gutters when the traveller is in danger, and leans towards them. {woman#1} lights one for 5 silver.
      secret: Bounty hunters have begun lighting lamps for their quarry. She disapproves but needs the money, and there is already one burning for a member of the party. She will not put out a lamp, and whoever does so has <<bad luck>> for a week. She might let it be moved beside a draught, or swapped, for 50 silver towards oil. Its buyer, a [[hired knife]], comes each dusk to take a bearing, and can be met, outbid or followed.
      rumour: At {here} they can tell you whether a missing person lives, and which way to look.
      tie:
        to: ruin
        here: The oldest lamp has leaned towards {there} for ninety years, without a flicker.
        there: Under the rubble a young man lies in enchanted sleep; a token at his neck says that a flame is kept for him at {here}.

    The Salt Wife:
      kind: monument
      text: Animals have licked the knees of a white salt woman thin. She holds one hand out, palm up.
      hidden: Put anything in the hand and it closes until dawn. Nothing can open it. She is much used for holding stakes and hostages' chains.
      secret: The statue is alive, very slowly, and has been trying for eighty years to say that her knees are going. Shore them up and she gives her ring, which turns one jar of brine sweet each day. Each word lasts an hour, and catching it takes <<notice>>. She is at present holding the wrist of a boy, as surety for his father's debt of 60 silver, and he is pulling. If he keeps on she will topple on him before dawn. The creditor and his three [[raider|raiders]] take any meddling for a rescue.
      rumour: Whatever you hand to the statue at {here} is safe until morning.
      tie:
        to: holy
        here: The words that would free the statue are painted at {there}.
        there: Among the offerings is a tile, painted with a charm to turn salt to flesh and a small map showing {here}.

    The Quarantine:
      kind: camp
      text: Yellow rags flutter round a cluster of tents. A bowl of vinegar stands on a stone, well out in front.
      hidden: A caravan of thirty has the glass cough. They shout orders for food and drop coins in the vinegar. Anyone going in must <<roll poison>>, or <<be exhausted>> for 2d6 days.
      secret: "{man#1}, the master, means to break camp tomorrow and hide the symptoms, since his cargo is spoiling. His daughter will help anyone who can stop him. The master would stay for 300 silver, the worth of his apricots, or if someone sold them for him; vinegar makes them safe. His six guards would mutiny if told that he has the cough himself. If he marches, the nearest settlement has it in a week, and a tenth of its people die."
      lie: The yellow flags at {here} are a trick to keep thieves off a cargo of pearls.
      tie:
        to: wild
        here: A grey lichen that cures the cough grows at {there}, {way}.
        there: A dead messenger lies here beside a full bag of grey lichen, labelled "Medicine, for {here}, urgent".

    The Oven of the Oath:
      kind: shrine
      known_as: The Untended Oven
      text: A clay oven, taller than a rider, burns with nobody tending it. Broken loaves lie on a ledge.
      hidden: Two people who bake and share a loaf here are bound. If either betrays the other, all food turns to ash in the traitor's mouth until amends are made.
      secret: The oven's [[living blaze]] judges what counts as betrayal and is a stickler. It can be argued with by anyone who brings cedar wood. Two sisters are here, one starving because she told the other that a hat suited her. They offer 50 silver for an advocate. Winning takes a good distinction, or <<persuasion>>. The fire then insists that the advocate bake a loaf with a companion, to show good faith.
      rumour: If you cannot trust your partner, take them to bake bread at {here}.
      tie:
        to: lived-in
        here: One oath breaker is starving at {there}, over a matter of six silver.
        there: Spitting ash at every meal, a skeletal merchant begs to be carried to {here} to appeal.

    The Listening Post:
      kind: ruin
      known_as: The Cupped Wall
      text: Thirty feet high and joined to nothing, a curved wall cups a stone seat.
      hidden: Whoever sits there hears every footstep for six miles, and cannot be surprised that day. A [[horned viper]] lives under the seat.
      secret: The wall was built facing a particular enemy. Under all other sounds there is digging, far down and steady, and a row of scratched dates shows it getting louder. The last listener, a deserter, has not dared to leave the seat, and shares it with the snake. She can hear six [[raider|raiders]] closing on a family two miles off, and begs someone to run. The family pays with a camel. The diggers are enemy sappers, long dead, and would stop if someone drummed the retreat.
      rumour: From the seat at {here} you can hear a mouse cough an hour's walk away.
      tie:
        to: any
        here: Anyone who listens for an hour can place the diggers beneath {there}, {way}.
        there: Pebbles here jump in time to deep digging; a scratched note says "Louder at {here}".

    The Nurse's Tomb:
      kind: tomb
      known_as: The Tomb of Ducks
      text: A small tomb is painted with ducks. A lullaby comes faintly through the door.
      hidden: Listeners must <<roll will>> or sleep for eight hours. Inside, a [[salt mummy]] rocks a gold cradle worth 800 silver, and tucks in any sleepers that she finds outside.
      secret: The prince she nursed grew up and was buried elsewhere. She fights for the cradle, but would leave it to follow any living baby and guard it for life.
      rumour: Travellers who doze off at {here} wake under a blanket, with their faces washed.
      tie:
        to: lived-in
        here: There is a foundling at {there} whom somebody keeps trying to kill.
        there: Twice someone has tried to poison a foundling here, and the foster mother asks if the tale of {here} is true.
      choices:
        rule:
          - washed their hands
          - said please
          - eaten their crusts
      rooms:
        - name: Porch of Ducks
          entrance: yes
          has: [beds]
          exits: [{to: Day Nursery, kind: door}]
          text: Two travellers are asleep on the step, under a knitted blanket, with their faces washed. Wax in the ears keeps out the song; so does singing something else, loudly.
          secret: The sleepers are [[robber|robbers]], and wake in an hour with a plan and a sack.
        - name: Day Nursery
          has: [table, chest]
          exits: [Night Nursery]
          text: Wooden animals cover the floor, and each squeaks. Crossing quietly takes <<hard stealth>>, or five minutes of tidying up. The nurse gives anyone who tidies a sweet, and {small treasure} from the toy chest.
        - name: Night Nursery
          shape: apse
          has: [beds, sarcophagus]
          text: The nurse rocks the cradle with one foot, and puts a finger to where her lips were. There is a bolster in it, wearing a bonnet. She asks whether visitors have {rule}, and smacks liars (<<light damage>>).
          secret: She knows. Told kindly what became of her prince, she stops singing, and sits with her hands in her lap.
        - name: Naughty Corner
          optional: yes
          size: small
          has: [bones, benches]
          exits: [Day Nursery]
          text: A grown [[robber]] stands facing the wall, and has done so for two days. He may come out when he is sorry, and is too proud. He knows that she puts the cradle down to answer a cry.

    The Mirror Station:
      kind: tower
      text: A bronze disc flashes on top of a slim tower. Washing hangs from the gallery.
      hidden: "{woman#1} relays messages by sunlight at 1 silver a word, and has read the whole country's business for twenty years."
      secret: "{woman#1} has fallen in love with the next operator along, whom she has never met. Since last month his spelling has become perfect, and he keeps asking which caravans carry coin. Yesterday she told him of one, with 600 silver and only three guards. She offers her savings, 70, to put it right. A false message could send his five [[robber|robbers]] anywhere that the party likes, if it is worded like a love letter; a stiff one makes them come here."
      rumour: The signaller at {here} knows everything first, and has stopped singing.
      tie:
        to: ruin
        here: The other operator's post is above {there}, {way}, and she would like someone to call.
        there: Four [[robber|robbers]] work a signal disc here; its operator, tied up behind them, asks that word be taken to {here}.

    The Moulting Ground:
      kind: lair
      known_as: {name: The Paper Lizards, kind: landmark}
      text: Hollow, papery shapes of a huge lizard lie about, each larger than the last.
      hidden: A cast skin makes a fireproof cloak worth 120 silver. The older ones crumble. The freshest is still on the [[basking drake]], which lies very still among the rest.
      secret: Old skin has stuck over its eyes, and it is half blind and wretched. Anyone who peels that away (<<hard medicine>>) may take what they like. Among the cast skins, the live drake is the one that the flies avoid. It breathes at any sudden noise, but can be talked to like a horse, and is slow before dawn. Oil or a wet cloth gives <<bonus>>. Three skins are sound; a botched peeling burns two. Cured, it sheds a fourth on the spot.
      lie: The drake of {here} died years ago, and those are only its skins.
      tie:
        to: settlement
        here: A smith at {there} has promised a dozen cloaks that she does not have.
        there: The smith here has taken deposits on twelve fireproof cloaks, and needs someone to visit {here} by new moon.

    The Jar Burials:
      kind: tomb
      known_as: {name: The Painted Stoppers, kind: landmark}
      text: The necks of fifty great jars poke from the ground, each stopped with a painted face.
      hidden: Every jar holds a crouched body, packed in honey, with 2d6 silver. One in six holds a [[wasp swarm]] too. The honey dresses wounds, giving <<medicine bonus>>.
      secret: The honey is still working. The jar at the centre holds a physician who had herself put up alive, with 400 silver, to wait for a cure. She wakes if washed, and her plague wakes with her.
      rumour: Healers pay well for the honey from {here}, and never ask what was in it.
      tie:
        to: [village, town, city]
        here: The remedy that she hoped for is now sold for coppers at {there}, {way}.
        there: Every stall sells a grey root for the spotted fever, which once killed so many that they filled {here}.
      choices:
        sign:
          - a spotted tongue
          - a bandaged hand that will not heal
          - a sweet smell on the breath
      rooms:
        - name: Field of Stoppers
          entrance: yes
          size: large
          has: [vats, sand]
          exits: [{to: Filling Room, kind: shaft}]
          text: Wasps come and go at some of the painted mouths, which a minute's watching will show. One jar is broken and empty, and has a ladder in it.
        - name: Filling Room
          has: [vats, table]
          exits: [{to: Centre Jar, kind: door}, Tapper's Corner]
          text: The jars hang through the roof like udders, dripping. The floor is ankle deep in honey, which means <<slowness>>. Small, perfect mice are sunk in it.
          hidden: A wall is painted with the stages of a spotted fever, and the words "Do not wake me until you can stop this."
          secret: The painting also shows the first sign of it, which is {sign}. The woman in the [[#Tapper's Corner]] has that too.
        - name: Centre Jar
          size: small
          shape: round
          has: [vats, books]
          text: A woman floats behind a pane of crystal, with spots on her neck and a purse at her feet. Her eyelids move. The purse can be hooked out with <<thievery>>; a slip breaks the pane.
          secret: Anyone near her, awake, must <<roll poison>> or take the fever. Cured, she has <<master medicine>>, and no home.
        - name: Tapper's Corner
          has: [barrels, beds]
          text: A honey seller has been drawing off the jars from below, and has twenty pots, worth 10 silver each. She offers five for silence. She has lately had a headache, and a spot.
        - name: Bee Loft
          optional: yes
          size: small
          has: [nest]
          exits: [{to: Filling Room, kind: shaft}]
          text: The descendants of the embalmers' bees still top up the jars. Their comb, worth 60 silver, keeps off the fever for a day. They allow one piece to anyone who moves slowly.

    The Punctual Spring:
      kind: spring
      text: Steam hangs over a ring of wet stones, and a pool heaves in the middle. Eggshells litter the edge.
      hidden: It spouts sixty feet at exactly midday, doing <<heavy damage>> within ten paces. What falls, once cooled, is good to drink.
      secret: "Each spout throws up something from a drowned treasury: one time in three, it is a gold piece worth 50 silver. They land close in, and roll back within seconds. Snatching one takes <<agility>>, and a shield or wet hide halves the harm. A scarred old woman has worked the pitch for years, and sells advice at 5 silver. Her grandson means to dive down the throat just after a spout, when it is empty for ten minutes. There are a dozen more pieces on a ledge, and he needs someone on the rope."
      rumour: Gold is spat out of the ground at {here}, and you can tell who has tried for it by their scars.
      tie:
        to: holy
        here: A bronze canopy, kept at {there}, would turn the scalding water.
        there: Dented from above, a bronze parasol stands among the offerings, given by one who made her fortune at {here}.

    The Retired Assassin:
      kind: house
      known_as: Melon Cottage
      text: Melons grow in tidy rows round a cottage with no blind corners. The gravel is raked, and loud.
      hidden: "{man#1} gives visitors a slice and the chair facing the sun. He was a [[hired knife]] and can name the author of any professional killing from a description."
      secret: Three former pupils are coming, one at a time, to make their names. He would like them discouraged without being killed and will teach stalking in return. The first comes as a pedlar, and would give up if beaten in public. The second poisons the melons, and only wants to be told that she was his best. The third is already here, as the garden boy. Each is a [[hired knife]]. If any is killed, the old man comes out of retirement.
      rumour: The melon grower at {here} can split a pip at twenty paces.
      tie:
        to: lived-in
        here: A pigeon has brought word that the first pupil has reached {there}, {way}.
        there: A quiet young guest here asks the way to {here}, and whether the old man still sleeps badly.

    The Wind Graveyard:
      kind: landmark
      known_as: Feather Drift
      text: The air is perfectly still. Leaves, veils, feathers and letters lie in drifts, where they were finally dropped.
      hidden: Old winds come here to die, leaving whatever they carried. An hour's search turns up a love letter, a deed or a banker's note for 1d6 × 20 silver.
      secret: "Breathing is hard: <<roll endurance>> each hour, or <<be exhausted>>. One [[gale lord]] is still just alive and would revive if carried out in a sack. It weighs nothing, but every other dying wind clings on, and the bearer needs three <<strength tests>> to reach the edge. It offers one great service. A paper picker who lives here, breathing through a reed, says that it once buried a town, and offers 100 silver to have it left."
      rumour: Anything the wind ever took from you will end up at {here}.
      tie:
        to: [village, town, city]
        here: One deed in the drifts gives its bearer the best well at {there}.
        there: Criers offer 150 silver for the deed to a well, last seen blowing towards {here}.

    The Stair of Thirst:
      kind: dungeon
      known_as: The Stair of Cups
      text: Steps wide enough for an army go down into the ground. Empty cups are set along both edges.
      hidden: Seven landings descend, and on each a third of all water carried vanishes. Two [[thirstling|thirstlings]] wait on every one. Sealed wine is untouched.
      secret: Everything taken in three centuries lies at the bottom, as a lake. On its island are 1,200 silver and the jade jar that does the drawing. Stoppered, it can be carried off and opened in an enemy's camp.
      lie: Carry plenty of water down {here} and you will reach the bottom in comfort.
      tie:
        to: settlement
        here: The stopper of the jar is worn as a pendant at {there}, {way}.
        there: Round a midwife's neck hangs a jade stopper, which her grandfather brought up from {here} before he died of thirst.
      choices:
        straggler:
          - a wine merchant, who is doing very well and is quite drunk
          - a girl with a wet sponge, looking for her father among the dead
          - a [[sun zealot]], who thinks this the holiest place in the world and defends it
      rooms:
        - name: First Landing
          entrance: yes
          size: large
          has: [benches]
          exits: [{to: Middle Landings, kind: stairs}]
          text: "Cups stand in rows, and skins go suddenly slack. Two dry figures hold out their hands. An inscription reads: \"The king takes his third of all water. Wine is the affair of another department.\""
        - name: Middle Landings
          shape: long
          has: [bones, statue]
          exits: [{to: Seventh Landing, kind: stairs}, {to: Collector's Office, kind: secret}]
          text: "Five more flights, and ten more of the dead. Each pair lies down for a drink, even of wine. Lips crack here: <<roll endurance>>, or <<be exhausted>>. On the fourth landing sits {straggler}."
          hidden: Behind a statue of the collector is his private stair.
        - name: Seventh Landing
          has: [pool, bones]
          exits: [{to: Island, kind: water}]
          text: The last two stand a yard from a lake, held back by a line of jade tiles. Prise up one tile, and all fourteen come down to drink and trouble nobody again.
        - name: Island
          shape: round
          has: [altar, chest, pool]
          text: A jade jar sips at the air, on a heap of silver. Within arm's reach it draws from the body (<<damage>> <<each round>>). A thumb, a cork or a lump of wax stops it for an hour.
        - name: Collector's Office
          size: small
          has: [table, books]
          exits: [{to: Island, kind: stairs}]
          text: A desk holds a stamp reading "Exempt", which protects any skin that is marked with it, and {small treasure}. The back stair goes under the lake, and is slippery.

    The Bull Gate:
      kind: ruin
      known_as: The Scorching Gate
      text: Of a whole city wall, only the gateway is left. Scorched bones lie before it in a fan.
      hidden: In the passage waits a [[bronze bull]], its belly glowing. It charges whatever crosses the threshold, and never goes more than a bowshot from the arch.
      secret: The bull refuels at dawn from a chute of charcoal, kneeling for ten minutes with its flank hatch open. The gatehouse above holds forty suits of scale and 600 silver.
      rumour: The beast of {here} kneels every sunrise, and that is the only time to go near.
      tie:
        to: [ruin, underground]
        here: The keeper's goad, which halts the bull with a touch, lies at {there}.
        there: Under the dust lies a bronze goad with a horned grip, inscribed to the keeper of {here}.
      choices:
        stuck:
          - a pedlar, who has been in one of them since dawn
          - a goat
          - a [[robber]] with a sack of scale, who offers half
      rooms:
        - name: Gate Passage
          entrance: yes
          shape: long
          has: [pillars, bones]
          exits: [{to: Charcoal Store, kind: door}, {to: Gatehouse, kind: stairs}]
          text: The bull paws the paving before it charges, and turns badly. Niches in the walls are just too narrow for its horns. The stair is behind it. Wedged out of its reach is {stuck}.
        - name: Charcoal Store
          entrance: yes
          has: [crates, machine]
          exits: [{to: Gatehouse, kind: shaft}]
          text: A coal hole opens outside, beyond the bull's notice. A clay stoker shovels the last of a great heap into the chute, and never looks at what he is shovelling. Wet fuel would leave the beast cold until noon.
        - name: Gatehouse
          size: large
          has: [beds, chest, machine]
          exits: [{to: Keeper's Room, kind: locked}]
          text: The armour hangs on forty pegs, and six suits are still sound. A windlass holds up the portcullis, directly over the bull's favourite spot. The floor is hot, and creaks wherever one treads; the bull follows underneath.
        - name: Keeper's Room
          size: small
          has: [table, chest]
          text: The toll money is here, with a worn curry comb. The keeper's last note says that it is called Buttercup, and will stand for anyone who uses the name and the comb.

    The Shadow Pit:
      kind: cave
      known_as: Daylight's Edge
      text: Sunlight stops at the lip of this hole as if cut with a knife. Lizards basking round it cast no shadows.
      hidden: Five [[loose shadow|loose shadows]] live inside and come out at dusk to steal more. Ropes left by earlier visitors hang down sixty feet.
      secret: Stolen shadows are pinned to the walls with silver nails, ninety of them, worth 10 each. Every nail drawn frees one to go home, and has one chance in six of waking another guardian.
      lie: Go down {here} after sunset, when the things that live there are asleep, and the silver is yours.
      tie:
        to: lived-in
        here: One of the pinned shadows belongs to a girl at {there}, {way}.
        there: Since she slept near {here}, a drover's daughter sheltering in this place has had no shadow, and she grows colder daily.
      choices:
        hostage:
          - a king's, crown and all, which offers {jewel} in dumb show
          - a lion's, which will fight once for whoever frees it
          - a dancer's, which leads the way past every guardian
      rooms:
        - name: The Lip
          entrance: yes
          shape: round
          has: [pit]
          exits: [{to: Pit Floor, kind: shaft}]
          text: Three ropes hang into the black, and two have been cut half through. At noon a mirror will throw a patch of sun on the bottom, which no shadow can cross.
        - name: Pit Floor
          has: [bones, rubble]
          exits: [Gallery of Nails, Tailor's Nook]
          text: Lamps give half their light. Five shadows slide along the wall, and fall in behind the party, copying them. They strike when a flame gutters or someone is alone.
          hidden: A dead climber has {small treasure}, and six torches.
        - name: Gallery of Nails
          size: large
          shape: long
          has: [pillars]
          text: "Ninety shadows are stretched on the rock: lizards, goats, children. They strain towards the light. Among them are a few that hang perfectly still, with their nails in loosely."
          hidden: One shadow is held by three nails. It is {hostage}.
          secret: Those are the guardians. Anyone who thinks to look can avoid them.
        - name: Tailor's Nook
          size: small
          has: [table]
          text: A blind old man, with no shadow, is cutting the stolen ones up to make himself a new one. None fits. He calls off his five for anyone who will lend him theirs for a single sunny afternoon, and he does give it back.
        - name: Glow-Worm Cave
          optional: yes
          size: small
          has: [crystals, pool]
          exits: [Pit Floor]
          text: Light comes from every side here, so that no shadow can exist. It is a safe place to rest. A jarful of the worms protects one person for an hour, and dies of it.

    The Feasting Vault:
      kind: tomb
      known_as: The Greasy Steps
      text: Grease blackens the steps of a low tomb. The door has been gnawed round the edges, from both sides.
      hidden: "Eight [[ghoul|ghouls]] keep house in the burial chambers, dressed in the jewellery of their meals: 700 silver in all. They hunt from midnight until dawn, leaving two at home."
      secret: In the larder are three living pilgrims, being fattened. One has already eaten what he was given, and his nails are thickening.
      rumour: Pilgrims who camp near {here} are one fewer every morning.
      tie:
        to: holy
        here: The captives' companions wait at {there}, {way}.
        there: Four pilgrims have halted here and will not go on without three others, dragged off in the night near {here}.
      choices:
        cook:
          - a fat ghoul with rings on every finger
          - a ghoul in a bridal veil
          - a very old ghoul with false teeth of gold
      rooms:
        - name: Steps
          entrance: yes
          has: [bones]
          exits: [{to: Dining Room, kind: door}]
          text: A string of finger bones hangs inside the door, to rattle when it opens. Tracks go out at midnight and come back, deeper, at dawn. A flue in the roof smells of onions.
        - name: Dining Room
          size: large
          has: [table, coffins, benches]
          exits: [Kitchen, {to: Larder, kind: locked}]
          text: "Coffins are pushed together under a clean shroud, and laid for eight. By day the household sleeps beneath. Their manners are elaborate: anyone who walks in and claims to be invited is seated, and safe until the third course."
        - name: Kitchen
          entrance: yes
          has: [fire, vats]
          exits: [{to: Larder, kind: shaft}]
          text: The cook, {cook}, never goes hunting, and carries the larder key. The flue can be climbed down. Any spice or new recipe buys ten minutes of rapt attention.
          hidden: The salt crock hides {jewel}.
        - name: Larder
          size: small
          has: [cages, bones]
          text: Three pilgrims sit under a serving hatch, beside a dish of meat. Two are faint with hunger. The third looks well, and begs to be taken too.
          secret: A week of bread and sunlight would cure him. He will call out to the household if he thinks that he is being left.
        - name: Dressing Room
          optional: yes
          size: small
          has: [chest, coffins]
          exits: [{to: Dining Room, kind: door}]
          text: Wigs and rouge are laid out before a mirror. The youngest ghoul sits here, trying to look as she did. She will leave the larder unlocked for anyone who tells her honestly what they see, and stays.

    The Pillar of the Noon King:
      kind: temple
      text: Naked figures lie face up round a gilded column, their eyes open to the sun. Smoke rises from its top.
      hidden: Twelve [[sun zealot|sun zealots]] seize any water brought within sight, and boil it away on the summit. {man#1}, their blind leader, finds it by smell.
      secret: At midsummer they will offer a well digger's child, now caged in the plinth. The burning lens on top is a single crystal, worth 900 silver, and the stair is unguarded at night.
      lie: The holy men at {here} give water to all who come with skins to fill.
      tie:
        to: settlement
        here: The child was taken from {there}, {way}.
        there: Door to door goes a well digger, offering his tools and his house to anyone who will bring his son back from {here}.
      choices:
        doubter:
          - the boy's own aunt, who joined in order to be near him
          - a youth who faints daily
          - the oldest, who has begun to dream of rivers
      rooms:
        - name: Ring of Sleepers
          entrance: yes
          size: huge
          shape: round
          has: [sand, pillars]
          exits: [{to: Plinth, kind: door}, {to: Leader's Cell, kind: secret}]
          text: The zealots lie with their feet to the column. {man#1} walks among them, sniffing. A skin of water dragged away on a string would take him, and all of them, a long way.
          secret: "One of the twelve would help: {doubter}."
        - name: Plinth
          has: [cages]
          exits: [{to: Summit, kind: stairs}]
          text: A boy of seven sits in a gilt cage, whose key is round the leader's neck. They are drying him by degrees. Bending the soft bars takes <<strength>>, and they squeal.
        - name: Summit
          shape: round
          has: [brazier, machine]
          text: The lens hangs over a cauldron, and weighs as much as a child. At dawn it throws a spot on the stairhead (<<heavy damage>>). Tilted, it would sweep the ring below.
        - name: Leader's Cell
          size: small
          has: [barrels, beds]
          exits: [{to: Plinth, kind: secret}]
          text: Under a slab is a cool hole, with a couch and eleven skins of the water that he was supposed to boil. Shown this, his followers tear him to pieces, and then sit down and cry.

    The Coiled Cistern:
      kind: dungeon
      known_as: The Polished Gap
      text: Cool air breathes from a broken dome. Something has polished the edges of the gap.
      hidden: Stairs spiral down to clear water, forty feet deep, with gold gleaming on the bottom. What looks like a carved handrail is a [[cistern serpent]].
      secret: The serpent lets anyone drink, and strikes at whoever dives. The offerings are worth 1,100 silver. Its body plugs a crack in the wall, so that if it dies the cistern drains in a day.
      rumour: You may drink your fill at {here}, so long as you keep your head above water.
      tie:
        to: lived-in
        here: Herders from {there} depend on this water, and would avenge the serpent.
        there: Every new moon a herdswoman sets out from this place with a kid for the serpent of {here}; she will guide those who swear not to harm it.
      choices:
        diver:
          - a boy who has been dared, and is taking off his sandals
          - two [[robber|robbers]] with a goat full of poison
          - a widow who wants back the ring that she threw in
      rooms:
        - name: Broken Dome
          entrance: yes
          shape: round
          has: [rubble]
          exits: [{to: Spiral Stair, kind: stairs}]
          text: Goat collars hang on a peg, hundreds of them. A painted board shows a person drinking, with a tick, and a person swimming, with a cross. The party is not alone, for here too is {diver}.
        - name: Spiral Stair
          shape: round
          has: [pillars]
          exits: [{to: The Water, kind: stairs}, {to: Masons' Store, kind: door}]
          text: The white handrail is cool, and very slightly breathing. Stroking it does no harm. A hand laid on it feels an old spearhead under the scales, and a flinch.
          secret: Drawing that out takes <<medicine>>. In thanks the serpent brings up one mouthful of gold, worth 200 silver.
        - name: The Water
          size: large
          shape: round
          has: [pool]
          text: Cups and bracelets lie clear on the bottom. A hook and line bring up 2d10 silver an hour, until something clinks; then the line is bitten off. The second time, so is the rod.
          hidden: The serpent's tail is jammed in a crack, and has worn raw.
        - name: Masons' Store
          size: small
          has: [barrels, crates]
          text: Six sealed tubs hold a mortar that sets under water. Patching the crack takes three <<swimming tests>>, in silence, beside the serpent's head.
          secret: Freed from its post, it goes home to the deep, and leaves the offerings.
        - name: Vow Niche
          optional: yes
          size: small
          has: [altar]
          exits: [Spiral Stair]
          text: Tiles record what each offering was for. One giver got what she asked for, regretted it, and left {jewel} here for whoever will fish her bracelet out again.

    Quill Rock:
      kind: lair
      known_as: {kind: rock}
      text: Black spines, long as arrows, stick in the ground all round a split crag. Nothing moves within two hundred paces.
      hidden: A [[manticore]] dens in the cleft, above a slope of armour and cracked bones worth 500 silver. It sings in the evening, beautifully.
      secret: The beast's tail holds twelve quills and takes a week to grow more. It wastes them on anything that looks like a person, a cloak on a pole included. Each undamaged quill is a dose of venom.
      lie: The singer at {here} is a captive princess, and unguarded in the evenings.
      tie:
        to: settlement
        here: The widows of {there}, {way}, have put 400 silver on its head.
        there: Nailed to the gate is a black quill, with a promise of 400 silver for the head of the thing at {here}.
      choices:
        mood:
          - has a sore throat, and would trade much for honey
          - is in love with its own echo, and can be lured by a good mimic
          - has just eaten, and wants only an audience
      rooms:
        - name: Open Ground
          size: vast
          entrance: yes
          has: [bones, rubble]
          exits: [Bone Slope, {to: Back Crack, kind: shaft}]
          text: The quills stand thickest where people ran. Three boulders give cover, fifty paces apart. Behind the last is a hunter with a numb leg, who has counted seven shots since yesterday.
        - name: Bone Slope
          size: large
          has: [bones]
          exits: [The Cleft]
          text: Armour slides and clatters underfoot. Ten minutes' gathering yields 100 silver, and a voice from above enquires, very sweetly, whether one is finding everything.
        - name: The Cleft
          has: [nest, bones]
          text: The manticore cannot spread its wings in here. It keeps a live minstrel, to teach it new songs, and he has two left.
          secret: It will swap him for a song that it has not heard. He has hidden {jewel} in his lute. Today the beast {mood}.
        - name: Back Crack
          size: small
          has: [rubble]
          exits: [{to: The Cleft, kind: secret}]
          text: A chimney on the shady side climbs to a slot just above the nest. The tail hangs within reach during the evening song, and a noose would hold it.
        - name: Quill Cutter's Hide
          optional: yes
          size: small
          has: [crates]
          exits: [Open Ground]
          text: A poisoner's apprentice lies here under a hide, waving a hat on a stick. She has nine quills, worth 30 silver each, and two doses of the cure.

    The Ninth Granary:
      kind: ruin
      text: Eight brick domes have fallen in. The ninth is whole, and its door is sealed with a royal stamp.
      hidden: Inside is seed barley enough to sow a province, of a kind that needs a quarter of the water. A [[scarab swarm]] lies dormant in each of the three bins.
      secret: Light wakes them in <<5 rounds>>. In full darkness the sacks can be carried out safely, by people who keep their nerve as the beetles slide over their feet. Each fetches 60 silver.
      rumour: The kings had a barley that grew on dew, and one store of it at {here} was never opened.
      tie:
        to: settlement
        here: Ten sacks would save next year's harvest at {there}, {way}.
        there: Two sowings have failed here, and the elders will trade a water share for ten sacks of the seed in {here}.
      choices:
        light:
          - a [[cinderling]], wanting company
          - a glow-worm, on somebody's hat
          - the moon, through a crack, in a slowly moving line
      rooms:
        - name: Sealed Door
          entrance: yes
          has: [rubble]
          exits: [{to: Bin Floor, kind: door}]
          text: Mouse skeletons lie along the sill, perfectly clean. A line of writing, cut deep enough to read with the fingers, says "Enter by night". The door faces the rising moon.
        - name: Bin Floor
          size: large
          shape: round
          has: [vats, crates]
          exits: [{to: Loading Loft, kind: stairs}, Tally Room]
          text: Twenty sacks are sound. Each trip in the dark takes a <<nerve test>>; whoever fails drops the sack, or cries out for a light. The floor crunches, and is warm.
          secret: "On the third trip there is a light: {light}."
        - name: Loading Loft
          entrance: yes
          size: small
          has: [machine]
          text: A hoist stands under a shuttered hatch. Two [[robber|robbers]] arrive on the roof an hour after the party, with a lantern, and start to lever it open.
        - name: Tally Room
          size: small
          has: [table, chest]
          text: "The blind storekeeper's things are as he left them: a knotted cord that leads safely round the bins, a pair of tall tin boots, and {small treasure}."

    Mother's Throat:
      kind: well
      text: No wall guards this shaft, and no rope has ever found its bottom. Blue handprints cover the stones around it.
      hidden: Ninety feet down, a ledge leads to a black river. A reed boat is moored there, with a lamp and one paddle.
      secret: "The current carries the boat in one night to any well that the steerer has drunk from. Passengers must keep silent: at each word, a [[cistern serpent]] rises closer. The third brings it aboard. A young mother is waiting on the kerb, with a baby and an avenger half a day behind her. She offers {small treasure} and her thanks for a steerer. Keeping the child quiet takes milk, poppy or <<medicine>>. Voices on the bank ask each passenger one question that they long to answer (<<will>>)."
      rumour: A woman went down {here} one evening, and climbed out of her own well next morning, a week's ride off.
      tie:
        to: underground
        here: One passenger who cried out was thrown ashore beneath {there}, {way}.
        there: In the lowest passage crouches a drenched courier, who embarked at {here} and is still afraid to speak.

    The Red Harvest:
      kind: battlefield
      text: Spears stand upright in hundreds, and every one has put out leaves. Scarlet flowers hang among the blades.
      hidden: The flowers close any hurt that they are bound to, healing <<a wound>> overnight. They wither in three days. Picking draws blood, and each handful wakes a [[salt mummy]] among the roots.
      secret: The dead lie quiet for anyone who first waters the spear from their own skin. The general's, at the centre, bears one white flower, which will restore a person dead less than a day. The general rises to ask who it is for, and knows a lie. It blooms once in ten years. A surgeon camped here has waited nine, to sell it for 1,000 silver, and has two guards; a herder has just ridden in with his dead daughter across the saddle. Both appeal to the party.
      rumour: Surgeons pay anything for flowers from {here}, and will not go to pick them.
      tie:
        to: lived-in
        here: A wounded caravan master at {there}, {way}, will not live without them.
        there: On a pallet in the shade lies a caravan master with a belly wound, who offers 250 silver for a flower from {here}.

    The House of Masks:
      kind: tomb
      known_as: The House of Gilt Faces
      text: Rows of gilded faces look out from niches on either side of a sunken door. Three niches are empty.
      hidden: Each of the twenty masks is worth 80 silver. The wearer gains one skill of its dead owner <<proficient>>, until it is taken off.
      secret: Removing a mask needs a <<will test>>, at <<small penalty>> for each day that it has been worn. On <<a disaster>> the owner has the body, and sets about unfinished business. The uppermost was a poisoner.
      lie: The gold faces at {here} will teach you a trade, and come off as easily as a hat.
      tie:
        to: lived-in
        here: One missing mask has walked its thief to {there}, {way}.
        there: Veiled to the eyes, a stranger asks after families dead three centuries; under the cloth is a gold face from {here}.
      choices:
        owner:
          - a general, who wants a certain fort retaken
          - a dancer, who wants one more audience
          - a judge, who wants to reverse a verdict
      rooms:
        - name: Wall of Faces
          entrance: yes
          shape: long
          has: [statue]
          exits: [{to: Hall of the Faceless, kind: door}]
          text: "Each mask has a tool carved beneath it: a bow, a lancet, a pen, a cup. Their eyes follow whoever looks healthiest. One whispers, \"Just for an hour.\""
          secret: That one is {owner}, and deals honestly.
        - name: Hall of the Faceless
          size: large
          has: [coffins]
          exits: [Gilder's Workshop, {to: Robing Room, kind: secret}]
          text: Twenty-three bodies lie in rows, with smooth wax where their features were. Each has an epitaph, which tells the truth about its owner's character to anyone who can read the old script (<<lore>>).
        - name: Gilder's Workshop
          has: [table, brazier]
          text: A thief sits at the bench in a gold face, making a new mask. He has been the gilder for a month, and the real man's eyes plead through the holes. The gilder would leave him in exchange for 100 silver in gold, to finish the work.
        - name: Robing Room
          size: small
          has: [chest]
          text: A pot of cold cream stands by a mirror, with {small treasure}. A mask put on over the cream always comes off. There is enough for five wearings.
        - name: Children's Wall
          optional: yes
          size: small
          has: [statue]
          exits: [Hall of the Faceless]
          text: Three tiny masks teach only hopscotch, whistling and how to be unafraid of the dark, and come off at bedtime. Their owners would like to be taken outside for an afternoon. The last gives <<fear bonus>>.

    The Hanging Chain:
      kind: monument
      text: An iron chain, each link as long as a man, rises from a ring in the ground and goes up out of sight.
      hidden: The ascent takes four hours and three <<climbing tests>>. Two [[bonebreaker|bonebreakers]] nest halfway. The air grows cold, then wet.
      secret: At the top is the Cistern Kings' last cloud, tethered and forgotten, with a keeper's hut and 500 silver. Knocking out the shackle frees it to rain on seven hexes for a week. The chain then falls. The keeper, a [[clay sentry]], releases it to anyone who signs. Whoever is up there must then ride the cloud down, or the chain. The fall takes a minute, and flattens a mile to leeward, where forty herders are camped; they will move if promised the rain, and give five camels afterwards.
      rumour: Put your tongue to the iron at {here} at dawn and you will taste rain.
      tie:
        to: ruin
        here: The maul made for the shackle lies at {there}.
        there: Too heavy for most to swing, a maul with a cloud on its head lies in the rubble, marked for use at {here}.

    The Widow's Lantern:
      kind: tower
      known_as: The Green Window
      text: One window burns green at the top of a doorless tower. Footprints converge on it from all sides, and none lead away.
      hidden: The lamp draws the unburied dead. By night 3d6 [[thirstling|thirstlings]] stand at the foot, gazing up, and ignore anyone who stays out of the light.
      secret: "{woman#1} lit it to bring her husband home and has kept it for thirty years. He has not come. She is out of oil in four nights, and then the crowd will turn and look for water. She lowers a basket, and offers 150 silver for oil, or for a way to stop. The lamp can be carried, and the crowd follows it at a walk: to a river, or to an enemy. Thirty skins, given by hand, would lay them for a night. She will part with the lamp only for news."
      rumour: The dead walk past our walls these days without stopping, all going towards {here}.
      tie:
        to: wild
        here: Her husband cannot come, being pinned under a stone at {there}, {way}.
        there: From under a fallen boulder a dried arm reaches out, and every night it claws a little towards {here}.

    The Lion Pits:
      kind: dungeon
      known_as: The Trapdoor Theatre
      text: Tiers of stone seats ring a sunken floor. Trapdoors lie open in it, and the smell of cat comes up.
      hidden: Three levels of cages and ramps lie below, home to four [[lion|lions]]. The lifts and drop gates still work, from a winch room beneath the royal box.
      secret: Whoever reaches the winches can shut the pride in, one gate a round. The champions' vault, past the deepest den, holds 800 silver and a net that nothing living can break.
      lie: The beasts under {here} starved long ago, and the prize money is lying there unguarded.
      tie:
        to: lived-in
        here: A trapper at {there} has drawn the gates from memory.
        there: Clawed from shoulder to hip, a trapper is mending here, and will trade her plan of {here} for one live cub.
      choices:
        lure:
          - a gong that once meant feeding time, and still brings them
          - a sack of catmint, three centuries old and not quite spent
          - a stuffed gladiator on wheels
      rooms:
        - name: Arena
          entrance: yes
          size: huge
          shape: round
          has: [sand, benches]
          exits: [{to: Winch Room, kind: stairs}, {to: Upper Cages, kind: shaft}]
          text: A lioness suns herself by one of the trapdoors, until about noon. The way to the royal box lies along the top tier, in full view, and is downwind in the morning.
        - name: Winch Room
          has: [machine]
          exits: [{to: Upper Cages, kind: locked}]
          text: Three winches are marked with one, two and three claws. Each drops a gate on that level, with a <<strength test>>; a fourth lifts whatever is in the lowest cage up to the arena. Peepholes show the dens.
          hidden: In a locker is {lure}.
          secret: The second rope is rotten, and holds for ten minutes.
        - name: Upper Cages
          size: large
          shape: long
          has: [cages, bones]
          exits: [{to: Deep Den, kind: stairs}]
          text: Two young lions lounge on the ramps. They chase anything that runs or rolls. A person can shut themself in any cage, and be quite safe, and go nowhere.
        - name: Deep Den
          has: [nest, bones]
          exits: [{to: Champions' Vault, kind: door}]
          text: The old male lies across a bronze door, with three cubs climbing on him. He is standing on the lift. A cub is worth 100 silver, and its mother will follow it for ever.
        - name: Champions' Vault
          size: small
          has: [chest, statue]
          text: The prize money is heaped round the statue of a small, worried woman, who holds the net. Her inscription reads "Never beaten. Never once went in without a plan." The net comes away easily; the coins slide and ring.
        - name: Surgeon's Room
          optional: yes
          size: small
          has: [table, bones]
          exits: [{to: Upper Cages, kind: door}]
          text: A trapper is barricaded in here with a torn thigh and six pots of salve. She has watched the pride for five days, and knows that all four drink together at dusk, on the upper level.

    Sleepers' Well:
      kind: oasis
      text: Gazelles, camels and people lie breathing softly round a pool. Creepers have grown over some of them.
      hidden: Whoever drinks must <<roll hard poison>> or sleep, without ageing, until carried a mile away. The fourteen sleepers wear the clothes of three centuries. Their purses hold 400 silver.
      secret: One is a royal engineer, who knows where every cistern lies. Another, face down and still holding a knife, is the [[hired knife]] who was chasing her. A skin of the water keeps its power for a week. Those two lie in the shallows, and wading out takes <<agility>> or costs a mouthful. They are tied wrist to wrist by creeper, and wake together unless it is cut. Each claims to be the engineer, and he is more convincing; she has ink on her thumb. She repays rescue by finding water in any hex, once a week.
      lie: The pool at {here} is the sweetest in the country, and one drink will keep you marching all night.
      tie:
        to: settlement
        here: The newest sleeper is mourned at {there}, {way}.
        there: Each evening a boy waits at the gate for his mother, who went to water the goats at {here} two years ago.

    Fort Forty Days:
      kind: keep
      known_as: Fort Fat Vulture
      text: Hides are stretched to dry all over a squat fort. Vultures sit along the wall, too fat to fly.
      hidden: "{man#1}, a [[raider chief]], holds it with sixteen [[raider|raiders]]. He takes travellers for ransom and keeps them forty days. Six are in the pit now, and 900 silver is under his bed."
      secret: The fort has no well. Water comes in every third night on four camels, with two guards, through a postern that is opened at a whistle.
      rumour: Nobody is held at {here} for more than forty days, one way or the other.
      tie:
        to: settlement
        here: The water carrier lives at {there}, {way}, and hates his customers.
        there: Drunk by noon, a water carrier whistles the same three notes over and over; they open the postern at {here}.
      choices:
        traitor:
          - the cook, whose own ransom was never paid
          - the chief's son, who is in love with a prisoner
          - the lookout, for 50 silver
      rooms:
        - name: Gate
          entrance: yes
          has: [barrels]
          exits: [{to: Yard, kind: door}]
          text: Ransoms are received between dawn and noon, at 150 silver a head, and bearers have safe conduct. Six chalk numbers on the door are changed daily. The lowest is 2.
        - name: Yard
          size: large
          has: [stalls, fire, pit]
          exits: [{to: The Pit, kind: shaft}, {to: Chief's Room, kind: stairs}, Postern]
          text: Ten raiders sleep here, by the camels. Their water stands in nine jars along one wall; with those broken, they must ride out within a day.
          secret: "One of the band would open the pit: {traitor}."
        - name: The Pit
          size: small
          shape: round
          has: [bones]
          text: Six people share a strip of shade. One is a rich man whose family is haggling, and one a poor girl whose time is nearly up. He has been giving her his water, and will not leave without her.
        - name: Chief's Room
          has: [beds, chest]
          text: "{man#1} sleeps lightly, and keeps his word exactly. He will fight any challenger for a prisoner, or take a volunteer in exchange, with a fresh forty days."
          hidden: With the silver is {treasure}, and a list of who tipped him off.
        - name: Postern
          entrance: yes
          size: small
          has: [barrels]
          text: One deaf old raider minds it, and goes by the dog, which wags at the right whistle. Four empty casks go out each time, and nobody looks inside.

    The Garden of Brass:
      kind: ruin
      text: Metal trees glitter behind a broken wall. Their leaves turn to follow the sun, with a sound of knives.
      hidden: Each tree bears 1d4 garnets worth 50 silver. Shaking a bough brings down leaves that do <<damage>>, and alerts two [[clay sentry|clay sentries]] with shears.
      secret: "At night the leaves fold and are harmless. The roots are pipes, still drawing from far below: cut one, and it gives ten skins a day for ever. The head gardener, a brass heron, offers one ripe garnet for each hour of oiling, and screams if anything is stolen. A cut root kills its tree, and there are nine. A band of thirsty herders has come with a saw; the heron offers {jewel} to save the garden, and might be talked into sparing one."
      rumour: Pick your jewels at {here} by moonlight, if you want to keep your fingers.
      tie:
        to: lived-in
        here: A brass seedling from the garden is growing at {there}.
        there: In a cracked pot grows a hand-high brass tree from {here}; its owner has bandaged fingers and one tiny garnet.

    The Breach:
      kind: mine
      known_as: Dropped Picks
      text: Timber and rubble have been heaped against a tunnel mouth, in haste. Picks are still stuck in the heap.
      hidden: Two hundred feet in, the silver vein is as thick as a thigh, and yields 150 a day. Beyond it the miners broke into a warren of 2d6 [[ghoul|ghouls]].
      secret: Seven miners were shut in with them. Three are still human, behind a barricade in a side gallery, with one candle. They tap at dusk.
      lie: All the crew got out of {here} alive, and they sealed it only to keep the silver for themselves.
      tie:
        to: settlement
        here: The foreman who ordered it sealed is at {there}, {way}.
        there: Unable to sleep for the sound of tapping, a mine foreman offers his savings, 180 silver, to anyone who will reopen {here}.
      choices:
        fault:
          - The candle is going out
          - The barricade has one more night in it
          - One of the men has begun to look at the folded coats, and swallow
      rooms:
        - name: Barricade
          entrance: yes
          has: [rubble, cart]
          exits: [Silver Gallery]
          text: Clearing it takes two hours, and leaves a way out for whatever is inside. The timbers have been clawed from within, and lower down, by someone with a chisel, marked "3 ALIVE".
        - name: Silver Gallery
          shape: long
          has: [rails, cart, crystals]
          exits: [Side Gallery, Warren]
          text: The vein shines along one wall. A loaded ore cart, worth 200 silver, stands chocked at the top of a slope that runs down to the breach. Any hammering brings 1d4 [[ghoul|ghouls]] in five minutes.
        - name: Side Gallery
          size: small
          has: [crates, bones]
          text: Two men and a woman crouch behind tool chests. They have lived on lamp oil and seepage, and do not look at the four coats folded in the corner. {fault}.
          secret: One of those four is now with the ghouls, and calls to them by name. They will not leave without trying to reach him.
        - name: Warren
          size: large
          shape: rough
          has: [bones, nest]
          text: The pack lies in a heap beyond a ragged hole, which two props hold open. The cart, let go, would knock out both and seal it.
          hidden: Inside are {treasure}, and a ghoul in a miner's cap, who hangs back and can still say "Run".
        - name: Lamp Store
          optional: yes
          size: small
          has: [barrels]
          exits: [{to: Silver Gallery, kind: door}]
          text: Four kegs of lamp oil and a sack of sulphur have been left. Burnt at the breach, they would clear the warren for an hour, and choke anyone still in the side gallery.

    The Ring of Still Air:
      kind: stones
      text: Black uprights enclose a circle in which dust hangs motionless. A hawk is fixed in mid-stoop above the centre.
      hidden: Inside, one breath takes a day. A runner in royal livery is two strides from the far edge, with an arrow a foot behind her back.
      secret: The runner carries the order that would have reopened the kings' reservoirs, and the word that unlocks them. She comes out in nine days, and so does the arrow. A pole or thrown shield could turn it. A hand put in is stuck for a day, so the work must be done from outside, with <<hard shooting>> or a scaffold and <<repair>>. A well owner's agent, with four guards, is here to see that the arrow arrives. Saved, she gives the word, and her gold baton, worth 300 silver, to whoever breaks the news.
      rumour: The running woman at {here} has moved a whole pace since I was a child.
      tie:
        to: [ruin, underground]
        here: The door that her word opens is at {there}, {way}.
        there: Damp stains a lockless bronze door, carved with a royal runner and the black stones of {here}.

    Queen Sabbet's Barge:
      kind: pyramid
      text: The prow of a cedar ship juts from the side of a brick pyramid, high up, pointing east.
      hidden: Within, forty [[salt mummy|salt mummies]] sit at the oars. They stir only if the drum is touched or the cabin opened. The queen, a [[tomb king]], lies there with 2,000 silver in regalia.
      secret: The queen is waiting for a pilot. Anyone who can name the dawn stars (<<hard survival>>) may steer one night's voyage through the air, to any hex. Those who fail are given an oar.
      rumour: On the shortest night you can hear oars at {here}, high overhead.
      tie:
        to: holy
        here: Her pilot's star table is cut on a slab at {there}.
        there: Half sunk in the ground is a slab of star names, headed with the ship of {here}; a copy gives <<bonus>> when steering her.
      rooms:
        - name: Prow
          entrance: yes
          size: small
          has: [statue]
          exits: [Rowing Deck]
          text: It is a fifty-foot climb to the figurehead, an ibis with one eye shut. A bell hangs here, labelled "Pilots ring once". Ringing it gets safe conduct as far as the cabin.
        - name: Rowing Deck
          size: large
          shape: long
          has: [benches, bones]
          exits: [{to: Queen's Cabin, kind: door}, {to: Pilot's Berth, kind: stairs}]
          text: The rowers sit two by two, and the last few wear clothes that are still in fashion. The gangway is blocked by a great drum; squeezing past it in silence takes <<agility>>.
          hidden: One new rower is still alive, just, and chained by the ankle. He failed on the third star.
        - name: Queen's Cabin
          shape: apse
          has: [throne, chest]
          text: The queen sits with her luggage packed. "Name the five that rise before the sun." She allows one wrong answer to the well-mannered.
          secret: She wants to go to the sea, which she has never seen. Whoever takes her there may keep the regalia.
        - name: Pilot's Berth
          size: small
          has: [beds, books]
          exits: [{to: Queen's Cabin, kind: secret}]
          text: The bunk was never slept in. A note says that he has gone back for his hat.
          hidden: Four of the five stars are painted above the pillow, which gives <<small bonus>> in naming them. His advance, {jewel}, is under it.
        - name: Galley
          optional: yes
          size: small
          has: [fire, barrels]
          exits: [{to: Rowing Deck, kind: door}]
          text: The cook has kept breakfast ready for three centuries. He says that the queen is much kinder after it, and that nobody has ever thought to carry in the tray. Whoever does is allowed a second wrong answer.

    The Weeping Colossus:
      kind: monument
      text: Seated on a throne sixty feet high, a stone king holds his face in his hands. Wet streaks run down to his elbows.
      hidden: Three skins a day collect in his lap. Red combs hang under his chin, and two [[wasp swarm|wasp swarms]] defend the climb.
      secret: Behind the fingers is a door into the head. There his only son lies embalmed, with toys of gold worth 750 silver. If they are taken the tears stop, and so does the only water for miles.
      rumour: There is always water in the lap of {here}, if you can bear the wasps.
      tie:
        to: [village, town, city]
        here: One toy, a gold hoop, is already for sale at {there}, and the flow has slackened.
        there: Among a dealer's stock is a child's gold hoop from {here}, which is wet every morning.
      style: sandstone
      choices:
        story:
          - a hare who stole the moon
          - a boy who would not go to sleep
          - a king who could mend anything
      rooms:
        - name: Lap
          entrance: yes
          size: large
          has: [pool]
          exits: [{to: Beard, kind: shaft}]
          text: Steps lead up the shin to a basin, where a herding family waits its turn. They live on this water, and watch anyone who looks upward. They have a smoke pot, but will want to know why.
        - name: Beard
          has: [nest]
          exits: [{to: Head, kind: door}]
          text: The combs hang like curtains. The wasps are quiet before dawn, and never sting anyone whose face is wet with tears.
        - name: Head
          shape: round
          has: [sarcophagus, chest]
          exits: [{to: Behind the Eyes, kind: stairs}]
          text: A boy lies among golden animals. A slow voice in the walls is telling him a story, and has got stuck; it asks what comes next. The story is about {story}.
          secret: For a good ending, the king gives one toy, worth 150 silver. A clay toy left for each gold one also keeps the tears flowing.
        - name: Behind the Eyes
          size: small
          has: [machine, stream]
          text: Two channels are nearly closed with lime. An hour's chipping would double the flow, and the herders would give a camel for that.
        - name: Heart
          optional: yes
          size: small
          has: [rubble]
          exits: [{to: Head, kind: shaft}]
          text: A chamber in the chest is cracked from top to bottom. Mending it (<<repair>>) ends the king's grief, and the water. He offers {jewel} to have it done, and does not mention the herders.

    The Ashen Caravanserai:
      kind: ruin
      text: Fire has gutted a walled inn. Its gate is barred on the outside.
      hidden: Sixty people died in the yard. Their outlines are burnt on the walls, and after dark six peel off as [[loose shadow|loose shadows]]. Melted coin worth 450 silver lies in the drain.
      secret: The shadows spare anyone who unbars the gate before entering. Given a lit wall, they act out the night of the fire, and show the limp and the hooked staff of the man who shut them in.
      rumour: Lift the bar at {here} before you go in, even if you mean to climb the wall.
      tie:
        to: settlement
        here: That man is an elder at {there}, {way}.
        there: One elder, who limps on a hooked staff, grew rich in the year that {here} burned, and will not sit between a lamp and a wall.
      choices:
        reason:
          - he owed money to eleven of the guests
          - he believed that they had the plague, and they did
          - he owned the other inn
      rooms:
        - name: Barred Gate
          entrance: yes
          has: [rubble]
          exits: [{to: Yard, kind: locked}]
          text: The bar is a whole palm trunk, and takes two to lift. The inside of the gate is scratched to the height of a raised arm, and lower down as well.
        - name: Yard
          size: huge
          has: [well, bones, rubble]
          exits: [Stable, {to: Drain, kind: shaft}]
          text: The outlines are all running one way, except a small one, which points at the stable. By day they only turn their heads.
          secret: "The shadows also know why he did it: {reason}."
        - name: Stable
          entrance: yes
          has: [stalls, bones]
          text: The wall has fallen here, which makes an easy way in, and the wrong one. Under a trough is a child's hiding place, with a brass ferrule that she pulled from the man's staff. It has his mark on it.
        - name: Drain
          size: small
          shape: long
          has: [rubble]
          text: The silver has run into one long ingot. Chipping it out takes three hours, and it is darker down here than it should be.
          secret: The shadows let it go to anyone who swears to see the man accused. They send one of their number along, to make sure.
        - name: Cellar
          optional: yes
          size: small
          has: [barrels]
          exits: [{to: Yard, kind: stairs}]
          text: One guest lived, and has come back every year to sit here. She is blind, and cannot see the shadows, one of which holds her hand. She would know the man's voice.

    The Scorpion Throne:
      kind: shrine
      known_as: The Milk Chair
      text: Under a canopy of sloughed claws sits an empty stone chair. Bowls of milk are set round it.
      hidden: Whoever sits is climbed by hundreds of small scorpions. Keeping still takes a <<hard nerve test>>; anyone who flinches must <<roll endurance>> or suffer <<2 wounds>>.
      secret: One who endures is stung once, on the tongue, and no venom can harm them again. The [[giant scorpion]] under the floor comes up for anyone who kills a small one. The keeper takes 10 silver, and hints that the milk is for putting on one's feet, where it keeps most of them busy (<<bonus>>). A man is in the chair now, and has been for an hour, since one has gone to sleep in his ear. He offers {small treasure}, through his teeth, to have it coaxed out.
      rumour: Snake catchers go to {here} once in their lives, and two in three come back.
      tie:
        to: lived-in
        here: A boy at {there} means to try it this week, and cannot keep still.
        there: To prove himself, a fidgeting boy is about to run off to {here}; his aunt offers 40 silver to have him followed.

    The Hall of the Rain Drums:
      kind: dungeon
      known_as: The Muttering Stair
      text: Thunder mutters from a stairway in the ground, under a clear sky.
      hidden: Nine drums, each as big as a hut, stand in a vault where falling drops play them. Eight are split. 2d4 [[giant ant|giant ants]] are cutting up the last for their nest.
      secret: Beaten in the open for an hour, it brings a storm, once a season. It weighs as much as four camels and the stair is a hand too narrow. Left alone, it has three days.
      rumour: The thunder under {here} had nine notes when I was young, and now it has one.
      tie:
        to: lived-in
        here: The last of the drummers' line lives at {there}, {way}.
        there: With two spoons, an old woman taps out the rhythm that her forebears played at {here}; she longs to do it once properly.
      choices:
        rhythm:
          - slow one
          - quick one
      rooms:
        - name: Muttering Stair
          entrance: yes
          shape: long
          has: [rubble]
          exits: [{to: Drum Vault, kind: stairs}]
          text: Ants file up it with strips of hide. The doorposts were added later than the walls, and are all that makes it narrow.
          secret: They carry the lintel. Taking them out safely needs props and <<repair>>; otherwise the stair falls in ten minutes later.
        - name: Drum Vault
          size: huge
          shape: round
          has: [pool, pillars]
          exits: [Ant Workings, {to: Drummers' Vestry, kind: door}]
          text: A drop falls each minute, and the boom is felt in the teeth. Ants stand on the last drum, snipping at its edge. They freeze for <<a round>> at every beat, and a fast roll drives them out.
        - name: Ant Workings
          shape: rough
          has: [nest, fungus]
          text: The nest is lined with drumskin, and mutters. The ants will take any other leather instead; a tent or six waterskins buys a week.
          hidden: Their tunnel rises close to the surface, and could be widened in two days.
        - name: Drummers' Vestry
          size: small
          has: [chest, benches]
          text: Nine pairs of sticks hang over nine robes. One pair is bound in gold, and worth 220 silver. A wall chart shows two rhythms, one with a smiling farmer and one with a drowned one, and the plaster has fallen from the labels.
          secret: The {rhythm} brings gentle rain, and the other a flood. The sticks are worn in a way that shows which was used (<<notice>>).
        - name: Tannery
          optional: yes
          size: small
          has: [vats]
          exits: [{to: Drum Vault, kind: door}]
          text: One spare head lies in oil, cut from a beast that no longer exists. Fitting it to a split drum takes a day and <<repair>>. The ants have not smelled it yet, and will when the lid comes off.

    The Salt Lepers' Camp:
      kind: camp
      known_as: The Camp of White Wrappings
      text: Figures wrapped in white keep their distance behind a ditch. They glitter when they move.
      hidden: Thirty people are slowly turning to salt. It is not catching. Nothing dead will touch them, and {woman#1} guides parties through any tomb for a tenth of the find.
      secret: "{woman#1} has a month before her knees set. Bathing in running water reverses a year of it, and she will work free for anyone who gets her people to a river or a spring. They need six camels or carts, and every well on the way will try to turn them back with stones. A salt dealer offers 40 silver a head to have them delayed, since the finished ones sell as statues. Her own mother stands by the ditch, and might not be past saving."
      lie: The folk at {here} are crusted with diamonds, and shed them as they walk.
      tie:
        to: underground
        here: There is a stream that would serve them, behind a wall at {there}, {way}.
        there: Behind one wall water can be heard running; salty fingerprints show where someone from {here} has tried to dig.

    The Vulture Oracle:
      kind: shrine
      known_as: The Silent Roost
      text: Hundreds of vultures sit in silence on a scaffold of bones. A clean slab lies beneath.
      hidden: Lie on the slab for an hour, and they come down to look. One bird settles for each day until the next mortal danger, facing the way that it will come.
      secret: The birds are never wrong, and the forewarned gain <<luck>>. Anyone who lies down wounded is taken for an offering, by two [[bonebreaker|bonebreakers]]. A young bridegroom is walking up to the slab, hiding a cut foot; the blood is plain on the path. Dragging him off takes <<2 rounds>>, or the birds lift him. His family gives 80 silver for him whole. Meanwhile one vulture has settled on the party's own baggage, facing back the way that they came.
      rumour: Captains lie down at {here} before a campaign, but never with a cut on them.
      tie:
        to: lived-in
        here: A guard at {there} drew three birds, two days ago.
        there: Sitting with her back to a post and a drawn sword, a guard offers a year's pay for company until tomorrow, because of what she saw at {here}.

    The Glass Army:
      kind: battlefield
      text: Horsemen of smoky glass are frozen at full gallop, three hundred of them, all leaning away from one spot.
      hidden: At that spot is a brass bottle, unstoppered, too hot to hold. Their lance heads snap off as blades worth 20 silver. Anyone walking among them in a wind must <<roll agility>> or suffer <<light damage>>.
      secret: A [[living blaze]] sleeps in the bottle. Whoever stops it with wet clay (<<stealth>>) can loose it once more. It spares nobody in front of the neck. The fire wakes at a second failure, or at the sound of breaking glass, and asks which way the enemy went; it goes wherever someone points. One rider at the edge is only glass to the waist, and has been alive all this time. He warns visitors, and asks to be carried home, or broken.
      lie: The bottle at {here} is empty now, and worth a fortune as a curiosity.
      tie:
        to: [ruin, underground]
        here: The bottle's own stopper lies with the general who drew it, at {there}.
        there: One skeleton, glass to the elbow, grips a brass stopper and a dispatch reporting victory at {here}.

    The Bone Orchard:
      kind: grove
      known_as: The Creaking Orchard
      text: White trees grow in a hollow, leafless and jointed. They creak without any wind.
      hidden: They are bone, and grow from buried beasts. A straight limb makes a bow worth 150 silver. Cut wood bleeds, and the smell brings 2d6 [[hyena|hyenas]] within ten minutes.
      secret: A person who has lost a limb can graft a branch in its place, with a <<medicine test>>. It is as good as the old one, and puts out a bud each spring that must be pruned. A woman with a wooden mallet tends the trees, and asks a carcass for each limb; she can seal a cut before it drips. She has one customer who would not prune, and has taken root. He offers {jewel} to be dug up, and screams at the spade, which also brings the pack.
      rumour: A man I know left a leg in a well, and walked home from {here} on two.
      tie:
        to: lived-in
        here: A one-armed archer at {there} would serve a year for a graft.
        there: Once the best shot in the country, a one-armed woman begs here, and asks every traveller whether the tale of {here} is true.

    The King's Kennels:
      kind: tomb
      known_as: Brightnose Ramp
      text: Stone hounds line a ramp, their noses worn bright. The door at the bottom has a flap.
      hidden: Twelve embalmed hunting dogs lie inside, in collars worth 60 silver each. They rise as [[jackal|jackals]] that need no water and never lose a scent.
      secret: Touch a collar and they hunt the thief for ever. Blow the ivory whistle on the far wall and they hunt whoever's belonging is offered, once, and then come home. Reaching it means stepping between them.
      rumour: Give the dogs of {here} a man's sandal and you need not trouble about him again.
      tie:
        to: [wild, ruin]
        here: One thief has outrun the pack so far, and is at {there}, {way}.
        there: On top of a pole, out of reach of dogs, a haggard robber has lived for nine days; he will give anyone the collar that he took from {here}.
      choices:
        quarry:
          - a child's shoe
          - a judge's sash
          - a glove that belongs to one of the party
      rooms:
        - name: Ramp
          entrance: yes
          shape: long
          has: [statue]
          exits: [{to: Huntsman's Lobby, kind: door}]
          text: Every visitor has rubbed the stone noses, and the door opens only for those who do. The flap is big enough for a child, or for something coming out fast.
        - name: Huntsman's Lobby
          has: [table, chest]
          exits: [Kennel, {to: Kennel Boy's Hole, kind: secret}]
          text: Leashes hang by a jar of ancient biscuits. Twelve names are painted over twelve bowls. A dog that is called by name and given a biscuit lets itself be stepped over.
          hidden: Behind the leashes is a hatch, for mucking out.
        - name: Kennel
          size: large
          has: [beds, bones]
          text: The hounds lie nose to tail all over the floor, twitching. Crossing takes three <<agility tests>>. A stumble wakes one, which growls; a second wakes the pack. The whistle hangs beyond them.
          hidden: The collars bear the same names as the bowls. Somebody has been here lately, and has left {quarry} ready under the whistle. He has gone for a longer stick.
        - name: Kennel Boy's Hole
          size: small
          has: [beds]
          exits: [{to: Kennel, kind: secret}]
          text: A boy was buried with them, and is curled round a puppy that has no collar. He has {small treasure}. The puppy gets up, wagging, and will follow anyone. A second hatch opens just under the whistle.
        - name: Trophy Room
          optional: yes
          has: [statue, bones]
          exits: [Huntsman's Lobby]
          text: Heads line the wall, and the last few are human. A hunting horn among them calls the pack off any scent, once, and is worth 90 silver. It hangs from the tusk of something that is not quite dead.

    The Eye of the Deep:
      kind: spring
      text: Perfectly round and perfectly blue, a pool lies flush with the ground. No animal tracks come near it.
      hidden: The water is sweet. Stars show in it at midday, and they are not the ones overhead. Anything lowered past thirty feet is tugged, gently.
      secret: A diver who passes two <<endurance tests>> surfaces in a rainy forest, on some other shore, and can bring back an armful of anything that grows. On one visit in six, a [[cistern serpent]] follows them home. The tugging is a girl on the other side, who fishes here for sand, which her people prize. She gives {small treasure} for a bagful. Her village is drowning, and she would like to dig the hole wider. That would make a river here in a month, and wash away three camps.
      rumour: My uncle came back from {here} with a wet green leaf as big as a door.
      tie:
        to: settlement
        here: Seedlings from the far side are thriving at {there}, {way}.
        there: Behind a screen, a gardener tends three plants that nobody can name, and offers 100 silver for more from {here}.

    The Walled-Up Wind:
      kind: tower
      known_as: The Humming Tower
      text: Every window of this tower is bricked and pitched. It hums, and grit dances for ten paces around.
      hidden: Warnings in four scripts name the prisoner as the Flayer, which stripped a city to its bones. A crack has opened near the top, and whistles.
      secret: The [[gale lord]] will be out in a month. Pointing the crack takes three <<repair tests>>, eighty feet up, while it offers true directions to 1,000 silver in return for one loose brick. The directions lead to its last victims' treasury, one hex off, and one brick is all that it needs. When refused, it whistles up 1d4 [[dust dancer|dust dancers]] to pluck at the ropes. The herders round about will give six camels for a sound job. Loose, it razes a settlement each month.
      lie: The wind shut up in {here} is a gentle one, wrongly accused, and rewards its friends.
      tie:
        to: lived-in
        here: The last of the masons sworn to keep it lives at {there}.
        there: Too palsied to climb, an old mason keeps a tub of pitch warm, and begs each passer-by to take it to {here}.

    The Spiked Well:
      kind: well
      text: Iron spikes point inward all round the mouth of a well. Its rope has been cut from above.
      hidden: The spikes were set to keep something down. Good water lies at fifty feet, and so does a tunnel, where four [[ghoul|ghouls]] wait for a rope to be lowered.
      secret: The ghouls climb a rope in <<2 rounds>>. Their tunnel leads to a plague pit of courtiers, buried in haste with 650 silver in rings. A bucket on a thread too thin to bear them draws safely.
      lie: The spikes at {here} are only to keep goats out, so let down a stout rope and drink.
      tie:
        to: underground
        here: The tunnel goes on, and comes out at {there}, {way}.
        there: Scraped out by fingernails, a crawlway leaves the lowest chamber and runs all the way to {here}.
      choices:
        victim:
          - A herder is just lowering his own rope
          - A thirsty family is knotting its clothes together
          - A boy has gone down to rescue the child
      rooms:
        - name: Wellhead
          entrance: yes
          shape: round
          has: [well]
          exits: [{to: Waterline, kind: shaft}]
          text: A child's voice calls up, asking for a rope. It has been asking for years, according to a warning scratched on the kerb. Passing the spikes upward takes <<agility>>, or does <<damage>>. {victim}.
        - name: Waterline
          shape: round
          has: [pool, bones]
          exits: [Tunnel]
          text: Four ghouls squat on a ledge, in court dress. All four will go up any rope that is left hanging, and can then be shut out, or in, by whoever is quick.
        - name: Tunnel
          shape: long
          has: [bones, rubble]
          exits: [Plague Pit]
          text: It is a crawl of sixty feet. A fifth ghoul, the one with the voice, lies here with no legs. She tells which bodies are safe to touch, in return for being carried up to see the moon.
        - name: Plague Pit
          size: large
          has: [bones, coffins]
          text: Courtiers lie in lime, six deep. The rings come off easily. Anyone who handles a body in yellow must <<roll poison>>, or suffer <<a wound>> each day until nursed.
          hidden: The chamberlain, in yellow, has {jewel}.
        - name: Physician's Niche
          optional: yes
          size: small
          has: [books]
          exits: [Plague Pit]
          text: The court doctor was thrown in alive, and wrote on the wall. His remedy works, and needs only the grey mould that grows here. A jar of it is worth 80 silver.

    The Star Cellar:
      kind: dungeon
      known_as: The Brass Hoops
      text: Brass rings, thirty feet across, lie half buried round a stairhead. One of them is slowly turning.
      hidden: Below is a model of the heavens that fills a cavern. Crossing its moving arms takes three <<agility tests>>, with <<damage>> for each failure. Three [[clay sentry|clay sentries]] oil the works.
      secret: The sun at the centre is a topaz worth 1,000 silver. Pushing the moon in front of it darkens the real sky for ten minutes, once a year. Taking the stone ends that for ever.
      rumour: The last eclipse was not in any almanac, and there were fresh tracks at {here}.
      tie:
        to: holy
        here: Zealots at {there} mean to smash the machine.
        there: Five [[sun zealot|sun zealots]] are camped here with sledgehammers, fasting before they march on {here}.
      choices:
        fault:
          - A comet is loose, and comes through at head height once in each crossing
          - One planet has stuck, and would make a resting place
          - A nest of bats has unbalanced the moon, which dips within reach of the floor
      rooms:
        - name: Stairhead
          entrance: yes
          shape: round
          has: [machine]
          exits: [{to: Oil Store, kind: stairs}]
          text: The turning ring sweeps the top step once a minute, and has polished it. A plate reads "Visitors must be accompanied, or oiled."
        - name: Oil Store
          has: [barrels, table]
          exits: [{to: The Heavens, kind: door}, {to: Astronomer's Gallery, kind: stairs}]
          text: Cans and aprons hang in a row. The sentries take anyone who carries a can for staff, and anyone covered in oil for a part, which they try to fit somewhere.
        - name: The Heavens
          size: huge
          shape: round
          has: [machine, chasm]
          exits: [{to: Astronomer's Gallery, kind: shaft}]
          text: Planets as big as carts swing out of the dark, each with its own hum. Ten minutes' listening gives <<bonus>> on the crossing. The moon has a saddle. {fault}.
          secret: Touching the sun stops everything, and all three sentries come along the arms.
        - name: Astronomer's Gallery
          has: [books, beds]
          text: A skeleton sits at a brake lever, which halts the works for <<5 rounds>>, and the real stars with them. His almanac, worth 250 silver, foretells every eclipse and great storm for a century.
          hidden: A chain hangs down from here to the orbit of the moon.
        - name: Spares
          optional: yes
          size: small
          has: [crates]
          exits: [{to: Oil Store, kind: door}]
          text: Boxes hold unused stars, and a glass sun that would pass for the topaz. With that in its place the machine runs on, and the real sun is slightly green for a year.

    The Unresting Anvil:
      kind: camp
      text: Sparks fly from a ring of black tents. Veiled smiths work in turns at one anvil, and the hammering never stops.
      hidden: "{woman#1} forges sky iron into blades that do full damage to winds and fires. She asks 500 silver, or twice the weight in raw metal."
      secret: The beat holds off a [[gale lord]], whose brother died by her first sword. Two smiths have died and the rest are dropping. She will lend three blades to anyone who will stand and face it. The wind comes the moment that the beat fails, and each turn at the hammer takes <<endurance>>. It would accept the first sword, broken, and a funeral for its brother, whose last breath is in her bellows. She is too proud to offer. Those who end it either way may keep one blade.
      rumour: If you have a wind to kill, the steel for it is at {here}.
      tie:
        to: wild
        here: A lump of sky iron lies unclaimed at {there}, {way}.
        there: At the end of a scorched furrow lies a lump of sky iron, enough to buy a blade at {here}.

    The Drowned Legion:
      kind: ruin
      known_as: Tidemark
      text: Tide marks stain the walls of a dry barracks, up to the roof. The floor is deep in small shells.
      hidden: Each midnight it fills with black water for ten minutes, and the doors hold shut. Twelve [[thirstling|thirstlings]] swim in it.
      secret: The garrison sold a besieged town's water, and Mother Under paid them. The price, 850 silver, lies in a chest that is there only during the flood. An air pocket forms under the captain's ceiling.
      lie: The old barracks at {here} is the driest, safest bed for miles, and there is money under the floor.
      tie:
        to: settlement
        here: Giving the money to the town's heirs, at {there}, would end the haunting.
        there: Once a year everyone here fasts from water for a day, in memory of ancestors betrayed by the garrison of {here}.
      choices:
        honest:
          - the bugler, who voted against it, and will share his air
          - the cook, who tries to push swimmers towards the door
          - nobody at all
      rooms:
        - name: Guardroom
          entrance: yes
          has: [benches, sand]
          exits: [{to: Long Barrack, kind: door}]
          text: "A traveller's bedroll is stuck to the ceiling. At dusk the walls begin to sweat, and by eleven there is a sound of surf. The door could be taken off its hinges, which would spoil everything: no flood, and no chest."
        - name: Long Barrack
          size: large
          shape: long
          has: [beds, bones]
          exits: [{to: Captain's Room, kind: stairs}, {to: Pay Room, kind: door}]
          text: Twelve dry bodies lie on the cots, and can be tied to them before midnight. Each one that is given a drink first stays asleep.
          secret: Of the twelve, the one who is sorry is {honest}.
        - name: Captain's Room
          has: [table, throne]
          text: The vault is scratched with tallies, by someone who lasted nine nights. It holds air for two people. His last line reads "It is under the scales, and too heavy for one."
        - name: Pay Room
          size: small
          has: [table]
          text: There is a pair of scales, and a clean oblong on the floor. In the flood, shifting the chest to the door takes two people and three <<swimming tests>>. Whatever is touching a living hand at the ebb stays real.
        - name: Cells
          optional: yes
          size: small
          has: [cages]
          exits: [{to: Long Barrack, kind: door}]
          text: The town's envoy was locked in here, and the flood goes round her. Her cell stays dry, and holds three. Her bones have {small treasure}, which she brought to buy one more day.

    The Nest of the Sun Bird:
      kind: rock
      known_as: Cinnamon Needle
      text: Cinnamon sticks, thousands of them, are woven round the top of a stone needle. The air above it wobbles.
      hidden: It is a 100-foot climb, and the spice is worth 600 silver. In the middle lies an egg of live embers, tended by four [[cinderling|cinderlings]].
      secret: The egg hatches at the next noon but two, if the nest is whole enough to burn. Those who watch shed ten years and every scar. Six [[robber|robbers]] are coming with sacks. Thirty old people are camped below, and have 140 silver among them for defenders. The robbers would settle for a third of the spice, which the nest can just spare, or for a place in front for their chief's mother. Anyone on the needle at the hatching suffers <<severe damage>>, and can snatch a feather worth 500.
      rumour: The old and the maimed are all setting out for {here}, and will not say why.
      tie:
        to: lived-in
        here: A dying swordswoman at {there}, {way}, would give all she has to be carried here.
        there: Eighty years old and packed to travel, a swordswoman offers her famous blade to bearers who get her to {here} within two days.

    The Unlit Temple:
      kind: temple
      text: Priests in blindfolds sweep the steps of a hall with no windows. Lamps and flints are left in a basket at the door.
      hidden: "Mother Under is served here in total darkness. {woman#1} teaches it: three days within, and the penalties for poor light are halved for good."
      secret: Something has joined the congregation. There is one more breather than there are priests, and a novice vanishes weekly. It is a [[ghoul]], and <<a champion>>. Bringing a light would unhallow the place.
      rumour: They need fighters at {here} who can work with their eyes shut.
      tie:
        to: underground
        here: The ghoul drags its kills by a drain to {there}, {way}.
        there: Five blindfolds of the kind worn at {here} lie among fresh bones, beside the mouth of a drain.
      choices:
        mask:
          - the sister who leads the novices to bed
          - the old doorkeeper, who has been dead for a month
          - a pilgrim who came to learn, and learned very well
      rooms:
        - name: Steps
          entrance: yes
          has: [benches]
          exits: [{to: Nave, kind: door}]
          text: "{woman#1} ties on the blindfolds herself, and whispers the trouble. She offers the teaching free, and 200 silver. Each priest wears a bell, and knows the rest by their notes."
        - name: Nave
          size: large
          has: [pillars, stream]
          exits: [Sanctuary, {to: Novices' Dormitory, kind: door}]
          text: Guide ropes run between the columns. Nineteen voices sing, and twenty breathe. Finding the silent one takes <<hard notice>>, or a hymn in which each sings a line in turn.
          secret: It wears the first novice's bell. Flour, scent or a thread would mark it. It passes as {mask}.
        - name: Sanctuary
          shape: apse
          has: [altar, pool]
          exits: [{to: Old Drain, kind: secret}]
          text: Water drips into a basin, and the echo shows the shape of the room to anyone who keeps still for a minute. Here the dark is no handicap, and it is the place to fight.
        - name: Novices' Dormitory
          has: [beds]
          text: Four children sleep roped together. One has been talking at night to a kind new sister, who has promised to show her something.
        - name: Old Drain
          size: small
          shape: long
          has: [bones]
          text: The last novice is alive here, with a broken arm. Round him are the others' bells, and {jewel}.

    The Petrified Spring:
      kind: cave
      text: White stone pours from a cave mouth in frozen ripples. Birds are caught in it, wings spread.
      hidden: The drip inside coats anything in a day. Deeper in are a dozen crouched shapes, and a [[well spider]] crusted with stone (<<very heavy armour>>). A cloak left overnight becomes a light breastplate.
      secret: The shapes are a royal family who hid here, with 900 silver in gems under the crust. Each takes an hour to chip out, and an hour's dripping leaves a crust that means <<slowness>> until it is scrubbed off.
      rumour: Leave a coat overnight in {here} and it will turn a lance.
      tie:
        to: [village, town, city]
        here: An armourer at {there} pays 40 silver a jar for the water.
        there: White to the elbows, an armourer is looking for carriers to fetch water from {here}, at 40 silver a jar.
      choices:
        coat:
          - a bridal gown
          - a pair of trousers
          - a tent
      rooms:
        - name: Stone Cascade
          entrance: yes
          has: [stream]
          exits: [Dripping Hall]
          text: Hats, sandals and a birdcage hang on a line, turning to stone. The slope is as slick as soap. Chips have been knocked off it, high up, by something with pointed feet. An armourer's boy has been told to fetch {coat} from further in, and offers 15 silver for company.
        - name: Dripping Hall
          size: large
          has: [pillars, pool, web]
          exits: [The Family, Dry Alcove]
          text: Stone threads hang between the columns, and snap with a chime. The spider comes at the second chime, slowly, grinding. It is too heavy to climb now, and anyone who gets up a column is safe.
        - name: The Family
          has: [statue, pool]
          text: Twelve shapes huddle with their arms round one another. The gems show as lumps, and the largest are on the smallest child. A tent or shield held overhead keeps the drip off one worker.
          secret: The shapes are hollow, and ring. Breaking one open is ten times as quick, and lets out a [[loose shadow]].
        - name: Dry Alcove
          size: small
          has: [bones, chest]
          text: "A nurse sat here, out of the wet, and scratched an account: they were told to keep still until she said that it was safe. She has {small treasure}. If someone says it for her, the shapes sigh and crumble, and the gems lie free."
        - name: Pool of Pearls
          optional: yes
          size: small
          has: [pool]
          exits: [Dripping Hall]
          text: Grit turns to stone beads here, and anything dropped in gets a white shell in an hour. Among thousands of worthless ones is {jewel}, coated like the rest. Finding it takes vinegar, or an afternoon.

    The Tomb of the Seven Archers:
      kind: tomb
      known_as: The Ring of Arrows
      text: Arrows stick in the ground in a perfect ring, two hundred paces from a small dome. Inside the ring are only bones.
      hidden: Seven [[salt mummy|salt mummies]] on the roof shoot at whatever enters; they have <<expert shooting>>, and do <<damage>>. They cannot see through smoke or blown dust.
      secret: The archers guard their captain, who lies with 500 silver and a horn bow that ignores wind and range. An arrow shot from outside the ring into the roof's bronze boss makes them kneel.
      lie: The bowmen of {here} ran out of arrows a century ago.
      tie:
        to: lived-in
        here: A girl at {there} could make that shot.
        there: Knocking dates off a stalk at eighty paces, a goatherd's daughter asks whether anyone has yet hit the boss at {here}.
      choices:
        blind:
          - side behind the door, where the dome hides the ground
          - side where the sun rises, at dawn
          - side with the most bones, where one archer has lost his arm
      style: building
      rooms:
        - name: The Killing Ground
          size: vast
          entrance: yes
          shape: round
          has: [bones, sand]
          exits: [{to: Captain's Chamber, kind: door}, {to: Roof, kind: stairs}]
          text: Crossing takes <<5 rounds>> at a run. The bones lie thickest halfway, beside a door that somebody was carrying. The wind raises dust most afternoons, for a minute at a time.
          hidden: The dead have {small treasure} among them, and any number of good arrows.
          secret: Their cover is weakest on the {blind}. Only two can shoot there.
        - name: Captain's Chamber
          shape: round
          has: [sarcophagus, chest]
          exits: [{to: Roof, kind: stairs}]
          text: The captain lies with the bow on her chest, and a hand on the string. Seven thumb rings hang above her.
          secret: She lets go for anyone who strings it (<<hard strength>>). The seven then salute; otherwise they shoot at the thief all the way out.
        - name: Roof
          shape: round
          has: [crates, statue]
          text: The archers stand round the boss, facing outward, and are feeble at close quarters. An eighth figure, a boy, sits making arrows out of visitors' bones.
          secret: He is tired of it. Given a day off, he lets the quivers run out by evening.
        - name: Butts
          optional: yes
          shape: long
          has: [pillars]
          exits: [{to: Captain's Chamber, kind: door}]
          text: A buried shooting gallery has seven targets, each with one hole. Whoever puts an arrow through an old hole (<<hard shooting>>) is obeyed by that archer, who climbs down and follows for a week.

    The Last Lock:
      kind: keep
      text: Bronze gates as tall as a cliff close a dry cutting. People have built a fort along the top.
      hidden: "{woman#1} and twenty [[caravan guard|caravan guards]] shelter all comers, on condition that they stand one night's watch."
      secret: Every dark of the moon, a hundred [[thirstling|thirstlings]] come up the cutting, following the memory of water. The gates have always held. One hinge has now cracked, and the moon is four days from dark. Shoring it takes three <<repair tests>> and every beam in the fort. Otherwise the gate falls at midnight, and the gap must be held for <<10 rounds>>. A hundred skins poured down a side channel would lead them off for good, and are all that the fort has. She pays 200 silver for whichever works.
      rumour: You can eat free at {here} this week, if you bring a spear.
      tie:
        to: ruin
        here: A spare hinge pin, a load for two camels, lies at {there}, {way}.
        there: Greased and wrapped, a bronze pin as long as a man lies in the rubble, stamped for the gates at {here}.

    Mirage Anchorage:
      kind: landmark
      text: Mooring posts stand in a row on dry ground. At noon a shining harbour gathers round them.
      hidden: For one hour a ship lies alongside, solid enough to board. Her veiled crew sell ice, oranges and blue steel, and take payment only in true memories, which the seller loses.
      secret: The ship sails on the minute. Anyone still aboard is put ashore here a year later, with 500 silver in wages and no idea where they have been. Two [[beckoner|beckoners]] imitate her on cloudy days. An orange costs a birthday, ice a friend's face, and a sword (<<damage bonus>>) a first love. The purser keeps them in jars, and exchanges like for like. Today a deckhand whispers that he has been aboard nine years, having sold the way home, and begs to be carried down the plank; six of the crew will object.
      rumour: I bought an orange at {here}, and they tell me that I used to have a brother.
      tie:
        to: settlement
        here: One customer, at {there}, wants a memory bought back.
        there: Kindly but blankly, a mother lets three children call her by name; they have saved 60 silver to buy back what she sold at {here}.

    The Sealed Physician:
      kind: house
      known_as: Waxdoor
      text: Smoke comes from a cottage whose door and windows are stopped with wax. A speaking tube sticks out of the wall.
      hidden: "{man#1} diagnoses through the tube, with <<master medicine>>, and passes out remedies by a hatch full of vinegar."
      secret: "{man#1} shut himself in with the last case of the plague that ended the kings, and it has kept him alive ever since. He is close to a cure, and lacks only a drake's gall. Four [[robber|robbers]] plan to break in for his gold. They come tonight, and believe no warnings unless they see his face at the hatch, which takes <<fear>> to look at. He pays 100 silver for a guard, or cures any one illness. If the wax is broken, all present must <<roll hard poison>> or carry the plague, and only burning the house will stop it."
      lie: The doctor at {here} is a miser with nothing wrong with him, and his walls are only wax.
      tie:
        to: wild
        here: A drake lies newly dead at {there}, {way}.
        there: Dead two days and still too hot for the vultures, a drake lies here, with the gall that is wanted at {here}.

    The Wheel of Knives:
      kind: dungeon
      known_as: The Bronze Sails
      text: Sails of bronze turn above a flat roof, level with the ground. A grinding comes from beneath.
      hidden: "They drive the blades in a corridor eighty feet long: four <<agility tests>>, with <<heavy damage>> for each failure. In a calm, the blades stop. Jamming the sails takes a beam and <<hard strength>>."
      secret: The vault beyond holds 1,300 silver. The same sails pump its air, so once they stop, those inside have ten minutes before they must <<roll endurance>> <<each round>>.
      lie: Stop the sails at {here} and you can spend all day in the vault.
      tie:
        to: lived-in
        here: A caller at {there} sells calms by the minute.
        there: For 15 silver a minute, a [[spirit caller]] resting here will hold the air still; her last customers were bound for {here}.
      choices:
        weather:
          - The wind drops for five minutes at dusk
          - The wind here is a [[dust dancer]], which will stop for a ribbon and start again when bored
          - The wind is rising, and will snap any beam in a quarter of an hour
      rooms:
        - name: Sail Deck
          entrance: yes
          shape: square
          has: [machine]
          exits: [{to: Corridor of Blades, kind: stairs}, {to: Pump Chamber, kind: shaft}]
          text: The sails turn at waist height. A canary's cage hangs by the stair, with a small skeleton in it. A grating, a foot across, breathes in; it could be widened in three hours.
          hidden: "{weather}."
        - name: Corridor of Blades
          shape: long
          has: [machine, bones]
          exits: [{to: Vault, kind: door}]
          text: Four sets of knives whirl in turn, with a niche between the second and third. A woman has been standing in it since yesterday.
          secret: Her partner was to jam the sails, and let go. She knows about the air, and tells whoever gets her out.
        - name: Vault
          has: [chest, bones]
          exits: [{to: Pump Chamber, kind: door}]
          text: Three unmarked bodies lie with full sacks. The silver is in small coin, loose, and one person can bag 100 a minute. A candle gives two minutes' warning.
        - name: Pump Chamber
          size: small
          has: [machine]
          text: Leather lungs wheeze on a crank. One person can work them by hand, if the pin that joins them to the sails is drawn. The maker left {jewel} inside the left one.
        - name: Grinder's Room
          optional: yes
          size: small
          has: [anvil]
          exits: [{to: Corridor of Blades, kind: secret}]
          text: A [[clay sentry]] sharpens spare blades, and goes in to change one set each noon, stopping that set for a minute. Its six spares would make swords, worth 40 silver each.

    The Ghost Orchard:
      kind: grove
      known_as: The Dappled Ground
      text: Dappled shade lies on bare ground, and sways. There are no trees to cast it.
      hidden: On moonlit nights the apricots are there to be picked. One feeds a person for a day, and lets them see and speak with the dead until dawn.
      secret: A second in the same night makes the eater a shade, able to pass through walls, until sunrise. A third makes it permanent. Three [[loose shadow|loose shadows]] drift among the trunks, urging another. Each extra fruit takes <<will>> to refuse. The orchard's dead owner asks 1 silver apiece, and offers {treasure} to be rid of the three, who frighten his pickers. They would be flesh again if someone fed them a living fruit, and stood the bite (<<damage>>).
      rumour: If you have a question for someone dead, take a basket to {here} by moonlight.
      tie:
        to: settlement
        here: One of the three has a husband at {there}, {way}.
        there: Every moonlit night a potter sets a lamp by a blank wall and waits for his wife, who went picking at {here}.

    The Skin Changer's Fold:
      kind: lair
      known_as: {name: Skullstake Fold, kind: ruin}
      text: Skulls are set on stakes round a ruined sheepfold. Paw prints and bare footprints are mixed in the dust.
      hidden: "{woman#1}, a [[raider chief]], runs with fifteen [[hyena|hyenas]] and takes their shape at night. They have emptied three camps. The plunder, 700 silver, lies trodden into the floor."
      secret: "{woman#1} hangs her human skin on a thorn while she hunts. Whoever holds it can name any terms; salted, it will kill her when she puts it on."
      rumour: The pack from {here} opens gates, and one of them was heard to give orders.
      tie:
        to: settlement
        here: By day she trades at {there}, {way}, and chooses her victims.
        there: Friendly and strong in the jaw, a hide seller asks each traveller where they mean to camp; her tracks lead to {here}.
      choices:
        next:
          - a wedding party
          - a camp of salt cutters
          - the party's own last camp
      style: building
      rooms:
        - name: Skull Fence
          entrance: yes
          size: large
          has: [bones]
          exits: [The Fold, Thorn Tree]
          text: Each skull faces the camp that it came from. A new stake has been sharpened. By day the pack sleeps, and one lame hyena keeps watch, for whoever feeds it.
          hidden: The stake points towards {next}, which she visits tonight.
        - name: The Fold
          size: large
          shape: round
          has: [nest, bones]
          exits: [Shepherd's Hut]
          text: Coin is trodden into the dung, and an hour's raking yields 200 silver. From dusk until the small hours there are only cubs here, and one of them has a child's hands.
        - name: Thorn Tree
          has: [roots]
          text: At night something like a wet shirt hangs here. It has her face, and shouts for her if it is touched with bare hands; she comes in ten minutes. It is vain, and can be kept talking.
        - name: Shepherd's Hut
          size: small
          has: [beds, chest]
          text: The chief's husband keeps house, and has not dared to leave. He has a bag of salt, which he has been unable to use for three years, and {treasure}.
          secret: The odd cub is theirs. He will help anyone who promises to spare it.
        - name: Bone Pit
          optional: yes
          size: small
          has: [pit, bones]
          exits: [{to: The Fold, kind: shaft}]
          text: A herder is being kept here for the cubs to practise on. He has a broken collarbone, and has heard her say where she hangs her skin.

    Forty Lances:
      kind: stones
      text: Forty lances lean together round a boulder, each with a different tassel. Hearth rings surround it for half a mile.
      hidden: No blood may be shed in sight of it. Anyone who lifts the boulder to the knee (<<very hard strength>>) may put one request to the clans at the next full moon.
      secret: "The boulder weighs less for a just cause: no penalty at all, if the lifter gains nothing by the asking. Two hundred [[raider|raiders]] will ride for whoever succeeds. A [[raider chief]] has been training for a year, to ask for a war, and lifts at the next moon. His wife offers 120 silver to anyone who gets in first and asks for something else. He has had the stone greased. A lifter who lies about the cause suffers <<a wound>>, and is laughed at by forty clans."
      rumour: A child once lifted the rock at {here}, and got an army.
      tie:
        to: lived-in
        here: A widow at {there}, {way}, has a cause and needs a champion.
        there: Driven off her well by armed men, a widow shelters here, and seeks someone to lift for her at {here}.

    The Cradle of Locusts:
      kind: pyramid
      known_as: The Droning Pyramid
      text: Every stone of this pyramid is pierced with holes, and it drones. The ground is bare for a mile.
      hidden: Galleries lead in past three [[scarab swarm|scarab swarms]] to a [[tomb king]] whose body is a hive. Smoke clears a gallery for ten minutes.
      secret: Each seventh year he sends a swarm to gather the harvest that he is owed, and it is due next month. Burning him ends it. His bins hold three centuries of grain, and 1,600 silver.
      lie: The king in {here} has been dead and quiet for ever, and his bins are full of gold.
      tie:
        to: settlement
        here: The swarm's first stop is always {there}, {way}.
        there: People here are cutting their barley green, and have 350 silver for anyone who will carry fire into {here}.
      rooms:
        - name: Pierced Door
          entrance: yes
          has: [bones, sand]
          exits: [Galleries, Granary]
          text: The drone drops at night to a purr. A dead farmer lies by a cart of green brushwood, with a tinderbox in his hand and no leather left on him.
        - name: Galleries
          shape: long
          has: [nest]
          exits: [Throne Room]
          text: Three sloping passages have walls that crawl. The beetles drop on anything that smells of hide or grain. Someone in nothing but linen can walk through, with <<nerve>>.
        - name: Granary
          size: large
          has: [vats, crates]
          exits: [{to: Throne Room, kind: secret}]
          text: Bins of barley rise into the dark, each labelled with a village and a year. Dust hangs thick, and a naked flame would blow the place apart (<<severe damage>>).
          hidden: A clerk's hatch leads to the throne. Beside it lies a stamp, "Paid in full".
        - name: Throne Room
          shape: apse
          has: [throne, nest, chest]
          text: Wings glitter in the king's eye sockets. He speaks in a buzz, and asks whether they have brought the arrears. The silver is under his feet.
          secret: He honours his own stamp. Any village with a stamped receipt is spared for ever, but he will make up the amount from the others.
        - name: Brood Chamber
          optional: yes
          has: [nest, vats]
          exits: [Galleries]
          text: Next month's swarm lies in trays, a million to the shelf. Ten skins of water, or one of oil, would spoil it for this year. The king feels each tray die, and sends a [[scarab swarm]] after the third.
