down:
  tinted: yes
  size: [130, 14]
  variants:
    - - {shape: body, points: [-70, 0, -40, 7, -8, 16, 30, 9, 70, 0], jitter: 3, smooth: 2, material: land, shade: 0.25, hatch: 35, open: yes, weight: 0.8}
swell:
  variants:
    - - {shape: hatching, points: [-2, 3.8, 16, 3.4, 48, -1, 12, -1], hatch: 28}
      - {shape: line, points: [-48, 0, -14, 4.6, 14, 4, 48, -1], jitter: 0.6, smooth: 2, weight: 0.6}
    - - {shape: hatching, points: [-12, 2.8, 4, 2.6, 34, 0, 2, -1], hatch: 28}
      - {shape: line, points: [-40, 0, -20, 3.6, 4, 3, 36, 0, 58, 1], jitter: 0.6, smooth: 2, weight: 0.6}
hill:
  tinted: yes
  size: [105, 36]
  variants:
    - - {shape: body, points: [-58, 0, -36, 12, -16, 36, 12, 36, 34, 13, 58, 0], jitter: 5, smooth: 2, material: land, shade: 0.36, hatch: -48, texture: stipple, open: yes}
      - {shape: body, x: [-30, 5], points: [-36, 0, -14, 15, 8, 18, 38, 0], jitter: 3, smooth: 2, material: land, shade: 0.3, hatch: -40, open: yes}
    - - {shape: body, points: [-60, 0, -42, 18, -22, 32, 0, 22, 20, 27, 40, 10, 60, 0], jitter: 4, smooth: 2, material: land, shade: 0.3, hatch: -48, texture: stipple, open: yes}
      - {prop: bush, x: [-30, -10], y: [4, 12], scale: 0.55}
      - {prop: oak, x: [-10, 10], y: [2, 6], scale: 0.3}
mountain:
  tinted: yes
  size: [115, 68]
  variants:
    - - {shape: peak, x: [18, 30], width: [70, 85], height: [40, 54]}
      - {shape: peak, x: [-12, -4], width: [95, 115], height: [58, 72]}
    - - {shape: peak, x: [2, 12], width: [100, 120], height: [60, 74]}
      - {shape: peak, x: [-34, -24], width: [62, 78], height: [30, 42]}
sharp mountain:
  tinted: yes
  size: [100, 72]
  variants:
    - - {shape: peak, x: [20, 28], width: [45, 60], height: [45, 60]}
      - {shape: peak, x: [-6, 2], width: [65, 80], height: [62, 76]}
      - {shape: peak, x: [-32, -24], width: [45, 55], height: [30, 46]}
volcano:
  tinted: yes
  size: [130, 75]
  variants:
    - - {shape: crown, x: 22, y: 76, width: 44, height: 20, material: slate}
      - {shape: crown, x: 5, y: 62, width: 20, height: 18, material: slate}
      - {shape: body, points: [-68, 0, -34, 22, -11, 55, -3, 51, 4, 54, 10, 53, 32, 23, 68, 0], rough: 0.9, material: rock, shade: 0.45, hatch: -60, texture: cracks, open: yes}
      - {shape: stem, points: [-3, 51, -7, 40, -4, 31, -14, 18, -13, 8], smooth: 2, width: 3, tip: 1, material: cloth}
dune:
  tinted: yes
  size: [120, 28]
  variants:
    - - {prop: small dune, x: [20, 30], y: 2, scale: [1.3, 1.7]}
      - {prop: small dune, x: [-20, -10], scale: [1.8, 2.3]}
small dune:
  tinted: yes
  size: [56, 12]
  variants:
    - - {shape: body, points: [-32, 0, -16, 3, -4, 11, 2, 12.5, 2, 12.5, 12, 6, 28, 0], smooth: 2, material: ground, open: yes, weight: 0.8}
      - {shape: body, points: [2, 12.3, 2, 12.3, 12, 6, 28, 0, 28, 0, 12, -1, -3, 0, -3, 0, 9, 3.5, -1, 8, 2, 12.3], smooth: 2, material: ground, shade: 1, hatch: -32, weight: 0}
      - {shape: line, points: [2, 12.3, -1, 8, 9, 3.5, -3, 0], smooth: 2, weight: 0.8}
mesa:
  tinted: yes
  size: [110, 44]
  variants:
    - - {shape: body, points: [-58, 0, -34, 20, 0, 21, 32, 20, 58, 0], rough: 0.7, material: rock, shade: 0.33, hatch: -42, texture: stipple, open: yes}
      - {shape: body, stretch: [0.92, 1.04], points: [-35, 18, -31, 40, -10, 42, -8, 38, 2, 38, 4, 42, 28, 41, 33, 18], jitter: 1.8, rough: 0.6, material: rock, shade: 0.3, texture: fissures, open: yes}
butte:
  tinted: yes
  size: [70, 54]
  variants:
    - - {shape: body, points: [-42, 0, -15, 22, 16, 22, 42, 0], rough: 0.7, material: rock, shade: 0.36, hatch: -45, texture: stipple, open: yes}
      - {shape: body, points: [-16, 20, -13, 52, 3, 54, 6, 36, 9, 36, 10, 48, 14, 47, 17, 20], jitter: 1, rough: 0.5, material: rock, shade: 0.4, texture: fissures, open: yes}
hoodoo:
  tinted: yes
  size: [16, 32]
  variants:
    - - {shape: body, points: [-9, 0, -4, 8, -5, 14, -2, 21, -3, 27, 3, 27, 2, 20, 5, 13, 4, 8, 9, 0], jitter: 0.8, rough: 0.35, material: rock, shade: 0.42, texture: strata, open: yes}
      - {shape: body, points: [-7, 26, -5, 31, 3, 32, 7, 27], jitter: 0.7, rough: 0.3, material: rock, shade: 0.5, hatch: 60}
crater:
  tinted: yes
  size: [120, 26]
  variants:
    - - {prop: small crater, scale: [1.5, 2.7], stretch: [0.75, 1.05]}
small crater:
  tinted: yes
  size: [48, 10]
  variants:
    - - {shape: body, points: [-26, 0, -18, 3, -14, 8.5, 0, 10.5, 14, 8.5, 18, 3, 26, 0], rough: 0.3, material: rock, shade: 0.3, hatch: -45, texture: cracks, open: yes}
      - {shape: oval, y: 8, width: 27, height: 4.6, material: rock, shade: 1, hatch: 70}
      - {shape: body, points: [-13, 8, -8, 9.8, 0, 10.2, -5, 8.4, -6, 6.2], material: ink}
pit:
  tinted: yes
  size: [12, 2]
  variants:
    - - {shape: oval, width: [7, 12], height: 2.4, material: ground, shade: 1, hatch: 60, weight: 0.7}
spires:
  tinted: yes
  size: [80, 74]
  variants:
    - - {prop: spire, x: [14, 26], scale: [1.2, 1.7]}
      - {prop: spire, x: [-4, 4], scale: [1.7, 2]}
      - {prop: spire, x: [-28, -16], scale: [0.9, 1.4]}
spire:
  tinted: yes
  size: [18, 38]
  variants:
    - - {shape: body, lean: [-0.08, 0.08], points: [-12, 0, -6, 7, -4, 20, -2.6, 23, -1, 38, 1, 37, 3, 26, 4, 15, 6, 8, 12, 0], jitter: 0.6, rough: 0.3, material: rock, shade: 0.45, hatch: 97, texture: strata, open: yes}
    - - {shape: body, lean: [-0.08, 0.08], points: [-11, 0, -5, 8, -2.4, 24, -4.4, 30, -1, 37, 2, 36, 4, 29, 2, 23, 5, 7, 11, 0], jitter: 0.6, rough: 0.3, material: rock, shade: 0.45, hatch: 97, texture: strata, open: yes}
shard:
  variants:
    - - {shape: body, points: [-2.6, 0, -3.6, 21, 0, 28, 3.6, 22, 2.6, 0], material: glass}
      - {shape: body, points: [0.4, 0, 0.7, 20, 0, 28, 3.6, 22, 2.6, 0], material: glass, shade: 1, hatch: 75, weight: 0.6}
      - {shape: line, points: [-3.6, 21, 0.7, 20, 3.6, 22], weight: 0.6}
crystals:
  size: [24, 28]
  variants:
    - - {prop: shard, x: 4, lean: [0.25, 0.5], scale: [0.55, 0.85]}
      - {prop: shard, x: -4, lean: [-0.5, -0.25], scale: [0.5, 0.8]}
      - {prop: shard, lean: [-0.1, 0.1], scale: [0.85, 1.1]}
      - {prop: splinters, y: -0.5}
splinters:
  size: [10, 8]
  variants:
    - - {prop: shard, x: [-5, -2], lean: [-0.7, -0.3], scale: [0.15, 0.3], stretch: 1.5}
      - {prop: shard, x: [1, 4], lean: [0.1, 0.6], scale: [0.2, 0.32], stretch: 1.5}
crystal ridge:
  size: [90, 46]
  variants:
    - - {prop: crystals, x: [14, 26], scale: [0.9, 1.3]}
      - {prop: crystals, x: [-14, -4], scale: [1.3, 1.7]}
boulder:
  size: [16, 9]
  variants:
    - - {shape: body, points: [-8, 0, -7, 5, -2, 9, 4, 8, 8, 3, 8, 0], jitter: 1.2, rough: 0.25, material: rock, shade: 0.45, hatch: 62, texture: cracks}
      - {shape: body, points: [2, 0, 7, 1.6, 13, 0, 7, -0.7], material: ink}
      - {shape: body, x: [-9, -5], y: -0.6, points: [-3, 0, -2, 3, 1.5, 3.5, 3.5, 0], jitter: 0.5, material: rock, shade: 0.45, hatch: 62, chance: 0.7}
crag:
  size: [26, 24]
  variants:
    - - {shape: body, points: [0, 0, 3, 15, 8, 17, 12, 9, 15, 0], jitter: 1.5, rough: 0.4, material: rock, shade: 0.6, hatch: 70}
      - {shape: body, lean: [-0.1, 0.2], points: [-12, 0, -10, 11, -7, 13, -5, 23, 1, 25, 4, 15, 7, 0], jitter: 1.4, rough: 0.4, material: rock, shade: 0.42, hatch: 70, texture: cracks}
      - {prop: boulder, x: [-8, 8], y: -1, scale: 0.65}
pebbles:
  size: [10, 2]
  variants:
    - - {shape: body, points: [-2, 0, -1.4, 1.7, 0.8, 2, 2.2, 0], jitter: 0.4, material: rock, weight: 0.6}
      - {shape: body, points: [0.4, 0, 1, 1.7, 2.2, 0.4, 4.4, 0], material: ink}
      - {shape: oval, x: [-7, -4], y: [-1, 1], width: 1.8, height: 1.1, material: rock, weight: 0.5}
      - {shape: oval, x: [4, 8], y: [-2, -1], width: 1.1, height: 0.6, material: ink}
crack:
  size: [30, 2]
  variants:
    - - {shape: line, points: [-19, 0, -10, 1.6, -3, -0.4, 7, 1.4, 18, -0.4], jitter: 1, rough: 0.25, weight: 0.7}
      - {shape: line, points: [-3, -0.4, -6, -3, 2, -4.6, 11, -3, 8, 1], jitter: 0.7, weight: 0.5}
      - {shape: line, points: [-10, 1.6, -7, 3.8, 3, 4, 7, 1.4], jitter: 0.6, weight: 0.5, chance: 0.6}
salt ridge:
  size: [40, 4]
  variants:
    - - {shape: body, points: [-20, 0, -10, 3, -3, 2, 4, 5, 20, 0], rough: 0.5, material: plaster, shade: 0.4, hatch: -40, open: yes, weight: 0.7}
sand ripples:
  size: [24, 2]
  variants:
    - - {shape: line, points: [-12, 0, -5, 1.2, 2, -0.6, 11, 0.6], jitter: 0.5, smooth: 2, weight: 0.3}
      - {shape: line, x: 3, y: -1.8, points: [-10, 0, -5, 1.2, 2, -0.6, 9, 0.6], jitter: 0.5, smooth: 2, weight: 0.3}
pool:
  size: [36, 3]
  variants:
    - - {shape: body, stretch: [0.7, 1.3], points: [-16, 0, -20, 2, -6, 3.4, 4, 2, 20, 2.4, 14, -0.5, 2, -1.6, -16, 0], jitter: 0.6, smooth: 2, material: water, texture: tile, weight: 0.7}
      - {prop: rushes, x: [-16, 14], y: -1, chance: 0.7}
bank:
  tinted: yes
  size: [170, 16]
  variants:
    - - {shape: body, points: [-92, -2, -60, 5, -30, 15, 25, 16, 55, 6, 92, -2], jitter: 2, smooth: 1, rough: 0.5, material: land, shade: 1, hatch: 32, open: yes, weight: 1.2}
      - {prop: pebbles, x: [-50, -30], y: 4, scale: 2}
      - {prop: pebbles, x: [30, 50], y: 4, scale: 2}
islet:
  variants:
    - - {shape: body, points: [-70, -9, -60, 1, -40, 6, 40, 6, 58, 0, 70, -9, 20, -12, -30, -11], rough: 0.9, material: stone, shade: 0.3, hatch: 70, texture: cracks}
      - {prop: boulder, x: -58, y: -11}
      - {prop: boulder, x: 52, y: -12, scale: 1.2}
