terrain:
  dunes:
    {like: desert, symbol: dunes, colour: "#f8e2a6", letter: U, height: 0.3, wet: 0.02,
     settled: 0.1, names: dunes name, also: [dune, sand sea],
     encounters: [dunes by card, dunes by dice]}
  stony desert:
    {like: hills, symbol: stones, colour: "#e6dbc8", letter: R, height: 0.5, wet: 0.15,
     settled: 0.3, names: stony name, also: [gravel, gravel plain],
     encounters: [stony desert by card, stony desert by dice]}
  salt flat:
    {like: plains, symbol: cracks, colour: "#faf8f3", letter: X, height: 0.08, wet: 0.1,
     settled: 0.1, names: flat name, also: [salt, salt pan, salt flats],
     encounters: [salt flat by card, salt flat by dice]}
  scrub:
    {like: plains, symbol: scrub, colour: "#ebedc6", letter: C, height: 0.35, wet: 0.45,
     settled: 0.7, names: scrub name, also: [scrubland, thorn scrub],
     encounters: [scrub by card, scrub by dice]}
  palm groves:
    {like: forest, symbol: palms, colour: "#b9d6a2", letter: G, height: 0.18, wet: 0.85,
     settled: 1, names: groves name, also: [palms, palm grove],
     encounters: [palm groves by card, palm groves by dice]}
  badlands:
    {like: dense forest, symbol: mesas, colour: "#e8bf9f", letter: B, height: 0.7, wet: 0.2,
     settled: 0.2, names: badlands name, also: [mesas, canyons],
     encounters: [badlands by card, badlands by dice]}
  bare mountains:
    {like: mountains, symbol: crags, colour: "#c4b5ae", letter: K, height: 0.95, wet: 0.3,
     settled: 0.12, names: range name, also: [crags],
     encounters: [bare mountains by card, bare mountains by dice]}
  sea: {encounters: [sea by card, sea by dice]}
  lake: {encounters: [lake by card, lake by dice]}

kinds:
  oasis: {symbol: oasis, rank: 2, tags: [wild]}
  dungeon: {style: sandstone}
  tomb: {style: sandstone}
  pyramid: {style: sandstone}
