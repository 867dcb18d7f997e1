stock:
  landmarks:
    The Mown Circle:
      kind: machine
      where: {terrain: moss plains}
      text: The moss is shaved to the root in a disc two miles across. Something large is droning along the far edge.
      hidden: A [[harvester]] cuts the same field daily and stacks the bales at the centre. Nine centuries of pressure have turned the bottom bales to amber, worth 500 silver a cartload. {woman#1} waits at the edge with a wagon, and offers half shares. Her last partner is in one of the newer bales, and can be heard complaining.
      secret: Anything under two feet tall is ignored by the blades. A party can crawl there in three hours, but must think of a way to bring the amber out. The machine passes any spot every twenty minutes. Someone lying in its path could catch hold underneath and reach the stop lever, and a loper can be taught to lie down (<<riding>>).
      rumour: There is amber at {here} for anyone who is not too proud to crawl.
      tie:
        to: ruin
        here: A Dibbik built a very low cart for fetching the amber, and abandoned it at {there}, {way}.
        there: Somebody has left a pedal cart here, nineteen inches high, with a route to {here} pasted on it.

    The Drum Station:
      kind: camp
      where: {terrain: moss plains}
      text: An elderly drumback stands on a mound, beating its hump. An Uvane beside it prompts with a long feather.
      hidden: Wild herds repeat whatever it drums, so a message reaches any Uvane camp by nightfall. {woman#1} charges 5 silver for ten words.
      secret: Someone has been sending the call for "danger, run east", to drive herds into a butchers' trap. It is her son, on a fuel drum, and she has recognised his touch. The next false call is due at dusk, with 300 beasts in earshot and a cliff to the east. She offers a loper to whoever brings him home before the clans find out. He is a mile off with four [[outlaw|outlaws]], and owes them 80 silver. A better drummer (<<performance>>) could turn the herd on their camp.
      rumour: You can send word anywhere on the moss from {here}, faster than a skiff.
      tie:
        to: [settlement, inn, farm, keep]
        here: The butchers sell their meat at {there}, {way}, and will not give up their drummer easily.
        there: Drumback steak is suspiciously cheap here, and the seller gets his news from a lad at {here}.

    The Walking Farm:
      kind: farm
      known_as: Track's End Farm
      where: {terrain: moss plains}
      text: A farmhouse, a barn and a bean field sit on a low green hill. A broad, bare track leads up to the hill and stops.
      hidden: The hill is an animal, and covers a hundred yards a day. {man#1} steers it with a salt lick on a pole.
      secret: The hill has smelt a mate and no longer answers to salt. When they meet, in about a week, it will roll over. He needs the other hill led away. {man#1} offers 200 silver and a year's beans. Either hill will turn for a cartload of something sweet, or away from smoke, and anyone leading one must <<roll agility>> each hour or be trodden on, for <<damage>>. The house could also be moved, in five days, if his mother would get out of bed.
      rumour: Ask the way to {here} every time, for it is never where you left it.
      tie:
        to: wild
        here: The other hill is grazing near {there}, {way}, and is partial to sugar.
        there: A green hillock here sighs at night and has begun to edge towards {here}.

    Long Sleep:
      kind: grove
      known_as: Warm Bread Hollow
      where: {terrain: [moss plains, fungus forest]}
      text: Blue flowers cover a hollow full of soft, rounded hummocks. The scent carries a long way, like warm bread.
      hidden: Each minute in the hollow calls for <<poison>>, or the visitor lies down. The hummocks are sleepers, nine in all, fed by the moss and perfectly healthy. {man#1} is paying out a rope with a hook on it, trying for his wife, who went in on their honeymoon twenty years ago. He offers 100 silver.
      secret: Dragged clear, they wake in an hour. The oldest is a [[warlord]] who went missing sixty years ago and will want her realm back. A bag of petals is a knockout dose. The hummocks all look alike, and each takes two minutes to uncover. A wet mask gives <<bonus>>. The first one out is always the wrong one, and the warlord pays well for followers.
      lie: The blue flowers at {here} grow on the graves of kings, and keep a digger wide awake.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: Her old treasury is at {there}, {way}, and opens only to her voice.
        there: "\"Who goes there?\" asks a locked hatch, which guards 600 silver for a queen last seen near {here}."

    The Standing Dead:
      kind: stones
      known_as: The Sunrise Lancers
      where: {terrain: [moss plains, tendril marsh]}
      text: Two hundred tall figures, green with moss, stand facing the sunrise. Each holds a real lance.
      hidden: The Uvane leave their dead upright. A traveller who tells one the news is allowed to take its lance, and is treated as a cousin by its clan. Six have a hole in the forehead. A friendly pedlar, {man#1}, asks the party to hold his bag while he ties his boot.
      secret: Three of the figures are living [[Uvane lancer|Uvane lancers]], who have stood for a month waiting for whoever has been prising out the dead's third eyes. The pedlar's bag holds a chisel and two eyes, and he has seen one of the figures blink. The accused may ask for trial by a night's standing (<<endurance>>). Catching him earns a lance each, and the clan's protection.
      rumour: Be civil to {here}; some of them are listening.
      tie:
        to: settlement
        here: The eyes harden into gems, and a jeweller at {there} has a tray of them.
        there: A jeweller sells warm blue stones that let the wearer see body heat; they were prised from corpses at {here}.

    The Lance Field:
      kind: battlefield
      where: {terrain: [moss plains, crater lands]}
      text: A thousand horn lances stand upright in the ground. In their midst lies something black, with a wing in the air.
      hidden: The Uvane pulled down a [[black engine]] here, with ropes. Each spring they send a youth to touch it. Its power core, worth 900 silver, shows through a split in the breast. This year's youth, {woman#1}, has boasted that she will bring back the lance, and is walking out now. Her father offers two lopers to have her stopped without being shamed.
      secret: One lance through the spine is all that keeps the engine still. Reaching the core means drawing that lance, or a <<very hard repair test>> with an arm inside to the shoulder. The horn is rotten in any case, and will last one more winter. A crowbar slid in beside it (<<agility>>) would hold for ever, and let the girl have her trophy. Freed, the engine needs <<3 rounds>> to rise.
      lie: The engine at {here} is as dead as mutton, and its heart would buy a skiff.
      tie:
        to: holy
        here: The last rider of the Uvane charge keeps vigil at {there}, {way}.
        there: A burnt and very old Uvane sits here, and can give any blow <<damage bonus>> against a black engine by showing where to strike, as she did at {here}.

    The Skid:
      kind: rocket
      where: {terrain: moss plains}
      text: Bright pink moss lines a trench three miles long. At the far end is a rocket with its nose crumpled.
      hidden: Leaking fuel feeds the pink moss, which burns like gunpowder. A sackful makes a bomb (<<heavy damage>>). The cabin still holds a sextant and 140 silver. {man#1}, a quarryman, offers 15 silver a sack, and will not go in himself. He asks everyone to leave their pistols and hobnails with him.
      secret: 2d4 [[sickle hound|sickle hounds]] den in the tubes and come out when the party is well into the pink. One ray shot lights the whole three miles. The trench walls take <<climbing>>. A fire runs at a sprinter's pace, does <<heavy damage>>, and could be started on purpose from outside, at the cost of the cabin. The quarryman means to keep the pistols.
      lie: Hounds guard the captain's gold at {here}, but one ray shot will see them off safely.
      tie:
        to: underground
        here: Six sacks were carried off to {there}, to blast a way into something.
        there: Six sacks of explosive pink moss from {here} are packed against a wall, at just the height of a torch.

    Thin Ground:
      kind: cave
      where: {terrain: moss plains}
      text: The moss sags and ripples like a tent roof. A loper's hindquarters stick out of a tear in it, kicking.
      hidden: Under the mat lies a green-lit hall, thirty feet deep and a mile wide, pillared with roots. Anyone in metal armour falls through.
      secret: The Uvane hide their calves down here in bad years, along with 400 silver in tribute that they have claimed to be unable to pay. Two [[Uvane lancer|Uvane lancers]] ask finders to swear silence.
      rumour: Whole herds have sunk out of sight at {here} and come out fatter.
      tie:
        to: lived-in
        here: A tribute collector staying at {there}, {way}, is close to guessing.
        there: A tribute collector here is hiring people to walk about at {here} and prod the ground with poles.
      choices:
        toy: [a hobby loper, a drum, a doll with three eyes]
      rooms:
        - name: The Tear
          entrance: yes
          shape: rough
          has: [roots]
          exits: [{to: Root Hall, kind: shaft}]
          text: The loper is wedged by its saddle, and spits at helpers. Hauling it out takes <<strength>>, and it is worth 150 silver. Its rider's hat lies directly below.
        - name: Root Hall
          size: huge
          has: [pillars, roots]
          exits: [Calf Pens, {to: Tribute Hole, kind: secret}]
          text: The moss is soft to land on. Footsteps overhead show as moving dents. {man#1}, the rider, is tied to a root, having refused to swear. He is a clerk, and says that he cannot tell a lie.
          hidden: One pillar has been sewn up.
        - name: Calf Pens
          size: large
          has: [stalls, pool]
          exits: [Ramp]
          text: Thirty drumback calves, with their tails muffled, are being fed by Uvane children. One child has dropped {toy}, and wants it back. The lancers do not want to kill the clerk, and will give 100 silver for any other solution.
        - name: Tribute Hole
          size: small
          has: [chest]
          text: "The silver is in curd pots, with a knotted record of what the collectors took in other years: one calf in three, and twice a child."
        - name: Ramp
          entrance: yes
          size: small
          shape: long
          has: [roots]
          text: A flap of living moss lifts like a tent door. Those who swear are shown it, and may shelter here whenever they are hunted.
        - name: Old Cavalry
          optional: yes
          has: [bones]
          exits: [Root Hall]
          text: Forty riders in hull plate fell through here, in some forgotten war, and the roots have held them in the saddle. Six cuirasses are sound. The Uvane would rather that they stayed as a warning.

    The Sail Wagons:
      kind: camp
      where: {terrain: [moss plains, crystal fields]}
      text: Five wagons with masts are drawn up in a ring, sails furled. The children all have scabbed knees.
      hidden: The family carries freight before the wind, four hexes a day on the level, at 5 silver a passenger. They will race anyone for anything. The skipper's wife, {woman#2}, offers a wagon to any crew that can win them a race.
      secret: "{man#1} has staked the whole fleet on tomorrow's race against a [[skiff raider]], while drunk. The skiff must stay below ten feet, and the rules say nothing about passengers with grapnels. The course has three legs, each a <<boating test>> against a better boat; two must be won. A grapnel (<<athletics>>) wins a leg, and so does tempting the skiff above ten feet. The raiders have a swivel gun under a sail, for the last leg."
      rumour: There will be a race worth seeing at {here}, and the odds are twenty to one.
      tie:
        to: wild
        here: The turning mark is at {there}, {way}, where the raiders have been digging.
        there: A racing flag from {here} is planted here, and someone has dug a wagon-sized pit beside it.

    The Burrow of Kings:
      kind: tomb
      known_as: {name: Hornfan Mound, kind: monument}
      where: {terrain: [moss plains, crater lands]}
      text: A long mound has a doorway ten feet high and two feet wide. Horns are set over it in a fan.
      hidden: Seven Uvane chiefs stand inside, each in a collar of star iron (150 silver). The walls map every waterhole within three hexes.
      secret: The passage is too narrow to swing anything longer than a knife, and 1d6+1 [[star tick|star ticks]] are eating the collars. The clans would reward their removal with one collar, and theft with pursuit.
      rumour: Something is chewing in the chiefs' mound at {here}, and no Uvane may go in alive.
      tie:
        to: holy
        here: The eighth chief never arrived, because his bearers left him at {there}.
        there: Propped in a corner, in his iron collar, a dead Uvane chief is labelled for delivery to {here}.
      choices:
        virtue: [never once sat down, walked round the world, gave away every beast she owned]
      rooms:
        - name: Narrow Way
          entrance: yes
          shape: long
          size: small
          has: [bones]
          exits: [Standing Hall]
          text: Visitors must go sideways, in single file. A young Uvane, {man#1}, sits outside with burnt hands. He is the tomb's keeper, has run out of water, and dares not tell the clans.
        - name: Standing Hall
          shape: long
          has: [statue]
          exits: [Map Room, Eighth Place]
          text: The chiefs stand one behind another, and must be squeezed past. A red glow shows at three of their throats. The foremost, who {virtue}, is tinder dry and beginning to smoke.
          secret: Knocking one over fells the rest. The ticks will follow a dragged sword.
        - name: Map Room
          shape: round
          has: [well]
          text: The waterholes are inlaid in blue shell, and copying them gives <<survival bonus>> in this country. One is marked in the middle of the mound itself.
          hidden: The floor stone lifts on a brimming well.
        - name: Eighth Place
          size: small
          has: [rubble]
          text: An empty niche has a hot hole in its roof, and a meteor as big as a head on its floor. One more tick hatches from it every day. Quenched, it is 120 silver of star iron.
        - name: Advisers' Gallery
          optional: yes
          shape: long
          size: small
          has: [statue]
          exits: [Standing Hall]
          text: The chiefs' advisers stand here, each with a hand raised to interrupt. Whoever waits politely for a minute thinks of one flaw in the party's present plan, which the GM should supply.

    The Salt Lick:
      kind: rock
      where: {terrain: [moss plains, crystal fields]}
      text: Beasts of every kind, hunters among grazers, queue at a white pillar. It has been licked into the shape of an hourglass.
      hidden: Nothing attacks within a hundred yards of the salt, and a camp here is perfectly safe. A wild [[loper]] can be haltered with ease. Two men sit here, not speaking. Each asks the party, privately, for a small favour.
      secret: If blood is shed, every animal present turns on the culprit. {man#1}, wanted for murder, has lived at the foot for a year, with a bounty hunter camped ten feet off. The hunter wants his man carried out asleep, for half. The fugitive wants a note taken to a witness, and is innocent. The pillar's waist is as thin as a wrist, and the truce will end when it falls, with a [[gorrow]] third in the queue. Both men know it.
      rumour: You can sleep beside a gorrow at {here} and wake up whole.
      tie:
        to: settlement
        here: The bounty of 400 silver is payable at {there}, {way}, for the fugitive alive.
        there: Across a poster offering 400 silver for a murderer, someone has written "at {here}, and good luck".

    The Green Tide Wall:
      kind: keep
      where: {terrain: moss plains}
      text: Moss is heaped up like a wave round a small fort. Figures with flame throwers patrol a moat of ashes.
      hidden: The moss advances every night and ten [[guard|guards]] burn it back. Commander {woman#1} pays 8 silver a shift and is short of fuel. The moss is thickest below her window, and has made a shape there like two cupped hands.
      secret: All that the moss wants is the thing in her office, a pulsing green ball that she dug up for a paperweight. Giving it back ends the siege, but it would fetch 600 silver. Tonight the fuel runs out. She needs the money to pay off her men, and will give up the ball only for <<hard persuasion>> or a look at what is stirring inside it. The grateful moss bears its rescuers along, at <<less travel>> a hex, for a month.
      lie: The moss at {here} is after human flesh, and the commander pays in gold for help.
      tie:
        to: wild
        here: Left to itself, the ball rolls home to a hollow at {there}, {way}.
        there: Everything is dying round a small, empty hollow here; the spade left beside it is stamped {here}.

    The Sprinklers:
      kind: machine
      where: {terrain: [moss plains, crystal fields]}
      text: Metal stalks rise from the ground in rows, hiss for a minute, and sink again. Rainbows stand over a square of astonishing green.
      hidden: The spray makes things grow. A wetted ration becomes three, hair gains a foot, and the body heals <<a wound>>. {woman#1} has brought her sick baby, and dares not cross the green, where something has been digging holes as big as cellars. She offers {small treasure}.
      secret: A second wetting adds a foot of height for good, so that no armour fits. The [[rootler]] that lives here has been wetted daily, and fights as a [[drumback]]. The stalks rise every ten minutes, after a gurgle. Getting in, wetted once and out again takes <<agility>>, or an umbrella. The beast charges at the second visitor, and bottled spray keeps for a day.
      rumour: One shower at {here} will mend you, but do not stay for two.
      tie:
        to: wild
        here: A sip moth that flew through the spray all summer has settled at {there}.
        there: One moth with a ten-foot span, grown at {here}, roosts here; its wings would make two ray-proof vests.

    The Calving Ground:
      kind: shrine
      known_as: Tiptoe Meadow
      where: {terrain: moss plains}
      text: Poles hung with small bells mark out a meadow. Within it, everyone is walking on tiptoe.
      hidden: Two hundred [[drumback|drumbacks]] are near their time. The Uvane need extra hands, and a night's midwifery (<<medicine>> or <<strength>>) earns a calf or a lifelong guide.
      secret: A white calf was born yesterday, which by custom means war on the crewfolk. The midwife, {woman#1}, has rubbed it with ochre, and it looks like rain. The elders inspect the calves tomorrow at noon. She begs the party to hide it, dye it or carry it off, and its mother will follow, drumming. If it is seen, sixty lancers ride within the week. One elder has already noticed, and is hoping that somebody will be clever.
      rumour: The herders at {here} have been asking for waterproof paint.
      tie:
        to: [settlement, inn, farm, keep]
        here: A dyer at {there}, {way}, has a colour that never washes out.
        there: A dyer with permanently brown arms has had an urgent, anonymous order from {here}, and no one to carry it.

    The Dry Dock:
      kind: wreck
      where: {terrain: moss plains}
      text: An ocean liner's worth of green hull lies on the plain, keel down. There are barnacles on it the size of huts.
      hidden: The barnacles are alive, and have waited since the sea left. Spilt water makes one lash out as a [[grasper]]. Each holds a pearl worth 80 silver. {man#1}, a pearler, has been swallowed to the waist, having sweated. He asks the party not to cry, spit or bleed. Clouds are gathering.
      secret: The ship's foghorn works, and can be unbolted by two people. One blast stampedes every herd in the hex; it has three blasts left. There are nine pearls. A barnacle that is given a whole bucket gapes for a minute in bliss, and can be robbed with <<agility>>. Rain is half an hour off, and will wake them all.
      lie: A splash of water makes the shells at {here} give up their pearls, as meek as you like.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The ship's chart room marks a home port, which is now {there}.
        there: Mooring rings and a harbour strongbox survive here; the key hangs in the wheelhouse at {here}.

    The Peat Cutting:
      kind: mine
      where: {terrain: [moss plains, tendril marsh]}
      text: Black trenches step down into the ground. Spades stand about as if dropped, and a kettle has boiled dry.
      hidden: At the bottom the cutters have uncovered a metal head as big as a cart. They are sitting in its mouth, five of them, afraid to move.
      secret: The head belongs to a [[harvester]], buried to the neck, which shuts its jaws when the weight on its tongue changes. Swapping each cutter for peat takes <<agility>>. They have 90 silver between them.
      rumour: No peat has come from {here} all week, and no cutters either.
      tie:
        to: lived-in
        here: The sixth cutter ran for help, got as far as {there}, and started drinking.
        there: Somebody was meant to be told something about {here}, says a very drunk peat cutter.
      choices:
        trouble: [has cramp, is about to sneeze, is eight months pregnant and has gone very quiet]
      rooms:
        - name: Drying Ground
          entrance: yes
          has: [cart, fire]
          exits: [Stepped Trench]
          text: Turves are stacked by the hundred, beside a barrow and a pair of scales. Somebody below is calling for help, in a careful monotone.
        - name: Stepped Trench
          shape: long
          has: [pool, rubble]
          exits: [The Mouth, {to: Neck Pit, kind: shaft}]
          text: The planks are slimy, and the sides quake. Carrying a load down takes <<agility>>, or a chain of hands. A spade lies in two pieces at the bottom, where somebody tried propping the jaw.
        - name: The Mouth
          has: [machine, benches]
          text: Five people sit on a steel tongue, and one {trouble}. All of them lie about their weight. At a first mistake the jaws drop a foot; at a second they close, for <<heavy damage>>.
        - name: Neck Pit
          size: small
          has: [machine, pool]
          text: An hour's digging behind the head would bare a lever, under black water. Pulling it takes <<strength>>, and stills the machine for good. The hopper beside it holds a baled Wright picnic, with {treasure}.
          secret: Any clang of spade on metal starts the rollers.
        - name: Old Cutting
          optional: yes
          size: small
          has: [bones, pool]
          exits: [Stepped Trench]
          text: A bog body lies in the bank, neatly baled, with {small treasure}. It weighs just as much as a cutter, and would save one trip with the barrow, if nobody minds.

    Wind Harp Ranch:
      kind: farm
      where: {terrain: moss plains, by: road}
      text: Wires strung between tall poles hum beside the road. Gasbags hover along them, perfectly still, as if listening.
      hidden: "{woman#1} milks tame [[bellfloat|bellfloats]] for lifting gas. A bladder that will raise one person costs 25 silver and lasts a day. One note is a little flat, and a school outing is coming along the road."
      secret: Only the chord keeps the flock quiet. A rival has filed the bass wire nearly through, and it will go at dusk, with thirty hungry floats above the road. Walking the wires finds the cut (<<notice>>). A splice takes <<climbing>> and <<repair>>, and somebody must sing the missing note meanwhile (<<performance>>). The rancher gives six bladders for it, and 100 silver for the culprit.
      rumour: You can buy an afternoon's flying at {here}.
      tie:
        to: lived-in
        here: The file belongs to a loftstone seller at {there}, {way}.
        there: A loftstone seller with a blistered thumb keeps asking whether there is any news from {here}.

    The Wallow:
      kind: spring
      where: {terrain: [moss plains, tendril marsh], by: river}
      text: The river spreads into a warm brown pool, full of dozing beasts. Small red crabs walk over them, picking.
      hidden: The crabs clean bathers of spores, leeches and infection in an hour. It tickles badly; keeping still takes <<nerve>>. Two brothers have brought a third, tied to a door. He explains very reasonably that they are mad, and offers 100 silver to be let go.
      secret: Anyone who thrashes wakes a bull [[drumback]]. The crabs keep what they remove in a hole in the bank, including three live [[thought leech|thought leeches]] and a gold tooth. The man on the door has a leech, and will thrash. Holding him quiet for the hour takes <<strength>> or a good argument with the passenger, which would leave for a promise of another home. The brothers offer their loper.
      rumour: Whatever you have picked up, the crabs at {here} will get it off you.
      tie:
        to: [settlement, inn, farm, keep]
        here: A headman at {there} has lately refused, violently, to be brought here.
        there: A foreman here has changed character since spring, and his wife wants him dragged to the pool at {here}.

    The Glider Field:
      kind: ruin
      where: {terrain: [moss plains, spires]}
      text: Forty pairs of silk wings stand on sticks, rotted to the ribs. A ramp of turf rises to nowhere.
      hidden: Crewfolk tried to learn flight from the Ireel here. One pair in the hangar is sound, and the instructor's notes give <<bonus>> when using it.
      secret: The instructor, an [[Ireel glider]], touched the ground in saving a pupil and has lived in the rafters ever since. She attacks anyone who sees her walk, and begs them afterwards not to tell. She will teach anyone who swears silence; three days and <<athletics>> make a flier, and a failure does <<damage>>. Two Ireel heralds arrive tomorrow to ask if she has ever landed, and a witness who lies well (<<persuasion>>) can send her home. The wings are worth 200 silver.
      lie: The old flying school at {here} is quite empty, and the wings are there for the taking.
      tie:
        to: holy
        here: The pupil whom she saved, now rich, has put up a tablet to her at {there}.
        there: Gilt letters on a tablet offer 300 silver for news of the Ireel who caught a falling boy at {here}.

    The Root Cellar:
      kind: vault
      where: {terrain: [moss plains, fungus forest, tendril marsh]}
      text: Pale roots as thick as cables run in from every direction, and under a round door in a bank.
      hidden: In the chamber below, the roots join a Wright switchboard. Whoever grips two terminals feels every footstep within two hexes, and must <<roll will>> or <<be exhausted>>.
      secret: "{man#1} has been holding on for six years, and has roots in his legs. He spells out warnings to travellers in sprouts. He would like a week off."
      rumour: When the ground near {here} tells you to turn back, turn back.
      tie:
        to: [wild, ruin]
        here: He has felt someone pacing in a small circle at {there}, {way}, for a week.
        there: A surveyor is chained to a stake here; sprouts at her feet spell HELP COMING FROM {here}.
      choices:
        alarm: [forty riders going nowhere in particular, something with three legs, one child walking alone]
      rooms:
        - name: Round Door
          entrance: yes
          size: small
          has: [roots]
          exits: [{to: Root Passage, kind: door}]
          text: Cress has come up on the threshold, in the words COME IN, WIPE FEET. As the party reads, more sprouts add a remark about the way that one of them walks.
        - name: Root Passage
          shape: long
          has: [roots, fungus]
          exits: [Switchboard, Gnawed Gallery]
          text: The roots twitch with distant footsteps. One bundle is brown and slack, and from that side comes a noise of chewing.
        - name: Switchboard
          shape: round
          has: [console, roots]
          text: "{man#1} has not been able to scratch his nose for six years. Somebody must take hold before he lets go, or the roots die. Cutting him loose takes <<medicine>>. At this moment he can feel {alarm}, a hex away."
          secret: After one night outside he comes back, overwhelmed, and tells his relief where {treasure} was dropped.
        - name: Gnawed Gallery
          shape: rough
          has: [roots, nest]
          text: A [[rootler]] has eaten a quarter of the country out of his mind, and it hurts. She has a litter, and could be moved by moving them. In return he will send the party warnings, in cress, wherever they camp within two hexes.
        - name: Former Operator
          optional: yes
          size: small
          has: [roots, bones]
          exits: [Root Passage]
          text: A Dibbik shell hangs in the roots, in flower. She held on for forty years, and some of her is still in the system. The blossoms turn towards anyone who is lying.

    The Hollow Host:
      kind: lair
      known_as: {name: Fiddler's Welcome, kind: house}
      where: {terrain: [fungus forest, tendril marsh]}
      text: Lamplight and fiddle music come from a cottage among the stalks. Someone in the doorway is waving.
      hidden: Close to, the door has no hinges and the figure has no back. It is all one fungus, copied from a house that it ate. The real cellar lies beneath, with 350 silver and a carbine.
      secret: The room closes <<2 rounds>> after anyone sits down; its walls (<<tough>>) ooze acid, doing <<light damage>> <<each round>>. Four [[spore walker|spore walkers]] get up from the table. Each meal improves the likeness.
      lie: The family at {here} keep open house, and never charge for a bed.
      tie:
        to: settlement
        here: The daughter of the real house lives at {there}, {way}.
        there: A young weaver has heard that her dead mother was seen waving at {here}, and is packing to go home.
      style: grown
      choices:
        slip: [the fire is cold, the cat has five legs, the clock's hands are painted on]
      rooms:
        - name: Garden Path
          entrance: yes
          size: small
          has: [fungus]
          exits: [Parlour]
          text: The fiddle plays the same eight bars. The waving figure says "Come in out of the wet", whatever the weather. No tracks lead away.
        - name: Parlour
          has: [table, benches, fire]
          exits: [Back Kitchen]
          text: Everything is nearly right, but {slip}. The family beam, and push out chairs. One has the face of somebody that the party has met on the road. A heavy pack on a chair would spring the room, which then takes an hour to reopen.
        - name: Back Kitchen
          size: small
          has: [roots]
          exits: [{to: Cellar, kind: shaft}]
          text: The fungus never saw this room, and has left it as wet grey ribs. A real trapdoor lies in the floor. A thick cord pulses beside it, and salt on that makes the whole house gape.
        - name: Cellar
          shape: square
          has: [barrels, chest]
          text: There are bricks, shelves of jam, and a tub of salt pork that the fungus has gone round. A child's height is marked on a post. The savings are in a crock, labelled "For her schooling".
        - name: Spare Bedroom
          optional: yes
          size: small
          has: [beds]
          exits: [Parlour]
          text: "The fungus is trying something new here: a figure of the last visitor, half made. It has his voice, and some of his mind, and asks whether he got away. It will scream a warning if told the truth."

    Old Thunder:
      kind: grove
      where: {terrain: fungus forest}
      text: Signs in four languages ask for quiet. Beyond them, in a wide clearing, a puffball the height of a cathedral is creaking.
      hidden: The skin is as tight as a drum. Young flesh cut from the base (<<agility>>) is a surgeon's dressing, which gives <<medicine bonus>> and is worth 30 silver a slice. {woman#1}, its warden, writes on a slate that she will give six slices to whoever gets rid of the diggers, quietly.
      secret: Any shot bursts it, as does <<a disaster>>; the blast does <<heavy damage>> across the clearing, and leaves a week of spore fog. Two [[rootler|rootlers]] have begun digging on the far side. The rootlers will be through in an hour. They can be lured off with anything that smells of truffle, or wrestled (<<hard strength>>), but squeal if hurt. A long tube and a <<medicine test>> would lance the thing safely, for good.
      rumour: The best dressings come from {here}, and the people who cut them never raise their voices.
      tie:
        to: lived-in
        here: The wind would carry the whole cloud to {there}, {way}.
        there: An anxious woman tests the wind hourly, and offers 100 silver to anyone who will guard the puffball at {here}.

    The Second Crew:
      kind: rocket
      known_as: The Busy Rocket
      where: {terrain: fungus forest}
      text: Figures in uniform carry things in and out of a rocket, which lies under a blanket of white mould.
      hidden: They are twelve [[spore walker|spore walkers]], going through the crew's old routine. They ignore anyone who salutes and looks busy.
      secret: By blind repetition they have almost mended the radio, and it is worth 700 silver. At the evening roll call, anyone present who is not on the list is seized for planting.
      lie: Everyone survived the crash at {here}, and they are glad of overnight guests.
      tie:
        to: [ruin, wild]
        here: The one name never answered is the cook's; she has barricaded herself in at {there}.
        there: Inside a ring of salt lives a ship's cook, who shouts "Present!" each dusk and dreads being fetched to {here}.
      choices:
        duty: [polishing a pipe, carrying a box there and back, standing by]
      rooms:
        - name: Gangway
          entrance: yes
          size: small
          has: [fungus]
          exits: [Mess Deck]
          text: A sentry with a face like a cauliflower holds out a hand for a pass, and accepts any piece of paper. Each visitor is pointed to a job, such as {duty}.
        - name: Mess Deck
          has: [table, benches]
          exits: [{to: Radio Room, kind: door}, {to: Orderly Room, kind: door}, {to: Garden, kind: stairs}]
          text: Empty plates are served at noon, and it is noticed if anybody does not eat. A bell goes ten minutes before roll call.
        - name: Orderly Room
          size: small
          has: [books, chest]
          text: The list hangs on a nail, with a pencil. Anyone added to it is safe, draws 5 silver a day from the pay box (which holds 200), and is fetched back if absent.
        - name: Radio Room
          size: small
          has: [console]
          text: The operator fits the same valve upside down, every minute. Turning it over completes the set. Removing the set needs a chit.
          secret: If it works, he sends the crew's last message, and they all sit down for good.
        - name: Garden
          has: [fungus, bones]
          text: Three salvagers are planted to the neck. One, {man#1}, was put in yesterday, and would like a word.
        - name: Captain's Cabin
          optional: yes
          size: small
          has: [throne]
          exits: [{to: Mess Deck, kind: door}]
          text: The captain has grown into his chair, and signs anything that is put before him. His signature is good for leave, promotion or stores. Each visit calls for <<poison>>, against a day's cough.

    The Lantern Deeps:
      kind: cave
      where: {terrain: [fungus forest, crater lands]}
      text: Blue light wells from a sinkhole, and warm air with it. Winged seeds as wide as tables rise out of the glow.
      hidden: A seed will carry one person down, 400 feet, to a shining forest by an underground lake. Its fruit heals <<a wound>>, and keeps for a week; 2d6 are ripe.
      secret: The updraught that lifts riders out blows only at dawn. The forest goes dark for an hour at midnight, and then 2d6 [[undercrew hunter|undercrew hunters]] come to pick it.
      lie: The light never fails at the bottom of {here}, and the fruit there cures anything.
      tie:
        to: underground
        here: The lake's outflow can be followed to {there}, {way}.
        there: A trickle of water brings in shining blue leaves, from the buried forest under {here}.
      choices:
        castaway: [a botanist, a runaway bride, a tax inspector]
      rooms:
        - name: Sinkhole
          entrance: yes
          shape: round
          has: [fungus]
          exits: [{to: Shining Wood, kind: shaft}]
          text: The seeds rise, stall and sink again. Catching one takes <<agility>>, and a miss means waiting for the next. Several have notes tied to them, all asking for salt.
        - name: Shining Wood
          size: vast
          has: [fungus, roots]
          exits: [Lake Shore, {to: Hollow Trunk, kind: secret}]
          text: The fruit hangs like blue lamps. Each stem has been tied with a different knot, and the paths are swept. Anyone who eats glows for a day, and smells strongly of pears.
          hidden: One trunk has a door in it.
        - name: Hollow Trunk
          size: small
          has: [beds]
          text: The writer of the notes, {castaway}, has lived here happily for two years. The rule is to take windfalls only, and lie in the lake at midnight. For salt, there is a spare bed and {small treasure}.
        - name: Lake Shore
          size: large
          has: [pool, sand]
          text: Hide boats come here at midnight. The pickers count every stem, and track missing fruit by smell. They accept a knife or a song for each, if it is offered before they ask. The fruit is for their sick.
        - name: Seed Grove
          optional: yes
          has: [fungus]
          exits: [Shining Wood]
          text: The winged seeds ripen here, tugging at their stalks. One cut green will carry a person up without waiting for dawn, but spins, and calls for <<endurance>> to hold on. It keeps for a week.

    The Lamp Mine:
      kind: mine
      where: {terrain: [fungus forest, crater lands]}
      text: Green light shines up out of a shaft. The spoil heap glows, and so do the footprints leading from it.
      hidden: Miners cut luminous root at 5 silver a pound; a pound lights a room for a year. They have abandoned the third level, leaving a full cart.
      secret: Down there the root grows in the shape of a lit doorway, with a welcoming figure in it. It is the lure of a [[gulper]].
      lie: A Wright is living on the third level at {here}, and has a gift for whoever takes his hand.
      tie:
        to: underground
        here: The foreman fled with the wages to {there}, {way}, and still glows.
        there: Trying to hide in the dark with 200 silver is the foreman from {here}, who shines bright green.
      choices:
        figure: [the foreman's mother, a barmaid with a tray, a child holding up its arms]
      rooms:
        - name: First Level
          entrance: yes
          has: [rails, crates]
          exits: [{to: Second Level, kind: shaft}]
          text: Green-skinned miners sit about, unpaid. {woman#1} offers half the cart to whoever fetches it. Three men have gone down to the third level, and each was heard to say "Oh, hello".
        - name: Second Level
          shape: long
          has: [rails, roots, barrels]
          exits: [{to: Third Level, kind: shaft}, Air Shaft]
          text: The wash house is here, with a barrel of soft soap. A thick root comes up through the floor, and flinches if trodden on.
          secret: Cutting it puts out the lure below, and the gulper lashes blindly for a minute.
        - name: Third Level
          size: large
          has: [cart, roots]
          exits: [{to: Air Shaft, kind: shaft}]
          text: The cart holds eighty pounds of root. Just past it is a cottage door, standing open, and in the warm light is {figure}. The floor between is very smooth and clean.
          secret: Made to retch, it brings up three helmets and {treasure}.
        - name: Air Shaft
          size: small
          has: [rubble]
          text: A narrow winze joins the levels. One of the three men is wedged in it, bootless, having been spat out for the flask in his pocket. He has been too ashamed to call, and knows exactly how far the tongue reaches.
        - name: Dark Room
          optional: yes
          size: small
          has: [beds]
          exits: [{to: First Level, kind: door}]
          text: Miners who have been here too long shine too brightly to sleep, and lie in this cell with bandaged eyes. One will come along as a lantern, for 2 silver a day and somebody to talk to.

    The Fairy Ring Parliament:
      kind: stones
      known_as: The Leaning Sixty
      where: {terrain: fungus forest}
      text: Sixty grey toadstools, each as high as a chair, stand in a circle. They lean slowly towards whoever steps inside.
      hidden: "The forest thinks here. A speaker who eats a crumb (<<roll poison>>, or <<be exhausted>>) may put one request, and the stalks vote by bowing. Success opens a path: the next three fungus hexes cost <<less travel>>. A timber cutter, {man#1}, is on trial here, buried to the knees. He begs the party to speak for him."
      secret: In exchange the forest wants a spore carried somewhere that has none. The spore becomes an acre of forest in a month. The cutter is charged with 400 murders, and the forest has not grasped that he did not know. Three arguments may be tried (<<persuasion>>), and two must carry. He offers 150 silver. A defender who loses is asked to stay too, by 1d6 [[spore walker|spore walkers]].
      rumour: You can ask the forest for right of way at {here}, and it sometimes says yes.
      tie:
        to: ruin
        here: The last petitioner dropped his spore at {there}, {way}, and the forest would like news of it.
        there: Young toadstools are heaving this place apart, and bow to anyone who has come from {here}.

    The Mother Stalk:
      kind: dungeon
      known_as: The Grey Trunk
      where: {terrain: fungus forest}
      text: Every path here bends towards one grey stalk, a hundred yards thick. Figures walk into a slit at its foot, and none walk out.
      hidden: "A ramp winds up inside, past walls in which the dead of five peoples are being absorbed. Their gear drops into a sump: 700 silver, at waist depth."
      secret: Thirty [[spore walker|spore walkers]] ignore anyone who shuffles and smells of mould. At the top hangs a heart (<<tough>>). Destroying it drops every walker within three hexes, and the stalk <<10 rounds>> later.
      rumour: All the walking dead of the forest are going to {here}, with their purses on them.
      tie:
        to: lived-in
        here: A man at {there}, {way}, wants his wife brought out before the wall takes her.
        there: A cutter has bought six sacks of salt, and seeks companions to follow his dead wife into {here}.
      style: grown
      choices:
        speaker: [a ship's chaplain, an Uvane grandmother, a Dibbik pickpocket]
      rooms:
        - name: The Slit
          entrance: yes
          size: small
          has: [fungus]
          exits: [Winding Ramp, {to: Sump, kind: stairs}]
          text: The dead queue patiently. A fringe of feelers strokes each as it enters, and squeals at clean skin. There is plenty of mould to roll in.
        - name: Sump
          shape: round
          has: [water, bones]
          text: Buckles and coins slide out of the wall into warm soup. Each ten minutes' wading finds 100 silver, and washes off a little more of the disguise; after the third, it is gone.
        - name: Winding Ramp
          size: vast
          shape: long
          has: [fungus, bones]
          exits: [{to: Heart Chamber, kind: stairs}, Gill Balcony]
          text: Faces line the way, the lowest still distinct. One, {speaker}, was not quite dead on arrival, and can be cut out in ten minutes. "Think before you kill it," the voice whispers. "Where else would all these go?"
        - name: Gill Balcony
          entrance: yes
          size: small
          has: [fungus]
          text: A split opens on the air, 200 feet up. Flakes of cap, as big as doors, peel off here and glide to the ground. One would carry two people (<<agility>>).
        - name: Heart Chamber
          shape: round
          has: [roots, nest]
          text: The heart is as big as a cow, and has grown round {treasure}. Six walkers fan it. Salt on its strings makes it call all the dead within three hexes home at once, which would empty the country of them for a year.
        - name: Sorting Cell
          optional: yes
          size: small
          has: [bones]
          exits: [Winding Ramp]
          text: "Whatever the stalk cannot digest and thinks may be important is kept here: spectacles, wedding rings, a wooden leg. The rings, 90 silver in all, have names in them, and the families would give more."

    The Mask Maker's:
      kind: house
      where: {terrain: [fungus forest, tendril marsh]}
      text: Snouted leather faces hang from every eave of a hut on stilts. A cough comes from inside.
      hidden: "{woman#1} sells spore masks at 15 silver, good for a season. For 60 she fits one with a living filter that also allows ten minutes under water. She asks, in two voices, for an escort, and names two different destinations."
      secret: "{woman#1} tests each batch on herself, and the fungus in her chest now does some of the talking. It is courteous, knows the country well, and wants her to move somewhere damper. Each voice offers three living masks, and waits until the other is asleep to do it. In the damp she would last a year, and be happy; cured, she would be alone. They would both accept a cutting, grown in a pot, if someone can take it (<<medicine>>)."
      rumour: Go to {here} before sporefall, and do not mind who answers when she coughs.
      tie:
        to: [wild, holy]
        here: A lichen that would clear her lungs grows at {there}, {way}; she is in two minds about it.
        there: An orange lichen here cures spore lung, and a basket from {here} lies by it, dropped half filled.

    The Hanging Skiff:
      kind: wreck
      where: {terrain: fungus forest}
      text: High overhead, a war skiff is impaled on a growing stalk. Its pennant is still bright.
      hidden: Reaching the top takes three <<climbing tests>>. Aboard are a swivel ray (<<long range>>, <<severe damage>>, five shots) and a family of 1d6 [[fivehand|fivehands]]. The ground is scorched in lines. {woman#1}, its pilot, is behind a rock with a dented helmet, and offers the gun for help in getting her logbook.
      secret: The young ones have just discovered the trigger. They have <<poor shooting>> and aim at anything shiny. Fruit will lure them off it. Each shot fired is one fewer to salvage. Anyone smeared with mud is ignored, and a mirror on a stick will use up all five. With the stalk cut (<<repair>>), the skiff floats, and is worth 900 silver.
      rumour: Something at {here} has been shooting at people's buckles.
      tie:
        to: wild
        here: The ship's cash box fell off as the stalk grew, and a fivehand rolled it to {there}.
        there: Much dented by rocks, a skiff's cash box from {here} lies unopened, with 180 silver inside.

    Rot Hall:
      kind: dead dome
      where: {terrain: [fungus forest, tendril marsh]}
      text: One orange stalk has split a dome from within. Shelves of books show through the crack, all sprouting.
      hidden: The fungus has eaten a ship's library. Eating a cap gives one book's knowledge for a day, <<proficient>>. There are 2d6 ripe. {man#1}, the last librarian, offers 150 silver for the cap that grew on the only book of bridge building, and lends a shelf plan.
      secret: One cap in six grew on the romances, and the eater falls in love with the next person to speak. A well-read [[rootler]] defends the patch with some grasp of tactics. Finding a chosen subject takes <<wits>>, and a failure picks a romance. The beast feints, uses the stacks for cover, and has lately eaten some philosophy; it can be drawn into a parley by anyone who lays down arms.
      rumour: My neighbour ate one mushroom at {here}, and knew algebra until bedtime.
      tie:
        to: [settlement, inn, farm, keep]
        here: A girl who ate a surgery textbook is now relied on at {there}, {way}, and is down to her last cap.
        there: A young surgeon here nibbles something orange before each operation, and urgently needs more from {here}.

    The Compost:
      kind: tomb
      known_as: {name: The Labelled Beds, kind: cave}
      where: {terrain: fungus forest}
      text: Steps lead down between beds of small, neat mushrooms. Each bed has a name on a stick.
      hidden: Forest people bury their dead in these galleries. A tea made from someone's bed gives ten minutes of their memories, and the sexton, {man#1}, brews it for 10 silver.
      secret: "{man#1} has been sipping at a dead bandit in search of her hoard, and has got as far as her temper. After dark he answers to her name, as a [[duellist]]."
      rumour: You can take tea with your late grandmother at {here}, in a manner of speaking.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The hoard is at {there}, {way}; he mutters it in his sleep.
        there: A bandit's 500 silver lies behind a loose slab, known only to a woman buried at {here}.
      choices:
        client: [a widow in search of the deeds, a boy who never met his mother, a cook in search of a recipe]
      rooms:
        - name: Tea Room
          entrance: yes
          has: [table, brazier]
          exits: [{to: Family Beds, kind: stairs}]
          text: The sexton has a new scar, and does not know how he came by it. He asks visitors to be gone by dusk. He has been muddling the orders, and {client} has just been given the wrong cup.
        - name: Family Beds
          size: large
          shape: long
          has: [fungus]
          exits: [{to: Felons' Corner, kind: locked}, Old Beds]
          text: The sticks have been pulled up and used for fencing practice. Putting them back takes tasting, and <<wits>>; the families would give 100 silver. Each sip leaves a habit for a day.
        - name: Old Beds
          has: [fungus, roots]
          exits: [{to: Felons' Corner, kind: secret}]
          text: "These have run together, and their tea is a crowd. A drinker must <<roll will>>: success answers any one question about this country's past, and failure brings <<exhaustion>>."
          hidden: A gap has been cut behind them.
        - name: Felons' Corner
          size: small
          has: [fungus, chest]
          text: One bed of red caps is picked nearly bare. Beside it are a sabre, a wig and {treasure}, stolen last week. In the next lies the magistrate who hanged the bandit.
          secret: A cup of the magistrate would drive her out. She will fight to keep him from drinking it.
        - name: Potting Shed
          optional: yes
          size: small
          has: [barrels]
          exits: [{to: Tea Room, kind: door}]
          text: Dried caps are filed in tins, under Cooks, Pilots and Liars. A pinch makes a drinker <<proficient>> in one dead person's trade for an hour. There are 1d6 pinches, and the labels have been nibbled.

    The Hound Moot:
      kind: stones
      known_as: The Skull Spiral
      where: {terrain: [moss plains, fungus forest]}
      text: Skulls of grazing beasts are set out in a spiral, on trampled ground. The outermost are fresh, and two wear helmets.
      hidden: "Forty [[sickle hound|sickle hounds]] gather here when the moons are full. At the centre lies what they have taken from people: five pistols, 260 silver and a child's slate, with marks on it. One hound is sitting by the path with a stick of chalk in its mouth. It scratches three marks, and looks at the party."
      secret: An old white female is teaching them to count, and to pull a trigger. Whoever beats her champion, alone and with a blade, may whistle terms that every pack will keep. Whoever adds a fourth is led in as a guest. She wants the poisoning of dens stopped, and would take a treaty in place of the duel, if someone could spell it out in numbers. Her champion is <<a champion>>, and the pistols have nine shots between them.
      rumour: The hounds are building something at {here}.
      tie:
        to: [settlement, inn, farm, keep]
        here: The hounds' first planned attack will be on {there}, {way}.
        there: Hound tracks circle this place each night at an even distance, as if pacing it out, and lead back towards {here}.

    The Spore Gun:
      kind: machine
      known_as: The Hourly Cough
      where: {terrain: fungus forest}
      text: Once an hour, something coughs. It is a metal tube as long as a street, aimed through a hole in the canopy.
      hidden: It packs spores into capsules and fires them at other worlds. The capsules are padded, airtight and just large enough for a person. {woman#1} has painted a dial on the wheel, and sells rides at 20 silver. Her last customer's friends have come to ask where he is.
      secret: Age has weakened it, and they now land a few hexes off. A wheel sets the direction; riders must <<roll endurance>> or suffer <<a wound>>. Three [[tender|tenders]] remove stowaways. The missing customer is still in the breech, jammed, and the next capsule will be rammed in on top of him within the hour. Reaching him takes a crawl past the tenders and <<strength>>. She gives free rides for life, to any hex within four.
      lie: Climb into a capsule at {here}, and you will be shot clean back to Earth.
      tie:
        to: [wild, ruin]
        here: For the past year the gun's capsules have all been coming down at {there}.
        there: Padded capsules lie about here, and another whistles in from {here} on the hour.

    Our Lady of the Gills:
      kind: temple
      where: {terrain: fungus forest}
      text: Veiled figures sit with white threads in their laps, on swept earth, under a living cap eighty feet across.
      hidden: The sisters stitch wounds with living thread, which heals <<a wound>> overnight. They ask only that the patient come back to be buried. A widower, {man#1}, is at the edge of the shade with a can of fuel. His wife got up from her own funeral, and he has followed her here.
      secret: "The promise keeps itself: at death, the body gets up and walks here as a [[spore walker]]. The sisters explain this to anyone who asks, and few do. The widower will burn the place at dusk, with twelve patients in it. The sisters could let him hear her, through the threads, if someone gets him to sit down (<<persuasion>>). They give a reel of three stitchings for it."
      rumour: The sisters at {here} will mend anyone, and never take a coin.
      tie:
        to: underground
        here: One late patient has fallen into {there} on the way, and the sisters want him fetched.
        there: Neatly stitched and quite dead, a [[spore walker]] bumps against the wall on the side nearest {here}.

    The Slime Road:
      kind: lair
      known_as: {kind: landmark}
      where: {terrain: [fungus forest, tendril marsh]}
      text: A glistening band, ten feet wide, runs up one stalk and down the next. Small animals are stuck along it.
      hidden: The slime is a glue that holds a ton and dissolves in spirits. A jar sells for 20 silver. Pulling a foot out of it takes <<hard strength>>. {man#1} is stuck by both feet and one hand, and says that the patch of ground behind him was further off a minute ago.
      secret: The snail is harmless and has a Wright strongbox cemented to its shell. 1d4 [[carpet cat|carpet cats]] follow behind, eating whatever has got stuck. The stuck man has a flask, in the pocket that he cannot reach. The cats never cross fresh slime, and can be led on to it. The snail is an hour ahead and sixty feet up, and the box comes off with a pint of brandy.
      rumour: There is a snail at {here} with a treasure chest on its back, and it is not hard to catch up with.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The box holds 250 silver and a door plate that fits {there}.
        there: An inner door here lacks its opening plate, and a dried slime trail leads off towards {here}.

    The Cutters' Flume:
      kind: camp
      where: {terrain: fungus forest, by: river}
      text: Lengths of white stalk shoot down a trough into the river. Men in spiked boots are roping them into rafts.
      hidden: A raft leaves each morning and takes passengers free if they can pole. Stalk timber is as light as cork. The foreman, {man#1}, offers 60 silver to whoever will stop the stones, and has sent for carbines. One of the logs is squeaking.
      secret: The crew felled a stalk with a [[fivehand]] nursery in it, and 2d6 adults are gathering overhead with rocks. The babies are alive, inside the third raft. That raft has just been cast off. Catching it takes <<athletics>> over rolling logs, and splitting the right one <<notice>>, before the rapids. The parents repay a rescue with {treasure}, dropped from a height.
      rumour: Rafts from {here} take passengers for nothing, but wear a helmet.
      tie:
        to: settlement
        here: One baby has already gone, sold as a pet to {there}.
        there: A pampered child's five-armed pet, bought from {here}, has dismantled the nursery and is crying for its mother.

    The Still:
      kind: inn
      where: {terrain: fungus forest, by: road}
      text: Copper pipes run from a tapped stalk to a roadside bar. The customers are lying in rows, tidily, with labels on.
      hidden: Stalk brandy is 1 silver a glass, and drinkers must <<roll poison>>, at <<small penalty>> for each. {woman#1} labels drinkers with their destination and loads them on to passing carts.
      secret: Brandy is the surest way to shift a [[thought leech]], and she keeps eleven in a pickle jar. They have talked the pot boy into loosening the lid. The leeches get out tonight, among nine helpless drinkers. Anyone awake sees the wet trails (<<notice>>). She pays 10 silver for each one recaptured, and the test is to offer everyone a drink. The last will be on her.
      rumour: One night at {here} and you wake up where you were going.
      tie:
        to: [settlement, inn, farm, keep]
        here: She mislabelled a judge last week, and he was delivered to {there}, {way}.
        there: A furious judge with a luggage label from {here} has been put to work peeling, since nobody believes him.

    The Soft Stair:
      kind: dungeon
      where: {terrain: [fungus forest, spires]}
      text: A Wright stairwell goes down into the ground, so thickly lined with mould that it looks upholstered. It swallows all sound.
      hidden: Nothing can be heard on any of its four floors, speech included. The lowest has a rack of six Wright tuning rods, worth 100 silver each.
      secret: 2d4 [[spore walker|spore walkers]] stand in alcoves and step out behind the last in line. A sheet of the lining, kept damp, silences a pair of boots (<<stealth bonus>>).
      lie: Nothing moves at {here}, or somebody would have heard it, and the rods are worth a hundred each.
      tie:
        to: holy
        here: The seventh rod, which doubles the value of the set, is venerated at {there}.
        there: Ribbons are tied round a Wright tuning rod here, the missing seventh of a set at {here}.
      style: grown
      choices:
        sign: [LOOK BEHIND YOU, COUNT YOUR FRIENDS, WALK BACKWARDS]
      rooms:
        - name: First Landing
          entrance: yes
          has: [fungus]
          exits: [{to: Alcove Floor, kind: stairs}]
          text: Voices fade on the third step. From here the players may only gesture or write. Somebody has traced {sign} in the mould, and the last letter trails off.
        - name: Alcove Floor
          shape: long
          has: [fungus, statue]
          exits: [{to: Practice Floor, kind: stairs}]
          text: "Padded shapes stand in niches, like furniture under covers. The floor keeps footprints: five people went down, and the prints of four go on."
        - name: Practice Floor
          has: [benches, fungus]
          exits: [{to: Rod Room, kind: stairs}, {to: Booth, kind: door}]
          text: Huge instruments have slumped into cushions. One gong is still bright, and striking it makes no sound, but shakes down spores that show up everything that moves.
        - name: Booth
          size: small
          has: [beds]
          text: In this glass box, sound works. {woman#1}, last of the five, has been talking to herself here for three days. She has salt for two throws, and will not leave without her brother, who is in a niche.
        - name: Rod Room
          shape: round
          has: [altar, fungus]
          text: The rods are all ringing, and the mould has grown fat on it.
          secret: Lifted from the rack, each must be wrapped in lining, or its note does <<light damage>> to everyone on reaching the open air.
        - name: Lost Voices
          optional: yes
          size: small
          has: [fungus]
          exits: [Alcove Floor]
          text: Bladders hang from the roof, each holding a sound that the mould has swallowed. Burst outside, one gives a scream, a chord or somebody's last words. One in six says where {treasure} was dropped.

    The Moth Orchard:
      kind: farm
      known_as: The Flashing Orchard
      where: {terrain: [fungus forest, crystal fields]}
      text: Nets cover an acre of stalks, and the air inside flashes like a thunderstorm. The farmer wears rubber to the neck.
      hidden: "{man#1} raises sip moths for silk that stops rays (<<very heavy armour>> against them only). A vest costs 400 silver, or eight full cells. He presses travellers to stay, free, and asks how many cells they carry."
      secret: "{man#1} has run out of cells to feed the moths. Tonight he will unlace the net on the guests' side, and let three [[sip moth swarm|sip moth swarms]] help themselves. His wife warns them with a note in the bread. Smoke keeps the swarms off, and a thrown cell leads them back in. A live [[jolt eel]] would solve his problem for good, and he would pay a vest for one."
      rumour: They weave a shirt at {here} that will turn a ray.
      tie:
        to: [rocket, dead dome, dungeon, vault]
        here: His breeding queen escaped to {there}, {way}, and he would give a vest to have her back.
        there: A silver moth as big as a hat, ringed with the mark of {here}, clings to a live wire.

    The Blight Line:
      kind: battlefield
      known_as: {name: The Popping Ridge, kind: landmark}
      where: {terrain: [fungus forest, moss plains]}
      text: Purple fungus and yellow moss meet along a ridge of dead matter, ten feet high. It steams, and now and then something pops.
      hidden: The two have been at war for centuries, and breed weapons. Dart pods (<<damage>>, one shot) and acid bulbs for locks can be picked with a <<survival test>>. {woman#1}, a weapon picker, is lying on the ridge, yellow on one side and purple on the other, and dares not roll either way. She offers six pods.
      secret: Each side takes a traveller dusted with the other for an enemy. Crossing unwashed draws 1d6 darts. The moss has lately grown something shaped like a ray pistol. Reaching the picker takes a wash, or a sheet. The pistol works (<<pistol>>, three shots, and it regrows them), but whoever picks it is enlisted, and is attacked by every fungus for a month.
      rumour: Ammunition grows on the bushes at {here}, and some of it is aimed.
      tie:
        to: any
        here: Both moss and fungus have sent scouts as far as {there}, to open a second front.
        there: Two small patches, one purple and one yellow, are shooting darts at each other here; both came from {here}.

    The Spore Count House:
      kind: mast
      where: {terrain: fungus forest}
      text: Coloured flags and sticky vanes hang from a pole above the caps. A ladder leads to a cabin.
      hidden: "{woman#1} reads the vanes and can give the next three days' weather. Her fee is any food that is not mushroom. She offers 150 silver and her barometer to anyone who will run an errand with a sack of salt."
      secret: "This week's vanes show a spore that eats rubber: every seal, hose and pressure suit. It comes from one black cap a mile off, guarded by 1d6 [[spore walker|spore walkers]], and it ripens in two days. The cap must be bagged before it is cut (<<agility>>), for burning or a blow scatters it. The walkers can be drawn off with a boiling kettle. A raider would pay 400 silver for it, whole."
      rumour: They have run up a black flag at {here}, and nobody knows what that one means.
      tie:
        to: lived-in
        here: A specimen was sent in all innocence to a collector at {there}, {way}.
        there: Every boot sole and gasket here is crumbling, since a collector opened a parcel from {here}.

    The Green Wave:
      kind: landmark
      where: {terrain: moss plains}
      text: One ridge of moss, twenty feet high, is travelling across the plain at a walking pace. Riders keep well behind it.
      hidden: It turns up whatever is buried. Following for a day yields 2d6 × 20 silver in bones, coin and wreckage. Staying on the crest (<<athletics>>) carries a party one hex for nothing. A dozen gleaners follow with baskets. Their leader, {woman#1}, points out the corner of a safe, riding along on the crest, and offers half.
      secret: A [[rock borer]] makes it, grazing the roots from below. It surfaces under anything that stands still on the crest, or that hammers in a tent peg within a mile. Roping it on the move takes two <<athletics tests>>, and it holds {treasure}. A drummer, riding ahead and to one side, can steer the wave a little each day.
      rumour: Walk behind {here}, and pick up what it ploughs.
      tie:
        to: [settlement, inn, farm, keep]
        here: The borer's course will take it under {there} within the month.
        there: Crockery has begun to walk off the shelves here, and a herder says that {here} has turned this way.

    The Drum Graveyard:
      kind: lair
      known_as: {name: The Booming Valley, kind: landmark}
      where: {terrain: [moss plains, crater lands]}
      text: Hollow humps, bleached white, fill a hidden valley. The wind beats on them, and the sound is felt in the ribs.
      hidden: Drumbacks come here to die. Their tail clubs are ivory, 60 silver each and thirty pounds in weight, and there are hundreds. An old cow has just limped in, and lain down. A patch of ground near her has moved. {man#1}, an ivory hunter, has been living up a rock for a week.
      secret: Six old bull [[drumback|drumbacks]] keep the only way out, and let nothing leave that smells of their dead. They make an exception for anyone who kills the two [[carpet cat|carpet cats]] that have been eating the dying. The hunter has seen where both cats lie, and trades that for a way out. A long wash, or a roll in fresh dung, would also pass the bulls, but not with ivory. Those who do them the service may take two clubs each.
      lie: The ivory at {here} is guarded by nothing but the wind.
      tie:
        to: settlement
        here: A dealer at {there}, {way}, is hiring guns to clear the valley.
        there: An ivory dealer offers 30 silver a day for carbines, and has a dying drumback to lead him to {here}.

    The Sky Roots:
      kind: grove
      where: {terrain: [moss plains, fungus forest, tendril marsh]}
      text: Pale cords hang out of a cloud that never moves, and have rooted in the ground. Water runs up them.
      hidden: A 500-foot climb reaches a floating meadow, never grazed. Its golden pods each feed a person for a week; a sackful is worth 400 silver as seed. {woman#1} and five thin farmers are sharpening scythes at the foot. An Uvane family, whose well this is, stands in their way.
      secret: Three [[bellfloat|bellfloats]] tend the meadow, and attack anyone who smells of smoke. Cutting the cords sets the meadow adrift, and it can then be towed, to make any farm rich and leave this hex a desert. Both sides will wait one day for the party to climb (two <<climbing tests>>). Three sacks of seed would content the farmers, and each takes an hour among the floats. Anyone who has sat by a fire must wash first.
      rumour: There is a field in the sky over {here}, and one pod from it is a week's dinners.
      tie:
        to: [settlement, inn, farm, keep]
        here: People at {there}, {way}, are hungry enough to try towing it.
        there: The stores here have rotted, and the young men are sharpening axes to fetch home the meadow from {here}.

    The Trial Ring:
      kind: stones
      known_as: The Braided Pillars
      where: {terrain: [moss plains, crater lands]}
      text: Twelve horn pillars, hung with blue braids, surround a floor of beaten earth. A lance lies across the entrance.
      hidden: Stepping over it is a challenge. Within the hour, three [[Uvane lancer|Uvane lancers]] come to fight one at a time, to first blood. Beating all three wins a [[loper]] and a voice in the clans' council.
      secret: The council meets in six days, to decide on burning the human farms. It is evenly split. The third champion, {woman#1}, wants peace, but will not throw a fight. The first relies on reach, and is lost if a foe gets close; the second is vain, and can be taunted. The third is the best, but mentions loudly that her left eye is bad. A voice in council still needs a speech (<<persuasion>>), and an offer of something real.
      rumour: Any stranger who can stay upright at {here} may speak to all the clans.
      tie:
        to: [settlement, inn, farm, keep]
        here: The burning would begin with {there}, {way}.
        there: A blue braid has been tied to the gate; it means that this place is to be judged at {here}.

    The Pale Hunt:
      kind: lair
      known_as: {name: Silverhorn Clearing, kind: grove}
      where: {terrain: [fungus forest, tendril marsh]}
      text: Saddles, much rotted, hang from the stalks round a trampled clearing. A horn lies on a stump, clean and bright.
      hidden: The horn is silver, and worth 300. Blown, it makes every spore walker within a hex stand still for a minute. Names are cut in the stump, with a time after each. The longest is five hours. {man#1} sits beside it, nerving himself, because his village needs the horn.
      secret: "A huntsman and six companions were overgrown in the saddle, and still hunt: [[spore walker|spore walkers]] on dead [[loper|lopers]]. They give whoever takes the horn until nightfall. Quarry that lasts until dawn, or crosses salt, is never troubled again. The horn stops the riders too, but only three times a night. They cannot climb, and lose a scent in running water. Each hour of the chase takes <<survival>> or <<endurance>>, and three failures bring them up."
      lie: The silver horn at {here} belongs to nobody now, and will not be missed.
      tie:
        to: [holy, wild]
        here: The last quarry is still at {there}, {way}, afraid to move.
        there: A trapper has lived for a month inside a ring of salt here, not knowing that the hunt from {here} has given him up.

    The Amber Vault:
      kind: mine
      where: {terrain: [fungus forest, moss plains]}
      text: Golden resin has poured from a split stalk and set in a cliff. Shapes hang inside it, at various depths.
      hidden: Tunnels lead to a Wright skiff, whole, fifty feet in. Ten feet remain to be cut, a day's work. Clear offcuts sell for 15 silver a pound.
      secret: The direct line passes through a [[gorrow]], which the resin has kept alive. Going round takes three days, and the stalk bleeds again in two, filling the tunnels in <<10 rounds>>. Fire softens the whole cliff.
      rumour: A new skiff is stuck in {here} like a fly in toffee, with only ten feet to dig.
      tie:
        to: lived-in
        here: The diggers' forewoman has gone to {there} for saws.
        there: A resin-stained miner is hiring sawyers for {here}, at equal shares, and says nothing of what else is in the way.
      choices:
        trapped: [a flight of jewelled moths, a Wright's hat, an Uvane in mid-stride]
      rooms:
        - name: Diggers' Face
          entrance: yes
          has: [crates, fire]
          exits: [Golden Tunnel]
          text: Four diggers are quarrelling over a plan. They have sunk everything in this, and offer a third of the skiff (worth 2,000 silver) for hands and a decision. One of them wants to try a blowlamp.
        - name: Golden Tunnel
          shape: long
          has: [crystals]
          exits: [Red Wall, Long Way, {to: Weeping Shaft, kind: shaft}]
          text: Daylight comes through the walls, past {trapped}. Tools from an earlier attempt hang in the roof, and so does their owner, with {treasure}, a foot in.
        - name: Red Wall
          has: [statue]
          text: The skiff's prow shows beyond a scarlet flank. The eye on this side has turned since yesterday.
          secret: If only the tail is cut free, it can be tunnelled under. That takes <<nerve>> and <<repair>>, and a failure cracks the whole block.
        - name: Long Way
          shape: long
          size: small
          has: [rubble]
          text: This cut has been begun, and has only one way out. Beads of fresh resin stand on the walls, and swell an hour before a flow.
        - name: Weeping Shaft
          size: small
          has: [roots]
          text: The wound in the stalk is a yard long, and bulging. Stitching it (<<medicine>>, while hanging from a rope) gains two days.
        - name: Bubble
          optional: yes
          size: small
          shape: round
          has: [crystals]
          exits: [Golden Tunnel]
          text: The diggers broke into a pocket of air from before the Wrights. A flower is growing in it, of a kind that nobody knows. It would fetch 250 silver alive, and has begun to wilt.

    The Spore Chimney:
      kind: cave
      where: {terrain: [fungus forest, spires]}
      text: Yellow smoke pours from a natural tower, and falls for miles downwind. Everything on that side is furred and dead.
      hidden: Masked climbers can descend inside, 150 feet, to a Wright furnace choked by one vast mould. Its crust is a drug worth 50 silver a pound, which lets the user ignore one wound for an hour.
      secret: Relighting the furnace takes <<repair>> and three cells, and leaves <<5 rounds>> to get out past 2d4 [[spore walker|spore walkers]]. It would end the spore fall, and the drug, for good.
      rumour: The yellow cough comes from {here}, and so does the only thing that eases it.
      tie:
        to: settlement
        here: The plume reaches {there}, {way}, whenever the wind turns.
        there: A third of the children here have the yellow cough, and 400 silver is offered for putting out {here}.
      choices:
        buyer: [an army surgeon, a prize fighter, a mother with a burnt child]
      rooms:
        - name: Chimney Top
          entrance: yes
          size: small
          shape: round
          has: [fungus]
          exits: [{to: Scrapers' Ledge, kind: shaft}]
          text: A ladder goes down into the smoke. Without a mask, each room calls for <<poison>> against <<exhaustion>>. Waiting upwind, with 200 silver, is {buyer}, who needs four pounds.
        - name: Scrapers' Ledge
          has: [beds, crates]
          exits: [{to: Firebox, kind: shaft}]
          text: Three scrapers live here, feeling no pain. One has a broken arm and has not noticed. They sell crust, and will cut the ladder on anyone who talks of matches. They do not know how far the plume carries.
        - name: Firebox
          size: large
          shape: round
          has: [fungus, machine]
          exits: [{to: Ash Door, kind: door}]
          text: The mould heaves like a sleeping dog. A pound of crust takes ten minutes, and each brings one former scraper out of the folds. The sockets for the cells are beside a low iron hatch.
        - name: Ash Door
          entrance: yes
          shape: long
          size: small
          has: [rubble]
          text: A tunnel leads to the foot of the tower, blocked by cinders that would take two hours to clear beforehand. In them is {treasure}.
        - name: Stoker's Lodge
          optional: yes
          size: small
          has: [chest]
          exits: [{to: Firebox, kind: door}]
          text: The door of this cell seals tight, and would keep out fire. A Wright's fireproof apron hangs inside, big enough for three people to run in.
