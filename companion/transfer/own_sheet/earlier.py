"""Finding what earlier imports made of a sheet's matches.

A match's id is made of its names and scores. One that has grown is found by the ids of its beginnings, and
one that was corrected by its likeness.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from datetime import date
from typing import NamedTuple
from unicodedata import normalize

from sqlalchemy import func, select

from companion.matches.players import folded
from companion.matches.scoring import scorer_of
from companion.rules.race import given_result
from companion.rules.reading import Json
from companion.store.database import db
from companion.store.models import Match
from companion.transfer.intake.arrivals import id_from
from companion.transfer.own_sheet.answers import Answers
from companion.transfer.own_sheet.found import Fate, Found
from companion.transfer.own_sheet.names import seats
from companion.transfer.spreadsheets.dates import day_of

MOST_ALIKE = 50
BY_CHANCE = 2
"""So many scores two matches may well share."""


class _Marks(NamedTuple):
    """What a match is known by."""

    names: tuple[tuple[str, ...], ...]
    day: date | None
    scores: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, sides: list[list[str]], day: date | None, scores: list[list[int]]) -> "_Marks":
        return cls(tuple(tuple(map(folded, side)) for side in sides), day, tuple(map(tuple, scores)))

    def clues(self) -> Iterator[Hashable]:
        """A corrected match shares at least one with what it was."""
        yield from ((self.names, hand) for hand in self.scores if any(hand))
        yield from [self.scores] if any(map(any, self.scores)) else ()
        yield from [(self.names, self.day)] if self.day else ()

    def cells(self) -> Counter[tuple[int, int]]:
        return Counter(cell for hand in self.scores for cell in enumerate(hand) if cell[1])


def find_earlier(group_pk: int, game: str, found: list[Found], answers: Answers) -> None:
    """Gives each match its id, its fate, and the stored match that it goes back to."""
    from_sheets = (Match.group_pk == group_pk, Match.game == game, func.length(Match.id) == len(id_from("")))
    stored = db.session.scalars(select(Match).where(*from_sheets).order_by(Match.pk)).all()
    free = {match.id: match for match in stored}
    marks = {
        match.pk: _Marks.of(
            match.sides, day_of(match.started_at, answers.zone) if match.dated else None, stored_scores(match)
        )
        for match in stored
    }
    seen: Counter[str] = Counter()
    counts = []
    for match in found:
        content = _content(match, len(match.scores))
        seen[content] += 1
        counts.append(seen[content])
        match.document["id"] = id_from([content, seen[content]])
        match.earlier = free.pop(match.document["id"], None)
    for match, count in zip(found, counts, strict=True):
        for hands in range(len(match.scores) - 1, 0, -1) if free and not match.earlier else ():
            earlier = free.get(id_from([_content(match, hands), count]))
            if earlier and _mostly_agree(stored_scores(earlier), match.scores):
                match.earlier = free.pop(earlier.id)
                break
    _find_the_corrected(found, [match for match in stored if not match.binned_at], set(free), marks)
    for index, match in enumerate(found):
        if match.earlier:
            match.fate = _fate(match, match.earlier, marks[match.earlier.pk], answers)
            # Amid new ones, an undated result may be like one from another list by chance.
            around = [each.earlier for each in found[max(index - 1, 0) : index + 2] if each is not match]
            if (
                match.fate == "same"
                and "result" in match.document
                and not match.day
                and around == [None, None]
            ):
                match.fate = "same" if match.earlier.binned_at else "changed"


def continued(match: Found, earlier: Match) -> Json:
    """The stored match, as it would be exported with the sheet's further hands."""
    stored = [hand.facts | {"id": hand.id, "dealer": hand.dealer} for hand in earlier.hands]
    new = [dict(hand) for hand in match.document["hands"][len(stored) :]]
    for hand in new[:1]:
        hand["dealer"] = earlier.dealer
    own = {name: getattr(earlier, name) for name in ("id", "sides", "players", "rules", "start")}
    return match.document | own | {"hands": stored + new, "version": earlier.version + 1}


def _content(match: Found, hands: int) -> str:
    # Not `folded`: stored ids were made with the apostrophes as they were written.
    sides = seats(match.written_sides, {}, match.number)
    names = [[normalize("NFKC", name).casefold() for name in side] for side in sides]
    content = [match.document["game"], names, match.scores[:hands]]
    if "result" in match.document:
        # Two years' lists may well have a result in common.
        content += [str(match.day)] if match.day else []
        content += [] if any(match.scores[0]) else [match.document["winner"]]
    return id_from(content)


def stored_scores(match: Match) -> list[list[int]]:
    return [hand.scores for hand in match.hands] if match.result is None else [match.result]


def _mostly_agree(ours: list[list[int]], theirs: list[list[int]]) -> bool:
    """Two matches may open with the same hand by chance, and one hand may have been corrected."""
    agreement = [one == other for one, other in zip(ours, theirs, strict=False)]
    return 2 * sum(agreement) > len(agreement)


def _find_the_corrected(
    found: list[Found], stored: list[Match], free: set[str], marks: dict[int, _Marks]
) -> None:
    places = {match.pk: place for place, match in enumerate(stored)}
    by_key = defaultdict(list)
    for place, earlier in enumerate(stored):
        for key in marks[earlier.pk].clues() if earlier.id in free else ():
            by_key[key].append(place)
    for index, match in enumerate(found):
        if match.earlier or not free:
            continue
        own = _Marks.of(match.document["sides"], match.day, match.scores)
        beside = {len(stored) - 1} if len(found) == 1 else set()
        for step in (-1, 1):
            neighbour = found[index + step].earlier if 0 <= index + step < len(found) else None
            if neighbour and neighbour.pk in places:
                beside.add(places[neighbour.pk] - step)
        alike = (place for key in own.clues() for place in by_key[key][:MOST_ALIKE])
        for place in dict.fromkeys([*sorted(beside), *alike]):
            is_free = 0 <= place < len(stored) and stored[place].id in free
            if is_free and _is_correction(marks[stored[place].pk], own, place in beside):
                match.earlier = stored[place]
                free.remove(stored[place].id)
                break


def _is_correction(old: _Marks, new: _Marks, is_in_its_place: bool) -> bool:
    """Only its names, its day or some of its scores differ."""
    is_same_day = old.day is not None and old.day == new.day
    is_other_day = bool(old.day and new.day) and not is_same_day
    if (old.names != new.names) + is_other_day + (old.scores != new.scores) > 1:
        return False
    had, shared = old.cells().total(), (old.cells() & new.cells()).total()
    if not had:
        return is_same_day and is_in_its_place
    is_alike = 2 * shared > had or (2 * shared == had and len(old.scores) == len(new.scores))
    return is_alike and (shared > BY_CHANCE or is_same_day or is_in_its_place)


def _fate(match: Found, earlier: Match, marks: _Marks, answers: Answers) -> Fate:
    document, scores = match.document, stored_scores(earlier)
    own = _Marks.of(document["sides"], match.day, match.scores)
    if earlier.binned_at or (earlier.id == document["id"] and scores != match.scores):
        return "same"
    is_result = "result" in document
    is_as_it_was = is_result == (earlier.result is not None) and match.day in (None, marks.day)
    # Unless they are given anew, rules and names stay as they are here.
    if answers.given_rules:
        is_as_it_was &= document["rules"] == scorer_of(earlier).rules.model_dump()
    if own.names != marks.names and (earlier.id != document["id"] or answers.names):
        is_as_it_was &= len(scores) < len(match.scores)
    if is_result and is_as_it_was:
        winner = given_result(scorer_of(earlier).rules, match.scores[0], document["winner"]).winner
        is_as_it_was = winner == earlier.winner or (match.is_winner_unclear and document["winner"] is None)
    if not is_as_it_was or scores != match.scores[: len(scores)]:
        return "changed"
    if len(scores) < len(match.scores):
        return "grown" if earlier.state in ("running", "ended") and not earlier.open_hand else "changed"
    has_run_out = document.get("ended_early") and earlier.state == "running" and not earlier.last_change
    return "grown" if has_run_out else "same"
