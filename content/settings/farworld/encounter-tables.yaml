tables:
  moss plains by card:
    roll: cards
    rows:
      jack of hearts: A stray [[loper]], saddled, with a full water skin and no objections.
      queen of hearts: Uvane herders offer curds and a dry tent in return for news.
      king of hearts: A skiff pilot, becalmed, trades a lift of two hexes for a cell.
      ace of hearts: A pedlar's cart, stuck fast; the grateful owner knows the country. {travellers}
      jack of diamonds: "Milk moss in fruit: an hour's picking gives 2d6 rations."
      queen of diamonds: A Wright pavement under the moss makes the next hex cost <<less travel>>.
      king of diamonds: A parachute spread over a hummock, its canister unopened. {salvage}
      ace of diamonds: A warm knoll with a long view; camping here is sure to be restful.
      jack of spades: 2d4 [[sickle hound|sickle hounds]] whistle to each other on three sides.
      queen of spades: The one dry patch on the trail is a [[carpet cat]].
      king of spades: 1d6+1 [[Uvane lancer|Uvane lancers]] bar the way to a calving ground.
      ace of spades: "[[drumback|Drumbacks]] stampede before a [[gorrow]], half a mile off and closing."
      jack of clubs: "Sleep moss in flower: <<roll endurance>>, or lose two hours lying in it."
      queen of clubs: The turf is a raft over deep water, and is starting to tear.
      king of clubs: A smouldering moss fire, miles wide, must be walked round.
      ace of clubs: The moss has crawled overnight, taking the trail with it.
      red joker: An empty skiff drifts by at head height, trailing its rope.
      black joker: Every drumback on the plain falls silent and faces the party.
  moss plains by dice:
    roll: 2d6
    rows:
      2:
        day: A [[harvester]] mows a dead straight line towards the party.
        night: A [[gorrow]] walks through camp, following a blood trail.
      3:
        day: A [[skiff raider]] spots the party and flashes a mirror.
        night: 1d6 [[outlaw|outlaws]] creep in to cut the tethers.
      4:
        day: Two bull [[drumback|drumbacks]] duel across the only firm ground.
        night: A [[carpet cat]] slides over a sleeper like a blanket.
      5:
        day: 1d4 [[bellfloat|bellfloats]] drift downwind, combing the moss with their threads.
        night: A [[sip moth swarm]] settles on the pack with the cells.
      6:
        day: Uvane children practise stalking on the party, badly.
        night: The moss lights up in rings round anything that moves.
      7:
        day: Dust and harness bells, coming this way. {travellers}
        night: Another campfire, and a shouted invitation. {travellers}
      8:
        day: A furrow a mile long, with something at the end. {salvage}
        night: Herds drum across the dark; a herder could read the news.
      9:
        day: 2d4 [[sickle hound|sickle hounds]] have a surveyor trapped on a boulder.
        night: Moss grows over the baggage; finding everything takes an hour.
      10:
        day: Wild [[loper|lopers]] at a wallow, one wearing a halter.
        night: 1d4 [[Uvane lancer|Uvane lancers]] ask, politely, that the fire be put out.
      11:
        day: Something built by the Wrights stands alone on the skyline. {machines}
        night: A [[watch-globe]] counts the sleepers, then counts again.
      12:
        day: A moving hill of moss carries riders one hex for nothing.
        night: A rocket comes down in flames, one hex away.

  fungus forest by card:
    roll: cards
    rows:
      jack of hearts: A cap cutter shares her smokehouse and points out what is poisonous.
      queen of hearts: A [[rootler]] has dug up truffles worth 60 silver, and can be shooed.
      king of hearts: Dibbik spore traders hand out spare masks to anyone who will carry a sack.
      ace of hearts: Someone lost and well supplied is very glad of company. {travellers}
      jack of diamonds: "Steak fungus, fresh this morning: 2d6 rations."
      queen of diamonds: A fallen stalk, hollow and dry, runs a mile the right way.
      king of diamonds: Lamp caps, good for a week of light after picking.
      ace of diamonds: Cargo hangs in the gills overhead, a short climb up. {salvage}
      jack of spades: 2d4 [[spore walker|spore walkers]] plod in file, and turn towards damp breath.
      queen of spades: A [[rootler]] sow, with the party between her and her litter.
      king of spades: 1d4 [[fivehand|fivehands]] drop from a cap, grab one pack and climb.
      ace of spades: A friendly hermit with a [[thought leech]] wants everyone to stay the night.
      jack of clubs: "Ripe puffballs for a mile: <<roll stealth>>, or breathe the spores and <<be exhausted>>."
      queen of clubs: A giant cap dissolves, raining ink on maps and food.
      king of clubs: Rust mould gets into one metal item, ruining it unless boiled tonight.
      ace of clubs: New stalks have closed the path as tightly as a fence.
      red joker: A ring of white caps; a night inside heals <<a wound>>.
      black joker: A toadstool has come up wearing one traveller's face.
  fungus forest by dice:
    roll: 2d6
    rows:
      2:
        day: A [[gorrow]], furred with mould and maddened by the itch.
        night: 2d6 [[spore walker|spore walkers]] gather round the water skins.
      3:
        day: "A stalk creaks and falls: <<roll dodge>>, or suffer <<heavy damage>>."
        night: A [[thought leech]] lowers itself on a thread towards a sleeper.
      4:
        day: 1d6 [[outlaw|outlaws]] are tapping a stalk for liquor, and want no witnesses.
        night: Stalks sprout under the tents and lift them ten feet.
      5:
        day: A [[carpet cat]] hangs from a shelf, passing for a bracket.
        night: 1d4 [[rootler|rootlers]] dig into the food bags.
      6:
        day: Yellow spores fall so thickly that sight ends at five yards.
        night: Pulses of light run through the forest, all in one direction.
      7:
        day: Coughing, and then masked figures on the path. {travellers}
        night: Lanterns among the stalks, and somebody calling a name. {travellers}
      8:
        day: Cutters are felling a cap and need hands on the rope.
        night: Puffballs go off like gunfire until dawn.
      9:
        day: A [[fivehand]] offers a stolen boot, hoping to swap.
        night: A [[sip moth swarm]] hatches from the gills above.
      10:
        day: A mound of mould has a suspiciously regular shape. {machines}
        night: 2d4 [[sickle hound|sickle hounds]], smeared with glowing spores, think themselves hidden.
      11:
        day: A cap full of clean rainwater, with a ladder.
        night: A [[bellfloat]], trapped under the canopy, gropes along the ground.
      12:
        day: A skiff, speared on a stalk that grew beneath it. {salvage}
        night: "Dream spores: each sleeper sees one nearby hex truly."

  crystal fields by card:
    roll: cards
    rows:
      jack of hearts: A lens grinder gives away flawed goggles and sound directions.
      queen of hearts: A moulting [[prism crab]] walks off and leaves its lens.
      king of hearts: Dibbik water carriers, overloaded, are pleased to lighten the barrels.
      ace of hearts: A dazzled wanderer, led to shade, proves generous. {travellers}
      jack of diamonds: A geode as big as a bath, full of sweet water.
      queen of diamonds: "Charged quartz: one empty cell left against it fills in an hour."
      king of diamonds: A natural lens shows a neighbouring hex in fine detail.
      ace of diamonds: Something lies inside a clear block, an hour's chipping deep. {salvage}
      jack of spades: A half-digested meal floats towards the party, inside a [[glass stalker]].
      queen of spades: 1d6 [[prism crab|prism crabs]] hold the high ground, with the sun behind them.
      king of spades: 2d4 [[outlaw|outlaws]] insist that this is their claim and the party are thieves.
      ace of spades: A [[sentinel]] is fighting its reflections, and the rays go everywhere.
      jack of clubs: "Needle ground: <<roll agility>>, or limp on in ruined boots, with <<slowness>> today."
      queen of clubs: "A focused sunbeam sweeps the only gap: <<roll dodge>>, or suffer <<damage>>."
      king of clubs: A maze of mirror faces returns the party to its own tracks.
      ace of clubs: The wind hits a note that cracks every bottle in the baggage.
      red joker: A flawless fire opal, loose on the path, worth 500 silver.
      black joker: In every reflection the party is one short.
  crystal fields by dice:
    roll: 2d6
    rows:
      2:
        day: A pair of [[glass stalker|glass stalkers]], courting, and hungry afterwards.
        night: "Stored sunlight lets go all at once: <<roll endurance>>, or be blind until dawn."
      3:
        day: "A splinter storm: find cover, or suffer <<light damage>>."
        night: A [[glass stalker]] shows as a ripple across the moons.
      4:
        day: A skiff's shadow; 1d6 [[skiff raider|skiff raiders]] are out after gem carriers.
        night: Crystals grow through the bedding, an inch an hour.
      5:
        day: 1d4 [[prism crab|prism crabs]] are roasting a dead loper.
        night: A [[sip moth swarm]] rises from the charged quartz.
      6:
        day: A mirage shows a real place, upside down, two hexes off.
        night: Cooling crystals crack and ping, giving everyone <<notice penalty>>.
      7:
        day: Goggled figures, walking in single file. {travellers}
        night: One lantern, reflected a thousand times, comes closer. {travellers}
      8:
        day: A prospector wants a witness to her claim, at once.
        night: The rock repeats a conversation held here last week.
      9:
        day: 2d4 [[sickle hound|sickle hounds]] with cut feet, too lame to chase far.
        night: Blue sparks crawl over all metal; drawn swords attract lightning.
      10:
        day: Green metal shows through the quartz. {machines}
        night: 1d4 [[tender|tenders]] are polishing the landscape, and start on the party.
      11:
        day: A [[duellist]] is choosing a blade, and wants to try it.
        night: Dew runs down the facets, enough to fill every skin.
      12:
        day: A seam of cell-grade crystal, worth 2d6 × 10 silver.
        night: Moonlight projects a Wright street map across the ground.

  crater lands by card:
    roll: cards
    rows:
      jack of hearts: A Dibbik smith mends one item free, to show an apprentice how.
      queen of hearts: A star watcher says where tonight's meteors will fall, and is right.
      king of hearts: A runaway pack [[loper]], loaded with 80 silver in nickel.
      ace of hearts: "A hail from the rim: company, with a pot on. {travellers}"
      jack of diamonds: A fresh meteorite, still warm, worth 100 silver to a swordsmith.
      queen of diamonds: A sheltered bowl with a spring and wild Earth potatoes.
      king of diamonds: A tunnel through the rim saves <<travel>> on the next hex.
      ace of diamonds: Wreckage lies fanned across a slope, not yet picked over. {salvage}
      jack of spades: A meteor splits, and 2d4 [[star tick|star ticks]] smell the party's swords.
      queen of spades: The dust funnel underfoot has a [[gulper]] at the bottom.
      king of spades: 2d4 [[outlaw|outlaws]] lever at a boulder above the path, and name a toll.
      ace of spades: 1d6 [[Dibbik tinker|Dibbik tinkers]] impound one device as Wright property.
      jack of clubs: "Heavy gas fills this bowl: <<roll poison>>, or <<be exhausted>> before the far side."
      queen of clubs: Dust as fine as flour, and chest deep, for half a mile.
      king of clubs: "A shower of hot gravel: <<roll dodge>> to reach cover, or suffer <<light damage>>."
      ace of clubs: Lodestone hills spin the compass and drag at armour.
      red joker: A lifeboat lands softly nearby, with full lockers and nobody aboard.
      black joker: A new star appears, dead overhead, and does not move sideways.
  crater lands by dice:
    roll: 2d6
    rows:
      2:
        day: A [[gorrow]] suns itself across the only notch in the rim.
        night: "A meteor strikes close by: <<roll endurance>>, or be deaf for a day."
      3:
        day: 1d6 [[skiff raider|skiff raiders]] are stripping a wreck, their skiff unwatched.
        night: 1d6 [[star tick|star ticks]] are eating the tent pegs.
      4:
        day: A slope of cinders lets go beneath the last walker.
        night: A [[gulper]]'s tongue feels its way through the camp.
      5:
        day: Two prospectors, one meteorite, and drawn pistols.
        night: 2d4 [[sickle hound|sickle hounds]] use the echoes to sound like fifty.
      6:
        day: Dibbik roll past downhill, curled up, racing for a bet.
        night: Frost fills the bowl; without a fire, <<roll endurance>> or <<be exhausted>>.
      7:
        day: Heads appear along the next rim. {travellers}
        night: Star chasers hurry by with tongs and buckets. {travellers}
      8:
        day: 1d4 [[razorkite|razorkites]] circle on the hot air, watching a limping loper.
        night: Somebody signals for help by lamp, in an outdated code.
      9:
        day: An impact has laid bare something the Wrights buried. {machines}
        night: 1d6 [[tender|tenders]] are filling in a crater, and the camp with it.
      10:
        day: 1d4 [[rocketeer|rocketeers]], a week on the planet, demand to see the consul.
        night: A [[watch-globe]] hovers over the spot where something will land.
      11:
        day: A geyser throws up hot water and small boiled crabs.
        night: A curled Dibbik, mistaken for a seat, clears its throat.
      12:
        day: A dud cargo pod, nose down in the ash. {salvage}
        night: A slow meteor of pure loftstone bounces past, worth 300 silver.

  spires by card:
    roll: cards
    rows:
      jack of hearts: An [[Ireel glider]], bored, calls down directions to an easier pass.
      queen of hearts: A rigger lends her winch and basket, saving half a day.
      king of hearts: A young [[fivehand]] adopts the party, and carries ropes up anything.
      ace of hearts: Climbers coming down have food to spare. {travellers}
      jack of diamonds: Loose loftstone under an overhang halves the weight of one pack.
      queen of diamonds: "A ledge of razorkite eggs, unguarded: 1d6 rations."
      king of diamonds: A clear summit shows the terrain of every hex within two.
      ace of diamonds: A skiff's locker, wedged in a chimney. {salvage}
      jack of spades: 1d6 [[razorkite|razorkites]] arrive while everyone is on the rope.
      queen of spades: 1d4+1 [[Ireel glider|Ireel gliders]] demand a tax on the air breathed.
      king of spades: 2d4 [[skiff raider|skiff raiders]] rise out of the cloud alongside the ledge.
      ace of spades: 1d6 [[fivehand|fivehands]] throw rocks for fun, and are improving.
      jack of clubs: The rope bridge is down, and hanging from the far side.
      queen of clubs: "A gale in the gap: <<roll strength>>, or lose something carried."
      king of clubs: "Thin air on the only pass: <<roll endurance>>, or <<be exhausted>>."
      ace of clubs: The ledge ahead has broken off and floated twenty feet up.
      red joker: "A steady updraught and a cache of silk wings: three hexes free."
      black joker: A dead Ireel falls at the party's feet, as its kin arrive.
  spires by dice:
    roll: 2d6
    rows:
      2:
        day: A pinnacle snaps, and its top half falls upwards, shedding boulders.
        night: A [[gorrow]] squeezes along the canyon floor, filling it.
      3:
        day: An Ireel challenges the tallest traveller to a duel on a rope.
        night: 1d4 [[fivehand|fivehands]] quietly untie every knot in the camp.
      4:
        day: A [[bellfloat]] rises past the ledge with someone in its threads.
        night: Lightning walks from peak to peak, coming nearer.
      5:
        day: 1d4 [[razorkite|razorkites]] are sawing at the bridge ahead.
        night: A darkened skiff moors overhead; 1d6 [[skiff raider|skiff raiders]] discuss plans.
      6:
        day: Cloud fills the path; go on blind or wait two hours.
        night: Wind in the rock holes howls too loudly for sleep.
      7:
        day: Another party, on a ledge one person wide. {travellers}
        night: A basket creaks down out of the dark, occupied. {travellers}
      8:
        day: Ireel kitchen slops come down, with a silver spoon among them.
        night: Ireel sing from peak to peak, mostly insults about the party.
      9:
        day: Loftstone miners chase a runaway boulder, yelling for a rope.
        night: The campsite, rich in loftstone, comes adrift at moonrise.
      10:
        day: Something is bolted to the cliff, far up. {machines}
        night: A [[sentinel]] climbs past, on a round that takes a year.
      11:
        day: A grounded Ireel, disgraced, begs to be carried.
        night: A [[carpet cat]] comes gliding down from a ledge.
      12:
        day: A Wright lift, in working order, goes to the top.
        night: The Undertow shows as a green funnel among the stars.

  tendril marsh by card:
    roll: cards
    rows:
      jack of hearts: A Mulm ferrier poles the party one hex for a good riddle.
      queen of hearts: An eel farmer fills two cells, to give her stock some exercise.
      king of hearts: A stranded Mulm tadpole; its parents will remember who put it back.
      ace of hearts: A raft with room aboard is going the right way. {travellers}
      jack of diamonds: Tame tendrils pass travellers overhead, hand to hand, for a mile.
      queen of diamonds: A bed of bladder fruit, each holding a pint of clean water.
      king of diamonds: Blue mud, which gives <<medicine bonus>> until it dries tomorrow.
      ace of diamonds: The tendrils hold up something that they could not digest. {salvage}
      jack of spades: The handholds at the ford belong to a [[grasper]].
      queen of spades: 1d6 [[jolt eel|jolt eels]], spawning, in the only open channel.
      king of spades: 1d6+1 [[Mulm harpooner|Mulm harpooners]] serve notice of trespass, at great length.
      ace of spades: Every wader must <<roll notice>>, or leave the water with a [[thought leech]].
      jack of clubs: "Marsh gas: any flame or ray does <<damage>> to all nearby."
      queen of clubs: Pickpocket tendrils remove one small item from each traveller.
      king of clubs: The channel knots itself shut, before and behind.
      ace of clubs: Sucking mud takes a mount to the shoulders.
      red joker: A giant lily opens on a pearl worth 400 silver.
      black joker: For a mile around, the tendrils shrink from one traveller.
  tendril marsh by dice:
    roll: 2d6
    rows:
      2:
        day: A [[gorrow]] lies submerged, with birds walking on it.
        night: The island is a [[grasper]], and has just woken.
      3:
        day: 2d4 [[spore walker|spore walkers]] have reached the water, and defend it.
        night: A [[thought leech]] on a dying loper wants a better host.
      4:
        day: 1d6 [[outlaw|outlaws]] on stilts, who know where the bottom is.
        night: The water rises a yard before morning.
      5:
        day: A [[bellfloat]] is fishing the channel ahead.
        night: 1d4 [[jolt eel|jolt eels]] come ashore, drawn to the cells.
      6:
        day: Mulm surveyors are moving a boundary stake by four inches.
        night: Tendrils creep into the blankets, only for the warmth.
      7:
        day: Splashing and bad language beyond the next bend. {travellers}
        night: A lamp on a punt, and a cautious hail. {travellers}
      8:
        day: A [[drumback]], bogged, beats out a call for its herd.
        night: Mulm recite the year's contracts in chorus until dawn.
      9:
        day: Young bellfloats bud from the mud and rise in hundreds.
        night: A [[sip moth swarm]] dances over a pool of eels.
      10:
        day: Something throbs under the water, making rings. {machines}
        night: 1d4 [[Mulm harpooner|Mulm harpooners]], poaching, offer a share for silence.
      11:
        day: A hat on the mud, with its owner still talking beneath.
        night: The tendrils mimic the party's gestures, an hour late.
      12:
        day: A sunken skiff, needing only to be cut free.
        night: Shining fry mark the safe channels; tomorrow's first hex costs <<less travel>>.

  sea by card:
    roll: cards
    rows:
      hearts: A Mulm pilot comes aboard and finds a favourable current.
      diamonds: A raft of bladder weed, with fresh water and 2d6 rations.
      spades: 2d4 [[skiff raider|skiff raiders]] drop grapnels from out of the sun.
      clubs: "Three moons in line: a tide like a wall is coming."
      red joker: A rocket floats nose up, its hatch dry and its stores whole.
      black joker: A [[hullbreaker]] surfaces alongside and measures itself against the boat.
  sea by dice:
    roll: d6
    rows:
      1:
        day: A [[hullbreaker]] is ramming a rock, and looks round.
        night: Lights of a drowned Wright city pass under the keel.
      2:
        day: 1d6 [[bellfloat|bellfloats]] trawl across the course.
        night: 1d6 [[jolt eel|jolt eels]] come over the side.
      3:
        day: A sail, and a request for water. {travellers}
        night: The sea sets to jelly until sunrise.
      4:
        day: 1d6 [[Mulm harpooner|Mulm harpooners]] collect a toll for the use of the surface.
        night: Smugglers signal, taking the party for their buyers.
      5:
        day: "Flying fish with four wings land aboard: 1d6 rations."
        night: A castaway shouts from the top of a buoy.
      6:
        day: Something bobs in a cork jacket. {salvage}
        night: A [[sentinel]] wades past, with only its lamp above water.

  lake by card:
    roll: cards
    rows:
      hearts: Mulm fishers share their catch and ask only to be thanked formally.
      diamonds: Lily pads that will bear a loper run clear to the far shore.
      spades: 1d6 [[jolt eel|jolt eels]] take an interest in the oars.
      clubs: "The lake belches gas: <<roll poison>>, or <<be exhausted>>."
      red joker: The water draws off for an hour, baring a laden wreck.
      black joker: The moons' reflections show a fourth, and it is growing.
  lake by dice:
    roll: d6
    rows:
      1:
        day: A [[grasper]] on a floating island drifts closer.
        night: A whirlpool opens, with a sound of pumps.
      2:
        day: 1d4 [[razorkite|razorkites]] skim the water and go for the rigging.
        night: Fog, and oars keeping pace in it.
      3:
        day: A ferry, overloaded and turning in circles. {travellers}
        night: Mulm weddings cover the water with floating lamps.
      4:
        day: A skiff hovers, filling its casks, with nobody on watch.
        night: 1d4 [[Mulm harpooner|Mulm harpooners]] ask whose permission the party has.
      5:
        day: A [[bellfloat]] drinks, too heavy to rise.
        night: A [[sip moth swarm]] crosses low over the water.
      6:
        day: Something gleams in two fathoms. {salvage}
        night: A pillar rises from the water, humming. {machines}

  travellers:
    - A cell pedlar whose stock is half empty and all guaranteed.
    - An Uvane family walking a dead elder round her favourite places.
    - Three [[rocketeer|rocketeers]] carrying a fuel pump on a stretcher.
    - A Dibbik between shells, wrapped in a quilt and very nervous.
    - A Mulm advocate in a wheeled bath, late for a hearing.
    - An Ireel lady in a sedan chair, so as not to touch the ground.
    - A [[duellist]] looking for a man with a burnt ear.
    - Pilgrims following a [[tender]], and copying whatever it does.
    - A botanist with forty specimen jars, one of them knocking.
    - Four [[guard|guards]] and a prisoner, who is giving the orders.
    - Players touring a tragedy about Earth, with the details wrong.
    - A bride riding to her wedding with a propeller for a dowry.
    - A postal rider with a letter for someone very like one of the party.
    - A [[savant]] pacing out a straight line, whatever is in the way.
    - Two [[skiff raider|skiff raiders]] on foot, and touchy about it.
    - A loper dealer with five mounts, one of them sound.
    - An old stoker who has walked round the planet, she says.
    - Settlers with a live hen, and six armed cousins to guard it.
    - A water diviner with a [[jolt eel]] in a jar.
    - A child in a captain's cap, and the crew who obey her.
  salvage:
    - 1d4 charged cells in a biscuit tin.
    - A ray pistol that fires a second after the trigger is pulled.
    - Twelve tins without labels; ten are food.
    - A pressure suit (<<medium armour>>) with a patch over the heart.
    - A hundred feet of cord, thin as string, that will hold a loper.
    - A loftstone belt, which makes any fall harmless.
    - A pound of real coffee, worth 200 silver.
    - A medical kit, which gives <<medicine bonus>> three times.
    - Two pocket radios with a range of one hex.
    - A mailbag from Earth, sixty years late.
    - A glass sabre (<<light weapon>>, <<piercing>>), wrapped in a flag.
    - Three signal rockets, and 2d6 × 10 silver in a sock.
  machines:
    - A post that fills one cell, then needs a day to recover.
    - An arch that cleans whoever walks through, and removes their hair.
    - A spout giving grey paste, 1d6 rations, while 1d4 [[tender|tenders]] watch.
    - A dish that turns to follow the most heavily armed traveller.
    - A [[sentinel]] with seized legs and a working ray.
    - A plate on which everything weighs triple.
    - A horn that asks one question, over and over, in the Wrights' tongue.
    - A pillar that makes it rain for an hour when kicked.
    - A seat for someone twelve feet tall, warm, which cures <<exhaustion>>.
    - A hatch that lets out one [[watch-globe]] to follow each visitor.
