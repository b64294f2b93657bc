"""The review's screen, and the answer to a photo's corners."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from flask import render_template, request, url_for
from pydantic import BaseModel, Field, ValidationError
from werkzeug import Response
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.exceptions import BadRequest, NotFound

from companion.rules.cards import RANKS, beyond_the_pack
from companion.rules.faults import Fault, Impossible, fault
from companion.rules.photo.corners import Corners
from companion.rules.photo.piles import find_piles
from companion.store.models import Match
from companion.web.calculator.counting_rules import rules_in_address
from companion.web.calculator.photo.game import GamePhoto, PhotoCount, Verdict
from companion.web.calculator.photo.review import Review
from companion.web.calculator.photo.rows import MOST_CARDS, PHOTO_NAME, Row, Shown, rows_of, write_rows
from companion.web.calculator.taps import replay_taps
from companion.web.templating import is_htmx


class Sighting(BaseModel):
    photo: Annotated[str, Field(min_length=1, pattern=f"^{PHOTO_NAME}$")]
    width: Annotated[int, Field(ge=1, le=100_000)]
    height: Annotated[int, Field(ge=1, le=100_000)]
    corners: Corners


class Line(NamedTuple):
    """A row as it is drawn. All the cards in a hand share one."""

    cards: list[Shown]
    verdict: Verdict
    is_meld: bool


def read_corners(game: str, rules: Any) -> Response:
    """The cards as the review's `photo` tap takes them; nothing if there are none."""
    try:
        seen = Sighting.model_validate_json(request.get_data())
    except ValidationError:
        raise BadRequest from None
    piles = find_piles(seen.corners)
    if sum(len(pile.cards) for pile in piles) > MOST_CARDS:
        raise Impossible(fault("too_many_cards_in_review", most=MOST_CARDS))
    groups = _count_of(game)(rules, None, {}).read(piles)
    return Response(write_rows(rows_of(groups, seen.photo, (seen.width, seen.height))), mimetype="text/plain")


def review_page(
    game: str, rules: Any, match: Match | None, keys: Callable[[], Response | str], for_hand: bool
) -> Response | str:
    """`keys` draws the card keys, which come back when the review is over."""
    fields = {name: text for name, text in request.args.items() if name not in ("tap", "taps", "whole")}
    is_new, done = fields.pop("photo") == "new", fields.pop("done", "")
    count = _count_of(game)(rules, match if for_hand else None, fields)
    review = Review.take_from(fields, count.has_melds)
    if is_new:
        count.open()
        review.in_hand = count.has_melds and bool(fields.pop("in_hand", ""))
    verbs: list[str] = []

    def tap(verb: str, argument: str) -> None:
        if verb in count.choices:
            fields[verb] = argument
        else:
            review.tap(verb, argument)
        verbs.append(verb)

    refused = replay_taps(tap)
    taken = review.taken
    # What would follow from Use, which leaves the keys' own fields as they are until then.
    after = type(count)(rules, count.match, dict(fields))
    if review.replaces:
        after.clear(taken)
    lines, faults = _lines(review, after)
    can_use = bool(taken.melds or taken.held) and not faults and not any(line.verdict.fault for line in lines)
    # Cards that arrive with this very request have not been seen.
    if can_use and (done == "photo" or "use" in verbs) and {"first", "photo", "retake"}.isdisjoint(verbs):
        after.add(taken)
        return _back_to(keys, after.fields, done)
    if "discard" in verbs or (done and not review.rows):
        return _back_to(keys, fields, done)

    partial = is_htmx() and not is_new
    return render_template(
        f"calculator/photo/{'_review' if partial else 'review'}.html",
        state=[field for field in (*fields.items(), ("photo", "open"), *review.state) if field[1]],
        partial=partial,
        corners_url=_corners_url(game, match),
        done=for_hand,
        match=match,
        count=count,
        review=review,
        marks=review.marks,
        tabs=count.tabs(),
        lines=lines,
        faults=[*refused, *faults],
        can_use=can_use,
        total=after.total(taken),
        has_counted=count.has_counted(taken),
        details=after.details(taken),
        ranks=[rank for rank in RANKS if any(card.rank == rank for card in count.pack)],
    )


def _corners_url(game: str, match: Match | None) -> str:
    rules: dict[str, Any] = {"match": match.id} if match else dict(rules_in_address(game), game=game)
    return url_for("calculator.corners", **rules)


def _count_of(game: str) -> type[PhotoCount]:
    if count := GamePhoto.of(game).count:
        return count
    raise NotFound


def _lines(review: Review, count: PhotoCount) -> tuple[list[Line], list[Fault]]:
    taken = review.taken
    cards = (*taken.held, *(card for meld in taken.melds for card in meld))
    beyond = list(
        beyond_the_pack((*cards, *(card for card in count.known_cards() if card in cards)), count.pack)
    )
    too_many = {found.values["card"] for found in beyond}
    repeated = review.repeated

    def line(rows: list[Row], is_meld: bool) -> Line:
        shown = [
            replace(each, mark=each.mark or "copy") if str(each.card) in too_many or row in repeated else each
            for row in rows
            for each in row.shown
        ]
        counted = tuple(card for row in rows for card in row.counted)
        return Line(shown, count.verdict(counted, not is_meld) if counted else Verdict(""), is_meld)

    melds = [row for row in review.rows if count.has_melds and not row.in_hand]
    held = line([row for row in review.rows if row not in melds], is_meld=False)
    lines = [*(line([row], is_meld=True) for row in melds), *([held] if held.cards else [])]
    return lines, [*beyond[:1], *(count.faults(taken) if cards else ())]


def _back_to(keys: Callable[[], Response | str], fields: dict[str, str], done: str) -> Response | str:
    """The keys answer as if they had been asked with these fields, which saves the phone a second request."""
    request.args = ImmutableMultiDict({**fields, "whole": "1", **({"done": "cards"} if done else {})})
    return keys()
