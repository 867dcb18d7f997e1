stock:
  landmarks:
    The Countdown:
      kind: rocket camp
      text: Lashed poles hold a rocket upright. Over the loudspeaker a tired voice says "nine", and nothing more.
      hidden: Thirty crew live strapped in by day and forage by night. The count has held at nine for eleven years. The captain asks visitors, privately, to steal a file. The mate, {man#2}, asks them to stand lookout, and offers a seat.
      secret: Captain {woman#1} pocketed the firing key on seeing that the tanks were cracked. Her mate has nearly finished filing a copy. The mate will be ready tomorrow, and the blast would kill everybody. The crack can be shown to anyone who will crawl into the tank (<<nerve>>). Told the truth badly, the crew hang the captain; told it well, they unstrap, and share out twenty cells.
      lie: The ship at {here} is sound, and has six berths going to whoever gets there first.
      tie:
        to: ruin
        here: The compound that would seal the tanks was lost with a foraging party at {there}.
        there: Four drums of tank sealant lie on an abandoned sledge, stencilled for return to {here}.

    The Eel and Socket:
      kind: inn
      known_as: The Blue Flash
      text: Half a fuel tank roofs this low inn. Blue flashes show between the floorboards, and the landlord's hair stands straight up.
      hidden: Cells are filled overnight for 10 silver by five [[jolt eel|jolt eels]] in the cellar. Guests are asked to wear the cork slippers provided. Tonight a third tax collector, {woman#2}, is asking after her colleagues. She invites the party to share her table, and offers 100 silver for help.
      secret: "{man#1}, the landlord, can drop any table's occupants into the tank by a pedal. He has done it twice, both times to tax collectors. The other two are alive, in a cage beside the tank, and he cannot think what to do with them. The fall is ten feet, and the slippers are no use in water. The landlord would give free cells for life for a way out."
      rumour: They can fill a dead cell at {here}, but do not say you are from the government.
      tie:
        to: ruin
        here: His best eel was stolen by a pot boy, who has set up in business at {there}, {way}.
        there: Cells are filled at half price here by a runaway pot boy, with a bathtub and an eel from {here}.

    Little Earth:
      kind: dome
      text: Inside a patched dome stand a white fence, a lawn and an apple tree. The panes overhead have been painted blue.
      hidden: Admission is 5 silver. The lawn is dyed moss and the dog is a shaved [[sickle hound]]. An hour on the porch gives any human <<luck>>, once. The owner is being dunned by {man#2}, a furniture maker, who holds a note for 300 silver and has brought a saw.
      secret: The tree is real, the only one on the planet, and has never fruited for want of a second. {woman#1} would trade her skiff for a pip. The furniture maker gives her until tomorrow. He could be paid, outfaced, or sold some other wood with a good story (<<persuasion>>). Whoever saves the tree has the porch for life, and the first apple.
      rumour: A real apple tree grows at {here}, and people come out crying.
      tie:
        to: [ruin, wild]
        here: A botanist who had apple seeds in his locket was last seen making for {there}.
        there: Five apple pips rattle in a skeleton's locket, along with a ticket stub from {here}.

    Doctor's Orders:
      kind: house
      text: Patients wait on a bench outside a white hut with a red lamp. Several of them have more arms than usual.
      hidden: "{woman#1} grafts limbs for 200 silver, from whatever is in the ice chest. A graft works at once and cures any lasting injury. A patient, {man#2}, begs to be tied up. His new hand keeps writing the same address, and sharpening things."
      secret: Each limb keeps one habit of its first owner. The arm now on offer came from a [[duellist]], and slaps anyone who is rude to it. The hand was a murdered woman's, and wants ten minutes with her killer, who supplies the ice chest and calls tomorrow with three [[outlaw|outlaws]]. The doctor has not asked where limbs come from, and gives a free graft to whoever ends the arrangement.
      rumour: The surgeon at {here} can replace anything you have lost, if you are not fussy about colour.
      tie:
        to: holy
        here: The arm's owner survived, and is practising left-handed at {there}, {way}.
        there: Every dawn a one-armed [[duellist]] renews his vow here, to fetch his other arm back from {here}.

    Fort Mutiny:
      kind: keep
      text: Gold-striped trousers fly from the flagpole of a stockade of hull ribs. The sentries are arguing about whose turn it is.
      hidden: Twenty [[outlaw|outlaws]] vote on everything, including whether to rob each visitor. Guests may speak for five minutes; a <<hard persuasion test>> wins an escort.
      secret: The deposed captain, {man#1}, peels tubers in the kitchen and has quietly secured nine votes. Anyone who stays three nights joins the roll.
      rumour: A good talker can walk out of {here} richer than he walked in.
      tie:
        to: underground
        here: He hid the ship's pay chest at {there}, and promises it to his supporters.
        there: Wedged out of sight is a pay chest with 600 silver, tagged as the property of the captain at {here}.
      choices:
        motion: [that visitors' boots are common property, that it is tomorrow, that the fort should declare war on somebody small]
      rooms:
        - name: Gate
          entrance: yes
          size: small
          has: [barrels]
          exits: [Parliament]
          text: Visitors are given a number, and a leaflet from each of three parties. Weapons may be kept, since a motion to collect them is still in committee.
        - name: Parliament
          size: large
          has: [benches, table]
          exits: [{to: Kitchen, kind: door}, {to: Armoury, kind: locked}]
          text: The house is debating {motion}. Seven always vote to rob, and four never do. The rest can be had by a good speech, a keg, or a word from the kitchen. Losers are relieved of a tenth, and given a receipt.
        - name: Kitchen
          has: [fire, barrels]
          exits: [{to: Armoury, kind: secret}]
          text: "{man#1} offers his nine votes now, in return for two on the third night. He flogged men for whistling, but says, \"Six years of peeling changes a man.\""
          hidden: Behind the tubers, a plank has been loosened.
        - name: Armoury
          size: small
          has: [crates, chest]
          text: Ten carbines and the common fund, 420 silver, are kept under three padlocks.
          secret: The captain has been taking the crystals out of the carbines, all but nine.
        - name: Lock-up
          optional: yes
          size: small
          has: [cages]
          exits: [{to: Gate, kind: door}]
          text: The only prisoner abstained. She is a navigator, and will serve anyone who gets her out, provided that she is never asked what she thinks that they should do.

    The Listening Post:
      kind: mast
      text: Static crackles through the open door of a shack. Above it leans a lattice mast, guyed with knotted wire.
      hidden: "{woman#1} has worn headphones for twenty years. She hears rockets call as the Undertow takes them, and sells the likely crash site for 50 silver. While the party is there, a ship comes on the air, an hour from the point of no return. She takes off the headphones and puts the kettle on."
      secret: "{woman#1} has a working transmitter, and could warn them off. She stays silent because her husband promised to follow her, and might be aboard any one. The key is in her apron. She can be talked round (<<hard persuasion>>), or the set worked without her (<<science>>), while two [[outlaw|outlaws]] who have paid for the wreck object. It would save 200 people. Her husband is not among them."
      rumour: The woman at {here} knows where a rocket will fall two days before it does.
      tie:
        to: settlement
        here: He landed six years ago, believes her dead, and mends boots at {there}, {way}.
        there: Any visitor to {here} would recognise the photograph that the cobbler keeps of his lost wife.

    Mother Brass:
      kind: dome
      known_as: Lullaby Dome
      text: Children's washing hangs round a green metal dome. A lullaby comes from it, sung by something with a very large chest.
      hidden: A [[sentinel]] in an apron is raising fourteen crash orphans. It admits adults who surrender their weapons and wash their hands. A bearded man in a sailor suit slips the party a note at tea.
      secret: Wright children took sixty years to grow up, and it will let nobody leave sooner. The eldest, {man#1}, is thirty-four and has dug most of a tunnel. His note asks to have the nurse kept busy for an hour; a cut knee or a bad word would do it. Any visitor who cries or spills things is adopted. Six of the children are too small to leave, and it really is the safest place on the planet. A certificate of adulthood, solemnly presented, might be accepted.
      lie: The machine at {here} fattens children to eat, and whoever wrecks it will be a hero.
      tie:
        to: [ruin, wild]
        here: One girl got away to {there}, and knows the tune that puts the nurse to sleep.
        there: The young woman camping here hums a lullaby that stills any sentinel for a minute; she learnt it at {here}.

    The Moulting House:
      kind: house
      known_as: The Shell Audience
      text: Hundreds of empty Dibbik shells sit in rows outside a clay lodge, arranged like an audience. Steam leaks from the door.
      hidden: Dibbik come here to shed, and lie soft and helpless for a week. Old shells make breastplates (<<medium armour>>) at 60 silver. The attendant offers a breastplate each, and 100 silver, for one night's watch.
      secret: The hired guards left yesterday, and 2d6 [[sickle hound|sickle hounds]] have caught the scent. {woman#1}, the attendant, has nineteen patients and one rivet thrower. The lodge has a door, a steam vent and a rotten back wall, and the pack tries each in turn. Empty shells with hot stones in them make good decoys, and a scalding from the boiler sends the hounds off for good.
      rumour: You can buy good armour at {here}, still warm from the last owner.
      tie:
        to: underground
        here: The hired guards were bribed to go by a shell dealer, who keeps his stock at {there}.
        there: Stacked out of sight are thirty Dibbik shells, some bloodstained, and nineteen empty crates labelled {here}.

    The Beast Pits:
      kind: keep
      text: Roars come from behind a wall of spiked hull plate. Cages on wheels wait at the gate, their bars bent and mended.
      hidden: "{man#1}, a [[warlord]] with ten [[guard|guards]], buys live animals for the arenas: 100 silver for a [[sickle hound]], 2,000 for a [[gorrow]]. He lends nets."
      secret: The lowest pit holds seven Uvane, whom he sells as beasts. One lever in the gatehouse opens every cage at once, and he wears its pin round his neck.
      rumour: One of the animals at {here} was heard singing.
      tie:
        to: wild
        here: Their kin are gathering at {there}, {way}, too few to storm the wall.
        there: Four [[Uvane lancer|Uvane lancers]] are making ladders here, and need someone who can get inside the gate of {here}.
      choices:
        star: ["a [[glass stalker]] painted in stripes", "a half-grown [[gorrow]] (<<weaker>>)", "a pair of [[carpet cat|carpet cats]]"]
      rooms:
        - name: Gatehouse
          entrance: yes
          has: [machine, cart]
          exits: [{to: Cage Yard, kind: door}, {to: Master's Rooms, kind: stairs}]
          text: Four guards weigh whatever is brought in. A red lever stands behind them, with a hole for a pin. Any steel spike would fit, given a minute's filing.
        - name: Cage Yard
          size: large
          has: [cages]
          exits: [{to: Lowest Pit, kind: shaft}, {to: Meat Store, kind: door}]
          text: Twelve hounds pace round the prize of the collection, {star}. Every animal watches the keepers, and none the visitors. A low song comes up through a grating.
        - name: Master's Rooms
          has: [table, chest]
          text: "{man#1} does business in his bath, which is the only time that the pin is off his neck. He would sell the contents of the lowest pit for 700 silver. His box holds 500."
        - name: Meat Store
          entrance: yes
          size: small
          has: [barrels]
          exits: [{to: Lowest Pit, kind: secret}]
          text: Carcasses come in by a hatch. The boy who cuts them up has been passing down his own dinner, and knows which drain leads where.
        - name: Lowest Pit
          has: [cages, bones]
          text: Seven Uvane are folded under a five-foot roof, and two cannot walk. They have been singing to the beasts for a month. If the cages open, nothing will touch whoever is with them.
        - name: Sick Pen
          optional: yes
          size: small
          has: [stalls]
          exits: [{to: Cage Yard, kind: door}]
          text: The keeper of this pen, {woman#2}, splints wings and sits up with pups. She will open any door for the party, if they promise that the animals go free and are not used as a weapon.

    The Slow Wedding:
      kind: camp
      text: Forty tall tents surround two Uvane, who stand a few yards apart, facing each other. Cooks and drummers work in shifts.
      hidden: The couple take one step closer each month. Guests eat free but must bring a gift, and any who draws a weapon faces 2d6 [[Uvane lancer|Uvane lancers]]. The bride whispers a request for a word after dark.
      secret: The clans' truce lasts only as long as the ceremony. Both bride and groom have been shuffling backwards at night to prolong it, and an aunt has started measuring. The aunt's string is under her pillow, and could be lengthened (<<thievery>>). That gains a year, and the couple's gift of {treasure}. They are also very much in love, and have not touched for six years. If the aunt announces her figures, forty lancers take sides at dawn.
      rumour: There has been free food at {here} for three years.
      tie:
        to: holy
        here: A vow made at {there}, {way}, would bind both clans for good, if their chiefs could be got there.
        there: Two notched lances lean together here, left by a couple from {here} who prayed for a lasting peace.

    The Skiff Yard:
      kind: mast
      text: Half-built hulls tug at their moorings above a workshop. The newest is long, narrow and armoured at the bow.
      hidden: "{woman#1} sells a patched four-seater for 900 silver, or hires it at 30 a day. The armoured one is not for sale."
      secret: "{woman#1} built it to ram the raider who burnt her first yard with her sons inside. He passes in three days, with eight [[skiff raider|skiff raiders]]. She needs boarders, and will leave the yard to any who survive her. Boarding takes <<athletics>>, at 300 feet. One of his crew has her younger son's walk, as anyone who scouts the raider will notice after seeing her photographs. She will not turn aside without proof."
      rumour: The shipwright at {here} is building something with a beak, and has made her will.
      tie:
        to: [wild, ruin]
        here: The raider stops for water at {there}, {way}.
        there: Mooring stakes and a cold fire mark a raiders' halt; someone from {here} has been pacing out the approach.

    The Thaw:
      kind: rocket camp
      text: Frost furs one side of a fallen transport. On the other side, people in identical pyjamas are learning to light a fire.
      hidden: Four hundred colonists lie frozen aboard. The failing cooler releases one a day, in alphabetical order, and the camp has reached the letter D. The steward offers 200 silver for help in the hold, and a woman called Abbott, who has been in charge since the first day, forbids it.
      secret: Food will run out by F. {man#1}, the steward, wants to skip ahead to a farmer called Young, but the manual release is behind 1d6 [[star tick|star ticks]]. Abbott knows that skipping ahead will spoil the ten caskets between, unless each is packed with ice or given a cell. Teaching the camp to forage (<<survival>>, for three days) would also serve.
      rumour: At {here} they will swap Earth-made boots for anything that can be eaten.
      tie:
        to: underground
        here: One sleeper was stolen, casket and all, and is keeping a smuggler's beer cold at {there}.
        there: Bottles are stacked round a humming casket from {here}, inside which a doctor is frozen.

    The Professor's Dome:
      kind: dome
      known_as: The Consulting Dome
      text: Cables run from a windmill into a small, spotless dome. A sign gives consulting hours.
      hidden: A professor's brain floats in a tank and, with <<master science>>, answers any question for 25 silver. Its nurse, {woman#1}, handles the money. The brain's answers come with stray words in them, which spell out PLEASE STEAL ME.
      secret: The brain is desperate to go outdoors, and will serve free whoever steals it. The tank weighs forty pounds and uses a cell a day. She has two [[guard|guards]]. The dome is locked at night, but the windmill's cable duct is not. The nurse is its daughter, and has seen it nearly die of a draught. She would allow one picnic, under escort, and that is all that it really needs.
      rumour: Any Wright machine can be explained at {here}, by a man in a jar.
      tie:
        to: any
        here: The professor's body wandered off under its own power, and has been seen at {there}.
        there: "\"If found, return to {here},\" says the collar of a silent man with a hinged scalp."

    The Comet Queen's Court:
      kind: castle
      text: Trumpeters in very little armour announce each arrival at a palace of welded tail fins, hung with parachute silk.
      hidden: The queen, a [[warlord]] with twelve [[guard|guards]], feasts strangers for three days. On the fourth they fight in her pit, against a [[carpet cat]] or each other.
      secret: Anyone who wins and then refuses a reward is offered her hand. Five living husbands share the east wing, and will help a guest escape to avoid a sixth.
      lie: Every guest who stays four days at {here} is sent home with a ray pistol.
      tie:
        to: holy
        here: The one champion she cared for bolted to {there}, {way}; she offers 500 silver for him, unmarked.
        there: Trumpets terrify the big, scarred pilgrim sheltering here, who jilted the queen at {here}.
      choices:
        whim: [poetry, feats of eating, true accounts of failure]
      rooms:
        - name: Trumpet Gate
          entrance: yes
          has: [statue]
          exits: [Feast Hall]
          text: Guests are garlanded, and measured. The herald explains the custom of the fourth day very quickly, during a fanfare.
        - name: Feast Hall
          size: large
          shape: apse
          has: [throne, table]
          exits: [{to: The Pit, kind: stairs}, {to: East Wing, kind: door}, {to: Guest Rooms, kind: door}]
          text: The queen is bored and clever, and this season cares for {whim}. Whoever pleases her (<<performance>>) may choose the weapons. A winner is offered {treasure}, with an odd, hopeful look.
        - name: Guest Rooms
          has: [beds]
          text: "The beds are silk, and the windows barred. Under one pillow is a note: \"Take the reward. Ask for more. Be vulgar. A Friend.\""
        - name: East Wing
          has: [benches, books]
          exits: [{to: The Pit, kind: secret}]
          text: Five heroes in dressing gowns are playing cards. They have dug a tunnel and never quite used it, being fond of her. They would give 200 silver to anyone who found her a real occupation.
        - name: The Pit
          entrance: yes
          shape: round
          has: [sand, bones]
          text: The sand looks empty, and one part of it is breathing. The victor leaves by the beast gate, if quick.
        - name: Observatory
          optional: yes
          size: small
          shape: round
          has: [console]
          exits: [{to: Feast Hall, kind: stairs}]
          text: The queen comes here alone, in spectacles, to work on the orbit of the comet that she is named for. Anyone who finds her mistake (<<science>>) is excused the pit, and in grave danger of a proposal.

    The Shadow Tannery:
      kind: mill
      known_as: The Black Laundry
      text: Sheets of perfect blackness hang on lines behind a shed. The workers moving among them cast nothing on the ground.
      hidden: A Wright lamp peels off shadows, and {man#1} pays 100 silver for one. Three, sewn together, make a cloak worth 500 silver (<<stealth bonus>>). Outside, {woman#2} sits blistered under a blanket. She sold hers, and then her husband sold the children's. She offers her wedding ring to have them back.
      secret: Sellers sunburn right through, and suffer <<exhaustion>> on every bright day until a new shadow grows, in a year. He calls it a slight tingling. Loose shadows are kept in a lightless shed, and must be caught by feel (<<agility>>) and sewn on at the heel. The tanner has three [[guard|guards]], and is terrified of his own lamp.
      lie: They pay a hundred silver for your shadow at {here}, and it grows back overnight.
      tie:
        to: ruin
        here: A gorrow's shadow tore off his line and has gone to ground at {there}.
        there: The shadow of a huge beast, with pegs from {here} still on it, prowls harmlessly here and panics mounts.

    The Siege of the Meridian:
      kind: rocket camp
      text: Trenches ring a fallen liner. Rays flicker between its portholes and the diggings, without much hurry.
      hidden: Twenty [[outlaw|outlaws]] want the cargo, 1,200 silver in tools, and offer a share to anyone who will lead the rush. Eight [[rocketeer|rocketeers]] hold the ship, with sixty passengers.
      secret: The defenders have five shots left and a day's water. A waste pipe runs under the trenches, wide enough to crawl in by, or to bring the children out. The besiegers' mine reaches the hull tomorrow night. The pipe takes twenty minutes each way, and a crying child would be heard. The mine could be turned under the besiegers' own powder. They would also leave for half the cargo, if they believed that the ship had shots to spare.
      lie: The people in the liner at {here} are pirates, and there is a bounty for helping to dig them out.
      tie:
        to: lived-in
        here: The ship's messenger got as far as {there}, {way}, with a ray burn through the hip.
        there: A wounded cadet lies in an outhouse, begging everyone to carry cells and water to {here}.

    The Quiet Hour:
      kind: inn
      text: NO METAL ABOVE STAIRS, says the board outside this rest house. Beneath it stands a barrel of swords.
      hidden: Beds are 2 silver and very good. At midnight six [[tender|tenders]] come out of the walls and work on any metal they find. A guest, {man#2}, has a steel plate in his skull, and has not mentioned it. He has the room next to the party's.
      secret: One item in six comes back improved, with <<small damage bonus>> or <<light armour>> besides; the rest come back as hinges. {woman#1}, the host, has a profitable sideline in hinges. The guest's screams begin at five past twelve. The machines will leave him for anything more broken, or can be fought in the dark, without metal. If they are allowed to finish, he has one chance in six of waking up a genius. He carries 120 silver, and is grateful.
      lie: Leave any sword by your bed at {here}, and by morning it is sure to cut stone.
      tie:
        to: underground
        here: The tenders carry their very best work away down a duct to {there}.
        there: A niche holds a sabre of perfect temper (<<small damage bonus>>) and ninety hinges, all marked with room numbers from {here}.

    The Weather Shop:
      kind: tower
      text: One small cloud is tethered to a green metal tower, raining. On the other side of the yard it is snowing.
      hidden: For 80 silver {man#1} pulls levers, and the buyer picks tomorrow's weather. He is right about five times in six. He offers 100 silver and a free week of sunshine to anyone who will sit up with him tonight.
      secret: The machine only moves weather about, so each fine day is taken from someone else. Eight [[Uvane lancer|Uvane lancers]] have followed their missing rain here and are waiting for dark. The Uvane have lost half their calves, and would accept one wet day in three, if somebody went out to them unarmed. If they smash the levers, every order of the past year arrives at once.
      rumour: Sunshine is made to order at {here}, and the herders downwind are not pleased.
      tie:
        to: wild
        here: All the hail that nobody orders is dumped on {there}, {way}.
        there: Hail falls here every afternoon (<<light damage>> to the unsheltered), and each stone is stamped with the trademark of {here}.

    Halfway Hatch:
      kind: inn
      where: {by: road}
      text: An airlock stands by the road with a taproom built on behind. Customers must shut one door before the other will open.
      hidden: Stew, bunks and fresh lopers are to be had. {woman#1} holds suspicious arrivals between the doors until she has heard their business. She asks the party to judge a case for her, and offers free board.
      secret: "{woman#1} has had a man in the back airlock for a fortnight, fed through a tube. He has a [[thought leech]], and both of them are very persuasive. The man says that he carries it by choice, and she says that he would say that. Brandy down the tube would part them, and kill the leech. Asked separately, while the other sleeps, each begs the party to save the other. They have 90 silver, and know every road."
      rumour: No robber has ever got into {here}, or at any rate all the way in.
      tie:
        to: lived-in
        here: The man's travelling companion left unchecked, and has reached {there}, {way}.
        there: A charming guest, lately at {here}, keeps a scarf over one ear to hide a [[thought leech]], and never drinks.

    The Loper Post:
      kind: farm
      where: {by: road}
      text: Twenty six-legged mounts stand in a tight ring behind a roadside fence, heads outward. The top rail has been newly raised.
      hidden: A [[loper]] costs 150 silver, or 10 to ride for a day, after which it walks home. {man#1} offers his two best to anyone who will sit up tonight.
      secret: A pack of 2d6 [[sickle hound|sickle hounds]] has learnt to whistle his call, and leads one mount out each night. Last night they did his daughter's voice. Tonight they will use it on him, from beyond the fence, and he will go. The girl is asleep in the loft, and showing her to him is the only thing that will stop him. The voices are all done by one old hound; without her, the rest are only a pack.
      rumour: You can hire a fast mount at {here}, but do not answer if you are called after dark.
      tie:
        to: [wild, underground]
        here: The pack dens at {there}, {way}.
        there: Chewed halters with the brand of {here} litter a den, where three sickle hound pups are young enough to train.

    The Toll Giant:
      kind: crossing
      where: {by: bridge}
      text: Astride the bridge stands a three-legged machine, with one pincer held out. An old woman sits knitting in its shade.
      hidden: "{woman#1} explains that the [[sentinel]] wants 3 silver a head, and collects it on its behalf. It turns to watch each payer. A family with a handcart has been camped here for two days, unable to pay."
      secret: The machine wants nothing; it is offering a handshake. Whoever takes the pincer is followed and defended for one day, after which it returns to its post. She has 340 silver under her stool, and offers half to anyone who seems about to touch it. If exposed, she whistles up four [[outlaw|outlaws]], her sons, and it becomes a race to shake hands first.
      lie: The machine at {here} has ninety years of tolls inside it, and the old woman has the key.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The sentinel's twin stands at {there}, {way}, and can be greeted in the same manner.
        there: Rusted into a corner, a [[sentinel]] holds out one pincer, exactly like the one at {here}.

    The Flood Bell:
      kind: temple
      where: {by: river}
      text: Stone tiers descend into the river, beneath a bell as big as a hut. A Mulm lies on the lowest step, with one ear under water.
      hidden: The listeners hear everything that touches the river, from source to mouth. For a true promise, they will say who has crossed it this week and where.
      secret: "{man#1} has heard something boring up through the bed, a mile above. If the [[rock borer]] breaks through, the river drains into the caverns. He needs people who can fight in a dry tunnel, within three days. The bell, lowered into a shaft and beaten steadily, would draw the worm aside; it takes six to carry, and the ringers must run at the last moment. The listeners pay 400 silver in pearls, and will answer any question for ever."
      rumour: Nobody crosses the river without their hearing of it at {here}.
      tie:
        to: underground
        here: The borer's tunnel can be entered from {there}, {way}.
        there: A round, glazed tunnel, still warm, leads off towards the river at {here}.

    Upstream Mill:
      kind: mill
      where: {by: river}
      text: For a hundred yards the river runs uphill, over a ramp of green metal. It turns a mill wheel on the way up and another coming down.
      hidden: "{woman#1} grinds spore flour and winches boats over the hump for 2 silver. A swimmer can reach a hatch under the crest. The hump has begun to sag, and she offers 120 silver to anyone who will swim in and see why."
      secret: The hatch holds a loftstone core worth 1,500 silver and two [[jolt eel|jolt eels]]. Pull it, and the whole hill of water falls on the mill. Two of the core's four bolts have been undone, and the spanner is still there. Tightening them takes <<swimming>> and <<repair>>. Her new mill hand watches closely, and will shut the hatch on a meddler.
      lie: The loftstone core at {here} is a spare, and would never be missed.
      tie:
        to: [ruin, underground]
        here: Thieves are rehearsing the job on a dead core of the same pattern at {there}.
        there: Three [[outlaw|outlaws]] in diving masks are timing each other with a spanner here, beside a model of {here}.

    The Bubble Ferry:
      kind: crossing
      where: {by: river}
      text: A hoop twenty feet high stands on each bank. A boy dips the nearer one in a trough, and a bubble wobbles across the river with a cart inside.
      hidden: The fare is 1 silver. Blades must be corked and spurs removed. A crossing takes five minutes, in a fair wind. A midwife must cross at once, and the boy offers 40 silver and free passage for life to anyone who will go with her.
      secret: 1d4 [[razorkite|razorkites]] have learnt what falls out when a bubble bursts. The ferryman's son has been sending empty ones first, and is running short of soap. There is soap for three bubbles. A shot from inside bursts one, so the kites must be dealt with from the bank, or from a decoy. A fall does <<damage>>, and leaves a long swim.
      rumour: Cross by {here} for the finest ride on the planet, if you have nothing sharp about you.
      tie:
        to: [wild, ruin]
        here: One passenger was blown off course and came down at {there}, {way}.
        there: A cart of tinned goods sits here with no tracks leading to it, and a ferry ticket from {here}.

    Wreckers' Light:
      kind: tower
      known_as: Upturned Light
      where: {by: coast}
      text: A lamp tower stands over the sea, its lens pointed straight up. Landing circles are painted on the rocks below.
      hidden: "{man#1} and ten [[outlaw|outlaws]] offer chowder and dry socks. Their cellar holds luggage from five ships, worth 700 silver. A maid, who came with the luggage, writes LOOK AT THE TIDE in the butter."
      secret: The lamp flashes the code for a safe field to falling rockets. The painted rocks are under water at high tide, and another ship is due in three nights. The maid knows the code for "keep off", and needs ten minutes at the lamp; the stair can be held by one. The lamp could also guide the ship to the sands nearby, and its crew would give 500 silver.
      lie: The keepers of {here} have saved five crews, and will help anyone who comes with cargo.
      tie:
        to: settlement
        here: One passenger swam clear, and is raising a hanging party at {there}.
        there: Fifty silver a sword is offered by a shipwrecked woman, who means to put out the light at {here}.

    The Tide Runners:
      kind: camp
      where: {by: coast}
      text: Huts on wheels stand along the shore, all with their shafts pointing inland. The sea is a line on the horizon.
      hidden: When three moons pull together the tide goes out nine miles. The runners race after it on [[loper|lopers]] to loot the seabed, and take partners for half shares. Today's run is for a Wright hulk that is bared once in ten years, and holds {treasure}.
      secret: A run yields 2d6 × 20 silver, and needs three <<riding tests>> to get home. {woman#1}, who calls the tides, has been using last year's almanac. The sea will be back an hour early. Anyone who checks her book, or sees the Mulm leaving (<<notice>>), can warn the rest, who will not like it. Twelve riders are out, and the hulk's mast would hold eight.
      rumour: At {here} you can ride out over the sea floor and fill your saddlebags.
      tie:
        to: holy
        here: The new tables are kept by a moon watcher at {there}, {way}.
        there: A moon watcher camped here has found a fatal error in the tide tables used at {here}.

    The Pearl Divers:
      kind: camp
      where: {by: lake}
      text: Rafts ride over a patch of black water, near the shore. Mulm sit round the edges, and none of them is diving.
      hidden: Ninety feet down is a Wright plaza, paved with shellfish. Each dive (<<swimming>>) brings up 2d6 × 10 silver in pearls. {woman#1} offers the whole season's rights for her son's body.
      secret: A [[grasper]] has rooted in the plaza's fountain, and taken five divers. It keeps its food alive, in a bubble under its mantle. Her son and one other have two days' air. Anyone greased with cold mud can slip under the mantle, and bring out one person a dive (<<swimming>>). The second rescue wakes it. A sunken pot of hot coals, sealed with clay, draws both its arms for a minute. The rights are worth 600 silver.
      lie: The Mulm have grown so rich at {here} that they let anyone dive, and the water is safe as a bath.
      tie:
        to: [ruin, underground]
        here: A diving helmet that would serve lies at {there}, {way}.
        there: Wrapped in oilcloth is a Wright diving helmet, scratched with a plan of the sunken plaza at {here}.

    The Sword School:
      kind: keep
      text: Pupils fence along the top of a wall, in lead boots, blindfolded. Below them is a row of graves, each marked with a hilt.
      hidden: "{woman#1}, a [[duellist]], teaches anyone who can touch her once in <<3 rounds>>. A week's lessons give <<small defence bonus>> against the first attack of any fight."
      secret: Years ago her best pupil left to kill for hire, and has sent word that he is coming for her sabre. Being nearly blind, she wants to fight in the dark, and needs his lamps put out. He comes in two nights, with six lamps round the yard, and anyone seen touching one must fight him. If she wins, she gives her helper the sabre (<<light weapon>>, <<heavy piercing>>). If he learns that she is blind, he will put on a blindfold, for he wants to beat her properly.
      rumour: The best blade on the planet teaches at {here}, and takes no money.
      tie:
        to: [settlement, inn, farm, keep]
        here: He is waiting at {there}, {way}, with four [[outlaw|outlaws]] to carry torches.
        there: A courteous [[duellist]] is buying every lantern in the place, for a visit to {here}.

    The Temple of the Ray:
      kind: temple
      text: Copper-wound priests tend a gun as long as a barge, on top of a stepped mound. A furrow of glass runs from it to the horizon.
      hidden: Twelve [[zealot|zealots]] fire it at each new moon, and sell the glass as charms. They fill pilgrims' cells free. The focusing jewel is worth 1,000 silver.
      secret: A captive is tied across the muzzle for every firing, and the next is in two nights. The victims linger in the crypt as five [[afterimage|afterimages]], which would go for the priests first.
      lie: The priests at {here} harm nobody, and pay travellers well to stay for the festival.
      tie:
        to: settlement
        here: This month's captive was taken from {there}, {way}.
        there: The miller's son has vanished, and a twist of copper wire, such as they wear at {here}, lay on his bed.
      choices:
        captive: [a tax collector, a girl who laughed in a service, a priest who did the arithmetic]
      rooms:
        - name: Pilgrims' Stair
          entrance: yes
          has: [stalls]
          exits: [{to: Gun Platform, kind: stairs}, {to: Vestry, kind: door}]
          text: Charms cost 2 silver. Some have a tooth in them. The priests' sandals are wet, and buckets stand by every door.
        - name: Vestry
          has: [beds, console]
          exits: [{to: Crypt, kind: locked}, {to: Gun Platform, kind: stairs}]
          text: Six zealots sleep here, round the speaking tube by which the gun gives its orders. The high priest, {man#1}, has the keys. Anything said into the other end of the tube is obeyed.
        - name: Gun Platform
          size: large
          shape: long
          has: [machine, altar]
          exits: [{to: Crypt, kind: shaft}]
          text: The jewel comes out with a <<repair test>>, or can be put in backwards, which destroys the gun at its next firing. Bound to the carriage, and being well fed, is {captive}.
          hidden: The speaking tube ends inside the breech, where there is room for one.
        - name: Crypt
          has: [pool, coffins]
          text: Five bright figures stand with their arms spread, behind a gutter of running water. A plank would bridge it. Their belongings are piled in a corner, with {treasure}.
        - name: Charm Workshop
          optional: yes
          size: small
          has: [table, fire]
          exits: [{to: Pilgrims' Stair, kind: door}]
          text: An old woman chips glass from the furrow, and keeps back every piece with anything in it. Her son was the third. She has a plank ready, and has been waiting for help.

    The Wall of Names:
      kind: house
      text: Thousands of name tags are nailed to a long house, and ring in the wind. A lamp burns at each end.
      hidden: "{man#1} walks to every wreck and brings back the tags. He can say who came on any ship, and where it lies. He gives a cell for each tag brought in. He offers three cells to anyone who will sit up with him tonight, without a lamp."
      secret: One ship's tags, all sixty, are vanishing by ones. Its crew went underground and lived. As [[undercrew hunter|undercrew hunters]], they are coming back for their names, and he wants to meet them. Six come, and feel along the wall. They cannot read, and have been taking tags at random. If he is given time to say the right names aloud, they weep, and leave {treasure}. A light or a drawn blade starts a fight.
      rumour: Whoever you lost, they can tell you at {here} where the ship came down.
      tie:
        to: underground
        here: The footprints lead to {there}, {way}.
        there: Name tags from {here} hang in a row in the dark, rubbed bright by fingers.

    The Slavers' Mooring:
      kind: mast
      known_as: Black Barge Mooring
      text: A black barge rides at a tall mast, with oars of stretched hide. Someone aboard is beating time.
      hidden: Forty rowers are chained at the sweeps. {man#1}, a [[warlord]], pays 100 silver a head and asks nothing. His ten [[skiff raider|skiff raiders]] sleep on the ground, leaving two on watch. The time being beaten is ship's code, and says HELP US, KEY ON HIS BELT.
      secret: The rowers have filed through all but the master chain, whose key he wears. They would fly their rescuers anywhere for a year. The barge leaves in three days, for mines from which nobody returns. He takes the key off only to gamble, and cannot refuse a high stake, such as a member of the party. The chain could also be cut, in ten noisy minutes. Once the mooring is slipped, those on the ground can only shout. The barge's master keeps 600 silver aboard.
      lie: The black barge at {here} is signing on free hands, at double wages.
      tie:
        to: settlement
        here: His supplier runs a lodging house at {there}, {way}.
        there: Lodgers without friends tend to leave one boarding house at night, in a cart bound for {here}.

    The Egg Keepers:
      kind: dome
      known_as: Three Guards' Dome
      text: Steam clouds the panes of a low dome. Uvane, Dibbik and humans stand guard together at the door, which is not usual.
      hidden: Inside, in warm sand, lie the last thirty eggs of a fifth native people, found in a Wright vault. {woman#1} pays 20 silver a night for sentries, and 60 for a cell.
      secret: The eggs hatch within the week. The machines exterminated them once, and a [[black engine]] has begun quartering the country nearby. Nobody knows what they did to deserve it; the shells are already whispering. It hunts by heat and charge, and will be here in two nights. The eggs could be moved, three to a warm body, or a false dome lit up a mile away. The whisper, to anyone who sleeps beside it, is an offer to be whatever the sleeper would love best.
      rumour: Three peoples have stopped quarrelling at {here}, to sit on some eggs.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The Wrights' reasons are carved at {there}, {way}.
        there: A frieze shows small winged people teaching the Wrights to build, and then eggs like those at {here} being hunted down.

    The Beacon Keep:
      kind: tower
      text: A fire basket tops a tower of fused slag. The door is ten feet up, and deeply clawed.
      hidden: Five [[guard|guards]] shelter any traveller, and light the beacon when something big is moving. Their chart marks every lair within three hexes.
      secret: There were twelve soldiers at midsummer. A [[glass stalker]] got in with the firewood, and lives somewhere in the tower's six floors, taking one a fortnight. Sergeant {woman#1} believes that it is one of the men, and hangs a suspect tomorrow.
      lie: One of the garrison at {here} is a murderer, and there is 200 silver for naming him.
      tie:
        to: lived-in
        here: A deserter at {there}, {way}, saw it feed and was not believed.
        there: A runaway soldier scatters flour round his bed each night, and will say why to anyone bound for {here}.
      choices:
        suspect: [the cook, the youngest recruit, her own corporal]
      rooms:
        - name: Guardroom
          entrance: yes
          has: [table, fire]
          exits: [{to: Wood Store, kind: shaft}, {to: Barrack Floor, kind: stairs}]
          text: Five people sit with their backs to the wall. The sergeant offers 150 silver for proof by dawn. Her case against {suspect} is that he sleeps well.
        - name: Wood Store
          has: [crates, bones]
          text: The prisoner is chained here, and says that something steps over him at night. Behind the logs are seven belt buckles, polished clean, and a sack of flour.
        - name: Barrack Floor
          has: [beds]
          exits: [{to: Chart Room, kind: stairs}]
          text: Everything on the top bunks has been knocked over, and nothing on the lower. There are small round dents in the floor, in sets of four.
        - name: Chart Room
          has: [table, books]
          exits: [{to: Fire Basket, kind: stairs}]
          text: The chart is worth 100 silver. A brass button hangs in the air near the ceiling, until somebody looks at it twice.
          secret: The stalker backs upstairs from flour, paint or a crowd.
        - name: Fire Basket
          size: small
          shape: round
          has: [brazier]
          text: Smoke would show up anything here. A cornered beast must jump or fight, and so must whoever followed it.
        - name: Well Room
          optional: yes
          size: small
          has: [well]
          exits: [{to: Wood Store, kind: door}]
          text: The water is low, and something has been drinking from the bucket without tipping it. Wet prints lead out. A tub of whitewash stands here, left from the spring cleaning.
