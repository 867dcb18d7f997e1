# The buildings from which places are composed. NAME/CULTURE replaces NAME in that culture's land.
house:
  variants:
    - - {shape: block, width: [18, 22], height: [9, 11], depth: 8, roof: gable, rise: [8, 10], roofing: thatch, material: plaster, texture: "", door: 3.4, windows: [3, 1]}
      - {shape: block, x: -3, y: 17, width: 2.4, height: 5, depth: 1.2, stacked: yes}
      - {prop: smoke, x: -2.5, y: 22, chance: 0.5, intact: yes}
    - - {shape: block, width: [13, 15], height: [12, 15], depth: 10, roof: end, rise: [8, 10], material: plaster, texture: timber, door: 3.4, windows: [2, 2]}
    - - {shape: block, width: [16, 20], height: [12, 14], depth: 7, roof: gable, rise: [7, 9], door: 3.4, windows: [3, 2]}
      - {shape: block, x: 6, y: 18, width: 2.4, height: 6, depth: 1.2, stacked: yes}
house/desert:
  variants:
    - - {shape: block, x: 3, y: 11, width: 9, height: 7, depth: 5, material: plaster, texture: "", windows: [1, 1], stacked: yes}
      - {shape: block, width: [17, 21], height: 11, depth: 6, taper: 0.05, material: plaster, texture: stipple, door: 3.6, windows: [3, 1]}
    - - {shape: tower, x: 2, y: 11, width: 13, height: 1.5, roof: dome, rise: 7.5, roofing: plaster, material: plaster, stacked: yes}
      - {shape: block, width: 16, height: 11, depth: 6, material: plaster, texture: stipple, door: 4, windows: [2, 1]}
    - - {shape: block, width: [13, 15], height: [16, 20], depth: 6, taper: 0.1, roof: battlements, material: thatch, texture: stipple, door: 3.6, windows: [2, 2]}
      - {shape: body, points: [-11, 5.5, -6, 8.5, 4, 8.5, 1, 5.5], material: cloth, texture: cloth, weight: 0.7, intact: yes}
house/alien:
  variants:
    - - {shape: tower, width: [19, 23], height: 7, roof: dome, rise: [9, 11], roofing: metal, material: metal, texture: panels, door: 3.6, windows: [3, 1]}
      - {prop: aerial, x: 3, y: 15, scale: 0.7, chance: 0.6, intact: yes}
    - - {shape: block, width: [18, 22], height: 10, depth: 7, taper: 0.15, material: metal, texture: panels, door: 3.6, windows: [3, 1]}
      - {shape: tower, x: 4, y: 10.5, width: 8, height: 3, roof: dome, roofing: tile, material: metal, texture: "", stacked: yes}
    - - {shape: tower, width: 14, height: [13, 17], roof: dome, rise: 6, roofing: glass, material: metal, texture: panels, door: 3.6, windows: [2, 2]}
large house:
  variants:
    - - {shape: block, x: -4, width: 36, height: 20, depth: 11, roof: gable, rise: 13, material: plaster, texture: timber, door: 4.6, windows: [5, 2]}
      - {shape: block, x: -14, y: 30, width: 3.4, height: 8, depth: 1.6, stacked: yes}
      - {prop: smoke, x: -13, y: 38, intact: yes}
      - {shape: block, x: 12, y: -1.5, width: 15, height: 23, depth: 6, roof: end, rise: 10, windows: [2, 2], window: 2.2}
large house/desert:
  variants:
    - - {prop: house, x: 4, y: 16, intact: yes}
      - {shape: block, width: 42, height: 19, depth: 8, taper: 0.04, roof: battlements, material: plaster, texture: stipple, door: 8, windows: [6, 2]}
large house/alien:
  variants:
    - - {prop: house, x: 4, y: 13, intact: yes}
      - {shape: block, width: 42, height: 14, depth: 9, taper: 0.1, material: metal, texture: panels, door: 6, windows: [6, 1], window: 2.4}
aerial:
  variants:
    - - {shape: line, points: [0, 0, 0, 15], weight: 0.8}
      - {shape: line, points: [-3.4, 9, 3.4, 9.6], weight: 0.6}
      - {shape: line, points: [-2.2, 12, 2.2, 12.4], weight: 0.6}
      - {shape: oval, y: 15.5, width: 1.8, height: 1.8, material: cloth, weight: 0.5}
steeple:
  variants:
    - - {shape: block, width: 11, height: 32, depth: 5, roof: spire, rise: [16, 22], roofing: slate, windows: [1, 3], window: 2.2}
    - - {shape: block, width: 12, height: 38, depth: 5, roof: battlements, windows: [2, 3]}
      - {prop: flag, x: 2, y: 37, intact: yes}
steeple/desert:
  variants:
    - - {shape: tower, y: 36, width: 5.5, height: 8, roof: dome, rise: 5, roofing: glass, material: plaster, windows: [1, 1], stacked: yes}
      - {shape: tower, width: 10, height: 35, taper: 0.25, material: plaster, windows: [1, 3]}
      - {shape: tower, y: 34, width: 11, height: 3, material: plaster, texture: planks, stacked: yes}
steeple/alien:
  variants:
    - - {prop: aerial, y: 40, intact: yes}
      - {shape: tower, width: 10, height: 32, taper: 0.5, material: metal, texture: panels}
      - {shape: tower, y: 31, width: 17, height: 5, roof: dome, rise: 6, roofing: tile, material: metal, texture: "", windows: [4, 1], window: 1.4, stacked: yes}
great hall:
  variants:
    - - {shape: block, width: 34, height: 19, depth: 10, roof: gable, rise: 13, roofing: slate, windows: [4, 1], window: 3}
great hall/desert:
  variants:
    - - {shape: tower, x: 3, y: 19, width: 23, height: 5, roof: dome, rise: 15, roofing: glass, material: plaster, windows: [5, 1], window: 1.3, stacked: yes}
      - {shape: block, width: 36, height: 19, depth: 8, material: plaster, door: 8, windows: [4, 1], window: 3}
great hall/alien:
  variants:
    - - {shape: tower, width: 44, height: 11, roof: dome, rise: 23, roofing: glass, material: metal, texture: panels, door: 6, windows: [6, 1]}
turret:
  variants:
    - - {shape: tower, width: 13, height: [27, 31], roof: cone, rise: [12, 15], windows: [1, 2]}
    - - {shape: tower, width: 14, height: [29, 33], taper: 0.06, roof: battlements, windows: [1, 2]}
turret/desert:
  variants:
    - - {shape: block, width: 14, height: [28, 33], depth: 5, taper: 0.25, roof: battlements, material: thatch, windows: [1, 2]}
turret/alien:
  variants:
    - - {shape: tower, width: 15, height: [24, 29], taper: 0.3, roof: dome, rise: 6, roofing: tile, material: metal, texture: panels, windows: [2, 2]}
wall:
  variants:
    - - {shape: block, width: 40, height: 16, depth: 2, roof: battlements}
wall/desert:
  variants:
    - - {shape: block, width: 40, height: 16, depth: 2, roof: battlements, material: thatch}
wall/alien:
  variants:
    - - {shape: block, width: 40, height: 12, depth: 2, material: metal, texture: panels}
gatehouse:
  variants:
    - - {shape: block, width: 19, height: 24, depth: 4, roof: battlements, door: 8, windows: [3, 2], window: 1.5}
gatehouse/alien:
  variants:
    - - {shape: block, width: 22, height: 18, depth: 4, taper: 0.25, material: metal, texture: panels, door: 8}
garden tree:
  variants: [[{prop: oak, scale: 0.8}], [{prop: poplar, scale: 0.85}]]
garden tree/desert:
  variants: [[{prop: palm, scale: 0.9}]]
garden tree/alien:
  variants: [[{prop: mushroom, scale: 0.7}], [{prop: spore stalks, scale: 0.8}]]
tent:
  variants:
    - - {shape: body, points: [0, 17, 15, 18, 25, 2, 11, 0], material: plaster, shade: 1, hatch: -55}
      - {shape: body, points: [-12, 0, -5, 8, 0, 17, 5, 8, 11, 0], material: plaster}
      - {shape: body, points: [-4, 0, 0, 12, 3, 0], material: ink}
      - {shape: line, points: [-19, -1, 0, 17, 0, 20], weight: 0.5}
    - - {shape: tower, width: 22, height: 10, taper: 0.1, roof: cone, rise: 11, roofing: cloth, material: plaster, texture: cloth, door: 4.6}
      - {prop: flag, y: 20, scale: 0.7, intact: yes}
column:
  variants:
    - - {shape: tower, width: 5.5, height: 30, taper: 0.12, texture: planks}
      - {shape: block, x: -0.5, y: 30, width: 7.5, height: 2.4, depth: 1.6, texture: "", stacked: yes}
      - {shape: block, x: -0.5, y: -1, width: 8, height: 2.4, depth: 1.6, texture: ""}
menhir:
  variants:
    - - {shape: body, lean: [-0.09, 0.09], points: [-5.5, 0, -6, 14, -3.5, 26, 2.5, 28, 5.5, 18, 5.5, 0], jitter: 1.2, rough: 0.3, shade: 0.4, hatch: 70, texture: cracks}
      - {prop: tuft, x: -3, y: -0.5}
cliff:
  variants:
    - - {prop: buttress, x: [14, 24], scale: [0.9, 1.05], stretch: 0.9}
      - {prop: buttress, x: [-34, -26], scale: [0.65, 0.85], stretch: 0.9}
      - {prop: garden tree, x: [-16, -6], y: 41, scale: 0.5, chance: 0.7}
      - {prop: buttress, x: -7, scale: 0.8, stretch: 1.35}
      - {prop: buttress, x: [34, 42], y: -1, scale: [0.38, 0.5], stretch: 1.3}
      - {prop: buttress, x: [-48, -42], y: -1, scale: [0.28, 0.38], stretch: 1.3}
buttress:
  variants:
    - - {shape: body, points: [-30, 0, -27, 18, -22, 23, -20, 44, -10, 48, -7, 55, 10, 56, 17, 47, 19, 31, 25, 24, 31, 0], jitter: 2.2, rough: 0.8, material: cliff, shade: 0.34, hatch: 72, texture: fissures, open: yes}
      - {shape: line, points: [-20, 43, -11, 41, -3, 44], jitter: 1.5, smooth: 1, rough: 0.5, weight: 0.9}
mound:
  variants:
    - - {shape: body, points: [-56, 0, -38, 12, -22, 32, 20, 33, 38, 12, 56, 0], jitter: 2, smooth: 2, material: land, shade: 0.32, hatch: -50, texture: stipple, open: yes}
      - {prop: tuft, x: -22, y: 20, scale: 1.3}
      - {prop: tuft, x: 4, y: 31, scale: 1.3}
      - {prop: tuft, x: -36, y: 7, scale: 1.3}
basin:
  variants:
    - - {shape: body, points: [-30, -4, -40, 1, -18, 5, 14, 5, 42, 1, 28, -6, 0, -8, -30, -4], jitter: 1, smooth: 2, material: water, texture: tile}
      - {prop: rushes, x: -33, y: -4, scale: 1.3}
      - {prop: rushes, x: 27, y: -6, scale: 1.2}
