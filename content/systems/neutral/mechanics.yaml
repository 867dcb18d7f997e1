# How each <<mechanic>> is worded. Every other system falls back on this file; see docs/text.md.
mechanics:
  dice_counts: no
  numbers: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]

  difficulties:
    easy: simple
    hard: hard
    very hard: very hard

  forms:
    alone: a {difficulty} test of {skill}
    test: "{difficulty} test of {skill}"
    tests: "{difficulty} tests of {skill}"
    roll: pass a {difficulty} test of {skill}
    bonus: an advantage in {activity}
    small bonus: a slight advantage in {activity}
    penalty: a disadvantage in {activity}
    small penalty: a slight disadvantage in {activity}
    poor: little skill in {skill}
    trained: some skill in {skill}
    expert: great skill in {skill}
    master: a master's skill in {skill}

  skills:
    strength:
      name: strength
      forms:
        small bonus: a little more strength
        expert: great strength
        master: enormous strength
    agility: agility
    dodge: {name: reflexes, activity: dodging, forms: {roll: dodge}}
    endurance: endurance
    poison: {name: constitution, activity: resisting poison}
    wits: {name: wits, activity: reasoning}
    will: {name: will, activity: resisting influence, forms: {roll: resist}}
    nerve: {name: nerve, activity: staying calm, forms: {roll: stay calm}}
    fear: {name: courage, activity: facing fear}
    notice: {name: observation, activity: noticing things, forms: {roll: look sharp}}
    stealth: {name: stealth, activity: moving unseen}
    athletics: athletics
    climbing:
      name: climbing
      difficulty: tricky
      forms:
        alone: a {difficulty} climb
        test: "{difficulty} climb"
        tests: "{difficulty} climbs"
        roll: manage a {difficulty} climb
    swimming:
      name: swimming
      difficulty: strenuous
      forms:
        alone: a {difficulty} swim
        test: "{difficulty} swim"
        tests: "{difficulty} swims"
        roll: manage a {difficulty} swim
    riding: riding
    boating: {name: boatcraft, activity: handling boats}
    survival: {name: fieldcraft, activity: living off the land}
    navigation: {name: navigation, activity: finding the way}
    medicine: {name: medicine, activity: treating injuries}
    repair: {name: handiwork, activity: making repairs}
    thievery: thievery
    science: science
    lore: {name: learning, activity: matters of lore}
    persuasion: persuasion
    intimidation: intimidation
    performance: {name: artistry, activity: performing}
    fighting: {name: close combat, activity: close combat}
    shooting: marksmanship

  phrases:
    # Damage and injury.
    light damage: minor harm
    damage: moderate harm
    heavy damage: serious harm
    severe damage: grave harm
    deadly damage: deadly harm
    a wound: a wound
    N wounds: "{number} wounds"
    all wounds: all wounds
    exhaustion: exhaustion
    be exhausted: be exhausted
    some exhaustion: some weariness
    great exhaustion: utter exhaustion
    stunned: stunned

    # Tests and luck.
    test: test
    tests: tests
    small bonus: a slight advantage
    bonus: an advantage
    small penalty: a slight disadvantage
    penalty: a disadvantage
    large penalty: a severe disadvantage
    a disaster: a disastrous failure
    reroll: second chance
    luck: a stroke of luck
    bad luck: persistent bad luck
    proficient: at a professional's level
    flaw: failing

    # Time, travel and speed.
    a round: a few seconds
    each round: every few seconds
    N rounds: "{number*6} seconds"
    2 rounds: ten seconds
    3 rounds: twenty seconds
    4 rounds: half a minute
    5 rounds: half a minute
    6 rounds: forty seconds
    10 rounds: a minute
    travel: an hour
    double travel: two hours
    extra travel: an hour more
    less travel: an hour less
    crawling speed: a crawl
    slow speed: a slow walk
    walking speed: a walking pace
    running speed: a runner's speed
    galloping speed: a racehorse's speed
    swiftness: a quicker step
    slowness: a slower step
    great slowness: a much slower step

    # Weapons and armour.
    light weapon: a light weapon
    medium weapon: a good weapon
    heavy weapon: a deadly weapon
    very heavy weapon: a terrible weapon
    light piercing: able to pierce light armour
    piercing: able to pierce armour
    heavy piercing: able to pierce heavy armour
    total piercing: able to pierce any armour
    pistol: deadly at short range
    long range: long range
    small damage bonus: a little extra bite
    damage bonus: extra bite
    large damage bonus: a savage bite
    light armour: slight protection
    medium armour: fair protection
    heavy armour: good protection
    very heavy armour: superb protection
    small defence bonus: a better guard
    defence bonus: a much better guard
    resilience: a tougher skin
    great resilience: a much tougher skin

    # Creatures and objects.
    a champion: a formidable foe
    weaker: weaker than most
    stronger: far tougher than most
    frail: easily harmed
    tough: hard to damage
