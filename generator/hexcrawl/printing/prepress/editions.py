"""Defines the inputs from which the print shop and download editions are made."""

from dataclasses import dataclass, replace

from hexcrawl.campaign.model.press import PressOptions, PrinterSpec
from hexcrawl.view.gm_model import GmView
from hexcrawl.view.public_model import PlayerView


@dataclass(frozen=True, slots=True)
class PrintJob:
    """The campaign's print settings, and the inputs of the optional editions."""

    settings: PressOptions
    printer: PrinterSpec | None = None
    unplayed_views: tuple[GmView, PlayerView] | None = None
    """The views without `party` and `journal`. Set only for a print shop or a download."""


def apply_ink_style(gm_view: GmView) -> GmView:
    """Return a copy of `gm_view` with `style: ink` for both its pages and its map."""
    look = replace(gm_view.look, style="ink")
    return replace(gm_view, look=look, map=replace(gm_view.map, look=look))
