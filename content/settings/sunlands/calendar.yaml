calendar:
  seasons:
    spring: [Lambing, Blossom, Barley]
    summer: [Dust, Furnace, Mirage]
    autumn: [Dates, Thunder, Caravans]
    winter: [Embers, Stars, Cisterns]
