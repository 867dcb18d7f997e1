# The fixed words of the travel pages. A system has the rules themselves, and may replace these.
words:
  heading_north: N
  heading_north_east: NE
  heading_south_east: SE
  heading_south: S
  heading_south_west: SW
  heading_north_west: NW
  time_hours: "{n}\u00a0h"
  time_minutes: "{n}\u00a0min"
  way_road: by road
  way_trail: by trail
  way_river: river crossing

  # The route command
  route_ends: From {start} to {end}
  route_totals: "{hexes}, {points}: {days} at {pace} a day"
  route_hexes: "{n} hexes"
  route_hexes_one: 1 hex
  route_points: "{points} points"
  route_points_one: 1 point
  route_days: "{n} days"
  route_days_one: 1 day
  route_day: "Day {day}: {points}"
  route_short: The day ends in {ends}, {owed} short of the centre of {toward}.
  route_short_here: The day ends in {ends}, {owed} short of its centre.

  # Headings
  travel_rules: Travel
  travel_day: The Day
  travel_terrain: Points for a Hex
  travel_spending: Spending Points
  travel_notes: Along the Way
  travel_example: A Worked Day
  travel_dice_odds: Dice
  travel_distances: Days between Settlements
  travel_regions: Encounters by Region
  travel_weather: Weather
  travel_sheets: Tracking Sheets
  travel_notebook: Hex Notebook

  # The reference and the screen
  travel_no_way: not on foot
  travel_along_road: any hex along a road
  travel_along_trail: any hex along a trail
  travel_road_plain: Along a road, pay for the terrain as usual.
  travel_river_extra: Add {n} to cross a river where there is no road.
  travel_weather_extra: Add {n} in bad weather.
  travel_distances_text: From the row to the column, at {pace} a day. A dash is no way on foot.
  travel_screen_line: "{rules} · a hex is {miles} miles · {pace} a day"
  travel_screen_cut: More rules are in the booklet.

  # The worked day
  example_here: >-
    The party sets out from {start} with {pace} points, and stops at the triangle. The dice are
    chosen to show the rules.
  example_invented: The country is made up.
  example_ground: open land
  example_what: What happens
  example_enter: Enter {hex}
  example_leave: Leave {hex}
  example_approach: Set out for {hex}
  example_camp: Camp
  example_cost: "{terrain}, costs {full}."
  example_half: "{terrain}: half of {double}."
  example_river: The river adds {river}.
  example_carried: Today pays {paid} of that, and tomorrow the other {short}.
  example_owed: The points run out, with {short} owed tomorrow.
  example_encounter_done: The GM runs it, and the party goes on.
  example_rest_done: The party takes its ease.
  example_forage: One forages and succeeds, for +{rations} to the rations.
  example_camp_done: The roll succeeds.
  example_weather: Fair, a west wind
  example_date: Spring
  example_transport: On foot
  example_mounted: Riding
  example_foraged: Foraged

  # The tracking sheets
  sheet_costs: "Points for a hex: {costs}"
  sheet_member: Name
  sheet_mount: mount {pace}
  sheet_passenger: passenger
  sheet_day: Day
  sheet_example: Example
  sheet_date: Date
  sheet_starts: Starts in
  sheet_ends: Ends in
  sheet_hex: Hex
  sheet_doing: Terrain or activity
  sheet_cost: Cost
  sheet_left: Left
  sheet_notes: Notes
  sheet_rations: Rations at dawn
  sheet_eaten: Eaten
  sheet_foraged: Foraged
  sheet_rations_left: Rations left
  sheet_water: Water

  # The hex notebook
  notebook_hint: Put a hex’s number in the hexagon, and its discoveries one to a line.
  notebook_terrain: Terrain
  notebook_days: Days
