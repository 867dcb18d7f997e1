# The captions of the drawn views.
words:
  view_state: "{name} ({state})"
  view_surroundings: "{name}: the country round it"
  view_north: "{hex}, looking north"
  view_north_east: "{hex}, looking north-east"
  view_south_east: "{hex}, looking south-east"
  view_south: "{hex}, looking south"
  view_south_west: "{hex}, looking south-west"
  view_north_west: "{hex}, looking north-west"
