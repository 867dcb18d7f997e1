"""Serves a `LiveCampaign` over HTTP, to browsers on this computer only.

No URL is converted to a file path: each is one of a few fixed routes, answered from memory.
"""

import json
import socket
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl

from hexcrawl.preview.live_campaign import PAGE_RENDERERS, LiveCampaign
from hexcrawl.printing.templating.html_document import CONTENT_SECURITY_POLICY
from hexcrawl.resources import TEMPLATES_DIRECTORY

HOST = "127.0.0.1"

_LONG_POLL_TIMEOUT = 20
"""Maximum time in seconds that a status request waits for a change."""
_STATIC_FILES = {
    "/": ("index.html", "text/html"),
    "/preview.css": ("preview.css", "text/css"),
    "/preview.js": ("preview.js", "text/javascript"),
    "/pane.js": ("pane.js", "text/javascript"),
}
"""The file name in `templates/preview` and the content type, by URL path."""
_STATIC_FILE_POLICY = "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'"
_FRAME_POLICY = f"{CONTENT_SECURITY_POLICY}; sandbox allow-same-origin; frame-ancestors 'self'"
_COMMON_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}


class PreviewServer(ThreadingTCPServer):
    """Serves `live_campaign` on `port` (0 for any free port), and closes it with the server.

    It does not extend `HTTPServer`, which does a DNS lookup of its own host name on startup.
    """

    daemon_threads = True
    request_queue_size = socket.SOMAXCONN
    allow_reuse_address = sys.platform != "win32"  # Windows would let two servers share a port.

    def __init__(self, live_campaign: LiveCampaign, port: int) -> None:
        self.live_campaign = live_campaign  # Set first: a failure to bind calls `server_close`.
        super().__init__((HOST, port), _RequestHandler)
        port = self.server_address[1]
        self.url = f"http://{HOST}:{port}/"
        port_suffixes = [f":{port}", ""] if port == 80 else [f":{port}"]
        self.allowed_hosts = {
            name + suffix for name in (HOST, "localhost") for suffix in port_suffixes
        }
        self.static_files = {
            url_path: ((TEMPLATES_DIRECTORY / "preview" / name).read_bytes(), content_type)
            for url_path, (name, content_type) in _STATIC_FILES.items()
        }

    def server_close(self) -> None:
        super().server_close()
        self.live_campaign.close()


class _RequestHandler(BaseHTTPRequestHandler):
    server: PreviewServer
    timeout = 60

    def handle(self) -> None:
        with suppress(ConnectionError):  # The browser closed the tab or aborted the request.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, so that the server's URL stays visible in the terminal."""

    def do_GET(self) -> None:
        live_campaign = self.server.live_campaign
        path, _, query = self.path.partition("?")
        audience, _, name = path.removeprefix("/").partition("/")
        # The Host check prevents DNS rebinding, by which a web page could read the responses.
        if self.headers.get("Host", "").lower() not in self.server.allowed_hosts:
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.url}")
        elif path in self.server.static_files:
            self._send_content(*self.server.static_files[path], _STATIC_FILE_POLICY)
        elif audience not in PAGE_RENDERERS:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif name == "status":
            known_version = dict(parse_qsl(query)).get("version", "")
            status = live_campaign.wait_for_status(audience, known_version, _LONG_POLL_TIMEOUT)
            self._send_content(json.dumps(status).encode(), "application/json", _FRAME_POLICY)
        elif document := live_campaign.get_document(audience, name):
            self._send_content(document, "text/html", _FRAME_POLICY)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send_content(self, body: bytes, content_type: str, policy: str) -> None:
        self.send_response(HTTPStatus.OK)
        headers = _COMMON_HEADERS | {
            "Content-Type": f"{content_type}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Content-Security-Policy": policy,
        }
        for header, value in headers.items():
            self.send_header(header, value)
        self.end_headers()
        self.wfile.write(body)
