"""What each route of the API does. Its path and method are the route's own."""

from typing import NamedTuple

from companion.rules.reading import Json
from companion.rules.scorer import GAMES
from companion.web.api.openapi.game import GameApi

_HANDS: dict[str, Json] = {
    "written": {"written": [320, -40]},
    "penalty": {"adjust": [0, -20], "note": "Misdeal"},
}
_EVENING = {
    "name": "Friday torneo",
    "game": next(iter(GAMES)),
    "entrants": [["Ada", "Bo"], ["Cy", "Di"], ["Eva", "Fi"]],
    "rounds": ["mitchell", "danish"],
}


class Operation(NamedTuple):
    name: str
    summary: str
    answer: str | None = "Match"
    """The name of a schema, as is `body`."""
    body: str = ""
    examples: dict[str, Json] | None = None
    successes: tuple[int, ...] = (200,)
    refusals: tuple[int, ...] = ()
    """Beside those that come with a key, a body, an id in the path or If-Match."""
    needs_key: bool = True
    paged: bool = False

    def all_examples(self) -> dict[str, Json]:
        """Each game's, and then its own."""
        games = {game: GameApi.of(game).examples for game in GAMES}
        of_games = {game: examples[self.body] for game, examples in games.items() if self.body in examples}
        return of_games | (self.examples or {})


# By endpoint.
OPERATIONS = {
    "api.health.healthz": Operation(
        "checkHealth", "See that the database answers", "Health", refusals=(503,), needs_key=False
    ),
    "api.openapi.show": Operation("describeApi", "Read this description", "Description", needs_key=False),
    "api.groups.create": Operation(
        "createGroup",
        "Make a group, and get its keys",
        "Group",
        body="NewGroup",
        examples={"empty": {}},
        successes=(201,),
        refusals=(403, 429, 503),
        needs_key=False,
    ),
    "api.matches.create": Operation(
        "startMatch", "Start a match", body="NewMatch", successes=(201, 200), refusals=(404, 409)
    ),
    "api.matches.index": Operation(
        "listMatches", "List the group's matches, newest first", "Matches", refusals=(422,), paged=True
    ),
    "api.matches.show": Operation("readMatch", "Read a match with its hands"),
    "api.matches.change": Operation(
        "changeMatch",
        "Change names, rules, start or dealer, or end or resume the match",
        body="Changes",
        examples={"target": {"rules": {"target": 3000}}, "end": {"state": "ended"}},
        refusals=(409,),
    ),
    "api.matches.delete": Operation("binMatch", "Move a match to the bin", None, successes=(204,)),
    "api.matches.add_hand": Operation(
        "addHand",
        "Save a hand, in place of the open one",
        body="NewHand",
        examples=_HANDS,
        successes=(201, 200),
        refusals=(409,),
    ),
    "api.matches.correct_hand": Operation(
        "correctHand", "Replace a hand's facts", body="NewHand", examples=_HANDS, refusals=(409,)
    ),
    "api.matches.remove_hand": Operation("removeHand", "Remove a hand", refusals=(409,)),
    "api.matches.set_open_hand": Operation(
        "setOpenHand", "Set what is known so far of the hand in play", body="OpenHand", refusals=(409,)
    ),
    "api.matches.clear_open_hand": Operation("clearOpenHand", "Forget the hand in play"),
    "api.tournaments.create": Operation(
        "startTournament",
        "Start a club evening, with no round seated",
        "Tournament",
        body="NewTournament",
        examples={"pairs": _EVENING},
        successes=(201, 200),
        refusals=(404, 409),
    ),
    "api.tournaments.index": Operation(
        "listTournaments",
        "List the group's evenings, newest first",
        "Tournaments",
        refusals=(404,),
        paged=True,
    ),
    "api.tournaments.show": Operation("readTournament", "Read an evening, with its standings", "Tournament"),
    "api.tournaments.seat": Operation(
        "seatRound",
        "Seat the next round",
        "Tournament",
        body="NewRound",
        examples={"second": {"number": 2}},
        successes=(201, 200),
        refusals=(409,),
    ),
    "api.tournaments.result": Operation(
        "setResult",
        "Set or correct a table's result, and confirm it",
        "Tournament",
        body="Slip",
        examples={"slip": {"totals": [1540, 920]}},
    ),
}


def operations_at(path: str, endpoint: str) -> dict[str, Operation]:
    """By path. The route that counts melds is described once for each game that has them."""
    if endpoint != "api.melds.count":
        return {path: OPERATIONS[endpoint]}
    return {
        path.replace("<game>", name): Operation(
            f"count{name.title()}Meld",
            game.counting.summary,
            game.counting.answer_name,
            body=f"{name.title()}Cards",
            examples=game.counting.examples,
            needs_key=False,
        )
        for name, game in GAMES.items()
        if game.counting
    }
