"""Declares the commands and their options. It imports little, so that `--help` starts quickly."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hexcrawl.campaign.limits import MAX_MAP_SIDE

_SYSTEM_NAMES = "savage-worlds, old-school, neutral"

type _ArgumentAdder = Callable[[ArgumentParser], None]


class _Command(NamedTuple):
    name: str
    summary: str
    argument_adders: tuple[_ArgumentAdder, ...]
    handler_name: str = ""
    """The module in `cli.handlers`, if it is not `name`."""


def _parse_size(raw_value: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,4}) ?[xX×] ?(\d{1,4})", raw_value)
    if match and all(1 <= int(side) <= MAX_MAP_SIDE for side in match.groups()):
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(f"give columns x rows, such as 20x16, each from 1 to {MAX_MAP_SIDE}")


def _create_integer_parser(min_value: int, max_value: int) -> Callable[[str], int]:
    def parse_integer(raw_value: str) -> int:
        with suppress(ValueError):
            if min_value <= int(raw_value) <= max_value:
                return int(raw_value)
        raise ArgumentTypeError(f"give a number from {min_value} to {max_value}")

    return parse_integer


def _add_campaign_argument(parser: ArgumentParser) -> None:
    help_text = "a YAML file, or a folder that holds campaign.yaml"
    parser.add_argument("campaign", type=Path, metavar="CAMPAIGN", help=help_text)


def _add_system_argument(parser: ArgumentParser) -> None:
    help_text = f"{_SYSTEM_NAMES} or your own, in place of the file's"
    parser.add_argument("--system", metavar="NAME", help=help_text)


def _add_output_arguments(parser: ArgumentParser) -> None:
    help_text = "the folder to write to (default: output)"
    parser.add_argument("--out", type=Path, default=Path("output"), metavar="DIR", help=help_text)
    papers = ("a5", "half-letter", "a4", "letter")
    parser.add_argument("--paper", type=str.lower, choices=papers, help="in place of the file's")
    parser.add_argument("--style", choices=("colour", "ink"), help="in place of the file's")


def _add_new_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("directory", type=Path, metavar="DIR")
    settings = "borderlands, sunlands, farworld, none"
    add("--setting", default="borderlands", metavar="NAME", help=settings)
    add("--system", default="savage-worlds", metavar="NAME", help=_SYSTEM_NAMES)
    add("--size", type=_parse_size, default=(20, 16), metavar="20x16", help="columns x rows")
    add("--seed", type=int, metavar="N", help="which world (default: any)")


def _add_build_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--only", choices=("maps",), help="stop after the SVG maps and world.json")
    add("--png", action="store_true", help="also write the maps as PNG pictures")
    printers = "lulu, mixam, drivethru or your own shop"
    add("--printer", metavar="P", help=f"also write files for {printers}")
    add("--download", action="store_true", help="also write an edition to sell as a download")
    add("--poster", action="store_true", help="also write the GM's map as a tiled poster")


def _add_preview_arguments(parser: ArgumentParser) -> None:
    add, parse_port = parser.add_argument, _create_integer_parser(0, 65535)
    add("--port", type=parse_port, default=0, metavar="N", help="(default: any free one)")
    add("--no-browser", action="store_true", help="only print the address")


def _add_seeds_arguments(parser: ArgumentParser) -> None:
    add, parse_count = parser.add_argument, _create_integer_parser(1, 48)
    add("--first", type=int, default=1, metavar="N", help="the first seed (default: 1)")
    add("--count", type=parse_count, default=12, metavar="N", help="how many (default: 12)")


def _add_reroll_arguments(parser: ArgumentParser) -> None:
    help_text = "a hex, or the name of the place in it"
    parser.add_argument("hexes", nargs="+", metavar="HEX", help=help_text)


def _add_subject_argument(parser: ArgumentParser) -> None:
    help_text = "a hex, or a rolled place, person, faction, thread, region, river or road"
    parser.add_argument("name", metavar="NAME", help=help_text)


def _add_rename_arguments(parser: ArgumentParser) -> None:
    help_text = "a place, person, faction, thread, region, river or road"
    parser.add_argument("old_name", metavar="OLD", help=help_text)
    parser.add_argument("new_name", metavar="NEW")


def _add_update_arguments(parser: ArgumentParser) -> None:
    help_text = "the last day that was printed (default: the day before the last `game`)"
    parser.add_argument("--since", metavar="DAY", help=help_text)


def _add_tonight_arguments(parser: ArgumentParser) -> None:
    add, parse_days = parser.add_argument, _create_integer_parser(1, 30)
    add("--near", metavar="PLACE", help="a hex or a place (default: where the party is)")
    add("--days", type=parse_days, default=2, metavar="N", help="days of travel (default: 2)")


def _add_roll_arguments(parser: ArgumentParser) -> None:
    add, parse_count = parser.add_argument, _create_integer_parser(1, 1000)
    add("table", metavar="TABLE", help="a table, or a region or terrain that has one")
    add("--seed", metavar="N", help="gives the same result each time")
    add("--times", type=parse_count, default=1, metavar="N", help="how many rolls")


def _add_route_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("start", metavar="FROM", help="a hex or a place")
    parser.add_argument("end", metavar="TO", help="a hex or a place")
    parser.add_argument("--json", action="store_true", help="print hexes, costs and days as JSON")


def _add_odds_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("die", metavar="DIE", help="such as d8")
    parser.add_argument("--modifier", type=int, default=0, metavar="N", help="such as -1")
    parser.add_argument("--json", action="store_true", help="print the chances as JSON")


def _add_import_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    help_text = "the folder for campaign.yaml"
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help=help_text)


_READS = (_add_campaign_argument,)
_READS_IN_SYSTEM = (*_READS, _add_system_argument)
_PRINTS = (*_READS_IN_SYSTEM, _add_output_arguments)
_COMMANDS = (
    _Command("new", "write a commented campaign to start from", (_add_new_arguments,)),
    _Command("build", "make the maps, booklet and handouts", (*_PRINTS, _add_build_arguments)),
    _Command("check", "report mistakes, and write nothing", _READS_IN_SYSTEM),
    _Command(
        "preview", "show live pages in a browser as you edit", (*_READS, _add_preview_arguments)
    ),
    _Command("seeds", "draw the maps that a dozen seeds give", (*_PRINTS, _add_seeds_arguments)),
    _Command("reroll", "roll the contents of some hexes again", (*_READS, _add_reroll_arguments)),
    _Command(
        "adopt", "copy a rolled thing into your file, to rewrite", (*_READS, _add_subject_argument)
    ),
    _Command("rename", "rename anything, everywhere", (*_READS, _add_rename_arguments)),
    _Command(
        "remove",
        "remove a rolled thing, or empty a hex, for good",
        (*_READS, _add_subject_argument),
    ),
    _Command("update", "print only what is new after a day", (*_PRINTS, _add_update_arguments)),
    _Command(
        "tonight", "print just the pages for the next game", (*_PRINTS, _add_tonight_arguments)
    ),
    _Command("roll", "roll or draw on a table", (*_READS_IN_SYSTEM, _add_roll_arguments)),
    _Command(
        "route", "find the cheapest way, day by day", (*_READS_IN_SYSTEM, _add_route_arguments)
    ),
    _Command("odds", "give a Wild Card's exact chances", (_add_odds_arguments,)),
    _Command(
        "import",
        "turn a Text Mapper map, or a key in Markdown or CSV, into a campaign",
        (_add_import_arguments,),
        handler_name="import_file",
    ),
)


def create_parser() -> ArgumentParser:
    """Return the root parser. Its result has a `handler_name`, a module in `cli.handlers`."""
    root_parser = ArgumentParser(
        prog="hexcrawl",
        description="Makes a printed hexcrawl from one YAML file.",
        epilog="Start with: hexcrawl new my-campaign, then: hexcrawl build my-campaign",
    )
    subparsers = root_parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in _COMMANDS:
        description = f"{command.summary[0].upper()}{command.summary[1:]}."
        parser = subparsers.add_parser(command.name, help=command.summary, description=description)
        parser.set_defaults(handler_name=command.handler_name or command.name)
        for add_arguments in command.argument_adders:
            add_arguments(parser)
    return root_parser
