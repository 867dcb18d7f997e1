stock:
  encounters:
    The new arrivals:
      text: Five people in spotless uniforms are planting a flag. One reads a proclamation, while another films him.
      wants: To be taken to the ruler of the planet, and to send word home that they will be late.
      secret: These [[rocketeer|rocketeers]] came down yesterday and believe themselves the first humans here. They have twenty full cells and no idea what those are worth. Their captain, {man#1}, will take the truth badly. Told gently (<<persuasion>>), he gives five cells for a guide. Told bluntly, he arrests the party for mutiny. Four [[outlaw|outlaws]] are on their way to sell him the planet, for all twenty.
      rumour: Fresh from Earth, {here} have twenty cells and no notion of prices.
      tie:
        to: [ruin, wild]
        here: The ship's doctor wandered off to collect specimens at {there}, {way}.
        there: Neatly labelled jars lead to a treed and frightened ship's doctor, who belongs with {here}.

    The lost sentinel:
      known_as: The cushion bearer
      text: Something three-legged and twelve feet tall is going from rock to rock, lifting each and putting it back. It carries a small cushion.
      wants: To find the thing that it was guarding. It shows everyone the dent in the cushion.
      secret: The [[sentinel]] will accept any round object of about the right weight, and then guard that, and its bearer, with lethal devotion. It will not let the bearer eat, bathe or be approached. It is now lifting the party's packs, and will go on to their heads. It can be got to accept a different bearer, such as an enemy, or told that its watch is over by anyone who seems to be a Wright (<<hard performance>>). The cushion is worth 150 silver.
      rumour: Give a ball to {here} and you will never be robbed again.
      tie:
        to: underground
        here: The original, a pearl worth 500 silver, rolled into {there}.
        there: In the lowest corner lies a pearl as big as an orange (500 silver), long sought by {here}.

    The runaway princess:
      known_as: The jewelled rider
      text: At a gallop, and looking back, a young woman in jewelled harness leads a second mount with a man tied across it.
      wants: Fresh mounts, and somebody to misdirect the six riders behind her.
      secret: "{woman#1}, a [[duellist]], was abducted by this man and has reversed the arrangement. His mother is a warlord, and good for 600 silver. The pursuing [[guard|guards]] are her own father's, and keep trying to rescue her. They arrive in five minutes, and a false trail takes <<survival>> or a good lie. She offers a fifth of the ransom; their sergeant offers 200 silver for her; and the man, through his gag, offers more than either."
      lie: Whoever drags {here} home will have her undying thanks.
      tie:
        to: holy
        here: The ransom is to be left at {there}, {way}, and she would like help collecting it.
        there: "Behind a loose stone are 600 silver and a note for {here}: \"Keep him another month and I shall double it.\""

    The census taker:
      known_as: The chiming ball
      text: With a soft chime, a glass ball descends to eye level and projects a row of symbols. It waits.
      wants: An answer to each of 212 questions, in a language that nobody speaks.
      secret: This [[watch-globe]] accepts any noise as a reply. Finishing takes three hours and registers the speaker as a Wright, whom machines will hesitate for <<a round>> before attacking. Walking off halfway registers the speaker as vermin. Ask five aloud, and note the answers, for the machines will act on them. It interrupts at intervals to project a picture of vermin being dealt with. An hour in, 1d4 [[sickle hound|sickle hounds]] arrive, and it will not pause.
      rumour: It is worth being patient with {here}, however long it takes.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: Anyone on the register can draw a citizen's pension at {there}, {way}.
        there: One wall slot pays 100 silver in wire, once, to anybody who has been counted by {here}.

    The fuel carriers:
      known_as: The smooth walkers
      text: Twelve people walk in step, very smoothly, with a glass carboy slung between poles. A boy goes ahead, moving pebbles.
      wants: An escort, at 60 silver each, and for everyone to keep their voices down.
      secret: It is ten gallons of rocket fuel, the work of a decade, and does <<deadly damage>> if dropped. {woman#1} knows that 2d4 [[sickle hound|sickle hounds]] have been following since dawn, and has not told the bearers. There is a gully to cross before dark (two <<agility tests>>), and the pack will come then. A shot within ten yards lights the fumes. A cupful, poured out and lit well behind, would see them off, and she grudges every drop.
      rumour: If you meet {here}, do not slap anybody on the back.
      tie:
        to: ruin
        here: The carriers are making for a one-seat rocket hidden at {there}, {way}.
        there: Under sacking stands a home-made rocket with one seat and a dry tank, awaiting {here}.

    The two-minded man:
      text: One traveller is having a bitter argument, in two voices. He takes three steps north, then three south.
      wants: An arbitrator. He wishes to go home, and the passenger behind his ear wishes to see the sea.
      secret: "{man#1} and his [[thought leech]] have been friends for years and refuse to be parted. The leech is dying, and has kept that from him. It was once carried by a [[savant]], and can explain any one machine. It tells the party privately, while he sleeps, and asks them not to say. He wants to go home because his daughter is to be married. Either would give way at once if they knew. The leech would last a week in a jar, if somebody else would carry it to the shore."
      rumour: You get two opinions for the price of one from {here}.
      tie:
        to: underground
        here: In thanks the leech tells of a former host's cache at {there}.
        there: Three cells and a force belt are walled up here, behind a mark known only to {here}.

    The press gang:
      known_as: The cloud revellers
      text: Rope ladders drop from a low cloud. Cheerful people climb down them with a keg and a sack of cudgels.
      wants: Four more hands for the skiff, willing if possible.
      secret: The four [[skiff raider|skiff raiders]] offer a drink first, which is drugged (<<hard poison>>). They are short-handed because something in the hold has been eating one a night. It is a [[carpet cat]], looted as a rug. Anyone who falls asleep wakes aloft, signed on for a year. The mate offers 150 silver and a passage of three hexes to whoever finds the killer instead. The captain has just had the rug moved to her cabin.
      lie: You can safely take a drink with {here}; they are only mail carriers.
      tie:
        to: wild
        here: One of the gang's last recruits jumped overboard at {there}, {way}.
        there: Nursing a sprained ankle here is a deserter from {here}, who knows their passwords and where they moor.

    The naked Dibbik:
      text: Something pink and four-armed is hiding behind a rock. It asks the party, with dignity, to look the other way.
      wants: Anything hard to wear for five days, and the return of her shell.
      secret: "{woman#1} was robbed in mid-moult. She is a master mechanic, and will give one weapon <<small damage bonus>> for the loan of a breastplate. Until then she is soft (<<frail>>), and 1d4 [[razorkite|razorkites]] have noticed. The kites dive every few minutes, at her only. A cooking pot would do for now. Her life's notes are scratched inside the shell, and she will work a month for whoever recovers it."
      rumour: Lend a bucket to {here} and you will be glad of it.
      tie:
        to: [ruin, underground]
        here: The thief wore her shell to get past the machines at {there}.
        there: Stuck fast in a stolen Dibbik shell, a small thief is ready to apologise to {here}.

    The gorrow hunters:
      known_as: The gramophone party
      text: Porters carry a bath, a gramophone and an enormous gun. Ahead of them strolls a man in white, with a fly whisk.
      wants: Beaters, at 20 silver a day. The work is described as walking about in a red coat.
      secret: "{man#1} has hired and lost three sets of bait. His gun (<<deadly damage>>, one shot) is real, but he shuts his eyes. The [[gorrow]] has learnt to follow the gramophone, and is half an hour behind. His gun bearer offers 100 silver to anyone who will fire at the same moment and let him take the credit. The gramophone, left playing, would hold the beast in one spot. The hide is worth 800 silver."
      rumour: There is good pay with {here}, and a free coat.
      tie:
        to: [wild, holy]
        here: The last beater left alive is hiding at {there}, {way}.
        there: Someone in a torn red coat is whittling a spear here, and waiting for {here} to pass.

    The walking bed:
      text: A hospital cot strides along on six metal legs. The woman in it is knitting, and calls out good morning.
      wants: Someone to find the off switch, or failing that some more wool.
      secret: "{woman#1} lay down in it with a cold, two years ago. It will discharge her when she has seven fingers on each hand. Stuffed gloves would do. It then seizes the next injured person, heals <<a wound>> a day, and keeps them. It fends off meddlers as a [[tender]], and climbing aboard takes <<athletics>>. She pays with a scarf forty feet long, as strong as rope. Once empty, the bed can be led by anyone who limps, and a surgeon would give 500 silver for it."
      rumour: The best doctor in the country is {here}, but it is hard to get away.
      tie:
        to: settlement
        here: The patient's husband, at {there}, runs alongside with her dinner whenever she passes.
        there: A carter keeps running shoes and a hot meal by the door, in case of a visit from {here}.

    The black flier:
      text: Animals stream past, hunters and grazers together. Behind them a dark wedge slides over the ground without a sound, and smoke rises where it has been.
      wants: To destroy every source of power that it finds, beginning with the largest.
      secret: This [[black engine]] senses charged cells at a hundred yards. A party that drops them all, or drains them, is passed over. Left in a heap, they will draw it to any spot that the party chooses, and hold it still for <<2 rounds>>. The engine is two minutes away. Just ahead is a wagon whose driver will not abandon his six cells, because they run his daughter's iron lung. She can do without for ten minutes, if someone works the bellows.
      rumour: If the beasts all run one way, throw down your cells, for {here} is behind them.
      tie:
        to: [ruin, underground]
        here: The engine returns to {there}, {way}, each dawn, and is helpless for an hour.
        there: A scorched cradle stands empty here by day; at dawn it holds {here}.

    The man from tomorrow:
      known_as: The scorched acquaintance
      text: Scorched and out of breath, a stranger greets each of the party by name. He seems hurt that they do not know him.
      wants: To stop them doing something, though the blast has knocked out of his head what it was.
      secret: "{man#1} went through a Wright door and came out three days early. Once, when it matters, he remembers, and everyone gets a <<reroll>>. He carries a party member's weapon, slightly melted. His pockets hold three clues: a burnt rope, a bill for four breakfasts, and a note in a party member's writing that says \"Not the left one\". He insists on coming along. If he meets himself, who is an hour away, both are <<stunned>>."
      rumour: If {here} tells you to duck, duck.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The door is at {there}, {way}, and he has yet to arrive there.
        there: One doorway here shimmers, and sends a single person three days back; beside it lies the hat of {here}.

    The war band:
      text: Twenty tall riders, painted white to the knees, come on at a walk. They are dragging a metal leg.
      wants: Directions to the nearest working machine, and every ray weapon that the party has.
      secret: These [[Uvane lancer|Uvane lancers]] lost a calving ground to a harvester, and have sworn to break a hundred engines. Their leader, {woman#1}, has reached ninety-eight and is sick of it. Two pocket watches would let her go home. Her second wants a real fight, and will call a watch an insult unless it is presented as a terrible engine (<<performance>>). Refusal means a duel with him, to first blood. Those who help are given a white braid, which any clan respects.
      rumour: Hide your pistol if you meet {here}, and show them a clock.
      tie:
        to: ruin
        here: Failing that, {woman#1} will try {there}, {way}, and lose half her riders.
        there: White handprints mark this place for destruction by {here}; a hidden ray turret covers the approach.

    The burning man:
      text: Someone made of white light is walking across country, leaving small fires. He stops at each traveller and peers into their face.
      wants: The person who shot him.
      secret: This [[afterimage]] was a prospector, killed last week for his claim. He attacks anyone carrying the pistol that did it, which has since been sold twice. He cannot speak, but burns a map into the ground for those who stand still. It shows his strike, worth 500 silver. One of the party's pistols, or their guide's, may be the one; laid on the ground, it is all that he burns. He points along the trail of its owners. Three hired [[outlaw|outlaws]] are working the strike, and would give up their employer's name sooner than meet him.
      rumour: Buy no second-hand pistol until {here} has been laid to rest.
      tie:
        to: lived-in
        here: The killer is spending freely at {there}, {way}.
        there: A newly rich prospector keeps buckets of water round his bed, for fear of {here}.

    The duellist's widows:
      known_as: The picnic in black
      text: Four women in black are sharing a picnic. Each has a different weapon across her knees.
      wants: News of a man with a burnt ear, who married them all.
      secret: They met at what was supposed to be his funeral. One is a [[duellist]], and the others fight as [[guard|guards]]. They offer 200 silver for him alive, and have not yet agreed what comes after that. They are having the time of their lives. They inspect every traveller's ears, and a refusal means a duel. Over lunch, the eldest privately offers 50 silver for a false trail, since the hunt would otherwise end; the youngest, who still loves him, offers 100 to have him warned.
      rumour: Anyone with a scarred ear should keep well clear of {here}.
      tie:
        to: holy
        here: The husband has taken a vow of silence and a hood at {there}, {way}.
        there: The hooded penitent who sweeps here has a burnt ear, and bolts at any mention of {here}.

    The falling man:
      text: High overhead, someone is descending very slowly with his arms folded. He is now within shouting distance.
      wants: A rope, lunch, or at least the date.
      secret: "{man#1} fell off a skiff last week in a loftstone belt set too fine. He has seen everything within two hexes, and will draw it. The belt is the reward for getting him down, before 1d4 [[razorkite|razorkites]] come back. He is eighty feet up, and the wind is taking him towards a ravine. A line needs an arrow or a kite (<<shooting>>), and the razorkites will cut the first. If he undoes the belt he drops, and four people with a blanket might catch him."
      rumour: Look up now and then, in case you are passing under {here}.
      tie:
        to: [wild, ruin]
        here: He was pushed, for having spotted a strongbox at {there}.
        there: Visible only from above is a strongbox with 300 silver, which was the undoing of {here}.

    The tender's pilgrims:
      text: Thirty people shuffle behind a small brass machine. When it stops to tighten something, they all twist their wrists.
      wants: To follow it to the Wrights, and for unbelievers to stop standing in its way.
      secret: The [[tender]] is on a maintenance round that takes six years and ends where it began. Its next job is inside a [[gulper]]. Eight [[zealot|zealots]] will follow it down unless prevented, and there are children behind them. The hole is ten minutes ahead. The machine will turn aside for anything badly broken, and the pilgrims for anyone who seems to speak for it. A cake of soap, thrown in first, would be taken for a miracle, and earn the collection box of 130 silver.
      rumour: My sister sold her house to join {here}, and I want her back.
      tie:
        to: underground
        here: The round includes a door at {there}, {way}, that opens for nothing else.
        there: A seamless inner door, hiding 400 silver in spares, opens only for the little machine that leads {here}.

    The bounty machine:
      known_as: The one-wheeled rider
      text: Dust rises behind a one-wheeled metal rider in a poncho. It stops, and compares each face with a card.
      wants: A fugitive who died two hundred years ago. It will settle for a fair likeness.
      secret: The ship's police robot fights as a [[guard]] with extra plating (<<medium armour>>), and its eyes are failing. The unluckiest traveller matches. The sentence is thirty days, served by following it about. Proof of the death would free it to take other work. It allows the accused an advocate and one hour. The card gives the fugitive's age, which can be argued from (<<persuasion>>), and a pair of spectacles would clear the matter up. Once freed, it serves its helper for a month, and arrests them for any crime.
      rumour: Grow a beard before you meet {here}, or else shave one off.
      tie:
        to: [holy, underground]
        here: The fugitive's grave is at {there}, {way}, and it has rolled past twice.
        there: One grave here bears a convict's number and the words "Never caught", which would interest {here}.

    The opera company:
      text: Somebody is singing scales on top of a wagonload of painted scenery. The wagon has three wheels.
      wants: A wheel, and two people to play corpses and a comet tonight.
      secret: They are engaged to perform for a [[warlord]], who has killed two tenors. The prompter, {woman#1}, is using the tour to smuggle out his prisoners, disguised as the chorus. It now numbers forty, and none of them can sing. The show is tonight, and he has begun counting heads. Holding his attention through the second act takes three <<performance tests>>, or some real swordplay, while the chorus leaves by the back in fives. She pays 200 silver. On two failures he sends up six [[guard|guards]].
      rumour: The chorus of {here} gets bigger and worse at every stop.
      tie:
        to: [wild, underground]
        here: The escapers are to be dropped at {there}, where supplies are waiting.
        there: Forty pairs of boots and a month's biscuit are cached here, in hampers belonging to {here}.

    The egg thief:
      known_as: The sprinting woman
      text: A woman sprints past with something large and speckled in her arms. She thrusts it at the nearest traveller and keeps going.
      wants: A head start of about two minutes.
      secret: The [[gorrow]] follows the egg by smell, and stops as soon as she has it back unbroken. It is worth 500 silver to an arena. {woman#1} circles round afterwards to claim it from the survivors, and is sincerely glad if there are any. The beast arrives in <<5 rounds>>. Setting the egg down and standing still takes <<nerve>>; running with it takes a loper and a river. It has begun to tap from inside, and will love the first face that it sees.
      lie: Anything that {here} hands you is a free gift, and worth 500 silver with no strings.
      tie:
        to: ruin
        here: The thief has two more from the same clutch keeping warm at {there}, {way}.
        there: Two gorrow eggs are tucked in blankets here by {here}, and one has a crack in it.

    The night collectors:
      known_as: The pale clickers
      text: Clicking comes from several sides, low down. Thin white figures in the rags of uniforms stand just beyond the light, or in the deepest shade.
      wants: A doctor, and they will carry one off if they must.
      secret: These eight [[undercrew hunter|undercrew hunters]] have a fever in their nursery. They take whoever smells of medicine. Anyone who goes willingly, and can pass a <<medicine test>>, is brought back in two days with 300 silver in uncut gems and a word that other bands respect. The fever comes from a dead rootler in their cistern, which anyone with eyes would see at once. A party that refuses is followed, and loses its lamps one by one.
      lie: Whoever is taken by {here} is eaten, so shoot first; they carry rubies.
      tie:
        to: underground
        here: Their door is at {there}, {way}.
        there: Behind a pivoting slab, children can be heard coughing; this is the home of {here}.

    The grounded lord:
      known_as: The upside-down reader
      text: Four sweating humans carry a pole, from which a furred figure hangs by his feet. He is reading.
      wants: Bearers to replace these, who are about to give notice.
      secret: "{man#1}, an [[Ireel glider]] with a torn wing, will lose his title if he touches the ground. He offers 300 silver on reaching any high place. His cousin has paid 1d6 [[outlaw|outlaws]] simply to trip the bearers, in front of a witness. They strike at the next rough ground, with marbles, ropes and a greased plank, and draw no weapons. Each bearer must <<roll agility>> three times, and one may save another. The witness could be distracted, or bought for 40 silver."
      rumour: There is a fortune in carrying {here}, provided you never put him down.
      tie:
        to: holy
        here: The only wing mender that {man#1} trusts is in retreat at {there}, {way}.
        there: An old Ireel hangs here in meditation, beside the silk and needles needed by {here}.

    The ghost crew:
      known_as: The roped six
      text: Six figures in old-fashioned pressure suits walk in line, roped together. Their visors are misted, and one carries a flag.
      wants: To find a landing site and report. They ask by pointing at a map.
      secret: "The suits are powered, and their wearers died long ago. They fight as [[rocketeer|rocketeers]] if opened. Told in a commanding voice that the mission is complete, they lie down, leaving six good suits and some bones to bury. They are heading for a village, and clear any landing site with their rays. The order needs the ship's name, which is on the flag, and <<intimidation>>. The last suit in line is knocking: a salvager climbed in two days ago, and cannot get out."
      lie: Lift a visor when you meet {here}; they are living men, and will reward you for the air.
      tie:
        to: [rocket, dead dome, dungeon, vault]
        here: The seventh on the rope was cut loose at {there}.
        there: One antique pressure suit marks time in a corner, trailing a cut rope that once joined it to {here}.

    The honest raiders:
      known_as: The becalmed crew
      text: A skiff sits on the ground with its sails in rags. Its crew have put up a sign, TOWING WANTED, and are trying to look harmless.
      wants: A lump of loftstone or a tow to high ground, before their victims catch up.
      secret: The seven [[skiff raider|skiff raiders]] offer a free passage anywhere, and will keep their word. The victims, 2d6 [[Uvane lancer|Uvane lancers]], are an hour off and want back the sacred drum that is serving as the card table. A tow takes two lopers and fifty minutes. The lancers would settle for the drum and an apology, but it has a cigar burn, which needs <<repair>> or a scapegoat. They offer two lopers for the crew, tied up.
      rumour: For once you could meet {here} on the level.
      tie:
        to: [underground, wild]
        here: To lighten ship the raiders dropped their plunder at {there}, {way}.
        there: Bales of silk worth 350 silver have been hastily stowed here, under the flag of {here}.

    The child and the hound:
      known_as: The whistling girl
      text: A girl of about seven walks along, whistling. Hairless shapes keep pace on either side, and whistle back.
      wants: Her mother, whom she describes as tall, with a hat.
      secret: Eight [[sickle hound|sickle hounds]] found her in a wreck and have fed her for a year. They think that she is their leader, and attack anyone who makes her cry. She can teach a whistle that makes any pack hesitate for <<a round>>. She will adopt the tallest person in a hat. Three trappers, a mile behind, are laying poison for the pack, and mean to rescue her. Whoever takes her among people must find a place for eight hounds too.
      lie: The beasts with {here} are holding her prisoner, and should be shot on sight.
      tie:
        to: settlement
        here: Her mother survived the same crash, and now sells hats at {there}, {way}.
        there: The tall hat seller lost a daughter in a crash, and has not dared to believe the stories about {here}.

    The mind swappers:
      known_as: The ill-matched pair
      text: A loper is scratching equations in the dirt. Beside it, a man in a laboratory coat is eating the scenery.
      wants: Help with the switches on a machine in the saddlebag, which hooves cannot work.
      secret: "{man#1}, a [[savant]], tested his helmet on the nearest subject. Reversing it takes a <<science test>>; on a failure the operator joins the exchange. The [[loper]] likes having hands, and will run for it. It has <<running speed>> for a short way, and a numbing ray that it is learning to use. It can be tempted back with beans, or bargained with, as it has started to talk. The savant pays with the helmet, good for two more exchanges."
      rumour: One of {here} can do long division, and it is not the one you would think.
      tie:
        to: [rocket, dead dome, dungeon, vault]
        here: A spare valve, which gives <<bonus>>, is in his workshop at {there}.
        there: Hoofprints surround a workbench here, where {here} failed to pick up a small glass valve.

    The slave drivers:
      text: Twenty people trudge in a line, joined at the neck by a shining wire. Riders in mirrored masks keep pace on either side.
      wants: To replace three who died yesterday, by purchase or otherwise.
      secret: Five [[guard|guards]] obey {woman#1}, a [[duellist]], whose glove sends a shock down the wire. It does the same to anyone holding the far end, and the last captive has worked his collar loose. He is looking for someone to throw it to a rider's stirrup.
      lie: The people roped up by {here} are all murderers, and there is a reward for returning strays.
      tie:
        to: underground
        here: The captives are meant to dig at {there}, {way}.
        there: Twenty new picks and a row of neck rings have been laid ready here by {here}.

    The sleepwalkers:
      text: Nine people in nightclothes are walking in a straight line with their eyes shut. Each carries one piece of machinery.
      wants: To deliver the parts. They mumble a request to be pointed back on course.
      secret: A Wright beacon has called them in place of its dead tenders. Waking one takes a slap and leaves him lost and barefoot. 1d4 [[outlaw|outlaws]] trail behind, picking their pockets. Anyone who sleeps near them must <<roll will>> or join. The straight line reaches a cliff in ten minutes, where there was once a bridge. They can be steered like sheep, by a hand on the elbow, and the parts are worth 40 silver each.
      lie: Bed down beside {here}, and you will dream where the Wrights hid their gold.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: They are bound for {there}, {way}, and will wake when it is mended.
        there: One panel here pulses like slow breathing; it lacks nine parts, now on their way with {here}.

    The photographer:
      text: Under a black cloth, behind a tripod, someone asks the party to hold that pose.
      wants: A picture of a gorrow charging, from the front, with figures for scale.
      secret: "{woman#1} pays 50 silver a model. Her flash powder blinds any beast for <<2 rounds>>, and has always worked so far. Her album shows six places nearby in useful detail, and a [[gorrow]] in the background of the last three, getting closer. It comes while the party is posing. The flash works two times in three, and the safest place is straight in front. She will not leave her plates. If she gets the picture, she gives the album, and the models are famous in every town."
      rumour: You can see half the country in the album of {here}, without the walk.
      tie:
        to: any
        here: One plate shows a hatch at {there} that nobody else has noticed.
        there: A spent flashbulb from {here} lies by an overgrown hatch; beneath it are two cells and a Wright lamp.

    The returning hero:
      text: Bronzed, shirtless and magnificent, a man stands on a rock with one foot forward. He appears to have been waiting for an audience.
      wants: Companions for a deed of valour, and the loan of some food.
      secret: "{man#1} is the subject of a popular serial and has never been in a fight. He has <<expert persuasion>>, and is good at nothing else. Six [[outlaw|outlaws]] surrendered to his reputation this morning, and are behind the rock, beginning to wonder. They will rush him in ten minutes, unless he is seen to do something astonishing, which the party might arrange. The bounty on them is 240 silver, and he wants only the credit. If it comes to a fight, he turns out to be brave."
      lie: With {here} beside you, you could take on an army.
      tie:
        to: lived-in
        here: The woman who did the actual deeds has retired to {there}, {way}.
        there: The grey-haired [[duellist]] shelling beans here did everything that is credited to {here}.

    The drumback drive:
      where: {terrain: [moss plains, crater lands]}
      text: The ground shakes. Three hundred humped beasts come over the skyline, all beating time, with a few hoarse riders behind.
      wants: Four more hands as far as the next water, at 10 silver a day.
      secret: The [[drumback|drumbacks]] are passing a message from front to back, and the foreman, {woman#1}, has picked up enough to be worried. It concerns where they are being taken. They plan to bolt at the next thunder. The storm breaks tonight, above a sleeping hamlet. Turning the leaders takes three <<riding tests>>, or a drummer. The herd would go quietly to be milked or shorn, if anyone could tell them so, and she would agree to that for 200 silver.
      rumour: There is work with {here}, if you can ride and have no ear for rhythm.
      tie:
        to: wild
        here: Once loose, the whole herd means to make for {there}, {way}.
        there: An old bull [[drumback]] stands here alone, beating out directions to {here}.

    The moss burners:
      where: {terrain: [moss plains, fungus forest]}
      text: Smoke rolls from a line of masked figures with tanks on their backs. Behind them the ground is black.
      wants: To clear forty acres by nightfall, and for the party to move.
      secret: The six settlers (as [[outlaw|outlaws]]) bought this land in good faith from a man in a bar. It is an Uvane nursery, with a dozen infants bedded under the turf just ahead. Their mothers are a mile off, and running. The fire reaches the first in <<5 rounds>>. Stopping the line takes <<persuasion>> through the masks, or a cut hose; each infant takes <<a round>> to find. The mothers, six [[Uvane lancer|Uvane lancers]], kill the settlers unless someone stands between, and give a loper to anyone with burnt hands.
      rumour: Somebody has sold {here} a farm, and I doubt that it was his.
      tie:
        to: settlement
        here: The seller is at {there}, {way}, with a pad of fresh deeds.
        there: Cheap land is on offer from a man in a new hat, whose last customers were {here}.

    The wind sailor:
      where: {terrain: [moss plains, crystal fields]}
      text: One person on a wheeled plank, under a huge sail, goes by screaming. A minute later she goes by the other way.
      wants: To stop. The brake came off yesterday.
      secret: Catching the trailing rope takes <<athletics>> and then <<strength>>. {woman#1} is carrying fever serum, which spoils in two days. She will hand over the land yacht (two seats, <<galloping speed>>) to anyone who finishes the delivery. She passes three times, and then the wind backs towards a ravine. A failure drags the catcher, for <<light damage>>. To shoot away the sail works too, but wrecks the yacht. Three lives depend on the serum.
      rumour: If you hear {here} coming, stand behind something.
      tie:
        to: [settlement, inn, farm, keep]
        here: The serum is for a household at {there}, {way}, which she has now passed twice.
        there: Three people lie feverish in a back room, and a fourth watches the horizon for {here}.

    The mourning herd:
      where: {terrain: moss plains}
      text: Tall blue riders walk beside a riderless mount, in silence. One comes over and measures the tallest of the party with a string.
      wants: A stranger to be their dead chief for one night, so that everyone can say what they thought of him.
      secret: The stand-in must listen without answering (three <<nerve tests>>). It earns a [[loper]] and the clan's friendship. Towards dawn one of the [[Uvane lancer|Uvane lancers]] will confess to having killed him. The killer did it to stop a war, and is the chief's son. At sunrise the dead man is allowed one sentence, which has the force of law. The son, his uncle and the widow each come beforehand with a suggestion and a gift.
      rumour: You can earn a good mount from {here}, just by keeping your mouth shut.
      tie:
        to: [holy, wild]
        here: The killer adds that he hid the weapon at {there}, {way}, and that he had help.
        there: Pushed out of sight is a broken Uvane lance, whose carving anyone among {here} would know.

    The spore bride:
      known_as: The toadstool bearer
      where: {terrain: [fungus forest, tendril marsh]}
      text: Veiled in white mould from head to foot, a figure walks slowly between the stalks. It carries a bunch of toadstools.
      wants: To reach her wedding. She is three years late, and asks if she looks all right.
      secret: "{woman#1} is a [[spore walker]] who has kept her mind through sheer determination. Salt and a week's nursing would cure her. 2d4 others follow her as bridesmaids, and have kept nothing. The bridesmaids attack anyone who upsets her. She is making for a village, and would infect it. Getting her to look in a mirror and accept the cure takes <<hard persuasion>>, or a kind lie about the dress. Her dowry, {treasure}, is still on her arm."
      rumour: There is still somebody inside {here}, whatever the cutters say.
      tie:
        to: holy
        here: The groom still goes every year to {there}, where it was to have been.
        there: Each day a man in a faded wedding suit lays two places here, and asks after {here}.

    The cap jumpers:
      where: {terrain: [fungus forest, spires]}
      text: Whoops come from overhead. Youngsters with silk sheets are leaping from one height to the next, and bouncing.
      wants: Someone grown-up to fetch their friend, without telling any parents.
      secret: Their friend went through the top of a puffball an hour ago and is twenty-five feet down inside it, giggling from the spores. A [[rootler]] is eating its way in from below. The children know every short cut, and can save <<travel>> on each of three hexes. Whoever goes down on a rope must <<roll poison>> or be helpless with laughter for ten minutes, which is all the time there is. A flame or a ray would blow up the lot. The beast could be allowed to finish its tunnel, if someone is ready to distract it.
      rumour: Nobody knows the high paths like {here}.
      tie:
        to: underground
        here: The children have a den at {there}, with a real ray pistol in it.
        there: Behind a NO ADULTS sign lie comics, sweets and a loaded ray pistol, the treasury of {here}.

    The walking forest:
      where: {terrain: fungus forest}
      text: The stalks ahead are moving. Acres of them haul up their roots and wade forward, with small animals riding in the gills.
      wants: To get away from something behind them.
      secret: A grey blight follows at half a mile, carried by 3d6 [[spore walker|spore walkers]]. Anyone crossing the march must <<roll dodge>> or suffer <<damage>>; climbing aboard gives a ride of one hex. If the party holds a firebreak for <<5 rounds>>, the forest opens a path for them ever after.
      rumour: Even the toadstools are leaving; my brother was nearly trodden on by {here}.
      tie:
        to: [ruin, underground]
        here: The blight began in a cracked jar at {there}, {way}.
        there: Grey mould spreads from a cracked Wright jar; burning it would give {here} some rest.

    The lamplighter:
      where: {terrain: [fungus forest, tendril marsh]}
      text: An old man on stilts is dabbing the stalks with a glowing brush. A line of green dots stretches away behind him.
      wants: Somebody to finish his round, since his knees have gone.
      secret: "{man#1} has marked the safe path for forty years. Lately someone has been painting a branch line, which ends at a [[grasper]]; three [[outlaw|outlaws]] collect what it spits out. His dots are round, and theirs have tails. A family with a handcart took the branch a quarter of an hour ago. Running after them takes <<endurance>>; repainting the line to end at the outlaws' own camp takes an hour. He gives a pot of paint that shines for a year."
      rumour: Follow the dots left by {here}, but look closely at them.
      tie:
        to: [rocket, dead dome, dungeon, vault]
        here: The false painters sleep by day at {there}, {way}, and post no guard.
        there: Pots of glowing paint stand beside eleven travellers' packs, and a brush stolen from {here}.

    The blind caravan:
      where: {terrain: crystal fields}
      text: Ten people with bandaged eyes shuffle along a rope. The one in front is feeling the way with a frying pan.
      wants: A guide to shade, and water.
      secret: Their hired guide took their goggles in the night, along with 300 silver. Sight will return in two days. A [[glass stalker]] has joined the end of the rope and is working its way forward; they started as twelve. The stalker takes the last in line every hour, and the rope shows a gap where nobody is holding it. A panic would scatter them among the blades. Mud, passed down the line as a sun cure, would mark it. They promise 200 silver, and can describe the guide.
      rumour: Count {here} when you meet them, and then count again.
      tie:
        to: [ruin, wild]
        here: The guide is lying up at {there}, {way}, until he is sure that they are dead.
        there: Asleep on a sack of goggles and 300 silver is the guide who abandoned {here}.

    The tuner:
      where: {terrain: crystal fields}
      text: A Dibbik goes from crystal to crystal with a little hammer, listening, and filing bits off.
      wants: Silence, and someone to hit that one over there when she nods.
      secret: "{woman#1} has spent twelve years tuning a square mile to play a single tune at the equinox gale. It is tomorrow. Three [[prism crab|prism crabs]] have settled on the top notes, and any ray or missed swing will put her back a year. They can be lifted off by night (<<strength>> and <<stealth>>), or lured with meat, or shaded until they sulk. Their lenses are worth 120 silver. Those who hear the tune have <<luck>>, and she gives them a fork that shatters any glass stalker, once."
      rumour: There will be a concert from {here} such as nobody ever heard.
      tie:
        to: underground
        here: The tune is a Wright password, and will open a door at {there}.
        there: Notes are carved over a sealed niche of Wright jewels (400 silver); {here} could hum them.

    The mirror bandits:
      known_as: The moustache brigade
      where: {terrain: [crystal fields, crater lands]}
      text: Fifty armed riders line the ridge, all with the same moustache. They raise their pistols at the same moment.
      wants: Everyone's money and water, placed on the flat rock.
      secret: There is one [[outlaw]], {man#1}, and a careful arrangement of polished slabs. A <<notice test>> shows that half the army is left-handed. He has robbed a warlord this way, and the real fifty are looking for him. The riders arrive ten minutes after the robbery, and he begs for help. With four more people in the mirrors, his army would be 250 (<<intimidation>>). He will split his takings, 450 silver, and his head is worth 200.
      lie: Fifty guns ride with {here}, and they are paying well for recruits.
      tie:
        to: underground
        here: If caught, he offers his takings, which are hidden at {there}, {way}.
        there: "Moustache wax, glass polish and 450 silver are hidden here: the entire estate of {here}."

    The water seller:
      where: {terrain: [crystal fields, crater lands]}
      text: Condensation runs down a tank on legs. A woman sits on top under a parasol, with a carbine and a ladle.
      wants: One silver a cup in the morning, and five in the afternoon.
      secret: "{woman#1} has never let anybody die, but takes payment in years of service. Three [[guard|guards]] are working off a drink each. The tank is a Wright machine that would give freely to anyone who said please. A family is about to sign for seven years, and the father asks the party for a loan. A small child, being well brought up, keeps making the tap drip. If the secret gets out the guards desert, and she offers 200 silver to keep it."
      rumour: Fill your skins before you meet {here}.
      tie:
        to: wild
        here: She has hidden a free source at {there}, {way}, under a slab.
        there: Under a slab marked POISON is a seep of perfectly good water; the paint matches the tank of {here}.

    The falling star:
      where: {terrain: [crater lands, moss plains]}
      text: A lifeboat screams overhead, trailing fire, and ploughs in half a mile off. Its hatch stays shut.
      wants: To get out. Someone inside is beating on the hull with a spanner.
      secret: The fuel catches <<10 rounds>> after the party arrives, doing <<severe damage>>. Forcing the hatch takes <<hard strength>>, with 2d4 [[star tick|star ticks]] on the hull. There are three [[rocketeer|rocketeers]] inside, a child, and a locker with eight cells; each takes one person <<2 rounds>> to bring clear.
      rumour: The star watchers expect {here} any night now, and say that there will be people in it.
      tie:
        to: [wild, ruin]
        here: The mother ship's other boat came down at {there}, {way}.
        there: A scorched pilot is building a signal fire here, and asks if anyone has seen {here}; her son was aboard.

    The rolling school:
      where: {terrain: [crater lands, spires]}
      text: Twenty armoured balls come bounding down the slope. They uncurl into small Dibbik, and a larger one counts them.
      wants: The twenty-first.
      secret: One pupil rolled down the wrong side and is wedged in the throat of a [[gulper]], unhurt so far and enjoying the attention. His shell will last an hour. The teacher, {man#1}, offers to have the class strip, clean and reassemble all the party's gear, mostly correctly. Pulling him out takes <<hard strength>>, within reach of the tongue. Soap or spirits would do it, and one pupil has a flask that he should not have. The rest of the class keep rolling closer to look.
      rumour: If you see {here} above you on a slope, get out of the way.
      tie:
        to: ruin
        here: The pupils are on an outing to {there}, {way}, and have a worksheet that explains it.
        there: A child's worksheet, dropped by {here}, correctly labels every dangerous part of this place.

    The star doctor:
      known_as: The umbrella woman
      where: {terrain: crater lands}
      text: Wearing a steel umbrella strapped to her head, a woman lies on her back with a notebook.
      wants: Help in moving a camp of prospectors, who laugh at her, before nine tonight.
      secret: "{woman#1}, a [[savant]], can predict meteors to the yard, but has always been a day out. She has now corrected for this. The twelve prospectors fight as [[outlaw|outlaws]], and take any warning for claim-jumping. It is now seven. They would leave for a rumour of a richer strike, a challenge to fight elsewhere, or in chase of their stolen cash box. The stone falls at nine exactly, and is worth 500 silver; she gives it to the party, if anyone saw her proved right."
      rumour: People laugh at {here}, but I notice that she has never been hit.
      tie:
        to: any
        here: Her tables also give {there} a direct hit early next month.
        there: Somebody has painted a target on the ground here, with a date next month and the compliments of {here}.

    The sky duel:
      where: {terrain: spires}
      text: Two gliders wheel between the peaks, striking sparks as they pass. One folds, and comes down hard on the ledge ahead.
      wants: A champion. She has until the shadow reaches the ledge to get back in the air, or to send someone.
      secret: "{woman#1} is fighting for her clan's nesting cliff, against a [[duellist]] whose heel blades are poisoned (<<roll poison>> or <<be exhausted>>). She lends her silk wings and a loftstone belt. Showing the poison to the six watching [[Ireel glider|Ireel gliders]] would also end it."
      rumour: A whole cliff is staked on {here}, and the favourite has never needed a second cut.
      tie:
        to: [wild, underground]
        here: He brews the poison at {there}, {way}.
        there: A pot of black gum is hidden here, with a lilac glove that would decide {here}.

    The boulder drovers:
      where: {terrain: [spires, crater lands]}
      text: Six rocks float along in a string, like cattle. People dangle from them on ropes, fending off the cliffs with their feet.
      wants: More weight. The day is warming and the load is starting to rise.
      secret: The loftstone is worth 2,000 silver, and passengers ride two hexes free. By noon it will lift everybody regardless, unless one rock is cut loose. {man#1} will not hear of it, and 1d6 [[skiff raider|skiff raiders]] wait above. His daughter, on the last rock, offers 100 silver to whoever cuts one while he is not looking. Wetting the stones gains an hour. A rock let go at the right moment (<<shooting>>) would go straight up through the raiders' skiff.
      rumour: Fat people ride for nothing with {here}.
      tie:
        to: underground
        here: A rock that the drovers lost last trip has lodged in the roof at {there}.
        there: Jammed against the roof is a loftstone boulder worth 300 silver, with the brand of {here}.

    The kite riders:
      where: {terrain: [spires, crater lands]}
      text: Five shapes drop out of the sun. They are people, lashed beneath living kites, with hooked poles in their hands.
      wants: Packs, which they snatch in passing, and a fresh hand for the sixth kite.
      secret: They fight as [[skiff raider|skiff raiders]] at <<galloping speed>>, and each [[razorkite]] turns on its rider if the hood is cut. All were abandoned on the peaks as children. Their chief, {woman#1}, returns everything to anyone who hangs on to a pack and rides it to the top.
      lie: A shout will scatter {here}, who are only children, and their loot is lying about on the ledges.
      tie:
        to: [underground, wild]
        here: They winter at {there}, {way}.
        there: Hooked poles, kite hoods and 240 silver in stolen goods are stowed here by {here}.

    The eel drovers:
      known_as: The water slappers
      where: {terrain: tendril marsh}
      text: Blue light flickers under the water. Behind it wade two Mulm, slapping the surface with paddles and shouting to keep clear.
      wants: To get sixty eels to market, and for the party to climb something at once.
      secret: The [[jolt eel|jolt eels]] are drawn to charged cells, and the shoal is already turning. The drovers will fill every empty cell in return for help with strays, but charge 30 silver for each eel harmed. There are <<3 rounds>> in which to get out of the water, and one stump, which holds two. A cell on a pole will lead the whole shoal. Doing that as far as the market, past a [[grasper]], earns an eel in a jar.
      rumour: Get out of the water when you hear {here}.
      tie:
        to: [rocket, dead dome, dungeon, vault]
        here: The drovers' best breeder has got into the works at {there}, {way}.
        there: Dead lamps flicker here, because a prize eel belonging to {here} is living in the drain.

    The tadpole's guardian:
      known_as: The soldier with the bowl
      where: {terrain: tendril marsh}
      text: Up to his chest in the mire, a one-armed soldier holds a goldfish bowl above his head.
      wants: Dry ground, an hour's sleep, and someone he can trust with the bowl.
      secret: The tadpole is heir to this entire marsh, and heard her uncle order her mother's death. She will be able to speak in a month. {man#1}, a [[guard]], has six [[Mulm harpooner|Mulm harpooners]] on his trail. They come within the hour, and claim her as water-borne property. They can be given another tadpole, or held to a carelessly worded promise, or fought on dry ground. She will remember exactly who helped, and be queen for 200 years.
      lie: A Mulm heiress has been kidnapped by {here}, and her loving uncle offers 300 silver.
      tie:
        to: holy
        here: Sanctuary has been promised at {there}, {way}, if the soldier can get that far.
        there: An old Mulm nurse keeps a basin filled here, and a harpoon ready, in expectation of {here}.

    The bridge holder:
      where: {by: bridge}
      text: One woman sits in the middle of the bridge, binding her leg. Five bodies lie in front of her, and dust is rising beyond.
      wants: One more hour, for the wagons that she has sent on ahead.
      secret: "{woman#1} is a [[duellist]] who has already suffered <<2 wounds>>. Twelve [[outlaw|outlaws]] and a [[warlord]] are coming for the families who ran from his mine. Only two can reach her at a time. There is a keg of powder under the span, but her matches are wet."
      rumour: Forty people owe their lives to {here}, and nobody has gone back to help.
      tie:
        to: [settlement, inn, farm, keep]
        here: The wagons are making for {there}, {way}.
        there: Runaway miners have begun to arrive here, and each asks whether there is news of {here}.

    The road menders:
      where: {by: road}
      text: Four brass spiders are laying perfect pavement across the road, at right angles to it. A queue of carts has formed.
      wants: To restore a highway that was last used nine hundred years ago.
      secret: The [[tender|tenders]] pave over anything that stays still, and have done a cart and part of a carter. Moving their marker post (<<thievery>>) redirects them, and they will lay a mile a day wherever it is put. The carter is paved to the waist, and they are coming back with the second coat in ten minutes. Chipping him out takes <<strength>>. Two farmers each offer 80 silver to have the post put on the way to their own gate, through the other's house.
      rumour: Do not take a nap anywhere near {here}.
      tie:
        to: [settlement, inn, farm, keep]
        here: On its present line the highway will go through the middle of {there}.
        there: A Wright marker post has sprouted in the kitchen here, and {here} are working towards it.

    The bottle fisher:
      where: {by: river}
      text: On the bank sits a man with a long net, surrounded by bottles. He is reading something and wiping his eyes.
      wants: Someone to go upstream and find who writes these.
      secret: "{man#1} has had a message daily for two years from a prisoner, and is in love. The writer is a [[savant]], held by 2d4 [[outlaw|outlaws]] to mend their pistols. She thinks that nobody has found any, and has started on a bomb. Today's bottle says that the bomb will be ready in two days, and that she does not expect to survive it. A message could be got in with a broken pistol. He offers 90 silver and his boat, and wants to come, though he is afraid that she will be disappointed."
      rumour: There is a reward going with {here} for anyone who likes a rescue.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The bottle adds that she has been moved to {there}.
        there: Behind a barred door, a captive scientist is filling bottles with the letters that reach {here}.

    The diving suit:
      where: {by: coast}
      text: Something in a huge brass helmet walks out of the surf, streaming weed. Its faceplate is full of water, with eyes in it.
      wants: To explore the dry world for one day, and collect specimens.
      secret: The explorer is from a deep-sea people that nobody has heard of. It pays in pearls (50 silver each) for a candle, a feather or a sock. It would like a person too, and a [[hullbreaker]] waits offshore with the jar. It has ten pearls, and does not understand that people cannot be put back. It might be taught that, with a fish, or be content with a dummy or a volunteer in a pressure suit. At noon its helmet springs a leak, a mile from the sea.
      rumour: You can sell any old rubbish to {here}, but stay above the tide line.
      tie:
        to: [wild, ruin]
        here: Its colleague set off for {there}, {way}, and is overdue.
        there: Slumped here is a brass suit, nearly drained; its occupant needs salt water, and word sent to the colleague in {here}.

    The wounded gorrow:
      known_as: The heavy breather
      text: Blood, in pools a yard wide, leads round a rock. Beyond it something is breathing like a forge.
      wants: To reach her young before she dies.
      secret: The [[gorrow]] has suffered <<2 wounds>>, and has a harpoon in her lung. She charges anyone between her and the way home. Five [[outlaw|outlaws]] are following at a safe distance, for a hide worth 800 silver, and will shoot rivals. Her two cubs are the size of lopers, and could be reared. Drawing the harpoon takes <<nerve>> and <<medicine>>, standing directly in front of her, and she will live. The hunters offer 100 silver to be shown the den. If spared, she knows the party's smell, and no gorrow of hers will ever attack them.
      lie: There is no fight left in {here}, and the hide goes to whoever gets there first.
      tie:
        to: [wild, underground]
        here: The cubs are at {there}, {way}.
        there: Two scarlet cubs, very hungry, wait in a scrape here for {here}.

    The moon callers:
      known_as: The one-legged choir
      text: Blue figures stand in a ring, each on one leg, singing a note too low to hear. Pebbles are rising round them.
      wants: Guards until moonset, since they cannot stop or defend themselves.
      secret: Twelve Uvane are lifting their dead chief into the sky. Everything within fifty yards weighs a tenth as much, and a leap covers twenty yards. 2d4 [[sickle hound|sickle hounds]] have come for the body. If the song is finished, each guard is given a stone that cancels one fall.
      rumour: The Uvane do not bury their greatest, and {here} will show you why.
      tie:
        to: holy
        here: The chief's lance must afterwards be carried to {there}, {way}, by a stranger.
        there: A row of Uvane lances stands here, with one socket empty, awaiting a messenger from {here}.

    The last marine:
      known_as: The grey picket
      text: A voice from cover demands the password. The speaker is grey-bearded, in armour mended with shell, and his carbine is spotless.
      wants: To be relieved by an officer, after thirty-one years.
      secret: "{man#1}, a [[guard]] (<<a champion>>), was left to watch a sealed canister, and has killed nineteen people who came for it. The approaches are mined (<<roll notice>>, or suffer <<heavy damage>>). Inside it is a bomb that would level a city. Whoever relieves him gets the canister, the key and his help in sinking it."
      lie: There is a pay chest behind {here}, and he ran out of shots years ago.
      tie:
        to: lived-in
        here: The officer who forgot him lives at {there}, {way}.
        there: A very old lieutenant keeps her dress uniform brushed, and weeps at any mention of {here}.

    The mask bearers:
      known_as: The gold-faced passenger
      text: Four porters carry a litter, on which sits a tall figure in a golden mask. Their feet are bleeding.
      wants: A fresh wearer. The figure asks, in a beautiful voice, who among the party is strongest.
      secret: The mask is a Wright's mind, and wears out a body in a year. It fights as a [[warlord]], and the porters as [[zealot|zealots]]. It will answer any three questions for a day's loan of a body; taking it off then needs <<hard will>>. Melted down, it is worth 700 silver.
      rumour: A living Wright travels with {here}, or the face of one does.
      tie:
        to: underground
        here: It is searching for its own body, which lies at {there}.
        there: A twelve-foot corpse lies perfectly preserved in a niche, lacking only the face that is carried by {here}.

    The hound-run man:
      known_as: The tattered gentleman
      text: A man in the remains of fine clothes staggers out of cover. A long way behind him, a horn blows.
      wants: A weapon, or failing that a message taken to his wife.
      secret: "{man#1} is the quarry of a [[warlord]], who hunts debtors with five [[sickle hound|sickle hounds]] and two [[guard|guards]]. They are ten minutes behind. Anyone who helps is declared fair game. By the hunter's own rule, quarry that unseats him takes his mount, his harness and his purse of 400 silver."
      lie: There is 200 silver for stopping {here}, who has poisoned a well.
      tie:
        to: [settlement, inn, farm, keep]
        here: His wife is at {there}, {way}, and is to be run next.
        there: A woman under guard here is being fed well and made to exercise; she is the wife of {here}.

    The glass storm:
      known_as: The hissing horizon
      text: The horizon glitters, and hisses. A carter is whipping her team towards the party, pointing at the ground and shouting.
      wants: Help to dig in, within five minutes, for herself and the six children under her tarpaulin.
      secret: The wind carries splinters, and does <<damage>> <<each round>> for <<10 rounds>> to anything uncovered. Digging a trench takes three <<strength tests>>, or one <<hard survival test>> to find soft ground. Two [[glass stalker|glass stalkers]] travel inside the storm, and dig. Afterwards the ground is strewn with raw cells, 1d6 of them sound.
      rumour: Cells lie about like windfalls after {here}, for those who still have their skins.
      tie:
        to: [settlement, inn, farm, keep]
        here: The children, all crash orphans, are expected at {there}, {way}.
        there: Six small beds have been made up here, for orphans who were last seen just ahead of {here}.

    The star swimmer:
      known_as: The dimming ribbon
      text: Something like a ribbon of aurora, sixty feet long, lies tangled in an old cable. It dims as the party watches.
      wants: To get back above the air. It speaks by putting pictures in the mind.
      secret: The Undertow pulled it down with a ship. Cutting it free takes three <<agility tests>>, with <<damage>> for each failure, and it needs five cells to rise. Two [[sip moth swarm|sip moth swarms]] are feeding on it. In thanks it will carry one message to Earth, or one person ten hexes.
      rumour: A piece of the aurora has come down alive; the herders call it {here}.
      tie:
        to: lived-in
        here: A [[savant]] from {there}, {way}, is coming with jars.
        there: A scientist is hiring bottlers, at 40 silver each, to cut up {here} for lamps.

    The changed patrol:
      known_as: The parade-ground six
      text: Six soldiers march up in perfect step, and halt without an order. They all draw breath together before one of them speaks.
      wants: To escort the party to a place of safety, by force if need be.
      secret: One fungus runs through all six [[guard|guards]], by threads at the ankle. Cutting a thread drops that soldier, who wakes in an hour as himself; the attack is at <<penalty>>. The corporal, {man#1}, is still partly awake, and blinks a warning in ship's code. They allow five minutes to pack, and carry anyone who sits down. Salt in the boots frees a man without a fight, and they obey any proper order to halt for foot inspection (<<intimidation>>). Freed, they serve the party for a week.
      lie: You can sleep sound in the care of {here}, who will see you to any town for nothing.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The place of safety is a bed of white mould at {there}, {way}.
        there: Eleven travellers lie breathing under a quilt of white mould, where they were tucked in by {here}.

    The sentinel killer:
      known_as: The skull carter
      text: A Dibbik with one arm left is dragging a chain across the trail. Green metal skulls hang from her handcart.
      wants: Someone fast, to be chased between these two rocks.
      secret: "{woman#1} has wrecked eight [[sentinel|sentinels]], and the ninth is a quarter of an hour away. Her trap holds it for <<3 rounds>> with its shutter open. She splits the salvage, 600 silver, evenly. This one has her daughter's shell wedged in its pincer, and she will not run if things go wrong."
      rumour: Nobody living knows more about killing machines than {here}.
      tie:
        to: ruin
        here: The place that keeps sending them is {there}, {way}.
        there: Fresh three-toed tracks lead out of a sealed hatch here, and {here} has scratched eight strokes beside it.

    The rocket thieves:
      known_as: The rocket hauliers
      text: Forty lopers are hauling a small rocket on rollers. Outriders look back more often than forward.
      wants: Fighters for one night, at 100 silver each, or a seat.
      secret: The ship is sound and seats three. {man#1} and eight [[rocketeer|rocketeers]] built it as slaves, and took it with them when they left. Their owner arrives at dusk with 2d6 [[skiff raider|skiff raiders]]. Lighting the engine on the ground would destroy the attackers, and use all the fuel.
      rumour: Somebody has walked off with a whole rocket, and {here} are not hard to track.
      tie:
        to: wild
        here: They mean to launch from {there}, {way}.
        there: A launching ramp has been levelled here and hidden under brush, ready for {here}.
