# The land around a settlement, by the `symbol` of its terrain. Any other symbol gives `none`.
# `fields`, `woods` and `marks` are shares of the open land. A mark is the terrain's own symbol,
# drawn `mark_radius` yards to each side. `tree` replaces the tree of the town's style,
# and `tree_spacing` is the distance between trees in a wood.
none: {fields: 0.25, woods: 0.15, marks: 0, mark_radius: 9}
grass: {fields: 0.42, woods: 0.2, marks: 0.13, mark_radius: 4.5}
trees: {fields: 0.1, woods: 0.85, marks: 0, mark_radius: 9, tree: broadleaf}
firs: {fields: 0.04, woods: 1.1, marks: 0, mark_radius: 9, tree: fir}
jungle: {fields: 0.04, woods: 1.1, marks: 0, mark_radius: 9, tree: broadleaf}
hills: {fields: 0.15, woods: 0.14, marks: 0.8, mark_radius: 15}
mountains: {fields: 0.03, woods: 0.16, marks: 1, mark_radius: 16, tree: fir}
volcano: {fields: 0.05, woods: 0.04, marks: 0.25, mark_radius: 18}
reeds: {fields: 0.04, woods: 0.16, marks: 0.75, mark_radius: 7}
tundra: {fields: 0.02, woods: 0.03, marks: 0.45, mark_radius: 8, tree: fir}
dunes: {fields: 0.02, woods: 0.03, marks: 0.5, mark_radius: 15}
stones: {fields: 0.05, woods: 0.03, marks: 0.55, mark_radius: 8}
cracks: {fields: 0.02, woods: 0.01, marks: 0.6, mark_radius: 12}
scrub: {fields: 0.22, woods: 0.08, marks: 0.3, mark_radius: 6}
palms: {fields: 0.2, woods: 0.75, marks: 0, mark_radius: 9, tree: palm, tree_spacing: 12.5}
mesas: {fields: 0.03, woods: 0.03, marks: 0.8, mark_radius: 16}
crags: {fields: 0.02, woods: 0.02, marks: 1, mark_radius: 17}
moss: {fields: 0.3, woods: 0.1, marks: 0.2, mark_radius: 6}
fungus: {fields: 0.08, woods: 0.8, marks: 0, mark_radius: 9, tree: cap}
crystals: {fields: 0.02, woods: 0, marks: 0.6, mark_radius: 9}
craters: {fields: 0.08, woods: 0.03, marks: 0.7, mark_radius: 14}
spires: {fields: 0.02, woods: 0.03, marks: 0.85, mark_radius: 12}
tendrils: {fields: 0.03, woods: 0.1, marks: 0.7, mark_radius: 7}
