# These fill the roles that a settlement's own buildings lack.
stock:
  buildings:
    The Duty Hut:
      role: ruler
      kind: house
      text: "{woman} is Officer of the Watch, a post that passes with a brass whistle. She settles disputes in the time that an egg takes to boil, and pays 5 silver a head for sickle hounds."
      secret: She has lost the pea from the whistle, and with it, by law, her office. A [[fivehand]] has it.

    The Talking Hatch:
      role: ruler
      kind: hall
      text: Householders meet round a hatch cover, and only whoever stands on it may speak. {man} has the casting vote. Strangers who want guides or credit must stand up and say why.
      secret: He votes as his creditor signals, by coughing. The debt is 140 silver.

    The Purser's Office:
      role: ruler
      kind: house
      text: "{woman} governs by keeping the only accounts. Every visitor is entered as stores, and draws one free meal a day in return for an hour's work."
      secret: The books show a dozen more mouths than there are. She is feeding runaway slaves, and needs them moved on.

    The Old Pilot's Porch:
      role: ruler
      kind: house
      text: Nothing is decided until {man} has heard it from his acceleration couch. He lends a [[loper]] to anyone who will carry his letters.
      secret: His sight has gone, and a grandchild reads him the petitions, improving some.

    The Arbiter's Tent:
      role: ruler
      kind: yard
      text: The residents could agree on none of their own number, and hired {woman}, an Uvane. She hears cases outdoors, and fines in days of digging.
      secret: Her term ends this month. She will name as successor the first outsider who gives a fair verdict in her hearing.

    The Log Room:
      role: ruler
      kind: hall
      text: "{man} rules by precedent, out of a ship's log. For 5 silver he will search it for a ruling that suits the petitioner."
      secret: He writes new precedents at night, in old ink. A neighbour has noticed that one mentions her goat by name.

    The Lottery Post:
      role: ruler
      kind: tower
      text: The ruler is drawn yearly from a helmet. This year it is {woman}, who keeps hens and is proving alarmingly good at it. She offers 40 silver for an honest report on the nearest ruin.
      secret: Every slip bore her name. She does not know who arranged that, or what they will ask.

    The Hammock Deck:
      role: inn
      kind: inn
      text: "{woman} slings guests three deep, at 1 silver for the top and 2 for the bottom. Bean stew is 1, and anyone who brings news eats free."
      secret: She sells the news to skiff raiders, but only about guests who were rude.

    The Cold Berths:
      role: inn
      kind: inn
      text: Six freezer caskets, disconnected and lined with quilts, are let at 3 silver. {man} brings tea at dawn and knocks on each lid.
      secret: The end one still works, and a guest has been in it since spring. His bill is now 400 silver, and nobody dares wake him.

    The Spare Room:
      role: inn
      kind: house
      text: "{woman} lets her son's bed for 2 silver, with supper and darning. She asks every guest where they have been, and shows a photograph."
      secret: He is an [[outlaw]] now, and will be among the next that the party meets. He would come home if asked.

    The Parachute:
      role: inn
      kind: inn
      text: One orange canopy covers a stove and twenty moss mattresses, at 1 silver each. A curtain is 2 more. {man} stables lopers for 1, and has the scars.
      secret: One mattress is a young [[carpet cat]], which he raised by hand. It only eats thieves, so far.

    The High and Low:
      role: inn
      kind: inn
      text: "{woman} keeps perches for Ireel, tubs for Mulm and beds for the rest, all at 3 silver. Dinner (2 silver) is at one table, and nobody may leave it until each has told a story."
      secret: The guest in the end tub is a bailiff, memorising every boast about money.

    The Warm Slab:
      role: inn
      kind: inn
      text: A block of Wright metal, always at blood heat, has had a roof put over it. {man} charges 2 silver to sleep on it, and 1 for toast. A night there lifts <<exhaustion>>.
      secret: All who sleep there dream of the same staircase. He has mapped it from their mutterings, and sells the map for 20 silver.

    The Eel Trap:
      role: inn
      kind: inn
      by: river
      text: Rooms on piles cost 3 silver, and smoked eel 1. {woman}, a Mulm, comes up through a hole in the floor to take orders, and forgets nothing that is said.
      secret: A guest left 90 silver with her eleven years ago, for "whoever comes asking about the weather on Tallow".

    The Slop Chest:
      role: shop
      kind: shop
      text: "{man} sells rope (4 silver for fifty feet), lamps (6), spore masks (15) and a week's biscuit (7). He buys salvage at half its worth, and never asks whose name is stencilled on it."
      secret: He has one ray pistol under the counter, at 200 silver. Its owner is alive, and looking.

    The Cell Exchange:
      role: shop
      kind: shop
      text: "{woman} tests cells on her tongue. Full ones cost 50 silver, or 30 with an empty in exchange. Doubtful ones are 15, and hold 1d6 shots."
      secret: She can taste where a cell was filled, and has lately had several from a vault that nobody has reported.

    Four Hands Repairs:
      role: shop
      kind: smithy
      text: "{man}, a Dibbik, mends anything overnight for a fifth of its price. He sells swords (25 silver), crowbars (5) and hull-plate cuirasses (80)."
      secret: He keeps one small part from every job. The thing that he is building with them has begun to follow him about.

    The Pedlar's Pitch:
      role: shop
      kind: market
      text: "{woman} sells from a cart whose wheel broke six years ago: salt (2 silver a bag), soap (1), slit goggles (5) and red paint (3). She explains which beast each is for."
      secret: She has had the new wheel for five years. She is in love with a neighbour, and would give her whole stock for a well-written letter.

    The Mould Apothecary:
      role: shop
      kind: shop
      text: Jars breathe on the shelves. {man} sells fever bark (5 silver), a sleeping draught (12) and a grey poultice (40) that heals <<a wound>> overnight.
      secret: The poultice must be peeled off at dawn. He pays 60 silver for the quiet return of a customer who overslept, now a [[spore walker]].

    The Loper Lines:
      role: shop
      kind: yard
      text: "{woman} sells a sound [[loper]] for 150 silver, a biter for 90 and a saddle for 20. Hire is 10 a day, with a boot left as surety."
      secret: The biter was a smuggler's, and given its head will walk to a cache of {treasure}.

    The Oddment Table:
      role: shop
      kind: market
      text: "{man} sells Wright objects at 10 silver each, purpose unknown. One in six does something: it glows, sticks to stone, or repeats the last word spoken. Candles and chalk are 1."
      secret: The paperweight is a sentinel's eye, and its owner is walking here at a mile a day.

    The Net Loft:
      role: shop
      kind: wharf
      by: coast
      text: "{woman} sells salt fish (1 silver a day's ration), cork jackets (6) and grapnels (8), and hires out a boat with a hinged mast at 12 a day."
      secret: She has marked where a capsule sank last month. Something inside was still knocking.

    The Idle Bench:
      role: hire
      kind: yard
      text: Those without work sit here with their price chalked on their soles. Porters are 2 silver a day. {man}, once a [[guard]], is 8 with his own carbine, but no cell.
      secret: He left his last employer in a vault, alive, and will try to steer the party back there.

    The Guide's Pole:
      role: hire
      kind: house
      text: A rag on the pole means that {woman} is at home. She guides for 5 silver a day, knows every water hole within two hexes, and will not go underground.
      secret: She was born among the undercrew, the only one with eyes, and can speak their clicks.

    The Lancer's Picket:
      role: hire
      kind: yard
      text: "{man}, an [[Uvane lancer]] far from his clan, escorts travellers for 10 silver a day. He walks thirty paces from anybody who carries a machine."
      secret: He was banished for owning a wristwatch. He still has it, and would die before letting it stop.

    The Stranded Watch:
      role: hire
      kind: house
      text: Three [[rocketeer|rocketeers]] share one room and one pistol. They hire out together for 18 silver a day, and {woman}, their bosun, does the talking.
      secret: They will desert for any rumour of a ship that can fly, but leave the wages behind.

    The Tinker's Barrel:
      role: hire
      kind: house
      text: "{woman}, a [[Dibbik tinker]], lives in it with her tools. She opens locks and stills machines for 6 silver a day and first look at anything that ticks."
      secret: She is due to moult in nine days, and will be helpless for a week wherever she happens to be.

    The Mooring Post:
      role: hire
      kind: tower
      text: "{man} flies a two-passenger skiff, at 10 silver a hex each. He will wait one hour at any landing, by a sand glass, and not a grain longer."
      secret: The skiff is stolen, and its red sails have been dyed. Rain will show it.

    The Exile's Rafter:
      role: hire
      kind: house
      text: "{man}, an [[Ireel glider]], scouts for 7 silver a day. He must be carried between flights on a pole, for which his servant charges 2."
      secret: The servant is the nobleman, disgraced by a fall. The one on the pole is his valet.

    The Punt Stage:
      role: hire
      kind: wharf
      by: river
      text: "{woman}, a [[Mulm harpooner]], pilots boats for 6 silver a day and dives for 10. Her terms take a quarter of an hour to recite, and she keeps every one."
      secret: Clause nine gives her anything that the party drops in water. She will waive it for a song that she has not heard.

    The Shuttered House:
      role: trouble
      kind: house
      text: "{man} came home from a salvage trip and nailed himself in. Green light shows at the cracks. His sister offers 60 silver to whoever gets him out."
      secret: A [[watch-globe]] followed him home, and he has it under a bucket. He has sat on the bucket for four days, believing it a bomb. Released, it calls 1d4 [[tender|tenders]].

    The Bean Store:
      role: trouble
      kind: house
      text: The winter's food is going down by a sack a night, under lock and key. {woman}, who holds the key, will be turned out into the wild in three days.
      secret: A [[rootler]] has come up under the floor, and has six young. Its tunnel passes a dead prospector with {treasure}.

    The New Cellar:
      role: trouble
      kind: yard
      text: Diggers struck green metal here, and it has begun to tick. Half the neighbours want it dug out and sold, and half want it buried. {man} offers 50 silver for an expert opinion.
      secret: It is the head of a [[sentinel]], which stands up in five days. A <<repair test>> behind the ear stops it, or sets it to guard the place.

    The Scorched Wall:
      role: trouble
      kind: house
      text: At dusk a burning figure runs from this door, and falls. It has set two roofs alight. {woman}, the widow, will not let anyone throw water on it.
      secret: The [[afterimage]] is her husband, and runs a yard further each night, towards the neighbour who shot him. A confession puts it out.

    The Sick House:
      role: trouble
      kind: house
      text: Three children lie here with grey down on their tongues. {man}, who nurses them, has a week to find where they have been playing, and 80 silver.
      secret: They keep a [[spore walker]] in a shed, and have sworn not to tell. It was their teacher. A broth of its cap, well salted, cures them.

    The Collector's Billet:
      role: trouble
      kind: house
      text: "{man}, a [[duellist]], has moved in and takes a tenth of everything, for protection. He has lamed two who objected. The neighbours have hidden 120 silver for whoever shifts him."
      secret: He accepts any challenge on any terms, including cookery. He really has been keeping off 2d4 [[outlaw|outlaws]], who come a week after he goes.

    The Dead Pump:
      role: trouble
      kind: yard
      text: The pump has been taken apart in the night, three times, and laid out in rows. Water is 1 silver a bucket. {woman} blames the nearest Dibbik, and is collecting a crowd.
      secret: A lone [[tender]] is trying to get at a cracked washer. Given a new one, it finishes the job, and the pump yields double.

    The Ransom Box:
      role: trouble
      kind: house
      text: A rope came down from a cloud last week and took {woman}, the midwife. A box here holds 110 of the 300 silver demanded. The rope returns in two nights, and a birth is due.
      secret: Five [[skiff raider|skiff raiders]] will haul up whatever is tied on, to the weight of three people. Their captain's wife is in labour too.

    The Wireless Shed:
      role: other
      kind: tower
      text: "{man} listens to the static every evening, with the door open for neighbours. He sends a message to any other set for 5 silver, and knows one rumour more than anybody else."
      secret: One voice calls nightly, asks for him by name, and is always a day ahead with the weather.

    The Plot of Earth:
      role: other
      kind: temple
      text: A tea chest of soil from Earth lies under a little roof. Crewfolk are married with one foot in it, and buried with a pinch. {woman} lets a traveller touch it for 1 silver.
      secret: Something has sprouted in it, with two round leaves. She is terrified of doing the wrong thing, and would pay 50 silver for a gardener.

    The Steam Tub:
      role: other
      kind: house
      text: Half a fuel tank serves as the bath, at 1 silver. {man} checks every bather for spores and leeches, and rings a bell when he finds one.
      secret: He found a [[thought leech]] on somebody important, and it talked him out of ringing.

    The School Fin:
      role: other
      kind: hall
      text: Lessons are chalked on a rocket's fin. {woman} pays 3 silver for an hour's true account of anywhere, and the pupils' questions are merciless.
      secret: The pupils have a map of every hole within a hex, and trade it for a turn with a ray pistol.

    The Stone Shelter:
      role: other
      kind: yard
      text: Steps lead to a dugout roofed with hull plate, for nights of falling stars. Anyone may leave goods in its lockers, at 1 silver a month, with {man}.
      secret: Locker six has been paid up for eighty years. It holds {treasure}, and a note that begins "To whoever is dishonest enough".

    The Tall Stranger:
      role: other
      kind: yard
      text: A Wright statue stands here, buried to the waist, with washing tied to its fingers. People tell it their troubles, and {woman} sweeps round it.
      secret: It records. Pressing the seventh finger plays back the past week's confidences, loudly.

    The Signal Garden:
      role: other
      kind: yard
      text: "{man} grows white moss in letters twenty feet long, to be read from orbit. For 10 silver he will add a name."
      secret: Last month the moss grew a reply, in Wright script. He has covered it with sacks, and wants it read by somebody who is leaving.
