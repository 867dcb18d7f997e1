# The fixed words of keyed rooms and buildings.
words:
  room_link: "{name} ({number})"
  room_unnamed: "room {number}"
  room_entrance: outside
  room_entrance_secret: outside (hidden)
  room_exits: Exits
  room_exit_open: "{number}"
  room_exit_door: "{number}\_(door)"
  room_exit_locked: "{number}\_(locked)"
  room_exit_secret: "{number}\_(secret)"
  room_exit_stairs: "{number}\_(stairs)"
  room_exit_shaft: "{number}\_(shaft)"
  room_exit_water: "{number}\_(water)"
  change_parts: "Changed: {names}."
  book_plans: Plans
  book_mapped: "Mapped:"
  press_has_plans: The plan of each site and settlement, as a drawing.
