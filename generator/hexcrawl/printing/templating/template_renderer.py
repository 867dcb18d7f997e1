"""Renders a section's Jinja template to HTML, in a sandbox."""

import html
import re
import traceback
from collections.abc import Callable, Container, Sized
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import unquote

from jinja2 import FileSystemBytecodeCache, FunctionLoader, StrictUndefined, TemplateSyntaxError
from jinja2.bccache import Bucket
from jinja2.runtime import Context as RunContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup
from pydantic import BaseModel

from hexcrawl.errors import InputError, create_input_error
from hexcrawl.printing.geometry import MM, PageGeometry
from hexcrawl.printing.section import Section, TemplateContext
from hexcrawl.printing.templating.prose_html import ProseRenderer, create_anchor
from hexcrawl.printing.templating.smart_quotes import apply_smart_quotes
from hexcrawl.printing.templating.template_files import (
    add_error_location,
    embed_file,
    read_template_file,
)
from hexcrawl.safe_paths import resolve_within_directory
from hexcrawl.view.public_model import Look

FIGURE_PLACEHOLDER = re.compile(r'(<div class="figure" id="figure-([^"]*)"[^<>]*>)')
"""Matches the opening tag of the empty `div` that the template function `figure` emits."""

_IMAGE_SOURCE = re.compile(
    r"""(<img\b[^<>]*?\ssrc=)(?:"(?!data:)([^"]*)"|'(?!data:)([^']*)')""", re.I
)
_FORBIDDEN_TAG = re.compile(
    r"<(script|meta|base|link|iframe|frame|object|embed|form)\b", re.IGNORECASE
)
_MODEL_METHODS = frozenset(dir(BaseModel))
_MAX_PRODUCT, _MAX_EXPONENT = 10**7, 16
"""The limits on the operands of `*` and `**` in a template."""
_TEMPLATE_HINT = "compare it with the bundled template"
_SAFE_ATTRIBUTE_CACHE: dict[tuple[type, str], bool] = {}


class _TemplateSandbox(ImmutableSandboxedEnvironment):
    """Jinja's sandbox, extended to block the methods of paths and models, which can read files."""

    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: RunContext, operator: str, left: Any, right: Any) -> Any:
        """Reject operations whose result would exhaust memory, such as `9 ** (9 ** 9)`."""
        sizes = [len(side) if isinstance(side, Sized) else abs(side) for side in (left, right)]
        if sizes[0] * sizes[1] > _MAX_PRODUCT or (operator == "**" and sizes[1] > _MAX_EXPONENT):
            raise OverflowError("the result is too large")
        return super().call_binop(context, operator, left, right)

    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        """Cache the result by type and attribute: this is called about 60 times per keyed hex."""
        if (key := (type(obj), attr)) not in _SAFE_ATTRIBUTE_CACHE:
            is_model_method = isinstance(obj, BaseModel) and attr in _MODEL_METHODS
            can_read_files = isinstance(obj, PurePath) or is_model_method
            is_safe = not can_read_files and super().is_safe_attribute(obj, attr, value)
            _SAFE_ATTRIBUTE_CACHE[key] = is_safe
        return _SAFE_ATTRIBUTE_CACHE[key]


class _BytecodeCache(FileSystemBytecodeCache):
    """A cache of compiled templates that ignores write errors, which only slow the next build.

    Bytecode is executable, so it is stored in Jinja's private directory for this user, and never in
    a campaign, which may be untrusted.
    """

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def _create_bytecode_cache() -> _BytecodeCache | None:
    """Return the cache, or None if its directory is unavailable.

    File names include this module's modification time, as its settings affect compilation.
    """
    with suppress(OSError, RuntimeError):
        return _BytecodeCache(pattern=f"hexcrawl-{Path(__file__).stat().st_mtime_ns}-%s")
    return None


@lru_cache(maxsize=4)
def _get_environment(directory: Path) -> _TemplateSandbox:
    """Return the Jinja environment for the campaign in `directory`."""

    def load_template(name: str) -> tuple[str, str, Callable[[], bool]]:
        path, source = read_template_file(directory, f"pages/{name}")
        return (
            source,
            str(path),
            lambda: read_template_file(directory, f"pages/{name}") == (path, source),
        )

    return _TemplateSandbox(
        loader=FunctionLoader(load_template),
        bytecode_cache=_create_bytecode_cache(),
        auto_reload=False,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,
    )


def _render_figure_placeholder(name: str, width: float, height: float) -> Markup:
    """Return an empty `div` that reserves `width` by `height` points for the figure `name`."""
    box = Markup('<div class="figure" id="figure-{}" style="width:{:.2f}pt;height:{:.2f}pt"></div>')
    return box.format(name, width, height)


@dataclass(frozen=True)
class TemplateRenderer:
    """Renders the sections of one document. `targets` are the anchors that the document
    contains.
    """

    look: Look
    page: PageGeometry
    targets: Container[str] = ()

    def __post_init__(self) -> None:
        """Check for edited templates once per renderer, rather than on every use of a template."""
        loaded = _get_environment(self.look.campaign_directory).cache
        if loaded and not all(template.is_up_to_date for template in loaded.values()):
            loaded.clear()

    def render_body(self, section: Section, context: TemplateContext | None = None) -> str:
        """Return the HTML of `section`, with its images embedded.

        `context`, if given, replaces `section.context`. An error in an author's template raises
        `InputError` with its file and line.
        """
        campaign_directory = self.look.campaign_directory
        values = self._create_base_context(section)
        values.update(section.context if context is None else context)
        try:
            template = _get_environment(campaign_directory).get_template(section.template)
            body = template.render(values)
        except TemplateSyntaxError as error:
            message = f"this template can't be read ({error.message})"
            raise create_input_error(
                message, _TEMPLATE_HINT, error.filename, error.lineno
            ) from None
        except Exception as error:
            if not (location := self._locate_error(error)):
                raise
            if isinstance(error, InputError):
                raise add_error_location(error, *location) from None
            raise create_input_error(
                f"this template failed ({error})", _TEMPLATE_HINT, *location
            ) from None
        if forbidden_tag := _FORBIDDEN_TAG.search(body):
            message = f"a page can't contain <{forbidden_tag[1]}>"
            raise create_input_error(
                message, "remove that tag", *self._locate_text(forbidden_tag[0])
            )
        return apply_smart_quotes(
            self._embed_images(body, section.image_directory or campaign_directory)
        )

    def get_root_classes(self) -> str:
        """Return the root element's CSS classes: `colour` or `ink`, and `small` or `large`."""
        return f"{self.look.style} {'large' if self.page.large else 'small'}"

    def _create_base_context(self, section: Section) -> dict[str, object]:
        """Return the variables and functions that every template has. Authors rely on their
        names.
        """
        prose_renderer = ProseRenderer(self.targets, section.dialect)
        return {
            "look": self.look,
            "words": self.look.words,
            "page": self.page,
            "box": self.page.get_frame_area(section.frame),
            "column": self.page.get_column_width(section.columns),
            "mm": MM,
            "title": section.title,
            "anchor": create_anchor,
            "figure": _render_figure_placeholder,
            "link": prose_renderer.render_link,
            "inline": prose_renderer.render_inline,
            "blocks": prose_renderer.render_blocks,
            "passage": prose_renderer.render_passage,
            "passages": prose_renderer.render_passages,
        }

    @property
    def _authored_directory(self) -> Path:
        return self.look.campaign_directory / "templates" / "pages"

    def _list_authored_templates(self) -> list[Path]:
        return [path for path in sorted(self._authored_directory.rglob("*")) if path.is_file()]

    def _locate_error(self, error: Exception) -> tuple[Path, int] | None:
        """Return the authored template and line that raised `error`.

        Fall back to the directory of authored templates, or to None if the campaign has none.
        """
        authored_templates = self._list_authored_templates()
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if Path(frame.filename) in authored_templates:
                return Path(frame.filename), frame.lineno or 0
        return (self._authored_directory, 0) if authored_templates else None

    def _locate_text(self, text: str) -> tuple[Path, int]:
        """Return the first authored template and line with `text`, or else the campaign's
        directory.
        """
        for path in self._list_authored_templates():
            if resolve_within_directory(self.look.campaign_directory, path.absolute()):
                before, matched, _ = path.read_bytes().partition(text.encode())
                if matched:
                    return path, before.count(b"\n") + 1
        return self.look.campaign_directory, 0

    def _embed_images(self, body: str, directory: Path) -> str:
        """Return `body` with each image source, relative to `directory`, replaced by a data URL."""

        def embed_image(match: re.Match[str]) -> str:
            raw_source = match[2] or match[3] or ""
            try:
                url = embed_file(self.look, directory, unquote(html.unescape(raw_source)))
            except InputError as error:
                raise add_error_location(error, *self._locate_text(raw_source)) from None
            return f'{match[1]}"{html.escape(url)}"'

        return _IMAGE_SOURCE.sub(embed_image, body)
