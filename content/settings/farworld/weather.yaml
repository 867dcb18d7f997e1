# Four seasons: seep (the thaw), glare (the sun at its nearest), sporefall and longdusk.
tables:
  weather:
    roll: 2d6
    rows:
      2:
        seep: Three-moon flood. Each hex costs <<extra travel>>.
        glare: Sun flare; seek shade. Each hex costs <<extra travel>>.
        sporefall: Spore blizzard. Each hex costs <<extra travel>>.
        longdusk: Black frost and gale. Each hex costs <<extra travel>>.
      3-4:
        seep: Warm red rain, with tadpoles in it.
        glare: Dry lightning. Skiffs stay moored.
        sporefall: Yellow haze. Go masked, or <<roll poison>> to avoid <<exhaustion>>.
        longdusk: Violet snow, which squeaks and holds tracks well.
      5-6:
        seep: Ground mist to the waist until noon.
        glare: Hot wind. Everyone needs double water.
        sporefall: Drifting floss. Uncovered food sprouts by evening.
        longdusk: Still and bitter, with the sun on the horizon.
      7:
        seep: Mild and dripping. Growth is audible.
        glare: Cloudless, under a huge red sun.
        sporefall: Soft, dim and smelling of yeast.
        longdusk: Cold copper twilight all day.
      8-9:
        seep: Quick showers and triple rainbows.
        glare: High green cloud and a good skiff breeze.
        sporefall: A clean wind; the view opens for miles.
        longdusk: Clear. All three moons are up at noon.
      10-11:
        seep: Moons in line. Jumps go twice as far.
        glare: Static in the air. Each cell regains one shot.
        sporefall: Sticky drizzle. Ray lenses foul; range is halved.
        longdusk: Aurora bright enough to march by.
      12:
        seep: Hail that bounces for minutes. Take cover.
        glare: Glass-dust storm. Each hex costs <<extra travel>>.
        sporefall: Manna mould falls. Foraging succeeds for anyone who tries.
        longdusk: Meteor storm. Each hex costs <<extra travel>>.
