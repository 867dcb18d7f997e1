"""Runs `hexcrawl preview`."""

import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress

from hexcrawl.campaign.loader import find_campaign_file
from hexcrawl.errors import create_input_error
from hexcrawl.preview.live_campaign import LiveCampaign
from hexcrawl.preview.server import PreviewServer


def run_command(args: Namespace) -> None:
    path = find_campaign_file(args.campaign)
    try:
        server = PreviewServer(LiveCampaign(path), args.port)
    except OSError as error:
        message = f"port {args.port} can't be used ({error.strerror})"
        raise create_input_error(message, "leave out --port, or give another") from None
    with server, suppress(KeyboardInterrupt):
        print(f"Open {server.url}")
        print(f"It follows each save of {path}, and writes nothing. Ctrl+C stops it.", flush=True)
        if not args.no_browser:  # With some browsers, `open` blocks until they exit.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
