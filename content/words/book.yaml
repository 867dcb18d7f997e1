# The fixed words of the booklet and the handouts. A key that ends in _one is for a count of 1.
words:
  # Sections
  book_map: Map
  book_contents: Contents
  book_overview: Overview
  book_chapter: Chapter
  book_factions: Factions
  book_regions: Regions
  book_tables: Tables
  book_key: Hex Key
  book_reserve: Encounters in Reserve
  book_creatures: Creatures
  book_journal: Journal
  book_index: Index
  book_colophon: Colophon
  book_notes: Notes
  book_tonight: Tonight’s Game
  book_status: As Things Stand
  book_replaced: Changed Entries
  book_news: What You Have Learnt Since Day {day}
  book_known: The Land You Know
  book_blank: Blank Hex Sheet
  book_gazetteer: Gazetteer
  book_handouts: "{title}: players’ handouts"
  book_screen: "{title}: GM’s screen"

  # Covers and colophon
  book_strap: A Hexcrawl
  book_count_hexes: "{n} hexes"
  book_count_hexes_one: 1 hex
  book_count_places: "{n} places"
  book_count_places_one: 1 place
  book_count_factions: "{n} factions"
  book_count_factions_one: 1 faction
  book_count_creatures: "{n} creatures"
  book_count_creatures_one: 1 creature
  book_by: By {author}.
  book_made: Made with hexcrawl, from seed {seed}.

  # How to read an entry
  book_guide: Reading the key
  book_guide_seen: An entry opens with what the party sees on arrival.
  book_guide_hidden: What they find if they explore the hex.
  book_guide_secret: What only you know, until they earn it.
  book_guide_sides: >-
    Last come the places that point here, and each neighbouring hex with the points that it costs
    to go there. A dash means no way on foot.

  # Overview and factions
  book_start: The party starts at
  book_threads: What Is Going On
  book_hooks: Hooks
  book_goal: Goal
  book_rival: Rival
  book_clock: If nobody interferes
  book_seat: "Seat:"
  book_holdings: "Holdings:"

  # Regions and tables
  book_terrain: Terrain
  book_terrain_share: "{n} {terrain}"
  book_settlements: Settlements
  book_encounters: Encounters
  book_cards: Check {n} times a day.
  book_cards_one: Check once a day.
  book_uses: "Tables:"
  book_uses_one: "Table:"
  book_table_suffix: " by dice"   # left off a table's title where there is no deck
  book_chance: Odds
  book_again: roll again on {rolls}

  # The key
  book_cost: "{terrain}, cost {cost}"
  book_no_way: "{terrain}, not on foot"
  book_is_known: known
  book_known_as: "players see: {name}"
  book_hidden: Hidden
  book_secret: Secret
  book_wants: Wants
  book_true: True rumour
  book_false: False rumour
  book_pointed_from: "Leads here:"
  book_north: N
  book_north_east: NE
  book_south_east: SE
  book_south: S
  book_south_west: SW
  book_north_west: NW
  book_reserve_note: These have no hex until you need one. Write it in when you place them.

  # Creatures
  book_creatures_note: ""
  book_gear: "Gear:"
  book_see: "See:"

  # A campaign in play
  book_next_day: Next is day {day}.
  book_next_date: "Next is day {day}: {date}."
  book_party_at: The party is at
  book_lost_at: The party is lost, and is really at
  book_recap: The Last Game
  book_lately: Lately
  book_since: Since Day {day}
  book_unlearnt: They don’t yet know of
  book_due: What Falls Due
  book_is_due: overdue
  book_step: "step {n}:"
  book_new_season: "{season} begins"
  book_stopped: What they did
  book_replaced_note: What follows replaces these entries. Mark each one in your booklet.
  book_replaced_none: No entry has changed.
  book_page: Page {n}
  book_no_page: New

  # Journal, gazetteer and index
  book_day: Day {day}
  book_heard: Heard Of
  book_met: Also Known
  book_new_places: Places
  book_lost: lost
  book_gm_note: GM
  book_found: "Found:"
  book_heard_of: "Heard of:"
  book_index_note: Places, *people*, **factions** and creatures, with hexes in brackets, then pages.
  book_articles: the a an   # passed over when names are sorted
