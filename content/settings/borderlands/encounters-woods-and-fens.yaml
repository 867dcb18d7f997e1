stock:
  encounters:
    The lapwing girl:
      known_as: The limping girl
      where: {terrain: [plains, swamp]}
      text: A girl limps away from you, trailing one arm, and looks back to see if you are following.
      wants: To lead the party anywhere but east.
      secret: Her father, a wounded outlaw worth 100 silver, lies under a bank sixty yards off. She has drawn away three search parties, the last into a mire. He will die by tomorrow unless he is treated (<<medicine>>), and she must decide in the next minute whether these strangers can be trusted.
      lie: You will find the outlaw if you follow {here}, for she always runs straight to him.
      tie:
        to: [ruin, underground]
        here: His band is waiting at {there}, {way}, and would reward a rescuer.
        there: Five outlaws here are arguing over who is chief, having had no word from {here} about her father.

    The man in the leaves:
      where: {terrain: [mountains, dense forest]}
      text: Under a scatter of leaves and grit, a man lies very still. His eyes follow you, and then roll upward.
      wants: To be rescued without any sudden movement.
      secret: A [[lynx]] stunned him and has put him by for later. It is directly overhead, with two grown kits. He is a Crown courier with a broken leg, and his pouch holds a reprieve that must arrive within two days.
      rumour: The post is late, and a goatherd says that {here} has a Crown badge.
      tie:
        to: [village, town, city]
        here: The hanging is at {there}, {way}.
        there: A girl is to hang here for a theft she did not commit, unless a paper comes from {here}.

    The treed hunters:
      where: {terrain: [forest, dense forest]}
      text: Five richly dressed people are sitting in one tree. Broken spears lie round the foot of it.
      wants: The lord wants the beast killed in such a way that he can be said to have done it.
      secret: The [[boar]] is resting in the bracken, ten feet from where the party stands. He pays 100 silver, and another 100 for silence. His huntsman lies bleeding in plain view, with <<6 rounds>> to live, and none of them has mentioned him.
      rumour: His lordship went out after boar three days ago, and {here} have not been seen since.
      tie:
        to: [settlement, inn, castle, keep]
        here: A feast in honour of the kill is already laid at {there}, {way}.
        there: A minstrel here has finished his ballad of {here} in advance, and would pay for the true version.

    The spider's bride:
      known_as: The woman in the white gown
      where: {terrain: dense forest}
      text: In a glade sits a woman in a dazzling white gown. Something above is still working on the train.
      wants: An opinion on the sleeves.
      secret: "{woman#1}, a seamstress, has struck a bargain with a [[giant spider]]: one gown, worth 800 silver, for one large meal. She had meant to bring a cow. The silk round her ankles is not part of the design, and she is keeping the party talking while it makes up its mind. It decides in five minutes, and prefers the largest. A mule would do, or a deer within the hour. Cutting her loose takes <<3 rounds>>, and spoils half the gown's worth. She offers a quarter of the price, and has not mentioned the terms."
      lie: Stand quite still for {here}, and she will fit you with a silk shirt that turns arrows.
      tie:
        to: settlement
        here: The gown is for a rich man's daughter at {there}.
        there: A merchant has paid {here} half down for his daughter's gown, and will give 100 silver to have it this week.

    The old oak:
      where: {terrain: [forest, dense forest]}
      text: A hollow, stag-headed oak is dragging itself along, a root at a time. Owls look out of it.
      wants: To see the sea, or failing that any wide view, before it falls.
      secret: The [[walking oak]] is nine hundred, and has about a week. Four woodcutters follow, as [[commoner|commoners]], waiting for 300 silver's worth of timber. It remembers everything that happened in its shade, and leaves its escort an acorn that becomes a full-grown tree in <<a round>>. The nearest rise is a day away. A stream must be bridged for it (<<repair>>), and the woodcutters hack at its trailing roots each night. They are poor, and would wait in peace if promised the trunk.
      rumour: "{here} remembers nine hundred years. Ask it anything, but ask soon."
      tie:
        to: wild
        here: The oak would be content with {there}, {way}, where its only seedling grows.
        there: A young oak here leans hard against the wind, with all its branches stretched towards {here}.

    The green servant:
      where: {terrain: [forest, dense forest]}
      text: A beautiful man in green armour is digging a latrine. He does it perfectly.
      wants: To be given an order that he can misunderstand.
      secret: The [[fair knight]] lost a bet to a tinker, and must obey for a year whoever holds his glove. The tinker, fat and nervous, offers it for 20 silver. The year ends in three days. The knight has a list of everything that he has been made to do, and by whom. Once free, he means to repay each item. A holder who asks nothing but to sit and eat with him earns one true service, freely done; one who gives back the glove can bargain for the tinker's life.
      lie: Whoever buys the glove of {here} has a fairy slave for life.
      tie:
        to: lived-in
        here: The glove's previous owner is barricaded in at {there}.
        there: A guest here sleeps in a ring of horseshoes and counts off days. She once made {here} wear a bonnet.

    The thorn children:
      where: {terrain: [forest, dense forest]}
      text: Small bundles of briar are carrying a sleeping woodcutter along, like ants with a crumb.
      wants: To put him outside the wood. They ask which way that is.
      secret: The eight [[thornling|thornlings]] are new, and have been going in circles for a month. He is pricked afresh whenever he stirs, and is getting very thin. One of their thorns, freely given, puts anyone to sleep for an hour unless they pass a <<poison test>>. They fight if he is snatched. They trust nobody who walks straight, and must be led by someone who pretends to be lost (<<survival>>). He has two days left. He has 50 silver in his belt for a rescuer, and they give three thorns for being shown the edge.
      rumour: My neighbour goes by every few days, fast asleep, on top of {here}.
      tie:
        to: lived-in
        here: The sleeper's wife, at {there}, {way}, is about to remarry.
        there: Wedding ale is brewing here for a woodcutter's widow, who will not listen to tales about {here}.

    The white hart:
      where: {terrain: [forest, dense forest]}
      text: A white stag stands in a shaft of sun, wearing a gold collar. It smells of whitewash.
      wants: The stag wants a wash. The people in the bushes want it followed.
      secret: Seven [[bandit|bandits]] use a tame [[stag]] to draw gentlemen away from their servants. It leads to a net. The collar is brass. Lately a real white hind has been walking beside it, and the robbers are uneasy about what may come looking for her. The net hoists the first two followers (<<notice>>). As the robbers close in, a horn sounds, and a [[fair knight]] rides up to ask who has been mocking his deer. He believes whoever answers first, and gives that person the others' 180 silver.
      lie: Follow {here} alone and unarmed, and you will be granted your heart's desire.
      tie:
        to: [ruin, underground]
        here: Three gentlemen await ransom at {there}, {way}.
        there: Three huntsmen sit here in their shirts, roped together, each denying that he went after {here}.

    The lame unicorn:
      known_as: The beast in the violets
      where: {terrain: [forest, dense forest]}
      text: A white beast stands trembling in a thicket, with a wire sunk in its foreleg. Where the blood falls, violets are opening.
      wants: To be let alone. It lowers its horn.
      secret: The [[unicorn]] lets nobody near who has killed in the past week. Five [[hunter|hunters]] are ten minutes behind. Their lord's small son is dying of poison, and they believe that the horn must be sawn off and ground. A touch would do, if it could be persuaded to go. The horn fetches 1,500 silver.
      rumour: Follow the violets, and you will come on {here} before the huntsmen do.
      tie:
        to: lived-in
        here: The boy has been carried as far as {there}, {way}.
        there: A lord's child lies in a litter here, black at the lips. He has two days, unless his people come back with {here}.

    The hanging patrol:
      known_as: The missing six
      where: {terrain: [forest, dense forest]}
      text: Six grey bundles turn slowly, thirty feet up. A sword slides out of one and sticks in the ground.
      wants: To be cut down. Four are alive, and one can whisper.
      secret: Three [[giant spider|giant spiders]] wait above the [[soldier|soldiers]], and feel every touch on the lines. Fire clears the web in <<a round>>, and drops the men, who suffer <<heavy damage>>. The officer has been laid full of eggs, which hatch in two days unless cut out (<<hard medicine>>). He carries 260 silver in pay.
      lie: "{here} deserted with the pay chest, and there is 100 silver on each man's head."
      tie:
        to: [ruin, underground]
        here: The mother of the brood nests at {there}, {way}.
        there: Silk chokes one corner from floor to roof. In it sits a spider as big as a cart, on the gilded standard of {here}.

    The mushroom court:
      where: {terrain: dense forest}
      text: A dozen people sit in a ring, quite still, with shelves of fungus growing on them. One opens an eye.
      wants: News of the outside, told slowly.
      secret: They lay down here by choice, being old or in pain, and are now joined to everything with roots for three hexes. They can say who is walking where. They press the badly wounded to stay; a night among them heals <<all wounds>>, and leaving afterwards takes a <<will test>>. A herd of swine has been turned into the wood, and has eaten one of them to the knees. They offer a night's healing, with no pressure to stay, for having it moved. The swineherd has the right, and a [[boar]].
      rumour: "{here} can tell you who is walking anywhere in the wood. My mother went to join them."
      tie:
        to: any
        here: The sitters complain of something heavy being dragged about at {there}, {way}.
        there: A toadstool here has a distinct ear. Whatever is said near it is known to {here}.

    The woman in the elm:
      where: {terrain: [forest, dense forest]}
      text: A face and one arm stick out of an elm trunk. The bark has reached her lower lip.
      wants: To be out by nightfall, or else to have a message written down.
      secret: "{woman#1} slept against it two nights ago. The tree fights as a [[walking oak]] that cannot move, and one axe blow in six also hurts her. It lets go if fire is laid to its roots, or if it is given a live deer. Deeper in are older sleepers, and a mail shirt as light as linen."
      rumour: Never sleep with your back to a tree. Go and ask {here} why, while she can still tell you.
      tie:
        to: [holy, wild]
        here: The elm's roots are fed from {there}, {way}, and could be cut there.
        there: One red root as thick as a thigh breaks the ground here. It has a pulse, which is that of {here}.

    The lost hunt:
      known_as: The old-fashioned riders
      where: {terrain: dense forest}
      text: Riders in the fashions of two centuries ago ask if you have seen their hounds. The horses are fresh.
      wants: To be home for supper.
      secret: They followed a hind this morning, as they think. Any of the six who touches the ground falls to dust, and a page is about to dismount to tighten a girth. Their lord, a [[knight]], owns half the march by law. A blessing or a pair of fairy shoes would get him down.
      rumour: Whatever you do, do not ask {here} to step down and have a drink.
      tie:
        to: ruin
        here: The riders set out from a lodge that stood at {there}, {way}.
        there: One old hearthstone lies here, still warm. Its inscription promises that supper will be kept for {here}.

    The owl's pupil:
      where: {terrain: [forest, dense forest]}
      text: A young man in a scholar's gown sits on a branch beside an owl, taking notes. He has a mouse tail on his lip.
      wants: A translator's opinion, and some cooked food.
      secret: "{man#1} has learned the speech of birds, and finds that it is nearly all threats. For a hot meal he will ask them what lies in any neighbouring hex. This morning they are all saying the same new word, and he thinks it means \"army\". Meanwhile four [[hunter|hunters]] are liming every tree in the hex, for a bishop's pie, and have orders to take an owl. If they are bought off (40 silver) or scared away, the birds warn the party of every ambush for a month."
      rumour: The birds tell {here} everything, and he wishes they would stop.
      tie:
        to: wild
        here: The word came first from {there}, {way}.
        there: No bird will settle here, where sixty goblins lie hidden under turves. A jay has gone to tell {here}.

    The collier's lodger:
      where: {terrain: [forest, dense forest]}
      text: A sooty man and a filthy, well-spoken one are quarrelling over some burnt cakes.
      wants: The burner wants his lodger taken away. The lodger wants an army.
      secret: The lodger is the Crown's last Governor but one, overthrown by his own officers and thought dead. He still has the great seal, with which any document is law until someone checks. Three [[soldier|soldiers]] and an [[assassin]] are working through the wood, hut by hut. They are two huts off. The burner could hide him inside the clamp for ten minutes, if someone keeps the searchers talking. He pays with one sealed blank sheet, and they offer 300 silver. He was a bad Governor, and has begun to see it.
      rumour: Soldiers are searching the wood for {here}, who has very soft hands for a charcoal burner.
      tie:
        to: lived-in
        here: One loyal captain is waiting at {there}.
        there: A retired officer here keeps two horses saddled, and half a coin whose other half is with {here}.

    The goblin nurse:
      where: {terrain: [forest, dense forest]}
      text: A dozen cradles hang from one bough. A goblin in an apron runs up and down, rocking them with a pole.
      wants: Milk, and one hour's sleep.
      secret: The babies are human, taken by the fair folk and dumped when they proved noisy. The [[goblin]] has been collecting them, and has no idea whose is whose. She will give them up to anyone who can name each one. Five [[wolf|wolves]] have heard the crying. They come at dusk, and the bough is low. The swaddling has laundry marks, which a day's asking at the farms would match. Each family gives 20 silver. One baby is left over, and she looks at the party with terrible hope.
      lie: "{here} is fattening a dozen babies for the pot."
      tie:
        to: settlement
        here: Three of the babies come from {there}, {way}.
        there: Three mothers here are nursing blocks of wood, and cannot see it. The real babies are with {here}.

    The two-headed stag:
      where: {terrain: [forest, hills]}
      text: A huge stag stands roaring, with the skull and antlers of another locked in its own.
      wants: To be free of it. It has not been able to graze for a week.
      secret: The [[stag]] attacks anything that comes near, but can be thrown and held by three people. Tangled in the dead antlers is a baldric with a silver horn, worth 150. Blown, it brings every dog within a mile, delighted. Sawing takes three <<strength tests>> from the holders, with <<damage>> for each failure. Two foresters arrive in the middle, and see poachers. Freed, the stag stands between the party and their bows.
      rumour: A silver horn is hanging from the antlers of {here}, for anyone who dares.
      tie:
        to: any
        here: The horn's owner lies at {there}, {way}.
        there: A gored huntsman has died here. His last note leaves his horse to whoever shows mercy to {here}.

    The pale fowler:
      where: {terrain: swamp}
      text: Waist deep among the reeds, a man is beckoning. He is very white, and his coat moves although there is no wind.
      wants: Help with his punt, he signs. It is just a little farther out.
      secret: He has been dead for a month. Five [[giant leech|giant leeches]] live in the coat, and have learned to work him. The bottom drops away a yard short of where he stands. In the punt are his bow, three more husks, and a reliquary worth 280 silver.
      lie: Nobody knows the dry ways like {here}. Go where he beckons.
      tie:
        to: [settlement, holy]
        here: His passengers were taking the reliquary to {there}, {way}.
        there: A priest waits here with 100 silver, for three pilgrims who hired {here} a month ago.

    The worm brood:
      known_as: The trouble in the reeds
      where: {terrain: swamp}
      text: The reeds are going down in a dozen lines, all heading the same way. Ahead of them a woman is poling for her life.
      wants: The woman wants dry ground and fire. What follows wants her cargo.
      secret: She took a [[lindworm]]'s egg, worth 400 silver, and the rest of the clutch has hatched. Ten young fight as [[giant eel|giant eels]], and any cut in two becomes two. They go wherever the egg goes. One scream from a hurt one brings the mother in <<6 rounds>>.
      rumour: Bring in your cattle and your children, for {here} has hatched.
      tie:
        to: [underground, wild]
        here: The nest is at {there}, {way}.
        there: A mound of rotting weed steams here, full of shells left by {here}. Swords and 300 silver are raked in with it.

    The cord bearers:
      where: {terrain: swamp}
      text: Six punts slide by without a sound. In the first sits a young man with a garland, a bowl of gruel and a plaited cord round his neck.
      wants: No interference. The young man agrees, shivering.
      secret: The fen takes one life every ninth year, or sends its dead to choose. He drew the burnt cake. If he is saved, seven [[bog wight|bog wights]] rise at moonset, and the ten [[cultist|cultists]] will fight beside the party. Killing the eldest, who wears a gold collar worth 350 silver, ends the custom.
      rumour: It is the ninth year, and {here} have been seen plaiting.
      tie:
        to: [holy, underground]
        here: The flint knife that began it lies at {there}, {way}.
        there: A flint knife lies wrapped in a plait like those of {here}. Any bog wight that it cuts falls to peat.

    The stilt walker:
      where: {terrain: swamp}
      text: A figure twelve feet tall strides out of the mist, blowing a tin horn.
      wants: Someone to finish her round, since one stilt is splitting.
      secret: "{woman#1} carries the fen's letters. She lends spare stilts, which halve the cost of swamp for anyone who can stay on them (<<athletics>>). One parcel ticks, one drips, and one is addressed to a member of the party, in their own handwriting. It says \"Do not camp on the island.\" The round has three calls, at 10 silver each, and the last is on the island, at dusk. Four [[bog wight|bog wights]] live there, and have been expecting the parcel that ticks. They give a receipt, and {small treasure}, to anyone who declines to stay."
      rumour: "{here} has a letter for one of you, and has had it for years."
      tie:
        to: lived-in
        here: The dripping parcel is for {there}, {way}.
        there: Somebody here is waiting anxiously for {here} to bring a live eel that has swallowed a ring.

    The lantern widow:
      where: {terrain: swamp}
      text: An old woman is rowing in circles, calling "Here, boy". Little lights follow her boat like ducklings.
      wants: Help finding the one that has strayed.
      secret: She has tamed nine [[bog light|bog lights]], and they lead travellers to safety. The tenth has gone back to its old ways, and has a wool merchant up to his armpits half a mile off. Whoever jars it may keep it; it gives light for ever and lies about everything. The merchant has twenty minutes, and offers 100 silver. The light shows each rescuer a different safe path (<<will>>), and the right way is the one that it never suggests. It cannot resist a jar that it is told to keep out of.
      rumour: Some of the marsh lights are honest now, thanks to {here}.
      tie:
        to: wild
        here: The stray is trying to get back to {there}, where it was kindled.
        there: Over a heap of travellers' boots burns a cold flame. A net belonging to {here} hangs nearby.

    The reed raiders:
      known_as: The pony's late masters
      where: {terrain: swamp}
      text: A laden pony stands alone on a causeway of brushwood. Some of the reeds on either side have been cut off short.
      wants: For everyone to gather round the pony.
      secret: Eight [[bandit|bandits]] lie under the water, breathing through the stems; spotting them takes <<hard notice>>. They pull the causeway apart with ropes, and drown the armoured first. A thumb over a reed brings its owner up choking. The packs hold turf. Their chief wears a belt of otter skin that lets her swim in mail.
      lie: You need not fear {here}, who were all hanged at harvest. Their pony still wanders the fen with the loot.
      tie:
        to: [ruin, wild]
        here: The gang buries its plunder at {there}, {way}.
        there: A tarred cord, pegged down by {here}, leads to a buried cask holding 340 silver and a bishop's ring.

    The floating island:
      where: {terrain: swamp}
      text: An acre of turf drifts by, with a cow, a hut and a man poling hard.
      wants: A tow, before the bailiff's boat catches up.
      secret: He pays rent in whichever parish he is in on quarter day, and has so far been in none. The bailiff has four [[soldier|soldiers]]. Passengers cross swamp at the cost of plains. The island is thinning, and a crowned skull has begun to show through the vegetable patch. The parish line is three <<boating tests>> away, and he pays 30 silver; the bailiff offers 40 for an anchor. The skull is a [[bog wight]]'s, with {treasure} on its brow, and wakes if the island ever touches land.
      rumour: Anyone but a landlord's man may ride dry across the fen on {here}.
      tie:
        to: [tomb, wild]
        here: The island tore loose from {there}, and took the top off a grave.
        there: A royal grave lies open, its top half having floated off with {here}. The legs are walking about.

    The dancing cranes:
      where: {terrain: swamp}
      text: Two hundred cranes are pacing out a great winding figure on the open mire. They bow to you, and leave a gap in the line.
      wants: Partners. The figure needs more than are left.
      secret: They tread the streets of a town that sank here, and its wall tops lie an inch down. Following them to the middle takes three <<agility tests>>, and a failure means deep mire. There a tower stair descends, dry, to a shrine with a silver crane worth 500. If it is taken, they never dance again.
      rumour: Where {here} put their feet, a man could walk dry to the heart of the fen.
      tie:
        to: [holy, ruin]
        here: A plan of the town is carved at {there}, {way}, and shows the safe way.
        there: A maze is cut on a fallen slab, with birds walking in it. Anyone who has seen {here} knows the pattern.

    The peat cutters:
      where: {terrain: swamp}
      text: A family stands round something long in a trench. The father has his cap off, and the mother has a saw.
      wants: Someone who can tell them if it is dead.
      secret: It is a [[bog wight]] in a gold collar worth 350 silver, and it is pretending. It wants to be carried indoors, where it can dry out and walk faster. The youngest child has seen it wink and is not being listened to. It flinches from a hot coal. Exposed, it asks in a whisper for one night by a fire, after two thousand years, and will pay with the collar. It means it, but takes the nearest sleeper back with it unless someone sits up.
      lie: What {here} dug up is as dead as mutton, and the gold is there for the taking.
      tie:
        to: holy
        here: The words that would keep it down are cut at {there}.
        there: A carving shows a collared man being staked in the bog where {here} are digging, and gives the words used.

    The heron's pupil:
      where: {terrain: swamp}
      text: A swordsman stands on one leg in the shallows, facing a heron. Neither has moved for some time.
      wants: Silence. Afterwards, a sparring partner.
      secret: "{man#1}, a [[knight]], has studied under the bird for three years. Anyone who stands with them from dawn to dusk (<<endurance>>) learns a thrust that gives <<bonus>> on the first attack of one fight a day. A [[giant pike]] has been edging towards the master all morning. It strikes at noon, and the pupil is under a vow not to move. Whoever saves the bird without a sound (<<stealth>>) is taught in an hour. If it is eaten, he challenges everyone who stood by."
      rumour: The best blade in the march is {here}, and he says he is only second.
      tie:
        to: lived-in
        here: The man who beat {man#1}, and is owed a rematch, has gone to seed at {there}.
        there: A fat fencing master here dreads the return of {here}, and would pay a substitute 100 silver.

    The blind wanderer:
      where: {terrain: [forest, hills, mountains]}
      text: Seven wolves are walking in a ring, at an old man's pace. The old man in the middle is blind.
      wants: He wants to know why his dogs are so quiet lately.
      secret: His dogs died in the snow. He once freed a cub from a trap, and the [[wolf|wolves]] have fed and steered him for a month. They have chosen the party to take him. They will follow for three days to see how he is treated. The old man is cantankerous, eats for two, and will not hear a word against his family. A harsh word brings growls from the dark; abandoning him brings all seven. If he is housed, they come once when called. His stick is full of coins, 120 silver.
      lie: "{here} is a wizard who sets wolves on children, and there is 150 silver on his head."
      tie:
        to: lived-in
        here: The son who led him out and left him lives at {there}, {way}.
        there: A man here has just inherited from his blind father, and has begun to hear stories of {here}.

    The woman on the sledge:
      where: {terrain: [forest, hills, plains]}
      text: A sledge lies on its side, its horse gone. A woman stands on it with a hayfork, and two children are underneath.
      wants: Fire. She has held them off since yesterday.
      secret: Eight [[wolf|wolves]] lie in the cover around, and let rescuers walk in. They are directed by a lame old she-wolf who keeps out of bowshot, and leave if she is hit. The woman is a goldsmith, and pays with a ring that warms its wearer.
      rumour: There was howling all last night, and {here} has not come in.
      tie:
        to: lived-in
        here: Her husband cut the horse loose and rode it to {there}.
        there: A man with a lathered horse is telling everyone here that wolves killed his family. He has not heard about {here}.

    The fallow doe:
      where: {terrain: [forest, dense forest]}
      text: A doe walks out of the trees with a lit candle standing between her ears. She waits, and looks back.
      wants: To be followed, quietly, for half an hour.
      secret: She leads to a hermit who is dying under a thorn, with every animal of the wood sitting round him. He would like to hear a human voice. Whoever stays until the end is never again attacked first by a natural beast. A [[bear]] digs the grave. Two relic hunters are waiting in the bushes with a saw, and offer 100 silver for help in getting past the animals. He asks to be buried where they will not find him. He also has a confession, and wants to be told honestly what it deserves.
      rumour: If {here} comes for you, go, whatever else you had planned.
      tie:
        to: holy
        here: The hermit asks that his bell be taken back to {there}, {way}.
        there: Small hoofprints, left by {here}, lead to an empty hook that once held a hermit's handbell.

    The mask makers:
      known_as: The birch peelers
      where: {terrain: [forest, dense forest]}
      text: Eight people in bark masks are peeling a birch. A ninth, barefaced, is tied to it.
      wants: A tenth, since the rite goes better with a pair.
      secret: The [[cultist|cultists]] take faces. Each mask lets its wearer pass as the person it was pressed on, who is left smooth and silent until it is burnt. They have a reeve, a priest and a Crown courier so far. Their captive is a moneylender. The eight ask for a volunteer, and then choose. Pressing takes ten minutes, and they dare not let the fire go near their own faces. The moneylender offers 200 silver; the three faceless ones sit in a hut nearby, and can be led.
      lie: "{here} are only mummers, and pay 20 silver to anyone who will sit for a likeness."
      tie:
        to: [underground, ruin]
        here: The faceless are kept at {there}, {way}.
        there: Three people with no features sit here holding hands. One has drawn {here} in the dirt, with their masks on fire.

    The sinking knight:
      where: {terrain: swamp}
      text: A helmet and two raised arms stick out of the moss. The arms are holding up a small boy.
      wants: For someone to take the boy.
      secret: The [[knight]] has stood on her drowned horse for six hours, and has ten minutes left. The child is an earl. Three [[bandit|bandits]], paid by his uncle, sit on the firm ground waiting to report an accident. Getting her out means cutting off 400 silver of armour by feel.
      rumour: The little earl is missing. He was last seen with {here}, taking the short way over the moss.
      tie:
        to: lived-in
        here: The uncle is already in mourning at {there}, {way}.
        there: A gentleman in new black waits here for word of {here}, practising his grief.
