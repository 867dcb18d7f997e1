# For any game: no dice mechanics, and travel in hours and days.
name: neutral

words:
  map_terrain: Terrain and hours to cross
  book_cost: "{terrain}, {cost} h"
  book_guide_sides: >-
    Last come the places that point here, and each neighbouring hex with the hours that it takes to
    go there. A dash means no way on foot.
  book_cards: Expect about {n} a day.
  book_cards_one: Expect about one a day.
  book_cards_none: Expect none.
  travel_terrain: Hours for a Hex
  travel_spending: Spending Hours
  travel_regions: Encounters a Day
  travel_dice_odds: In Your Game
  travel_sheets: Travel Log
  travel_river_extra: Add {n} to enter a river’s hex, unless it has a road or you are following the river.
  travel_distances_text: From the row to the column, at {pace} hours a day. A dash is no way on foot.
  travel_screen_line: "{rules} · a hex is {miles} miles across · the party travels {pace} hours a day"
  route_totals: "{hexes}, {points}: {days} at {pace} hours a day"
  route_points: "{points} hours"
  route_points_one: 1 hour
  route_short: The day ends in {ends}. The rest goes towards {toward}, which needs {owed} more.
  example_here: The party sets out from {start} with {pace} hours to travel, and camps at the triangle.
  example_cost: "{terrain}: {full} h."
  example_carried: They walk {paid} of that today, and the other {short} tomorrow.
  sheet_cost: Hours
  sheet_costs: "Hours for a hex: {costs}"
