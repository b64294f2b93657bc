"""A club evening, driven through the API, and the codes that only its desk hands out."""

from sqlalchemy import select

from companion.store.database import db
from companion.store.models import Tournament
from companion.tournaments.codes import Holder, code_for

NAMES = "Ada Bo Cy Di Eva Fi Gil Ida Jo Kai Lia Max Nia Oz Pia Rex Sal Tea Ugo Val Wim Zoe"


def field(entrants, size=2):
    names = [*NAMES.split(), *(f"Player {number}" for number in range(23, entrants * size + 1))]
    return [names[at : at + size] for at in range(0, entrants * size, size)]


class Torneo:
    def __init__(self, club, entrants=5, rounds=("mitchell", "danish"), seated=True, **more):
        size = 1 if "partners" in rounds else 2
        opening = {
            "name": "Friday torneo",
            "game": "burraco",
            "entrants": field(entrants, size),
            "rounds": rounds,
        }
        answer = club.call("POST", "tournaments", opening | more)
        assert answer.status_code == 201, answer.json
        self.club, self.id = club, answer.json["id"]
        self.url = f"/tournaments/{self.id}"
        if seated:
            self.seat(1)

    @classmethod
    def known(cls, club, id):
        """One that was started elsewhere."""
        torneo = cls.__new__(cls)
        torneo.club, torneo.id, torneo.url = club, id, f"/tournaments/{id}"
        return torneo

    def call(self, method, path="", body=None):
        return self.club.call(method, f"tournaments/{self.id}{path}", body)

    def read(self):
        return self.call("GET").json

    def seat(self, number):
        answer = self.call("POST", "/rounds", {"number": number})
        assert answer.status_code == 201, answer.json
        return answer.json

    def tables(self, round=None):
        return self.read()["rounds"][round - 1 if round else -1]["tables"]

    def match(self, table=1, round=None):
        return self.club.read({"id": self.tables(round)[table - 1]["match"]})

    def slip(self, round, table, *totals):
        answer = self.call("PUT", f"/rounds/{round}/tables/{table}/result", {"totals": totals})
        assert answer.status_code == 200, answer.json
        return answer.json

    def finish_round(self):
        """North–South win, by more at each table."""
        round = self.read()["rounds"][-1]
        for table in round["tables"]:
            if not table["confirmed"]:
                self.slip(round["number"], table["number"], 1000 + 200 * table["number"], 1000)
        return self

    def scores(self, figure="victory_points"):
        return {each["entrant"]: each[figure] for each in self.read()["standings"]}

    def row(self):
        """Inside the app's context."""
        return db.session.scalar(select(Tournament).filter_by(group_pk=self.club.pk, id=self.id))

    def do(self, command, *arguments, **more):
        with self.club.app.app_context():
            return command(self.row(), *arguments, **more)

    def code(self, kind="evening", number=0):
        return self.do(lambda row: code_for(row, Holder(kind, number)).secret)
