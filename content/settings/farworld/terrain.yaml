terrain:
  moss plains:
    like: plains
    symbol: moss
    colour: "#f6e9c0"
    letter: O
    height: 0.27
    wet: 0.42
    settled: 1
    names: moss name
    encounters: [moss plains by card, moss plains by dice]
  fungus forest:
    like: forest
    symbol: fungus
    colour: "#dcc4e2"
    letter: U
    height: 0.42
    wet: 0.72
    settled: 0.5
    names: fungus name
    encounters: [fungus forest by card, fungus forest by dice]
  crystal fields:
    like: desert
    symbol: crystals
    colour: "#f1f6f8"
    letter: X
    height: 0.4
    wet: 0.06
    settled: 0.2
    names: crystal name
    encounters: [crystal fields by card, crystal fields by dice]
  crater lands:
    like: hills
    symbol: craters
    colour: "#f0d3b8"
    letter: C
    height: 0.67
    wet: 0.28
    settled: 0.5
    names: crater name
    encounters: [crater lands by card, crater lands by dice]
  spires:
    like: mountains
    symbol: spires
    colour: "#cdb3b0"
    letter: I
    height: 0.95
    wet: 0.4
    settled: 0.15
    names: spire name
    encounters: [spires by card, spires by dice]
  tendril marsh:
    like: swamp
    symbol: tendrils
    colour: "#afd0b6"
    letter: "N"
    height: 0.05
    wet: 0.95
    settled: 0.25
    names: marsh name
    encounters: [tendril marsh by card, tendril marsh by dice]
  sea:
    encounters: [sea by card, sea by dice]
  lake:
    encounters: [lake by card, lake by dice]

kinds:
  dome: {symbol: dome, rank: 4, tags: [lived-in], style: building}
  mast: {symbol: tower, rank: 4, tags: [lived-in], style: building}
  rocket camp: {symbol: rocket, rank: 3, tags: [lived-in], style: hull}
  rocket: {symbol: rocket, rank: 3, tags: [ruin], style: hull}
  machine: {symbol: machine, rank: 3, tags: [ruin]}
  dead dome: {symbol: dome, rank: 3, tags: [ruin], style: building}
  vault: {symbol: dungeon, rank: 4, tags: [underground]}
  crystal: {symbol: crystal, rank: 2, tags: [wild]}
  crater: {symbol: rock, rank: 1, tags: [wild]}
