# The fixed words on the plans of sites.
words:
  plan_scale: 10 feet  # Two squares.
  plan_not_to_scale: Not to scale
  plan_shortened: Passages not to scale
  plan_entrance: Way in
  plan_open: Opening
  plan_door: Door
  plan_locked: Locked
  plan_secret: Secret door
  plan_stairs: Stairs
  plan_shaft: Shaft
  plan_water: Water
  plan_tunnel: Passes beneath
  plan_links: "Joined on another level:"
  plan_links_many: Lettered rooms are joined on another level.
  plan_link: "{a} to {b}"
  plan_link_kind: "{a} to {b} ({kind})"
  plan_outside: outside
