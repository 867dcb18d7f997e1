# Words that the generator puts into the text of places.
words:
  way: "{count} hexes {point}"
  way_one: "one hex {point}"
  way_unknown: some way off
  way_numbers: one two three four five six seven eight nine ten eleven twelve
  way_north: north
  way_north_east: north-east
  way_east: east
  way_south_east: south-east
  way_south: south
  way_south_west: south-west
  way_west: west
  way_north_west: north-west
  pronouns: he she it they his her its their
  offer: "Work for {faction}, at {seat}. {hook}"
  # Parts a sentence about another place from the entry that it is added to.
  aside: "•\u00a0{sentence}"
  # Added to rolled places by a faction or thread of the author's. {name} is its name.
  factions_seat: This is the seat of {name}, though few know it.
  factions_holding_settlement: Somebody here is in the pay of {name}, and sends word of strangers to {seat}, {way}.
  factions_holding_any: Two agents of {name} camp near here, and watch who comes. They report to {seat}, {way}.
  threads_holding_settlement: A traveller lodging here has come from {seat}, {way}, and for a meal will tell one true thing about {name}.
  threads_holding_settlement_unplaced: A traveller lodging here will, for a meal, tell one true thing about {name}.
  overview_goal: "Their goal: {text}"
  overview_seat: Their seat is {place}.
  overview_places: "Its places: {places}."
  date: "{day} {month}"
  date_with_season: "{day} {month}, {season}"
  date_in_season: "{season} {day}"
  # The record of the journal's changes.
  change_no_state: back as it was
  change_was: "*Was:* {text}"
  change_secret_was: "*Its secret was:* {text}"
  change_kind: "Kind: {kind}."
  change_clock: "Clock at {n}."
  change_delay: Set back {n} days.
  change_delay_one: Set back a day.
  change_haste: Brought forward {n} days.
  change_haste_one: Brought forward a day.
  change_seat: "New seat: {place}."
  change_goal: "New goal: {text}"
  change_other: Its entry is changed.
  change_of: "{name}: {text}"
  unnamed: the {kind}
  table_call: "roll on {table}"
