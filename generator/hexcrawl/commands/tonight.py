"""Implements `hexcrawl tonight`: prints the pages needed for the next game."""

from pathlib import Path

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.commands.campaign_access import resolve_hex_argument
from hexcrawl.commands.route import find_hexes_within_days
from hexcrawl.errors import create_input_error
from hexcrawl.exporters.world_json import serialize_world_json
from hexcrawl.grid import Hex
from hexcrawl.printing.kit_builder import print_packet
from hexcrawl.printing.print_options import PrintOptions, PrintOutput
from hexcrawl.storage.lock_store import open_pending_world
from hexcrawl.storage.manifest import fingerprint_world
from hexcrawl.storage.output_directory import STATE_DIRECTORY_NAME, open_output_directory
from hexcrawl.storage.publishing import commit_outputs
from hexcrawl.view.gm_builder import build_gm_view
from hexcrawl.view.gm_model import GmView
from hexcrawl.view.player_builder import build_player_view


def write_packet(
    campaign: Campaign, near: str | None, day_count: int, output_directory: Path
) -> PrintOutput:
    """Write the packet, and lock the world that it shows."""
    with (
        open_pending_world(campaign) as pending,
        open_output_directory(output_directory, campaign) as directory,
    ):
        gm_view = build_gm_view(campaign, pending.world)
        player_view = build_player_view(campaign, pending.world)
        centre = _find_centre(gm_view, near)
        hexes = find_hexes_within_days(gm_view.map, gm_view.travel, centre, day_count)
        options = PrintOptions(cache_directory=output_directory / STATE_DIRECTORY_NAME / "packet")
        packet = print_packet(gm_view, hexes, options)
        fingerprints = fingerprint_world(serialize_world_json(gm_view).encode(), player_view)
        return commit_outputs(
            pending.stage_lock(), directory, packet, fingerprints, moves_outdated=False
        )


def _find_centre(gm_view: GmView, near: str | None) -> Hex:
    """Return the hex of `near`, or else the party's last hex, or else the start."""
    if near:
        return resolve_hex_argument(gm_view, near)
    if gm_view.map.journeys:
        return gm_view.map.journeys[-1][-1]
    if gm_view.start and gm_view.start.hex:
        return resolve_hex_argument(gm_view, gm_view.start.hex)
    message = "there is no journal or starting place to say where the party is"
    raise create_input_error(message, "give --near with a hex or a place")
