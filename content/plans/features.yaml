# Where each feature of a room is put. templates/symbols/plans/features.yaml has the drawings.
#
# arrangement: flood      covers the floor
#              track      runs across the room, one square at a time
#              span       stretches from wall to wall
#              colonnade  in two rows, or a ring
#              centre     as near the middle as possible
#              focus      at the middle of the far wall
#              rows       in ranks that face the far wall
#              wall       backs on to a wall, next to others of its kind
#              corner     in the corners
#              heap       close together, from a corner
#              scatter    anywhere
# sizes:       width along the wall and depth, in squares; the later ones are for larger rooms
# coverage:    the fraction of the floor that copies of it fill; by default there is one
# follows:     the kinds of exit that a track or span lines up with
# stands_on:   a track that it is put on, if the room has one
altar: {arrangement: focus, sizes: [[1.5, 1], [2, 1], [3, 1.5]]}
anvil: {arrangement: centre, sizes: [[1.5, 1]]}
barrels: {arrangement: heap, sizes: [[1, 1]], coverage: 0.17}
beds: {arrangement: wall, sizes: [[1, 1.5]], coverage: 0.22}
bell: {arrangement: centre, sizes: [[1, 1], [2, 2]]}
benches: {arrangement: rows, sizes: [[1.5, 0.5], [1.5, 0.5], [2, 0.5]], coverage: 0.2}
bones: {arrangement: scatter, sizes: [[1, 1]], coverage: 0.14}
books: {arrangement: wall, sizes: [[1.5, 0.5], [2, 0.5]], coverage: 0.16}
brazier: {arrangement: centre, sizes: [[1, 1]]}
cages: {arrangement: wall, sizes: [[1, 1], [1.5, 1.5]], coverage: 0.24}
cart: {arrangement: centre, sizes: [[1, 1.5], [1, 1.5], [1.5, 2]], stands_on: rails}
chasm: {arrangement: span, sizes: [[1, 1], [1, 1.5], [1, 2]]}
chest: {arrangement: wall, sizes: [[1, 1]]}
coffins: {arrangement: wall, sizes: [[1, 1.5]], coverage: 0.24}
console: {arrangement: focus, sizes: [[2, 1], [3, 1]]}
crates: {arrangement: heap, sizes: [[1, 1]], coverage: 0.17}
crystals: {arrangement: scatter, sizes: [[1, 1], [1.5, 1.5]], coverage: 0.2}
fire: {arrangement: centre, sizes: [[1, 1], [1.5, 1.5]]}
fungus: {arrangement: scatter, sizes: [[1, 1], [1.5, 1.5]], coverage: 0.22}
machine: {arrangement: centre, sizes: [[1.5, 1], [3, 2], [3, 2], [4.5, 3]]}
nest: {arrangement: corner, sizes: [[1.5, 1.5], [2, 2], [2.5, 2.5]]}
pillars: {arrangement: colonnade, sizes: [[1, 1]]}
pit: {arrangement: centre, sizes: [[1, 1], [2, 2], [3, 3]]}
pool: {arrangement: centre, sizes: [[1.5, 1.5], [3, 2], [4, 3], [5, 4]]}
rails: {arrangement: track, sizes: [[1, 1]], follows: [open, door, locked, stairs, shaft]}
roots: {arrangement: wall, sizes: [[1.5, 1], [2, 1.5]], coverage: 0.24}
rubble: {arrangement: heap, sizes: [[1, 1], [1.5, 1.5]], coverage: 0.2}
sand: {arrangement: heap, sizes: [[1, 1], [1.5, 1.5]], coverage: 0.36}
sarcophagus: {arrangement: centre, sizes: [[1, 2], [1, 2], [1.5, 3]]}
stalls: {arrangement: wall, sizes: [[1, 1.5], [1.5, 1.5]], coverage: 0.3}
statue: {arrangement: focus, sizes: [[1, 1], [1, 1], [2, 2]]}
stream: {arrangement: span, sizes: [[1, 1], [1, 1], [1, 1.5]], follows: [water]}
table: {arrangement: centre, sizes: [[1.5, 1], [3, 2], [3, 2], [4, 2.5]]}
throne: {arrangement: focus, sizes: [[1, 1], [2, 1.5], [3, 2]]}
vats: {arrangement: wall, sizes: [[1, 1], [1.5, 1.5]], coverage: 0.22}
water: {arrangement: flood, sizes: [[0, 0]]}
web: {arrangement: corner, sizes: [[1.5, 1.5], [2, 2]], coverage: 0.24}
well: {arrangement: centre, sizes: [[1, 1], [2, 2]]}
