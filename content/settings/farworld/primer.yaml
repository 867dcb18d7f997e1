accent: "#6a2358"
fonts: {title: biolinum}

primer:
  The Planet: A red sun, and three moons called Bobbin, Tallow and the Widow. For two centuries a force overhead, the Undertow, has pulled down every passing rocket. None has left. The Wrights, twelve feet tall and seven-fingered, went away 900 years ago, and their green metal machines still run.
  The Five Peoples: Crewfolk are the human castaways and their descendants. The Uvane are tall blue herders who hate machines. The Dibbik are small, shelled, four-armed tinkers. The Ireel are furred gliders, disgraced by touching the ground. The amphibious Mulm claim all water, and never forget a promise. Natives take crew names when they deal with humans.
  Money and Gear: Prices are in silver, and a bed costs 1 to 4. Most people carry swords, because a ray pistol (250 silver; <<pistol>>) gets ten shots from a cell, and a cell costs 50. Loftstone is rock that falls upwards, and skiffs are the sailing boats that fly on it. Six-legged lopers serve as horses.
