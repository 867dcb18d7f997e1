# The signs for exits, each in one square of a passage that runs down from a room.
door:
  variants:
    - - solid R-10 30 27 40 R83 30 27 40
      - door R15 34 70 32
locked:
  variants:
    - - solid R-10 30 27 40 R83 30 27 40
      - lock R12 34 76 32 O50 50 27
      - white O50 43 9 M47 46L53 46L57 66L43 66Z
badge:
  variants:
    - [white O50 50 58, badge O50 50 50]
wall:
  variants:
    - [solid R-8 0 116 13]
secret:
  variants:
    - - secret M66 31C58 21 35 22 35 37C35 52 66 47 66 64C66 80 41 81 33 69
stairs:
  variants:
    - [tread M-10 0L110 0M-10 25L110 25M-10 50L110 50M-10 75L110 75M-10 100L110 100]
shaft:
  variants:
    - - stone O50 50 64
      - solid O50 50 50
      - gap M37 14L37 86M63 14L63 86M37 29L63 29M37 50L63 50M37 71L63 71
entrance:
  variants:
    - [accent M50 18L84 82L50 68L16 82Z]
link:
  variants:
    - [stone R2 2 96 96, fine R11 11 78 78]
timbers:
  variants:
    - [wood O7 50 14 O93 50 14]
ripple:
  variants:
    - [ripple M14 52Q26 38 38 50Q50 62 62 50Q74 38 86 50]
    - [ripple M26 44Q38 32 50 43Q62 54 74 42M42 66Q52 58 62 66]
# The replacements for thick walls.
wide door:
  variants:
    - [door R6 16 88 68]
wide locked:
  is_upright: true
  variants:
    - - white R-4 -4 108 108
      - lock R10 10 80 80
      - white O50 39 15 M44 44L56 44L63 76L37 76Z
wide wall:
  variants:
    - [masonry R-8 30 116 40]
ringed secret:
  variants:
    - - bone O50 50 48
      - secret M66 31C58 21 35 22 35 37C35 52 66 47 66 64C66 80 41 81 33 69
