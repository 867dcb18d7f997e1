stock:
  settlements:
    Port Gantry:
      kind: city
      text: Eleven dead rockets stand in a ring, joined by bridges and hung with tenements. Skiffs crowd round their noses like flies.
      hidden: "Anything made by crewfolk is for sale: ray pistols at 250 silver, cells at 50, skiffs from 2,000. Rank is hereditary, and Stokers may not use the lifts."
      secret: Ten of the ships have been gutted in secret to keep the Captains' one flightworthy. It seats forty, and the list has just been stolen.
      people:
        - "{woman#1}, hereditary Captain, wants the list back before anybody reads it."
        - "{man#2}, Stokers' delegate, wants proof of what is behind the sealed bulkheads."
        - "{woman#3}, skiff broker, needs a crew for a delivery with no questions."
      rumour: The best families at {here} have all been having themselves weighed.
      tie:
        to: [ruin, underground]
        here: The thief has gone to ground at {there}, {way}, and both sides are hiring.
        there: Hiding here is a terrified valet, with a list of forty names that would start a revolution at {here}.
      buildings:
        - name: The Captain's Table
          role: ruler
          kind: keep
          text: "{woman#1} holds court in the nose of the tallest ship, behind twelve [[guard|guards]]. She offers 600 silver for a stolen paper, unread, and tests applicants by leaving them alone with a sealed envelope."
          secret: Her own younger son is forty-first. She wants the list back in order to change it.
        - name: The Stokehold
          role: trouble
          kind: hall
          text: The lights flicker, the pumps are failing, and 300 Stokers meet here nightly. {man#2} offers their burial fund, 250 silver, for a look behind one sealed bulkhead.
          secret: The way is up a lift shaft, past two [[guard|guards]]. Shown the empty engine room, the Stokers rise that night, unless someone gives them a better plan.
        - name: Steerage
          role: inn
          kind: inn
          text: Bunks go up nine tiers, from 4 silver at the bottom to 1 at the top. Hash is 1. Every guest is given a rank for the night, by the cut of their boots.
          secret: The thief slept here, and left page three in a mattress.
        - name: The Armourer's Flat
          role: shop
          kind: smithy
          text: Ray pistols are 250 silver, carbines 400 and pressure suits 300. A trial shot at the range is 5.
          secret: Somebody has ordered forty suits, to measure. The order book would do as well as the list.
        - name: The Nose Cone Exchange
          role: hire
          kind: tower
          text: "{woman#3} hires out skiffs with pilots at 30 silver a day, and deckhands at 3. She pays 120 for the delivery of a crate to the tallest ship, by night."
          secret: It holds the city's last spare water pump.
        - name: The Public Scales
          role: other
          kind: market
          text: Well-dressed people queue to be weighed, holding one small bag each. The attendant charges 1 silver, and sells slimming drops.
          secret: For 20 he shows his book, and for 100 he enters a false weight, which could cost someone a seat.

    Ullavar:
      kind: city
      text: Green towers, built for people twelve feet tall, rise from streets that clean themselves. Every storey has been divided into two with planks.
      hidden: All five peoples trade here, in Wright parts, loftstone, glass sabres and law. Twenty [[sentinel|sentinels]] keep the peace by rules learnt through trial and error.
      secret: The city has been counting down to something since before the first rocket. The Dibbik have read the big dial, and it has about a year to run.
      people:
        - "{man#1}, Dibbik syndic, wants a sealed tower entered by someone expendable."
        - "{woman#2}, street guide, sells the list of things that sentinels punish, with one left out."
        - "{man#3}, Ireel exile, wants a second for a duel on the rooftops."
      rumour: Never whistle at {here}, and never carry a ladder after dark.
      tie:
        to: underground
        here: The Wrights left an explanation of the dial at {there}.
        there: A mural shows the towers of {here} folding up like an umbrella, and a hand pulling a lever to prevent it.
      buildings:
        - name: The Bench of Five
          role: ruler
          kind: hall
          text: One syndic from each people sits along a single Wright chair. {man#1} speaks for them, and offers 500 silver to whoever will enter the sealed tower and report.
          secret: The other four have already sent their families away.
        - name: The Dial Tower
          role: trouble
          kind: tower
          text: A hand as long as a mast is nearing a red mark. Lately the streets have begun rolling themselves up at night, for practice. A [[sentinel]] keeps the door.
          secret: It admits anyone carrying a ladder by day, as maintenance. A crank inside (<<hard strength>>) winds back one month, and can be turned once a year by each people.
        - name: The Shelf
          role: inn
          kind: inn
          text: "Guests sleep in a Wright's chest of drawers, at 3 silver a drawer. {woman#2} sells her list of offences in the lobby, for 5: whistling, running, ladders after dark."
          secret: The one left out is sitting on steps. Her cousin sells bail.
        - name: The Five Ways Market
          role: shop
          kind: market
          text: Glass sabres are 250 silver, loftstone 60 a lump, and a Mulm's legal opinion 10. Wright parts are bought at full value, since the sentinels punish haggling.
        - name: The Upper Gutters
          role: hire
          kind: house
          text: "{man#3} and other exiled [[Ireel glider|Ireel gliders]] scout for 7 silver a day. He will serve a month free for a second who can stand on a wet roof at dawn."
          secret: His opponent, a [[duellist]], is a stickler, and by the rules the seconds fight first.

    Tailfin:
      kind: town
      text: One vast rocket fin shades the whole market. The stalls move round with its shadow during the day.
      hidden: Salvage is auctioned each morning, unopened crates at 40 silver. There are gunsmiths, outfitters and a bath. Finders of a new wreck get a tenth by registering it.
      secret: The registrar tips off 2d6 [[outlaw|outlaws]], who reach each wreck first and see that it has no survivors to dispute the claim.
      people:
        - "{man#1}, registrar of wrecks, would like to stop and is afraid to."
        - "{woman#2}, auctioneer, has a crate that coughs and wants it opened elsewhere."
        - "{woman#3}, lately fallen from the sky, is searching for the rest of her crew."
      rumour: It is odd how no wreck registered at {here} ever has anyone alive in it.
      tie:
        to: [wild, ruin]
        here: A witness got away, and is living rough at {there}, {way}.
        there: One ragged cadet is hiding here, who saw what the salvagers from {here} did to her shipmates.
      buildings:
        - name: The Auction Rostrum
          role: ruler
          kind: market
          text: Whoever holds the hammer governs, and {woman#2} has held it for nine years. Laws are put up in lots. She pays 80 silver to have one crate carried a mile off and opened.
          secret: The thing coughing inside is a ship's boy, who hid there during the killing and can name names.
        - name: The Registry of Wrecks
          role: trouble
          kind: hall
          text: "{man#1} takes down each wreck's position with a shaking pen, and asks finders to wait a day before going back. {woman#3} sits on his step with a crew list."
          secret: He signals with the window blind. Promised protection, he will register a false wreck, and lead the gang into any ambush.
        - name: The Shady Side
          role: inn
          kind: inn
          text: This inn is on rollers, and guests help push. A bed is 2 silver, or 4 to be excused; a bath is 1.
          secret: The loud party in the best room are the wreckers. One wears a jacket with another man's name on it.
        - name: Sight Unseen
          role: shop
          kind: shop
          text: "Crates cost 40 silver. Half hold left boots or printed forms, a third hold {small treasure}, and the rest a ray pistol. Cells are 50, and crowbars 5."

    Tether:
      kind: town
      text: Half the town floats, on slabs of loftstone roped to the other half. Buckets go up full and come down fuller.
      hidden: Skiffs are built and repaired aloft, and a passage costs 10 silver a hex. The ground town sells food, rope and umbrellas.
      secret: The uppers have stopped paying for water, and the lowers have bought an axe. Neither has grasped that the ropes also hold the ground town up, over a cavern.
      people:
        - "{woman#1}, shipwright, needs a hundredweight of loftstone and will trade a used skiff."
        - "{man#2}, rope warden, wants to know why the mooring rings are pulling upwards so hard."
      rumour: Wear a hat at {here}, and do not take sides.
      tie:
        to: underground
        here: The cavern can be reached, and the truth seen, by way of {there}.
        there: One long passage ends beneath the cellars of {here}, which hang from ropes over nothing.
      buildings:
        - name: The Halfway House
          role: ruler
          kind: tower
          text: The council meets in a basket, midway up, with three members from each end. {man#2}, as rope warden, has the casting vote, and offers 150 silver for a survey of what is under the rings.
          secret: A stone dropped down the town well is never heard to land.
        - name: The Great Ring
          role: trouble
          kind: yard
          text: Eight lowers stand round the main cable with a new axe, and give the uppers until market day to pay 400 silver. The paving round the ring has risen a foot.
          secret: Each of the five cables that is cut drops one street. The crowd would believe anyone who was lowered down the well with a lamp.
        - name: The Slipway Aloft
          role: shop
          kind: wharf
          text: "{woman#1} sells skiffs from 900 silver, sailcloth at 2 a yard and parachutes at 40. The bucket up costs 1."
          secret: She has been shaving loftstone from under the upper town to fill orders, and it is getting thin.
        - name: The Umbrella
          role: inn
          kind: inn
          text: The only house with a slate roof charges 3 silver for a bed, and 1 for soup, served with a lid. Uppers and lowers drink at opposite ends.
          secret: The cellar floor fell out last week. The landlord has put a rug over it.

    Shellgate:
      kind: town
      text: Clay domes cluster like bubbles, with doors three feet high. The din of small hammers never stops.
      hidden: The Dibbik mend anything in a day, for a fifth of its price, and add a feature. Humans lodge in a warehouse. Wright parts fetch double.
      secret: The artificers have built a Wright of their own, twelve feet tall, to order the machines about. It works, and has begun giving orders to them too, through a [[sentinel]] on each side of its chair.
      people:
        - "{woman#1}, chief artificer, wants an outsider to reach the switch between its shoulders."
        - "{man#2}, shell painter, wants a pigment that comes only from star ticks."
        - "{man#3}, the one human resident, has a bad back and wants a taller house."
      lie: A real Wright has come back at {here}, and is granting wishes.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: Its brain was taken from a door-opening device at {there}, {way}, and would go back.
        there: Every door here is stuck half open; the mind that worked them was carted off to {here}.
      buildings:
        - name: The Great Workshop
          role: ruler
          kind: hall
          text: "A Wright of tin and wire sits in the only tall building, issuing decrees: all doors to be twelve feet high, all Dibbik to grow. Petitioners may approach on their knees, bearing a gift."
          secret: It cannot resist a door that is stuck, and will get up and bend over to see to one. The switch then takes <<climbing>> and <<strength>>.
        - name: The Stretching Yard
          role: trouble
          kind: yard
          text: Forty Dibbik hang from bars with weights on their feet, by order. {woman#1} whispers an offer of 400 silver, or any three devices improved. The next decree concerns surplus arms.
          secret: She could have stopped it a week ago, but it called her Mother.
        - name: The Warehouse
          role: inn
          kind: inn
          text: Tall guests are stored on racks, at 2 silver, with a label. {man#3} cooks for them, bent double, and is pitifully glad of the company.
        - name: Mend and Improve
          role: shop
          kind: smithy
          text: "Rivet throwers are 40 silver, lock picks 15 and shell breastplates 60. Each repair gains a feature: a whistle, a lamp, a corkscrew or a second handle."
          secret: "{man#2} paints shells at the back, and gives 25 silver for each dead [[star tick]]."
        - name: The Apprentices' Heap
          role: hire
          kind: yard
          text: Young [[Dibbik tinker|Dibbik tinkers]] lie curled up in a pile, and are picked off the top at 4 silver a day. Lately they will go anywhere, for nothing, so long as it is away.
        - name: The Hall of Shells
          role: other
          kind: temple
          text: "Every shell that a citizen has outgrown stands here in order, with its owner's best invention inside. A visitor may borrow one for 20 silver: a rope that coils itself, or a lamp that comes when called."
          secret: The plans of the tin Wright are in the newest, and show a second switch, in its heel.

    Ninety Days:
      kind: town
      text: Everything is made of packing cases, and labelled TEMPORARY. Some of the cases have had carved porches for a century.
      hidden: The founders expected rescue in three months, and it is illegal to plan further ahead. Lodging, lopers and arms are cheap; no contract or marriage outlasts the quarter.
      secret: The reservoir needs a year's work and will fail next summer. A criminal society meets in cellars to maintain it.
      people:
        - "{woman#1}, Acting Mayor, wants the planners caught, though not very soon."
        - "{man#2}, underground engineer, needs ten barrels of cement smuggled in."
        - "{woman#3}, baker, has married the same man 120 times and wants a change."
      rumour: Any sentence passed at {here} is over in ninety days, even for murder.
      tie:
        to: holy
        here: The rescue ship's reply, a refusal, was hidden at {there}.
        there: "Among the offerings is a yellowed radio form addressed to {here}: \"Regret no ship available. Suggest you settle.\""
      buildings:
        - name: The Provisional Town Hall
          role: ruler
          kind: hall
          text: "{woman#1} has been Acting Mayor for eighty terms. She offers 50 silver for the name of any planner, and mentions that she is busy until next week."
          secret: She is the society's treasurer, and needs an arrest that will come to nothing.
        - name: The Temporary Reservoir
          role: trouble
          kind: yard
          text: A wall of packing cases holds back the town's water, and weeps at every joint. Two constables watch it for signs of repair. {man#2} offers 200 silver to get ten barrels past them.
          secret: The law allows anything that is meant to last under ninety days. A sculpture, a stage set or a tomb for a sick man would all be legal.
        - name: The Transit Lounge
          role: inn
          kind: inn
          text: A bed is 1 silver, and cannot be booked. Guests are woken each dawn in case the ship has come. {woman#3} brings round the rolls, and looks over any unmarried visitor.
        - name: Closing Down Sale
          role: shop
          kind: shop
          text: The sign is a century old. Swords are 18 silver, lopers 110 and rope 3. Nothing is guaranteed, and each purchase fails on <<a disaster>>.
          secret: Calendars for next year are kept under the counter, in plain wrappers.

    The Arena:
      kind: town
      text: Houses fill the tiers of a Wright amphitheatre. Every window has a view of the sand, and the washing is taken in for fights.
      hidden: Bouts pay 50 silver against a person and 300 against a beast. Trainers, surgeons and swordsmiths are the best anywhere. The town is ruled by the current champion.
      secret: The champion, a [[warlord]], has been trying to lose for two years. Bookmakers keep drugging her opponents.
      people:
        - "{woman#1}, champion, wants a challenger who cannot be got at."
        - "{man#2}, beast keeper, offers 400 silver for a live glass stalker."
        - "{man#3}, bookmaker, would like to buy the party a drink."
      rumour: Anyone can be king of {here} by teatime, if he brings his own lunch.
      tie:
        to: wild
        here: The arena's old [[gorrow]] was turned loose at {there}, {way}, and misses the crowds.
        there: A scarred [[gorrow]] from {here} haunts this spot, and will stop in mid-attack to bow if applauded.
      buildings:
        - name: The Champion's Box
          role: ruler
          kind: keep
          text: "{woman#1} hears drainage disputes here, in armour, with her head in her hands. She privately offers 500 silver to a challenger who can reach the sand undrugged on fight day."
          secret: The crowd will know a thrown fight, so she must really try for <<3 rounds>>. The winner rules, and may not leave town.
        - name: The Long Odds
          role: trouble
          kind: shop
          text: "{man#3} takes bets, and sends every challenger a basket of fruit. Three have not woken up, and their families stand outside."
          secret: He has laid 4,000 silver on the champion. He tries the fruit, then the bath water, then the sword grip (<<hard poison>>), and last of all four [[outlaw|outlaws]].
        - name: The Gods
          role: inn
          kind: inn
          text: Rooms in the top tier are 2 silver, or 6 on fight days. Steak is 2, and the menu says which bout it lost.
        - name: The Undercroft
          role: hire
          kind: yard
          text: Beaten fighters (as [[guard|guards]]) hire out at 6 silver a day, and a surgeon at 20. {man#2} lends a cage, a cart and a pot of paint to anyone who will go after his stalker.

    Deepwater:
      kind: town
      where: {by: river}
      text: Streets of water run between mud-brick halls. Humans keep to planks along the walls, and Mulm glide below, carrying lamps.
      hidden: Pearls, eels, boats and pilots can be had. A promise made here is remembered on every river. The lowest street has been bricked up, and harpooners watch the wall.
      secret: Builders broke into a Wright cistern, and three [[grasper|graspers]] now lie between the town and its hatchery. Two hundred tadpoles have food for a week. The way in is too dry for Mulm.
      people:
        - "{woman#1}, hatchery keeper, offers 500 silver in pearls to anyone who can crawl."
        - "{man#2}, captain of harpoons, means to poison the cistern before the things spread."
      rumour: No Mulm has sung at {here} for a month, and they are asking for thin humans.
      tie:
        to: [dungeon, vault, cave]
        here: The cistern's overflow comes out at {there}, {way}, and is unguarded.
        there: Faint piping, as of Mulm young, comes along a conduit that leads towards {here}.
      buildings:
        - name: The Moot Pool
          role: ruler
          kind: hall
          by: river
          text: Nine elders float in a ring, and {man#2} carries out what they decide. He has been given leave to pour in the poison in five days, and will wait for nobody who has not promised to return.
          secret: It would kill the river for ten miles. He knows, and has two children in the hatchery.
        - name: The Bricked Street
          role: trouble
          kind: gate
          by: river
          text: "{woman#1} lies with her ear to the wall, by a dry pipe eighteen inches wide. It runs sixty feet to the cistern, and the hatchery is on the far side."
          secret: Cold mud gets a crawler past the graspers, but dries in ten minutes. A sluice beyond them would flush the young out to the river, if someone is waiting with nets.
        - name: The Dry Shelf
          role: inn
          kind: inn
          text: Humans are lodged on a ledge at 2 silver, with a towel. Raw eel is 1, and cooked 3. Guests should avoid saying "See you tomorrow", which is binding.
        - name: The Pearl Steps
          role: shop
          kind: wharf
          by: river
          text: Punts are 30 silver, harpoons 20 and a [[jolt eel]] in a jar 80. Pilots ask 6 a day. Credit is given to anyone, on their bare word, and collected anywhere.
        - name: The Wet Stairs
          role: hire
          kind: wharf
          by: river
          text: "[[Mulm harpooner|Mulm harpooners]] hire out at 8 silver a day, within a day's walk of water. Just now, any parent among them will serve a year for one tadpole saved."
        - name: The Singing Basin
          role: other
          kind: temple
          by: river
          text: The town used to gather here at dusk. One old Mulm still comes, and goes through the names of the two hundred, so that they will have been remembered.
          secret: The young can hear him through the pipes, and will swim towards that voice.

    Splashdown:
      kind: town
      where: {by: coast}
      text: Capsules bob in the harbour, moored in streets, with geraniums in their hatches. The shore is all slipways and smokehouses.
      hidden: Boats, divers and salt fish can be had, and sea salvage at half the inland price. The lifeboat crew are the aristocracy.
      secret: The town has tamed a [[hullbreaker]] to tow wrecks in. Between wrecks it has been making its own, and the harbour master has kept quiet and shared out the cargo.
      people:
        - "{woman#1}, coxswain, wants the beast led far out to sea without being hurt."
        - "{man#2}, shipowner, has lost three boats and is hiring harpooners."
      rumour: They have never had such a year for salvage at {here}, and not one rocket has fallen.
      tie:
        to: [holy, wild]
        here: The horn that calls it off was thrown away at {there}.
        there: Half buried here is a conch with a brass mouthpiece, engraved for the lifeboat at {here}.
      buildings:
        - name: The Harbour Tower
          role: ruler
          kind: tower
          by: coast
          text: "{man}, the harbour master, rules with a telescope and a share-out book. Every household gets a part of each wreck, and a visitor who asks no questions gets 10 silver."
          secret: His book has next week's wreck already entered.
        - name: The Lifeboat House
          role: trouble
          kind: wharf
          by: coast
          text: A harness sixty feet long hangs here, wet. {woman#1} offers 300 silver for a crew to sail a decoy, with a tall mast, two days out to sea. {man#2} offers the same for harpooners, and sails first.
          secret: The beast brings each wreck to her slip, and waits to be praised. It has drowned nine people.
        - name: The Bobbing Arms
          role: inn
          kind: inn
          by: coast
          text: Each room is a capsule, at 3 silver, and chowder is 1. Guests are asked to check their moorings before bed.
          secret: One sailor here saw what hit his boat, and is being kept drunk at public expense.
        - name: The Wet Goods Store
          role: shop
          kind: market
          text: Damp rope is 2 silver, a pressure suit 150 and a boat 60. Divers can be hired for 10 a day. Some of the stock bears the shipowner's mark, and last week's date.

    Galley:
      kind: village
      text: Smoke rises from a row of ovens made out of engine bells. Everyone is plump, and several people ask what the party has eaten lately.
      hidden: Descendants of a ship's cooks, they have tried everything on the planet. Their handbook (20 silver) gives <<bonus>> when foraging. Rations are excellent.
      secret: New foods are tested on guests, who are watched through a hole and given the antidote promptly. Tonight's dish turns the skin blue and lets the eater understand drumbacks. The effect wears off in a day, on a successful <<poison test>>, or in a month. Guests who volunteer are paid 10 silver a course, and those who make a scene are given the handbook to keep quiet.
      people:
        - "{woman#1}, Head Cook, wants a gorrow's egg before she dies."
        - "{man}, retired taster, is immune to every poison and would like to travel."
      rumour: Dinner is free at {here}, and they take such an interest in how you feel.
      tie:
        to: wild
        here: The stock of antidote is low, and its herb grows only at {there}, {way}.
        there: Clumps of a bitter red herb, good against any poison, grow here behind a label from {here}.
      buildings:
        - name: The High Table
          role: ruler
          kind: hall
          text: "{woman#1} rules with a ladle, and sentences offenders to washing up. She offers 400 silver for a gorrow's egg, and the first slice."
          secret: She has lost her sense of taste, and the taster has been covering for her.
        - name: The Guest Pantry
          role: inn
          kind: inn
          text: Bed and dinner are free. The picture over each bed has very lively eyes, and there is a bucket.
          secret: A guest who spots the hole (<<notice>>) is put on the staff, at 10 silver a dish.
        - name: The Cooling Room
          role: trouble
          kind: house
          text: Last week's guest lies here, bright blue, beating on his chest and weeping. The antidote has not worked, and his brothers are coming with swords.
          secret: "He is perfectly well, and is passing on what the herds say: a [[gorrow]] is nesting a day away. He will stop when somebody understands."
        - name: The Larder Door
          role: shop
          kind: shop
          text: A week's rations are 5 silver, and keep for a year. Pepper is 10 a twist, and an antidote to most things 30.

    Second Chance:
      kind: village
      text: Neat huts stand round a prison ship, whose bars have been made into bean frames. Nobody asks questions or locks a door.
      hidden: Convicts and warders crashed together and agreed to forget who was which. Locksmiths, forgers and a good doctor offer their services.
      secret: One cell has never been opened. Its occupant is in cold sleep, and both sides were afraid of her. The cooler has begun to drip; she is a [[warlord]]. She wakes in four days. The headman pays 250 silver for her removal, and the schoolteacher begs the party to hear her first. Mending the cooler takes a <<hard repair test>>, and only puts it off.
      people:
        - "{man#1}, headman, wants a sealed box taken a long way off."
        - "{woman#2}, schoolteacher, has found the passenger list and wishes she had not."
      rumour: Never ask anyone at {here} what their grandfather did.
      tie:
        to: [rocket, dead dome, dungeon, vault]
        here: A spare cooling coil could be taken from {there}, {way}.
        there: One frosty coil still works here; a scout from {here} has chalked her name on it and gone for tools.
      buildings:
        - name: The Governor's Shed
          role: ruler
          kind: house
          text: "{man#1} was chosen for having the worst memory. He offers 250 silver to have a long box carted three hexes off, and supplies the ice."
          secret: It will thaw on the second day. She is owed a hearing, and {woman#2} has found that she was the ship's lawful captain.
        - name: Cell Nineteen
          role: trouble
          kind: keep
          text: A puddle is spreading from under the only locked door. Villagers take turns to mop it, and have begun to stand in two groups again.
          secret: A <<hard repair test>> gains a month. Awake, she remembers every family's side, and offers the party 300 silver to help her call the roll.

    Long Legs:
      kind: village
      where: {terrain: [moss plains, crater lands]}
      text: Felt tents twenty feet tall stand round a well. The door flaps start at the height of a man's chest.
      hidden: Uvane who have given up wandering sell lopers, curds, lances and guidance. Machines must be left in a pit outside.
      secret: The clan stopped here to sit on something. A [[harvester]] lies under the biggest tent, lulled by a drumbeat that has not paused for sixty years. Only two drummers are left who know it, and one is dying. The beat can be learnt in a night (<<performance>>), and the clan gives a [[loper]] for a week's relief. A bolder party could crawl under the carpet for the stop lever, while somebody keeps time.
      people:
        - "{woman#1}, drummer, has not slept for three days and will teach anyone."
        - "{man#2}, young lancer, wants to let it wake and kill it, and needs ray guns."
      rumour: The drum at {here} has never stopped, but last night it stumbled.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: A Wright metronome that would keep the beat for ever is at {there}.
        there: A small green pendulum ticks here, in exactly the rhythm of the drum at {here}.
      buildings:
        - name: The Great Tent
          role: ruler
          kind: hall
          text: The drummer is chief for as long as the beat lasts, so {woman#1} gives judgment without stopping. Learning it takes a night and <<performance>>; a week's relief earns a [[loper]].
          secret: Three missed beats wake what is under the carpet. Its stop lever is directly beneath her stool.
        - name: The Machine Pit
          role: trouble
          kind: yard
          text: Visitors' devices are left here, under a hide. Three ray pistols have gone from it this month, and their owners are talking of coming back with friends.
          secret: "{man#2} has them, and six comrades. They mean to cut the drumskin at the next full moons."
        - name: The Calves' Tent
          role: inn
          kind: inn
          text: Short guests are put in with the infants, for 1 silver and a bowl of curds. Everybody breathes in time with the drum, and wakes together if it falters.
        - name: The Trading Hide
          role: shop
          kind: market
          text: Goods are laid on a hide, and haggled over in whispers. A [[loper]] is 130 silver, a horn lance 20, and a week's dried curd 4.
        - name: The Lance Rack
          role: hire
          kind: yard
          text: Restless young [[Uvane lancer|Uvane lancers]] guide and fight for 8 silver a day. None has ever been more than a mile from the drum, and they sleep badly without it.
        - name: The Old Drummer's Frame
          role: other
          kind: house
          text: The dying drummer is propped upright here, with his fingers still going. He asks travellers what the far pastures look like now.
          secret: He knows a second rhythm, which makes the machine follow, and will teach it to someone who takes him to see them.

    Undercap:
      kind: village
      where: {terrain: fungus forest}
      text: Forty houses shelter beneath a single toadstool. It has never rained in the street, and the gutters run with spores.
      hidden: Masks, lamp caps, stalk brandy and dried steak fungus are cheap. Guides cost 4 silver a day. A ring of salt surrounds the village, and is renewed each dusk.
      secret: The village's own dead, thirty [[spore walker|spore walkers]], stand outside the ring every night, wanting to come home. The salt will last four days more. Someone has been scuffing a gap in it. The warden pays 200 silver for a remedy. A night's watch catches the widow at it. The dead will follow anyone in a wet blanket, at a slow walk, and could be led a day's march off, with one more night to get back in.
      people:
        - "{man#1}, salt warden, needs ten sacks fetched, or the dead led away."
        - "{woman#2}, widow, is sure that her husband still knows her."
      rumour: Salt is worth its weight in silver at {here}, but arrive before dark.
      tie:
        to: [wild, ruin]
        here: The salt cart was abandoned at {there}, {way}.
        there: Ten sacks of salt, marked for {here}, sit on a cart with an empty harness.
      buildings:
        - name: The Salt House
          role: ruler
          kind: hall
          text: "{man#1} rules, because he has the scoop. He offers 200 silver for salt, and the same to anyone who will walk out at night with a wet blanket and lead the dead a day's march away."
          secret: They follow damp breath, at a slow walk. His own mother is in front.
        - name: The End Cottage
          role: trouble
          kind: house
          text: The ring runs past this doorstep, and is mended here every morning. {woman#2} lays two places for supper.
          secret: Her husband does know her. He stands in the gap all night and keeps the others out, but he is falling to pieces.

    Squint:
      kind: village
      where: {terrain: [crystal fields, crater lands]}
      text: The village is dug into trenches and roofed with smoked glass. Its people have pale stripes across their eyes, and rise at dusk.
      hidden: Lenses, goggles, raw cells and ray-gun crystals are cut here. A retuned pistol gains half again in range, for 80 silver.
      secret: The children have been born with a clear second eyelid, and can see glass stalkers. They have made a pet of one, and it sleeps in the school. The grinder offers 150 silver for the loper killer, and the children will lie, hide the paint and stand in the way. Fed properly, their pet would guard the village.
      people:
        - "{woman#1}, lens grinder, wants to know what keeps eating the lopers."
        - "{man#2}, aged nine, will guide anyone who promises not to bring paint."
      rumour: The children at {here} all stroke something that is not there.
      tie:
        to: [ruin, wild]
        here: The stalker's mother is searching for it from a lair at {there}.
        there: A [[glass stalker]] paces here beside an empty nest, round which are small boot prints from {here}.
      buildings:
        - name: The Grinding Shop
          role: ruler
          kind: smithy
          text: "{woman#1} is headwoman, as the best grinder always is. She has lost five lopers, offers 150 silver for the killer, and has ordered a barrel of paint."
        - name: The Schoolroom
          role: trouble
          kind: hall
          text: There is a gap in the back row that nobody sits in, and a saucer as big as a shield. {man#2} does the talking for the class.
          secret: It has kept wild stalkers away for a year, and the children cannot feed it on sandwiches. It would do as they say, if somebody paid for a loper a week or taught it to hunt.

    Duck:
      kind: village
      where: {terrain: crater lands}
      text: Only chimneys and periscopes show above ground. A lookout sits by a bell, with her head tipped back.
      hidden: Smiths forge star iron in the cellars, and a blade of it (<<light piercing>>) costs 120 silver. When the bell rings, everyone has nine seconds.
      secret: The lookout has been blind for a year. She hears the stones coming, better than she ever saw them, but the new steam hammer is spoiling that. A big fall is due in two days. The lookout pays 100 silver for sabotage (<<repair>> and <<stealth>>). The smith would stop the hammer if told why, but the law puts a blind lookout out of doors.
      people:
        - "{woman#1}, lookout, wants the hammer sabotaged and will not say why."
        - "{man#2}, smith, wants an escort for six swords and a large anvil."
      rumour: They had a near miss at {here} last week, the first in thirty years.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: A Wright ear trumpet that would serve the lookout is at {there}, {way}.
        there: On a bracket hangs a Wright ear trumpet (<<bonus>> when listening), just what the lookout at {here} needs.
      buildings:
        - name: The Bell Post
          role: ruler
          kind: tower
          text: The lookout's word is law, and {woman#1} seldom needs more than one. She offers 100 silver to have the hammer silenced, and looks slightly to the left of whoever answers.
          secret: By law a blind lookout is put out of doors.
        - name: The Hammer Cellar
          role: trouble
          kind: smithy
          text: "{man#2} owes 600 silver on his steam hammer, and runs it day and night. The last bell gave only four seconds, and his apprentice lost a foot."
          secret: He would stop for the truth, or mount it on loftstone if somebody fetched three lumps. A big fall is due in two days.

    Ledge:
      kind: village
      where: {terrain: [spires, crater lands]}
      text: One street, four feet wide, runs along a cliff. The houses are bolted on above and below it, and the toddlers are on leads.
      hidden: Rope, pitons, silk wings and loftstone are sold, and Ireel come down to the rooftops to trade.
      secret: The village pays its Ireel landlords one child a year as a page. The pages are well treated and taught to glide, and six of them are planning a revolt for which their parents are not ready. The rising is set for rent day, three days off, and the landlords would answer by cutting the bolts. The collector offers 120 silver to have it stopped quietly. The pages would settle for wages and visits home, if anyone could win them those (<<hard persuasion>>).
      people:
        - "{man#1}, rigger, wants a letter taken up to his daughter."
        - "{woman#2}, Ireel rent collector, has noticed that knives are going missing."
      lie: The Ireel eat the children that they take from {here}, and the parents will pay for revenge.
      tie:
        to: [holy, underground]
        here: The pages are stockpiling weapons at {there}, {way}, on their afternoons off.
        there: Six small pairs of wings and thirty table knives are hidden here, with a plan of the heights above {here}.
      buildings:
        - name: The Rigger's Loft
          role: ruler
          kind: house
          text: "{man#1} is headman, since every house hangs by his knots. He draws the lot each year, and drew his own daughter. He pays 40 silver for a letter delivered."
          secret: "Her answer will say: \"Get everyone indoors on rent day.\""
        - name: The Rent Perch
          role: trouble
          kind: tower
          text: "{woman#2} hangs here with her ledger. She has counted thirty knives short, and offers 120 silver to have them back before she must report it."
          secret: She is fond of the pages. The landlords' answer to a revolt would be to cut the village's bolts.
        - name: The Hanging Beds
          role: inn
          kind: inn
          text: Guests are buckled into sacks on the outside wall, for 2 silver. Breakfast is lowered at dawn.
        - name: The Rope Walk
          role: shop
          kind: shop
          text: Rope is 3 silver for fifty feet, pitons 1, loftstone 50 a lump and silk wings 200. Everything is tested in front of the buyer, by the seller's mother.

    Tickle:
      kind: village
      where: {terrain: tendril marsh}
      text: Reed houses rest on a mat of living tendrils, which pass parcels from door to door. Everyone wears tight cuffs.
      hidden: Humans and Mulm sell punts, stilts, eel jars and fever bark. The mat is fed at noon, and will fetch anything that is named loudly.
      secret: "Lately the mat has begun fetching things that people only mutter about: a neighbour's purse, a rival's husband. Last night it brought the headman a knife. Anything that a guest says crossly tonight is acted on. The cause is a [[thought leech]] in the roots, twenty feet under (<<swimming>>), and the village gives 100 silver for its removal."
      people:
        - "{man#1}, headman, wants to be watched while he sleeps."
        - "{woman#2}, mat feeder, thinks that a thought leech has got into the roots."
      rumour: Be careful what you wish for at {here}, at least out loud.
      tie:
        to: any
        here: One long tendril has been sent all the way to {there}, for something that nobody admits to wanting.
        there: Thin as a bootlace, a tendril from {here} is inching away with a locket that holds two portraits.
      buildings:
        - name: The Headman's Raft
          role: ruler
          kind: house
          text: "{man#1} governs with a gag in his pocket, and has moved his bed on to a table. He pays 20 silver a night for a watcher."
          secret: The knife was meant for his use. He talks in his sleep, about his brother.
        - name: The Feeding Hole
          role: trouble
          kind: yard
          text: Things that nobody will claim are piled here, and two families have stopped speaking. {woman#2} offers 100 silver to anyone who will dive under the mat with a bottle.
          secret: She is right. The leech is twenty feet in (<<swimming>>), only wants to be helpful, and would rather have a person.
        - name: The Soft Beds
          role: inn
          kind: inn
          text: A bed is 2 silver, and tucks the guest in. Supper comes through the floor when it is named. Gags are provided for those who talk in their sleep.

    Relay:
      kind: village
      text: Cottages surround the foot of a Wright pylon. Every kettle, fence and filling in the place is faintly playing music.
      hidden: The pylon fills cells for 10 silver, and lights the street. There is an inn, where earplugs are provided.
      secret: The music is a hold signal. A villager's grandfather pressed a button, and the call is about to be answered; the tune has changed for the first time. Whoever is nearest can ask for one repair, anywhere. The answer comes in three days, and allows one sentence, in Wright. Every household offers a bribe to have its own wish put, and the innkeeper means to blow up the pylon first.
      people:
        - "{woman#1}, pylon keeper, needs someone who speaks a little Wright."
        - "{man#2}, innkeeper, has not slept properly since birth and has bought explosives."
      rumour: The tune at {here} has changed, and the old people are frightened.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The call is ringing at {there}, {way}, where anybody could pick it up.
        there: Something on the wall here is chiming, and whoever touches it is heard all over {here}.
      buildings:
        - name: The Pylon Lodge
          role: ruler
          kind: tower
          text: "{woman#1} keeps the button, and with it the village. She pays 150 silver for an interpreter. Every household has given her a different thing to ask for."
          secret: The answer comes in three days, and allows one sentence. A pause of ten seconds puts the call back in the queue.
        - name: The Earplug
          role: inn
          kind: inn
          text: Beds are 2 silver, with wax. {man#2} serves breakfast at all hours, having no idea which is which.
        - name: The Pylon Foot
          role: trouble
          kind: yard
          text: Somebody has been digging by the third leg, at night, and has left a smell of almonds.
          secret: The innkeeper has four kegs there, and will light them on the last chorus. One night's real sleep would change his mind.

    Harmony:
      kind: village
      text: White houses stand in exact rows. Everyone smiles, everyone wears a high collar, and there is no tavern.
      hidden: Food and lodging are free, the workmanship is superb, and nobody has quarrelled for twelve years. Spirits are confiscated at the gate.
      secret: Every adult carries a [[thought leech]], by choice, after a feud that killed half the village. Guests are never forced. The children are fitted at fifteen, and one has said no. The girl's birthday is in two days, and her father offers 100 silver to see her settled elsewhere. Before going she means to pour spirits in the well, so as to meet her real parents, and asks the party for a bottle.
      people:
        - "{woman#1}, aged fourteen, wants to leave with the party before her birthday."
        - "{man#2}, speaker, wants her to go safely, and is afraid of what he will feel."
      rumour: They are the nicest people in the world at {here}, and I would not stay the night.
      tie:
        to: [underground, holy]
        here: The weapons from the feud were sealed up at {there}.
        there: Thirty notched swords and four ray pistols are walled up here, under the words "Never again" and the name of {here}.
      buildings:
        - name: The Meeting House
          role: ruler
          kind: hall
          text: "{man#2} speaks for everybody, and nobody has ever disagreed. He offers 100 silver and a loper to whoever will see one girl settled elsewhere."
          secret: She is his daughter. He means to take off his leech to say goodbye, and wants to be tied to a chair first.
        - name: The Guest House
          role: inn
          kind: house
          text: Clean beds and barley water are free. The door bolts on the inside, and the hosts point this out.
        - name: The Gate Locker
          role: trouble
          kind: gate
          text: Twelve years' confiscated spirits are kept here. The lock has been forced, and a keg is missing.
          secret: "{woman#1} means to put it in the well, so as to meet her real parents once. The feud would start again within the hour."
        - name: The Common Store
          role: shop
          kind: shop
          text: "Boots, rope and tools, all perfect, are sold at cost: a third below the usual price. The storekeeper points out anything that a customer does not really need."
        - name: The Work Room
          role: hire
          kind: hall
          text: Any villager will come as a porter or nurse, for nothing, and is never afraid. None will strike a blow, or go near an inn.
        - name: The Long Grave
          role: other
          kind: yard
          text: Sixty stones bear the same date. People come daily to weed them, and look puzzled.
          secret: One man slips his leech off here each year, for an hour, and howls. He says that it is worth it, both ways.

    Ferrywire:
      kind: village
      where: {by: river}
      text: A cable crosses the river between two halves of one rocket. Half the village lives in each.
      hidden: The ferry costs 1 silver. Boats, nets, smoked eel and a reliable pilot can be hired, and the inn has a working shower.
      secret: The cable is a live Wright main, and the village has tapped it for years. Four [[tender|tenders]] are working along the bank towards the leak, dismantling every unauthorised thing that they meet. The tenders arrive in two days, and the village offers 200 silver. They will turn aside for anything badly broken, and would pass a tap that looked official (<<hard repair>>, with <<heavy damage>> for a failure).
      people:
        - "{woman#1}, ferry owner, wants the machines decoyed for a week."
        - "{man#2}, electrician, has no eyebrows and needs a rubber suit."
      rumour: They have hot water all day at {here}, and never cut a stick of fuel.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The village's stolen power should be going to {there}, {way}, to keep something locked.
        there: The lock on a cage here is failing, its power drawn off at {here}; a [[harvester]] waits behind it.
      buildings:
        - name: The Bow Half
          role: ruler
          kind: hall
          by: river
          text: "{woman#1} owns the ferry, and so has the last word on both banks. She offers 200 silver to keep four machines busy for a week."
          secret: They will turn aside for anything badly broken. The village has a piano.
        - name: The Junction Box
          role: trouble
          kind: house
          by: river
          text: Forty home-made wires lead from one smoking clamp. The tenders are two days off, and have just taken apart a boathouse. {man#2} could make the tap look official, if he had a rubber suit.
          secret: Without one, it takes a <<hard repair test>>, and a failure does <<heavy damage>>.
        - name: The Stern Half
          role: inn
          kind: inn
          by: river
          text: A bed is 3 silver, and five minutes in the shower 2. People come from three hexes away, and the queue hears every rumour.

    Stowaway:
      kind: hamlet
      known_as: Soupsmell
      text: Six dwellings are so well hidden that the first sign of them is a smell of soup. Doors are disguised as rocks and barrels.
      hidden: The people descend from stowaways and still hide from anyone in uniform. They sell food through a hatch, and teach concealment (<<small stealth bonus>> for a week).
      secret: There is a seventh household, which the other six have never found. It leaves presents, and has lately left a warning of raiders. Six [[skiff raider|skiff raiders]] come in two days, and will find nothing unless one young man lights his bonfire. The hamlet offers 70 silver to have him kept busy, or the raiders led elsewhere. He would be content with being cheered.
      people:
        - "{woman#1}, a voice in a barrel, wants to know if the warning is true."
        - "{man#2}, a disgrace to his family, wants to be noticed."
      lie: Nobody lives at {here} any more, so help yourself to anything you find.
      tie:
        to: [wild, ruin]
        here: The warning is sound, for the raiders are gathering at {there}, {way}.
        there: Six [[skiff raider|skiff raiders]] are camped here, arguing over a chart on which {here} has been drawn and rubbed out.
      buildings:
        - name: The Third Barrel
          role: ruler
          kind: house
          text: "{woman#1} has led the hamlet for twenty years without being seen. She offers 70 silver, left under a stone, for a count of the raiders."
          secret: "{man#2} has been lighting bonfires, so that somebody will come."
        - name: The False Rock
          role: inn
          kind: house
          text: A bed is 1 silver, once the guest has found it. Soup arrives while one is looking the other way.
        - name: The Hatch
          role: shop
          kind: shop
          text: "Coins left on a stump are replaced by goods: a week's food for 5 silver, or a cloak that looks like a boulder for 30."
        - name: The Hollow Post
          role: hire
          kind: house
          text: A scout can be engaged for 5 silver a day, by speaking into it. The party will never see her, but will find notes.
        - name: The Bonfire
          role: trouble
          kind: yard
          text: A stack of brushwood, twenty feet high, is the only thing in the hamlet that can be seen from the air. {man#2} stands by it in a red hat.
          secret: The neighbours take it down every night. He has soaked this one in oil.
        - name: The Seventh House
          role: other
          kind: house
          text: Nobody knows where it is, and the plan shows only the likeliest spot. Presents are left here for it.
          secret: It is under the third barrel, and has a telescope.

    Pump Nine:
      kind: hamlet
      text: Five shacks lean against a nodding iron pump. At dusk the well is covered with a hull plate, and the plate with stones.
      hidden: Water is free, and a bed is 1 silver. The shop stocks beans, rope and a great deal of lamp oil.
      secret: The founders bought their water from the people below, at one child every ten years. The term is up, and this time the hamlet has refused. 2d6 [[undercrew hunter|undercrew hunters]] will climb the shaft tomorrow night. Their leader was the last child given. The hunters go for the lamps first, and the shaft can be held by two. A gong scatters them. They would take salt and a fiddle instead, if the shopkeeper could be kept alive long enough to sing to her son.
      people:
        - "{man#1}, pump minder, will give all he has, 180 silver, for one night's fighting."
        - "{woman#2}, shopkeeper, wants to go down and look for her son."
      rumour: They are buying lamps at {here}, and sending the children to stay with aunts.
      tie:
        to: underground
        here: The tunnels can be entered from behind, at {there}, {way}.
        there: Six small pairs of shoes stand on a ledge, beside a crawlway that runs towards {here}.
      buildings:
        - name: The Pump Shed
          role: ruler
          kind: mill
          text: "{man#1} keeps the pump and the bargain, and it was he who said no. He has six lamps, a gong and four neighbours who can fight."
          secret: The hunters would take salt and a fiddle instead, if their leader could be got to listen. {woman#2} still knows his lullaby.
        - name: The Well Head
          role: trouble
          kind: yard
          text: The stones on the lid are moved a little every night, from beneath. A small pair of shoes has been left there, as a reminder.
        - name: The Shop
          role: shop
          kind: shop
          text: "{woman#2} sells beans at 1 silver and rope at 4, and gives lamp oil to anyone who will stay. She keeps a boy's coat behind the door, and lets it out every year."
        - name: The Children's Room
          role: inn
          kind: house
          text: Its owners have been sent away, so the beds are let at 1 silver. They are rather short.

    Widow's Landing:
      kind: hamlet
      text: Four cottages and a flagpole stand beside a very long, very neat grave. Hens scratch along it.
      hidden: Eggs, darning and a dry loft are offered. The old women who live here can strip a ray carbine faster than any soldier, and sell reloaded cells.
      secret: These women were the crew of a warship, and the grave holds its main gun, oiled and loaded. It has one shot, and a range of many miles. The women will fire it at any target for which the party makes a good case (<<persuasion>>) and spots with a mirror, doing <<deadly damage>> to a whole building. The surgeon then begs the spotter, privately, to signal a miss.
      people:
        - "{woman#1}, once gunnery officer, wants a target worthy of it."
        - "{woman#2}, once ship's surgeon, wants the firing pin lost for good."
      rumour: Raiders went to {here} once, and now they fly round it.
      tie:
        to: any
        here: The gun has been laid for forty years on {there}, for reasons that the women have forgotten.
        there: Set in the ground is a brass ranging marker, which hums whenever the old women at {here} test their gun.
      buildings:
        - name: The Wardroom
          role: ruler
          kind: house
          text: "{woman#1} commands, from a rocking chair. She will hear the case for any target, over tea, and needs a spotter to go there with a mirror."
          secret: "{woman#2} has the firing pin in her knitting, and offers it to anyone who is going near deep water."
        - name: The Long Grave
          role: trouble
          kind: yard
          text: The turf is on hinges. Lately it hums at night, and the hens have stopped laying.
          secret: The charge is sweating, and will go off by itself within the month, unless it is fired or drawn (<<hard repair>>).
        - name: The Hen Loft
          role: inn
          kind: house
          text: Straw and an egg cost 2 silver. Lights go out at ten, and there is a kit inspection.
        - name: The Magazine
          role: shop
          kind: shop
          text: Reloaded cells are 35 silver, and come in knitted covers. A gun is stripped and cleaned for 5, with remarks.

    Ditto:
      kind: hamlet
      text: Seven houses face a green metal wall. Seven identical houses face it from the other side.
      hidden: Either side sells bread, rope and lodging, and warns against the other. Each resident has a left-handed double across the wall.
      secret: The wall copied the hamlet five years ago, and both sides claim to be the original. It does so whenever lightning strikes it, along with any guests, and somebody has put up a rod. A storm is due tonight. Taking down the rod needs <<climbing>>, and whoever fails is still there when it strikes. A double has its original's gear, in mirror image, and an equal claim to everything else; the hamlet pays 60 silver to be spared two more of everybody.
      people:
        - "{man#1}, baker, wants his double to stop being better liked."
        - "{woman}, weaver, has been swapping places with hers and wants help to keep it up."
      rumour: Do not stay at {here} in a thunderstorm, unless you would like a twin.
      tie:
        to: [settlement, inn, farm, keep]
        here: A pedlar and his copy, who put up the rod, are working a swindle at {there}.
        there: One pedlar here always has a perfect alibi, thanks to a stormy night spent at {here}.
      buildings:
        - name: The Two Porches
          role: ruler
          kind: hall
          text: "{man#1} is headman on both sides, and vetoes himself. Each of him offers 60 silver for proof that he came first."
          secret: The writing in the old recipe book runs backwards on both sides. Neither is the original.
        - name: The Wall
          role: trouble
          kind: tower
          text: A copper rod has been lashed to the top, and thunder is about. Each side says that it is the other's job to get it down.
        - name: The Two Spare Rooms
          role: inn
          kind: inn
          text: Each is 2 silver, and its landlady says that the other has fleas. Guests who try both are asked which was better.

    Last Orders:
      kind: hamlet
      text: A ship's cocktail lounge sits by itself in the open, with three cabins built against it. A chromium barman polishes a glass.
      hidden: It serves anything, made from local ingredients, at 2 silver. The residents came in for one drink at various times and now grow its garnishes.
      secret: The barman remembers every confidence of the last ninety years, and trades them for new ones of equal weight. It throws out brawlers as a [[sentinel]] without the ray. A confidence must be true, and hurt to tell; it buys one about any named person within three hexes. The next customer may buy the party's. For a real lemon, or a convincing fake (<<science>>), the barman will forget one thing.
      people:
        - "{woman#1}, regular, wants to buy back something that she said."
        - "{man}, garnish grower, is searching for anything like a lemon."
      rumour: The barman at {here} knows where everybody's bodies are buried.
      tie:
        to: [rocket, dead dome, dungeon, vault]
        here: The barman's best secret is the whereabouts of a purser's gold, at {there}, {way}.
        there: Behind a false panel are 500 silver in gold and an unpaid bar bill from {here}.
      buildings:
        - name: The Bar
          role: ruler
          kind: inn
          text: The barman's rulings are final, and come with an olive. For a confidence that hurts to tell, it gives one about any named person within three hexes.
          secret: "{woman#1} told it where she buried her partner. It will forget that in return for a real lemon."
        - name: The Banquettes
          role: inn
          kind: house
          text: Customers may sleep where they fall, for the price of a drink. They wake under a blanket, with a glass of something that lifts <<exhaustion>>.
        - name: The Cellar Flap
          role: trouble
          kind: yard
          text: A [[duellist]] has been sitting here for three days with a can of acid. He has heard what the barman knows about him, and is working up his nerve.
          secret: If it is destroyed, it is set to broadcast everything.

    Slow Ahead:
      kind: hamlet
      where: {terrain: [moss plains, crystal fields, crater lands]}
      text: Five houses ride on the back of a Wright crawler, with a vegetable patch and a ladder. It is moving about a yard a day.
      hidden: The residents sell tools, tea and lubricant, which seeps from a joint. They have been travelling for three generations.
      secret: A boy has found the gear lever, under his bed. There are nine more speeds, and in any of them it behaves as a [[harvester]]. The boy tries third gear tonight, with the party aboard and a camp of herders a mile ahead. The lever sticks. The stop lever is under the vegetable patch, <<5 rounds>> of digging away, and the headwoman gives 100 silver to whoever reaches it.
      people:
        - "{woman#1}, headwoman, wants a boulder shifted before they reach it next spring."
        - "{man#2}, aged twelve, wants to see the world and asks how fast a skiff goes."
      rumour: Last week {here} went forty yards in one night, and nobody will own up.
      tie:
        to: [ruin, wild]
        here: The crawler has been trying for nine centuries to get home to {there}.
        there: A huge empty parking bay is marked out here, with a lamp blinking patiently for {here}.
      buildings:
        - name: The Wheelhouse
          role: ruler
          kind: house
          text: "{woman#1} keeps the log, which gains a line a year. She offers 50 silver to have the boulder moved, and double to learn why the crockery rattled last week."
          secret: "{man#2} tries third gear tonight. The stop lever is under the vegetable patch."
        - name: The Back Bedroom
          role: trouble
          kind: house
          text: There is a smell of hot oil, and a map of the world on the ceiling. The rug has been nailed down over something.
        - name: The Caboose
          role: inn
          kind: house
          text: A bunk is 1 silver, with tea. Guests are told proudly that they will wake up somewhere else.
        - name: The Leaking Joint
          role: shop
          kind: shop
          text: Wright grease is 5 silver a pot, and frees any lock or hinge. Spanners are 3.
