"""The group's players, and putting right who is who."""

from collections.abc import Sequence

from flask import flash, render_template, request, url_for
from werkzeug import Response

from companion.history.listing import Filters, find_matches
from companion.history.roster import player_names, roster
from companion.matches.identities import find_player, merge_players, rename_player, split_player
from companion.matches.players import LONGEST_NAME
from companion.matches.starting import ID_PATTERN
from companion.rules.faults import Fault, Malformed, Refused, fault
from companion.store.models import Player
from companion.web.access import require_group
from companion.web.errors import status_of
from companion.web.history import blueprint
from companion.web.history.helpers import id_argument
from companion.web.templating import see_other
from companion.words.language import _

MATCHES_TO_CHOOSE_FROM = 50

Answer = Response | tuple[str, int]


@blueprint.get("/players")
def players() -> str:
    key = require_group("viewer")
    return render_template("history/players.html", key=key, members=roster(key.group_pk))


@blueprint.get("/players/<id:player_id>/edit")
def edit_player(player_id: str) -> str:
    return _edit_page(_to_change(player_id))


@blueprint.post("/players/<id:player_id>/name")
def rename(player_id: str) -> Answer:
    player = _to_change(player_id)
    try:
        rename_player(player.group_pk, player_id, request.form.get("name", ""))
    except Refused as refusal:
        return _edit_page(_to_change(player_id), refusal.faults), status_of(refusal)
    flash(_("The name is changed in every match."))
    return _see_player(player_id)


@blueprint.post("/players/<id:player_id>/merge")
def merge(player_id: str) -> Answer:
    group_pk = require_group("scorer").group_pk
    into, known = request.form.get("into", ""), player_names(group_pk)
    if into in known and player_id not in known:
        # A second tap, after the first one merged them.
        return _see_player(into)
    try:
        if into not in known:
            raise Malformed(fault("merge_with_self", "into"))
        merge_players(group_pk, player_id, into)
    except Refused as refusal:
        return _edit_page(_to_change(player_id), refusal.faults), status_of(refusal)
    flash(_("The matches of %(one)s now count for %(other)s.", one=known[player_id], other=known[into]))
    return _see_player(into)


@blueprint.get("/players/<id:player_id>/split")
def choose_matches(player_id: str) -> str:
    return _split_page(_to_change(player_id))


@blueprint.post("/players/<id:player_id>/split")
def split(player_id: str) -> Answer:
    group_pk = require_group("scorer").group_pk
    chosen = [id for id in request.form.getlist("chosen") if ID_PATTERN.fullmatch(id)]
    try:
        other = split_player(group_pk, player_id, chosen, request.form.get("name", ""))
    except Refused as refusal:
        return _split_page(_to_change(player_id), refusal.faults), status_of(refusal)
    flash(_("The chosen matches now count for %(name)s.", name=other.name))
    return _see_player(other.id)


def _to_change(player_id: str) -> Player:
    return find_player(require_group("scorer").group_pk, player_id)


def _see_player(player_id: str) -> Response:
    return see_other(url_for(".player", player_id=player_id))


def _edit_page(player: Player, faults: Sequence[Fault] = ()) -> str:
    others = [member for member in roster(player.group_pk) if member.id != player.id]
    return render_template(
        "history/edit_player.html", player=player, others=others, faults=faults, longest_name=LONGEST_NAME
    )


def _split_page(player: Player, faults: Sequence[Fault] = ()) -> str:
    after = id_argument("after")
    page = find_matches(player.group_pk, Filters(player_pk=player.pk), after, MATCHES_TO_CHOOSE_FROM)
    return render_template(
        "history/split.html", player=player, page=page, after=after, faults=faults, longest_name=LONGEST_NAME
    )
