"""Assembles paginated fragments into one PDF, with figures, links, bookmarks and metadata."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from io import BytesIO
from urllib.parse import quote

from pikepdf import Array, Dictionary, Name, Object, ObjectStreamMode, OutlineItem, Pdf

from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.templating.font_faces import find_font_faces
from hexcrawl.printing.typesetting.column_filling import BlockFragment
from hexcrawl.printing.typesetting.form_xobjects import FormStore, RenderedPdf
from hexcrawl.printing.typesetting.pagination import LayoutPage
from hexcrawl.printing.typesetting.weasyprint_adapter.font_merging import merge_fonts
from hexcrawl.printing.typesetting.weasyprint_adapter.page_data import get_headings
from hexcrawl.view.public_model import Look

_EXTERNAL_URL_PREFIXES = ("http://", "https://", "mailto:")
_DESTINATION_MARGIN = 8
"""Space that a viewer shows above the target of a link, in points."""
_LINK_DICTIONARY = b"<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect[%.0f %.0f %.0f %.0f]>>"


def assemble_pdf(
    form_store: FormStore,
    pages: Sequence[LayoutPage],
    figures: Mapping[str, RenderedPdf],
    geometry: PageGeometry,
    look: Look,
    title: str,
    first_page_number: int = 1,
) -> Pdf:
    """Add `pages` to `form_store.pdf`, and return it. `figures` is keyed by placeholder anchor."""
    assembler = _PdfAssembler(form_store, geometry, first_page_number)
    for page in pages:
        assembler.add_page(_add_figures(page, figures))
    merge_fonts(assembler.collect_fonts(), [face.path for face in find_font_faces(look)])
    assembler.add_links()
    assembler.add_bookmarks()
    pdf = assembler.pdf
    pdf.docinfo.Title, pdf.docinfo.Creator = title, "hexcrawl"
    if look.author:
        pdf.docinfo.Author = look.author
    pdf.Root.Lang = look.language
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
    if geometry.bound:
        pdf.Root.PageLayout = Name.TwoPageRight if first_page_number % 2 else Name.TwoPageLeft
    return pdf


def serialize_pdf(pdf: Pdf) -> bytes:
    """Return the bytes of `pdf`, with a deterministic document ID."""
    buffer = BytesIO()
    pdf.save(buffer, deterministic_id=True, object_stream_mode=ObjectStreamMode.generate)
    return buffer.getvalue()


def _add_figures(page: LayoutPage, figures: Mapping[str, RenderedPdf]) -> LayoutPage:
    """Return `page` with each figure and stamp centred in its placeholder, behind the text."""
    figure_fragments = []
    stamps = ((url[1:], rect) for url, rect in page.iterate_links() if url[:8] == "#figure-")
    for name, (left, top, right, bottom) in [*page.iterate_anchors(includes_repeats=True), *stamps]:
        if source := figures.get(name):
            fragment = BlockFragment.from_block(page.fragments[0].section, source, source.blocks[0])
            x, y = (left + right - fragment.block.rect[2]) / 2, (top + bottom - fragment.height) / 2
            figure_fragments.append(fragment._replace(x=x, y=y, is_repeat=True))
    return LayoutPage(page.frame, figure_fragments + page.fragments)


class _PdfAssembler:
    def __init__(
        self, form_store: FormStore, geometry: PageGeometry, first_page_number: int
    ) -> None:
        self.pdf = form_store.pdf
        self._form_store = form_store
        self._geometry = geometry
        self._first_page_number = first_page_number
        self._pages: list[tuple[LayoutPage, Object, float, float]] = []
        """Each page's layout, its PDF object, and the left and top of its frame in PDF space."""

    def add_page(self, page: LayoutPage) -> None:
        geometry, bleed = self._geometry, self._geometry.bleed
        area = geometry.get_frame_area(
            page.frame, recto=(self._first_page_number + len(self._pages)) % 2 == 1
        )
        left, top = bleed + area.left, bleed + geometry.height - area.top
        forms, operators = {}, []
        for index, fragment in enumerate(page.fragments):
            forms[f"/P{index}"] = self._form_store.get_form(
                fragment.source, fragment.block, fragment.top, fragment.bottom
            )
            x, y = left + fragment.x, top - fragment.y + fragment.top
            operators.append(f"q 1 0 0 -1 {x:.2f} {y:.2f} cm /P{index} Do Q")
        trim_right, trim_top = round(geometry.width + bleed, 3), round(geometry.height + bleed, 3)
        page_object = self.pdf.add_blank_page(page_size=(trim_right + bleed, trim_top + bleed)).obj
        page_object.TrimBox = [bleed, bleed, trim_right, trim_top]
        page_object.BleedBox = list(page_object.MediaBox)
        page_object.Contents = self.pdf.make_stream("\n".join(operators).encode())
        page_object.Resources = Dictionary(XObject=Dictionary(forms))
        self._pages.append((page, page_object, left, top))

    def collect_fonts(self) -> list[Object]:
        """Return the output PDF's copy of the font dictionary of each source PDF."""
        page_by_source = {
            fragment.source: fragment.block.page_index
            for page, *_ in self._pages
            for fragment in page.fragments
        }
        font_dictionaries = (
            source.pdf.pages[page].Resources.get(Name.Font)
            for source, page in page_by_source.items()
        )
        return [self.pdf.copy_foreign(fonts) for fonts in font_dictionaries if fonts is not None]

    def _create_destination(self, page_index: int, y: float) -> Array:
        _, page_object, _, top = self._pages[page_index]
        return Array([page_object, Name.XYZ, None, round(top - y + _DESTINATION_MARGIN), None])

    def add_links(self) -> None:
        """Annotate the internal and external links. Omit those whose target is missing."""
        targets: dict[str, tuple[int, float]] = {}
        for index, (page, *_) in enumerate(self._pages):
            for fragment in page.fragments:
                targets.setdefault(f"#{fragment.section.name}", (index, fragment.y))
            for name, rect in page.iterate_anchors():
                targets.setdefault(f"#{name}", (index, rect[1]))
        get_destination = cache(lambda url: self._create_destination(*targets[url]))
        for page, page_object, left, top in self._pages:
            annotations = []
            for url, rect in page.iterate_links():
                box = left + rect[0], top - rect[3], left + rect[2], top - rect[1]
                annotation = Object.parse(_LINK_DICTIONARY % box)
                if url in targets:
                    annotation["/Dest"] = get_destination(url)
                elif url.lower().startswith(_EXTERNAL_URL_PREFIXES):
                    annotation.A = Dictionary(
                        S=Name.URI, URI=quote(url, safe="%/:?#[]@!$&'()*+,;=")
                    )
                else:
                    continue
                annotations.append(self.pdf.make_indirect(annotation))
            if annotations:
                page_object.Annots = annotations

    def add_bookmarks(self) -> None:
        with self.pdf.open_outline() as outline:
            ancestors: list[tuple[int, list[OutlineItem]]] = [(0, outline.root)]
            for level, label, index, y in self._iterate_headings():
                while ancestors[-1][0] >= level:
                    ancestors.pop()
                item = OutlineItem(label, self._create_destination(index, y))
                item.is_closed = True
                ancestors[-1][1].append(item)
                ancestors.append((level, item.children))

    def _iterate_headings(self) -> Iterator[tuple[int, str, int, float]]:
        """Yield the level, label, page index and y of each bookmark."""
        seen_section_names = set()
        for index, (page, *_) in enumerate(self._pages):
            for fragment in page.fragments:
                if fragment.is_repeat:
                    continue
                if fragment.section.title and fragment.section.name not in seen_section_names:
                    seen_section_names.add(fragment.section.name)
                    yield 1, fragment.section.title, index, fragment.y
                for level, label, y in get_headings(fragment.block):
                    if level > 1 and fragment.contains_y(y):
                        yield level, " ".join(label.split()), index, fragment.y + y - fragment.top
