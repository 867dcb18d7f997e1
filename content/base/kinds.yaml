# The kinds of place that every campaign knows. A tie may ask for a kind or for one of its tags.
# `rank` orders settlements, and decides which place is drawn when a hex holds several.
kinds:
  city: {symbol: city, rank: 9, tags: [settlement, lived-in], style: building}
  town: {symbol: town, rank: 8, tags: [settlement, lived-in], style: building}
  village: {symbol: village, rank: 7, tags: [settlement, lived-in], style: building}
  hamlet: {symbol: hamlet, rank: 6, tags: [settlement, lived-in], style: building}
  castle: {symbol: castle, rank: 5, tags: [lived-in], style: building}
  keep: {symbol: castle, rank: 5, tags: [lived-in], style: building}
  tower: {symbol: tower, rank: 4, tags: [lived-in], style: building}
  temple: {symbol: temple, rank: 4, tags: [lived-in, holy], style: building}
  inn: {symbol: inn, rank: 3, tags: [lived-in], style: building}
  farm: {symbol: house, rank: 2, tags: [lived-in], style: building}
  mill: {symbol: mill, rank: 2, tags: [lived-in], style: building}
  house: {symbol: house, rank: 2, tags: [lived-in], style: building}
  camp: {symbol: camp, rank: 2, tags: [lived-in], style: building}
  ruin: {symbol: ruin, rank: 3, tags: [ruin], style: building}
  wreck: {symbol: wreck, rank: 2, tags: [ruin], style: building}
  battlefield: {symbol: battlefield, rank: 2, tags: [wild]}
  dungeon: {symbol: dungeon, rank: 4, tags: [ruin, underground]}
  tomb: {symbol: tomb, rank: 3, tags: [underground]}
  pyramid: {symbol: pyramid, rank: 4, tags: [ruin, underground]}
  cave: {symbol: cave, rank: 2, tags: [underground], style: cave}
  mine: {symbol: mine, rank: 2, tags: [underground], style: mine}
  lair: {symbol: lair, rank: 2, tags: [wild], style: cave}
  shrine: {symbol: shrine, rank: 2, tags: [holy], style: building}
  stones: {symbol: stones, rank: 2, tags: [holy, wild]}
  monument: {symbol: obelisk, rank: 2, tags: [wild]}
  crossing: {symbol: bridge, rank: 2, tags: []}
  grove: {symbol: tree, rank: 1, tags: [wild]}
  spring: {symbol: spring, rank: 1, tags: [wild]}
  well: {symbol: well, rank: 1, tags: [wild]}
  rock: {symbol: rock, rank: 1, tags: [wild]}
  landmark: {symbol: landmark, rank: 1, tags: [wild]}
  encounter: {symbol: encounter, rank: 0, tags: []}
