"""Read-only access to a campaign and its locked world, for the commands."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from hexcrawl.campaign.file_reader import decode_file
from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.loader import load_campaign
from hexcrawl.campaign.text_syntax import normalize_without_article
from hexcrawl.errors import Diagnostic, InputError, suggest_choice
from hexcrawl.grid import Hex, parse_hex
from hexcrawl.storage.lock_store import load_pending_world
from hexcrawl.view.gm_builder import build_gm_view
from hexcrawl.view.gm_model import GmView
from hexcrawl.view.player_builder import build_player_view
from hexcrawl.view.public_model import PlayerView
from hexcrawl.world.model import World


def load_world(path: Path, system: str | None = None) -> tuple[Campaign, World]:
    campaign = load_campaign(path, system=system)
    return campaign, load_pending_world(campaign).world


def load_views(path: Path, system: str | None = None) -> tuple[GmView, PlayerView]:
    campaign, world = load_world(path, system)
    return build_gm_view(campaign, world), build_player_view(campaign, world)


def load_edited_campaign(campaign: Campaign, files: Mapping[str, bytes]) -> Campaign:
    """Return `campaign` as it would be with new contents in `files`. Nothing is written."""
    edited_files = {name: decode_file(data, name) for name, data in files.items()}
    return load_campaign(campaign.path, edited_files=edited_files)


@contextmanager
def explain_refusal(outcome: str) -> Iterator[None]:
    """Put `outcome` before the errors that a command's result would have had."""
    try:
        yield
    except InputError as error:
        message = f"{outcome}, because the campaign would then have the errors below"
        summary = Diagnostic("", 0, message, "change those lines first")
        raise InputError(summary, *error.diagnostics) from None


def override_campaign_keys(campaign: Campaign, **keys: str | None) -> Campaign:
    """Return `campaign` with each of the top-level `keys` replaced, unless it is None."""
    overrides = {key: value for key, value in keys.items() if value is not None}
    return replace(campaign, file=campaign.file.model_copy(update=overrides))


def resolve_hex_argument(gm_view: GmView, raw_value: str) -> Hex:
    """Return the hex that `raw_value` names, as a hex label or as a place's name."""
    grid, target = gm_view.map.grid, normalize_without_article(raw_value)
    markers = [marker for marker in gm_view.map.markers if marker.key == raw_value] or [
        marker
        for marker in gm_view.map.markers
        if target
        and target in (normalize_without_article(name) for name in (marker.key, marker.name))
    ]
    hexes = sorted({marker.hex for marker in markers}) or list(filter(None, [parse_hex(raw_value)]))
    if len(hexes) > 1:
        message = f'there are {len(hexes)} places called "{raw_value}"'
        hint = "give the hex: " + " or ".join(map(grid.label, hexes))
    elif hexes and hexes[0] in grid and hexes[0] not in gm_view.map.holes:
        return hexes[0]
    elif hexes:
        message, hint = f"{raw_value} is off the map", f"the map is {grid.columns}x{grid.rows}"
    else:
        message = f'there is no hex or place on the map called "{raw_value}"'
        names = (marker.name for marker in gm_view.map.markers)
        hint = suggest_choice(
            raw_value, names, f"give a name, or a hex such as {grid.label(Hex(1, 1))}"
        )
    raise InputError(Diagnostic("", 0, message, hint))
