"""Writes drawings as a PDF with no fonts and no transparency.

Greys use the DeviceGray colour space, so that a monochrome map prints with black ink only.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from io import BytesIO

from pikepdf import Dictionary, Name, Object, Pdf

from hexcrawl.maps.backends.pdf_paths import convert_path
from hexcrawl.maps.drawing import Drawing, DrawingItem, Group, PaintStyle, Shape, Symbol
from hexcrawl.maps.palette import parse_rgb

_MATRIX = "%.6f %.6f %.6f %.6f %.2f %.2f cm"
_UNBOUNDED = (-100_000, -100_000, 100_000, 100_000)
"""A form's bounding box, large enough that it never clips."""
_COMPRESSION_LEVEL = 4
"""The zlib level. The default, 6, takes about twice as long on paths, for 3% less output."""


def render_pdf(drawings: Iterable[Drawing]) -> bytes:
    """Return a PDF with one page for each of `drawings`."""
    pdf = Pdf.new()
    writer = _PdfContentWriter(pdf)
    for drawing in drawings:
        page = pdf.add_blank_page()
        page.MediaBox = [0, 0, round(drawing.width, 3), round(drawing.height, 3)]
        start = f"q 1 0 0 -1 0 {drawing.height:.3f} cm 1 J 1 j"
        content, resources = writer.build_content_stream(drawing.items, "f")
        page.Resources = pdf.make_indirect(resources)
        page.Contents = _create_stream(pdf, f"{start}\n{content}\nQ")
        if Name.Title not in pdf.docinfo:
            pdf.docinfo.Title = drawing.title
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
    file = BytesIO()
    pdf.save(file, deterministic_id=True)
    return file.getvalue()


def _create_stream(pdf: Pdf, content: str, **entries: object) -> Object:
    compressed = zlib.compress(content.encode(), _COMPRESSION_LEVEL)
    return pdf.make_stream(compressed, None, Filter=Name.FlateDecode, **entries)


def _format_fill_colour(colour: str) -> str:
    red, green, blue = parse_rgb(colour)
    return f"{red:.3f} g" if red == green == blue else f"{red:.3f} {green:.3f} {blue:.3f} rg"


@lru_cache(maxsize=1024)
def _format_style(style: PaintStyle) -> tuple[str, str]:
    """Return the operators that set `style`, and the operator that paints a path with it."""
    state = _format_fill_colour(style.fill) if style.fill else ""
    if not style.stroke:
        return state, "f" if style.fill else "n"
    dash = " ".join(f"{length:.2f}" for length in style.dash)
    state += f" {_format_fill_colour(style.stroke).upper()} {style.width:.3f} w [{dash}] 0 d"
    return state, "B" if style.fill else "S"


@cache
def _format_scale(scale: float) -> str:
    """Return the start of a `cm` operation for `scale`; the caller appends the translation."""
    return f"q {scale:.3g} 0 0 {scale:.3g} "


class _PdfContentWriter:
    """Writes content streams, with one form XObject per symbol and paint operator.

    Most text occurs only once, so a symbol that contains only groups is inlined on first use.
    """

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._forms: defaultdict[str, dict[Symbol, tuple[str, Object]]] = defaultdict(dict)
        self._seen: set[tuple[Symbol, str]] = set()

    def build_content_stream(
        self, items: Iterable[DrawingItem], paint_operator: str
    ) -> tuple[str, Dictionary]:
        """Return the content stream for `items`, and its resource dictionary.

        `paint_operator` paints the shapes that have no style of their own.
        """
        used_forms: dict[str, Object] = {}
        parts: list[str] = []
        self._write_items(items, paint_operator, used_forms, parts)
        resources = Dictionary(XObject=Dictionary(used_forms)) if used_forms else Dictionary()
        return "\n".join(parts), resources

    def _write_items(
        self,
        items: Iterable[DrawingItem],
        paint_operator: str,
        used_forms: dict[str, Object],
        parts: list[str],
    ) -> None:
        for item in items:
            state, item_operator = _format_style(item.style) if item.style else ("", paint_operator)
            if not isinstance(item, Shape):
                parts.append(f"q {state}")
                self._write_group(item, item_operator, used_forms, parts)
                parts.append("Q")
            elif item.path:
                parts.append(f"q {state}\n{convert_path(item.path)}{item_operator} Q")

    def _write_group(
        self, group: Group, paint_operator: str, used_forms: dict[str, Object], parts: list[str]
    ) -> None:
        if group.matrix:
            parts.append(_MATRIX % group.matrix)
        if group.clip:
            parts.append(f"{convert_path(group.clip)}W n")
        forms = self._forms[paint_operator]
        for symbol, x, y, scale in group.instances:
            if symbol in forms or not self._can_inline(symbol, paint_operator):
                name, used_forms[name] = forms.get(symbol) or self._create_form(
                    symbol, paint_operator
                )
                parts.append(f"{_format_scale(scale)}{x} {y} cm {name} Do Q")
            else:
                parts.append(f"{_format_scale(scale)}{x} {y} cm")
                self._write_items(symbol.items, paint_operator, used_forms, parts)
                parts.append("Q")
        self._write_items(group.items, paint_operator, used_forms, parts)

    def _can_inline(self, symbol: Symbol, paint_operator: str) -> bool:
        """Record a use of `symbol`, and return whether to inline it instead of creating a form."""
        is_first_use = (symbol, paint_operator) not in self._seen
        self._seen.add((symbol, paint_operator))
        return is_first_use and all(isinstance(item, Group) for item in symbol.items)

    def _create_form(self, symbol: Symbol, paint_operator: str) -> tuple[str, Object]:
        """Create and cache a form XObject for `symbol`; return its resource name and object."""
        content, resources = self.build_content_stream(symbol.items, paint_operator)
        form = _create_stream(
            self._pdf,
            content,
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=_UNBOUNDED,
            Resources=resources,
        )
        forms = self._forms[paint_operator]
        named_form = forms[symbol] = f"/{paint_operator}{len(forms)}", form
        return named_form
