"""Implements `hexcrawl build`, which generates a campaign's world and writes its kit."""

from dataclasses import replace
from pathlib import Path

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.commands.map_files import get_map_pool, render_gm_map_files, render_player_map_files
from hexcrawl.exporters.world_json import serialize_world_json
from hexcrawl.printing.print_options import PrintOptions, PrintOutput, ProgressCallback
from hexcrawl.storage.lock_store import open_pending_world
from hexcrawl.storage.manifest import fingerprint_format, fingerprint_world
from hexcrawl.storage.output_directory import STATE_DIRECTORY_NAME, open_output_directory
from hexcrawl.storage.publishing import commit_outputs
from hexcrawl.view.gm_builder import build_gm_view
from hexcrawl.view.gm_map_builder import build_gm_map
from hexcrawl.view.gm_model import GmView
from hexcrawl.view.player_builder import build_player_view
from hexcrawl.view.public_model import PlayerView
from hexcrawl.worker_pool import run_with_gc
from hexcrawl.world.generator import rewind_world
from hexcrawl.world.lock.records import Sightings
from hexcrawl.world.model import World

_WORLD_JSON_PATH = "gm/world.json"


def build_maps(
    campaign: Campaign, output_directory: Path, include_png: bool, report_progress: ProgressCallback
) -> PrintOutput:
    """Write only the map images and `world.json` to `output_directory`, and update the lock."""
    report_progress("Rolling the world")
    with (
        open_pending_world(campaign) as pending,
        open_output_directory(output_directory, campaign) as directory,
    ):
        report_progress("Drawing the maps")
        world = pending.world
        gm_files_future = get_map_pool().submit(
            run_with_gc, render_gm_map_files, build_gm_map(campaign, world), include_png
        )
        player_view = build_player_view(campaign, world)
        files = render_player_map_files(player_view.map, include_png)
        files |= _export_world_json(build_gm_view(campaign, world))
        fingerprints = fingerprint_world(files[_WORLD_JSON_PATH], player_view)
        lock_update = pending.stage_lock()  # Runs while the worker draws the GM's map.
        output = PrintOutput(files | gm_files_future.result())
        return commit_outputs(lock_update, directory, output, fingerprints, moves_outdated=True)


def build_kit(
    campaign: Campaign,
    output_directory: Path,
    options: PrintOptions,
    include_png: bool,
    report_progress: ProgressCallback,
) -> PrintOutput:
    """Write the maps, `world.json` and all documents to `output_directory`, and update the lock."""
    from hexcrawl.printing.kit_builder import KitBuilder
    from hexcrawl.printing.prepress.editions import PrintJob
    from hexcrawl.printing.prepress.printer_profiles import find_printer
    from hexcrawl.printing.typesetting.job_scheduler import JobScheduler

    printer = None if options.printer is None else find_printer(campaign, options.printer)
    report_progress("Rolling the world")
    with (
        open_pending_world(campaign) as pending,
        open_output_directory(output_directory, campaign) as directory,
    ):
        world = pending.world
        gm_view, player_view = build_gm_view(campaign, world), build_player_view(campaign, world)
        unplayed_views = (
            _create_unplayed_views(campaign, world) if printer or options.download else None
        )
        print_job = PrintJob(campaign.file, printer, unplayed_views)
        cache_directory = output_directory / STATE_DIRECTORY_NAME / "cache"
        with JobScheduler(cache_directory, report_progress) as scheduler:
            builder = KitBuilder(scheduler, gm_view, player_view)
            lock_update = pending.stage_lock()
            builder.submit_contents_and_index()
            # These last jobs occupy about one core, so this process draws the maps while they run.
            files = _export_world_json(gm_view)
            files |= render_gm_map_files(gm_view.map, include_png)
            files |= render_player_map_files(player_view.map, include_png)
            fingerprints = fingerprint_world(files[_WORLD_JSON_PATH], player_view)
            output = builder.collect_documents(options, print_job)
        output.files |= files
        fingerprints |= fingerprint_format(campaign)
        return commit_outputs(lock_update, directory, output, fingerprints, moves_outdated=True)


def _create_unplayed_views(campaign: Campaign, world: World) -> tuple[GmView, PlayerView]:
    """Return views of `world` without the author's party and journal, for published editions."""
    file = campaign.file.model_copy(update={"party": []})
    unplayed_campaign = replace(campaign, file=file).truncate_journal(0)
    world = rewind_world(unplayed_campaign, world, Sightings())
    return build_gm_view(unplayed_campaign, world), build_player_view(unplayed_campaign, world)


def _export_world_json(gm_view: GmView) -> dict[str, bytes]:
    return {_WORLD_JSON_PATH: serialize_world_json(gm_view).encode()}
