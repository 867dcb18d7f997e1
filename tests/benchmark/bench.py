"""Times whole `hexcrawl` processes against the yardstick: `make bench`, or `make bench ONLY=maps`.

Each run has a new directory and a random seed, and no lock or cache. It is paired with a run of the
yardstick just before it, and the median ratio is reported. Memory is the peak total of the process
and its workers.
"""

import os
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread

import psutil
import pypdfium2

from hexcrawl.printing.typesetting.weasyprint_adapter.native_libraries import (
    extend_library_search_path,
)

HEXCRAWL = str(Path(sys.executable).with_name("hexcrawl"))
YARDSTICK = [sys.executable, str(Path(__file__).with_name("yardstick.py"))]
PAIR_COUNT = int(os.environ.get("PAIRS", "5"))
PLACE = "landmarks:\n  Home: {kind: town, hex: 0808, text: A town.}\n"
REWORDED = PLACE.replace("A town.", "An edited town.")
MOVED = REWORDED.replace("0808", "0908")
ADDED = PLACE + "  Mill: {kind: mill, hex: 0908, text: A mill.}\n"
DENSE = "density: 1\n"
JOURNAL = "journal: [{path: 0808 0908, found: Home}, {changes: {Home: destroyed}}]\n"
LAND_HEXES = "roads: {Way: 0808 0908}\n"
"""A road that forces the hexes that jobs use to be land, for any seed."""


@dataclass
class BenchmarkJob:
    name: str
    command: str
    target: str = ""
    size: str = "20x16"
    keys: str = ""
    setup_command: str = ""
    """A command to run first, untimed."""
    edited_place: str = PLACE
    """The replacement for `PLACE` after `setup_command`."""
    pair_count: int = PAIR_COUNT


JOBS = [
    BenchmarkJob("kit 20x16", "build .", "1.3"),
    BenchmarkJob("kit 20x16, no sites", "build .", "1.0", keys="sites: none\nillustrations: no\n"),
    BenchmarkJob("kit 20x16, ink", "build . --style ink", "1.3"),
    BenchmarkJob("kit 20x16, Letter", "build . --paper letter", "1.3"),
    *(
        BenchmarkJob(
            f"rebuild, {edit_name}",
            "build .",
            "half the kit",
            keys=PLACE + LAND_HEXES,
            setup_command="build .",
            edited_place=edited_place,
        )
        for edit_name, edited_place in (("reworded", REWORDED), ("moved", MOVED), ("added", ADDED))
    ),
    BenchmarkJob("words 40x30", "build .", "44,000 words", "40x30", DENSE),
    BenchmarkJob(
        "rebuild 40x30",
        "build .",
        "half of that",
        "40x30",
        DENSE + PLACE + LAND_HEXES,
        "build .",
        MOVED,
    ),
    BenchmarkJob("kit 64x50", "build .", "12 kits", "64x50"),
    BenchmarkJob("kit 100x100", "build .", "2,000 MB", "100x100", pair_count=1),
    BenchmarkJob("maps 30x20", "build . --only maps", "0.23", "30x20"),
    BenchmarkJob("maps 60x40", "build . --only maps", "0.34", "60x40"),
    BenchmarkJob("--help", "--help", "0.08"),
    BenchmarkJob("odds", "odds d8", "0.08"),
    BenchmarkJob("check", "check .", "0.2"),
    BenchmarkJob("route", "route . Home 1208", "0.2", keys=PLACE + "roads: {Way: 0808 1208}\n"),
    BenchmarkJob("roll", "roll . weather", "0.2"),
    BenchmarkJob("new", "new other"),
    BenchmarkJob("reroll", "reroll . 0808", keys=LAND_HEXES, setup_command="build . --only maps"),
    BenchmarkJob(
        "adopt", "adopt . 0808", keys=DENSE + LAND_HEXES, setup_command="build . --only maps"
    ),
    *(
        BenchmarkJob(name, command, "0.5", keys=keys + LAND_HEXES, setup_command=setup_command)
        for name, command, keys, setup_command in (
            ("rename", "rename . Home Newton", PLACE, "build . --only maps"),
            ("remove", "remove . 0808", DENSE, "build . --only maps"),
            ("update", "update . --since 0", PLACE + JOURNAL, "build ."),
        )
    ),
    BenchmarkJob("tonight", "tonight ."),
    BenchmarkJob("seeds", "seeds ."),
    BenchmarkJob("import", "import map.txt --out other"),
    *(
        BenchmarkJob(f"printer {printer}", f"build . --printer {printer}")
        for printer in ("lulu", "mixam", "drivethru")
    ),
    BenchmarkJob("download and poster", "build . --download --poster"),
]


def write_inputs(directory, job):
    text = f"title: Timed\nseed: {secrets.randbelow(10**6)}\nmap: {{size: {job.size}}}\n{job.keys}"
    (directory / "campaign.yaml").write_text(text)
    hexes = (
        f'{column:02}{row:02} forest "Place {column} {row}"'
        for column in range(1, 21)
        for row in range(1, 17)
    )
    (directory / "map.txt").write_text("\n".join(hexes))


def edit_campaign(directory, place):
    path = directory / "campaign.yaml"
    path.write_text(path.read_text().replace(PLACE, place))


def create_isolated_environment(directory):
    """Return an environment with its own TMPDIR, so that no compiled template is cached."""
    (directory / "tmp").mkdir(exist_ok=True)
    return os.environ | {"TMPDIR": str(directory / "tmp")}


def time_command(command, directory):
    start = time.perf_counter()
    subprocess.run(
        command,
        cwd=directory,
        env=create_isolated_environment(directory),
        check=True,
        capture_output=True,
    )
    return time.perf_counter() - start


def measure_peak_memory(command, directory):
    """Return the peak memory of `command` in MB. Sampling slows it, so this run is not timed."""
    peak_bytes, stop_event = 0, Event()

    def sample_memory():
        nonlocal peak_bytes
        while not stop_event.wait(0.02):
            try:
                memory = [child.memory_full_info() for child in psutil.Process().children(True)]
            except psutil.Error:
                continue
            peak_bytes = max(peak_bytes, sum(getattr(usage, "pss", usage.uss) for usage in memory))

    sampler = Thread(target=sample_memory)
    sampler.start()
    try:
        time_command(command, directory)
    finally:
        stop_event.set()
        sampler.join()
    return peak_bytes / 1e6


def count_words(directory):
    names = ("gm/booklet.pdf", "gm/screen.pdf", "players/handouts.pdf")
    pages = (page for name in names for page in pypdfium2.PdfDocument(directory / "output" / name))
    return sum(len(page.get_textpage().get_text_range().split()) for page in pages)


def run_job(job):
    ratios, seconds, word_rates = [], [], []
    for run_index in range(job.pair_count + 1):
        with tempfile.TemporaryDirectory() as name:
            directory, command = Path(name), [HEXCRAWL, *job.command.split()]
            write_inputs(directory, job)
            if job.setup_command:
                time_command([HEXCRAWL, *job.setup_command.split()], directory)
                edit_campaign(directory, job.edited_place)
            if run_index == job.pair_count:
                memory = measure_peak_memory(command, directory)
                break
            yardstick_seconds = time_command(YARDSTICK, directory)
            seconds.append(time_command(command, directory))
            ratios.append(seconds[-1] / yardstick_seconds)
            if job.name.startswith("words"):
                word_rates.append(count_words(directory) / ratios[-1])
    remark = f"{statistics.median(word_rates):,.0f} words a yardstick" if word_rates else ""
    print_row(job.name, ratios, seconds, f"{memory:.0f}", job.target, remark)


def run_preview_job(title, place):
    """Time from replacing `PLACE` with `place` until the server returns the new book."""
    ratios, seconds = [], []
    for _ in range(PAIR_COUNT):
        with tempfile.TemporaryDirectory() as name:
            directory = Path(name)
            write_inputs(directory, BenchmarkJob(title, "", keys=PLACE + LAND_HEXES))
            yardstick_seconds = time_command(YARDSTICK, directory)
            command = [HEXCRAWL, "preview", ".", "--no-browser"]
            with subprocess.Popen(
                command,
                cwd=directory,
                env=create_isolated_environment(directory),
                stdout=subprocess.PIPE,
                text=True,
            ) as server:
                try:
                    lines = (re.search(r"http://\S+/", line) for line in server.stdout)
                    url = next(filter(None, lines))[0]
                    wait_for_text(url, "A town.")
                    start = time.perf_counter()
                    edit_campaign(directory, place)
                    wait_for_text(url, "An edited town.")
                    seconds.append(time.perf_counter() - start)
                    ratios.append(seconds[-1] / yardstick_seconds)
                finally:
                    server.terminate()
    print_row(title, ratios, seconds, "", "1 s", "")


def wait_for_text(url, expected_text):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    while expected_text.encode() not in opener.open(url + "gm/book").read():
        time.sleep(0.02)


def print_row(name, ratios, seconds, memory, target, remark):
    ratio, median_seconds = statistics.median(ratios), statistics.median(seconds)
    print(
        f"{name:<24}{ratio:>10.2f}{median_seconds:>9.2f}{memory:>7}  {target:<14}{remark}",
        flush=True,
    )


if __name__ == "__main__":
    extend_library_search_path()  # For the yardstick.
    name_pattern = " ".join(sys.argv[1:])
    print(f"{'':<24}{'yardsticks':>10}{'seconds':>9}{'MB':>7}  target")
    for job in JOBS:
        if re.search(name_pattern, job.name):
            run_job(job)
    if re.search(name_pattern, "preview"):
        run_preview_job("preview, reworded", REWORDED)
        run_preview_job("preview, moved", MOVED)
