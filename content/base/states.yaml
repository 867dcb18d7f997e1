# The states that a journal's `changes` can give. Any other word prints, and has no other effect.
states:
  destroyed:
    ends: yes
    kind: ruin
    text: Little is left of it.
    rumour: I would not have believed it of {here}, but I went and looked.
    also: [burnt, burned, burnt down, burned down, burnt out, razed, ruined, sacked, collapsed]
  abandoned:
    ends: yes
    text: Nobody is here now.
    rumour: They have all gone from {here}, and did not stop to shut a door.
    also: [deserted, empty]
  cleared:
    ends: yes
    text: What was here has been dealt with.
    rumour: Somebody has settled the trouble at {here}.
  dead:
    ends: yes
    text: Only bones are left.
    also: [killed, slain]
  gone:
    ends: yes
    text: Only old tracks are left.
    also: [fled, vanished, defeated, disbanded, scattered]
  resolved:
    ends: yes
    text: The business here is over.
    also: [ended, finished]
  looted:
    rumour: There is no use in going to {here}. Somebody has had it all.
  besieged:
    rumour: Nobody gets in or out of {here}.
  captured:
  occupied:
  rebuilt:
    restores: yes
    rumour: There are new roofs at {here}.
