# How each style of plan is laid out. templates/symbols/plans/styles.yaml says how it is drawn.
#
# shapes:          one is rolled for each room that states none
# passage_lengths: one is rolled for each exit, in squares
# symmetry:        how strongly a door prefers the middle of its wall
# is_natural:      a long room has rough walls
# is_above_ground: a room whose name has an `outdoors` word of room-words.yaml is open ground
built:
  shapes: [square, square, square, square, square, square, long, octagon]
  passage_lengths: [1, 1, 1, 1, 2, 3]
  symmetry: 1
building:
  shapes: [square]
  passage_lengths: [1]
  symmetry: 0.5
  is_above_ground: true
cave:
  shapes: [rough]
  passage_lengths: [1, 1, 2, 3]
  symmetry: 0.1
  is_natural: true
mine:
  shapes: [square, square, long, rough]
  passage_lengths: [2, 3, 3, 4]
  symmetry: 0.5
barrow:
  shapes: [round, round, square, apse]
  passage_lengths: [1, 2, 2, 3]
  symmetry: 1.5
sandstone:
  shapes: [square, square, square, long]
  passage_lengths: [1, 1, 2, 3]
  symmetry: 1.6
hull:
  shapes: [square, square, square, long, octagon]
  passage_lengths: [1, 1, 1, 2]
  symmetry: 1.4
grown:
  shapes: [rough, rough, rough, round]
  passage_lengths: [1, 2, 2, 3]
  symmetry: 0.2
  is_natural: true
