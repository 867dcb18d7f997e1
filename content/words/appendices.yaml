# The fixed words of the appendices, and of the entries that mention a named treasure.
words:
  book_people: People
  people_note: Where to find each, what they want, and *how to play them*.

  book_treasures: Treasures
  treasure_site: Lies at
  treasure_settlement: Sought at
  treasure_lies: "This is *{treasure}*."
  treasure_sought: "(*{treasure}*)"
  treasure_sought_at: It is sought at {there}.

  book_prices: Prices

  book_names: Spare Names
  names_note: None of these is in use. Cross each off as you take it.
  names_woman: Women
  names_man: Men
  names_settlement_name: Settlements
  names_inn_name: Inns
  names_river_name: Rivers

  book_dangers: Danger by Region
  dangers_note: >-
    Safest first, by the creatures in each region’s tables and places. A deadly encounter is a match
    for four or five capable, armed travellers, or worse. Not every creature wants a fight.
  danger_1: Quiet
  danger_2: Uneasy
  danger_3: Dangerous
  danger_4: Perilous
  danger_5: Dire
  danger_odds: "{creatures}% of encounters are with creatures, and {n}% are deadly."
  danger_odds_none: "{creatures}% of encounters are with creatures, and none is deadly."
  danger_creatures: Worst met
  danger_places: Worst places
