# What a member of the party may state, and how it prints on the tracking sheets.
travel:
  party:
    pace: {kind: number, role: speed, default: 6, max: 99, example: 6, text: Pace on foot.}
    mount_pace:
      kind: number
      role: mount_speed
      max: 99
      text: The Pace of the mount that they ride, or the vehicle that they drive.
    passenger: {kind: flag, role: passenger, default: no, text: Whether they are carried by another.}
    survival: {kind: die, default: "{unskilled}", example: d8, text: "Their Survival die, such as d8."}
    notice: {kind: die, default: "{unskilled}", example: d6, text: Their Notice die.}
    vigor: {kind: die, default: "{vigor}", example: d6, text: Their Vigor die.}
    common_knowledge: {kind: die, default: "{unskilled}", text: Their Common Knowledge die.}
    shooting: {kind: die, default: "{unskilled}", text: Their Shooting die.}

  roster:
    wounds: {label: "{sheet_wounds}", boxes: "{wounds}", width: 33}
    fatigue: {label: "{sheet_fatigue}", boxes: "{fatigue}", width: 31}
    pace: {label: "{sheet_pace}", field: pace}

  details:
    vigor: {label: "{sheet_vigor}", always: yes, mounts: no}
    survival: {label: "{sheet_survival}"}
    notice: {label: "{sheet_notice}"}
