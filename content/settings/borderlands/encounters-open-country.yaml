stock:
  encounters:
    The poppy reapers:
      where: {terrain: plains}
      text: A gang of mowers moves through the grass in one line, their scythes ringing together. The leader wears poppies.
      wants: A stranger to cut the last tuft.
      secret: Whoever cuts it is tied in a sheaf and has three sickles thrown at them, with <<trained athletics>>, for the good of the crop. A survivor is given 50 silver and cannot go hungry for a year. The twelve [[cultist|cultists]] explain this afterwards.
      lie: Cut the last tuft for {here} and you get 50 silver, with nothing to do for it but eat cake.
      tie:
        to: holy
        here: Last year's stranger is buried at {there}.
        there: Barley grows thick on a lone grave. The sickle stuck in it bears the mark of {here}.

    The white cattle:
      where: {terrain: [plains, hills]}
      text: Thirty white cattle with red ears stand in a ring, horns outward. Something in the middle is crying.
      wants: The herd wants to be left alone with its new calf.
      secret: The calf is a human baby, abandoned, and thriving on the milk. The [[wild bull]] charges anyone within twenty yards who is standing upright. The child's blanket has a coronet on it. Winter is coming, and they cannot knit. The baby can be reached on all fours (<<nerve>>), and they give it up to anyone who wraps it more warmly than they can. Two [[hunter|hunters]] are waiting for a clear shot at it. Its grandmother would give 300 silver.
      rumour: A two-legged calf is running with {here}, wrapped in a lord's blanket.
      tie:
        to: lived-in
        here: The maid who was told to lose the child is hiding at {there}, {way}.
        there: Every night a servant girl slips away from here to leave baby clothes near {here}. She is terrified of her last mistress.

    The noon wife:
      where: {terrain: plains}
      text: The larks stop. A very tall woman in white is wading through the grass towards you, with a sickle, in a shimmer of heat.
      wants: To be told about work, any work, in every detail.
      secret: She walks for the hour of noon, and beheads whoever runs out of things to say. Three <<tests>>, in any craft or lore, fill the hour, and earn a whetstone that gives one blade <<small damage bonus>> for good. Fought, she is a [[fair knight]] who fades in shadow.
      rumour: We lie under the carts at midday since {here} took the reeve's head.
      tie:
        to: lived-in
        here: The only one who ever outlasted her is at {there}, {way}.
        there: A white-haired girl spins flax here and talks of nothing else. She knows how to survive {here}, and tells it for a kind word.

    The runaway plough:
      where: {terrain: plains}
      text: A plough is cutting a dead straight furrow with no team. A man runs behind it, shouting words at random.
      wants: The word that stops it.
      secret: He borrowed it from a [[hedge witch]] and listened only to the first half. It has gone six miles, through two ponds and a chapel, and does <<heavy damage>> to whatever is in the way. The word is "please". It has turned up a pot of 90 silver some way back. A cottage with a bedridden woman in it is ten minutes ahead. The plough can be ridden and steered (<<hard strength>>), or tripped with a chain. It slows a little whenever anyone is polite to anyone, which is the clue.
      rumour: Follow the furrow behind {here}, and see what it has dug up.
      tie:
        to: lived-in
        here: The plough will reach {there}, {way}, tomorrow.
        there: Someone here has sighted along a distant furrow made by {here}, and is moving the furniture to one side.

    The weeping farmer:
      where: {terrain: [plains, hills]}
      text: A farmer is tying a weeping old horse to a stake. It is the farmer who is making most of the noise.
      wants: Any other horse, or a hero.
      secret: A [[griffin]] takes one a month and spares the rest. It is this mare's turn. The griffin has an arrowhead festering under one wing and cannot hunt deer; with that drawn (<<medicine>>, at very close range), it would leave, first bringing a lump of nest gold worth 200 silver.
      rumour: Go and sit with {here} if you want to see a griffin close.
      tie:
        to: lived-in
        here: The arrow belongs to a braggart at {there}.
        there: A bowman here boasts of having killed a griffin, and changes the subject when {here} is mentioned.

    The king in the litter:
      known_as: The bronze litter
      where: {terrain: [plains, hills]}
      text: Twelve skeletons carry a litter of green bronze. In it, under an awning, something is inspecting the crops.
      wants: Homage, and an explanation of what a windmill is.
      secret: The [[barrow king]] tours his realm once a century. He is pleased with turnips and appalled by taxes. Whoever kneels is granted the land they kneel on, and a gold armring worth 150 silver. They will also be summoned to his wars. Refusal brings the [[skeleton|skeletons]].
      rumour: Kneel to {here} and you will get up richer.
      tie:
        to: underground
        here: The king's gold is at {there}, {way}, and he has taken all its guards with him.
        there: In a side chamber an empty bier stands among 500 silver in grave goods, each piece known by heart to {here}.

    The stubble burners:
      where: {terrain: plains}
      text: A line of smoke half a mile long is advancing. Men with torches and dogs walk behind it.
      wants: To drive something out of the long grass. The party is on the wrong side.
      secret: "The flames move at <<walking speed>> and do <<damage>>. The six [[hunter|hunters]] are after a child-eater, and have got the wrong creature: a terrified young [[goblin]], which runs to the party and climbs up someone. It saw the real one."
      lie: A goblin took those children, and {here} will share the reward with anyone who brings its head.
      tie:
        to: [wild, underground]
        here: The goblin can lead the way to an ogre's larder at {there}.
        there: Two live children are shut in a meal chest here, while {here} hunt in the wrong direction.

    The kite flier:
      where: {terrain: [plains, hills]}
      text: Faint shouting comes from overhead, at the far end of a rope. The near end is towing a woman along.
      wants: Help with the winch, which has jammed.
      secret: Her husband is 600 feet up on a kite of his own design, and has been since yesterday. It takes three <<strength tests>> to bring him down. He has mapped every neighbouring hex, and has been trying to tell her about the armed men. Two [[harpy|harpies]] are picking at the stitching.
      rumour: For a silver, {here} will show you the country as the crows see it.
      tie:
        to: any
        here: The husband saw them burying something at {there}, {way}.
        there: Fresh turves here cover fifty spears. The diggers left a man to watch the sky for {here}.

    The backward drovers:
      where: {terrain: [plains, hills]}
      text: Three hundred black cattle fill the land from side to side. The drovers are all walking backwards.
      wants: Extra eyes for one night, at 5 silver a pair.
      secret: Each morning there is one beast more and one drover fewer. Their foreman {man#1} took a fairy cow in a bad debt, and she is recruiting. She is the one with no shadow. Milked into an iron pail, she gives the men back; cornered, she fights as a [[wild bull]].
      lie: Rustlers are picking off {here} one by one, and there is 200 silver for catching them.
      tie:
        to: settlement
        here: Two of the changed men have been sold to a butcher at {there}, {way}.
        there: A butcher has bought two bullocks from {here}, and is putting off the job, because one has scratched its name in the dirt.

    The knight of nineteen shields:
      where: {terrain: [plains, hills]}
      text: A silk pavilion stands by a tree hung with nineteen shields. A small knight is asleep on a large horse.
      wants: A twentieth opponent. The loser forfeits shield and 50 silver.
      secret: The [[knight]] is {woman#1}, a miller's daughter, who needs twenty wins to claim spurs under an old statute. The nineteen losers have clubbed together, and their five [[bandit|bandits]] will rush the tent tonight. She will be insulted if anyone lets her win.
      rumour: Nobody has seen the face of {here}, who will fight all comers for 50 silver.
      tie:
        to: lived-in
        here: The herald who must record it is being kept drunk at {there}.
        there: A herald here has not been allowed to pay for a drink all week. He is supposed to be with {here}.

    The swarm followers:
      where: {terrain: [plains, forest, hills]}
      text: A family runs by, beating pans and staring upwards. A brown cloud is drifting ahead of them.
      wants: Help keeping it in sight, for by law it is theirs only so long as they can see it.
      secret: These bees have fed on a saint's grave, and their honey heals <<a wound>> a spoonful. Two rival beekeepers are lying in wait with a sheet. The swarm, as bad as a [[wasp swarm]] if struck, settles on whoever stands stillest. The chase takes <<athletics>>, over a stream and through a bull's field. Whoever it settles on must walk it half a mile to the hive (<<nerve>>). The family pays three spoonfuls, and the rivals offer five.
      rumour: One pot of honey from {here} is worth a surgeon.
      tie:
        to: holy
        here: The bees are making for {there}, {way}.
        there: A few scout bees are inspecting a cavity in this place, with {here} not far behind. Any flower they touch stays fresh.

    The puzzled shepherd:
      where: {terrain: [hills, mountains]}
      text: An old shepherd counts his flock through a gap, frowns, and drives them round to do it again.
      wants: A second opinion. He owns sixty, and keeps getting sixty-six.
      secret: Six [[goblin|goblins]] in fleeces have joined for the winter, to hide from something. They have been quite good sheep. The something is a [[werewolf]], whose name they learned by accident, and it is working through the flocks of the district one by one. It reaches this one tonight. Unmasked, the goblins offer the name for protection; called aloud, it may turn the beast human. The old man gives 60 silver for a whole flock at dawn, and keeps the goblins on.
      rumour: Some of the ewes with {here} have been heard swearing.
      tie:
        to: lived-in
        here: The name is that of a respected guest at {there}, {way}.
        there: A well-spoken wool buyer is staying here, with burrs in his hair, and asks where {here} has taken his flock.

    The rearguard:
      where: {terrain: [hills, mountains]}
      text: Three women with spears are piling stones across a narrow gap. Beyond them, carts and children crawl up the slope.
      wants: One hour. They do not expect to see the end of it.
      secret: Twenty [[bandit|bandits]] under a renegade [[knight]] will arrive in ten minutes. The gap admits two abreast, and a boulder above it could be levered down to do <<severe damage>>. The knight wears 300 silver in stolen chains, and his men scatter if he falls. The three are [[soldier|soldiers]].
      rumour: A whole valley is on the run, with nobody but {here} between it and the reivers.
      tie:
        to: [ruin, underground]
        here: The carts are making for {there}, {way}.
        there: Two boys have run ahead to hide meal and blankets here. They ask everyone for news of {here}.

    The avalanche widow:
      known_as: The snow prodder
      where: {terrain: mountains}
      text: Rows of small holes cover a slope of old snow. At the end of the last, a woman is pushing in a long rod.
      wants: Help for one afternoon. She has covered about a third.
      secret: "Her husband's pack train was buried four years ago. A <<hard notice test>> finds it: five mules, 400 silver in dyes, and no husband. His harness has been neatly unbuckled. Loud voices bring down the rest of the slope, doing <<heavy damage>>."
      rumour: Whoever helps {here} can keep whatever is on the mules.
      tie:
        to: lived-in
        here: The husband is alive at {there}, {way}, under a new name.
        there: A former muleteer here goes grey at the sight of snow, and secretly sends money to {here}.

    The eagle's child:
      known_as: The feathered boy
      where: {terrain: mountains}
      text: A boy of six in a coat of feathers crouches on a rock, tearing at a hare. He screams at you.
      wants: To fly. He has been working up to it, and today is the day.
      secret: Two [[eagle|eagles]] stole him and have done their best. They know that he cannot, and have been bringing him things to delay it, including a cloak that really does slow a fall. They attack anyone who grabs him roughly. The rock is sixty feet high (<<climbing>>), and he jumps in ten minutes. He might be coaxed into the cloak by someone who wears it first and flaps. The eagles then give him up, with {treasure} from the nest.
      rumour: The baby that the eagles took six years ago is alive. The goatherds call him {here}.
      tie:
        to: lived-in
        here: The boy's mother is at {there}, and still keeps his cradle.
        there: A woman here shoots at every large bird she sees. No one has dared to tell her about {here}.

    The grey walker:
      where: {terrain: mountains}
      text: Mist closes in. Behind you something is crunching over the stones, taking one step to every three of yours.
      wants: For someone to run.
      secret: It herds travellers towards a cliff. All face three <<will tests>>, and whoever fails one bolts, to fall and suffer <<severe damage>> unless tackled. Anyone who turns and walks at it finds a [[ghost]] of ordinary size, a guide whose party left him. Below the cliff lie eleven packs and 380 silver.
      lie: If you hear {here} behind you, run downhill as hard as you can, and you will come out safe.
      tie:
        to: lived-in
        here: The last of those who left him is at {there}, {way}.
        there: An old climber lodging here cannot bear footsteps behind him. He would go up and face {here}, if he were carried.

    The harpies' poet:
      where: {terrain: [hills, mountains]}
      text: On top of a pinnacle sits a ragged man with a pen. Three winged women are shouting suggestions.
      wants: A rope, and a rhyme for "bishop".
      secret: The [[harpy|harpies]] carried off {man#1} to write down their insults for posterity. The book is nearly done, and they will drop him when it is. It holds the shameful truth about every notable in the march, and gives <<bonus>> when mocking or blackmailing them. The harpies stop to listen to anyone who can insult them better (<<performance>>), and that gives time for a climb. A winner may name a prize, such as him. A loser is put in the book, and it is all true.
      rumour: Every shameful secret in the march is in the book that {here} is writing.
      tie:
        to: [town, city, inn]
        here: A bookseller at {there}, {way}, has offered 300 silver for the book.
        there: Three well-dressed people have each privately offered 100 silver to have {here} brought down without his book.

    The whispering boulder:
      where: {terrain: [hills, mountains]}
      text: A lumpy boulder stands in a patch of shade that is getting smaller. It says "Psst."
      wants: To be kept out of the sun until evening.
      secret: The [[troll]] stayed out late. One foot is stone already. Cloaks and shields will do, held up for five hours. It promises its hoard of 280 silver, and will honestly pay; it will also be extremely hungry by dusk, and advises the party to take the money and run.
      lie: A harmless spirit lives in {here}, and gives a gift to anyone who sits by it until dark.
      tie:
        to: underground
        here: The hoard is at {there}, {way}, and its wife is sitting on it.
        there: A she-troll sits on 280 silver in a side hole, fretting for her husband. She would pay for news of {here}.

    The wind mares:
      where: {terrain: [plains, hills]}
      text: Nine grey mares come over the rise at a gallop. The grass does not bend under them.
      wants: Their foal, which they can hear screaming.
      secret: Five [[bandit|bandits]] have it staked out in a hollow, with nets and hamstringing knives ready for the herd. A mare is worth 800 silver, lame or sound, for her foals. If it is freed, each rescuer may whistle once for a ride of ten hexes between dusk and dawn.
      rumour: No rider has ever come within a bowshot of {here}, and a foal of theirs would buy a manor.
      tie:
        to: lived-in
        here: The buyer is waiting at {there}, {way}.
        there: A lord's horse master is paying well for a bed here. He has nine lead-weighted hobbles, made for {here}.

    The dying worm:
      where: {terrain: [hills, mountains]}
      text: A scaled body as long as a street lies among the rocks, breathing slowly. Winged shapes are pulling at its eyelids.
      wants: To be kept in peace until sunset, and then killed cleanly.
      secret: The [[lindworm]] is a thousand years old, and has already suffered <<2 wounds>>. Six [[harpy|harpies]] mean to eat it alive. It answers three questions about anything under the earth. Whoever gives the last stroke and is drenched gains <<resilience>>, and is known to every other worm.
      lie: "{here} is only shamming, and has a diamond in its skull for whoever strikes first."
      tie:
        to: underground
        here: With its last breath the worm tells of its bed at {there}, {way}.
        there: A tunnel polished by the scales of {here} ends at a bed of 700 silver, and one warm egg.

    The limping stone:
      known_as: The stone in the furrow
      where: {terrain: [plains, hills]}
      text: A standing stone is halfway across a field, at the end of a long groove. It leans forward slightly.
      wants: To be back in its circle by dawn on quarter day.
      secret: The [[stone sentinel]] went to drink, and a farmer broke its toe for a gatepost. At this pace it will be three days late. Hauled home on rollers, it lets its helpers take one thing from under it. It crushes anyone carrying a chisel. The haul takes a day and two <<strength tests>>, and the farmer's fence is in the way. With its toe back it could walk, but he wants 25 silver and has a dog. The best thing under it is {treasure}.
      rumour: "{here} was on the other side of the hedge last week, and something is loose where it used to stand."
      tie:
        to: [holy, wild]
        here: The stone belongs at {there}, {way}, where it keeps something down.
        there: An empty socket here has fingers feeling round its rim, and will until {here} comes home.

    The lead sledge:
      where: {terrain: [hills, mountains]}
      text: A sledge loaded with grey ingots is coming downhill, much faster than the man on it would like.
      wants: To stop. The party's camp, or its mules, would do.
      secret: Anyone in the way must <<roll dodge>> or suffer <<heavy damage>>; boarding to throw the drag chain takes <<hard athletics>>. Three of the ingots are silver under a skin of lead, 300 each, and the driver's partner sawed the brake because of them. The partner is strolling down behind with a shovel.
      rumour: Two men went up to load {here}, and I fancy only one means to come down.
      tie:
        to: underground
        here: The silver came from a seam that they found at {there}.
        there: A bright seam has been plastered over with mud. Two names are cut by it, one struck out, above runner marks left by {here}.

    The runaway hermit:
      known_as: The man with the key
      where: {terrain: [hills, mountains]}
      text: A wild-haired man is hurrying downhill with a bundle, laughing. He tries to hand you a key.
      wants: Someone to take over. He says it is light work with a view.
      secret: For thirty years he has read one page aloud each dawn to a crack in the rock, and nothing has come out. He has decided that there is nothing in it. There is a [[lindworm]], which liked the story, and is now coming to learn how it ends. It arrives in ten minutes. He did not bring the book, and never looked ahead. Whoever makes up an ending (<<performance>>) must satisfy a listener who has had thirty years to think; it asks three questions. Pleased, it coughs up {treasure}.
      lie: "{here} has left a snug cell and a pension to whoever wants them, and there never was anything up there to fear."
      tie:
        to: underground
        here: The book is still lying at {there}, {way}.
        there: A huge romance lies open here, three pages from the end, where {here} left off.

    The snow-blind patrol:
      known_as: The soldiers with the goat
      where: {terrain: mountains}
      text: Seven soldiers shuffle along with rags over their eyes, each holding the belt of the next. The leader is holding a goat.
      wants: To be told honestly where they are.
      secret: They are forty feet from a precipice. The [[soldier|soldiers]] belong to the realm across the mountains, and their arrival is technically an invasion. Their officer carries plans for the real one, worth 500 silver to the Crown. Sight returns in two days. The goat is making for the edge. If rescued, the officer gives her parole and 80 silver, and asks to be pointed home. Her men are shepherds' sons, and would be hanged as spies. She eats the plans if she hears the word "Crown".
      rumour: Foreign soldiers are lost on the tops. A goatherd saw {here} go by, led by one of his nannies.
      tie:
        to: [ruin, underground]
        here: The patrol was to leave stores at {there}.
        there: Foreign biscuit for 500 men is stacked here, with a space left for the load of {here}.

    The night riders:
      where: {terrain: [plains, hills]}
      text: Twenty horsemen with blackened faces sit their ponies in a hollow. None of the harness jingles.
      wants: The party's word to stay put until moonrise, or else their boots.
      secret: The [[bandit|bandits]] are going to burn a tower with the family in it, as theirs was burnt ten years ago. Their leader {woman#1} has just learned that her small brother survived, and was raised there. She would give her horse to get him out first.
      lie: "{here} are only after cattle, never hurt a soul, and pay well for a guide."
      tie:
        to: lived-in
        here: The boy is on a visit to {there}, {way}, and starts home tonight.
        there: A cheerful lad with an old burn on his neck is saddling up here. He has never heard of {here}.

    The bone rakers:
      where: {terrain: [plains, hills]}
      text: Bones rattle into a wagon by the shovelful, as a man and his daughter rake them out of the turf.
      wants: To be loaded and gone by dusk. They have a broken wheel.
      secret: They sell old battlefields to farmers by the ton. At sunset the load sorts itself into twelve [[skeleton|skeletons]], with some odd results. Mending the wheel takes two <<repair tests>> and all the daylight left. The girl has found a captain's gold spur, worth 120 silver.
      rumour: My barley has come up in ranks since I bought from {here}.
      tie:
        to: holy
        here: A burial at {there}, {way}, would quiet the whole load.
        there: A long trench has been dug and blessed here, by someone who means to stop {here} and bury the cargo.

    The snared wyvern:
      where: {terrain: [hills, mountains]}
      text: A wyvern thrashes at the end of an anchor chain. Three bodies lie inside the circle it has worn, and one man sits outside.
      wants: His brother, who is the middle body and has just moved.
      secret: They meant to sell it alive for 900 silver. The stake has ten more lunges in it. The [[wyvern]] is blind on the left, and the antidote to its sting is in the farthest dead man's pouch.
      lie: The chain on {here} would hold a ship, and there is 900 silver for whoever leads it in.
      tie:
        to: lived-in
        here: The buyer is waiting at {there}.
        there: With 200 seats sold for a baiting, a showman stopping here will take any monster at all if {here} is late.

    The five climbers:
      where: {terrain: mountains}
      text: Four people hang in a string from an overhang, turning slowly. On top, a fifth lies flat with her heels dug in.
      wants: Help, within <<5 rounds>>. The lowest man has his knife out.
      secret: Hauling takes three successful <<strength tests>>, at <<penalty>> while their packs are on. The packs hold 500 silver in gold from a [[griffin]]'s nest, and they will not drop them. The owner is a speck in the east, getting bigger.
      rumour: "{here} went after griffin's gold with one rope between them, and are overdue."
      tie:
        to: [wild, ruin]
        here: The climbers left a sixth at {there}, {way}, with a broken leg and no food.
        there: A starving climber has crawled in here, and knows a safe way to the gold that {here} went after.
