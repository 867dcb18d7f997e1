stock:
  landmarks:
    The Tethered Peak:
      kind: rock
      where: {terrain: spires}
      text: The top third of a pinnacle floats fifty feet above the rest. Four chains hold it, and a fifth hangs broken.
      hidden: Going up a chain takes two <<climbing tests>>. On top are an Ireel summer house, shut for the season, and silver plate worth 400. {woman#1}, the caretaker, is calling from the top. She has been marooned since the ladder fell, and offers a candlestick.
      secret: Another chain parts with any extra weight of more than three people. After that the rest go, one a minute, and the peak drifts off downwind with whoever is aboard. The caretaker counts as one, and the plate as another. The links groan before they go. A drifting peak passes close to another summit after ten minutes, and could be roped to it (<<athletics>>); the owners would give 300 silver to know where it was.
      lie: The chains at {here} would hold an army, and the Ireel have left their silver on top.
      tie:
        to: [settlement, inn, farm, keep]
        here: A smith at {there}, {way}, was paid for new chains and supplied painted rope.
        there: Whenever the wind blows from {here}, a smith here flinches and looks at the sky.

    Highperch:
      kind: castle
      where: {terrain: spires}
      text: Balconies ring a needle of rock, with no stairs between them. Long figures step off one and swoop to another.
      hidden: Rank goes by altitude, and guests are hauled up to whichever level their manners deserve (<<persuasion>>). The top floor gives gifts of loftstone. Twenty [[Ireel glider|Ireel gliders]] keep order.
      secret: The countess, {woman#1}, has grown too stout to glide. Her nephew has proposed a ceremonial flight. She needs a hidden loftstone belt by the new moon.
      rumour: Mind your manners at {here}, for they show you out from the floor you reached.
      tie:
        to: ruin
        here: She has heard of such a belt at {there}, {way}.
        there: A loftstone belt, very large, floats at the end of its strap; an Ireel at {here} would give anything for it.
      choices:
        gaffe: [mentioning feet, looking down, saying "I understand"]
      rooms:
        - name: Hoist
          entrance: yes
          size: small
          has: [machine]
          exits: [{to: Tradesmen's Ledge, kind: shaft}]
          text: A chamberlain asks each guest's altitude of birth, and listens for vulgarity. This year the worst is {gaffe}.
        - name: Tradesmen's Ledge
          has: [crates, beds]
          exits: [{to: Middle Balcony, kind: shaft}, {to: Countess's Closet, kind: secret}]
          text: Guests who fail are lodged with the laundry. The maids know everything, and have been letting out seams. For 10 silver they show the linen hoist.
        - name: Middle Balcony
          shape: long
          has: [benches]
          exits: [{to: Top Floor, kind: shaft}]
          text: The nephew, {man#2}, a [[duellist]], is selling seats for the flight. He offers 150 silver to anyone who will search his aunt beforehand, in the interest of fairness.
        - name: Top Floor
          shape: round
          has: [throne]
          exits: [{to: Countess's Closet, kind: door}]
          text: The countess receives from behind a screen. She has kept the peace with the ground for thirty years, and her nephew wants a war. Favoured guests get a lump of loftstone (60 silver).
        - name: Countess's Closet
          size: small
          has: [chest]
          text: The countess eats candied minnows here, and cries. She offers {treasure} for any way to stay up for two minutes. Six of her own gift lumps would do it, sewn in with <<repair>>, but he has counted them.
        - name: Wing Mender's
          optional: yes
          size: small
          has: [table]
          exits: [{to: Tradesmen's Ledge, kind: door}]
          text: An old Ireel patches membranes here, and knows who else is flying on borrowed lift. For a kindness, he mentions that the nephew's fine shoulders are stuffed with loftstone.

    The Storm Throne:
      kind: monument
      where: {terrain: spires}
      text: Lightning strikes one summit again and again, out of a clear sky. Between flashes, a chair can be seen there.
      hidden: Fused handholds lead to the top (<<climbing>>). The bolts (<<severe damage>>) come <<5 rounds>> apart, and spare only the seat. Whoever sits through one may call down a single bolt, on any later day, under open sky.
      secret: The Ireel crown their war leaders here. A claimant is on her way up with four [[Ireel glider|Ireel gliders]], and means to spend her bolt on a human town. The claimant is an hour behind the party. The last pitch takes <<4 rounds>>, or six on a failure, and a sword stuck in the rock draws one bolt aside. The chair serves one person a year, so whoever sits first has beaten her. She would also give up the town for the one man who did it.
      rumour: Sit in the chair at {here}, and the lightning will owe you a favour.
      tie:
        to: settlement
        here: The town is {there}, {way}, where her brother was shot for sport.
        there: An Ireel pelt is nailed up in the taproom; its owner's sister has gone to {here} for a thunderbolt.

    Upfall Mine:
      kind: mine
      where: {terrain: spires}
      text: Miners in lead boots clump in and out of a tunnel. The nets over its mouth bulge upward.
      hidden: Loftstone is dug from the floor and collected from the ceiling. A fist-sized lump lifts twenty pounds and costs 60 silver.
      secret: The miners have breathed so much dust that they weigh nothing, and the overseer, {man#1}, owns the boots. He has four [[guard|guards]]. Fourteen people would leave tonight if someone held the string.
      rumour: Nobody ever quits at {here}, and you should ask yourself why.
      tie:
        to: wild
        here: One jumped barefoot, and is caught on something at {there}, {way}.
        there: Clinging on upside down, a weightless miner from {here} begs for a rope and a heavy lunch.
      choices:
        ballast: [a family Bible, a flat iron, a bag of spoons]
      rooms:
        - name: Boot Room
          entrance: yes
          has: [benches, chest]
          exits: [Main Gallery, {to: Bunkhouse, kind: locked}]
          text: "{man#1} issues the boots at dawn and locks them up at night. He sells to visitors, and offers them well-paid work, with a mask that is only painted on a rag."
          hidden: His desk holds the keys, and 350 silver.
        - name: Bunkhouse
          has: [beds]
          exits: [{to: Old Stope, kind: secret}]
          text: The miners sleep on the ceiling. {woman#2} holds {ballast} so as to talk face to face. She has plaited sixty yards of string, and needs a heavy friend and a windless night.
          hidden: They have loosened a plank in the roof.
        - name: Main Gallery
          size: large
          shape: long
          has: [rails, cart]
          exits: [Old Stope]
          text: Loose stone falls upwards here; whoever leans over a pick must <<roll dodge>> or suffer <<light damage>>. Two guards watch from under a net. A cart, loaded and chained down, would lift six people.
        - name: Old Stope
          entrance: yes
          has: [chasm, rubble]
          text: This working has broken through to the sky, and one boot stands at the edge. The guards never come here. Lumps worth 240 silver are lodged under the lip.
          secret: A month of clean air gives the miners back their weight.
        - name: Guards' Mess
          optional: yes
          size: small
          has: [table]
          exits: [{to: Boot Room, kind: door}]
          text: The youngest guard has been putting stones in his pockets, and coughs. He has told nobody. Anyone who notices (<<notice>>) can have his help, and the hour of the night round.

    The Wind Gate:
      kind: machine
      where: {terrain: spires}
      text: A metal ring, a hundred feet across, fills a gap between two cliffs. A steady gale blows out of it, and none blows in.
      hidden: Walking through takes <<hard strength>>, and failure means a tumble and <<damage>>. A lever on the rim, reached by climbing, sets the wind's direction for the whole hex. {woman#1} has a cart of medicine on the wrong side, and has been blown over twice. She offers 80 silver for ten minutes' calm.
      secret: The Ireel depend on its updraught. Reversing it would ground an entire clan, and three [[Ireel glider|Ireel gliders]] watch the lever in shifts. The watchers would allow that at night, when nobody is flying, for a gift and a good bow (<<persuasion>>). Done by day, it drops eleven Ireel on the ground, and they will follow the culprit for life.
      rumour: All the wind in these mountains comes out of {here}.
      tie:
        to: lived-in
        here: A skiff captain at {there} offers 300 silver for one hour of calm.
        there: A skiff captain with an overloaded hull needs somebody to stop the wind at {here} for an hour.

    The Kite Rookery:
      kind: lair
      where: {terrain: spires}
      text: Hundreds of leathery diamonds fly from a crag, each anchored by its tail. The noise is like washing in a storm.
      hidden: Young [[razorkite|razorkites]] stay tethered until grown. One taken now can be trained to cut ropes or carry a line. 2d4 adults patrol, except in a dead calm. {man#1}, a falconer, pays 70 silver for each young one, and lends hoods and a chain. His last climber is still up there, on a ledge, with no rope.
      secret: Kites decorate the crag with cut rigging, and have woven in a skiff's whole mainsail, a silk ladder and a purse of 190 silver. The wind drops for twenty minutes at dawn. Each trip up or down takes ten and <<climbing>>, and there is time for the climber or the kites, unless somebody uses the silk ladder.
      rumour: Every rope that was ever cut in these parts has ended up at {here}.
      tie:
        to: any
        here: A trained one has escaped to {there}, {way}, and still answers to a whistle.
        there: Any rope left out here is cut by a [[razorkite]], which wears jesses and a tag from {here}.

    The Long Drop:
      kind: temple
      where: {terrain: spires}
      text: Shoes are lined up beside a cliff-top chapel, where a plank juts out over a mile of air.
      hidden: An updraught catches those who step off spread-eagled, and sets them back on the ledge. Doing so takes <<hard nerve>>, and gives <<bonus>> against fear, for a month. {man#2}, a novice, has been sent to pair the shoes, and has noticed how many are left over. He asks the party to drop a hat off the plank at sunset.
      secret: The wind fails for a few minutes at sunset. {woman#1}, the abbess, gives that appointment to pilgrims who have made wills in the chapel's favour. She offers 200 silver to anyone who asks questions, and a private blessing near the edge. Five [[zealot|zealots]] believe in her, until they see the hat. The wills, worth 900 silver to the heirs, are under the altar.
      rumour: You can step off the cliff at {here} and be handed back, but go in the morning.
      tie:
        to: lived-in
        here: A rich widower now resting at {there} has been booked for sunset.
        there: A cheerful old pilgrim has just changed his will, and wants an escort to {here} for an evening appointment.

    The Impaled Liner:
      kind: rocket
      where: {terrain: spires}
      text: Spitted on a pinnacle, 400 feet up, a passenger rocket turns in the wind like a weathercock.
      hidden: First class is in the nose, with jewels worth 700 silver. The way in is at the tail. The hull balances so finely that each person going forward needs a counterweight aft.
      secret: 1d6 [[fivehand|fivehands]] in evening dress live amidships, and rush to whichever end looks most interesting.
      rumour: The jewels are still aboard at {here}, because nobody can get to that end and live.
      tie:
        to: settlement
        here: A stewardess who knows the safe's combination runs a laundry at {there}, {way}.
        there: The laundress was once a stewardess on the ship at {here}, and sings its safe's combination as she works.
      choices:
        fashion: [top hats, tiaras, one long glove each]
      rooms:
        - name: Tail Hatch
          entrance: yes
          size: small
          has: [machine]
          exits: [Steerage]
          text: The climb takes two <<climbing tests>>, and the hatch comes round once a minute. A bottle on the floor shows the tilt. With two more people forward than aft, the ship groans; with three, it slides off in <<3 rounds>>.
        - name: Steerage
          shape: long
          has: [beds, crates]
          exits: [Ballroom]
          text: Trunks can be dragged to the tail, and each counts as a person. One holds {small treasure} and a tin trumpet.
        - name: Ballroom
          size: large
          shape: round
          has: [pillars, table]
          exits: [First Class]
          text: The rock comes up through the dance floor. The residents wear {fashion}, and each weighs as much as a man. They will stay put for music, or a conjuring trick.
        - name: First Class
          shape: apse
          has: [beds, chest]
          text: The safe takes <<hard thievery>> and ten minutes, or can be pushed out of the window, which is like losing three people at once. Six parachutes hang in a cupboard, of which the moths have spared four.
        - name: Cocktail Bar
          optional: yes
          size: small
          has: [barrels]
          exits: [{to: Ballroom, kind: door}]
          text: Forty bottles of Earth liquor, worth 200 silver, slide from end to end. One of them, left open, puts every fivehand to sleep in half an hour, wherever they happen to be.

    The Thousand Steps:
      kind: dungeon
      where: {terrain: spires}
      text: A doorway opens at the foot of a hollow spire. Far above, daylight shows through a ring of windows.
      hidden: The stair has a thousand steps, each a yard high (<<roll endurance>> twice, or <<be exhausted>>). At the top, a Wright telescope shows any hex within six as if from a rooftop.
      secret: The handrail is a lift, and starts when gripped with seven fingers. Looking through the telescope alerts 1d4 [[watch-globe|watch-globes]], which follow the viewer for days.
      rumour: From the top of {here} you can read a letter thirty miles off.
      tie:
        to: any
        here: It has been left trained on {there}, and on something buried there.
        there: A circle of faint light lies on one spot here, cast from {here}; a yard down are four cells in a jar.
      choices:
        pilgrim: [a short-sighted Dibbik, a very old woman, a jealous husband]
      rooms:
        - name: Stair Foot
          entrance: yes
          shape: round
          has: [statue]
          exits: [{to: Five Hundredth Step, kind: stairs}]
          text: A statue grips the handrail, with its feet off the ground and a bored expression. The rail has seven shallow dents, and is free of dust.
          secret: Two people's hands will do. It goes very fast, and letting go at the top takes <<agility>>.
        - name: Five Hundredth Step
          size: small
          has: [beds]
          exits: [{to: Broken Flight, kind: stairs}]
          text: Camped here, unable to face going either up or down, is {pilgrim}, who offers {treasure} to be got to the top for one look at home.
        - name: Broken Flight
          size: vast
          shape: long
          has: [chasm, nest]
          exits: [{to: Lantern, kind: stairs}]
          text: Twenty steps are missing, though the rail goes on. 1d4 [[razorkite|razorkites]] roost in the gap, among the ends of other people's ropes. They are helpless if the window beside them is blocked.
        - name: Lantern
          shape: round
          has: [machine, console]
          text: The eyepiece is ten feet up. Each look takes ten minutes, and shows one hex's chief feature. A row of glass balls sleeps on a shelf, beside a cloth of just the size to cover them.
          hidden: The spare lens is worth 300 silver.
        - name: Counterweight
          optional: yes
          size: small
          has: [machine]
          exits: [{to: Five Hundredth Step, kind: door}]
          text: A block of gold-coloured metal goes by in a shaft whenever the rail moves. Flakes worth 150 silver can be shaved from it in passing (<<agility>>), after which the lift stops rather suddenly.

    The Groundlings:
      kind: camp
      where: {terrain: spires}
      text: Shacks cluster in the gloom at the bottom of a gorge. Their tall, furred occupants walk with their wings tied up in string.
      hidden: Thirty disgraced Ireel live on what their relatives drop. They know every path, and guide for 3 silver a day or one respectful bow. Their leader offers 150 silver for a keg of powder, and does not say what for.
      secret: These outcasts have spent half a lifetime mining the base of the family spire. {man#1} needs only one more keg of powder, but his daughter has just moved back in upstairs. Ninety Ireel live above. His comrades have found a keg of their own, and will fire it in three days. The gallery could be shown to the family instead, as an argument, and thirty pardons got for it (<<hard persuasion>>).
      rumour: The best guides in the spires are at {here}, if you can stand the bitterness.
      tie:
        to: lived-in
        here: "{man#1} wants a warning carried to his daughter's go-between at {there}, {way}, without giving away the plot."
        there: An Ireel maid calls here monthly, with parcels from her mistress for a disgraced father at {here}.

    The Cloud Nets:
      kind: farm
      where: {terrain: spires}
      text: Sheets of fine mesh are strung between peaks, dripping. Small silver things flap in them.
      hidden: "{woman#1} harvests water and cloud minnows. A pound of the dried fish is a week's food and weighs nothing at all. She offers a year's fish to anyone who can get a word out of what is in her shed."
      secret: One net has caught a [[bellfloat]] with a boy living in its threads, unstung, who speaks only in whistles. {woman#1} has him in the shed. The rest of his flock is massing upwind. Twelve floats come down at dusk, and will strip the nets and anyone on them. He will not eat, and whistles all day. Let out, he calls them off, and can be coaxed into visiting; he would carry a friend anywhere downwind.
      rumour: The lightest rations in the world come from {here}.
      tie:
        to: [settlement, inn, farm, keep]
        here: He was snatched as a baby from {there}, where his cot is still kept.
        there: A couple here lost a baby to a gasbag ten years ago, and have heard a rumour from {here}.

    The Sky Burial:
      kind: tomb
      known_as: {name: The Ribbon Loft, kind: cave}
      where: {terrain: spires}
      text: Long bundles, trailing ribbons, bob against the roof of a cave high in a cliff.
      hidden: Dead Ireel are wrapped with loftstone so that they need never land. Each of the fifty has a pair of silver heel blades (80 silver). Robbing one lightens it, and it drifts out of the cave.
      secret: The whole clan can see the entrance, and 2d6 [[Ireel glider|Ireel gliders]] arrive within ten minutes of an ancestor's appearing. Swapping in an equal weight prevents it.
      lie: The Ireel never look towards {here}, and their dead wear silver.
      tie:
        to: [wild, ruin]
        here: One grandmother has already escaped, and drifted to {there}, {way}.
        there: Snagged by one foot floats a beribboned Ireel corpse, whose family at {here} would reward her return.
      style: cave
      choices:
        ancestor: [a famous beauty, a general, a poet who was never paid]
      rooms:
        - name: Landing Ledge
          entrance: yes
          size: small
          has: [nest]
          exits: [Hall of Ribbons]
          text: It takes <<climbing>> to get here, and the ledge is in full view by day. A steady draught blows outwards. Mourners have left small bags of sand, each the weight of a keepsake.
        - name: Hall of Ribbons
          size: huge
          has: [pillars]
          exits: [Wrapping Room, {to: Kings' Dome, kind: shaft}]
          text: The dead jostle twenty feet up, and can be drawn down by their ribbons. Matching the weight of a pair of blades takes <<thievery>>. One bundle, {ancestor}, is already inching towards the door.
        - name: Wrapping Room
          has: [table, crates]
          text: "{woman#1}, the embalmer, is too old to glide and has not been visited for a year. She will not call out if spoken to nicely. \"It will be tonight,\" she says, \"and there is nobody to do me.\" She offers five lumps of loftstone (300 silver)."
        - name: Kings' Dome
          shape: round
          has: [coffins]
          text: The oldest have worn hollows in the roof. Their wrappings are rotten, and a touch brings down bones and sends up stones (<<roll dodge>>, or suffer <<light damage>>). Among them is {treasure}.
        - name: Children's Corner
          optional: yes
          size: small
          has: [nest]
          exits: [Hall of Ribbons]
          text: These bundles are very small, and have toys tied to them. A mother comes here secretly, against custom. She will say nothing of what she has seen, if the party will do the same.

    The Raiders' Chimney:
      kind: cave
      known_as: Bottle Chimney
      where: {terrain: spires}
      text: Smoke comes from the top of a hollow pinnacle. A crack at the bottom is choked with bones, bottles and ash.
      hidden: The rubbish shaft can be climbed, 200 feet, to a cavern where two skiffs are moored. Twelve [[skiff raider|skiff raiders]] keep watch in every direction but down.
      secret: The loot, 800 silver, is kept aboard the faster skiff in case of mutiny. The shaft comes out under the cook, a captive, who has been hoping for this.
      rumour: Notes asking for rescue keep turning up in the rubbish under {here}.
      tie:
        to: settlement
        here: The cook's restaurant, at {there}, offers free meals for life to her rescuers.
        there: The eating house has been dreadful since its cook was carried off; one of her pie dishes was found near {here}.
      choices:
        feast: [the captain's birthday, a wedding, the sharing of the loot]
      rooms:
        - name: Midden
          entrance: yes
          has: [bones, rubble]
          exits: [{to: Rubbish Shaft, kind: shaft}]
          text: "A [[rootler]] is going through the peelings. Several bottles have notes in them, all in one hand: \"Slops at noon and dusk. Come up between. Bring pepper.\""
        - name: Rubbish Shaft
          size: small
          shape: long
          has: [rubble]
          exits: [{to: Galley, kind: shaft}]
          text: It is greasy, and takes two <<climbing tests>>. Anyone in it at slop time suffers <<light damage>>. Halfway up is {small treasure}, thrown out with the plates.
        - name: Galley
          has: [fire, table]
          exits: [Mess Cave, {to: Mooring, kind: door}]
          text: "{woman#1} is chained to the range. Tomorrow is {feast}, and she could put the whole crew to sleep if somebody fetched the medicine chest from the slower skiff. She can hide three people in the flour bin."
        - name: Mess Cave
          size: large
          has: [beds, table]
          exits: [Mooring]
          text: Eight raiders dice here, in two camps that do not sit together. The mate believes that the captain means to fly off with the money, and needs very little proof.
        - name: Mooring
          entrance: yes
          size: large
          has: [crates, chasm]
          text: Four lookouts face the sky. The captain sleeps aboard the faster skiff, with its tiller for a pillow. The slower one will follow unless its sail is cut.
        - name: Larder
          optional: yes
          size: small
          has: [barrels, cages]
          exits: [{to: Galley, kind: door}]
          text: A hostage hangs among the hams, worth 200 silver to her family. She is a skiff racer, and could get anything out of the mooring in the dark, but has been promised to the mate.

    The Carver's Face:
      kind: monument
      where: {terrain: spires}
      text: A face 300 feet high has been cut in a cliff. It is human, rather plain, and has a spot on its chin.
      hidden: Seven [[tender|tenders]] are finishing the ear. They carve the last person who gave them an order, and a day's work alters it to suit a new one. At the foot sits a man with the same spot, among heaps of unwanted machinery. He offers the lot, worth 300 silver, to have it stopped.
      secret: Every Wright machine within sight of the cliff obeys the face shown. The present model, {man#1}, a simple herdsman, cannot think why sentinels keep bringing him things. An order must be shouted from the scaffold (<<climbing>>), and the sitter must then keep still all day. The local machines are three [[sentinel|sentinels]], which take every idle remark as a command.
      rumour: The machines near {here} all bow to one very ordinary man.
      tie:
        to: lived-in
        here: A [[warlord]] staying at {there}, {way}, has worked out the secret, and is having her portrait drawn.
        there: A [[warlord]] is sitting for a portrait here, to be carried to the stonecutters at {here}.

    The Broken Span:
      kind: crossing
      where: {terrain: spires, by: river}
      text: A green metal bridge leaps the river gorge, 500 feet up, with twenty feet missing from the middle. Wind hums in the gap.
      hidden: The missing piece is there, but can be neither seen nor felt by anyone whose eyes are open. Walking it blind takes <<nerve>>. A watch house hangs beneath, with 450 silver in Wright wire. {woman#1} is on her hands and knees in mid-air, with her eyes shut, and has been since morning. She calls out that she has 100 silver.
      secret: 1d6 [[razorkite|razorkites]] have learnt to wait until a walker is halfway over, and then scream. Anyone who looks falls, unless roped. Wax in the ears defeats the kites, and so does a blindfold that cannot be got off quickly. Whoever goes out to the stranded woman must do the last part by touch. The watch house hatch is in the invisible part.
      rumour: Blind men cross at {here} every day, and nobody else can.
      tie:
        to: lived-in
        here: A blind guide who leads people over lodges at {there}, {way}.
        there: For 10 silver, a blind woman here will take a roped and hooded party across {here}.

    The Horn Post:
      kind: mast
      where: {terrain: spires, by: road}
      text: Where the road tops the pass, a horn twenty feet long rests on trestles. Skiffs are moored to the crag above it.
      hidden: "{man#1} sounds it in fog to keep skiffs off the rocks, and sells hot soup. Pilots will carry passengers two hexes for 10 silver."
      secret: The horn's note is the mating call of the [[gorrow]], and one has finally arrived. She is lying across the road below, waiting. Fog is coming, and so is the mail skiff. He offers 120 silver for an idea, within the hour. The horn could be carted a mile off and blown there, by someone with a fast loper; or fires could be lit along the crag (two <<climbing tests>>). If it sounds here, she comes up and courts the building.
      rumour: No warning has come from {here} for two foggy nights.
      tie:
        to: holy
        here: A bell that would do instead hangs unused at {there}, {way}.
        there: A ship's bell stands here under a cloth; the keeper of {here} has written three times to borrow it.

    Eyrie Observatory:
      kind: dead dome
      where: {terrain: spires}
      text: A slotted dome sits on a summit, with its telescope drooping out like a tongue. The door bangs.
      hidden: The astronomer's notes plot the Undertow, and show it slackening for one hour every eleven years. Any rocket crew would give 500 silver for them. Two [[rocketeer|rocketeers]] came for them yesterday. One is sitting outside, and says that the other went in and stopped answering.
      secret: The last page, with the date, lines the nest of a [[carpet cat]] that is passing for the star chart on the ceiling. The chart has four moons on it, and a bulge with boots. The man inside is alive for another hour, and takes half of any blow. The cat lets go for a smoky fire, which must be kept from the page.
      rumour: The stargazer at {here} found a way off the planet, and then stopped writing.
      tie:
        to: holy
        here: The astronomer's assistant, who remembers half of the date, has turned hermit at {there}.
        there: "\"The ninth of something,\" mutters a hermit here, who once worked at {here} and will not sleep under a ceiling."

    The Plumb Line:
      kind: vault
      where: {terrain: [spires, crater lands]}
      text: A wire as thin as a hair hangs from an overhang and down a shaft. It hums one low note.
      hidden: At the bottom, 300 feet down, a gold bob (400 silver) draws in a tray of sand. The drawing predicts earthquakes, and shows one due in 1d6 days.
      secret: The wire cuts through any rope, glove or hand that slides along it. Ten feet of it, with handles, can be swung (<<medium weapon>>, <<total piercing>>), but punishes clumsiness.
      rumour: The thread at {here} will slice a sword in two, so do not lean on it.
      tie:
        to: settlement
        here: The sand puts the centre of the quake under {there}, {way}.
        there: The wells here have turned cloudy and the lopers will not lie down; a Dibbik says to consult the sand at {here}.
      choices:
        watcher: [a Dibbik surveyor, a retired miner, a nun]
      rooms:
        - name: Shaft Head
          entrance: yes
          size: small
          shape: round
          has: [pit]
          exits: [{to: Reading Gallery, kind: shaft}]
          text: Short ends of rope lie about, and the fingers of a glove. The wire swings slowly across the shaft, and is visible only when wet or smoked. Descending takes <<climbing>>, and a failure does <<damage>>.
        - name: Reading Gallery
          shape: long
          has: [books, table]
          exits: [{to: Sand Room, kind: stairs}]
          text: Old drawings are kept here in trays, each with a picture of what followed. Among them lives {watcher}, who has warned the district of three quakes and been blamed for all of them, and who begs the party to carry the next warning.
        - name: Sand Room
          size: large
          shape: round
          has: [sand]
          exits: [{to: Spool Room, kind: door}]
          text: The bob glides over the tray, as big as a pear. Stopping it takes <<agility>>, and ends the forecasts for ever. It is drawing a tight knot, and grit is trickling from the roof.
        - name: Spool Room
          size: small
          has: [chest, machine]
          text: Thirty feet of spare wire is wound on a diamond reel (250 silver), beside the only shears that will cut it. A lead bob of the right weight lies in a drawer, and would draw as well as the gold.
        - name: Echo Chamber
          optional: yes
          size: small
          shape: round
          has: [pool]
          exits: [Reading Gallery]
          text: A dish of mercury shivers at every footfall within a hex. With <<wits>>, a watcher can tell what is moving and where. Something very large has been going round this place for days.

    The Hanging City:
      kind: ruin
      where: {terrain: spires}
      text: Towers hang from the underside of a stone arch, points downward, over a mile of air. Cloud drifts through the windows.
      hidden: Weight is reversed inside, so that the ceilings can be walked. The lowest tower holds a Wright orrery of gold and sapphire, worth 1,200 silver and weighing as much as a man.
      secret: The effect stops at every window and flickers at moonrise, for <<a round>>. 2d4 [[fivehand|fivehands]] know when to take hold of something, and watching them gives warning.
      lie: Nothing can fall at {here}, day or night, and there is a golden toy in the bottom tower.
      tie:
        to: [wild, ruin]
        here: The orrery's sun was dropped by a thief, over {there}.
        there: A gold ball (200 silver) has buried itself a foot deep here; it is the sun from the orrery at {here}.
      choices:
        resident: [an Ireel bankrupt, a Dibbik astronomer, a lost skiff boy]
      rooms:
        - name: Arch Stair
          entrance: yes
          size: small
          has: [rubble]
          exits: [{to: Street of Ceilings, kind: stairs}]
          text: Halfway down, hair and stomachs turn over. A stone thrown out of a window falls the other way. Iron rings are set along the walls, polished by many hands.
        - name: Street of Ceilings
          size: vast
          shape: long
          has: [pillars, nest]
          exits: [Open Gallery, {to: Lodging, kind: door}]
          text: Fivehands bowl up and down, and snatch at anything loose. The floor is stained in round patches, where things have dropped the wrong way and come back.
        - name: Lodging
          size: small
          has: [beds]
          exits: [{to: Orrery Tower, kind: secret}]
          text: Strapped to a bed is {resident}, who keeps a table of moonrises and trades it for food. There is a back stair, which costs a fair share.
        - name: Open Gallery
          shape: long
          has: [chasm]
          exits: [{to: Orrery Tower, kind: stairs}]
          text: One wall has gone, and a yard of the path lies outside the effect. Jumping it takes <<athletics>>, and cannot be done with a load.
        - name: Orrery Tower
          shape: round
          has: [machine]
          text: The orrery ticks in a cradle, and can be taken to pieces in three hours.
          secret: It is what turns the weight over. When it stops, the party has <<10 rounds>> to rope up.
        - name: Fountain Court
          optional: yes
          has: [pool]
          exits: [Street of Ceilings]
          text: The fountain falls into the sky, and coins thrown in it have collected on a ledge outside, 140 silver in all. They can be reached by someone who is held by the ankles, and does not mind which way is down.

    The Stylite:
      kind: shrine
      where: {terrain: [spires, crystal fields]}
      text: Ninety feet up, a man sits on the point of a stone needle. His basket hangs down on a string.
      hidden: In exchange for food, {man#1} sends down an account of everything that has passed within a hex this week. Pilgrims think him very holy. Today's note says, "For pity's sake, a rope." The disciples are discussing what it means.
      secret: "{man#1} stopped here for lunch six years ago, and his skiff drifted off. He has asked for a rope many times, but three [[zealot|zealots]] read his notes first and treat them as parables. The climb takes <<hard climbing>>, with the three pulling at one's legs; a kite or an arrow could take up a line by night. They would obey a parable that told them to go on a long journey. Once down, he offers to fly his rescuers anywhere."
      rumour: The saint at {here} sees everything, and keeps preaching about a ladder.
      tie:
        to: wild
        here: He can see his skiff from where he sits, caught at {there}, {way}.
        there: A weathered one-seat skiff is wedged here, with half a picnic and a chart marked "lunch at {here}".

    The Drip:
      kind: cave
      where: {terrain: [spires, fungus forest]}
      text: Water falls from a cave roof, one drop a minute, into a stone cup. The path to it is worn knee deep.
      hidden: A day's drip makes one dose, which takes a year off the drinker's age. It does not keep. A queue of 2d6 elderly people is camped in the passage, heavily armed.
      secret: The source is a cracked Wright flask in a chamber above, behind a [[grasper]]. It holds thirty doses, and the queue would kill for it.
      rumour: My aunt went to {here} and came back my cousin.
      tie:
        to: [settlement, inn, farm, keep]
        here: Someone who drank straight from the flask is being brought up at {there}.
        there: A toddler here swears like a bosun, and can draw the back way into {here}.
      choices:
        elder: [a duellist of ninety, a former admiral, a pair of twins who share each dose]
      rooms:
        - name: The Queue
          entrance: yes
          shape: long
          has: [beds, fire]
          exits: [Cup Chamber]
          text: Places are chalked on the floor, and sold for 50 silver. At the head is {elder}. Everyone has been here for years, and gets older at about the rate that they get younger. They pay well for errands.
        - name: Cup Chamber
          shape: round
          has: [altar, pool]
          exits: [{to: Root Chimney, kind: secret}]
          text: Two of the queue watch the cup, and each other. The drip has been slowing, and they would give 200 silver to know why. A green tendril tip hangs from the crack.
          hidden: A flake of rock, behind the cup, hides a way up.
        - name: Root Chimney
          size: small
          has: [roots, pool]
          exits: [{to: Flask Chamber, kind: shaft}]
          text: Cold mud coats the walls. A suit of old man's clothes lies here, with a pistol in the belt, and the marks of something small crawling away.
        - name: Flask Chamber
          has: [roots, bones]
          text: The grasper has one root in the leak, and is always a sapling at that end. The flask can be stopped with wax, and doses keep while inside it, at 100 silver each. The drip ceases at once, and the only way out is past the queue.
        - name: Back of the Queue
          optional: yes
          size: small
          has: [bones]
          exits: [The Queue]
          text: Those who did not last are stacked here, still holding their numbers. One is number two, and is good. The dead man's daughter has come to claim his turn, and nobody will let her.

    Lantern Pagoda:
      kind: ruin
      where: {terrain: spires}
      text: Nine roofs are stacked on a crag, each smaller than the last. Burnt streaks run down the rock below.
      hidden: Ireel kept a signal fire here until a duel got out of hand. The great mirror is whole, and can flash a message five hexes.
      secret: Both duellists survive, on different floors, and have been stalking each other for eight years. Each [[Ireel glider]] has trapped the stairs (<<roll notice>>, or suffer <<damage>>) and will hire seconds.
      lie: Nobody has lived at {here} since the fire, so make yourself at home.
      tie:
        to: lived-in
        here: The lady they fought over has long since married, at {there}, {way}.
        there: A contented Ireel matron asks whether those two boys at {here} ever made it up.
      choices:
        insult: [a remark about a hat, who had bowed first, the last pickled minnow]
      rooms:
        - name: Ground Floor
          entrance: yes
          has: [rubble]
          exits: [{to: Red Floor, kind: stairs}]
          text: Two baskets hang on two strings, each with an order for groceries and an offer of 100 silver. A skeleton on the stairs wears a second's sash.
        - name: Red Floor
          has: [beds, crates]
          exits: [{to: No Man's Floor, kind: stairs}]
          text: "{man#1} lives behind a barricade of gongs. He says that it began over a lady, and went on because of {insult}. He asks, casually, whether the other's cough is any better."
        - name: No Man's Floor
          size: large
          has: [pit, bones]
          exits: [{to: Blue Floor, kind: stairs}]
          text: There are eleven traps here, each set to catch someone disarming another. On a stool in the middle is a bottle of cough mixture, which has been taken for poison.
        - name: Blue Floor
          has: [beds, books]
          exits: [{to: Mirror Room, kind: stairs}]
          text: "{man#2} has written eight volumes on his enemy's habits. Either would accept an apology that the other had not actually made, if a second carried it well (<<persuasion>>). Reconciled, they give the stakes, {treasure}."
        - name: Mirror Room
          size: small
          shape: octagon
          has: [brazier]
          text: The mirror is worth 400 silver, and is polished on alternate days by each, under a truce. Anyone who tries to carry it off unites them at once.
        - name: Umpire's Box
          optional: yes
          size: small
          has: [benches]
          exits: [{to: Ground Floor, kind: door}]
          text: The umpire cannot leave until there is a result, and has gone grey. She would certify anything, including two deaths from ten minutes' lying still, and offers her fee of 80 silver.

    The Handshake:
      kind: grove
      where: {terrain: tendril marsh}
      text: Two banks of tall pink tendrils lean together over a channel. They reach out and pat whoever comes near.
      hidden: Anyone who goes limp is passed along overhead, a whole hex in an hour, and set down dry. The tendrils take a toll of salt by licking. {woman#1}, a ticklish surgeon, has been dropped twice, and must reach a patient by dark. She offers 50 silver to anyone who can get her through.
      secret: Struggling gets a passenger dropped in deep water with 1d4 [[jolt eel|jolt eels]]. Mulm children tie knots in the route for fun, so that one trip in six ends somewhere else. Going limp takes <<nerve>>, or a stiff drink. The children are watching from the reeds, and will undo their knots for a riddle that they cannot answer, or tie one to order for sweets.
      rumour: You can cross the marsh at {here} without wetting your feet, if you are not ticklish.
      tie:
        to: any
        here: Thanks to their latest knot, strays are being passed on as far as {there}, {way}.
        there: A damp, well-licked traveller has just been put down here, and wants to know the way back to {here}.

    The Eel Pens:
      kind: farm
      where: {terrain: tendril marsh}
      text: Wicker pens flicker blue in the shallows. A Mulm in rubber gauntlets walks the planks between them with a bucket.
      hidden: "{woman#1} sells a [[jolt eel]] in a jar for 80 silver. Fed daily, it fills a cell each night. She asks whether anyone can read ship's code, and offers two eels."
      secret: All the eels have begun to flash in unison, and last night they spelt a word. They are picking up a distress call from something sunk beneath the farm, thirty feet down, with air for four more days. Reaching it means diving through the pens, unless they are first discharged into a dozen cells or a long chain. A line must be made fast (<<swimming>>), and hauled by six. The man inside has {treasure}, which is why he was left.
      rumour: The livestock at {here} has learnt to spell, and keeps spelling the same word.
      tie:
        to: lived-in
        here: The sunken thing is a diving bell, whose owner's partner sailed off to {there} with the pump.
        there: A man is selling an air pump cheaply, and turns grey at any mention of {here}.

    The Leech Senate:
      kind: lair
      known_as: {name: The Mud Debaters, kind: spring}
      where: {terrain: [tendril marsh, fungus forest]}
      text: Twelve people sit in a circle, up to their necks in warm mud, debating in beautiful voices. They look half starved.
      hidden: "Each wears a [[thought leech]]. They offer a bargain: carry one to see the world for a month, and have its advice (<<lore bonus>>). One speaker's hand, apparently on its own, is writing HELP in the mud."
      secret: The present hosts are years overdue, because the debate on releasing them has not finished. A good speech, or a keg of brandy in the pool, would end it. Five are for release and five against. Of the other two, one wants to be sure of a new host, and one has never been asked its opinion. Each needs <<persuasion>>. Brandy kills half of them, and makes enemies of all their kind. The freed hosts have 240 silver between them.
      rumour: You will hear the best conversation on the planet at {here}; keep your collar up.
      tie:
        to: [settlement, inn, farm, keep]
        here: One host is the rightful head of the household at {there}.
        there: A chair is kept empty here for someone who went to {here} for an afternoon, four years ago.

    Bottoms Up:
      kind: rocket
      where: {terrain: tendril marsh}
      text: Three fins stick out of the mire, wrapped in tendrils. Bubbles rise beside them at regular intervals.
      hidden: The hull is dry inside and can be entered by a ten-foot dive. The air plant still runs. A cabin holds two pressure suits and 260 silver.
      secret: A [[grasper]] is all that keeps the ship from sinking. It feels down the corridors for warm things, and if it is killed the wreck goes under in <<5 rounds>>.
      lie: Kill the weed that is dragging down the ship at {here}, and she will float up with her strongroom.
      tie:
        to: wild
        here: The purser swam clear with the strongroom key, and got as far as {there}, {way}.
        there: Bones in a purser's jacket hold the key to a strongroom, and 400 silver, in the wreck at {here}.
      choices:
        lodger: [a Mulm child playing truant, an escaped convict, a very calm nun]
      rooms:
        - name: Tail Lock
          entrance: yes
          size: small
          has: [water]
          exits: [{to: Air Plant, kind: shaft}]
          text: The hatch opens under a fin. Inside, everything is hung with icicles of mud, and a handprint on the wall has been circled, with the word COLD.
        - name: Air Plant
          has: [machine]
          exits: [{to: Long Corridor, kind: shaft}]
          text: The coils are frosty, and a person who hugs them is safe from notice for five minutes. Living behind them is {lodger}, who knows the thing's habits and would like a lift out.
        - name: Long Corridor
          shape: long
          has: [roots]
          exits: [{to: Cabin, kind: door}, {to: Strongroom, kind: locked}]
          text: A tendril as thick as a thigh goes from door to door, trying the handles. It will follow a lamp or a hot-water bottle. When it is hurt, the whole ship drops a foot.
        - name: Cabin
          size: small
          has: [beds, chest]
          text: The suits hold in warmth, and so hide their wearers. Putting one on takes five minutes, and the door does not latch.
        - name: Strongroom
          size: small
          has: [chest]
          text: Without the key this takes <<hard thievery>>, or a cutting torch, which the tendril will feel. It holds 400 silver and a crate of hot-water bottles.
        - name: Greenhouse
          optional: yes
          size: small
          has: [fungus]
          exits: [{to: Air Plant, kind: door}]
          text: The ship's lettuces have gone on without anybody, under a lamp. There is a week's fresh food here. The lamp comes off its bracket, and stays hot for an hour.

    The Archive:
      kind: temple
      known_as: The Murmuring Baths
      where: {terrain: tendril marsh}
      text: Very old Mulm lie in a row of stone baths, murmuring. Young ones go along with watering cans.
      hidden: Each elder has a century of promises by heart. For 15 silver they will say who owns anything, or what was sworn by whom.
      secret: The one who holds the crewfolk's land grant is dying, and has no pupil, so it will lapse. A human could learn it in three nights (<<hard wits>>), despite interruptions by 1d4 [[Mulm harpooner|Mulm harpooners]]. The harpooners only want the pupil to lose the thread, and use drums, eels and legal objections before weapons. Each night that is kept quiet gives <<bonus>>. Whoever succeeds is the grant, for life, and gets free lodging from all crewfolk, and a bodyguard.
      rumour: Our right to be on this planet is lying in a bath at {here}, and it has a cough.
      tie:
        to: settlement
        here: Without the grant, every house at {there} stands on Mulm property.
        there: Polite Mulm have been measuring the houses here, and asking after the health of someone at {here}.

    Stilt Walkers' Rest:
      kind: inn
      where: {terrain: tendril marsh}
      text: An inn stands on legs twenty feet high. Pairs of stilts lean against the veranda, and there is no ladder.
      hidden: Stilts cost 8 silver and an afternoon of falling off; after that, marsh hexes cost <<less travel>>. {man#1} serves eel five ways.
      secret: The inn's legs are living tendrils, kept rigid by a drug that he pours in nightly. His supplier is late. The floor has started to flex, and the building is getting curious about its guests. The inn wakes fully at midnight, and goes through the bedrooms as two [[grasper|graspers]], more inquisitive than hungry. Brandy on the roots buys an hour a keg. It can be soothed by stroking (<<survival>>), and would then walk the inn wherever it was asked. The landlord offers 150 silver for a quiet night.
      rumour: Take one lesson at {here} and you will laugh at the marsh.
      tie:
        to: lived-in
        here: The supplier is laid up with fever at {there}, {way}.
        there: A feverish pedlar begs someone to rush his jar of tendril stiffener to {here}.

    The Pump House:
      kind: machine
      known_as: The Dry Circle
      where: {terrain: tendril marsh}
      text: The marsh stands up in a wall six feet high, round a perfect circle of dry land. In the middle, a green tower shudders.
      hidden: The dry floor is a Wright garden, with 220 silver in its empty fountain. Eels look out of the wall. A Mulm sits on top of the wall, holding a large stone over a pipe, and wishes the party good morning.
      secret: The pump stops for ten minutes whenever anything is dropped in its intake. 1d6 [[Mulm harpooner|Mulm harpooners]], who regard the circle as theft, wait for visitors to reach the middle. The water takes <<3 rounds>> to reach the fountain, with 1d4 [[jolt eel|jolt eels]] in it, and the tower can be climbed. The Mulm then offer rescue, at 30 silver a head. Anyone who first asks leave, and promises to bring out only half, is left alone.
      rumour: A garden lies at the bottom of a hole in the water, at {here}.
      tie:
        to: [dungeon, vault, dead dome, pyramid]
        here: The same pump is all that keeps {there} from flooding.
        there: A pipe throbs along the wall here, and water rises by a foot whenever the pump at {here} falters.

    The Gasbag Nursery:
      kind: spring
      known_as: The Blister Flats
      where: {terrain: [tendril marsh, moss plains]}
      text: The mud swells into blisters, which pull free and float off trailing threads. The smallest are the size of plums.
      hidden: A young [[bellfloat]] on a string gives a soft light, and dips before bad weather. A dozen will lift a pack. They live a month on scraps. {woman#1} pays 5 silver each for them, and needs forty by tonight. Her son has tied on too many, and is ten feet up and rising.
      secret: Young floats squeak when frightened, and 1d4 adults come down out of the haze. The mud is so full of gas that a ray shot does <<heavy damage>> to everyone. Picking one without a squeak takes <<agility>>, or a lullaby. The boy's floats are all squeaking. He must be hooked down or talked into letting go one at a time, within <<5 rounds>>.
      rumour: You can pick a live lantern at {here}, if you do it gently.
      tie:
        to: settlement
        here: A balloon seller took two dozen floats to {there}, and has been overfeeding them.
        there: The children's pet gasbags, brought from {here}, are getting big, and yesterday one lifted a baby.

    The Pickled King:
      kind: tomb
      known_as: {name: Old Vinegar, kind: vault}
      where: {terrain: tendril marsh}
      text: Vinegar fumes make the eyes run. They come from a stone lid, level with the black water and chained at four corners.
      hidden: In the vat below floats a Mulm tyrant, with a jade harpoon (<<medium weapon>>, 400 silver) across his knees. He is in excellent condition.
      secret: An hour in fresh water revives him, as a [[warlord]]. He was put here because he is owed a favour by every Mulm family, and remembers each one.
      lie: Wash {here} in fresh water, and he crumbles away and leaves you his jade.
      tie:
        to: lived-in
        here: A bankrupt at {there}, {way}, plans to rinse him and take a commission.
        there: Bolt cutters and barrels of fresh water are being bought up by a ruined trader, for a venture at {here}.
      choices:
        favour: [a hundred warriors for a day, the eldest child of each house, that nobody ever contradict him]
      rooms:
        - name: The Lid
          entrance: yes
          size: small
          has: [pool]
          exits: [{to: Hall of Debts, kind: locked}]
          text: Each chain has a different family's seal, and one has been filed through. A Mulm child, posted to watch, asks visitors to promise that they will not get the king wet.
        - name: Hall of Debts
          shape: long
          has: [statue, pillars]
          exits: [{to: Vat, kind: stairs}, {to: Vinegar Store, kind: door}]
          text: Clay tablets record what the king did for each family in the great drought, and what he may ask. He had got as far as demanding {favour}. Any family would give 50 silver to have its tablet lost; there are twelve.
          secret: It would make no difference. He remembers.
        - name: Vinegar Store
          size: small
          has: [barrels]
          text: Nine jars of the ten are empty. Marsh water is running down the wall and along a gutter towards the [[#Vat]], and has been for some time. Stopping it takes clay and a <<repair test>>.
        - name: Vat
          shape: round
          has: [vats]
          text: Each minute in the fumes calls for <<poison>> against <<exhaustion>>. The king's fingers have to be unbent from the harpoon, and they bend back.
          secret: He can already whisper. He offers a favour of his own, the service of any Mulm for a year, for one bucket of rain.
        - name: Jester's Jar
          optional: yes
          size: small
          has: [vats]
          exits: [Hall of Debts]
          text: The king's fool was pickled too, and revives in a bucket. He knows the one promise that the king made himself, which was to go back to bed when asked nicely, and tells it for a fish.

    The Knot Garden:
      kind: house
      where: {terrain: [tendril marsh, fungus forest]}
      text: The tendrils round a reed hut have been tied into chairs, arches and a birdcage. All of them are slowly flexing.
      hidden: "{woman#1} trains living rope. Twenty feet, which climbs and ties itself on a whistle, costs 120 silver and needs a wet bag. A man on crutches is at the gate with a can of weedkiller and two friends. The owner offers a rope to whoever can show him that it was not her fault."
      secret: Every rope comes home when {woman#1} blows a certain note. She has never abused this, but her apprentice has learnt it and likes to try it when customers are halfway up things. The apprentice whistles when he is nervous, and every chair in the garden twitches. Cornered, he sets the furniture on the party, as a [[grasper]]. Wet reeds in his mouth would stop it.
      rumour: The rope from {here} will do the climbing for you.
      tie:
        to: [ruin, underground]
        here: One of his victims was left at the bottom of something at {there}.
        there: A climber is stranded in a pit here, alive and hoarse, since his rope crawled off home to {here}.

    The Sunken Stair:
      kind: dungeon
      where: {terrain: tendril marsh}
      text: Ripples slop over a ring of green metal, an inch above the water. Inside it, a spiral stair goes down.
      hidden: Five dry floors hold Wright diving gear, including two helmets that make air for ever. A [[tender]] bails with a cup.
      secret: The ring floats. Each visitor's weight lowers it, and with more than three inside, the marsh pours in and fills one floor <<each round>>, bringing 1d6 [[jolt eel|jolt eels]].
      lie: Take ten strong friends down {here}; it is dry as a bone, and full of Wright gear.
      tie:
        to: holy
        here: A diver who lost two brothers here has left the third helmet at {there}.
        there: Left as an offering is a Wright diving helmet, scratched with the words "No more than three at {here}".
      choices:
        weight: [a diver's lead boots, an anchor, a drowned man's strongbox]
      rooms:
        - name: The Ring
          entrance: yes
          shape: round
          has: [pool]
          exits: [{to: Bailing Floor, kind: stairs}]
          text: The rim dips a little as each person steps over. A line is painted round it, with three Wright numerals above the water and a fourth, in red, below.
        - name: Bailing Floor
          shape: round
          has: [pool]
          exits: [{to: Suit Floor, kind: stairs}]
          text: The tender carries its cup up, and comes down again. It counts visitors, and wrings its legs. In a corner it has been trying for years to shift {weight}; throwing that out allows one more person.
        - name: Suit Floor
          shape: round
          has: [crates]
          exits: [{to: Flooded Lock, kind: stairs}]
          text: Rubber suits twelve feet long hang like shed skins, worth 40 silver each. Tied at the cuffs and blown up, each floats two people, or adds to the margin of the whole tower.
        - name: Flooded Lock
          shape: round
          has: [bones, machine]
          exits: [{to: Helmet Floor, kind: stairs}]
          text: Two brothers lie against the roof grating, with {treasure} between them. A wheel shuts a watertight hatch here. They were on the wrong side of it.
        - name: Helmet Floor
          shape: round
          has: [chest, console]
          text: The helmets are worth 400 silver each, and are clamped to a shelf. Releasing them also opens a port, as thick as a thumb. It must be plugged within <<5 rounds>>, or count as another visitor.
        - name: Viewing Port
          optional: yes
          size: small
          has: [benches]
          exits: [{to: Suit Floor, kind: door}]
          text: "A window looks out under the marsh. A Mulm looks in, and holds up a slate with a price: 50 silver to hang on to the outside, and bear up one extra person for an hour."

    The Widow's Mirror:
      kind: spring
      where: {terrain: [tendril marsh, moss plains]}
      text: No tendril or moss will touch one round, black pool. It reflects the largest moon at all hours, whether or not she is up.
      hidden: Anyone who names a dead person sees them rise to just under the surface. They answer three questions, knowing only what the asker has forgotten.
      secret: A colony of [[thought leech|thought leeches]] shapes the faces from the asker's memory. After the third answer, the dead hold out a hand; refusing takes <<nerve>>. The bottom is thick with bones, and 400 silver. The answers are true, and can recover any lost name, route or password. Whoever takes the hand is drawn under, and has <<3 rounds>> to be hauled out; a friend's grip gives <<bonus>>. A keg of spirits clears the pool for an hour, for diving.
      lie: The dead really do come back at {here}, and can be pulled out by the hand.
      tie:
        to: [settlement, inn, farm, keep]
        here: A mourner from {there}, {way}, comes nightly, and has asked two questions.
        there: A widower here comes home each dawn with wet sleeves, from {here}; his children want him followed.

    The Gut:
      kind: cave
      known_as: The Pucker
      where: {terrain: tendril marsh}
      text: From every side, tendrils pass scraps towards a puckered opening, ten feet wide, in a bank of mud.
      hidden: "Every tendril for miles belongs to this one stomach. A person smeared with cold mud can walk down to a gizzard full of metal: 500 silver and a Wright blade (<<medium weapon>>, <<piercing>>)."
      secret: Mud lasts ten minutes inside. After that the acid does <<light damage>> <<each round>>, and two [[grasper|graspers]] wait at the exit. Soap gets everyone thrown out.
      rumour: Whatever the marsh takes from your pockets goes to {here}.
      tie:
        to: any
        here: The creature has put up a new mouth at {there}, {way}, no bigger than a saucer.
        there: Dropped coins vanish down a small, puckered hole here, and can be heard rattling away towards {here}.
      style: grown
      choices:
        morsel: [a live loper foal, a Mulm postman, a Dibbik rolled up tight]
      rooms:
        - name: The Lips
          entrance: yes
          has: [roots, pool]
          exits: [Gullet]
          text: Two thick knots of tendril taste whatever arrives, and pass anything cold. The mud on the bank is the right kind. Just going in, wrapped up like a parcel, is {morsel}.
        - name: Gullet
          shape: long
          has: [roots]
          exits: [Crop, Acid Pool]
          text: Rings of muscle carry a person down in one minute. Coming back against them takes three, and <<strength>>. Count the minutes aloud.
        - name: Crop
          has: [bones, barrels]
          text: Food waits here, alive, for up to a day. Cutting anything free takes two minutes, and earns a friend. A pedlar's pack has burst against the wall, which has drawn back from a cake of something yellow.
        - name: Acid Pool
          size: large
          has: [pool, bones]
          exits: [Gizzard]
          text: A drumback's ribs make stepping stones. Crossing takes one minute with <<agility>>, or three with care.
        - name: Gizzard
          shape: round
          has: [rubble, chest]
          text: The walls grind every other minute (<<roll dodge>>, or suffer <<damage>>). Each minute's grabbing yields 100 silver. The blade is stuck in an ulcer, and takes two; when it comes out, the whole creature sighs, and the graspers let its bearer pass.
        - name: Appendix
          optional: yes
          size: small
          has: [bones]
          exits: [Crop]
          text: Nothing is digested in this dead end. A hermit has lived here for two years on what goes by, and has a tub of fresh cold mud, which he sells at 10 silver a coat.

    The Will-o'-the-Wisp Depot:
      kind: ruin
      known_as: Lantern Turnabout
      where: {terrain: [tendril marsh, fungus forest]}
      text: Lights move in procession over the water, stop at a roofless building, and go back again.
      hidden: They are 2d4 [[watch-globe|watch-globes]], guiding passengers to a ferry that sank centuries ago. Their route follows a firm causeway, just under the surface. {man#1} is stranded on a bollard halfway along, with a globe asking him for something every minute. He offers 60 silver.
      secret: The globes turn nasty with anyone who has no ticket. The booking office has a roll of 200, and a globe will light the way for a ticket holder anywhere, for one night each. The clerk is a [[tender]], which wants a Wright coin or a good imitation (<<thievery>>). Anything handed over with confidence passes for a ticket once. Off the causeway the mud is ten feet deep, with a [[grasper]] in it.
      lie: The lights at {here} are the ghosts of misers, and each one stops over its hoard.
      tie:
        to: wild
        here: The ferry itself lies at {there}, {way}, with its cash drawer shut.
        there: The prow of a Wright ferry from {here} pokes out of the ground, with 200 silver in the drawer.

    The Sleeping Fleet:
      kind: stones
      known_as: The Harpoon Mounds
      where: {terrain: tendril marsh}
      text: Hundreds of clay mounds stand in ranks in the shallows, each with a harpoon upright beside it. The water is very clear.
      hidden: Each holds a Mulm warrior, dried and alive, laid up against the Wrights' return. The harpoons are tipped with star iron (<<piercing>>). A conch hangs on the foremost. {woman#1}, whose village lies in the path of a [[harvester]], has come for the conch. Its keeper, an old Mulm, will not let her near.
      secret: Blowing it wakes 2d6 [[Mulm harpooner|Mulm harpooners]] <<each round>>. They follow the blower against any machine until it is destroyed. If shown no machine by sunset, they attack everyone who carries metal. The keeper knows that they cannot be put back to sleep, and that every one wakes to find his family 900 years dead. He would allow a single short blast, for a sworn promise to house those who answer. Each harpoon is worth 120 silver.
      rumour: An army lies under the mud at {here}, for whoever has a war worth waking it for.
      tie:
        to: ruin
        here: The warriors were sworn in the first place to destroy {there}, {way}.
        there: Broken harpoons, of the pattern kept at {here}, lie in drifts round the shell of a sentinel.

    The Mudlark Dredge:
      kind: wreck
      where: {terrain: tendril marsh, by: river}
      text: Tendrils are slowly turning the bucket chain of a dredger, aground at a bend of the river.
      hidden: The buckets still come up full. An hour at the sorting tray finds 1d6 × 10 silver, and one time in six a Wright trinket. A boy at the tray has just found his second coin, and is leaning in for a third. There are several hats on the deck.
      secret: The [[grasper]] that works the chain has learnt that shiny things bring people to the tray. It lets each visitor win twice. The grasper keeps its stock, 250 silver and {treasure}, in the wheelhouse, and can be robbed by anyone daubed in cold mud. It is clever enough to trade, and would pay a coin for every fish.
      lie: The dredger at {here} runs by itself, and your third hour at the tray is always the luckiest.
      tie:
        to: lived-in
        here: The skipper, at {there}, would give a half share to have his boat cleared.
        there: A dredger captain with sucker scars has the deeds to a paying boat at {here}, and no nerve left.

    The Strangled Fort:
      kind: ruin
      where: {terrain: tendril marsh}
      text: Tendrils as thick as barrels have wound round a blockhouse and lifted it clear of the mire. A flag still flies, sideways.
      hidden: The garrison's pay, 650 silver, and ten carbines are in the tilted armoury. The log says that the marsh rose on the night when they began draining it.
      secret: "Three [[grasper|graspers]] hold the walls, and tighten at any warmth: every blast of fire or ray makes them crush one room. The drainage pump is still running, in the cellar. Stop it, and they let go."
      rumour: The marsh picked up {here} with forty men inside, and the pay chest too.
      tie:
        to: lived-in
        here: The engineer who started the pump escaped to {there}, {way}.
        there: A sleepless engineer, with ring-shaped scars, will draw the way to the pump under {here} but will not go back.
      choices:
        last: [the quartermaster, a drummer boy, the colonel's wife]
      rooms:
        - name: Sideways Gate
          entrance: yes
          size: small
          has: [roots]
          exits: [Barrack Room]
          text: It takes <<climbing>> to reach, up a living limb. The tendrils flinch in time with a thudding from inside, and are raw where a pipe comes out.
        - name: Barrack Room
          has: [beds, roots]
          exits: [{to: Armoury, kind: locked}, {to: Cookhouse, kind: door}]
          text: "The room has been wrung like a cloth. A tendril lies across it, and feels towards any lamp. Each flame or shot closes a room for good: this one last, and the armoury first."
        - name: Cookhouse
          size: small
          has: [barrels]
          exits: [{to: Pump Cellar, kind: shaft}]
          text: Caked in cold mud, {last} has lived here for a year on raw flour, and has the armoury key. The survivor has been oiling the pump, as ordered, and needs to be given a different order.
        - name: Armoury
          size: small
          has: [crates, chest]
          text: The pay chest has slid against the far wall, over a long drop. Only three carbines are not bent.
        - name: Pump Cellar
          has: [machine, pool]
          text: The pump is hot, and wrapped in scorched tendrils. Reaching the switch takes <<agility>>, and a failure does <<damage>>.
          secret: Released, the fort settles into the mire in ten minutes.
        - name: Colonel's Office
          optional: yes
          size: small
          has: [table]
          exits: [{to: Barrack Room, kind: door}]
          text: A tendril is holding a pen, and has covered the walls with attempts at one word. With <<wits>>, it can be read as HURTS. It will lead anyone who answers straight to the cellar.

    Lily Landing:
      kind: dome
      where: {terrain: tendril marsh, by: lake}
      text: A glass dome floats at the lake's edge on a single enormous leaf. Smaller leaves serve as its jetty and its garden.
      hidden: "{woman#1} hires out leaves as boats, at 2 silver a day. They carry six and can be eaten afterwards. Her floor has risen a yard in the middle, and she offers 100 silver for help in moving house by tomorrow night."
      secret: The plant is about to flower, for the first time in fifty years, from directly under her floor. The bloom's scent is worth 1,000 silver bottled, and will bring every [[bellfloat]] for miles. The dome can be slid on to another leaf with three <<strength tests>>. The flower lasts one night, and 2d4 floats come from upwind each hour; smoke turns them, but spoils a third of the scent. Wax or lard will hold 300 silver's worth.
      rumour: The floor at {here} has developed a bulge, and perfumers are taking an interest.
      tie:
        to: settlement
        here: A perfumer at {there} has the only still that could catch it all.
        there: A perfumer needs guards and porters to get a delicate still to {here} within the week.

    The Salt Stakes:
      kind: shrine
      where: {terrain: tendril marsh, by: coast}
      text: Where the marsh meets the sea, a line of carved stakes runs out through the surf. Each has a bowl on top.
      hidden: The Mulm pay the sea a yearly rent for the marsh, in pearls. The bowls now hold 300 silver's worth, unguarded. {woman#1}, the Mulm who keeps the count, is adding her own earrings. She offers a year's free passage on all water for help before dark.
      secret: A [[hullbreaker]] collects them, to line its crop. If the bowls are empty it comes up the channels looking, and flattens every raft. The rent is due tonight, and a third has been stolen. The beast judges by weight and rattle, so that glass beads or teeth might pass (<<thievery>>). A boat with a tall mast could lead it off until the tide turns. If fed short, it can be met in the narrows, where it cannot turn round.
      rumour: The Mulm leave pearls out at {here}, and it is better for all of us that they stay there.
      tie:
        to: [settlement, inn, farm, keep]
        here: The thief has got as far as {there}, {way}, and is spending freely.
        there: Pearls from {here} are paying for a beachcomber's spree, and he has eleven left.

    The Bottle Cellar:
      kind: vault
      where: {terrain: [tendril marsh, moss plains]}
      text: A metal neck, six feet wide, sticks up from the wet ground. It has a cork.
      hidden: Drawing the cork takes <<very hard strength>>, or tackle. Below is a glass chamber with a whole Wright village in it, at one-twentieth scale.
      secret: The inhabitants are real, shrunk to wait out some disaster, and have forgotten why. They trade exquisite small tools (<<thievery bonus>>) for crumbs. A [[jolt eel]] getting in would be the end of the world.
      rumour: If you put your ear to the cork at {here}, you can hear bells.
      tie:
        to: [settlement, inn, farm, keep]
        here: One of their explorers is being exhibited in a jam jar at {there}.
        there: For a coin, a showman displays a seven-inch, seven-fingered woman, who keeps pointing towards {here}.
      choices:
        crisis: [a beetle has taken the granary, the pond is drying up, a crack is creeping across the sky]
      rooms:
        - name: The Neck
          entrance: yes
          size: small
          shape: round
          has: [pool]
          exits: [{to: Shoulder, kind: shaft}]
          text: The cork is pitted with tiny mine workings. Water stands within an inch of the lip, and blue ribbons flicker in it. Whoever draws the cork had better build a dam first.
        - name: Shoulder
          has: [crates]
          exits: [{to: Village, kind: stairs}]
          text: A glass ledge gives room to crouch. A delegation, seven inches tall, is waiting on a scaffold with a speaking trumpet. They ask the giants to whisper, and explain that {crisis}.
        - name: Village
          size: large
          shape: round
          has: [well, stalls]
          exits: [The Punt]
          text: Every step needs <<agility>>, and a failure flattens somebody's barn. Offended, the militia fire a ray like a hot needle. Helped, they give a set of tools for each visitor, worth 100 silver, and mend any one device.
        - name: The Punt
          size: small
          shape: round
          has: [machine]
          text: On the bump in the bottle's floor stands their temple, which is a switch too stiff for them to move. The priests would like to know what it does.
          secret: It restores all 200 to full size, in a minute, wherever they are. They had better be carried outside first.
        - name: Dregs
          optional: yes
          size: small
          has: [pool]
          exits: [Village]
          text: The village's outlaws live by this sticky pond, and ride beetles. They have stolen {small treasure} from an earlier visitor, and will try to take a member of the party hostage, with thread.

    The Harpoon Lodge:
      kind: camp
      where: {terrain: tendril marsh}
      text: Dried suckers, as wide as shields, hang along a reed hall. Mulm are greasing a long boat and coiling line into tubs.
      hidden: "They hunt the great [[grasper]] that moves through the marsh each year, and need warm-blooded volunteers to draw it. The bait gets first pick of its gizzard: 2d6 × 50 silver."
      secret: This year's is <<a champion>>, and has taken two boats. {woman#1}, the harpooner, lost her mate in one. She will not cut the line this time, whoever is on the end of it. The bait swims out on a rope, and must keep ahead for <<3 rounds>> (<<swimming>>) while the boat closes. Once struck, it dives, and takes the boat and the bait down in three more, unless somebody gets the axe from her. A pot of cold mud, broken over the head, makes it lose a swimmer. Its tendrils reach a long way.
      rumour: Warm blood is worth a fortune at {here}, for one afternoon's work.
      tie:
        to: [wild, ruin]
        here: The beast has put out a limb as far as {there}, {way}.
        there: A severed tendril, thick as a barrel, still twitches round a harpoon from {here}.

    The Drowned Observatory:
      kind: dead dome
      known_as: The Skullcap
      where: {terrain: [tendril marsh, fungus forest]}
      text: The top of a dome rises from black water, like a skull. Lights move about inside it, below the waterline.
      hidden: A slit in the roof opens on a dry hall, where a model of the planet turns in the air. Every working machine shows as a spark. Touching one stops it for a day; this works three times. {woman#1} has climbed in, to stop the harvester that is bearing down on her farm, and cannot tell which spark it is.
      secret: Each touch cracks the glass further, and the third lets in the marsh. Three [[watch-globe|watch-globes]] defend the model. One spark, black, is moving this way. Picking the right one takes <<navigation>>, and a mistake stops somebody's water pump. The farmer has used one touch already. Once the glass goes, there are <<3 rounds>> to reach the slit, or to snatch the model's sapphire moon (500 silver). The dark spark is getting nearer.
      rumour: From {here} you can put your thumb on any machine in the world.
      tie:
        to: ruin
        here: The black spark is a [[black engine]], now passing {there}.
        there: A strip of ground here has been burnt to glass, by something flying slowly towards {here}.

    The Reed Maidens:
      kind: grove
      where: {terrain: tendril marsh}
      text: Tendrils here have grown into the shapes of people, hundreds of them, swaying hand in hand. Some of the faces are very good.
      hidden: The marsh copies whoever it has tasted. A visitor who gives it a cup of blood suffers <<exhaustion>> and gets a double, which walks ahead for three days and springs every ambush. {man#1} has found his own figure with its head off. He offers 120 silver to have the killer found before dark.
      secret: Among those tasted was a murderer, whose double pulls up its roots at night and fights as a [[duellist]]. It has been killing the other figures, and has lately started on their originals. By day it stands among the rest, and is the only one with mud on its feet and nobody holding its hands (<<notice>>). It runs when pointed at. A double can be set to fight it, and fire would destroy them all, including the only likenesses of many dead.
      lie: The figures at {here} are drowned people, and can be cut free alive.
      tie:
        to: [settlement, inn, farm, keep]
        here: The next original on the killer's list lives at {there}, {way}.
        there: Wet, rootlike footprints come nearer each night to the window of a girl who once gave blood at {here}.

    The Eyrie of Bones:
      kind: lair
      known_as: Riding Light Crag
      where: {terrain: [spires, crater lands]}
      text: Wrecked skiffs have been woven into a nest, on top of a crag. One still shows a riding light.
      hidden: Trailing rigging gives a way up (<<climbing>>). The hulls hold 750 silver in cargo, and one could be made to fly in an hour. A pilot, {man#1}, is alive under an upturned boat.
      secret: The builder is a [[razorkite]] sixty feet across (<<stronger>>), away until dusk. Her four chicks are of the usual size, and he has been left for them to practise on.
      rumour: Every skiff lost this year went down within sight of {here}.
      tie:
        to: settlement
        here: The shippers at {there}, {way}, offer 600 silver for her tail.
        there: No skiff will leave here by day, and a purse of 600 silver waits for whoever clears {here}.
      choices:
        cargo: [tinned peaches, church bells, ladies' hats]
      rooms:
        - name: Trailing Rigging
          entrance: yes
          size: small
          has: [roots]
          exits: [{to: Outer Weave, kind: shaft}]
          text: Most of the ropes have been sawn half through, and <<notice>> picks a sound one. Someone above is dropping spoons, one a minute.
        - name: Outer Weave
          shape: long
          has: [crates]
          exits: [Nest Bowl, Sound Hull]
          text: Crawlways run between the hulls, out of reach from the air. The cargo is mostly {cargo}, and each 250 silver of it takes an hour to shift.
        - name: Nest Bowl
          size: large
          shape: round
          has: [nest, bones]
          exits: [Sound Hull]
          text: The chicks take turns to dive at an upturned boat. They cannot leave the ground without a run into the wind, and a sail across the gap would becalm them. The pilot has a broken arm, and is the only one who can fly what is here.
        - name: Sound Hull
          has: [machine]
          text: This skiff needs its rigging spliced, and has been used as a corner post. When it lifts, the nest comes apart in <<3 rounds>>. The mother will go after falling chicks before thieves.
        - name: Captain's Cabin
          optional: yes
          size: small
          has: [chest]
          exits: [{to: Outer Weave, kind: door}]
          text: One stern cabin is whole, though upside down. It holds {treasure} and a signal rocket, whose flash would bring the mother at once, to wherever it was aimed.

    The Wind Tombs:
      kind: tomb
      known_as: {name: The Fluting Cliff, kind: cave}
      where: {terrain: spires}
      text: Square openings dot a cliff, a thousand feet up. Each sounds a different note, and together they make a slow march.
      hidden: The Ireel's first kings lie here, from the days when they had true wings. One wears a cloak of his own feathers, which lets a person fly at <<running speed>> for ten minutes a day.
      secret: Anyone entering a tomb stops its note. Six [[Ireel glider|Ireel gliders]] listen from across the gorge, and come in <<5 rounds>>. A flute, or a good singer (<<performance>>), can fill the gap.
      lie: The Ireel have forgotten {here}, and the flying cloak lies there unwatched.
      tie:
        to: lived-in
        here: A flautist who knows all the notes has retired to {there}, {way}.
        there: A lame musician plays one slow march over and over, and would go back to {here} if carried.
      choices:
        note: [a low hum, a clear middle note, a thin whistle]
      rooms:
        - name: Piper's Ledge
          entrance: yes
          size: small
          shape: long
          has: [nest]
          exits: [Tomb of the Queen, Tomb of the Child]
          text: The climb ends among old flutes, left as offerings. Each opening sounds in its turn, and rests for about <<3 rounds>>. Somebody who has listened to the whole march could slip in during a rest.
        - name: Tomb of the Child
          size: small
          has: [coffins]
          exits: [Wind Passage]
          text: This one has been dumb for years, choked by a nest, and the march limps for want of it. Clearing it brings the listeners at once, in tears. They offer one feather of the cloak, which makes any fall harmless.
        - name: Tomb of the Queen
          has: [sarcophagus]
          exits: [Wind Passage]
          text: Her wings are spread across the wall, twenty feet wide, and beneath them lies {treasure}. Her feet are large and calloused. The Ireel would pay 300 silver to keep that quiet, or kill.
        - name: Wind Passage
          shape: long
          size: small
          has: [chasm]
          exits: [Tomb of the King]
          text: The gale behind the tombs takes <<strength>> to crawl against. Anyone who loses hold is blown out through a tomb, with a squawk that is heard across the gorge.
        - name: Tomb of the King
          shape: apse
          has: [throne]
          text: The king sits facing the sky, and the wind through his cloak makes {note}. Taking it ends that for good, unless something is hung in its place.
        - name: Empty Tomb
          optional: yes
          size: small
          has: [nest]
          exits: [Wind Passage]
          text: This one was cut for a king who flew away. A young Ireel hides here, practising on home-made wings that really flap. She will hum any note for the party, if they will watch her try.
