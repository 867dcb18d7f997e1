"""Failures of the PDF library. This module is cheap to import, for the command line."""

PINNED_DISTRIBUTIONS = ("weasyprint", "pydyf", "cssselect2")


def get_library_versions() -> str:
    """Return the name and installed version of each pinned distribution."""
    from importlib.metadata import version

    return ", ".join(f"{name} {version(name)}" for name in PINNED_DISTRIBUTIONS)


class LibraryLoadError(Exception):
    """WeasyPrint can't be imported, usually because Pango is missing. The argument is the cause."""

    def __str__(self) -> str:
        return (
            f"No PDFs were made, as WeasyPrint could not be loaded: {self.args[0]}\n"
            "It needs the Pango library: docs/install.md says how to get it."
        )


class LibraryError(Exception):
    """WeasyPrint raised an exception or gave wrong output. The argument describes the failure."""

    def __str__(self) -> str:
        return (
            f"the PDF library, WeasyPrint, failed: {self.args[0]}.\n"
            "This is not a mistake in your campaign or style sheets. The kit was not changed.\n"
            "Install hexcrawl again, as docs/install.md says. If the error remains, report it with "
            f"these versions: {get_library_versions()}."
        )


class BlockMismatchError(Exception):
    """A galley's blocks differ from those in its HTML. An author's template can cause this."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.message, self.hint = message, hint

    def __str__(self) -> str:
        return self.message
