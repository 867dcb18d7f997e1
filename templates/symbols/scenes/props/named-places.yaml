# Each of these replaces one of its `symbols` for a place whose name ends in one of its `nouns`.
ferry:
  symbols: [bridge]
  nouns: [ferry, raft]
  size: [130, 36]
  site: river
  variants:
    - - {prop: house, x: 58, y: 3, scale: 1.2}
      - {shape: line, points: [-50, 17, -5, 9, 42, 17], smooth: 2, weight: 0.8}
      - {shape: stem, points: [-49, 0, -51, 19], width: 2.4}
      - {shape: stem, points: [41, 0, 43, 19], width: 2.4}
      - {shape: block, x: -4, y: -3, width: 30, height: 3, depth: 7, material: wood, texture: planks}
      - {prop: pack animal, x: -8, y: 1, intact: yes}
      - {prop: walker, x: 7, y: 1, intact: yes}
ford:
  symbols: [bridge, landmark]
  nouns: [ford, stones, shallows]
  size: [110, 28]
  site: river
  variants:
    - - {prop: menhir, x: -50, y: 1, scale: 0.8}
      - {prop: menhir, x: 50, y: 1, scale: 0.7}
      - {prop: boulder, x: -32, scale: 0.6}
      - {prop: boulder, x: -17, y: -1, scale: 0.55}
      - {prop: boulder, x: -2, scale: 0.6}
      - {prop: boulder, x: 14, y: -1, scale: 0.55}
      - {prop: boulder, x: 30, scale: 0.6}
      - {prop: walker, x: -2, y: 4.6, intact: yes}
windmill:
  symbols: [mill]
  nouns: [windmill, sails]
  size: [66, 72]
  variants:
    - - {prop: house, x: 22, y: 2}
      - {shape: tower, width: 26, height: 40, taper: 0.35, roof: dome, roofing: thatch, door: 5.5, windows: [1, 2]}
      - {shape: body, points: [-2, 42, -27, 60, -22, 66, -6, 50, 18, 67, 23, 61, 2, 46], material: plaster, texture: timber, intact: yes}
      - {shape: body, points: [-2, 42, -22, 17, -27, 23, -8, 40, -2, 42, 23, 24, 18, 18, 1, 35], material: plaster, texture: timber, intact: yes}
      - {shape: oval, x: -2, y: 42, width: 4, height: 4, material: ink, intact: yes}
lighthouse:
  symbols: [tower]
  nouns: [light, lighthouse, lantern, beacon]
  size: [66, 80]
  variants:
    - - {prop: house, x: 20, y: 2}
      - {shape: tower, width: 22, height: 56, taper: 0.4, material: plaster, door: 5, windows: [1, 4]}
      - {shape: tower, y: 58, width: 10, height: 9, roof: cone, rise: 8, material: sun, texture: timber, stacked: yes}
      - {shape: tower, y: 55, width: 18, height: 4, texture: planks, stacked: yes}
      - {prop: crag, x: -20, y: -3, scale: 0.7}
colossus:
  symbols: [obelisk, ruin, landmark]
  nouns: [colossus, statue, giant, king, queen, wife, bride]
  size: [60, 78]
  variants:
    - - {shape: block, width: 32, height: 9, depth: 8}
      - {shape: body, points: [-11, 10, -9, 36, -13, 52, -10, 59, 0, 62, 12, 59, 15, 52, 11, 36, 14, 10], rough: 0.3, shade: 0.36, texture: fissures}
      - {shape: body, points: [-4, 61, -5, 68, -6, 75, -2, 72, 1, 76, 4, 72, 8, 75, 7, 68, 5, 61, 1, 58], shade: 0.36, intact: yes}
      - {shape: line, points: [-3, 68, 0, 68, 0, 64, 1.5, 64], weight: 0.7, intact: yes}
      - {shape: stem, points: [1, 43, 1, 11], width: 3, tip: 1.6, material: stone}
      - {shape: stem, points: [-11, 54, -9, 43, 1, 44, 11, 43, 13, 54], width: 4, material: stone}
      - {prop: rubble, x: -24, y: -3}
gibbet:
  symbols: [obelisk, landmark]
  nouns: [gibbet, gallows]
  size: [56, 58]
  variants:
    - - {shape: stem, points: [-8, 44, 4, 55], width: 2}
      - {shape: stem, points: [-8, 0, -8, 57], width: 3.4}
      - {shape: stem, points: [-11, 55, 19, 55], width: 3}
      - {shape: line, points: [15, 54, 15, 46], weight: 1}
      - {shape: body, points: [11, 26, 9, 40, 15, 47, 21, 40, 19, 26], material: cloud, texture: timber}
      - {prop: boulder, x: -8, y: -2}
      - {prop: flock, x: -14, y: 58}
orchard:
  ended: dead grove
  symbols: [tree]
  nouns: [orchard, apples, coppice, wood, elms, sallows, carr]
  size: [104, 50]
  variants:
    - - {prop: garden tree, x: -24, y: 7, scale: 1.15}
      - {prop: garden tree, x: 18, y: 7, scale: 1.15}
      - {prop: garden tree, x: -38, scale: 1.35}
      - {prop: garden tree, x: -2, scale: 1.4}
      - {prop: garden tree, x: 36, scale: 1.35}
      - {prop: fence, x: -22, y: -4, scale: 1.2}
      - {prop: fence, x: 20, y: -4, scale: 1.2}
pond:
  symbols: [spring, oasis]
  nouns: [pool, pools, pond, mirror, wallow, tank, shallows]
  size: [110, 40]
  variants:
    - - {prop: garden tree, x: -30, y: 7, scale: 1.3}
      - {prop: boulder, x: 20, y: 6, scale: 1.2}
      - {prop: basin, scale: 1.3}
      - {prop: reeds, x: 48, y: -2}
ruined gate:
  symbols: [ruin, dungeon]
  nouns: [gate, gates, door, doors, wall, walls]
  size: [110, 58]
  variants:
    - - {shape: block, x: -36, width: 34, height: 26, depth: 3, roof: broken}
      - {shape: block, x: 36, width: 34, height: 20, depth: 3, roof: broken}
      - {shape: block, y: -1, width: 42, height: 58, depth: 8, taper: 0.08, roof: broken}
      - {shape: arch, y: -1, width: 17, height: 27, ring: 4}
      - {prop: rubble, x: 32, y: -4, scale: 1.2}
ruined castle:
  symbols: [ruin]
  nouns: [castle, fort, keep, caravanserai]
  size: [112, 66]
  variants: [[{prop: place castle, ruined: yes}, {prop: rubble, x: -20, y: -5}]]
ruined church:
  symbols: [ruin]
  nouns: [church, chapel, abbey, temple]
  size: [96, 60]
  variants: [[{prop: place temple, ruined: yes}, {prop: rubble, x: 26, y: -5}]]
ruined houses:
  symbols: [ruin]
  nouns: [house, farm, market, city, town, village, granary]
  size: [100, 36]
  variants: [[{prop: place hamlet, ruined: yes}, {prop: rubble, x: 14, y: -6}]]
