"""Turns sections into a PDF. This is the entry point of the typesetting package.

Call `submit_sections` early, to keep the worker processes busy. Then `lay_out_pages` returns the
pages, and `assemble_document` combines them into one PDF.
"""

from collections.abc import Container, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from html import escape
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from pikepdf import Pdf

from hexcrawl.printing.geometry import PageGeometry
from hexcrawl.printing.section import Figure, Section
from hexcrawl.printing.templating import font_faces
from hexcrawl.printing.templating.style_sheets import load_style_sheet
from hexcrawl.printing.templating.template_renderer import TemplateRenderer
from hexcrawl.printing.typesetting import figures
from hexcrawl.printing.typesetting.column_filling import BlockFragment
from hexcrawl.printing.typesetting.form_xobjects import FormStore, RenderedPdf
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler, RenderJob
from hexcrawl.printing.typesetting.pagination import LayoutPage, paginate_sections
from hexcrawl.printing.typesetting.pdf_assembly import assemble_pdf
from hexcrawl.printing.typesetting.render_result import RenderResult
from hexcrawl.printing.typesetting.weasyprint_adapter import jobs
from hexcrawl.printing.typesetting.weasyprint_adapter.request import (
    FontFile,
    FontSet,
    RenderRequest,
)
from hexcrawl.view.public_model import Look

_GALLEY_HEIGHT = 3_000_000
"""Height in points of a galley: the single page on which a flowing section is rendered."""


class _SubmittedSection(NamedTuple):
    section: Section
    """A reference that prevents the reuse of the section's `id`."""
    future: Future[RenderResult]
    body: str
    part_index: int = 0


def _create_font_set(look: Look) -> FontSet:
    files = tuple(
        FontFile(face.css_declarations, face.path) for face in font_faces.find_font_faces(look)
    )
    return FontSet(
        font_faces.create_font_face_rules(look, lambda path: Path.as_uri(path.resolve())), files
    )


def _get_batch_id(section: Section) -> str | int:
    """Return a value that is equal only for sections that may share a render job."""
    return section.name if section.batched else id(section)


class DocumentBuilder:
    """Typesets one document.

    `targets` are the anchors that prose may link to. With `for_browser`, figures are also rendered
    as SVG.
    """

    def __init__(
        self,
        scheduler: JobScheduler,
        look: Look,
        geometry: PageGeometry,
        targets: Container[str] = (),
        for_browser: bool = False,
    ) -> None:
        self.look, self.geometry = look, geometry
        self.renderer = TemplateRenderer(look, geometry, targets)
        self._scheduler = scheduler
        self._for_browser = for_browser
        self._fonts = _create_font_set(look)
        self._font_versions = [font_faces.get_file_version(file.path) for file in self._fonts.files]
        self._css_by_name: dict[str, str] = {}
        self._css_checks: list[Future[RenderResult]] = []
        self._submitted: dict[int, _SubmittedSection] = {}
        self._figures: dict[str, Future[RenderResult]] = {}
        self._sources: dict[Future[RenderResult], RenderedPdf] = {}
        self._form_store = FormStore()

    def submit_sections(self, sections: Iterable[Section]) -> None:
        """Submit the render jobs of the new `sections`, then draw their figures in this process."""
        new_sections = {
            id(section): section for section in sections if id(section) not in self._submitted
        }
        groups = [list(group) for _, group in groupby(new_sections.values(), _get_batch_id)]
        for group in groups:
            if group[0].batched:
                self._submit_batch(group)
            elif group[0].layout != "maps":
                self._submit_section(group[0])
        drawn_names: set[str] = set()
        for section in new_sections.values():
            self._draw_figures(section, drawn_names)

    def get_body_html(self, section: Section) -> str:
        """Return the HTML of `section`, reusing it if the section was submitted."""
        submitted = self._submitted.get(id(section))
        return submitted.body if submitted else self.renderer.render_body(section)

    def get_figure_svgs(self, name: str, figure: Figure) -> list[str]:
        """Return the SVGs of `figure`, reusing them if it was submitted with `for_browser=True`."""
        future = self._figures.get(name) or self._run_figure_job(figures.render_svgs, name, figure)
        return future.result().svgs

    def lay_out_pages(self, sections: Sequence[Section]) -> list[LayoutPage]:
        """Submit any new `sections`, wait for their results, and paginate them."""
        self.submit_sections(sections)
        return paginate_sections(
            [(section, self.get_fragments(section)) for section in sections], self.geometry
        )

    def prepare_forms(self, pages: Sequence[LayoutPage]) -> None:
        """Create the form XObjects of `pages` ahead of assembly, while render jobs are running."""
        for page in self._add_illustrations(pages):
            for fragment in page.fragments:
                self._form_store.get_form(
                    fragment.source, fragment.block, fragment.top, fragment.bottom
                )

    def assemble_document(
        self, pages: Sequence[LayoutPage], title: str, first_page_number: int = 1
    ) -> Pdf:
        figure_pdfs = {
            f"figure-{name}": self._open_result(future) for name, future in self._figures.items()
        }
        pages = self._add_illustrations(pages)
        form_store, self._form_store = self._form_store, FormStore()
        return assemble_pdf(
            form_store, pages, figure_pdfs, self.geometry, self.look, title, first_page_number
        )

    def get_fragments(self, section: Section) -> list[BlockFragment]:
        """Wait for `section`, and return its unpositioned pages, or its blocks if it flows."""
        self.submit_sections([section])
        _, future, _, part_index = self._submitted[id(section)]
        source = self._open_result(future)
        return [
            BlockFragment.from_block(section, source, block)
            for block in source.blocks
            if block.part_index == part_index
        ]

    def get_css_warnings(self) -> list[str]:
        """Return a warning for each ignored rule in the campaign's style sheets."""
        results = map(self._scheduler.wait_for_result, self._css_checks)
        return [warning for result in results for warning in result.warnings]

    def _open_result(self, future: Future[RenderResult]) -> RenderedPdf:
        if future not in self._sources:
            self._sources[future] = RenderedPdf(self._scheduler.wait_for_result(future))
        return self._sources[future]

    def _submit_section(self, section: Section) -> None:
        contexts = (section.context, *section.fallbacks)
        bodies = [self.renderer.render_body(section, context) for context in contexts]
        request = self._create_request(
            section, [self._create_html_prefix(section) + body for body in bodies]
        )
        future = self._scheduler.submit_job(
            jobs.render_section, request, dependencies=self._font_versions
        )
        self._submitted[id(section)] = _SubmittedSection(section, future, bodies[0])

    def _draw_figures(self, section: Section, drawn_names: set[str]) -> None:
        """Render the figures and stamps of `section`. A "maps" section is just its one figure.

        The sections of a batch share their stamps, so those in `drawn_names` are skipped.
        """
        stamps = {name: stamp for name, stamp in section.stamps.items() if name not in drawn_names}
        drawn_names.update(stamps)
        futures = {
            name: self._run_figure_job(figures.render_figure, name, figure, self._for_browser)
            for name, figure in {**section.figures, **stamps}.items()
        }
        self._figures |= futures
        if section.layout == "maps":
            self._submitted[id(section)] = _SubmittedSection(
                section, next(iter(futures.values())), ""
            )

    def _run_figure_job(self, job: RenderJob, *arguments: object) -> Future[RenderResult]:
        return self._scheduler.run_job(job, *arguments, dependencies=self._font_versions)

    def _add_illustrations(self, pages: Sequence[LayoutPage]) -> list[LayoutPage]:
        """Return `pages` with their illustrations drawn, as fragments."""
        parts = [figure for page in pages for figure, _ in page.illustrations]
        batch_entries = iter(
            self._scheduler.run_batch(figures.render_illustrations, parts, self._font_versions)
        )
        result_pages = []
        for page in pages:
            fragments = list(page.fragments)
            for _, (x, y, _, _) in page.illustrations:
                future, index = next(batch_entries)
                source = self._open_result(future)
                fragment = BlockFragment.from_block(
                    fragments[0].section, source, source.blocks[index]
                )
                fragments.append(fragment._replace(x=x, y=y, is_repeat=True))
            result_pages.append(replace(page, fragments=fragments, illustrations=()))
        return result_pages

    def _submit_batch(self, sections: Sequence[Section]) -> None:
        bodies = [self.renderer.render_body(section) for section in sections]
        html_prefix = self._create_html_prefix(sections[0])
        request = self._create_request(sections[0], [])
        parts = [html_prefix + body for body in bodies]
        batch_entries = self._scheduler.submit_batch(
            jobs.render_section, request, parts, dependencies=self._font_versions
        )
        for section, body, (future, part_index) in zip(
            sections, bodies, batch_entries, strict=True
        ):
            self._submitted[id(section)] = _SubmittedSection(section, future, body, part_index)

    def _create_html_prefix(self, section: Section) -> str:
        return (
            f'<!DOCTYPE html><html lang="{escape(self.look.language)}" '
            f'class="{self.renderer.get_root_classes()}"><body class="{section.classes}">'
        )

    def _create_request(self, section: Section, documents: Sequence[str]) -> RenderRequest:
        names = ("base.css", *section.styles, "custom.css")
        return RenderRequest(
            source_name=section.title or section.template,
            documents=tuple(documents),
            style_sheets=(self._create_page_css(section), *map(self._get_style_sheet, names)),
            fonts=self._fonts,
            is_galley=section.layout == "flow",
            has_author_templates=(self.look.campaign_directory / "templates").is_dir(),
        )

    def _get_style_sheet(self, name: str) -> str:
        """Return the CSS of `name`. On first use, submit a check if the campaign overrides it."""
        if name not in self._css_by_name:
            self._css_by_name[name] = css = load_style_sheet(self.look, self.geometry, name)
            authored_path = self.look.campaign_directory / "templates" / "css" / name
            if authored_path.exists():
                self._css_checks.append(
                    self._scheduler.submit_job(jobs.check_style_sheet, css, str(authored_path))
                )
        return self._css_by_name[name]

    def _create_page_css(self, section: Section) -> str:
        _, _, width, height = self.geometry.get_frame_area(section.frame)
        if section.layout == "pages":
            return f"@page{{size:{width:.2f}pt {height:.2f}pt;margin:0}}"
        return (
            f"@page{{size:{width:.2f}pt {_GALLEY_HEIGHT}pt!important;margin:0!important}}"
            f"body{{width:{self.geometry.get_column_width(section.columns):.2f}pt}}"
            f"body>h1,body>.wide{{width:{width:.2f}pt;box-sizing:border-box}}"
        )
