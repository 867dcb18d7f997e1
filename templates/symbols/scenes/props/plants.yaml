oak:
  size: [30, 36]
  variants:
    - - {shape: crown, y: [22, 24], width: [28, 34], height: [21, 25]}
      - {shape: branches, width: 3.4, height: [8, 10], forks: 2, lean: [-0.12, 0.12]}
      - {shape: crown, x: [-4, 2], y: [25, 27], width: [22, 26], height: [15, 18]}
      - {prop: root shadow}
root shadow:
  variants:
    - - {shape: body, points: [-4, -0.2, -1.4, 1.4, 1.6, 1.4, 4, 0.4, 12, 0, 3, -0.8], material: ink}
poplar:
  size: [14, 42]
  variants:
    - - {shape: stem, points: [0, 0, 0, 12], width: 2, tip: 1.4}
      - {shape: crown, y: 18, width: [12, 14], height: 24}
      - {shape: crown, y: 32, width: [8, 10], height: [18, 22]}
willow:
  size: [24, 25]
  variants:
    - - {shape: blades, y: 9, width: 16, height: 17, count: 14}
      - {shape: crown, y: 19, width: 22, height: 11}
      - {shape: stem, lean: [-0.2, 0.2], points: [0, 0, 0.5, 6, 0, 11], smooth: 1, width: 4, tip: 5, texture: bark}
bush:
  size: [15, 9]
  variants:
    - - {shape: crown, x: [3, 5], y: 3.2, width: [8, 11], height: 6.5}
      - {shape: crown, x: -2, y: 4, width: [10, 13], height: [8, 10]}
fir:
  size: [17, 44]
  variants:
    - - {shape: stem, points: [0, 0, 0, 9], width: 2.2, tip: 1.8}
      - {shape: conifer, y: [4, 7], width: [17, 21], height: [34, 42], lean: [-0.03, 0.03]}
thorn:
  size: [28, 26]
  variants:
    - - {shape: branches, width: 2.6, height: 9, forks: 4, spread: 36, lean: [0.1, 0.35]}
      - {shape: crown, x: 7, y: 21, width: 20, height: 9}
      - {shape: crown, x: -5, y: 18, width: 11, height: 6}
dead tree:
  size: [24, 32]
  variants:
    - - {shape: branches, width: 3.2, height: [11, 14], forks: 4, spread: 34, lean: [-0.2, 0.2]}
      - {prop: tuft}
acacia:
  size: [36, 27]
  variants:
    - - {shape: branches, width: 2.2, height: 9, forks: 3, spread: 38, lean: [-0.15, 0.15]}
      - {shape: crown, x: [6, 9], y: 21, width: 20, height: 5.5}
      - {shape: crown, x: [-9, -6], y: 22, width: 20, height: 5.5}
      - {shape: crown, y: 24.5, width: 24, height: 6}
      - {prop: root shadow, scale: 0.8}
thorn bush:
  size: [13, 9]
  variants:
    - - {shape: branches, x: -1, width: 0.7, height: 3.4, forks: 3, lean: -0.5}
      - {shape: branches, x: 1, width: 0.7, height: 3.8, forks: 3, lean: 0.4}
      - {shape: blades, width: 9, height: 6, count: 7}
palm:
  size: [24, 42]
  variants:
    - - {shape: stem, points: [0, 0, 0.5, 12, 2, 24, 5, 34], smooth: 2, width: 2.8, tip: 1.7, texture: rings}
      - {shape: fronds, x: 5, y: 34, width: 14, count: 11}
      - {prop: tuft}
    - - {shape: stem, points: [0, 0, -2, 10, -3.5, 20, -3, 29], smooth: 2, width: 2.8, tip: 1.7, texture: rings}
      - {shape: fronds, x: -3, y: 29, width: 13, count: 11}
      - {prop: tuft}
jungle tree:
  size: [34, 48]
  variants:
    - - {shape: branches, width: 3.6, height: [18, 22], forks: 2, spread: 20}
      - {shape: line, points: [-11, 36, -12, 20, -6, 14, -2, 24], jitter: 1.5, smooth: 2, weight: 0.6}
      - {shape: line, points: [10, 36, 11, 24, 9, 12], jitter: 1.5, smooth: 2, weight: 0.6}
      - {shape: crown, x: [4, 9], y: 35, width: 26, height: 13, material: needle}
      - {shape: crown, x: [-6, -2], y: 40, width: 30, height: 15}
      - {prop: fern, scale: 1.4}
fern:
  size: [12, 6]
  variants:
    - - {shape: fronds, y: 0.5, width: 7.5, count: 6, spread: 62}
great fern:
  size: [22, 14]
  variants:
    - - {shape: fronds, y: 1, width: 16, count: 7, spread: 60, notch: 0.25}
tuft:
  size: [6, 4]
  variants:
    - - {shape: blades, width: [4, 7], height: [3, 4.6]}
      - {shape: line, points: [2.5, -0.3, 7, -0.3], weight: 0.4, chance: 0.6}
flowers:
  size: [6, 5]
  variants:
    - - {shape: blades, width: 6, height: 5.5, heads: 0.5}
tall grass:
  size: [12, 11]
  variants:
    - - {shape: blades, width: [10, 14], height: [9, 13], count: 14, heads: 0.15}
rushes:
  size: [7, 8]
  variants:
    - - {shape: blades, width: 6, height: [6, 9], heads: 0.3}
reeds:
  size: [15, 17]
  variants:
    - - {shape: blades, width: [11, 16], height: [15, 20], count: 13, heads: 0.35}
      - {shape: line, points: [-9, -0.6, 10, -0.6], weight: 0.5}
field:
  size: [56, 7]
  variants:
    - - {shape: body, points: [-30, 0, -17, 6, 30, 6, 20, 0], material: thatch, texture: furrows, weight: 0.4}
      - {prop: bush, x: [-14, 0], y: 5.5, scale: 0.5}
      - {prop: bush, x: [8, 26], y: 5.5, scale: 0.6}
cushion:
  size: [20, 7]
  variants:
    - - {prop: small cushion, x: [3, 6], y: 0.5, scale: [1.2, 1.6]}
      - {prop: small cushion, x: [-5, -2], scale: [1.5, 2.1]}
      - {shape: blades, x: -3, y: 5, width: 7, height: 6, count: 3, heads: 1, chance: 0.6}
small cushion:
  size: [8, 3]
  variants:
    - - {shape: body, points: [-4.4, 0, -3.6, 3.4, 3, 3.8, 4.4, 0], smooth: 2, material: thatch, shade: 0.4, hatch: 50, texture: stipple, weight: 0.75}
spore stalk:
  variants:
    - - {shape: stem, points: [0, 0, -1, 10, 1, 20, 0, 26], smooth: 2, width: 1.1, tip: 0.5}
      - {shape: oval, y: 28, width: 4.6, height: 6.4, material: tile, shade: 0.4, weight: 0.8}
      - {shape: line, points: [0, 31, 0.6, 34], weight: 0.7}
spore stalks:
  size: [18, 32]
  variants:
    - - {prop: spore stalk, x: 2, lean: [0.15, 0.3], scale: [0.6, 0.8]}
      - {prop: spore stalk, x: -2, lean: [-0.3, -0.15], scale: [0.5, 0.8]}
      - {prop: spore stalk, lean: [-0.05, 0.1]}
      - {prop: small cushion, scale: 1.4}
mushroom:
  size: [26, 36]
  variants:
    - - {shape: oval, x: 1, y: 25, width: 29, height: 6, material: cap, shade: 1, hatch: 80}
      - {shape: stem, points: [0, 0, -2, 9, 1, 18, 1, 26], smooth: 2, width: 6, tip: 3, material: stone}
      - {shape: body, points: [-14, 25, -11, 34, 2, 37.5, 13, 33, 16, 25, 16, 25, 1, 28, -14, 25], smooth: 2, material: cap, shade: 0.3, hatch: 60}
      - {shape: oval, x: -6, y: 31, width: 4, height: 2.4, material: plaster, weight: 0.5}
      - {shape: oval, x: 1, y: 33.5, width: 3.4, height: 2, material: plaster, weight: 0.5}
    - - {shape: stem, points: [0, 0, 2, 10, -1, 20, 0, 28], smooth: 2, width: 4.6, tip: 2.4, material: stone}
      - {shape: body, points: [-9, 24, -7, 32, -3, 41, 3, 41, 7, 32, 9, 24, 9, 24, 0, 22, -9, 24], smooth: 2, material: cap, shade: 0.35, hatch: 100, texture: cloth}
    - - {shape: stem, points: [0, 0, -1, 10, 1, 20, 0, 31], smooth: 2, width: 5, tip: 2.4, material: stone}
      - {shape: body, points: [-12, 17, -4, 22, 5, 22, 12, 16, 12, 16, 0, 15.5, -12, 17], smooth: 2, material: tile, shade: 0.3, hatch: 60}
      - {shape: body, points: [-9, 29, -3, 34, 4, 34, 9, 29, 9, 29, 0, 28, -9, 29], smooth: 2, material: tile, shade: 0.3, hatch: 60}
toadstools:
  size: [9, 8]
  variants:
    - - {prop: mushroom, x: 3, lean: 0.2, scale: [0.13, 0.18]}
      - {prop: mushroom, x: -2, lean: -0.1, scale: [0.18, 0.26]}
tendril:
  variants:
    - - {shape: stem, points: [0, 0, -3, 9, 3, 18, -1, 28, 3, 34, 8, 32, 7, 27, 4, 28, 5, 30], jitter: 0.5, smooth: 2, width: 3.4, tip: 0.5, material: tendril}
    - - {shape: stem, points: [0, 0, 2, 9, -2, 19, 1, 27, -4, 32, -8, 28, -7, 23], jitter: 0.7, smooth: 2, width: 3, tip: 0.6, material: tendril}
      - {shape: oval, x: -7, y: 21.5, width: 3.6, height: 5, material: sun, shade: 0.35, weight: 0.7}
tendrils:
  size: [22, 33]
  variants:
    - - {prop: tendril, x: 4, lean: [0.15, 0.35], scale: [0.6, 0.8]}
      - {prop: tendril, x: -4, lean: [-0.35, -0.15], scale: [0.55, 0.8]}
      - {prop: tendril, lean: [-0.08, 0.08]}
      - {prop: rushes, scale: 1.1}
