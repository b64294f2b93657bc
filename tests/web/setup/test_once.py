from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import func, select

from companion.store.database import db
from companion.store.models import Group, Match
from tests.driver import BURRACO_HAND
from tests.web.form import Form


def first_names(club):
    return sorted(match["sides"][0][0] for match in club.call("GET", "matches").json["matches"])


def visitor(app):
    client = app.test_client()
    client.environ_base["HTTP_ORIGIN"] = "http://localhost"
    return client


def count(app, table):
    with app.app_context():
        return db.session.scalar(select(func.count()).select_from(table))


def test_a_form_sent_many_times_at_once_starts_one_match(club, blank):
    form = blank()

    def send(_number):
        return club.client_with(club.keys["scorer"]).post(form.action, data=form.values).location

    with ThreadPoolExecutor(4) as pool:
        (location,) = set(pool.map(send, range(4)))
    assert location.startswith("/matches/")
    assert first_names(club) == [""]


def test_back_and_start_with_the_same_names_leads_to_the_same_match(club, blank):
    form = blank()
    first = form.send({"name.0": "Ada"})
    club.play({"id": first.match_id}, BURRACO_HAND)
    back = Form.at(club.client, form.action)
    assert "already started" in back.text
    assert back.send({"name.0": "Ada"}).match_id == first.match_id


def test_other_names_are_asked_about_and_each_answer_counts_once(club, blank):
    form = blank()
    form.send({"name.0": "Adda"})
    asked = form.send({"name.0": "Ada"})
    assert (asked.status, first_names(club)) == (409, ["Adda"])
    assert asked.send(action="replace").match_id == asked.send(action="replace").match_id
    assert first_names(club) == ["Ada"]
    asked = form.send({"name.0": "Bo"})
    assert asked.send(action="another").match_id == asked.send(action="another").match_id
    assert first_names(club) == ["Ada", "Bo"]


def test_a_match_with_a_hand_is_never_replaced(club, blank):
    form = blank()
    club.play({"id": form.send({"name.0": "Ada"}).match_id}, BURRACO_HAND)
    asked = form.send({"name.0": "Bo"}, action="replace")
    assert (asked.status, first_names(club)) == (409, ["Ada"])
    assert "replace" not in asked.buttons["action"]


def test_a_form_whose_match_is_over_asks_before_it_starts_another(club, blank):
    form = blank()
    first = form.send().match_id
    club.play({"id": first}, {"written": [2005, 0]})
    asked = form.send()
    assert asked.status == 409
    assert asked.send(action="another").match_id not in (None, first)


def test_a_visitor_gets_one_group_and_only_once_the_match_is_accepted(new_app):
    app = new_app(hosted=True)
    form = Form.at(visitor(app), "/new")
    form = form.send({"burraco.rules.target": "0"})
    assert (form.status, count(app, Group)) == (422, 0)
    first = form.send({"burraco.rules.target": "500"})
    form.client = visitor(app)  # The answer was lost, and its cookie with it.
    assert form.send({"burraco.rules.target": "500"}).match_id == first.match_id
    assert (count(app, Group), count(app, Match)) == (1, 1)
    assert '<a href="/group">Keep your group' in form.client.get(f"/matches/{first.match_id}").text


def test_a_visitor_can_not_start_where_groups_are_by_invitation(new_app):
    app = new_app(hosted=True, invite_only=True)
    assert "by invitation" in visitor(app).get("/new").text
    assert visitor(app).post("/new?id=0123456789abcdef").status_code == 403
    assert count(app, Group) == 0
    assert "/new" not in visitor(app).get("/").text
