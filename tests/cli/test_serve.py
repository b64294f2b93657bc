import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.options import Options
from tests.driver import PAIRS
from tests.processes import ROOT, LongMatch, environment, eventually, free_port, posix_only

KEY = r"/join/([0-9a-f]{32})"


def links_of(store):
    printed = CliRunner(env=environment(store)).invoke(main, ["links"]).stdout
    return dict(re.findall(r"(owner|scorer|viewer) +(\S+)", printed))


@posix_only
def test_at_home_the_owners_link_opens_in_a_browser_that_never_returns_and_the_scorers_is_printed(
    launch, empty_store, tmp_path
):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$$ $1" > {opened}.part\nmv {opened}.part {opened}\nexec sleep 90\n')
    browser.chmod(0o755)
    store = empty_store()
    server = launch(store, BROWSER=str(browser))
    browser_id, link = eventually(lambda: opened.exists() and opened.read_text()).split()
    try:
        printed = server.wait_for(KEY)[1]
        assert (
            server.ask("POST", "/api/v1/matches", {"game": "burraco", "sides": PAIRS}, printed).status == 201
        )
        assert server.stop(signal.SIGINT) == 0
    finally:
        os.kill(int(browser_id), signal.SIGTERM)

    links = links_of(store)
    owner = re.search(KEY, links["owner"])[1]
    assert link == f"http://localhost:{server.port}/join/{owner}"
    assert links["scorer"] in server.output
    assert owner not in server.output
    assert "Traceback" not in server.output


def test_a_console_without_unicode_gets_the_link_and_a_code(launch, tmp_path):
    store = Options(data=str(tmp_path / "kortspill på øya"))
    server = launch(store, "--host=127.0.0.1", "--public-url=http://scores.test/", PYTHONIOENCODING="ascii")
    assert server.ask("GET", "/healthz").status == 200
    assert re.search(f"http://scores.test{KEY}\n +####", server.output)


@posix_only
def test_hosted_it_shows_no_key_and_stops_cleanly_with_everything_in_one_file(launch, tmp_path):
    server = launch(Options(data=str(tmp_path)), "--hosted", BROWSER=f"touch {tmp_path}/opened %s")
    assert LongMatch(server).add(server, "first").status == 201
    assert server.stop(signal.SIGTERM) == 0
    assert server.output.splitlines() == [
        f"Companion is running at http://127.0.0.1:{server.port} (Ctrl+C stops it)",
        f"Matches are kept in {tmp_path / 'companion.sqlite3'}",
    ]
    assert [file.name for file in tmp_path.iterdir()] == ["companion.sqlite3"]


def test_the_hosting_options_come_from_the_environment_too(launch, empty_store):
    store = empty_store(hosted=True, invite_only=True, trusted_proxy="127.0.0.1")
    server = launch(store)
    assert server.ask("POST", "/api/v1/groups", {}).status == 403
    path = re.search(KEY, links_of(store)["owner"])[0]
    assert "Secure" in server.ask("GET", path, headers={"X-Forwarded-Proto": "https"}).headers["Set-Cookie"]
    assert "Secure" not in server.ask("GET", path).headers["Set-Cookie"]


def test_two_hundred_phones_can_each_keep_a_connection(launch, empty_store):
    server = launch(empty_store(hosted=True))
    port = server.port
    with ExitStack() as stack:
        phones = [
            stack.enter_context(closing(HTTPConnection("127.0.0.1", port, timeout=15))) for _ in range(200)
        ]
        for phone in phones:
            phone.request("GET", "/healthz")
        assert [phone.getresponse().status for phone in phones] == [200] * 200
    assert len(server.output.splitlines()) == 2


def test_a_busy_port_gets_one_line(launch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        server = launch(Options(data=str(tmp_path), hosted=True), f"--port={port}")
        assert server.process.wait(60) == 1
    assert (
        server.output == f"Error: Port {port} is in use, perhaps by Companion. Choose another with --port.\n"
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--data", __file__], "It is a file"),
        (["--data", str(Path(__file__, "under"))], "Can't write to the folder"),
        (["--database", "nonsense"], "must look like postgresql://"),
        (["--database", "mysql://ada:hush@127.0.0.1/scores"], "not mysql://"),
        (["--database", "sqlite://"], "must name a file"),
        (["--database", "postgresql://ada:hush@127.0.0.1:{closed}/scores"], "Can't use the database at"),
        (["--data", "{folder}"], "not a database"),
        (["--public-url", "scores.test"], "must look like https://"),
        (["--trusted-proxy", "nginx"], "must be an IP address"),
    ],
)
def test_an_option_that_cannot_work_gets_one_line(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    (tmp_path / "companion.sqlite3").write_text("a shopping list " * 100)
    given = [argument.format(closed=free_port(), folder=tmp_path) for argument in arguments]
    runner = CliRunner(env={"COMPANION_DATA": str(tmp_path / "unused")})
    result = runner.invoke(main, ["--hosted", "--port=0", *given])
    assert (result.exit_code, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert cause in line
    assert "hush" not in line


@pytest.mark.parametrize(
    "arguments", [["--port", "65536"], ["--data=a", "--database=b"], ["--what"], ["what"]]
)
def test_wrong_usage_exits_with_2(arguments):
    assert CliRunner().invoke(main, arguments).exit_code == 2


def test_help_loads_no_web_or_database_library():
    command = [sys.executable, "-X", "importtime", "-m", "companion", "--help"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "serve" in result.stdout
    assert set(re.findall(r"\| +(click|flask|sqlalchemy)$", result.stderr, re.MULTILINE)) == {"click"}
