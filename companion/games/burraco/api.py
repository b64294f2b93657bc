"""Burraco in the API's description."""

from companion.web.api.openapi.game import GameApi

PART = GameApi(
    required_facts=("sides",),
    examples={
        "NewMatch": {"game": "burraco", "sides": [["Ada", "Bo"], ["Cy", "Di"]], "rules": {"preset": "club"}},
        "NewHand": {
            "sides": [
                {"clean": 2, "closed": True, "pozzetto": "played", "table": 180},
                {"melds": ["4C 5C JK", "QS QD QH"], "pozzetto": "not_taken", "hand": "AS 4D"},
            ]
        },
        "OpenHand": {"note": "Ada cut"},
    },
)
