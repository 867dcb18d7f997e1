# The seasons are the columns of the weather table. There are no months.
calendar:
  seasons: {seep: 90, glare: 90, sporefall: 90, longdusk: 90}
