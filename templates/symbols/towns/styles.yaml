# The values of `town_style`.
#
# pattern: see `StreetPattern`.
# houses: the roofs of ordinary houses, each as often as it is listed.
# roofs: replacements for the roofs in `footprints.yaml`.
timber:
  pattern:
    {winding: 0.8, concentricity: 0.12, house_length: [8.5, 13.5], house_depth: [6, 8],
     house_gap: 0, wing_chance: 0.42}
  houses: [gable, gable, hip]
  house_colours: ["#e3be8c", "#e9d0a4", "#dfae86"]
  roofs: {}
  wall_tower: round
  tree: broadleaf
  field_colours: ["#e9dc9c", "#d8dca0", "#e4cfa2", "#efe7b6"]
adobe:
  pattern:
    {winding: 1, concentricity: 0, house_length: [7.5, 13], house_depth: [7, 10.5],
     house_gap: 0, wing_chance: 0.6}
  houses: [flat, flat, flat, flat, atrium, atrium, cupola]
  house_colours: ["#f4e6cc", "#e8c9a0", "#fbf5e6"]
  roofs: {gable: flat, hip: cupola, round: dome, spire: cupola}
  wall_tower: flat
  tree: palm
  field_colours: ["#cfdb9e", "#bcd49c", "#e3d79c"]
domes:
  pattern:
    {winding: 0.12, concentricity: 0.9, house_length: [9, 14], house_depth: [8, 10.5],
     house_gap: 0, wing_chance: 0.25}
  houses: [dome, dome, vault, vault, vault]
  house_colours: ["#cfdde0", "#e9eeea", "#b9cfcb"]
  roofs: {gable: vault, hip: vault, round: dome, spire: dome}
  wall_tower: dome
  tree: cap
  field_colours: ["#d9c9de", "#c5dcc6", "#ecd9a8"]
