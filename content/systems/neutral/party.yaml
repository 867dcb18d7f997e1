# What a member of the party may state, and how it prints on the log.
travel:
  party:
    hours:
      kind: number
      role: speed
      max: 24
      example: 8
      text: The hours a day that they can travel.
    calling: {example: Scout, text: What they are or do.}

  roster:
    condition: {label: Condition, width: 80}

  details:
    calling: {}
