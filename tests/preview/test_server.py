import json
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from hexcrawl.cli import main


def fetch_response(url, path, **headers):
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read(), response.headers


def test_it_listens_on_loopback_and_rejects_other_host_headers(server):
    host, port = server.server_address
    assert host == "127.0.0.1"
    assert fetch_response(server.url, "/", Host=f"localhost:{port}")[0] == 200
    for foreign_host in (
        f"example.test:{port}",
        f"localhost.example.test:{port}",
        "localhost:1",
        "",
    ):
        for path in ("/", "/gm/status", "/gm/book"):
            assert fetch_response(server.url, path, Host=foreign_host)[0] == 403


def test_it_serves_nothing_from_the_disk(server, campaign_path):
    for path in (
        "/campaign.yaml",
        "/gm/../campaign.yaml",
        f"/{campaign_path.as_posix()}",
        "/map.html",
    ):
        assert fetch_response(server.url, path)[0] == 404


def test_a_page_may_run_no_script_even_in_a_separate_tab(server):
    for path in ("/gm/book", "/gm/map"):
        status, _, headers = fetch_response(server.url, path)
        policy = headers["Content-Security-Policy"]
        assert status == 200
        assert "default-src 'none'" in policy
        assert "script" not in policy


def test_the_command_prints_its_url_and_serves_an_invalid_campaign(campaign_path, edit_campaign):
    edit_campaign("known:", "knwon:")
    command = [
        sys.executable,
        "-m",
        "hexcrawl",
        "preview",
        str(campaign_path.parent),
        "--no-browser",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1]
            status = json.loads(fetch_response(url, "/gm/status")[1])
        finally:
            process.terminate()
    assert [diagnostic["line"] for diagnostic in status["diagnostics"]] == [9]


def test_a_busy_port_and_a_missing_campaign_are_reported(server, campaign_path, capsys):
    port = str(server.server_address[1])
    assert main(["preview", str(campaign_path), "--port", port, "--no-browser"]) == 2
    assert "leave out --port" in capsys.readouterr().err
    assert main(["preview", str(campaign_path.with_name("gone.yaml")), "--no-browser"]) == 2
    assert "no such file" in capsys.readouterr().err
