# The log. A name in {braces} is a fixed word, a number, or a value of the example day.
travel:
  sheet:
    hint: A line for each hex or halt.
    above:
      day:
        - {width: 15, label: "{sheet_day}", example: "{sheet_example}"}
        - {width: 23, label: "{sheet_date}", example: "{example_date}"}
        - {width: 38, label: "{travel_weather}", example: "{example_weather}"}
        - {width: 12, label: "{sheet_starts}", example: "{start}"}
        - {width: 12, label: "{sheet_ends}", example: "{end}"}
    log:
      - {width: 11, label: "{sheet_hex}", example: "{hex}"}
      - {width: 27, label: "{sheet_doing}", example: "{action}"}
      - {width: 9, label: "{sheet_cost}", example: "{cost}"}
      - {width: 53, label: What happened, example: "{note}"}
    below:
      night:
        - {width: 47, label: Where they slept, example: "Under canvas, with a fire"}
        - {width: 29, label: Hours towards the next hex, example: "{carried}"}
        - {width: 24, label: "{sheet_rations_left}", example: "{rations_left}"}
