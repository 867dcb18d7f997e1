# How each <<mechanic>> is worded; see docs/text.md.
mechanics:
  difficulties:
    easy: at +2
    hard: at −2
    very hard: at −4

  forms:
    alone: a {skill} {difficulty}
    test: "{skill} {difficulty}"
    tests: "{skill}s {difficulty}"
    roll: make a {skill} {difficulty}
    bonus: +2 to {activity}
    small bonus: +1 to {activity}
    penalty: −2 to {activity}
    small penalty: −1 to {activity}
    poor: little skill in {activity}
    trained: some skill in {activity}
    expert: great skill in {activity}
    master: a master's skill in {activity}

  skills:
    strength:
      name: Strength check
      activity: Strength checks
      forms: {poor: Strength 6, trained: Strength 13, expert: Strength 16, master: Strength 18}
    agility: {name: Dexterity check, activity: Dexterity checks}
    dodge:
      name: save against breath
      activity: saves against breath
      forms:
        tests: saves against breath {difficulty}
        roll: save against breath {difficulty}
    endurance: {name: Constitution check, activity: Constitution checks}
    poison:
      name: save against poison
      activity: saves against poison
      forms:
        tests: saves against poison {difficulty}
        roll: save against poison {difficulty}
    wits: {name: Intelligence check, activity: Intelligence checks}
    will:
      name: save against spells
      activity: saves against spells
      forms:
        tests: saves against spells {difficulty}
        roll: save against spells {difficulty}
    nerve: {name: Wisdom check, activity: Wisdom checks}
    fear:
      name: save against paralysis
      activity: saves against paralysis
      forms:
        tests: saves against paralysis {difficulty}
        roll: save against paralysis {difficulty}
    notice: {name: Wisdom check, activity: observation}
    stealth: Dexterity check
    athletics: Dexterity check
    climbing: Strength check
    swimming: Strength check
    riding: Dexterity check
    boating: {name: Dexterity check, activity: handling boats}
    survival: {name: Wisdom check, activity: tracking and foraging}
    navigation:
      name: lost check
      activity: lost checks
    medicine: {name: Wisdom check, activity: healing}
    repair: {name: Intelligence check, activity: repairs}
    thievery: {name: Dexterity check, activity: lockpicking}
    science: Intelligence check
    lore: Intelligence check
    persuasion:
      name: Charisma check
      forms:
        bonus: +2 to reaction rolls
        small bonus: +1 to reaction rolls
        penalty: −2 to reaction rolls
        small penalty: −1 to reaction rolls
    intimidation: Charisma check
    performance: {name: Charisma check, activity: performing}
    fighting:
      name: melee attack
      activity: melee attacks
      forms:
        roll: hit with a melee attack {difficulty}
        poor: −2 to hit
        trained: +1 to hit
        expert: +3 to hit
        master: +5 to hit
    shooting:
      name: missile attack
      activity: missile attacks
      forms:
        roll: hit with a missile attack {difficulty}
        poor: −2 to hit
        trained: +1 to hit
        expert: +3 to hit
        master: +5 to hit

  phrases:
    # Damage and injury.
    light damage: 1d4 damage
    damage: 1d6 damage
    heavy damage: 2d6 damage
    severe damage: 3d6 damage
    deadly damage: 6d6 damage
    a wound: 1d6 damage
    N wounds: "{n}d6 damage"
    all wounds: all damage
    exhaustion: exhaustion
    be exhausted: gain a level of exhaustion
    some exhaustion: a level of exhaustion
    great exhaustion: two levels of exhaustion
    stunned: stunned for a round

    # Tests and luck.
    test: check
    tests: checks
    small bonus: "+1"
    bonus: "+2"
    small penalty: −1
    penalty: −2
    large penalty: −4
    a disaster: a failure by 8 or more
    reroll: reroll
    luck: a lucky reroll
    bad luck: bad luck (reroll one success a day)
    proficient: at a professional's level
    flaw: failing

    # Time, travel and speed.
    a round: a round
    each round: each round
    N rounds: "{number} rounds"
    travel: 3 miles
    double travel: 6 miles
    extra travel: 3 miles more
    less travel: 3 miles less
    crawling speed: 10 feet a round
    slow speed: 20 feet a round
    walking speed: 40 feet a round
    running speed: 60 feet a round
    galloping speed: 80 feet a round
    swiftness: +10 feet of movement
    slowness: −5 feet of movement
    great slowness: −10 feet of movement

    # Weapons and armour.
    light weapon: 1d6 damage
    medium weapon: 1d8 damage
    heavy weapon: 1d10 damage
    very heavy weapon: 1d12 damage
    light piercing: +1 to hit armoured foes
    piercing: +2 to hit armoured foes
    heavy piercing: +3 to hit armoured foes
    total piercing: +4 to hit armoured foes
    pistol: 1d8 damage, range 50/100/150 feet
    long range: range 100/200/300 feet
    small damage bonus: +1 damage
    damage bonus: +2 damage
    large damage bonus: +1d6 damage
    light armour: +1 AC
    medium armour: +2 AC
    heavy armour: +4 AC
    very heavy armour: +6 AC
    small defence bonus: +1 AC in melee
    defence bonus: +2 AC in melee
    resilience: 2 extra hit points
    great resilience: 4 extra hit points

    # Creatures and objects.
    a champion: a champion with 2 extra HD
    weaker: half the usual HD
    stronger: double the usual HD
    frail: 3 hit points
    tough: 20 hit points

  terms: [
    HD, AC, Hit Dice, hit points, saving throw, save against, reaction roll, lost check, Strength,
    Dexterity, Constitution, Intelligence, Wisdom, Charisma, d4 damage, d6 damage, d8 damage,
  ]
