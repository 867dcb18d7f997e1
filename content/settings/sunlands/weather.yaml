tables:
  weather:
    roll: 2d6
    rows:
      2:
        spring: Sandstorm, black by noon. Each hex costs <<extra travel>>.
        summer: Furnace wind. Double water. Each hex costs <<extra travel>>.
        autumn: Cloudburst; gullies flood. Each hex costs <<extra travel>>.
        winter: Freezing, gritty gale. Each hex costs <<extra travel>>.
      3-4:
        spring: Blowing dust. Travellers have <<navigation penalty>>.
        summer: Killing heat. Anyone travelling at noon must <<roll endurance>> or <<be exhausted>>.
        autumn: Dry thunder, and sparks on every buckle.
        winter: Bitter night. Anyone without a fire must <<roll endurance>> or <<be exhausted>>.
      5-6:
        spring: Gusty, with dust dancers on every side.
        summer: White sky, no shadows, mirages from mid-morning.
        autumn: Heavy and yellow. Flies and short tempers.
        winter: A thin, steady north wind. Lips crack.
      7:
        spring: Warm and clear.
        summer: Hot, still and cloudless.
        autumn: Hot by day, mild by night.
        winter: Bright, cool and good for walking.
      8-9:
        spring: Hot by noon, with an evening breeze.
        summer: A dry wind, like an opened oven.
        autumn: So clear that far hills look near.
        winter: Frost at dawn, gone in minutes.
      10-11:
        spring: Heavy dew. Spread cloths gather a ration.
        summer: High haze takes the edge off the sun.
        autumn: Clouds build, trail rain, and none lands.
        winter: Dawn fog. Spread cloths gather a ration.
      12:
        spring: A shower, then flowers. Foraging is at <<bonus>>.
        summer: One cloud. Everyone tries to walk under it.
        autumn: A cool wind, smelling of distant rain.
        winter: Soft rain all day. Fill every skin.
