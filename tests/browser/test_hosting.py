"""The recipes of docs/hosting.md, run as written but for their names, ports and folders."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from companion.web.cookies import COOKIE
from tests.processes import ROOT, eventually, free_port, is_listening, private_postgres

NGINX = shutil.which("nginx")
pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl") and os.name == "posix"), reason="needs nginx and openssl"
)

AROUND_THE_RECIPE = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include companion.conf;
}
"""
SELF_SIGNED = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"


def recipe(heading, changes):
    """The last block of code under the heading."""
    page = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    section = page.partition(f"\n## {heading}")[2].partition("\n## ")[0]
    code = re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)[-1]
    return re.sub("|".join(map(re.escape, changes)), lambda found: changes[found[0]], code)


@pytest.fixture(params=["Small", "Large"])
def hosted(request, launch, tmp_path):
    """The https address, the http one, and the server behind them."""
    port, https, http = free_port(), free_port(), free_port()
    changes = {
        "https://scores.example.org": f"https://localhost:{https}",
        "scores.example.org": "localhost",
        "listen 443": f"listen 127.0.0.1:{https}",
        "listen 80": f"listen 127.0.0.1:{http}",
        "2005": str(port),
        "/etc/ssl/companion": str(tmp_path),
        "companion --": f"exec {shlex.quote(sys.executable)} -m companion --",
        "gunicorn --": f"exec {shlex.quote(sys.executable)} -m gunicorn --",
    }
    if request.param == "Large":
        changes["postgresql:///companion"] = request.getfixturevalue("postgres").url
    server = launch(None, command=["bash", "-ec", recipe(request.param, changes)], HOME=str(tmp_path))

    subprocess.run(["openssl", *SELF_SIGNED.split()], cwd=tmp_path, check=True, capture_output=True)
    (tmp_path / "companion.conf").write_text(recipe("nginx", changes))
    (tmp_path / "nginx.conf").write_text(AROUND_THE_RECIPE)
    nginx = launch(None, command=[NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"])
    eventually(lambda: is_listening(https) or nginx.process.poll())
    assert nginx.process.poll() is None, nginx.output
    assert server.ask("GET", "/healthz").status == 200
    return f"https://localhost:{https}", f"http://localhost:{http}", server


@pytest.fixture
def postgres():
    with private_postgres() as postgres:
        yield postgres


def test_a_visitor_starts_shares_and_imports_through_the_proxy_and_no_log_has_a_key(
    hosted, new_phone, tmp_path
):
    site, plain_site, server = hosted
    phone, friend = (new_phone(base_url=site, ignore_https_errors=True) for _ in range(2))
    phone.goto("/")
    phone.get_by_role("link", name="Burraco", exact=True).click()
    phone.get_by_role("button", name="Start", exact=True).click()
    phone.wait_for_url(re.compile(f"{site}/matches/"))
    match = urlsplit(phone.url).path
    cookies = {cookie["name"]: cookie for cookie in phone.context.cookies()}
    assert all(cookie["secure"] for cookie in cookies.values())
    [owner_key] = re.findall("[0-9a-f]{32}", cookies[COOKIE]["value"])

    phone.goto(f"{match}/share")
    link = re.search(f"{site}(/join/([0-9a-f]{{32}}))", phone.content())
    friend.goto(plain_site + link[1])
    assert friend.url == site + match

    padded_export = phone.request.get("/data/export.json").body() + b" " * 2_000_000
    phone.goto("/data")
    phone.set_input_files(
        "[type=file]", {"name": "all.json", "mimeType": "text/plain", "buffer": padded_export}
    )
    with phone.expect_response(lambda answer: answer.url.startswith(f"{site}/data?")) as imported:
        phone.get_by_role("button", name="Import").click()
    assert imported.value.status == 200
    expect(phone.locator("#outcome")).to_contain_text("already")

    # With the server down, nginx writes to its error log too.
    assert server.stop() == 0
    assert [friend.request.get(path).status for path in (link[1], match)] == [502, 502]
    logs = [(tmp_path / name).read_text() for name in ("access.log", "error.log")]
    assert all(match in log for log in logs)
    for key in (link[2], owner_key):
        assert key not in "".join([*logs, server.output])
