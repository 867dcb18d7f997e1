# The fixed words that name this game’s terms. They replace or add to those in content/words.
words:
  book_card: Card
  book_red_joker: Red joker
  book_black_joker: Black joker
  book_agility: Agi
  book_smarts: Sma
  book_spirit: Spi
  book_strength: Str
  book_vigor: Vig
  book_pace: Pace
  book_parry: Parry
  book_toughness: Toughness
  book_cards: Draw {n} cards a hex.
  book_cards_one: Draw 1 card a hex.
  book_creatures_note: >-
    A star marks a Wild Card, and (A) an animal’s Smarts. Others have d4 in any core skill not
    listed. Toughness includes Size and, in brackets, armour. An inch is two yards.
  example_navigate_raise: A Navigate raise saves {saved}.
  example_navigate_success: Navigate succeeds.
  example_navigate_guided: No need to Navigate.
  example_push_on: "That is {short} too many, so Push On: each rolls Vigor at {penalty}."
  example_quiet: "Draw {cards}: nothing."
  example_meeting: "Draw {cards}: an encounter."
  example_camp_bonus: The roll, at {bonus}, succeeds, and the party names ♠.
  example_met: Pedlars with news
  example_here: >-
    The party sets out from {start} with {pace} points, and stops at the triangle. The dice and
    cards are chosen to show the rules.
  odds_text: For a Wild Card in good health. “Success” leaves out raises.
  odds_unskilled: Unskilled
  odds_anyone: anyone
  odds_unspent: "… {n} unspent"
  odds_short: Short by
  odds_push: "{activity}: short by"
  odds_push_text: For {activity}, it is the chance of passing the Vigor roll at each shortfall.
  rank_jack: Jack
  rank_queen: Queen
  rank_king: King
  rank_ace: Ace
  route_push_on: This takes the whole day, and a Push On.
  route_totals: "{hexes}, {points}: {days} at Pace {pace}"
  sheet_whole_hint: Tick a box for each point spent.
  sheet_halves_hint: Each box is a point. Shade a half or a whole as you spend it.
  sheet_wounds: Wounds
  sheet_fatigue: Fatigue
  sheet_pace: Pace
  sheet_vigor: Vig
  sheet_survival: Sur
  sheet_notice: Ntc
  sheet_points: Points
  sheet_cards: Cards
  sheet_lost: Lost
  sheet_no_sleep: No sleep
  sheet_camp: Camp, which costs {cost}
  sheet_no_camp: None
  sheet_night: Night cards
  sheet_out: Cards out
  sheet_owed: Owed tomorrow
  sheet_rations_both: Rations, dawn → dusk
  sheet_transport: Transport
  sheet_half_in: ½ in
  sheet_half_out: ½ out
  sheet_extra: Extra
  sheet_changed: Changed to
  sheet_share: Share of day left
  sheet_new_points: New points
  sheet_slowed: Slowed by
  sheet_bonus: Camp bonus
  sheet_camp_roll: Camp roll
  sheet_ignored: Suits ignored
  travel_cards: Encounter Cards
  travel_tracker: Deck Tracker
  travel_odds: The Party’s Odds
  travel_result_raise: Raise
  travel_result_success: Success
  travel_result_failure: Failure
  travel_result_critical: Critical
  travel_red_joker: Red Joker
  travel_black_joker: Black Joker
  travel_tracker_text: >-
    Keep a coin on the number of cards drawn since the last shuffle. The large figure is the
    chance that the next card is an encounter; the small ones, of at least one in the next {more}.
  travel_and: " and "
  travel_strip: Cards out, and the next card’s chance
  travel_regions: Cards for a Hex
  travel_dice_odds: Dice and Odds
  travel_distances_text: From the row to the column, at Pace {pace}. A dash is no way on foot.
  travel_screen_line: "{rules} · a hex is {miles} miles · party Pace {pace}"
