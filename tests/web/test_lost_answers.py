"""Every write is sent, its answer is lost, and it is sent again."""

from urllib.parse import urlsplit

import pytest

from companion.app import create_app
from tests.driver import BURRACO_HAND, PAIRS, THREE, Club
from tests.phones import keys_on, phone_with, status_of_match
from tests.web.evening import Evening
from tests.web.routes import OWNER, TABLE_SCORER, calls
from tests.web.sendings import Sending, form_at, form_in, words_of
from tests.web.sharing.test_tv import code_for

BID = {"bidder": 0, "bid": 300}
NEW_EVENING = {
    "id": "saturday",
    "name": "Cup",
    "game": "burraco",
    "entrants": PAIRS,
    "rounds": ["swiss"],
    "draw": True,
}
EXPORT = b'{"format": 1, "matches": [{"game": "burraco", "sides": [["Eve"], ["Flo"]]}]}'
WIN = {"written": [2005, 0]}


class Table(Evening):
    """Makes the writes of an evening, from the owner's phone unless another is named."""

    def __init__(self, app):
        super().__init__(app)
        self.phone = phone_with(app, self.keys[OWNER])
        self.pad = f"/matches/{self.match['id']}"
        self.hand = f"{self.pad}/hands/{self.values['hand_id']}"
        self.player = f"/players/{self.values['player_id']}"

    def form(self, path, action, changes=None, press=None):
        return form_at(self.phone, path, action, changes, press)

    def api(self, method, path, body=None):
        return Sending(self.phone, method, f"/api/v1{path}", body or {})

    def other(self, game="burraco", sides=PAIRS, bid=None, **more):
        """The address of a further match."""
        match = self.start(game, sides, **more)
        if bid:
            self.call("PUT", f"matches/{match['id']}/open_hand", bid)
        return f"/matches/{match['id']}"

    def visitor(self, path, action, changes=None):
        return form_at(phone_with(self.app), path, action, changes)

    def save(self, query="way=written"):
        return self.form(f"{self.pad}/entry?{query}", "/entry", {"written.0": "120", "written.1": "35"})

    def after(self, sending, action, press=None, changes=None):
        """A form on the page that another leads to."""
        return form_in(self.phone, sending.send(), action, changes, press)

    def save_preset(self):
        return self.form("/new", "/new", {"burraco.preset_name": "Ours", "action": "save"})

    def start_again(self, action):
        first = self.form("/new", "/new")
        first.send()
        return first._replace(body=first.body | {"name.0": "Eve", "action": action})

    def restore_hand(self):
        self.call("DELETE", self.hand[1:])
        return self.form(f"{self.pad}/record", "/restore")

    def correct(self):
        hand = self.play(self.match, {"written": [10, 20]})["hands"][-1]
        return self.save(f"hand={hand['id']}")

    def split(self, match):
        path = f"/players/{match['players'][0][0]}/split"
        return self.form(path, "/split", {"name": "Ada B", "chosen": match["id"]})

    def play_again(self):
        self.other(sides=[["Eve"], ["Flo"]], wins=[19, 12])
        return self.form("/", "/again")

    def desk(self, page, action, changes=None):
        return self.form(self.torneo.url + page, action, changes)

    def played_out(self):
        """The address of the evening's table, once its hands are played."""
        return f"/matches/{self.play(self.torneo.match(), *[WIN] * 4)['id']}"

    def time_called(self):
        self.desk("/desk", "/call").send()
        return f"/matches/{self.play(self.torneo.match(), WIN)['id']}"

    def confirm_import(self):
        return self.form(f"/data/imports/{self.values['import_id']}", self.values["import_id"], press="seen")

    def switch(self):
        self.phone.get(f"/join/{Club(self.app).keys[OWNER]}")
        return self.form("/group", "/switch")

    def replace_own_link(self):
        """The second half, once the phone holds its new key. sharing/test_replacing.py loses the first."""
        sending = self.form("/group", "/replace", {"owner": "on"})
        return sending._replace(address=sending.send(follow=False).location)


# For each writing route: how it is sent, and what the second answer must say.
WRITES = {
    "api.matches.add_hand": [
        (lambda t: t.api("POST", f"{t.pad}/hands", BURRACO_HAND | {"id": "third"}), "third"),
        (lambda t: t.api("POST", f"{t.pad}/hands", {"written": [777, 0], "number": 3}), "777"),
    ],
    "api.matches.change": [(lambda t: t.api("PATCH", t.pad, {"state": "ended"}), "ended")],
    "api.matches.clear_open_hand": [
        (lambda t: t.api("DELETE", f"{t.other('pinochle', bid=BID)}/open_hand"), '"open_hand":null')
    ],
    "api.matches.correct_hand": [(lambda t: t.api("PUT", t.hand, {"written": [777, 0]}), "777")],
    "api.matches.create": [
        (lambda t: t.api("POST", "/matches", {"id": "friday", "game": "burraco", "sides": PAIRS}), "friday")
    ],
    "api.matches.delete": [(lambda t: t.api("DELETE", t.other()), "no_such_match")],
    "api.matches.remove_hand": [(lambda t: t.api("DELETE", t.hand), "no_such_hand")],
    "api.matches.set_open_hand": [
        (lambda t: t.api("PUT", f"{t.other('pinochle')}/open_hand", BID), '"bid":300')
    ],
    "api.tournaments.create": [(lambda t: t.api("POST", "/tournaments", NEW_EVENING), "saturday")],
    "api.tournaments.result": [
        (lambda t: t.api("PUT", f"{t.torneo.url}/rounds/1/tables/1/result", {"totals": [777, 0]}), "777")
    ],
    "api.tournaments.seat": [
        (lambda t: t.api("POST", f"{t.torneo.finish_round().url}/rounds", {"number": 2}), '"resting":[2]')
    ],
    "history.delete": [(lambda t: t.form(f"{t.other()}/report", "/bin"), "is in the bin")],
    "history.empty": [(lambda t: t.form("/history/bin", "/empty", press="until"), "deleted for good")],
    "history.merge": [
        (
            lambda t: t.form(f"{t.player}/edit", "/merge", {"into": t.second_table["players"][0][0]}),
            "Xanthe",
        )
    ],
    "history.play_again": [
        (
            lambda t: t.form(f"{t.other(hands=[WIN])}/new-partners", "/new-partners", {"pairing": "1"}),
            "Ada & ",
        )
    ],
    "history.rename": [(lambda t: t.form(f"{t.player}/edit", "/name", {"name": "Adele"}), "name is changed")],
    "history.restore": [(lambda t: t.form("/history/bin", "/restore"), "back in the history")],
    "history.split": [
        (lambda t: t.split(t.match), "now count for Ada B"),
        # Their only match, so that the player is gone.
        (lambda t: t.split(t.second_table), "now count for Ada B"),
    ],
    "home.again": [(Table.play_again, "First to")],
    "language.choose": [(lambda t: t.form("/settings", "/language", {"language": "it"}), 'html lang="it"')],
    "scorepad.clear_open_hand": [
        (lambda t: t.form(t.other("pinochle", bid=BID), "/clear"), "clearing the bid")
    ],
    "scorepad.rematch": [(lambda t: t.form(t.other(hands=[WIN]), "/rematch"), "Ada & Bo")],
    "scorepad.remove": [(lambda t: t.form(t.hand, "/remove", press="seen"), "Undo removing hand 1")],
    "scorepad.restore": [(Table.restore_hand, "Undo restoring hand 1")],
    "scorepad.save": [(Table.save, "Undo hand 3"), (Table.correct, "Undo correcting hand 3")],
    "scorepad.set_alliance": [
        (
            lambda t: t.form(t.other(sides=THREE, rules={"alliance": True}), "/alliance", {"solo": "1"}),
            "Undo the alliance",
        )
    ],
    "scorepad.set_dealer": [(lambda t: t.form(t.pad, "/dealer", {"dealer": "3"}), "change of dealer")],
    "scorepad.undo": [
        (lambda t: t.form(t.pad, "/undo"), "Redo correcting hand 1"),
        (lambda t: t.form(t.other("pinochle", bid=BID), "/undo"), "Redo the bid"),
        (lambda t: t.after(t.form(t.other(hands=[BURRACO_HAND]), "/undo"), "/undo"), "Undo hand 1"),
    ],
    "setup.change_date": [
        (lambda t: t.form(f"{t.pad}/options/date", "/date", {"day": "2020-02-02"}), "change of date")
    ],
    "setup.correct_result": [
        (lambda t: t.form(f"{t.other(result=[5, 9])}/options/result", "/result", {"result.0": "77"}), "77")
    ],
    "setup.replace_player": [
        (
            lambda t: t.form(f"{t.pad}/options/replace", "/replace", {"seat": "0", "replace.name": "Eve"}),
            "Eve came in for Ada",
        )
    ],
    "setup.change_rules": [
        (
            lambda t: t.after(
                t.form(f"{t.pad}/options/rules", "/rules", {"rules.target": "3000"}), "/rules", "confirm"
            ),
            "3000",
        )
    ],
    "setup.end_or_resume": [
        (lambda t: t.form(f"{t.pad}/options/end", "/state", press="state"), "Undo ending")
    ],
    "setup.rename": [
        (lambda t: t.form(f"{t.pad}/options/names", "/names", {"sides.0.0": "Eve"}), "Eve & Bo")
    ],
    "setup.starting_scores": [
        (lambda t: t.form(f"{t.pad}/options/start", "/start", {"start.0": "77"}), "77")
    ],
    "setup.submit": [
        (lambda t: t.form("/new", "/new", {"name.0": "Eve"}), "Eve"),
        (lambda t: t.form("/new/result", "/result", {"winner": "1"}), "Only the result"),
        (lambda t: t.form("/new/result", "/result", {"winner": "1", "day": "2020-02-02"}), "Feb 2, 2020"),
        (lambda t: t.start_again("another"), "Eve"),
        (lambda t: t.start_again("replace"), "Eve"),
        (Table.save_preset, "is saved"),
        (lambda t: t.after(t.save_preset(), "/new", changes={"action": "delete"}), "is deleted"),
        (lambda t: t.visitor("/new", "/new"), "Keep your group's link"),
        (lambda t: t.visitor("/new", "/new", {"burraco.preset_name": "Ours", "action": "save"}), "is saved"),
    ],
    "sharing.delete": [(lambda t: t.form("/group", "/delete", {"sure": "on"}), "all its data are deleted")],
    "sharing.join_by_pasting": [(lambda t: t.visitor("/", "/join", {"link": t.keys["viewer"]}), "Xanthe")],
    "sharing.leave": [(lambda t: t.form("/group", "/leave"), "has left the group")],
    "sharing.leave_series": [
        (lambda t: form_at(phone_with(t.app, t.keys[TABLE_SCORER]), f"{t.pad}/share", "/leave"), "has left")
    ],
    "sharing.make_tv_code": [(lambda t: t.form(f"{t.pad}/share", "/tv"), "type this code")],
    "sharing.replace_links": [
        (lambda t: t.form("/group", "/replace"), "already replaced"),
        (Table.replace_own_link, "already replaced, your own too"),
    ],
    "sharing.replace_series_links": [(lambda t: t.form(f"{t.pad}/share", "/replace"), "already replaced")],
    "sharing.switch": [(Table.switch, "Xanthe")],
    "sharing.watch": [(lambda t: t.visitor("/tv", "/tv", {"code": code_for(t, t.match)}), "Table view")],
    "tournaments.absent": [
        (lambda t: t.desk("/rounds/1/tables/1", "/absent", {"entrant": 2}), "not played out")
    ],
    "tournaments.change_settings": [(lambda t: t.desk("/settings", "/settings", {"rounds": 5}), "1 of 5")],
    "tournaments.clock": [
        (lambda t: t.desk("/desk", "/extend"), "Round 1"),
        (lambda t: t.desk("/desk", "/call"), "Time is called"),
    ],
    "tournaments.come_or_go": [(lambda t: t.desk("/entrants/1/edit", "/leave"), "not played out")],
    "tournaments.confirm": [(lambda t: t.form(t.played_out(), "/confirm"), "result is confirmed")],
    "tournaments.confirm_all": [(lambda t: t.played_out() and t.desk("/desk", "/confirm"), "Seat round 2")],
    "tournaments.delete": [(lambda t: t.desk("/settings", "/bin"), "is in the bin")],
    "tournaments.enter_late": [
        (lambda t: t.desk("/entrants", "/entrants", {"name": ["Una", "Vic"], "play_now": "on"}), "Una & Vic")
    ],
    "tournaments.finish": [(lambda t: t.form(t.time_called(), "/finish"), "Won by Ada")],
    "tournaments.make_tv_code": [(lambda t: t.desk("/codes/evening/0", "/tv"), "type this code")],
    "tournaments.penalise": [
        (lambda t: t.desk("/entrants/1/edit", "/add", {"match_points": 100}), "−100 MP"),
        (lambda t: t.after(t.desk("/entrants/1/edit", "/add", {"match_points": 100}), "/remove"), "Penalty"),
    ],
    "tournaments.reopen": [
        (lambda t: t.torneo.finish_round() and t.desk("/rounds/1/tables/1", "/reopen"), "Enter slip")
    ],
    "tournaments.replace": [(lambda t: t.desk("/codes/table/1", "/replace"), "This code is new")],
    "tournaments.restore": [(lambda t: t.after(t.desk("/settings", "/bin"), "/restore"), "Round 1")],
    "tournaments.save_slip": [
        (lambda t: t.desk("/rounds/1/tables/1", "/result", {"totals.0": 620, "totals.1": 0}), "13 – 7")
    ],
    "tournaments.seat": [(lambda t: t.torneo.finish_round() and t.desk("/desk", "/seat"), "Round 2")],
    "tournaments.start": [
        (lambda t: t.form("/new/tournament", "/tournament", {"entrants": "Una, Vic\nWim, Zoe"}), "Una & Vic")
    ],
    "tournaments.substitute": [
        (lambda t: t.desk("/entrants/1/edit", "/names", {"name": ["Ada", "Una"]}), "Ada & Una")
    ],
    "tournaments.swap": [(lambda t: t.desk("/rounds/1/swap", "/swap", {"entrant": [1, 3]}), "Resting: Ada")],
    "tournaments.take_back": [(lambda t: t.desk("/desk", "/take-back"), "Seat round 1")],
    "transfer.store": [(Table.confirm_import, "1 match was imported")],
    "transfer.take_back": [(lambda t: t.after(t.confirm_import(), "/take-back"), "is taken back")],
    "transfer.upload": [
        (lambda t: t.form("/data", "/data", {"pasted": "Eve,Flo\n100,200"}), "This gives 1 match"),
        (lambda t: t.form("/data", "/data")._replace(file=EXPORT), "already"),
        (lambda t: t.visitor("/data", "/data", {"pasted": "Eve,Flo\n100,200"}), "This gives 1 match"),
    ],
}
# Melds store nothing. A program's new group has no id to be known by, so a repeat makes a second, empty one.
NOTHING_TO_LOSE = {"api.groups.create", "api.melds.count", "calculator.corners"}
RELEASED_AS_404 = {"api.matches.delete", "api.matches.remove_hand"}
ONLY_A_COOKIE = {
    "language.choose",
    "sharing.join_by_pasting",
    "sharing.leave",
    "sharing.leave_series",
    "sharing.switch",
    "sharing.watch",
}
MEANT_TO_LEAVE = {"sharing.delete", "sharing.leave", "sharing.leave_series"}


@pytest.fixture(scope="module")
def app(empty_store):
    """A store of its own, since all of it is compared."""
    app = create_app(empty_store())
    app.testing = True
    return app


def test_every_writing_route_is_listed(app):
    assert {rule.endpoint for rule, method in calls(app) if method != "GET"} == {*WRITES, *NOTHING_TO_LOSE}


@pytest.mark.parametrize(
    ("endpoint", "prepare", "truth"),
    [
        pytest.param(endpoint, *case, id=f"{endpoint}-{number}")
        for endpoint, cases in WRITES.items()
        for number, case in enumerate(cases, 1)
    ],
)
def test_a_write_whose_answer_was_lost_is_safe_to_send_again(app, endpoint, prepare, truth):
    table = Table(app)
    sending = prepare(table)
    phone, before = sending.phone, table.everything_stored()
    was_in = bool(keys_on(phone))
    assert app.url_map.bind("localhost").match(urlsplit(sending.address).path, sending.method)[0] == endpoint

    first = sending.lose()
    assert first.status_code < 400, first.text
    assert (table.everything_stored() == before) == (endpoint in ONLY_A_COOKIE)
    if was_in and endpoint != "sharing.delete":
        assert status_of_match(phone, table.match) == 200
    if endpoint in ("sharing.replace_links", "sharing.replace_series_links"):
        # The table's new links are made when they are first shown.
        phone.get(f"{table.pad}/share")
    after_one = table.everything_stored()

    second = sending.send()
    assert table.everything_stored() == after_one
    assert second.status_code == (404 if endpoint in RELEASED_AS_404 else 200), second.text
    assert truth in words_of(second)
    assert 'class="fault"' not in second.text.partition("<template")[0]
    if endpoint in MEANT_TO_LEAVE:
        assert keys_on(phone) == []
    elif was_in or endpoint not in ("setup.submit", "transfer.upload"):
        assert status_of_match(phone, table.match) == 200
    else:
        assert "You are its owner" in phone.get("/group").text
