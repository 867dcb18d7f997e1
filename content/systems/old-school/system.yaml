# For games in the manner of the early basic and expert sets.
name: old-school

words:
  map_terrain: Terrain and cost in miles
  book_cost: "{terrain}, {cost} miles"
  book_guide_sides: >-
    Last come the places that point here, and each neighbouring hex with the miles that it costs to
    go there. A dash means no way on foot.
  book_cards: Roll {n} dice for the midday check.
  book_cards_one: Roll 1 die for the midday check.
  book_cards_none: Make no checks here.
  travel_terrain: Miles for a Hex
  travel_spending: Spending Miles
  travel_regions: Dice at Midday
  travel_dice_odds: Checks and Saves
  travel_river_extra: Add {n} to enter a river’s hex, unless it has a road or you are following the river.
  travel_distances_text: From the row to the column, at {pace} miles a day. A dash is no way on foot.
  travel_screen_line: "{rules} · a hex is {miles} miles across · the party has {pace} miles a day"
  route_totals: "{hexes}, {points}: {days} at {pace} miles a day"
  route_points: "{points} miles"
  route_points_one: 1 mile
  route_short: The day ends in {ends}. The rest goes towards {toward}, which needs {owed} more.
  example_here: >-
    The party sets out from {start} with {pace} miles to spend, and camps at the triangle. The dice
    are chosen to show the rules.
  example_carried: Only {paid} left, so they are carried over to tomorrow.
  sheet_costs: "Miles for a hex: {costs}"
  sheet_mount: mount {pace}′
