"""What each route of the API does. Its path and method are the route's own."""

from typing import NamedTuple

from companion.rules.reading import Json
from companion.rules.scorer import GAMES

_BURRACO_HAND = {
    "sides": [
        {"clean": 2, "closed": True, "pozzetto": "played", "table": 180},
        {"melds": ["4C 5C JK", "QS QD QH"], "pozzetto": "not_taken", "hand": "AS 4D"},
    ]
}
_BID = {"bidder": 1, "bid": 260, "trump": "S"}
_HANDS: dict[str, Json] = {
    "burraco": _BURRACO_HAND,
    "pinochle": _BID | {"meld": [40, ["AS 10S KS QS JS", ["dix"]]], "tricks": [90, 160]},
    "written": {"written": [320, -40]},
    "penalty": {"adjust": [0, -20], "note": "Misdeal"},
}
_PAIRS = [["Ada", "Bo"], ["Cy", "Di"]]


class Operation(NamedTuple):
    name: str
    summary: str
    answer: str | None = "Match"
    """The name of a schema, as is `body`."""
    body: str | None = None
    examples: dict[str, Json] | None = None
    successes: tuple[int, ...] = (200,)
    refusals: tuple[int, ...] = ()
    """Beside those that come with a key, a body, an id in the path or If-Match."""
    needs_key: bool = True
    paged: bool = False


# By endpoint, without its "api.".
OPERATIONS = {
    "health.healthz": Operation(
        "checkHealth", "See that the database answers", "Health", refusals=(503,), needs_key=False
    ),
    "openapi.show": Operation("describeApi", "Read this description", "Description", needs_key=False),
    "groups.create": Operation(
        "createGroup",
        "Make a group, and get its keys",
        "Group",
        body="NewGroup",
        examples={"empty": {}},
        successes=(201,),
        refusals=(403, 429, 503),
        needs_key=False,
    ),
    "matches.create": Operation(
        "startMatch",
        "Start a match",
        body="NewMatch",
        examples={
            "burraco": {"game": "burraco", "sides": _PAIRS, "rules": {"preset": "club"}},
            "pinochle": {"game": "pinochle", "sides": _PAIRS, "id": "friday-1"},
        },
        successes=(201, 200),
        refusals=(404, 409),
    ),
    "matches.index": Operation(
        "listMatches", "List the group's matches, newest first", "Matches", refusals=(422,), paged=True
    ),
    "matches.show": Operation("readMatch", "Read a match with its hands"),
    "matches.change": Operation(
        "changeMatch",
        "Change names, rules, start or dealer, or end or resume the match",
        body="Changes",
        examples={"target": {"rules": {"target": 3000}}, "end": {"state": "ended"}},
        refusals=(409,),
    ),
    "matches.delete": Operation("binMatch", "Move a match to the bin", None, successes=(204,)),
    "matches.add_hand": Operation(
        "addHand",
        "Save a hand, in place of the open one",
        body="NewHand",
        examples=_HANDS,
        successes=(201, 200),
        refusals=(409,),
    ),
    "matches.correct_hand": Operation(
        "correctHand", "Replace a hand's facts", body="NewHand", examples=_HANDS, refusals=(409,)
    ),
    "matches.remove_hand": Operation("removeHand", "Remove a hand", refusals=(409,)),
    "matches.set_open_hand": Operation(
        "setOpenHand",
        "Set what is known so far of the hand in play",
        body="OpenHand",
        examples={"burraco": {"note": "Ada cut"}, "pinochle": _BID},
        refusals=(409,),
    ),
    "matches.clear_open_hand": Operation("clearOpenHand", "Forget the hand in play"),
}


def operations_at(path: str, endpoint: str) -> dict[str, Operation]:
    """By path. The route that counts melds is described once for each game that has them."""
    if endpoint != "melds.count":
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
