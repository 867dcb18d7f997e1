"""Implements `hexcrawl seeds`: draws a contact sheet of the worlds that several seeds generate."""

from collections.abc import Iterable
from pathlib import Path

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.commands.campaign_access import override_campaign_keys
from hexcrawl.errors import InputError
from hexcrawl.maps.backends.png import render_png
from hexcrawl.maps.backends.svg import render_svg
from hexcrawl.maps.render import draw_contact_sheet
from hexcrawl.printing.print_options import ProgressCallback
from hexcrawl.storage.manifest import fingerprint_campaign
from hexcrawl.storage.output_directory import open_output_directory
from hexcrawl.storage.transaction import FileTransaction
from hexcrawl.view.gm_map_builder import build_gm_map
from hexcrawl.world.generator import generate_world

_PNG_WIDTH = 3000


def write_seed_sheet(
    campaign: Campaign,
    seeds: Iterable[int],
    output_directory: Path,
    report_progress: ProgressCallback,
) -> Path:
    """Write the sheet as SVG and PNG, and return the PNG's path.

    A seed whose world can't hold the campaign's places is reported and omitted.
    """
    maps, last_error = {}, InputError()
    for seed in seeds:
        seeded_campaign = override_campaign_keys(campaign, seed=str(seed))
        try:
            world, _ = generate_world(seeded_campaign, None)
            maps[f"seed: {seed}"] = build_gm_map(seeded_campaign, world)
            report_progress(f"Seed {seed}")
        except InputError as error:
            report_progress(f"Seed {seed} is left out: {error.diagnostics[0].message}")
            last_error = error
    if not maps:
        raise last_error
    sheet = draw_contact_sheet(maps)
    files = {
        "gm/seeds.svg": render_svg(sheet).encode(),
        "gm/seeds.png": render_png(sheet, _PNG_WIDTH),
    }
    with open_output_directory(output_directory, campaign) as directory:
        transaction, fingerprints = FileTransaction(), fingerprint_campaign(campaign)
        report = directory.stage_files(transaction, files, fingerprints, moves_outdated=False)
        transaction.commit_changes()
    for line in report:
        report_progress(line)
    return output_directory / "gm" / "seeds.png"
