stock:
  encounters:
    The door carriers:
      text: Four people trudge along under a carved door, using it as a sunshade.
      wants: Somewhere to hang it. By law a household survives, with its water share, as long as its door has not touched the ground.
      secret: "They were evicted nineteen days ago and sleep in shifts. Two [[bailiff|bailiffs]] follow at a distance, waiting for a stumble and not above arranging one. Ahead is broken ground, which takes three <<strength tests>> with a corner each, while the bailiffs loose a goat. Any two uprights and a lintel count as a house, if someone sleeps there and a stranger is given a drink. Helpers get a twentieth of a well: two skins a day, for life."
      rumour: If you meet {here}, take a corner for an hour; they have a share in a good well.
      tie:
        to: settlement
        here: There is an empty doorway of just the right size at {there}.
        there: For 20 silver one could buy a doorless outbuilding, which would be the saving of {here}.

    The wind's bride:
      known_as: The stone-hemmed bride
      text: A young woman in wedding red walks fast, with stones tied to her hem. Her veil blows in every direction.
      wants: An escort to somewhere with thick walls, and somebody to explain to the groom.
      secret: Her father promised her to a [[gale lord]] in return for a good winnowing. {woman#1} has nothing against it personally, but is sick when she flies. It would release her for a better match. It arrives in ten minutes, with a flock of somebody's sheep as a present. It lifts anyone who is rude (<<damage>>), but listens to a matchmaker, and is much taken by windmills, flutes and people who like heights. She gives her dowry, {jewel}, to whoever ends the engagement.
      rumour: There has been no steady weather since {here} ran off.
      tie:
        to: holy
        here: She has heard of a pilgrim at {there}, {way}, who would marry it tomorrow.
        there: Arms wide, a pilgrim stands out in every gust, and bitterly envies {here}.

    The water tasters:
      text: Three elders ride under one canopy, each with a tiny silver cup on a chain.
      wants: A sip from every skin the party has. They name the well, the depth and the day, and pay 5 silver for anything new.
      secret: They are tracing a sweetness that has appeared in several wells. It is lead, and {man#1} already has the shakes. Their word is evidence in any court. They taste the lead in one of the party's skins, and ask to be led to where that was filled, for 60 silver. The owner of the wells has sent four [[raider|raiders]] to see that they lose their tongues. Brought safely to a judge, they will also swear to anything true that the party needs proved.
      rumour: One sip, and {here} can tell you everywhere you have been.
      tie:
        to: wild
        here: The taint comes from a heap of old coffins at {there}.
        there: Lead coffins have been dumped in a wet hole here, with a taste that {here} would know at once.

    The apologetic raiders:
      known_as: The seven lancers
      text: Seven riders form a line and lower their lances. The one in front is reading from his hand.
      wants: Any one item, taken by force. It is {man#1}'s first raid, and he cannot marry until he has brought something home.
      secret: The other six [[raider|raiders]] are his aunts. They will pay 30 silver afterwards for a convincing defeat, and will kill anyone who actually hurts him. Losing well takes <<performance>>, and he grows bolder with each success, until he demands the best thing that the party owns. The aunts will quietly bring it back that night. If he is laughed at he charges in earnest. Good losers are asked to the wedding, and are safe from that clan for ever.
      lie: Strike hard at the leader of {here}, and the rest will run.
      tie:
        to: settlement
        here: The young man is trying to impress a woman at {there} who has led eleven raids herself.
        there: A scarred young woman here asks all travellers whether they have been robbed yet by {here}.

    The king's procession:
      known_as: The clay procession
      text: Eight clay bearers carry a curtained litter. A herald with no jaw goes in front, gesturing.
      wants: Directions to a city that vanished three centuries ago, and a proper bow.
      secret: "The [[tomb king]] within has woken and is going to work. He knights the helpful, with a ring worth 100 silver. Whoever breaks the news must fight him and two [[clay sentry|clay sentries]], or talk him through his grief. Sent the wrong way, he returns in three days, displeased. Grief takes three honest answers: what became of his city, his children and his name. If any gives him comfort he goes back to bed, and leaves the party two bearers for a month. Otherwise he makes for the nearest settlement, to govern it."
      lie: The litter in {here} is empty but for its gold, and the bearers will not fight.
      tie:
        to: [tomb, pyramid, dungeon]
        here: The litter's tracks lead back to {there}, {way}, where he has left the door open.
        there: A royal burial chamber stands open here, with 600 silver and a note that {here} will return by evening.

    The stray cloud shadow:
      known_as: The wandering shade
      text: A patch of shade, twenty feet across, slides over the ground. The sky is empty.
      wants: To be walked under. It nudges travellers like a dog, and follows whoever thanks it.
      secret: Its cloud evaporated. It gives <<bonus>> against heat for as long as it stays, but it is visible for miles and drifts off to greet anyone else, including people from whom the party is hiding. Its last owner, a shade seller, is close behind with a mallet and pegs, and has torn it in two places. He offers 50 silver for help in cornering it, and calls a [[bailiff]] if refused. It can hide inside any larger shadow, if someone keeps it calm. Darned with black thread, it learns to come to heel.
      rumour: Be kind to {here} and you will walk cool all summer.
      tie:
        to: any
        here: The shade would be happiest under a shadowless cloud that hangs over {there}, {way}.
        there: A small cloud hangs over this place and casts no shade; it would make a pair with {here}.

    The rope makers:
      text: A rope lies across the way, turning slowly. Far off at each end is a small figure with a crank.
      wants: That nobody step on it. They are making 900 feet in one piece, and need guards until it is delivered, at 3 silver a day.
      secret: "No well is that deep. {woman#1} has not asked questions, since the customer paid in advance, in wet coins. A caravan is bearing down on the middle, and its master will cut sooner than go round; he takes 20 silver, or a ramp. At delivery, something climbs up: an envoy of Mother Under, blind and courteous, who wants to be shown the sky for one night, and tips with {jewel}."
      rumour: Somebody has ordered the longest rope in the world from {here}.
      tie:
        to: underground
        here: The rope is to be let down a crack at {there}, and held firmly.
        there: A voice far down a crack here asks, patiently, whether there is any sign of {here}.

    The fire carriers:
      text: Six runners go by in step, around a seventh who holds a smoking pot.
      wants: "Fuel, urgently: spear shafts, books, anything. Their village hearth has burned for 500 years and is moving house."
      secret: The [[living blaze]] in the pot has shrunk to a fist and is dictating its will. Whoever feeds it something that they treasure will never be burned by any of its many descendants. The fire has ten minutes, and is too weak for green wood. Ordinary gear buys an hour a piece, and there are four hours to go. The youngest runner is about to give it her hair, and then her hand. If it dies they sit down where they are; if it arrives, the village gives 100 silver.
      rumour: Give {here} something to burn and every fire in the land will hear of it.
      tie:
        to: settlement
        here: The hearth prepared for it at {there}, {way}, has been taken by a squatter.
        there: A [[cinderling]] has moved into a handsome new hearth here, which was built for {here}.

    The circuit judge:
      text: A tall woman rides a white mule, with a brass cup on a pole borne before her. Two guards carry a table.
      wants: Three disinterested persons, to make up a jury at once. The fee is a skin each.
      secret: The case is whether a man who wrung out his neighbour's washing stole water. The penalty is a hand. {woman#1} wants an excuse to acquit, and her two [[bailiff|bailiffs]] have money on conviction. The accused says that the drips were falling anyway. The neighbour says that they would have fallen on her beans. Jurors may ask questions, and any ingenious ruling becomes law. Acquittal earns the judge's token, good for one fair hearing, and a search of the party's baggage by the bailiffs.
      rumour: You can get a fair hearing from {here}, which is why she is never promoted.
      tie:
        to: lived-in
        here: A [[hired knife]] is waiting for her at {there}, {way}.
        there: Polite and forgettable, a traveller has been watching the approach for days, and asks when {here} is due.

    The dowser:
      text: A man is being dragged along by a forked stick. His sleeves are in ribbons.
      wants: Someone to take it off him. It has not let go for three days, and he has not slept.
      secret: The stick passes to anyone who grips it willingly, and releases them on reaching water. {man#1} boasted that he would find the greatest source in the land, and it took him at his word. The stick pulls at <<walking speed>>, through whatever is in the way, and steering round things takes <<strength>>. It can be fooled for an hour by a skin poured out ahead, or broken, which breaks his arm. An apology, from him, would also do. Whoever stays the course, two more days, has a well worth 500 silver.
      rumour: Follow {here} with a spade and you will be rich.
      tie:
        to: wild
        here: The dowser's heel marks run in a straight line towards {there}, {way}.
        there: Ten feet under this place is a river, unsuspected by anyone except the stick that drags {here} along.

    The sleepwalking caravan:
      text: Twenty camels pad by with every rider asleep. The guide, on foot, has her eyes shut too.
      wants: Quiet. A boy on the last camel is awake, and begs in a whisper for help.
      secret: They drank from a dreaming well six days ago and are following a dream. Anyone woken roughly attacks as a [[caravan guard]]. They can be steered by murmuring scenery into the guide's ear. An open well shaft is ten minutes ahead. Each change of course takes <<performance>>, and anything alarming in the story becomes real to them. They wake gently if the dream is brought to a happy end, and pay 150 silver. They would also unload their whole cargo, worth 600, at an imaginary market; the boy would tell.
      rumour: Do not shout at {here}; talk softly and they will go wherever you describe.
      tie:
        to: ruin
        here: The feast that they dream of was once held at {there}.
        there: Twenty places are laid at a stone table, each with the name of a rider in {here}.

    The egg thieves:
      known_as: The blanket runners
      text: Three people run past with something in a blanket. One shouts, "Good morning!"
      wants: To sell a warm, leathery egg as big as a barrel. The price starts at 300 silver and falls every time they look back.
      secret: The [[basking drake]] is ten minutes behind these [[robber|robbers]]. She follows the smell, which clings to anyone who has touched the shell, and forgives whoever hands it over. If nobody buys, the thieves drop the egg at the party's feet and run. It can be rolled towards her, with <<nerve>>, or kept by someone who washes in vinegar and rides hard until midnight. Given it back, she goes after the three, whose packs hold {treasure} and will be found slightly scorched.
      lie: What {here} are selling is an orphan, and a great bargain.
      tie:
        to: wild
        here: The drake will still be one short, for the thieves dropped another at {there}, {way}.
        there: A drake's egg has rolled into a corner here, in a blanket lost by {here}, and is hatching.

    The thirsty column:
      text: Eleven figures stumble along in file, each with a hand on the shoulder in front.
      wants: Water. They hold out cups, and do not speak.
      secret: Ten are [[thirstling|thirstlings]], and attack if refused. The seventh in line is {man#1}, alive, who joined because they always find a well eventually. He is afraid to let go, and signals with his eyebrows. Ten drinks, about three skins, lay the dead down until dusk. Otherwise he can be swapped out for a dummy, or a volunteer, with <<agility>>; if the hand behind him closes on nothing they all turn. He is a jeweller, with {jewel} in his boot, and he is right about the well.
      rumour: One of {here} was seen to sneeze, and the dead do not.
      tie:
        to: lived-in
        here: His wife at {there} has been told that she may remarry.
        there: Because somebody saw her husband's hat in {here}, a woman is putting off her suitor.

    The mirage painter:
      known_as: The harbour painter
      text: A woman sits at an easel, facing nothing at all. Her canvas shows a harbour.
      wants: A guard for the noon hour, when her models come close. She pays with a picture.
      secret: "{woman#1} has learned that mirages show real places, and has sixty views, including the inside of two treasuries. The [[beckoner]] that sits for her expects to be paid with a guard. It shows the guard their dearest wish, and she keeps painting. A guard who holds out, or whose friends bring a parasol, can demand any view as damages. She is sorry, and in its power: it has promised to show her where her lost son is. It does not know."
      lie: Guarding {here} is the easiest day's pay in the desert.
      tie:
        to: [village, town, city]
        here: The painter's latest canvas shows a strongroom at {there}, {way}, and how it opens.
        there: One merchant is alarmed to hear that his hidden strongroom appears in a picture by {here}.

    The ant tribute:
      text: A line of dog-sized ants crosses the way, each carrying one piece of a dismantled house.
      wants: To be left alone. The owner, on top of his own bed, would like to be got down.
      secret: "The thirty [[giant ant|giant ants]] attack anyone who removes an item without putting something of equal weight in its place. His strongbox, with 250 silver, is fourth from the end. The owner offers a fifth of it. Each swap takes <<agility>> and a good guess, and he keeps calling for other things: his wife's portrait, the cat, the cat's dish. The column goes underground in twenty minutes. A trail of honey would lead it anywhere, and the ants rebuild the house wherever they stop."
      rumour: A whole house went by last week on the backs of {here}.
      tie:
        to: underground
        here: The house is being put together again, perfectly, inside {there}, {way}.
        there: Half a furnished house stands in the dark here, awaiting the rest from {here}.

    The tomb surveyor:
      known_as: The ground thumper
      text: A dusty man is thumping the ground with a mallet and listening through a tube.
      wants: Partners with muscles, for half shares. He has found something hollow, six feet down.
      secret: "{man#1} is always right about the hollow and never about the contents. This one holds 200 silver and a [[scarab swarm]]. He stands well back, having lost four sets of partners. Digging takes two hours, and the slab is warm and rustles. A fire laid ready, or a skin of water, deals with what comes out. If the party is overrun he takes the silver and leaves. Made to go first, he confesses, and buys them off with two more hollows, one of which holds {treasure}."
      lie: Go digging with {here}; his partners have all retired rich.
      tie:
        to: [ruin, underground]
        here: His previous partners are still alive, behind a slab at {there}.
        there: Three diggers trapped behind a slab here have lived on seepage for a week, and want a word with {here}.

    The knot seller:
      text: An old woman is hung all over with knotted cords. Her clothes flap although the air is still.
      wants: Customers. A breeze is 5 silver, a stiff wind 20 and a gale 100; untie to use.
      secret: "{woman#1} is a [[spirit caller]] whose fingers are failing, and one knot in six now holds something other than she says. The big black knot at her neck is working loose. It holds a [[gale lord]], and has about ten minutes. Retying it takes three <<agility tests>> while two people hold her down. Or it can be talked to, through the loop: it has served forty years for a debt of thirty. Either way she pays with three knots, and lets it be known which are doubtful."
      rumour: You can buy any wind you like from {here}, but open it out of doors.
      tie:
        to: lived-in
        here: Her daughter, at {there}, could retie it, but they have quarrelled.
        there: Wonderful knots are tied by a wandering net mender, who pretends not to want news of her mother, {here}.

    The runaway sentry:
      known_as: The clay stroller
      text: A clay soldier in a hat and cloak is trying to walk casually.
      wants: Someone who can write. Its order tile has worn blank, and it finds the freedom terrifying.
      secret: The [[clay sentry]] will obey whatever is inscribed, for ever and to the letter. It has been keeping a beetle, and if asked what it would like written, it points to that. Two dealers ride up within the hour, with a net and a bill of sale, and offer 150 silver for it. It hides behind the smallest member of the party. An order has room for five words. Given one that it likes, or "Do as you think best", it comes along for as long as the beetle does.
      rumour: Whoever first puts a pen to {here} will have a servant for life.
      tie:
        to: [village, town, city]
        here: A slaver from {there} is on its trail with a stylus.
        there: A labour dealer here has a tile ready, reading "Dig", and is paying for sightings of {here}.

    The well diggers:
      text: Five pale, stooped people sit round a new hole, with their backs to it.
      wants: Someone else to go down. They struck a tiled roof at forty feet, and something under it knocked back.
      secret: It is a [[salt mummy]], once a well digger himself, who only wants to tell them that they are six feet too far left. He is right. He looks dreadful and has no voice. The crew offer 30 silver. The dead man lunges at whoever comes down, to take them by the sleeve, and fights if struck. Anyone who waits sees him draw a plan. The crew must then be persuaded to start again; if they do, he joins them, and gives the go-between his burial goods, {treasure}.
      rumour: Something has put {here} off their work, and they were paid in advance.
      tie:
        to: lived-in
        here: The crew's employer at {there} has water for nine more days.
        there: A herder waits here with sixty thirsty goats, having spent all he had on hiring {here}.

    The glass pedlar:
      text: A man with a towering pack picks his way along, tinkling and throwing rainbows.
      wants: To get past the next mile with an escort. He sells lenses, beads and bottles that will hold a spirit, at 40 silver.
      secret: Three [[dust dancer|dust dancers]] have been following him since he bottled their brother and are gathering pebbles. He has forgotten which bottle it is. Each volley breaks 20 silver's worth, unless shields are held over him. There are thirty bottles; the right one is cold, and hums if sung to. Wrong ones let out a stink, a sneeze or a [[cinderling]]. He gives his escort two bottles, and the winds, if they get their brother, will carry a message anywhere.
      rumour: A bottle from {here} will hold a wind or a fire, but shake it before you buy.
      tie:
        to: ruin
        here: In fact the pedlar has sold that bottle, and the buyer died at {there}.
        there: A green bottle buzzes in a dead woman's pack here, with a price tag from {here}.

    The false guide:
      known_as: The waiting guide
      text: A weathered man sits by a cairn with his bag packed, as if expecting company.
      wants: Employment, at 1 silver a day. He knows a short cut to wherever the party is going.
      secret: "{man#1} leads clients in circles until they are weak, then slips off at night and returns with five [[robber|robbers]]. He wears three previous clients' rings. Anyone checking the stars notices on the first night. Each lost day costs a day's water. If accused he weeps, and offers to lead them to the gang's camp, which has 300 silver and a sentry; he will try to give a signal on the way. If watched and not accused, he can be fed a false plan. He really is an excellent guide, with a knife at his back."
      lie: There is no more honest man in the desert than {here}; nobody has ever complained.
      tie:
        to: wild
        here: His last party is still alive, just, at {there}, {way}.
        there: Two merchants lie here without boots or water, able to say little except the name of {here}.

    The child with the jar:
      text: A barefoot child walks alone, carrying a brimming jar with great care. She leaves damp prints.
      wants: To go home. She cannot say where it is, except that it is high up and there was a lot of room.
      secret: She may be Little Rain. The jar never empties while she is happy. She slips away within three days, and anyone who tries to hold or sell her finds all their water turned to dust. A water seller and three guards are following the prints, and offer 200 silver. She asks for a story, a carry, and to be taken up the highest thing in sight. There she looks round, says "Not this one", and thanks everybody. For a year afterwards it rains a little on their birthdays.
      lie: Whoever catches {here} and shuts her in a cistern will never want for water.
      tie:
        to: holy
        here: The child would like the toy boat that was left for her at {there}.
        there: A toy boat sits here on dry stone, bobbing gently; it is labelled for {here}.

    The duellists at noon:
      text: Two men sit bareheaded in the sun, ten paces apart, with a full cup between them. Their seconds have parasols.
      wants: An impartial umpire. The first to reach for the cup loses, and this is the second day.
      secret: Both will die by evening. Each would accept any interruption that was clearly not his fault. One second stands to inherit and is a [[hired knife]]. The umpire's fee is 25 silver, and anyone who plainly meddles must take the loser's place. A stampede, a legal flaw or a well-aimed bird would do. The heir steps in to prevent accidents, and has salted the cup. If both live, their families send 60 silver.
      rumour: Somebody ought to kick over the cup between {here}.
      tie:
        to: settlement
        here: The woman they are fighting over, at {there}, has never heard of either.
        there: Poems from {here} keep arriving for a happily married weaver, who would like it stopped.

    The salt caravan:
      where: {terrain: [salt flat, stony desert, dunes]}
      text: Three hundred camels pass in strings, grey slabs creaking on either side. It takes an hour.
      wants: Extra guards, at 4 silver a day and water. {woman#1} also trades, and carries letters.
      secret: Every tenth slab is hollow and packed with spearheads for a rising. Her twelve [[caravan guard|caravan guards]] know nothing. One slab has cracked and is dropping a spearhead every few hundred paces. Six [[bailiff|bailiffs]] are following the trail, two hours behind, and pay 150 silver for information. She pays the same to have it swept up, or led elsewhere. The rising is of salt cutters, against the owners, and will fail without the spears. Her guards desert if they find out.
      rumour: Follow {here} and look at the ground, and you will learn something.
      tie:
        to: settlement
        here: Anyone following the spearheads will be led to the plotters at {there}, {way}.
        there: Forty new spear shafts without heads are stacked in a yard here, until {here} comes in.

    The eel rider:
      known_as: The girl on the racing ridge
      where: {terrain: [dunes, salt flat]}
      text: A ridge of ground races closer with a girl standing on it, holding reins.
      wants: To know how one stops. She has been going since yesterday.
      secret: "{woman#1} got a hook into a [[sand eel]] for a dare. It cannot dive while the rein is tight and will eat her when it slackens. It shies from rock and turns towards drumming. It comes round every five minutes, and she has three circuits left in her arms. Snatching her off takes <<hard riding>>, or a rope held between two rocks. Drummed on to stony ground, the eel strands itself, and its teeth are worth 200 silver. She will teach the trick to anyone fool enough."
      rumour: If you see {here} coming, get on something solid and throw her a drink.
      tie:
        to: lived-in
        here: The friends who dared her are keeping very quiet at {there}.
        there: Three guilty-looking youths here have pooled 45 silver for anyone who brings back {here}.

    The dune shepherd:
      where: {terrain: dunes}
      text: An old man with a long rake is walking behind a small dune, clicking his tongue. It moves along.
      wants: Help heading off a stray, which is making for somebody's well. It takes wet blankets and three <<athletics tests>>.
      secret: "{man#1} has forty head and can have any place buried or uncovered within a month. He does it for tobacco and has never asked why people want it done. Each failure buries someone to the waist, and loses ten yards of the thirty. The well's owner is coming with a spade to kill it, and it is only a yearling. For their help he moves one dune wherever the party likes, or lends the stray, which follows at a walk and hides all tracks."
      rumour: If you need something dug up, or covered over, ask {here}.
      tie:
        to: ruin
        here: He lately buried a doorway at {there} for a man in a hurry.
        there: A small dune sits against a door here, left by {here}; someone behind it is tapping.

    The sun-blind company:
      where: {terrain: [salt flat, dunes, stony desert]}
      text: Nine soldiers with bandaged eyes stand in a ring, spears outward. They challenge the wrong direction.
      wants: To be led to shade. Their sight will return in three days.
      secret: These [[caravan guard|caravan guards]] were sent to arrest a band of wanderers, and have a description that fits the party rather well. They are honourable people and will feel terrible about it. They have no water, and 2d4 [[hyena|hyenas]] are waiting for dark. They ask their rescuers to describe themselves. The warrant can be read, or altered, by anyone who offers to carry it; it is a case of mistaken identity, worth 200 silver. Treated well, they report that the wanted band died bravely.
      rumour: There is a reward for bringing in {here}, who marched out without eye-shades.
      tie:
        to: [wild, ruin]
        here: Their sergeant, who could still see, took the pay chest to {there}.
        there: A deserter hides here with a pay chest of 270 silver, and has bad dreams about {here}.

    The crab drovers:
      known_as: The pavement drovers
      where: {terrain: salt flat}
      text: Two boys with sticks are driving what looks like a pavement.
      wants: Help getting thirty [[brine crab|brine crabs]] to market. They pay one crab, which is ten rations and a shield.
      secret: The herd stampedes at the smell of fresh water, and then eats whoever has it. The boys drink only vinegar while on the drove and have forgotten to mention this. The nearest crabs are already lifting their feelers. A skin thrown far off draws the herd for <<3 rounds>>; vinegar splashed on the rest hides the smell. The drove takes a day and two <<survival tests>>. Any beast that gets wet loses its shell and its value, 8 silver, and the boys will be beaten for it.
      lie: It is quite safe to camp and fill your kettle alongside {here}.
      tie:
        to: [town, city]
        here: They are bound for {there}, {way}, and have not heard about its new fountain.
        there: A new drinking fountain splashes here, right beside the pens reserved for {here}.

    The goat army:
      where: {terrain: [scrub, stony desert, badlands]}
      text: Six hundred goats advance in a crescent. Behind them, on a donkey, rides a girl with a whistle.
      wants: Grazing, and revenge on the man who fenced off her family's spring.
      secret: "{woman#1} can have a garden eaten to the roots in an hour, and hires out at 25 silver. Her goats also eat tents, ropes and bowstrings. She has never met an obstacle, and there is a [[lion]] following. The goats reach the party's baggage in <<3 rounds>>, unless she is asked nicely. The lion strikes at dusk, at the donkey. If she is saved she lends the army for a day. She would give up her war for a gate in the fence, but needs a grown-up to go and ask, since he will not see her."
      rumour: Be civil to {here}, or you will wake up in the open with no clothes.
      tie:
        to: [village, town, city]
        here: At her present rate of grazing she will reach her enemy's gardens at {there} in a week.
        there: One landowner is buying dogs and thorn, and laughs rather too loudly about {here}.

    The honey hunters:
      known_as: The ladder men
      where: {terrain: [scrub, badlands, bare mountains]}
      text: Two men stand at the foot of a rock, looking up. A third hangs far above on a ladder, in a cloud.
      wants: Someone to go up with the smoke pot. Their friend has stopped answering.
      secret: He has been tasting, and the red honey brings visions. It sells at 30 silver a comb, and a spoonful lets one see spirits for an hour. The bees fight as a [[wasp swarm]]. The ladder takes two <<climbing tests>> and bears two people, barely. He believes that he can fly, and lets go if contradicted; he will follow anyone who claims to be a bird. His friends give two combs for him. Four more are in reach, at the price of another minute after the smoke runs out.
      rumour: One spoonful from {here} and you will see what the wind looks like.
      tie:
        to: wild
        here: The man on the ladder is raving, accurately, about a buried silver bell at {there}.
        there: A silver bell worth 250 lies a foot down here, exactly as seen in a vision by one of {here}.

    The rutting champion:
      known_as: The camel in ribbons
      where: {terrain: [scrub, stony desert, palm groves]}
      text: A huge camel in ribbons stands in the way, foaming and grinding his teeth. A broken chain trails behind.
      wants: To wrestle. He throws down anyone who meets his eye, and kneels on them.
      secret: This [[camel]] is <<a champion>>, unbeaten in forty bouts and worth 600 silver unharmed. He follows meekly anyone who once puts him on the ground, and is afraid of hens. A bout is the best of three <<hard strength tests>>, and each lost one does <<light damage>>. He goes for the party's own camels next. Two thieves are creeping up with a poisoned dart, meaning to lame him for a bet, and offer 50 silver for a diversion. Clucking gives <<bonus>>.
      rumour: Whoever brings home {here} can name his price, if he can still speak.
      tie:
        to: settlement
        here: The champion's owner at {there} has staked everything on next week's match.
        there: One trainer is painting an inferior beast to pass for {here}, and it is not going well.

    The date thieves:
      known_as: The strolling palms
      where: {terrain: palm groves}
      text: Six palms are walking slowly away through the grove, upright.
      wants: To be taken for scenery. Under each is a pair of [[robber|robbers]] with a carrying frame.
      secret: They steal whole young trees, worth 50 silver each. {man#1} is planting a secret oasis where runaways can live free of water rent, and offers the party a plot for their silence. The owner comes up ten minutes later with four [[bailiff|bailiffs]], and asks whether those trees were always there. He pays 20 silver a thief, and the penalty is the cage. One bearer is about to sneeze. A plot means a safe camp, with water, for as long as the secret is kept.
      rumour: Count your trees each morning while {here} are about.
      tie:
        to: [cave, mine]
        here: Those who swear to that are led blindfold to {there}, {way}, and shown the spring.
        there: Thirty stolen palms grow here beneath a hole in the roof, planted by {here}.

    The ice runners:
      known_as: The dripping porters
      where: {terrain: [bare mountains, badlands, stony desert]}
      text: Four sweating porters trot by with a dripping bundle of straw on poles.
      wants: Relief carriers. Their block is for a fevered child, and a third of it has gone.
      secret: They are paid by the pound delivered, up to 200 silver. Five [[thirstling|thirstlings]] are following the drips. {woman#1} knows, and was hoping that the party would stand and talk for a while. The dead arrive in five minutes. They can be fought, given a drink each, or led off by someone with a leaking skin. Two hours' running takes <<endurance>>, and earns 30 silver a head; a quilt round the block doubles what is left. The child lives if a quarter arrives.
      rumour: Take a pole with {here} and you will be paid well, but do not walk behind them.
      tie:
        to: lived-in
        here: Every hex between here and the sickbed at {there}, {way}, costs another tenth.
        there: A child lies burning with fever here, and someone is always on the roof watching for {here}.

    The fallen star:
      known_as: The bright foundling
      where: {terrain: [bare mountains, stony desert, dunes]}
      text: Something the size of a lamb sits in a smoking dent, too bright to look at. It is crying.
      wants: To be put back. It needs carrying to a summit and throwing, hard, on a clear night.
      secret: It scorches like a [[cinderling]] and can be seen for ten miles. Guides steer by it, so until it is restored travellers have <<small navigation penalty>>. Afterwards it winks, and its helpers get <<small navigation bonus>>. It can be carried in a helmet, and likes being sung to. Its light brings 1d4 [[loose shadow|loose shadows]] on the first night, and a dealer offering 400 silver on the second. The throw takes <<hard athletics>>, or a sling, a kite or a hired wind; after two failures it is too frightened to try.
      lie: Keep {here} in a box for a week, and it will cool into a diamond.
      tie:
        to: holy
        here: An astrologer at {there} wants it kept down, having bet on a prophecy.
        there: An astrologer camped here has ordered a lead-lined box, of a size to fit {here}.

    The flood prophet:
      known_as: The uphill boatman
      where: {terrain: [badlands, bare mountains, stony desert]}
      text: A man is dragging a boat over the rocks, uphill.
      wants: A hand with the boat, and to warn everybody. He offers seats at 2 silver.
      secret: "{man#1} is right. His knee has never failed, and tonight a flood fills every low place in this hex, doing <<heavy damage>> to anyone camped there. The boat holds six, and he has sold nine seats. Thirty herders are camped in the ravine, and have heard him before. Moving them takes <<hard persuasion>>, a false alarm of raiders, or stealing a goat and running uphill. In the flood, each <<boating test>> saves three. Survivors give 100 silver, and the water uncovers {jewel}."
      lie: Nothing that {here} foretells ever happens, and the gullies near him are the best camping.
      tie:
        to: ruin
        here: The water will scour open a sealed door at {there}.
        there: A door here is buried to the lintel in silt, chalked "Not long now" and signed by {here}.

    The player king:
      where: {by: road}
      text: A painted cart has stopped with a broken wheel. A man in a paper crown is holding the mule.
      wants: A wheel, an audience, and someone to play the Third Corpse.
      secret: They found their new tragedy in a tomb, and it names a real murderer. The victim, a [[salt mummy]], has come to every performance and sits at the back. They are afraid to change a word. The wheel takes <<repair>>. The play is tonight, and the murderer's heir has come with three [[raider|raiders]] to stop it. The Third Corpse has the accusing speech, and needs <<performance>> while being shot at. If it is finished, the victim applauds, leaves {jewel} on his seat, and crumbles.
      rumour: Go and see {here}, but leave the end seat in the back row empty.
      tie:
        to: [tomb, pyramid, dungeon]
        here: The missing last act is painted on a wall at {there}.
        there: The last act of a play is painted here, naming where a crown lies; {here} would give a season's takings for it.

    The water convoy:
      where: {by: road}
      text: Six tank wagons grind along behind oxen, with crossbows on top. Children follow, catching the drips.
      wants: The road cleared, and everyone's hands where they can be seen.
      secret: "Four of the tanks are full of sand. {man#1}, the captain, sold the water and has arranged to be robbed, to cover it. His eight [[caravan guard|caravan guards]] are not in on it, and he takes the party for his robbers. He winks, surrenders at once, and is hurt if nobody takes anything. The real ones, six [[raider|raiders]], are a mile on, and mean to leave no witnesses. He offers 100 silver for silence. His sergeant, shown the sand, arrests him and gives the party the reward: a fifth of the 600 in his saddle."
      lie: Every wagon with {here} is brim full, and worth a fortune to a bold thief.
      tie:
        to: [village, town, city]
        here: The people of {there}, {way}, have already paid for all six tanks.
        there: Empty jars are lined up along the street here, holding places in the queue for {here}.

    The measuring pilgrim:
      where: {by: road}
      text: A woman lies down in the road, marks where her head came, gets up, and lies down again from the mark.
      wants: Someone to keep count while she sleeps. She has reached 412,906.
      secret: "{woman#1} is a spy. Nobody questions a pilgrim, and she has measured every gate, wall and cistern along the way to the inch. She sells plans at 40 silver. A [[bailiff]] has been pacing her for a week, and asks the party to get a look at her prayer beads, which are the figures, for 50 silver. She asks them to carry the beads past him, for any two plans. Her master is a raider, who will sack one of those places in a month."
      rumour: There is no holier woman than {here}, or one who knows more about gates.
      tie:
        to: holy
        here: The best of the plans are collected from under a lamp at {there}, {way}.
        there: Under a lamp here are exact plans of three forts, dusty down the front, left by {here}.

    The reed raft:
      where: {by: river}
      text: An island of reeds drifts by with a hut, a cow and a family on it. They are all shouting.
      wants: A rope. Their mooring parted two nights ago, and they have no oars.
      secret: A [[crocodile]] bit through it and is travelling underneath, pulling out a bundle at a time. There is about an hour of island left. They have 90 silver and the cow. A line takes <<athletics>> to throw and <<hard strength>> to hold. They can be landed one at a time, and the grandfather will not go before the cow. The crocodile takes whoever is last, unless it is speared through the floor or given the cow. They pay half of whatever is saved.
      rumour: If {here} goes past you, throw a line, but do not wade out.
      tie:
        to: lived-in
        here: Grandmother was ashore at the time, and has walked as far as {there}.
        there: Footsore and furious, an old woman asks if anyone has seen her family, who floated off on {here}.

    The man-eater:
      known_as: The sandal dropper
      text: A lone sandal lies on the ground, then a staff. Further on, somebody is calling weakly for help.
      wants: To draw one rescuer out of sight of the rest.
      secret: The caller is a grey [[hyena]] (<<a champion>>), which knows the last words of thirty people. Five more lie flat nearby. It has only those phrases, and repeats itself if questioned. Its hide carries a bounty of 200 silver. The tracks beside the sandal are all paws. If the party keeps together the pack follows until night, trying other voices. A false rescuer, with friends downwind, would draw it out. One of its phrases is "It is under the hearth, Mother", and whoever traces that voice finds {treasure}.
      lie: If you hear crying where {here} hunts, run to it at once, for it never makes a sound itself.
      tie:
        to: lived-in
        here: The hunter who took the grey one's left ear is mending her nets at {there}, {way}.
        there: A hunter lodging here wears a grey ear on a string, and needs live bait to finish with {here}.

    The noon procession:
      text: Nine people walk abreast, stripped to the waist and burnt black. They carry mirrors, and a smashed jar on a pole.
      wants: Every drop that the party carries, poured out on the ground. Those who comply are blessed and left to die.
      secret: These [[sun zealot|sun zealots]] have filled in four wells this month. They fall into a stupor at sunset. The youngest, {man#1}, has been drinking secretly, and would tell which well is next. The zealots search baggage, but not under anything dead or dirty, and a token skin poured with enough groaning satisfies them. In a fight they go for the baggage. At night they can be tied up like parcels. The next well's owners give 150 silver for a warning, and the boy wants only to go home.
      rumour: Hide your skins from {here}, or keep away until dark.
      tie:
        to: settlement
        here: The nine are working their way towards the well at {there}, {way}.
        there: Refugees from a ruined well are begging the elders to post a guard before the coming of {here}.

    The pale mourners:
      text: Veiled figures kneel round a fresh grave, rocking. They beckon travellers to come and share their grief.
      wants: Company until sunset, which is not far off.
      secret: They are five [[ghoul|ghouls]], too weak by day to dig or fight well. Their hands give them away to anyone who passes a <<notice test>>. The man in the grave was buried in haste with 200 silver and is not quite dead. There are twenty minutes of sun, and a faint knocking, which they cover by wailing. Digging takes fifteen. Unveiled in daylight they grovel, and offer the silver if they may keep the man. He gives it all for his life, and would like company when he calls on his heirs.
      lie: It is good luck to sit until dark with {here}, and they tip well.
      tie:
        to: underground
        here: The ghouls sleep at {there}, {way}, where the rest of their takings are.
        there: Behind a heap of mourning veils lie 350 silver and many split bones, the leavings of {here}.

    The shadowless man:
      text: Running hard, a man keeps to the fullest sun and swerves round every patch of shade. He casts none himself.
      wants: Fires, a ring of them, before night. He offers a ruby worth 250 silver.
      secret: "{man#1} cut off his shadow to get past a tomb's guardians, and it wants the body. It is a [[loose shadow]] and <<a champion>>. Held down in lamplight, it can be sewn back with a <<medicine test>>. It travels from shade to shade, and is now under one of the party's camels. The ring needs six fires, and there is fuel for five. It takes three people to hold it. It can also be heard, in mime: he left it in the dark for a year, and it would come back for an apology."
      rumour: Do not share a tent with {here}, unless you have plenty of lamp oil.
      tie:
        to: underground
        here: The knife that he used is still at {there}, {way}.
        there: Stuck in the floor is a black glass knife that can cut a shadow from its owner, dropped by {here}.

    The sweet singer:
      text: Someone out of sight is singing a cradle song, very well. The pack animals have begun to shake.
      wants: One of the party. It offers to let the rest go by if they choose which.
      secret: The [[manticore]] has only three quills left and a torn wing, and is bluffing. It follows for two days, singing at night so that nobody sleeps. It will bargain for a camel if stood up to. Each sleepless night brings <<exhaustion>>. Its tracks show that it is walking, and anyone who notices can call the bluff. It spends its quills on a decoy. If its wing is stitched (<<medicine>>), it pays with {treasure} and a promise not to eat the surgeon, which does not extend to friends.
      lie: Follow the voice of {here} and you will come to a well.
      tie:
        to: wild
        here: Its den, with 400 silver among the bones, is at {there}, {way}.
        there: Black quills litter a hollow where {here} sleeps, on a bed of bones and 400 silver.

    The bull at large:
      known_as: The bellowing smoke
      text: Smoke is moving across the country in a straight line. Under it something bellows like a furnace door.
      wants: Fuel. It tramples tents and carts, and eats the wood.
      secret: This [[bronze bull]] has lost the gate that it guarded, and goes cold if it finds nothing to burn for a day. Whoever then relights it is its master for as long as they can feed it a cartload daily. A camp of twelve tents is an hour ahead of it. It turns towards the nearest wood, and can be led by a rider dragging a pole (three <<riding tests>>), on to bare ground or into water. The herders give 80 silver. Cold, it is worth 600 as bronze, and looks at the buyer reproachfully.
      rumour: Starve {here} for one day and you could ride it home.
      tie:
        to: [village, town, city]
        here: Its line of march leads to the timber yard at {there}, {way}.
        there: Carpenters are hauling their stock out of the path of {here}, and offer 200 silver to have it turned.

    The last of the escort:
      known_as: The litter dragger
      text: One soldier, grey with dust, is dragging a litter by herself. She draws her sword without putting it down.
      wants: Six more days of life for the boy on it, or someone to take over her oath.
      secret: He is a hostage going home, and if he dies two clans go to war. {woman#1} has suffered <<a wound>>, and is hiding it. A [[hired knife]] has killed the other eleven guards, one each night. The killer joins the party at dusk, as a lost pedlar, and tries the boy's medicine first. She suspects everybody, and falls asleep at last if someone earns her trust. The boy's fever needs <<medicine>> and shade. His clan gives 400 silver; the killer offers 200 for a look the other way.
      rumour: Twelve set out with the chief's son, and now there is only {here}.
      tie:
        to: settlement
        here: The boy's mother waits at {there}, {way}, with 400 silver and three hundred lances.
        there: Lances are gathering round a chief's wife, who will go to war unless {here} brings her son by new moon.

    The blood hunters:
      known_as: The torn sleeves
      text: Five riders in undyed wool fan out to look at every face. Each has one sleeve torn off.
      wants: The man who poisoned their well and killed sixty. They pay 100 silver for a true sighting, and ask the party to swear to one.
      secret: These [[raider|raiders]] are all that is left of their clan, and have twice killed the wrong man. The right one has a burnt left palm. {woman#1}, the eldest, wants to be told that she may stop. They have a third man roped behind them, a cook, with a burnt right palm, and will kill him at sunset. The young ones say that the witness may have been facing him. He can be saved by <<persuasion>>, by a duel, or by getting her to speak. Whoever ends the hunt is left their clan's well, which is clean again.
      rumour: Show {here} both your hands, slowly, and you will come to no harm.
      tie:
        to: lived-in
        here: The poisoner is working at {there}, {way}, in gloves.
        there: Never seen without gloves, a hired hand here goes missing whenever there is talk of {here}.

    The walking well:
      known_as: The travelling meadow
      text: Wet ground is moving slowly across the country, ten paces wide. Flowers open at its front edge and wither at the back.
      wants: To get home. Birds, gazelles and a few ragged people travel with it.
      secret: It is a spring that fled when murder was done in it. Anyone may dig and drink. It settles for good wherever it is sung to for three nights without a quarrel; eight [[raider|raiders]] mean to pen it with stakes. The raiders arrive at dusk, and the spring dies if it is penned. It shies from shouting, and can be led away by a singer. The followers want it settled here, and quarrel every night about who will own it; keeping the peace takes <<persuasion>>, or gags. Those who settle it may name it, and drink there for ever.
      rumour: Fall in behind {here} and you need carry no water.
      tie:
        to: settlement
        here: The spring came from {there}, {way}, and would return if the killer confessed.
        there: One dry basin here is never spoken of; its water left on the night of a killing, and is now {here}.

    The press gang of the dead:
      known_as: The clay escort
      text: Clay soldiers march in two files, with a rope between them. Eleven living people are tied along it.
      wants: Twenty labourers. They count the party, and uncoil more rope.
      secret: The six [[clay sentry|clay sentries]] do not know that people need water, and the captives have a day left. They take anything upright that wears a hat and is tied to the rope. With twenty, they stop hunting. Nine more are needed, and camels, scarecrows and spears will all do. Each exchange of a dummy for a captive takes <<stealth>>. The sergeant's tile can be pulled by someone who lets themself be tied next to it. The captives' families have 15 silver a head, and one is a smith who will work for nothing.
      rumour: If you see {here}, lie flat, for they take only what is standing.
      tie:
        to: [ruin, underground]
        here: The gang is bound for a digging at {there}, {way}.
        there: Twenty spades are laid out in a row, beside the bones of the last crew brought in by {here}.

    The glass storm:
      known_as: The glittering cloud
      text: Low on the horizon a cloud glitters. The sound comes later, like a thousand jars breaking.
      wants: To pass through. It arrives in ten minutes and lasts for <<5 rounds>>.
      secret: This [[gale lord]] has rolled in a field of shards, and does <<damage>> <<each round>> to anything not under cover or under ground. It is in agony. Water thrown into it brings down the glass, 200 silver's worth, and earns its name. There is time to dig in, or to reach a rock, but not with the animals; and a goatherd is asleep in its path. It takes five skins, thrown from close by with <<nerve>>. Whoever has its name can call it once, to fight or to carry the party three hexes.
      rumour: When the sky sparkles, dig; that is {here}, and it leaves only bones.
      tie:
        to: lived-in
        here: Left alone, the storm will cross {there}, {way}, tomorrow, and nobody there knows.
        there: Fine glass dust has begun to settle on everything here, a day ahead of {here}.

    The serpent's midwife:
      known_as: The drenched grandmother
      text: Soaked to the neck, an old woman is hauling on a rope that goes down a hole. The ground heaves under her.
      wants: Four strong people, at once, who do not scream easily.
      secret: A [[cistern serpent]] is egg-bound below. Helping takes three <<strength tests>> within reach of its jaws. {woman#1} pays with a cast scale apiece, which turns cold within a mile of water; no serpent attacks the bearer. One must hold the head, two pull, and one go in to the shoulder with the grease. Each failure is a bite, unless someone is singing to it. After three failures the serpent dies, and every well within two hexes fails for a year. A man on a fast camel offers 500 silver for the egg.
      rumour: Do a turn for {here} and you will never go thirsty.
      tie:
        to: underground
        here: The egg must then be carried to the pool under {there}, {way}.
        there: Lined with wet reeds, a basin in the dark has been made ready for an egg by {here}.

    The ghost caravan:
      known_as: The unseen caravan
      text: Bells approach, and the smell of camels. Footprints appear in a long line, with nothing making them.
      wants: A living guide for one night. A rein lifts and offers itself.
      secret: They died a mile from water, and walk the same stage for ever. Leading them takes a <<nerve test>> and a <<navigation test>>. Success leaves one real bale, worth 300 silver; a guide who fails both begins to fade. Halfway, the voices insist on the old wrong turning, and the guide must overrule them. Friends may walk alongside and help, but see their own footprints stop. A fading guide has three nights to try again, or to find the bones and carry one to the water.
      rumour: Take the rein from {here} only if you are sure of your stars.
      tie:
        to: wild
        here: The caravan's bones, and the rest of the cargo, lie at {there}, {way}.
        there: Under a low mound lie thirty camels in file, and 500 silver in pepper that belonged to {here}.

    The champion of the wells:
      known_as: The wayside challenger
      text: Planted in the way is a lance, with a shield hung on it. Its owner sits beneath, oiling a sword.
      wants: Single combat, to first blood. The loser owes the winner one service.
      secret: "{woman#1}, who fights as a [[raider chief]], is recruiting. She needs four people who can stand against her for <<3 rounds>>, to help kill a [[manticore]] that took her sister. She keeps her word if she loses. She takes on all comers in turn, and counts a clever trick as a win. Those who refuse may pass, under the lance, on their knees. The hunt is a day away; she wants only the head, and the hoard is {treasure}. Her sister is alive, and is teaching it songs."
      rumour: Beat {here} and you will have the best sword in the country at your call.
      tie:
        to: wild
        here: The beast lairs at {there}, {way}.
        there: Gnawing on a woman's gilded helmet, a [[manticore]] lies up here, and knows that {here} is coming.

    The burning child:
      text: Flames walk slowly over the ground, with a small boy in the middle of them, unhurt and crying.
      wants: His mother. He runs towards anyone who speaks kindly.
      secret: A [[living blaze]] saved him from raiders and will not let him go, nor let anyone near. He has had nothing to drink for two days, since it boils away. It can be fought, or persuaded that he is dying. The boy reaches anyone who calls to him in <<2 rounds>>. The fire understands fuel, and can be told that water is his. It yields to someone who promises to keep him, and proves it by putting a hand in (<<damage>>). It then follows at a distance for ever, and comes if he screams. Ice or a melon would get through.
      rumour: Three camps have burned because somebody took pity on {here}.
      tie:
        to: lived-in
        here: The boy's mother escaped to {there}, {way}, and the fire would know her voice.
        there: Silent since her camp was raided, a woman sits facing the wall; nobody has dared to tell her of {here}.

    The lid carriers:
      text: Three people stagger along under a gold coffin lid, looking behind them. A fourth has just sat down.
      wants: Fresh legs and swords, for half of 1,200 silver.
      secret: The lid's owner, a [[tomb king]], is an hour behind at a steady walk, and never rests. He kills whoever has touched it. These [[robber|robbers]] know that he cannot cross running water, or a line of fresh mud. They hold out a corner of the lid, and do not mention the rule. A line of mud takes three skins, and dries in an hour. He would accept the lid, and one thief, or the lid and a really abject apology; he gives {treasure} to anyone who brings it back without touching it.
      lie: Whatever {here} stole, its owner has given up the chase, and they will sell cheap.
      tie:
        to: [tomb, pyramid, dungeon]
        here: Meanwhile his tomb at {there}, {way}, stands open and unguarded.
        there: One burial chamber holds 700 silver and a lidless coffin, whose owner is out after {here}.

    The white camel:
      text: Alone on the skyline stands a white camel with an empty saddle. It waits until it is noticed, and walks on.
      wants: To be followed. It stops whenever the party does.
      secret: This [[camel]] comes to those who will be needed. An hour away, a family of seven is holding a rock against 2d6 [[hyena|hyenas]], with one spear and no water. Afterwards it kneels for whoever did most, and serves for a year. The hyenas rush at dusk, from two sides, and break if their big female falls. The grandmother has a broken hip, and has been telling the others to throw her down. If the party does not follow, the camel comes again next morning, with a child's sandal on its saddle, and then never.
      rumour: Nobody who followed {here} was ever sorry, though some were killed.
      tie:
        to: holy
        here: Its last rider is buried at {there}, {way}, with the lance that goes with the saddle.
        there: White hairs cling to a grave where {here} comes to lie; a fine lance is planted at its head, for the next rider.

    The star fishers:
      known_as: The sky anglers
      text: On a rise, three women are paying out a silver line straight up into the sky.
      wants: Guards until dawn, for a tenth of the catch. No fire may be lit.
      secret: They hook small stars, which cool into gems worth 200 silver and give light for ever. Tonight they take 1d4 of them. The glow draws four [[loose shadow|loose shadows]], and at the last cast something far too big takes the line. The eldest woman has that line tied round her waist, and goes up ten feet <<each round>>. The line can be cut, or all can haul, with three <<hard strength tests>>. What comes down is a piece of the moon, worth 1,000 silver, and there is a notch in it ever after. The shadows can be fought only by the light of the catch.
      rumour: Sit up one night with {here} and you will never buy lamp oil again.
      tie:
        to: wild
        here: A star that slipped the hook came down at {there}, {way}.
        there: At the bottom of a fused pit glows a gem worth 200 silver, trailing a yard of line lost by {here}.

    The plague cart:
      text: Oxen plod along with nobody leading them. The cart behind is sheeted, and hung with yellow rags.
      wants: Water for the oxen. A child's voice asks for it, from under the sheet.
      secret: "She is the only one left of her village and has recovered. The six dead beside her are catching: <<roll poison>>, or suffer <<a wound>> a day. A physician could make a cure from her blood. Four [[raider|raiders]] are coming to burn the cart. They arrive in ten minutes, and are decent people with children. They will spare her if someone proves her clean (<<medicine>>), or takes her into the desert for nine days. She will not leave her mother unburied. The cure is worth 300 silver, and costs her only a cupful."
      lie: There is nobody alive on {here}, and a village's whole silver is under the sheet.
      tie:
        to: settlement
        here: The same sickness has just reached {there}, {way}.
        there: Two houses here have yellow rags on the door, and the physician is asking if anyone survived on {here}.

    The ant war:
      text: Red ants and black, each as big as a dog, are fighting along a front half a mile wide.
      wants: The red want the black queen, who is being carried away on her daughters' backs. Both sides ignore anyone who keeps clear.
      secret: Crossing means <<3 rounds>> among 2d4 [[giant ant|giant ants]]. Whoever turns the battle is marked with the winners' scent, and finds a nugget worth 20 silver by their head each morning for a month. The red have one great soldier (<<stronger>>), and scatter if it falls. A line of water or fire stops either side for ten minutes. The queen could simply be picked up and run with; she is as heavy as a calf. The losers' survivors bite through the party's waterskins on one night in six.
      rumour: Pick a side in {here}; they pay better than people.
      tie:
        to: [cave, mine]
        here: The black nest, at {there}, {way}, has been left empty.
        there: Side tunnels glitter with 400 silver in gold dust, their diggers all away at {here}.

    The storm riders:
      text: Brown and a mile high, a sandstorm is coming on. Riders are galloping just in front of it, whooping.
      wants: Whatever can be snatched in <<3 rounds>>, before the storm covers their escape.
      secret: "{man#1}, a [[spirit caller]], leads the storm on a cord, with eight [[raider|raiders]]. Cutting the cord, an attack at <<large penalty>>, turns it on them. His saddlebags hold 450 silver. Each rider grabs one thing, and animals first. In the storm nobody can see, and those who move must <<roll navigation>> or be lost. The cord is plain to see, and so is the storm's dislike of it. Freed, it drops everything that it has at its rescuer's feet, including a dazed bride."
      rumour: Any storm that comes against the wind has {here} in front of it.
      tie:
        to: ruin
        here: The riders wait out their own weather at {there}, {way}.
        there: Swept clean of dust, one corner holds nine bedrolls and a row of stolen saddles, the camp of {here}.

    The queen's hunt:
      known_as: The bone chariot
      text: Horns sound. Dry, long-legged hounds stream over a rise, ahead of a chariot drawn by skeletons.
      wants: Quarry. The driver points at the fittest traveller, and turns over an hourglass.
      secret: "She is a [[tomb king]], with six [[jackal|jackals]]. The chosen has an hour's start and must last until dawn, by any means; friends may help. A survivor gets her arm ring, worth 500 silver, and is never troubled by the dead again. The night is three contests: the hounds' noses (<<survival>>), the chariot's speed (<<athletics>>) and her own eye (<<stealth>>). Two must be won, and any good trick wins one outright. Whoever is caught loses an ear, for her collection, and suffers <<a wound>>. To refuse is to be hunted with no start."
      rumour: My cousin outran {here}, and has not had to work since.
      tie:
        to: holy
        here: The hounds will not set foot in {there}, {way}.
        there: Dog tracks circle this place and never enter; scratched on a stone are the thanks of one who fled from {here}.

    The empty pilgrims:
      known_as: The smiling twelve
      text: Twelve people sit in a ring, in good clothes, smiling. Sand has drifted into their laps.
      wants: Nothing. One murmurs that the party is standing in the fountain.
      secret: Two [[beckoner|beckoners]] have held them for three days in a dream of gardens, and are feeding on the weakest. Nine can be saved. Shade breaks the spell, one person at a time, and the woken fight to go back. The pair stand among them, as two more pilgrims whose laps are clean. They offer each rescuer a dream of their own, and leave if three are woken. The saved give 20 silver each, when they have stopped crying. One old woman, who is dying anyway, asks quite clearly to be left.
      lie: There is a new oasis where {here} have stopped, and they invite everyone to join them.
      tie:
        to: holy
        here: The pilgrims' priest went ahead to {there}, {way}, and has their purse.
        there: Pacing and counting days, a priest holds 240 silver in trust, and would spend it all to find {here}.

    The well diver:
      text: Greased from head to foot, a woman sits by a hole, breathing slowly. A boy holds her rope and a sandglass.
      wants: Someone strong on the rope, and a second diver if anyone dares.
      secret: "{woman#1} has found a drowned chapel with a silver font, worth 600. It lies far under water (three <<swimming tests>>), and takes two to lift. A [[crocodile]] took her last partner; she says so if asked. The boy hauls when the glass runs out, whatever is happening. The beast can be drawn off by a carcass on a second rope, for <<5 rounds>>. Air lies under the chapel dome, for anyone who looks up. She will drop the font to save a partner, and expects the same."
      rumour: Half of a fortune is on offer from {here}, to anyone who can hold their breath.
      tie:
        to: lived-in
        here: Her last partner lived, and is at {there}, {way}, with a better route.
        there: Short of one foot, a diver convalesces here, and has remembered an air pocket that {here} should be told about.

    The exiled fire:
      known_as: The frugal flame
      text: Blue and low, a flame creeps from bush to bush, burning as little as it can.
      wants: A hearth. It offers a year's service and will say frankly what it did.
      secret: This [[living blaze]] killed a family, by flaring in its sleep. It is sincere, and fights fiercely for its keeper. On any night that it is fed more than a handful, it dreams again. Their surviving son follows with two skins of water. He is eleven, and arrives that night. It will not defend itself, and two skins are just enough. He asks the party to hold the lid. If he is got to talk to it first, he learns that it carried him out, and does not know what to do; he will abide by what they say.
      rumour: There is no better guard than {here}, so long as you keep it hungry.
      tie:
        to: ruin
        here: The fire goes back each year to {there}, {way}, where it happened.
        there: Five small heaps of fresh ash lie in a row, left as offerings by {here}.

    The rained-on man:
      text: Under a dripping hat walks an old man, soaked through. Rain falls on him and nowhere else.
      wants: One dry night. Failing that, protection from those who would keep him.
      secret: "{man#1} once carried Little Rain across a river, and this is her thanks. He yields ten skins a day. He has escaped from three cisterns, and six [[caravan guard|caravan guards]] from the last are close behind. He knows which way she went. The guards offer 150 silver for him, and his trail is a line of mud. He can be hidden in a trough, or disguised as a leak. An umbrella has never occurred to him, and making one takes <<repair>>. For one dry night he travels with the party for a week, and cries in his sleep from happiness."
      rumour: Walk beside {here} with a bowl, but do not lay a hand on him.
      tie:
        to: [village, town, city]
        here: His last jailer is at {there}, {way}, with the chain ready.
        there: At the bottom of a rich man's tank are a stool and a shackle, kept for the return of {here}.

    The lion hunter:
      known_as: The girl in yellow paint
      text: Painted yellow and wearing claws, a girl walks alone with a short spear. She does not look round.
      wants: To kill a [[lion]] before dawn, and so inherit her mother's well. Nobody may help, but witnesses are needed.
      secret: Her uncle has sawn the spear half through, as a <<notice test>> will show. The lion is close and has a mate. Lending {woman#1} a weapon is lawful, and so is fighting the second beast. She is too proud to take another spear unless shown the cut, or tricked into a swap. With a sound one she wins, and is hurt; the mate then comes from behind. The uncle's own witness will swear that she was helped, unless frightened or outnumbered. She gives her witnesses the skin, worth 100 silver, and free water.
      rumour: Whoever stands witness for {here} will drink free for life, if she lives.
      tie:
        to: lived-in
        here: The uncle is waiting at {there}, {way}, already in mourning.
        there: Dressed for a funeral, a well owner's brother has sawdust on his cuff, and asks for news of {here}.
