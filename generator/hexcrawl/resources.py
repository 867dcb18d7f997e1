"""Locates the data files that are installed with the package."""

from importlib.resources import files
from pathlib import Path

CONTENT_DIRECTORY = Path(str(files("hexcrawl.content")))
TEMPLATES_DIRECTORY = Path(str(files("hexcrawl.templates")))

BUNDLED_FONTS = {
    "libertine": TEMPLATES_DIRECTORY / "fonts" / "LinLibertine_R.otf",
    "biolinum": TEMPLATES_DIRECTORY / "fonts" / "LinBiolinum_R.otf",
    "gotisch": TEMPLATES_DIRECTORY / "fonts" / "GrenzeGotisch.ttf",
}
"""The regular face of each bundled font, by the name that a campaign uses."""
