"""Runs the command line as `python -m hexcrawl`."""

from hexcrawl.cli import run_process

if __name__ == "__main__":
    raise SystemExit(run_process())
