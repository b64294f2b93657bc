import re

from sqlalchemy import select

from companion.store.database import db
from companion.store.models import AccessKey, Player
from tests.driver import BURRACO_HAND, Club


def emptying_form(club):
    return {"until": re.search(r'name="until" value="(.*?)"', club.client.get("/history/bin").text)[1]}


def test_a_deleted_match_comes_back_whole_however_often_the_keys_are_tapped(club, listed):
    match = club.start(hands=[BURRACO_HAND])
    for _ in range(2):
        page = club.client.post(f"/matches/{match['id']}/bin", follow_redirects=True).text
        assert f"/matches/{match['id']}/restore" in page
    assert listed() == []
    assert "Ada" not in club.client.get("/statistics").text
    for _ in range(2):
        assert club.client.post(f"/matches/{match['id']}/restore").status_code == 303
    assert club.read(match) == match | {"version": match["version"] + 2}


def test_only_the_owner_empties_the_bin(club):
    match = club.start()
    club.call("DELETE", f"matches/{match['id']}")
    scorer = club.client_with(club.keys["scorer"])
    assert "Restore" in scorer.get("/history/bin").text
    assert "Empty the bin" not in scorer.get("/history/bin").text
    assert scorer.post("/history/bin/empty", data=emptying_form(club)).status_code == 403
    assert club.client.post("/history/bin/empty", data={"until": "soon"}).status_code == 400
    club.client.post("/history/bin/empty", data=emptying_form(club))
    assert scorer.post(f"/matches/{match['id']}/restore").status_code == 404


def test_emptying_forgets_the_players_and_keys_that_only_the_bin_used(app, club, table_client):
    neighbours = Club(app)
    theirs = neighbours.start()
    neighbours.call("DELETE", f"matches/{theirs['id']}")
    kept, gone = club.start(), club.start(sides=[["Ada"], ["Guest"]], hands=[{"written": [5, 5]}])
    staying, leaving = table_client(kept), table_client(gone)
    club.call("DELETE", f"matches/{gone['id']}")
    club.client.post("/history/bin/empty", data=emptying_form(club))
    with app.app_context():
        assert set(db.session.scalars(select(Player.name).where(Player.group_pk == club.pk))) == {
            *kept["sides"][0],
            *kept["sides"][1],
        }
        assert len(db.session.scalars(select(AccessKey).where(AccessKey.group_pk == club.pk)).all()) == 4
    assert staying.get(f"/matches/{kept['id']}/report").status_code == 200
    assert leaving.get(f"/matches/{gone['id']}/report").status_code == 401
    assert neighbours.client.post(f"/matches/{theirs['id']}/restore").status_code == 303


def test_a_match_deleted_after_the_owner_looked_stays_in_the_bin(club):
    seen, unseen = club.start(), club.start()
    club.call("DELETE", f"matches/{seen['id']}")
    form = emptying_form(club)
    club.call("DELETE", f"matches/{unseen['id']}")
    page = club.client.post("/history/bin/empty", data=form, follow_redirects=True).text
    assert re.findall(r"/matches/(\w+)/restore", page) == [unseen["id"]]
