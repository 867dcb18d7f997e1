"""Renders the GM's and players' maps as SVG and PNG files, keyed by output path.

Imports are deferred, so that the worker process can start before the map code is loaded.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import cache
from typing import TYPE_CHECKING

from hexcrawl.worker_pool import create_worker_pool

if TYPE_CHECKING:
    from hexcrawl.maps.drawing import Drawing
    from hexcrawl.view.public_model import MapView


def render_gm_map_files(view: MapView, include_png: bool) -> dict[str, bytes]:
    from hexcrawl.maps.render import draw_full_map

    return _encode_drawing("gm/map", draw_full_map(view), include_png)


def render_player_map_files(view: MapView, include_png: bool) -> dict[str, bytes]:
    from hexcrawl.maps.render import draw_blank_map, draw_full_map

    files = _encode_drawing("players/map", draw_full_map(view), include_png)
    return files | _encode_drawing("players/blank-map", draw_blank_map(view), include_png=False)


def _encode_drawing(path_stem: str, drawing: Drawing, include_png: bool) -> dict[str, bytes]:
    from hexcrawl.maps.backends.svg import render_svg

    files = {f"{path_stem}.svg": render_svg(drawing).encode()}
    if include_png:
        from hexcrawl.maps.backends.png import render_png

        files[f"{path_stem}.png"] = render_png(drawing)
    return files


@cache
def get_map_pool() -> ProcessPoolExecutor:
    """Return the single-process pool that draws the GM's map for `--only maps`."""
    return create_worker_pool(1, ["hexcrawl.maps.render", "hexcrawl.maps.backends.svg"])
