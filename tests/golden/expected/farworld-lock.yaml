# What hexcrawl rolled for this campaign. Keep it with the campaign file, and your world stays as it
# is through edits and upgrades. Don't edit it: what you state in the campaign file always wins.
format: 2
seed: '24346'
columns: 8
rows: 6
low: odd
settings:
- farworld
sea:
- east
- north
inputs:
  rivers: d824cc08
  roads: d824cc08
  places: f610ee48
sites: all
start: Deepwater
regions:
  Otheema Sump:
    at_inputs: 7e77a0f1
    terrain_inputs: 159e09ff
    hexes: 0102 0103 0104 0105 0106 0203 0204 0205 0206 0302 0303 0304 0305 0306 0403
    rolled:
      terrain:
        tendril marsh: 10.0
        fungus forest: 2.0
        moss plains: 2.0
        lake: 1.0
      text: Tendrils twice a man's height sway without any wind, and feel each traveller over in passing.
        Most let go. The water is blood warm and waist deep, and the channels are rearranged every night.
      cards: 2
    id: region-10e39412
  Yeventh Plain:
    at_inputs: 7e77a0f1
    terrain_inputs: 794f6980
    hexes: 0404 0405 0406 0502 0503 0504 0505 0506 0603 0604 0605 0606 0704 0705 0706
    rolled:
      terrain:
        moss plains: 5.0
        crater lands: 3.0
      text: Moss has healed over old craters, leaving green bowls that hide a whole herd or a whole war
        band. After a night of falling stars, everybody who owns a loper rides out to look for iron.
    id: region-58501a0f
terrain:
  '0101': sea
  '0102': tendril marsh
  '0103': tendril marsh
  '0104': tendril marsh
  '0105': tendril marsh
  '0106': tendril marsh
  '0201': sea
  '0202': sea
  '0203': lake
  '0204': tendril marsh
  '0205': tendril marsh
  '0206': tendril marsh
  '0301': sea
  '0302': lake
  '0303': fungus forest
  '0304': moss plains
  '0305': moss plains
  '0306': tendril marsh
  '0401': sea
  '0402': sea
  '0403': fungus forest
  '0404': moss plains
  '0405': moss plains
  '0406': moss plains
  '0501': sea
  '0502': moss plains
  '0503': moss plains
  '0504': moss plains
  '0505': crater lands
  '0506': crater lands
  '0601': sea
  '0602': sea
  '0603': moss plains
  '0604': moss plains
  '0605': crater lands
  '0606': crater lands
  '0701': sea
  '0702': sea
  '0703': sea
  '0704': moss plains
  '0705': crater lands
  '0706': crater lands
  0801: sea
  0802: sea
  0803: sea
  0804: sea
  0805: sea
  0806: sea
names:
  Lake Nevahn:
    terrain: lake
    hex: '0302'
    id: feature-87d87cb2
  Gulf of Jorahn:
    terrain: sea
    hex: '0701'
    id: feature-15e58285
rivers:
- hexes: 0505 0405 0304 0204 0203
  name: Violet Spill
  id: river-fd0d4be5
places:
  Deepwater:
    kind: town
    hex: '0304'
    terrain: moss plains
    by:
    - river
    text: Streets of water run between mud-brick halls. Humans keep to planks along the walls, and Mulm
      glide below, carrying lamps.
    hidden: Pearls, eels, boats and pilots can be had. A promise made here is remembered on every river.
      The lowest street has been bricked up, and harpooners watch the wall.
    secret: Builders broke into a Wright cistern, and three [[grasper|graspers]] now lie between the town
      and its hatchery. Two hundred tadpoles have food for a week. The way in is too dry for Mulm.
    people:
    - '[[@Esme Ackroyd]], hatchery keeper, offers 500 silver in pearls to anyone who can crawl.'
    - '[[@Hiram Gimbal]], captain of harpoons, means to poison the cistern before the things spread.'
    rumour: No Mulm has sung at {here} for a month, and they are asking for thin humans.
    id: place-4b30f7f5
  The Ambassador's Residence:
    kind: dead dome
    hex: '0603'
    terrain: moss plains
    text: A green dome has a row of flagpoles, and five kinds of doorstep, from a perch to a pond. A red
      carpet unrolls itself towards anyone who approaches.
    hidden: The Wrights built this to receive other peoples, and no one ever came. Its machines take any
      visitor for an envoy, with power to sign for the whole species.
    secret: A treaty signed here binds every Wright machine within three hexes. A slaver has found that
      out, and is two days from completing the formalities.
    people:
    - '[[@Maud Coldjet]], slaver, wants to be recognised as Empress of the Humans.'
    - '[[@Dov Orlop]], her interpreter and captive, wants to mistranslate something fatal.'
    rumour: Go to [[The Ambassador's Residence|the Five Doors]] in a clean shirt, and they will give you
      dinner and call you Excellency.
    alias_name: The Five Doors
    id: place-9e6e687c
    rooms:
    - number: '1'
      name: Reception
      text: A [[sentinel]] in a sash bows, and asks in eleven languages whom the party represents. Any
        answer is written down. It hangs a ribbon on each envoy, and ignores those who wear one, unless
        they fight or offend. A large mosaic shows a figure with one arm tied behind it being garlanded.
      secret: The great offence here is using the left hand. A first lapse brings a chime, a second the
        loss of the ribbon, and a third the door.
      entrance: true
      exits:
      - to: '2'
        kind: door
      - to: '3'
      size: large
      shape: apse
      has:
      - pillars
      - statue
    - number: '2'
      name: Cloakroom
      text: A [[tender]] takes weapons and gives tickets. Eight carbines and a whip are on the shelf already,
        beside a gramophone record of a dance band (200 silver), which was left by a burglar in the last
        century. It hands over anything for the right ticket, and cannot tell a good forgery (<<thievery>>).
      hidden: It comes and goes by a flap behind the coats.
      exits:
      - to: '9'
        kind: secret
      size: small
      has:
      - crates
    - number: '3'
      name: Banquet Hall
      text: Dinner has been served nightly for 900 years. Six [[outlaw|outlaws]] in ribbons are eating
        it, very carefully, having each had one chime. They are under orders to provoke any rivals into
        an offence, and are open to the same treatment. One dish in the five is meant for humans, and
        the others call for <<poison>>.
      secret: Envoys must sit through one whole dinner before they can sign anything.
      exits:
      - to: '4'
        kind: door
      - to: '5'
      - to: '9'
        kind: door
      size: large
      shape: long
      has:
      - table
      - benches
    - number: '4'
      name: Guest Suite
      text: '[[@Maud Coldjet]], a [[warlord]], is learning a speech by heart, in a crown cut from a tin.
        She offers the party a province to go away. [[@Dov Orlop]] is chained to the bedpost with a dictionary.
        "Her Majesty has a knife in her hair," he murmurs, as if translating, "and a rival delegation
        could demand a hearing."'
      hidden: Under the mattress are 400 silver and her cloakroom tickets.
      has:
      - beds
      - pool
    - number: '5'
      name: Gallery of Gifts
      text: Presents wait on five stands for the peoples who never called. Each envoy may take one, and
        must leave something of which they can truthfully say that it is dear to them; a lie brings a
        chime. On the last stand is a rocket's master gyroscope (900 silver). The slaver has left a gold
        watch, and it has been put in the bin.
      secret: Taking without giving fetches the sentinel from [[#1]].
      exits:
      - to: '6'
        kind: door
      shape: long
      has:
      - statue
      - chest
    - number: '6'
      name: Hall of Proof
      text: Three [[watch-globe|watch-globes]] examine whether envoys are a civilised people. They ask
        for a piece of music, a joke, and an example of something done for a stranger at a loss. The floor
        is hinged, and there is a mattress at the bottom. Those who pass two of the three are let into
        the [[#7]].
      secret: The slaver has failed the last question four times, and has sent out for an orphan to be
        kind to.
      exits:
      - to: '7'
        kind: locked
      shape: octagon
      has:
      - console
      - pit
    - number: '7'
      name: Treaty Room
      text: 'A sheet of gold foil lies ready, with the slaver''s draft beside it: nobody may leave a settlement
        without her ticket. The first qualified envoy to sign may write one sentence, which the local
        machines will enforce for a year, literally. If two delegations are present they must agree on
        it, or settle the matter by champions, on the table.'
      secret: The foil is worth 700 silver, and without it there can be no treaty.
      exits:
      - to: '8'
        kind: door
      size: large
      shape: round
      has:
      - table
      - throne
    - number: '8'
      name: Ambassador's Study
      text: A Wright skeleton sits at the window in full dress, facing the path. He stayed behind in case
        anybody came. His diary, in pictures, shows him laying the table, year after year. Whoever tells
        him that they are sorry to be late hears a click, and his hand opens on a seal that cancels any
        treaty, once.
      hidden: A bell pull marks the servants' panel.
      exits:
      - to: '9'
        kind: secret
      has:
      - books
      - throne
    - number: '9'
      name: Service Passage
      text: Four [[tender|tenders]] run to and fro with dishes, along a tunnel four feet high. They ignore
        anyone who carries a plate, and try to wash anyone who does not (<<light damage>>). Peepholes
        look into the grand rooms. A board of little flags records each guest's chimes, and the flags
        can be moved by hand.
      exits:
      - to: '10'
      size: small
      shape: long
      has:
      - machine
    - number: '10'
      name: Kitchen
      text: Food is made out of moss here, and the uneaten dinners go out by a hatch, to the joy of the
        local wildlife. Seven of the slaver's captives have been checked in as luggage, and sit roped
        together by the bins. Given ribbons, they would be a delegation, and outnumber hers. One of them
        plays the fiddle.
      entrance: true
      has:
      - vats
      - fire
      - cages
    - number: '11'
      name: Sixth Suite
      text: 'This room was made for a guest that the Wrights were afraid of. It has no air vent, and the
        furniture is all spikes. The bed has been slept in, recently. On the pillow are a thank-you note
        in no known script, and a tip: a glass sabre in a felt sleeve (250 silver), which is too cold
        to hold without gloves.'
      exits:
      - to: '5'
        kind: locked
      has:
      - bones
      - crystals
    style: building
    is_major: true
  The Assize Tank:
    kind: keep
    hex: '0105'
    terrain: tendril marsh
    story: The Water Bench
    text: Walls of wet clay enclose a deep, round pool. Petitioners wait on a raft, holding numbered shells.
    hidden: Twenty [[Mulm harpooner|Mulm harpooners]] attend the court. [[@Runa Hallam]] hears anyone,
      and her safe-conduct is good on all water. The fines, 1,200 silver, lie on the bottom. Today's case
      is a village's only well. Its advocate has fainted, and the villagers offer 90 silver to anyone
      who will stand in.
    secret: The first castaways paid for the water in perpetuity, with a music box. She was there as a
      tadpole, and must admit it if anyone asks her the exact question. A plea takes <<hard persuasion>>,
      and the loser's advocate is ducked. Each side may put three questions to the bench. The court's
      own usher winds a small tin box at every adjournment, and the judge flinches at the tune.
    rumour: The judge at {here} cannot lie, and gets restless when people hum.
    id: place-0f7bf042
  The Treadmills:
    kind: keep
    hex: '0705'
    terrain: crater lands
    story: The Dynamo Horde
    text: Great wheels turn day and night inside a wall of wrecked skiffs. Cables run from them to a black
      tent.
    hidden: Fifty [[outlaw|outlaws]] guard a hundred captives and 1,800 silver. [[@Obed Dray]], a [[warlord]]
      in a metal shell (<<very heavy armour>>), gives a command to anyone who lasts <<3 rounds>> against
      him.
    secret: The harness has grown into him, and works his heart. He must be plugged in from midnight to
      dawn, and would die within the hour if the treadmills stopped.
    rumour: The master of {here} has never been seen out of doors after midnight.
    id: place-d2f30bd7
    rooms:
    - number: '1'
      name: Skiff Wall
      text: Anyone with a cell to offer or a wish to enlist is let in. Others are let in too, in chains.
        The night watch are paid in advance, and drunk by one.
      entrance: true
      exits:
      - to: '2'
      has:
      - rubble
      - barrels
    - number: '2'
      name: Wheel Yard
      text: Four wheels turn, with twenty-five captives to each. They could all stop at once, on a signal,
        but tried it before and the lights stayed on. Ten were shot. "Tell us why it will be different,"
        says the oldest.
      exits:
      - to: '4'
      - to: '3'
        kind: door
      size: huge
      has:
      - machine
      - cages
    - number: '3'
      name: Accumulator Shed
      text: Jars of acid hold six hours' reserve. A captive electrician could empty them unnoticed, given
        a copper bar and ten minutes. Thirty cells are racked here.
      hidden: A cable duct runs under the wall, wide enough to crawl.
      exits:
      - to: '4'
        kind: secret
      has:
      - vats
      - crates
    - number: '4'
      name: Black Tent
      text: At night [[@Obed Dray]] lies on the treasure chest, plugged in and unable to stand, behind
        four [[guard|guards]] who are deaf. He has not slept since the vault. He would free every captive
        for a surgeon who could get him out of it.
      size: large
      shape: round
      has:
      - throne
      - chest
    style: building
  Camp Perigee:
    kind: rocket camp
    hex: '0505'
    terrain: crater lands
    story: The Undertow
    text: Charts are pegged out round a scout rocket, weighted with stones. A woman is crossing days off
      on the hull.
    hidden: '[[@Carys Jansky]] has plotted sixty crashes, and the lines meet at [[The Sky Winch]]. She
      lends pressure suits, and knows that a control rod lies in [[The Harbour Office]]. Her skiff needs
      a keel stone, which three [[outlaw|outlaws]] took last night in payment of her grocery bill. They
      are an hour away, arguing over how to carry it.'
    secret: '[[@Carys Jansky]] has a son aboard the liner. If the rod cannot be had she will ram the engine,
      with whoever happens to be her passengers. The outlaws would sell the stone back for 120 silver,
      or let go of it if startled, and it would then have to be caught. Anyone who looks over the skiff
      (<<notice>>) finds the bow packed with powder; faced with that, she promises to wait until the eleventh
      day.'
    rumour: A pilot at {here} says that she knows what pulls the ships down.
    id: place-9822fd1b
  The Harbour Office:
    kind: vault
    hex: '0704'
    terrain: moss plains
    story: The Undertow
    text: Steps descend beneath a stone signal mast. At the bottom, hundreds of small lights are blinking
      on a wall.
    hidden: Each light is a ship that has been "berthed". A [[sentinel]] holds the control rod for [[The
      Sky Winch]], and hands it to anyone wearing the harbour master's hat.
    secret: The hat, two feet across, was taken long ago to [[The Iron Harvest]]. A good fake passes,
      with a <<hard performance test>>.
    rumour: There is a wall under [[The Harbour Office|the Blinking Steps]] with a lamp for every ship
      that ever fell.
    alias_name: The Blinking Steps
    id: place-389ae44f
    rooms:
    - number: '1'
      name: Wall of Lights
      text: Every lamp is green but one, high up, which is amber and creeping downward. Touching a lamp
        plays that ship's last call. Any crewfolk can find their own.
      entrance: true
      exits:
      - to: '2'
        kind: door
      - to: '3'
        kind: door
      shape: long
      has:
      - console
    - number: '2'
      name: Pilots' Lobby
      text: 'Portraits of harbour masters all show the same hat: two feet across, with three points and
        a blue lamp in front. Sketching it gives <<bonus>> to any fake. Each master is making the same
        odd salute.'
      exits:
      - to: '4'
        kind: door
      has:
      - benches
      - statue
    - number: '3'
      name: Lost Property
      text: Whatever falls off a berthed ship is brought here by a [[tender]], which gives up one item
        to anyone who can describe it. There are felt, wire, lamps and a Dibbik shell inlaid with a map
        in copper (170 silver).
      hidden: Its service flap opens behind the master's desk.
      exits:
      - to: '4'
        kind: secret
      has:
      - crates
      - chest
    - number: '4'
      name: Master's Room
      text: The sentinel holds the rod on a cushion, and says something that ends in a question. It wants
        the salute. It burns a bareheaded thief, but only as far as the door.
      hidden: 'A chart shows the three settings: a ship smashed, a ship asleep, and a ship leaving with
        a tiny figure behind it.'
      shape: apse
      has:
      - throne
      - statue
  The Iron Harvest:
    kind: camp
    hex: '0404'
    terrain: moss plains
    story: The Undertow
    text: Tall tents are roofed with hull plate. Blue children play in a heap of portholes, and a baby
      sleeps in an enormous hat.
    hidden: The clan rescues crash survivors and keeps the metal. Their chief, [[@Corvin Apogee]], has
      twenty [[Uvane lancer|Uvane lancers]] and the hat from [[The Harbour Office]]. Guests must give
      up their guns and sit through a feast, at which the survivors whom the clan has saved speak for
      it.
    secret: '[[@Corvin Apogee]] reasons that if ships can leave, Earth will send thousands. He would give
      up the hat for a sworn treaty, or a plan that lets ships land and none depart. Swearing a treaty
      takes a <<persuasion test>>, and a hostage left for a year. The hat could be stolen instead (<<hard
      stealth>>), if the baby is given something as comfortable; the lancers then ride straight for the
      engine, and wait there.'
    rumour: The herders at {here} are always first at a wreck, and kind about it.
    id: place-63b26e7e
  The Sky Winch:
    kind: machine
    hex: '0204'
    terrain: tendril marsh
    story: The Undertow
    text: A metal funnel, half a mile wide, points upward. Dust and leaves spiral down into it, and everyone
      feels heavier.
    hidden: 'The socket is at the bottom, past six [[tender|tenders]] and two <<strength tests>>. The
      rod from [[The Harbour Office]] turns three ways: off, gentle and reverse. Each failed test slides
      a climber down among the tenders, for <<damage>>. They take apart anything carried, the rod included,
      unless given something more broken.'
    secret: Off leaves the liner too fast to stop. Gentle lands it safely, but still lets nothing leave.
      Reverse frees the planet and flings everything loose nearby into the sky, operator first. Pictures
      round the socket show all this (<<wits>>). The rod can be turned from a distance, with a long rope
      and a pulley, and an operator in a parachute would come down a hex away. After one turn it locks
      for a year.
    lie: Every ship that ever vanished lies whole at the bottom of [[The Sky Winch|the Heavy Funnel]],
      cargo and all.
    alias_name: The Heavy Funnel
    id: place-07037d1e
  The Sunken Sky:
    kind: vault
    hex: '0206'
    terrain: tendril marsh
    text: Daylight shines up out of a hole in the ground. It is yellower than the sun.
    hidden: 'A ladder descends through a painted sky, to a mile of Earth: oaks, a brook, a village with
      no doors. The Wrights built it before any rocket came. Its wheat and bees are worth 800 silver to
      farmers.'
    secret: All this was made ready for specimens. The ladder withdraws once a man and a woman are both
      on the grass. The keeper, a [[sentinel]], comes in at dusk by a hatch behind the waterfall.
    rumour: Under [[The Sunken Sky|the Yellow Daylight]] are a blue sky, and birds that my grandmother
      had names for.
    alias_name: The Yellow Daylight
    id: place-36f3fb31
    rooms:
    - number: '1'
      name: Sky Hatch
      text: The ladder hangs from a drum with a ratchet, which could be jammed with a crowbar. Two lamps
        stand beside it, one marked with a figure in a skirt. They light as people step off below.
      entrance: true
      exits:
      - to: '2'
        kind: shaft
      size: small
      shape: round
      has:
      - machine
    - number: '2'
      name: Meadow
      text: It is a June afternoon, and the birds sing in Morse. Any human who rests here for an hour
        has <<luck>>, and must <<roll will>> or stay until dusk. Cutting the wheat and boxing a hive takes
        until dusk.
      exits:
      - to: '3'
      - to: '4'
      size: vast
      shape: rough
      has:
      - stream
      - roots
    - number: '3'
      name: Village
      text: The houses are solid, except for one. In it are two chairs, a cradle, and a wall of glass
        with tiers of seats behind. A cupboard refills daily with bread and cheese.
      hidden: Somebody has left a jar of bellfloat musk (130 silver) in the cradle, as an inducement.
      size: large
      has:
      - well
      - table
    - number: '4'
      name: Waterfall
      text: A path of three-toed prints comes out of the pool. The keeper brings blankets, takes temperatures,
        and burns only those who damage the exhibit. It leaves the way open behind it for five minutes.
      exits:
      - to: '5'
        kind: secret
      has:
      - pool
    - number: '5'
      name: Keeper's Passage
      text: Spare clouds are stacked along a ramp to the surface. A ledger shows one pair of specimens,
        collected from Earth long before any rocket. They got out by this door, barefoot.
      entrance: secret
      size: small
      shape: long
      has:
      - crates
  Long Sleep:
    kind: grove
    hex: '0503'
    terrain: moss plains
    text: Blue flowers cover a hollow full of soft, rounded hummocks. The scent carries a long way, like
      warm bread.
    hidden: Each minute in the hollow calls for <<poison>>, or the visitor lies down. The hummocks are
      sleepers, nine in all, fed by the moss and perfectly healthy. [[@Yuri Winch]] is paying out a rope
      with a hook on it, trying for his wife, who went in on their honeymoon twenty years ago. He offers
      100 silver.
    secret: Dragged clear, they wake in an hour. The oldest is a [[warlord]] who went missing sixty years
      ago and will want her realm back. A bag of petals is a knockout dose. The hummocks all look alike,
      and each takes two minutes to uncover. A wet mask gives <<bonus>>. The first one out is always the
      wrong one, and the warlord pays well for followers.
    lie: The blue flowers at [[Long Sleep|Warm Bread Hollow]] grow on the graves of kings, and keep a
      digger wide awake.
    alias_name: Warm Bread Hollow
    id: place-0e056a79
  The returning hero:
    kind: encounter
    hex: '0606'
    terrain: crater lands
    text: Bronzed, shirtless and magnificent, a man stands on a rock with one foot forward. He appears
      to have been waiting for an audience.
    secret: '[[@Lucan Ostrow]] is the subject of a popular serial and has never been in a fight. He has
      <<expert persuasion>>, and is good at nothing else. Six [[outlaw|outlaws]] surrendered to his reputation
      this morning, and are behind the rock, beginning to wonder. They will rush him in ten minutes, unless
      he is seen to do something astonishing, which the party might arrange. The bounty on them is 240
      silver, and he wants only the credit. If it comes to a fight, he turns out to be brave.'
    wants: Companions for a deed of valour, and the loan of some food.
    lie: With {here} beside you, you could take on an army.
    id: place-9284d16d
  The two-minded man:
    kind: encounter
    hex: '0305'
    terrain: moss plains
    text: One traveller is having a bitter argument, in two voices. He takes three steps north, then three
      south.
    secret: '[[@Idris Dalgety]] and his [[thought leech]] have been friends for years and refuse to be
      parted. The leech is dying, and has kept that from him. It was once carried by a [[savant]], and
      can explain any one machine. It tells the party privately, while he sleeps, and asks them not to
      say. He wants to go home because his daughter is to be married. Either would give way at once if
      they knew. The leech would last a week in a jar, if somebody else would carry it to the shore.'
    wants: An arbitrator. He wishes to go home, and the passenger behind his ear wishes to see the sea.
    rumour: You get two opinions for the price of one from {here}.
    id: place-df36d2b5
  The war band:
    kind: encounter
    hex: '0303'
    terrain: fungus forest
    text: Twenty tall riders, painted white to the knees, come on at a walk. They are dragging a metal
      leg.
    secret: These [[Uvane lancer|Uvane lancers]] lost a calving ground to a harvester, and have sworn
      to break a hundred engines. Their leader, [[@Keiko Ember]], has reached ninety-eight and is sick
      of it. Two pocket watches would let her go home. Her second wants a real fight, and will call a
      watch an insult unless it is presented as a terrible engine (<<performance>>). Refusal means a duel
      with him, to first blood. Those who help are given a white braid, which any clan respects.
    wants: Directions to the nearest working machine, and every ray weapon that the party has.
    rumour: Hide your pistol if you meet {here}, and show them a clock.
    id: place-c0477d50
  The Iron Seed:
    kind: crater
    hex: '0506'
    terrain: crater lands
    text: Black metal roots spread from a new crater, splitting the rocks. At the centre is a shoot as
      tall as a mast.
    hidden: It grows a yard a day. The leaves are finished blades (<<medium weapon>>, <<light piercing>>),
      and anyone picking one must <<roll agility>> or suffer <<damage>>. Three buds hang near the top.
      [[@Xanthe Brandt]] has fenced it, and sells the leaves at 60 silver. A farmer whose well has turned
      to iron offers 200 to have it killed.
    secret: The seed fell from a world that it had covered entirely. The buds burst in ten days, sowing
      the next hexes. The taproot, twenty-five feet down among 2d4 [[star tick|star ticks]], can still
      be cut. [[@Xanthe Brandt]] has four [[guard|guards]], and will believe in the danger only if shown
      a bud cut open, with its thousands of seeds. The digging takes two days. Picking the buds (<<hard
      climbing>>) gains a year.
    lie: Swords grow on a tree at [[The Iron Seed|Blackroot Crater]], and the longer it is left, the better
      for us all.
    alias_name: Blackroot Crater
    id: place-db256e86
  The ghost crew:
    kind: encounter
    text: Six figures in old-fashioned pressure suits walk in line, roped together. Their visors are misted,
      and one carries a flag.
    secret: 'The suits are powered, and their wearers died long ago. They fight as [[rocketeer|rocketeers]]
      if opened. Told in a commanding voice that the mission is complete, they lie down, leaving six good
      suits and some bones to bury. They are heading for a village, and clear any landing site with their
      rays. The order needs the ship''s name, which is on the flag, and <<intimidation>>. The last suit
      in line is knocking: a salvager climbed in two days ago, and cannot get out.'
    wants: To find a landing site and report. They ask by pointing at a map.
    lie: Lift a visor when you meet [[The ghost crew|the roped six]]; they are living men, and will reward
      you for the air.
    alias_name: The roped six
    id: place-4a2bd767
ties:
  The returning hero:
    to: Deepwater
    tags:
    - lived-in
    here: The woman who did the actual deeds has retired to {there}, {way}.
    there: The grey-haired [[duellist]] shelling beans here did everything that is credited to {here}.
rumours:
  Deepwater:
  - The Sky Winch
  - Camp Perigee
  - The Ambassador's Residence
  - The Assize Tank
threads:
  The Undertow:
    text: The force that wrecks rockets comes from [[The Sky Winch]], a Wright harbour engine that is
      trying to help. A pilot at [[Camp Perigee]] means to stop it, using the rod kept at [[The Harbour
      Office]]. The Uvane at [[The Iron Harvest]] live on what falls, and have their own reason to keep
      the sky shut.
    hook: A liner with 900 aboard has been heard calling, twelve days out. The pilot at [[Camp Perigee]]
      offers her skiff to anyone who will help her save it.
    id: thread-690424d1
factions:
  The Water Bench:
    seat: The Assize Tank
    text: The high court of the Mulm, with its own bailiffs. Justice [[@Runa Hallam]] has never forgotten
      a promise or lost her temper.
    goal: To collect two centuries of back rent on every well and river.
    feud: Judgment has been given against {rival}, who ate or ignored the summons.
    clock:
    - Bailiffs put a lid and a lock on outlying wells.
    - A river is dammed until the arrears are paid.
    - The lowest settlement is repossessed, and flooded for Mulm tenants.
    hook: Serve a writ, aloud and in full, on somebody heavily armed, for 200 silver.
    rival: The Dynamo Horde
    holdings:
      Deepwater: The water butt here has been padlocked by [[The Water Bench]], and the key is at {seat},
        {way}.
      The Iron Seed: A bailiff of [[The Water Bench]] sits in a puddle here, counting who drinks, for
        the court at {seat}.
    id: faction-d4dda2c6
  The Dynamo Horde:
    seat: The Treadmills
    text: Outlaws and broken clans, who ride for pay in cells. Their chief, [[@Obed Dray]], crawled out
      of a vault in a Wright war harness, and has not lost a fight since.
    goal: To take every cell and generator on the planet, and then every throne.
    feud: The chief's only son rode against {rival}, and came home tied across a saddle.
    clock:
    - Outlying farms are burnt, and their cells carried off.
    - A village that refuses tribute is fused to glass.
    - The horde storms the largest town, and chains its people to dynamos.
    hook: Clear a Wright vault of its guardians, and keep everything but the cells.
    rival: The Water Bench
    holdings:
      Long Sleep: Five [[outlaw|outlaws]] scout from here for [[The Dynamo Horde]], and can signal {seat}
        by mirror.
    id: faction-8e63bacb
buildings:
  place-4b30f7f5:
  - name: The Moot Pool
    role: ruler
    kind: hall
    by: river
    text: Nine elders float in a ring, and [[@Hiram Gimbal]] carries out what they decide. He has been
      given leave to pour in the poison in five days, and will wait for nobody who has not promised to
      return.
    secret: It would kill the river for ten miles. He knows, and has two children in the hatchery.
  - name: The Dry Shelf
    role: inn
    kind: inn
    text: Humans are lodged on a ledge at 2 silver, with a towel. Raw eel is 1, and cooked 3. Guests should
      avoid saying "See you tomorrow", which is binding.
  - name: The Pearl Steps
    role: shop
    kind: wharf
    by: river
    text: Punts are 30 silver, harpoons 20 and a [[jolt eel]] in a jar 80. Pilots ask 6 a day. Credit
      is given to anyone, on their bare word, and collected anywhere.
  - name: The Wet Stairs
    role: hire
    kind: wharf
    by: river
    text: '[[Mulm harpooner|Mulm harpooners]] hire out at 8 silver a day, within a day''s walk of water.
      Just now, any parent among them will serve a year for one tadpole saved.'
  - name: The Bricked Street
    role: trouble
    kind: gate
    by: river
    text: '[[@Esme Ackroyd]] lies with her ear to the wall, by a dry pipe eighteen inches wide. It runs
      sixty feet to the cistern, and the hatchery is on the far side.'
    secret: Cold mud gets a crawler past the graspers, but dries in ten minutes. A sluice beyond them
      would flush the young out to the river, if someone is waiting with nets.
  - name: The Singing Basin
    kind: temple
    by: river
    text: The town used to gather here at dusk. One old Mulm still comes, and goes through the names of
      the two hundred, so that they will have been remembered.
    secret: The young can hear him through the pipes, and will swim towards that voice.
treasures:
  The Homing Rivet:
    text: A gold rivet from the first rocket. Hung on a thread, it points to the nearest wreck that has
      anyone alive in it.
    value: 900 silver
    to:
    - ruin
    - holy
    lies: The Homing Rivet hangs here on a thread, out of the light, and swings about when there is no
      draught.
    seeker: '[[@Cato Parallax]], a stretcher bearer, is tired of arriving too late, and has collected
      420 silver for the Homing Rivet, at {there}.'
    site: place-9e6e687c
    settlement: place-4b30f7f5
  The Crown of Perches:
    text: An Ireel circlet of loftstone and silver. Its wearer walks an inch above the ground, leaves
      no tracks, and outranks any count.
    value: 1,700 silver
    to:
    - underground
    - wild
    lies: The Crown of Perches hovers an inch above the ground here, under a drift of dust that it has
      gathered.
    seeker: '[[@Olwen Spindrift]], a disgraced Ireel, could go home if she wore the Crown of Perches,
      and promises 900 silver to have it from {there}.'
    site: place-36f3fb31
    settlement: place-4b30f7f5
manners:
  person-3f6a2684: Winks, with no apparent meaning.
  person-d7c99061: Salutes with the wrong hand.
  person-103b1213: Pats each pocket in turn before answering.
  person-cf1b219e: Praises an enemy fairly and at length.
  person-9d48e62c: Answers the question before last.
  person-6d4e649d: Holds objects up to the light, including biscuits.
people:
  Carys Jansky: person-13445a43
  Cato Parallax: person-103b1213
  Corvin Apogee: person-f11dd278
  Dov Orlop: person-6d4e649d
  Esme Ackroyd: person-3f6a2684
  Hiram Gimbal: person-d7c99061
  Idris Dalgety: person-00d21d43
  Keiko Ember: person-b5999722
  Lucan Ostrow: person-98d829ac
  Maud Coldjet: person-9d48e62c
  Obed Dray: person-883af5ed
  Olwen Spindrift: person-cf1b219e
  Runa Hallam: person-b53cb780
  Xanthe Brandt: person-d1d4ca0c
  Yuri Winch: person-568dfaf1
sources:
  size: b0e5eb94
  density: ddc6c096
  setting: e4c1317b
  ~players: f56f618c
  ~links: '69906901'
  ~tables: '69906901'
  generate terrain: d63f879f
  generate rivers: d63f879f
  generate roads: d63f879f
  generate places: d63f879f
checksum: '64f4ec0f72d65025'
