# What hexcrawl rolled for this campaign. Keep it with the campaign file, and your world stays as it
# is through edits and upgrades. Don't edit it: what you state in the campaign file always wins.
format: 1
seed: '3'
columns: 6
rows: 5
settings:
- sunlands
sea: []
inputs:
  rivers: e20a71ad
  roads: e20a71ad
  places: bd28d23f
start: Lampwake
regions:
  Oruril Groves:
    at_inputs: 7e77a0f1
    terrain_inputs: 70cfd945
    hexes: 0404 0405 0504 0505 0602 0603 0604 0605
    rolled:
      terrain:
        palm groves: 7.0
        scrub: 3.0
        lake: 1.0
      text: Dates above, apricots beneath, barley under those, and mud walls round it all. Water runs
        in the ditches by timetable. The lanes are cool and confusing, and stepping over a sluice can
        start a lawsuit.
      cards: 2
  The White Gravels:
    at_inputs: 7e77a0f1
    terrain_inputs: 9d20ad05
    hexes: 0101 0102 0103 0104 0105 0201 0202 0203 0204 0205 0301 0302 0303 0304 0305 0401 0402 0403 0501
      0502 0503 0601
    rolled:
      terrain:
        stony desert: 5.0
        badlands: 3.0
        bare mountains: 1.0
      text: High, dry shelves of rock, where the Cistern Kings laid their dead beyond reach of damp. Spoil
        heaps show where robbers have been. Nights are cold enough to split stones, with a crack like
        a whip.
      cards: 2
terrain:
  '0101': stony desert
  '0102': stony desert
  '0103': stony desert
  '0104': badlands
  '0105': bare mountains
  '0201': stony desert
  '0202': stony desert
  '0203': badlands
  '0204': badlands
  '0205': bare mountains
  '0301': stony desert
  '0302': stony desert
  '0303': badlands
  '0304': stony desert
  '0305': stony desert
  '0401': stony desert
  '0402': badlands
  '0403': stony desert
  '0404': lake
  '0405': scrub
  '0501': badlands
  '0502': badlands
  '0503': stony desert
  '0504': lake
  '0505': scrub
  '0601': badlands
  '0602': palm groves
  '0603': palm groves
  '0604': palm groves
  '0605': palm groves
names:
  Teshavel Tables:
    terrain: badlands
    hex: '0402'
  Lake Teshadu:
    terrain: lake
    hex: '0504'
  Rukavel Gravels:
    terrain: stony desert
    hex: '0202'
rivers:
- hexes: 0402 0503 0603 0704
  name: Bride's River
places:
  Lampwake:
    kind: town
    hex: '0603'
    terrain: palm groves
    text: By day the streets are empty and the gate is shut. At dusk a gong sounds, and every door opens.
    hidden: The town lives by night. Its astronomers sell star charts (+1 to Navigate), and its oil, lenses
      and coffee are famous.
    secret: The founders cheated the Noon King and swore that he would never see their faces. Any native
      touched by sunlight smoulders. A thief has been working by day, quite unopposed, and has begun removing
      roofs.
    people:
    - '[[@Dorrai Saltlip]], captain of the watch, wants outsiders for a day shift, at 5 silver each.'
    - '[[@Azhen Lorrum]], lens grinder, wants to see one sunrise, and has built a helmet.'
    lie: Everyone in {here} is away on pilgrimage, and the houses stand full of goods.
  Grandmother's Kitchen:
    kind: house
    hex: '0105'
    terrain: bare mountains
    story: The Spade Cousins
    text: A sprawling farmhouse has no fields and a great many wheelbarrows. The hens drink from an alabaster
      urn.
    hidden: Twenty [[robber|robbers]] sit down to dinner daily. Guests can sell grave goods, hire tools
      or have a curse looked at.
    secret: '[[@Cirrai Borruk]] is under nineteen death curses, which are so tangled that none can take
      effect. Lifting any one would kill her, and a devoted grandson has sent for a priest.'
  Broken Lock:
    kind: camp
    hex: '0501'
    terrain: badlands
    story: The Unbought
    text: Black tents surround a tall pole, hung from top to bottom with padlocks. A trough stands open
      to all comers.
    hidden: Sixty [[raider|raiders]] and their families live here. Anyone may drink and eat, and is then
      expected to argue about justice until dawn.
    secret: The camp's own spring is failing from overuse. [[@Ulzha Nuvesh]] has started guarding it at
      night, alone, and hates herself.
  Brokenkerb:
    kind: well
    hex: '0605'
    terrain: palm groves
    story: The Serpent's Egg
    text: Kerbstones lie thirty feet from a crater of wet mud. People sit among their bundles, watching
      it.
    hidden: A white scale as big as a tray is stuck in the shaft. A new tunnel, smooth and round, leads
      back to [[The Blue Deep]].
    secret: Three strangers washed something here the day before, and asked the way to [[The Warm House]].
      The two who were taken are alive on a ledge, forty feet in, and the water is rising.
    rumour: Something came up the shaft at {here}, looked at every face, and went down again.
  The Blue Deep:
    kind: cave
    hex: '0403'
    terrain: stony desert
    story: The Serpent's Egg
    text: Rippling light plays on the roof of a cave mouth. Offerings lie trampled on the steps.
    hidden: In a lake below is an empty nest of 800 silver in old votive cups. One dead thief wears the
      livery of [[The Warm House]].
    secret: The [[cistern serpent]] returns each dawn, and attacks anyone who smells of her egg without
      carrying it. Given it back, she yields the nest and digs [[Brokenkerb]] a better well.
    lie: The serpent has left {here} for good, and her nest is made of silver.
  The Warm House:
    kind: house
    hex: '0502'
    terrain: badlands
    story: The Serpent's Egg
    text: Steam leaks from the shutters of a walled bath house. Its own well has been filled with rocks.
    hidden: '[[@Neshek Korrin]] and eight [[caravan guard|caravan guards]] keep an egg from [[The Blue
      Deep]] in a heated tank. It takes two people to lift, and dies in a day if dry.'
    secret: It hatches in five days, and will obey the first voice that it hears. He knows what happened
      at [[Brokenkerb]], and has sent men to dip the egg's wrappings in other people's wells.
    rumour: They are burning a cartload a day at {here} to heat a bath that nobody uses.
  The door carriers:
    kind: encounter
    hex: '0505'
    terrain: scrub
    text: Four people trudge along under a carved door, using it as a sunshade.
    secret: They were evicted nineteen days ago and sleep in shifts. Two [[bailiff|bailiffs]] follow at
      a distance, waiting for a stumble and not above arranging one.
    wants: Somewhere to hang it. By law a household survives, with its water share, as long as its door
      has not touched the ground.
    rumour: If you meet {here}, take a corner for an hour; they have a share in a good well.
  The Star School:
    kind: tower
    hex: '0103'
    terrain: stony desert
    text: The top of a buried tower stands ten feet above the ground. Mattresses cover its roof.
    hidden: Apprentice guides lie here all night learning the sky. [[@Ankor Oddsandal]] gives a lesson
      for 10 silver, good for +1 to Navigate for a month.
    secret: '[[@Ankor Oddsandal]] is going blind, and teaches from memory. A new star has appeared, low
      and red, and his pupils keep mistaking it for one that he describes. Two have walked off after it.'
    rumour: Guides trained at {here} used to be the best, but this year's keep getting lost.
  The Mother Shaft:
    kind: dungeon
    hex: '0301'
    terrain: stony desert
    text: A line of ring-shaped mounds marches across the land, each with a hole in the middle. Cool air
      rises from them.
    hidden: They ventilate a water tunnel, shoulder wide and two miles long. It barely trickles. At the
      top end, 2d4 [[giant ant|giant ants]] have dammed it to grow fungus.
    secret: Breaking the dam sends a wall of water down the tunnel in three rounds. The nearest shaft
      is four rounds away, unless a rope has been hung.
    rumour: The tunnel at {here} is failing, and the man sent to see why has not come up.
  The Question:
    kind: monument
    hex: '0305'
    terrain: stony desert
    text: A sphinx lies on a plinth beside the only easy way through. Its tail is moving.
    hidden: The [[sphinx]] has heard every answer, and now demands a riddle instead. One that stumps it
      earns a true reply to any question. A stale one costs a pack animal.
    secret: The sphinx cannot resist guessing aloud and will not move while it is thinking. A riddle with
      no answer would hold it for a week, after which it would come looking.
    rumour: Take a new riddle to {here} and you can learn anything you like.
  The star fishers:
    kind: encounter
    hex: '0303'
    terrain: badlands
    text: On a rise, three women are paying out a silver line straight up into the sky.
    secret: They hook small stars, which cool into gems worth 200 silver and give light for ever. Tonight
      they take 1d4. The glow draws four [[loose shadow|loose shadows]], and at the last cast something
      far too big takes the line.
    wants: Guards until dawn, for a tenth of the catch. No fire may be lit.
    rumour: Sit up one night with {here} and you will never buy lamp oil again.
  The Hoodoo Regiment:
    kind: battlefield
    hex: '0204'
    terrain: badlands
    text: Hundreds of clay pillars stand in ranks down a valley, each with a stone on its head.
    hidden: There is a soldier's armour inside every one. A [[dust dancer]] goes round patching them with
      mud after storms.
    secret: The soldiers were baked where they stood by a fire spirit, and the little wind was their bugler's
      pet. If a bugle sounds, 2d6 break out as [[clay sentry|clay sentries]] and attack in whichever direction
      the bugler faces.
    rumour: Do not blow a horn at {here}, unless your enemies are in front of you.
  The Giant's Game:
    kind: stones
    hex: '0201'
    terrain: stony desert
    text: Black and white boulders stand on a grid of scraped lines, a quarter of a mile across. Drag
      marks show that some have moved.
    hidden: Two winds have been playing for sixty years, a move each season. Anyone who makes a Smarts
      roll at −2 sees that white can win in three.
    secret: Shifting a stone takes six people. The winner, a [[gale lord]], will carry its helpers anywhere
      within five hexes. The loser will also remember them.
    rumour: The winds are playing draughts at {here}, and one of them would welcome a hint.
  The ghost caravan:
    kind: encounter
    hex: '0202'
    terrain: stony desert
    text: Bells approach, and the smell of camels. Footprints appear in a long line, with nothing making
      them.
    secret: They died a mile from water, and walk the same stage for ever. Leading them takes a Spirit
      roll and a Navigate roll. Success leaves one real bale, worth 300 silver; a guide who fails both
      begins to fade.
    wants: A living guide for one night. A rein lifts and offers itself.
    rumour: Take the rein from {here} only if you are sure of your stars.
  The Upside-Down Tower:
    kind: dungeon
    hex: '0401'
    terrain: stony desert
    text: Battlements ring a hole in the ground. Windows line the shaft, all the way down into the dark.
    hidden: Nine storeys descend, each cooler than the last. A [[well spider]] nests on the fourth and
      two more on the sixth.
    secret: A queen built it to escape the summer. Her bedroom at the bottom still has frost on the walls,
      and a quilt of silver thread worth 700 that keeps whatever it wraps frozen.
    lie: Nothing lives in {here}, for the cold, and a queen's silver bed is there for the carrying.
  The sun-blind company:
    kind: encounter
    hex: '0101'
    terrain: stony desert
    text: Nine soldiers with bandaged eyes stand in a ring, spears outward. They challenge the wrong direction.
    secret: These [[caravan guard|caravan guards]] were sent to arrest a band of wanderers, and have a
      description that fits the party rather well. They are honourable people and will feel terrible about
      it.
    wants: To be led to shade. Their sight will return in three days.
    rumour: There is a reward for bringing in {here}, who marched out without eye-shades.
  Heron Sluice:
    kind: ruin
    hex: '0604'
    terrain: palm groves
    text: Carved herons hold up a stone gate across a dry channel. Salt furs the downstream side.
    hidden: Behind it lies a pond of black brine, held back for a century. The bronze winding gear is
      worth 300 silver, and 2d4 [[brine crab|brine crabs]] nest in it.
    secret: The gear is all that holds the gate. Removing it poisons every root for a mile, unless a side
      channel is first dug out, which takes two days.
    lie: The old gate at {here} holds back nothing, and the bronze is anybody's.
  The Ant Assay:
    kind: mine
    hex: '0205'
    terrain: bare mountains
    text: Conical spoil heaps glitter in the sun. Something the size of a dog backs out of a hole, dragging
      a stone.
    hidden: Forty [[giant ant|giant ants]] throw out gold as rubbish. Each minute of sifting yields 10
      silver and brings 1d4 of them to look.
    secret: The ants ignore anyone smeared with the juice of a dead ant, for an hour. After that they
      take the wearer for a corpse and carry them to the midden, 90 feet down.
    lie: The diggers at {here} are harmless, and gold lies about for anyone to shovel up.
  The Punctual Spring:
    kind: spring
    hex: '0405'
    terrain: scrub
    text: Steam hangs over a ring of wet stones, and a pool heaves in the middle. Eggshells litter the
      edge.
    hidden: It spouts sixty feet at exactly midday, for 3d6 damage within ten paces. What falls, once
      cooled, is good to drink.
    secret: 'Each spout throws up something from a drowned treasury: roll a d6, and on a 5 or 6 it is
      a gold piece worth 50 silver. They land close in, and roll back within seconds.'
    rumour: Gold is spat out of the ground at {here}, and you can tell who has tried for it by their scars.
  The Stopped Spring:
    kind: pyramid
    hex: '0104'
    terrain: badlands
    text: A stepped pyramid plugs the head of a dry valley, like a cork. Moss grows along its lowest joints.
    hidden: Every passage inside drips. Three [[clay sentry|clay sentries]] guard a [[tomb king]], whose
      coffin sits on a bronze hatch that trembles.
    secret: The king had himself buried on the spring so that nobody should enjoy it after him. Shift
      the coffin and the river returns, filling the tomb in six rounds. His gold, 1,500 silver's worth,
      takes ten to gather.
    lie: The king in {here} left his gold under his coffin, and you have only to slide it aside.
  The Gold Fleeces:
    kind: mine
    hex: '0503'
    terrain: stony desert
    by:
    - river
    text: Sheepskins are pegged in the shallows below a tunnel mouth. Nobody is minding them.
    hidden: Each of the twelve holds 15 silver in gold dust. In the tunnel, four miners sit on a high
      ledge above a [[giant scorpion]], and have done so for two days.
    secret: The miners struck the mother vein just behind its nest. They will promise half to a rescuer,
      and afterwards remember it as a tenth.
    rumour: The miners at {here} have not come in for their bread this week.
  The well diggers:
    kind: encounter
    hex: '0302'
    terrain: stony desert
    text: Five pale, stooped people sit round a new hole, with their backs to it.
    secret: It is a [[salt mummy]], once a well digger himself, who only wants to tell them that they
      are six feet too far left. He is right. He looks dreadful and has no voice.
    wants: Someone else to go down. They struck a tiled roof at forty feet, and something under it knocked
      back.
    rumour: Something has put {here} off their work, and they were paid in advance.
  Date Stone Bank:
    kind: keep
    hex: '0602'
    terrain: palm groves
    text: A fortified granary rises in five tiers of little doors. Pegs in the wall serve as stairs.
    hidden: Each family has a cell for dates and valuables. [[@Chessa Ilmesh]] and eight [[caravan guard|caravan
      guards]] let spare ones at 1 silver a month, and have never lost a thing.
    secret: Cell 90 has been paid up for two centuries, by post. Something inside has recently begun knocking,
      and her oath forbids her to open a door without its key.
    rumour: Leave your money at {here}, but ask for a cell well away from number 90.
  The Cave Mothers:
    kind: temple
    hex: '0601'
    terrain: badlands
    text: Ladders climb to a row of whitewashed cave mouths. Ferns grow below one of them.
    hidden: Nine old women tend a drip that fills one jar a day. They are Mother Under's midwives, and
      a cup from it heals a Wound.
    secret: The drip is slowing. [[@Tirreh Threewells]] has crawled up the crack and found a stone egg
      lodged in it, warm and wet. It is an unborn spring, and must be carried unbroken to somewhere that
      needs one.
    rumour: The old women at {here} are looking for someone with steady hands.
  The Reed Tombs:
    kind: tomb
    hex: '0402'
    terrain: badlands
    by:
    - river
    text: Boat-shaped bundles of reed are stacked in a hollow of the bank. Each has eyes painted on the
      bow.
    hidden: The dead wait here for a flood to carry them off, each with a fare of 5 silver. There are
      ninety. Robbing one wakes 1d4 as [[thirstling|thirstlings]].
    secret: The river has not risen so far in twelve years. Whoever launches them all, a day's work, will
      never drown.
    rumour: The dead are queuing at {here}, and would be grateful for a push.
  The Ring of Still Air:
    kind: stones
    hex: '0203'
    terrain: badlands
    text: Black uprights enclose a circle in which dust hangs motionless. A hawk is fixed in mid-stoop
      above the centre.
    hidden: Inside, one breath takes a day. A runner in royal livery is two strides from the far edge,
      with an arrow a foot behind her back.
    secret: The runner carries the order that would have reopened the kings' reservoirs, and the word
      that unlocks them. She comes out in nine days, and so does the arrow. A pole or thrown shield could
      turn it.
    rumour: The running woman at {here} has moved a whole pace since I was a child.
  The Lamp Line:
    kind: tower
    hex: '0304'
    terrain: stony desert
    text: Lamp posts run off to both horizons from a lone black-and-white tower.
    hidden: '[[@Ishka Arruk]] walks twelve miles a night lighting them and sells water at cost. Following
      her lamps needs no Navigate roll.'
    secret: There are 140 posts, and lately she has been counting 146. The extra six branch off to one
      side, and are lit by a [[beckoner]] that has learned to work nights. She dares not follow them.
    lie: Every light near {here} is safe to follow, for the keeper sets them all herself.
  The dowser:
    kind: encounter
    hex: '0102'
    terrain: stony desert
    text: A man is being dragged along by a forked stick. His sleeves are in ribbons.
    secret: The stick passes to anyone who grips it willingly, and releases them on reaching water. [[@Lemmek
      Hakkel]] boasted that he would find the greatest source in the land, and it took him at his word.
    wants: Someone to take it off him. It has not let go for three days, and he has not slept.
    rumour: Follow {here} with a spade and you will be rich.
  The glass pedlar:
    kind: encounter
    text: A man with a towering pack picks his way along, tinkling and throwing rainbows.
    secret: Three [[dust dancer|dust dancers]] have been following him since he bottled their brother
      and are gathering pebbles. He has forgotten which bottle it is.
    wants: To get past the next mile with an escort. He sells lenses, beads and bottles that will hold
      a spirit, at 40 silver.
    rumour: A bottle from {here} will hold a wind or a fire, but shake it before you buy.
  The glass storm:
    kind: encounter
    text: Low on the horizon a cloud glitters. The sound comes later, like a thousand jars breaking.
    secret: This [[gale lord]] has rolled in a field of shards, and does 2d6 a round to anything not under
      cover or under ground. It is in agony. Water thrown into it brings down the glass, 200 silver's
      worth, and earns its name.
    wants: To pass through. It arrives in ten minutes and lasts for five rounds.
    rumour: When the sky sparkles, dig; that is {here}, and it leaves only bones.
ties:
  The door carriers:
    to: Lampwake
    tags:
    - settlement
    here: There is an empty doorway of just the right size at {there}.
    there: For 20 silver one could buy a doorless outbuilding, which would be the saving of {here}.
  The star fishers:
    to: The Hoodoo Regiment
    tags:
    - wild
    here: One that slipped the hook came down at {there}, {way}.
    there: At the bottom of a fused pit glows a gem worth 200 silver, trailing a yard of line lost by
      {here}.
  The ghost caravan:
    to: The Question
    tags:
    - wild
    here: Their bones, and the rest of the cargo, lie at {there}, {way}.
    there: Under a low mound lie thirty camels in file, and 500 silver in pepper that belonged to {here}.
  The sun-blind company:
    to: The Upside-Down Tower
    tags:
    - wild
    - ruin
    here: Their sergeant, who could still see, took the pay chest to {there}.
    there: A deserter hides here with a pay chest of 270 silver, and has bad dreams about {here}.
  The well diggers:
    to: The Lamp Line
    tags:
    - lived-in
    here: Their employer at {there} has water for nine more days.
    there: A herder waits here with sixty thirsty goats, having spent all he had on hiring {here}.
  The dowser:
    to: The Punctual Spring
    tags:
    - wild
    here: His heel marks run in a straight line towards {there}, {way}.
    there: Ten feet under this place is a river, unsuspected by anyone except the stick that drags {here}
      along.
  The glass pedlar:
    to: Heron Sluice
    tags:
    - ruin
    here: In fact he sold it, and the buyer died at {there}.
    there: A green bottle buzzes in a dead woman's pack here, with a price tag from {here}.
  The glass storm:
    to: The Cave Mothers
    tags:
    - lived-in
    here: It will cross {there}, {way}, tomorrow, and nobody there knows.
    there: Fine glass dust has begun to settle on everything here, a day ahead of {here}.
  Lampwake:
    to: The Reed Tombs
    tags:
    - underground
    here: What the founders stole, a jar of noon, is hidden at {there}.
    there: A jar here leaks blinding light round its stopper; returning it to the sun would lift the curse
      on {here}.
  The Star School:
    to: The Ant Assay
    tags:
    - ruin
    - underground
    here: The star is a lamp, hung on a kite over {there}.
    there: A kite line is tied off here, and four [[robber|robbers]] wait beside it for guides misled
      from {here}.
  The Giant's Game:
    to: The Star School
    tags:
    - lived-in
    here: The last piece to be captured was flung as far as {there}, {way}.
    there: A perfectly round black boulder sits in the wreck of a shed here; it fell from the direction
      of {here}.
rumours:
  Lampwake:
  - The Blue Deep
  - The Reed Tombs
  - The Warm House
  - The door carriers
threads:
  The Serpent's Egg:
    text: Thieves took the egg from [[The Blue Deep]], and its mother is searching underground, bursting
      one well after another. The last was [[Brokenkerb]]. The egg is at [[The Warm House]], where [[@Neshek
      Korrin]] means to hatch a serpent that will find water for him alone.
    hook: The well at [[Brokenkerb]] exploded in the night, and took two people with it. The survivors
      offer 250 silver to learn why, before it happens to their kin.
factions:
  The Spade Cousins:
    seat: Grandmother's Kitchen
    text: Eleven intermarried families of tomb robbers, with apprenticeships, pensions and a widows' fund.
      Their grandmother, [[@Cirrai Borruk]], can date a coffin by licking it.
    goal: To find and open the tomb of the last Cistern King.
    feud: They were sold a false map by {rival}, and lost four cousins to it.
    clock:
    - Old gold floods the markets, and diggers' wages treble.
    - Evicted dead wander the roads, looking for somewhere to lie.
    - The last tomb is breached, and every well drops ten feet.
    hook: '[[The Spade Cousins]] need outsiders to go first down a newly opened shaft, for a fifth of
      whatever is there.'
    rival: The Unbought
    holdings:
      The Gold Fleeces: An apprentice of [[The Spade Cousins]] is stuck in a crawlway here, and would
        rather {seat} did not hear of it.
      Lampwake: The baker here fences for [[The Spade Cousins]], and sends the proceeds to {seat} inside
        loaves.
      The Stopped Spring: Chalk marks of [[The Spade Cousins]] reserve this site; anyone who digs will
        get a visit from {seat}, {way}.
      The Giant's Game: '[[The Spade Cousins]] leave a tenth of each haul here for luck, and {seat} knows
        the amount to a coin.'
  The Unbought:
    seat: Broken Lock
    text: Herders and runaway debtors who hold that water belongs to nobody. They follow [[@Ulzha Nuvesh]],
      a [[raider chief]] who once served three days in a cage.
    goal: To break every lock on every well.
    feud: One of their children died of thirst outside a gate held by {rival}.
    clock:
    - Well covers are smashed by night, and the poor drink free.
    - Crowds drain two open wells to mud.
    - They storm a town for its cistern, with four hundred lances.
    hook: A rider of [[The Unbought]] asks the party to enter a locked wellhouse as guests, and leave
      the door unbarred.
    rival: The Spade Cousins
    holdings:
      Date Stone Bank: A child who runs errands here steals keys for [[The Unbought]], and hopes to be
        sent for from {seat}.
      The Ring of Still Air: Riders of [[The Unbought]] leave messages here in knotted grass, to be carried
        to {seat}, {way}.
      The Mother Shaft: Three wounded [[raider|raiders]] of [[The Unbought]] are lying up here, too weak
        to reach {seat}.
checksum: 'aab20e5edf1a500a'
