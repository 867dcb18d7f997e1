"""Imports WeasyPrint in a worker process, and records the cause if that fails."""

import gc
import signal
from contextlib import redirect_stdout
from io import StringIO

from hexcrawl.printing.typesetting.weasyprint_adapter.native_libraries import (
    describe_load_failure,
    extend_library_search_path,
)

LOAD_FAILURE: str | None = None

signal.signal(signal.SIGINT, signal.SIG_IGN)
gc.disable()
extend_library_search_path()
try:
    with redirect_stdout(StringIO()):  # On failure, WeasyPrint prints its own install advice.
        import weasyprint  # noqa: F401
except Exception as error:  # A Pango that is too old raises AttributeError.
    LOAD_FAILURE = describe_load_failure(error)
gc.freeze()
