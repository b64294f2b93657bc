"""The pocket edition's app, on this machine's Python."""

import re
from html import unescape

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.matches.groups import home_group
from companion.matches.starting import start_match
from companion.pocket.app import Pocket
from companion.pocket.building import fetching
from companion.pocket.routes import REMIND_AFTER
from tests.driver import PAIRS
from tests.processes import ROOT

BASE = "https://scores.example.org/family/app"
FORM = [["Content-Type", "application/x-www-form-urlencoded"]]


def get(pocket, path):
    answer = pocket.answer("GET", BASE + path, [], b"")
    assert answer.status == 200, path
    return answer.body.decode()


def post(pocket, path, body, refusal=""):
    return pocket.answer("POST", BASE + path, FORM, body.encode(), refusal)


@pytest.fixture
def pocket(tmp_path):
    pocket = Pocket(str(tmp_path), BASE)
    yield pocket
    pocket.close_store()


@pytest.fixture
def win(pocket):
    def play():
        with pocket.app.app_context():
            match = start_match(home_group().pk, {"game": "burraco", "sides": PAIRS})[0]
        assert (
            post(pocket, f"/matches/{match.id}/entry", "way=written&written.0=2100&written.1=50").status
            == 303
        )
        return f"/matches/{match.id}"

    return play


def test_every_link_on_every_page_stays_under_the_prefix_and_leads_somewhere(pocket, win):
    win()
    seen, to_see = set(), ["/"]
    while to_see:
        page = get(pocket, to_see.pop())
        for kind, url in re.findall(r' (href|src|action|hx-get|hx-post)="(/[^"]*)"', page):
            assert url.startswith("/family/app/"), url
            path = unescape(url).removeprefix("/family/app").partition("#")[0]
            screen = re.sub(r"[0-9a-f]{16}|\?.*", "", path)
            if kind == "href" and "/static/" not in path and screen not in seen:
                seen.add(screen)
                answer = pocket.answer("GET", BASE + path, [], b"")
                assert answer.status < 400, path
                to_see += [path] * (answer.status == 200)
    assert {"/data", "/history", "/matches//report", "/melds", "/new", "/statistics"} <= seen


def test_the_language_outlasts_a_restart_though_no_cookie_is_set(pocket, tmp_path):
    answer = post(pocket, "/language", "language=it&back=/family/app/rules")
    assert (dict(answer.headers)["Location"], "Set-Cookie" in dict(answer.headers)) == (
        "/family/app/rules",
        False,
    )
    assert 'lang="it"' in get(Pocket(str(tmp_path), BASE), "/")[:50]


def test_a_backup_is_asked_for_after_some_matches_and_again_after_as_many_more(pocket, win):
    for _ in range(2):
        asks = ["Make a backup" in get(pocket, win()) for _ in range(REMIND_AFTER)]
        assert asks == [False] * (REMIND_AFTER - 1) + [True]
        assert "Make a backup" in get(pocket, "/")
        post(pocket, "/backed-up", "")
        assert "Make a backup" not in get(pocket, "/")


def test_a_refusal_is_worded_and_changes_nothing(pocket):
    answer = post(pocket, "/language", "language=it", refusal="phone_is_full")
    assert (answer.status, b"storage is full" in answer.body) == (507, True)
    assert 'lang="en"' in get(pocket, "/")[:50]


def test_the_packages_are_the_versions_that_are_tested():
    pins = re.findall(r"\S+==\S+", "".join(file.read_text() for file in fetching.HERE.glob("*.txt")))
    assert len(pins) > 15
    assert set(pins) <= set((ROOT / "constraints.txt").read_text().split())


def test_another_file_than_the_pinned_pyodide_is_refused(tmp_path):
    (tmp_path / "pyodide.tgz").write_bytes(b"something else")
    with pytest.raises(fetching.BuildFailed, match="digest differs"):
        fetching.unpack_pyodide(tmp_path / "pyodide.tgz")


def test_the_command_leaves_a_folder_of_other_files_alone(tmp_path):
    (tmp_path / "static").mkdir()
    result = CliRunner().invoke(main, ["pocket", str(tmp_path)])
    assert (result.exit_code, "holds other files" in result.output) == (1, True)
    assert [file.name for file in tmp_path.iterdir()] == ["static"]
