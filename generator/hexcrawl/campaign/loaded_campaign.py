"""Defines `Campaign`, the result of loading and the input of every later stage."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from hexcrawl.campaign.calendar import Calendar, DayRange
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.model.library import KindSpec, StockSpec, TerrainSpec
from hexcrawl.campaign.model.play import StateSpec
from hexcrawl.campaign.source_map import SourceDocument, SourceFile
from hexcrawl.dice.tables import RollTable
from hexcrawl.errors import Diagnostic
from hexcrawl.grid import Grid
from hexcrawl.rules.model import RuleSet, TerrainCostRules
from hexcrawl.rules.stat_blocks import Creature
from hexcrawl.rules.system import GameSystem
from hexcrawl.translations import Translations


@dataclass(frozen=True)
class Campaign:
    """A validated campaign, merged with its settings.

    Every name of a terrain, kind, region or table is an exact key. Links in text, and names in
    `start`, `players` and `journal`, may refer to generated places, so the world stage checks them.
    """

    path: Path
    file: CampaignFile
    """The authored keys. An ASCII map is expanded into `file.hexes`, and `party` has the fields
    of `system`.
    """
    source: SourceDocument
    grid: Grid
    system: GameSystem
    rules: RuleSet
    """The travel rules of `system`, with any house rules applied."""
    generation_rules: TerrainCostRules
    """The rules whose terrain costs route the roads. They are the same under every `system`."""
    translations: Translations
    terrain: Mapping[str, TerrainSpec]
    """This and the next four fields merge the base, the settings and the campaign, in that
    order.
    """
    kinds: Mapping[str, KindSpec]
    tables: Mapping[str, RollTable]
    """A `{roll}` refers to the table with the same normalized name. Each column is a table too,
    such as `weather: winter`.
    """
    creatures: Mapping[str, Creature]
    primer: Mapping[str, str]
    """What a GM should know first, by heading."""
    prices: Mapping[str, Mapping[str, str]]
    """The price of each item, by heading."""
    stock: StockSpec
    states: Mapping[str, StateSpec]
    """By each word that means the state."""
    calendar: Calendar | None
    journal_days: tuple[DayRange, ...]
    """The day numbers of each entry of `file.journal`."""
    is_in_play: bool
    """Whether the file has a journal. Truncating the journal does not change this."""
    setting_terrain: tuple[str, ...]
    """The terrain that the settings name, which is no secret from the players."""
    authored_table_names: tuple[str, ...]
    """The tables that the campaign itself defines, in file order."""
    authored_stock_names: frozenset[str]
    """The keys of the campaign's own `stock`, which is used before the settings'."""
    fonts: Mapping[str, Path]
    """The regular face for `body`, `headings` and `title`."""
    accent: str
    town_style: Literal["timber", "adobe", "domes"]
    chapters: Mapping[str, SourceFile] = field(default_factory=dict)
    """The text of each of `file.chapters`, by its path as written."""
    notes: tuple[Diagnostic, ...] = ()
    """Warnings for the author, which don't stop a build."""
    asset_paths: tuple[Path, ...] = ()
    """The sorted, resolved paths of the non-bundled files that the campaign depends on. The
    campaign file and its lock are not among them."""
    files: Mapping[str, SourceFile] = field(default_factory=dict)
    """The text of each non-bundled file that was read, by its path as diagnostics show it."""

    @property
    def last_day(self) -> int:
        """The number of the journal's last day, or 0 before play begins."""
        return self.journal_days[-1].last if self.journal_days else 0

    @property
    def last_game_index(self) -> int | None:
        """The index of the entry with which the last game began. None if no entry has a `game`."""
        index, game = None, ""
        for other_index, day in enumerate(self.file.journal):
            if day.game not in ("", game):
                index, game = other_index, day.game
        return index

    def truncate_journal(self, entry_count: int) -> Campaign:
        """Return the campaign with only the first `entry_count` entries of its journal."""
        file = self.file.model_copy(update={"journal": self.file.journal[:entry_count]})
        return replace(self, file=file, journal_days=self.journal_days[:entry_count])
