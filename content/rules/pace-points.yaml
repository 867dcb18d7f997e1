# Whole hexes, paid for on entering, with a Navigate roll for each.
# A name in {braces} prints that number: docs/rules.md lists the names.
extends: _common
name: Pace points
credit: >-
  The travel rules are adapted from “Running a Savage Hexcrawl” (thedigitaldm.com, 2022), and
  the encounter cards and mapping from the “Savage Hexcrawl” series (level27geek.blogspot.com,
  2014–2016). Both are fan rules for Savage Worlds.
summary: >-
  Each day the party has as many points as its lowest Pace, to spend on travel, rest and camp.
  A hex is {hex_miles} miles across.
moves: whole
mounts: no

costs:
  plains: 2
  forest: 3
  hills: 3
  dense forest: 4
  desert: 4
  swamp: 4
  mountains: 5
  sea: none
  lake: none

numbers:
  road: none
  navigate_raise: 1
  navigate_failure: 1
  forage_success: 1
  forage_raise: 5
  power_points: 5
  tea: 1
  feet: 5
  hurt: 1

steps:
  dawn:
    name: Dawn
    text: >-
      The GM rolls or picks the weather. Rations: {rations} each, for food and water. Anyone
      without rolls Vigor or takes Fatigue.
  points:
    name: Count points
    text: >-
      They equal the party’s lowest current Pace. Each Wound and level of Fatigue lowers Pace by
      {hurt}. Horses only carry more.
  spend:
    name: Spend them
    text: Take activities in any order. The day ends when the points run out.
  enter:
    name: For each hex
    text: Navigate, then pay its cost, then draw its encounter cards.
  camp:
    name: Camp
    text: >-
      Keep {camp_cost} back to Set Up Camp, and in the wild draw for the night. A party that made
      no camp travels all night.

activities:
  travel:
    name: Travel
    varies: terrain
    text: Enter the next hex, and pay for its terrain. Weather may add to that, as the GM sees fit.
  push_on:
    name: Push On
    varies: all left
    text: >-
      Once a day, after Navigate, finish a move that you can’t afford. Each rolls Vigor at minus
      the shortfall ({hard_terrain} with {push_left} left: {push_penalty}). All arrive; each who
      fails takes a level of Fatigue. Points kept for camp add to the shortfall.
  rest:
    name: Rest
    cost: 1
    text: >-
      Each picks one: a Healing check, {power_points} Power Points back, a Vigor roll to shed a
      level of Fatigue, foraging, or crafting.
  explore:
    name: Explore
    cost: 1
    text: One Notice check for the party, to find what was not obvious on entering.
  encounter:
    name: Encounter
    cost: 1
    text: Any encounter, fight or not. Free once the points are gone.
  camp:
    name: Set Up Camp
    cost: 1
    text: One member makes the Camp roll.

checks:
  navigate:
    name: Navigate
    text: >-
      Common Knowledge in familiar country, Survival elsewhere. No roll if a landmark guides you:
      a road, the coast, mountains in view. Pay after the roll, so a raise can save a Push On.
    raise: The hex costs {navigate_raise} less.
    success: As planned.
    failure: The hex costs {navigate_failure} more, which may force a Push On.
    critical_failure: Lost.
  camp:
    name: Camp
    text: Survival or Notice.
    raise: A good night, and a Benny each.
    success: A good night.
    failure: Each rolls Vigor or takes Fatigue.
    critical_failure: "Broken sleep: a level of Fatigue each, and no benefit of rest."

odds:
  navigate: {name: Navigate, traits: [survival]}
  familiar: {name: "… if familiar", traits: [common_knowledge]}
  camp: {name: Camp, traits: [survival, notice]}
  explore: {name: Explore, traits: [notice]}
  forage: {name: Forage, traits: [survival, shooting]}

notes:
  lost:
    name: Lost
    text: >-
      The GM picks the heading, or rolls a d6: {headings}. Pay for the hex really entered.
      Headings stay random until Explore finds a landmark.
  foraging:
    name: Foraging
    text: >-
      During a Rest, roll Shooting or Survival. Rations found: {forage_success} on a success,
      {forage_raise} on a raise.
  no_sleep:
    name: No sleep
    text: >-
      After a night without sleep, each rolls Vigor on every travelling day or takes Fatigue,
      until they have slept. Tea or the like gives +{tea}.
  water:
    name: Hot country
    text: Food and water may be tracked apart.
    screen: no
  d20:
    name: In d20 games
    text: Pace is speed in feet ÷ {feet}.
    screen: no

estimates: >-
  Each Navigate succeeds, moves are whole, and {camp_cost} is kept from each day’s points for
  camp. A hex that costs more than the rest takes a whole day and a Push On.
