# Savage Worlds. Its two travel rule sets are in content/rules, and override `travel` here.
name: savage-worlds
rule_sets: [pace-points, move-points]

travel:
  # The rules that routes, the worked day and the sheets calculate with.
  roles:
    camp: camp
    encounter: encounter
    rest: rest
    push: push_on
    push_trait: vigor
    navigate: navigate
    forage: foraging
  numbers: {navigate_failure: 0, forage_raise: 0, power_points: 0, tea: 0, feet: 0, hurt: 0}
  odds_dice: [d4, d6, d8, d10, d12]
  json_keys: {cost: points, speed: pace}
