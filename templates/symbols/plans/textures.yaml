# The marks that are scattered outside the walls, and on the floor. README.md describes the keys.
hatch:
  angles: [8, 31, 52, 77, 98, 121, 143, 166]
  variants:
    - - tint M8 10L92 8L94 90L6 92Z
      - hatch M12 20L90 19M8 40L93 40M9 60L91 61M14 80L87 81
crags:
  angles: [12, 40, 66, 93, 118, 150]
  variants:
    - - tint M10 12L90 6L96 88L6 94Z
      - hatch M20 20L82 18M9 39L92 39M7 59L94 61M16 79L86 83
    - - tint M10 12L90 6L96 88L6 94Z
      - hatch M12 26L90 15M9 44L93 38M9 61L91 62M14 78L84 85
    - - tint M10 12L90 6L96 88L6 94Z
      - hatch M22 18L76 20M10 38L90 40M8 58L92 59M24 79L88 78
    - - tint M10 12L90 6L96 88L6 94Z
      - hatch M14 20L86 19M8 39L92 41M16 60L48 60M20 80L40 80
      - pebble M52 62L70 52L88 62L84 82L62 86L50 76Z
seams:
  angles: [-52, -45, -38, -45, 45]
  variants:
    - - tint M4 12L96 10L96 90L4 90Z
      - hatch M6 18L90 18M12 34L97 34M3 50L92 50M10 66L96 66M6 82L86 82
stipple:
  angles: [0, 70, 140, 215, 290]
  variants:
    - - tint O50 50 42
      - dots M24 30L24 31M56 20L56 21M80 42L80 43M46 50L46 51M22 68L22 69M62 76L62 77
    - - tint O50 50 38
      - dots M30 24L30 25M70 30L70 31M50 56L50 57M26 66L26 67M74 70L74 71
strata:
  angles: [-3, 0, 2]
  variants:
    - - tint M0 24L100 24Q112 50 100 78L0 78Q-12 50 0 24Z
      - hatch M0 32Q40 28 92 33M14 52L60 51M4 70Q50 73 100 69
      - dots M80 51L81 51
    - - tint M6 24L94 24Q106 50 94 78L6 78Q-6 50 6 24Z
      - hatch M10 33L70 31M30 51Q60 54 102 50M0 69L52 71
      - dots M10 51L11 51M74 70L75 70M90 32L91 32
cells:
  angles: [0, 50, 110, 170, 230, 300]
  variants:
    - - cell M8 50C8 24 28 14 52 15C78 16 94 30 93 52C92 76 72 86 48 85C24 84 8 72 8 50Z
      - hatch M24 54Q28 69 46 71
    - - cell O42 44 33 O78 76 14
      - dots M44 46L45 46
    - - cell O30 36 21 O70 40 17 O52 74 20
cracks:
  angles: [0, 90, 180, 270]
  variants:
    - [faint M0 30L18 38L26 56L44 62M26 56L22 72]
    - [faint O30 34 7 O48 44 4]
pebbles:
  angles: [0, 80, 170, 260]
  variants:
    - [faint M24 30L36 24L44 33L38 42L26 40Z O58 46 4]
    - [faint O40 60 6 O56 68 3 O60 50 3]
kerbstones:
  spacing: 80
  variants:
    - [slab M14 46L8 10L26 -8L76 -4L92 14L88 46Z]
    - [slab M16 46L12 4L42 -4L86 2L90 46Z]
    - [slab M12 46L14 14L38 -12L70 -10L90 12L86 46Z]
    - [slab M16 46L10 20L22 4L76 6L90 22L84 46Z]
ribs:
  spacing: 100
  variants:
    - [fine M50 46L50 -6, dots M0 16L0 17]
tufts:
  angles: [0]
  variants:
    - [grass M42 62L32 44M50 62L50 36M58 62L68 44]
    - [grass M36 58L28 44M44 58L46 38M62 66L70 52]
    - [grass M22 64L38 64M46 62L42 44M54 62L62 44M64 64L80 64]
    - [grass M34 56Q38 42 50 44Q60 46 60 56Z M70 60L76 60]
    - [grass M30 44L32 44M56 58L58 58M66 38L68 38]
gravel:
  angles: [0, 90, 180, 270]
  variants:
    - [grit M16 20L16 21M58 12L58 13M84 38L84 39M40 48L40 49M14 72L14 73M66 70L66 71M42 90L42 91]
    - [grit M30 12L30 13M78 18L78 19M52 38L52 39M14 46L14 47M86 64L86 65M36 72L36 73M68 90L68 91]
