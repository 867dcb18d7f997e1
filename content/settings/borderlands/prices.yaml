# The price list of the appendix. A labourer earns 1 silver a day.
prices:
  Bed and board:
    A place by the fire: 1 silver
    A bed: 2 silver
    A room: 4 silver
    Supper and ale: 1 silver
    A week's bread and cheese: 5 silver
    A week's oats for a horse: 3 silver
  Gear:
    Six torches: 1 silver
    Flask of oil: 2 silver
    Lantern: 12 silver
    Rope, fifty feet: 5 silver
    Crowbar, pick or spade: 6 silver
    Blanket: 3 silver
    Tent for four: 20 silver
    Steel mirror: 10 silver
    Lockpicks: 30 silver
  Arms and armour:
    Knife: 3 silver
    Spear: 10 silver
    Axe: 15 silver
    Sword: 100 silver
    Bow: 25 silver
    Crossbow: 50 silver
    Twenty arrows or bolts: 3 silver
    Shield: 15 silver
    Leather jack: 30 silver
    Mail shirt: 250 silver
  Beasts and passage:
    Mule: 50 silver
    Hill pony: 70 silver
    Riding horse: 150 silver
    War dog: 60 silver
    Cart: 40 silver
    Coracle or punt: 25 to 40 silver
    Ferry: 1 silver
    Passage by sea, each hex: 5 silver
  Hire, by the day:
    Porter or torchbearer: 1 silver
    Guide: 3 silver
    Spearman: 3 silver
    Veteran with armour: 5 silver
    Scholar or surgeon: 4 silver
  Cures and charms:
    A dozen cold iron nails: 1 silver
    Wolfsbane: 5 silver
    Holy water: 10 silver
    Healing salve: 15 silver
    Silver arrow: 6 silver
    Silvering a blade: 50 silver
    A burial that holds: 12 silver
