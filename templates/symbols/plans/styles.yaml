# How each style of plan is drawn. README.md describes the keys.
built:
  tint: "#e6dcc6"
  bands: [{pen: ink, width: 15}]
  texture: hatch
  litter: cracks
building:
  tint: "#e8e6c8"
  bands: [{pen: masonry, width: 40}]
  room_margin: 30
  ground: tufts
  yard: gravel
  signs: {door: wide door, locked: wide locked, wall: wide wall, secret: ringed secret}
  litter: cracks
cave:
  tint: "#ddd3c0"
  bands: [{pen: ink, width: 13}]
  texture: crags
  litter: pebbles
  is_organic: true
  roughness: 8
  warp: 75
  has_shortened_passages: true
mine:
  tint: "#dcd6cc"
  bands: [{pen: ink, width: 14}]
  texture: seams
  litter: pebbles
  roughness: 6
  prop: timbers
  has_shortened_passages: true
barrow:
  tint: "#dde0bd"
  bands:
    - {pen: tint, width: 78}
    - {pen: ink, width: 12}
  kerb: kerbstones
  texture: stipple
  litter: pebbles
  roughness: 3
  has_shortened_passages: true
sandstone:
  tint: "#f0dab0"
  bands:
    - {pen: tint, width: 84}
    - {pen: ink, width: 21}
  texture: strata
  litter: cracks
hull:
  tint: "#c3cfd6"
  bands:
    - {pen: ink, width: 64}
    - {pen: metal, width: 56}
    - {pen: ink, width: 12}
  kerb: ribs
  chamfer: 42
grown:
  tint: "#dccbe0"
  bands:
    - {pen: tint, width: 60}
    - {pen: ink, width: 13}
  texture: cells
  is_organic: true
  is_smooth: true
  warp: 85
  has_shortened_passages: true
