town_style: domes
