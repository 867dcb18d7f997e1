# The travel rules. A name in {braces} prints that number: docs/rules.md lists the names.
travel:
  name: Wilderness travel
  summary: >-
    The party has so many miles to spend each day. A hex is {hex_miles} miles across, but rough
    country costs more than that. Each of the day’s checks is a d6, and a low roll is a hit.
  moves: carry
  mounts: yes
  hex_miles: 6
  cost_scale: 3
  json_keys: {cost: miles, speed: miles_per_day}

  costs:
    plains: 6
    forest: 9
    hills: 9
    desert: 9
    dense forest: 12
    swamp: 12
    mountains: 12
    sea: none
    lake: none

  chances:
    lost:
      name: Lost
      ways: never
      terrain: {plains: 1, forest: 1–2, hills: 1–2, desert: 1–3, dense forest: 1–3, swamp: 1–3,
                mountains: 1–2, sea: 1–2, lake: 1–2}
    encounter:
      name: Encounter
      ways: as terrain
      terrain: {plains: 1, forest: 1–2, hills: 1–2, desert: 1–2, dense forest: 1–3, swamp: 1–3,
                mountains: 1–3, sea: 1–2, lake: 1–2}

  numbers:
    pace: 18
    speed_divisor: 5
    road: 4
    river: 3
    rations: 1
    hour: 3
    forage: 1
    hunt: 3
    marching_days: 6
    boat: 24

  steps:
    dawn:
      name: Dawn
      text: The GM rolls or picks the weather. The party says which way it will go.
    miles:
      name: Count miles
      text: >-
        Divide the slowest movement, in feet a turn, by {speed_divisor}. If none is known, take
        {pace}. Riders use the mount’s. Add any miles carried over.
    march:
      name: March
      text: >-
        Pay for each hex to enter it. Make one lost check, before the day’s first move off a road or
        trail. If the party camps on its way to a hex that it can’t afford, carry its miles over.
    midday:
      name: Midday
      text: After the move that spends half the miles, or on a day in camp, make an encounter check.
    dusk:
      name: Dusk
      text: >-
        Make the foraging check. Each uses {rations} ration of food and water, or gains a level of
        exhaustion.
    night:
      name: Night
      text: Unless the party is in a settlement, make another encounter check.

  activities:
    travel:
      name: Travel
      varies: terrain
      text: Enter the next hex, and see what is in plain sight there. The weather may add to the cost.
    search:
      name: Search a hex
      cost: 6
      text: Find what is hidden there, but not what is secret. A night in a settlement does the same.
    delay:
      name: Delay
      varies: "{hour}"
      text: >-
        For each hour lost to a fight, a parley or a ruin. A few words in passing are free, and so
        is any delay once the miles are gone.
    forced_march:
      name: Forced march
      varies: +half
      text: Gain half as many miles again today. Tomorrow must be a day of rest.
    hunt:
      name: Hunt
      varies: all day
      text: In place of foraging, 1–{hunt} on a d6 brings 2d6 rations.
    rest:
      name: Rest
      varies: all day
      text: >-
        Each heals 1d3 hit points. A party that misses a rest that is due, after {marching_days} days
        of travel or a forced march, has a level of exhaustion until it rests.

  checks:
    lost:
      name: Lost Check
      text: >-
        The GM rolls a d6 in secret, against the hex ahead, at −1 in fog or storm. Add any bonus. No
        check with a local guide, or along a river or shore.
      results:
        Miss: The party goes where it means to, all day.
        Hit: >-
          Lost. Roll a heading: {headings}. Whichever way the party tries to go, it goes that way
          unawares, and pays for the hexes really entered.
        Until: >-
          It comes to a road, river, settlement, known place or dead end, or tomorrow’s check misses.
          Then say that it has strayed, and let it steer again.
    encounter:
      name: Encounter Check
      text: >-
        Roll against the party’s hex: the region’s dice at midday, and one die at night. Any hit is
        one encounter. If the region is in doubt, take the nearest keyed hex’s.
      players: no
      results:
        What: Roll on the region’s own table, or else the terrain’s. For creatures, read on.
        Surprise: Each side rolls a d6. On 1–2 it is surprised, and loses a round.
        Distance: 4d6 × 10 yards; 1d4 × 10 at night or if either side is surprised.
        Escape: >-
          A side that is faster, or has surprised the other, gets away. Otherwise it has an even chance.
    reaction:
      name: Reaction Roll
      text: If their mood is in doubt, roll 2d6 and add the speaker’s Charisma modifier.
      players: no
      results:
        2 or less: They attack.
        3–5: They threaten, and fight if crossed.
        6–8: They are wary, and wait to see.
        9–11: They will talk or trade.
        12 up: They offer help.
    morale:
      name: Morale
      text: Roll 2d6 at a side’s first death, and again when half of it is down.
      players: no
      results:
        Over: If the roll is over their morale, they flee or yield.
        Not over: They fight on. Morale 12 never breaks.

  notes:
    foraging:
      name: Foraging check
      text: >-
        On a day of travel, {forage} on a d6 finds 1d6 rations. A bonus to foraging adds 1 to that
        chance.
    ways:
      name: Roads and trails
      text: >-
        They count only when followed from one hex to the next. A trail costs what its terrain does.
    boats:
      name: By boat
      text: A boat has {boat} miles a day, and each hex of water or river costs {hex_miles}.
    movement:
      name: Movement
      text: >-
        As a guide, it is 120′ without armour, 90′ in light armour, 60′ in metal and 240′ on a
        riding horse. Use your own game’s figures where it has them.
      screen: no

  dice:
    ability:
      name: Ability checks
      text: >-
        Roll a d20, at or under the score. “At −2” lowers the score by 2. To notice or know a thing,
        one rolls for all.
    saves:
      name: Saves
      text: >-
        Roll a d20, at or over the number that your game gives for a save against poison, paralysis,
        breath or spells. “At −2” lowers the roll by 2.
      screen: no
    exhaustion:
      name: Exhaustion
      text: >-
        Each level is −1 to attacks and ability checks. A night’s sleep after a meal removes one.
    luck:
      name: A lucky reroll
      text: Keep it until you use it, to roll any one of your own dice again.

  mapping:
    maps:
      name: Two maps
      text: >-
        The GM’s shows everything. The players draw theirs from what they are told, so after a day
        spent lost it will be wrong. Let them find that out.
      players: no
    mapper:
      name: The mapper
      text: >-
        One player marks each hex with a simple symbol or a letter, in pencil. Discoveries go in the
        notebook by hex number.

  worked_day:
    hexes: 3
    lines:
      lost:
        when: off road
        name: Lost check
        text: >-
          No road leads to {hex}. In {terrain} the check hits on {lost_chance}. The GM rolls 5, so the
          party keeps its course.
      midday:
        when: midday
        name: Midday
        text: >-
          The GM rolls {count}d6 for an encounter. In {terrain} a die hits on {encounter_chance}, and
          a 1 comes up. Nobody is surprised, and the reaction roll is 9: they swap news in passing.
        note: Pedlars with news
      dusk:
        when: end
        name: Dusk and night
        text: Foraging rolls 4, and finds nothing. All eat. The night’s check is a 6, and all is quiet.

  estimates: >-
    The weather is fair, nobody is lost or delayed, and spare miles are carried over. Add a day of
    rest after every {marching_days}.
