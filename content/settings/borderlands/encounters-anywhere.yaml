stock:
  encounters:
    The door carriers:
      text: Two brothers are carrying an oak door, frame and all. Snow blows from the keyhole.
      wants: A third pair of hands, and no one to touch the latch.
      secret: It is all that is left of their house, and still opens on the night the house burned, eleven winters ago. Their mother is upstairs. Anyone who goes through has <<6 rounds>>, amid fire (<<damage>> <<each round>>), and the brothers have never dared.
      rumour: "{here} have a woman shut in a burning house, and they take it everywhere with them."
      tie:
        to: ruin
        here: The stair key, which would save <<2 rounds>>, lies in the ashes at {there}, {way}.
        there: A scorched key lies here, still too hot to hold. It twitches towards {here}.

    The king's taster:
      known_as: The berry eater
      text: A thin man in a fine, stained coat is eating berries off a bush, and making notes.
      wants: To find something that can still make him ill. He is bored.
      secret: Twenty years at court have left {man#1} proof against all poison, and able to name any by its smell. He fled after tasting something in the queen's cup and saying nothing. A spoonful of his blood is an antidote. An [[assassin]] is two days behind him. The killer will come as a fellow traveller, and use a knife. The taster offers 150 silver for an escort to any magistrate, or a convincing death; the poisoner would pay 300 for the real thing.
      rumour: I saw {here} eat a whole death cap and ask for salt.
      tie:
        to: lived-in
        here: "{man#1} posted the poisoner's name to a friend at {there}."
        there: Someone here keeps an unopened letter from {here}, marked TO BE READ IF I DIE OF ANYTHING.

    The ransom party:
      known_as: The servants in black
      text: Four servants in mourning lead a mule. They keep stopping to recount something.
      wants: An escort, and the loan of 60 silver.
      secret: Their lady is held for 500 silver by seven [[bandit|bandits]], due at sunset tomorrow, and the purse is short. The old butler spent the difference on her medicine, without which she will be dead in three days regardless. He has it in his hat.
      lie: The lady is dead already, and {here} are making off with 500 silver of her money.
      tie:
        to: [ruin, underground]
        here: The exchange is to be at {there}, {way}.
        there: Nailed up here is a lady's glove, with a note telling {here} to leave the money and walk backwards.

    The knight in the cart:
      text: A squire pushes a handcart containing a full suit of armour, seated. The armour is giving directions.
      wants: A smith, a can of oil, or a miracle.
      secret: "{man#1}, a [[knight]], vowed not to unarm until he had avenged his brother, and rusted solid in the autumn rains. He has since learned that his brother was in the wrong. He will give his warhorse to whoever finds wording that lets him out. The vow says \"until the slayer lies at my feet\", which he recalls only if asked for the exact words; a nap would do. Meanwhile three [[bandit|bandits]] are following, to sell him as scrap, and he can fight only if he is aimed and pushed."
      rumour: "{here} will give his warhorse to anyone who can talk him out of a vow."
      tie:
        to: lived-in
        here: The man whom {man#1} swore to kill is at {there}, and sends him soup.
        there: A mild man staying here has a can of oil and a pot of soup ready, if someone would take them to {here}.

    The press gang:
      known_as: The sergeant with the barrel
      text: A sergeant with ribbons in his hat is standing drinks from a barrel on a barrow. Six large men admire the view.
      wants: Five more recruits by nightfall.
      secret: There is a king's penny at the bottom of each mug, and whoever drains one has enlisted. The six [[soldier|soldiers]] then produce cudgels. Three earlier catches are tied up under a sheet nearby, and one is a bishop's son worth 200 silver.
      lie: The war is over, and {here} is standing free ale to all comers to celebrate.
      tie:
        to: ruin
        here: The rest of the catch is locked up at {there}, {way}.
        there: Fifteen unwilling recruits are shut in here, with a drunk guard, until {here} can make up the number.

    The walking gallows:
      text: A gibbet stumps along on its two posts, noose swinging. Crows ride on the crossbar.
      wants: The man who was cut down from it alive. It sniffs at each traveller's neck.
      secret: It hanged two hundred and never lost one before. It fights as a [[walking oak]], and will settle for any other murderer. Shown a signed pardon, it falls over for good, and its rope will thereafter hold anything at all.
      rumour: If you have a clean conscience, you need not run from {here}.
      tie:
        to: lived-in
        here: Its man has got as far as {there}, {way}, with the pardon unsigned.
        there: A hoarse man here carries a pardon that lacks only a signature, and asks everyone if they have passed {here}.

    The grave robber's daughter:
      known_as: The girl who watches the sun
      text: Grey with tiredness, a girl stumbles along under a sack. She keeps measuring the sun against her hand.
      wants: To give something back before dark, and not to be alone when she does.
      secret: The sack holds a gold crown worth 600 silver. Its owner, a [[barrow king]], rises at dusk wherever it is, and has killed her family one a night, eldest first. She is the last. He stops if a living hand sets it on his head, which takes <<hard fighting>>.
      rumour: Five of that household died in five nights, and {here} ran off with the cause of it.
      tie:
        to: underground
        here: Her father left the rest of the hoard at {there}, {way}.
        there: Behind loose stones lie gold armrings worth 300 silver. A ribbon dropped by {here} marks the spot.

    The headless rider:
      known_as: The rider with three heads
      text: A horseman in rusted mail waits on a black horse. Three heads hang from his saddle, and all of them scream at you to run.
      wants: A head that fits. He points his sword at the tallest.
      secret: He fights as a [[knight]], and sees through the hanging heads, so a cloak thrown over them blinds him. Killed, he rides again in a week. Cut loose and buried, each head tells where it hid its savings, 100 silver apiece.
      lie: Stand bareheaded and quite still before {here}, and he will throw you a purse.
      tie:
        to: [ruin, holy]
        here: The rider's own skull, which would give him rest, is nailed up at {there}, {way}.
        there: High on a spike is a skull in a rusted coif. It turns by degrees to follow {here}.

    The night nurse:
      known_as: The woman with the fox
      text: A grey woman hurries by with a bag, blindfolded, holding on to the tail of a fox.
      wants: An assistant with steady hands, at once.
      secret: "{woman#1} is a midwife, called to a fair folk birth in the next thicket. Helpers are paid in dead leaves, which become 100 silver at home. There is an ointment for the baby's eyes. Whoever tries it sees through glamour, until a [[fair knight]] notices and takes the eye."
      rumour: They say {here} has customers who pay in leaves, and she has bought a house with it.
      tie:
        to: holy
        here: "{woman#1} hid a smear of the ointment at {there}."
        there: "Tucked in a cranny is a mussel shell of green ointment, labelled by {here}: ONE EYE ONLY, AND NEVER LET ON."

    The piper's rats:
      known_as: The rats' concert
      text: Thousands of rats are sitting in rows. In front, one of them is trying to blow a pipe.
      wants: Someone to play the tune again.
      secret: The piper led them out and dropped dead. They make three [[rat swarm|rat swarms]], and will follow anyone who can play his pipe (<<performance>>), for as long as it is played for an hour daily. A wrong note, or a missed day, and they eat the audience. They surround the party, and push the pipe forward. They could be marched into a river, or an enemy's granary, or back to those who still owe the piper his fee. Refused, they follow, and eat the rations by night.
      lie: A silver pipe is lying out among {here}, and they are tame as lambs.
      tie:
        to: [village, town, city]
        here: The piper's fee of 300 silver is still unclaimed at {there}, {way}.
        there: The elders have 300 silver put by for whoever led {here} away, and hope that nobody asks.

    The oath brothers:
      known_as: The chained greybeards
      text: Two grey-bearded men, chained wrist to wrist, are trying to walk in different directions.
      wants: Each wants the other held still for a moment.
      secret: A dying lord chained his two worst enemies together and left them his treasure, telling each half of the way. Both are [[bandit|bandits]]. After three years each has nursed the other through fever, and both are giving false directions so that it need not end. Each privately offers a third to have the other's half got out of him, by drink or <<persuasion>>. Both then do all that they can to spoil the journey, unless someone points out that they could stay together without the chain.
      rumour: Between them {here} know where 800 silver is buried.
      tie:
        to: [ruin, underground]
        here: The two true halves lead to {there}, {way}.
        there: Sunk in one corner is a chest of 800 silver. Its two keyholes match the cuffs worn by {here}.

    The bone singer:
      text: Bones lie in order on a blanket, and an old woman kneels over them. As she sings, the small ones creep together.
      wants: A guard until dawn. She must not stop singing.
      secret: She has spent nineteen years gathering her son from where his killers scattered him. The song draws every unburied thing for miles, 1d6 [[skeleton|skeletons]] at each of three watches, all wanting a place on the blanket. If she finishes, he lives. She can teach the song to one person, for one use.
      rumour: Death can be undone, if you have the patience of {here}.
      tie:
        to: [underground, ruin]
        here: The son will be dumb without his jawbone, which is at {there}, {way}.
        there: A jawbone has been wedged in a crack, out of reach. At night it hums along with {here}.

    The woman with two shadows:
      text: A woman sits on her pack at a safe distance from anything upright. She casts two shadows, and one is pacing.
      wants: To be rid of it without passing it to someone nice.
      secret: It belonged to a hanged strangler, and moves to whoever lets their own shadow touch it. It gives its host <<bonus>> in sneaking and stealing. Each night the host must <<roll will>>, or it goes for the nearest sleeper's throat, as a [[ghost]].
      rumour: Keep the sun in your face when you talk to {here}.
      tie:
        to: underground
        here: It could be left behind in the perfect dark at {there}, {way}.
        there: Ownerless shadows crowd round any lamp brought here. They are expecting one more, from {here}.

    The goblin raiders:
      text: A drum is beating. Small figures in stolen mail drive a roped line of people along, with something huge bringing up the rear.
      wants: To be underground by dawn. They will trade one captive for a good steel blade.
      secret: Twelve [[goblin|goblins]] and a chained [[ogre]] have taken nine villagers to dig for them. The drummer cuts throats if the fight goes badly. The ogre obeys only for fear of a hot iron, and turns on them if the fire pot is spilt.
      rumour: "{here} took nine people from their beds, and the families have raised 250 silver."
      tie:
        to: underground
        here: The band is making for a burrow at {there}, {way}.
        there: Four goblins guard a side burrow, where nine sets of leg irons lie ready for the return of {here}.

    The last of the garrison:
      known_as: The marching veteran
      text: One old soldier marches along with a furled banner, calling the step to nobody.
      wants: An officer to report to, so that she can stand down.
      secret: "{woman#1} held a fort alone for nineteen years after the Crown forgot it. She is a [[soldier]] with <<expert fighting>>, and will serve whoever has the face to accept her report. Her back pay comes to 6,900 silver, and she has kept the forms. She tests a claimant with three questions on drill (<<wits>>), and arrests a fraud. Behind her come four [[bandit|bandits]], who have besieged her for years and feel lost. They want the banner, and would enlist under it if asked."
      rumour: Nobody living knows more than {here} about holding a wall.
      tie:
        to: ruin
        here: The old soldier left her stores in perfect order at {there}, {way}.
        there: Behind a swept doorway are twenty oiled crossbows and a duty roster, with {here} down for every watch.

    The doctor's mule:
      text: A mule in a beaked mask plods along by itself, with a medicine chest on each side.
      wants: To finish its round. It stops for ten minutes by anyone who is ill.
      secret: "The doctor died a month ago. The mule diagnoses perfectly, and kicks the right drawer. Twelve doses remain, each good for a disease or a poison. It has just stopped beside a member of the party who feels quite well. It is right: a tick bite will bring fever and <<exhaustion>> in two days. The labels have washed off, so the dose must be taken on trust. A quack with two [[bandit|bandits]] comes up to claim the beast; defended, it stays with the party."
      lie: "{here} carries the plague, and two chests of a dead man's gold. Shoot it from a distance."
      tie:
        to: lived-in
        here: Its next call is at {there}, {way}, where it is badly needed.
        there: A carter's child lies here in a fever, and the family takes turns to watch for {here}.

    The last delver:
      known_as: The woman caked in clay
      text: Something caked in clay is crawling along, shielding its eyes. It is a woman, with a cut rope round her waist.
      wants: Water, then four armed people who will go back down with her.
      secret: "{woman#1} went into a tomb with five friends, and cut the rope when something began to climb it. She has a ruby worth 200 silver, one of a dozen. Four [[ghoul|ghouls]] are on her trail, and tonight will call to her in her friends' voices."
      rumour: Six went down after rubies, and only {here} came up.
      tie:
        to: underground
        here: The shaft opens at {there}, {way}.
        there: A rope cut by {here} dangles in a side shaft. Sixty feet down are five ghouls, and a stone face set with eleven rubies.

    The corpse candle:
      known_as: The blue flame
      text: A small blue flame travels at walking pace, a yard above the ground, in broad day.
      wants: To be followed. It waits for stragglers.
      secret: It traces the route that a funeral will take within the week, backwards, ending at the person who is to die. This one is a [[bog light]] with a conscience, and sets out early so that something can be done. It ends at a carter asleep under a badly propped wagon. The prop gives as the party arrives (<<strength>> to hold it, or <<agility>> to drag him out). He gives {small treasure}. The flame then wavers, and sets off for whoever saved him, who will meet one accident tonight, and can be ready.
      rumour: Follow {here} quickly enough and you may cheat the sexton.
      tie:
        to: holy
        here: The flame sets out each time from {there}.
        there: Blue candles stand in a row here, each scratched with a name. One has lost its flame, which is abroad as {here}.

    The bride in armour:
      text: A young woman in a wedding wreath and a man's mail is sharpening a sword, badly.
      wants: One hour's instruction in killing.
      secret: Her groom was shot at the church door by {man#1}, a [[knight]] who wanted her land. She has challenged him, and he is coming at noon with four [[soldier|soldiers]] to laugh. She may name a champion, but has not been told so. If she loses, she must marry him.
      rumour: "{here} means to fight a trained knight, and she has never held a sword."
      tie:
        to: lived-in
        here: The archer whom {man#1} hired is drinking the fee at {there}, {way}, and could be made to swear.
        there: A drunk bowman here flinches at bells, and would confess it all to {here} if someone walked him there.

    The star carriers:
      known_as: The hurdle bearers
      text: Four farmhands carry a hurdle with something on it under wet sacks. Light leaks through the weave.
      wants: To get it somewhere high before it goes out.
      secret: A star fell in their turnips. It is the size of a loaf, does <<damage>> if touched, and whimpers. Thrown from a summit or a tower at night, it goes home, and ever after shows its helpers north through any cloud. A [[sorcerer]] is following, with 600 silver and a hammer.
      rumour: "{here} can be seen three miles off on a dark night, and a sorcerer has been asking which way they went."
      tie:
        to: any
        here: A piece of the star broke off at {there}, {way}, and it will not rise without it.
        there: A splinter of white fire lies here, bright as ten candles. It rolls a little towards {here} each night.

    The wolf's godfather:
      text: A friar walks along reading aloud. A large wolf keeps pace with him, wearing a scapular.
      wants: Meat, as it is not a fast day, and the convert is struggling.
      secret: The [[wolf]] has kept the commandments for five weeks. Its old pack of eight follows a mile behind, waiting for it to get over this. They will attack tonight, and the convert will take the side of whoever was kind to it today.
      lie: The beast with {here} is a man under a curse, and a kiss will cure him.
      tie:
        to: holy
        here: The convert is to be baptised at {there}, {way}.
        there: A large tub and a muzzle have been set out here, with a note that {here} is expected.

    The memory pedlar:
      known_as: The bottle pedlar
      text: Little stoppered bottles chink on a pedlar's tray. Each is labelled with a date.
      wants: To buy a happy afternoon, for 40 silver. The seller forgets it.
      secret: She also sells. Her stock includes a master's sword lesson (<<small fighting bonus>> for a day), the way through a maze, and somebody's wedding. {woman#1} has sampled so much that she cannot tell which childhood is hers. One black bottle holds a murder, from the inside. The victim turns and says the killer's name. The killer sold the memory and knows nothing, but has a family that does, and two [[soldier|soldiers]] are coming to smash the tray. The pedlar gives any three bottles for protection.
      rumour: My brother sold something to {here}, and now he does not know his own dog.
      tie:
        to: lived-in
        here: The black bottle came from a cheerful soul at {there}.
        there: A kindly visitor here has a bottle label from {here}, dated one night last winter, and no memory of that night.

    The lost army's band:
      known_as: The quiet bandsmen
      text: Five soldiers with a drum, two fifes and a serpent are playing very quietly.
      wants: Civilian clothes, and an engagement.
      secret: They were told to march ahead and keep playing, and when they looked round there was no army. Nine hundred men had gone between one bar and the next. The [[soldier|soldiers]] believe that it was the tune, which they got from a stranger. They have not tried it backwards. That needs a sixth player (<<performance>>). Done well, it brings back a company of fifty, frostbitten and grateful, and their colonel gives {treasure}. Done badly, it sends one listener to join them until it is tried again.
      rumour: Ask {here} for any tune you like except the new one.
      tie:
        to: wild
        here: The army vanished at {there}, {way}.
        there: The tracks of an army stop dead here, in mid-stride. Only five sets go on, those of {here}.

    The ogre's governess:
      known_as: The prim governess
      text: A prim woman leads a child by the hand. The child is six feet tall and eating a gate.
      wants: To get her charge home before his mother misses him.
      secret: "{woman#1} was caught for the pot and talked her way onto the staff. She has taught him to say \"please\" before biting. The mother, an [[ogre]], is ten minutes behind and assumes kidnap. The governess could escape now, but he is so nearly ready for fractions. The mother can be stopped by a good school report, delivered without flinching (<<nerve>>), and then pays a term's fees of 120 silver to the bearer. If anyone draws steel, the child says \"Please\"."
      lie: The giant child who drags {here} about is an orphan, and there is 100 silver for his head.
      tie:
        to: [underground, wild]
        here: The family's summer den is close by {there}, {way}.
        there: An enormous slate lies here, with I MUST NOT EAT VISITORS copied twenty times and corrected by {here}.

    The dead surveyor:
      known_as: The creeping chain
      text: A chain a hundred links long is dragging itself across country, pausing, and dragging itself on.
      wants: Someone to hold the other end and write down the figures.
      secret: A Crown surveyor's [[ghost]] has four miles to go to finish his life's work. A day's help earns his map, which shows every hex within two, accurately. Anyone who treads on the chain is flogged with it. The line runs dead straight, through a bog (<<athletics>>), a [[wild bull]]'s pasture and a widow's kitchen, and he will not go round. At the end he finds that he is an inch out. Someone must talk him out of starting again.
      rumour: Give a day to {here} and you will never be lost in these parts again.
      tie:
        to: ruin
        here: The surveyor's body and his brass instruments are at {there}.
        there: Propped in a corner, a skeleton hugs a brass level worth 200 silver. Its notebook keeps filling with figures from {here}.

    The flagellants:
      text: Twenty people in sacking shuffle along, whipping themselves. The ones at the back are only tapping.
      wants: Sins to suffer for, at 2 silver each. They have run out of their own.
      secret: "It works: a customer gains <<luck>>, once. Their leader {man#1} has lately accepted 500 silver for a sin not yet committed, and from the state of his back it will be a massacre. Crossed, they are [[cultist|cultists]]. The leader is dying of it, and will describe the buyer to anyone who can make him doubt (<<hard persuasion>>) or take ten strokes in his place (<<a wound>>). The intended victims would match the 500 for a warning."
      rumour: "{here} will take a sin off you for 2 silver, and your luck turns the same day."
      tie:
        to: [village, town, city]
        here: The customer was asking how well {there}, {way}, is guarded.
        there: A stranger has been counting the watch and buying pitch. He carries a bloodied cord from {here}.

    The three constables:
      text: Three constables are escorting an iron cage on a cart. In it sits a small girl with a doll.
      wants: A night's sleep. They beg the party to take one watch.
      secret: They arrested a six-foot [[sorcerer]], who has been a different pitiful thing each day. He can do nothing else while behind iron. By midnight he will be someone whom the sentry once loved. He is worth 400 silver delivered, and has killed a dozen people.
      lie: "{here} have a real child in that cage, and her father would pay anything to see her let out."
      tie:
        to: [ruin, underground]
        here: The prisoner's books are still at {there}, {way}.
        there: Three books of shape-changing are hidden here, and a diary that ends on hearing {here} at the door.

    The egg sitter:
      text: Blankets are heaped over a leathery egg as big as a barrel, and over the man who is curled round it.
      wants: To be relieved for an hour. He has been here a fortnight.
      secret: It is a [[wyvern]] egg, worth 700 silver, and will love the first face it sees. It hatches during the hour. The chick eats a hen a day, then a sheep, and cannot be taught that other people's horses are different. The man is back a minute too late, and demands the chick or the money, with a crossbow. Its mother would take it back from anyone who can set it down and stand still (<<nerve>>), and would never hunt that person afterwards.
      rumour: What {here} is keeping warm would fetch 700 silver, and it is nearly due.
      tie:
        to: wild
        here: The man stole the egg at {there}, {way}, and the mother has not stopped looking.
        there: A wyvern returns here each dusk to an empty scrape. She has a boot belonging to {here}, and knows the smell.

    The six mourners:
      text: Six mourners carry a child's coffin. They are sweating, and change shoulders every few yards.
      wants: To pass without conversation.
      secret: They are [[bandit|bandits]], and it holds 1,100 silver from a hospital's strongroom. The veiled mother is their leader, {woman#1}, who really did bury a child after that hospital turned them away. She means to throw the money in a bog. The other five have not been told. The coffin's bottom gives way as they pass. They offer 100 silver for silence, and fight if it is refused. An hour behind comes the hospital's almoner, on foot and alone; it will close without the money. She might listen to an apology.
      lie: Plague killed the child that {here} are carrying, and a reward is offered for burning the coffin unopened.
      tie:
        to: holy
        here: The hospital has posted a reward at {there}.
        there: A notice here offers 200 silver for a stolen chest, and an undertaker has added that {here} bought no shroud.

    The tattooed man:
      text: A sunburnt man is trying to look at his own back with two spoons.
      wants: Someone to tell him what it says.
      secret: "{man#1} woke with it after a night among robbers, all since hanged. It shows the way to their hoard, and the words KILL BEARER ON ARRIVAL. Three [[bandit|bandits]], the robbers' widows, are following with a flensing knife, as they find him slow company. The last line of the directions is under his hair. The widows arrive at dusk, and would settle for a good tracing and half of the hoard. He would give his own share to have the words altered."
      rumour: The way to a fortune is written on {here}, where he cannot read it.
      tie:
        to: underground
        here: The cross on his back marks {there}, {way}.
        there: One slab hides 450 silver. It is carved with the same knot that is pricked on {here}.

    The homeless knockers:
      known_as: The little miners
      text: A line of knee-high miners trudges along in smoked spectacles, carrying a canary and a grandmother.
      wants: A hole. Any good deep one that nobody whistles in.
      secret: Their mine was flooded by greedy pumping next door. The fourteen [[knocker|knockers]] sicken under the sky, and have about three days. Whoever houses them will find a small ingot in one boot every Saturday, worth 10 silver, for life. Any cave or mine on the map would do, once its tenant is dealt with, and they will help with that. Meanwhile they need carrying, in the dark. A showman with a net and three [[bandit|bandits]] offers 20 silver a head.
      rumour: Be civil to {here} and you will never be poor.
      tie:
        to: underground
        here: There is room at {there}, {way}, if the present tenants can be squared.
        there: A tiny surveyor, sent ahead by {here}, is stuck in a crack in this place and too proud to call out.

    The hunted hare:
      text: A hare dashes up and hides behind your legs. It has a woman's eyes. Horns sound close behind.
      wants: Five minutes out of sight.
      secret: She is {woman#1}, a [[hedge witch]], and cannot change back with a silver pellet in her haunch. Four [[hunter|hunters]] and three [[war dog|war dogs]] arrive in <<3 rounds>>. She did dry up their cows, and has her reasons. Saved, she lifts one curse.
      lie: Whoever kills {here} will have seven years' luck, and 50 silver from the farmers.
      tie:
        to: lived-in
        here: The pellet was cast from a button by someone at {there}.
        there: A farmer staying here has one silver button missing, and has three times paid men to kill {here}.

    The portrait painter:
      text: An easel stands in the open. The man behind it is painting the view, with a gallows in it that is not there.
      wants: Sitters, at 10 silver each.
      secret: "{man#1} paints things as they will be in a year, and cannot help it. Sitters may see a scar, a crown or an empty chair. What is shown can be avoided, and the knowledge is worth <<luck>>. His self-portrait is a blank canvas with a red splash. The splash is due today. A lady whom he painted in a widow's veil has told her husband, a [[knight]], who is riding up. He could be fought, or painted: he comes out alive and happy, as a monk."
      rumour: My sister sat for {here}, and came out holding a baby, and now look.
      tie:
        to: lived-in
        here: A sitter at {there}, {way}, disliked his picture enough to hire a killer.
        there: A portrait turned to the wall here shows its owner in fetters. It is signed by {here}, and has been stabbed.

    The skeleton courier:
      text: A skeleton in a rotted tabard jogs along with a cleft stick. There is a letter in the cleft.
      wants: The way to a kingdom that no longer exists.
      secret: The message, six centuries late, says that the attack is called off. The [[skeleton]] fights only if delayed. Anyone who signs for the letter releases it, and inherits both the errand and its sandals, which give <<swiftness>>. Those who await the letter have lost patience, and will attack at the new moon, where there is now a farm. Their captain accepts the letter only from someone who salutes properly, and gives {small treasure}.
      rumour: Every spring {here} goes by, and every autumn it comes back.
      tie:
        to: [underground, ruin]
        here: Those who should have had the letter are still waiting at {there}, {way}.
        there: Thirty dead spearmen crouch here in ambush, and will until they get the order carried by {here}.

    The seed wife:
      text: An old woman bent under a coat of a thousand tiny pockets. Some of them have sprouted.
      wants: A pinch of seed from wherever the party comes from, and an heir.
      secret: She carries every crop that the march has grown, against the next burning. For a day's company she gives one bean, which makes a forty-foot ladder overnight. Two [[crow swarm|crow swarms]] have followed her for years, and are getting bolder as she slows. They attack at her next halt, and <<each round>> their pecking loses some crop for ever. A scarecrow, a smoky fire or a pocket of decoy grain would save the rest. She leaves the coat to whoever thought of it.
      rumour: After the raids we had nothing to sow, and then {here} came by.
      tie:
        to: ruin
        here: The old woman's main store is sealed in jars at {there}.
        there: "Sixty waxed jars of seed corn are buried here, with a note from {here}: TAKE HALF, BRING BACK DOUBLE."

    The runaway hostages:
      known_as: The boys with the pie
      text: Two boys of about ten, in rival colours, are sharing a pie. There are no adults anywhere.
      wants: To be pirates. They ask the way to the sea.
      secret: Each was being sent to the other's father as a pledge of peace. They met halfway and slipped their escorts. Both fathers suspect murder, and will march in three days. Each escort of six [[soldier|soldiers]] would sooner find the other side's boy. Both escorts arrive within the hour, from opposite sides. The boys bolt if they hear the word "home", but will go anywhere that is called a voyage. Each father gives 150 silver for his son; brought in together, they end the feud.
      lie: One of {here} has drowned the other, and it means war.
      tie:
        to: any
        here: The escorts are facing each other at {there}, {way}.
        there: Two bands of soldiers glare across this place, each accusing the other of making away with {here}.

    The fetches:
      known_as: The distant travellers
      text: Far behind you, some travellers are keeping pace. There are as many as you, and they stop when you stop.
      wants: To catch up, and go home in the party's place.
      secret: There is a [[fetch]] for each traveller. They halve the distance at every halt, and arrive on the second night, smiling. Each fights only its original, and cannot defend itself against anyone else. Whoever outlives their fetch ignores the next blow that would kill them.
      rumour: My brother met {here}. He came home left-handed, and the dog will not go near him.
      tie:
        to: [underground, ruin]
        here: All of them came out of a black mirror at {there}, {way}, and end if it is broken.
        there: A slab of polished jet, worth 400 silver whole, reflects everything but people. Bare footprints lead from it towards {here}.

    The bounty hunter:
      text: A woman in a good hat sits on a bound man, crossing something off.
      wants: To compare the party's faces with a sheaf of drawings.
      secret: "{woman#1} is a [[hunter]] and very short-sighted. One drawing is a fair likeness of a party member, at 150 silver. She is open to partnership: the true original travels with five [[bandit|bandits]], and has been giving the party member's name at inns."
      rumour: "{here} has a drawing very like one of you, with 150 silver written under it."
      tie:
        to: [ruin, wild]
        here: The double is camped at {there}, {way}.
        there: Somebody has been practising a signature here, one of the party's, on the back of a poster put up by {here}.

    The houseless ghost:
      known_as: The man in the nightcap
      text: A man in a nightcap stands in the open, going through the motions of climbing stairs. He rises as he does so.
      wants: To know who has moved his house.
      secret: "The [[ghost]] haunts a manor that was taken down and carted off. He keeps to its vanished rooms, and nightly counts the money in a cellar that is still there, under four feet of earth: 320 silver. He would give it all to be moved too. Any piece of the house would carry him, to whoever will have him, but all that is left here is a doorstep as heavy as a pony. Those who dig without promising are thrown down stairs that are not there (<<damage>>)."
      rumour: Watch where {here} goes downstairs, and bring a spade.
      tie:
        to: lived-in
        here: The ghost's staircase was carted to {there}, and one tread would be enough to carry him.
        there: A grand oak stair lies here in pieces, bought cheap. Its ninth tread creaks by itself, for want of {here}.

    The iron collector:
      text: A cart piled with horseshoes, hinges and nails is drawn by two deer. The driver wears thick gloves and looks unwell.
      wants: Any iron at all, at three times its worth in gold.
      secret: She is mortal, and works for the fair folk, who are quietly disarming the district before Hallowe'en. The gold is good. A [[fair knight]] follows out of sight. She will whisper a warning to anyone who refuses to sell. The next farm has sold her even the nail over its cradle. Tipping the cart out round the house would save the child; the knight cannot come within ten feet of it. She would desert, if someone got her own baby's shoe from his belt.
      lie: "{here} pays for old nails in gold that turns to leaves, and her cart is full of stolen swords."
      tie:
        to: underground
        here: The iron is all tipped into {there}, {way}.
        there: Somewhere in a ton of ironmongery, dumped by {here}, are six good swords.

    The pilgrim by inches:
      text: A stout man lies down, marks where his nose reaches, gets up, steps to the mark and lies down again.
      wants: Company, and something for his knees.
      secret: "{man#1} is paid by rich sinners to do it for them, and has covered 900 miles. Seeing the ground so closely, he has found 74 coins and a ring, and knows every track that has crossed his path. This morning's were of twelve men, walking on tiptoe. They are [[bandit|bandits]], and lie in wait a mile on for the widow who brings his fee, 200 silver. He cannot get there before Thursday. He offers the ring, worth 60, to anyone who will warn her."
      rumour: Nothing passes over this country without {here} getting his nose in its footprint.
      tie:
        to: holy
        here: "{man#1} should reach {there}, {way}, in about a year."
        there: A cushion and a jug of wine are kept ready here for {here}, with 300 silver to be paid on arrival.

    The ghouls' caterer:
      known_as: The rosemary carter
      text: Flies follow a covered cart. Its neat little driver keeps a sprig of rosemary under his nose.
      wants: News of any battle, plague or hanging.
      secret: He buys unclaimed bodies and feeds eight [[ghoul|ghouls]], who in return leave the churchyards alone. Six parishes subscribe. It has been a healthy summer, the cart is nearly empty, and his customers are walking behind it tonight. He notices that one of the party is limping. He offers 50 silver for anything large and dead by dusk, and knows of a [[boar]]. Otherwise he suggests that the party camp well away from him, and then tells his customers where, since it is that or himself.
      rumour: We have had no graves opened since we started paying {here}.
      tie:
        to: underground
        here: He delivers to {there}.
        there: A long slab has been laid as a table, with rosemary left by {here}. The bones on it are cracked for the marrow.

    The whipping boy:
      known_as: The lad in velvet
      text: A lad in velvet sits rubbing his back. As you watch, a fresh bruise comes up on his cheek.
      wants: To find the prince and ask him to stop.
      secret: A court spell passes all the prince's hurts to {man#1}, at any distance. The prince has run off to be a hero, and believes himself invulnerable. The link is a ring that neither can take off himself. Whoever wears it next takes the wounds. A cut opens as he speaks, and then another. He will die of today's adventure unless someone takes the ring for an hour, and <<2 wounds>> with it. Shown the scars, the prince would be sick, and give {treasure}.
      rumour: I saw {here} break an arm while sitting quite still.
      tie:
        to: [underground, ruin]
        here: The prince is about to try his luck at {there}, {way}.
        there: A laughing youth here walks into every trap for fun, unharmed. His ring is the twin of one worn by {here}.

    The voice in the pit:
      text: The turf has fallen in, leaving a hole six feet across. A man below calls that his leg is broken, and begs for a rope.
      wants: Someone to climb down. He is too weak to hold on, he says.
      secret: The man, a jeweller, was eaten a week ago. One of five [[ghoul|ghouls]] has his voice, and none of his memories. Twenty feet down, their burrow is too low for long weapons, which are at <<penalty>>. His case of rings, worth 450 silver, lies in plain view.
      lie: A rich jeweller is lying hurt, and whoever follows {here} and hauls him out is made for life.
      tie:
        to: lived-in
        here: The jeweller's wife is searching for him at {there}, {way}.
        there: A jeweller's wife has stopped here to hire a guide. She has heard of {here}, and means to go down herself.

    The marching children:
      text: Two dozen children march behind a tablecloth on a pole. The smallest are being pulled in a cart.
      wants: Supper, and the way to the monster.
      secret: Something took one of their friends, and the adults said that it could not be helped. Their general, {woman#1}, is twelve, and has a sound plan involving a pit. The thing is a [[troll]]. They will go ahead with or without assistance, and the friend is still alive.
      rumour: Every child in our street has gone off with {here}, and taken the bread knives.
      tie:
        to: underground
        here: The troll lives at {there}, {way}.
        there: A boy in a hanging basket here is being fattened by a troll. He is confident that {here} will come.

    The highwayman's mare:
      known_as: The black mare
      text: A black mare, saddled, stands across your way. There is a mask tied to the pommel.
      wants: A new rider. She picks the best dressed.
      secret: She carried a highwayman for nine years, and was the brains of the partnership. She keeps up <<galloping speed>>, and is the best horse the party will ever see. She also places herself in front of any rich traveller and rears dramatically, whatever her rider intends. A wool merchant is coming now, and throws down 80 silver before anyone can speak. Six [[soldier|soldiers]] are just behind him, and know the mare. She could be reformed by a month's firm handling (<<hard riding>>).
      lie: "{here} is only a dead parson's cob, quiet as a lamb, and free to whoever catches her."
      tie:
        to: wild
        here: Given her head, she goes to their old cache at {there}, {way}.
        there: Under a hoof-scraped stone lie many travellers' rings, 260 silver in all, and a nosebag for {here}.

    The rival pardoners:
      text: Two pardoners are hitting each other with skulls. A small crowd of sheep looks on.
      wants: A judge, to say which has the true head of Saint Cadfan.
      secret: Neither has. But the smaller skull, sold as the saint's when a boy, belongs to a child murdered last year, and whispers a name to anyone who holds it to an ear. Its owner dug it up by chance, and will part with it for 15 silver. A stranger in the killer's pay comes up and bids 100 for it; if outbid, he returns by night with a knife. The child's parish would give 150 to hear what it has to say.
      rumour: One of the skulls that {here} are selling can talk.
      tie:
        to: lived-in
        here: The name is that of a cook at {there}.
        there: A cook who works here once had a kitchen boy, and has been trying through friends to buy a skull from {here}.

    The skater:
      text: Ice runs hissing over the bare ground, with a woman skating on it. It melts a yard behind her.
      wants: To be stopped, gently.
      secret: "{woman#1} stole the skates from a fairy fair last January, and has eaten only what she could snatch since. Catching her takes <<hard athletics>>, or a net; failure means <<damage>> from the blades. Unlaced by someone else, they can be worn safely for an hour a day, even over water. She comes round three times before her course takes her off, so there is time to build something soft. Their owner, a [[fair knight]], arrives as they are unlaced, and will let them go to whoever beats him in a race."
      rumour: Hold out a pie when {here} goes by, and mind your fingers.
      tie:
        to: any
        here: The skater's circuit passes {there}, {way}, every noon.
        there: A thin, wet groove runs through this place. Someone leaves bread on a pole beside it for {here}.

    The smith with the hot blade:
      text: An orange glow comes towards you, hissing in the damp. It is a sword blade, carried in tongs by a grim woman.
      wants: Spears at her side when she quenches it.
      secret: "{woman#1} forged it from her dead sons' ploughshares a month ago, and it will not cool until it is sheathed in the [[troll]] that killed them. The troll has smelt the iron, and is circling back. Quenched, the blade (<<heavy weapon>>) makes wounds that never close by magic. She will not want it."
      rumour: There is no finer sword in the march than the one that {here} is carrying, and it is not finished yet.
      tie:
        to: [underground, wild]
        here: The troll lies up by day near {there}, {way}.
        there: Three young men's belts hang on a snag, above a troll's cold bed. Each buckle bears the mark of {here}.

    The scarecrow's wife:
      known_as: The woman with the scarecrow
      text: A scarecrow in a good Sunday coat walks arm in arm with an old woman.
      wants: To get to her sister's without any remarks.
      secret: She put her dead husband's coat on it, and it came in for tea. The [[scarecrow]] has his walk and his temper, and has already killed a bailiff. The coat is wearing through at the elbows. She needs a tailor brave enough to patch it while it is on. That takes <<hard repair>>, or someone to hold him in talk about pigs. She is bruised, and if asked alone is not sure that she wants it mended. Any other coat would give him its owner's nature. She has 60 silver, and the party have coats.
      rumour: "{here} buried her husband at harvest, and now he is walking out with her again."
      tie:
        to: lived-in
        here: Her sister, at {there}, has heard only that she has remarried.
        there: An old woman has come here to meet her sister, {here}, whose new husband is said to be quiet and fond of the open air.

    The girl with the twig:
      text: Heels ploughing the ground, a girl is being dragged along by a hazel twig.
      wants: Someone heavy to hold on to her.
      secret: The twig finds whatever its holder most needs, which is seldom what they ask for. {woman#1} asked for water. It is taking her to the father she has never met. Once there she will give it away gladly; it has three findings left in it. Its line is dead straight, and leads over a cliff (<<strength>> to hold her), and then through the camp of five [[bandit|bandits]], who would like such a twig. She is terrified of arriving, and wants help with what to say.
      rumour: Whatever you need most, {here} can find it, though you may not like it.
      tie:
        to: lived-in
        here: The twig is pulling towards {there}, {way}.
        there: A man here has felt a tugging at his belt for days. He has the same red hair as {here}.

    The burning man:
      text: Flames rise from the head and shoulders of a man out walking. He is boiling a kettle on his palm.
      wants: Someone to take a message to his wife, as he cannot go near the thatch.
      secret: "{man#1} swore falsely \"or may I burn\". It does not hurt, though touching him does <<damage>>. It will stop when he tells the truth about a boundary, which will cost his family their farm. He is useful against trolls and wights. His wife says that he can stay alight. The wronged neighbour would take half the field and an apology, but nobody has been able to get near enough to suggest it. A go-between earns 40 silver, and one night's help with anything that burns."
      rumour: No troll or wight will come within sight of {here}, and he is lonely.
      tie:
        to: wild
        here: The stone that {man#1} moved stands at {there}, {way}.
        there: A boundary stone here is sooty with handprints, where {here} has come to shift it back and lost his nerve.

    The paying raven:
      text: A raven drops a silver penny at your feet, and looks pointedly at your rations.
      wants: To buy food. It understands prices, and expects change.
      secret: It has found a dead merchant and learned what money does. It has 212 coins left. Followed (<<hard survival>>), it leads to the body, a bill of exchange for 500 silver and a crossbow bolt with a crest on it. Cheated, it returns with a [[crow swarm]]. The crest is that of a robber lord, whose two [[hunter|hunters]] are searching for the bill, and shoot at the bird. The merchant's heirs would give a fifth for the bill, and as much again for the bolt.
      rumour: "{here} has found a heap of silver somewhere, and is spending it a penny at a time."
      tie:
        to: any
        here: The merchant's partner is searching at {there}, in quite the wrong place.
        there: Paid a marked penny by {here}, a merchant has come to search this place for her missing partner.

    The mourning giants:
      text: Four giants walk in step, with a fifth on their shoulders. They are humming, and pebbles dance on the ground.
      wants: Someone to speak the dead one's name at the grave. Their own law forbids them.
      secret: She was the last who remembered the making of the hills. Whoever walks with the [[hill giant|hill giants]] until dawn (<<endurance>>) and says all forty syllables (<<wits>>) is given her thimble, a helmet that gives <<heavy armour>>. Six [[bandit|bandits]] are trailing them for her gold teeth.
      lie: "{here} are a war party, whatever they look like, and the Crown pays 500 a head."
      tie:
        to: wild
        here: The grave is dug beside {there}, {way}.
        there: Close by is a new trench thirty feet long, lined with whole flowering trees by {here}.

    The sleepwalkers:
      text: Sixty people in nightclothes walk in file with their eyes shut, each carrying one dressed stone.
      wants: Nothing. They step round obstacles and murmur "Sorry".
      secret: A [[sorcerer]] is building a tower without wages. They are marched back by dawn, and cannot think why they are so tired. He walks last, awake, in a nightshirt for camouflage. Woken suddenly, a sleeper attacks as a [[commoner]]. Anyone who camps nearby must <<roll will>> or join. Tonight's way leads over a plank bridge that he has not checked. If he is put to sleep himself, they all obey the next person to yawn. The village would give 150 silver for a night's rest, and his purse holds {small treasure}.
      rumour: We all wake up with blisters, and the shepherd says he has seen us among {here}.
      tie:
        to: ruin
        here: The stone is coming from {there}, {way}, where something is nearly uncovered.
        there: Bare footprints cover this place. Night by night {here} are pulling down one wall, and something behind it has begun to knock.

    The dead mother:
      known_as: The barefoot mother
      text: Barefoot, in a shroud, with earth in her hair, a woman walks steadily on. The bundle at her breast is crying.
      wants: Milk for the child. She cannot speak, and holds it out.
      secret: She was buried two days ago, and gave birth in the grave. She has until the next sunrise, and fights as a [[ghost]] if the baby is handled roughly. Her husband, who poisoned her, is close behind with four [[hunter|hunters]] and a stake. The child inherits a manor.
      lie: "{here} stole that baby from its cradle, and the father offers 200 silver to get it back."
      tie:
        to: lived-in
        here: The dead woman is trying to reach her sister at {there}, {way}.
        there: A woman in mourning is staying here with her own newborn. Each night she dreams that {here} is a little nearer.

    The silver arrow:
      text: An arrow drifts past at walking pace, chest high, humming. It goes round a rock.
      wants: One particular heart.
      secret: A dying [[hunter]] loosed it at his murderer three years ago, and it has not stopped. It passes through anything that tries to hold it, doing <<heavy damage>>. Following it leads to a man with 400 silver on his head. Once it has struck, it will do the same for a new owner, once. The man has never since stopped anywhere for long, and offers {treasure} for help. He says that it was an accident, and it was. The arrow drops if he stands, bares his chest and says that he is sorry, but someone must convince him.
      rumour: Step aside for {here}, and be glad it is not for you.
      tie:
        to: lived-in
        here: The arrow's target is snatching two nights' sleep at {there}, {way}.
        there: A gaunt guest here never unpacks, and gives a silver for any news of how far off {here} is.

    The crows' prisoner:
      known_as: The man among the crows
      text: Crows cover the ground for fifty yards, all facing inward. At the centre a wounded man is swinging a belt.
      wants: Water, and someone at his back.
      secret: He is the last of a patrol, and has swallowed a key. The two [[crow swarm|crow swarms]] belong to the [[sorcerer]] who killed the rest for it. They are only holding him until their master walks up, in ten minutes, with a gutting knife.
      rumour: One of the lost patrol is still alive. Look for black birds on the ground, and you will find {here}.
      tie:
        to: [underground, ruin]
        here: The key opens a strongroom at {there}, {way}.
        there: An iron door guards 600 silver and a book. Its lock is scorched by spells, and the only key is with {here}.

    The generous muleteers:
      text: Six well-fed people offer you a place at their fire. They have a great deal of rope for so few mules.
      wants: For everyone to try the stew.
      secret: "It is drugged: <<roll hard poison>>, or sleep for four hours. The [[bandit|bandits]] sell to a mine at 60 silver a head. Their cook is a captive herself, and serves the party with her thumb in each bowl, pointing down. She has a cleaver, and is waiting for allies."
      lie: You will not meet kinder hosts in the wild than {here}, and they are hiring guards.
      tie:
        to: underground
        here: Fourteen of their guests are digging at {there}, {way}.
        there: Chained diggers work a side passage here under two overseers. The last thing each recalls is supper with {here}.

    The wandering well:
      known_as: The mossy well
      text: A mossy well head stands where the grass is not even bent. Its bucket is still swinging.
      wants: To be drawn from. It edges closer if ignored.
      secret: It left a village that fouled it, and is looking for a better one. Its water lifts all <<exhaustion>>. It follows anyone who thanks it, turning up at each camp for a week, and leaves for ever at the first rudeness. A [[giant toad]] lives halfway down. Two men from the village are after it with ropes, for their children are drinking from a ditch. The well would go back if the toad were got out, and the man who threw it in came and said sorry down the shaft.
      rumour: Say your thank-yous if you drink at {here}, and you will not go thirsty for a while.
      tie:
        to: settlement
        here: The people of {there}, {way}, are very sorry, and offer 150 silver.
        there: A round patch of bare earth shows where {here} used to stand, and everyone blames someone else.

    The flower presser:
      text: A big, gentle man is pressing flowers in a book. A long leather case lies beside him.
      wants: To go one week without being recognised.
      secret: "{man#1} has beheaded 311 people, and the sons of one are closing in: three [[knight|knights]], taking turns. He will not lift a hand. His sword (<<heavy weapon>>) cannot cut the innocent, which is how he knows that their father was guilty. They could be invited to test it."
      rumour: Three knights are hunting {here}, who looks at the back of your neck when he talks to you.
      tie:
        to: lived-in
        here: The one person whom the sword would not cut is at {there}, and would speak for him.
        there: A woman here has a faint red line round her neck, and sends a pressed violet to {here} each year.

    The cold company:
      text: Five travellers sit round a fire with their hands out. The flames are frozen, and so are they.
      wants: Nothing yet. One has a finger on the page of a small book.
      secret: A [[sorcerer]] stopped time a moment before a crossbow bolt reached her, and cannot start it again. Closing the book does. The bolt hangs an inch from her eye, and six [[bandit|bandits]] are poised in the bushes. Anything may be rearranged first. The book works once more.
      rumour: I was courting when {here} sat down at that fire, and not one of them has blinked since.
      tie:
        to: ruin
        here: The five were on their way to {there}, forty years ago.
        there: Five bedrolls and 200 silver lie cached under deep dust, with a note that {here} will be back by dark.

    The cockatrice hunter:
      known_as: The man who walks backwards
      text: Eyes fixed on a polished shield, a man is walking backwards. His left arm is grey to the elbow, and hangs like a weight.
      wants: Beaters, blindfolded, at 30 silver each.
      secret: "{man#1}, a [[hunter]], caught one glance from a [[cockatrice]], and the stone gains an inch an hour. Only its blood will turn him back, and there is enough in it for three. Stone larks litter the ground. It has doubled round, and is now behind the party."
      rumour: If you find birds turned to stone, keep your eyes down and shout for {here}.
      tie:
        to: [ruin, wild]
        here: The hunter's daughter met its eye at {there}, {way}.
        there: A stone girl crouches here with a real bow in her hands. Someone has wrapped her in a cloak belonging to {here}.

    The fire bearer:
      text: A nun is running with a smoking pot held out in front of her. Her sleeves are burnt to the elbow.
      wants: Dry fuel, at once. It must be rowan.
      secret: The fire has been alight for 600 years, and she saved it when raiders sacked her house. No dead thing can come within its light. Five [[ghoul|ghouls]] have kept pace with her for three nights, watching it shrink. Helpers may light a lantern from it.
      rumour: Beg a light from {here} before you go into any tomb.
      tie:
        to: holy
        here: The nun must bring it to {there}, {way}.
        there: A fire has been laid here with rowan, and no one may light it until {here} arrives.

    The goblin with the sack:
      text: A goblin sprints past with a sack. For a moment, as it goes by, it is a summer evening and you are very happy.
      wants: A hiding place, for a half share.
      secret: The [[goblin]] has stolen the best hour of a fairy queen's life. Opened, the sack gives everyone present a full night's rest and <<luck>>, and is then empty. A [[fair knight]] and four [[thornling|thornlings]] are a minute behind, and offer 200 silver for it unopened.
      lie: "{here} has stolen the fair folk's whole treasury, and they dare not follow."
      tie:
        to: wild
        here: The hour was spent at {there}, with a mortal.
        there: An old man comes here daily. Since {here} ran by, he cannot remember why.
