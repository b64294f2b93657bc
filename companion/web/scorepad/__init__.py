"""The scorepad and hand entry."""

from flask import Blueprint

from companion.web.scorepad import entry, hands, live, pad
from companion.words.contract import bid_text, bidder_name
from companion.words.deal import deal_text
from companion.words.hands import ago, change_text, race_note, rules_moved, step_name
from companion.words.settings import differences, match_length

blueprint = Blueprint("scorepad", __name__, url_prefix="/matches/<id:match_id>")
for words in (change_text, deal_text, differences, match_length, race_note, rules_moved, step_name):
    blueprint.add_app_template_global(words)
for phrase in (ago, bid_text, bidder_name):
    blueprint.add_app_template_filter(phrase)

blueprint.get("")(pad.show)
blueprint.post("/dealer")(pad.set_dealer)
blueprint.post("/alliance")(pad.set_alliance)
blueprint.post("/clear")(pad.clear_open_hand)
blueprint.post("/undo")(pad.undo)
blueprint.post("/rematch")(pad.rematch)

blueprint.get("/entry")(entry.entry)
blueprint.post("/entry")(entry.save)
blueprint.get("/preview")(entry.preview)
blueprint.get("/penalty")(entry.penalty)

blueprint.get("/hands/<id:hand_id>")(hands.hand)
blueprint.post("/hands/<id:hand_id>/remove")(hands.remove)
blueprint.post("/hands/<id:hand_id>/restore")(hands.restore)
blueprint.get("/record")(hands.record)

blueprint.get("/current")(live.current)
blueprint.get("/table")(live.table)
blueprint.get("/news")(live.news)
