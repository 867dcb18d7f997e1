"""Reads a campaign's files as text, enforcing the size limits and the directory boundary."""

import os
import re
from dataclasses import dataclass, field, replace
from itertools import starmap
from pathlib import Path, PurePath

import webencodings

from hexcrawl.campaign import limits
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import LINE_END, LimitExceededError, SourceFile, SourceSpan
from hexcrawl.errors import Diagnostic, InputError, suggest_choice
from hexcrawl.safe_paths import resolve_within_directory

CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_IGNORED_FILES = r"(^|/)\.|\.lock\."
"""Matches hidden files and locks, which are skipped when a directory is listed."""
_ENCODING_HINT = 'save it as UTF-8 (in a spreadsheet, "CSV UTF-8")'


def decode_file(data: bytes, name: str) -> SourceFile:
    """Decode UTF-8, or UTF-16 with a byte order mark.

    Raise `InputError` for any other encoding, and for control characters.
    """
    try:
        file = SourceFile(name, webencodings.decode(data, "utf-8", errors="strict")[0])
    except UnicodeDecodeError as error:
        valid_prefix = error.object[: error.start].decode(error.encoding, "replace")
        text = webencodings.decode(data, "utf-8", errors="replace")[0]
        span = SourceSpan(SourceFile(name, text), len(LINE_END.split(valid_prefix)))
        raise span.create_error("this file is not in UTF-8", _ENCODING_HINT, "\ufffd") from None
    if "\0" in file.text[:4]:
        raise InputError(Diagnostic(name, 1, "this file is not in UTF-8", _ENCODING_HINT))
    if CONTROL_CHARACTER.search(file.text):
        matches = ((n, CONTROL_CHARACTER.search(line)) for n, line in enumerate(file.lines, 1))
        occurrences = [(SourceSpan(file, n), control[0]) for n, control in matches if control]
        raise InputError(*starmap(create_control_character_error, occurrences[: limits.MAX_ERRORS]))
    return file


def create_control_character_error(span: SourceSpan, control: str) -> Diagnostic:
    message = f"there is an invisible control character (U+{ord(control):04X}) here"
    return span.create_diagnostic(message, "delete it, or type the line again")


def read_text(path: Path, name: str = "", max_bytes: int = limits.MAX_FILE_BYTES) -> SourceFile:
    """Read and decode a file of at most `max_bytes`. Diagnostics call it `name`, or else `path`."""
    name = name or str(path)
    try:
        if not path.is_file():
            raise InputError(Diagnostic(name, 0, "there is no such file", "check its name"))
        with path.open("rb") as stream:
            data = stream.read(max_bytes + 1)
    except OSError as error:
        message = f"this file can't be read ({error.strerror})"
        raise InputError(
            Diagnostic(name, 0, message, "check that you have permission to open it")
        ) from None
    if len(data) > max_bytes:
        message = f"this file is larger than the limit of {max_bytes // 1_000_000} MB"
        raise InputError(Diagnostic(name, 1, message, "split it into several"))
    return decode_file(data, name)


@dataclass(frozen=True)
class CampaignDirectory:
    """Resolves and reads files inside a campaign's directory, and rejects paths outside it."""

    path: Path
    base: str = "."
    """The subdirectory that relative paths start from."""
    file_sizes: list[int] = field(default_factory=list)
    """The length of each file read so far."""
    value_counts: list[int] = field(default_factory=list)
    """The number of values in each YAML file read so far."""
    found_paths: set[Path] = field(default_factory=set)
    """Each file that `resolve_path` has returned, here or in a `with_base` copy."""
    files: dict[str, SourceFile] = field(default_factory=dict)
    """Each file read so far, by name. An entry given in advance replaces the file on disk."""

    def with_base(self, path: Path) -> CampaignDirectory:
        """Return a copy whose relative paths start from `path`. It shares the totals and cache."""
        return replace(self, base=self._get_relative_path(path))

    def has_path(self, raw_path: str) -> bool:
        # os.path returns False for a name too long for the system, where pathlib raises.
        path = resolve_within_directory(self.path, raw_path, self.base)
        return path is not None and os.path.exists(path)  # noqa: PTH110

    def resolve_path(
        self, raw_path: str, span: SourceSpan, *, allow_directory: bool = False
    ) -> Path:
        """Return the real path of `raw_path`, or raise at `span` if it is missing or outside."""
        path = resolve_within_directory(self.path, raw_path, self.base)
        if path is None:
            message = f"{quote_value(raw_path)} is outside the campaign's folder"
            raise span.create_error(message, "copy it into the folder, and name the copy", raw_path)
        if self.has_path(raw_path) and path.is_file():
            self.found_paths.add(path)
            return path
        if allow_directory and self.has_path(raw_path) and path.is_dir():
            return path
        hint = "give its path from the campaign's folder, such as notes/its-name"
        if self.has_path(str(path.parent)):
            base_directory = self.path.resolve() / self.base
            siblings = [
                os.path.relpath(p, base_directory) for p in path.parent.glob("*") if p != path
            ]
            hint = suggest_choice(raw_path[:200], sorted(siblings), hint)
        raise span.create_error(f"there is no file {quote_value(raw_path)}", hint, raw_path)

    def list_yaml_files(self, path: Path, span: SourceSpan) -> list[Path]:
        """Return `[path]` for a file, or the YAML files under a directory, recursively."""
        if not path.is_dir():
            return [path]
        names = sorted(p.relative_to(path).as_posix() for p in path.rglob("*") if is_yaml(p))
        names = [name for name in names if not re.search(_IGNORED_FILES, name)]
        return [self.resolve_path(str(path / name), span) for name in names]

    def read_file(self, path: Path, span: SourceSpan) -> SourceFile:
        """Read a `path` from `resolve_path`, and count it towards the campaign's limits."""
        file = self.read_cached(path, str(self.path / self._get_relative_path(path)))
        self.file_sizes.append(len(file.text))
        if len(self.file_sizes) > limits.MAX_FILES or sum(self.file_sizes) > limits.MAX_TOTAL_BYTES:
            limit = f"{limits.MAX_FILES} files or {limits.MAX_TOTAL_BYTES // 1_000_000} MB"
            raise LimitExceededError(
                span.create_diagnostic(
                    f"the campaign is past the limit of {limit}", "remove some content"
                )
            )
        return file

    def read_cached(self, path: Path, name: str) -> SourceFile:
        if name not in self.files:
            self.files[name] = read_text(path, name)
        return self.files[name]

    def _get_relative_path(self, path: Path) -> str:
        return path.relative_to(self.path.resolve()).as_posix()


def is_yaml(path: PurePath) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")
