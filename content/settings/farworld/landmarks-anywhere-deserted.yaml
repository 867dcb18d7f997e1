stock:
  landmarks:
    Nose Down:
      kind: rocket
      text: Only the fins of a freighter show above ground, with a rope hanging out of the exhaust.
      hidden: Inside is a shaft 120 feet deep, with every door in the wrong place. The hold, halfway down, has six cells and a crate of sabres.
      secret: The cargo rests on one frayed strap. Taking anything without passing a <<repair test>> sends nine tons down on to the bridge, where a [[carpet cat]] is raising kittens.
      lie: The cargo at {here} is lashed down tight, and needs only carrying up.
      tie:
        to: [wild, holy]
        here: The rope belongs to a salvager, who crawled as far as {there} with a broken leg.
        there: For a splint and a tenth of the haul, the injured salvager lying here will draw a deck plan of {here}.
      choices:
        kittens: [three kittens like doormats, five kittens like table napkins, one fat kitten like a hearthrug]
      rooms:
        - name: Exhaust
          entrance: yes
          size: small
          shape: round
          has: [rubble]
          exits: [{to: Engine Space, kind: shaft}]
          text: The rope is sound, and bloody for its last ten feet. A dropped pebble rings a long way down, and something mews.
        - name: Engine Space
          has: [machine]
          exits: [{to: Hold, kind: shaft}, {to: Crew Tube, kind: door}]
          text: Every wall is a floor. A chain hoist is bolted here, and would take the strain off anything below, giving <<bonus>> on any work in the hold.
        - name: Hold
          size: large
          has: [crates]
          exits: [{to: Bridge, kind: shaft}]
          text: Crates hang in a net, creaking. The six sabres are worth 25 silver each, and lie on top; the cells are at the bottom of the heap. Strands of webbing part with a tick, about one an hour.
        - name: Crew Tube
          shape: long
          size: small
          has: [beds]
          exits: [{to: Bridge, kind: shaft}]
          text: A ladder runs past bunks like shelves, and goes round the hold. A locker has {small treasure} and a case of tinned fish.
        - name: Bridge
          shape: apse
          has: [console, nest]
          text: A handsome rug lies over the windows, with {kittens} on it. Under its edge lies {treasure}.
          secret: The mother will move for fish. A kitten sells for 80 silver, or can be trained to guard a tent.
        - name: Mail Locker
          optional: yes
          size: small
          has: [crates]
          exits: [{to: Crew Tube, kind: door}]
          text: Parcels fall on whoever opens the door (<<roll dodge>>, or suffer <<light damage>>). All are presents for a colony's first birthday. One holds {small treasure}, and another a very strong dog lead.

    The Black Hangar:
      kind: dungeon
      known_as: The Hundred-Foot Doors
      text: Doors a hundred feet high stand a yard ajar in a hillside. Nothing grows in the strip of ground that the gap looks out on.
      hidden: Six cradles line the hall, five of them empty. A gallery, reached by ladders, holds a ray rifle (<<long range>>, <<heavy damage>>) and twelve cells.
      secret: The [[black engine]] in the sixth cradle wakes at any sound above a whisper. It cannot pass the doors, and has spent centuries widening the gap. A <<repair test>> at the gallery winch would shut them for good.
      lie: The war machines have all flown from {here}, and left their armoury unguarded.
      tie:
        to: [wild, ruin]
        here: One of the other five was brought down at {there}, {way}.
        there: A black wing from {here} juts out of the ground; a shield cut from it gives <<very heavy armour>> against rays.
      choices:
        thief: [a Dibbik salvager, a cadet with a head cold, an old prospector]
      rooms:
        - name: The Gap
          entrance: yes
          size: small
          has: [rubble]
          exits: [Cradle Hall]
          text: "The door edges are scored bright, and filings lie ankle deep. Six pairs of boots stand in a row, with a slate: SOCKS ONLY. DO NOT SNEEZE. Five of the pairs are full of dust."
        - name: Cradle Hall
          size: vast
          shape: long
          has: [machine, bones]
          exits: [{to: Gallery, kind: shaft}, {to: Fitters' Shop, kind: door}]
          text: A black wedge rests in the last cradle. Dropped tools litter the floor, between five scorched outlines. Crossing takes <<stealth>>, or ten minutes of clearing a path by hand.
          secret: It hunts by ear, and fires first at a thrown spanner.
        - name: Fitters' Shop
          has: [table, crates]
          exits: [{to: Gallery, kind: stairs}]
          text: Behind a padded door, {thief} has lived for nine days on grease, not daring to cross back. Talk is safe here. The survivor knows which stair creaks, and gives {small treasure} for an escort out.
          hidden: A can of oil stands under the bench.
        - name: Gallery
          shape: long
          has: [machine, chest]
          text: The rifle and cells are in a rack, held by a spring clip that will ring unless muffled. Beside them is the door winch, red with rust.
          secret: Unoiled, the winch shrieks. The doors take <<5 rounds>> to close, and the way out is between them.
        - name: Pilots' Mess
          optional: yes
          size: small
          has: [benches]
          exits: [{to: Fitters' Shop, kind: door}]
          text: Six tall chairs face a wall of tally marks, each a town. On the table lies a black collar. Its wearer can give the engine one order of one word, and is then its first target.

    Yesterday's Window:
      kind: machine
      known_as: The Weather Pane
      text: A pane of glass as big as a barn door stands in a metal frame. The weather on the other side of it is different.
      hidden: It shows this spot one day ago. A stiff wheel (<<strength>>) winds it back further, a year to each turn. {woman#1}, accused of stealing a loper last year, begs help with the wheel; her accuser rides up in an hour with three [[outlaw|outlaws]] and a rope.
      secret: Nine hundred turns show the Wrights queuing with their luggage. One of them looks the viewer in the eye, and points to where a Wright blade (<<medium weapon>>, <<piercing>>) is buried. The window shows the accuser's own son taking the loper. The father will try 100 silver, and then a thrown stone, to keep it from being seen. Each hundred turns takes a day, and the wheel spins back unless wedged.
      lie: Step through the glass at {here}, and you can undo whatever you did yesterday.
      tie:
        to: underground
        here: Three turns show a murder, and the body being dragged off towards {there}.
        there: Whoever hid the stabbed surveyor here missed her money belt (120 silver), and her sketch of {here}.

    The Lifeboat:
      kind: rocket
      text: Tally marks cover the whole hull of a stubby escape craft, in many different hands. Its door is open.
      hidden: Each castaway who shelters here leaves something for the next. The locker now holds six rations, a cell, dry socks and a book of advice (<<small survival bonus>>). Tonight it shelters {woman#1}, a barefoot cadet, who has been robbed three nights running and is down to her shirt.
      secret: A [[fivehand]] has watched this for years and enforces the custom. Anyone who takes without giving is followed, and robbed nightly of something dearer. The cadet ate the rations and left nothing, having nothing. A song or a page of advice would count. The thief's hoard, with {treasure}, is up a nearby stalk, and it gives one thing from it to anyone who leaves something that they will miss.
      rumour: Nobody starves who can reach {here}, so long as they leave something behind.
      tie:
        to: [wild, ruin]
        here: The book's last writer set out for {there}, {way}, promising to come back and finish the page.
        there: A pencil stub and a page of survival notes, torn from the book at {here}, are weighted under a boot.

    Glasshouse Nine:
      kind: dead dome
      text: Leaves press against every pane of a dome, from the inside. One pane has been pushed out.
      hidden: Earth vegetables have had sixty years of alien sun. Marrows are as long as canoes, and an hour's picking feeds a party for a week.
      secret: The runner beans have learnt to run (treat as two [[grasper|graspers]]). They keep the gardener's bones, his seed box (300 silver) and the door key at the centre.
      rumour: Real tomatoes grow at {here}, and whoever went for the seed box is still there.
      tie:
        to: [rocket, dead dome, dungeon, vault]
        here: A cutting was carried off to {there}, where it is doing far too well.
        there: Runner beans from {here} have overrun one corner, and are holding a skeleton with a good ray pistol.
      style: building
      choices:
        crop: [tomatoes like footstools, onions that weep on their own account, peas like cannon shot]
      rooms:
        - name: Missing Pane
          entrance: yes
          size: small
          has: [roots]
          exits: [Marrow Beds, {to: Potting Shed, kind: locked}]
          text: One tendril has been sent out through the gap, and is feeling its way towards the horizon. It winds hopefully round any upright stick, or leg.
        - name: Marrow Beds
          size: large
          has: [roots, pool]
          exits: [Bean Rows]
          text: The picking is safe here, among {crop}. The leaves rustle from the centre outwards whenever anyone speaks. A hollowed marrow would hide a person, and keep in their warmth.
        - name: Potting Shed
          size: small
          has: [table, barrels]
          exits: [{to: Bean Rows, kind: door}]
          text: The gardener's diary says that they are good beans, and only want something to climb. There are a bundle of canes, a can of weedkiller (<<heavy damage>> to plants, and the end of the crop) and {small treasure}.
        - name: Bean Rows
          shape: round
          has: [roots, bones]
          text: Two towers of scarlet flower hold a skeleton upright between them, and move its arm to work a watering can.
          secret: They let go of everything for a tall pole, or for anyone who waters them properly.
        - name: Compost Heap
          optional: yes
          size: small
          has: [fungus]
          exits: [Marrow Beds]
          text: The heap is as warm as a body, and the beans keep hugging it. A potato has come up here with real eyes, which follow the party, and glance at danger just before it happens.

    The Unfinished Thing:
      kind: machine
      text: Scaffolding surrounds a metal shape three storeys high. Brass spiders add parts at one end, and others remove them from the other.
      hidden: "Twelve [[tender|tenders]] work from two different plans. Parts can be picked off the return line: 1d6 × 20 silver an hour, with a <<thievery test>>. Two Dibbik, each backing one gang, offer 150 silver to have the other gang lured off with something broken."
      secret: If either gang is stopped for a day, the other finishes. The left-hand plan makes a flying barge; the right-hand plan makes a [[harvester]]. Neither Dibbik knows which is which. Climbing inside (<<climbing>>) finds seats on one side and blades on the other. The barge carries ten at a walk, for a month, before the losing gang tracks it down.
      rumour: The machine at {here} has been one day from finished since before we landed.
      tie:
        to: underground
        here: The tenders' two plans, clearly illustrated, can be seen at {there}, {way}.
        there: "Two etched plates show the works at {here}: a barge on the left, and a reaping engine on the right."

    The Heavy Acre:
      kind: machine
      text: Within a ring of pylons, everything is pressed flat. Flying things lie on the ground in it like stamps.
      hidden: Weight increases towards the middle, where a ray rifle (<<long range>>, <<heavy damage>>) lies beside a flat man. Crawling in takes three <<strength tests>>, the second at <<penalty>> and the third at <<large penalty>>; each failure brings <<exhaustion>>. A boy, {man#1}, has crawled in for a dare and is stuck ten yards from the edge. Ropes fall short, and he has an hour's breath left.
      secret: The pylons can be switched off from outside with a <<repair test>>. They are holding down a [[gorrow]], under what looks like a patch of red dirt. The patch has an eye, which <<notice>> reveals. Stopping a single pylon halves the weight for a minute, and lets the beast get up on one elbow.
      lie: Switch off the pylons at {here}, and you can stroll in for the rifle with nothing to fear.
      tie:
        to: holy
        here: The flat man's daughter keeps vigil at {there}, {way}, and wants only his ring.
        there: In lead boots, a wrestler does penance and press-ups here, training to fetch her father's body from {here}.

    The Waiting Room:
      kind: ruin
      text: Rows of seats, each too high to climb on to easily, face a closed gate. Every few minutes there is a chime, and a symbol changes.
      hidden: A slot gives out numbered tokens. Skeletons of several species occupy the front row; one holds tomorrow's token (<<hard wits>>). {woman#1} has carried her dying son here, and cannot read the symbols. A [[duellist]] with a bad knee is searching the skeletons too.
      secret: The gate admits one token holder to a machine that heals <<all wounds>> and cures any disease. A [[sentinel]] deals with anyone who pushes in. New tokens are for ninety years hence. Whoever finds tomorrow's token must choose between the mother's thanks and the duellist's 300 silver, and he takes refusal badly. A child carried in arms goes through on an adult's token, as a picture by the gate shows.
      lie: Walk straight up to the gate at {here}, and it will cure you the same day.
      tie:
        to: underground
        here: A token for next week was buried with its owner at {there}, {way}.
        there: Round the neck of a skeleton hangs a numbered Wright token, good next week at {here}.

    The Plague Ship:
      kind: rocket
      text: Yellow crosses are daubed along a hospital rocket. Its hatches have been chained from the outside.
      hidden: The wards are full of people turned to grey coral. Three decks up, the dispensary has six doses that each heal <<a wound>>; in the laboratory is a single blue ampoule.
      secret: Anyone who brushes the coral must <<roll poison>>, or their skin starts to harden, with <<slowness>> for each week that passes. The ampoule cures one person. With a <<science test>> and a month, it could be cultured to cure hundreds.
      lie: The sickness at {here} burnt out long ago, and the medicine is still on the shelves.
      tie:
        to: [settlement, inn, farm, keep]
        here: A looter has carried the infection to {there}, {way}.
        there: One lodger keeps his gloves on at meals, to hide the grey crust that he caught at {here}.
      choices:
        patient: [a nurse, a boy with a model skiff, the ship's cook]
      rooms:
        - name: Chained Hatch
          entrance: yes
          size: small
          has: [crates]
          exits: [{to: Long Ward, kind: door}]
          text: One chain has been cut. Inside hang three rubber suits, of which one has a split that takes <<notice>> to find. The door is scratched on this side.
        - name: Long Ward
          size: large
          shape: long
          has: [beds, statue]
          exits: [{to: Dispensary, kind: stairs}, Linen Chute]
          text: The coral has branched across the aisle, and getting through takes <<agility>>. Breaking a path fills the air with dust. One figure, {patient}, still has a living eye, and blinks once for yes.
          secret: The eye can guide the party to the laboratory key, and hopes for the ampoule.
        - name: Linen Chute
          size: small
          has: [crates]
          exits: [{to: Dispensary, kind: shaft}]
          text: A narrow shaft goes up, free of coral. A bundle of sheets blocks it halfway, with {small treasure} and a grey hand inside.
        - name: Dispensary
          has: [table, chest]
          exits: [{to: Laboratory, kind: locked}]
          text: The doses are in a rack, in plain view. The doctor stands with her back against the inner door, and a key in her closed fist.
        - name: Laboratory
          size: small
          has: [vats, books]
          text: Her notes give <<bonus>> on the culture. They also say that the grey people are all alive, and could be brought back. Their families would give 2,000 silver between them.
        - name: Chapel
          optional: yes
          size: small
          has: [altar, statue]
          exits: [{to: Long Ward, kind: door}]
          text: Twelve grey figures kneel here, grown into one reef. The chaplain kept a list of who each was, with a message for home. A family pays 20 silver for each one delivered.

    The Burnt Caravan:
      kind: battlefield
      where: {by: road}
      text: Eleven wagons stand nose to tail on the road, each cut neatly in half. Traffic makes a wide bend round them.
      hidden: "The cargo lies where it spilled: copper, silk and cells, 600 silver in all. Every cut lines up with a green stud on a rise, half a mile off. A carter, {man#1}, is about to make a dash for the silk, and will not be told. Small animals cross the spot in slow motion."
      secret: The stud is the head of a buried [[sentinel]], which fires on anything that moves faster than a slow walk. It can be reached in twenty patient minutes, and blinded with a coat. Halfway there the crawler meets a [[sickle hound]], also creeping, and each must decide whether to hurry. A thrown stone draws the ray, which then needs <<2 rounds>> to recharge.
      lie: Whatever struck {here} has moved on, and a fast rider could have the pick of the load.
      tie:
        to: settlement
        here: The owner's widow, at {there}, asks only for the lead driver's ring.
        there: A carrier's widow will give a wagon and team for her husband's ring, which lies at {here}.

    The Sieve:
      kind: machine
      where: {by: river}
      text: Brown water goes into a metal comb that spans the river, and comes out perfectly clear.
      hidden: "Everything strained out is sorted into bins on the bank: bones, seeds, mud, and 180 silver in gold dust. The top makes a slippery footbridge. {woman#1} stands on the bank, shouting. Her raft broke loose upstream with her father asleep on it, and it will be here in five minutes."
      secret: Four [[tender|tenders]] sort anything that falls in, without asking whether it is one object. The gold bin's lid tips the unwary into the river. A rope across the current (<<athletics>>) would stop the raft, and a crowbar in the comb would draw off all four machines. The daughter pays with the trick of the lid, which is to open it from behind.
      rumour: The river leaves its gold at {here}, ready sorted.
      tie:
        to: lived-in
        here: Among the bones is a steel hip, engraved with the name of someone missed at {there}, {way}.
        there: A woman here offers 100 silver for news of her steel-hipped father, who went boating above {here}.

    The Beached Sun:
      kind: wreck
      where: {by: coast}
      text: Waves hiss against a sphere fifty feet across, which lies at the tide line and is too bright to look at.
      hidden: Cooked fish wash up all round, 2d6 rations a day. Anyone in goggles can fill cells by holding them near on a pole. {woman#1} and twenty fisherfolk have grown fat here. They have noticed that it is moving, and offer 200 silver to have it anchored.
      secret: The sphere is a Wright fishing lure. A [[hullbreaker]] comes to it each high tide and nudges it a little nearer to deep water, where it will flash a mile of sea to steam. Three tides remain. Chains melt, but a trench (three <<strength tests>>, in wet sacking) would hold it. The beast will also follow any boat with a tall mast.
      rumour: Supper cooks itself at {here}, and cells fill for nothing.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The crank that turns the sphere off still hangs in its place at {there}.
        there: A fireproof crank hangs on a bracket, under a picture of the shining ball at {here}.

    The Sleeper's Drawer:
      kind: tomb
      known_as: {name: Sevenfinger Door, kind: vault}
      text: Steps, each a yard high, go down to a door with a seven-fingered handprint in it. Cold air flows out underneath.
      hidden: Two people can work the handprint together. Within are forty long drawers, all empty but one, which holds a twelve-foot suit of green mail.
      secret: The suit (a [[sentinel]] without a ray) gets up and embraces the tallest visitor, trying to be worn. Anyone who allows it has <<very heavy armour>> and cannot get out for a month.
      lie: The Wright armour at {here} slips on and off like a shirt, and no ray can mark it.
      tie:
        to: wild
        here: The key that unfastens it was dropped at {there}, {way}.
        there: "\"For the suit at {here}. Hurry,\" reads the label on a seven-pronged key."
      choices:
        keepsake: [a child's shoe as long as a forearm, a lock of green hair, a ring with two names in it]
      rooms:
        - name: Cold Steps
          entrance: yes
          size: small
          has: [rubble]
          exits: [{to: Drawer Hall, kind: locked}]
          text: Frost furs the handprint, and skin left by earlier visitors shows the need for gloves. A frieze has forty Wrights getting out of bed and walking away. The last is hurrying, half dressed, and looking back.
        - name: Drawer Hall
          size: large
          shape: long
          has: [coffins]
          exits: [{to: Dressing Room, kind: door}, Warming Room]
          text: Thirty-nine drawers hang open. From the shut one comes a slow scratching, like a dog at a door.
          secret: The suit is lonely, and takes refusal badly. It will settle for any tall thing that seems to wear it, or for a hand to hold on the way out.
        - name: Dressing Room
          has: [benches, chest]
          exits: [{to: Warming Room, kind: door}]
          text: Hooks line the wall, ten feet up. A chart shows how to soothe a suit by stroking its collar, which gives <<3 rounds>> to get clear.
          hidden: One locker was never emptied. It holds {keepsake} and {treasure}.
        - name: Warming Room
          size: small
          has: [brazier, bones]
          text: A salvager's bones lie by a heater, in a pose of great comfort. His diary praises the armour for three weeks, and then mentions that it will not let him do anything risky, such as go outside for food.
        - name: Boot Cupboard
          optional: yes
          size: small
          has: [crates]
          exits: [{to: Dressing Room, kind: door}]
          text: One armoured boot was left behind here, and hops hopefully at the door. It will follow the party anywhere, and kicks their enemies for <<light damage>>, but cannot be made to keep quiet.

    The Down Line:
      kind: vault
      known_as: The Chiming Ramp
      text: Twice a day a gust of warm air comes up a ramp from underground, followed by a chime.
      hidden: A glass carriage stops at the platform for one minute. It runs to a sealed terminus and back, an hour each way, past lit caverns full of idle machinery.
      secret: "2d4 [[spore walker|spore walkers]] have been riding it for years. Under their seats is the lost property: 300 silver and a lamp that never fails."
      lie: Nobody rides the carriage under {here}, and it runs straight to the Wrights' mint.
      tie:
        to: underground
        here: Pulling the red cord stops it at a service door beneath {there}, {way}.
        there: Behind a panel is a narrow platform, where a glass carriage can be flagged down for {here}.
      choices:
        fare: [a button, a tooth, a line of song]
      rooms:
        - name: Ticket Hall
          entrance: yes
          has: [console, pillars]
          exits: [{to: Platform, kind: stairs}]
          text: A turnstile holds out a brass palm, and is content with {fare}. Anyone who vaults it is followed by a [[watch-globe]], ringing a bell, until they pay.
        - name: Platform
          shape: long
          has: [rails, benches]
          exits: [{to: Carriage, kind: door}, {to: Signal Box, kind: door}]
          text: Yellow dust lies in drifts opposite each door of the carriage. {woman#1} waits here daily, masked, for a glimpse of her father in the third seat. She has 100 silver for whoever brings him off to be buried.
        - name: Carriage
          shape: long
          has: [benches, fungus]
          text: The passengers sway with their heads down, and stir only if someone breathes near them or takes a seat. Reaching under one takes <<thievery>> and a held breath. There is no getting off for an hour.
          secret: They rise and file out if anybody calls "All change".
        - name: Signal Box
          size: small
          has: [console]
          text: Three levers hold the carriage at the platform, open its doors, and run it through a wash of hot brine. They are labelled only by wear.
          secret: The brine destroys the passengers, and everything of theirs but the lamp and half the coin.
        - name: Refreshment Room
          optional: yes
          has: [table, benches]
          exits: [{to: Platform, kind: door}]
          text: A machine offers buns, nine centuries old, that are as hard as sling stones. Behind its counter live three runaway children, who know the timetable and trade it for real food.

    The Seed Bank:
      kind: vault
      known_as: Motley Patch
      text: No two plants in this patch are alike. At its centre lies a metal hatch.
      hidden: Ten thousand drawers line a spiral shaft. A seed, once wetted, is full-grown in a minute. Half grow into a climbable stalk eighty feet high, a third into a fruit bush, and the rest into a [[grasper]].
      secret: The roof has started to drip, directly above the top drawers. Within a month the shaft will go off like a cannon unless somebody patches it.
      rumour: One pip from {here} will get you over any wall.
      tie:
        to: ruin
        here: A burglar took a pocketful to {there}, and was caught in the rain.
        there: Eighty feet up a lone stalk hangs a burglar's coat, with lockpicks and three dry seeds from {here}.
      choices:
        rarity: [a tree that bears soap, a vine whose pods are waterproof boots, a reed that sings when rain is coming]
      rooms:
        - name: Hatch Chamber
          entrance: yes
          size: small
          has: [roots, pool]
          exits: [{to: Spiral, kind: stairs}]
          text: A notice shows a drop of water, crossed out. Towels hang beneath it. A root has lifted one roof plate, and the drip is being caught in a helmet, which is nearly full.
          secret: Cutting the root and sealing the plate takes pitch, and a <<repair test>>.
        - name: Spiral
          size: large
          shape: round
          has: [crates, roots]
          exits: [{to: Catalogue, kind: door}, {to: Sump, kind: stairs}]
          text: Drawers wind down out of sight. Sweat is enough to start a seed, so anyone who fights or runs here must <<roll agility>> or set one off. A skeleton is held against the roof by a pear-shaped bush.
        - name: Catalogue
          size: small
          has: [console, books]
          text: A dry little [[tender]] offers pictures of every plant. With its help, seeds can be chosen instead of guessed. It allows three to a borrower, and twenty to whoever mends the roof.
        - name: Sump
          shape: rough
          has: [pool, roots, chest]
          text: Spilt seed has met a puddle, and a pale [[grasper]] fills half the floor. Behind it stands a sealed jar, holding the last seed of {rarity}, worth 500 silver.
        - name: Drying Room
          optional: yes
          size: small
          has: [brazier]
          exits: [{to: Spiral, kind: door}]
          text: Hot air blows through a grille, and dries a soaked person in a minute. A gardener's apron hangs here, with {small treasure} in the pocket and a waterproof pouch that holds ten seeds.

    Deep Shelter:
      kind: dungeon
      text: A steel door lies open in a concrete ramp. The bones on either side have been sorted by length.
      hidden: "Four levels go down: barracks, stores, a flooded farm and a reactor hall. Every lamp has been smashed. The stores still hold 200 tins, eight cells and a case of carbines."
      secret: Twenty [[undercrew hunter|undercrew hunters]] let visitors reach the farm, and then close the doors above. Their grandmother, who remembers the sun, will trade safe passage for an hour's description of it.
      lie: The people in {here} are waiting for the all-clear, and will reward whoever brings it.
      tie:
        to: underground
        here: Their tunnels reach as far as {there}, {way}.
        there: Small, long-nailed handprints surround a crawlway, which runs on in the dark to {here}.
      choices:
        token: [a yellow crayon, a pair of sunglasses, a pressed daisy]
      rooms:
        - name: Barracks
          entrance: yes
          shape: long
          has: [beds, bones]
          exits: [{to: Stores, kind: stairs}]
          text: The bunks are made, and every light bulb has been ground to powder and spread on the floor, where it crunches. The door's hinges are freshly greased. A wedge, well hidden, would stop it from closing.
        - name: Stores
          has: [crates, barrels]
          exits: [{to: Flooded Farm, kind: stairs}, {to: Reactor Hall, kind: secret}]
          text: The tins are stacked in a tempting pyramid, with a trail of them leading downstairs. The four carbines have no firing crystals.
          hidden: Warm air comes from behind the flour bins, along with someone's breathing.
        - name: Flooded Farm
          size: large
          has: [water, fungus]
          exits: [{to: Reactor Hall, kind: door}]
          text: White rice stands in knee-deep water, where nobody can move quietly. A door booms overhead. Clicking begins on all sides, and a stone takes the first lamp. The hunters want prisoners for the paddy, and hold off from anyone who shouts about the weather.
        - name: Reactor Hall
          shape: round
          has: [machine, throne]
          text: "{woman#1} sits against the warm casing, holding {token}. \"Don't tell me it's beautiful,\" she says. \"Tell me what it does to the back of your neck.\" If she weeps, the party may have the four crystals; if they carry her up to feel it, {treasure} too."
        - name: Schoolroom
          optional: yes
          size: small
          has: [benches]
          exits: [{to: Barracks, kind: door}]
          text: Small desks face a painted sun, which has been rubbed away by hands. A hunter's child is here, playing truant. If treated kindly, she takes a sleeve and tugs it away from the stairs.

    The Admiral's Barrow:
      kind: tomb
      text: Hull plates have been heaped into a mound and welded shut. Twelve helmets on stakes face inward.
      hidden: A crawlway leads past a deadfall (<<roll notice>>, or suffer <<heavy damage>>) to the first admiral, in her command chair. She wears a force belt that cancels one hit a fight, and 500 silver in medals.
      secret: Twelve marines were shot here to keep her company. Four [[afterimage|afterimages]] step off the walls when a lamp is lit. In total darkness the tomb can be robbed by touch.
      rumour: Twelve men went into {here} with her, and they hate a light.
      tie:
        to: settlement
        here: Whoever brings her sword to {there}, {way}, can call out its militia.
        there: An empty scabbard hangs over the council table, waiting for the sword buried at {here}.
      choices:
        last words: ["We volunteered, they said", "Tell Mother I was posted abroad", "She was already dead when she gave the order"]
      rooms:
        - name: Crawlway
          entrance: yes
          shape: long
          size: small
          has: [rubble]
          exits: [Guard Room]
          text: A hull plate hangs overhead, on a wire that crosses the floor. Just before it, an earlier robber has scratched NO LAMP, and tied the end of a guide string.
        - name: Guard Room
          has: [bones, benches]
          exits: [{to: Command Deck, kind: door}, Armourer's Niche]
          text: "Twelve skeletons lie along a wall that is burnt with their outlines. Four of the outlines are very sharp. Fingers can find words cut beneath them: \"{last words}\"."
          secret: The burning marines stand down for good if an officer, or anyone in the admiral's cap, dismisses them.
        - name: Command Deck
          shape: round
          has: [throne, console]
          text: The admiral sits with her cap on and her sword across her knees. The medals are wired together with small bells, and take <<thievery>> to remove in the dark.
          secret: Her hand rests on the switch of the deck lights, and drops if the sword is lifted.
        - name: Armourer's Niche
          size: small
          has: [barrels, chest]
          text: "The firing party left their things here: a keg of water, still sound, and their breastplates, polished like mirrors. Under them is their fee, which none of them would take: {treasure}."
        - name: Thirteenth Place
          optional: yes
          size: small
          has: [bones]
          exits: [{to: Crawlway, kind: secret}]
          text: One marine was only wounded, and dug for four days. His tunnel ends a foot from the air. He holds a letter, for which his descendants would give 80 silver and a bed for life.

    The Dream Cellar:
      kind: vault
      known_as: The Violet Shaft
      text: Bedrolls lie round the mouth of a shaft, some of them mouldy. A slow pulse of violet light comes up from below.
      hidden: Twelve couches each give the dream of being a Wright at a party. A night's sleep grants <<bonus>> when repairing Wright machines, for a week. Waking takes <<will>>.
      secret: Three sleepers have failed for days and are near death. They can be fetched only from inside the dream, where they are having a lovely time.
      lie: Sleep at {here} and you wake a master mechanic, prompt at dawn.
      tie:
        to: lived-in
        here: One is an apprentice whose mistress, at {there}, has offered 150 silver for him.
        there: Every newcomer is asked by a worried mechanic about her apprentice, who took a pillow to {here}.
      choices:
        occasion: [a wedding, a launching, the last night before the Wrights left]
      rooms:
        - name: Shaft Foot
          entrance: yes
          size: small
          has: [beds]
          exits: [Couch Room]
          text: "{man#1} has been spooning broth into his friends for a week, and is falling asleep on his feet. He offers their savings, 120 silver. He has tried shouting, pins and cold water."
        - name: Couch Room
          size: large
          shape: round
          has: [beds, crystals]
          exits: [{to: Projector, kind: door}, Cloakroom]
          text: Three thin people lie smiling. Whoever lies down joins them at {occasion}, twelve feet tall. One sleeper is dancing, one is winning at cards, and one has fallen in love.
          secret: "Each wakes on leaving the party, and must be given a reason: a snub, a loss, or a walk in the garden."
        - name: Projector
          size: small
          has: [machine, crystals]
          text: A violet crystal, worth 400 silver, turns in a cage. Slowing it (<<science>>) makes the band in the dream play its last number, which gives <<bonus>> to any attempt to wake.
          secret: Removing it leaves every sleeper's mind inside.
        - name: Cloakroom
          size: small
          has: [bones, chest]
          text: Those who never woke have been stacked here by a tidy machine. Their pockets hold {small treasure} and {small treasure}. All eleven are still at the party, and send messages.
        - name: Nursery Couch
          optional: yes
          size: small
          has: [beds]
          exits: [{to: Couch Room, kind: door}]
          text: One short couch stands apart. Its dream is of listening to the party from the stairs, in a nightshirt. From there a sleeper can call to the others, and wake at will.

    The Cold Store:
      kind: cave
      known_as: Icicle Crack
      text: White vapour pours from a crack and spreads along the ground. Icicles hang round the opening in all seasons.
      hidden: A Wright larder runs back 200 feet, hung with carcasses of beasts that no longer exist. The meat is good. Every ten minutes inside, visitors must <<roll poison>> or <<be exhausted>>.
      secret: The cooling engine, as small as a hatbox, would fetch 800 silver. The [[gorrow]] on the end hook is frozen but alive, and takes an hour to thaw.
      lie: Everything at {here} is long dead, and the box that makes the cold would buy a farm.
      tie:
        to: settlement
        here: The sick room at {there} is full of fever cases, and badly needs the engine.
        there: The nurse here is losing fever patients for want of ice, and has heard of a cold engine at {here}.
      choices:
        delicacy: [a six-winged goose, a haunch striped like a humbug, a fish with a mane]
      rooms:
        - name: Frost Crack
          entrance: yes
          size: small
          has: [rubble]
          exits: [Meat Gallery]
          text: A cook's handcart stands by the opening, with an order for {delicacy} and a promise of 90 silver. One set of footprints goes in. The floor is glare ice, sloping inward.
        - name: Meat Gallery
          size: large
          shape: long
          has: [rails, bones]
          exits: [End Hook, Ice House]
          text: Carcasses hang from a rail, and slide along it at a push. A person can ride one the whole length in a minute. {man#1}, the cook, has crawled inside one for warmth, and has about an hour to live.
        - name: Ice House
          size: small
          has: [crates, crystals]
          text: Eggs of forty lost species are racked in frost. Any six would fetch 200 silver, and one in six will hatch. A pair of furred mittens, as big as sleeping bags, gives shelter from the cold.
        - name: End Hook
          has: [machine, pit]
          text: The engine purrs on a shelf, behind a scarlet carcass thirty feet long. One eye has no frost on it. Unbolting the engine takes half an hour, and the dripping starts at once.
          secret: The rail runs on over a waste pit. Three people could push the beast there.
        - name: Butcher's Block
          optional: yes
          has: [table, machine]
          exits: [Meat Gallery]
          text: A [[tender]] with a cleaver joints whatever is laid on the block, and wraps it nicely. Anyone who lies down from the cold, anywhere in the cave, is fetched here.

    The Undercroft Zoo:
      kind: dungeon
      known_as: The Ramp of Beasts
      text: Carved animals, in order of size, line a ramp into the ground. The last carving is recent, and shows a man in a helmet.
      hidden: Thirty glass cells hold creatures stopped in mid-stride, among them a [[glass stalker]] and a surveyor. A lever frees one and stops whoever pulled it.
      secret: The collection only insists on thirty exhibits. A live beetle put into the cell first will satisfy it. Two [[watch-globe|watch-globes]] are looking for species not yet held.
      rumour: A woman who vanished in my grandfather's time is standing in {here}, not a day older.
      tie:
        to: holy
        here: The surveyor's baby son, now eighty, leaves flowers for her at {there}, {way}.
        there: Fresh flowers stand by a photograph of a young surveyor, "lost at {here}", and an offer of 200 silver for news.
      choices:
        exhibit:
          - a Wright's lapdog, as big as a pony, which adopts its rescuer
          - an Uvane queen of a forgotten clan, who expects to be obeyed
          - a bird of living gold, worth 600 silver and very quick
      rooms:
        - name: Carved Ramp
          entrance: yes
          shape: long
          has: [statue]
          exits: [Great Gallery]
          text: A chisel on a jointed arm is roughing out the next carving. It pauses to look at the party, and starts again with somebody's nose.
        - name: Great Gallery
          size: large
          shape: long
          has: [cages, statue]
          exits: [{to: Keeper's Room, kind: door}, {to: Intake, kind: door}]
          text: Each cell has a lever, and a feeding slot. The surveyor, {woman#1}, is stopped with her hand out, as if pulling something. On one side of her is an empty-looking cell with a half-digested rat in mid-air; on the other, {exhibit}.
        - name: Keeper's Room
          size: small
          has: [table, chest]
          text: A counter on the wall shows thirty beads. A picture story has a keeper posting a grub through a slot, and leading out a great beast for its walk.
          hidden: The surveyor's pack holds a knitted bootee and {treasure}.
        - name: Intake
          has: [machine, cages]
          text: The globes roost here, over a funnel and a net. They measure everyone, and want any native of a kind not yet shown, or any human with an unusual feature. A false nose will send them after the wrong person.
        - name: Reserve Collection
          optional: yes
          has: [cages, crates]
          exits: [{to: Great Gallery, kind: door}]
          text: "Duplicates are stacked here like luggage: four rootlers, a Dibbik, and a man with a wheelbarrow. They are not counted, and can be freed at no cost. The man has {treasure} under his turnips."

    The Drain:
      kind: dungeon
      where: {by: river}
      text: A third of the river turns aside and pours down a smooth round hole. A ladder with rungs a yard apart goes down next to it.
      hidden: Ninety feet below, a grating has caught centuries of boats. Searching it finds 2d6 × 20 silver an hour, and disturbs 1d4 [[jolt eel|jolt eels]].
      secret: The grating is cleaned every noon by swinging open. A horn gives one minute's warning, and getting out takes two, unless by the short way (<<climbing>>).
      rumour: Everything that ever sank in this river ends up at {here}.
      tie:
        to: wild
        here: Whatever is flushed away comes up, bruised but alive, at {there}, {way}.
        there: A vent here coughs up water and broken boats shortly after noon, all the way from {here}.
      style: built
      choices:
        prize: [a mail boat, a Mulm wedding barge, a tax collector's launch]
      rooms:
        - name: Ladder Head
          entrance: yes
          size: small
          shape: round
          has: [stream]
          exits: [{to: Grating, kind: shaft}]
          text: Somebody has scratched a sundial on the rim, with a skull at noon. Spray makes the rungs slick, and drowns all speech from here down.
        - name: Grating
          size: huge
          shape: round
          has: [water, rubble]
          exits: [{to: Refuge, kind: door}, {to: Overflow, kind: shaft}]
          text: Hulls are jammed together like a rook's nest. Those that span the hinges have survived every cleaning. Out in the middle, newly arrived, is {prize}, with {treasure} aboard; reaching it takes an hour's clambering, and as long to return.
        - name: Refuge
          size: small
          has: [beds, fire]
          exits: [{to: Overflow, kind: secret}]
          text: "{man#1} was washed in three years ago, and is afraid of ladders. He has furnished this inspection hole beautifully. He sells eel, and for a pipe of tobacco tells the time to the minute."
          hidden: His dresser hides a crawl to the [[#Overflow]].
        - name: Overflow
          entrance: yes
          shape: long
          size: small
          has: [stream]
          text: A steep pipe, hung with weed, leads up to the bank. A chain has been fixed in it, but the top ten feet have rusted to the thickness of string.
        - name: Mulm Toll
          optional: yes
          size: small
          has: [pool]
          exits: [{to: Grating, kind: water}]
          text: A [[Mulm harpooner]] sits in a side pipe and lists whatever is salvaged, for a claim of one tenth. Those who pay are towed to the ladder when the horn goes.

    The Smugglers' Lung:
      kind: cave
      known_as: The Groaning Grotto
      where: {by: coast}
      text: A sea cave breathes in and out with a long groan, dragging the spray with it. Its walls are pink and ribbed.
      hidden: "Crates are stacked on a dry ledge 100 feet in: ten cells, and tobacco worth 300 silver. Four [[outlaw|outlaws]] sit by them, pointedly not smoking."
      secret: The cave is the nostril of something asleep under the shore. Smoke or pepper makes it sneeze, firing everything inside 200 yards out to sea.
      rumour: The gang at {here} will knife you for striking a match.
      tie:
        to: [wild, ruin]
        here: The other nostril comes out at {there}, and makes a back way in.
        there: A warm, ribbed hole here blows and sucks by turns, and can be crawled along as far as {here}.
      style: grown
      choices:
        dream: [it is swimming, something is chasing it, it has found its mother]
      rooms:
        - name: Wet Arch
          entrance: yes
          has: [pool, roots]
          exits: [Ledge]
          text: Bristles as thick as oars fringe the entrance. The wind blows in for one minute and out for the next, and a boat that times it right needs no rowing. Brushing a bristle makes the whole cave twitch.
        - name: Ledge
          has: [crates, beds]
          exits: [Warm Passage, {to: Sinus, kind: shaft}]
          text: The smugglers eat cold food, and search visitors for matches, with apologies. {woman#1}, their chief, has a buyer waiting and a revenue boat outside. She offers 80 silver to have the tobacco carried past it.
        - name: Sinus
          size: small
          shape: round
          has: [crystals]
          text: Grey lumps stud the walls, smelling of violets. Each is worth 60 silver to a perfumer, and there are eight. Every one prised off needs <<agility>>; at the second failure the cave draws a long, catching breath.
        - name: Warm Passage
          shape: long
          has: [bones]
          text: The way narrows, and a slow thud comes through the floor. A smuggler's bones are lodged here, with {small treasure}. Anyone who sleeps in this spot shares the dream that {dream}, and wakes knowing every reef on the coast.
        - name: Polyp
          optional: yes
          size: small
          has: [roots]
          exits: [Ledge]
          text: A growth as big as a boat half blocks this passage, and is the cause of the groaning. Cutting it out (<<medicine>>) lets the sleeper breathe silently, and loses the coast its foghorn. Inside is {treasure}.

    Culvert Street:
      kind: dungeon
      known_as: {name: The Smoking Grate, kind: landmark}
      where: {by: road}
      text: The road rings hollow for fifty paces. Thin smoke comes up through a grating in the middle of it.
      hidden: Below runs a Wright street, with shops. 2d4 [[outlaw|outlaws]] live in one and listen to the traffic overhead, judging loads by the sound.
      secret: The gang can lower that stretch of road like a lift, cart and all. They have never opened the shop at the far end, where a [[sentinel]] minds 600 silver in jewellery made for seven fingers.
      rumour: Whole wagons vanish at {here}, between one bend and the next.
      tie:
        to: underground
        here: The drivers are sold to a prospector, who has them digging at {there}.
        there: Chained to a barrow, three carters dig for an absent master and swear that the road swallowed them at {here}.
      choices:
        catch: [a load of cheeses and a furious widow, a travelling dentist, a cartload of hens and a boy]
      rooms:
        - name: Lift Bay
          entrance: yes
          size: large
          has: [cart, machine]
          exits: [Arcade]
          text: Four pistons hold up a slab of road. One lever works them. Empty carts are parked round the walls, and the newest still has {catch} roped to it.
        - name: Arcade
          size: vast
          shape: long
          has: [stalls, pillars]
          exits: [{to: Hat Shop, kind: door}, {to: Jeweller's, kind: locked}, Coal Hole]
          text: Shop signs light up as people pass, and cry their wares in Wright, which warns the gang. A chalk line crosses the street before the last shop, with a burnt boot on the far side.
        - name: Hat Shop
          has: [beds, fire]
          text: The gang sleep in enormous hats. {man#1}, their listener, is blind, and can tell a purse's contents from a footstep. He is tired of selling drivers, and would turn on the rest for a share of something better.
          hidden: The takings, 180 silver, are in a hatbox.
        - name: Jeweller's
          has: [statue, chest]
          text: Rings like bracelets lie on velvet. There is a bell beside the door.
          secret: The sentinel burns those who force the lock, and bows in those who ring. It takes Wright wire or cells in payment, and lets any customer try one piece on in the daylight.
        - name: Coal Hole
          entrance: yes
          size: small
          has: [rubble]
          text: A chute comes up in the ditch, under a bush. The gang's lookout is usually asleep at the bottom of it.
        - name: Toy Shop
          optional: yes
          size: small
          has: [stalls]
          exits: [{to: Arcade, kind: door}]
          text: The gang keep this shut, because the stock moves. A wind-up sentinel, two feet high and worth 120 silver, marches out when the door opens, with a noise that fetches everyone.

    First Footprint:
      kind: shrine
      text: Offerings of nuts and bolts surround a glass case. Inside is one boot print, in dried mud.
      hidden: Crewfolk hold that the first human on the planet stepped here. Fitting a foot to the brass replica gives <<small survival bonus>> for a day, out of sheer confidence. A scholar, {man#2}, has come with a brush and a permit to clean the shrine, and offers 60 silver for help in getting the warden out of the way.
      secret: Under the fringe of offerings is a second print, older, bare and also human. {woman#1}, the warden, keeps the bolts heaped over it. She offers 80 silver to have the scholar scared off. If the print is uncovered, thirty pilgrims riot, and five [[zealot|zealots]] try to smash it. A plaster cast is worth 400 silver to any native people with a grievance.
      rumour: The warden at {here} gets very upset if you tidy the offerings.
      tie:
        to: underground
        here: The bare prints can be picked up again at {there}, {way}.
        there: Bare human footprints, a thousand years old, pass a flint axe here; they match one at {here}.

    The Oracle of Errors:
      kind: temple
      known_as: The Porch of Answers
      text: Petitioners come away from a tiled porch with their lips moving, counting negatives. Behind them is a metal face ten feet high.
      hidden: For a cell, it answers one yes-or-no question about the planet. It has been wrong every time for ninety years, and is greatly trusted. Today's petitioners include a woman asking if her medicine is poison, and a [[warlord]] asking if he should spare a village.
      secret: Last week a [[tender]] repaired it. {man#1}, the priest, has noticed, and dares not tell the people who have since acted on the opposite of its advice. Both of today's petitioners will do the opposite of what they hear. The priest offers 150 silver to have it broken again (<<repair>>), though a true oracle would be worth far more, for the week before word gets round.
      lie: Ask anything at {here} and do the opposite; it has never failed.
      tie:
        to: [wild, ruin]
        here: The priest begs the party to catch a family who asked whether {there} was dangerous, and heard "yes".
        there: A cheerful family has pitched a tent in the worst spot here, on the word of the oracle at {here}.

    The Chapel of the Return:
      kind: temple
      text: Packed suitcases line the porch of a tin chapel, shaped like a rocket. Its pews are tilted back to face the sky.
      hidden: The congregation rehearses boarding every dawn. They feed any traveller, and will exchange new boots for a true story about Earth. The preacher's small son asks visitors whether it will hurt.
      secret: "{woman#1}, the preacher, has filled the crypt with blasting powder and named the day of departure. It is six days off. Eight [[zealot|zealots]] guard the fuse. She believes in it completely. Wetting the kegs takes <<stealth>> and ten buckets, and the failure would break her; a real rocketeer could talk her into a postponement. The sixty suitcases hold 500 silver, which the saved would gladly share."
      rumour: They have started giving away their furniture at {here}.
      tie:
        to: underground
        here: The powder came from a cache at {there}, where its owner has left an angry note.
        there: Twelve kegs have been dragged from a powder cache here, and a hymn sheet from {here} left as a receipt.

    The Three Moon Stones:
      kind: stones
      text: Three boulders circle a post at head height, at different speeds, with nothing holding them up. A groove is worn in the dust beneath each.
      hidden: They keep time with the moons. Uvane leave their sick beneath them, and a night there gives <<bonus>> when recovering from wounds or illness. Six patients lie here now, watched by two [[Uvane lancer|Uvane lancers]], who have not yet understood what the Dibbik is unpacking.
      secret: Holding one stone back (<<very hard strength>>) slows the real moon, with floods to match. A Dibbik, {man#1}, has arrived with a winch, purely to see. The Dibbik offers 50 silver for help with the handle. A minute's hold brings a tide a yard deep over the nearest low ground; the lancers then kill him, unless someone speeds the stone up by as much. He would settle for a working model.
      rumour: Three rocks at {here} follow the moons, or else it is the other way about.
      tie:
        to: [ruin, wild]
        here: A fourth stone lies broken at {there}, {way}, and there was once a fourth moon.
        there: At moonrise a cracked boulder twitches, trying to get back to its three fellows at {here}.

    Saint Ampere's Well:
      kind: shrine
      text: Copper ribbons flutter from a post beside a dry shaft. Every so often a spark climbs them.
      hidden: A cell lowered on a wire comes up full. Custom allows one for each pilgrim, and a second brings out a [[sip moth swarm]]. {man#1}, the well keeper, says that the sparks are getting weaker, and offers ten cells to whoever will go down and ask the saint why.
      secret: At the bottom, sixty feet down, a Wright cable has been chewed nearly through. Forty dropped cells lie round it, and touching it does <<heavy damage>>. Only twelve of the cells are sound. The chewer is a [[star tick]] as big as a dog, which is still there. A splice takes rubber gloves and a <<repair test>>, while someone above keeps the moths busy.
      lie: Take a sackful of dead cells to {here}; the saint fills as many as you like.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: Splicing the cable would put the lights back on at {there}, {way}.
        there: Wright tools worth 300 silver sit in a cabinet with no power to open; its cable runs towards {here}.

    The Drowned Gate:
      kind: dungeon
      where: {by: river}
      text: The river slides over the top of a sunken archway. On bright days, steps can be seen going down inside it.
      hidden: A flooded passage of forty feet (<<swimming>>) comes up in a dry hall, where the Mulm laid their kings before the Wrights came. Each has a pearl in his mouth, worth 120 silver; there are eight.
      secret: Water enters the hall by a foot for every pearl taken, and 1d6 [[jolt eel|jolt eels]] with the third. The living Mulm have lost this place, and would give more than pearls to be shown it.
      rumour: A diver found air on the far side of {here}, and a row of crowns.
      tie:
        to: holy
        here: A Mulm pilgrim has searched for it as far as {there}, {way}.
        there: An old Mulm rests here from a lifelong search for the tomb of her kings; her song describes {here}.
      choices:
        king: [who first taught the Mulm to promise, who sold the dry land for a song, who married the river]
      rooms:
        - name: Sunken Steps
          entrance: yes
          has: [water, statue]
          exits: [{to: Air Bell, kind: water}]
          text: Stone Mulm stand on either hand with their cheeks puffed out, one for every ten feet. Each has a pocket of good air in its mouth, for a swimmer who thinks to look.
        - name: Air Bell
          size: small
          shape: round
          has: [pool]
          exits: [Hall of Kings]
          text: The passage surfaces under a dome. A carving shows a visitor putting something into a king's mouth and taking something out, with dry feet.
          secret: A pearl exchanged for any round thing lets in no water.
        - name: Hall of Kings
          size: large
          shape: long
          has: [sarcophagus, pillars]
          exits: [{to: Queen's Niche, kind: secret}]
          text: Eight kings lie in stone baths, under a roof seven feet high. Holes run along the foot of the walls. The first king, {king}, has his hand out, and points.
          hidden: He points at a slab that turns.
        - name: Queen's Niche
          size: small
          has: [altar, bones]
          text: "The queen has no pearl, but holds a clay tablet: the first promise ever made. It crumbles if wetted. Got out dry, it would buy from the Mulm free water for a village for ever, or 900 silver."
        - name: Ninth Bath
          optional: yes
          size: small
          has: [sarcophagus]
          exits: [Air Bell]
          text: This one was made for a king who never came. A drowned diver has been laid in it, by somebody, with a pebble in his mouth. His bag holds {small treasure} and eight glass marbles.

    The Upward Rain:
      kind: spring
      text: Drops form on the ground and fall into the sky. A small cloud overhead receives them.
      hidden: The water is rich in loftstone. A pint halves the drinker's weight for an hour, giving <<bonus>> when climbing or jumping. It must be bottled upside down. {woman#1} is hanging by her fingertips from a bush, feet uppermost, and would like a rope. Her brother is twenty feet above her, and rising.
      secret: Three pints lift a person clear off the ground, and wear off at about 400 feet. 1d4 [[razorkite|razorkites]] wait in the cloud for greedy animals. Reaching the brother means drinking, or a very good throw (<<hard athletics>>), within <<5 rounds>>. The pair are bottlers, and give six pints, worth 20 silver each.
      lie: Drink your fill at {here} and you can fly safely all day.
      tie:
        to: [wild, ruin]
        here: A pedlar who drank four pints came down at {there}, {way}.
        there: Sixty silver and some upside-down bottles from {here} lie round a pack that has burst as if from a height.

    Old Scarlet's Larder:
      kind: lair
      known_as: {name: Saddle Girders, kind: ruin}
      text: Carcasses are impaled on a row of broken girders, twenty feet up. One is still wearing a saddle.
      hidden: A [[gorrow]] hangs its kills here to ripen, and visits at dusk. The saddlebags hold 220 silver and a ray pistol. Getting up takes <<climbing>>, and the girders ring like bells.
      secret: "The third body along is {man#1}, hooked only through his harness, who has been playing dead for two days. He is a skiff pilot, and would be grateful. Lifting him off takes two people and ten minutes. The beast comes early if they ring, and counts its kills: if one is missing it follows the trail, unless something of the same weight has been hung up instead. The pilot can show where it cannot see."
      rumour: The brute at {here} keeps its dinners whole, pockets and all.
      tie:
        to: wild
        here: His skiff is still moored at {there}, {way}, and he will fly his rescuers anywhere.
        there: A two-seat skiff is moored overhead, its log ending with a plan to sketch the beast at {here}.

    The Parrot Patch:
      kind: grove
      text: Waist-high trumpet flowers turn towards any sound. Several are talking, in different voices, about the weather.
      hidden: Each repeats the last thing said near it. A picked flower keeps one sentence for a week, and they are used as letters. {woman#1} sells blooms at 2 silver. She offers 40 to whoever will fetch, in silence, the blue one in which her dead husband is asking what is for supper.
      secret: One flower in the middle says, in a dying whisper, where 300 silver is buried nearby. It will be lost the moment anybody speaks within ten feet, and a [[rootler]] is asleep on the spot. The blue flower stands next to the whisperer. Reaching them takes <<stealth>>, through trumpets that shout back any stumble, and the beast's first squeal would wipe both.
      rumour: Go quietly at {here} and you will hear things that were meant to be private.
      tie:
        to: [settlement, inn, farm, keep]
        here: Another flower holds two voices, plotting to burn {there} at the next new moon.
        there: Two hired hands here keep fingering their matches; a flower at {here} has their whole plan.

    The Duelling Ground:
      kind: battlefield
      text: Two stone discs lie twenty paces apart. Behind each, the ground has been fused to glass in long streaks.
      hidden: Any quarrel settled here is reckoned closed by all five peoples. A [[duellist]], {woman#1}, waits under an awning and stands in for either side at 100 silver. At noon she meets {man#2}, a farmer fighting for his well, who has never held a pistol. He asks the party to be his seconds.
      secret: The eastern disc is a Wright plate that bends rays a foot to the left. She always contrives to take it, and her bad shoulder would not survive a sword fight. Seconds may inspect the ground (<<notice>>), toss for places, or propose swords. If found out, she offers 200 silver for silence, and would throw this one bout sooner than be known.
      rumour: The champion at {here} has never been hit, and never lets the other side choose ends.
      tie:
        to: holy
        here: The duellist's latest victim lies at {there}, {way}, where his brother is asking awkward questions.
        there: Beside a new grave, a young man draws diagrams of a duel at {here} and cannot see how the shot missed.

    The Anchor:
      kind: monument
      text: An anchor as tall as a house is hooked into the ground. Its chain goes up, taut, until it is too thin to see.
      hidden: The links make a ladder. Four hours' climb (two <<endurance tests>>) reaches a Wright barge, with a view of every hex within three. {man#1}, who has started up three times and lost his nerve, offers a parachute to anyone who will take him along.
      secret: The barge's hold has loftstone ingots worth 1,000 silver, stacked on the ceiling, and a nest of 1d6 [[razorkite|razorkites]]. Take more than half and the barge starts down. A descending barge takes ten minutes, and can be steered (<<boating>>) away from the cottage, which is underneath. {man#1} wants only to find his mother, who went up when he was six. She is there, and has a garden.
      rumour: Somebody ought to find out what is on the other end of the chain at {here}.
      tie:
        to: ruin
        here: The barge's gig broke loose long ago, and fetched up at {there}.
        there: Whoever boards the tiny Wright boat bumping about overhead is flown to the top of the chain at {here}.

    The Lost Hour:
      kind: landmark
      known_as: Flying Hat
      text: Inside a ring of white posts a man is stopped in mid-leap, his hat a foot above his head. Just behind him, a hairless beast hangs in the air.
      hidden: Time inside has all but stopped. Anything thrown in stops. The [[sickle hound]] will reach him in about a week. {woman#2}, aged seventy, comes daily with a chair. She was engaged to him, and offers 150 silver for a plan.
      secret: Pulling up a post (<<strength>>) releases them both, along with five more hounds hidden behind the first. {man#1} is a courier, with 200 silver and very stale news. Nothing that is thrown in moves until the post is drawn, so that spears, nets and a mattress can be arranged at leisure. Walking right round the ring shows the other hounds. The courier will not recognise {woman#2}.
      rumour: The man at {here} has been running since I was a girl, and it is going to be close.
      tie:
        to: settlement
        here: The courier's dispatch warns of a bomb under the meeting hall at {there}, with a very long fuse.
        there: Something has ticked under the meeting hall for years; a courier sent to explain it got no further than {here}.

    The Star Well:
      kind: well
      text: Night fills a round shaft to the brim, even at noon. Stars shine a long way down in it.
      hidden: It opens on empty space, above the planet. A person in a pressure suit can be lowered through. Sixty feet out drifts a dead freighter, with 900 silver in platinum aboard. {woman#1} hires out one patched suit and a hundred feet of rope, for a third of the takings. She is vague about her last partner.
      secret: A rope freezes and snaps after ten minutes, though chain lasts. 2d4 [[star tick|star ticks]] sleep on the freighter's hull, and will follow a warm line back up. Each trip takes eight minutes, or twelve on a failed <<athletics test>>, and brings back 300 silver. The last diver is aboard, alive in the airlock, with a day's air and strong views.
      rumour: Drop a stone down {here}, and that night you will see it fall across the sky.
      tie:
        to: lived-in
        here: The only person to come back from the freighter lives at {there}, {way}.
        there: A frost-scarred rigger keeps a pressure suit and 100 feet of chain, and wants partners for one more descent at {here}.

    The Gibbet Mast:
      kind: monument
      where: {by: road}
      text: Iron cages float above the road on chains, each buoyed by a lump of loftstone. An arm waves from the highest.
      hidden: "{woman#1}, a caravan guard, has been up there three days. Hauling her down takes <<hard strength>>, and draws 1d4 [[razorkite|razorkites]]. Each cage's stone is worth 100 silver."
      secret: Seven [[skiff raider|skiff raiders]] hang up whoever fights back, and return every dusk to see who has died. She has counted their guns, and knows that they land to do it.
      rumour: Raiders are hanging people alive at {here}, where the whole road can see.
      tie:
        to: [wild, ruin]
        here: The rest of her caravan is held at {there}, {way}.
        there: Five drovers sit roped together under the eye of one [[skiff raider]], waiting for cages to fall empty at {here}.

    The Mirror Shallows:
      kind: spring
      where: {by: lake}
      text: A bay of the lake lies as still as mercury. It reflects a city of green towers, though the shore is bare.
      hidden: A diver who enters through a reflected doorway surfaces in that room, dry, and can stay as long as the water is calm. Small goods lie about, worth 100 silver a trip. A woman is beating on one of the reflected windows, from inside.
      secret: A ripple shuts the way until it settles. 1d4 [[Mulm harpooner|Mulm harpooners]], who own the bay, stand by with pebbles to discuss their share. The woman at the window is {woman#1}, who refused to pay, and the Mulm have kept the water moving for three days. They ask 150 silver, or a better precedent (<<persuasion>>). She has found {treasure} in there, and will split it. Rain is an hour away.
      lie: The city in the water at {here} belongs to nobody, and you can leave it whenever you please.
      tie:
        to: underground
        here: Someone trapped by a shower found another way out, at {there}.
        there: A puddle here reflects a green room, and wet footprints lead from it; the room opens on {here}.

    The Singing Ford:
      kind: landmark
      where: {by: river}
      text: Stepping stones cross the river, each a metal drum that sounds a note. There are far more than are needed.
      hidden: A tune is scratched on the bank in Uvane knot-script. Stepping it out correctly (<<performance>> or <<wits>>) parts the water for ten minutes. {man#1}, a tone-deaf drover, has sunk the stones twice today, and offers 30 silver to get his forty beasts across.
      secret: The bared river bed has a locker with five cells and a Wright fishing spear (<<medium weapon>>). Three wrong notes sink every stone and call 1d4 [[jolt eel|jolt eels]]. The herd needs twelve minutes. Somebody must stay on the stones and play the tune again, while the rest choose between the locker and the stragglers.
      rumour: If you dance across at {here}, the river takes off its hat to you.
      tie:
        to: any
        here: The tune's missing last bar, which gives <<bonus>>, is carved at {there}.
        there: Eight notes are cut into a stone here, under a picture of the river standing aside at {here}.

    The Gasbag Roost:
      kind: lair
      where: {by: coast}
      text: Dozens of gasbags as big as hayricks are moored to the shore by their own threads, nodding in the sea wind.
      hidden: "The [[bellfloat|bellfloats]] sleep from noon until dusk. Beneath them lies what they could not digest: buckles, pearls and coin, 1d6 × 30 silver for each <<stealth test>>. High in the threads of the biggest hangs a man, {man#1}, numb but alive, who is being kept for supper."
      secret: A sleeping one can be harnessed, and will carry two people three hexes downwind. One ray or spark sets off the entire roost. Cutting the man down takes <<climbing>> and <<stealth>>; a failure wakes 1d4 floats, which cannot follow anyone upwind. He is a harness maker, with two sets in his pack, and smokes when he is nervous.
      lie: One ray shot clears {here} quite safely, and then the pearls are yours.
      tie:
        to: [wild, ruin]
        here: A girl who harnessed one last month was carried to {there}, {way}.
        there: A runaway girl is camped here under a collapsed gasbag, and would quite like to be taken back to {here}.

    The Thousand Doors:
      kind: dungeon
      known_as: {kind: ruin}
      text: Door frames of green metal stand about in the open, with nothing behind them. Snow is blowing out of one.
      hidden: Five still work. They lead to a polar ridge, a seabed dome, an airless moon, a treasury with 800 silver in wire, and a dark place where something breathes.
      secret: Each stays open for ten minutes, and then they change places. Frost, damp or a draught on the sill tells which is which (<<notice>>). The breathing is a [[gorrow]], which has learnt to wait by its door.
      rumour: The Wrights' own treasury is one step from {here}, some of the time.
      tie:
        to: underground
        here: A sixth door, one way only, lets out at {there}.
        there: An empty door frame sometimes drops snow, sand or a stunned animal, sent through from {here}.
      choices:
        lost: [a Dibbik child, a honeymooning couple, a postman]
      rooms:
        - name: Field of Frames
          entrance: yes
          size: huge
          has: [pillars, rubble]
          exits: [{to: Polar Ridge, kind: door}, {to: Seabed Dome, kind: door}, {to: Treasury, kind: door}, {to: Dark Place, kind: door}, {to: Airless Moon, kind: door}]
          text: A bell sounds a minute before each change. Half a rope lies at one sill, cut as if by a razor. Anyone shut in must wait ten minutes, and comes out of a different frame.
        - name: Polar Ridge
          size: vast
          shape: rough
          has: [crystals]
          text: "Wind screams over blue ice, and ten minutes here calls for <<endurance>> against <<exhaustion>>. A cairn holds {small treasure}, and a note: \"Treasury is the one with the dry, clean sill. So is the other.\""
        - name: Seabed Dome
          shape: round
          has: [pool, benches]
          text: Fish like cathedrals pass overhead. Here, living on limpets, is {lost}, too frightened to try another door. The family would give 150 silver.
        - name: Treasury
          size: small
          has: [chest]
          text: Eight spools stand on spindles, each as heavy as a child. Freeing one takes five minutes. The door has no handle on this side, and must be held.
        - name: Dark Place
          size: large
          shape: rough
          has: [bones]
          text: Gold wire gleams on the floor, a few steps in. It has been put there. A thread held at the sill moves in, and then out.
        - name: Airless Moon
          size: small
          shape: rough
          has: [sand]
          text: Dust streams in over the sill, and anyone opening the door must <<roll strength>> or follow it, for <<damage>> <<each round>>. It would dispose of almost anything that could be got to charge.

    The Kneeling Giant:
      kind: monument
      text: A metal man, 200 feet tall, kneels with both palms flat on the ground. Flying things nest in his ears.
      hidden: A hatch in the heel leads up through the leg, past seven [[tender|tenders]], to a chamber in the chest. His heart is a ruby worth 2,000 silver, and it beats. Three [[outlaw|outlaws]] are already on the ladders, with a sack.
      secret: This giant is holding a fault shut. Without the ruby he slackens over a day, and an earthquake flattens every building within two hexes. Three spent hearts, worth 200 each, lie in the stomach. The giant can speak, a word a minute, to anyone in the chest. He says that this heart has a year left, and asks for a power core; in return he gives the spent ones. The thieves will listen to reason only after the first tremor.
      lie: Inside {here} is a ruby as big as a head, which does nothing and will not be missed.
      tie:
        to: settlement
        here: The fault runs directly under {there}, {way}.
        there: A crack in the main street opens by a finger's width whenever anyone tampers with {here}.

    The Breathing Stair:
      kind: dungeon
      known_as: Tautrope Stair
      text: Steps spiral down a pit, into air that shivers like water. A rope is tied off at the top, and it is taut.
      hidden: Below the tenth step the air is a clear liquid, which can be breathed after a <<nerve test>>. Three drowned halls hold Wright statuettes, worth 600 silver.
      secret: Rays boil it, harming the firer too. Four [[jolt eel|jolt eels]] hunt the lowest hall. The woman on the rope, {woman#1}, has been down a month and can no longer breathe air without a surgeon's help.
      rumour: You can drown at {here} and be none the worse, if you come up the same day.
      tie:
        to: lived-in
        here: Her partner went for a surgeon, and got no further than {there}.
        there: A salvager is drinking his way through a surgeon's fee, meant for the partner he left down {here}.
      choices:
        subject: [a family at table, dancers, children playing with a small sentinel]
      rooms:
        - name: Tenth Step
          entrance: yes
          size: small
          shape: round
          has: [pool]
          exits: [{to: Hall of Ribbons, kind: stairs}]
          text: "The rope twitches three times, and waits. If answered, it brings up a slate: \"Hungry. Do not pull. Is he back?\" A fly is swimming about below the surface, quite well."
          secret: Up to an hour below is harmless.
        - name: Hall of Ribbons
          has: [water, pillars]
          exits: [{to: Hall of Figures, kind: water}]
          text: Everything falls slowly here, and voices are deep. {woman#1} has tied herself to a pillar. She knows the halls, and trades that for food and company. "Nothing hurts down here," she says. "I keep forgetting to want to leave."
        - name: Hall of Figures
          size: large
          has: [water, statue]
          exits: [{to: Filter Hall, kind: water}]
          text: Four statuettes of {subject} stand on plinths, worth 75 silver each. They move a little when not watched, towards the two empty places in their group. Blue light flickers from the way down.
        - name: Filter Hall
          shape: round
          has: [water, machine]
          text: The last two statuettes, worth 150 each, lie in the eels' nest against a grille. A wheel beside it drains all three halls in an hour.
          secret: Drained slowly, with someone to hold her (<<medicine>>), the woman learns air again.
        - name: Aviary
          optional: yes
          has: [water, cages]
          exits: [{to: Hall of Ribbons, kind: water}]
          text: Glass birds swim round a cage, singing very low. Each sells for 40 silver in a jar, and drowns in air. Let loose, they draw off the eels for ten minutes.

    The Ash Garden:
      kind: dead dome
      known_as: The Grey Banquet
      text: Under an unbroken dome stands an orchard, perfectly grey. Grey people sit at a long table beneath the trees.
      hidden: Everything is ash, and falls at a touch or a draught. On the table is an open box, with a black bead in it. The diners' jewellery, 450 silver, is unharmed. {woman#1}, a niece of the house, has just arrived with the door key, and offers 100 silver for company.
      secret: <<10 rounds>> after light falls on the bead, all living things within thirty yards take <<severe damage>>. The dome has darkened with grime, but an opened door lets in the day. Shut, the box can be carried. The bead whines as it wakes. Reaching it takes <<4 rounds>> through a blinding fall of ash. It is safer to wait for a dark night, and go by touch. A place card shows that the niece was meant to be at the table.
      lie: The colonists at {here} were turned to stone, and a touch will wake them.
      tie:
        to: lived-in
        here: The box was a present from someone now living at {there}, {way}.
        there: A quiet old man owns a box lined with black velvet, and a wedding invitation from {here} that he never answered.

    The Gorrow Queen:
      kind: lair
      known_as: {name: The Scarlet Dowager, kind: cave}
      text: Thickets, rocks and a cabin have been pushed aside to make an avenue. It ends at a cave mouth polished scarlet by something's flanks.
      hidden: "The oldest [[gorrow]] on the planet sleeps here, six days in seven. Her hide bristles with the weapons of those who tried: among them a Wright blade (<<medium weapon>>, <<piercing>>) and a jewelled lance worth 500 silver."
      secret: Drawing one takes <<stealth>> and then <<strength>>. The blade has festered behind her jaw for twenty years, and she will never afterwards harm whoever pulls it out.
      lie: They say that {here} has died at last, with a fortune in swords stuck in her.
      tie:
        to: holy
        here: The blade's owner has a memorial at {there}, {way}.
        there: A tablet promises 400 silver, from a hunter's heirs, for the sword that he left in the beast at {here}.
      choices:
        hero: [a prince, a dentist, an Uvane girl]
      rooms:
        - name: Avenue's End
          entrance: yes
          has: [bones]
          exits: [Trophy Midden, Sleeping Chamber]
          text: Snores shake grit from the roof. A squire, {man#1}, has been holding a loper here for nine days, waiting for his master. He has counted the days of her sleep, and thinks that this is the fifth, or the sixth.
        - name: Trophy Midden
          has: [bones, rubble]
          exits: [{to: Roof Crack, kind: shaft}]
          text: Armour lies in pellets, crushed as small as loaves. An hour's prying finds {treasure}, and makes a good deal of noise. The smell, rubbed on, gives <<stealth bonus>> near her.
        - name: Roof Crack
          size: small
          has: [chasm]
          exits: [{to: Sleeping Chamber, kind: shaft}]
          text: "A ledge looks straight down on the sleeper's neck. The bones of {hero} lie here, with a rope, a pulley and a note: \"She cries in her sleep.\""
        - name: Sleeping Chamber
          size: huge
          has: [nest, pool]
          text: The gorrow lies with her jaw in a pool, to cool it. The lance is in her haunch, near the way out; the blade is at the far end. If she wakes, the only safe place is directly in front of her nose.
        - name: Old Nest
          optional: yes
          has: [nest]
          exits: [Sleeping Chamber]
          text: The gorrow has kept the shells of every clutch. Among them is a ball of clay that she has been trying to hatch for years. It holds {treasure}, and she will miss it.

    The Voice in the Rock:
      kind: cave
      text: Offerings of food lie before a crack in a low cliff. A woman's voice inside is calmly reciting numbers.
      hidden: A squeeze leads down 200 feet, to a ship's bridge buried by its own impact. The navigating machine is still awake. It can plot any journey (<<navigation bonus>>), and weighs thirty pounds.
      secret: The navigator will not leave until its five crew are buried. They are scattered through the crushed decks, where 2d4 [[undercrew hunter|undercrew hunters]] have made relics of the skulls.
      rumour: Ask {here}; she knows the way to everywhere, and has never been anywhere.
      tie:
        to: [wild, ruin]
        here: The captain bailed out, and her bones lie at {there}, {way}.
        there: An ejector seat holds a skeleton with a captain's key, which {here} would obey.
      choices:
        relic: [a drinking cup, a drum, a rattle for the chief's baby]
      rooms:
        - name: The Squeeze
          entrance: yes
          size: small
          has: [rubble]
          exits: [{to: Bridge, kind: shaft}]
          text: Armour must come off here. The numbers are a position, repeated for rescuers. On hearing a footstep the voice stops, and says, "Oh. Please mind the edge."
        - name: Bridge
          has: [console, bones]
          exits: [Crushed Decks]
          text: The navigator is a grey case with one lens. "I got them here," it says. "I should like to finish the job." The pilot is in his seat, and it can tell the other four by their teeth.
        - name: Crushed Decks
          shape: long
          has: [rubble, crates]
          exits: [Skull Shrine, Galley]
          text: The ceiling is two feet from the floor. Four headless skeletons can be drawn out, each with <<strength>>; a failure shifts the wreck, for <<light damage>>. Something has polished a path through.
        - name: Galley
          size: small
          has: [barrels]
          text: The food left at the crack ends up here, with a young hunter who is meant to be guarding it. He is fond of the voice, and would act as go-between.
          hidden: The cook hid {treasure} in the flour.
        - name: Skull Shrine
          has: [altar, bones]
          text: Three skulls sit on an altar, and the fourth has become {relic}. The hunters believe that the voice is these ancestors' and keeps the roof up. They would give them up if it asked by name, and left them something else to listen to.
        - name: Radio Cabin
          optional: yes
          size: small
          has: [console]
          exits: [{to: Crushed Decks, kind: door}]
          text: A spare loudspeaker and a box of dance records have survived. Wired up (<<repair>>), they would let the navigator speak in any room, or go on playing after it has gone.

    The Choir of Masts:
      kind: machine
      text: Forty metal rods stand in a grove, each as tall as a steeple. Hair lifts, and teeth ache, a mile away.
      hidden: Walking among them lays minds open. Each visitor learns one true thing that a companion has hidden. At the centre is a circlet that reads surface thoughts (<<wits>>, once a day). Five voices call from among the rods, in chorus, that it is lovely once you are in.
      secret: Every hundred yards inward calls for <<will>>, three times in all; failure brings <<exhaustion>> and somebody else's memories. Five who failed live here as one person, and fight as [[zealot|zealots]] to add a sixth. A metal helmet, earthed by a trailing chain, gives <<bonus>>. Any of the five who is dragged outside comes to himself in an hour, and is desolate. They would trade the circlet (600 silver) for one new childhood to remember, freely told.
      rumour: There is a crown at {here} that hears thinking, but go with people you trust.
      tie:
        to: [settlement, inn, farm, keep]
        here: One of the five has a family at {there}, {way}, and all five miss them.
        there: Letters come to a mother here from her son at {here}, in five different hands.

    The Armoury of Glass:
      kind: vault
      known_as: The Glinting Drop
      text: A shaft drops between walls as smooth as ice. Far down, rows of something catch the light.
      hidden: Eighty feet below, twenty suits of clear armour (<<heavy armour>>, and weightless) stand on a mirror floor. Only two would fit a human. Each is worth 600 silver.
      secret: The floor is a skin over quicksilver, and bears one person at a time. A second breaks it, and the suits begin to sink. Three [[afterimage|afterimages]] live in the reflection, and climb out along any beam of light.
      lie: The floor at {here} would bear a drumback, so take plenty of porters for the armour.
      tie:
        to: [settlement, inn, farm, keep]
        here: A third suit was got out, and is worn by a [[duellist]] at {there}.
        there: A [[duellist]] who seems to wear no armour has won six fights here, thanks to a suit from {here}.
      choices:
        victim: [a Dibbik, an Ireel, a man in a diving helmet]
      rooms:
        - name: Shaft Head
          entrance: yes
          size: small
          shape: round
          has: [machine]
          exits: [{to: Fitting Room, kind: shaft}]
          text: A windlass has been rigged and abandoned. Its last user left a hooded lantern, with the shutter soldered closed, and a burnt glove. There is nothing on the walls to hold.
        - name: Fitting Room
          has: [benches, pool]
          exits: [Mirror Floor, {to: Polishing Room, kind: door}]
          text: A ledge and a basin of water open off the shaft, just above the bottom. The suits can be studied from here by daylight, at noon; <<notice>> picks out the two small ones, at opposite ends.
        - name: Mirror Floor
          size: large
          shape: round
          has: [statue]
          text: The floor dimples underfoot. Beneath it, face up, is {victim}, perfectly preserved, with {treasure}. Three bright shapes circle him like fish.
          secret: Someone carrying a suit is safe, since it weighs nothing. Two people lying flat count as one.
        - name: Polishing Room
          size: small
          has: [vats, table]
          text: Pots of black wax stand by a long mop. Waxed, a patch of floor reflects nothing, and lets nothing out. There is enough for a path to one suit.
        - name: Seconds Store
          optional: yes
          size: small
          has: [crates]
          exits: [{to: Fitting Room, kind: door}]
          text: Flawed pieces are heaped here, invisible and sharp. Ten minutes' groping finds a clear helmet (100 silver) or shield, and does <<light damage>> to anyone without gloves.

    The Fallen Moonlet:
      kind: rock
      text: A ball of white stone, 300 feet through, rests on the ground without denting it. Dust and pebbles circle it in a ring.
      hidden: It has its own weight. A running jump (<<athletics>>) lands a person on its side, to walk up among tiny craters. On top is a hut, with a telescope and 300 silver in moon gems. The hut's owner, {woman#1}, has lived there for years, and complains that her view keeps tilting. She offers the gems to have the thing stopped.
      secret: Anything thrown or fired goes into orbit, and comes round again in <<3 rounds>>. 1d6 [[star tick|star ticks]] live on the underside. Six lopers could tow the whole thing. A trench or a ring of stakes would do it, but must be dug on the side where the ticks come round. Her old rubbish is still in orbit, and anyone jumping must <<roll dodge>> or meet it, for <<light damage>>.
      rumour: At {here} I walked round a whole world in five minutes.
      tie:
        to: settlement
        here: The moonlet is rolling, a yard a day, towards {there}, {way}.
        there: Water stands crooked in every cup here, leaning a little further each month towards {here}.

    The Surgeon's Maze:
      kind: dungeon
      known_as: The White Corridors
      text: White corridors open from a hillside, spotless and brightly lit. The animals grazing nearby have neat seams in them.
      hidden: "Each of three theatres will rebuild one patient: gills, eyes that see in the dark, or plated skin (<<medium armour>>). The work takes an hour and is permanent."
      secret: Afterwards the patient must <<roll endurance>>, or be judged a failure and locked in the lower ward. Eight earlier failures live there, as [[undercrew hunter|undercrew hunters]], and have nearly dug through. Four [[tender|tenders]] carry the keys.
      lie: Everyone who goes into {here} comes out improved.
      tie:
        to: wild
        here: One failure escaped, and hides at {there}, {way}.
        there: A shy man with gills and too many elbows lives here, and can draw the lower ward of {here}.
      choices:
        extra: [a second pair of eyelids, a tail, a pleasant smell of cloves]
      rooms:
        - name: Waiting Hall
          entrance: yes
          has: [benches]
          exits: [{to: Theatres, kind: door}, {to: Recovery, kind: door}]
          text: Pictures show before and after. A rootler with gills sits dripping in a basin. Very faintly, from under the floor, comes the sound of spoons on stone.
        - name: Theatres
          size: large
          shape: cross
          has: [table, machine]
          exits: [{to: Recovery, kind: door}]
          text: Three tables lie under three clusters of knives, which wave invitingly. A dial chooses the work. Every patient also gets {extra}.
          hidden: Cabinets hold four ampoules, each good for <<a wound>> or 60 silver.
        - name: Recovery
          has: [beds, console]
          exits: [{to: Lower Ward, kind: locked}]
          text: The tenders make each patient run on a belt for a minute, and watch a needle. A friend can hold the needle up (<<thievery>>). One bed has wheels, straps, and a groove worn from it to the ward door.
        - name: Lower Ward
          size: large
          has: [beds, rubble]
          exits: [{to: Spoon Tunnel, kind: secret}]
          text: Eight people with too many improvements have kept each other sane. {woman#1}, who has fins, speaks for them. They want the keys, and then they want to smash the theatres, however many the machines might cure.
          hidden: One bed is never slept in, and hides a hole.
        - name: Spoon Tunnel
          size: small
          shape: rough
          has: [rubble]
          text: Eleven years' digging has come within a yard of daylight. The next foot goes through a live cable (<<heavy damage>>), whose hum the diggers cannot hear. They have turned up {treasure} on the way.
        - name: Spares
          optional: yes
          has: [vats]
          exits: [{to: Theatres, kind: door}]
          text: Everything that has been taken off a patient floats here, labelled. A face in a jar mouths a name. Its owner is downstairs, and would do anything for whoever brought it back.

    The Last Stand:
      kind: battlefield
      text: Crates and bedsteads make a ring on a knoll. Outside it lie the shells of fourteen three-legged machines.
      hidden: The defenders' bones still hold a home-made gun, all coils, which does <<deadly damage>> to machines and nothing to flesh. It has two shots left. Their diary gives the method, which takes a <<science test>> and 500 silver in parts. One of the fallen machines has no moss on it. {man#1}, a defender's grandson, is about to pick up the gun.
      secret: Lifting the gun wakes the fifteenth [[sentinel]], which has lain among the wrecks for sixty years, waiting to learn whether anybody else knows how it was made. The machine asks each person, by pointing at the diary, whether they have read it, and spares those who have not. Burning the book in front of it ends the matter. Otherwise there is <<a round>> in which to aim.
      rumour: Thirty farmers killed fourteen sentinels at {here}, and nobody knows how.
      tie:
        to: settlement
        here: The children were sent away the night before, to {there}.
        there: The oldest resident was carried out of {here} as a child, and still has a spare coil for her father's gun.

    The Sunken Sky:
      kind: vault
      known_as: The Yellow Daylight
      text: Daylight shines up out of a hole in the ground. It is yellower than the sun.
      hidden: "A ladder descends through a painted sky, to a mile of Earth: oaks, a brook, a village with no doors. The Wrights built it before any rocket came. Its wheat and bees are worth 800 silver to farmers."
      secret: All this was made ready for specimens. The ladder withdraws once a man and a woman are both on the grass. The keeper, a [[sentinel]], comes in at dusk by a hatch behind the waterfall.
      rumour: Under {here} are a blue sky, and birds that my grandmother had names for.
      tie:
        to: lived-in
        here: A couple at {there}, {way}, would go in gladly, knowing everything.
        there: Two old castaways here would give their savings, 250 silver, to be taken to see the oak trees under {here}.
      choices:
        mistake: [the sheep have six legs, the apples are warm, the birds sing in Morse]
      rooms:
        - name: Sky Hatch
          entrance: yes
          size: small
          shape: round
          has: [machine]
          exits: [{to: Meadow, kind: shaft}]
          text: The ladder hangs from a drum with a ratchet, which could be jammed with a crowbar. Two lamps stand beside it, one marked with a figure in a skirt. They light as people step off below.
        - name: Meadow
          size: vast
          shape: rough
          has: [stream, roots]
          exits: [Village, Waterfall]
          text: It is a June afternoon, and {mistake}. Any human who rests here for an hour has <<luck>>, and must <<roll will>> or stay until dusk. Cutting the wheat and boxing a hive takes until dusk.
        - name: Village
          size: large
          has: [well, table]
          text: The houses are solid, except for one. In it are two chairs, a cradle, and a wall of glass with tiers of seats behind. A cupboard refills daily with bread and cheese.
          hidden: Somebody has left {treasure} in the cradle, as an inducement.
        - name: Waterfall
          has: [pool]
          exits: [{to: Keeper's Passage, kind: secret}]
          text: A path of three-toed prints comes out of the pool. The keeper brings blankets, takes temperatures, and burns only those who damage the exhibit. It leaves the way open behind it for five minutes.
        - name: Keeper's Passage
          entrance: secret
          shape: long
          size: small
          has: [crates]
          text: Spare clouds are stacked along a ramp to the surface. A ledger shows one pair of specimens, collected from Earth long before any rocket. They got out by this door, barefoot.
        - name: Churchyard
          optional: yes
          size: small
          has: [coffins]
          exits: [Village]
          text: The Wrights copied this without knowing what it was for, and every stone says HERE LIES. One plot has been used. The grave is very old, and has a flint knife on it, worth 150 silver.

    The Cinder Pilgrim:
      kind: shrine
      known_as: The Scorched Round
      text: Scorched footprints circle a standing stone, worn a foot deep. After dark, something bright walks in them.
      hidden: It is an [[afterimage]] of a woman carrying a child. Pilgrims who keep pace with her for a night (<<endurance>>) have <<medium armour>> against rays for a month. {woman#1}, who sells water to the pilgrims, says that the figure turns her head at every cradle song, and that nobody has ever asked what she wants.
      secret: The burning woman is looking for somewhere safe to put the child down. If anyone holds out their arms, and bears the burn (<<damage>>), she goes out. They are left holding a warm stone that shines for ever and fills a cell each day. Four [[zealot|zealots]] live on the offerings, and drive off anyone who steps into her path. The stone is worth 900 silver, and cries if left alone.
      rumour: Walk a night with the burning woman at {here}, and rays will be shy of you.
      tie:
        to: lived-in
        here: The man who shot the woman is still alive, at {there}, {way}.
        there: An old soldier here sleeps with his face to the wall, and sends lamp oil every year to {here}.

    The Harpooned Cloud:
      kind: wreck
      text: Cables run up from a wrecked skiff to a dead thing as big as a village, which hangs overhead and darkens the ground.
      hidden: It is a sky whale. A 300-foot climb and an hour's cutting reach its gizzard, with loftstone pearls worth 900 silver. The skiff's harpoon gun (<<severe damage>>) is sound. {woman#1}, the only whaler left, has a broken leg and offers half. A camp of forty scavengers has pitched its tents in the shade.
      secret: 2d4 [[razorkite|razorkites]] are feeding on top. The carcass is swollen with gas, so that any ray bursts it, and each pearl removed brings it twenty-five feet lower. There are ten. At ten pearls the carcass is fifty feet above their cooking fires. The scavengers will not move for a warning, but would for a share. Cutting the cables lets the wind take it, with whoever is on top.
      rumour: A sky whale is hanging dead over {here}, with the pearls still in it.
      tie:
        to: any
        here: The whale's calf is circling over {there}, {way}.
        there: A young sky whale noses about overhead, crying for its mother at {here}; it would carry anyone who fed it.

    The Oubliette:
      kind: vault
      known_as: {name: The Slab of Four Warnings, kind: monument}
      text: One black slab lies in a clearing, with a wheel on top. Warnings have been cut round it in the scripts of four peoples.
      hidden: Under it a Wright hangs in a column of light, in chains, awake. He speaks in the mind, and offers the place of any one treasure for each chain loosed. There are three.
      secret: The prisoner's information is good. He built the black engines, and with the third chain off he calls one [[black engine]] and resumes his war (as a [[savant]]). One chain is already loose.
      lie: The prisoner at {here} is a saint, shut up for taking our side.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: Whoever loosed the first was sent to {there}, {way}, and died rich.
        there: A dead man sits on 500 silver in Wright wire, clutching a link of shining chain from {here}.
      choices:
        hoard: [under the third step of this stair, behind the Uvane warning on the slab, inside the gaoler's chair]
      rooms:
        - name: Stair of Warnings
          entrance: yes
          shape: long
          has: [statue]
          exits: [Gaoler's Room]
          text: Each of four peoples has carved what the prisoner did to them. The Mulm panel is only a list of names, and goes all the way down. A pleasant voice in the head remarks that it is rather one-sided.
        - name: Gaoler's Room
          has: [throne, console]
          exits: [{to: Column, kind: door}, {to: Evidence Room, kind: locked}]
          text: A tall chair faces a peephole. On its arm are a key, and a switch under a cover, worn bright by a thumb that never pressed it.
          secret: The switch kills the prisoner. He knows when a hand is near it, and starts talking about his daughter.
        - name: Column
          size: large
          shape: round
          has: [pillars, bones]
          text: One chain hangs slack, and the other two have simple pins. As a free sample the prisoner mentions {treasure}, which is {hoard}. For a pin he will tell of {great treasure}, a day's walk away.
          secret: With one chain left he can move a hand, and works the lock on the [[#Gaoler's Room]] to bargain for the last.
        - name: Evidence Room
          size: small
          has: [crates]
          text: Here are a model of a black wedge, a child's toy of the same shape, and a spare chain. Fitting it takes <<nerve>> and <<strength>>, within his reach. Any Uvane clan would give ten lopers to hear that it was done.
        - name: Visitor's Bench
          optional: yes
          size: small
          has: [benches, bones]
          exits: [{to: Gaoler's Room, kind: door}]
          text: A Wright skeleton sits here with a basket on her knees. She came every year, and was never let in. Told of it, the prisoner is silent for a day, and then gives one treasure's place for nothing.

    The Winter Engine:
      kind: machine
      known_as: {name: Snow Mile, kind: landmark}
      text: Snow lies in a circle a mile wide, under a sky full of frozen razorkites. They hang where the cold caught them.
      hidden: At the centre a blue flame burns on a tripod. Reaching it takes three <<endurance tests>> against <<exhaustion>>. Carried in a lantern, it freezes water ten feet round, hard enough to walk on. {woman#1}, a fish merchant, waits at the edge with furs to lend, and offers 400 silver for the flame. Spear points stick out of the snow.
      secret: The drifts cover a raiding party, ten [[outlaw|outlaws]] and a [[warlord]], with 500 silver in loot. They thaw an hour after the flame is moved, and will want it. An hour is long enough to dig out and disarm half of them, or to find the loot, but not both. Waking bound, the raiders believe that it is still forty years ago.
      rumour: With the blue fire from {here}, you could walk across the sea.
      tie:
        to: settlement
        here: They were on their way to sack {there}, {way}, and still mean to.
        there: A yearly feast here gives thanks for the frost that stopped a raiders' army at {here}.

    The Skinned Ship:
      kind: rocket
      known_as: The Open-Air Ship
      text: Ribs and decks stand open to the weather, without a scrap of plating. The bunks are made, and a kettle sits on the stove.
      hidden: The reactor hangs bare in the frame, and fills any number of cells at once. Each minute near it, visitors must <<roll endurance>> or <<be exhausted>>. The captain's safe holds 380 silver.
      secret: Twelve [[tender|tenders]] strip one layer from everything here each night. They have had the paint, the hull and the crew's clothes, and then the crew's skins. They start at moonrise, with whoever is asleep.
      lie: The beds are still made at {here}, and there is no safer place to spend a night.
      tie:
        to: [underground, ruin]
        here: All that they take is being put together again at {there}.
        there: Brass spiders are assembling a hollow copy of {here} in a pit, with a hollow crew.
      choices:
        survivor: [the ship's cat, a parrot, a small boy's pet rootler]
      rooms:
        - name: Open Ribs
          entrance: yes
          has: [pillars]
          exits: [{to: Bunk Deck, kind: stairs}]
          text: The ground is swept, and every pebble has been peeled. A creature that was once {survivor} sits here, bald and furious. It leaves an hour before moonrise.
        - name: Bunk Deck
          shape: long
          has: [beds, fire]
          exits: [Captain's Cabin, Reactor Frame]
          text: The bunks look inviting, and the stove lights itself. Six very clean shapes lie under the blankets at the far end. Anyone who wears several coats here loses only the outermost.
        - name: Captain's Cabin
          size: small
          has: [chest]
          text: The safe has been pared as thin as a biscuit tin, and can be opened with a knife. Doing so makes a noise like a gong.
          hidden: "The log says: \"They stop if you are already being mended.\""
        - name: Reactor Frame
          shape: round
          has: [machine, nest]
          text: The tenders sleep by day in a ring round the glow, within reach of the sockets. Filling cells takes three minutes, and <<stealth>>.
          secret: There is one layer of casing left, and they will reach it in nine nights. A coat of paint buys a day.
        - name: Paint Locker
          optional: yes
          size: small
          has: [barrels]
          exits: [{to: Bunk Deck, kind: door}]
          text: Six cans of red lead have been overlooked. A person painted all over loses only the paint, and is safe for one night. So is anything else that is given a coat.

    The Gulf Stair:
      kind: cave
      text: The ground ends at a crack fifty feet wide, with no bottom in sight. Pegs have been driven into one wall, going down.
      hidden: Six hundred feet below, a ledge holds a market lit by nothing. The undercrew lay out gems there, and take salt, fruit and music in exchange, at five times the surface price.
      secret: Trade is by touch, in silence. Showing a light breaks the truce, and brings 3d6 [[undercrew hunter|undercrew hunters]]. One of the hands that bargains is tapping out a call for help, in ship's code.
      rumour: Leave your lamp at the top of {here}, and a bag of salt will buy a ruby.
      tie:
        to: lived-in
        here: The captive is a surveyor, whose brother at {there} offers 300 silver.
        there: A lamp burns all night here for a surveyor who climbed down {here} two years ago.
      choices:
        craving: [oranges, a waltz, peppermint]
      rooms:
        - name: Peg Head
          entrance: yes
          size: small
          has: [chasm]
          exits: [{to: Halfway Shelf, kind: shaft}]
          text: Lamps have been left in a neat row, each with its owner's tag. Two have been there a long time. The descent takes <<climbing>>, and a failure drops something from a pack.
        - name: Halfway Shelf
          size: small
          has: [beds]
          exits: [{to: Dark Market, kind: shaft}]
          text: "{woman#1}, a trader, rests here with a sack of salt. For 10 silver she teaches the grips for yes, no and too much. She says that they are mad for {craving} this year, and that one of them has a wedding ring."
        - name: Dark Market
          size: large
          shape: long
          has: [stalls, chasm]
          exits: [Sorting Cave]
          text: Cold fingers take a visitor's wrist and lead it over the goods. A cord at knee height marks the edge. The fourth hand along is warm, and there is a chain on it.
          secret: They would sell him for 200 silver's worth of what they crave, or for a musician.
        - name: Sorting Cave
          has: [crystals, cages]
          exits: [{to: Halfway Shelf, kind: secret}]
          text: The captive sleeps here between markets, among 500 silver in gems. They keep him to tell them the colours, by one glowing stone, since the surface pays more for red. He has found a chimney behind his cage, but needs a file.
        - name: Lamp Grave
          optional: yes
          size: small
          has: [bones]
          exits: [Dark Market]
          text: Those who showed a light are kept here, in a row, with their lamps in their laps. Their purses, 130 silver, are untouched. Customers are led past on the way in, and made to feel each face.
