"""Regenerates the README's images from real builds: `make pictures`."""

import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

from hexcrawl.cli import main
from hexcrawl.resources import CONTENT_DIRECTORY

OUTPUT_DIRECTORY = Path(__file__).parent
MAP_CAMPAIGN = "title: The Hungry March\nseed: 76\nmap: {size: 30x20}\n"
PAGE_SEARCH_TEXTS = ("The Greywater March", "Factions", "Saltmarket town", "Tick a box")
"""For each page to show, a text that first occurs on that page."""
WIDTH, GAP = 1800, 12


def save_image(image, name):
    size = WIDTH, image.height * WIDTH // image.width
    image.convert("RGB").resize(size, Image.LANCZOS).save(OUTPUT_DIRECTORY / name, quality=85)


def render_page_row(path):
    pages = list(pypdfium2.PdfDocument(path))
    texts = [" ".join(page.get_textpage().get_text_range().split()) for page in pages]
    texts[2] = ""  # Skip the table of contents, which contains every heading.
    page_indices = [
        next(index for index, text in enumerate(texts) if search_text in text)
        for search_text in PAGE_SEARCH_TEXTS
    ]
    images = [pages[index].render(scale=2).to_pil() for index in page_indices]
    step = images[0].width + GAP
    row = Image.new("RGB", (step * len(images) + GAP, images[0].height + 2 * GAP), "#8c8478")
    for index, image in enumerate(images):
        row.paste(image, (GAP + index * step, GAP))
    return row


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        (directory / "campaign.yaml").write_text(MAP_CAMPAIGN)
        main(["build", name, "--out", str(directory / "map"), "--only", "maps", "--png"])
        save_image(Image.open(directory / "map" / "gm" / "map.png"), "map.jpg")
        example = shutil.copytree(
            CONTENT_DIRECTORY / "examples" / "greywater", directory / "example"
        )
        main(["build", str(example), "--out", str(directory / "book")])
        save_image(render_page_row(directory / "book" / "gm" / "booklet.pdf"), "pages.jpg")
