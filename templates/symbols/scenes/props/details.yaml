# People, animals, and small things on the ground or in the sky.
walker:
  variants:
    - - {shape: body, points: [-1.8, 0, -1, 3, -2.3, 2.8, -1.3, 8.2, 0, 9, 1.3, 8.2, 2, 3, 1, 3, 1.5, 0, 0.6, 0, 0, 2.8, -0.9, 0], material: ink}
      - {shape: body, points: [-2.6, 3.2, -1.5, 8.2, 0.4, 8.4, 0.2, 3], material: banner, weight: 0.6}
      - {shape: oval, y: 9.8, width: 2, height: 2.3, material: ink}
      - {shape: line, points: [3.2, 0, 2.7, 12], weight: 0.6}
      - {shape: line, points: [1, 7.4, 2.9, 6.4], weight: 1}
      - {shape: line, points: [-2, -0.2, 7, -0.2], weight: 0.6}
    - - {shape: body, points: [-1.5, 0, -1.2, 4, -1.4, 8, 0, 8.8, 1.4, 8, 1.4, 4, 1.9, 0, 0.9, 0, 0, 3.6, -0.6, 0], material: ink}
      - {shape: oval, x: -1.4, y: 6.4, width: 3, height: 4, material: thatch, weight: 0.6}
      - {shape: oval, x: 0.2, y: 9.6, width: 1.9, height: 2.2, material: ink}
      - {shape: line, points: [-1.6, 10, 2, 10.2], weight: 0.8}
      - {shape: line, points: [-2, -0.2, 6, -0.2], weight: 0.6}
walker/alien:
  variants:
    - - {shape: body, points: [-1.8, 0, -1.4, 4, -1.8, 8, 1.8, 8, 1.5, 4, 2, 0, 0.8, 0, 0, 3.6, -0.6, 0], material: ink}
      - {shape: body, points: [-3, 4.6, -3, 8, -1, 8, -1, 4.6], material: cloth, weight: 0.6}
      - {shape: oval, y: 9.5, width: 3.2, height: 3.2, material: glass, weight: 0.8}
      - {shape: line, points: [-2.6, 8, -3, 13], weight: 0.4}
      - {shape: line, points: [-2, -0.2, 6, -0.2], weight: 0.6}
pack animal:
  variants:
    - - {shape: body, points: [-5, 0, -4.8, 4, -5.8, 3, -5.2, 7, -3, 7.6, 2.6, 7.4, 5, 10, 5.2, 11.6, 6, 10.2, 8.4, 7.8, 7.6, 7.1, 5.8, 8, 4.2, 4.8, 4.6, 0, 3.8, 0, 3.1, 3.8, 2.2, 0, 1.5, 0, 1.8, 4, -2.4, 4, -2, 0, -2.8, 0, -3.7, 3.4, -4.2, 0], material: ink}
      - {shape: body, points: [-3.2, 4.8, -3, 9, 1.4, 9.2, 1.8, 4.8], material: thatch, weight: 0.6}
pack animal/desert:
  variants:
    - - {shape: body, points: [-5.4, 0, -5, 5, -5.6, 9, -3.4, 11, -1, 13, 1.6, 11, 3.6, 9.4, 5.4, 9.8, 6, 13.6, 7.4, 14.2, 9.6, 13.2, 9.4, 12.4, 7.6, 12.4, 6.8, 8.4, 3.8, 6.6, 4.4, 0, 3.6, 0, 2.6, 5.6, 1.6, 0, 0.9, 0, 1.2, 6.4, -2.8, 6.8, -2.2, 0, -3, 0, -4, 5, -4.6, 0], material: ink}
      - {shape: body, points: [-3.2, 8, -2.6, 13.2, 0.8, 13.2, 1.4, 8], material: cloth, weight: 0.6}
pack animal/alien:
  variants:
    - - {shape: body, points: [-8, 3, -7, 8, 0, 8, 1, 11, 5, 11, 8, 6, 8, 3], material: metal, shade: 0.25}
      - {shape: body, points: [2, 7, 2.4, 10, 4.6, 10, 6.2, 7], material: ink}
      - {shape: stem, points: [-8, 1.6, 8, 1.6], width: 3.2, material: ink}
      - {shape: line, points: [-6, 8, -7, 15], weight: 0.4}
travellers:
  variants:
    - - {prop: pack animal, x: -7, y: 0.4}
      - {prop: walker, x: 7}
    - - {prop: walker, x: 4, y: 1.5, scale: 0.92}
      - {prop: walker, x: -4}
    - - {prop: walker, x: 9, y: 2.5, scale: 0.88}
      - {prop: walker, x: 1, y: 1, scale: 0.95}
      - {prop: walker, x: -8}
sheep:
  size: [20, 5]
  variants:
    - - {prop: ewe, x: [-9, -4], y: 2}
      - {prop: ewe, x: [2, 8]}
ewe:
  variants:
    - - {shape: line, points: [-1.6, 0, -1.6, 2, 1.6, 2, 1.6, 0], weight: 0.8}
      - {shape: oval, y: 3, width: 5.6, height: 3.4, material: plaster, weight: 0.6}
      - {shape: oval, x: 3.2, y: [1.6, 3.8], width: 1.9, height: 1.5, material: ink}
boat:
  size: [26, 28]
  variants:
    - - {shape: line, points: [0, 3, 0, 28], weight: 0.8}
      - {shape: body, points: [-12, 7, -4, 20, 7, 30, 7, 30, 9, 16, 7, 6, 7, 6, -12, 7], smooth: 1, material: plaster, shade: 0.25, weight: 0.8}
      - {shape: body, points: [-10, 0, -14, 5.5, 0, 3.4, 14, 5, 10, 0], material: ink}
      - {shape: line, points: [-12, -1.6, 13, -1.6], weight: 0.9}
bird:
  variants:
    - - {shape: line, points: [-3.4, 0.8, -1.4, 1.9, 0, 0, 0, 0, 1.6, 2.1, 3.6, 1.3], jitter: 0.4, smooth: 1, weight: 1.3}
flock:
  variants:
    - - {prop: bird}
      - {prop: bird, x: [7, 12], y: [2, 7], scale: 0.8}
      - {prop: bird, x: [-14, -7], y: [-6, 3], scale: 0.7}
      - {prop: bird, x: [14, 22], y: [-5, 1], scale: 0.6, chance: 0.6}
sun:
  variants:
    - - {shape: oval, width: 25, height: 25, material: cloud, weight: 0}
      - {shape: oval, width: 17, height: 17, material: sun}
sun/alien:
  variants:
    - - {shape: oval, width: 31, height: 31, material: cloud, weight: 0}
      - {shape: oval, width: 24, height: 24, material: red sun}
    - - {shape: oval, width: 17, height: 17, material: stone, shade: 0.4, hatch: 50, texture: stipple}
      - {shape: oval, x: [20, 34], y: [-8, 8], width: 9, height: 9, material: sun, shade: 0.4, hatch: 50}
      - {shape: oval, x: [-36, -20], y: [-6, 10], width: 6, height: 6, material: slate, shade: 0.4, hatch: 50}
smoke:
  variants:
    - - {shape: line, points: [0, 0, -1.5, 4, 3, 8, 1, 12, 8, 15, 13, 18], jitter: 0.8, smooth: 2, weight: 0.4}
      - {shape: line, points: [0.6, 1, 1, 4, 5, 7, 5, 11, 12, 13], jitter: 0.8, smooth: 2, weight: 0.2}
flag:
  variants:
    - - {shape: line, points: [0, 0, 0, 11], weight: 0.8}
      - {shape: body, points: [0, 7, 0, 11, 4, 10, 7, 10.5, 11, 8.5, 6, 8, 3, 7], material: banner, weight: 0.6}
fence:
  variants:
    - - {shape: line, points: [-12, 2, 12, 2.4], rough: 0.2, weight: 0.7}
      - {shape: line, points: [-12, 4.2, 12, 4.4], rough: 0.2, weight: 0.7}
      - {shape: line, points: [-10, 0, -10.2, 5.6], weight: 1.4}
      - {shape: line, points: [-3, 0, -2.7, 5.6], weight: 1.4}
      - {shape: line, points: [4, 0, 3.8, 5.6], weight: 1.4}
      - {shape: line, points: [11, 0, 11.4, 5.6], weight: 1.4}
rib:
  variants:
    - - {shape: stem, points: [0, 0, -3, 5, -2, 10, 3, 13], smooth: 2, width: 1.7, tip: 0.6, material: plaster}
ribs:
  size: [22, 13]
  variants:
    - - {prop: rib, x: 9, scale: 0.55}
      - {prop: rib, x: 5, scale: 0.75}
      - {prop: rib, x: 0.5, scale: 0.9}
      - {prop: rib, x: -4}
      - {prop: rib, x: -9, scale: 0.85}
      - {prop: pebbles}
rubble:
  variants:
    - - {shape: block, x: [-9, -5], width: 5, height: 3, depth: 2, lean: [-0.3, 0.3], texture: ""}
      - {prop: boulder, x: [0, 3], scale: 0.55}
      - {shape: block, x: [8, 12], y: -1.5, width: 4, height: 2.4, depth: 1.6, texture: ""}
desolation:
  variants:
    - - {prop: rubble, x: [-30, -15]}
      - {prop: rubble, x: [12, 30], y: -1}
      - {prop: rushes, x: [-10, 8], y: -1}
      - {prop: flock, x: [-15, 15], y: 48}
campfire:
  variants:
    - - {prop: smoke, y: 5, scale: 1.5}
      - {shape: body, points: [-2.4, 0.6, -2, 4, -0.8, 2.8, 0.3, 6.4, 1.3, 3, 2.2, 4, 2.4, 0.6], material: sun, weight: 0.6}
      - {shape: line, points: [-4, 0, 4, 1.2], weight: 1.6}
      - {shape: line, points: [-4, 1.2, 4, 0], weight: 1.6}
steps:
  variants:
    - - {shape: block, y: -2, width: 16, height: 2, depth: 1.5, texture: ""}
      - {shape: block, x: -1, y: -4, width: 20, height: 2, depth: 1.5, texture: ""}
