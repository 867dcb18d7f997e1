"""Renders Markdown prose and its links as HTML. Any HTML in the author's text is escaped."""

import re
from collections.abc import Container
from dataclasses import dataclass

from markupsafe import Markup, escape

from hexcrawl.markdown.dialects import Dialect, get_parser, may_have_markup
from hexcrawl.view.public_model import Link, Prose

_LINK_PLACEHOLDER = re.compile(r"(?:«|%C2%AB)0x(\d+)x0(?:»|%C2%BB)")
"""Matches the token that replaces a link during Markdown parsing, even if URL-encoded."""
_IN_TAG = re.compile(r"[^<>]*>")
_LINE_BREAK = re.compile(r"(?:<br>)?\n")
_UNSAFE_ANCHOR_CHARACTER = re.compile(r"[^A-Za-z0-9-]")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def create_anchor(kind: str, name: str) -> str:
    """Return the element id for the link target `name` of `kind`. Distinct names get distinct
    ids.
    """
    return f"{kind}-{_UNSAFE_ANCHOR_CHARACTER.sub(_escape_anchor_character, name)}"


def _escape_anchor_character(match: re.Match[str]) -> str:
    return "_" if match[0] == " " else f".{ord(match[0]):x}."


def parse_anchor_name(target: str) -> str:
    """Return the `name` that `create_anchor` encoded in `target`."""
    name = target.partition("-")[2].replace("_", " ")
    return re.sub(r"\.([0-9a-f]+)\.", lambda code: chr(int(code[1], 16)), name)


@dataclass(frozen=True)
class ProseRenderer:
    """Renders one document's prose. A link to an anchor not in `targets` becomes plain text."""

    targets: Container[str] = ()
    dialect: Dialect = "basic"

    def render_link(self, link: Link) -> Markup:
        """Return the label and hex of `link`, as a hyperlink if the document contains its
        target.
        """
        label = escape(link.label)
        text = f"{label}\xa0({escape(note)})" if (note := link.annotation) else label
        target = create_anchor(link.kind, link.target)
        if target not in self.targets or (link.kind == "person" and link.label != link.target):
            return Markup(text)
        return Markup(f'<a class="to-{link.kind}" href="#{target}">{text}</a>')

    def render_inline(self, prose: Prose | str) -> Markup:
        """Return `prose` as inline HTML, with its line breaks preserved."""
        return Markup(_LINE_BREAK.sub("<br>", self._render_markdown(prose, blocks=False)))

    def render_blocks(self, prose: Prose | str) -> Markup:
        """Return `prose` as paragraphs, lists, tables and the dialect's other block elements."""
        return Markup(self._render_markdown(prose, blocks=True))

    def render_passage(self, prose: Prose | str, kind: str, label: str = "") -> Markup:
        """Return `prose` as one element with the CSS class `kind`, preceded by a run-in `label`."""
        return self.render_passages(kind, (label, prose))

    def render_passages(self, kind: str, *labelled: tuple[str, Prose | str]) -> Markup:
        """Return the `(label, prose)` pairs as one element with the CSS class `kind`.

        Each pair continues the last paragraph of the previous one. Pairs with no prose are omitted.
        """
        html = ""
        for label, prose in labelled:
            if prose_html := self._render_markdown(prose, blocks=True):
                label_html = f'<b class="label">{escape(label)}</b>\xa0' if label else ""
                start = f"{html[:-4]} " if html.endswith("</p>") else f"{html}<p>"
                end = prose_html[3:] if prose_html.startswith("<p>") else f"</p>{prose_html}"
                html = start + label_html + end
        if html.find("</p>") == len(html) - len("</p>"):
            return Markup(f'<p class="{escape(kind)}">{html[3:]}')
        return Markup(html and f'<div class="{escape(kind)}">{html}</div>')

    def _render_markdown(self, prose: Prose | str, blocks: bool) -> str:
        pieces = (prose,) if isinstance(prose, str) else prose
        links = {str(index): piece for index, piece in enumerate(pieces) if isinstance(piece, Link)}
        source_pieces = (
            f"«0x{index}x0»" if str(index) in links else str(piece)
            for index, piece in enumerate(pieces)
        )
        source = _CONTROL_CHARACTER.sub("", "".join(source_pieces)).strip()
        if may_have_markup(source):
            parser = get_parser(self.dialect)
            render = parser.render if blocks else parser.renderInline
            html: str = render(source).strip()
        else:
            html = f"<p>{escape(source)}</p>" if blocks and source else str(escape(source))

        def restore_link(match: re.Match[str]) -> str:
            if (link := links.get(match[1])) is None:
                return match[0]
            return escape(str(link)) if _IN_TAG.match(html, match.end()) else self.render_link(link)

        return _LINK_PLACEHOLDER.sub(restore_link, html) if links else html
