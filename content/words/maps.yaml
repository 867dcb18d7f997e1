# The fixed words on maps.
words:
  map_terrain: Terrain and travel cost
  map_places: Places
  map_places_atlas: Places on the next maps
  map_no_way: not on foot
  map_river: River
  map_road: Road
  map_trail: Trail
  map_border: Border
  map_journey: Route so far
  map_ended: Cleared or deserted
  map_unexplored: Unexplored
  map_north: "N"
  map_lost: Lost? Roll a d6
  map_scale: One hex is {n} miles
  map_scale_one: One hex is 1 mile
  map_sheet: Map {n}
  map_sheet_of: Map {n} of {of}
  map_sheet_hexes: Hexes {first} to {last}
  map_joins: Joins map {n}
  map_pencil_key: Signs for your pencil
  map_pencil_settlement: Settlement
  map_pencil_stronghold: Stronghold
  map_pencil_ruin: Ruin
  map_pencil_cave: Cave
  map_pencil_landmark: Landmark
  map_pencil_danger: Danger
  map_pencil_river: River
  map_pencil_road: Road
