title: Released
setting: sunlands
seed: 3
density: 1
map: {size: 6x5}
players: {around: start, within: 2}
