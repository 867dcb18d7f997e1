# The fixed words on the plans of settlements.
words:
  town_road_to: To {place}
  town_scale: "{n} yards"
