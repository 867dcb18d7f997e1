"""Checks that the images that a campaign refers to exist, decode and are within the limits."""

import re
import warnings
from pathlib import Path
from urllib.parse import unquote

from hexcrawl.campaign import limits
from hexcrawl.campaign.file_reader import CampaignDirectory
from hexcrawl.campaign.layers import ContentLayer
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import DiagnosticCollector, KeyPath, SourceSpan
from hexcrawl.markdown.dialects import Dialect, iterate_tokens

_RASTER_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF")


def check_image_keys(file: CampaignFile, layer: ContentLayer) -> None:
    """Report each invalid image that `cover`, `logo` or a place's `plan` names in `file`."""
    images: list[tuple[KeyPath, str | None]] = [(("cover",), file.cover), (("logo",), file.logo)]
    for path, place in file.iterate_place_entries():
        images.append(((*path, "plan"), getattr(place, "plan", None)))
    for path, raw_path in images:
        if raw_path is not None:
            with layer.report.diagnostics.collect_errors():
                _check_image(raw_path, layer.report.source.find_span(path), layer.directory)


def _check_image(raw_path: str, span: SourceSpan, directory: CampaignDirectory) -> None:
    """Raise at `span` unless `raw_path` is an intact image in `directory`, within the limits."""
    path = directory.resolve_path(raw_path, span)
    is_svg = path.suffix.lower() == ".svg"
    max_bytes = limits.MAX_FILE_BYTES if is_svg else limits.MAX_IMAGE_BYTES
    if path.stat().st_size > max_bytes:
        message = f"{quote_value(raw_path)} is larger than the limit of {max_bytes // 1_000_000} MB"
        raise span.create_error(message, "save a smaller copy", raw_path)
    pixel_count = _count_svg_pixels(path) if is_svg else _count_raster_pixels(path)
    if pixel_count is None:
        message = f"{quote_value(raw_path)} is damaged, or is not a picture"
        raise span.create_error(message, "save it again as PNG, JPEG or SVG", raw_path)
    if pixel_count > limits.MAX_IMAGE_PIXELS:
        max_megapixels = limits.MAX_IMAGE_PIXELS // 10**6
        message = f"{quote_value(raw_path)} is past the limit of {max_megapixels} million pixels"
        raise span.create_error(message, "save a smaller copy", raw_path)


def _count_raster_pixels(path: Path) -> int | None:
    """Return the pixel count of the image at `path`, or None if it is damaged."""
    from PIL import Image

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=_RASTER_FORMATS) as image,
        ):
            pixel_count = image.width * image.height
            if pixel_count <= limits.MAX_IMAGE_PIXELS and image.format == "PNG":
                image.verify()
            elif pixel_count <= limits.MAX_IMAGE_PIXELS:
                image.draft(None, (1, 1))
                image.load()
            return pixel_count
    except Image.DecompressionBombError:
        return limits.MAX_IMAGE_PIXELS + 1
    except Exception:  # Pillow raises errors of many classes for a damaged file.
        return None


def _count_svg_pixels(path: Path) -> int | None:
    """Return 0 for a well-formed SVG file, which has no pixel limit, or else None."""
    from xml.etree import ElementTree

    try:
        return 0 if ElementTree.parse(path).getroot().tag.endswith("svg") else None
    except OSError, LookupError, ValueError, ElementTree.ParseError:
        return None


def check_embedded_images(
    text: str,
    span: SourceSpan,
    directory: CampaignDirectory,
    diagnostics: DiagnosticCollector,
    dialect: Dialect,
) -> None:
    """Check each image that `text` prints."""
    if "![" not in text or not re.search(r"\][(:]", text):
        return
    tokens = iterate_tokens(text, dialect)
    urls = (str(token.attrs["src"]) for token in tokens if token.type == "image")
    for url in dict.fromkeys(urls):
        with diagnostics.collect_errors():
            _check_image(unquote(url), span, directory)
