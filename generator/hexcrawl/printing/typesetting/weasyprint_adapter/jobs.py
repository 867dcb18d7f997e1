"""The functions that worker processes run. A `RenderResult` that they return has been verified."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import extract_tb

from hexcrawl.errors import InputError, create_input_error
from hexcrawl.printing.typesetting.render_result import RenderResult
from hexcrawl.printing.typesetting.weasyprint_adapter import renderer
from hexcrawl.printing.typesetting.weasyprint_adapter.errors import BlockMismatchError, LibraryError
from hexcrawl.printing.typesetting.weasyprint_adapter.request import RenderRequest
from hexcrawl.printing.typesetting.weasyprint_adapter.self_test import (
    run_image_self_test,
    run_self_test,
)
from hexcrawl.printing.typesetting.weasyprint_adapter.verification import verify_galley


def render_section(request: RenderRequest, *parts: str) -> RenderResult:
    """Render `request.documents`; or, if `parts` are given, render them all in one galley."""
    with _convert_exceptions("its self-test"):
        run_self_test(request.fonts)
        if any("<img" in html for html in (*request.documents, *parts)):
            run_image_self_test(request.fonts)
    with _convert_exceptions(f'"{request.source_name}"'):
        try:
            result = renderer.render_pdf(request, parts)
            if request.is_galley:
                verify_galley(result, check_positions=not request.has_author_templates)
        except BlockMismatchError as error:
            if not request.has_author_templates:
                raise
            message = f'"{request.source_name}" could not be set, as {error.message}'
            raise create_input_error(message, error.hint) from None
    return result


def check_style_sheet(css: str, file_name: str) -> RenderResult:
    """Return a result that has only warnings: one for each rule in `css` that PDFs ignore."""
    with _convert_exceptions(f'"{file_name}"'):
        return RenderResult(
            b"", [], warnings=list(map(str, renderer.find_ignored_rules(css, file_name)))
        )


@contextmanager
def _convert_exceptions(subject: str) -> Iterator[None]:
    """Raise `LibraryError` for any exception that is not caused by the input or the machine."""
    try:
        yield
    except InputError, LibraryError, MemoryError, OSError:
        raise
    except BlockMismatchError as error:
        raise LibraryError(f"in {subject}, {error}") from error
    except Exception as error:
        frame = extract_tb(error.__traceback__)[-1]
        location = f"{Path(frame.filename).name}:{frame.lineno}"
        raise LibraryError(f"{subject} raised {error!r:.200} at {location}") from error
