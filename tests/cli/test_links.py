import re

import pytest
from click.testing import CliRunner

from companion.cli import main
from tests.driver import Club
from tests.processes import environment


@pytest.fixture
def app(new_app):
    return new_app()


@pytest.fixture
def links(app):
    return lambda *arguments: CliRunner(env=environment(app.config["OPTIONS"])).invoke(
        main, ["links", *arguments]
    )


def keys_in(result):
    assert result.exit_code == 0, result.stderr
    return dict(re.findall(r"(owner|scorer|viewer) +http\S+/join/(\w+)", result.stdout))


def opens(app, key):
    return (
        app.test_client().get("/api/v1/matches", headers={"Authorization": f"Bearer {key}"}).status_code
        == 200
    )


def test_an_empty_store_gets_its_home_group_once(app, links):
    first = links()
    assert "(the home group; 0 matches)" in first.stdout
    assert opens(app, keys_in(first)["owner"])
    assert links().stdout == first.stdout


def test_every_group_is_listed_with_enough_to_tell_whose_it_is(app, links):
    one, other = Club(app), Club(app)
    one.start()
    listed = links().stdout
    assert re.search(rf"Group {one.id} \(made [\d-]+; 1 match; Ada, ", listed)
    assert other.keys["owner"] in listed
    assert keys_in(links("--group", one.id)) == one.keys


def test_a_new_group_has_links_that_work_at_the_public_url(app, links, club):
    result = links("--new", "--public-url", "https://Scores.test:443/")
    assert result.stdout.count("https://scores.test/join/") == 3
    assert all(opens(app, key) and key not in club.keys.values() for key in keys_in(result).values())


def test_replacing_locks_out_the_old_links_of_that_group_alone(app, links):
    one, other = Club(app), Club(app)
    unsure = links("--replace")
    assert (unsure.exit_code, opens(app, one.keys["owner"])) == (1, True)
    assert "--group" in unsure.stderr

    new = keys_in(links("--replace", "--group", one.id))
    assert [opens(app, key) for key in new.values()] == [True] * 3
    assert [opens(app, key) for key in one.keys.values()] == [False] * 3
    assert opens(app, other.keys["owner"])


@pytest.mark.parametrize("group_id", ["nobody", "", "half \udc80"])
def test_an_unknown_group_gets_one_line(links, group_id):
    result = links("--group", group_id)
    assert result.exit_code == 1
    assert re.fullmatch(r"Error: There is no group .*\n", result.stderr)
