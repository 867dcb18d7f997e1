"""Reads templates, images and fonts, only from the campaign's directory or the package."""

import base64
import re
from io import BytesIO
from pathlib import Path

from hexcrawl.errors import InputError, create_input_error
from hexcrawl.resources import TEMPLATES_DIRECTORY
from hexcrawl.safe_paths import resolve_within_directory
from hexcrawl.view.public_model import Look

_MAX_FILE_BYTES = 50_000_000
_MAX_IMAGE_PIXELS = 50_000_000
_EXTERNAL_URL = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)


def add_error_location(error: InputError, file: Path, line: int) -> InputError:
    """Return `error` located at `file` and `line`, unless it already names a file."""
    first = error.diagnostics[0]
    return error if first.file else create_input_error(first.message, first.hint, file, line)


def resolve_input_file(directory: Path, path: Path) -> Path:
    """Return `path` with symbolic links resolved.

    Raise `InputError` unless it is a file within `directory`, of at most `_MAX_FILE_BYTES`.
    """
    resolved = resolve_within_directory(directory, path.absolute())
    if resolved is None:
        raise create_input_error(
            f'"{path}" is outside the campaign\'s folder', "copy the file into it"
        )
    if not resolved.is_file():
        raise create_input_error(f'there is no file "{path}"', "check its name")
    if resolved.stat().st_size > _MAX_FILE_BYTES:
        raise create_input_error(
            f'"{path}" is over {_MAX_FILE_BYTES // 10**6} MB', "save a smaller version"
        )
    return resolved


def read_template_file(directory: Path, name: str) -> tuple[Path, str]:
    """Return the path and text of `templates/{name}` in `directory`, or else of the bundled one."""
    override_path = directory / "templates" / name
    path = override_path if override_path.exists() else TEMPLATES_DIRECTORY / name
    allowed_directory = directory if path is override_path else TEMPLATES_DIRECTORY
    data = resolve_input_file(allowed_directory, path).read_bytes()
    try:
        return path, data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise create_input_error("this file is not in UTF-8", "save it as UTF-8", path) from None


def create_data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def embed_file(look: Look, directory: Path, name: str) -> str:
    """Return a data URL for the image or font `name`, which is relative to `directory`.

    A data URL or a fragment is returned unchanged. Any other URL raises `InputError`.
    """
    if name.startswith(("data:", "#")):
        return name
    if _EXTERNAL_URL.match(name) or "\0" in name:
        raise create_input_error(
            f'"{name}" is not a local file, and nothing is downloaded',
            "save the file in the campaign's folder",
        )
    path = resolve_input_file(look.campaign_directory, directory / name)
    suffix = path.suffix.lower()
    if suffix in (".otf", ".ttf", ".woff", ".woff2"):
        return create_data_url(f"font/{suffix[1:]}", path.read_bytes())
    if suffix == ".svg":
        return create_data_url("image/svg+xml", path.read_bytes())
    return _embed_raster_image(path, greyscale=look.style == "ink")


def _embed_raster_image(path: Path, greyscale: bool) -> str:
    """Return a data URL for the image at `path`.

    A PNG or JPEG is embedded unchanged, unless it has 16-bit samples or `greyscale` is set.
    Otherwise the image is flattened onto white and re-encoded.
    """
    from PIL import Image, ImageOps

    try:
        with Image.open(path, formats=["PNG", "JPEG", "GIF", "WEBP", "TIFF"]) as image:
            if image.width * image.height > _MAX_IMAGE_PIXELS:
                raise Image.DecompressionBombError
            image_format = "JPEG" if image.format in ("JPEG", "MPO") else "PNG"
            is_high_depth = image.mode.startswith("I")
            if image.format == image_format and not greyscale and not is_high_depth:
                return create_data_url(f"image/{image_format.lower()}", path.read_bytes())
            oriented = ImageOps.exif_transpose(image)
            if is_high_depth:
                oriented = oriented.point(lambda value: value / 257)
            background = Image.new("RGBA", oriented.size, "white")
            flattened = Image.alpha_composite(background, oriented.convert("RGBA"))
            output_mode, file = "L" if greyscale or is_high_depth else "RGB", BytesIO()
            flattened.convert(output_mode).save(file, image_format, quality=92)
            return create_data_url(f"image/{image_format.lower()}", file.getvalue())
    except Image.DecompressionBombError:
        megapixels = _MAX_IMAGE_PIXELS // 10**6
        raise create_input_error(
            f'"{path}" has over {megapixels} million pixels', "save a smaller version"
        ) from None
    except OSError:
        raise create_input_error(
            f'"{path}" is not a picture', "save it as PNG, JPEG or SVG"
        ) from None
