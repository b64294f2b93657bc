"""A group with something of everything in it, for tests that visit every route."""

from sqlalchemy import select

from companion.store.database import Base, db
from companion.tournaments.codes import EVERYONE, Holder, codes_for
from companion.transfer.recent import keep_sheet
from tests.driver import BURRACO_HAND, PAIRS, PINOCHLE_HAND, Club
from tests.evenings import Torneo
from tests.phones import series_secret
from tests.web import routes

ELSEWHERE = [["Xanthe", "Yorick"], ["Zelda", "Ulrich"]]
SHEET = b"Eve & Flo,Gus & Hal\n300,200\n"
PLAYED = {"burraco": BURRACO_HAND, "pinochle": PINOCHLE_HAND}


class Evening(Club):
    """The table's match has a corrected hand. Others play at a second table and at a club evening."""

    def __init__(self, app, game="burraco", sides=PAIRS, note="A close one"):
        super().__init__(app)
        hand = PLAYED[game] | {"note": note}
        self.match = self.start(game, sides, [hand, hand])
        self.values = {
            "filename": "icon.svg",
            "game": game,
            "group_id": self.id,
            "hand_id": self.match["hands"][0]["id"],
            "import_id": self.upload(SHEET),
            "match_id": self.match["id"],
            "player_id": self.match["players"][0][0],
            "secret": self.keys["viewer"],
        }
        corrected = hand | {"adjust": [-50, 0]}
        assert self.call("PUT", f"matches/{self.match['id']}/hands/{self.values['hand_id']}", corrected).json[
            "id"
        ]
        self.second_table = self.start(game, ELSEWHERE, [PLAYED[game]])
        self.call("DELETE", f"matches/{self.start(game, sides)['id']}")
        self.torneo = Torneo(self, 3, ["mitchell"] * 2, game=game)
        self.values |= {"tournament_id": self.torneo.id} | dict.fromkeys(
            ("round", "table", "entrant", "number"), 1
        )
        # Codes are made when they are first shown.
        others = [Holder("table", 2), Holder("entrant", 2), Holder("entrant", 3)]
        made = self.torneo.do(codes_for, [EVERYONE, Holder("table", 1), Holder("entrant", 1), *others])
        self.codes = [key.secret for key in made[:3]]
        self.keys |= {
            routes.EVENING: self.codes[0],
            routes.TABLE_VIEWER: series_secret(self, self.match, "viewer"),
            routes.TABLE_SCORER: series_secret(self, self.match, "scorer"),
        }

    def upload(self, sheet):
        with self.app.app_context():
            return keep_sheet(self.pk, "scores.csv", sheet).id

    def pages(self):
        """Every address that can be read; those without a match also as the tabs link to them."""
        for rule, method in routes.calls(self.app):
            if method == "GET" and rule.endpoint not in ("static", "sharing.join"):
                for path in routes.paths(rule, self.values):
                    yield path
                    if not rule.arguments:
                        yield f"{path}?match={self.match['id']}"
        yield f"/matches/{self.match['id']}/news?view=table"

    def everything_stored(self):
        with self.app.app_context():
            return [db.session.execute(select(table)).all() for table in Base.metadata.sorted_tables]
