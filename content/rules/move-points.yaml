# Half a hex's cost to its centre and half to leave, so that a day may end anywhere.
# A name in {braces} prints that number: docs/rules.md lists the names.
extends: _common
name: Move points
credit: >-
  The travel rules are adapted from the “Savage Hexcrawl” series (level27geek.blogspot.com,
  2014–2016), and the rule for rations from “Running a Savage Hexcrawl” (thedigitaldm.com, 2022).
  Both are fan rules for Savage Worlds.
summary: >-
  Each day the party has as many points as its slowest member’s Pace. A hex is {hex_miles} miles
  across, so Pace {pace} crosses {easy_hexes} hexes of {easy_terrain} a day: {easy_miles} miles.
moves: halves
mounts: yes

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
  road: 2
  river: 1
  weather: 1
  hours: 8
  hurt: 1
  camp_bonus: 1

steps:
  dawn:
    name: Dawn
    text: >-
      The GM rolls or picks the weather. Rations: {rations} each. Anyone without rolls Vigor or
      takes Fatigue.
  points:
    name: Count points
    text: >-
      They equal the slowest Pace. Riders and drivers use the mount’s or vehicle’s; passengers are
      left out. Each Wound and level of Fatigue takes {hurt} off, mounted or not, and encumbrance
      counts too.
  move:
    name: Move
    text: >-
      Pay half a hex’s cost to reach its centre and half to leave, so centre to centre is the mean
      of the two. A day may end inside a hex: pay the rest tomorrow.
  cards:
    name: Draw cards
    text: Draw for a new hex as soon as you start to pay for it.
  camp:
    name: Camp
    text: Stop when you like. Make the Camp roll, then in the wild draw for the night.

activities:
  travel:
    name: Cross a hex
    varies: terrain
    text: >-
      From edge to edge. A road counts for each half walked on it. Adventuring inside a hex costs
      no points, only daylight.
  river:
    name: Cross a river
    varies: "+{river}"
    text: On entering its hex. A road bridges a river, and following a river is no crossing.
  weather:
    name: Bad weather
    varies: "+{weather}"
    text: On entering each hex, when the day’s weather says so.
  encounter:
    name: Encounter
    cost: 1
    text: Free once the points are gone. A party may always back away and return later.
  explore:
    name: Explore
    cost: 1
    text: >-
      Draw another encounter card, as often as you like. To find a particular thing, the leader
      rolls Notice at the GM’s modifier, or the party explores until a good (red) encounter shows.

checks:
  camp:
    name: Camp
    text: One Survival roll, at +{camp_bonus} for each whole point unspent.
    raise: Name one more suit for each raise.
    success: Name a suit, and ignore its encounters tonight.
    failure: No suit is ignored.
    critical_failure: Everyone has a level of Fatigue for the next day.

odds:
  camp: {name: Camp, traits: [survival], unspent: 3}
  explore: {name: Explore, traits: [notice]}

notes:
  transport:
    name: Changing transport
    text: >-
      Keep the unspent share of the day, rounded down: {mount_spent} of {mount_pace} spent on
      horseback leaves {mount_share} of Pace {pace}, so {mount_left}. Some terrain bars
      mounts or vehicles.
  slowed:
    name: Slowed
    text: >-
      If a member drops below the party’s Pace during the day, the party loses the difference at
      once: at Pace {slow_from}, if one falls to {slow_to}, lose {slow_lost}.
  time:
    name: Time
    text: >-
      Points are effort, not time. If asked, a point is {hours} hours ÷ the day’s points:
      {point_time} at Pace {pace}.
  interludes:
    name: Quiet legs
    text: They suit a Dramatic Interlude.
    screen: no

estimates: >-
  The weather is fair, nothing is met, and every point goes on travel from centre to centre.
