stock:
  encounters:
    The red knight:
      where: {by: road}
      text: A knight in red armour sits his horse in the middle of the road. The ditches on both sides are full of shields, and flies.
      wants: Each traveller's horse and weapons, or a fight to the death.
      secret: A witch promised the [[knight]] that he would never die on the king's highway, and he takes no wounds while he is on it. Pushed, dragged or taunted on to the verge, he is an ordinary man, and terrified. His saddlebags hold 420 silver.
      lie: Meet {here} squarely in the road and he will yield, for he is all paint.
      tie:
        to: lived-in
        here: His runaway squire, who knows this, is at {there}, {way}.
        there: A boy with a cropped ear sleeps in a corner here. He was squire to {here}, and never once saw him step off the road.

    The bishop in the bath:
      known_as: The curtained bather
      where: {by: road}
      text: Eight porters carry a copper bath, full and steaming, with a curtain round it. A voice inside is dictating.
      wants: Firewood, and guards who can keep their eyes front.
      secret: The bishop was cursed by a [[river hag]] to die when next he is dry. He has governed from the tub for two years, and become a much better man. It has sprung a leak. He pays 200 silver for a tinker, or 1,000 for her forgiveness. The water will last an hour, and a patch takes <<repair>>. His chaplain made the hole, and has a towel ready. The hag would relent for an apology, but he has never made one, and needs coaching.
      rumour: A thousand silver waits for whoever can get {here} safely dry.
      tie:
        to: wild
        here: He blessed her pool at {there}, {way}, without asking, and she wants it undone.
        there: A green-toothed woman sulks here beside a puddle too holy to sit in, and blames {here}.

    The unlucky carriers:
      where: {by: road}
      text: A wagon lies on its side, with a woman pinned beneath it, calling for help. One wheel is still turning.
      wants: Everyone to put down their weapons and lift.
      secret: It is an ambush by eight [[bandit|bandits]], their third today. This time the prop has slipped, and she really is being crushed. Her friends in the ditch think that she is acting unusually well. She has <<4 rounds>>, and will change sides for whoever notices.
      lie: "{here} are honest folk with a load of wine, and give a cask to anyone who helps them up."
      tie:
        to: [ruin, underground]
        here: The morning's takings are at {there}, {way}.
        there: Two trussed merchants and 190 silver have been left here by {here}, who expect to be back by dark.

    The belled bear:
      known_as: The bell on the road
      where: {by: road}
      text: A mule bell is clanking along the road ahead, just out of sight. It stops when you call out, and then comes towards you.
      wants: The last one in line.
      secret: The [[bear]] got the collar round its neck while eating the mule, and has learned that people walk up to the sound. It has killed fourteen, and is <<a champion>>. It can hold the bell still with one paw. The carriers offer 250 silver for the skin.
      lie: Pay no heed to tales of {here}. It is only a strayed mule, with its packs still full.
      tie:
        to: [wild, underground]
        here: The bear drags its kills to {there}, {way}.
        there: Carriers' bones lie heaped under brushwood, with 180 silver in their belts. The claw marks are those of {here}.

    The chain gang:
      where: {by: road}
      text: Twelve convicts are breaking stones, very slowly. Their guard sits against a tree with his hat over his face.
      wants: For the party to pass on without waking him.
      secret: He died two days ago, of his heart. They cannot break the chain, and will be hanged for murder if found, so they are keeping up appearances. The relief comes at dusk. Eleven are poachers and debtors; the quiet one on the end is an [[assassin]].
      rumour: The guard on {here} is the soundest sleeper I ever saw.
      tie:
        to: lived-in
        here: A smith at {there}, {way}, would strike off the chain and say nothing.
        there: A travelling smith has stopped here with a cold chisel ready. His brother is on {here}.

    The empty coach:
      where: {by: road}
      text: A black coach with four horses draws up, and the step lets itself down. There is no driver.
      wants: One passenger. It has a name on a card, smudged by rain.
      secret: It collects those whose time has come, and is lost. It carries the living anywhere on the road in an hour, but someone must stay aboard at the end. A [[black dog]] rides behind as footman. The card could be read as either of two people. One is very old, and has cheated it before. The other is a child with a cough, in the next cottage. It goes for whichever the party reads out, and leaves {small treasure} as a tip. If the card is destroyed, it takes the reader.
      lie: Take a ride with {here}, for it is free and sets everyone down safe.
      tie:
        to: lived-in
        here: One is a miser at {there}, {way}, who changed the signposts.
        there: A very old miser has taken refuge here, and listens all night for {here}.

    The pie woman:
      where: {by: road}
      text: Miles from anywhere stands a stout woman with a tray. The pies are hot.
      wants: Custom, at a penny each, and to hear where everyone is going.
      secret: "{woman#1} is the Crown's best spy. The crimping on each crust is a cipher, and she has just sold the party the wrong pie. Two [[soldier|soldiers]] in plain clothes and a foreign [[assassin]] will all try to get it back, preferably uneaten."
      rumour: Some people buy a pie from {here} and just look at it.
      tie:
        to: lived-in
        here: The pie was meant for a lodger at {there}.
        there: A lodger here has a row of stale crusts from {here} on his shelf, and is frantic for the next.

    The silver escort:
      known_as: The haggard escort
      where: {by: road}
      text: Four haggard guards walk beside an ironbound wagon, well apart from one another. Six saddled horses follow, riderless.
      wants: Fresh sentries for one night, at 40 silver each.
      secret: They carry 3,000 silver, and have lost a guard each night, torn apart inside the ring of fires. Their sergeant, {woman#1}, is a [[werewolf]] and does not know it. She is the one who wears gloves to handle the load. Any of the [[soldier|soldiers]] could cast an arrowhead from it in an hour.
      rumour: Ten set out with {here}, and I counted six at the last inn.
      tie:
        to: [ruin, wild]
        here: "{woman#1} was bitten when they camped at {there}, {way}."
        there: A naked old man lies dead among the ashes of a camp, with a wolf's teeth. The bolt in him was shot by {here}.

    The whirlwind riders:
      where: {by: road}
      text: A pillar of dust comes down the road against the wind. There are hoofbeats in it, and a girl's voice calling for help.
      wants: To pass unhindered. They are late for a wedding.
      secret: Two [[fair knight|fair knights]] are carrying off {woman#1} from her own. They must drop whatever they hold if road dust is flung at them with the words "That is mine". They then draw swords, until first blood. She has been gone a year, and is wearing 350 silver in fairy pearls.
      rumour: "{here} snatched a bride from the church door, and they pass the same way every month."
      tie:
        to: lived-in
        here: Her groom is held at {there}, {way}, for her murder.
        there: Two constables have stopped here with a young man in irons. He swears that {here} took his bride.

    The road menders:
      where: {by: road}
      text: Five labourers are standing round a hole, leaning on their shovels. A rope runs into it, and twitches.
      wants: Somebody to go down after the foreman.
      secret: The road has fallen into an older one, twenty feet below, paved and roofed. Six [[skeleton|skeletons]] have arrested him for travelling without a pass. Their toll box holds 260 silver in square coins, and any one of those serves as a pass.
      rumour: Under the road is a better road, according to {here}, and their foreman has not come up from it.
      tie:
        to: underground
        here: The lower road runs dry and level to {there}, {way}.
        there: A paved tunnel leaves this place, with a milestone. Far along it is daylight, and the voices of {here}.

    The knight with the camel:
      where: {by: road}
      text: A sunburnt knight leads a camel. Both look at the drizzle with dislike.
      wants: Someone to go ahead and find out whether his wife has remarried.
      secret: "{man#1}, a [[knight]], has been gone for twelve years, and has been within a day of home for three weeks. He has 600 silver in spices, and a flask of fire that burns under water (<<heavy damage>>). He hopes that she has, because he has too. His first wife is happy with another, but would lose the manor if he is alive. His foreign wife is a day behind. Whoever gets all four to agree on a story (<<persuasion>>) is given the flask; a blunder ends in a duel."
      rumour: "{here} has brought back a fire that burns under water, and cannot bring himself to go home."
      tie:
        to: lived-in
        here: The first wife is at {there}, {way}, and has known of his return for a fortnight.
        there: A capable woman here has been sending anonymous dinners to {here}, and wonders how long he will take.

    The fleeing villagers:
      where: {by: road}
      text: Forty people hurry along the road with what they could carry. All have wool stuffed in their ears.
      wants: To keep moving, and for someone to go back for the eight who would not leave.
      secret: Something began singing in their well, and each night a few climbed down to it. It is a [[river hag]], and it is following by way of the drains and ditches. One small boy has taken out his wool, and is answering. Tonight all who hear must <<roll will>>, or walk to the nearest water.
      rumour: Give bread to {here} if you like, but do not let them near your well.
      tie:
        to: underground
        here: The well drains to {there}, {way}, where the taken are still alive.
        there: In a flooded side passage, eleven people stand up to their chins, listening. They were left behind by {here}, and the water is rising.

    The plague wagons:
      where: {by: road}
      text: "\"Unclean!\" cries a man with a handbell, walking ahead of three closed wagons. People have dropped things in their hurry."
      wants: A clear road, and no inspection.
      secret: The wagons hold thirty serfs escaping to free land, spotted with beet juice. It has worked for eighty miles. Their lord's steward and six [[soldier|soldiers]] are following at a cautious distance, and have started to wonder why nobody is ever buried. It has begun to rain, and the spots are running. A convincing corpse, or a physician's word, would turn the steward back. He offers 5 silver a head; the serfs have one cheese, and a smith who would work for their helpers for life.
      lie: Everyone in {here} has the black death, and the steward pays 100 silver to have them stopped.
      tie:
        to: wild
        here: The serfs mean to settle at {there}, {way}.
        there: Thirty plots have been pegged out here, and one man is guarding a sack of seed for {here}.

    The weeping fiddler:
      where: {by: road}
      text: A line of people capers along the road with bleeding feet. The fiddler in front is weeping.
      wants: For someone to cut the strings.
      secret: He bought the fiddle from a [[goblin]], and cannot stop. Anyone within ten yards must <<roll will>> <<each round>> or join, suffering <<exhaustion>> each hour. The fourteen dancers kick whoever approaches. With ordinary strings it is merely a superb instrument; the cut ones, knotted round an ankle, give <<swiftness>>.
      lie: A rich wedding party is following {here}, and throws silver to anyone who joins the dance.
      tie:
        to: [underground, wild]
        here: The seller is at {there}, with a set of bagpipes.
        there: A goblin here offers instruments on easy terms, and gives {here} as a satisfied customer.

    The washer at the ford:
      where: {by: river}
      text: Someone is kneeling at the water, washing a shirt. The stain will not come out, and the shirt looks familiar.
      wants: Someone to help her wring.
      secret: The [[river hag]] washes the clothes of those about to die, and this belongs to one of the party. Whoever wrings with her must <<roll strength>> or be pulled in, but may ask where and how; the owner then ignores the next wound. She has eleven more in the basket, all alike. Those belong to a patrol that will ride into an ambush tomorrow. She may not warn them, and does not mind who does. Each shirt stolen from the basket (<<thievery>>) is a life, and their captain would give 200 silver.
      rumour: Look in the basket if you pass {here}, and hope that you know nothing in it.
      tie:
        to: lived-in
        here: The eleven belong to guards who have halted at {there}, {way}.
        there: Eleven guards have halted here on the march, and each has lost a shirt. Wet footprints lead towards {here}.

    The log drivers:
      where: {by: river}
      text: The river is solid with tree trunks, groaning. Men in spiked boots stand on the bank, drawing straws.
      wants: Someone light and quick to knock out the key log, for 60 silver.
      secret: It takes three <<athletics tests>> to get out and back, and a fall does <<heavy damage>>. The key log is a [[walking oak]], felled while asleep, which is holding on to both banks on purpose. An apology would work as well. The water behind is rising fast.
      rumour: The river has stopped, and {here} are paying anyone who can start it.
      tie:
        to: wild
        here: The oak wants to be stood up again at {there}.
        there: Still putting out leaves, a huge fresh stump bears the hammer mark of {here}.

    The dapple pony:
      where: {by: river}
      text: A dapple pony stands in the shallows with five laughing children on its back. There seems to be room for more.
      wants: One more rider. It needs six.
      secret: The [[kelpie]] grows a little longer for each. The children have not yet noticed that they cannot let go. It bolts for the deep pool as soon as it is full or threatened, reaching it in <<3 rounds>>. Their clothes are what is stuck, and can be cut.
      lie: "{here} is only the miller's, strayed, and he gives 20 silver to whoever rides it home."
      tie:
        to: [ruin, holy]
        here: A bridle that masters it hangs at {there}, {way}.
        there: An iron bridle hangs here, always dripping, over five small names and a warning against {here}.

    The pike fisher:
      where: {by: river}
      text: A one-armed man is baiting a meat hook with a whole goose. His line is a well rope.
      wants: Three strong people on the rope.
      secret: The [[giant pike]] took his arm, and with it a ring that proves him heir to a manor. He offers a year's rents, 400 silver. Landing it takes three successful <<strength tests>> before three failures, and each failure pulls somebody in. It has also swallowed a very good dagger.
      rumour: The title to a manor is inside a fish, if you believe {here}.
      tie:
        to: lived-in
        here: The fisher's cousin, at {there}, has been feeding the pike to keep it off the hook.
        there: Someone here sends a sheep to the river every week, and asks nervously after the luck of {here}.

    The floating cradle:
      where: {by: river}
      text: A tarred cradle is coming downstream, with a cat aboard, leaping from side to side to keep it level.
      wants: The cat wants the bank. There are rapids in <<4 rounds>>.
      secret: The baby has a birthmark like a crown, drawn in ink. A hopeful mother launches one each year above a rich household, and this one missed. She is running along the far side, and cannot swim. A [[giant eel]] is keeping pace too.
      lie: A true-born king is coming down the river in {here}, and whoever raises him will be a duke.
      tie:
        to: lived-in
        here: The cradle was aimed at a childless couple from {there}, {way}.
        there: A childless pair here walked by the river on a fortune teller's advice, and missed {here} by minutes.

    The grey ferryman:
      where: {by: river}
      text: A grey ferryman holds out his oar, and asks if you would mind taking it for a moment while he sneezes.
      wants: To be relieved. He has been here for sixty years.
      secret: Whoever takes it cannot leave the boat until someone else does. He was a tax collector, and it has improved him. He has heard every secret on the river and trades them for cake. If the oar were burnt, the thing would end. He offers {treasure} to be spelled for one day, to see his daughter, and means to come back; it takes <<persuasion>> to keep him to it. Burning the oar in midstream sinks the boat, and he cannot set foot ashore until it is ash.
      lie: Take an oar for {here}, only for a minute, and he will pay you in gold.
      tie:
        to: lived-in
        here: The woman who handed it to him lives at {there}, and feels bad about it.
        there: A very old woman here, with a rower's shoulders, bakes a cake each year for {here} and needs it delivered.

    The eel catchers:
      where: {by: river}
      text: The grass by the river is alive with eels, all going one way. People are shovelling them into barrels.
      wants: More hands, for a barrel each, worth 15 silver.
      secret: "It happens on one night a year. By custom the work stops when a horn blows, because the parents come last: five [[giant eel|giant eels]]. The boy with the horn has fallen asleep, and the first is already among the children holding the lanterns."
      rumour: One night's work with {here} earns a winter's dinners, so long as you stop at the horn.
      tie:
        to: wild
        here: The eels go overland to {there}, {way}.
        there: A slimy track rings this place. The eels that get past {here} circle it once, and leave small gold rings.

    The swan wife:
      known_as: The hissing woman
      where: {by: river}
      text: A woman in a farm smock stands in the shallows, hissing at a man on the bank. Swans wait behind her.
      wants: Her feather cloak, which he hid nine years ago.
      secret: He says that he has forgotten where, and that the children need her. Both are true. The flock leaves at sunset and will not come again. She would return each summer if she were only asked. Her brothers can break a man's arm, and fight as [[eagle|eagles]]. The youngest child saw the cloak hidden, and tells only someone who promises that Mother will come back. A sack of barley would hold the flock for three days. Getting the husband to ask takes <<persuasion>>, and earns a feather that will call the swans once.
      rumour: "{here} once had a cloak that could fly, and her husband has hidden it."
      tie:
        to: [ruin, underground]
        here: The couple's youngest knows that the cloak is at {there}, {way}.
        there: Stuffed in a crock is a cloak of white feathers. It gives an hour's flight, and belongs to {here}.

    The stranded players:
      where: {by: river}
      text: A painted barge is aground, with a castle, a forest and the mouth of hell on deck.
      wants: A tow, and someone to play the tyrant tonight.
      secret: The last three tyrants each vanished through the trapdoor in act five, and did not come out below. The hell mouth was bought second-hand from a [[sorcerer]]. They are all alive, in a warm cave, with two dozen [[goblin|goblins]] who make them do the speech again. The part pays 20 silver, and comes with a rope. The goblins let everyone go for an ending in which the tyrant wins (<<performance>>), and throw {treasure}. The mouth stays open only until the applause stops.
      rumour: Three actors have gone down the trapdoor for {here}, and none has come up.
      tie:
        to: underground
        here: The trapdoor lets out at {there}, {way}.
        there: Three hoarse men in paper crowns are kept here by goblins, and ask if {here} have found an understudy.

    The troll mother:
      known_as: The thing under the arch
      where: {by: bridge}
      text: Something huge crouches in the shadow of the arch, tearing at the pier with bleeding hands. A smashed cart lies in the water.
      wants: Her child. She kills anyone who carries a mason's tool.
      secret: The builders caught her infant in the sun, and laid it as a footing. It wakes and cries each night. The [[troll]] will have the bridge down in two days. Cutting it out safely takes props and three <<repair tests>>, with her breathing on the workers' necks. She pays in river gold, 300 silver.
      lie: The crying at the bridge is a stolen baby, and {here} means to eat it.
      tie:
        to: lived-in
        here: The master mason, who knows which stone it is, has fled to {there}, {way}.
        there: A mason lodging here wakes screaming. He has drawn a bridge pier over and over, with one stone marked for {here}.

    The bridge watch:
      where: {by: bridge}
      text: Five old people in rusty helmets are dragging a cart across the bridge and lighting fires. They ask how well you see in the dark.
      wants: Anyone who can hold a spear until cockcrow.
      secret: Fifty years ago they broke this bridge under an army. On this night each year the drowned climb the piers, in three waves of eight [[skeleton|skeletons]]. There were sixty defenders once. The captain comes last, as a [[bog wight]], and his gilded helm is worth 400 silver. Killing him ends it.
      rumour: Each year fewer turn out with {here}, and this year will not be enough.
      tie:
        to: [ruin, holy]
        here: The army's banner, which the dead would follow anywhere, hangs at {there}, {way}.
        there: A rotted war banner drips river water in all weathers. Its staff is carved with sixty names, those of {here}.

    The seal court:
      known_as: The gathering of seals
      where: {by: coast}
      text: Scores of seals are hauled out in a half circle. In the middle, a fisherman is tied to a rock below the tide line.
      wants: Someone to speak for the accused.
      secret: He clubbed a pup that was also a child. He did not know, and has a family. The water reaches his mouth in an hour. A <<hard persuasion test>> gets it commuted to fostering an orphan, and earns the advocate a promise never to drown.
      rumour: A fisherman has been dragged before {here}, and the tide will hang him if nobody speaks up.
      tie:
        to: lived-in
        here: The pelt was sold at {there}, {way}, and returning it would count for much.
        there: A pedlar stopping here has a white fur hood for sale, always damp with salt water. It is wanted by {here}.

    The lantern donkey:
      where: {by: coast}
      text: A donkey with a lantern on its neck is being led up and down the shore. Out at sea, a light answers.
      wants: The ten people behind the rocks want one more quiet hour.
      secret: The bobbing looks like a ship at anchor, and a merchantman is steering for it. The [[bandit|bandits]] leave no survivors. Moving the donkey 300 yards north would guide her into a safe cove, and her master would pay 300 silver.
      lie: The light on {here} marks a safe anchorage, and honest folk tend it.
      tie:
        to: [underground, ruin]
        here: The last ship's cargo is at {there}.
        there: Casks of wine worth 400 silver are stacked here, beside a bale of hay for {here}.

    The stranded whale:
      where: {by: coast}
      text: A whale lies on the sand, breathing. Two parties with knives are arguing over it, and a knocking comes from inside.
      wants: The lord's men and the villagers each want it. Whoever is knocking wants out.
      secret: A friar has been in there for three days, and has converted it. It will float at high tide if kept wet for five hours and defended from twelve [[commoner|commoners]]. Afterwards it comes when called, and carries six.
      rumour: Somebody is singing psalms inside {here}.
      tie:
        to: holy
        here: The friar was bringing a gold chalice to {there}, {way}.
        there: A memorial to a friar lost at sea is being carved here, despite a report concerning {here}.

    The cockle pickers:
      where: {by: coast}
      text: Far out on the sands, a line of tiny figures is bent over. Nearer, a boy is hauling on a bell rope with no bell.
      wants: Someone fast to go and tell them.
      secret: The tide turns in twenty minutes and comes in quicker than a horse. Fog is forming. Reaching the fifteen pickers takes <<athletics>>, and finding the way back takes <<hard survival>>, unless somebody ashore makes a great noise. They know every smuggler's path on this coast.
      rumour: The tide bell has been stolen, and still {here} go out.
      tie:
        to: lived-in
        here: The bell was sold for scrap at {there}, {way}.
        there: A barnacled bell is being used here as a bucket. It still rings at each turn of the tide, to warn {here}.

    The old raiders:
      where: {by: coast}
      text: One longship is drawn up on the beach. Twenty old men with axes are helping each other out of it.
      wants: A glorious death. They ask if the party is free.
      secret: They outlived their war, and dread dying in bed. They are [[soldier|soldiers]] who move at <<slow speed>>, and will burn something if they must. Pointed at any real monster, they go with tears of gratitude, and leave their ship and 300 silver in armrings to the guide. They give the party until morning to find one, and then start on the nearest farm. A duel to first blood holds them for a day. One, {man#1}, would secretly rather live, and begs to be knocked on the head early.
      rumour: A longship has landed, and {here} will give their gold to anyone who finds them a monster.
      tie:
        to: [wild, underground]
        here: The raiders have heard good things of {there}, {way}.
        there: A challenge in runes has been left here by a scout from {here}, along with his ear trumpet.

    The lake wife's husband:
      known_as: The farmer in tow
      where: {by: lake}
      text: White cattle are walking into the lake in single file. A farmer is hanging on to the last one's tail.
      wants: To apologise to his wife, who is under there.
      secret: She came from the water, and was to stay until he struck her three times. The third was a pat on the shoulder, and he thinks she was looking for an excuse. Anyone holding a tail can breathe below. Her father's hall is guarded by two [[giant pike]]. The farmer needs a spokesman, since he makes things worse. She will come back if he owns up to one thing, and he knows which. Her father gives a white cow, worth 150 silver, to anyone who settles it either way.
      rumour: "{here} has lost his wife to the water, and now his cattle are walking in after her."
      tie:
        to: lived-in
        here: The wife's real reason is a dairymaid now at {there}.
        there: A dairymaid here cannot go near water without being splashed. She used to work for {here}.

    The bell fishers:
      known_as: The gagged ox drivers
      where: {by: lake}
      text: Six white oxen strain at a chain that runs into the lake. Everyone present has a gag on.
      wants: More pullers, in perfect silence. They explain by mime.
      secret: A drowned church's silver bell, worth 1,500, can be raised only if no one speaks until it is ashore. Helpers get a tenth. A [[river hag]] sits on it as it rises, making remarks about each person in turn. Each must <<roll nerve>>, or answer back.
      lie: A tenth of a silver bell goes to whoever has the loudest voice to call the time for {here}.
      tie:
        to: holy
        here: The bell is meant for {there}, {way}, where it would keep off the fair folk.
        there: A new bell frame stands empty here, with a tally of six failures by {here}.

    The glass boatman:
      where: {by: lake}
      text: A boat of green glass lies at the shore, with a lid like a coffin's. The hooded rower holds up an hourglass.
      wants: One drop of blood from each passenger.
      secret: He rows down to a drowned king's hall, and waits one hour. The air there is good. Each guest may take one thing from the table, worth 2d6 × 30 silver. Taking a second, or waking the king, brings six [[bog wight|bog wights]] off the benches. Several wear modern clothes.
      lie: Go down with {here} and you may bring up as much gold as you can carry.
      tie:
        to: lived-in
        here: A woman at {there}, {way}, left her brother on those benches.
        there: A woman staying here owns a gold cup that is always wet. She will give it to whoever goes with {here} to fetch her brother.
