"""Names from earlier matches. Of namesakes, the later ones are offered as "Ada (2)"."""

import re
from collections import Counter
from itertools import chain

from sqlalchemy import select

from companion.matches.players import Seating, folded
from companion.store.database import db
from companion.store.models import Match, Player
from companion.words.language import _

MATCHES_READ = 300
MOST_SUGGESTED = 200

_NUMBERED = re.compile(r"(.+) \(([1-9][0-9]{0,2})\)")


def suggested_names(group_pk: int, numbered: bool = True) -> dict[str, str]:
    """Who has played most often of late comes first, and of equals who played last.

    A namesake has a hint: the others at that table.
    """
    played = select(Match.players, Match.sides).where(Match.group_pk == group_pk, Match.binned_at.is_(None))
    newest = played.order_by(Match.started_at.desc(), Match.pk.desc()).limit(MATCHES_READ)
    met: dict[str, tuple[str, list[str]]] = {}
    often: Counter[str] = Counter()
    for players, sides in db.session.execute(newest):
        seated = {
            id: name
            for side in zip(players, sides, strict=True)
            for id, name in zip(*side, strict=True)
            if id
        }
        often.update(seated.keys())
        for id, name in seated.items():
            if id not in met and len(met) < MOST_SUGGESTED:
                met[id] = name, [seated[other] for other in seated if other != id]
    known = _by_name(group_pk, {folded(name) for name, _others in met.values()}) if numbered else {}
    suggested = {}
    for id, (name, others) in sorted(met.items(), key=lambda each: -often[each[0]]):
        namesakes = known.get(folded(name), [])
        hint = _("last with %(names)s", names=", ".join(others)) if len(namesakes) > 1 and others else ""
        suggested[_numbered(name, id, namesakes)] = hint
    return suggested


def names_to_type(match: Match) -> list[str]:
    """What stands for its players in a form, side after side. Each must have a name."""
    seats = list(zip(chain(*match.sides), chain(*match.players), strict=True))
    known = _by_name(match.group_pk, {folded(name) for name, _id in seats})
    return [_numbered(name, id, known.get(folded(name), [])) for name, id in seats]


def _numbered(name: str, id: str | None, namesakes: list[Player]) -> str:
    number = next((place for place, player in enumerate(namesakes, 1) if player.id == id), 1)
    return name if number == 1 else f"{name} ({number})"


def who_is_meant(group_pk: int, typed: list[str]) -> tuple[list[str], Seating]:
    """The names without their numbers, and the players in the order in which they should be seated."""
    numbered = [_NUMBERED.fullmatch(name.strip()) for name in typed]
    names = {folded(name) for name in [*typed, *(each[1] for each in numbered if each)]}
    known = _by_name(group_pk, {name for name in names if name.isprintable()})
    picked: dict[int, Player] = {}
    for place, found in enumerate(numbered):
        namesakes = known.get(folded(found[1]), []) if found and folded(found[0]) not in known else []
        if found and 1 < int(found[2]) <= len(namesakes):
            picked[place] = namesakes[int(found[2]) - 1]
    plain = [picked[place].name if place in picked else name for place, name in enumerate(typed)]
    for place, name in enumerate(typed):
        free = [player for player in known.get(folded(name), ()) if player not in picked.values()]
        if free:
            picked.setdefault(place, free[0])
    return plain, [[picked[place] for place in sorted(picked)]]


def _by_name(group_pk: int, names: set[str]) -> dict[str, list[Player]]:
    found: dict[str, list[Player]] = {}
    named = select(Player).where(Player.group_pk == group_pk, Player.folded.in_(names)).order_by(Player.pk)
    for player in db.session.scalars(named):
        found.setdefault(player.folded, []).append(player)
    return found
