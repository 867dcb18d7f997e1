tables:
  dunes by card:
    roll: cards
    rows:
      jack of hearts: A guide, walking home alone, offers to share her stars for a day.
      queen of hearts: A stray [[camel]] kneels beside you, two full skins still on its saddle.
      king of hearts: A [[dust dancer]] sweeps a firm path ahead, in return for a ribbon.
      ace of hearts: Friendly company tops the next crest and waves. {travellers}
      jack of diamonds: A damp hollow yields a skin of water for an hour's digging.
      queen of diamonds: A corridor of hard sand runs your way; this hex costs <<less travel>>.
      king of diamonds: The wind has bared a roof, with a cool, empty room beneath.
      ace of diamonds: Something pokes from the foot of a slip face. {finds}
      jack of spades: A [[sand eel]] raises a travelling ridge behind the last walker.
      queen of spades: 2d4 [[raider|raiders]] rise from under sand-covered blankets on both sides.
      king of spades: A [[beckoner]] shows palms and a pool, just off your line.
      ace of spades: 1d6 [[thirstling|thirstlings]] wade after you, never faster and never stopping.
      jack of clubs: Soft sand swallows a beast to the belly; an hour to dig out.
      queen of clubs: "The crest collapses: <<roll athletics>>, or tumble and burst a waterskin."
      king of clubs: You meet fresh tracks, and they are your own. Find your bearings again (<<navigation>>).
      ace of clubs: The slope steepens into the funnel of a [[pit lurker]].
      red joker: Rain falls for ten minutes; by morning the hollows are full of melons.
      black joker: Every dune falls silent, and your shadows point towards the sun.
  dunes by dice:
    roll: 2d6
    rows:
      2:
        day: A [[gale lord]] is moving a dune and wants you out of the way.
        night: A buried tower shows a lit window, level with your feet.
      3:
        day: A [[pit lurker]] has a bawling camel calf halfway down its funnel.
        night: A [[sand eel]] circles the camp, drawn by a stamping animal.
      4:
        day: A [[beckoner]] wears the shape of someone you left at home.
        night: 1d6 [[thirstling|thirstlings]] are licking the dew from your tent.
      5:
        day: Two [[dust dancer|dust dancers]] fight over a hat, then notice yours.
        night: "The dune behind the camp starts to slide: <<roll notice>>, or lose baggage."
      6:
        day: Three [[oryx]] walk in file, straight towards water.
        night: Big-eared foxes dig up and scatter one day's rations.
      7:
        day: A line of figures wavers along a crest. {travellers}
        night: Camel bells pass in the dark. {travellers}
      8:
        day: The wind uncovers something as you watch. {finds}
        night: "The sands boom until dawn: <<roll endurance>>, or get no rest."
      9:
        day: A [[horned viper]] lies buried in the only patch of shade.
        night: A [[horned viper]] has moved into a warm bedroll.
      10:
        day: 2d4 [[raider|raiders]] keep pace one ridge away, counting your skins.
        night: Two [[raider|raiders]] crawl in to cut the hobbles.
      11:
        day: A rider stands buried to the chest, alive and embarrassed.
        night: A lost child walks into camp, following the wrong star.
      12:
        day: A whole street lies bare, and will be covered by evening.
        night: A [[tomb king]] is carried by, inspecting fields long buried.
  stony desert by card:
    roll: cards
    rows:
      jack of hearts: A flint gatherer shows you which cairns lie and which tell the truth.
      queen of hearts: "Gazelles stand within bowshot, upwind: one good shot (<<shooting>>) brings 5 rations."
      king of hearts: A [[bailiff]] on circuit refills your skins and asks for news.
      ace of hearts: Someone has tea brewing behind a windbreak. {travellers}
      jack of diamonds: A traveller's cache holds three skins and a request to replace them.
      queen of diamonds: An old royal causeway, swept clear of stones, saves <<travel>>.
      king of diamonds: A leaning slab gives shade for all; resting there lifts <<some exhaustion>>.
      ace of diamonds: A ring of stones marks something left for the next comer. {finds}
      jack of spades: 2d6 [[hyena|hyenas]] fall in behind whoever is limping.
      queen of spades: A [[raider chief]] with six [[raider|raiders]] demands one animal in five.
      king of spades: 1d4 [[bailiff|bailiffs]] want proof of where you filled those skins.
      ace of spades: The boulder you chose for shade has a [[giant scorpion]] under it.
      jack of clubs: Flints like knives lame one animal until it is rested.
      queen of clubs: The well marked by this cairn has a dead goat in it.
      king of clubs: "Black stones throw back the heat: <<roll endurance>>, or <<be exhausted>>."
      ace of clubs: Someone has moved the waymarks, so you have <<navigation penalty>>.
      red joker: A star falls nearby, leaving iron worth 300 silver.
      black joker: You pass a row of fresh graves, one for each of you.
  stony desert by dice:
    roll: 2d6
    rows:
      2:
        day: A [[basking drake]] lies across the way, glowing faintly.
        night: The stones are all creeping north, with a sound like teeth.
      3:
        day: A [[clay sentry]] marches past, worn down to the shins.
        night: 1d6 [[ghoul|ghouls]] have dug in under the camp, and wait for snoring.
      4:
        day: 1d6 [[giant ant|giant ants]] are carrying off a protesting merchant's stock.
        night: A [[giant scorpion]] comes for the picketed animals.
      5:
        day: Vultures circle a spot a mile off, where something still moves.
        night: 2d4 [[hyena|hyenas]] sit just beyond the firelight, taking turns to approach.
      6:
        day: Ostriches bolt from a nest of twelve eggs, a ration each.
        night: Frost splits a boulder, and the animals break loose.
      7:
        day: Dust on the skyline turns slowly into people. {travellers}
        night: A small fire shows, an hour's walk off. {travellers}
      8:
        day: Bones and harness lie beside a cairn. {finds}
        night: 1d6 [[jackal|jackals]] drag off whatever is made of leather.
      9:
        day: A [[dust dancer]] follows, repeating scraps of other people's talk.
        night: A courier gallops through the camp, scattering the fire.
      10:
        day: 2d4 [[raider|raiders]] offer to sell you camels with wet brands.
        night: 1d4 [[robber|robbers]] ask to share the fire, and to borrow a crowbar.
      11:
        day: Two families stand with slings drawn round a very small well.
        night: A [[thirstling]] waits politely at the camp's edge, holding a cup.
      12:
        day: A [[sphinx]] lands and asks you to settle an argument.
        night: An army of ghosts asks the way to a city long gone.
  salt flat by card:
    roll: cards
    rows:
      jack of hearts: Salt cutters lend you slitted eye-shades and point out the firm crust.
      queen of hearts: A sail-sledge going your way has room for all; save <<travel>>.
      king of hearts: Flamingos pass low overhead, making for drinkable water.
      ace of hearts: What looked like giants shrink as they approach. {travellers}
      jack of diamonds: A sweet spring bubbles up inside a chimney of salt.
      queen of diamonds: Rose-coloured slabs lie ready cut and abandoned, worth 60 silver.
      king of diamonds: A mirage shows you truly what lies in the next hex.
      ace of diamonds: Something is perfectly preserved just under the crust. {finds}
      jack of spades: 2d4 [[brine crab|brine crabs]] lift the plates you are standing on.
      queen of spades: A [[beckoner]] poses as a line of marker poles.
      king of spades: 1d4 [[salt mummy|salt mummies]] tear themselves out of the crust.
      ace of spades: Six [[caravan guard|caravan guards]] take you for runaways from the diggings.
      jack of clubs: "The crust breaks over black mud: <<roll athletics>>, or lose your pack."
      queen of clubs: "Glare blinds the unveiled: <<roll endurance>>, or be left with <<notice penalty>> until tomorrow."
      king of clubs: Blown salt gets into the stores and spoils a day's water.
      ace of clubs: Knee-high ridges of crystal make this hex cost <<extra travel>>.
      red joker: An inch of rainwater mirrors the sky; each gains <<luck>>.
      black joker: Your reflections walk beneath the crust, and one is missing.
  salt flat by dice:
    roll: 2d6
    rows:
      2:
        day: A ship sails by overhead, upside down, and someone waves.
        night: The dead sea returns as moonlight, with fish in it.
      3:
        day: A [[sand eel]] bursts up through thin crust.
        night: 1d4 [[salt mummy|salt mummies]] haul a sledge past, and are short-handed.
      4:
        day: A [[beckoner]] leads a string of riderless camels in a circle.
        night: 2d4 [[brine crab|brine crabs]] snip their way into the waterskins.
      5:
        day: A sun-blind man is walking confidently the wrong way.
        night: Brine seeps up through the bedding and into the food.
      6:
        day: A sledge has broken through, and its owner is sinking slowly.
        night: A [[loose shadow]] slides over the moonlit crust to join yours.
      7:
        day: Specks float above the horizon for an hour before arriving. {travellers}
        night: A file of lanterns crosses the flat. {travellers}
      8:
        day: A dark spot, visible for miles, turns out to be worth stopping for. {finds}
        night: The crust cracks and groans all night, unsettling the animals.
      9:
        day: A white [[dust dancer]] stings every cut and cracked lip.
        night: A runaway cutter begs you to put out your light.
      10:
        day: 2d4 [[raider|raiders]] on sail-sledges come down the wind.
        night: 1d6 [[thirstling|thirstlings]] cross the moonlit white, straight towards you.
      11:
        day: Flamingo chicks, shackled with salt, are trudging to water.
        night: Someone is pulling up the marker poles and replanting them.
      12:
        day: A [[gale lord]] is racing its own dust, and wants a judge.
        night: Blue flames stand on the crust, one over each buried body.
  scrub by card:
    roll: cards
    rows:
      jack of hearts: A goatherd trades milk and directions for any news at all.
      queen of hearts: A honey bird leads you to a comb worth 3 rations.
      king of hearts: Herders need a stranger to witness a wedding, and feed you well.
      ace of hearts: A thorn fence stands open, with a welcome inside. {travellers}
      jack of diamonds: A hollow tree holds four skins of last year's rain.
      queen of diamonds: "Cracked earth betrays desert truffles: 1d6 rations."
      king of diamonds: An empty stockade, with firewood stacked, gives <<bonus>> when making camp.
      ace of diamonds: Rags flutter on a bush, above an offering. {finds}
      jack of spades: A [[lion]] lies up in the thicket that you must pass.
      queen of spades: Herders accuse you of stealing grazing; 2d4 [[raider|raiders]] back them up.
      king of spades: A wounded [[oryx]] holds the path, horns lowered.
      ace of spades: 2d6 [[baboon|baboons]] mob the pack animals and open everything.
      jack of clubs: Hooked thorn closes in; go round, or shred clothes and waterskins.
      queen of clubs: A grass fire comes down the wind, with 1d4 [[cinderling|cinderlings]] leading.
      king of clubs: The animals have eaten sleepweed, and lie down for three hours.
      ace of clubs: The only waterhole belongs to a [[wasp swarm]].
      red joker: A white camel calf adopts you; every herder takes it for a blessing.
      black joker: All the goats for a mile turn and stare at one of you.
  scrub by dice:
    roll: 2d6
    rows:
      2:
        day: A [[basking drake]] has set the bushes smouldering all round it.
        night: A bush burns without fuss, and a [[living blaze]] steps out.
      3:
        day: Locusts darken the sky; there is no forage here for a month.
        night: A [[lion]] jumps the thorn fence and takes the nearest animal.
      4:
        day: A column of [[giant ant|giant ants]], 2d6 strong, is clearing a road.
        night: A [[hyena]] calls one of you by name.
      5:
        day: A boy up a thorn tree points at the [[lion]] below.
        night: Drums and clapping carry from a herders' dance; strangers are welcome.
      6:
        day: Five hundred goats cross your path, and some baggage leaves with them.
        night: "Ticks infest the campsite: <<roll poison>>, or <<be exhausted>>."
      7:
        day: People are resting under the only tall tree. {travellers}
        night: Someone calls out the guest's greeting from the dark. {travellers}
      8:
        day: A crow has decorated its nest with lost property. {finds}
        night: 2d4 [[jackal|jackals]] squabble over something that clinks.
      9:
        day: Resin tappers, knives out, ask which bushes you have touched.
        night: A herder with a torch is searching for a strayed daughter.
      10:
        day: 2d4 [[raider|raiders]] drive stolen stock past, with the owners close behind.
        night: "Stolen camels stampede through the camp: <<roll dodge>>, or suffer <<damage>>."
      11:
        day: A rutting [[camel]] has chosen one of you as its rival.
        night: A [[giant scorpion]] dances in the open with its mate.
      12:
        day: A [[spirit caller]] is trying to land a small cloud.
        night: A barefoot child passes, and the ground is wet behind her.
  palm groves by card:
    roll: cards
    rows:
      jack of hearts: A climber drops you a bunch of dates, and will take nothing.
      queen of hearts: A gardener offers supper and beds for an hour's help with a sluice.
      king of hearts: Children guide you through the lanes for a story; save <<travel>>.
      ace of hearts: There is room on the mat beside the pool. {travellers}
      jack of diamonds: A public fountain, endowed by a dead widow, fills every skin.
      queen of diamonds: A warm bathing pool lifts <<some exhaustion>>.
      king of diamonds: "An untended garden is dropping apricots: 2d4 rations."
      ace of diamonds: Ditch cleaners have thrown something up on the bank. {finds}
      jack of spades: 1d4 [[bailiff|bailiffs]] saw your animal drink from a private ditch; 20 silver.
      queen of spades: A [[crocodile]] is lying under the plank bridge.
      king of spades: 2d6 [[baboon|baboons]] pelt you from the crowns, and the owner blames you.
      ace of spades: 2d4 [[robber|robbers]] close both ends of a walled lane.
      jack of clubs: It is this lane's turn to be flooded; go back or wade.
      queen of clubs: "Stagnant water breeds fever: <<roll poison>>, or <<be exhausted>> for two days."
      king of clubs: Rotten fronds hide an old shaft, 20 feet deep.
      ace of clubs: Every gate is locked against date thieves; this hex costs <<extra travel>>.
      red joker: A new spring breaks out at your feet; the finder owns a tenth.
      black joker: The ditches stop running as you pass, and people notice.
  palm groves by dice:
    roll: 2d6
    rows:
      2:
        day: A [[gale lord]] is stripping the crop over an unpaid promise.
        night: Every frog stops, and a [[cistern serpent]] slides along the main ditch.
      3:
        day: A [[crocodile]] in a gold collar has right of way.
        night: "A [[hired knife]] drops from a wall and apologises: wrong party."
      4:
        day: A [[wasp swarm]] boils out of the fallen fruit.
        night: A [[cinderling]] is loose among the dry fronds.
      5:
        day: A climber dangles by one ankle, sixty feet up.
        night: "Muffled spades: someone is moving a ditch by a yard."
      6:
        day: Two neighbours ask you to time a disputed water turn.
        night: "Mosquitoes rise from the ditches: <<roll endurance>>, or get no rest."
      7:
        day: A party is watering its animals at the public trough. {travellers}
        night: Lamps and talk fill a roadside garden. {travellers}
      8:
        day: A pedlar has one good thing on a tray of rubbish. {finds}
        night: Crop watchers sling stones first and challenge afterwards.
      9:
        day: Pollen carriers, yellow to the elbows, sing rude songs about you.
        night: Palm wine drinkers insist that you judge their poetry.
      10:
        day: 1d4 [[bailiff|bailiffs]] are breaking a poor man's unlicensed jar.
        night: 1d6 [[robber|robbers]] are lowering sacks over a wall, and hand you one.
      11:
        day: A funeral needs one more bearer, and pays in figs.
        night: A [[well spider]] walks the lane, moving house.
      12:
        day: A well-judge's litter stops; she needs an impartial messenger.
        night: The palms bow, one after another, to something passing unseen.
  badlands by card:
    roll: cards
    rows:
      jack of hearts: A bone hunter shows you a short cut through a slot; save <<travel>>.
      queen of hearts: Wild asses have dug down to water, and move off as you come.
      king of hearts: Outlaws, starved of company, share a roast goat.
      ace of hearts: Voices echo round the bend long before their owners. {travellers}
      jack of diamonds: A plunge pool lies in permanent shade, cold enough to hurt.
      queen of diamonds: Cut footholds climb a mesa, with a view of every neighbouring hex.
      king of diamonds: A fresh fall has exposed turquoise worth 2d6 × 10 silver.
      ace of diamonds: Flood wrack is jammed in a cleft overhead. {finds}
      jack of spades: 2d4 [[raider|raiders]] on the rim have a boulder ready, and name a price.
      queen of spades: A [[bonebreaker]] stoops on whoever is last along the ledge.
      king of spades: A [[giant scorpion]] fills the ravine from wall to wall.
      ace of spades: 1d6 [[robber|robbers]] assume that you have come to jump their claim.
      jack of clubs: The ravine ends in a dry waterfall; climb 40 feet or go back.
      queen of clubs: "A flood is coming, under a clear sky: <<roll dodge>>, or suffer <<damage>>."
      king of clubs: The clay roof of a hidden pipe gives way under the leader.
      ace of clubs: Every gully looks like the last, so you have <<navigation penalty>>.
      red joker: "A cliff slumps, opening a small unrobbed tomb: 400 silver in beads."
      black joker: The echo answers before you speak, and it is screaming.
  badlands by dice:
    roll: 2d6
    rows:
      2:
        day: A [[sphinx]] on a pillar of rock criticises your route.
        night: Stone bones in the cliff glow, and shift a little.
      3:
        day: A [[basking drake]] is scraping off its old skin in the narrows.
        night: 1d4 [[clay sentry|clay sentries]] patrol the border of a vanished estate.
      4:
        day: A [[manticore]] sings from the rim, and waits for you to look up.
        night: Thunder mutters far off, and you are camped in a stream bed.
      5:
        day: A mirror flashes on one mesa, and another replies.
        night: 2d4 [[hyena|hyenas]] come home to the overhang you are sleeping in.
      6:
        day: 2d6 [[baboon|baboons]] hold the only seep, but can be bribed.
        night: Bats pour from a crack, betraying a cave with water.
      7:
        day: You meet others where the path is one beast wide. {travellers}
        night: Firelight throws huge shadows on a cliff. {travellers}
      8:
        day: A robbed grave has spilled down the slope. {finds}
        night: Pebbles trickle from the rim, keeping pace with the watch.
      9:
        day: A [[dust dancer]], trapped in a box canyon, is frantic.
        night: Wind in the rock holes sounds just like a call for help.
      10:
        day: 2d4 [[raider|raiders]] have drawn knives over their loot, and both sides call to you.
        night: 1d6 [[robber|robbers]] run past, dropping tools, and do not explain.
      11:
        day: "A pillar topples across the way: <<roll dodge>>, or suffer <<heavy damage>>."
        night: A [[well spider]] lets down a line from an arch.
      12:
        day: A rope ladder drops from a mesa, with a dinner invitation.
        night: A door stands open in a cliff that was blank at sunset.
  bare mountains by card:
    roll: cards
    rows:
      jack of hearts: An ibex hunter shares meat, and the whereabouts of a rock basin.
      queen of hearts: A hermit sets bones and dresses blisters, talking all the while.
      king of hearts: A young wind pushes helpfully from behind; save <<travel>>.
      ace of hearts: Others are getting their breath at the top of the pass. {travellers}
      jack of diamonds: A shaded cleft holds old snow, enough for every skin.
      queen of diamonds: A stair cut for some king's litter saves <<double travel>> on this hex.
      king of diamonds: A refuge hut has fuel, blankets and a jar of olives.
      ace of diamonds: The summit cairn is stuck with thank-offerings. {finds}
      jack of spades: Two [[bonebreaker|bonebreakers]] try to beat you off the ledge with their wings.
      queen of spades: A [[gale lord]] closes the pass until it is properly flattered.
      king of spades: 2d4 [[raider|raiders]] claim that you have seen their secret spring.
      ace of spades: A [[lion]], too old for ibex, has been following since dawn.
      jack of clubs: "The scree runs: <<roll athletics>>, or lose an hour and <<be exhausted>>."
      queen of clubs: The ledge has fallen, leaving a gap of twelve feet.
      king of clubs: The rock basin you were counting on is dry.
      ace of clubs: "Fumes seep from a crack: <<roll poison>>, or <<be exhausted>>."
      red joker: A cloud settles on you, filling skins and easing all <<exhaustion>>.
      black joker: A second sun rises beside the first, and looks at you.
  bare mountains by dice:
    roll: 2d6
    rows:
      2:
        day: A [[basking drake]] is rolling her eggs into the sun.
        night: A [[living blaze]] sits on a peak, signalling to a star.
      3:
        day: Dry lightning walks along the ridge; drop your metal or risk <<heavy damage>>.
        night: A [[tomb king]] stands on a ledge, counting distant fires.
      4:
        day: A [[bonebreaker]] chick, sheep-sized, has fallen on the path.
        night: 1d4 [[cinderling|cinderlings]] creep from a vent to share your blankets.
      5:
        day: "Ibex dislodge stones above you: <<roll dodge>>, or suffer <<damage>>."
        night: A [[lion]] coughs somewhere below, and later somewhere above.
      6:
        day: Whistles pass from crag to crag, announcing your number.
        night: Hard frost splits any waterskin left outside.
      7:
        day: A string of mules is picking its way down. {travellers}
        night: The only level ground is already taken. {travellers}
      8:
        day: Someone fell here, long ago, and their pack is reachable. {finds}
        night: The wind steals a tent unless it is given a song.
      9:
        day: 2d4 [[sun zealot|sun zealots]] are filling a rock basin with stones.
        night: Ice carriers run by, racing the sunrise, and shout for room.
      10:
        day: 2d4 [[raider|raiders]] sell safe conduct as far as their cousins.
        night: 1d6 [[robber|robbers]] are lowering a coffin down the cliff above you.
      11:
        day: A miner staggers out of a hole, asking what month it is.
        night: Hammering comes from inside the mountain, and stops when you speak.
      12:
        day: A [[spirit caller]] is fishing for winds with a kite.
        night: The nine great winds meet overhead, and their quarrel flattens every tent.
  sea by card:
    roll: cards
    rows:
      hearts: Pearl divers trade fish and a pilot's advice for fresh water.
      diamonds: A sweet spring wells up through the sea; lower a jar.
      spades: 2d6 [[raider|raiders]] row out from behind a reef.
      clubs: "Coral closes in on every side: <<roll boating>>, or spring a leak."
      red joker: A lump of ambergris floats alongside, worth 400 silver.
      black joker: Red dust falls on a flat calm, and the fish rise dead.
  sea by dice:
    roll: d6
    rows:
      1:
        day: A [[gale lord]] offers a tow, and does not say where.
        night: A burning ship sails by, with a [[living blaze]] at the helm.
      2:
        day: 2d6 [[raider|raiders]] in a fast boat want your water casks.
        night: 2d4 [[brine crab|brine crabs]] climb the anchor rope.
      3:
        day: A dust storm blows out from the land and hides everything.
        night: The wake shines green, and so does something following it.
      4:
        day: A salt barge, aground, offers a share for a tow.
        night: Lamp fishers warn you off their nets, and sell squid.
      5:
        day: Turtles pass in hundreds, heading for a beach.
        night: A [[thirstling]] drifts alongside on a hatch cover.
      6:
        day: Streets and roofs show clearly, five fathoms down.
        night: An unlit boat hails you with a smuggler's password.
  lake by card:
    roll: cards
    rows:
      hearts: Reed cutters offer a lift and a string of smoked fish.
      diamonds: "A floating island is covered in eggs: 2d6 rations."
      spades: A [[crocodile]] comes up under the lightest boat.
      clubs: The water thins to mud, a mile from any shore.
      red joker: A net comes up with a royal cup in it, worth 250 silver.
      black joker: The lake drops a foot while you watch.
  lake by dice:
    roll: d6
    rows:
      1:
        day: A [[crocodile]] follows, no faster than you row.
        night: "Pairs of red eyes ring the boat: 1d4 [[crocodile|crocodiles]]."
      2:
        day: 1d4 [[bailiff|bailiffs]] in a punt charge for the water you float on.
        night: Water thieves are filling a barge, and offer hush money.
      3:
        day: Ten thousand flamingos take off, and you can see nothing.
        night: "Midges descend in clouds: <<roll endurance>>, or <<be exhausted>>."
      4:
        day: A [[dust dancer]] is trying to become a waterspout.
        night: Toy boats with candles drift by, launched for Little Rain.
      5:
        day: Fishers want help with a net that is pulling back.
        night: A bell rings under the water, and the fishers go home.
      6:
        day: A [[beckoner]] shows the shore much nearer than it is.
        night: Gazelles and a [[lion]] drink side by side at the edge.
  travellers:
    roll: d12
    rows:
      1: A salt caravan of sixty camels, short of one guard.
      2: A well-judge on circuit, with two [[bailiff|bailiffs]] and a folding court.
      3: Well diggers, pale as roots, looking for work or a lost colleague.
      4: A family moving house, with the door on top of the load.
      5: A water seller whose price rises as he studies your lips.
      6: Pilgrims carrying toys to leave out for Little Rain.
      7: 1d6 [[robber|robbers]], who say that they are surveyors.
      8: A [[spirit caller]] with a breeze for hire, 10 silver a day.
      9: A bride's escort, two days late and blaming each other.
      10: A route singer, who will swap a verse for a verse.
      11: 2d4 [[raider|raiders]] going home empty-handed, and glad of a meal.
      12: A tinker who mends waterskins, and repeats all that he hears.
  finds:
    roll: d12
    rows:
      1: A sealed jar of water, sweet after three hundred years.
      2: Sixty feet of good well rope, with its owner's knot.
      3: A clay token, good for ten skins at any lawful well.
      4: A purse of 3d6 square silver coins of the Cistern Kings.
      5: A cord with one knot; untied, it frees an hour's strong wind.
      6: A lidded pot, still warm, with a [[cinderling]] asleep inside.
      7: Eye-shades of carved bone, proof against any glare.
      8: A lump of incense as big as a fist, worth 40 silver.
      9: The order tile of a [[clay sentry]], reading "Follow".
      10: A child's sandal, wet, which never dries.
      11: A dagger of lightning glass has <<damage bonus>>, but shatters on one blow in six.
      12: A route song on a strip of hide gives <<navigation bonus>>, once.
