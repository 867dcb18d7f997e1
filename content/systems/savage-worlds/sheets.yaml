# The tracking sheets. A name in {braces} is a fixed word, a number, or a value of the example day.
travel:
  sheet:
    template: sheet-whole
    hint: "{sheet_whole_hint}"
    above:
      day:
        - {width: 15, label: "{sheet_day}", example: "{sheet_example}"}
        - {width: 23, label: "{sheet_date}", example: "{example_date}"}
        - {width: 38, label: "{travel_weather}", example: "{example_weather}"}
        - {width: 12, label: "{sheet_starts}", example: "{start}"}
        - {width: 12, label: "{sheet_ends}", example: "{end}"}
      points:
        - {width: 9, label: "{sheet_pace}", example: "{pace}"}
        - {width: 49, label: "{sheet_points}", boxes: yes}
        - width: 42
          ticks:
            - {label: "{sheet_lost}", needs: "{navigate_name}"}
            - {label: "{push_name}", ticked: "{pushed}"}
            - "{sheet_no_sleep}"
    log:
      - {width: 11, label: "{sheet_hex}", example: "{hex}"}
      - {width: 27, label: "{sheet_doing}", example: "{action}"}
      - {width: 14, label: "{navigate_name}", example: "{result}"}
      - {width: 8, label: "{sheet_cost}", example: "{cost}"}
      - {width: 13, label: "{sheet_cards}", example: "{cards}"}
      - {width: 27, label: "{sheet_notes}", example: "{note}"}
    below:
      camp:
        - width: 70
          label: "{sheet_camp}"
          ticks:
            - "{travel_result_raise}"
            - {label: "{travel_result_success}", ticked: "{camped}"}
            - "{travel_result_failure}"
            - "{travel_result_critical}"
            - {label: "{sheet_no_camp}", ticked: "{not_camped}"}
        - {width: 18, label: "{sheet_night}", example: "{night_cards}"}
        - {width: 12, label: "{sheet_out}", example: "{cards_out}"}
      rations:
        - {width: 22, label: "{sheet_rations}", example: "{rations_at_dawn}"}
        - {width: 18, label: "{sheet_eaten}", example: "{eaten}"}
        - {width: 18, label: "{sheet_foraged}", example: "{foraged}"}
        - {width: 22, label: "{sheet_rations_left}", example: "{rations_left}"}
        - {width: 20, label: "{sheet_water}"}

  halves_sheet:
    template: sheet-halves
    hint: "{sheet_halves_hint}"
    above:
      day:
        - {width: 15, label: "{sheet_day}", example: "{sheet_example}"}
        - {width: 17, label: "{sheet_date}", example: "{example_date}"}
        - {width: 34, label: "{travel_weather}", example: "{example_weather}"}
        - {width: 12, label: "{sheet_starts}", example: "{start}"}
        - {width: 22, label: "{sheet_rations_both}", example: "{rations_at_dawn} → {rations_left}"}
      points:
        - {width: 22, label: "{sheet_transport}", example: "{transport}"}
        - {width: 10, label: "{sheet_pace}", example: "{pace}"}
        - {width: 68, label: "{sheet_points}", boxes: yes}
    log:
      - {width: 11, label: "{sheet_hex}", example: "{hex}"}
      - {width: 23, label: "{notebook_terrain}", example: "{terrain}"}
      - {width: 8, label: "{sheet_half_in}", example: "{cost_in}"}
      - {width: 9, label: "{sheet_half_out}", example: "{cost_out}"}
      - {width: 9, label: "{sheet_extra}", example: "{cost_extra}"}
      - {width: 13, label: "{sheet_cards}", example: "{cards}"}
      - {width: 27, label: "{sheet_notes}", example: "{note}"}
    below:
      changes:
        - {width: 20, label: "{sheet_changed}"}
        - {width: 20, label: "{sheet_share}"}
        - {width: 15, label: "{sheet_new_points}"}
        - {width: 14, label: "{sheet_slowed}"}
        - {width: 12, label: "{sheet_ends}", example: "{end}"}
        - {width: 19, label: "{sheet_owed}", example: "{owed}"}
      camp:
        - {width: 16, label: "{sheet_bonus}", example: "{camp_modifier}"}
        - {width: 24, label: "{sheet_camp_roll}", example: "{camp_result}"}
        - {width: 29, label: "{sheet_ignored}", ticks: [♥, ♦, {label: ♠, ticked: "{camped}"}, ♣]}
        - {width: 19, label: "{sheet_night}", example: "{night_cards}"}
        - {width: 12, label: "{sheet_out}", example: "{cards_out}"}
