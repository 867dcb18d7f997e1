# How each <<mechanic>> is worded; see docs/text.md.
mechanics:
  difficulties:
    easy: at +2
    hard: at −2
    very hard: at −4

  forms:
    alone: "{skill} {difficulty}"
    test: "{skill} roll {difficulty}"
    tests: "{skill} rolls {difficulty}"
    roll: roll {skill} {difficulty}
    bonus: +2 to {skill}
    small bonus: +1 to {skill}
    penalty: −2 to {skill}
    small penalty: −1 to {skill}
    poor: "{skill} d4"
    trained: "{skill} d6"
    expert: "{skill} d10"
    master: "{skill} d12"

  skills:
    strength: Strength
    agility: Agility
    dodge: Agility
    endurance: Vigor
    poison: Vigor
    wits: Smarts
    will: Spirit
    nerve: Spirit
    fear:
      name: Spirit
      forms:
        alone: a Fear check {difficulty}
        test: Fear check {difficulty}
        tests: Fear checks {difficulty}
        roll: make a Fear check {difficulty}
    notice: Notice
    stealth: Stealth
    athletics: Athletics
    climbing: Athletics
    swimming: Athletics
    riding: Riding
    boating: Boating
    survival: Survival
    navigation: Navigate
    medicine: Healing
    repair: Repair
    thievery: Thievery
    science: Science
    lore: Common Knowledge
    persuasion: Persuasion
    intimidation: Intimidation
    performance: Performance
    fighting: Fighting
    shooting: Shooting

  phrases:
    # Damage and injury.
    light damage: 2d4 damage
    damage: 2d6 damage
    heavy damage: 3d6 damage
    severe damage: 4d6 damage
    deadly damage: 5d6 damage
    a wound: a Wound
    N wounds: "{number} Wounds"
    all wounds: all Wounds
    exhaustion: Fatigue
    be exhausted: take Fatigue
    some exhaustion: a level of Fatigue
    great exhaustion: two levels of Fatigue
    stunned: Stunned

    # Tests and luck.
    test: roll
    tests: rolls
    small bonus: "+1"
    bonus: "+2"
    small penalty: −1
    penalty: −2
    large penalty: −4
    a disaster: a Critical Failure
    reroll: free reroll
    luck: a Benny
    bad luck: one Benny fewer each session
    proficient: at d8
    flaw: Hindrance

    # Time, travel and speed.
    a round: a round
    each round: each round
    N rounds: "{number} rounds"
    travel: 1 point
    double travel: 2 points
    extra travel: 1 more
    less travel: 1 less
    crawling speed: Pace 2
    slow speed: Pace 4
    walking speed: Pace 6
    running speed: Pace 10
    galloping speed: Pace 14
    swiftness: +2 Pace
    slowness: −1 Pace
    great slowness: −2 Pace

    # Weapons and armour.
    light weapon: Str+d6
    medium weapon: Str+d8
    heavy weapon: Str+d10
    very heavy weapon: Str+d12
    light piercing: AP 1
    piercing: AP 2
    heavy piercing: AP 4
    total piercing: AP 6
    pistol: 10/20/40, 2d6, AP 2
    long range: 24/48/96
    small damage bonus: +1 damage
    damage bonus: +2 damage
    large damage bonus: +4 damage
    light armour: +1 Armor
    medium armour: +2 Armor
    heavy armour: +3 Armor
    very heavy armour: +4 Armor
    small defence bonus: +1 Parry
    defence bonus: +2 Parry
    resilience: +1 Toughness
    great resilience: +2 Toughness

    # Creatures and objects.
    a champion: a Wild Card
    weaker: −3 Toughness
    stronger: +3 to Size and Toughness
    frail: Toughness 4
    tough: Toughness 10

  # A build for another system names each rolled entry that still has one of these.
  terms: [
    Savage Worlds, Wild Card, Wild Cards, Benny, Bennies, Hindrance, Power Points, Shaken, Stunned,
    Fatigue, Fatigued, Wound, Wounds, Pace, Parry, Toughness, Armor, AP, Str+d, Blast Template,
    Critical Failure, critical failure, Fear check, Agility, Smarts, Spirit, Strength, Vigor,
    Athletics, Boating, Common Knowledge, Fighting, Healing, Intimidation, Navigate, Notice,
    Performance, Persuasion, Repair, Research, Riding, Science, Shooting, Stealth, Survival, Taunt,
    Thievery, d4 damage, d6 damage, d8 damage,
  ]
