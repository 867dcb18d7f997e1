# Rolled inside the text of rooms and buildings.
tables:
  small treasure:
    - a half-spent cell in a knitted cover (25 silver)
    - a roll of copper washers (15 silver)
    - a pair of slit goggles rimmed with pearl (30 silver)
    - an unopened tin of real coffee (60 silver)
    - a pebble of loftstone on a string (20 silver)
    - a prism crab's lens in a sock (40 silver)
    - a purser's fountain pen (25 silver)
    - a Dibbik screwdriver with four handles (18 silver)
    - an Uvane braid threaded with star iron (35 silver)
    - one silver heel blade (40 silver)
    - a pill bottle of marsh pearls (45 silver)
    - a postcard of a beach on Earth (30 silver)
    - a yard of Wright wire that ties itself (50 silver)
    - a mouth organ with one reed missing (12 silver)
    - a flask of old stalk brandy (16 silver)
    - a captain's cap badge (22 silver)
    - a pack of cards with five suits (10 silver)
    - a glass thimble made for a seventh finger (35 silver)
    - a full cell in its wrapper (50 silver)
    - a comb of drumback ivory (20 silver)
    - a compass that points at the smallest moon (28 silver)
    - a twist of black pepper (40 silver)
    - a clockwork loper that kicks (15 silver)
    - a set of steel false teeth (24 silver)
    - a lump of amber with a rivet in it (30 silver)
    - a memory sliver that plays a few bars of song (20 silver)
    - a silk pilot's scarf printed with a star chart (36 silver)
    - a sock holding 2d6 × 5 silver
    - a Mulm promise bead of green jade (32 silver)
    - a spirit level whose bubble sinks (14 silver)
    - a pair of wedding rings wired together (55 silver)
    - a string of rubber gaskets (18 silver)
  treasure:
    - a ray pistol with a horn grip (250 silver)
    - a cigar box of four full cells (200 silver)
    - a ship's chronometer set to Earth time (300 silver)
    - a glass sabre in a felt sleeve (250 silver)
    - a spool of gold Wright wire (350 silver)
    - a loftstone ingot in a weighted bag (180 silver)
    - a surgeon's roll of steel instruments (220 silver)
    - a rope of marsh pearls (280 silver)
    - an Uvane collar of star iron (150 silver)
    - a bolt of sip moth silk (320 silver)
    - a pay box holding 2d6 × 30 silver
    - a Wright cup that keeps any drink hot (160 silver)
    - a pair of field glasses in a leather case (150 silver)
    - a gramophone record of a dance band (200 silver)
    - a Dibbik shell inlaid with a map in copper (170 silver)
    - an Ireel fan of silver vanes (140 silver)
    - a pouch of uncut fire opals (375 silver)
    - a platinum valve from a rocket motor (260 silver)
    - a foil packet of tomato seeds (300 silver)
    - a chess set of crystal and meteor iron (190 silver)
    - a Wright bracelet big enough for a belt (330 silver)
    - a case of twelve ray-gun crystals (360 silver)
    - a jar of bellfloat musk (130 silver)
    - a sextant with a presentation plate (210 silver)
    - a Mulm judge's chain of carved jade (290 silver)
    - a gorrow's tooth carved with a hunt (120 silver)
    - a cookery book with coloured plates (150 silver)
    - a pocket radio that needs only a cell (240 silver)
    - a duellist's mirror cape with one hole (180 silver)
    - a tray of moon gems (400 silver)
    - a watch-globe's iris set as a brooch (160 silver)
    - a bottle of Earth whisky with its seal whole (350 silver)
  great treasure:
    - a Wright power core as warm as a loaf (1,200 silver)
    - a rocket's master gyroscope (900 silver)
    - a fitted case of twenty full cells (1,000 silver)
    - a purser's strongbox of platinum bars (1,400 silver)
    - an Ireel coronet that floats above the head (1,100 silver)
    - a black pearl as big as a fist (1,300 silver)
    - a globe of the planet in sapphire and gold (1,500 silver)
    - a violin made on Earth (1,000 silver)
    - a focusing ruby from a ship's gun (1,000 silver)
    - a skiff's keel stone in a lead-lined chest (850 silver)
    - a long Wright mask of beaten gold (1,200 silver)
    - a complete encyclopaedia on glass slides (1,600 silver)
    - an Uvane chief's saddle plated with star iron (800 silver)
    - a frosted necklace of comet diamonds (1,800 silver)
    - a Dibbik clock that models all three moons (950 silver)
    - a case of fifty ampoules of fever serum (1,250 silver)
    - a tapestry of spun metal showing the Wrights' departure (1,400 silver)
    - a jade tablet of Mulm law (900 silver)
    - a seven-fingered gauntlet set with fire opals (1,500 silver)
    - a live rose bush under a glass bell (1,100 silver)
    - an admiral's dress sword with a diamond in the pommel (850 silver)
    - a crystal holding an hour of Wright music (1,000 silver)
    - a liner's silver dinner service for twelve (900 silver)
    - a matched pair of duelling ray pistols in a pearl case (800 silver)
    - a tethered cask of sky whale ambergris (1,300 silver)
    - a jeweller's lathe with every fitting (1,050 silver)
    - a Wright child's toy bird that really flies (1,200 silver)
    - a mail sack holding 2d6 × 150 silver
    - a sheet of Wright foil that nothing can tear (1,700 silver)
    - an egg of gold with something ticking in it (2,000 silver)
    - a set of star charts engraved on platinum leaves (1,450 silver)

stock:
  treasures:
    The Pilot's Last Match:
      text: A steel match that lights whenever struck, under water or in a gale. Its flame leans towards the nearest way to open air.
      value: 600 silver
      to: [underground, ruin]
      lies: The Pilot's Last Match stands in a crack here, still burning, above a very small heap of bones.
      seeker: "{man#1}, a well digger, lost a brother in the dark, and offers 350 silver for the Pilot's Last Match, said to be at {there}."

    The Seventh Finger:
      text: A jointed thimble of green metal. Wright doors take its wearer for a Wright, one time in two; the other time, they call a [[watch-globe]].
      value: 1,100 silver
      to: [underground, ruin]
      lies: The Seventh Finger is wedged in a crevice here, with part of its last wearer still inside.
      seeker: "{woman#1}, a Dibbik locksmith, wants the Seventh Finger from {there}, and offers 500 silver and a year's repairs."

    Courtesy:
      text: A ray pistol (<<pistol>>) with an ivory grip. It says "I beg your pardon" before each shot, and gets twenty from a cell.
      value: 700 silver
      to: [ruin, wild]
      lies: The pistol called Courtesy lies under a flat stone here, and murmurs an apology if anyone treads on it.
      seeker: "{woman#1}, a retired duellist, wants her pistol Courtesy brought from {there} and broken before her eyes, for 400 silver."

    The Widow's Tear:
      text: A drop of moon glass that weighs nothing while the largest moon is up. Its wearer then falls as gently as a leaf.
      value: 900 silver
      to: [wild, holy]
      lies: The Widow's Tear lies in the dirt here by day, and floats at head height when the largest moon is up.
      seeker: "{man#1}, an Ireel with a torn wing, would give 600 silver for the Widow's Tear, which he has traced to {there}."

    The First Log:
      text: The log of the first ship to fall. It shows who really gave the order to land, and that three great families descend from the cook.
      value: 800 silver
      to: [ruin, underground]
      lies: The First Log is hidden here in a biscuit tin, sealed with candle wax.
      seeker: "{woman#1}, a genealogist, offers 450 silver for the First Log, at {there}; somebody else has offered her more to burn it."

    The Herd Mother's Drum:
      text: A hand drum of white hide. With a <<performance test>> it calls, calms or turns any [[drumback]] within a mile.
      value: 750 silver
      to: [wild, holy]
      lies: The Herd Mother's Drum is buried here under a cairn, and thuds softly when anything heavy walks by.
      seeker: "{man#1}, an Uvane herder, cannot go home without the Herd Mother's Drum, and offers three lopers to have it from {there}."

    The Bottomless Canteen:
      text: A dented flask that draws a gallon a day from somewhere else. Now and then there is a small blind fish in it.
      value: 1,000 silver
      to: [ruin, wild]
      lies: A patch of ground here is always wet, for the Bottomless Canteen lies a foot beneath it, uncorked.
      seeker: "{woman#1}, a Mulm bailiff, has a writ against the Bottomless Canteen for theft of water, and 500 silver for whoever fetches it from {there}."

    The Blue Marble:
      text: A glass ball that shows Earth as it is now, clouds and all. A homesick person who gazes for an hour gains <<luck>>, once a month.
      value: 1,500 silver
      to: [underground, holy]
      lies: The Blue Marble has been pushed into a hole here and stopped with a rag, round which a little blue light leaks.
      seeker: "{man#1}, aged ninety, wants to see the Blue Marble before he dies, and will leave his house to whoever brings it from {there}."

    Thin Margaret:
      text: A glass sabre (<<light weapon>>, <<heavy piercing>>) that rings before an ambush. It shatters on <<a disaster>>, and regrows from the hilt in a month.
      value: 1,200 silver
      to: [underground, ruin]
      lies: The sabre Thin Margaret has been driven into the ground here to the hilt, and rings faintly as people approach.
      seeker: "{woman#1}, a fencing teacher, pawned Thin Margaret to a man who died at {there}, and offers 500 silver and free lessons."

    The Foreman's Whistle:
      text: A Wright whistle, a foot long. One blast makes every [[tender]] in earshot stop for lunch, which lasts ten minutes. It works once a day.
      value: 850 silver
      to: [underground, ruin]
      lies: The Foreman's Whistle lies here in a ring of tiny brass footprints, none nearer to it than a yard.
      seeker: "{man#1}, a salvager, has lost three carts to tenders, and will pay 400 silver for the Foreman's Whistle from {there}."

    The Pocket Night:
      text: A black egg. Twisted, it puts out all light within ten yards for a minute, rays and afterimages included. It needs a day in the sun between uses.
      value: 1,300 silver
      to: [underground, wild]
      lies: One shadow here has nothing to cast it, and the Pocket Night lies in the middle.
      seeker: "{woman#1}, a burnt-out farmer, wants the Pocket Night from {there}, to lay what is left of her family. She has 300 silver."

    The Unbroken Promise:
      text: A Mulm pearl, carved with a treaty. Whoever returns it to the water may ask one service of every Mulm who watches.
      value: 1,400 silver
      to: [underground, holy]
      lies: The Unbroken Promise is hidden here in a jar of dry sand, where no Mulm would care to reach.
      seeker: "{man#1}, a Mulm advocate, has argued for thirty years that the Unbroken Promise is at {there}, and offers 700 silver to be proved right."

    The Surgeon's Beetle:
      text: A silver beetle that walks into an injury and stitches it from within. It heals <<a wound>> for each cell that it is fed, once a day.
      value: 1,600 silver
      to: [ruin, underground]
      lies: The Surgeon's Beetle creeps about here, and has sewn up every split seam and dead animal in the place.
      seeker: "{woman#1}, a bonesetter whose hands have begun to shake, offers 600 silver for the Surgeon's Beetle, last seen at {there}."

    The Mutineers' Round Robin:
      text: A platinum plate, signed in a circle by forty mutineers. Their heirs are sworn to shelter whoever shows it, and one lives in most settlements.
      value: 650 silver
      to: [ruin, wild]
      lies: The Mutineers' Round Robin lies face down here, and passes for a dirty dinner plate.
      seeker: "{man#1}, a magistrate's clerk, will pay 400 silver for the Mutineers' Round Robin, at {there}, in order to file off one name."

    The Stepladder of Ull:
      text: Three rungs of green metal, which stay wherever they are put in the air. By moving the lowest to the top, one person can climb anywhere, slowly.
      value: 1,250 silver
      to: [wild, ruin]
      lies: The Stepladder of Ull hangs thirty feet above this place, with a boot caught in its top rung.
      seeker: "{woman#1}, a roofer, saw her father go up the Stepladder of Ull near {there}, and offers 450 silver for it and any news."

    The Honest Mirror:
      text: A shaving mirror in which glass stalkers show plainly, and anyone with a [[thought leech]] has two faces.
      value: 700 silver
      to: [ruin, holy]
      lies: The Honest Mirror has been left here, wrapped in a towel and tied up with a great many knots.
      seeker: "{man#1}, a barber, is no longer sure of his wife, and offers 300 silver for the Honest Mirror from {there}."

    The Queen Bee:
      text: A live Earth bee, stopped in a cube of still time, with a catch to release her. She would found the only hive on the planet.
      value: 1,800 silver
      to: [underground, ruin]
      lies: The Queen Bee hangs in her little cube here, under a heap of rubbish, in the middle of a wingbeat.
      seeker: "{woman#1}, an orchard keeper, pollinates by paintbrush, and has saved 800 silver for the Queen Bee, which is at {there}."

    The Gunner's Umbrella:
      text: A black umbrella of Wright foil. Open, it gives <<very heavy armour>> against rays from one side, and is hard to hold in a wind.
      value: 950 silver
      to: [wild, ruin]
      lies: The Gunner's Umbrella lies furled here, in the middle of the only patch of ground that has never been scorched.
      seeker: "{man#1}, a rent collector, expects to be shot, and will pay 500 silver for the Gunner's Umbrella from {there}."

    The Crown of Perches:
      text: An Ireel circlet of loftstone and silver. Its wearer walks an inch above the ground, leaves no tracks, and outranks any count.
      value: 1,700 silver
      to: [underground, wild]
      lies: The Crown of Perches hovers an inch above the ground here, under a drift of dust that it has gathered.
      seeker: "{woman#1}, a disgraced Ireel, could go home if she wore the Crown of Perches, and promises 900 silver to have it from {there}."

    The Interpreter:
      text: A brass snail, worn in the ear, that turns Wright speech into the wearer's own. It makes every threat sound rather more polite than it is.
      value: 1,000 silver
      to: [underground, ruin]
      lies: The Interpreter has crawled into a cranny here, and can be heard translating the wind.
      seeker: "{man#1}, a scholar, has a Wright recording that mentions his village, and offers 550 silver for the Interpreter from {there}."

    The Cook's Stone:
      text: A grey pebble. Boiled with any moss or fungus, it makes a safe and dreary meal for six.
      value: 600 silver
      to: [wild, ruin]
      lies: The Cook's Stone lies here in a rusted pot, from which every animal in the district has been drinking.
      seeker: "{woman#1}, who feeds eleven orphans, has only 90 silver and a good loper to offer for the Cook's Stone, at {there}."

    The Eleventh Second:
      text: A stopwatch with one extra mark. Once a day its button gives the holder <<a round>> in which nobody else moves. Each use turns a lock of hair white.
      value: 2,000 silver
      to: [underground, holy]
      lies: The Eleventh Second is buried here in a tobacco tin, and falling dust hesitates above the spot.
      seeker: "{man#1}, a white-haired youth, threw away the Eleventh Second at {there}, and would now give 700 silver for one more use."

    The Scarlet Coat:
      text: A greatcoat of gorrow hide (<<medium armour>>). Lesser beasts will not come within ten feet of it, and that includes mounts.
      value: 800 silver
      to: [wild, underground]
      lies: The Scarlet Coat lies rolled up here, and no animal will go near the spot.
      seeker: "{woman#1}, a drover, is losing a beast a night, and offers 400 silver for the Scarlet Coat from {there}."

    The Homing Rivet:
      text: A gold rivet from the first rocket. Hung on a thread, it points to the nearest wreck that has anyone alive in it.
      value: 900 silver
      to: [ruin, holy]
      lies: The Homing Rivet hangs here on a thread, out of the light, and swings about when there is no draught.
      seeker: "{man#1}, a stretcher bearer, is tired of arriving too late, and has collected 420 silver for the Homing Rivet, at {there}."

    The Lullaby Box:
      text: A Wright music box. Anything living that hears the whole tune, which takes a minute, must <<roll will>> or sleep for an hour. It plays once a night.
      value: 1,150 silver
      to: [underground, ruin]
      lies: The Lullaby Box lies open in a corner here, run down, among the nests of small, well-rested animals.
      seeker: "{woman#1}, a crash survivor, has not slept through a night since, and offers 500 silver for the Lullaby Box from {there}."

    The Dibbik Will:
      text: A copper scroll in which a Wright leaves "my tools" to a pet. Any Dibbik will work a month for a sight of it, unless told about the word "pet".
      value: 1,000 silver
      to: [underground, holy]
      lies: The Dibbik Will is hidden here inside a cast shell, stopped with clay.
      seeker: "{man#1}, a Dibbik notary, offers 650 silver for the Dibbik Will, which lies at {there}, and more if it arrives unread."
