"""Restricts a campaign's paths (images, includes, styles, templates) to its own directory."""

from pathlib import Path


def resolve_within_directory(
    directory: Path, name: str | Path, base: str | Path = "."
) -> Path | None:
    """Return the real path of `name`, or None if that is outside `directory`.

    `name` is relative to `base`, a subdirectory of `directory`, and need not exist. Symbolic links
    are resolved. Slash and backslash are both separators, on every platform.
    """
    normalized_name = str(name).replace("\\", "/")
    # Windows would access the network to resolve such a name.
    if "://" in normalized_name or normalized_name.startswith("//"):
        return None
    try:
        root = directory.resolve()
        path = (root / base / normalized_name).resolve()
    except OSError, RuntimeError, ValueError:  # A symbolic link cycle, or an invalid file name.
        return None
    return path if path.is_relative_to(root) else None
