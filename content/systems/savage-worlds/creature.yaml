creature:
  note: "{book_creatures_note}"
  missing: Use the statistics of a similar creature.
  fields:
    wild_card: {type: flag, mark: ★}
    attributes:
      type: traits
      names:
        agility: "{book_agility}"
        smarts: "{book_smarts}"
        spirit: "{book_spirit}"
        strength: "{book_strength}"
        vigor: "{book_vigor}"
    skills: traits
    pace: text
    parry: text
    toughness: text
    size: number
    scale:
      from: size
      table:
        -4: " (Tiny, Scale −6)"
        -3: " (Very Small, Scale −4)"
        -2: " (Small, Scale −2)"
        -1: ""
        4: " (Large, Scale +2, one extra Wound)"
        8: " (Huge, Scale +4, two extra Wounds)"
        12: " (Gargantuan, Scale +6, three extra Wounds)"
    hindrances: text
    edges: text
    powers: text
    power_points: number
    gear: text
    abilities:
      type: abilities
      first:
        Hindrances: "{hindrances}."
        Edges: "{edges}."
        Powers: "{powers}."
        Power Points: "{power_points}."
        Size: "{size}{scale}."
    see: text
  lines:
    - bold: yes
      parts: ["{book_pace} {pace}", "{book_parry} {parry}", "{book_toughness} {toughness}"]
    - "{attributes}"
    - "{skills}"
    - "{book_gear} {gear}"
    - "{abilities}"
    - "{book_see} {see}"
