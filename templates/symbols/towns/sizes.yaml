# The dimensions of a settlement's plan, in yards, from each `rank` upwards. See `TownSize`.
0: {width: 250, radius: 54, spoke_count: 2, lane_count: 0, density: 0.42, market_radius: 12}
7: {width: 300, radius: 72, spoke_count: 3, lane_count: 3, density: 0.6, market_radius: 15}
8: {width: 370, radius: 95, spoke_count: 4, lane_count: 24, density: 0.95, market_radius: 18}
9: {width: 450, radius: 127, spoke_count: 5, lane_count: 70, density: 1, market_radius: 21, is_walled: yes}
