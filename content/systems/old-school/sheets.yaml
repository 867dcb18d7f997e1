# The tracking sheet. A name in {braces} is a fixed word, a number, or a value of the example day.
travel:
  sheet:
    hint: Take each cost from the miles left.
    above:
      day:
        - {width: 15, label: "{sheet_day}", example: "{sheet_example}"}
        - {width: 23, label: "{sheet_date}", example: "{example_date}"}
        - {width: 38, label: "{travel_weather}", example: "{example_weather}"}
        - {width: 12, label: "{sheet_starts}", example: "{start}"}
        - {width: 12, label: "{sheet_ends}", example: "{end}"}
      miles:
        - {width: 15, label: Miles a day, example: "{pace}"}
        - {width: 15, label: + carried over, example: 0}
        - {width: 15, label: = miles today, example: "{pace}"}
        - {width: 39, ticks: [Forced march, Hunt, Rest]}
        - {width: 16, label: Days since a rest, example: 1}
    log:
      - {width: 11, label: "{sheet_hex}", example: "{hex}"}
      - {width: 27, label: "{sheet_doing}", example: "{action}"}
      - {width: 8, label: "{sheet_cost}", example: "{cost}"}
      - {width: 8, label: "{sheet_left}", example: "{left}"}
      - {width: 46, label: "{sheet_notes}", example: "{note}"}
    below:
      checks:
        - {width: 19, label: Lost check, example: 5}
        - {width: 19, label: Midday check, example: 1}
        - {width: 19, label: Foraging check, example: 4}
        - {width: 19, label: Night check, example: 6}
        - {width: 24, label: Miles carried over, example: "{carried}"}
      rations:
        - {width: 19, label: "{sheet_rations}", example: "{rations_at_dawn}"}
        - {width: 19, label: Found, example: 0}
        - {width: 19, label: "{sheet_eaten}", example: "{eaten}"}
        - {width: 19, label: "{sheet_rations_left}", example: "{rations_left}"}
        - {width: 24, label: Who is exhausted}
