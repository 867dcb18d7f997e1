stock:
  settlements:
    Kesh Amaru:
      kind: city
      text: White houses descend in rings round a stepwell a quarter of a mile across. The rich live at the bottom, in the cool.
      hidden: Anything can be bought on the ninety landings, and water tokens pass as coin. Carriers climb all day, and know everyone's business.
      secret: The water has dropped eleven steps in a year, uncovering the top of a gate that nobody built. The council has hung a curtain over it and posted six [[bailiff|bailiffs]].
      people:
        - "{woman#1}, Warden of the Steps, wants the gate explored by people who will not be missed."
        - "{man#1}, head of the carriers, wants pay by the step, and can stop the city in an hour."
        - "{woman#2}, dealer in tomb goods, wants a customer's curse traced to its source."
      rumour: They have curtained off the bottom of the great well at {here}, and it is not for repairs.
      tie:
        to: [ruin, underground]
        here: An inscription on the gate names its twin at {there}, {way}.
        there: Deep down, a sealed gate sweats water; a laundry token from {here} has been pushed under it.
      buildings:
        - name: The Warden's Landing
          role: ruler
          kind: hall
          text: "{woman#1} governs from the lowest dry step, and has had to move her desk eleven times. She offers 400 silver, and a house halfway down, for a quiet report on what is behind the curtain."
          secret: She has sent two parties already. She will have the third arrested if they talk, and keeps her bargain if they do not.
        - name: The Curtain
          role: trouble
          kind: gate
          text: Forty yards of sailcloth are painted to look like steps. The bailiffs behind it have wet feet. The gate has a knocker on this side, and gurgles.
          secret: A [[clay sentry]] opens to a knock. It is letting the water through to a lower city, whose bill has been paid; this one's is three centuries overdue. It accepts 2,000 silver, or any royal seal. Both lost parties are in its waiting room.
        - name: The Top Step
          role: inn
          kind: inn
          text: Beds cost 1 silver up here in the glare, and 1 more for every ten landings down, to which guests are lowered in a basket. Supper is eel and onions.
          secret: The cheapest room overlooks the curtain, and a lodger has been sketching what she sees.
        - name: The Carriers' Hall
          role: hire
          kind: hall
          text: "{man#1} hires out porters with enormous calves at 1 silver a day, and ex-soldiers at 4. For 10 he can say who lives behind any door, and how much they drink."
          secret: He strikes in three days. If he learned of the gate he would tell the whole city, and there would be a run on the tokens.
        - name: The Second Owner
          role: shop
          kind: shop
          text: "{woman#2} buys tomb goods at half their worth, and sells lamps at 2 silver, crowbars at 4 and amulets at 15. She offers 120 to have one necklace traced."
          secret: Its buyer is coughing up sand. The seller was a bailiff, who found it on the step behind the curtain; put back, it lets her go.
        - name: The Token Mint
          role: other
          kind: keep
          text: Clay tokens, each good for a skin, are baked here and sold at 1 silver. The master has been told to bake more, and asks travellers what other cities are like to live in.
          secret: There are now three tokens for every skin in the well.

    Tessaront:
      kind: city
      text: Four hundred wind towers stand over a city of yellow brick. A breeze blows down every street, each in a different direction.
      hidden: The markets sell camels, steel, maps and bottled weather. Every house employs a wind, and the best inns have two.
      secret: The winds were indentured for 300 years, ending at the next full moon. {man#1}, the archivist, has hidden the contract. A [[gale lord]] is going through the city's papers, one open window at a time.
      people:
        - "{woman#1}, tower builder, wants a way to cool the city without winds, and has heard of ice."
        - "{woman#2}, advocate, wants to represent the winds, and needs a bodyguard."
        - "{man#2}, caravan prince, wants his fortune moved out of town without causing a panic."
      rumour: People in {here} have taken to putting stones on all their papers.
      tie:
        to: wild
        here: Burning the contract would not help, since the winds buried their own copy at {there}, {way}.
        there: Faint whistling comes from a buried lead box, which holds the contract that binds the winds of {here}.
      buildings:
        - name: The Palace of Fans
          role: ruler
          kind: keep
          text: "{man#2}, first of the caravan princes, rules from a room with eleven draughts. He says that there is no contract, and offers 300 silver to escort forty crates of \"crockery\" out of town."
          secret: The crates hold the city treasury as well as his own. Caught out, he will sign anything, even fair wages for winds.
        - name: The Archive
          role: trouble
          kind: tower
          text: Every shutter is nailed, and every crack stuffed. {man#1} has not been out for a month. Each night something tries the tiles, one by one, and it has three rows to go.
          secret: The contract is inside his shirt. If the winds have to find it, they level the city. If it is handed over before the full moon, half would stay on, for a day off each week and their names over the doors.
        - name: The Two Zephyrs
          role: inn
          kind: inn
          text: A bed with a breeze is 4 silver, and without, 1. One wind makes the beds and the other carries orders to the kitchen.
          secret: They read guests' papers. Anyone who thanks them is warned to be out of town by the full moon.
        - name: The Weather Market
          role: shop
          kind: market
          text: Breezes are 5 silver, fogs 30 and gales 100. Camels go for 80 and swords for 40, and a true map of any neighbouring hex for 10. Paperweights have trebled.
        - name: The Advocate's Stair
          role: hire
          kind: house
          text: "{woman#2} pleads any case for 15 silver, and finds guards at 4 a day or a [[dust dancer]] for a ribbon. She will pay 10 a day to be kept alive until the hearing."
          secret: Her new clerk is a [[hired knife]], engaged by the innkeepers, and means to do it on the courthouse steps.
        - name: The Stump
          role: other
          kind: tower
          text: "{woman#1} has built a tower that cools by wet felt and needs no wind. It works, a little. She offers 200 silver for a block of ice, to show the council."

    Sevenropes:
      kind: town
      text: Seven windlasses stand round a single well, each at the end of its own street, each painted a different colour.
      hidden: Seven families draw on a day apiece, and visitors must lodge with that day's owner. Rope, leather and well gear are the best to be had.
      secret: The Green family has died out, except for one simple-hearted cousin who went travelling. The other six are arming to seize the spare day, and each has hired 2d4 [[raider|raiders]].
      people:
        - "{woman#1}, matriarch of the Reds, wants the other five blamed for starting it."
        - "{man#1}, rope maker, wants to know who has been nicking his strands with a razor."
      rumour: Swords are being hired at {here}, and you can pick your colour.
      tie:
        to: lived-in
        here: Peace depends on fetching that cousin from {there}, {way}, where he is perfectly happy.
        there: Belted with green rope, a cheerful tramp does odd jobs here, and does not know that he owns a seventh of {here}.
      buildings:
        - name: The House of the Day
          role: ruler
          kind: hall
          text: Whichever family is drawing rules until midnight, and repeals yesterday's laws. Today it is the Reds, under {woman#1}. She offers 100 silver to have a blue scarf left at the scene of a fire.
          secret: On Green day nobody rules, and nothing is a crime. It is four days off.
        - name: The Green Windlass
          role: trouble
          kind: yard
          text: Six barricades face a cobwebbed winch. An old servant still oils it, and offers her savings, 60 silver, to have the heir found or the peace kept.
          secret: Anyone holding the Green rope at dawn owns the day. She has it under her skirt, and will give it to a stranger who promises that day's water to the poor. They must then hold the winch until dusk.
        - name: The Seven Doors
          role: inn
          kind: inn
          text: One inn has a door on every street, and changes its sign and landlord daily. A bed is 2 silver, and each landlord denies that the last was paid.
          secret: The potboy stays all week, and knows all six plans.
        - name: The Ropewalk
          role: shop
          kind: yard
          text: "{man#1} sells fifty feet for 3 silver, or silk for 20, with pulleys at 5 and buckets at 2. He tests each coil by hanging from it, lately."
          secret: His apprentice is nicking the ropes of all six families, so that they will have to share one. The first will part tomorrow, with a child in the bucket.
        - name: The Colourless Tent
          role: hire
          kind: yard
          text: "[[raider|Raiders]] who have not yet picked a side ask 5 silver a day. Well divers are 3."
          secret: The hired bands are all cousins. They have agreed to fight very noisily and hurt nobody, if somebody will arrange the moves.

    Undertown:
      kind: town
      text: There are no buildings, only round pits with washing strung across them, and a smell of bread coming out of the ground.
      hidden: Two thousand people live in cool galleries below. They sell lamps, picks, mushrooms and beer, and any family that needs a room digs one.
      secret: Somebody's new pantry has opened into a barracks of fifty [[clay sentry|clay sentries]], standing to attention. The family has put up shelves and told nobody. One sentry has turned its head.
      people:
        - "{man#1}, inspector of walls, wants to find who is dumping green bronze on the spoil heap."
        - "{woman#1}, brewer, wants a [[well spider]] out of her vat room by market day."
      rumour: A family at {here} has been selling a surprising number of antique spears.
      tie:
        to: [ruin, underground]
        here: The sentry is looking for its officer, whose baton lies at {there}, {way}.
        there: Inscribed "Fifty, in reserve", a clay baton gives directions to what is now {here}.
      buildings:
        - name: The Inspectorate
          role: ruler
          kind: hall
          text: "{man#1} rules, since he says who may dig. His model of the town, in wax, has a blank where nobody has struck anything. He offers 80 silver to learn where the bronze comes from."
          secret: His remedy will be to flood the place, and nine homes with it, unless he is given a better.
        - name: The New Pantry
          role: trouble
          kind: house
          text: A family with new clothes is reluctant to show visitors round. Behind the pickles, fifty soldiers hold hams and onions. Eleven have been relieved of their spears.
          secret: One more wakes for each spear sold, and at twelve they sound the alarm. The buyers can be traced. Rearmed, they go back to sleep; addressed by anyone in an officer's helmet, they await orders.
        - name: The Deep End
          role: inn
          kind: inn
          text: "{woman#1} lets alcoves at 2 silver, and sells mushroom beer at 1 a jug. There is a month's free lodging for whoever clears the vat room."
          secret: The spider is drunk, and fights at <<penalty>>. It could be rolled out in a barrel. Its hole leads to the back of the barracks.
        - name: The Lamp Pit
          role: shop
          kind: market
          text: Stalls ring the bottom of a sunny shaft. Lamps are 2 silver, picks 4, and a week's dried mushrooms 5. A very fine antique spear is 30, from under the counter.
        - name: The Moles' Club
          role: hire
          kind: yard
          text: Tunnellers ask 2 silver a day, and go through ten feet of rock in that time. {woman}, a listener, is 5, and can hear a hollow through a yard of stone.
          secret: She has been hearing fifty people not breathing, and wants a job a long way off.
        - name: The Sun Pit
          role: other
          kind: yard
          text: Everyone must sit here for an hour a week, by law, and it is where news is exchanged. For a jug of beer one may learn who has come into money lately.

    Lampwake:
      kind: town
      text: By day the streets are empty and the gate is shut. At dusk a gong sounds, and every door opens.
      hidden: The town lives by night. Its astronomers sell star charts (<<small navigation bonus>>), and its oil, lenses and coffee are famous.
      secret: The founders cheated the Noon King and swore that he would never see their faces. Any native touched by sunlight smoulders. A thief has been working by day, quite unopposed, and has begun removing roofs.
      people:
        - "{woman#1}, captain of the watch, wants outsiders for a day shift, at 5 silver each."
        - "{man#1}, lens grinder, wants to see one sunrise, and has built a helmet."
      lie: Everyone in {here} is away on pilgrimage, and the houses stand full of goods.
      tie:
        to: underground
        here: What the founders stole, a jar of noon, is hidden at {there}.
        there: A jar here leaks blinding light round its stopper; returning it to the sun would lift the curse on {here}.
      buildings:
        - name: The Observatory
          role: ruler
          kind: tower
          text: "{woman}, the Astronomer, governs from midnight to four. She offers 250 silver for the thief, and asks wistfully what colour things are."
          secret: "She has had a note: 1,000 silver by the new moon, or the school roof comes off at noon."
        - name: The Roofless House
          role: trouble
          kind: house
          text: Three scorch marks lie on a bedroom floor. The tiles have been stacked neatly in the street, and chalk crosses have appeared on four more roofs.
          secret: The thief is a native's son, born abroad and turned away at the gate as a child. He sleeps in the gong tower, with 600 silver. He thought that the house was empty, and would give up to anyone who let him say so.
        - name: The Shutters
          role: inn
          kind: inn
          text: Beds are 2 silver by day, and free by night, when nobody wants them. Coffee is 1. Guests must sign a promise not to touch the curtains.
        - name: The Lens Grinder's
          role: shop
          kind: shop
          text: "{man#1} sells star charts at 20 silver, burning glasses at 50, a spyglass at 120, and the best oil at 1 a night."
          secret: His helmet leaks at the neck, as <<repair>> would show. He means to try it tomorrow, and wants someone to hold his hand.
        - name: The Watch House
          role: hire
          kind: gate
          text: "{woman#1} pays 5 silver a day for a day shift, and hires out night guides at 3, who see like cats and must be carried in a box after dawn."
        - name: The Dawn Gong
          role: other
          kind: tower
          text: Half an hour before sunrise it sounds, and everybody runs. Strangers are paid 2 silver for each drunk or child that they carry indoors.
          secret: The ringer is going deaf, and has been late twice.

    Hobble Market:
      kind: town
      where: {by: road}
      text: Pens, troughs and mounting blocks cover ten times as much ground as the houses. The roaring never stops.
      hidden: Camels cost 80 silver, and bargains are made by finger pressure under a cloth. A stranger who shakes hands carelessly has bought something.
      secret: One superb beast has been sold nine times this year. It unties itself on the third night and leads the buyer's other animals home to {man#1}, who repaints it.
      people:
        - "{woman#1}, market judge, wants proof of how so many buyers lose their whole string."
        - "{man#2}, farrier and tooth filer, wants an honest job far away."
      lie: The tall cream camel for sale at {here} is the most faithful animal alive.
      tie:
        to: wild
        here: His nephew rests and rebrands the stolen animals at {there}, {way}.
        there: Thirty camels with healing brands are penned here, minded by a boy who is paid from {here}.
      buildings:
        - name: The Judge's Block
          role: ruler
          kind: hall
          text: "{woman#1} rules from a mounting block, and can undo any sale before sunset. She will lend the price of the cream camel, and pay 150 silver, to strangers who buy it and stay awake."
        - name: The End Pen
          role: trouble
          kind: yard
          text: "{man#1} is showing a magnificent cream camel, at only 60 silver. Nine ruined buyers sit along the rail, each sure that theirs was brown, or black, or grey."
          secret: A wet sleeve takes the colour off, but that proves only paint. He must be caught receiving the string, with four [[robber|robbers]]. The camel works for candied figs, and would change employer.
        - name: The Earplug
          role: inn
          kind: inn
          text: Beds are 2 silver, with wax. Dishes are ordered by finger pressure, and a novice may get a whole roast goat, at 8.
          secret: A guest who shook hands on arriving now owns eleven lame donkeys, and will pay to give them away.
        - name: The Saddle Rows
          role: shop
          kind: market
          text: Pack camels are 80 silver, racers 250 and donkeys 20. Saddles are 12, and a hobble that no beast can untie is 3. An honest opinion costs 5.
        - name: The Farrier's
          role: hire
          kind: smithy
          text: Drovers wait here at 1 silver a day, and guards at 4. {man#2} would come for his keep, and has <<expert riding>>.
          secret: He mixes the paint, and will say so once he is three hexes away.

    Brinegate:
      kind: town
      where: {terrain: [salt flat, stony desert, scrub]}
      text: Grey slabs are stacked higher than the walls. Everyone has cracked lips and a squint.
      hidden: Salt is money here, and change is given with a saw. Sledges, eye-shades, cured meat and guides are cheap, while a bath costs 20 silver.
      secret: The great reserve stack, which backs every promissory note in the district, is hollow. Three [[brine crab|brine crabs]] got in years ago, and there are now two hundred.
      people:
        - "{woman#1}, keeper of the stack, wants them removed silently, before the annual weighing."
        - "{man#1}, sledge pilot, wants his brother bought out of the diggings."
      rumour: Put your ear to the big stack at {here} and you can hear it ticking.
      tie:
        to: lived-in
        here: A banker at {there} suspects, and is selling his notes.
        there: A banker staying here offers salt notes from {here} at a generous discount, and will not say why.
      buildings:
        - name: The Weigh House
          role: ruler
          kind: hall
          text: "{woman#1} rules as keeper of the stack, and jumps at small noises. The weighing is in five days. She offers 500 silver, in coin and not in notes, for a confidential job."
          secret: She needs the hole filled as well as emptied, and does not care with what.
        - name: The Great Stack
          role: trouble
          kind: keep
          text: A block of salt as big as a temple is roped off and guarded. It ticks. One slab at the back swings inward, on a glittering cave.
          secret: The crabs will follow a trickle of fresh water anywhere, in single file; thirty skins would lead them out of town. A fight brings the shell down, and every note with it. Penned, the crabs themselves are crusted with half of the missing weight.
        - name: The Cracked Lip
          role: inn
          kind: inn
          text: A bed is 2 silver, sawn off the guest's slab. Ham is free and water is 3. The bath, at 20, is used in order of rank.
        - name: The Sawyers' Row
          role: shop
          kind: market
          text: Eye-shades are 1 silver, a week's cured meat 4, a hand sledge 10 and a sail-sledge 180. Change is given in notes, unless one insists.
          secret: One stallholder has begun insisting, and others have noticed.
        - name: The Pilots' Shed
          role: hire
          kind: yard
          text: Guides are 1 silver a day. {man#1}, the best, will give a year's service with his sledge for the 120 that would free his brother.
          secret: Failing that, he means to rob the stack, three nights from now, with a sledgehammer.

    Ferry of Kings:
      kind: town
      where: {by: river}
      text: Houses crowd one bank of the river, and tombs the other. The tombs are better built.
      hidden: Embalmers, coffin painters and hired mourners fill the town. Boats, linen, spices and antidotes are for sale. Only the dead may stay on the far side after dark.
      secret: Poor families have been declaring themselves deceased and moving across, rent free. The older residents, among them a [[tomb king]], have sent a letter about the noise.
      people:
        - "{man#1}, ferryman, wants someone to carry the council's reply."
        - "{woman#1}, embalmer, wants a stolen recipe back before it is tried on the living."
      rumour: Half the people buried at {here} last year still come over for their shopping.
      tie:
        to: [tomb, pyramid, dungeon]
        here: The king would move out if offered the empty vault at {there}.
        there: A splendid vault here was never used; an estate agent's tablet lists it with the undertakers of {here}.
      buildings:
        - name: The Hall of Undertakers
          role: ruler
          kind: hall
          text: Nine undertakers govern, in hushed voices, under {man}. They offer 200 silver to whoever takes their reply across and stays for the answer.
          secret: The reply is rude. They lose a fee for every false death, and hope that the king will clear out the squatters for them.
        - name: The Last Ferry
          role: trouble
          kind: wharf
          by: river
          text: "{man#1} rows over at dusk, for 1 silver, with passengers in shrouds who are carrying their shopping. Anyone staying must show a death certificate."
          secret: The king marches in three nights, with twenty [[salt mummy|salt mummies]], to make the certificates true. He would settle for quiet after ten, and being asked to weddings. He has had no offerings for a century, and the squatters could pay rent in those.
        - name: The Wake
          role: inn
          kind: inn
          text: There is a funeral feast every night, free to anyone who will weep. A bed is 2 silver, and a display coffin, which is better padded, 3.
        - name: The Spice Cellar
          role: shop
          kind: shop
          text: "{woman#1} sells linen at 2 silver, antidote at 80, a reed boat at 15 and a death certificate at 10. She offers 150 for her recipe."
          secret: Her apprentice took it, and is to try it tomorrow on a rich old man who has asked to be made permanent.
        - name: The Wailing Steps
          role: hire
          kind: yard
          text: Mourners are 1 silver a day, and bearers 2. {woman}, at 5, interprets for the dead and knows every door on the far bank.

    Port Sallow:
      kind: town
      where: {by: coast}
      text: Coral-block houses lean over a harbour full of stitched boats. Water is being unloaded under guard.
      hidden: The town has no well, and imports every drop. Pearls, dried shark, foreign steel and passages abroad are all to be had.
      secret: The water ships are nine days late. {woman#1}, the harbour mistress, is having the same forty casks carried ashore each morning and back each night, to prevent a riot.
      people:
        - "{man#1}, pilot, wants a crew to go and look for the fleet."
        - "{woman#2}, pearl buyer, wants to leave tonight, with a great deal of luggage."
      lie: There is water to spare at {here}; you can see it coming ashore every day.
      tie:
        to: [ruin, underground]
        here: Her own reserve of 500 casks was stolen and hidden at {there}.
        there: Hundreds of full casks with the harbour brand of {here} are hidden here, waiting for the price to rise.
      buildings:
        - name: The Harbour Office
          role: ruler
          kind: tower
          by: coast
          text: "{woman#1} rules the port, and keeps a spyglass on the horizon. She takes capable strangers into a back room, and offers 500 silver for water, from anywhere, in four days."
        - name: The Cask Store
          role: trouble
          kind: keep
          text: Twelve [[caravan guard|caravan guards]] make a great show of the weight. A boy has noticed that the cask with the knot in it arrives every day, and is telling people.
          secret: When the crowd finds out it will storm the ships, and sink them. The fleet is becalmed half a day's row away, by a [[gale lord]] whose harbour dues of ribbon were cut to save money. An apology would fetch it in overnight.
        - name: The Dry Dock
          role: inn
          kind: inn
          text: A hammock is 2 silver. Wine is 2 a jar, and water, since yesterday, 6 a skin. Everyone is slightly drunk, including the children.
        - name: The Pearl Counter
          role: shop
          kind: shop
          text: "{woman#2} is selling up: swords at 30 silver, a week's dried shark at 3, and pearls worth 60 at 40. She pays 50 for porters tonight."
          secret: Her luggage is sixty skins of water, and it sloshes.
        - name: The Pilots' Steps
          role: hire
          kind: wharf
          by: coast
          text: Rowers are 2 silver a day, and a boat 5. {man#1} will go for nothing, if six others will, and carries a bag of ribbons that he will not explain.
          secret: He was told to stop tying them to the harbour mast, and blames himself for obeying.

    Goatbell:
      kind: village
      text: Every animal, gate and child wears a bell, each with a different note.
      hidden: Cheese, hides and bells are for sale. The blind headwoman can tell from her doorstep where everybody is, and visitors are issued with a clanker.
      secret: For a month she has heard, at night, the bell of a boy who was lost six years ago. It comes a little closer each time and is being worn by a [[hyena]]. The bell will reach the gate in two nights, with eight more hyenas behind it, and the father will open unless he is shown the truth. The headwoman pays 60 silver. The strap was unbuckled by fingers, and has no blood on it.
      people:
        - "{woman#1}, headwoman, wants someone without a bell to go and look."
        - "{man#1}, the boy's father, wants the gate left open at night, and has a key."
      rumour: A bell that was lost six years ago has been heard outside {here}.
      tie:
        to: wild
        here: The lost boy is alive, and herds wild goats at {there}.
        there: A wild youth lives here, with a pale ring round his neck where he once wore a bell from {here}.
      buildings:
        - name: The Listening Step
          role: ruler
          kind: house
          text: "{woman#1} rules from her doorstep, and greets visitors by their clank. She offers 60 silver and a cheese to anyone who will go out tonight unbelled, and tell only her what they find."
        - name: The Night Gate
          role: trouble
          kind: gate
          text: "{man#1} sleeps against it, with a child's supper in a bowl."
          secret: The hyena muffles the clapper in its mouth when it hunts. It comes to anyone who calls the boy's name.

    Second Chance:
      kind: village
      text: The houses are built on skids, and face in no particular direction. Ruts lead in from the horizon.
      hidden: The village follows its spring, which moves a few yards each month. Water is cheap, and the carpenters can shift or mend anything.
      secret: The spring has begun moving faster, and in a straight line. It is being called by someone with a better claim, and in a season it will cross into another clan's land. Whoever learns the caller's tune from the ripples at dusk (<<performance>>) can hold the spring for a day, or lead it. Six [[raider|raiders]] wait at the boundary with a kerb, and might agree to share. The village offers 200 silver.
      people:
        - "{man#1}, hauling master, wants twenty oxen or one good idea."
        - "{woman#1}, dowser, wants to go ahead along the line, with an escort."
      rumour: If you go to {here}, allow for its having moved.
      tie:
        to: lived-in
        here: The one who calls the spring is a child at {there}, who sings while she plays.
        there: A little girl here sings to a dry hole every day, using a tune that is known at {here}.
      buildings:
        - name: The Leading House
          role: ruler
          kind: hall
          text: "{man#1} rules, because his house goes first. He moves the village every week now, and pays 3 silver a day for hauling, or 200 for a way to stop."
        - name: The Spring
          role: trouble
          kind: yard
          text: A wet patch creeps along, with a moustache of cress. {woman#1} walks beside it. At dusk it quivers in time to some tune, and hurries.
          secret: The dowser has tried singing, and it goes faster to get away.

    Potsherd:
      kind: village
      text: The village stands on a hill made entirely of broken pots. Kilns smoke on top.
      hidden: Its jars keep water cold for a week, and cost 4 silver. The potters grind old shards into their clay.
      secret: The potters have dug down to a layer of smashed order tiles, and the new pots have begun to obey scraps of command. One follows people. Another has killed a dog. The rejects, shut in a shed, are fitting their scraps together, and have got as far as "Advance and take the". Twelve jars do <<light damage>> each. A reader could give them a harmless last word, for 100 silver; otherwise they settle on "well" in two nights.
      people:
        - "{woman#1}, master potter, wants a batch of sixty recalled from her customers."
        - "{man#1}, apprentice, wants a literate partner, having seen the possibilities."
      rumour: A jar from {here} came when my sister whistled.
      tie:
        to: [ruin, underground]
        here: The worst of the batch was abandoned at {there}, {way}, by a limping customer.
        there: A water jar from {here} rolls to block the way here, and hurls itself at shins (<<light damage>>).
      buildings:
        - name: The Master's Kiln
          role: ruler
          kind: smithy
          text: "{woman#1} rules as master potter, with a mallet in her belt. She pays 3 silver for each pot of the bad batch, in pieces. Nineteen are still in the village."
        - name: The Seconds Shed
          role: trouble
          kind: house
          text: The door is roped shut, and things are bumping against it in step. {man#1} feeds in a new pot each night, to see what it does.
          secret: The apprentice means the last word to be "money", and offers half.

    Widows' Well:
      kind: village
      text: Women work the windlass, the forge and the gate. A row of men's sandals stands along the wall, filled with dust.
      hidden: The men left with a caravan twelve years ago. The village has prospered since, and sells good blades, blankets and pack saddles.
      secret: A letter has come to say that they are on their way home. The council has read it and is split five to four on whether to move the signposts. It offers 80 silver to have the men met and looked over. They were enslaved for eleven years, and are ashamed to say so; the story would change every vote. The older children mean to ambush them at the last cairn, in three days.
      people:
        - "{woman#1}, smith, wants them met and told that the place has plague."
        - "{woman#2}, schoolteacher, wants her husband, and only hers, brought in quietly."
      rumour: Any man who goes to {here} is asked how long he means to stay.
      tie:
        to: [wild, ruin]
        here: The men have got as far as {there}, {way}, and lost their nerve.
        there: Nineteen sheepish men are camped nearby, rehearsing a story about pirates to tell at {here}.
      buildings:
        - name: The Council Porch
          role: ruler
          kind: hall
          text: Nine women govern, with {woman#1} in the chair. They offer 80 silver to have the men met, looked over, and reported on one by one.
          secret: The fifth vote for moving the signposts has remarried, and her new wife is the fourth vote against.
        - name: The Schoolroom
          role: trouble
          kind: house
          text: "{woman#2} is teaching the children the word \"father\". The older ones have taken spears from the forge, and have a plan of their own."
          secret: The ringleader is the smith's daughter, who remembers her father and has reasons.
        - name: The Spare Bed
          role: inn
          kind: inn
          text: Any house has one, at 2 silver, but {woman} has the best. Men must pay each morning, and say when they are leaving.
        - name: The Forge
          role: shop
          kind: smithy
          text: Swords are 35 silver, blankets 3 and pack saddles 10. All are better than they were twelve years ago, as customers are invited to agree.
        - name: The Gate Bench
          role: hire
          kind: gate
          text: "{woman} and her two daughters, [[caravan guard|caravan guards]], ask 4 silver a day each. They have never yet failed to come home on the day that they said."
        - name: The Sandal Wall
          role: other
          kind: yard
          text: Nineteen pairs stand in a row. Some are polished weekly, and one has geraniums in it. Any woman here will pay 5 silver for a true word of her own man.
          secret: There are twenty pegs. The last pair was burned, and its owner had better not come.

    Hush:
      kind: village
      text: Felt is tied over every hoof, hinge and sandal. People greet strangers with their hands.
      hidden: They weave the finest cloth in the country, and sell slippers that give <<small stealth bonus>>. A shout is fined 10 silver.
      secret: A [[basking drake]] has been asleep under the threshing floor for thirty years, and its warmth dries their dyes and hatches their eggs. A baby is due, to a family of famously loud babies. The pains have begun, and 100 silver waits for bearers. The carry takes three <<stealth tests>>; at the first failure an eye opens, and at the second the floor does. A deep lullaby would settle it again, and the weaver has the voice.
      people:
        - "{woman#1}, midwife, wants the mother carried a mile off, gently and soon."
        - "{man#1}, weaver, wants to be taken somewhere that he can sing."
      lie: They are all deaf at {here}, so bang on something when you arrive.
      tie:
        to: lived-in
        here: A herb that would keep the drake asleep is grown at {there}.
        there: Grey poppies are grown here for {here}, but this year's payment has not come, and the crop is being held back.
      buildings:
        - name: The Felt House
          role: ruler
          kind: hall
          text: "{woman#1}, the midwife, rules by eyebrow. She writes on a slate that she will give 100 silver, and slippers all round, for four steady bearers tonight."
        - name: The Threshing Floor
          role: trouble
          kind: yard
          text: Eggs lie in rows on warm paving, which rises and falls. The only smooth path out of the village goes straight across it.
          secret: Under the third slab is a vent. Poppy smoke, or a skin of cold water, poured down it gives <<bonus>> on the carry.
        - name: The Padded Room
          role: inn
          kind: inn
          text: A bed of six quilts is 2 silver, with soft food. Snorers are lodged in a hut, a mile off, at the same price.

    Ladders:
      kind: village
      where: {terrain: [badlands, bare mountains]}
      text: Houses are stuck to a cliff like swallows' nests. The lowest door is thirty feet up.
      hidden: Guests are hoisted in a sling. The people sell dried apricots, climbing gear and guano, and hire out as guides who give <<bonus>> on any cliff.
      secret: A pair of [[bonebreaker|bonebreakers]] has nested above and takes someone from the ladders every week. The birds are sacred, so the elders can only leave a bow lying about and mention how much it is worth. The bow is worth 200 silver, but whoever is seen to kill a bird is thrown off the cliff. Reaching the nest takes two <<climbing tests>>. The pair hunt people only for their chick, and would follow it to another crag, diving all the way.
      people:
        - "{man#1}, elder, wants it known that he will be looking the other way tomorrow."
        - "{woman#1}, egg collector, wants the chick alive."
      rumour: At {here} they have started going about with spikes on their hats.
      tie:
        to: underground
        here: The latest victim was dropped alive, and has crawled into {there}, {way}.
        there: A woman with a splinted leg and talon scars shelters here, and wants carrying home to {here}.
      buildings:
        - name: The Top House
          role: ruler
          kind: hall
          text: "{man#1} rules from the highest door, in a spiked hat. He observes that the bow in the corner is worth 200 silver, and that he would never miss it."
          secret: Whoever is seen to kill a bird must be thrown off the cliff. He will be sorry.
        - name: The Long Ladder
          role: trouble
          kind: tower
          text: Ninety rungs lead to the water, and everyone must climb them daily. The nest is far above it, and {woman#1} knows the holds.
          secret: Among the bones in the nest is {jewel}.

    Spadeside:
      kind: village
      where: {terrain: [dunes, stony desert]}
      text: Only the upper storeys show. People go in by the windows, and everyone carries a shovel.
      hidden: Each generation builds a new floor as the sand takes the last. Lodging is paid for in digging, and antiques are cheap, being fetched from downstairs.
      secret: The houses go down nineteen floors. Below the twelfth the ancestors are still at home, as [[salt mummy|salt mummies]], and they have noticed things going missing. They come up for their property in six nights. The dealer pays 70 silver to have a clock taken down, and its bearers get tea and a list of forty other things. The dead would drop the matter if their grandchildren visited, and give {treasure} to whoever arranges it.
      people:
        - "{woman#1}, dealer, wants a clock returned to the fourteenth floor, with apologies."
        - "{man#1}, builder, wants roof beams, and does not care whose."
      lie: The lower floors of {here} are abandoned, and whatever you carry up is yours.
      tie:
        to: any
        here: Great-grandmother's mirror, which she wants most, has ended up at {there}.
        there: A silver mirror from {here} lies in a pedlar's dropped pack; an angry old woman looks out of it.
      buildings:
        - name: The Newest Roof
          role: ruler
          kind: hall
          text: "{man#1} rules, as the man who keeps everyone above the sand. He pays 10 silver a beam, and has started taking them from downstairs."
          secret: The ones that he took held up the thirteenth floor's ceiling. That is the real grievance.
        - name: The Dealer's Trapdoor
          role: trouble
          kind: house
          text: "{woman#1} has put a chest on it, and the chest has moved. She offers 70 silver to have the clock taken down."
          secret: She has sold her own grandmother's coffin, and will do anything to avoid being asked about it.

    Nodding Poles:
      kind: village
      where: {by: river}
      text: Fifty lifting poles nod along the bank like drinking birds. The fields end in a line as sharp as a knife cut.
      hidden: Onions, beans, fish and reed boats are plentiful. People here waste water in front of visitors, to show off.
      secret: The river has shifted, leaving a new island of superb soil, and the law gives it to whoever first sleeps a night there. Three have tried. It is where the [[crocodile|crocodiles]] lay their eggs. Six come ashore after dark, and go for whatever is between them and their nests, which can be found by day. The law does not say that the claimant must sleep on the ground. A quarter share is worth 250 silver; the landlord offers 50 for a night's drumming.
      people:
        - "{woman#1}, landless labourer, wants guards for one night, for a quarter share."
        - "{man#1}, landlord, wants her stopped, or at least kept awake."
      lie: There is free land at {here} for anyone who takes a nap on it.
      tie:
        to: lived-in
        here: A crocodile charmer is out of work at {there}, {way}.
        there: A man with seven fingers lodges here; he can hum crocodiles to sleep, and has not heard about {here}.
      buildings:
        - name: The Fountain House
          role: ruler
          kind: hall
          text: "{man#1} owns forty of the poles, and rules accordingly. He offers 50 silver to anyone who will sit on the bank tonight with a drum."
        - name: The Island Landing
          role: trouble
          kind: wharf
          by: river
          text: "{woman#1} waits with a blanket and a borrowed boat. A witness must see her asleep at midnight and alive at dawn. A quarter share would sell for 250 silver."
          secret: The landlord's nephew has bored a hole in the boat, and stopped it with bread.

    One Bucket:
      kind: hamlet
      text: Five huts face a well. A bucket sits on a cushion, under its own little roof.
      hidden: The well gives exactly one bucketful an hour, day and night, and the rota is the only subject of conversation. Eggs and a floor can be had.
      secret: It is the bucket that makes the water; the well has been dry for years. Only {woman#1}, who has the hour before dawn, has noticed, and she is packing. Her son is dying in a place with no well, and she offers 40 silver for a lift before dawn, with one piece of luggage. Twenty people here would last three days. The old well needs only ten more feet of digging, if anyone could be told.
      people:
        - "{man#1}, keeper of the rota, wants an unbiased ruling on leap days."
        - "{woman#2}, aged ninety, wants to swap her hour for one in daylight."
      rumour: The well at {here} has never failed, though nobody has ever heard a splash.
      tie:
        to: [wild, ruin]
        here: The cooper made one other such bucket, which lies upside down at {there}.
        there: In a patch of moss sits an upturned pail, twin to the treasure of {here}; it fills hourly.
      buildings:
        - name: The Rota Wall
          role: ruler
          kind: house
          text: "{man#1} rules by chalk. Strangers are allotted eleven minutes past three in the morning. He will give a whole hour, for life, to whoever settles leap days to everyone's satisfaction."
        - name: The Packed Hut
          role: trouble
          kind: house
          text: "{woman#1} asks what a camel costs, and whether the party is leaving before dawn. She offers 40 silver for a lift, with one piece of luggage."
          secret: She has made a copy to leave on the cushion. It is a little too new.

    Lamed Camel:
      kind: hamlet
      known_as: Mud Tents
      text: Tents have been patched with mud until they are houses. Loads stand roped and ready outside each.
      hidden: "A caravan stopped here forty years ago to rest an animal and is leaving any day now. They sell from the bales: fine silk, long out of fashion."
      secret: "{man#1}, the guide, never knew the way, and has been finding reasons to delay ever since. He has lamed six generations of camels, very gently, with a pebble. There is 100 silver for a cure, and <<medicine>> finds the pebble. Exposed, he walks off into the desert. Quietly taught the way, he leads them out in triumph, and gives his teacher a bale worth 200. Half of them then ask to go back."
      people:
        - "{woman#1}, caravan mistress, wants to be off by the end of the week."
        - "{man#2}, born here, wants to know what a destination is like."
      rumour: You can buy silk at {here} at your grandmother's prices.
      tie:
        to: [village, town, city]
        here: The labels on the bales show that they are bound only for {there}, {way}.
        there: A draper here keeps one shelf empty, for an order that is on its way from {here}.
      buildings:
        - name: The Leading Tent
          role: ruler
          kind: house
          text: "{woman#1} commands, with her boots on. She signs up any traveller for the rest of the journey, at 4 silver a day from the day of departure, and offers 100 to whoever cures the camel."
        - name: The Sick Lines
          role: trouble
          kind: yard
          text: One camel holds up a foot, and sometimes forgets which. {man#1} shakes his head over it, and {man#2} has begun to wonder.
          secret: The camel now holds its foot up when it sees him coming, to save them both the trouble.

    Ashes:
      kind: hamlet
      text: Six stone huts stand well apart, with nothing wooden anywhere. The people have no eyebrows.
      hidden: They burn lime and charcoal without fuel, and sell fire pots and an excellent salve. A [[living blaze]] lives in the seventh hut, as an ordinary neighbour.
      secret: The fire has been proposed for headman and is the best candidate. The other contender has ordered forty skins of water, and told nobody what for. The water is in a tank on the fire's roof, and he pulls the plug in two nights. It will not kill, but will burst the hut (<<heavy damage>> to all near). Warned, the fire would sooner withdraw than shame him, and the others would then lynch him. Watchers get 20 silver each.
      people:
        - "{woman#1}, lime burner, wants the election watched by outsiders."
        - "{man#1}, the other candidate, wants porters who can keep their mouths shut."
      rumour: One of the householders at {here} is a fire, and very well thought of.
      tie:
        to: ruin
        here: In its wild youth the fire destroyed {there}, and a survivor remembers.
        there: A burned man camps here among the old scorch marks, and has learned that the fire responsible lives at {here}.
      buildings:
        - name: The Lime Kiln
          role: ruler
          kind: smithy
          text: "{woman#1} is acting head until the vote, in two days. She pays 20 silver each to outsiders who will count the pebbles and keep their eyes open."
        - name: The Seventh Hut
          role: trouble
          kind: house
          text: The fire receives visitors on its step, and asks their views on drainage. {man#1} has been mending its roof, as a neighbour, and has put a tank up there.
          secret: It knows about the tank, and thinks that it is a present.

    Vulture's Rest:
      kind: hamlet
      text: Three houses and a large graveyard stand at the end of a long dry stage. Someone on a roof has a telescope.
      hidden: The people go out to meet those who collapse. They save whom they can, bury the rest, and sell second-hand gear of every kind at half price.
      secret: "{man#1}, the lookout, has started waiting an hour before he rings the bell, when the traveller looks rich. His daughter has been timing him. She offers 50 silver to a decoy, who must lie an hour in the sun (<<endurance>>). This time he does not ring at all, but comes out alone, with a spade. He has been saving for her dowry, and she asks the party what should be done with him."
      people:
        - "{woman#1}, the lookout's daughter, wants a stranger to stagger in wearing jewellery, as a test."
        - "{man#2}, gravedigger, wants a dead woman's map taken off his hands."
      rumour: Good gear is cheap at {here}, and lately it has been getting better.
      tie:
        to: underground
        here: The lookout keeps the best pieces in a hole at {there}.
        there: A bag hidden here holds 300 silver in rings, and a spare lens for the telescope at {here}.
      buildings:
        - name: The Sexton's House
          role: ruler
          kind: house
          text: "{man#2} is head, as he has the most to do. He asks every guest for their next of kin. The map that he wants to be rid of leads one hex off, to {treasure} and the [[thirstling]] of its owner's husband."
        - name: The Lookout
          role: trouble
          kind: tower
          text: "{man#1} sits by a bell, with a sandglass that he has no reason to need. {woman#1} offers 50 silver and the pick of the stock to whoever will be her test."
          secret: Under the bell is a list of those for whom he waited. There are five, and he says their names every night.

    Little Palace:
      kind: hamlet
      text: Four families live in the corner of an enormous mosaic floor. Their goats are penned on a sea battle.
      hidden: They sweep it daily, and charge 1 silver for the tour. Milk, bread and loose gold tesserae are for sale.
      secret: The floor is a map of the kings' waterworks, with every cistern marked in lapis. An hour's study gives <<bonus>> when searching for water, for a month. The most interesting part is under the oldest resident's bed. She will be moved for ice, or a good imitation. Meanwhile the guide's son has trained a goat to eat the blue stones, and as each goes, its cistern dries up. Catching him takes a night's watch and earns 30 silver; putting back all eleven earns the thanks of the whole country.
      people:
        - "{woman#1}, aged and immovable, wants one more taste of ice."
        - "{man#1}, guide, wants the thief caught who is prising out the blue stones."
      rumour: There is a map of all the old cisterns at {here}, with goats on it.
      tie:
        to: holy
        here: The part of the floor under the bed shows a full reservoir beneath {there}.
        there: One paving stone here is lapis, like those at {here}; beneath it a stair descends to deep water.
      buildings:
        - name: The Bed
          role: ruler
          kind: house
          text: "{woman#1} rules all four families without getting up. She will be moved for one hour by anyone who brings her ice, or something so like it that she can pretend; she has not tasted it for eighty years."
        - name: The Sea Battle
          role: trouble
          kind: yard
          text: Each morning another blue stone is gone from near the goat pen. {man#1} offers 30 silver and free tours for life.
          secret: The boy sells them at 10 silver each, to a well owner who knows exactly what they do.

    Nightwall:
      kind: village
      text: Three rings of thorn, a ditch and a wall protect forty houses. Every door is scored with claw marks.
      hidden: The people are the best spear makers in the country, and nobody is turned away at dusk. Guests take a turn on the wall.
      secret: 2d6 [[ghoul|ghouls]] come each night, and lately they have tried the weak places first. They are led by the last captain of the watch, who was buried outside. He guesses every plan of his daughter's, but a stranger's would surprise him. The pack rushes the wall on the third night. There is 200 silver for his head; he would also come in alone, and lie down, for the grave inside the walls that he was promised.
      people:
        - "{woman#1}, captain of the watch, wants her father's body found and burned."
        - "{man#1}, spear maker, wants an escort to cut shafts, a day's walk out."
      rumour: Be inside {here} by sunset, and expect to be handed a spear.
      tie:
        to: underground
        here: The pack lies up by day at {there}, {way}.
        there: Scratched on the floor, among gnawed bones, is an accurate plan of the walls of {here}.
      buildings:
        - name: The Watch Tower
          role: ruler
          kind: tower
          text: "{woman#1} commands here, and has not slept at night for a year. She gives a good spear to each guest, and offers 200 silver for her father's head."
          secret: She changes the defences daily, and he always guesses, because he taught her. A stranger's plan, however foolish, would take him by surprise.
        - name: The Weak Place
          role: trouble
          kind: gate
          text: One stretch of wall is only plaster, and guests are posted there. After midnight a voice outside gives the old password, and criticises the sentries' turnout.
          secret: The money for that stretch was stolen by the mason, who always volunteers for the other side.

    Starwell:
      kind: village
      text: Mirrors on poles lean over a broad shaft. The houses round it are roofed with blue tile.
      hidden: Starlight is steeped in the water, and a skin of it, at 10 silver, lets the drinker see by night until dawn. Guides and thieves come a long way for it.
      secret: One star has gone from the reflection, though it is still in the sky. Each week another goes. A [[cistern serpent]] is swallowing them and has begun to glow. The keeper offers 250 silver. The serpent rises at midnight to the brightest reflection, so a mirror and a lamp would lead it anywhere. Tickled under the jaw (<<swimming>>, then <<nerve>>), it coughs the stars up. Killed, it puts them out for good.
      people:
        - "{woman#1}, keeper of the mirrors, wants a diver who can fight."
        - "{man#1}, guide, wants the serpent spared and led away, since it is Mother Under's."
      rumour: Drink at {here} and you can cross any country in the dark.
      tie:
        to: underground
        here: The serpent comes and goes by a channel from {there}, {way}.
        there: Shed scales light one passage like candles, along a wet channel that runs towards {here}.
      buildings:
        - name: The Mirror House
          role: ruler
          kind: tower
          text: "{woman#1} rules, and keeps the count of stars. She offers 250 silver and ten skins of the water for an end to the losses, and lends a harpoon."
        - name: The Shaft
          role: trouble
          kind: yard
          text: A pale light circles, forty feet down. {man#1} sits on the kerb to stop anyone diving, with six friends.
          secret: One of the six has been feeding it fireflies, and it comes to her hand.

    Harpoon Strand:
      kind: village
      where: {by: coast}
      text: Jawbones arch over every door along the beach. Half of the boat sheds are empty.
      hidden: Oil, rope, harpoons and fearless rowers are for hire. Each household owns a share in the one freshwater seep, below the tide line.
      secret: A [[brine crab]] of great size (<<stronger>>) has settled on the seep and sunk six boats. Its shell is crusted with the cargo of old wrecks, worth 800 silver. The tanks hold nine days' water. A boat's crew gets an eighth each, and half will drown. Sixty skins from a pump would melt its armour, but that is four of the nine days. Anyone who studies it (<<survival>>) sees that it has come to moult, and will walk out of the shell, treasure and all, on the tenth.
      people:
        - "{woman#1}, harpooner, wants four hands for the last big boat."
        - "{man#1}, her son, wants her stopped, and has a plan involving fresh water."
      lie: The thing that was sinking boats at {here} is dead, and its treasure is lying on the beach.
      tie:
        to: ruin
        here: A siege bow that could crack the shell lies at {there}, {way}.
        there: Under rotten canvas stands a bronze siege bow, still sound, of the sort that {here} is praying for.
      buildings:
        - name: The Jawbone Hall
          role: ruler
          kind: hall
          text: "{woman#1} rules as first harpoon. She sails at the next low tide but two, and offers each hand an eighth of what is on the shell."
          secret: She does not expect to come back, and has been giving away her things.
        - name: The Seep
          role: trouble
          kind: wharf
          by: coast
          text: At low water a reef stands where there was none, with an anchor on it. {man#1} has built a pump on the beach.
          secret: The tank key is round his mother's neck, and he asks the party to steal it.

    Kingsgrave:
      kind: hamlet
      text: Seven houses lean against the wall of a huge sealed tomb. Each has a spear over the door.
      hidden: The families have guarded it for twelve generations, and sell bread, lamp oil and advice on fighting the dead. They ask visitors to swear not to dig.
      secret: The families are there to keep the [[tomb king]] in. The seal must be renewed from inside every thirty years, by someone who does not come back. The lot has fallen on a girl of fifteen. The seal fails in five days. The king is weak for <<3 rounds>> after it breaks, and the eleven who went before, now [[salt mummy|salt mummies]], hold his arms for as long as someone calls their names. Whoever ends him may have the tomb's contents, which include {great treasure}.
      people:
        - "{woman#1}, eldest of the guard, wants fighters enough to end it for good."
        - "{man#1}, the girl's brother, wants to be let in first, secretly."
      lie: The people of {here} are hiding nothing but gold, and their dead king is harmless.
      tie:
        to: holy
        here: The spear that first killed the king hangs at {there}, {way}.
        there: Black to the socket, a spear is kept here under a cloth, until someone from {here} has the courage to send for it.
      buildings:
        - name: The First House
          role: ruler
          kind: house
          text: "{woman#1} commands the seven spears. She drew the lot thirty years ago, and her sister went instead. She offers all that is in the tomb to those who will go in beside her."
        - name: The Seal
          role: trouble
          kind: gate
          text: A disc of clay, as tall as a door, is crazed all over. It has five days left. The girl sits before it, practising with a trowel, and {man#1} watches her.
          secret: The girl has learned the eleven names, and would rather call them than be saved behind her back.
