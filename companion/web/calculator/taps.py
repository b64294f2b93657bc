"""How every card picker works.

A page sends the state that it last got, and each tap made since, in order. The answer is for all of them,
so a request that is slow, lost or overtaken does no harm.
"""

from collections.abc import Callable
from typing import Any, NoReturn

from flask import render_template, request

from companion.rules.cards import Card, read_cards
from companion.rules.faults import Fault, Impossible, Malformed, fault
from companion.web.templating import is_htmx

MOST_TAPS = 300

Fields = list[tuple[str, str]]
Marks = dict[str, int]
"""The buttons that are lit, each with how many times it is held."""


def replay_taps(tap: Callable[[str, str], None]) -> list[Fault]:
    """Hands each tap's verb and argument on. A tap that is refused changes nothing, and the rest go on."""
    taps = [each for each in (*request.args.get("taps", "").split(","), request.args.get("tap")) if each]
    if len(taps) > MOST_TAPS:
        raise Malformed(fault("too_many_items", "taps", most=MOST_TAPS))
    faults: list[Fault] = []
    for each in taps:
        verb, _colon, argument = each.partition(":")
        try:
            tap(verb, argument)
        except Impossible as refusal:
            faults += [found for found in refusal.faults if found not in faults]
    return faults


def no_such_button(token: str) -> NoReturn:
    raise Malformed(fault("no_such_key", token=token[:20]))


def one_card(text: str) -> Card:
    cards = read_cards(text)
    return cards[0] if len(cards) == 1 else no_such_button(text)


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """Less the copy that was picked last, if there is one."""
    if card not in cards:
        return cards
    at = len(cards) - 1 - cards[::-1].index(card)
    return (*cards[:at], *cards[at + 1 :])


def cycled(cards: tuple[Card, ...], card: Card, copies: int) -> tuple[Card, ...]:
    """One more copy, or none once they were all there."""
    return (*cards, card) if cards.count(card) < copies else tuple(each for each in cards if each != card)


def is_partial() -> bool:
    """The keys come whole even to their script, when they take a photo's review's place."""
    return is_htmx() and "whole" not in request.args


def render_picker(game: str, name: str, state: Fields, /, **values: Any) -> str:
    """A whole page, or for its script only the part that a tap can change."""
    partial = is_partial()
    template = f"{game}/_{name}.html" if partial else f"{game}/{name}.html"
    return render_template(template, state=[each for each in state if each[1]], partial=partial, **values)
