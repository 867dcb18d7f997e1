# `place NAME` draws the map symbol NAME. `kind NAME` replaces it for one kind of place.
place city:
  size: [170, 76]
  variants:
    - - {prop: steeple, x: [-46, -30], y: 12}
      - {prop: great hall, x: [-6, 4], y: 22, scale: 1.15}
      - {prop: steeple, x: [26, 36], y: 12, scale: 1.15}
      - {prop: house, x: -22, y: 19}
      - {prop: house, x: 50, y: 16}
      - {prop: house, x: -58, y: 12}
      - {prop: house, x: -38, y: 9}
      - {prop: house, x: -12, y: 10}
      - {prop: house, x: 16, y: 11}
      - {prop: house, x: 38, y: 8}
      - {prop: house, x: 62, y: 9}
      - {prop: wall, x: -58}
      - {prop: wall, x: -22}
      - {prop: wall, x: 22}
      - {prop: wall, x: 58}
      - {prop: turret, x: -78, y: -1, scale: 0.9}
      - {prop: turret, x: -40, y: -1, scale: 0.75}
      - {prop: turret, x: 40, y: -1, scale: 0.75}
      - {prop: turret, x: 78, y: -1, scale: 0.9}
      - {prop: gatehouse, y: -1.5}
place town:
  size: [135, 64]
  variants:
    - - {prop: great hall, x: [0, 10], y: 12}
      - {prop: steeple, x: [-24, -16], y: 9}
      - {prop: house, x: -36, y: 10}
      - {prop: house, x: 32, y: 11}
      - {prop: house, x: -12, y: 7}
      - {prop: house, x: 16, y: 6}
      - {prop: wall, x: -26, scale: 0.85}
      - {prop: wall, x: 26, scale: 0.85}
      - {prop: turret, x: -44, y: -1, scale: 0.8}
      - {prop: turret, x: 44, y: -1, scale: 0.8}
      - {prop: gatehouse, y: -1, scale: 0.9}
      - {prop: house, x: -60, y: -4}
      - {prop: garden tree, x: 60, y: -2}
    - - {prop: great hall, x: [-20, -10], y: 13}
      - {prop: steeple, x: [8, 16], y: 10}
      - {prop: garden tree, x: 52, y: 8}
      - {prop: house, x: -44, y: 8}
      - {prop: house, x: 32, y: 8}
      - {prop: house, x: -26, y: 4}
      - {prop: house, x: 0, y: 5}
      - {prop: house, x: -56, y: 0, scale: 1.1}
      - {prop: house, x: 52, y: 0, scale: 1.1}
      - {prop: house, x: 22, y: -2, scale: 1.15}
      - {prop: house, x: -28, y: -4, scale: 1.15}
place village:
  size: [120, 58]
  variants:
    - - {prop: garden tree, x: [-38, -26], y: 7}
      - {prop: steeple, x: [-10, 14], y: 6, scale: 0.9}
      - {prop: house, x: [-18, -10], y: 6}
      - {prop: house, x: [20, 26], y: 6}
      - {prop: garden tree, x: [46, 54], y: 4}
      - {prop: house, x: -48, y: 1, scale: 1.15}
      - {prop: house, x: [34, 40], y: -2, scale: 1.2}
      - {prop: house, x: [-24, -18], y: -3, scale: 1.25}
      - {prop: fence, x: 12, y: -3}
place hamlet:
  size: [100, 42]
  variants:
    - - {prop: garden tree, x: [-20, 20], y: 6, scale: 1.2}
      - {prop: house, x: [-6, 2], y: 5, scale: 1.15}
      - {prop: house, x: [28, 34], scale: 1.35}
      - {prop: house, x: [-36, -30], y: -2, scale: 1.4}
      - {prop: fence, x: 4, y: -3}
place house:
  size: [84, 48]
  variants:
    - - {prop: garden tree, x: [-32, -24], y: 4, scale: 1.35}
      - {prop: house, x: 24, y: 3, scale: 1.15}
      - {prop: house, x: -4, scale: 1.65}
      - {prop: fence, x: -32, y: -3, scale: 1.2}
      - {prop: bush, x: 26, y: -2}
place inn:
  size: [96, 52]
  variants:
    - - {prop: garden tree, x: 38, y: 5, scale: 1.3}
      - {prop: house, x: 26, y: 2, scale: 1.2}
      - {prop: large house, x: -8, scale: 1.15}
      - {shape: line, points: [-44, -3, -44, 24, -33, 24], weight: 2}
      - {shape: body, points: [-41.5, 15, -41.5, 22.5, -34.5, 22.5, -34.5, 15], material: banner, intact: yes}
      - {prop: pack animal, x: 30, y: -4, intact: yes}
place castle:
  tinted: yes
  size: [112, 72]
  variants:
    - - {shape: block, x: [-12, 8], y: 4, width: 28, height: [46, 52], depth: 9, roof: battlements, windows: [3, 4]}
      - {prop: turret, x: [18, 24], y: 8, scale: 1.35}
      - {prop: house, x: -26, y: 12}
      - {prop: wall, x: -24, scale: 1.15}
      - {prop: wall, x: 24, scale: 1.15}
      - {prop: turret, x: -46, y: -1, scale: 1.1}
      - {prop: turret, x: 46, y: -1, scale: 1.1}
      - {prop: gatehouse, y: -2, scale: 1.15}
      - {prop: flag, y: 24, scale: 1.2, intact: yes}
    - - {prop: mound, x: 16, scale: 0.75}
      - {shape: tower, x: 16, y: 19, width: 26, height: 36, taper: 0.08, roof: battlements, windows: [2, 3]}
      - {prop: flag, x: 16, y: 54, scale: 1.3, intact: yes}
      - {prop: great hall, x: -20, y: 5, scale: 0.9}
      - {prop: wall, x: -28}
      - {prop: wall, x: 16, y: -1}
      - {prop: turret, x: -48, y: -1}
      - {prop: turret, x: 38, y: -2, scale: 0.85}
      - {prop: gatehouse, y: -2}
place tower:
  size: [62, 78]
  variants:
    - - {prop: house, x: 15, y: 2, scale: 1.1}
      - {shape: tower, x: -4, width: 23, height: 50, taper: 0.16, door: 5.5, windows: [1, 4], window: 2.3}
      - {shape: tower, x: -4, y: 49, width: 24, height: 9, roof: cone, rise: 20, windows: [3, 1], stacked: yes}
      - {prop: boulder, x: -21, y: -2}
    - - {shape: block, width: 23, height: 62, depth: 9, taper: 0.12, roof: battlements, door: 6, windows: [2, 4], window: 2.2}
      - {prop: flag, x: 3, y: 61, scale: 1.3, intact: yes}
      - {prop: crag, x: 24, y: -2, scale: 0.8}
      - {prop: bush, x: -17, y: -2}
kind mast:
  size: [66, 82]
  variants:
    - - {shape: line, points: [-32, 0, 0, 62, 34, 0], weight: 0.4}
      - {shape: line, points: [-9, 0, -1.5, 66, 1.5, 66, 9, 0], weight: 1.6}
      - {shape: line, points: [-9, 0, 7.6, 12, -6.4, 23, 5.2, 33, -4.2, 42, 3.3, 50, -2.5, 57, 1.5, 66], weight: 0.8}
      - {shape: line, points: [9, 0, -7.6, 12, 6.4, 23, -5.2, 33, 4.2, 42, -3.3, 50, 2.5, 57, -1.5, 66], weight: 0.8}
      - {shape: oval, x: -6, y: 54, width: 8, height: 14, material: metal, shade: 0.5, intact: yes}
      - {prop: aerial, y: 66, intact: yes}
      - {prop: house, x: 16, y: -2, scale: 1.2}
place temple:
  size: [96, 70]
  variants:
    - - {prop: garden tree, x: 40, y: 4, scale: 1.2}
      - {prop: steeple, x: -26, y: 1, scale: 1.3}
      - {prop: great hall, x: 6, scale: 1.45}
      - {prop: steps, x: 6}
place mill:
  size: [80, 54]
  site: bank
  variants:
    - - {prop: garden tree, x: 30, y: 4, scale: 1.3}
      - {prop: large house, x: 6}
      - {prop: basin, x: -28, y: -3, scale: 0.5}
      - {shape: wheel, x: -26, y: 8, width: 24, teeth: 12}
place camp:
  size: [104, 40]
  variants:
    - - {prop: tent, x: [-8, 0], y: 7}
      - {prop: tent, x: 28, y: 1, scale: 1.2}
      - {prop: tent, x: -36, y: -1, scale: 1.35}
      - {prop: campfire, x: 2, y: -5, intact: yes}
      - {prop: walker, x: 11, y: -5, intact: yes}
place ruin:
  size: [104, 56]
  variants:
    - - {shape: block, x: 4, y: 3, width: 46, height: 34, depth: 10, roof: broken, windows: [4, 1], window: 4}
      - {shape: tower, x: -28, width: 21, height: [52, 62], roof: broken, door: 5.5, windows: [1, 2], window: 2.6}
      - {shape: crown, x: -35, y: 12, width: 13, height: 20}
      - {shape: block, x: 36, y: -2, width: 22, height: 14, depth: 3, roof: broken}
      - {prop: rubble, x: 4, y: -3, scale: 1.3}
      - {prop: bush, x: 48, y: -3}
    - - {prop: garden tree, x: 10, y: 6, scale: 1.3}
      - {shape: block, x: -20, width: 34, height: [50, 58], depth: 7, roof: broken, door: 13}
      - {prop: column, x: 16, scale: 1.2}
      - {prop: column, x: 30, scale: 1.1, ruined: yes}
      - {prop: column, x: 44, scale: 0.7, ruined: yes}
      - {prop: rubble, x: 24, y: -4, scale: 1.3}
      - {prop: rubble, x: -42, y: -3}
place wreck:
  size: [100, 62]
  site: afloat
  variants:
    - - {shape: stem, points: [-6, 14, 12, 60], width: 2.6, tip: 1.6}
      - {shape: body, points: [-8, 52, 26, 44, 21, 29, 16, 36, 11, 27, 6, 38, -2, 33, -5, 41], material: plaster, shade: 0.3, hatch: 70}
      - {shape: line, points: [-46, 34, 11, 57, 34, 14], weight: 0.4}
      - {prop: ribs, x: 32, scale: 1.5}
      - {shape: body, points: [-32, 0, -42, 14, -47, 35, -38, 25, -16, 18, 14, 16, 10, 12, 19, 9, 14, 5, 22, 0], material: wood, shade: 0.3, hatch: 60, texture: tile, weight: 1.3}
      - {shape: body, points: [-16, 3, -18, 9, -11, 12, -6, 8, -8, 3], material: ink}
      - {prop: boulder, x: -32, y: -2}
place wreck/alien:
  size: [104, 50]
  site: afloat
  variants:
    - - {shape: body, points: [-40, 24, -48, 50, -34, 47, -18, 28], material: cloth, shade: 0.3}
      - {shape: body, points: [-42, 12, -38, 30, -4, 26, 30, 14, 46, 0, -6, 0], smooth: 1, material: metal, shade: 0.3, hatch: 60, texture: panels, weight: 1.3}
      - {shape: body, points: [-16, 6, -19, 15, -12, 13, -8, 21, -3, 14, 3, 15, -1, 5], material: ink}
      - {shape: oval, x: 13, y: 12, width: 5, height: 5, material: glass}
      - {shape: oval, x: 22, y: 9, width: 5, height: 5, material: glass}
      - {prop: boulder, x: 42, y: -2, scale: 1.3}
      - {prop: rubble, x: -34, y: -1}
place battlefield:
  tinted: yes
  size: [112, 46]
  variants:
    - - {prop: mound, x: 18, y: 3, scale: 0.5}
      - {prop: flag, x: 14, y: 17, lean: 0.2, scale: 2.6}
      - {prop: dead tree, x: -40, y: 4, scale: 1.2}
      - {shape: wheel, x: -18, y: 6, width: 17}
      - {prop: grave marker, x: -50, y: -3}
      - {prop: grave marker, x: -2, y: -2}
      - {prop: grave marker, x: 28, y: -4}
      - {prop: grave marker, x: 48, y: 1}
      - {prop: ribs, x: 10, y: -6, scale: 0.6}
      - {prop: flock, x: -14, y: 40}
grave marker:
  variants:
    - - {shape: line, lean: [-0.4, 0.4], points: [0, 0, 0, 21, -1, 21, 0, 25, 1, 21, 0, 21], weight: 1.1}
      - {shape: oval, x: 2, y: 3.5, width: 8, height: 8.6, material: cloth, shade: 0.35}
      - {shape: oval, x: 1.6, y: 3.7, width: 2, height: 2, material: ink}
place dungeon:
  tinted: yes
  size: [112, 58]
  variants:
    - - {prop: cliff}
      - {shape: block, x: -8, width: 36, height: 33, depth: 4, taper: 0.08, roof: flat}
      - {shape: arch, x: -8, width: 15, height: 23, ring: 4}
      - {prop: steps, x: -8, scale: 1.2}
      - {prop: column, x: -36, y: -3, scale: 0.85}
      - {prop: column, x: 22, y: -3, scale: 0.8, ruined: yes}
    - - {shape: tower, x: 24, y: 4, width: 22, height: 56, roof: broken, windows: [1, 2]}
      - {prop: mound, scale: 0.95}
      - {shape: block, x: -6, width: 44, height: 40, depth: 5, roof: broken}
      - {shape: arch, x: -6, width: 15, height: 21, ring: 4}
      - {prop: steps, x: -6, scale: 1.2}
      - {prop: rubble, x: 32, y: -3, scale: 1.2}
      - {prop: dead tree, x: -42, y: -1, scale: 1.2}
    - - {prop: garden tree, x: 38, y: 6, scale: 1.3}
      - {prop: mound, y: 2, scale: 0.8}
      - {shape: block, x: -4, width: 38, height: 27, depth: 14, taper: 0.1, roof: end, rise: 11, roofing: slate}
      - {shape: arch, x: -4, width: 14, height: 21, ring: 3}
      - {prop: steps, x: -4, scale: 1.2}
      - {shape: crown, x: -22, y: 9, width: 12, height: 18}
      - {prop: column, x: -42, y: -3, scale: 1.2, ruined: yes}
      - {prop: rubble, x: 34, y: -4, scale: 1.2}
place tomb:
  tinted: yes
  size: [108, 48]
  variants:
    - - {prop: thorn, x: 14, y: 28, scale: 0.8}
      - {prop: mound}
      - {shape: body, points: [-14, 0, -14, 18, 4, 18, 4, 0], material: ink}
      - {prop: menhir, x: -15, scale: 0.68}
      - {prop: menhir, x: 5, scale: 0.68}
      - {shape: body, points: [-22, 16, -20, 23, 8, 24, 13, 17], rough: 0.4, shade: 0.25, hatch: 70, texture: cracks}
      - {prop: menhir, x: -42, y: -4, scale: 0.55}
      - {prop: menhir, x: 34, y: -5, scale: 0.62}
place tomb/desert:
  tinted: yes
  size: [84, 58]
  variants:
    - - {shape: tower, x: 4, y: 28, width: 28, height: 5, roof: dome, rise: 19, roofing: plaster, stacked: yes}
      - {shape: block, width: 38, height: 28, depth: 11, taper: 0.07, door: 10}
      - {prop: steps}
      - {prop: menhir, x: -33, y: -2, scale: 0.45}
      - {prop: menhir, x: 38, y: -3, scale: 0.4}
    - - {prop: cliff, scale: 0.95}
      - {shape: block, x: -10, width: 32, height: 27, depth: 3, roof: end, rise: 8, roofing: stone, door: 8}
      - {prop: column, x: -22, scale: 0.82}
      - {prop: column, x: 2, scale: 0.82}
place pyramid:
  size: [120, 66]
  variants:
    - - {shape: body, points: [0, 64, 60, 5, 24, 0], shade: 1, hatch: -48, texture: strata}
      - {shape: body, points: [-58, 0, 0, 64, 24, 0], rough: 0.35, texture: masonry}
      - {shape: block, x: -14, width: 16, height: 15, depth: 3, taper: 0.15, door: 6}
      - {prop: rubble, x: 30, y: -3}
    - - {shape: block, x: -8, width: 96, height: 15, depth: 18, taper: 0.08}
      - {shape: block, x: -5, y: 16, width: 72, height: 14, depth: 14, taper: 0.1}
      - {shape: block, x: -3, y: 31, width: 48, height: 13, depth: 10, taper: 0.13, stacked: yes}
      - {shape: block, x: -2, y: 45, width: 22, height: 15, depth: 7, taper: 0.1, door: 6, stacked: yes}
      - {shape: body, points: [-21, -2, -8, 45, 3, 45, -2, -2], texture: rings, intact: yes}
place cave:
  tinted: yes
  size: [112, 60]
  variants:
    - - {prop: cliff}
      - {shape: body, points: [-25, 0, -22, 14, -13, 26, -4, 27, 5, 17, 10, 0], jitter: 2, rough: 0.9, material: ink}
      - {prop: boulder, x: -29, y: -2, scale: 1.2}
      - {prop: boulder, x: 16, y: -3}
      - {prop: bush, x: 42, y: -2}
place lair:
  size: [104, 50]
  variants:
    - - {prop: dead tree, x: 20, y: 14, scale: 1.2}
      - {prop: crag, x: 22, y: 1, scale: 1.3}
      - {prop: crag, x: -26, y: 1, scale: 1.5}
      - {shape: body, points: [-22, 0, -17, 20, 14, 19, 18, 0], material: ink}
      - {shape: body, points: [-28, 18, -18, 31, 8, 32, 25, 17, 2, 20], rough: 0.7, material: rock, shade: 0.35, hatch: 65, texture: cracks}
      - {shape: oval, x: -5, y: 9, width: 2.2, height: 1.2, material: sun, weight: 0, intact: yes}
      - {shape: oval, x: 0, y: 9, width: 2.2, height: 1.2, material: sun, weight: 0, intact: yes}
      - {prop: ribs, x: 24, y: -6, scale: 0.8}
      - {prop: boulder, x: -44, y: -3}
place mine:
  tinted: yes
  size: [116, 60]
  variants:
    - - {prop: cliff}
      - {shape: body, points: [-21, 0, -19, 21, 1, 21, 3, 0], material: ink}
      - {shape: stem, points: [-22, 0, -19.5, 22], width: 3.4}
      - {shape: stem, points: [4, 0, 1.5, 22], width: 3.4}
      - {shape: stem, points: [-24, 22.5, 6, 22.5], width: 3.6}
      - {shape: line, points: [-14, 0, -24, -9], weight: 0.9}
      - {shape: line, points: [-5, 0, -10, -9], weight: 0.9}
      - {shape: body, points: [18, -3, 36, 13, 42, 12, 60, -3], rough: 0.5, material: slate, shade: 0.45, hatch: -45, texture: stipple, open: yes}
      - {shape: block, x: -38, y: -2, width: 12, height: 7, depth: 4, taper: -0.2, material: wood, texture: planks}
      - {shape: wheel, x: -41, y: -3, width: 4.6}
      - {shape: wheel, x: -34, y: -3, width: 4.6}
place shrine:
  size: [66, 54]
  variants:
    - - {prop: garden tree, x: [-22, -16], y: 3, scale: 1.6}
      - {shape: block, x: 4, width: 21, height: 25, depth: 10, roof: end, rise: 12, roofing: slate, door: 10}
      - {shape: body, x: 4, points: [-2, 1, -1.4, 8, -0.7, 8.6, -1.2, 11, 1.2, 11, 0.7, 8.6, 1.4, 8, 2, 1], smooth: 1, weight: 0, intact: yes}
      - {prop: steps, x: 4, scale: 1.2}
      - {prop: flowers, x: 26, y: -3, scale: 1.5}
place shrine/desert:
  size: [66, 54]
  variants:
    - - {prop: garden tree, x: -22, y: 3, scale: 1.3}
      - {shape: tower, x: 6, y: 20, width: 20, height: 2, roof: dome, rise: 14, roofing: plaster, stacked: yes}
      - {shape: block, x: 3, width: 24, height: 20, depth: 8, material: plaster, door: 9}
      - {prop: flag, x: 28, scale: 2.4, intact: yes}
      - {prop: steps, x: 3}
place stones:
  size: [108, 44]
  variants:
    - - {prop: menhir, x: -28, y: 8, scale: 0.8}
      - {prop: menhir, x: 30, y: 8, scale: 0.75}
      - {prop: menhir, x: -8, y: 8, scale: 1.05}
      - {prop: menhir, x: 10, y: 8, scale: 1.05}
      - {shape: body, points: [-16, 34, -14, 41, 16, 42, 18, 35], rough: 0.4, shade: 0.25, hatch: 70, intact: yes}
      - {prop: menhir, x: -47, y: 1, scale: 1.1}
      - {prop: menhir, x: 47, y: 1, scale: [0.9, 1.2]}
      - {prop: boulder, y: -1, stretch: 1.5}
      - {prop: menhir, x: -22, y: -5, scale: [0.8, 1.2]}
      - {prop: menhir, x: 25, y: -5, lean: 0.15, scale: [0.7, 1.1]}
place obelisk:
  size: [56, 76]
  variants:
    - - {shape: block, width: 24, height: 6, depth: 7}
      - {shape: block, x: 1, y: 6.5, width: 13, height: [54, 60], depth: 4.5, taper: 0.35, lean: [-0.04, 0.04], roof: spire, rise: 8, roofing: stone}
      - {prop: rubble, x: -20, y: -3}
      - {prop: walker, x: 24, y: -3, intact: yes}
place bridge:
  size: [130, 34]
  site: river
  variants:
    - - {shape: body, points: [-66, 0, -62, 10, -30, 19, 0, 23, 30, 19, 62, 10, 66, 0], texture: masonry, shade: 0.1}
      - {shape: line, points: [-63, 7, -30, 16, 0, 20, 30, 16, 63, 7], weight: 0.7}
      - {shape: arch, width: 24, height: 15, ring: 2.6}
      - {shape: arch, x: -29, width: 18, height: 11, ring: 2.4}
      - {shape: arch, x: 29, width: 18, height: 11, ring: 2.4}
      - {prop: walker, x: [-10, 10], y: 21, scale: 0.9, intact: yes}
      - {prop: bush, x: -62, y: -2, scale: 1.3}
      - {prop: bush, x: 62, y: -2, scale: 1.2}
place tree:
  ended: dead grove
  size: [96, 74]
  variants:
    - - {prop: garden tree, x: -36, y: 5, scale: 1.2}
      - {prop: garden tree, x: 36, y: 4, scale: 1.3}
      - {prop: great tree}
      - {prop: menhir, x: -20, y: -3, scale: 0.4}
dead grove:
  size: [96, 66]
  variants:
    - - {prop: dead tree, x: -34, y: 5, scale: 1.2}
      - {prop: dead tree, x: 34, y: 4, scale: 1.3}
      - {prop: dead tree, scale: 2}
great tree:
  variants: [[{prop: oak, scale: 2, stretch: 1.15}]]
great tree/desert:
  variants: [[{prop: acacia, scale: 2.3}]]
great tree/alien:
  variants: [[{prop: mushroom, scale: 1.8, stretch: 1.2}]]
place spring:
  size: [92, 50]
  variants:
    - - {prop: garden tree, x: 26, y: 6, scale: 1.4}
      - {prop: crag, x: -8, y: 3, scale: 1.6}
      - {prop: basin}
      - {shape: body, points: [-15, 0, -13, 18, -11, 24, -8, 24, -7, 16, -5, 0], material: water, texture: bark, weight: 0.6}
      - {prop: boulder, x: -28, y: 1}
place oasis:
  size: [110, 60]
  variants:
    - - {prop: palm, x: -10, y: 6, scale: 1.1}
      - {prop: palm, x: 14, y: 6, scale: 1.35}
      - {prop: bush, x: 2, y: 5}
      - {prop: basin, scale: 1.15}
      - {prop: palm, x: -38, y: 2, scale: 1.4}
      - {prop: palm, x: 44, y: 1, scale: 1.15}
      - {prop: pack animal, x: -52, y: -5, intact: yes}
place well:
  size: [66, 46]
  variants:
    - - {prop: garden tree, x: 26, y: 5, scale: 1.3}
      - {shape: stem, points: [-11, 8, -11, 30], width: 2.4}
      - {shape: stem, points: [11, 8, 11, 30], width: 2.4}
      - {shape: tower, width: 27, height: 11}
      - {shape: oval, y: 11, width: 27, height: 5}
      - {shape: oval, y: 11.2, width: 20, height: 2.8, material: ink}
      - {shape: stem, points: [-14, 24, 15, 24], width: 2.4}
      - {shape: line, points: [0, 24, 0, 12], weight: 0.7}
      - {shape: body, points: [-17, 28, -11, 39, 11, 39, 17, 28], material: thatch, texture: thatch, shade: 0.2, intact: yes}
      - {prop: walker, x: -23, y: -2, scale: 1.5, intact: yes}
place rock:
  size: [76, 66]
  variants:
    - - {prop: crag, scale: 2.5}
    - - {prop: hoodoo, scale: 2, stretch: 1.3}
      - {prop: boulder, x: 24, y: -1, scale: 1.4}
      - {prop: boulder, x: -22, y: -2}
kind crater:
  tinted: yes
  size: [140, 32]
  variants:
    - - {prop: small crater, scale: 2.8}
      - {prop: smoke, y: 24, scale: 1.5, intact: yes}
place landmark: &waymark
  size: [56, 44]
  variants:
    - - {prop: garden tree, x: 20, y: 4, scale: 1.2}
      - {prop: flag, x: -6, y: 20, scale: 1.7, intact: yes}
      - {prop: boulder, x: -6, y: 15, scale: 0.8}
      - {prop: boulder, x: -6, y: 8, scale: 1.2}
      - {prop: boulder, x: 2, scale: 1.3}
      - {prop: boulder, x: -13, y: -1, scale: 1.3}
place encounter: *waymark
place dome:
  ended: kind dead dome
  size: [116, 62]
  variants:
    - - {prop: steeple, x: 38, y: 4, scale: 0.95}
      - {shape: tower, x: -6, width: 78, height: 12, roof: dome, rise: 40, roofing: glass, material: metal, texture: panels, door: 7, windows: [9, 1]}
      - {shape: line, points: [-38, 34, -6, 31, 26, 34], smooth: 2, weight: 0.5, intact: yes}
      - {prop: aerial, x: -6, y: 52, scale: 0.8, intact: yes}
      - {prop: house, x: -46, y: -3}
      - {prop: house, x: 40, y: -3}
kind dead dome:
  size: [104, 54]
  variants:
    - - {shape: line, points: [-39, 12, -36, 36, -16, 52, 6, 51], smooth: 2, weight: 1.8}
      - {shape: line, points: [39, 12, 37, 30, 26, 44], smooth: 2, weight: 1.8}
      - {shape: line, points: [14, 12, 13, 36, 2, 51], smooth: 2, weight: 1.3}
      - {shape: body, points: [-39, 10, -36, 28, -27, 41, -16, 48, -17, 38, -9, 33, -13, 26, -3, 21, -5, 10], material: glass, texture: panels, shade: 0.2}
      - {shape: body, points: [24, 10, 22, 20, 29, 24, 30, 35, 37, 24, 39, 10], material: glass, shade: 1}
      - {shape: tower, width: 80, height: 16, roof: broken, material: metal, texture: panels, door: 7}
      - {prop: rubble, x: 36, y: -3}
place rocket:
  ended: place wreck
  size: [76, 84]
  variants:
    - - {prop: rocket ship, x: -8, lean: [-0.06, 0.1]}
      - {prop: house, x: 26, y: -2, scale: 0.9}
      - {prop: boulder, x: -32, y: -2}
rocket ship:
  variants:
    - - {shape: body, points: [-19, 0, -17, 17, -7, 31, -6, 12, -14, 8], material: cloth}
      - {shape: body, points: [14, 8, 6, 12, 7, 31, 17, 17, 19, 0], material: cloth, shade: 1}
      - {shape: body, points: [-6, 3, -4, 10, 4, 10, 6, 3], material: ink}
      - {shape: body, points: [-6, 9, -6, 9, -12, 34, -9, 62, 0, 82, 0, 82, 9, 62, 12, 34, 6, 9, 6, 9], smooth: 2, material: metal, shade: 0.34, texture: panels}
      - {shape: oval, x: -1, y: 57, width: 6, height: 6, material: glass, weight: 1.4}
      - {shape: oval, x: -1, y: 46, width: 5, height: 5, material: glass, weight: 1.4}
      - {shape: stem, points: [-1, 28, -1, 0], width: 2.2, material: cloth}
place machine:
  size: [96, 66]
  variants:
    - - {shape: wheel, x: -16, y: 30, width: [44, 52], teeth: 14, material: metal}
      - {shape: tower, x: 26, y: 2, width: 10, height: [52, 62], taper: 0.2, material: metal, texture: panels}
      - {shape: block, x: 6, width: 52, height: 26, depth: 12, taper: 0.12, material: metal, texture: panels, windows: [5, 1], window: 2.6}
      - {shape: stem, points: [8, 26, 8, 40, 22, 40], smooth: 2, width: 4, material: tile, intact: yes}
      - {shape: wheel, x: -30, y: 8, width: 22, teeth: 9, material: tile}
      - {prop: rubble, x: 36, y: -3}
place crystal:
  size: [80, 72]
  variants:
    - - {prop: crystals, x: 26, y: 2, scale: 1.1}
      - {prop: crystals, scale: 2.4}
      - {prop: crystals, x: -28, y: -3, scale: 0.8}
place tower/desert:
  size: [62, 78]
  variants:
    - - {prop: house, x: 18, y: 2, scale: 1.1}
      - {prop: steeple, x: -4, scale: 1.55, stretch: 1.2}
      - {prop: boulder, x: -21, y: -2}
    - - {prop: garden tree, x: -22, y: 3, scale: 1.1}
      - {prop: turret, scale: 2}
      - {shape: arch, width: 6, height: 10}
place tower/alien: &lookout
  size: [70, 80]
  variants:
    - - {prop: great hall, x: 14, y: 2, scale: 0.9}
      - {prop: steeple, x: -16, scale: 1.45}
place temple/alien: *lookout
