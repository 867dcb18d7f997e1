"""Converts WeasyPrint's log records, its only report of omitted content, to input errors."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler

from hexcrawl.errors import Diagnostic, create_input_error

_DATA_URL = re.compile(r"data:[\w/+;,=-]+")
_CSS_POSITION = re.compile(r" at (\d+):\d+")


@contextmanager
def capture_warnings() -> Iterator[list[logging.LogRecord]]:
    """Yield a list that receives WeasyPrint's warnings and errors."""
    logger, handler = logging.getLogger("weasyprint"), BufferingHandler(capacity=sys.maxsize)
    handler.setLevel(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)


@contextmanager
def raise_resource_errors(source_name: str) -> Iterator[None]:
    """Raise `InputError` if WeasyPrint omits a resource, such as a damaged image."""
    from weasyprint.urls import FatalURLFetchingError

    hint = "check its pictures: each must be whole, and can't name another file or an address"
    with capture_warnings() as records:
        try:
            yield
        except FatalURLFetchingError as error:
            raise create_input_error(f'"{source_name}" could not be set ({error})', hint) from None
    if errors := [record for record in records if record.levelno >= logging.ERROR]:
        raise create_input_error(
            f'"{source_name}" could not be set ({_get_message(errors[0]):.200})', hint
        )


def parse_css_warning(record: logging.LogRecord, file_name: str) -> Diagnostic:
    """The line number is 0 if the record's message has no position."""
    message = _get_message(record)
    line_number = int(position[1]) if (position := _CSS_POSITION.search(message)) else 0
    description = f"the PDFs leave out a rule ({_CSS_POSITION.sub('', message).rstrip('.')})"
    return Diagnostic(file_name, line_number, description, "check how it is spelt")


def _get_message(record: logging.LogRecord) -> str:
    return _DATA_URL.sub("…", record.getMessage())
