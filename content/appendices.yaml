# The numbers behind the appendices.

# The tables that spare names are rolled on, and how many of each. The heading is the word
# `names_TABLE`.
spare_names: {woman: 16, man: 16, settlement name: 12, inn name: 8, river name: 6}

# The level of each `threat` of the neutral system.
threat_levels: {slight: 1, moderate: 2, serious: 3, deadly: 4, overwhelming: 5}
deadly_level: 4
# A group is one level worse for each of these sizes that it reaches.
group_sizes: [2, 5, 12]

# A region's score is the mean level of an encounter, counting 0 for one with no creature. Each card
# after the first adds `card_weight` of that. The mean level of its places then has `place_weight`.
card_weight: 0.4
place_weight: 0.35
# The scores from which a region is rated 2, 3, 4 and 5.
rating_scores: [1.3, 1.58, 1.76, 2.0]
