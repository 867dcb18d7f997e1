"""Implements `hexcrawl update`: prints what is new after a day of the journal."""

from pathlib import Path

from hexcrawl.campaign.calendar import parse_day_range
from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import normalize_name
from hexcrawl.errors import create_input_error
from hexcrawl.exporters.world_json import serialize_world_json
from hexcrawl.printing.print_options import PrintOutput
from hexcrawl.printing.update_builder import print_updates
from hexcrawl.storage.lock_store import open_pending_world
from hexcrawl.storage.manifest import fingerprint_world
from hexcrawl.storage.output_directory import STATE_DIRECTORY_NAME, open_output_directory
from hexcrawl.storage.publishing import commit_outputs
from hexcrawl.view.gm_builder import build_gm_view
from hexcrawl.view.player_builder import build_player_view
from hexcrawl.world.generator import rewind_world


def write_update(campaign: Campaign, since: str | None, output_directory: Path) -> PrintOutput:
    """Write the players' and the GM's update, and lock the world that they show.

    `since` is a day's number, date or label. None means the day before the last `game`.
    """
    entry_count, since_label = _find_cutoff(campaign, since)
    earlier_campaign = campaign.truncate_journal(entry_count)
    with (
        open_pending_world(campaign) as pending,
        open_output_directory(output_directory, campaign) as directory,
    ):
        earlier_world = rewind_world(earlier_campaign, pending.world, pending.lock.sightings)
        before, after = (
            (build_gm_view(*version), build_player_view(*version))
            for version in ((earlier_campaign, earlier_world), (campaign, pending.world))
        )
        booklet_pdf = directory.read_built_file("gm/booklet.pdf")
        cache_directory = output_directory / STATE_DIRECTORY_NAME / "update"
        output = print_updates(before, after, since_label, booklet_pdf, cache_directory)
        fingerprints = fingerprint_world(serialize_world_json(after[0]).encode(), after[1])
        return commit_outputs(
            pending.stage_lock(), directory, output, fingerprints, moves_outdated=False
        )


def _find_cutoff(campaign: Campaign, since: str | None) -> tuple[int, str]:
    """Return the number of journal entries up to the end of the day `since`, and its label."""
    journal, days, last_day = campaign.file.journal, campaign.journal_days, campaign.last_day
    if not journal:
        hint = "write up a game under journal:, or run hexcrawl build"
        raise create_input_error("there is no journal, so nothing is new", hint)
    if since is None:
        if (index := campaign.last_game_index) is None:
            hint = "give --since with the last day that was printed, or --since 0 for all of them"
            raise create_input_error("no day of the journal has game:", hint)
        return index, str(max(0, days[index].first - 1))
    label = normalize_name(since)
    indexes = [i for i, day in enumerate(journal) if label and normalize_name(day.day) == label]
    if indexes and parse_day_range(since, campaign.calendar, 0) is None:
        return sum(day.last <= days[indexes[-1]].last for day in days), since
    year_length = len(campaign.calendar.year) if campaign.calendar else 0
    day_range = parse_day_range(since, campaign.calendar, last_day - year_length + 1)
    if day_range is None or day_range.last > last_day:
        message = f'the journal has no day "{since}"'
        raise create_input_error(message, f"give a day from 0 to {last_day}")
    return sum(day.last <= day_range.last for day in days), str(day_range.last)
