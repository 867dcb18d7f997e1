stock:
  landmarks:
    Hangman's Elm:
      kind: monument
      where: {by: road}
      text: Five iron cages creak over the road. Four hold bones, and the fifth has been forced from within.
      hidden: The bars are bent like withies. Bare footprints go up the road and come back, many times, each time from a different direction. At dusk a thin man in rags steps out, and asks each traveller's name. With the party on the road is {woman#1}, a juror, who begs them to say that she is their cook.
      secret: "{man#1} was left to starve here on false witness, and gets out nightly as a [[ghoul]] (<<a champion>>). He has visited seven of the jury. Between whiles he stops travellers, to ask their names. A public retraction would lay him. He can smell a lie on a failed <<persuasion test>>. He would spare her if she swore to speak out, and will wait seven nights for a retraction. Laid to rest, he leaves word of where he hid {treasure}."
      rumour: The jurymen who filled the last cage at {here} are dying, in the order that they voted.
      tie:
        to: settlement
        here: The witness lives at {there}, {way}, and offers 200 silver for guards.
        there: A corn dealer has barred his windows and is hiring guards; he gave the evidence that filled a cage at {here}.

    The Two Brewers:
      kind: inn
      where: {terrain: [plains, forest, hills], by: road}
      text: The inn is big and clean, with a welcoming fire. The stable is full of horses, and the taproom is empty.
      hidden: The best bed costs one silver and is bolted to the floor. There are thirty pairs of boots in the attic, and 520 silver.
      secret: The bed tips into a vat at two in the morning. The landlord and his three sons fight as [[bandit|bandits]]. The maid writes warnings in the gravy, but cannot spell.
      lie: The best bed at {here} is only a silver, and every guest wakes refreshed.
      tie:
        to: any
        here: One guest climbed out, and has got as far as {there}.
        there: A scalded man in a nightshirt, smelling of hops, tries to warn everyone about {here}.
      choices:
        gravy:
          - DONT SLEAP
          - BEWAIR BED
          - RUN AWEIGH
      rooms:
        - name: Taproom
          entrance: yes
          size: large
          has: [table, fire, barrels]
          exits: [{to: Best Bedroom, kind: stairs}, {to: Brewhouse, kind: locked}]
          text: The landlord presses free ale on everyone, and asks who is expecting them. His sons carry the bags upstairs, weighing them. Supper arrives with {gravy} round the rim. The ale is excellent, with a good deal of body.
        - name: Best Bedroom
          has: [beds]
          exits: [{to: Brewhouse, kind: shaft}, {to: Attic, kind: stairs}]
          text: One vast bed, with no rug beside it and a smell of hops. The door bolts on the outside.
          hidden: The hinge shows under the valance, and a dagger would jam it. A son then comes up alone to see what is wrong.
        - name: Brewhouse
          entrance: yes
          size: large
          has: [vats, fire, barrels]
          text: The vat is under the chute, and near boiling by two o'clock (<<damage>> <<each round>>). The family waits round it with paddles, in aprons, and has left its weapons by the yard door. The maid has the key, and will use it if anyone has been kind.
        - name: Attic
          size: small
          has: [chest, crates]
          text: Boots stand in pairs, each labelled with a date. The maid sleeps here, chained by the ankle at night. She has kept every guest's name, spelt as it sounded; their families would give 200 silver to know.

    The Odd Milestone:
      kind: monument
      where: {by: road}
      text: A milestone gives the distance to the capital. As you pass, it seems to have gone up by one.
      hidden: It shows each reader how far they are from what they most want. Walking about and reading again gives a rough direction. A pie seller has moved her stall here, and an unshaven man in spurs offers his horse to anyone who can explain his reading.
      secret: For one traveller in twenty it reads nought. A [[knight]] who saw that has been sitting here for a month, looking at the ditch, the sky and the woman who sells pies. The stone says nought for her too, and she is too proud to mention it. Getting either to speak takes <<persuasion>>, or a trick with the stone and a measured walk. He is due to take a vow of celibacy on Friday.
      rumour: The stone at {here} tells everyone a different distance, and it's never wrong.
      tie:
        to: [ruin, underground]
        here: A miser's chalked workings on the back point to {there}, {way}.
        there: A dead man with a measuring wheel lies a yard short of a buried pot of 300 silver, having started at {here}.

    The Broken Gatehouse:
      kind: ruin
      where: {by: road}
      text: The road goes through a gatehouse twenty paces long. Both portcullises are up, and the floor has been swept.
      hidden: Holes pierce the vault. Going round takes three hours through thorns. A rope ladder is coiled behind the parapet, and a <<notice test>> catches a smell of hot sand.
      secret: Seven [[bandit|bandits]] drop both gates, and pour the sand (<<damage>>) until purses are passed up. They have 470 silver. The windlass takes all seven to raise, so they are helpless for ten minutes after each robbery.
      lie: Nobody has been in {here} for years, and the old garrison's pay is hid upstairs.
      tie:
        to: lived-in
        here: Their spotter sits at {there}, {way}, and sends word of rich travellers.
        there: A friendly ostler admires everyone's baggage, recommends the road by {here}, and then lets a pigeon go.
      choices:
        prisoner:
          - a bishop's cook, who will not be ransomed because they like his pies
          - a toll collector, who has been improving their methods
          - a bride, in no hurry to be rescued
      rooms:
        - name: Gate Passage
          entrance: yes
          shape: long
          has: [sand]
          exits: [{to: Guardroom, kind: locked}, {to: Winding Room, kind: shaft}]
          text: The gates fall when a party reaches the middle. A basket comes down on a string, with a polite note. Anyone pressed flat to the wall is clear of the holes. A cart left under either gate stops it three feet up.
        - name: Guardroom
          entrance: yes
          size: small
          has: [beds, rubble]
          exits: [{to: Winding Room, kind: stairs}]
          text: An ivy-covered breach lets in from the thorns. Here sits {prisoner}. This prisoner knows that all seven will be at the windlass after a robbery, with their backs to the stair.
        - name: Winding Room
          size: large
          has: [machine, fire, vats]
          exits: [{to: Roof, kind: stairs}]
          text: Seven bandits sit round a pan of sand, with their eyes to the holes. While they are winding, none can let go without the bars breaking the others' arms (<<damage>>). They will agree to almost anything at that point.
        - name: Roof
          has: [chest, nest]
          text: The takings are in the pigeon loft, with {small treasure}. The birds carry word of travellers, and a false message would be believed. A boy on watch surrenders at once.

    The Crossroads Grave:
      kind: monument
      known_as: The Crossroads Stake
      where: {terrain: [plains, forest, hills], by: road}
      text: Where a track crosses, a stake stands in the middle of the road. Wheel ruts swerve round it.
      hidden: It goes down through a coffin. The [[ghost]] inside was buried here so that she could not find her way home, and asks each passer for directions. She speaks from dusk, and by day through anyone who touches the stake. {man#1}, a carter, is hammering it in tighter, and says that he is paid to.
      secret: "The dead woman was no suicide: her husband poisoned her. Pull the stake and point, and she goes to see him, leaving her rings, worth 140 silver. Pointed wrongly, she kills someone else. The corpse's hair and nails still show the poison (<<medicine>>), which would convince a magistrate, and she would settle for that. The carter will trade the husband's address for 10 silver, and then ride to warn him."
      rumour: Don't give directions to anyone at {here} unless you're sure of them.
      tie:
        to: [settlement, farm]
        here: The husband lives at {there}, {way}, with his third wife.
        there: A twice-widowed man pays a carter to check the stake at {here}; his new wife has been feeling unwell.

    Saint Julian's Niche:
      kind: shrine
      where: {by: road}
      text: Worn-out shoes fill a wayside niche. One stout pair stands in front, newly greased.
      hidden: Leave your own and take these, and you may travel one extra hex a day. They fit anyone. A barefoot merchant offers 40 silver to anyone who will take a child the rest of the way home.
      secret: On the seventh day they walk to wherever somebody needs help, with the wearer in them. After that they come off, and go home. Their last wearer is limping back barefoot, with a rescued child and strong views. Two [[bandit|bandits]] are an hour behind him, and want the child back. The boots turn by themselves to face that way. Whoever puts them on now has <<bonus>> in the fight, and is let off the seventh day.
      rumour: Borrow the boots at {here} if you're in a hurry, but keep next week free.
      tie:
        to: [ruin, underground]
        here: Next the boots will make for {there}, {way}.
        there: A pedlar lies trapped under a fallen beam, praying steadily to the saint of {here}.

    The Posting House:
      kind: inn
      where: {terrain: [plains, hills], by: road}
      text: A yard with a clock. An ostler stands ready with a saddled horse, watching the road.
      hidden: Fresh horses cost 10 silver a stage. The Crown's rider is nine days late, and the ostler has not liked to sit down. Crows sit along the hayloft roof. A Crown inspector, {man#1}, has come to trace the rider, and offers 50 silver for help in searching. The postmistress offers 50 to have him kept busy.
      secret: The rider came in on time, dead, and is in the hayloft. The postmistress, {woman#1}, has read his dispatch, which orders the march abandoned. She is deciding whether anyone needs to know. The dispatch is a forgery (<<lore>> shows the seal to be reversed), and the rider has a small dart in his neck. The inspector put it there, and is an [[assassin]], come to see that it is delivered.
      rumour: There's been no post through {here} for nine days, and the mistress has gone grey.
      tie:
        to: any
        here: A second rider, with a copy, has reached {there}, {way}.
        there: A Crown courier with a lame horse offers 30 silver to have a sealed packet taken on to {here}.

    The Triumphal Arch:
      kind: ruin
      where: {terrain: [plains, forest, hills], by: road}
      text: A marble arch spans the road, carved with a victory. The ruts go round it on both sides.
      hidden: "Whoever passes under hears cheering, and is fearless until nightfall. A stair in one leg leads to a room of trophies worth 360 silver. Among the carved prisoners is a real one: {man#1}, a carter, chained into the frieze twenty feet up, and turning to marble from the feet. He went under for a bet."
      secret: "The carved captives climb down after anyone who takes the cheers: 2d4 of them, as [[skeleton|skeletons]] with <<medium armour>>. Chiselling off their chains makes peace. The carter has until dawn. There are twelve chains, each ten minutes' work from a ladder, and the carved soldiers jab at the worker (<<light damage>>) unless someone below keeps marching through to be cheered. The freed captives hand down the trophies."
      lie: Ride under {here} and you'll be brave as a lion, with nothing to pay for it.
      tie:
        to: wild
        here: Their own dead lie unmarked at {there}, and they want a stone raised.
        there: A small marble man in chains kneels here among old bones, having walked from {here}.

    The Wagon Ring:
      kind: wreck
      where: {terrain: [plains, forest, hills], by: road}
      text: Six wagons are chained in a circle beside the road, stuck all over with small black arrows. A shirt waves from one.
      hidden: Eight carters have held it for two nights, and have no more water. Their master, {man#1}, offers 300 silver to be brought off with the goods. One crate has air holes, and is being given the last of the water. At dusk a goblin comes out with a white rag, but nobody understands its shouting without <<wits>>.
      secret: Thirty [[goblin|goblins]] lie up in the ditches by day, and have let the party in. They want one crate, which holds their stolen queen. The carters do not know. He does. The goblins attack at moonset with fire. The carters would mutiny if shown the queen, who is two feet high and very grand. Released with proper bows, she grants safe passage from all goblins for a year, and {treasure}.
      rumour: A wagon train is cut off at {here}, and you can see the fire arrows at night.
      tie:
        to: settlement
        here: "{man#1}'s buyer is waiting at {there}, {way}."
        there: A gentleman here has had a small, strong cage made, and is anxious for news of wagons delayed at {here}.

    The Lych Stone:
      kind: stones
      where: {terrain: [hills, mountains, plains], by: road}
      text: Where the road tops a rise, a long flat stone is worn hollow by coffins. A spade leans against it.
      hidden: A body laid here at sunset sits up and answers three questions truly. It must be under ground by dawn. Two sisters are waiting for sunset with their father's body, to ask about his will. They offer 40 silver for a grave, and have just found that the spade has no blade.
      secret: Otherwise it walks, as a [[ghoul]], after whoever questioned it. The soil for a mile around is four inches deep, over rock. Three who were not buried in time live among the boulders, and steal spades. A cairn will do, and takes four people all night, while the three [[ghoul|ghouls]] pull it down. The sisters need only two questions, and would sell the third. He knew where {treasure} was hidden.
      rumour: Carry a murdered man to {here} and he'll tell you who did it.
      tie:
        to: lived-in
        here: A widow is setting out from {there}, {way}, and the killer has offered to help carry.
        there: A widow needs bearers to take her stabbed husband to {here}. His partner has volunteered, and is bringing a knife.

    The Overhang:
      kind: lair
      known_as: {kind: rock}
      where: {terrain: [forest, hills, dense forest, mountains], by: road}
      text: For sixty paces the road runs under a shelf of rock. A horse's leg lies in the ditch, still shod.
      hidden: Grooves are worn in the lip above. A chimney behind a holly leads up to a ledge, with saddles, bones and 430 silver.
      secret: A [[wyvern]] lies along the top and lets down its tail, stinging the last rider. It never shows more than that. The tail could be noosed to a wagon, or cut off at one blow by someone ready for it.
      rumour: Parties come out from under {here} one short, and never hear a thing.
      tie:
        to: lived-in
        here: A carrier who lived through the sting is at {there}, {way}; his blood is an antidote.
        there: A carrier with a fist-sized scar on his neck sells his blood at 25 silver a dose, against the sting of {here}.
      rooms:
        - name: Road Shelf
          size: vast
          entrance: yes
          has: [bones]
          exits: [{to: Chimney, kind: secret}]
          text: Horses sweat and baulk here. A carrier waits at one end, and offers 20 silver to anyone who will ride last. Drops of something have burnt small holes in the road, all in a line under the grooves.
        - name: Chimney
          size: small
          has: [roots]
          exits: [{to: Ledge, kind: shaft}]
          text: Behind the holly a crack goes up forty feet (<<climbing>>). Halfway, a groom is wedged, alive, with a swollen arm. He whispers that it sleeps for an hour after eating, and cannot turn round on the ledge.
        - name: Ledge
          size: large
          has: [nest, bones]
          text: The [[wyvern]] lies with its head over the far edge and its back to the chimney. It is too fat to fly. The silver is in saddlebags under its wing (<<stealth>>). Four people with a pole could lever it off.
          hidden: Under the saddles is {treasure}.

    Wardens' Post:
      kind: keep
      where: {terrain: [plains, hills, forest], by: road}
      text: Riderless horses stand at the gate of a small stone fort. A bell is tolling, unevenly.
      hidden: "Of twelve road wardens, three came back last night. Their sergeant, {woman#1}, swears in anyone willing: 5 silver a day, a horse, and a badge that commands a bed anywhere. There are five hours of daylight, a gate that sags, a barrel of pitch, and a cook who refuses to bar the door against his own son."
      secret: The patrol met a [[sorcerer]] driving a cart of corpses, and he now has nine more, mounted, as [[skeleton|skeletons]] in wardens' coats. They will be back at dusk, and they know the password. The dead still answer to the bell, and fall in for inspection when it is rung properly. The sergeant cannot bear to use that. Holding the fort earns 150 silver and the badges for life.
      rumour: They'll give a horse and a badge at {here} to anyone who can stay in the saddle.
      tie:
        to: ruin
        here: The sorcerer has stabled the cart at {there}, {way}, and sleeps by day.
        there: A [[sorcerer]] sleeps under a stinking cart here, with 350 silver and a plan of {here}.

    The Paved Mile:
      kind: landmark
      where: {by: road}
      text: For one mile the road is dead straight and perfectly paved. Not a weed grows in the joints.
      hidden: A [[stone sentinel]] maintains it, and removes obstructions, including anyone who stands still. The ditch holds centuries of these, with 240 silver. A carter's axle has broken halfway along, with his wife in labour in the back. Something tall is walking towards them from the far end, and will arrive in ten minutes.
      secret: "The sentinel has run out of stone, and would pave onward if supplied. It does a mile a week, straight, through anything. It ignores anything that is moving, however slowly, and stops to mend any damage first: a prised-up slab buys five minutes. Those that it throws suffer <<heavy damage>>. The carter pays with a mule and a godchild."
      lie: Travellers drop silver all along {here}, and it's the safest place on the road to camp.
      tie:
        to: any
        here: The paving's line leads directly through {there}.
        there: An old survey peg stands in the very middle of this place, marked as the next stage from {here}.

    The Robbers' Well:
      kind: well
      known_as: Thickrope Well
      where: {terrain: [plains, forest], by: road}
      text: Stone benches surround a roadside well with a tiled roof. Its rope is far thicker than any bucket needs.
      hidden: Fifty feet down, just above the water, a door opens on a stable, a dormitory and a strongroom with 540 silver. The gang that dug them was hanged last year.
      secret: Nobody has fed the dogs. Of twelve [[war dog|war dogs]], three are left, and they are the largest. The strongroom key is on one's collar. A ramp behind the stable comes up in a thicket, bolted from within.
      rumour: They hanged the gang that worked the road by {here}, but never found where it slept.
      tie:
        to: lived-in
        here: The gang's kennel boy is at {there}, {way}, and the dogs would still obey him.
        there: A boy with a branded thumb cries at night about some dogs that he left shut up under {here}.
      choices:
        word:
          - Supper
          - Bishop
          - Bedtime
      rooms:
        - name: Well Door
          entrance: yes
          size: small
          has: [well]
          exits: [{to: Stable, kind: door}]
          text: A ledge, a bell pull and a door scored by claws on the inside. Something heavy hits it at the first sound. Chalked on the lintel, for forgetful robbers, is "Say {word}".
          secret: The word makes the dogs sit for <<a round>>. It works three times.
        - name: Stable
          size: large
          has: [stalls, bones]
          exits: [Dormitory, {to: Ramp, kind: locked}]
          text: Three gaunt [[war dog|war dogs]] live among the bones of the horses and of each other. They go for food before throats. Fed twice, and spoken to firmly (<<survival>>), the leader lets her collar be handled, and all three follow.
        - name: Dormitory
          has: [beds, table]
          exits: [{to: Strongroom, kind: locked}]
          text: Nine bunks, and a game of cards laid face down. A board lists the gang's shares, including one for "the Constable".
          hidden: His receipts are in a boot, and he would pay 150 silver for them.
        - name: Strongroom
          size: small
          has: [chest]
          text: The silver is in nine bags, and with it is {treasure}. A crossbow is aimed at the door, at the height of a man's chest (<<damage>>). The door has a low hatch, with knee marks before it.
        - name: Ramp
          entrance: yes
          shape: long
          has: [cart]
          text: A muffled cart stands ready, with sacking on its wheels. The doors above are bolted on this side, and from the thicket they look like a heap of brush. Whining can be heard through them.

    The Gates of Nowhere:
      kind: ruin
      where: {terrain: [plains, forest], by: road}
      text: Wrought-iron gates stand by the road between two lodges. Behind them is a ploughed field.
      hidden: In one lodge hangs a bell pull; ring, and a voice from the ground asks who is calling.
      secret: The house sank whole on the night of a card party. A shaft in the lodge cellar leads down to it, where four [[ghoul|ghouls]] in silk are still playing, for a pot of 550 silver. They need a fifth.
      rumour: Ring at {here} and you'll be asked in for cards.
      tie:
        to: any
        here: The player who left early, with an ace in his sleeve, is at {there}.
        there: An old gambler carries one earth-stained ace, which would win the hand still being played under {here}.
      choices:
        stake:
          - a year of your life
          - your left hand
          - the colour of your eyes
      rooms:
        - name: Lodge
          entrance: yes
          size: small
          has: [bell, rubble]
          exits: [{to: Hall, kind: shaft}]
          text: The voice asks for names and titles, and announces them to someone far below. A basket chair comes creaking up the shaft. Those who climb down unannounced are taken for tradesmen, and therefore for food.
        - name: Hall
          has: [pillars, roots]
          exits: [{to: Card Room, kind: door}, {to: Supper Room, kind: door}]
          text: "The floor tilts, and earth presses at the windows. A [[skeleton]] footman takes cloaks and swords. He shows a card on a tray, in his own writing: \"Her ladyship cheats. Do not win by much.\""
        - name: Card Room
          shape: octagon
          has: [table, fire]
          text: Four ghouls make room. The stake is 50 silver or {stake}, and three <<wits tests>> take the pot. One is reading hands in a mirror; exposing her sets them on each other.
          secret: Nobody may leave before the rubber ends. It ends if the clock is made to strike.
        - name: Supper Room
          has: [table, bones]
          text: The other guests are here, on dishes. A tall clock has stopped at five to midnight, with a finger bone in its works.
          hidden: Among the wraps and fans is {treasure}.

    The Drove Smithy:
      kind: house
      where: {terrain: [plains, hills], by: road}
      text: Outside a forge, an ox is slung in a frame. Thousands of worn half-shoes are heaped behind.
      hidden: "{woman#1} shoes anything. For 40 silver she fits a horse with shoes that leave tracks pointing backwards. She asks the party to stay the night and work the bellows, and keeps looking at the road. She offers free shoeing for life."
      secret: Once a year she is woken to shoe a black horse with a human voice, and paid in gold. Last time it whispered a name, and begged. The rider, a [[sorcerer]], is due tonight. The bridle holds the spell, and he never lets go of the rein except to pay. Slipping it takes <<thievery>>, or a quarrel over the bill. He then has no mount and half his power, and the girl has a hammer. His purse holds 300 silver.
      rumour: The smith at {here} can make it look as if you went the other way.
      tie:
        to: settlement
        here: The name was that of a girl missing from {there}, {way}.
        there: A bridle was left on the bed of a missing girl, and hoofprints led off towards {here}.

    Saint Maur's Hospital:
      kind: temple
      where: {terrain: [plains, forest, hills], by: road}
      text: Lepers' clappers hang at the gate of a fortified chapel. The sentries wear gloves, and silver masks.
      hidden: Seven sick [[knight|knights]] keep the road, and escort anyone one hex for nothing. They feel no pain, and ignore their wounds until they drop. The disease is not easily caught. The youngest, {woman#1}, asks the party privately to look at her arm. She is to take the mask tomorrow.
      secret: Each knight hopes to die fighting before his hands fail. Their master, {man#1}, has about a month, and will go first through any door that the party cares to name. His mask and sword go to whoever brings back the body. {woman#1} has only ringworm (<<medicine>>), and once masked may never leave. The master knows this, but needs a seventh to keep the charter. He would release her for a recruit, or for one fight good enough to end the order on.
      rumour: The masked knights of {here} will fight anything, and ask no share.
      tie:
        to: underground
        here: The last to ride out fell at {there}, {way}.
        there: A knight in a silver mask lies here among five dead [[ghoul|ghouls]]. His brothers at {here} would give 200 silver for the body.

    The Hedge of Bills:
      kind: monument
      where: {by: road}
      text: Notices are pasted one on another, inches thick, along a roadside wall. A brush stands in a pot.
      hidden: Current rewards total 700 silver. Peeling down through the layers gives forty years of crime, and one face that recurs without ageing. Two [[hunter|hunters]] are reading the newest bill, and looking from it to the party. A small clerk with paste on his cuffs is walking quickly away.
      secret: A bill posted here is on every wall in the march by morning. Nobody checks them. One of the party is up already, with a good likeness, for 100. The clerk is paid 5 silver a bill by a thief who needs others blamed, and will name her if caught. Tearing a bill down does nothing; pasting CAUGHT across it works everywhere. The hunters would take 30 silver to wait an hour.
      rumour: Paste a face up at {here} and there'll be nowhere it can hide.
      tie:
        to: any
        here: The ageless face belongs to someone now at {there}, {way}.
        there: A pleasant young person, wanted for forty years, offers 50 silver to have some old posters removed from {here}.

    The Culvert:
      kind: dungeon
      known_as: {kind: landmark}
      where: {by: road}
      text: Tall enough to stoop in, a stone drain runs under the road. Drag marks lead into it from the verge.
      hidden: "A breach in its side opens on an older sewer: a silted gallery, a sump crossed by one plank, and a dry cistern. Three [[rat swarm|rat swarms]] nest along it. The cistern holds 380 silver in travellers' goods."
      secret: An [[assassin]] has lived there for years, taking one sleeper a month from the roadside. He knows each step in the dark, and begins by breaking the lantern. He has sawn the plank.
      rumour: Don't camp near {here}; people get up in the night there and aren't seen again.
      tie:
        to: settlement
        here: He sells what he takes at {there}, {way}, where he is thought a ragman.
        there: A ragman calls monthly with good boots and cloaks, all a little damp, and leaves in the direction of {here}.
      choices:
        sleeper:
          - a pedlar
          - a Crown messenger
          - a girl who was running away to be married
      rooms:
        - name: Drain
          entrance: yes
          shape: long
          has: [stream]
          exits: [Silted Gallery]
          text: The drag marks end at a hole in the side. Broken lantern glass crunches underfoot, from many different lanterns. A thread is stretched across at shin height (<<notice>>), and rings a bell far inside.
        - name: Silted Gallery
          shape: long
          has: [sand, nest]
          exits: [Sump, {to: Ragman's Crawl, kind: secret}]
          text: The roof is four feet above the mud, and the rats run along ledges at the level of the face. They keep off anyone who smells of the tar in a pot by the entrance.
          hidden: One set of footprints goes into the wall.
        - name: Sump
          has: [pit, water]
          exits: [Cistern]
          text: A plank crosses twelve feet of black slime. It is clean in the middle, where nobody has ever trodden, and breaks there. A slingstone comes out of the dark at the light as the first person crosses.
        - name: Cistern
          shape: round
          has: [crates, beds]
          exits: [Ragman's Crawl]
          text: The goods are sorted and folded. Tied to a ring is {sleeper}, taken last night. If losing, the killer puts a knife to this throat, and bargains for ten minutes' start.
          hidden: His own savings are {treasure}.
        - name: Ragman's Crawl
          size: small
          has: [rubble]
          text: His private way round the sump. A ragman's coat and a pleasant hat hang on a nail. Someone waiting here in the dark would have him at <<large penalty>>, for he has never been surprised.

    The Snow Poles:
      kind: landmark
      where: {terrain: [mountains, hills], by: road}
      text: Tall striped poles mark the road past a fallen refuge hut. They lead off in a confident curve.
      hidden: "The true road goes straight. The poles end at a cornice: <<roll notice>>, or fall forty feet. Three wagons lie below, with 310 silver in goods. Cloud is coming down now. A family with a handcart is a quarter of a mile ahead, following the poles, and out of earshot."
      secret: An [[ogre]] moves them whenever the cloud comes down, and waits at the bottom with a bag. It is the only idea he has ever had. Catching the family takes <<athletics>>. Below, the ogre has a live muleteer in his bag. If the poles are moved while he is out, he follows them himself, trustingly. The road's wardens pay 100 silver for his hat.
      lie: Take the short cut marked by {here}; it's safe in any weather.
      tie:
        to: any
        here: The road warden who should tend the poles is drunk at {there}.
        there: A road warden draws his pay here, and has not been up to {here} in a year.

    The Green Tunnel:
      kind: grove
      where: {terrain: [forest, dense forest], by: road}
      text: The trees meet overhead, and the road runs on in green dusk. Each trunk has a white ring painted on it.
      hidden: The law requires a bowshot cleared on each side, and the marked trees are to come down. Six axes lie in the road, with their handles in leaf. A foreman and twenty men with torches are nerving themselves at one end. He offers 40 silver to anyone who will go in first and talk.
      secret: "Three [[walking oak|walking oaks]] offer terms: spare the trees, and no robber shall ever leave this stretch alive. They have made a start, and the robbers' 210 silver hangs overhead. The oaks count as a robber anyone who has ever stolen, and ask each traveller. One of their prisoners is alive, a boy who took a turnip. They would accept a fairer rule, if it were simple. Peace earns the silver; fire brings all three out."
      rumour: The woodmen sent to {here} came back without their axes, and thoughtful.
      tie:
        to: settlement
        here: The order can only be withdrawn by the sheriff's clerk at {there}.
        there: A clerk is raising twenty men with torches, since axes have failed at {here}.

    The Causeway Chapel:
      kind: shrine
      where: {terrain: swamp, by: road}
      text: The road runs on a bank through the reeds. Halfway along is a tiny chapel, with a bell and a tide of mud on the floor.
      hidden: A notice asks travellers to ring, count fifty, and go on. Something large can be heard moving off the road ahead. Today the bell makes no sound, and the way ahead is blocked by what looks like a fallen tree. A funeral and a drove of geese are waiting, and would pay 60 silver between them.
      secret: A [[lindworm]] basks on the causeway, and has been trained for a century to make way. The clapper has just been stolen, for 3 silver of iron. Any iron hung in the bell gives the wrong note, and it comes to see why; filing it true takes <<repair>> or <<performance>>. It can also be led off with milk, or climbed over (<<stealth>>).
      lie: The worm of {here} is long dead, so the causeway is safe and there's no need to ring.
      tie:
        to: any
        here: The thief is at {there}, using the clapper to crack nuts.
        there: A tramp cracks nuts with a bell clapper, and says that nobody at {here} will miss it.

    The Caravanserai:
      kind: ruin
      where: {terrain: [plains, forest], by: road}
      text: Foreign arches enclose a courtyard by the road. The air smells of cinnamon, and there is sand on the step.
      hidden: The gate on the far side opens on a desert, under other stars. At each full moon a caravan comes in, and trades pepper and steel at a quarter of their price, for furs and fresh water. Six swathed men sit round a fire of furniture, and offer coffee. They have few words of the language, and are badly cold. The moon is full tomorrow.
      secret: The caravan leaves at moonset, and the gate is a blank wall again. Six desert [[bandit|bandits]] were left behind last month. They need hostages to be sure of a place. They were put off for theft, and the caravan master will take them back only for 200 silver or a good word from a local (<<hard persuasion>>). The coffee is drugged. Helped instead, they give a sword of watered steel, worth 300.
      rumour: Take furs to {here} at the full moon and you'll come home rich, if you come home.
      tie:
        to: lived-in
        here: A woman at {there}, {way}, wants her son fetched from the other side.
        there: A furrier's widow has had a letter, full of sand, from a son who stayed too long at {here}.

    The Old Kings' Tunnel:
      kind: dungeon
      where: {terrain: [hills, mountains], by: road}
      text: The road bends away from a walled-up tunnel mouth. Some of the stones have been pushed out, from inside.
      hidden: It runs for two miles under the hill, and saves a day. Halfway is a buried town of stables and shops, where a caravan stands with 750 silver on its dead mules.
      secret: "The air is bad beyond the town: <<roll poison>> every ten minutes, or <<be exhausted>>. Candles burn blue first. Ten [[skeleton|skeletons]], who need none, wait there until travellers begin to sit down. A jammed shutter overhead would let in the wind."
      rumour: There's a whole caravan inside {here}, that went in and never came out of the other end.
      tie:
        to: wild
        here: The air shaft comes up at {there}, {way}, and could be cleared from above.
        there: A bronze grating here is choked with earth and nests. Cleared, it sighs, and lets fresh air down into {here}.
      choices:
        survivor:
          - a mule driver's [[ghost]], who keeps yawning
          - a [[knocker]] with a caged linnet
      rooms:
        - name: Broken Wall
          entrance: yes
          has: [rubble]
          exits: [Halfway Town]
          text: The stones were pushed out by one man, whose bones lie just short of the daylight. He has scratched "Don't sit down". A row of niches holds stubs of candle, left for travellers.
        - name: Halfway Town
          size: huge
          has: [stalls, cart, pillars]
          exits: [Blue Mile, {to: Shutter Loft, kind: stairs}]
          text: Shops and stables are cut in the rock. The caravan stands in the street, with each mule's load on its bones. At the far end, where flames turn blue, waits {survivor}, and points upward.
          secret: The mules with the silver are the last six, well inside the bad air. Unloading takes thirty minutes.
        - name: Blue Mile
          size: vast
          entrance: yes
          shape: long
          has: [benches, bones]
          text: Inviting benches line the way to the far mouth. Ten [[skeleton|skeletons]] stand behind them, holding pillows. They never attack anyone who is upright, but walk alongside, offering.
          hidden: One sleeper has {treasure} under his head.
        - name: Shutter Loft
          size: small
          has: [machine]
          text: A bronze wheel is jammed with a crowbar, on purpose. Freeing it takes <<hard strength>>, or oil and an hour. The wind then clears the tunnel in a day, and blows the skeletons off their feet. Carriers would pay 200 silver for the news.

    The Queen's Cross:
      kind: monument
      where: {terrain: [plains, forest, hills], by: road}
      text: A slender stone cross, with a queen in each niche. One of the queens is holding fresh flowers.
      hidden: Her coffin rested here for one night. No one sleeping on its steps can be harmed before dawn. {man#1}, a herald, has come with two masons and a warrant to lift the steps. The sleepers have linked arms. Each side asks the party for help; he offers 100 silver, and they have a hen.
      secret: The queen's heart was stolen that night and is under the third step, in a gold box worth 450 silver. The peace comes from the heart, and would travel with it. Thirty homeless people sleep here. The herald wants the heart for a prince who fears poison. Nobody can be dragged off by night, so he will start at dawn. He has never seen the box, and any heart in a gilt case would satisfy him.
      rumour: Nobody was ever robbed or bitten on the steps of {here}.
      tie:
        to: underground
        here: The thief, the queen's chaplain, wrote it all down at {there}, {way}.
        there: A chaplain's bones lie beside a love letter to a queen, telling what he hid at {here}.

    The Muster Inn:
      kind: inn
      where: {by: road}
      text: Shields hang along the front of a big inn, some of them split. People in armour are practising in the yard.
      hidden: Beds are 3 silver. Any [[soldier]] or [[hunter]] here can be hired for 5 a day and a share. Over the fire, {woman#1} chalks up each company that sets out, and wipes off the dead. A boy asks each newcomer whether they have met his mother, whose name is still on the board. Tonight a loud company is offering to buy her room.
      secret: "{woman#1} holds the delvers' savings, 1,100 silver, and keeps what is unclaimed after a year. A company of five is ten days overdue. She has said nothing to their friends, and is sleeping badly. Asked kindly, the landlady confesses that she sold the five a map that she knew was doubtful. She gives a copy, two hirelings free, and 100 silver for each brought back alive."
      rumour: If you need swords at your back, hire them at {here}.
      tie:
        to: underground
        here: The five went to {there}, {way}, and two are alive.
        there: Behind a barricade of packs, two starving delvers from {here} are holding off six [[skeleton|skeletons]].

    The Rout:
      kind: battlefield
      where: {terrain: [plains, hills, forest], by: road}
      text: Broken wagons line the road for a mile. Boots, drums and shields lie where they were thrown, all pointing one way.
      hidden: A search turns up any common gear. Walking the other way, towards what they ran from, needs a <<nerve test>> each hundred paces, three in all. A drummer, {man#1}, lives in a wagon at the halfway mark. He has got ten paces farther each year, and asks for company.
      secret: At the end a black banner stands in the ground, beside the pay chest, 700 silver. All who see it spread must <<roll hard fear>>, whichever side they are on. It can be furled by someone with their eyes shut. The drum gives <<bonus>> on every test of the walk. The blindfolded must be steered by shouts from behind, past a pit and a nest of [[adder|adders]]. The furled banner works again whenever it is opened, on everyone.
      rumour: A whole army ran from {here} and left its pay, and nobody can get near enough to see why.
      tie:
        to: any
        here: The banner's bearer, a blind man, is at {there}, {way}, and wants it back.
        there: A blind foreign soldier offers 300 silver to be led to {here}, and does not say what he will do next.

    The Mounting Block:
      kind: rock
      where: {by: road}
      text: Three stone steps stand by the road, leading to nothing. The top one is worn hollow.
      hidden: Anyone who stands there and throws a leg over finds an unseen horse beneath them. It is a good one, and goes until sunset. A stout farmer is sitting five feet up in the air, going round in circles. He cannot find the reins, and offers 15 silver to be got down (<<riding>>).
      secret: The horse belongs to a [[fair knight]], who left it for a moment two hundred years ago. There is one chance in six that this is the day he comes back. The knight takes a borrower's apology well if the horse has been rubbed down and fed, and lends it for a month. Otherwise he puts the saddle on the borrower, until sunset.
      rumour: There's always a horse waiting at {here}, though you'll have to take it on trust.
      tie:
        to: wild
        here: The horse's owner is at {there}, just finishing a conversation.
        there: A tall gentleman in green is saying goodbye to a thorn bush, and mentions that his horse is at {here}.

    Traitors' Gate:
      kind: ruin
      where: {terrain: [plains, hills, swamp], by: road}
      text: The road passes through the gate of a vanished town wall. Five heads are spiked above it.
      hidden: "They still hold meetings. They know every back way and safe house in the march, and will tell those who swear to the cause. They ask the party to judge between them. Each says where he was on the night: four were taken in their beds, and the leader, fully dressed, at the stable."
      secret: "One of the five betrayed the others, and they have been trying to work out which for thirty years. It was their leader. A [[crow swarm]] attacks anyone who climbs up. Asked why his boots were on, the leader blusters, and then weeps: they had his daughter. The others want him thrown in the ditch, and he asks to be taken to her. Either way, they give a password that any outlaw will honour."
      rumour: The heads at {here} are still plotting.
      tie:
        to: underground
        here: The rebels' war chest is at {there}, {way}, for whoever names the traitor.
        there: A chest of 500 silver lies here under a rebel flag, with five names on it, all now spiked at {here}.

    The Cutting:
      kind: landmark
      where: {terrain: [hills, mountains], by: road}
      text: The road squeezes through a slot in the rock. Half of a doorway shows in one wall, and the other half opposite.
      hidden: The road builders cut through a tomb. The king's side has his bones and 200 silver; the queen's has hers and 300. A wool train is stuck at the entrance with a broken-legged horse, and its master offers 80 silver to have the way made safe by morning. He suggests salt and a hammer.
      secret: Each night two [[ghost|ghosts]] stand in the doorways, unable to cross the iron-shod ruts, and in their grief they stampede horses. A plank laid overhead would do. The doorways are thirty feet up (<<climbing>>), and the only long timber is his wagon's pole, which has iron fittings to be drawn. United, the pair give the 500 as a wedding gift. Robbed, they ride the thief's horse to death.
      rumour: Never take a horse through {here} after dark.
      tie:
        to: any
        here: The couple's child's urn went with the rubble to {there}, {way}.
        there: A small painted urn lies in a load of road stone from {here}, and cries at night.

    The Kindly Farm:
      kind: farm
      where: {terrain: [plains, forest], by: road}
      text: Milk, bread and a box for money are set out on a table by the gate. Nobody is watching it.
      hidden: The farm is spotless and deserted. The cows are milked, the loaves are warm, and the box holds 340 silver. A bailiff, {man#1}, is making an inventory for ten years' unpaid rent. He has eaten a loaf without paying. There is a scarecrow at the gate that was not there before.
      secret: The family died ten years ago, and their [[scarecrow|scarecrows]], four of them, have carried on. They stand still when looked at. Anyone who underpays is followed, and found next day on a pole. They take the bailiff at dusk unless someone pays his penny, and he is too proud to allow it. They can nod and point, and would like a letter written. Whoever settles the rent of 90 silver has bed and board here for ever.
      lie: Everyone's gone from {here}, the cash box is full, and nobody would know if you took it.
      tie:
        to: [settlement, inn, castle]
        here: The money is being saved for a daughter in service at {there}, {way}.
        there: A maid has not been home to {here} in ten years, but gets a cheese each birthday, with straw in the wrapping.

    The Bridge of Shops:
      kind: house
      where: {terrain: [plains, forest, hills], by: bridge}
      text: Six narrow houses stand on the bridge, leaning together over the road. Their privies overhang the water.
      hidden: "A cutler, a glover and a pawnbroker trade here. Built on no land, they pay no tax, and sell at a tenth off. Each offers a further tenth off for something that the customer has never told anyone. The glover is grey with fear: her rent is due tonight, and she has nothing."
      secret: "The shopkeepers' rent goes down a trapdoor to a [[river hag]]: one secret a week, each. They have run out of their own, and are wonderfully interested in customers. A defaulter goes down the trapdoor herself. Any secret sold is known to the teller's worst enemy in a month. The hag has one of her own, that she is bald under the weed; anyone who dives and sees it can name their terms."
      rumour: The shopkeepers at {here} are the best listeners you'll ever meet.
      tie:
        to: wild
        here: The hag sells the secrets on, at {there}, {way}.
        there: Corked bottles are hidden here, each whispering something confided at {here}, with a price on the label.

    Troll's Arch:
      kind: crossing
      known_as: Pate Bridge
      where: {terrain: [plains, forest, hills, swamp], by: bridge}
      text: Skulls are mortared into the parapet of the bridge, in place of coping stones. There is room for a few more.
      hidden: Carts cross only in full sun, and at a gallop. Under the arch is a door, and behind it a wet stair, three chambers and 510 silver.
      secret: The [[troll]] is <<a champion>>, and fights with its feet in the river, reaching up over the side. It cannot bear to see the bridge damaged, and would come right out on to the road to stop that.
      lie: The thing under {here} died last winter, and its hoard is there for the fetching.
      tie:
        to: lived-in
        here: A mason at {there}, {way}, knows which stone to start on.
        there: A mason whose daughter's skull is in the parapet of {here} has a crowbar, a plan, and no one to stand behind him.
      choices:
        guest:
          - a mason, kept to do the pointing
          - a goat, which it is afraid of
          - a toll keeper's widow, who does its accounts
      rooms:
        - name: Under the Arch
          entrance: yes
          has: [stream, bones]
          exits: [{to: Wet Stair, kind: door}]
          text: "By night the troll stands here, waist deep. By day the door is shut, and snoring comes through it. A board gives the toll: one head in every twenty. It is exact, and the count stands at eighteen."
        - name: Wet Stair
          shape: long
          has: [water]
          exits: [{to: Workshop, kind: stairs}]
          text: Each step is a yard high, and slimy. Buckets of mortar stand about, and a set of beautifully kept trowels. A fall (<<agility>>) ends in the room below, loudly.
        - name: Workshop
          has: [table, bones]
          exits: [Bedchamber]
          text: Skulls are ranged by size beside a model of the bridge. Here lives {guest}. Threatening the model works nearly as well as threatening the bridge.
          secret: It wants skulls only because they do not weather. It would take good coping stones instead, forty of them.
        - name: Bedchamber
          shape: round
          has: [beds, chest]
          text: The troll sleeps on its silver, and on {treasure}. It turns over every ten minutes. One stone in the roof drips daylight, and knocking it out would put a sunbeam across the door.

    The Chantry Pier:
      kind: temple
      where: {by: bridge}
      text: From the middle of the bridge juts a chapel the size of a cupboard. Its priest has to stand outside.
      hidden: "{man#1} blesses travellers for a silver. A trap in the floor leads down inside the pier, to a crypt below the river."
      secret: A mason was walled in there to make the bridge stand, and his [[ghost]] has held it for two centuries on the promise of a daily prayer. The priest skips Mondays, and cracks are showing.
      rumour: Don't cross {here} on a Monday.
      tie:
        to: [temple, settlement]
        here: The mason would rather lie at {there}, and would show how to mend the pier properly.
        there: A mason's wife is buried here, with half the stone left blank for a husband who went to work at {here}.
      choices:
        reason:
          - visits a widow
          - goes fishing
          - lies drunk
      rooms:
        - name: Chapel
          entrance: yes
          size: small
          has: [altar]
          exits: [{to: Pier Stair, kind: shaft}]
          text: There is room for one to kneel. Today is Monday, the priest {reason}, and a loaded wool train is an hour away. Mortar trickles from the roof. A voice under the floor says "I can't keep this up."
        - name: Pier Stair
          size: small
          shape: round
          has: [rubble]
          exits: [{to: Crypt, kind: stairs}]
          text: Water spurts through the joints. Three timber props have slipped, and resetting them takes <<repair>> and <<strength>>. Each buys an hour. Any cart passing overhead brings down stones (<<light damage>>).
        - name: Crypt
          has: [water, bones, pillars]
          text: "The mason stands inside the wall, with his arms up. Anyone's prayer will do, if it uses his name, which he has forgotten. He would rather be let go, and can direct a proper repair: six people, for a week."
          hidden: His name is on his mallet, under the water. Beside it is the foundation gift, {treasure}.

    The Burnt Span:
      kind: ruin
      where: {by: bridge}
      text: The middle of the bridge is new planks, laid loose over charred beams. Arrowheads stud the rail.
      hidden: Three people held it against an army while it was fired behind them. Their armour lies in fifteen feet of water, and is worth 450 silver. A wedding party with seven ceremonial swords is about to cross, laughing at the warning. Bubbles are rising.
      secret: The three climb up as [[skeleton|skeletons]] whenever more than six armed people cross together, from either side. Anyone being chased finds this useful. The three fight as [[knight|knights]], and can be halted by anyone who speaks like an officer (<<intimidation>>). They ask whether the town was saved. It was not. A kind lie sends them back down; the truth, well told, makes them hand over their armour and rest.
      rumour: If there's a crowd after you, make for {here}, and cross in ones and twos.
      tie:
        to: [temple, settlement, keep]
        here: The defenders' medals were sent to {there}, and presenting them would end the watch.
        there: Three unclaimed medals hang here, awarded for the defence of {here}.

    The Covered Bridge:
      kind: crossing
      where: {terrain: [forest, dense forest, hills, mountains], by: bridge}
      text: The bridge is a long wooden tunnel, dark in the middle. Travellers' hats lie about the entrance.
      hidden: The rafters are thick with web, and two [[giant spider|giant spiders]] take the tallest of each party. Locals cross stooping, with a turnip on a pole. A muffled voice overhead is giving orders. An old woman at the entrance sells turnips on poles, at 2 silver, and is doing well.
      secret: The bundles overhead hold 220 silver and a live sergeant. The web is also most of what is holding the bridge together, and it burns very well. The turnip seller feeds the spiders in slack weeks, and whistles to tell them of anyone who has not bought. Reaching the sergeant takes <<climbing>>, and each bundle cut down drops a plank. The sergeant pays 60 silver, and can get any gate in the march opened.
      lie: Robbers hide their takings in the rafters of {here}, and a big torch is all you need.
      tie:
        to: any
        here: The sergeant's recruits marched on to {there} without noticing.
        there: Eight short recruits have been marking time here for days, having had no order since {here}.

    The Thieves' Tomb:
      kind: tomb
      known_as: The Polished Door
      where: {by: road}
      text: Pillared tombs line the road, all broken open but one. Its bronze door is polished by trying hands.
      hidden: The lock needs <<hard thievery>>. Within are a stair that turns to a slide, a room of darts (<<damage>>), and a coffin slung over a pit on one chain.
      secret: A master burglar built it to find an heir. The coffin holds 600 silver and her picks, which give <<thievery bonus>>. Her [[ghost]] watches with interest, and attacks only those who use a hammer.
      rumour: The best thief who ever lived is in {here}, and left everything to whoever can get at it.
      tie:
        to: any
        here: Her one pupil, who lost a foot there, is at {there}, {way}.
        there: A one-footed locksmith will describe the first two traps at {here}, for a tenth of the coffin.
      choices:
        remark:
          - that it was neatly done
          - that she could do as much at nine
          - that she has seen it done faster with a herring bone
      rooms:
        - name: Vestibule
          entrance: yes
          size: small
          has: [statue]
          exits: [{to: Stair Foot, kind: stairs}]
          text: Her statue holds out an open purse with one gold coin in it, above the words TAKE NOTHING THAT IS OFFERED. A dry voice observes, of the lock-picking, {remark}.
          secret: Lifting the coin arms the stair. Left alone, it is only a stair.
        - name: Stair Foot
          shape: long
          has: [bones]
          exits: [{to: Dart Room, kind: door}]
          text: The steps fold flat, and deliver people on to a row of spikes (<<damage>>). The handrail is worn bright on its underside, where she used to go down hanging from it.
        - name: Dart Room
          shape: square
          has: [pillars]
          exits: [{to: Coffin Room, kind: door}, {to: Tradesmen's Entrance, kind: secret}]
          text: The walls are full of holes, and the floor is tiled with coins, keys and nooses. The darts fire for anyone who steps on a coin or a noose. All of them fly above knee height.
        - name: Coffin Room
          shape: round
          has: [pit, sarcophagus]
          text: The coffin hangs ten feet out, and tips if weight is put on either end. Two people can balance it, or one with <<hard agility>>. The pit does <<heavy damage>>.
          secret: She names the winner her heir, and afterwards whispers one warning a month.
        - name: Tradesmen's Entrance
          optional: yes
          size: small
          has: [chest]
          text: A snug closet, with a stool, a peephole and a lever that locks every trap. A note says "Best of all is not to go the way they expect." With it is {treasure}.

    The Pay Train's End:
      kind: wreck
      known_as: The Standing Wagons
      where: {by: road}
      text: Three Crown wagons stand in the road, with grass through the wheels. Traffic has worn a way round them.
      hidden: The chests are open and full, 800 silver. Round them lie eight robbers, of different dates, without a mark. The priest has come, and is about to bless the coin and hand it out to forty poor people, who are queuing with their children. The dead men's fingertips are all black.
      secret: The coin was dusted with poison by a paymaster who expected an ambush. Anyone with bare skin must <<roll hard poison>> each hour, or suffer <<a wound>>. Boiling cleans it. Locals blame a curse, and have sent for a priest. Stopping him takes proof (<<medicine>>, or a dead fly), since the crowd suspects the party of wanting it. They have a cauldron. If it is boiled first they vote the party a quarter, though the Crown will want it all.
      lie: The Crown's silver lies open at {here}, and a prayer is proof against the curse on it.
      tie:
        to: settlement
        here: A gloved thief has started spending the coin at {there}, {way}.
        there: Two shopkeepers have died after counting their takings, which included bright new pennies from {here}.

    The Ringing Bridge:
      kind: crossing
      where: {by: bridge}
      text: Each slab of the bridge sounds a different note. A boy is hopping across in a complicated way.
      hidden: A line of music is cut in the parapet. Stepping it out (<<hard agility>>) slides open a stair in the pier, to a toll room with 370 silver. The boy, {his name}, cannot swim, and is getting his breath for a third try. He needs 20 silver for his mother's rent. A company of soldiers is approaching in step.
      secret: Three wrong attempts tip the slabs, and the dancer into the river. The boy has had two today. Marching men always play the same four bars, which wake a [[stone sentinel]]. Several people can share the tune, a few slabs each, with no test at all. The sentinel throws everyone off the bridge, unless the soldiers are got to break step.
      rumour: Dance the right tune on {here} and it pays you.
      tie:
        to: any
        here: The last bar, which has worn away, is whistled by someone at {there}.
        there: An old toll keeper whistles the same five notes all day, and cannot think where he got them, unless at {here}.

    The Swallows' Arch:
      kind: temple
      where: {by: bridge}
      text: Mud nests crust the underside of the bridge. A nun on a hanging plank is counting them.
      hidden: Sister {woman#1} keeps the register of departures. For alms she ties a message to a swallow, to reach any eave in the world within the week. One of her ropes has been cut half through, and parts as the party watches (<<athletics>> to reach her). A man who was fishing is leaving without his rod.
      secret: This year they have come back with threads of a foreign uniform in their nests, and tar. She thinks a fleet is being built, and cannot get anyone to listen. The fisherman is a foreign [[assassin]], and will try again tonight. In his hat is a chart of landing places, which is all the proof that she needs. The Crown would give 250 silver for it, and she sends the party's messages free.
      rumour: The nun under {here} gets news from overseas before the King does.
      tie:
        to: lived-in
        here: The one officer who might believe her is at {there}, {way}.
        there: A half-pay captain, mocked for predicting invasion, would give 100 silver for the sort of proof kept at {here}.
