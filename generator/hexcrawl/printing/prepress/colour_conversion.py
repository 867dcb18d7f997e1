"""Converts sRGB colours and images to a print shop's colour space and ink limit."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

from PIL import Image, ImageCms, ImageMath

ColourMode = Literal["RGB", "CMYK", "L"]
ColourComponents = tuple[float, ...]

_MAX_DARK_LUMINANCE, _MAX_GREY_SPREAD = 0.35, 0.1
"""A colour below both limits is treated as text or line art, which is sharpest in black ink only.

The spread is the difference between the largest and smallest RGB components.
"""
_MIN_PIXELS_TO_OPTIMIZE = 20_000
"""The image size above which a lookup table is faster than transforming each pixel."""


def is_press_profile(path: Path) -> bool:
    """Return whether `path` is a printer's ICC profile that can convert sRGB to CMYK."""
    try:
        profile = ImageCms.ImageCmsProfile(str(path))
        _build_transform(profile, optimize=False)
    except OSError, ImageCms.PyCMSError:
        return False
    return is_output_profile(profile)


def is_output_profile(profile: ImageCms.ImageCmsProfile) -> bool:
    return bool(profile.profile.device_class == "prtr")


@cache
def _build_transform(
    profile: ImageCms.ImageCmsProfile, optimize: bool
) -> ImageCms.ImageCmsTransform:
    """Return an sRGB to CMYK transform. With `optimize`, it is slow to build and fast to apply."""
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    if not optimize:
        flags |= ImageCms.Flags.NOOPTIMIZE
    srgb_profile = ImageCms.createProfile("sRGB")
    return ImageCms.buildTransform(srgb_profile, profile, "RGB", "CMYK", intent, flags=flags)


@dataclass(frozen=True)
class ColourConverter:
    """Converts colours and images to `mode`, using the ICC profile at `profile_path` for CMYK."""

    mode: ColourMode
    profile_path: Path
    ink_limit: int
    """The maximum total ink coverage, in per cent."""

    @cached_property
    def output_profile(self) -> ImageCms.ImageCmsProfile:
        return ImageCms.ImageCmsProfile(str(self.profile_path))

    def convert_colour(self, colour: ColourComponents) -> ColourComponents:
        """Convert a grey or RGB `colour` to `mode`. Components range from 0 to 1."""
        if self.mode == "RGB":
            return colour
        red, green, blue = rgb = colour * 3 if len(colour) == 1 else colour
        grey, spread = 0.299 * red + 0.587 * green + 0.114 * blue, max(rgb) - min(rgb)
        if spread and spread < _MAX_GREY_SPREAD and grey < _MAX_DARK_LUMINANCE:
            grey, spread = grey * grey, 0
        if self.mode == "L":
            return (round(grey, 3),)
        if not spread:
            return 0, 0, 0, round(1 - grey, 3)
        pixel = Image.new("RGB", (1, 1), tuple(round(component * 255) for component in rgb))
        return tuple(
            component * 1000 // 255 / 1000 for component in self.convert_image(pixel).tobytes()
        )

    def convert_image(self, image: Image.Image) -> Image.Image:
        """Convert `image` to `mode`. A grey image becomes greyscale, and prints in black ink
        only.
        """
        if self.mode == "L" or image.mode in ("1", "L"):
            return image.convert("L")
        if self.mode == "CMYK" and image.mode == "CMYK":
            return self._limit_ink(image)
        rgb = image.convert("RGB")
        red, green, blue = rgb.split()
        if red == green == blue:
            return red
        if self.mode == "RGB":
            return rgb
        optimize = rgb.width * rgb.height > _MIN_PIXELS_TO_OPTIMIZE
        return self._limit_ink(_build_transform(self.output_profile, optimize).apply(rgb))

    def _limit_ink(self, image: Image.Image) -> Image.Image:
        """Scale C, M and Y equally in each pixel that exceeds `ink_limit`. K is unchanged."""
        bands = dict(zip("cmyk", image.split(), strict=True))
        max_total = self.ink_limit * 255 // 100

        def scale_band(args: dict[str, Any]) -> Any:
            cmy_total = args["max"](args["c"] + args["m"] + args["y"], 1)
            return args["band"] * args["min"](cmy_total, max_total - args["k"]) / cmy_total

        colours = [ImageMath.lambda_eval(scale_band, band=bands[name], **bands) for name in "cmy"]
        return Image.merge("CMYK", [*(band.convert("L") for band in colours), bands["k"]])


def measure_max_ink(image: Image.Image) -> float:
    """Return the highest total ink coverage of any pixel of a CMYK `image`, in per cent."""
    bands: dict[str, Any] = dict(zip("cmyk", image.split(), strict=True))
    total = ImageMath.lambda_eval(
        lambda args: args["c"] + args["m"] + args["y"] + args["k"], **bands
    )
    return float(total.getextrema()[1]) * 100 / 255
