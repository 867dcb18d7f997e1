# The keyed buildings, by `kind`. Any other kind is drawn as `house`.
#
# size: the length along the street and the depth, in yards.
# distance: how far from the market it belongs, where 1 is the edge of the settlement.
# by: what it stands beside, unless the building states that.
# parts: in drawing order, a roof and its left, front, right and back, from 0 to 1.
house: {size: [15, 12], distance: 0.55, parts: [[gable, 0.55, 0.3, 1, 1], [hip, 0, 0, 1, 0.62]]}
hall:
  size: [27, 16]
  distance: 0.15
  parts: [[gable, 0.38, 0, 0.62, 0.7], [gable, 0, 0.25, 1, 0.87], [hip, 0, 0.05, 0.26, 1], [hip, 0.74, 0.05, 1, 1]]
keep:
  size: [27, 27]
  distance: 0.7
  parts:
    - [court, 0.08, 0.08, 0.92, 0.92]
    - [flat, 0.28, 0.36, 0.72, 0.8]
    - [flat, 0.38, 0, 0.62, 0.18]
    - [round, 0, 0, 0.26, 0.26]
    - [round, 0.74, 0, 1, 0.26]
    - [round, 0, 0.74, 0.26, 1]
    - [round, 0.74, 0.74, 1, 1]
temple:
  size: [30, 20]
  distance: 0.3
  parts:
    - [round, 0.72, 0.29, 1, 0.71]
    - [gable, 0.5, 0, 0.74, 1]
    - [gable, 0.1, 0.27, 0.86, 0.73]
    - [spire, 0, 0.28, 0.293, 0.72]
inn:
  size: [22, 19]
  distance: 0.4
  by: road
  parts: [[court, 0.05, 0.1, 0.95, 0.95], [gable, 0, 0.2, 0.3, 1], [gable, 0.72, 0.2, 1, 0.85], [hip, 0, 0, 1, 0.42]]
shop: {size: [13, 15], distance: 0.25, parts: [[stall, 0.1, 0, 0.9, 0.25], [gable, 0.45, 0.5, 0.95, 1], [gable, 0, 0.2, 1, 0.72]]}
market:
  size: [24, 16]
  distance: 0.1
  parts: [[stall, 0.02, 0, 0.28, 0.26], [stall, 0.37, 0, 0.63, 0.26], [stall, 0.72, 0, 0.98, 0.26], [hip, 0, 0.36, 1, 1]]
smithy:
  size: [19, 13]
  distance: 0.7
  parts: [[court, 0.4, 0.05, 1, 0.95], [gable, 0, 0, 0.52, 1], [round, 0.64, 0.42, 0.92, 0.83]]
mill:
  size: [17, 14]
  distance: 0.9
  by: river
  parts: [[stall, 0.22, 0, 0.78, 0.24], [gable, 0.55, 0.5, 1, 1], [gable, 0, 0.24, 1, 0.8]]
wharf:
  size: [25, 16]
  distance: 0.5
  by: water
  parts: [[stall, 0, 0, 1, 0.24], [gable, 0, 0.24, 0.333, 1], [gable, 0.333, 0.24, 0.667, 1], [gable, 0.667, 0.24, 1, 1]]
tower: {size: [14, 14], distance: 0.8, parts: [[flat, 0.34, 0, 0.66, 0.3], [round, 0.06, 0.12, 0.94, 1]]}
gate:
  size: [22, 10]
  distance: 0.92
  by: road
  parts: [[gable, 0.2, 0.18, 0.8, 0.82], [spire, 0, 0.06, 0.36, 0.94], [spire, 0.64, 0.06, 1, 0.94]]
yard:
  size: [24, 19]
  distance: 0.85
  parts: [[court, 0.02, 0.03, 0.98, 0.97], [stall, 0.76, 0.1, 0.94, 0.5], [gable, 0, 0, 0.27, 0.75], [gable, 0, 0.66, 0.8, 1]]
