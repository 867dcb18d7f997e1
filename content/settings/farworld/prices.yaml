prices:
  Bed and board:
    A hammock: 1 silver
    A room: 4 silver
    Bean stew: 1 silver
    A glass of stalk brandy: 1 silver
    A hen's egg: 5 silver
    Biscuit for a week: 7 silver
    A bath, with a check for leeches: 1 silver
  Arms and armour:
    Knife: 4 silver
    Sword: 25 silver
    Horn lance or harpoon: 20 silver
    Glass sabre: 250 silver
    Ray pistol: 250 silver
    Ray carbine: 400 silver
    Cell, of ten shots: 50 silver
    Hide coat: 15 silver
    Hull-plate cuirass: 80 silver
  Gear:
    Rope, fifty feet: 4 silver
    Lamp: 6 silver
    Crowbar: 5 silver
    Grapnel: 8 silver
    Slit goggles: 5 silver
    Spore mask: 15 silver
    Bag of salt: 2 silver
    Pot of paint: 3 silver
    Marsh stilts: 8 silver
    Loftstone, to lift twenty pounds: 60 silver
    Pressure suit: 300 silver
  Travel:
    Loper: 150 silver
    Loper, hired for a day: 10 silver
    Saddle: 20 silver
    Punt: 30 silver
    Ferry: 1 silver
    Passage by skiff, for each hex: 10 silver
    Skiff, patched: 900 silver
    Skiff, new: 2,000 silver
  Hire by the day:
    Porter: 2 silver
    Guide: 5 silver
    Dibbik tinker: 6 silver
    Ireel scout: 7 silver
    Guard: 8 silver
    Uvane lancer: 10 silver
  Services:
    A message by wireless or drum: 5 silver
    Filling a cell, where there is power: 10 silver
    A surgeon's visit: 20 silver
    Reading a Wright inscription: 25 silver
    A duellist, for one quarrel: 100 silver
    Repairs: A fifth of the price
