# What a member of the party may state, and how it prints on the tracking sheets.
travel:
  party:
    move:
      kind: number
      role: speed
      max: 495
      example: 90
      text: Their movement in feet a turn, with their load, such as 120.
    mount_move:
      kind: number
      role: mount_speed
      max: 495
      text: The movement of the mount that they ride, or the vehicle that they drive.
    passenger: {kind: flag, role: passenger, text: Whether they are carried by another.}
    class: {example: Fighter 2, text: "Their class and level, such as Thief 3."}
    hp: {example: 11, text: Their full hit points.}
    ac: {example: 4, text: Their armour class.}

  roster:
    hp: {label: Hit points, field: hp, width: 44}
    ac: {label: AC, field: ac, width: 22}
    move: {label: Move, field: move, width: 26}

  details:
    class: {}
