# Major sites.
stock:
  sites:
    The Well of Two Queens:
      kind: dungeon
      style: sandstone
      text: Two stairways go down into the ground, back to back, one tiled in green and one in red. Each has a notice asking visitors not to use the other.
      hidden: Twin queens were left one well between them, and are buried on either side of it. A sluice sends all the water to one tomb or the other. Each is a [[tomb king]], and hires the living to turn it.
      secret: Neither wants the water, which rots her. Each has been trying for three centuries to give it to her sister, as their mother told them to share. If either hears this said aloud by the other, the feud ends and the well runs free.
      rumour: There is steady work at {here} turning one wheel, and you can be paid by both sides.
      people:
        - "{woman#1}, the Green Queen, wants her sister to have the water, and to be sorry."
        - "{woman#2}, the Red Queen, wants the same, and said so first."
        - "{man#1}, go-between, wants the quarrel to last until he has paid for a house."
      choices:
        lodger:
          - who: a [[cistern serpent]]
            sign: white scales as big as saucers
            way: It is blind, and lets the silent pass
          - who: an old [[crocodile]] with a tiara wedged on its snout
            sign: a broad, muddy belly track
            way: It can hardly open its jaws, and follows like a dog whoever frees them
          - who: a brood of three [[well spider|well spiders]]
            sign: grey ropes of silk
            way: They draw back from a torch
        keepsake:
          - a wooden doll with two heads
          - a child's slipper, one of a pair
          - half of a clay whistle
      tie:
        to: [village, town, city]
        here: The overflow would fill a dry channel that runs to {there}, {way}.
        there: Children play in a dry channel here, tiled alternately green and red, which comes from {here}.
      rooms:
        - name: Green Stair
          entrance: yes
          shape: long
          has: [statue]
          exits: [{to: Green Audience Room, kind: stairs}]
          text: A stone queen holds out a jug, with a sweet smile. The steps are slimy, and the air smells of wet linen. A [[clay sentry]] in green glaze hands each visitor a green ribbon, and bars the way to anyone wearing red.
          hidden: The jug's inscription reads "After you".
        - name: Red Stair
          entrance: yes
          shape: long
          has: [statue, sand]
          exits: [{to: Red Audience Room, kind: stairs}]
          text: The same queen, with the same smile, pushes a jug away. Dry sand whispers down the steps. A red [[clay sentry]] issues red ribbons, and bars the green. {man#1} sits here with his lunch, wearing a reversible sash. He sells another for 15 silver.
          secret: He carries the queens' messages, and makes each a little ruder.
        - name: Green Audience Room
          size: large
          shape: apse
          has: [throne, water]
          exits: [{to: Sluice Room, kind: door}, {to: Green Wardrobe, kind: door}]
          text: "{woman#1} sits up to her shins in water, with mould on her wrappings. \"My sister has been generous again.\" She offers 200 silver to have the wheel in the [[#Sluice Room]] turned to red. Refusal she forgives; praise of her sister brings two [[clay sentry|clay sentries]]."
          hidden: Her left hand never opens. It holds {keepsake}.
        - name: Red Audience Room
          size: large
          shape: apse
          has: [throne, pillars]
          exits: [{to: Sluice Room, kind: door}, {to: Red Letter Room, kind: door}]
          text: "{woman#2} is dry as a biscuit, and thoroughly uneasy. \"She is sitting in it on purpose, to shame me.\" She has heard that hirelings are coming to turn the wheel, and offers 200 silver to have it jammed at green. Asked why, she changes the subject, and asks whether her sister looks well."
          hidden: A tide mark on the pillars is higher than her crown.
        - name: Sluice Room
          shape: octagon
          has: [machine, stream]
          exits: [{to: The Well, kind: stairs}]
          text: A bronze wheel stands over a roaring channel, with its pointer at green. Turning it takes <<strength>>. In ten minutes one audience room drains and the other floods, and its queen sends two [[clay sentry|clay sentries]] to object. On the stair going down are {lodger.sign}.
          hidden: A third notch, between the colours, has been filled with wax. It needs both queens' rings, and sends the water up to the surface.
        - name: Green Wardrobe
          has: [chest, fungus]
          exits: [{to: Nursery, kind: secret}]
          text: "Forty gowns hang in rags, furred with mushrooms. Brushing against them raises spores: <<roll poison>>, or cough for an hour, which ends all stealth. The chest is swollen shut, and holds {treasure}."
          hidden: At child's height, behind the gowns, a little door is painted to look like wall. Its handle is worn bright.
        - name: Red Letter Room
          has: [books, table]
          exits: [{to: Nursery, kind: secret}]
          text: Clay tablets are stacked to the roof, all beginning "Dear Sister" and all unsent. The latest says that the damp is bad for her and she should take more care. Read aloud in the [[#Green Audience Room]], it leaves that queen speechless for an hour.
          hidden: A draught comes from a low door behind the oldest stack. Pulling tablets out carelessly brings down the rest (<<damage>>).
        - name: The Well
          size: large
          shape: round
          has: [pool, pillars]
          exits: [{to: Mother's Tomb, kind: water}]
          text: Galleries ring a shaft of black water, deliciously cold. It is home to {lodger.who}. {lodger.way}. The wages of drowned wheel-turners glint on a ledge, 3d6 × 10 silver in all.
          hidden: An arch shows just under the surface, carved with a woman holding two babies. Getting through takes <<swimming>>.
        - name: Nursery
          size: small
          has: [beds]
          exits: [{to: Mother's Tomb, kind: stairs}]
          text: Two small beds stand a hand apart. There is no dust. Each queen creeps in when she thinks that the other is asleep, one at midnight and one at dawn, and makes her sister's bed. Anyone who delayed the first, or hurried the second, would bring them face to face.
          hidden: A sampler over the stair reads "Let your sister have it first".
        - name: Mother's Tomb
          shape: cross
          has: [sarcophagus, chest]
          text: A plain coffin lies between two heaps of fresh paper flowers. A tired voice from inside asks, "Are they still at it?" She offers her dower, {great treasure}, to whoever brings them here together, and lends her slipper, which either daughter will obey once.
          secret: If the chest is simply taken, she screams. Both queens come, united at last, with six [[clay sentry|clay sentries]].
        - name: Hirelings' Room
          optional: yes
          has: [beds, bones]
          exits: [{to: Sluice Room, kind: door}]
          text: "Bunks line a room scrawled with advice: \"Get paid first\" and \"Never say they look alike\". Two [[robber|robbers]] have lived here for a month, turning the wheel back and forth, and have saved 400 silver. They offer a quarter to be left to it, and cut the ropes of anyone who talks of peace."

    The Prentice Pyramid:
      kind: pyramid
      style: sandstone
      text: A small pyramid is covered in chalk arrows and ticks. It has a grand door with a boot scraper, and a ragged hole halfway up one side.
      hidden: Tomb robbers train their children here, on traps that have been padded and blunted. {woman#1} lets outsiders run the course for 10 silver. This week the padding has been taken off, and three pupils have not come out.
      secret: The real king, a [[tomb king]], lies behind the false burial chamber. After ninety years of listening to lessons, he is insulted at being thought easy. He has the pupils, and will give them up, with a prize, to anyone who robs him properly.
      rumour: Three children went in for their examination at {here}, and their teacher will pay 300 silver to get them out.
      people:
        - "{woman#1}, teacher of tomb robbing, wants her three pupils back before their mothers hear."
        - "{man#1}, a dead king, wants to be robbed by somebody competent."
        - "{woman#2}, aged twelve, top of the class, wants to finish the examination."
      choices:
        trap:
          - sign: Slots run along both walls, at the height of a knee
            harm: Bronze scythes sweep out
            trick: walking on the ledge above the slots
          - sign: The ceiling is pierced with holes, and the floor is pitted
            harm: Darts come down like hail
            trick: holding a door or shield overhead
          - sign: Every third flagstone is suspiciously clean
            harm: The floor tips over a bed of spikes
            trick: treading only on the dirty stones
        guard:
          - a [[giant scorpion]]
          - a [[scarab swarm]]
          - a [[salt mummy]] in a wrestler's belt
      tie:
        to: lived-in
        here: The only pupil ever to get full marks has retired to {there}, {way}, and once heard the wall cough.
        there: A retired thief here wears a prize medal from {here}, and tells anyone who buys her a drink that the painted king there has real eyes.
      rooms:
        - name: Schoolroom
          entrance: yes
          size: large
          has: [benches, table]
          exits: [{to: First Lesson, kind: door}]
          text: "Small crowbars hang on named pegs. {woman#1} is pacing between the benches, with a bad hip and a bandaged hand. She offers 300 silver for her pupils, and lends a lamp and a ten-foot pole. On the slate are the three rules: \"Look up. Touch nothing twice. Thank the deceased.\""
          hidden: Her plan of the course ends at the [[#Burial Chamber]]. The rooms on it fill only half of the pyramid.
        - name: First Lesson
          shape: long
          exits: [Weighing Room]
          text: Straw pads have been cut from the machinery and stacked neatly by the door. {trap.sign}. A child's cap lies halfway along, in two pieces.
          secret: "{trap.harm} at whoever walks straight through: <<roll dodge>>, or suffer <<heavy damage>>. It is beaten by {trap.trick}. After anyone passes unhurt, a muffled voice says, \"Adequate.\""
        - name: Weighing Room
          shape: octagon
          has: [statue, machine]
          exits: [{to: Property Room, kind: door}, {to: Burial Chamber, kind: locked}]
          text: A stone jackal holds a pair of scales, with a brass feather in one pan. The far door opens while the pans balance, which takes exactly one skin of water. Anything heavier rings a gong, and lets in {guard} from a hatch with fresh scratches round it.
          hidden: The answer used to be chalked under the jackal's tail. It has been rubbed out, and "No cribbing" written in the old script.
        - name: Property Room
          has: [crates, machine]
          exits: [{to: Robbers' Hole, kind: stairs}]
          text: Shelves hold wooden jewels, gilt paint and a stuffed mummy on a spring. Three levers, labelled by the teacher, stop the trap in the [[#First Lesson]], open the door of the [[#Weighing Room]] and sound the gong. They work for one minute, then somebody pulls them back from the other side of the wall.
          hidden: The rods run towards a part of the pyramid that is supposed to be solid.
        - name: Burial Chamber
          has: [sarcophagus, chest]
          exits: [{to: Gallery of Failures, kind: secret}, {to: Robbers' Hole, kind: shaft}]
          text: The coffin holds a straw king and a jar of sweets for those who pass. Three have been taken. Small footprints cross to a wall painting of the monarch, and do not come back. A knotted rope hangs from a hole in the roof.
          hidden: The painting's eyes are holes. It swings open for anyone who thanks the deceased, or after an hour's work with a pick, which he will hold against them.
        - name: Robbers' Hole
          entrance: yes
          shape: rough
          size: small
          has: [rubble]
          text: A practice tunnel comes in from the outer face, thirty feet up. A boy of eight, the class dunce, is hiding here, having been too frightened to go on. He saw a gold arm come out of the wall in the [[#Burial Chamber]], just after the others said their thank-yous. He will show the place if someone holds his hand.
        - name: Gallery of Failures
          shape: long
          has: [statue, bones]
          exits: [{to: Detention Room, kind: door}, King's Bedroom]
          text: Ninety years of pupils are modelled in clay along a shelf, each with a mark out of ten. The party's figures are at the end, still wet, and marked for their work so far. Bells hang on threads across the way, thick as cobweb.
          secret: Crossing takes <<stealth>>, or ten patient minutes with wax. Each bell rung brings a sigh from the [[#King's Bedroom]], and loses a mark.
        - name: Detention Room
          size: small
          has: [benches, cages]
          exits: [{to: Treasury, kind: secret}]
          text: Three children sit behind a grating, copying out "I must check the lintel". They have been fed on very old honey. A [[clay sentry]] invigilates, and attacks only those who talk. The two boys want to go home. {woman#2} has had the lock open since yesterday, and is staying for a try at the king.
          hidden: She has found a loose slab behind her bench, and trades it for a place in the party.
        - name: King's Bedroom
          size: large
          shape: apse
          has: [sarcophagus, pillars, brazier]
          exits: [{to: Treasury, kind: locked}]
          text: "{man#1} lies on his coffin with the treasury key on his chest, pretending to be dead. Lifting it takes <<thievery>>, with <<bonus>> if no bell rang. He lets a bungler try again, twice, with comments. Violence he meets in earnest, as a [[tomb king]]."
          secret: Robbed well, he sits up and applauds. He would dearly like to be asked to teach.
        - name: Treasury
          has: [chest, statue]
          text: On a pedestal, under a card reading "First Prize", is {great treasure}. Round it stand jars holding 600 silver. The lintel is a single block, resting on two wooden pegs, and a wire runs from them to the jars.
          secret: The prize is fairly won. Touching the jars drops the block across the door in <<2 rounds>>, and the king leaves the greedy to think for a day.
        - name: Confiscations
          optional: yes
          size: small
          has: [crates]
          exits: [{to: Gallery of Failures, kind: door}]
          text: "Everything that pupils have dropped since the school began is here, tagged and dated: slings, knucklebones, love notes and {jewel}. A [[horned viper]], once somebody's pet, has the run of the lowest shelf, and its cast skins are in plain view."
          hidden: One note shows that the teacher cheated in her own examination.

    The House of the Third Day:
      kind: ruin
      style: building
      text: Every window of a great caravanserai has been stopped with rags and mud. Ancient tents stand in a row before the gate, and someone is cooking at the back.
      hidden: Inside it is always the last evening of a guest's three days. The host stopped the water clock eighty years ago, to save a guest from the avengers at his gate. Nobody within has aged, and visitors lose a day outside for each hour.
      secret: The avengers died waiting, and wait still, as [[salt mummy|salt mummies]]. The guest is guilty. If the clock is restarted the years do no harm, but dawn comes in ten minutes, and they walk in. A confession, a blood price or a new host would save her.
      rumour: My grandfather stopped at {here} for supper, and came out a week later with the soup still hot in his beard.
      people:
        - "{man#1}, innkeeper, wants never to give up a guest, and is very tired."
        - "{woman#1}, his guest, wants the courage to go outside."
        - "{woman#2}, cook, wants it to be tomorrow, when she is to be married."
        - "{man#2}, a dead avenger, wants to hear the truth about his brother."
      choices:
        crime:
          - deed: left his brother at a dry well, and took both camels
            proof: a second waterskin, with another's name burnt on it
          - deed: married his brother, and smothered him on the night that he first beat her
            proof: a wedding pillow, bitten through
          - deed: sold his brother a false map, on which forty people relied
            proof: the true map, and a receipt
        vermin:
          - three [[ghoul|ghouls]]
          - two [[giant scorpion|giant scorpions]]
          - five [[thirstling|thirstlings]]
      tie:
        to: [village, town, city]
        here: The cook's bridegroom is still alive at {there}, {way}, aged ninety-nine.
        there: A man of ninety-nine puts on a wedding coat each morning, and asks whether anyone has come from {here}.
      rooms:
        - name: Gate
          entrance: yes
          has: [bones, benches]
          exits: [{to: Courtyard, kind: door}]
          text: "Six [[salt mummy|salt mummies]] sit in the arch with swords across their knees, and draw in their feet to let people by. {man#2} writes in the dust: \"Is it morning in there yet?\" They search anyone who comes out, and any bundle big enough to be a woman."
          secret: He would accept 1,000 silver, or the truth from her own mouth. Attacked, they hold that the truce is over, and go in.
        - name: Courtyard
          size: huge
          has: [well, pillars, stalls]
          exits: [Stables, {to: Kitchen, kind: door}, {to: Gallery, kind: stairs}, {to: Clock Room, kind: locked}]
          text: "Carpets have been sewn together to roof the yard, and the lamps are always just lit. Thirty travellers sit over the same supper. They think that it has been rather a long evening. {man#1} hurries up with a basin: \"You are welcome for three days. Please do not ask the time.\""
          hidden: He wears the key of the [[#Clock Room]] round his neck, and nods off for a moment whenever he sits.
        - name: Stables
          shape: long
          has: [stalls, sand]
          exits: [{to: Cellar, kind: door}]
          text: Forty camels chew the same mouthful. Their loads, worth 800 silver, belong to people in the next room, who will shout. The beasts have all crowded to one end, away from a cellar door with a trough dragged across it. Something on the other side is scratching.
          hidden: One white racing camel is saddled, and has been since the first night.
        - name: Kitchen
          entrance: yes
          has: [fire, table, barrels]
          exits: [{to: Cellar, kind: stairs}]
          text: "{woman#2} has washed the same pot nine thousand times, and is the only one who has counted. She has unblocked the back door, and looks out at a sun that flickers past. She knows where the clock is, and will drug the host's tea if someone else does the rest."
          secret: Nobody has told her how long it has been. She will not go down to the [[#Cellar]], since the scullion did not come back.
        - name: Gallery
          shape: long
          has: [benches]
          exits: [{to: Best Bedroom, kind: door}, {to: Judge's Room, kind: door}]
          text: Bedroom doors look down on the yard. A thin ray of real daylight comes through a hole in one shutter, and swings across the floor like a whip. Moths that touch it fall as dust.
          secret: Passing it takes <<agility>>, or a rag in the hole. It ages whatever it strikes by ten years. Aimed with a mirror, it would crumble a lock or one of the dead.
        - name: Best Bedroom
          has: [beds, chest]
          exits: [{to: Clock Room, kind: secret}]
          text: "{woman#1} sits on the bed, dressed for a journey. She says that she is wrongly accused, then asks what the man at the gate looks like now. She offers {treasure} to be smuggled out. Anyone who listens without reproach gets the truth: she {crime.deed}."
          hidden: Under the mattress is {crime.proof}. Behind the hanging is a hatch that she has opened, and shut, many times.
        - name: Clock Room
          shape: round
          has: [machine, pool]
          text: A drop of water hangs in the air beneath a bronze bowl. The spout has been plugged with the host's wedding ring. Pull it, and morning comes in ten minutes. Lift the float, and the evening runs back by up to an hour, undoing wounds and words alike; it snaps the second time.
          secret: Carried off still plugged, the bowl is only bronze, but the hanging drop can be bottled. It stops time for <<3 rounds>> when spilt.
        - name: Cellar
          size: large
          has: [barrels, bones, rubble]
          exits: [{to: Strongroom, kind: secret}]
          text: A wall has fallen, and {vermin} got in from the years outside. They lurk behind the wine jars, where a scullion's shoe lies in the open. They will go for food or water thrown well away from the steps, which buys a minute.
          hidden: The scullion is alive, inside an empty jar, and thinks that it has been five minutes. He has seen his master move the third rack.
        - name: Judge's Room
          has: [table, books, beds]
          text: A fat well-judge lies awake with indigestion. Told the facts, he is enchanted by the problem. He rules that a guest who becomes another person's guest, under another roof, starts three fresh days; that a tent or a parasol is a roof; and that a host may pay a guest's blood price.
          secret: The dead will abide by his rulings, if he can be got down the stairs and made to look at them.
        - name: Strongroom
          size: small
          has: [chest]
          text: "The inn's savings are here: 500 silver, and {great treasure}. On top lies a sum, worked over and over, showing that the coin is only half of a blood price. The host has never had the other thing valued, and thinks that it is a fake."
          secret: He gives whatever is left over to anyone who ends the night without a death.
        - name: Bath House
          optional: yes
          shape: octagon
          has: [pool, benches]
          exits: [{to: Courtyard, kind: door}]
          text: A courteous man has been soaking here all evening. He is a [[hired knife]], engaged by the avengers in case the law should fail, and he too is bound by guest-right until dawn. He can be outbid for 150 silver, or deprived of his clothes, in which are his knife and {small treasure}.

    The Foaling Caves:
      kind: cave
      style: cave
      where: {terrain: [badlands, bare mountains, stony desert]}
      text: A cliff is riddled with smooth, round holes, and each sounds a different note. A cart with padded sides stands below the largest.
      hidden: Winds are born here. Poachers under {man#1} have stopped the holes with felt and are bagging the young, to sell as bottled weather. Their mother, a [[gale lord]], is shut in the deepest cave and in labour.
      secret: She will give birth in two days, and if the holes are still stopped the hill will burst. The poachers do not believe it. Whoever lets her breathe may name the newborn, and call on it once a month for life.
      rumour: The cliff at {here} used to play a chord, and now it is down to a wheeze. There has been no breeze since.
      people:
        - "{man#1}, wind poacher, wants forty full bags, and has thirty-one."
        - "{woman#1}, midwife to the winds, wants her hands untied and a great deal of ribbon."
        - "{woman#2}, a spirit caller in debt, wants a way out of this job."
      choices:
        prowler:
          - who: a [[manticore]]
            sign: Black quills are stuck in the felt
            wants: It came to learn the cliff's song, and will let by anyone who promises to bring the music back
          - who: a pair of [[bonebreaker|bonebreakers]]
            sign: Split marrowbones litter the ledge
            wants: They cannot take off in the still air, and are hungry enough to be bought with a goat
          - who: a troop of twelve [[baboon|baboons]]
            sign: Fruit rinds and stolen hats litter the ledge
            wants: They will pull out any plug that they see someone else enjoy pulling
        newborn:
          - a warm wind that smells of bread, and can carry one person a mile
          - a sharp little frost wind, which can put out any fire
          - a wet wind, which leaves five skins of dew
      tie:
        to: lived-in
        here: The first cartload has gone to a dealer at {there}, {way}.
        there: Six leather bags whimper in a pedlar's cart here, each tagged as fresh from {here}.
      rooms:
        - name: Great Mouth
          entrance: yes
          size: large
          has: [fire, crates, beds]
          exits: [Bag Store, The Flute]
          text: "{man#1} and five [[robber|robbers]] camp here among bales of felt, with wool in their ears. He takes visitors for buyers, at 20 silver a bag, or for labour, at 5 a day. Everyone has a headache. The fire burns flat, pressed down by the air."
          secret: If bags start going missing he blames his caller first, and comes looking with nets second.
        - name: Bag Store
          has: [cages, crates]
          exits: [Playroom]
          text: Thirty-one leather bags bump against the roof on strings. Each holds a [[dust dancer]]. {woman#1} is tied to a rock beneath them, singing to keep them calm. She says that three plugs must be drawn, in the [[#Low Pipe]], the [[#High Pipe]] and the [[#Foaling Chamber]], and that the deepest must be last.
          secret: Loosed all together, the young flatten the camp and everyone in it (<<damage>>). One at a time, they will each run one errand.
        - name: The Flute
          shape: long
          has: [sand]
          exits: [Low Pipe]
          text: "The passage is polished like the inside of a shell, and pierced with finger holes a yard wide. Once a minute the sand on the floor begins to hiss, and then a blast comes through: <<roll strength>>, or be thrown back to the entrance with <<light damage>>."
          hidden: The blasts are the mother's pangs, and are getting closer together. Anyone who counts can stroll through between them.
        - name: Playroom
          size: large
          shape: round
          has: [nest, bones]
          exits: [The Hush, Low Pipe]
          text: "Everything that young winds have brought home goes round and round at waist height: hats, leaves, a tent, somebody's will. Four [[dust dancer|dust dancers]] are hiding in the middle. They pelt anyone with a bag, and adore anyone who plays catch."
          hidden: Snatching from the whirl takes <<agility>>, and yields {small treasure}, then {jewel}, then an angry [[horned viper]].
        - name: Low Pipe
          has: [rubble]
          exits: [{to: High Pipe, kind: shaft}, The Throat]
          text: A plug of felt as big as a haystack bulges from the wall, held by three ropes. {woman#2}, a [[spirit caller]], sits watching it creak. She knows quite well what is coming. For 120 silver, which is what she owes, or a convincing threat, she changes sides.
          secret: Cutting the ropes fires the plug across the cave (<<heavy damage>> to anyone in front). Slackening them takes ten quiet minutes.
        - name: High Pipe
          entrance: yes
          has: [nest, bones]
          text: This hole opens on a ledge, eighty feet up the cliff. {prowler.sign}. The second plug is here, and so is {prowler.who}. {prowler.wants}. Once the plug is out, the updraught in the shaft will carry a person who spreads a cloak.
          hidden: The poacher who set the plug is under it, with {small treasure}.
        - name: The Hush
          has: [bones, crystals]
          exits: [{to: Foaling Chamber, kind: secret}]
          text: Lamps shrink to blue beads at the threshold. This is where stillborn winds are laid, and there is no air in it at all. Anyone crossing must <<roll endurance>> or faint, unless they carry a young wind to breathe. Desert roses of clear crystal, worth 300 silver, grow on the little graves.
          secret: The mother will smell them on a thief. A crack behind the last grave leads to where she lies.
        - name: The Throat
          shape: long
          has: [chasm]
          exits: [Foaling Chamber]
          text: A rope bridge crosses a gulf, and streams sideways at every pang. On the far side spins the father, a lesser [[gale lord]] (<<weaker>>), frantic and useless. He throws back anyone who comes, unless they have the midwife with them or give him something to do, such as fetching hot water.
          hidden: Whoever falls is blown up again a minute later, with <<damage>>.
        - name: Foaling Chamber
          size: huge
          shape: round
          has: [pillars, nest]
          text: A brown storm lies on her side, filling the cave, with lightning in her belly. The last plug is in the roof, and reaching it takes <<climbing>>. If the other two are out, she sighs, and delivers {newborn}. If not, everyone is shot out through the roof with <<heavy damage>>, and the foal is lame.
          secret: "Her thanks are what she has picked up in nine hundred years: {great treasure}."
        - name: Echo Cell
          optional: yes
          size: small
          has: [pool]
          exits: [The Flute]
          text: A side cave keeps whatever is said in it, and plays it back when someone coughs. It has the poachers' leader telling his deputy that the hands will not be paid, but left inside when the hill is sealed. A jar or bag will carry the words to the [[#Great Mouth]].
          hidden: Under that, very faint, is the mother's name. She must hear out whoever uses it.

    The Long Shift:
      kind: mine
      style: mine
      where: {terrain: [salt flat, stony desert, dunes]}
      text: Grey slabs come up a ramp on a cable, day and night. There is a pay office and a smoking chimney, but no sign of a cookhouse.
      hidden: The miners' contracts run "until the debt is paid", and {woman#1}, the owner, has found that death need not interrupt them. Forty [[salt mummy|salt mummies]] cut beside twelve living debtors. She is always hiring.
      secret: Her true ledger shows that the dead paid off their debts years ago. If it is read out at the face, they down tools and come up for their wages. Meanwhile she is hurrying the living into the brine, and the cutting is a yard from a lake of fresh water.
      rumour: Nobody has ever been sacked from {here}, or buried either.
      people:
        - "{woman#1}, mine owner, wants a workforce that does not drink."
        - "{man#1}, her clerk, wants someone else to find the second ledger."
        - "{woman#2}, a living cutter, wants to take her dead father home."
      choices:
        pest:
          - who: 2d4 [[brine crab|brine crabs]]
            sign: Sideways tracks
          - who: two [[loose shadow|loose shadows]] of dead miners
            sign: Shadows of picks, with nobody holding them,
          - who: a young [[sand eel]] (<<weaker>>)
            sign: Long, heaving furrows
        hiding place:
          - inside the stuffed crocodile
          - under the cushion of her chair
          - in the water jar, wrapped in oilskin
      tie:
        to: [village, town, city]
        here: Most of the dead came from {there}, {way}, where their families are still paying too.
        there: Nine households here send a coin a week to {here}, against the debts of men who have not written in years.
      rooms:
        - name: Pay Office
          entrance: yes
          has: [table, chest, books]
          exits: [{to: Winding House, kind: door}, {to: Owner's Parlour, kind: locked}]
          text: "{man#1} offers 3 silver a day and a contract nine feet long. Reading it takes <<wits>>, and reveals a charge for air. Four [[caravan guard|caravan guards]] admit buyers, recruits and anyone who looks like an inspector. The cash box holds 180 silver."
          secret: He remarks, unprompted, that his employer bathes at sunset, and that he is always dropping his keys.
        - name: Winding House
          size: large
          has: [machine, rails, cart]
          exits: [{to: Bunk Gallery, kind: stairs}, {to: Junction, kind: shaft}]
          text: Eight figures in sacks and hats tread a wheel, and never look up. Salt shows at their wrists. A lever sends the slab cart down to the [[#Junction]] at a gallop, with room for four; another rings the bell that changes the shift, which empties every passage for five minutes.
          hidden: Each walker has a number and a sum painted on its back. The sums have been altered upward.
        - name: Owner's Parlour
          has: [beds, table, chest]
          exits: [{to: Infirmary, kind: secret}]
          text: "{woman#1} has a fern, a bath and a stuffed crocodile. She is brisk and hospitable, and offers 100 silver for the name of whoever is stirring up the men. Her whistle brings the guards, and makes any dead miner seize the nearest stranger."
          hidden: The true ledger is {hiding place}. Her strongbox holds 700 silver and {treasure}. A wet trail leads behind the bath.
        - name: Bunk Gallery
          shape: long
          has: [beds, barrels]
          exits: [Junction, {to: Infirmary, kind: locked}]
          text: Twelve people with bleeding lips share six shelves. Their ration was halved last month. Whoever falls sick is carried through the iron door marked Infirmary, and is back at work in forty days, not speaking. {woman#2} has a stolen chisel, and a friend who was carried in last night.
          secret: They will rise if shown the ledger, or given a skin of water each.
        - name: Junction
          size: large
          has: [rails, pillars, cart]
          exits: [Face, Old Workings]
          text: Rails meet under a roof that glitters like frost. A [[clay sentry]] checks numbers, and puts anyone without one to work; paint is kept on a shelf behind it. Picks ring in perfect time down one gallery. The other has been roped off. {pest.sign} cross the floor on that side.
          hidden: One pillar has been whittled to a wrist's thickness. Breaking it closes the way to the [[#Face]] for a week.
        - name: Infirmary
          has: [vats, table]
          text: Six troughs of pink brine have lids that bolt from outside. Five hold bodies. From the sixth comes a slow knocking. The man in it has an hour left, and can bear witness before any judge. The attendant, a [[salt mummy]] in an apron, tries to put to bed anyone who coughs or limps.
          hidden: Three jars of curing spice are worth 60 silver each.
        - name: Face
          size: huge
          has: [rails, rubble, pool]
          exits: [{to: Miners' Chapel, kind: secret}]
          text: Thirty dead miners swing together. They attack only if a pick is taken from them, or at the whistle. One wears a knitted scarf, and misses a beat when his daughter speaks. The wall ahead of them is dark and sweating, and tastes sweet.
          secret: They break through in three days, or in ten minutes if urged. The flood melts the dead, and fills everything below the [[#Winding House]] in <<10 rounds>>. Hearing the ledger, they stop.
        - name: Old Workings
          size: large
          has: [rubble, bones]
          exits: [{to: Air Shaft, kind: shaft}, Miners' Chapel]
          text: The first miners cut this maze by hand, and it now belongs to {pest.who}. A line of little salt lamps marks a ledge that goes safely round. One lamp in three has been knocked off, and each gap takes <<agility>> or a light to pass.
          hidden: "An escaper's bundle holds {small treasure}, and a note: \"Chapel, then up.\""
        - name: Miners' Chapel
          shape: apse
          has: [altar, statue, pool]
          text: "Mother Under has been carved in clear salt, with the lake showing blue behind her. A spout at her breast can be unstopped, and lets the water down gently: a new spring, and no flood. The dead come in by a crack, one at a time, to leave chips of salt for their children."
          hidden: "The first crew's thank offering is in the altar: {great treasure}. They meant it for whoever brought them all out."
        - name: Air Shaft
          entrance: yes
          size: small
          shape: round
          has: [rubble]
          text: A ring of stones on the surface, well out of sight of the office, marks a shaft with rotten pegs. Going down takes <<climbing>> or sixty feet of rope. Wives come here at night to lower bread, and call names down the hole. One of them will guide anyone who promises to ask after hers.
        - name: Lens Pocket
          optional: yes
          size: small
          has: [crystals]
          exits: [Old Workings]
          text: A cavity is lined with flawless crystal, in which a lamp becomes a thousand. Six blocks, worth 50 silver each, can be cut in ten minutes apiece. Through the largest one sees, much magnified and from below, whatever is happening in the [[#Owner's Parlour]].

    The Ark of Ubbel the Ready:
      kind: wreck
      style: building
      where: {terrain: [dunes, stony desert, salt flat, scrub]}
      text: A ship as big as a hill stands on stocks, black with pitch and perfectly sound. A gangway leads to a door in her side, and something trumpets within.
      hidden: A prophet built her for a flood, and took aboard two of everything. His descendants have kept the hatches shut for nine generations, and believe that the world outside is under water. They treat visitors as survivors, or as fish.
      secret: The captain, {man#1}, has looked out and knows. The fresh water is nearly gone, and he dares not say so. His people would come out if a dove came back with a green leaf, and they have seeds and beasts that the world has lost.
      rumour: Knock on the hull at {here}, and somebody will ask you how deep it is.
      people:
        - "{man#1}, ninth captain, wants to make landfall without admitting anything."
        - "{woman#1}, mate, wants the hatches kept shut, and stowaways thrown overboard."
        - "{woman#2}, keeper of the doves, wants to know why they come back dusty."
      choices:
        beast:
          - who: a white [[lion]] and his mate
            sign: a rank smell of cat
            calm: They were hand reared, and lie down at the sound of the dinner gong
          - who: two [[giant scorpion|giant scorpions]]
            sign: a dry rattling
            calm: They are nearly blind, and follow anything that is dragged
          - who: a half-grown [[basking drake]] (<<weaker>>)
            sign: a smell of scorched pitch
            calm: It has never seen the sun, and will walk towards any ray of it
        rarity:
          - a pair of woolly cattle that give iced milk
          - a pair of geese that can smell rain a week off
          - a pair of knee-high elephants
      tie:
        to: lived-in
        here: A boy who was thrown overboard for heresy walked to {there}, {way}.
        there: A pale youth here walks with a sailor's roll, and says that he drowned at {here} and this is the afterlife.
      rooms:
        - name: Gangway Port
          entrance: yes
          has: [barrels, benches]
          exits: [{to: Mess Deck, kind: door}]
          text: Whoever knocks is hauled in with a boathook, wrapped in a blanket and asked how long they were in the water. {woman#1} and four sailors ([[caravan guard|caravan guards]]) keep their eyes shut while the door is open. Anyone who mentions dry land is called delirious, and the second time is put in the [[#Brig]].
          hidden: Sand has been swept under the mat for years. The mate calls it sea salt.
        - name: Mess Deck
          size: large
          shape: long
          has: [table, beds, fire]
          exits: [{to: Great Cabin, kind: stairs}, {to: Seed Room, kind: door}, {to: Beast Deck, kind: stairs}]
          text: Sixty pale people sway gently as they walk. Two children rock the lamps with strings. They share mushrooms and goat's cheese, beg for tales of the drowning, and trade {small treasure} for any fruit. The water ration is a cup, and was two last month.
          secret: A green leaf shown here starts a riot of joy, unless the mate can prove that it came in a pocket.
        - name: Great Cabin
          shape: apse
          has: [table, books, chest]
          exits: [{to: Dove Loft, kind: stairs}]
          text: "{man#1} writes \"No land\" in the log, and shuts the door. \"How far is it to a well?\" He offers the prophet's treasure, {great treasure}, for a landfall that leaves his family's honour whole. It needs a leaf, a dove and a convincing bump."
          hidden: "A knothole behind the chart is worn smooth by his eye. The first log ends: \"I may have got the year wrong.\""
        - name: Seed Room
          has: [crates, fungus]
          text: Ten thousand little drawers hold plants that no longer grow anywhere. A pocketful is worth 200 silver to any gardener. The old seedsman allows nothing out until landfall, and sneezes when he is lying.
          hidden: He has an olive seedling hidden behind a loose plank, in a crack of sunlight. It has four leaves, and he will part with one only to someone who admires it.
        - name: Beast Deck
          size: vast
          shape: long
          has: [stalls, cages]
          exits: [{to: Brig, kind: door}, {to: The Fierce Hold, kind: locked}]
          text: Stalls run off into the gloom, full of creatures grown small and tame, among them {rarity}, worth 500 silver. One lever opens every gate. The door at the end has three bars and a feeding hatch, and from behind it comes {beast.sign}.
          secret: "The lever starts a stampede for the nearest daylight: <<roll dodge>>, or suffer <<damage>>. It would also settle the question of going ashore."
        - name: Dove Loft
          size: small
          has: [cages, nest]
          exits: [{to: Mess Deck, kind: shaft}]
          text: "{woman#2} puts a dove out through a felt sleeve each morning, and takes it in at dusk. She has a secret collection of things found on their feet: a burr, a thread, some camel dung. She will not cheat, but would not look up while someone outside met the bird."
          hidden: The mate searches the loft at noon, by way of the ladder from the [[#Mess Deck]].
        - name: Brig
          size: small
          has: [cages, bones]
          exits: [{to: Tanks, kind: secret}]
          text: A date merchant has been here for two years, for saying that he came by donkey. He will pay 80 silver to be got out, and is by now not quite sure about the donkey. Prisoners who do not recant in three days go overboard, which is a drop of forty feet.
          hidden: He has loosened a plank with a spoon, but was put off by the noises below.
        - name: The Fierce Hold
          size: large
          has: [cages, bones]
          exits: [{to: Tanks, kind: stairs}]
          text: The cages rusted through long ago, and the deck is left to {beast.who}. {beast.calm}. A ladder well lies on the far side, beyond the remains of the last carpenter.
          hidden: He still has his great maul, and {jewel}. The maul is what is needed in the [[#Under the Keel]].
        - name: Tanks
          size: large
          has: [vats, pool]
          exits: [Under the Keel]
          text: Eleven of twelve great tanks ring hollow. The last has nine days' water, and a neat new spigot low on its far side. A hose leads away under the ribs, beside a line of sandal prints. Voices and a rattle of dice come from that direction.
          hidden: Stopping the theft gives the ship two months, and wins over even the mate.
        - name: Under the Keel
          entrance: yes
          shape: long
          has: [pillars, sand, barrels]
          text: Among the stocks, four [[robber|robbers]] are filling casks through a hole in the hull. They have made 240 silver, and would rather take partners than fight. One great wedge, marked "Strike on the Day", holds the ship on her slip.
          secret: Three blows of a heavy maul send her forty feet down the ways, with a tremendous bump. The striker must <<roll dodge>> or suffer <<heavy damage>>.
        - name: Prophet's Locker
          optional: yes
          size: small
          has: [sarcophagus]
          exits: [{to: Great Cabin, kind: door}]
          text: Ubbel lies in a coffin shaped like a dinghy, wearing a cork jacket. He is a [[salt mummy]], and asks whether it has started. A skin of water poured through the planks overhead makes him the happiest of the dead. He will then tell the crew anything that the party likes.

    The House Without Shadows:
      kind: temple
      style: building
      where: {terrain: [stony desert, salt flat, dunes, bare mountains, badlands]}
      text: A white temple is roofed with mirrors, and hurts to look at. A black stain has spread from a drain at the foot of its wall.
      hidden: Priests of the Noon King cut off their shadows here, and with them all doubt, pity and need of sleep. {woman#1} leads twelve [[sun zealot|sun zealots]]. Seven kidnapped novices are to be cut at noon in two days.
      secret: The shadows are kept in the cellar, and have everything that their owners gave up. They are ashamed, and want to go back. Ten seconds of darkness in the sanctuary would do it, and the great mirror can be turned.
      rumour: My sister went to {here} in tears. She came back once, quite calm, and filled in our well.
      people:
        - "{woman#1}, high priestess, wants everyone to be as free from pain as she is."
        - "{man#1}, polisher of mirrors, wants to keep his shadow, which he hides under his robe."
        - "{woman#2}, novice, wants to get the little ones out first."
      choices:
        grief:
          - a daughter who drowned in a cistern while she slept
          - a caravan that she guided to the wrong well
          - a twin whose share of the water she drank
        warden:
          - who: a [[bronze bull]]
            sign: Hoofprints are burnt into the paving
            flaw: It is fired by the beam, and goes cold a minute after that is moved
          - who: a [[living blaze]]
            sign: The walls are licked with soot
            flaw: It is fed on nothing but light, and would desert for an armful of real wood
          - who: a pair of [[beckoner|beckoners]]
            sign: Each visitor glimpses the way home ahead
            flaw: Under a parasol or cloak they are seen as they are, and run
      tie:
        to: [village, town, city]
        here: The novices were taken from {there}, {way}.
        there: Seven families here have pooled 280 silver, and want someone to bring their children back from {here}.
      rooms:
        - name: Porch of Emptying
          entrance: yes
          has: [sand, brazier]
          exits: [Court of Glare]
          text: Two [[sun zealot|sun zealots]] ask visitors to pour out their water, and issue white robes and slit masks. Pilgrims are welcome to look round, and to stay for ever. Everyone's shadow is measured with a cord. At night the pair are dull and shivering, and can be walked past with <<easy stealth>>.
          hidden: Confiscated parasols are heaped behind the door.
        - name: Court of Glare
          size: large
          shape: octagon
          has: [pillars]
          exits: [{to: Novices' Cell, kind: door}, {to: Mirror Loft, kind: stairs}, Processional Way]
          text: Mirrors leave no shade even under the chin. Each ten minutes here by day calls for <<endurance>>, or brings <<exhaustion>>. Six zealots stand smiling on one leg. They answer any question truthfully, having no shame, and raise the alarm only at the sight of water.
          hidden: None can say what their mother's name was, and it bothers them for a moment to be asked.
        - name: Novices' Cell
          has: [beds, cages]
          exits: [{to: Lamp Oil Store, kind: secret}]
          text: Seven children lie on white shelves, with their shadows pegged out beside them to stretch. {woman#2}, the eldest, has been giving away her ration. Two cannot walk, and one has been converted and will scream. Drawing the pegs takes a minute each.
          hidden: Every night a flat, dark hand comes up round one floor slab, and strokes the smallest child's hair.
        - name: Mirror Loft
          shape: round
          has: [machine]
          exits: [{to: Sanctuary, kind: shaft}]
          text: "{man#1} tends a gilded dish that gathers the sun, and by night a furnace of lamps. It sends a beam down into the [[#Sanctuary]]. Two people can crank it round, to burn anything in the [[#Court of Glare]] (<<heavy damage>>) or to leave the sanctuary dark. Four zealots arrive <<5 rounds>> later."
          secret: He has the crank handle hidden, and gives it to anyone who notices his shadow and is kind about it.
        - name: Processional Way
          shape: long
          has: [statue]
          exits: [{to: Sanctuary, kind: door}]
          text: Gold kings line a passage, each with less face than the last. {warden.sign}. The sanctuary door is kept by {warden.who}, and only the shadowless, or those led by a priest, may pass. {warden.flaw}.
          hidden: Each of the six kings has a topaz in its brow, worth 40 silver.
        - name: Sanctuary
          size: large
          shape: round
          has: [altar, pit, throne]
          exits: [{to: The Undercroft, kind: shaft}]
          text: A pillar of light stands on a glass altar, beside a grating. {woman#1}, a [[spirit caller]], gently offers to remove anyone's worst memory, with a black glass knife worth 400 silver. It works. The patient never feels fear again, nor love, and cannot heal.
          secret: If the light fails, the shadows pour up through the grating and every zealot falls down weeping. She runs for the sun, unless someone names her grief.
        - name: Lamp Oil Store
          has: [barrels, crates]
          exits: [{to: The Undercroft, kind: door}, Drain]
          text: Two hundred jars feed the night lamps. Spoiling them with sand or water would darken the temple at about midnight; a flame would do so at once, and bring down the [[#Novices' Cell]]. The inner door is edged with gold foil, and sobbing comes through it.
          hidden: A ladder leads to a loose slab overhead. The steward's private hoard is a skin of water and {small treasure}.
        - name: The Undercroft
          size: large
          has: [pillars, bones]
          exits: [{to: Treasury of Cast-Offs, kind: locked}]
          text: Thirteen [[loose shadow|loose shadows]] huddle away from the bright spot under the grating. They attack a bare flame, but act out their story on the wall for a shaded one. One will ride in a visitor's own shadow, to be carried to its owner.
          secret: The tallest is the priestess's. It shows, over and over, {grief}. It can slide under the treasury door and lift the bar.
        - name: Drain
          entrance: yes
          shape: long
          has: [rubble, stream]
          text: All the water poured out at the porch runs away here, through a culvert just wide enough to crawl. Ferns grow in it. Three [[thirstling|thirstlings]], once pilgrims, lie with their mouths to the trickle, and their feet can be seen from outside. They let by anyone who gives them a proper drink.
          hidden: It would do as a way out for children.
        - name: Treasury of Cast-Offs
          has: [chest, crates]
          text: Converts leave here whatever they used to care about. There are shelves of dolls, letters and wedding rings, with 450 silver and {great treasure}. Every item is labelled. A zealot who is handed their own must <<roll will>> or stand staring at it for a minute.
          secret: Restored to themselves, they want the keepsakes, and beg the party to take the rest.
        - name: Cell of the Perfect
          optional: yes
          size: small
          has: [throne]
          exits: [{to: Processional Way, kind: door}]
          text: The founder sits here, so pure that she is transparent. Only her eyes and a ring can be seen. She has felt nothing for a century, and whispers that it was a mistake. Her word would halt any zealot for <<3 rounds>>, and she weighs no more than a coat. Her fee is to be put somewhere shady.

    The Baboon Queen's Terraces:
      kind: ruin
      style: building
      where: {terrain: [palm groves, scrub, badlands]}
      text: Gardens rise on arches, tier above tier, green at the top and dead at the bottom. Small figures in scraps of brocade watch from the balustrades.
      hidden: Forty [[baboon|baboons]] keep up the court ceremonies that their ancestors watched from a cage. Their queen wears a circlet that lets her speak. At the top grows a peach tree, whose fruit takes ten years off the eater.
      secret: The circlet holds the mind of the last human queen, {woman#1}, who is tired of fleas and wants a human head. The pump is failing, and the tree will die this season. The old baboon under the circlet would like her own life back.
      rumour: There is a peach at {here} that will make you young, if you know how to bow to a monkey.
      people:
        - "{woman#1}, a queen in a circlet, wants a wearer with thumbs that are her own size."
        - "{man#1}, a captive scholar and Royal Groomer, wants to finish his book and then be rescued."
        - "{woman#2}, aged eighty, wants one peach, for her dog."
      choices:
        blockage:
          - who: a [[crocodile]] that has grown too fat to leave
            sign: a slow, bubbling snore
            cure: It can be greased and hauled out, or tempted with a goat
          - who: a dam built by 2d4 [[giant ant|giant ants]]
            sign: a steady clicking
            cure: They will move it, crumb by crumb, to wherever honey is poured
          - who: a ball of roots with a [[salt mummy]], the last plumber, in the middle
            sign: somebody tapping on a pipe
            cure: He fights if pulled, but comes out if handed a spanner
        fashion:
          - walking backwards
          - wearing something on the head, such as a pot
          - never showing the teeth
      tie:
        to: [village, town, city]
        here: A rich man at {there}, {way}, has offered 500 silver for a peach, and has sent hunters too.
        there: A merchant of seventy, engaged to be married, offers 500 silver for one peach from {here}.
      rooms:
        - name: Lion Gate
          entrance: yes
          has: [statue, rubble]
          exits: [{to: Dead Terrace, kind: stairs}]
          text: Two baboons with curtain rods bar the steps, and hold out their hands for fruit. The fashion at court is {fashion}, and visitors who copy it are treated as nobility. The rest are pelted. {woman#2} is camped here with a very old dog, and has been refused three times.
          hidden: She has watched for a month, and says that nobody who is offered the crown comes out the same.
        - name: Dead Terrace
          size: large
          shape: long
          has: [roots, sand]
          exits: [{to: Terrace of Audience, kind: stairs}, {to: Old Menagerie, kind: door}, {to: Gardeners' Lodge, kind: door}]
          text: Orange trees stand like firewood along a dry gutter. A dozen outcast baboons live here, led by a scarred young male who will not wear clothes. He brings the party a dead bird, and mimes lifting something off his mother's head. His band will start a diversion whenever someone whistles.
          hidden: An ear to the gutter hears {blockage.sign}, from below.
        - name: Terrace of Audience
          size: large
          has: [throne, pillars, pool]
          exits: [{to: Queen's Bedchamber, kind: door}, {to: Top Terrace, kind: stairs}]
          text: A grey baboon in a gold circlet says, "You may approach." Twenty courtiers scratch in order of rank. She promises a peach to whoever mends the pump, and studies the handsomest visitor closely. Rudeness brings the whole court down in a screaming heap.
          secret: At the reward ceremony she offers to let that visitor try the circlet on. The wearer must <<roll hard will>>, or be her. Her own left hand keeps making signs to refuse.
        - name: Old Menagerie
          has: [cages, bones]
          exits: [{to: Queen's Bedchamber, kind: stairs}]
          text: The baboons keep people here, and bring their young to see them. There are two peach thieves ([[robber|robbers]]), well fed and made to do tricks. Anyone who loses a fight with the court wakes in the third cage. The latches are simple, but a keeper with a rock sits on top.
          hidden: The thieves know the back stair, and have seen what guards the tree.
        - name: Queen's Bedchamber
          has: [beds, chest, books]
          text: "{man#1} combs the royal pillows, on a long gold chain. He has worked out what the circlet is, and that it comes off when she sleeps drunk. It is worth 800 silver. Set on a statue or a clay soldier, it would give her a body that harms nobody, and she might be talked into that."
          hidden: The jewel chest holds nutshells, and under them {jewel}.
        - name: Top Terrace
          shape: round
          has: [roots, pool, statue]
          exits: [{to: Pump Hall, kind: shaft}]
          text: One small tree bears three peaches, and is dropping its leaves. Red combs hang from every bough, and the hum of two [[wasp swarm|wasp swarms]] can be heard from the stair. They sleep at night, and ignore the queen. Each peach takes ten years off the eater, and keeps for a week.
          secret: With water, it bears three a year. A pipe wide enough to climb drops from the basin to the [[#Pump Hall]].
        - name: Gardeners' Lodge
          has: [table, crates]
          exits: [{to: Pump Hall, kind: stairs}]
          text: A [[clay sentry]] in an apron stands by a rack of tools, with a smoke pot, a tub of grease and a bronze spanner. It lends anything to those who sign the book, and prunes those who do not. Its tile reads "Serve the wearer of the crown".
          hidden: It has a fine, tall figure and a woman's face, having been modelled on the queen in her youth.
        - name: Pump Hall
          size: large
          has: [machine, stream]
          exits: [{to: Intake, kind: water}]
          text: A bronze screw, as thick as a tower, turns in a trickle. A lever sends whatever it lifts to the top terrace, the bottom terrace or the fountains around the throne. At full flow the last would wash the court down the stairs. Anyone inside the pipe when the water returns suffers <<heavy damage>>.
          hidden: A mark on the wall shows that the channel should be chest deep.
        - name: Intake
          entrance: yes
          shape: long
          has: [water, roots]
          exits: [{to: Cool Room, kind: secret}]
          text: "A culvert runs in from a reedy spring behind the ruin. It is stopped, halfway along, by {blockage.who}. {blockage.cure}. The water then comes through all at once: <<roll swimming>>, or be carried into the screw for <<damage>>."
          hidden: One stone in the side has a peach carved on it, and turns.
        - name: Cool Room
          size: small
          shape: apse
          has: [sarcophagus, chest]
          text: The queen's own body lies here, aged about a hundred and forty, among heaps of peach stones. With it is {great treasure}. A tablet in her writing says, "If I am still going on in some form, tell me that I said it was enough."
          secret: Shown the tablet, she is quiet for a while, asks for a last peach, and takes the circlet off herself.
        - name: Music Pavilion
          optional: yes
          shape: octagon
          has: [bell, benches]
          exits: [Terrace of Audience]
          text: Six baboons saw at stringless harps every evening, while the court sits in agony of good manners. Anyone who plays real music here (<<performance>>) holds every baboon in the place spellbound until it stops, and is given {small treasure}. Leaving afterwards is more difficult.

    The Hospice of the Last Mile:
      kind: tomb
      style: sandstone
      text: Lamps burn before a porch cut in a mound of rock. A sign promises a bed to anyone who is dying, and no charge. Smoke comes from a chimney further back.
      hidden: Veiled sisters nurse the dying in an old catacomb, with great tenderness. They are nine [[ghoul|ghouls]], who have sworn to eat only what dies by itself. Their patients know, and mostly think it fair.
      secret: Too many have been getting better, and the sisters are starving. One of them has begun helping people along. {woman#1}, the prioress, wants her found before the patients' families come with fire, in three days.
      rumour: They took my uncle in at {here} when no one else would. He died happy, but we were not given the body.
      people:
        - "{woman#1}, prioress, wants the rule kept, even if it kills them all."
        - "{man#1}, a dying judge, wants to solve one last case from his bed."
        - "{woman#2}, a living physician, wants to go on curing people, and sees the difficulty."
      choices:
        culprit:
          - who: the portress
            clue: a smear of lamp black
            plea: She says that she took only those who asked her to
          - who: the laundress
            clue: a smell of soda and wet linen
            plea: She has eaten none of it, but fed it to the novice, who is her daughter
          - who: the cook
            clue: a dusting of barley flour
            plea: She is not sorry, and has three others ready to follow her
        elder:
          - a ghoul as big as a camel, too old to stand (<<a champion>>)
          - a knot of four [[ghoul|ghouls]] who have grown together
          - a [[ghoul]] worn as thin as a rope (<<a champion>>), which can pass through any gap that its head can
      tie:
        to: [village, town, city]
        here: The families are gathering at {there}, {way}.
        there: A man here is handing out torches. His mother was mending nicely at {here}, and then was suddenly dead.
      rooms:
        - name: Porch
          entrance: yes
          has: [benches, brazier]
          exits: [{to: Long Ward, kind: door}]
          text: The portress trims the lamps, gloved to the elbow and black with soot. She asks who is dying, and tries not to sound hopeful. Visitors are given water, and asked to leave fire and weapons on the bench. Her stomach growls throughout.
          hidden: The admission book shows one death a week for years, then none for two months, then three in nine days. All three were marked "improving".
        - name: Long Ward
          size: large
          shape: long
          has: [beds, pillars]
          exits: [{to: Dispensary, kind: door}, Chapel, {to: Kitchen, kind: door}]
          text: "Twenty people lie in burial niches, on clean sheets. A sister is singing to one of them. {man#1} beckons: he has been shamming sleep, and on each of the three nights somebody passed him, coming from the [[#Laundry]]. He proposes that a healthy visitor take a bed as bait."
          hidden: On the last victim's pillow is {culprit.clue}. The killer comes two hours after midnight, with that pillow.
        - name: Dispensary
          size: small
          has: [table, books]
          text: "{woman#2} came as a patient, recovered, and has been curing the others ever since. She has <<expert medicine>>, and treats anyone free. She has been trying to wean the sisters on to something else, and thinks that well-rotted camel might do, if it had been given a name and a funeral."
          secret: She is right. One a month would keep them all.
        - name: Chapel
          shape: apse
          has: [altar, benches]
          exits: [{to: Refectory, kind: stairs}]
          text: "{woman#1} kneels before an empty plate. She is so thin that her veil hangs flat. She tells the truth to anyone who asks, and offers the patients' bequests for the name of the killer. She will not have any sister harmed without proof."
          secret: The killer is {culprit.who}. {culprit.plea}. If a wrong sister is accused, the rule breaks, and all but the prioress fall on the ward that night.
        - name: Kitchen
          entrance: yes
          has: [fire, table, barrels]
          exits: [{to: Laundry, kind: door}]
          text: The cook, floury to the shoulders, makes excellent barley broth that she cannot taste. A back door lets out the smoke and lets in deliveries. A novice of about ten sits under the table, gnawing a spoon, and stares at any bandage.
          secret: Fresh blood is too much for the child. Whoever is wounded here is bitten, and how they take it decides what the sisters think of them.
        - name: Laundry
          has: [vats, stream]
          exits: [{to: Refectory, kind: door}]
          text: The laundress stirs sheets in soda, and weeps into the tub. Nine grey habits hang on pegs, any of which would pass a visitor as a sister in poor light. Every sister comes through here, on her way between the ward and the cells.
          hidden: One habit has a torn sleeve, with a patient's fingernail caught in it, and {culprit.clue}.
        - name: Refectory
          size: large
          has: [table, bones]
          exits: [Bequest Room, {to: The Foundress's Cell, kind: locked}]
          text: Nine places are laid at a stone table. The bones of past guests are stacked round the walls, each skull labelled with a name and something that its owner liked. Three sisters lie on the floor to save strength. They beg visitors not to come close.
          secret: Anyone who lingers ten minutes must <<roll persuasion>>, or leave, or be rushed. A voice through the barred door keeps saying, "Why wait?"
        - name: Bequest Room
          has: [chest, crates]
          text: "Sixty years of legacies lie unspent, because the sisters need nothing that can be bought: 520 silver and {great treasure}. There are also two hundred last letters, which nobody here could go out by day to deliver. Each would earn a welcome somewhere."
          hidden: Three bundles have been added lately, by someone who folded the clothes with care.
        - name: The Foundress's Cell
          size: large
          shape: rough
          has: [pit, bones]
          exits: [{to: Crawlway, kind: secret}]
          text: "Behind three bars, whose key the prioress wears, is what comes of eating one's fill: {elder}. It has been whispering to the killer, and will name her in return for a hand. It is chained, and a groove in the floor shows exactly how far it can reach."
          hidden: It lies on {treasure}. The staple of its chain has been worked half out of the wall, beside a hole.
        - name: Crawlway
          shape: long
          has: [bones]
          exits: [{to: Laundry, kind: secret}]
          text: A burrow runs behind the walls, from the cell to the back of the wash tubs. Someone has been bringing the prisoner titbits, and has left a file. There is just room to lie in wait here, and none to swing a sword.
          secret: The chain parts on the third night. Taking away the file prevents it.
        - name: Garden of Rest
          optional: yes
          shape: round
          has: [roots, pool]
          exits: [{to: Long Ward, kind: door}]
          text: Patients are carried here to see the stars through a fallen roof. A caravan guard with a week to live wants to spend it usefully. She will act as bait, or hold any door for as long as it takes, and leaves {small treasure} to whoever sits up with her afterwards.

    The Rain Foundry:
      kind: dungeon
      style: sandstone
      text: Three chimneys, each as wide as a house, stand round a brick dome. Once an hour one of them coughs out a cloud no bigger than a sheep, which dies.
      hidden: The Cistern Kings made their weather here. It needs a fire, a wind and a water, and the three spirits who did the work are still inside, not speaking. {woman#1}, a tinker, has been trying to restart it.
      secret: The last cloud that they made was alive, and they lost her. Each blames another, and each is privately sure that it was their own fault. Brought to work together, they can make one real storm a year, over any hex that the party names.
      rumour: They used to make rain at {here}, and all the parts are still there.
      people:
        - "{woman#1}, tinker, wants to see it run just once, and has sold her house for grease."
        - "{man#1}, agent of the well owners, wants it wrecked, and will pay 300 silver."
      choices:
        squatter:
          - who: 2d4 [[giant ant|giant ants]]
            sign: Neat pellets of chewed brick
          - who: three [[well spider|well spiders]]
            sign: Husks of pigeons, wrapped in silk,
          - who: two [[wasp swarm|wasp swarms]]
            sign: Scraps of red paper comb
        token:
          - a small blue sandal
          - a clay duck on wheels
          - a ribbon that is always damp
      tie:
        to: [village, town, city]
        here: The tinker comes from {there}, {way}, which will be abandoned if it has no rain this year.
        there: People here have begun packing. They will give 250 silver for one good storm, and have heard nothing from the neighbour who went to {here}.
      rooms:
        - name: Loading Bay
          entrance: yes
          size: large
          has: [crates, cart, fire]
          exits: [{to: Bellows Loft, kind: door}, {to: Furnace, kind: stairs}]
          text: "{woman#1} lives here among cogs. She explains that fire, wind and water must all be at their posts when the lever in the [[#Casting Floor]] is pulled, and that she has been thrown out by each. {man#1}, her helpful new assistant, makes the tea."
          secret: He is a [[hired knife]], with a bag of sand for the bearings. He tries a bribe first, and follows at a distance if refused.
        - name: Bellows Loft
          size: large
          has: [machine]
          exits: [{to: Casting Floor, kind: door}, {to: Chimney Walk, kind: stairs}]
          text: A [[gale lord]] lies in a leather bellows as big as a barn, sighing once an hour. Loose tools are embedded in the wall opposite the nozzle. "Ask the fire who frightened her." Anyone who mentions work is blown out of the door (<<damage>>); anyone who asks about the child is not.
          secret: It left the chimney cap open that night. It will work if one of the others says that she would have gone anyway.
        - name: Furnace
          has: [fire, anvil, rubble]
          exits: [Pipe Gallery, {to: Casting Floor, kind: stairs}]
          text: A [[living blaze]] has shrunk to the size of a cat, in a grate made for a forest. "Ask the water who was meant to be watching." It needs a cartload of fuel, and the crates in the [[#Loading Bay]] would do. Once fed it is dangerous, and flares at any blame.
          secret: It shouted at her for dripping. It would give anything to know that she was not angry.
        - name: Pipe Gallery
          shape: long
          has: [machine, stream]
          exits: [{to: Cistern, kind: water}, {to: Den, kind: secret}]
          text: "Pipes of every size run along the walls, and three valves are marked with a flake, a drop and a zigzag. They set the works to hail, rain or thunder. Opened now, each lets out a stale sample: a floor of ice, ten skins of water, or a spark that does <<damage>>."
          hidden: Small wet handprints, which have never dried, go along the lowest pipe and behind it.
        - name: Cistern
          size: large
          shape: round
          has: [pool, pillars]
          exits: [{to: Casting Floor, kind: shaft}]
          text: "A [[cistern serpent]] lies coiled in the outflow, stopping it with her body, and weeps. She speaks in drips: \"Ask the wind who left the door open.\" She seizes anyone who splashes or tugs at her, but lifts her head for a lullaby."
          secret: She fell asleep on watch. She will move for anything that belonged to the child. Under her lies the kings' last payment, {great treasure}.
        - name: Casting Floor
          size: huge
          shape: round
          has: [machine, vats, pillars]
          text: Moulds for clouds hang from the dome, from mares' tails to thunderheads. A map table has a brass pointer, beside a lever. Three speaking tubes lead to the three spirits, and have been stuffed with rags; cleared, they let each hear what the others confess.
          secret: "With all three at work, the lever makes a storm. With two, it makes scalding fog, a flood or a fireball: <<heavy damage>> to all here, after <<2 rounds>> of rising shriek."
        - name: Den
          size: small
          has: [beds, nest]
          text: A child has made a house behind the pipes, out of lagging. There is {token} on the pillow. On the wall she has drawn a fire, a wind and a snake, all holding hands, and a small cloud going out to look at the world. Underneath it says "Back soon".
          secret: The plaster can be lifted off whole. Any of the three who sees it will do whatever is asked.
        - name: Chimney Walk
          shape: long
          has: [rubble, web]
          exits: [{to: Cold Chimney, kind: shaft}]
          text: An iron gallery circles the inside of the dome. {squatter.sign} lie along it. Further on, {squatter.who} have blocked the main flue with their nest. Unless it is cleared, any storm will break indoors. Smoke shifts them, and so would a word to the wind below.
          hidden: In the nest are a steeplejack's bones, and {jewel}.
        - name: Cold Chimney
          entrance: yes
          shape: round
          has: [sand]
          text: Rungs go up the outside of the stack and down the inside, and every tenth one is loose, as rust streaks show. The cap stands open, just wide enough for a child. From the top, every neighbouring hex can be seen.
          hidden: A line of small, round dents, like the first drops of a shower, crosses the brickwork and points to the horizon.
        - name: Sample Room
          optional: yes
          has: [crates, books]
          exits: [{to: Casting Floor, kind: locked}]
          text: "Stoppered flasks are racked by year, behind a lock that takes <<thievery>> or a hammer. Six are still full: two of fog, two of drizzle, a rainbow and a small, vicious blizzard. Each fills a courtyard for ten minutes, and would sell for 80 silver. A hammer breaks 1d4 of them."
