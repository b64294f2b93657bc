"""The Pinochle referee: who takes a trick, and what may be played to it."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from flask import request

from companion.rules.cards import Card, Cards, read_cards, read_suit, write_cards
from companion.rules.faults import Impossible
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.pinochle.tricks import Breach, judge_trick, playable, trick_faults
from companion.web.calculator.taps import (
    cycled,
    no_such_button,
    one_card,
    render_picker,
    replay_taps,
    without,
)


@dataclass
class Question:
    rules: PinochleRules
    trump: str
    played: Cards
    hand: Cards
    in_hand: bool
    last: bool
    from_hand: int | None
    """Which of the cards played came out of the hand. Its turn is then over."""

    def tap(self, verb: str, argument: str) -> None:
        match verb:
            case "card" if self.in_hand:
                card = one_card(argument)
                copies = self.rules.deck.copies - self.played.count(card)
                self._hold(self.played, cycled(self.hand, card, max(copies, 1)))
                self.from_hand = None
            case "card":
                self._play(one_card(argument))
            case "unplay":
                code, _colon, place = argument.partition(":")
                self._take_back(one_card(code), place)
            case "trump":
                self.trump = read_suit(argument)
            case "played" | "hand":
                self.in_hand = verb == "hand"
            case "last":
                self.last = not self.last
            case "clear":
                self.played, self.hand, self.in_hand, self.last = (), (), False, False
                self.from_hand = None
            case _:
                no_such_button(verb)

    def _play(self, card: Card) -> None:
        from_hand = card in self.hand and self.from_hand is None
        self._hold((*self.played, card), without(self.hand, card) if from_hand else self.hand)
        if from_hand:
            self.from_hand = len(self.played) - 1

    def _take_back(self, card: Card, place: str) -> None:
        """The copy in that place, or the last one if the cards have moved while the tap travelled."""
        places = [at for at, each in enumerate(self.played) if each == card]
        if not places:
            return
        at = next((at for at in places if str(at) == place), places[-1])
        self.played = (*self.played[:at], *self.played[at + 1 :])
        if at == self.from_hand:
            self.hand, self.from_hand = (*self.hand, card), None
        elif self.from_hand is not None and at < self.from_hand:
            self.from_hand -= 1

    def _hold(self, played: Cards, hand: Cards) -> None:
        if len(played) > len(self.played) or len(hand) > len(self.hand):
            Impossible.if_any(trick_faults(played, hand, self.rules))
        self.played, self.hand = played, hand


def page(rules: PinochleRules, **context: Any) -> str:
    args = request.args
    trump = read_suit(args["trump"]) if args.get("trump") else ""
    played, hand = read_cards(args.get("played", "")), read_cards(args.get("hand", ""))
    from_hand = next((at for at in range(len(played)) if str(at) == args.get("from_hand")), None)
    asked = Question(rules, trump, played, hand, "in_hand" in args, "last" in args, from_hand)
    refused = replay_taps(asked.tap)
    faults = list(trick_faults(asked.played, asked.hand, rules))
    state = [
        ("trump", asked.trump),
        ("played", write_cards(asked.played)),
        ("hand", write_cards(asked.hand)),
        ("from_hand", "" if asked.from_hand is None else str(asked.from_hand)),
        *((name, "1") for name in ("in_hand", "last") if getattr(asked, name)),
    ]
    marks = dict(Counter(f"card:{card}" for card in (asked.hand if asked.in_hand else asked.played)))
    marks |= dict.fromkeys((f"trump:{asked.trump}", "hand" if asked.in_hand else "played"), 1)
    values = _ruling(asked) if asked.trump and not faults else {}
    values |= {"rules": rules, "asked": asked, "marks": marks, "faults": refused or faults}
    return render_picker("pinochle", "referee", state, **values, **context)


def _ruling(asked: Question) -> dict[str, Any]:
    trick = judge_trick(asked.played, asked.trump, asked.rules, asked.last) if asked.played else None
    if not asked.hand or asked.from_hand is not None or (trick and trick.complete):
        return {"trick": trick}
    choice = playable(asked.hand, asked.played, asked.trump, asked.rules)
    barred: dict[Breach, Cards] = {}
    for card, breach in choice.barred.items():
        barred[breach] = (*barred.get(breach, ()), card)
    return {"trick": trick, "choice": choice, "barred": barred}
