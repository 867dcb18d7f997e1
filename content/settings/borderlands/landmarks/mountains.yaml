stock:
  landmarks:
    Saint Bryn's Hospice:
      kind: temple
      where: {terrain: mountains}
      text: At the top of the pass squats a stone house, with a bell that rings in fog. Big dogs lie about the door.
      hidden: Five monks give bed and broth to anyone. In a cold shed stand twenty unclaimed dead from the snow, with their belongings. The infirmarian asks for help with two patients who will not take broth. The party is to sleep in the next beds.
      secret: The dogs have lately been bringing in people who are already dead and still walking. Two such [[ghoul|ghouls]] are in the guest room, and the monks think it is frostbite. They thaw by midnight. Neither has a pulse, but the prior will turn out no guest who can still ask to stay, and they can. They would go quietly if they were read the burial service under their own names, which are in their packs. The monks give the unclaimed goods, 180 silver, and a dog.
      rumour: The brothers at {here} turn nobody away, though lately I wish they would.
      tie:
        to: underground
        here: The dogs dig the dead out of a drift at {there}, {way}.
        there: Eight frozen travellers sit in a row, beside two gaps and paw prints leading to {here}.

    The Griffin's Shelf:
      kind: lair
      known_as: Stirrup Ledge
      where: {terrain: mountains}
      text: Horse bones lie at the foot of a cliff. Two hundred feet up, a ledge sprouts sticks and a stirrup.
      hidden: Reaching the top takes three <<climbing tests>>. The nest holds two eggs, worth 400 silver each, and a saddlebag with 150. An egg thief, {woman#1}, has rope, a padded basket and an old mare, and offers half shares. She has not told the mare.
      secret: One [[griffin]] is always within sight. Both will leave to chase a horse, and a rider who can stay ahead for ten minutes buys the climbers enough time. The ride is three <<riding tests>>, with a wood to dive into after the second; a failure loses the horse. Each failed climb costs five minutes. Robbed of both eggs, the pair hunt the party for a week. If one is left, they stay with it.
      lie: The griffins have deserted {here}, and left their eggs behind.
      tie:
        to: any
        here: The saddlebag's owner was dropped at {there}, {way}, and wants his dispatches.
        there: A royal courier with talon holes in both shoulders offers 100 silver for his bag from {here}.

    The Blue Tongue:
      kind: cave
      where: {terrain: mountains}
      text: A glacier ends in an arch of blue ice. Meltwater runs out, carrying a playing card.
      hidden: A mule train is coming out of the ice, a foot a year. Three mules have emerged; the fourth, with the paymaster's chest, is six feet in.
      secret: The chest holds 800 silver. Chopping takes four hours, and each hour the choppers must <<roll dodge>> or suffer <<damage>> from falling ice. Fire brings down the arch.
      lie: A good bonfire would have the pay chest out of {here} in no time.
      tie:
        to: [settlement, farm]
        here: The escort's grandchildren, at {there}, are still called thieves for losing it.
        there: A family here is shunned for a robbery sixty years old; the proof of their innocence is frozen in {here}.
      choices:
        last:
          - "\"We were not robbed. The paymaster would not turn back\""
          - "\"Tell my wife that it is under the pear tree\""
          - "\"The guide has cut the rope and gone\""
      rooms:
        - name: The arch
          entrance: yes
          size: large
          has: [stream, bones]
          exits: [Mule gallery, {to: Melt tunnel, kind: water}]
          text: Three mules stand thawing in a row, and foxes have been at the first. Blocks of ice as big as ovens lie about, some of them fresh.
          hidden: The packs hold sixty-year-old biscuit, two ice axes and {small treasure}.
        - name: Mule gallery
          has: [crystals]
          exits: [The card game]
          text: The fourth mule shows through the wall, with the chest on its back. The roof groans a moment before each fall.
          secret: A lookout who does nothing else gives the choppers <<bonus>>. A roof of pack saddles stops one fall.
        - name: Melt tunnel
          has: [stream]
          exits: [{to: Paymaster's crevasse, kind: shaft}]
          text: A crawl in freezing water (<<endurance>>, or <<exhaustion>>) passes under the train. From here the chest is only an hour's work away, straight up, and will come down all at once.
        - name: The card game
          shape: round
          has: [table, bones]
          exits: [Paymaster's crevasse]
          text: Four soldiers sit in a bubble in the ice, with their hands dealt. Their [[ghost|ghosts]] are a card short, and nobody can leave until the game is over.
          secret: Given it, they deal a visitor in. They stake the chest against a night's warmth (<<great exhaustion>>), and if they lose it slides out by itself.
        - name: Paymaster's crevasse
          entrance: yes
          size: small
          has: [chasm, bones]
          text: He hangs head down, under a slit of sky, with the key round his neck. His notebook ends {last}.

    The Winch House:
      kind: house
      where: {terrain: mountains}
      text: A hut overhangs a cliff. A basket dangles from it on four hundred feet of rope.
      hidden: "{woman#1} and a blind mule haul travellers up for 3 silver, saving a day's climb. Asked how often she changes the rope, she says, \"When it breaks.\" From somewhere in the mist, a man is offering 100 silver for a knife and a rope."
      secret: "{woman#1} stops the basket halfway to ask people their business. Those whose answers she dislikes stay there overnight. A murderer has been there since Sunday, in the spare. He swings within reach halfway up, and says that she is a madwoman who robs travellers. If he is let aboard he takes a hostage; the rope bears three, and creaks. {woman#1} cannot hold him much longer, and gives free passage for life and 60 silver to have him taken down to justice."
      rumour: Tell the truth at {here}, and tell it before you're halfway up.
      tie:
        to: any
        here: A thief-taker at {there} would give 150 silver for the man in the spare basket.
        there: A thief-taker has lost her quarry's trail, which stopped dead at the bottom of the cliff at {here}.

    The Deep Levels:
      kind: dungeon
      where: {terrain: mountains}
      text: A gate forty feet high is cut in the mountain. The door in it is three feet high.
      hidden: Nine galleries descend, with knee-high railings. The [[knocker|knockers]] have bricked off the lowest and moved upstairs; about thirty remain.
      secret: "The knockers dug into the den of a [[lindworm]], and left their treasury behind: 1,500 silver. They offer a third. Their map is accurate, but assumes that everyone is three feet tall."
      rumour: The little miners at {here} are hiring big people, for the first time ever.
      tie:
        to: underground
        here: The worm has a back door at {there}, {way}.
        there: A smooth, reeking shaft slants down towards {here}, with tiny coins stuck in the slime.
      style: mine
      choices:
        guide:
          - name: Old Tap
            habit: will not go on until everyone has shared a crust
          - name: Little Sixpence
            habit: is braver than is good for anyone
          - name: the Widow Knock
            habit: lost her husband down there, and means to find him
      rooms:
        - name: First gallery
          entrance: yes
          size: huge
          has: [pillars, beds, fire]
          exits: [{to: Second to fourth galleries, kind: stairs}]
          text: Thirty [[knocker|knockers]] camp among their furniture. Their foreman stands on a barrel to shake hands. The party's guide is to be {guide.name}, who {guide.habit}.
          secret: Anyone who whistles loses the guide and the contract.
        - name: Second to fourth galleries
          shape: long
          has: [rails, cart]
          exits: [{to: Fifth gallery, kind: stairs}, {to: Sixth gallery, kind: shaft}]
          text: "The map's \"broad highway\" is a crawl. Its ore carts take one person each, lying flat, and do an hour's journey in a minute: <<agility>> to brake, or <<damage>>."
        - name: Fifth gallery
          size: large
          has: [chasm, machine, pool]
          exits: [{to: Seventh and eighth galleries, kind: stairs}]
          text: A cistern feeds a water wheel, beside a bridge one foot wide. The railing is just high enough to trip on.
          hidden: A sluice would send the whole cistern through the bottom gallery, and wash away anything loose there, such as pieces of worm.
        - name: Sixth gallery
          has: [stalls, barrels]
          exits: [{to: Seventh and eighth galleries, kind: stairs}]
          text: The dairy. Forty pit goats have been left behind, and badly need milking. A tubful would put the worm to sleep for an hour.
        - name: Seventh and eighth galleries
          shape: long
          has: [rubble, bones]
          exits: [{to: Ninth gallery, kind: locked}]
          text: "The air stings: <<roll poison>>, or <<be exhausted>>. The brick wall bulges, and from behind it comes a very small knocking."
          secret: Three knockers were walled in, and the foreman knows it.
        - name: Ninth gallery
          size: huge
          has: [chest, pillars, nest]
          text: The [[lindworm]] lies round the treasury, an iron cupboard. The 1,500 silver is in coins like lentils, and makes six loads. The three are inside with it.
          secret: If they are brought out, they depose the foreman, and make the party's share a half.

    Glory Ridge:
      kind: rock
      where: {terrain: mountains}
      text: A narrow ridge with cloud on one side. Your shadow stands on the cloud, enormous, in a rainbow ring.
      hidden: The shadow can pick things up. For as long as the light holds, about ten minutes, it can reach any ledge or move any boulder in view. Across the gulf a woman is stranded on a ledge, waving. Above her something bright is wedged in a crack. There is light enough for one or the other, and perhaps both.
      secret: Shadows can also be hurt, and there is another out there that belongs to nobody. It wrestles with <<master strength>>, and the drop is real. Each task takes five minutes and <<agility>>, and the stray attacks during the second. Friends who stand close add their shadows' strength. It only wants an owner, and will settle for anyone who offers, who has two shadows ever after. The bright thing is {treasure}; the woman is a guide, and serves a month for nothing.
      rumour: At {here} a child once lifted a mountain goat from a mile away.
      tie:
        to: any
        here: The stray shadow was left by a man now at {there}, who is fading without it.
        there: A man you can almost see through asks to be carried up to {here}, to fetch something he left.

    The Snow Bridge Inn:
      kind: inn
      where: {terrain: mountains}
      text: This turf-roofed inn has a door upstairs, for winter. Chains hold the roof on.
      hidden: Six guests have been waiting for the pass to clear, and loathe each other. Beds are 4 silver. This morning a seventh was found stabbed with an icicle.
      secret: The dead man was a Crown informer, and had something on all of them. The landlord, {man#1}, did it, and begs the party to investigate, hoping they will pick someone. The guests are a false nun, a deserter, a wool smuggler, two elopers and a doctor who poisons. Each lies about midnight, to hide that secret. But the icicle came from over the upstairs door, which only he can unlock, and his cuff is wet. The guests will put out in the snow whoever is named. The landlord pays 100 silver for a verdict. He did it to save the elopers, for one is his daughter.
      lie: The company at {here} is the merriest in the mountains, and they're looking for a fourth at cards.
      tie:
        to: ruin
        here: The dead man's notebook is cached at {there}, {way}.
        there: Under a stone is an informer's notebook, with a page on each guest at {here} and six on the landlord.

    The Bird Tables:
      kind: stones
      where: {terrain: mountains}
      text: Stone tables stand on a bare shoulder of the mountain. Very large birds shuffle aside.
      hidden: The hill people lay their dead here. The [[eagle|eagles]] that eat them keep their voices for a year, and will answer questions for meat.
      secret: One has eaten a murdered woman and is beside itself. It will follow the party, screaming evidence, until somebody acts. The victim was {woman#1}, and was pushed off a hayloft for her field. No court will hear a bird, but it knows where she hid the will, and that she tore off the killer's earring, which is still in her fist, on the third table. The other eagles defend their dinner. Until it is settled the party surprises nobody; afterwards it scouts for them for a year.
      rumour: You can still get a word with your dead at {here}, if you bring liver.
      tie:
        to: [settlement, farm]
        here: The bird accuses her brother-in-law, at {there}, {way}.
        there: A man here never goes outdoors without a broad hat and a bow, since the funeral at {here}.

    The Warden's Horn:
      kind: ruin
      where: {terrain: mountains}
      text: Mounted in a broken turret is a bronze horn twenty feet long. It points at a hanging field of snow.
      hidden: Blowing it takes an <<endurance test>>, and buries the valley below within a minute. It was built to close the pass against armies. Smoke rises from the valley. An old soldier, {man#1}, has been sitting at the mouthpiece for two days, and cannot make up his mind. His wife is down there.
      secret: Twenty-five [[goblin|goblins]] are camped in that valley, with eight captives. The captives are let out to fetch water, well to one side, for five minutes each dawn. Only seven come out; one is always kept back, and tomorrow it is the soldier's wife. Getting in to her takes two <<stealth tests>>. The goblins would also give up everyone, and 200 silver, if their chief were brought up and shown the horn. They march on the farms in two days.
      lie: If you're lost up there, blow {here}, and the monks will come to guide you down.
      tie:
        to: any
        here: The mouthpiece was taken to {there}; without it the attempt is at <<large penalty>>.
        there: Someone has been using a bronze funnel as a cup; it is stamped as Crown property, from {here}.

    Daylight Crack:
      kind: mine
      known_as: Twinkle Crack
      where: {terrain: mountains}
      text: A crack high in a cliff throws spots of light across the valley. Pegs lead up to it, some missing.
      hidden: Inside is a room lined with clear crystals, worth 600 silver. Each holds a day's sunlight and releases it when broken.
      secret: One is enough to turn a troll to stone. The [[troll]] who lives below knows this, pulled out the pegs, and throws rocks at climbers after dusk.
      rumour: They mine daylight at {here}.
      tie:
        to: underground
        here: A crystal hunter took three to {there}, {way}, and used only two.
        there: Beside two stone trolls and a dead woman lies a crystal from {here}, with a day's sunshine still in it.
      style: cave
      choices:
        day:
          - a wedding morning, with bells
          - the last day of some forgotten summer, with larks
          - the noon of a battle, with all its noise
      rooms:
        - name: Cliff foot
          entrance: yes
          size: large
          has: [rubble, bones]
          exits: [{to: The crack, kind: shaft}, Troll's porch]
          text: Broken lanterns and a broken climber. The way up takes two <<hard climbing tests>>, or one easy one with the missing pegs.
        - name: The crack
          size: small
          has: [crystals]
          exits: [Sun room]
          text: A sideways squeeze, bright as a forge. Anyone who goes on without smoked glass or a blindfold must <<roll endurance>>, or be blind for an hour.
        - name: Troll's porch
          has: [bones, nest]
          exits: [{to: Dark chimney, kind: secret}]
          text: The [[troll]] sits well back, with the pegs in a bundle. One of his arms is stone. "Every one that goes out of here kills a cousin."
          secret: He gives the pegs, and {treasure}, for an oath that the crystals will go only to light sickrooms and mines.
        - name: Sun room
          shape: round
          has: [crystals]
          exits: [{to: Dark chimney, kind: shaft}]
          text: Twelve crystals are ripe, at 50 silver each. Cutting one takes <<repair>>; a failure lets out {day}, and starts the next one ringing.
          secret: Three failures set off the lot (<<heavy damage>>), and it is day in the valley for a week.
        - name: Dark chimney
          size: small
          has: [crystals]
          text: The troll's own way up, which he has never dared to finish. Black crystals grow here, and each holds a night. He would give anything for one, to see a meadow at noon.

    The Needle:
      kind: rock
      where: {terrain: [mountains, hills]}
      text: Three hundred feet of bare rock stand clear of the cliff. Something on the tip flashes at sunrise.
      hidden: "The way up takes four <<climbing tests>>, past rusted pegs and one climber, still roped on. At the top a crown, worth 900 silver, sits on a seated skeleton. Two parties are camped below, not speaking: a hill chief's daughter with a sprained wrist, and a Crown herald with four [[soldier|soldiers]]."
      secret: Two [[eagle|eagles]] attack on the last pitch. The old princes were chosen this way, and hill people will shelter and guide whoever brings it down. The Crown hangs anyone seen wearing it. The chief's daughter offers 200 silver to be hauled up so that she can take it herself. The herald offers 600 for it, flattened. A fall does <<heavy damage>>, or <<light damage>> on a rope. The eagles let by anyone who brings them a hare. The skeleton asks, "For whom?" and holds on if it hears a lie.
      rumour: The old princes' crown is on top of {here}, for whoever can fetch it.
      tie:
        to: any
        here: The dead climber's partner, who cut the rope, is at {there}, {way}.
        there: A climber with frostbitten hands can describe every hold on {here}, which gives <<bonus>>, and asks only that a body be brought down.

    The Frozen Court:
      kind: tomb
      known_as: The Spearmen's Steps
      where: {terrain: mountains}
      text: Steps lead into a snowfield. On each side stands a spearman, glazed with ice.
      hidden: A queen and thirty courtiers sit frozen in a hall, with furs and jewels worth 1,200 silver. They chose this over surrender.
      secret: Body heat is enough to start the thaw. After ten minutes one [[skeleton]] steps out of its flesh <<each round>>, and after twenty the queen rises as a [[barrow king]].
      lie: A queen sits in {here} with all her jewels on, too stiff ever to stir.
      tie:
        to: ruin
        here: Her sceptre, which would command the courtiers, was carried off to {there}, {way}.
        there: Frost surrounds a crystal sceptre, worth 200 silver, which the dead of {here} still obey.
      style: built
      choices:
        dissenter:
          - who: a page
            plea: was not asked, and wants to see his mother
          - who: the queen's fool
            plea: thought that it was a joke
          - who: an envoy
            plea: had come to say that the enemy had gone home
      rooms:
        - name: Spearmen's steps
          entrance: yes
          shape: long
          has: [statue]
          exits: [{to: Antechamber, kind: stairs}]
          text: The ice on the spearmen runs when anyone breathes near them, and a finger moves. It freezes again when they step back.
          secret: Count minutes from here. A flame makes each count double; clothes packed with snow make it count half, and bring <<some exhaustion>>.
        - name: Antechamber
          has: [benches, brazier]
          exits: [{to: Presence hall, kind: door}, {to: Servants' passage, kind: door}]
          text: "Coats hang on pegs, 200 silver in sable, and take two minutes to chip free. A brazier is laid ready, with a flint and a note: \"For when our country is free.\""
        - name: Presence hall
          size: huge
          shape: long
          has: [throne, pillars, statue]
          exits: [{to: Wind door, kind: secret}, {to: Nursery, kind: door}]
          text: Thirty courtiers wear 20 silver each, at a minute apiece. The queen's collar, worth 400, takes five. Dripping is the only sound.
          secret: Awake, she asks whether the enemy has gone. Convinced (<<hard persuasion>>), she gives the collar, and lets them all melt.
        - name: Servants' passage
          shape: long
          has: [bones]
          exits: [Wind door]
          text: "One figure is frozen in the act of running away: {dissenter.who}, who {dissenter.plea}."
          secret: This one is alive, if carried out and warmed with <<medicine>>, and knows the way behind the throne. The queen would believe this witness.
        - name: Wind door
          entrance: yes
          size: small
          has: [machine]
          text: A shutter, worked by a wheel, let in the cold that killed them. Opened (<<strength>>), it sets the count back to nothing, and does <<damage>> to everyone living.
        - name: Nursery
          optional: yes
          size: small
          has: [beds]
          text: The cradle is empty, and a rope of sheets hangs from a hole. Somebody disobeyed. A token left in it proves the heir's line, and is worth 300 silver to the hill clans.

    The Smoking Pools:
      kind: spring
      where: {terrain: mountains}
      text: Steam rises from terraces of white stone. Goats stand about in it with their eyes shut.
      hidden: An hour's soak removes all <<exhaustion>>. The top pool boils an egg, and every forty minutes empties itself over the others, doing <<damage>>. A huge, pink, affable bather is passing round onions and bay leaves, and urging everyone to try the second pool.
      secret: The goats get out just before. An [[ogre]] bathes in the third pool each evening, and is good company until the subject of soup comes up. He is the pink bather, and means to keep his guests talking until the flush, sitting on the only steps. The goats leave in the middle of his best story. Flattery or a better recipe (<<persuasion>>) makes him a friend. His clothes are behind a rock, with {treasure}, and he is too modest to give chase without them.
      rumour: Bathe at {here}, and get out when the goats do.
      tie:
        to: wild
        here: The heat comes from something asleep under {there}.
        there: The ground here is warm, and rises every forty minutes, just as a plume goes up from {here}.

    The Troll Gate:
      kind: keep
      known_as: The Dinted Gate
      where: {terrain: mountains}
      text: Boulders have dented the iron gate of a wall across the defile. All the dents are on the far side.
      hidden: "{woman#1} holds it with ten [[soldier|soldiers]], and gives 15 silver a night to anyone who will stand with them. Each dusk 1d6 [[troll|trolls]] try it."
      secret: One hinge is cracked, and will last three more nights. Her plan is to open the gate an hour before dawn, let them all into the yard, and keep them there until the sun clears the wall. It needs bait.
      rumour: If the gate goes at {here}, there'll be trolls in every valley by harvest.
      tie:
        to: lived-in
        here: A new hinge is lying at {there}, {way}, and weighs as much as a mule.
        there: An iron hinge as long as a man waits here for anyone who dares to haul it to {here}.
      people:
        - "{woman#1}, captain of the gate, wants to lose nobody else."
      choices:
        grievance:
          - the wall stands on their grandmother, who was caught by the sun
          - the Crown has not paid the toll agreed for the pass
          - something worse has moved into their caves
      rooms:
        - name: Home gate
          entrance: yes
          size: small
          has: [cart]
          exits: [{to: The yard, kind: door}]
          text: Carts are loaded and facing downhill. A [[soldier]] asks each arrival, without much hope, whether they are the relief.
        - name: The yard
          size: large
          shape: square
          has: [well, rubble]
          exits: [{to: Gate arch, kind: door}, {to: Wall walk, kind: stairs}, {to: Captain's room, kind: door}]
          text: Sheer walls, and a chalk line where the sun first falls. A stream runs through a culvert.
          secret: The bait must last three <<athletics tests>>, each failure meaning a troll's blow. Unless the culvert is stopped, they heal in it, and can dig out.
        - name: Gate arch
          entrance: yes
          shape: long
          has: [machine, rubble]
          text: The hinge has a crack that would take a finger. A smith could nurse it for a week more (<<hard repair>>). At dusk a voice beyond says the same few words, before the rocks begin.
          secret: It is saying that {grievance}. Settling that ends the siege.
        - name: Wall walk
          shape: long
          has: [brazier, barrels]
          exits: [{to: Captain's room, kind: stairs}]
          text: Ten [[soldier|soldiers]] sleep at their posts. They have six pots of quicklime and a stack of polished shields.
          hidden: Set along the top, the shields would bring the sun into the yard a quarter of an hour early.
        - name: Captain's room
          size: small
          has: [table, chest, beds]
          text: "{woman#1} has written her own name on the list for bait. She has 240 silver of dead men's pay, and {treasure}, for whoever takes her place."

    The Salt Cathedral:
      kind: mine
      known_as: The Deer Lick
      where: {terrain: [mountains, hills]}
      text: A timber portal, crusted white. Deer come to lick the doorposts.
      hidden: The miners carved a church below, with pillars, saints and chandeliers of salt. A mule load is worth 40 silver. Their own dead lie in niches, perfectly kept.
      secret: Water has got into the crypt, and the pillars are wasting. Twelve salted [[ghoul|ghouls]] are bailing, and have no time to eat anyone who picks up a bucket.
      rumour: There's a church under {here} that you could put on your dinner.
      tie:
        to: wild
        here: The leak could be stopped by turning a stream at {there}, {way}.
        there: A stream here has lately found a crack, and the hole tastes of the salt of {here}.
      choices:
        relic:
          - a saint's tear, as big as a pear, which keeps any meat or corpse fresh
          - a salt cellar that is never empty
          - a lamp of rock salt, whose light no ghost can enter
      rooms:
        - name: Portal
          entrance: yes
          size: small
          has: [rails, cart]
          exits: [{to: Nave, kind: stairs}]
          text: The rails are furred white. Buckets of brine have been emptied outside, hundreds of them, and the bare footprints all go back in.
        - name: Nave
          size: huge
          shape: apse
          has: [pillars, statue, altar, benches]
          exits: [Niches, {to: Crypt, kind: stairs}]
          text: One candle lights it all, rose and grey. The chandeliers tinkle, though there is no draught. On the altar is {relic}. It is worth 350 silver.
          secret: "Cutting salt here, or any loud noise, drops a chandelier: <<roll dodge>>, or <<heavy damage>>."
        - name: Niches
          shape: long
          has: [coffins]
          exits: [The leak, {to: Vestry, kind: door}]
          text: Miners and their wives lie as if asleep. Twelve places are empty. The lowest row, where the children are, is a hand above the damp.
        - name: Crypt
          size: large
          has: [water, pillars]
          exits: [{to: The leak, kind: water}]
          text: Twelve [[ghoul|ghouls]] pass buckets, and the pillars are worn to wrists. "Bail or be dinner," says the foreman. An hour's bailing brings <<some exhaustion>>, and makes a friend.
          secret: They give the relic for stopping the leak, and are then hungry again in about ten minutes.
        - name: The leak
          size: small
          shape: rough
          has: [stream, rubble]
          text: Fresh water spouts from a crack as long as an arm. Salt is no use for plugging it. Clay, pitch or fleeces would do, placed under water with <<hard repair>>.
        - name: Vestry
          optional: yes
          size: small
          has: [chest]
          text: The guild's box holds {treasure}, and a roll of the twelve names. Each ghoul will spare whoever uses its own.

    The Thunder Forge:
      kind: ruin
      known_as: The High Anvil
      where: {terrain: mountains}
      text: An anvil stands on the very summit, among the stumps of walls. The rock round it is fused.
      hidden: A blade left on the anvil through a storm gains <<small damage bonus>> for good. Someone has to hold it there. Clouds are piling up now. A thin young man, {man#1}, has chained his wrist to the anvil so as not to lose his nerve, and has lost it, and the key.
      secret: The holder must <<roll endurance>> or suffer <<heavy damage>>. The smith's tongs, under a fallen lintel, have glass handles that halve it. Storms come one day in three. This one breaks in ten minutes. The lock takes <<thievery>>, and the key is twenty feet down a crack (<<climbing>>). Three bolts fall, and each can temper one blade. {man#1} would not survive the first. He needs the sword to win back his mother's farm, and gives {small treasure} to a rescuer, or the farm's best horse to a stand-in.
      rumour: The best sword in the march was made at {here}, by a man with no hair.
      tie:
        to: any
        here: The smith's glass-soled boots, which stop all harm from the bolts, are at {there}, {way}.
        there: A pair of boots with thick glass soles has been left here, scorched, with the maker's mark of {here}.

    The Goatherd's Stair:
      kind: farm
      where: {terrain: [mountains, hills]}
      text: The whole farm is on one ledge. The toddlers are tethered, and so are the hens.
      hidden: "{woman#1} hires out her daughters as guides at 4 silver a day. With one along, mountains cost no more to cross than hills. She offers 80 silver to get back one particular nanny goat, and is evasive about why."
      secret: Each girl turns into a goat from dusk to dawn, by inheritance, and prefers it not mentioned. The eldest was sold at market by mistake, after dark. The drover is camped two hours down, with forty goats and two [[war dog|dogs]], and moves on before dawn. He asks 10 silver, or 200 once he sees that it matters. In the dark all forty look alike, but one can count. If he sees her change he will sell her to a showman.
      rumour: No guides are surer-footed than the girls from {here}, but they'll eat your hat.
      tie:
        to: [settlement, farm, inn]
        here: The drover is taking her to {there}, {way}, for a feast.
        there: A furious girl is found in the goat pen each morning, demanding to be sent back to {here}.

    The Wyvern's Chimney:
      kind: lair
      known_as: {name: Verdigris Chimney, kind: cave}
      where: {terrain: mountains}
      text: Green streaks run down from a shaft in a crag. The rocks below are pitted as if by acid.
      hidden: The [[wyvern]] enters from above. A crawl at the bottom leads to her midden, with 520 silver among the bones, and a puddle of venom good for six blades.
      secret: The wyvern cannot spread her wings in the shaft, and climbs down head first, slowly. Her tail comes last. Anyone waiting at the bottom has <<3 rounds>> to strike freely.
      rumour: The beast of {here} has a back door that she's too fat to use.
      tie:
        to: settlement
        here: There is a bounty of 400 on her at {there}, {way}.
        there: A reward of 400 silver is posted for the wyvern of {here}, above seven crossed-out names.
      choices:
        prey:
          - a shepherd, stung and stiff, who can move only his eyes
          - a knight's horse, still saddled, and its knight
          - a tax gatherer, whom nobody has reported missing
      rooms:
        - name: The crawl
          entrance: yes
          size: small
          has: [bones]
          exits: [Midden, Hunter's hide]
          text: A man's length of tight rock. Green drips fall from one crack and smoke on leather; a shield held overhead keeps them off, and is ruined.
        - name: Midden
          size: large
          shape: round
          has: [bones, pool]
          exits: [{to: Larder ledge, kind: shaft}]
          text: "Gathering the silver takes half an hour, and the bones clatter: <<stealth>> each ten minutes, or she starts down. A scraping gives a minute's warning."
          secret: A spear set upright in the floor does <<severe damage>> if she is made to slip.
        - name: Larder ledge
          size: small
          has: [bones]
          exits: [{to: The roost, kind: shaft}]
          text: Halfway up (<<climbing>>) she has wedged {prey}. The venom wears off at dusk, which is when she eats.
          secret: The reward for a rescue is {treasure}.
        - name: The roost
          entrance: yes
          has: [nest]
          text: Open to the sky. The [[wyvern]] sleeps here through the middle of the day, with her tail hanging down the shaft.
          secret: A noose on the tail, made fast below, holds her for <<5 rounds>>.
        - name: Hunter's hide
          optional: yes
          size: small
          has: [beds]
          text: "{woman#1} has lain here for nine days with a boar spear, working up her courage. She knows the beast's hours, and wants only the head."

    The Oath Ring:
      kind: shrine
      known_as: The Bright Ring
      where: {terrain: [mountains, hills]}
      text: Set in a cliff face is an iron ring as thick as a wrist. Many hands have kept it bright.
      hidden: A promise made holding it cannot be forgotten, and whoever breaks it finds all iron twice as heavy. Feuds are ended here. Both sides want a stranger to stand witness, for 50 silver, and to search the other for tricks.
      secret: Two clans arrive today to swear peace, ten [[hunter|hunters]] a side. One chief has a wooden hand inside his glove. He is {man#1}, and his fingers do not close (<<notice>>). Once the others have sworn and are bound, he will kill them. Exposed in public, he fights at once. Taken aside, he says that they cut off that hand; a blood price of 100 silver, or an apology, gets the real one on the ring.
      rumour: Nobody has ever broken a word given at {here} and lifted a sword again.
      tie:
        to: wild
        here: The rest of that chief's men are waiting at {there} for the others to disarm.
        there: Fifteen armed hillmen lie hidden here, waiting for a smoke signal from the peace talks at {here}.

    The Singing Ice:
      kind: cave
      where: {terrain: mountains}
      text: From a crack in the glacier comes a chord like an organ's. Blue light shows a long way in.
      hidden: Tunnels lead to a hall where a whole herd of hairy elephants stands frozen. Eight tusks stick out of the wall, each worth 120 silver and a load for one person.
      secret: The note rises as the day warms. When it stops, meltwater fills the tunnels in three minutes, which means <<heavy damage>> and a long cold ride. Sawing a tusk takes an hour, and there are three safe hours after dawn.
      lie: There's ivory for a dozen mules in {here}, and it's safest when the ice goes quiet.
      tie:
        to: wild
        here: The flood comes out at {there}, {way}.
        there: A drowned man lies here in a fan of gravel, roped to a tusk from {here} worth 120 silver.
      choices:
        visitor:
          - who: an ivory hunter
            trouble: has been sawing since dawn and will not stop
          - who: a scholar
            trouble: is sketching, and is deaf
          - who: a boy
            trouble: has his foot caught, and came for his family's rent
      rooms:
        - name: The crack
          entrance: yes
          size: small
          has: [stream]
          exits: [Organ pipes]
          text: The walls are polished to the roof. Someone has hung three bottles here, tuned low, middle and high, and tied a black rag to the last.
          hidden: Matching the note to them (<<performance>> or <<notice>>) tells the time left, to ten minutes.
        - name: Organ pipes
          has: [crystals]
          exits: [Hall of the herd, {to: The high pipe, kind: shaft}]
          text: Shafts of every width go up, each with its note. Getting through takes a quarter of an hour, and <<agility>> when laden; a dropped tusk slides all the way back.
        - name: Hall of the herd
          size: huge
          has: [statue, crystals]
          exits: [{to: The spout, kind: water}]
          text: They stand in the wall with buttercups in their mouths, and a calf in the middle. Here already is {visitor.who}, who {visitor.trouble}.
          secret: A rescue earns one tusk, ready cut.
        - name: The high pipe
          size: small
          shape: round
          has: [bones]
          text: A dry shelf, twenty feet up, with room for three. The flood lasts until midnight, and waiting it out brings <<exhaustion>>.
          hidden: The last to wait here left {treasure}.
        - name: The spout
          entrance: yes
          has: [stream]
          text: A smooth chute leads down to daylight. Ridden before the flood, on a shield or a hide, it takes one minute and does <<light damage>>.

    The Pilgrims' Ladder:
      kind: shrine
      where: {terrain: mountains}
      text: One thousand steps are cut up a cliff to a tiny red door. Shoes are piled at the bottom.
      hidden: Climbing barefoot takes two <<endurance tests>> against <<exhaustion>>. Behind the door is an empty cupboard, and a wonderful view. At the bottom sits {man#1}, who is ninety, and asks every climber for a lift. He has been refused for six years.
      secret: "Whoever carries another person up finds something in the cupboard: the thing that person most needs. Two [[harpy|harpies]] haunt the seven hundredth step, and go for those with their hands full. A carrier tests at <<penalty>>, and friends may take turns or keep off the harpies, who try to make them drop the load. {man#1} says that he needs new legs. What is in the cupboard is a letter from his dead son, forgiving him. He then carries his bearer the last step, and there is something in it for them."
      lie: Climb {here} alone and fasting, and you'll find your heart's desire behind the door.
      tie:
        to: settlement
        here: A lame girl at {there} has been asking for years to be taken.
        there: A lame girl has saved 11 silver to pay someone to carry her up {here}.

    The Glass Scree:
      kind: landmark
      where: {terrain: mountains}
      text: One whole side of the mountain is black glass, in shards. It slides and chimes at a footstep.
      hidden: "Crossing ruins a pair of boots, and a fall does <<damage>>. At the top is a vent, where fire opals grow on the rim: 100 silver for each ten minutes' picking."
      secret: There are six pickings, and at each one chance in three that the mountain breathes out. The shards ring first, giving <<3 rounds>> to find cover from scalding steam (<<heavy damage>>). A [[troll]] with a hide full of splinters has the only cover. It lets in anyone who will pull them, which takes <<medicine>>; a slip earns a cuff (<<damage>>). With its back cleared, it calls out each breath a minute early.
      lie: Opals lie as thick as gravel above {here}, and the mountain has been cold for a century.
      tie:
        to: any
        here: An opal picker at {there}, {way}, has iron shoes to lend.
        there: A woman with a scalded face lends iron-soled shoes for {here}, in return for one opal in five.

    The Dragon's Bed:
      kind: lair
      known_as: {name: The Great Glaze, kind: cave}
      where: {terrain: mountains}
      text: For half a mile the rock is melted smooth. A cave at the top is as wide as a barn, and quite cold.
      hidden: The dragon is long dead, a heap of ribs on a floor of coins run into one sheet. A day with chisels frees 200 silver, and there are ten days' worth.
      secret: "Hammering carries. Each day brings a claimant, in this order: six [[goblin|goblins]], eight [[bandit|bandits]], an [[ogre]], a [[wyvern]], a [[hill giant]]. The mouth can be walled in a morning, and there is water."
      lie: You can shovel up loose gold at {here} and be gone in an hour.
      tie:
        to: ruin
        here: The bandits are waiting at {there}, {way}, for someone else to do the work.
        there: Eight [[bandit|bandits]] are camped here with empty mules, listening for hammers from {here}.
      style: cave
      choices:
        bane:
          - a broken lance, whose point still goes through any scale
          - a shepherd's sling stone, of no value at all
          - a swallowed crown, worth 300 silver
      rooms:
        - name: The mouth
          entrance: yes
          size: large
          has: [rubble]
          exits: [Coin floor]
          text: Loose blocks lie handy, and three courses of a wall have been built already. The builders are behind it, with their chisels, and with arrows in them.
          hidden: Their tally shows that they lasted until the second day.
        - name: Coin floor
          size: huge
          has: [bones, pillars]
          exits: [Drip pool, The skull, Egg chamber]
          text: The ribs arch over a pond of metal, with kings' faces in it. Each blow rings like a bell.
          secret: Muffled with fleeces, the work goes at half speed, and draws a claimant only every other day. Any claimant will take a day's silver to fight the next.
        - name: Drip pool
          size: small
          has: [pool]
          exits: [{to: Burglar's way, kind: secret}]
          text: Sweet water, enough for six. A cold draught comes from behind it.
          secret: The goblins know why, and come this way if the mouth is walled.
        - name: The skull
          shape: round
          has: [bones]
          text: It would make a guardroom. A fire lit inside shines from the eyes, and a shout becomes a roar, which sends off any one claimant, once.
          hidden: Lodged in the palate is {bane}.
        - name: Egg chamber
          optional: yes
          size: small
          shape: round
          has: [nest]
          text: Shards of shell, a yard across. Small claw marks lead out, and a much larger set has lately come back to look.
        - name: Burglar's way
          entrance: secret
          size: small
          has: [bones]
          text: A crawl comes out on the far slope, too tight for anything bigger than a man. The burglar is still in it, with {treasure}.

    The Hanging Monastery:
      kind: dungeon
      known_as: {kind: ruin}
      where: {terrain: mountains}
      text: Wooden galleries cling to a cliff on rotten struts. A prayer bell clanks.
      hidden: Eleven rooms lead one to another, each bearing less weight than the last. The eleventh bears ninety pounds, and holds a gold reliquary worth 700 silver.
      secret: The monks moved along as they fasted. The abbot, a [[skeleton]], reached the end, and will give the reliquary to anyone who joins him there. The drop is three hundred feet.
      rumour: A child could walk off with the treasure of {here}, and only a child.
      tie:
        to: any
        here: A thief has been starving herself for the attempt at {there}, {way}.
        there: A gaunt woman weighs herself against sacks of stones, refuses all food, and studies a drawing of {here}.
      style: building
      choices:
        lesson:
          - what they would keep if they could keep one thing
          - what they came here to be rid of
          - who is holding their rope, and why they trust them
      rooms:
        - name: Porter's lodge
          entrance: yes
          has: [table, bell]
          exits: [{to: Refectory and kitchen, kind: door}]
          text: "A great pair of scales, and shelves of things left behind: boots, swords, a wig. The rule is painted up: \"Take nothing on that you can put down.\""
          hidden: Among the leavings are a hundred feet of silk cord and {small treasure}.
        - name: Refectory and kitchen
          shape: long
          has: [table, benches]
          exits: [{to: The four cells, kind: door}]
          text: The bowls get smaller along the table. These rooms bear three people, or two in armour.
          secret: Everywhere, too much weight brings a crack and <<a round>> to step back. Anyone who stays must <<roll dodge>>, or fall.
        - name: The four cells
          shape: long
          has: [beds, bones]
          exits: [{to: The three stations, kind: door}, {to: Roof beam, kind: shaft}]
          text: Each has a monk in it, thinner than the last. They bear one person in a shirt. Wind comes up between the boards.
          hidden: One monk had a ham hidden in his mattress, and a rope ladder to the roof.
        - name: The three stations
          size: small
          shape: long
          has: [bones]
          exits: [{to: The eleventh room, kind: door}]
          text: Bare laths, which bear a slight adult lying flat (<<agility>>). The [[skeleton]] of the prior asks each comer {lesson}.
          secret: A true answer takes off thirty pounds until sunset. He has two more questions, each harder.
        - name: The eleventh room
          size: small
          has: [altar]
          text: Paper walls, and a floor like a basket. The abbot holds the reliquary in his lap. It weighs twenty pounds.
          secret: He counts anyone whose feet touch the floor, even if a rope has the rest of them.
        - name: Roof beam
          size: small
          shape: long
          has: [nest]
          text: A spine of oak runs out over all the rooms, and would take a pulley. An [[eagle]] nests at the end, and must be fed or fought.

    Crown Shaft:
      kind: mine
      where: {terrain: mountains}
      text: Inside a stockade is the head of a shaft. Chained men are carrying baskets, and one of them is singing in a cultivated voice.
      hidden: Seventy convicts and twelve [[soldier|soldiers]] raise 300 silver a week. The overseer buys prisoners at 30 a head, and does not ask for papers.
      secret: The overseer is six short of his quota. Visitors are offered a tour. The convicts have a tunnel nearly finished, and need only a diversion.
      lie: The overseer at {here} gives visitors a lump of silver ore and a tour, and sees them safe out.
      tie:
        to: wild
        here: The tunnel will come out at {there}, where a wife is waiting.
        there: A woman is camped here with six horses and a file, watching the ground on the side towards {here}.
      people:
        - "{man#1}, convict and poet, wants all seventy out."
      choices:
        informer:
          - the singer's best friend
          - the oldest convict, who is afraid of the outside
          - the boy who carries the water
      rooms:
        - name: Stockade
          entrance: yes
          size: large
          has: [cages, cart]
          exits: [{to: Counting house, kind: door}, {to: Shaft station, kind: shaft}]
          text: Eight [[soldier|soldiers]], and a stack of new fetters. Six pairs have been laid out, and a smith is glancing at the party's ankles.
          hidden: "The singer, {man#1}, has changed the words: \"Don't go down, my darling, don't go down.\""
        - name: Counting house
          size: small
          has: [table, chest]
          text: The overseer pours wine, and suggests leaving weapons here, as the ladders are narrow. His chest holds 300 silver and {treasure}.
          secret: A second ledger shows forty men kept past their term. He would free them all to get it back.
        - name: Shaft station
          has: [machine, barrels]
          exits: [{to: The stopes, kind: locked}]
          text: Four [[soldier|soldiers]] dice beside a grating. Visitors are bowed through first, and it is locked behind them.
          secret: Stopping the pump brings every guard here for half an hour.
        - name: The stopes
          size: huge
          has: [rails, pillars, beds]
          exits: [{to: The tunnel, kind: secret}]
          text: Seventy people in chains, a dozen of whom deserve it. They ask newcomers what month it is.
          secret: "One of them has a new blanket, and is selling the plan to the overseer: {informer}."
        - name: The tunnel
          size: small
          shape: long
          has: [rubble]
          text: Two hours' digging remain, and getting everyone through takes one more. The singer's family will pay 400 silver for him, but he insists on going last.

    The Miners' Dark:
      kind: mine
      known_as: Thirty Lamps
      where: {terrain: mountains}
      text: Rails run into an adit, and thirty lamps hang on numbered hooks outside. Every lamp is lit.
      hidden: Three levels down is a face of native silver, 150 a day to each digger. Picks lie along it. The miners stand in the next gallery, facing the wall.
      secret: "The shift broke into a darkness that is alive. It puts out one flame <<each round>>, then takes the unlit: <<roll will>>, or join the row. Carried to daylight, they recover. If they are touched in the dark, they fight as [[commoner|commoners]]."
      rumour: The whole shift at {here} went down a month ago, and their wives keep the lamps filled.
      tie:
        to: [temple, shrine]
        here: A lantern that it cannot put out is kept at {there}, {way}.
        there: A horn lantern hangs here, burning without oil, and its flame streams towards {here}.
      people:
        - "{woman#1}, miner's wife, wants to stop buying oil."
      choices:
        voice:
          - asks what the light is for
          - says that it was here first, and is only trying to sleep
          - repeats the miners' last words, in order
      rooms:
        - name: Lamp house
          entrance: yes
          has: [benches, barrels]
          exits: [First level]
          text: "{woman#1} and the other wives trim the wicks. They lend all thirty lamps, and offer 5 silver for each man, which is everything that they have."
          hidden: The foreman's slate says "Broke through Tuesday. Boarded it. Boards keep coming off."
        - name: First level
          shape: long
          has: [rails, cart]
          exits: [{to: Silver face, kind: stairs}, Pony stall]
          text: Flames lean back towards the entrance. A train of three carts stands on the incline, and the wives can wind it up at a signal. It takes ten men, lying down.
        - name: Silver face
          size: large
          has: [crystals, rails]
          exits: [The row]
          text: Silver hangs from the rock like fern. Shadows here point towards the lamp. One flame goes out each minute, the smallest first.
        - name: The row
          shape: long
          has: [rails]
          exits: [The breach]
          text: Thirty men stand with their foreheads to the wall, breathing together. With a light on his face, each can be led like a child. Loading ten takes <<5 rounds>>.
          secret: The silver, held up, doubles a flame, and the dark needs two tries to put that one out.
        - name: The breach
          size: small
          shape: rough
          has: [chasm, rubble]
          text: A hole as big as a loaf, which no light enters. A soft voice {voice}.
          secret: Stopping it takes <<3 rounds>> and <<repair>>, and frees the mine. It would also go back by itself, for a promise that nobody will dig here again.
        - name: Pony stall
          optional: yes
          size: small
          has: [stalls]
          text: A blind pit pony is finishing the last of its hay, quite untroubled. It knows every yard of the mine. Whoever holds its tail with their eyes shut cannot be taken.

    The Ark:
      kind: wreck
      known_as: The Saddle Ship
      where: {terrain: mountains}
      text: Across a saddle between two peaks lies a ship's hull. Smaller stalls open off larger ones inside.
      hidden: It is built of a wood that neither rots nor burns; planks make shields at half the weight. One stall is still bolted.
      secret: The pair inside were never let out, on purpose. They are [[lindworm|lindworms]], dried like kippers, and a good wetting would revive them. The roof over that stall has just begun to leak.
      rumour: There's a ship on the mountain at {here}, and not everything got off.
      tie:
        to: [temple, shrine]
        here: The passenger list is kept at {there}, with notes on how to kill each.
        there: An old wooden tablet lists beasts in pairs, and one weakness of each; it came from {here}.
      style: building
      choices:
        stowaway:
          - a pair of very small elephants
          - two birds that speak the language from before the flood
          - a pair of hares with antlers
      rooms:
        - name: The ramp
          entrance: yes
          shape: long
          has: [bones]
          exits: [Great stalls]
          text: Worn by every kind of foot, all going down. A hermit, {man#1}, is setting out pans, and asks if anyone has a head for heights. It is clouding over.
        - name: Great stalls
          size: huge
          shape: long
          has: [stalls, pillars]
          exits: [{to: Roof, kind: stairs}, {to: The bolted stall, kind: locked}, Small stalls]
          text: Each has a picture of its tenants, and some are of nothing now living. A plank can be drawn in an hour, and is worth 40 silver.
          secret: Each one taken opens another leak, and every third is over the bolted stall.
        - name: Roof
          shape: long
          has: [rubble, nest]
          exits: [{to: The bolted stall, kind: shaft}]
          text: A steep, slick ridge, with a hole as big as a hat. Patching it takes <<climbing>>, pitch and <<repair>>; a slip means going through.
        - name: The bolted stall
          size: large
          has: [cages, pool]
          text: Two [[lindworm|lindworms]] hang from hooks, flat and brown. One tail has plumped up, and is feeling about. Behind them is the captain's sea chest, with {great treasure}.
          secret: Each is now light enough for four to carry, and would burn well. An hour's rain wakes them. So does sweat, for <<a round>>.
        - name: Small stalls
          size: small
          has: [cages, barrels]
          exits: [{to: Cabin, kind: door}]
          text: Thousands of drawers, down to the size of a thimble. The ship's pitch is stored here, in a cask with a [[wasp swarm]] in it.
        - name: Cabin
          optional: yes
          size: small
          has: [beds, nest]
          text: "Somebody never noticed that the voyage was over: {stowaway}, worth 200 silver alive. The hermit would be heartbroken."

    The Rope Bridge:
      kind: crossing
      where: {terrain: mountains}
      text: Three cables span a gorge so deep that the bottom is blue. Half of the slats are gone.
      hidden: Crossing takes two <<agility tests>> and saves a day. Something has been picking at the far anchor. On a ledge beneath lie the loads of many mules, worth 440 silver. A cheese carrier waits at the near end, and suggests that the party go first.
      secret: "Four [[harpy|harpies]] wait until a party is strung out, then saw at the cable with flints: it parts in <<5 rounds>>. They hide if they see a strung bow, and will not fly in mist. The cheese carrier is paid in leavings, and waves his hat when a load is worth having. Anyone on the span when it goes must <<roll strength>> to hang on, and is swung against the cliff (<<damage>>), just above the ledge. Made to cross in the middle of the party, the carrier screams at the harpies to stop."
      lie: They put new cables on {here} this spring, and nothing ever troubles those who cross.
      tie:
        to: any
        here: A muleteer who hung on is at {there}, {way}, and knows a goat path to the ledge.
        there: A muleteer with rope-flayed hands offers half of his load, which is lying under {here}.

    The Watcher's Cairn:
      kind: tomb
      known_as: {name: The Slotted Cairn, kind: monument}
      where: {terrain: [mountains, hills]}
      text: A cairn on the skyline has a slot in its side, at the height of a seated man's eyes.
      hidden: A [[barrow king]] sits within, facing his enemy's country. He has not blinked in nine hundred years. His shield, worth 400 silver, turns arrows, putting archers at <<penalty>>.
      secret: The king gives his shield to anyone who takes his watch for one night, so that he can sleep. Staying awake takes three <<endurance tests>>. He kills sentries who doze.
      rumour: The dead man at {here} would give anything for a night's rest.
      tie:
        to: underground
        here: His enemy sits in {there}, watching him back.
        there: A dried king sits glaring through a hole towards {here}, and would agree to a truce if asked first.
      style: barrow
      choices:
        lure:
          - his dead queen's voice, asking him to turn round
          - a warm, heavy smell of hay
          - a messenger, who says that the war is over
      rooms:
        - name: The creep
          entrance: yes
          size: small
          shape: long
          has: [bones]
          exits: [Guardroom]
          text: Five skulls are set in the wall, each with a neat cut behind. A voice from within says, without turning, "Are you the relief?"
        - name: Guardroom
          shape: round
          has: [fire, benches]
          exits: [The slot, The bed]
          text: "His men left their gear: a whetstone, a stool with one leg, and a jar of something bitter."
          hidden: The stool or the jar gives <<bonus>> on one test each. Friends may talk to the sentry, but must not touch.
        - name: The slot
          size: small
          shape: round
          has: [throne]
          exits: [{to: Beacon shaft, kind: secret}]
          text: The [[barrow king]] has worn a hollow in the seat. "Report anything that moves." He is asleep before he reaches the floor.
          secret: The first test is cold; the second is {lure}. At the third, 2d6 real [[goblin|goblins]] creep up the hill. Waking him for those is right, and earns {treasure} as well.
        - name: The bed
          size: small
          has: [beds]
          text: Made up with bearskins by his queen, and never used. Her bones sit beside it.
          secret: If he is carried here asleep, he never wakes, and the watch is over. A sentry who has failed has <<3 rounds>> to think of it.
        - name: Beacon shaft
          optional: yes
          size: small
          has: [brazier]
          text: Dry fuel, nine hundred years old. Lit, it is answered from cairn after cairn, and by morning the hill clans are in arms.

    Bonebreak Rock:
      kind: rock
      where: {terrain: mountains}
      text: A flat rock, white with splinters of bone. Something whistles, high up, getting louder.
      hidden: "Great [[eagle|eagles]] drop bones here to crack them: <<roll notice>>, or suffer <<damage>>. Among the fragments are finger bones, with rings worth 140 silver."
      secret: The birds have found an opened tomb. Some of the splinters are still trying to move, and a jawbone offers a reward for putting a stop to it. The jaw belongs to a queen, and wants the rest of her skull, which is being carried up for a third try. Catching it takes a spread cloak and <<agility>>. Each ten minutes on the rock risks another bone, and she takes thirty to collect. Buried under heavy stones, she tells where {treasure} lies, and lets the party keep the rings.
      lie: It rains rings at {here}, and you needn't even wear a hat.
      tie:
        to: underground
        here: The birds are getting the bones from a hole in the roof of {there}.
        there: Daylight falls on a half-empty coffin, whose occupant is leaving piecemeal by air for {here}.

    Muleback Wall:
      kind: cave
      known_as: {kind: rock}
      where: {terrain: [mountains, hills]}
      text: Mule droppings lead up to a blank rock wall, and stop.
      hidden: A painted canvas hides a tunnel that passes under the ridge, saving a day. Halfway is a depot with 350 silver in brandy and lace.
      secret: Arrows on the wall point the wrong way at each fork, towards a sixty-foot shaft. Seven [[bandit|bandits]] come through every third night, and charge 10 silver or a fight.
      lie: Smugglers save a day by the tunnel at {here}, and their arrows show you safely through.
      tie:
        to: [temple, settlement]
        here: The goods go on to {there}, {way}, in coffins.
        there: Two coffins awaiting burial here slosh when moved, and have mule hair on them from {here}.
      choices:
        cargo:
          - a Crown witness, drugged, in a crate marked "Lace"
          - forty crossbows for the hill clans
          - a saint's arm, which keeps knocking
      rooms:
        - name: Canvas door
          entrance: yes
          size: small
          exits: [The forks]
          text: The rock ripples in the wind. Behind it are a box of candle ends, and a slot marked "10 silver. We will know."
          secret: Coins ring a bell in the depot. Those who pay are met, and guided.
        - name: The forks
          exits: [The drop, Depot]
          text: Three forks, each with a neat white arrow. The floor on the arrows' side is very clean.
          hidden: The mule droppings all go the other way.
        - name: The drop
          has: [chasm, bones]
          text: The floor turns to loose shale, and tilts. The leader must <<roll dodge>>, or fall, with <<severe damage>>.
          hidden: An excise man has been on a ledge below for two days, with a broken arm and {small treasure}. He offers 150 silver for help in taking the gang.
        - name: Depot
          size: large
          has: [barrels, crates, fire]
          exits: [Far door]
          text: An old woman, {woman#1}, minds the goods with a crossbow and a [[war dog]]. She holds a candle over an open keg while she talks. Tonight's special load is {cargo}.
          secret: She wants to retire, and would look away for a third. The seven are due in 1d6 hours.
        - name: Far door
          entrance: yes
          size: small
          has: [stalls]
          text: Another canvas, and four mules that know the way in the dark. Turned loose, they lead straight to the gang's buyer.

    The Far Eye:
      kind: ruin
      where: {terrain: mountains}
      text: The dome of a round building has split like a nut. A brass tube as long as a boat points at the valley.
      hidden: It shows any spot within five hexes as if at ten paces. The lens is worth 600 silver, and weighs fifty pounds. It is an hour to noon, and the tube is swinging towards a distant thatched school.
      secret: At noon, uncapped, it sets fire to whatever it is aimed at. A [[goblin]] has just discovered this, and is working up from anthills. Nine more are cheering him on. The goblins have barred the door, but the split can be climbed. They would swap the game for a better one, and can be dared to look through the wrong end at noon. The cap is being used as a stew pot. The astronomer's [[ghost]] gives a night's guided viewing to anyone who saves the lens, and haunts anyone who sells it.
      rumour: Haystacks keep catching fire at midday, always within sight of {here}.
      tie:
        to: [settlement, farm, inn]
        here: The goblin has been practising his aim on {there}, {way}.
        there: A bright spot wanders over the roofs each noon, leaving a scorched line that points to {here}.

    Rime Cottage:
      kind: house
      where: {terrain: mountains}
      text: Snow has drifted through the open door of a hut. A woman in a thin dress is sitting at the table.
      hidden: "{woman#1} asks each visitor to warm her hands. The effort brings <<some exhaustion>>. She then tells them truly which way is safe tomorrow."
      secret: "{woman#1} froze waiting for her husband, and is a [[ghost]]. Refused, she follows the party as a blizzard. Three warmings in one night would let her go. The second brings <<exhaustion>>, and the third <<a wound>> of frostbite, unless three people take one each. She talks meanwhile, and asks whether her husband left her on purpose; a comforting lie undoes a warming, and \"I don't know\" does not. In the morning the chair is wet, and her ring is on the table. Its wearer never freezes."
      lie: The woman at {here} knows the safe way over the mountains, and will tell it if you refuse her your hand.
      tie:
        to: wild
        here: Her husband lies at {there}, {way}, with the firewood.
        there: A frozen man still carries a bundle of sticks, and has scratched on one, "Take these to {here}."

    The Split Peak:
      kind: battlefield
      where: {terrain: mountains}
      text: A summit is cloven to the depth of a church. Arrows as long as rafters stick out of the scree.
      hidden: Giants fought here. Their bronze arrowheads weigh forty pounds and fetch 60 silver each; there are nine.
      secret: One [[hill giant]] is still pinned in the cleft by a spear, alive and very bored. He takes any movement for the enemy, and has a good arm and unlimited stones. Told that the war is over, he asks who won. Whoever fetches an arrowhead in his sight must <<roll dodge>>, or suffer <<heavy damage>>. He has forgotten which side he was on, and is furious at either answer, but accepts a draw. Drawing the spear takes ropes and three <<strength tests>>. He then carries the party and the bronze to anywhere within three hexes, and asks what he should do now.
      rumour: There's bronze for the picking at {here}, if you keep to the left side.
      tie:
        to: any
        here: The giant's opponent, long since reconciled to it all, keeps goats near {there}.
        there: An elderly giant passes by daily, wondering whether he should go back to {here} for his spear.

    The Miners' Chapel:
      kind: shrine
      where: {terrain: [mountains, hills]}
      text: A chapel built of ore, with a row of numbered candles. Three are burning.
      hidden: Each candle lights itself when a miner is trapped alive somewhere, and goes out when it no longer matters. Carried, the flame leans towards them. A miner's daughter, {woman#1}, has one spade, and has been waiting for anybody at all.
      secret: Three candles have burned for two days, and lead to a fallen adit a mile off. Digging takes eight hours. The men broke into a [[giant spider|giant spider's]] gallery, and one candle is guttering. That one goes out in five hours. Each <<strength test>> passed saves an hour, and each failed brings <<some exhaustion>>. An air shaft would let one slim person down at once, into the web. The spider keeps away from the chapel's candles. The men give their month's ore, 150 silver, and light a candle for each rescuer.
      rumour: Three candles are lit at {here}, and there's nobody left to dig.
      tie:
        to: underground
        here: A fourth candle, at the back, has burned for eleven years, and leans towards {there}.
        there: A white-bearded miner lives behind a rockfall on fish and fungus, and asks if his candle still burns at {here}.

    The Eyrie:
      kind: castle
      where: {terrain: [mountains, hills]}
      text: One stair, cut in the cliff, climbs to a castle no bigger than a barn. Huge perches jut from its walls.
      hidden: "{woman#1}, last of her order, keeps two old [[griffin|griffins]]. For 150 silver she flies one passenger anywhere on the map. Saddles for thirty hang in the hall."
      secret: "{woman#1} will not see another winter. Whoever brings her a living egg and stays a month is taught to ride, and has the castle after her. The old pair kill anyone who smells of horse."
      rumour: The last of the griffin riders is at {here}, and she's looking for an heir.
      tie:
        to: wild
        here: A wild pair has nested at {there}, {way}.
        there: Two [[griffin|griffins]] have a nest on the highest point near by, with one egg; the mistress of {here} would give all she has for it.
      people:
        - "{woman#1}, last griffin rider, wants an heir."
      choices:
        claimant:
          - a baron's son, who has bought an egg that is really a painted stone
          - a goat girl, who has no egg and is a born rider
          - a dealer, who means to sell the pair for their skins
      rooms:
        - name: The stair
          size: vast
          entrance: yes
          shape: long
          exits: [{to: Hall of saddles, kind: stairs}]
          text: "Four hundred steps, with a trough at the bottom and a notice: \"WASH. If you have touched a horse, wash twice.\" A saddle lies beside it, in halves."
        - name: Hall of saddles
          size: large
          has: [table, fire, benches]
          exits: [{to: Mews, kind: door}, {to: Chapter room, kind: stairs}]
          text: "{woman#1} coughs by the fire, and can name the rider of each saddle. She already has one guest: {claimant}. She asks what the party makes of that."
        - name: Mews
          size: large
          has: [nest, bones]
          exits: [The perch, {to: Chapter room, kind: door}]
          text: Two grey [[griffin|griffins]] take turns to sit on a round white stone. They allow a stranger near who bows and brings meat.
          hidden: The hen has a festering foot. Lancing it (<<hard medicine>>, or <<heavy damage>>) earns a free flight.
        - name: Chapter room
          size: small
          has: [books, chest]
          text: The order's maps show any three hexes truly. Its treasury is down to {treasure}.
          secret: Her will orders the pair to be killed when she dies, if there is no heir. She cannot do it, and will ask the party.
        - name: The perch
          entrance: yes
          size: small
          shape: long
          has: [chasm]
          text: A beam, a foot wide, over nothing. Novices walk to the end and step off, and a griffin catches them, if it likes them. It takes <<nerve>>. She would waive the egg for someone who did.

    Tumbledown Toll:
      kind: ruin
      where: {terrain: mountains}
      text: At the bottom of a scree, a toll tower lies on its side, in one piece.
      hidden: Inside, the stairs go sideways. The strongroom is at the far end, which overhangs a gorge, and holds 380 silver.
      secret: The tower is balanced. More than two people beyond the middle, or one person and the chest, will tip it. A [[lynx]] and her kits at the near end are part of the counterweight.
      lie: The toll chest is still in {here}, and the tower lies so firm that an army couldn't shift it.
      tie:
        to: any
        here: The toll keeper rode it down, and has never got further than {there}.
        there: A shaky man wears the strongroom key of {here}, and will not go up so much as a step.
      style: building
      choices:
        extra:
          - a goat wanders in at the wrong end
          - the lynx carries a kit outside, and comes back for the next
          - the wind gets up
      rooms:
        - name: Roof end
          entrance: yes
          shape: round
          has: [nest, rubble]
          exits: [Guardroom]
          text: The way in is through the battlements. A [[lynx]] lies on a heap of slates with three kits, and snarls, but stays put unless someone comes within a spear's length.
          hidden: Each ten minutes' piling of rocks here lets one more person go beyond the middle.
        - name: Guardroom
          shape: round
          has: [beds, barrels]
          exits: [The middle]
          text: The bunks are on the wall. A barrel rolls gently to and fro, and shows how the balance stands.
        - name: The middle
          shape: round
          has: [table]
          exits: [{to: Strongroom, kind: locked}, {to: Privy, kind: door}]
          text: The floor grinds. A chalk line has been drawn round the room, with "2" beside it, and a crossed-out "3".
          secret: Tipping takes <<2 rounds>>, and anyone who runs back in time rights it. The fall does <<deadly damage>>.
        - name: Strongroom
          shape: round
          has: [chest, chasm]
          text: The lock takes <<thievery>>. The chest rests on a window grating, with the gorge beneath. The silver could go back a bag at a time, in six trips.
          secret: On the third, {extra}. That counts as one more person beyond the middle.
        - name: Privy
          optional: yes
          size: small
          has: [bones]
          text: A thief has been sitting here since yesterday, because the tower tilts whenever he moves. He counts as one, and offers {small treasure}.

    The Winter's Larder:
      kind: dungeon
      known_as: The North Door
      where: {terrain: mountains}
      text: An iron door in a north face, too cold to touch. Snow blows out from under it.
      hidden: Halls of hail, sorted by size, lead to a room where next winter is kept folded. In each room, visitors must <<roll poison>> or <<be exhausted>>. Two [[stone sentinel|stone sentinels]] patrol.
      secret: A yard cut from it makes a blizzard a mile wide when unfolded, and shortens the real winter by a day. Leaving the door open brings it early.
      rumour: Winter is kept at {here}, and the lock's nothing special.
      tie:
        to: wild
        here: A thief dropped a scrap at {there}, where it is still snowing.
        there: Snow falls on one acre here, out of a grey rag that can be folded up; it came from {here}.
      style: built
      choices:
        keeper:
          - who: an old woman, plucking geese for the snow
            wish: somebody to shake out the beds
          - who: a thin boy with a paintbrush, who does the windows
            wish: to be told that his work is noticed
          - who: a [[knocker]] in nine coats
            wish: one hot dinner
      rooms:
        - name: The porch
          entrance: yes
          size: small
          exits: [{to: Hail halls, kind: locked}]
          text: The lock takes <<easy thievery>>, and the skin off bare fingers. Felt slippers and white smocks hang inside.
          secret: The sentinels take anyone in a smock for staff, until they see breath.
        - name: Hail halls
          size: large
          shape: long
          has: [barrels, crates]
          exits: [Wind loft, {to: Keeper's room, kind: door}]
          text: Bins run from peas to cannon shot. Two [[stone sentinel|stone sentinels]] pass every ten minutes, and put intruders out, from a height.
          hidden: A tipped bin floors them for <<3 rounds>>.
        - name: Wind loft
          has: [vats]
          exits: [{to: Linen room, kind: door}]
          text: Leather bags hang from hooks, and kick. A small one would drive a ship for a day, and is worth 80 silver. Brushing one (<<agility>> to avoid) blows out every light and slams every door.
        - name: Keeper's room
          size: small
          has: [table, beds]
          exits: [{to: Linen room, kind: door}]
          text: Here works {keeper.who}, who has not had a visitor for years, and wants {keeper.wish}.
          secret: The fee is a yard, freely cut, and the news that next winter is a killer, forty days too long.
        - name: Linen room
          size: large
          has: [crates, table]
          exits: [{to: The small shelf, kind: secret}]
          text: Winter lies on slatted shelves, grey and soft. Each yard takes <<a round>> with iron shears, does <<light damage>>, and would fetch 150 silver from a general.
          secret: Whatever is cut off has to fall somewhere, and unfolds by itself at midwinter.
        - name: The small shelf
          optional: yes
          size: small
          has: [chest]
          text: One spring morning, kept by mistake, in a jar. Opened, it thaws an acre and heals <<a wound>> for all present.

    The Ravens' Toll:
      kind: landmark
      known_as: Corbie Ledge
      where: {terrain: [mountains, hills]}
      text: The only way forward is a ledge two feet wide. Ravens line the rock above it, each beside a small pile of stones.
      hidden: A hollow at the start holds buttons, coins and bits of glass. Leave something bright and the birds stay put. A pilgrim is stuck at the narrowest part with her eyes shut, and pebbles bouncing off her hat. She took a penny from the hollow.
      secret: Otherwise two [[crow swarm|crow swarms]] wait for the narrowest part. Their takings, 270 silver and much rubbish, are in a crevice twenty feet up. They remember faces for life. Anyone mobbed on the ledge must <<roll agility>> or fall, with <<heavy damage>>. The pilgrim's fine is something really splendid, and for a mirror the birds would throw in all their dull coin. The old raven speaks a little, and enjoys haggling. The pilgrim gives {small treasure}.
      lie: People leave coins on the path at {here}, and the birds don't mind who takes them.
      tie:
        to: [temple, shrine]
        here: Among the rubbish is a saint's glass eye, missing from {there}, {way}.
        there: A one-eyed statue weeps from the empty socket; a black feather and droppings suggest the ravens of {here}.

    The Black Tarn Door:
      kind: tomb
      known_as: {name: The Swept Stair, kind: spring}
      where: {terrain: mountains}
      text: A stair leads down into a small, very dark pool. The steps are swept.
      hidden: Ten feet under, a passage rises into a dry vault. A chieftain lies in a boat, with a sword (<<small fighting bonus>>) and 300 silver. The swim needs an <<endurance test>> against the cold.
      secret: The sword makes its bearer too heavy to float. Three earlier thieves lie in the passage, now [[bog wight|bog wights]], and put it back each time.
      rumour: Three good swimmers have gone for the sword under {here}.
      tie:
        to: ruin
        here: The sword's scabbard, which cancels the weight, is at {there}, {way}.
        there: An empty scabbard bobs against the ceiling here, tooled with a picture of the stair at {here}.
      style: barrow
      choices:
        heir:
          - a girl with a broom, the last of his line
          - an old man with a broom, whose son was the third thief
          - a [[ghost]] with a broom
      rooms:
        - name: The swept stair
          entrance: yes
          size: small
          has: [pool]
          exits: [{to: Drowned passage, kind: water}]
          text: The steps are kept by {heir}. The sweeper warns nobody, but asks each diver's name and next of kin.
          secret: Asked outright, the sweeper says, "He came in by boat, and he never meant to swim."
        - name: Drowned passage
          shape: long
          has: [water, bones]
          exits: [{to: Boat vault, kind: water}]
          text: Three brown shapes lie on the bottom with their arms folded, and watch swimmers go in. Each has worn its fingers away on the steps.
          secret: They seize only the sword's bearer, who can walk out along the bottom with two <<endurance tests>>, if they are kept off.
        - name: Boat vault
          size: large
          shape: long
          has: [sarcophagus, pool]
          exits: [{to: Feast chamber, kind: door}, {to: Boat door, kind: secret}]
          text: The chieftain lies in a sound boat of oak and hide, with the silver for ballast. Lifting the sword is easy, but the bearer's feet sink a little into the gravel.
          hidden: The boat is too big to have come through the passage.
        - name: Feast chamber
          optional: yes
          shape: round
          has: [table, fire]
          text: Dry wood and mead, which undo the cold. A cup is set for a guest. Whoever toasts him by the name on it is let past by the wights, once.
          hidden: The cup is worth 70 silver.
        - name: Boat door
          shape: long
          has: [stream, machine]
          text: "A slipway, closed by a slab and a wedge. Knocking it out empties the pool, and launches the boat down the mountain: <<boating>>, or <<damage>>. Left dry, the wights crumble, and seem glad."

    The Giant's Cradle:
      kind: lair
      where: {terrain: mountains}
      text: Slung on chains between two crags, a hollowed tree trunk is rocking. The crying starts small avalanches.
      hidden: The baby is eight feet long and has dropped its rattle, a silver-gilt church lamp worth 350, into the gully. The mother sits against a crag with her eyes open, and says, "Make it stop, or I'll put you in with it."
      secret: "The baby grabs anyone in reach, with <<master strength>>, and puts them in its mouth. The mother, a [[hill giant]], has not slept for a month, and would forgive nearly anything for an hour's quiet. The rattle is sixty feet down (<<climbing>>), and buys ten minutes. A lullaby, bellowed, buys an hour (<<performance>>). Anyone who has been in the mouth, for <<damage>>, has seen the real trouble: a shield wedged behind a new tooth. For drawing that, the mother gives the lamp, and comes once when she is called."
      rumour: Anyone who knows a lullaby could make a friend for life at {here}.
      tie:
        to: [temple, settlement]
        here: The lamp was plucked through the roof at {there}, {way}.
        there: A broken chain hangs where a great lamp did, and a huge thumbprint suggests the neighbourhood of {here}.

    The Breath Shrine:
      kind: shrine
      known_as: The Fluttering Shrine
      where: {terrain: mountains}
      text: Hundreds of stoppered bladders flutter on a line between two cairns. Each has a name on it.
      hidden: Climbers leave a breath here on the way up. If they are ever drowning, buried or choked, anywhere, they get it back, and it lasts <<5 rounds>>. A woman has toiled up to find her husband's, since he is a well digger, and she can see it, four along from a small figure with a pin.
      secret: Taking another's works too, and leaves them without. A [[goblin]] has been popping them for fun, and is a third of the way along. It is out on the line, over a long drop, and pops one whenever it is threatened. An arrow would burst several. It will trade the pin for anything that makes a better noise. The woman gives 40 silver, and the shrine lets its rescuers leave two breaths each.
      rumour: Leave a breath at {here}; you may be glad of it some day.
      tie:
        to: underground
        here: One bladder emptied itself a moment ago, and its owner was bound for {there}, {way}.
        there: A woman lies half buried by a fall, alive thanks to a breath she once left at {here}.
