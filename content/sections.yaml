# The registry of the booklet's sections, in their default order.
#
# Each key is a name that a campaign can list under `sections`. Its value is the section's builder,
# as `module:function`: a function that takes a BookContext and returns a list of Section objects.
# `contents` and `index` have no builder: they print page numbers, so SectionPlan rebuilds them in
# each layout pass.

cover: hexcrawl.printing.book.covers:build_cover_sections
map: hexcrawl.printing.book.front_matter:build_linked_map_sections
contents: null
overview: hexcrawl.printing.book.front_matter:build_overview_sections
chapters: hexcrawl.printing.book.front_matter:build_chapter_sections
factions: hexcrawl.printing.book.front_matter:build_faction_sections
regions: hexcrawl.printing.book.regions:build_region_sections
tables: hexcrawl.printing.book.tables:build_general_table_sections
key: hexcrawl.printing.book.hex_key:build_full_key_sections
reserve: hexcrawl.printing.book.hex_key:build_full_reserve_sections
people: hexcrawl.printing.book.appendices:build_people_sections
treasures: hexcrawl.printing.book.appendices:build_treasure_sections
prices: hexcrawl.printing.book.appendices:build_price_sections
names: hexcrawl.printing.book.appendices:build_name_sections
dangers: hexcrawl.printing.book.appendices:build_danger_sections
creatures: hexcrawl.printing.book.creatures:build_bestiary_sections
status: hexcrawl.printing.book.status:build_book_status_sections
journal: hexcrawl.printing.book.back_matter:build_journal_sections
index: null
colophon: hexcrawl.printing.book.back_matter:build_colophon_sections
sheets: hexcrawl.printing.book.back_matter:build_sheet_sections
rules: hexcrawl.printing.book.back_matter:build_rules_sections
