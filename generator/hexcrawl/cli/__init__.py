"""The command-line entry point. It imports a command's handler only when that command runs."""

import gc
import io
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from importlib import import_module

from hexcrawl.cli.arguments import create_parser
from hexcrawl.errors import InputError
from hexcrawl.printing.typesetting.weasyprint_adapter.errors import LibraryError


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Return 0 on success, 2 for invalid input, and 1 if the system or a library
    fails.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    args = create_parser().parse_args(argv)
    try:
        _start_workers(args)
        import_module(f"hexcrawl.cli.handlers.{args.handler_name}").run_command(args)
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    except LibraryError as error:
        print(f"hexcrawl: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        return 1
    except OSError as error:
        hint = (
            "check that the disk has free space, that you may write there, and that it is not open"
        )
        print(f"{error.filename or 'hexcrawl'}: {error.strerror}; {hint}", file=sys.stderr)
        return 1
    except BrokenExecutor:
        message = "a worker process was killed, perhaps because memory ran out"
        print(f"hexcrawl: {message}; close other programs, and try again", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _start_workers(args: Namespace) -> None:
    """Start the command's worker processes, which import their libraries while this one does."""
    if args.handler_name == "build" and args.only:
        from hexcrawl.commands.map_files import get_map_pool

        get_map_pool()
    elif args.handler_name in ("build", "tonight", "update"):
        from hexcrawl.printing.typesetting.render_pool import get_render_pool

        get_render_pool()


def _handle_interrupt(*_: object) -> None:
    """Ignore any further Ctrl-C, which would interrupt the shutdown of the worker pool."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


def run_process() -> int:
    """Run `main` as a whole process, with garbage collection almost disabled.

    Most objects live until exit, so collecting them during the run or at exit only costs time.
    """
    gc.set_threshold(1_000_000)
    signal.signal(signal.SIGINT, _handle_interrupt)
    exit_code = main()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    return exit_code
