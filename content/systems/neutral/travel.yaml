# The travel rules. A name in {braces} prints that number: docs/rules.md lists the names.
travel:
  name: Hours and days
  summary: >-
    A hex is {hex_miles} miles across, and a party on foot travels about {pace} hours a day. Where an
    outcome is in doubt, settle it by the rules of your own game.
  moves: carry
  hex_miles: 6
  headings: none
  json_keys: {cost: hours, speed: hours_per_day}

  costs:
    plains: 2
    forest: 3
    hills: 3
    dense forest: 4
    desert: 4
    swamp: 4
    mountains: 6
    sea: none
    lake: none

  numbers:
    pace: 8
    road: 2
    river: 1
    rations: 1
    long_day: 4

  steps:
    morning:
      name: Morning
      text: The GM describes the weather, and the party says which way it will go.
    travel:
      name: Travel
      text: >-
        Count off the hours for each hex. The GM describes the country, and whatever is in plain
        sight. If the day ends part of the way there, finish tomorrow.
    meet:
      name: Encounters
      text: >-
        Each region says how many to expect in a day. The GM brings them in when it suits, by day or
        night, from the region’s or terrain’s table.
    evening:
      name: Evening
      text: The party finds a roof or makes camp. Each eats {rations} ration. Write up the log.

  activities:
    travel:
      name: Travel
      varies: terrain
      text: Reach the next hex. Foul weather may add to the time.
    search:
      name: Search a hex
      cost: 2
      text: Find what is hidden there, but not what is secret.
    halt:
      name: Halt
      cost: 1
      text: Share a meal, bargain, tend the hurt, or recover after a fight.
    forage:
      name: Forage or hunt
      cost: 4
      text: Feed the party for a day in green country, or half of it in barren.
    press_on:
      name: Press on
      varies: "+{long_day}"
      text: Travel up to {long_day} hours more, into the dusk. All end the day exhausted.

  checks:
    bearings:
      name: Finding the Way
      text: What the party has to steer by decides whether it can go astray.
      results:
        Sure: A road, trail, river, shore or local guide. They arrive.
        Unsure: Open country or a distant landmark. They stray only in fog, storm or darkness.
        Blind: >-
          Deep woods, marsh or trackless waste. Call for a test of navigation. If it fails, they
          enter a hex to one side of the one that they wanted.
    harm:
      name: Harm
      text: The text names five degrees. Give each what it would cost in your game.
      players: no
      results:
        Minor: A kick or a scald.
        Moderate: A blow from a sword.
        Serious: A fall from a roof.
        Grave: A rockfall. It would kill most people.
        Deadly: Even a hero may not survive it.

  notes:
    riding:
      name: Riding
      text: On a road or in open country, a mount halves the hours. Elsewhere it only carries more.
    boats:
      name: By boat
      text: A hex takes 2 hours on open water or downstream, and 4 upstream.
    hunger:
      name: Going without
      text: A day without food, or a night without sleep, brings exhaustion.
    rest:
      name: Rest
      text: A party on a long journey needs about one day’s rest in seven.

  dice:
    tests:
      name: Tests
      text: >-
        A test of strength, wits or the like is whatever your game uses for it. An easy one seldom
        fails, and a hard one fails more often than not.
    advantage:
      name: Advantage and disadvantage
      text: Use your game’s usual way of making a test easier or harder.
    exhaustion:
      name: Exhaustion
      text: All is harder until the traveller has eaten and slept.
    luck:
      name: A stroke of luck
      text: The player keeps it, to turn one later failure into a second chance.

  mapping:
    maps:
      name: Two maps
      text: The GM’s shows everything. The players draw theirs from what they are told.
      players: no
    mapper:
      name: The mapper
      text: >-
        One player marks each hex with a simple symbol or a letter. Discoveries go in the notebook
        by hex number.

  worked_day:
    hexes: 3
    lines:
      midday:
        when: midday
        name: An encounter
        text: The GM brings in some pedlars, who swap news in passing. It takes no time to speak of.
        note: Pedlars with news
      evening:
        when: end
        name: Evening
        text: The party makes camp in {hex}, and eats.

  estimates: The weather is fair, nobody strays or halts, and every hour goes on travel.
