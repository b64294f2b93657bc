"""The leaderboards, and each player's figures."""

from flask import render_template, request

from companion.history.career import career_of
from companion.history.figures import Scale
from companion.history.leaderboard import leaderboard
from companion.history.roster import player_names
from companion.history.scales import scales_played
from companion.matches.identities import find_player
from companion.web.access import require_group
from companion.web.history import blueprint

MOST_PAIRS = 50


@blueprint.get("/statistics")
def statistics() -> str:
    key = require_group("viewer")
    scales = scales_played(key.group_pk)
    scale = _chosen(scales)
    board = leaderboard(key.group_pk, scale) if scale else None
    return render_template(
        "history/statistics.html", key=key, scales=scales, scale=scale, board=board, most_pairs=MOST_PAIRS
    )


@blueprint.get("/players/<id:player_id>")
def player(player_id: str) -> str:
    key = require_group("viewer")
    player = find_player(key.group_pk, player_id)
    scales = scales_played(key.group_pk, player)
    scale = _chosen(scales)
    return render_template(
        "history/player.html",
        key=key,
        player=player,
        scales=scales,
        scale=scale,
        career=career_of(player, scale) if scale else None,
        names=player_names(key.group_pk),
    )


def _chosen(played: list[Scale]) -> Scale | None:
    asked = (scale for scale in played if scale.name == request.args.get("game"))
    return next(asked, played[0] if played else None)
