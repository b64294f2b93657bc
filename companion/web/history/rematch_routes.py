"""A rematch with the same, swapped or new partners."""

from collections.abc import Sequence
from itertools import chain

from flask import abort, g, render_template, request, url_for
from werkzeug import Response

from companion.history.roster import player_names
from companion.matches.players import LONGEST_NAME, plain, seated_players
from companion.matches.refusals import Conflict
from companion.matches.rematches import pairings, rematch_of, start_rematch
from companion.rules.faults import Fault, Malformed
from companion.store.models import Match
from companion.web.access import open_match
from companion.web.errors import status_of
from companion.web.history import blueprint
from companion.web.setup.namesakes import Namesakes, unconfirmed_namesakes
from companion.web.setup.twins import Twins, twins_among
from companion.web.templating import see_other


@blueprint.get("/matches/<id:match_id>/new-partners")
def rematch(match_id: str) -> str:
    match = open_match(match_id, "scorer")
    return _page(match, match.sides)


@blueprint.post("/matches/<id:match_id>/new-partners")
def play_again(match_id: str) -> Response | tuple[str, int]:
    match = open_match(match_id, "scorer")
    if "pairing" in request.form:
        seatings = {str(index): each for index, each in enumerate(pairings(seated_players(match)))}
        seating = seatings.get(request.form["pairing"]) or abort(400)
        sides = [[player.name if player else "" for player in side] for side in seating]
    else:
        seating, table = None, match.table
        sides = [
            [request.form[f"sides.{side}.{place}"] for place in range(table.side_size)]
            for side in range(table.sides)
        ]
    twins = twins_among(match.group_pk if g.grant.group_role else None, chain(*sides), request.form)
    meant = [list(map(twins.meant, side)) for side in sides]
    namesakes = unconfirmed_namesakes(chain(*meant), before=match.sides)
    if namesakes or twins.are_open:
        return _page(match, sides, namesakes=namesakes, twins=twins), 200
    try:
        started = start_rematch(match, meant, seating)
    except (Malformed, Conflict) as refusal:
        return _page(match, sides, refusal.faults), status_of(refusal)
    return see_other(url_for("scorepad.show", match_id=started.id))


def _page(
    match: Match,
    typed: list[list[str]],
    faults: Sequence[Fault] = (),
    namesakes: Namesakes | None = None,
    twins: Twins | None = None,
) -> str:
    return render_template(
        "history/rematch.html",
        match=match,
        started=rematch_of(match),
        pairings=_worth_offering(match),
        typed=typed,
        faults=faults,
        namesakes=namesakes,
        twins=twins,
        longest_name=LONGEST_NAME,
        known=sorted(set(player_names(match.group_pk).values()), key=plain) if g.grant.group_role else [],
    )


def _worth_offering(match: Match) -> dict[int, list[list[str]]]:
    """By their place among the pairings. Where unnamed seats make two look alike, the first stands."""
    first: dict[str, tuple[int, list[list[str]]]] = {}
    for index, sides in enumerate(pairings(match.sides)):
        first.setdefault(str(sorted(map(sorted, sides))), (index, sides))
    return dict(first.values())
