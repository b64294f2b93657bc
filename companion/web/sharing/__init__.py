"""Links: opening one, showing them, and replacing them."""

from flask import Blueprint

from companion.web.sharing import groups, joining, tables, tv

blueprint = Blueprint("sharing", __name__)

blueprint.get("/join/<path:secret>")(joining.join)
blueprint.get("/join")(joining.ask_for_link)
blueprint.post("/join")(joining.join_by_pasting)
blueprint.get("/tv")(tv.ask_for_code)
blueprint.post("/tv")(tv.watch)

blueprint.get("/matches/<id:match_id>/share")(tables.share)
blueprint.post("/matches/<id:match_id>/share/tv")(tables.make_tv_code)
blueprint.post("/matches/<id:match_id>/share/replace")(tables.replace_table_links)
blueprint.post("/matches/<id:match_id>/share/leave")(tables.leave_table)

blueprint.get("/group")(groups.group)
blueprint.post("/groups/<id:group_id>/switch")(groups.switch)
blueprint.post("/groups/<id:group_id>/replace")(groups.replace_links)
blueprint.post("/groups/<id:group_id>/leave")(groups.leave)
blueprint.post("/groups/<id:group_id>/delete")(groups.delete)
