"""Renames one thing in the headings, references and prose of a campaign's files."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from hexcrawl.campaign.file_reader import is_yaml
from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.normalization import NameIndex, normalize_spelling
from hexcrawl.campaign.renaming.text_renamer import TextRenamer
from hexcrawl.campaign.yaml_editor import rewrite_scalars, rewrite_text
from hexcrawl.errors import create_input_error

_CAMPAIGN_KEYS = NameIndex(CampaignFile.model_fields)
_PLACE = r"(?:(?:landmark|encounter)/[^/]*|faction/[^/]*/seat/[^/]*|thread/[^/]*/place/[^/]*)"
_LEARNT = r"journal/(?:found|heard)|journal/change/[^/]*:"
_REFERENCE_PATHS = {
    "place": rf"{_PLACE}:|start|player(?:/around)?|.*/where/near|faction/[^/]*/(?:seat|holding/at)"
    r"|thread/[^/]*/place|journal/change/[^/]*/seat|journal/mapped",
    "faction": r"faction/[^/]*(?::|/rival)",
    "region": r"region/[^/]*:|.*/where(?:/terrain|/region)?|hexe/[^/]*/region"
    r"|map/region/(?:default|legend/[^/]*)",
}
"""For each kind, the paths of the scalars that are a name of that kind.

A path has each key in lower case and without a final `s`, and no list indexes. If the scalar is a
key, the path ends with it and a colon. A kind that is not listed has only its section's headings.
"""
_PROSE_PATH = re.compile(
    r".*/(?:text|hidden|secret|want|people|rumour|lie|here|there|note|gmnote|goal|feud|hook|clock"
    rf"|holding|room(?:/(?!exit$|name$|ha$|size$|shape$)[^/]*)?|change/[^/]*/building/[^/]*)"
    rf"|{_PLACE}|(?:region|faction|thread|primer|table)/[^/]*"
    r"|table/.*[^:]|.*/choice/.*[^:]|blurb|subtitle"
)
_CSV_SEPARATOR = re.compile("[,;]")


@dataclass(frozen=True)
class FileRenamer:
    """Renames the thing of `kind` whose heading is `key`, which may differ from the old name."""

    renamer: TextRenamer
    kind: str
    key: str
    is_generated: bool
    is_link_target: bool
    """If false, the old name in a text means something else, and only references are renamed."""

    def iterate_edited_files(self, campaign: Campaign) -> Iterator[tuple[str, bytes]]:
        """Yield the name and the new contents of each file of `campaign` that changes."""
        for name in campaign.files:
            path = Path(name)
            data = edited_data = path.read_bytes()
            if is_yaml(path):
                edited_data = rewrite_scalars(data, self._select_rewrite)
            elif self.is_link_target:
                edited_data = rewrite_text(data, self.renamer.rename_text)
            if edited_data == data:
                continue
            if path.suffix.lower() == ".csv" and _CSV_SEPARATOR.search(self.renamer.new_name):
                message = "the new name has a comma or semicolon, which would split a cell here"
                raise create_input_error(message, "choose a name without one", path)
            yield name, edited_data

    def _select_rewrite(self, keys: tuple[str, ...], is_key: bool) -> Callable[[str], str]:
        """Return the function for the scalar under `keys`. A key is the last of them itself."""
        parts = (normalize_spelling(key).removesuffix("s").replace("/", "") for key in keys)
        path = "/".join(parts) + ":" * is_key
        if self.is_generated and path.startswith("stock/"):  # Its entries keep their own names.
            return str
        references = _REFERENCE_PATHS.get(self.kind, rf"{self.kind}/[^/]*:")
        is_own_name = self.key in keys[-3:-1] and re.search("/(?:name|knowna)$", path)
        if is_own_name or re.fullmatch(references, path):
            return self._rename_names
        if re.fullmatch(_LEARNT, path):
            return self._rename_learnt_name
        if is_key or not self.is_link_target:
            return str
        is_table_file = not keys or not _CAMPAIGN_KEYS.find_name(keys[0])
        if is_table_file or _PROSE_PATH.fullmatch(path):
            return self.renamer.rename_text
        return self.renamer.rename_links

    def _rename_names(self, value: str) -> str:
        """Rename `value` if it is the old name. Regions may be listed with commas."""
        renamer = self.renamer
        if renamer.is_old_name(value):
            return renamer.new_name
        names = value.split(",") if self.kind == "region" else [value]
        return ",".join(
            name.replace(name.strip(), renamer.new_name) if renamer.is_old_name(name) else name
            for name in names
        )

    def _rename_learnt_name(self, value: str) -> str:
        """Rename a name in the journal, which may be of any kind, and may start with its kind."""
        prefix = re.match(rf"(?i){self.kind} |{'@' if self.kind == 'person' else '(?!)'}", value)
        if prefix and self.renamer.is_old_name(value[prefix.end() :]):
            return prefix[0] + self.renamer.new_name
        is_match = self.is_link_target and self.renamer.is_old_name(value)
        return self.renamer.new_name if is_match else value
