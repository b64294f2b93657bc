"""Pinochle in the API's description."""

from companion.web.api.openapi.game import GameApi

_BID = {"bidder": 1, "bid": 260, "trump": "S"}

PART = GameApi(
    required_facts=("bidder", "bid", "meld"),
    examples={
        "NewMatch": {"game": "pinochle", "sides": [["Ada", "Bo"], ["Cy", "Di"]], "id": "friday-1"},
        "NewHand": _BID | {"meld": [40, ["AS 10S KS QS JS", ["dix"]]], "tricks": [90, 160]},
        "OpenHand": _BID,
    },
)
