stock:
  landmarks:
    Three Swallows:
      kind: inn
      where: {by: road}
      text: A ladle hangs on a chain outside a fortified inn. The queue for it goes round the corner.
      hidden: The three free swallows required by law are measured by {woman#1}, who watches throats. Beds are 2 silver, and a fourth swallow is 5.
      secret: "{woman#1}'s cistern cracked last week, and two days' water is left. A caravan of ninety is due in three, and refusing them is a hanging matter. She offers 200 silver for a way out. Mending the cistern takes <<repair>> and a night among the three [[giant ant|giant ants]] that made the crack, and leaves it still to be filled. Their tunnel leads to a seep that would do. Or someone might ride out and turn the caravan, whose master will want a reason and 100 silver."
      rumour: The landlady at {here} has been offering a fortune for a plasterer.
      tie:
        to: wild
        here: The landlady's grandfather buried forty sealed jars against such a day, at {there}.
        there: Forty jars of water are buried under a tile that reads "For {here}, in need".

    Milestone Nought:
      kind: monument
      where: {by: road}
      text: A gilded milestone beside the road gives the distance to the capital as nothing. There is no capital.
      hidden: Scraping finds paving, then a drain cover. Below is a crossroads of vaulted sewers, signposted to Palace, Mint and Zoo.
      secret: The Mint holds 1,200 silver in blank coins and a [[scarab swarm]]. The Palace has collapsed. The Zoo has bred true, and 1d4 blind white [[lion|lions]] patrol the rest.
      rumour: The capital is not lost at all; you are standing on it at {here}, mint and all.
      tie:
        to: [ruin, underground]
        here: The dies for striking those blanks were carried off to {there}.
        there: A pair of coin dies lies here in a rotted satchel, marked as property of the Mint beneath {here}.
      style: sandstone
      choices:
        guide:
          - a blind girl who herds the goats, and has never been upstairs
          - a road mender who fell in a week ago
          - a [[clay sentry]] that gives directions to places that are gone
      rooms:
        - name: Crossroads
          entrance: yes
          shape: cross
          has: [stream, pillars]
          exits: [Mint, Zoo, Palace Drain]
          text: Broad paw prints go round and round, and one wall is rubbed smooth at hip height. The lions pass every twenty minutes, and hunt by ear. Carts on the road above drown all sound for a minute at a time. Sooner or later the party meets {guide}.
        - name: Mint
          has: [machine, chest]
          text: The blanks lie in leather bags, or did; the beetles have eaten those, and are lying on the heap. A thrown boot draws them off for <<3 rounds>>. Unstruck, the silver passes at half its worth.
        - name: Zoo
          size: large
          has: [cages, bones, pool]
          text: The pride dens here, and lives on blind white goats, which live on fungus. A keeper's rattle hangs by the gate. At its sound the lions still go into their cages, and wait to be fed.
        - name: Palace Drain
          size: small
          has: [rubble]
          text: Rubble fills the way after ten paces. Everything that the court ever dropped down a privy is here, and an hour's unpleasant work yields {jewel}. A second hour brings down the roof (<<heavy damage>>), after a warning trickle.
        - name: Prison Drain
          optional: yes
          size: small
          has: [cages, bones]
          exits: [{to: Crossroads, kind: locked}]
          text: A tunnel, dug with a spoon, stops a foot short of the sewer. The digger has {small treasure}, and a plan of the Mint that shows a lion-proof cage for the guard.

    The Kneeling Place:
      kind: shrine
      where: {by: road}
      text: Every camel kneels at this bend of the road, and will not rise for a quarter of an hour. There is a bench.
      hidden: A mound covers the first camel ever tamed. Beasts that are allowed their visit shed all <<exhaustion>>; those whipped onward throw their loads within the day.
      secret: A handful of the mound, fed to any camel, lets it speak for one minute. They remember everything and forgive little. The keeper allows one handful to a party. A merchant offers 50 silver for it, only so that his own beast shall not have any; it has been looking at his wife, and clearing its throat. It knows where he buried his partner, and {treasure}. Any camel of the party's will use its minute to complain.
      rumour: If your only witness is a camel, take it to {here}.
      tie:
        to: lived-in
        here: A camel that saw a murder is tethered at {there}, {way}.
        there: Whenever one driver comes near, a dead merchant's camel screams; the widow wants it taken to {here}.

    The Relay Stables:
      kind: house
      where: {by: road}
      text: Saddled racing camels stand in a row under thatch. A boy on the roof watches the road.
      hidden: "{man#1} changes mounts for anyone with a courier's tassel, and hires them to others at 15 silver a day. They move at <<running speed>>."
      secret: A courier died in the loft last night, leaving a tassel and a sealed pardon. The execution is in two days, and he is too frightened of the woman's enemies to send it on. He lends his best beasts free to anyone who will take it. Three [[raider|raiders]] are watching the road for a tassel, and can be outrun with two <<riding tests>>, or decoyed. They offer 100 silver for the paper. The prisoner's family will give 250, and she is a well-judge who does not forget.
      rumour: A courier rode into {here} with an arrow in him, and none has ridden out.
      tie:
        to: settlement
        here: The best camel could reach the prisoner at {there}, {way}, with luck.
        there: In the lock-up is a woman soon to be staked out, who insists that a pardon is coming through {here}.

    The Swept Road:
      kind: landmark
      where: {by: road}
      text: For half a mile the road is spotless. A clay figure is working along it with the stump of a broom.
      hidden: The [[clay sentry]] clears away anything left on the paving, sleepers included, and tips it in a pit. The pit holds three centuries of dropped things, worth 2d6 × 20 silver.
      secret: Give it a new broom and it salutes, then obeys the giver for a day before coming back. A merchant is in the pit now, with a sprained ankle, and is put back whenever he climbs out. He offers 40 silver. The sweeper fights only to keep rubbish in its place, and anything with a label on it counts as luggage. It will also leave its post to pursue a sufficiently outrageous litterer.
      rumour: Whatever you dropped on the road, look in the pit at {here}.
      tie:
        to: [ruin, underground]
        here: The sweeper pauses daily to look towards {there}, where its partner went to empty the dustpan.
        there: Pinned under rubble, a clay figure with a dustpan is still trying to walk to {here}.

    Ambush Corner:
      kind: ruin
      known_as: Helmet Gap
      where: {by: road}
      text: The road squeezes between two ruined gatehouses. Helmets and spear points show along both parapets.
      hidden: The helmets are on sticks. A basket on a rope comes down for the toll of 10 silver, and a gruff voice gives orders to imaginary archers.
      secret: The voice is {woman#1}, aged twelve, using a jar. Her father's band rode off a month ago and has not come back, and she has two small brothers to feed. She has one real crossbow, and a wall that she can drop (<<heavy damage>>). Six real [[raider|raiders]] have guessed, and are coming at dusk for her 90 silver. With a few grown voices the bluff would hold. She repays help with the name and load of everyone who has passed this month.
      lie: Fifty archers hold the road at {here}, and they have never been known to miss.
      tie:
        to: lived-in
        here: Her father's band is held prisoner at {there}, {way}.
        there: Five [[raider|raiders]] are chained in a pit, and one keeps shouting that his children are alone at {here}.

    Caravan's Rest:
      kind: wreck
      where: {terrain: [dunes, stony desert], by: road}
      text: Forty camel skeletons lie along the road, still roped nose to tail. Their loads are untouched.
      hidden: The bales hold 1,000 silver in cloth. At dusk the bones stand up and walk a mile; by dawn they are back. Six [[thirstling|thirstlings]] ride as guards.
      secret: The dead lack a guide. Anyone who takes the lead rope and brings them to a well may keep the cargo. The journey takes one night and a <<navigation test>>. The guards spear a guide who lets go of the rope or turns back, and anyone who cuts a bale. The nearest well has owners, who will shoot unless somebody rides ahead to explain. At the water the whole string drinks, and falls to dust.
      lie: The cloth at {here} has lain unguarded for years, and you can camp beside it and load at leisure.
      tie:
        to: lived-in
        here: The guide who deserted the caravan has grown old at {there}.
        there: Camel bells make one retired guide shake, and he walks away if {here} is named.

    The Gibbet of Cups:
      kind: monument
      where: {by: road}
      text: A cage hangs over the road, just out of reach of a dripping pipe. Someone is in it.
      hidden: "{woman#1} is on the second of three days for fouling a well. The law forbids freeing her, but still entitles her to three swallows from each passer-by."
      secret: "{woman#1} did it, with a dead goat, to stop people drinking water that she knew had the flux in it. Two [[bailiff|bailiffs]] watch from a hide. The prisoner will not last the third day unless twenty people pass, and the law does not say that they must be different people. The bailiffs will open the cage for proof, which means one of them drinking a sample. They mean to reopen the well tomorrow. Freed, she has <<expert medicine>>, and serves for a season."
      rumour: The woman in the cage at {here} was a physician, and a good one.
      tie:
        to: holy
        here: The true source of the sickness is a seep at {there}, {way}.
        there: A green seep here stinks and sickens; beside it is the dropped bag of a physician, now caged at {here}.

    The Night Bazaar:
      kind: camp
      where: {by: road}
      text: By day there are only peg holes beside the road. After sunset there are two hundred lamps, and a smell of frying.
      hidden: Anything common is sold here, and tomb goods are bought without questions. {man#1} keeps order with six [[caravan guard|caravan guards]].
      secret: About one customer in ten is dead and has come to buy back its own belongings. They pay in full, then follow the seller home. There they do nothing but stand by the bed, every night, until they get their money back. One seller, who has four, offers 60 silver to anyone who will take over his stall for the evening. On it is {jewel}, at half price, and a veiled customer is already counting out coins.
      rumour: You can sell anything at {here}, but look at the buyer's feet first.
      tie:
        to: [tomb, pyramid, dungeon]
        here: One dead lady walks in from {there}, {way}, and has been after her earrings for years.
        there: Beside an open coffin are a shopping basket and a stallholder's token from {here}.

    The Flood Stair:
      kind: temple
      where: {by: river}
      text: Numbered steps descend into the river from a small temple. A priest sits on the lowest dry one.
      hidden: "{woman#1} foretells each year's flood, and the price of grain follows her word. She gives beds to anyone bringing news from upstream."
      secret: "{woman#1}'s method was an old [[crocodile]] that always nested just above the coming high water. It has been stolen, and the forecast is due in five days. {woman#1} offers 150 silver for the beast, or a good guess. Other crocodiles nest on a bar upstream, and measuring their mounds takes <<stealth>> and <<survival>>; they show a great flood. A dealer offers 300 to have her announce a small one. If she does, three villages will plant where they will drown."
      rumour: The priestess at {here} has never been wrong about the flood, but this year she is late.
      tie:
        to: [village, town, city]
        here: A grain dealer has the beast in a tank at {there}, {way}.
        there: In a grain dealer's tank lies a crocodile, with a temple bangle from {here} on its leg.

    The River's Gullet:
      kind: cave
      where: {by: river}
      text: Half the river slides into a slot in the bank, with a noise like gargling. Driftwood is jammed across it.
      hidden: Behind the jam, a boat can ride 300 yards to a black beach. Three [[crocodile|crocodiles]] lie among the wreckage of everything that ever went in.
      secret: A royal barge is there, its cabin still sealed, with 1,100 silver in plate. Getting out needs a rope rigged beforehand.
      lie: You can float into {here}, load a king's dinner plate, and float out at the other end.
      tie:
        to: any
        here: A bottle dropped in the far channel comes out at {there}.
        there: A bottle lies in a damp crack here; its message begins "Alive, under {here}, eating eggs".
      choices:
        flotsam:
          - a sound coracle
          - a cask of palm oil, which would burn on the water
          - a cage with a live, furious parrot that screams at crocodiles
      rooms:
        - name: The Slot
          entrance: yes
          has: [stream, rubble]
          exits: [{to: The Race, kind: water}]
          text: The driftwood groans, and can be climbed or cut through. An iron ring is set in the rock, with a yard of chewed rope. Anything that floats in is gone in a moment.
        - name: The Race
          shape: long
          has: [water]
          exits: [{to: Black Beach, kind: water}]
          text: The roof comes down to a yard above the flood. Steering takes <<boating>>; on a failure the lamp and one pack go overboard. Nobody can swim back up it.
        - name: Black Beach
          size: large
          has: [sand, bones, pool]
          exits: [{to: Barge Cabin, kind: locked}]
          text: Three pale crocodiles lie among the broken boats, and hunt by splash. A ragged fisherman lives on top of a heap of wreckage, stealing their eggs. He has plaited 250 yards of rope, and needs 50 more and someone to climb along the roof.
          hidden: The latest arrival is {flotsam}.
        - name: Barge Cabin
          has: [table, chest]
          text: The table is laid for twelve, in silver, and the air is three centuries stale. The plate weighs as much as two people.
          secret: The cabin is watertight. Shut from inside and pushed off, it goes down the far channel and bobs up in the river, a mile on, after a very bad ten minutes.
        - name: Swallows' Chimney
          optional: yes
          size: small
          has: [nest]
          exits: [{to: Black Beach, kind: shaft}]
          text: A speck of daylight shows, ninety feet up. It is too narrow at the top for anyone but a child, but a shout or a line would reach the goatherd who eats her lunch there.

    Washerwomen's Reach:
      kind: camp
      where: {by: river}
      text: Half a mile of linen is spread along the bank. Thirty women beat it in time and sing.
      hidden: They launder for the whole district, and can tell from a shirt who is ill, broke or unfaithful. Gossip costs an hour's wringing.
      secret: "{woman#1} has been sent the same bloodstained tunic four weeks running, with the cut in a new place each time. She would like someone to look into it. The carrier calls for it at dusk, and can be followed. Its wearer cannot die, and is hired out to rich men who want to know what killing is like. He is saving up to stop, and needs 200 silver or his contract stolen. The women will launder, hide or lie for whoever helps him, for ever."
      rumour: The laundresses of {here} know more than any judge, and one of them is worried.
      tie:
        to: [village, town, city]
        here: The tunic is always returned to the same servant at {there}, {way}.
        there: Once a week a pale servant is stabbed by his master, and always recovers; his laundry goes to {here}.

    The Groaning Wheel:
      kind: mill
      where: {by: river}
      text: A waterwheel sixty feet high lifts the river into an aqueduct. It can be heard for miles.
      hidden: "{man#1} greases it and is deaf. The aqueduct runs off to no known field, but his wages arrive by it, in a little boat that sails against the flow."
      secret: The wheel supplies the garden of a [[tomb king]]. If the wheel stops for a day, six [[clay sentry|clay sentries]] come to ask why, and the axle is splitting. A new axle takes two days to fit, or one with four helpers and <<repair>>. He offers 90 silver. The sentries accept a written excuse, if it is humble enough, and otherwise put everyone present to carrying buckets. A note sent down in the boat gets an answer, and for good work a rose of gold, worth 200.
      rumour: Nobody knows who pays the wheelwright at {here}, but the coins are very old.
      tie:
        to: [ruin, underground]
        here: A person lying flat could ride the aqueduct to that garden, beneath {there}.
        there: Far below, roses grow in the dark, watered by a pipe that comes from {here}.

    Bladder Ferry:
      kind: crossing
      where: {by: river}
      text: Inflated goatskins are piled on the bank. A broad woman is blowing up another.
      hidden: "{woman#1} swims passengers over for 1 silver, and camels for 3. Everyone gets wet."
      secret: One skin has a [[dust dancer]] in it and crosses by itself, very fast, a foot above the surface. She keeps it for people who are being chased, charges 40, and delays the pursuers for 10 more. A runaway bride arrives just behind the party, with 12 silver and five [[raider|raiders]] in sight. Someone must pay the difference, hold the bank for <<5 rounds>>, or tell a good lie. To ride the skin takes <<athletics>>. The brothers offer 50 silver for a puncture; the bride's aunt, across the water, gives 100.
      rumour: If you are ever running from someone, run to {here} and ask for the spotted skin.
      tie:
        to: lived-in
        here: The last such passenger paid with a stolen ring and went to {there}.
        there: Hooded and jumpy, a traveller asks whether any riders have crossed at {here}.

    The Reed Tombs:
      kind: tomb
      known_as: {name: The Staring Boats, kind: shrine}
      where: {by: river}
      text: Boat-shaped bundles of reed are stacked in a hollow of the bank. Each has eyes painted on the bow.
      hidden: The dead wait here for a flood to carry them off, each with a fare of 5 silver. There are ninety. Robbing one wakes 1d4 as [[thirstling|thirstlings]].
      secret: The river has not risen so far in twelve years. Whoever launches them all, a day's work, will never drown.
      rumour: The dead are queuing at {here}, and would be grateful for a push.
      tie:
        to: holy
        here: The undertaker who should have done it has taken vows at {there}.
        there: A penitent here has a bad back, and nightmares about ninety passengers left waiting at {here}.
      choices:
        snag:
          - a fish weir, whose owner wants 20 silver to open it
          - a [[crocodile]] that has taken to eating the boats
          - a sandbar, where someone must stand waist deep and push
      rooms:
        - name: Landing
          entrance: yes
          has: [stream, benches]
          exits: [Boat Stacks]
          text: A slipway runs down to the water, choked with twelve years' silt. Clearing it is half of the work. An old woman comes daily to repaint the eyes on her husband's boat, and will lend a spade. Just downstream is {snag}.
        - name: Boat Stacks
          size: large
          shape: long
          has: [coffins]
          exits: [Paupers' End, {to: Undertaker's Hut, kind: door}]
          text: The bundles are piled five high, and rustle when the river is mentioned. The lowest have rotted, and need binding (<<repair>>), or they sink at the slip and their passengers wade back.
        - name: Paupers' End
          size: small
          has: [coffins, bones]
          text: Six boats have been robbed of their fares. Their occupants sit up, with their palms out, and block the way to the water until someone finds 30 silver.
        - name: Undertaker's Hut
          size: small
          has: [table, chest]
          text: Pots of paint stand beside a cash box, holding 85 silver and {small treasure}.
          hidden: One boat under the bench is breathing. A debtor is hiding in it, and would like to be launched with the rest, past the bailiffs downstream.
        - name: The Great Boat
          optional: yes
          has: [coffins, statue]
          exits: [Boat Stacks]
          text: A rich man has a barge of reeds that needs twelve to lift it, and {jewel} for a fare. He insists on going first. He will pay it to whoever can make the others agree.

    The Gold Fleeces:
      kind: mine
      known_as: Sheepskin Shallows
      where: {terrain: [badlands, bare mountains, stony desert], by: river}
      text: Sheepskins are pegged in the shallows below a tunnel mouth. Nobody is minding them.
      hidden: Each of the twelve holds 15 silver in gold dust. In the tunnel, four miners sit on a high ledge above a [[giant scorpion]], and have done so for two days.
      secret: The miners struck the mother vein just behind its nest. They will promise half to a rescuer, and afterwards remember it as a tenth.
      rumour: The miners at {here} have not come in for their bread this week.
      tie:
        to: lived-in
        here: A fifth partner shut the beast in with them, and left for {there}.
        there: A miner is spending gold dust here, in mourning for four partners at {here} whom nobody else has reported dead.
      choices:
        debt:
          - owes the other three his whole share
          - is a woman in disguise, and wanted by the bailiffs
          - has already swallowed 100 silver in nuggets
      rooms:
        - name: Washing Floor
          entrance: yes
          has: [stream, cart]
          exits: [{to: Main Drift, kind: door}]
          text: The tunnel gate has been wedged shut from outside. Five bowls stand by a cold fire, and four have food in them. A hoarse chorus of "Help" comes from within.
        - name: Main Drift
          shape: long
          has: [rails, cart]
          exits: [Stope, {to: Ledge, kind: shaft}]
          text: Something has scored both walls at once. A wet fleece thrown over the scorpion's eyes would blind it, and it follows the rumble of the ore cart wherever that is pushed.
        - name: Stope
          size: large
          has: [nest, rubble]
          exits: [{to: Ledge, kind: stairs}, Mother Vein]
          text: The scorpion stands under the ledge with its claws raised, like a dog at a table. The ladder lies beneath it. Its young, a dozen of them, ride on its back.
        - name: Ledge
          size: small
          has: [crates]
          text: Four miners have one candle and no water. One is stung, and cannot use his legs. An air hole joins the drift, and is wide enough for a rope and a thin person.
          secret: The one who is stung {debt}, and has confessed it, expecting to die.
        - name: Mother Vein
          size: small
          has: [crystals]
          text: Gold runs through white quartz like fat through bacon. A day's work yields 200 silver, for five days. A promise scratched on a slate, before the rescue, would bind the miners in any court.

    Ibis Island:
      kind: grove
      where: {terrain: [palm groves, scrub], by: river}
      text: Tamarisks on a mudbank are white with ibises. The noise and smell carry to both shores.
      hidden: The birds line their nests with writing, stolen from anywhere. Climbing for an hour yields 1d4 letters or contracts. Two [[crocodile|crocodiles]] wait below for whatever falls.
      secret: The birds can read. They take only documents that contain a lie, so anything found here is false in some important way. Each hour takes <<climbing>>. A clerk is stuck up a tree, trying to get back his master's will before anyone learns where it was found; the disinherited daughter is on the bank, and offers 120 silver for it, with the droppings on. One bird has already been through the party's papers, and is flying off with something.
      lie: Papers found in the nests at {here} are sacred, and every word in them is true.
      tie:
        to: [ruin, underground]
        here: One nest holds a map showing a safe way into {there}.
        there: Just inside lies a dead explorer, holding a map spattered with droppings and endorsed "Got at {here}".

    The Pearl Stairs:
      kind: camp
      known_as: Oystershell Hill
      where: {by: coast}
      text: Divers with clipped noses lie on the shore beside a hill of shells. Their boats are drawn up.
      hidden: Unopened oysters sell at 1 silver; one in twenty holds a pearl worth 60. Nobody has dived for a week.
      secret: The divers found a staircase on the sea bed, and {woman#1} followed it to a door with air behind it. She came back with a fist-sized pearl and eight [[brine crab|brine crabs]], which besiege her hut nightly. The crabs are doorkeepers, and take the pearl, worth 700 silver, from whoever has it, with the hand if need be. She would sell for 100. Returning it takes two <<swimming tests>>; the lady behind the door, whose eye it is, gives {jewel} for it, and lets the diving begin again.
      rumour: A diver at {here} has the biggest pearl in the world and cannot get any sleep.
      tie:
        to: lived-in
        here: The diver's brother stole the pearl's twin and took it to {there}, {way}.
        there: A young diver lodging here has a lump in his bedroll; crabs have been seen on the way from {here}.

    The Sweet Tide:
      kind: spring
      known_as: {name: Goats' Paddle, kind: landmark}
      where: {by: coast}
      text: Goats wade out from the beach at low water, put their heads down and drink the sea.
      hidden: A fresh spring rises forty paces out, for two hours a tide. Anyone may fill skins, since no law covers it.
      secret: "A surveyor's stake shows that somebody means to build a wall out to it, making it land and therefore property. Six [[caravan guard|caravan guards]] and the first load of stone come tomorrow. The goatherds offer a kid a month for ever. The wall would fail if the sea were shown to have an owner: a priest, a turtle or a drowned man would do as claimant. The guards can be fought, or left to stack their stone below the spring tide mark, which nobody has told them about. Investors hate delay."
      rumour: At {here} you can drink the sea, and nobody can charge you for it.
      tie:
        to: [village, town, city]
        here: The money for the wall comes from {there}, {way}, and would dry up at the first bad news.
        there: A speculator here is selling shares in a well that is at present under the sea at {here}.

    Whale Hall:
      kind: inn
      where: {by: coast}
      text: An inn has been built inside the ribs of a whale. The door is where one would expect.
      hidden: "{man#1} serves turtle soup and distilled water, and can find a boat for any purpose by morning."
      secret: On the highest tides the bones sing, and a living whale answers from close inshore. She has been ramming boats. He knows that she wants the skull back, but it is his taproom. The tide is tomorrow, and the fishermen mean to burn him out. He would give up the skull for a new roof, or 200 silver. Floating it takes twenty casks and <<boating>>, with her alongside. She leaves a lump of ambergris worth 400, and will afterwards tow any boat of the party's that sings.
      lie: Boats hired at {here} are the safest on the coast, for a tame monster watches over them.
      tie:
        to: wild
        here: A hermit who speaks whale was last seen at {there}.
        there: A hermit camps here, practising long moans; he longs to see the sea and has heard of {here}.

    The Cold Lighthouse:
      kind: ruin
      where: {by: coast}
      text: Ships' timbers litter the rocks under a lighthouse. Its lantern is black.
      hidden: The light was a [[living blaze]], now shrunk to a coal and barely able to talk. Seven [[robber|robbers]] starve it by day and show false lamps by night.
      secret: Fed a cartload of driftwood, it will deal with the wreckers itself. Their cellar holds 650 silver in salvage, all flammable.
      lie: The light at {here} is burning again, so you can steer straight for it.
      tie:
        to: lived-in
        here: It asks constantly after its keeper, who was clubbed and crawled away to {there}.
        there: A man with a broken head is being nursed here, and keeps asking who is feeding the light at {here}.
      choices:
        ship:
          - a pilgrim ship, with two hundred aboard
          - a water ship, for which a town is waiting
          - a slaver, with forty in the hold
      rooms:
        - name: Landing
          entrance: yes
          has: [rubble, crates]
          exits: [{to: Keeper's Room, kind: door}, {to: Cellar, kind: water}]
          text: Driftwood lies in heaps, and has been carefully soaked. A donkey stands ready, with a lantern tied to its neck. A sail is on the horizon, and will be off the rocks by midnight.
          secret: The sail is {ship}.
        - name: Keeper's Room
          shape: round
          has: [table, beds]
          exits: [{to: Lantern, kind: stairs}, {to: Cellar, kind: locked}]
          text: The wreckers sleep by day, with one awake. They pose as keepers, and offer supper. Their table, stools and beds are the only dry wood in the place.
        - name: Lantern
          size: small
          shape: round
          has: [brazier]
          text: A red spark whispers, "Is there a ship?" A spear shaft gives it strength for a minute's light, and a bed for an hour's. It can be asked to spare the cellar, and will try.
        - name: Cellar
          has: [barrels, crates, pool]
          text: Silk, oil and spirits are stacked above a sea hole. A ship's girl is chained among them, kept because she can read the labels. She has loosened the staple.
        - name: Oil Store
          optional: yes
          size: small
          has: [barrels]
          exits: [{to: Keeper's Room, kind: door}]
          text: One jar is left, and the wreckers use it for frying. It would give the fire five minutes of its old strength, all at once.

    Turtle Court:
      kind: stones
      known_as: Garland Strand
      where: {by: coast}
      text: Domed boulders lie in rows along the beach, all facing the water. Each has a garland.
      hidden: One in three is a sleeping turtle. The largest carries a chart of the coast, cut in its shell two centuries ago and stretched since.
      secret: The chart marks a pirate's cache of 700 silver, just offshore. Copying it takes an hour, and the turtle leaves in half that, while 2d4 [[brine crab|brine crabs]] come for the eggs. The turtle stays as long as her eggs are defended and her neck is scratched. The beach's keeper curses anyone who turns her over (<<bad luck>>). The stretching puts the mark fifty yards out, which <<wits>> will correct; the wrong spot is a crab's nest, and diving to the right one takes two <<swimming tests>>.
      rumour: A pirate drew his map on a turtle, and she still comes ashore at {here}.
      tie:
        to: any
        here: The words that go with the chart are carved at {there}.
        there: A verse cut here gives paces and bearings, starting from "the third scale of my darling at {here}".

    The Boilers:
      kind: mill
      where: {by: coast}
      text: Copper domes steam along the shore, under a rack of mirrors. Pipes drip into a guarded tank.
      hidden: "{woman#1} makes sweet water from the sea, at half the price of any well. She has survived two arsons and a lawsuit."
      secret: The mirrors are for show. The heat comes from twenty [[cinderling|cinderlings]] shut beneath the boilers and dripped on when they slacken. One has nearly melted the latch. The latch gives tonight, and twenty angry fires will burst the domes (<<heavy damage>>). They beg through the grating, and offer to show where 200 silver lies hidden. Three hundred people drink this water. The fires would work for driftwood and open doors, if somebody could get her to ask them.
      rumour: The stills at {here} go on steaming all night, which is clever for sun mirrors.
      tie:
        to: underground
        here: The little fires were trapped at {there}, where their parent is still looking.
        there: A [[living blaze]] searches this place for its twenty young, and has found one copper rivet from {here}.

    Flamingo Tithe:
      kind: farm
      where: {by: lake}
      text: Mud nests cover the lake shore like upturned pots. A family in pink feather capes walks among them.
      hidden: They take one egg in ten and guard the rest. {man#1} sells eggs, capes at 25 silver, and a day's warning of any storm, read from the birds.
      secret: Something takes forty chicks a night, and the flock is about to leave for good. It is a [[sand eel]] in the shore mud. It comes at moonset, to the sound of many small feet, which can be imitated with sticks. Lured on to the stone causeway it is helpless for <<3 rounds>>. The family has stilts, nets and one harpoon. They pay six capes, and its gizzard holds {jewel}.
      rumour: The egg farmers at {here} want a hunter, and can pay only in feathers.
      tie:
        to: wild
        here: Half the flock has already tried to settle at {there}.
        there: Two hundred flamingos stand about here, looking foolish; each has a leg ring from {here}.

    The Drowned Dam:
      kind: dungeon
      known_as: {name: The Wading Heads, kind: monument}
      where: {by: lake}
      text: A row of carved heads runs out into the lake, just clear of the water. The last has a door in its ear.
      hidden: Stairs lead down inside an old dam to a dripping gallery, where three [[clay sentry|clay sentries]] guard a wheel.
      secret: One turn would water ten miles of dead fields. Three would empty the lake, uncovering a town and its treasury. The wheel does not turn back.
      rumour: There is a wheel inside {here} that could make a lot of farmers and unmake a lot of fishermen.
      tie:
        to: lived-in
        here: Fresh chalk on the wall is the work of an engineer, now at {there}, who favours three turns.
        there: With plans of {here} in her baggage, an engineer is quietly buying up dry land.
      choices:
        petitioner:
          - a farmer with a forged order for one turn
          - a treasure hunter with a real seal and an order for three
          - a fisherman's daughter with a sack of mortar, to fix the wheel for ever
      rooms:
        - name: The Ear
          entrance: yes
          size: small
          has: [statue]
          exits: [{to: Dripping Gallery, kind: stairs}]
          text: Fish hooks and curses have been hung on the door, and seed corn and blessings on top of them. A fisherman keeps watch from a boat, and goes for his cousins if anyone enters with tools.
        - name: Dripping Gallery
          shape: long
          has: [pillars, stream]
          exits: [{to: Wheel Room, kind: door}, {to: Diver's Lock, kind: door}]
          text: "Thick panes look out under the lake, on roofs and a gilded dome. A gauge on the wall has three marks: a sheaf, a stranded boat and a skull. Sitting here, and working up the courage to go in, is {petitioner}."
        - name: Wheel Room
          shape: round
          has: [machine, statue]
          text: The sentries ask for a work order, and accept anything with a seal on it. They then turn the wheel themselves, as many times as it says.
          secret: The third turn floods the gallery in <<5 rounds>>. The town's treasury holds 2,000 silver, under six feet of mud.
        - name: Diver's Lock
          size: small
          has: [pool, machine]
          text: A bronze bell, with a bench in it, hangs over a pool. It would let two people walk to the dome and back without draining anything. Its chain needs <<repair>>, and a [[crocodile]] has been using the pool.
        - name: Record Room
          optional: yes
          size: small
          has: [books]
          exits: [{to: Dripping Gallery, kind: door}]
          text: The engineer's tables show that half a turn would water five miles, and lower the lake by a hand. Nobody has ever read them, and both sides would pay 60 silver to be told.

    The Moon's Dish:
      kind: shrine
      known_as: Ladle Jetty
      where: {by: lake}
      text: A stone jetty ends in a shallow silver basin, level with the lake. Long-handled ladles hang from a rail.
      hidden: On a clear night the moon's reflection can be ladled into a jar. It gives cool light for a month, and shows any [[beckoner]] as it is.
      secret: One ladleful each is the custom. A second leaves a visible nick in the moon, and every priest in the country will want to know who did it. Carrying a ladleful up the jetty takes <<agility>>, and a spilt one counts. A guide is here who has spilt hers, and must take sixty people through mirage country tomorrow. She offers 70 silver for someone else's, or for a lookout while she takes another. The keeper is old, but has a gong.
      rumour: You can fetch moonlight home in a jar from {here}, and no mirage will fool you.
      tie:
        to: [wild, ruin]
        here: The piece already missing from the moon's edge is in six jars, hidden at {there}, {way}.
        there: White light leaks from six buried jars, whose seals show the basin at {here}.

    The Chain House:
      kind: keep
      where: {by: road}
      text: Chained lines of people sit in the shade of a blockhouse by the road. A brazier is kept hot at the door.
      hidden: "{man#1} and twelve [[raider|raiders]] water captives here on the way to the salt diggings. Forty are for sale, at 50 silver each. One key frees them all."
      secret: A smith among them has filed a link nearly through and needs a diversion after dark. They march in two days.
      rumour: If someone of yours has vanished on the road, go to {here}, and go quickly.
      tie:
        to: [village, town, city]
        here: Half of the captives were taken from {there}, {way}.
        there: Twenty doors here are marked with ash, one for each person marched off to {here}; their kin have spears but no leader.
      choices:
        captive:
          - a well-judge, whom nobody believes
          - a [[spirit caller]], who needs only a piece of string
          - the dealer's own brother
      rooms:
        - name: Shade Wall
          entrance: yes
          shape: long
          has: [benches, brazier]
          exits: [{to: Guardroom, kind: door}]
          text: Buyers may walk the line and talk to the stock. Four raiders watch, and one heats the iron. The smith is ninth from the end, and taps his link when he catches an eye.
          hidden: Among the forty is {captive}.
        - name: Guardroom
          has: [table, beds]
          exits: [{to: Dealer's Room, kind: stairs}, {to: Night Cellar, kind: locked}]
          text: The rest play dice. They are paid on delivery, and two are sick of the work. Their lances are racked by the door, within reach of the chain if it were ten feet longer.
        - name: Dealer's Room
          size: small
          has: [chest, beds]
          text: "{man#1} wears the key in his hair. He would take 1,500 silver for the lot, and is terrified of plague; three captives with painted spots would halve the price."
          hidden: He has 300 silver, and {treasure}.
        - name: Night Cellar
          size: large
          has: [cages, pillars]
          text: All forty are shut in here from dusk, with the chain passed through a ring upstairs. Once loose they will fight, but six are too weak to walk, and the rest will not leave them.
        - name: Water Store
          optional: yes
          size: small
          has: [barrels]
          exits: [{to: Guardroom, kind: door}]
          text: Sixty skins are filled for the march. The guards drink from the marked ones, and poppy in those would put the whole house to sleep by midnight.

    The Avenue of Rams:
      kind: monument
      where: {by: road}
      text: Stone rams face each other across the road, fifty pairs of them. Their horns are chipped and stained.
      hidden: "Ordinary traffic passes safely. If anything taken from a tomb is carried between them, the nearest pair lunges: <<roll dodge>>, or suffer <<heavy damage>>, and again every ten paces."
      secret: Flattened loot worth 600 silver lies in the gutters. Picking it up counts. They do not mind things that are thrown, or that go round behind. A robber is stranded halfway, on the one safe slab, with {jewel} that he will not put down. He offers a third for a way out. The rams take <<a round>> to draw back, and can be made to spend themselves on a thrown trinket. A priest at the far end pays a tenth for anything handed in.
      rumour: Lead your enemy down {here} with a dead man's ring in his saddlebag.
      tie:
        to: lived-in
        here: A merchant at {there} has had just such a ring slipped into her baggage.
        there: Tomorrow a cheerful merchant leaves by way of {here}; her partner has been seen sewing something into her saddle.

    The Mourners' Halt:
      kind: landmark
      known_as: The Black Steps
      where: {by: road}
      text: Black marble steps stand by the road, leading up to nothing. A bell hangs beside them.
      hidden: Ring it after dark and a funeral car draws up, behind six dead oxen. It carries anyone to any place on a road by dawn, for a coin placed under the tongue.
      secret: The other passengers are 1d4 [[salt mummy|salt mummies]], who take the living for their own kind so long as the coin stays in. Speaking, eating or sleeping gives the game away. The dead are sociable. One offers round a bag of dust, one shows pictures of her tomb, and one asks what each stranger died of, which must be mimed. The ride takes <<endurance>>, to stay awake. Anyone found out is put off in the wilds, or may stay aboard by dying. A good companion is left {small treasure}.
      rumour: You can be anywhere by morning from {here}, if you can keep your mouth shut.
      tie:
        to: [tomb, pyramid, dungeon]
        here: The car's last stop is {there}, {way}, where one rider overslept.
        there: Shut in a fresh niche, a living pedlar hammers on the slab; he only wanted a lift from {here}.

    The Broken Column:
      kind: battlefield
      where: {by: road}
      text: Burnt wagons block the road, drawn into half a circle. The ashes are still warm.
      hidden: Nineteen dead lie behind them, and the tracks of thirty riders lead off. Under one wagon a wounded guard, {woman#1}, has a loaded crossbow and a baby.
      secret: The raiders were paid to kill the child, who is heir to five wells, and took the wrong one. Eight [[raider|raiders]] will be back within the day. The guard shoots at the first person to lift the canvas, unless they speak first. She cannot walk, and the baby needs milk; a goat has survived. The wagons can be held, or a false grave dug. The raiders have not harmed the other child, her own, and would trade it and ride off for the name of who cheated them.
      lie: Nobody survived at {here}, and the wagons have not yet been picked over.
      tie:
        to: [village, town, city]
        here: The baby's grandmother, at {there}, {way}, would give a well for its return.
        there: In a shuttered house, the owner of five wells mourns a grandchild lost at {here}, while her nephew measures the rooms.

    The Stranger's Kerb:
      kind: shrine
      where: {by: road}
      text: Pilgrims kneel by a roadside well, and each drinks three times from the hand of the next.
      hidden: The law of the stranger was first sworn here. Anyone who gives their last water to another at this kerb will not suffer from thirst for a month.
      secret: Whoever has refused a stranger finds the bucket full of sand, in front of everyone. Six [[sun zealot|sun zealots]] are coming tonight with a cartload of carrion, and the pilgrims will not fight. The cart must cross a culvert, a mile off, and its drivers are stupid with cold after sunset. They can be ambushed, misdirected, or offered a drink at the kerb, which one of them longs to accept. Those who save the well are given its ladle, which obliges any well owner to fill their skins.
      rumour: Take a man to {here} and watch his bucket, and you will know what he is.
      tie:
        to: lived-in
        here: The zealots are gathering their load at {there}, {way}.
        there: Two men with peeling skin are buying dead animals here, and asking how well {here} is guarded.

    The Bridge of the Drowned Bride:
      kind: crossing
      known_as: The Bridge of Red Veils
      where: {by: bridge}
      text: Red veils are tied along both parapets of the bridge. People cross it in silence, and never in pairs.
      hidden: A woman was walled into the middle pier to make it stand. When two cross together, the river rises and a [[cistern serpent]] comes over the rail for one of them.
      secret: The bride wants burial beside her groom. Opening the pier frees her and her dowry, 600 silver; the bridge will then fall at the next flood. She speaks through a chink to anyone who crosses alone. The toll keeper offers 100 silver to have the chink mortared. Opening the pier takes four hours on a rope. She would stay, and call off the serpent, if her groom were brought here and walled in beside her.
      rumour: Cross {here} one at a time, however fond you are.
      tie:
        to: holy
        here: The groom's grave is at {there}, {way}.
        there: One grave here is always wet, and bears only a man's name and a carving of {here}.

    The Crocodile Stair:
      kind: temple
      where: {by: bridge}
      text: Beneath the bridge, steps go down to a landing where crocodiles lie in gold collars. Priests walk among them with meat.
      hidden: Six [[crocodile|crocodiles]] judge the accused, who must swim from pier to pier. Winning through takes three <<athletics tests>>, and wipes out any crime.
      secret: A champion may swim instead. {man#1}, a shepherd who has never been in water, goes in at dawn. The beasts are slow for an hour after feeding, and the meat store has a poor lock. Each failure is a bite. The priests count the meat, and double the course if it is short, but do not count their own dinner. The shepherd's accuser stole the sheep himself, and can be challenged to swim too; he confesses on the bottom step. A champion keeps one collar, worth 150 silver, if they can get it off.
      rumour: Whatever you have done, you can swim it off at {here}.
      tie:
        to: settlement
        here: The shepherd's sister is seeking a champion at {there}, {way}.
        there: With her whole flock as the fee, a shepherdess asks every stranger whether they can swim, and would do it at {here}.

    The Black Dhow:
      kind: wreck
      where: {by: coast}
      text: High on the beach lies a ship with no mark of storm on her. Her hatches are nailed down.
      hidden: The crew died of thirst in the rigging rather than come down. In the hold are nine [[ghoul|ghouls]], shipped as mummies, and grave goods worth 1,000 silver.
      secret: The planks will hold two more nights. The things cannot swim, and a spring tide tomorrow would float her off, with ten people hauling. She is otherwise sound.
      lie: The ship at {here} was abandoned with a cargo of gold, and you need only draw the nails.
      tie:
        to: [village, town, city]
        here: The shipper, at {there}, has six more such crates.
        there: Six long crates in a dealer's yard await the next ship, now that the last is ashore at {here}; one has been scratched from within.
      style: building
      choices:
        complication:
          - Six [[robber|robbers]] are coming along the beach with a crowbar
          - A fisherman's family has moved into the shade of the hull
          - The owner's agent is here, and forbids any damage to the cargo
      rooms:
        - name: Deck
          entrance: yes
          size: large
          shape: long
          has: [bones, barrels]
          exits: [{to: Hold, kind: locked}, {to: Master's Cabin, kind: door}]
          text: Dried sailors hang overhead. The nails in the main hatch are rising, a little with each thump. Driving them home again buys one more night. {complication}.
        - name: Hold
          size: large
          has: [coffins, crates]
          exits: [Bilge]
          text: Nine painted cases stand open among the gold. The ghouls keep out of any sunlight, and taking up deck planks at noon would pen them in the bow. Their spokesman offers the whole cargo for passage to a city.
        - name: Master's Cabin
          size: small
          has: [table, chest]
          exits: [{to: Bilge, kind: secret}]
          text: The log names the shipper, and ends "They are not even old." The strongbox has {treasure}.
          hidden: A scuttle under the cot leads below, and is held by one bolt.
        - name: Bilge
          size: small
          has: [water]
          text: A plug, as big as a head, would sink her in ten minutes once afloat. The cabin boy is here, alive, lying in a foot of water where they will not come.
