"""One player's Pinochle meld, as cards or as calls, and what each button of the picker does to it."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from companion.rules.cards import Cards, read_suit
from companion.rules.faults import Fault, Impossible, Malformed, fault
from companion.rules.pinochle.called import (
    call_faults,
    called_melds,
    with_call,
    with_roundhouse,
)
from companion.rules.pinochle.facts import MOST_CALLS
from companion.rules.pinochle.melds import Meld, best_melds
from companion.rules.pinochle.rows import ROWS, row_points
from companion.rules.pinochle.settings import PinochleRules
from companion.web.calculator.taps import Marks, cycled, no_such_button, one_card, without


@dataclass
class Holding:
    cards: Cards = ()
    calls: list[str] = field(default_factory=list)
    points: int = 0
    """A meld given as a bare number."""

    @property
    def given_by(self) -> str | None:
        """A player's meld is stored in one form, so only that form's buttons can add to it."""
        return "cards" if self.cards else "name" if self.calls else "points" if self.points else None

    def clear(self) -> None:
        self.cards, self.calls, self.points = (), [], 0

    def melds(self, trump: str, rules: PinochleRules) -> tuple[Meld, ...]:
        return called_melds(self.calls, rules) if self.calls else best_melds(self.cards, trump, rules)


@dataclass
class MeldPicker:
    rules: PinochleRules
    holding: Holding
    trump: str = ""
    others: Sequence[Holding] = ()
    """The other players', who share the deck."""

    @property
    def marks(self) -> Marks:
        taps = [*(f"card:{card}" for card in self.holding.cards), *(f"call:{n}" for n in self.holding.calls)]
        return dict(Counter(taps))

    def tap(self, verb: str, argument: str) -> None:
        holding = self.holding
        match verb:
            case "card":
                self._go_on_by("cards")
                holding.cards = cycled(holding.cards, one_card(argument), self.rules.deck.copies)
            case "out":
                holding.cards = without(holding.cards, one_card(argument))
            case "call" if argument in ROWS:
                self._call(with_call(holding.calls, argument))
            case "roundhouse":
                self._call(with_roundhouse(holding.calls))
            case "add" if argument in map(str, point_steps(self.rules)):
                self._go_on_by("points")
                holding.points += int(argument)
            case "uncall":
                if argument in holding.calls:
                    holding.calls.remove(argument)
            case "trump":
                self.trump = read_suit(argument)
            case "clear":
                holding.clear()
            case _:
                no_such_button(verb)

    def _go_on_by(self, form: str) -> None:
        if self.holding.given_by not in (None, form):
            raise Impossible(fault(f"melded_by_{self.holding.given_by}"))

    def _call(self, calls: list[str]) -> None:
        self._go_on_by("name")
        Impossible.if_any(self.call_faults(calls))
        self.holding.calls = calls

    def call_faults(self, calls: list[str], cards: Cards = ()) -> list[Fault]:
        if len(calls) > MOST_CALLS:
            return [fault("too_many_items", "calls", most=MOST_CALLS)]
        if lacking := [name for name in dict.fromkeys(calls) if name not in self.rules.meld_names]:
            return [fault("meld_not_in_game", meld=name) for name in lacking]
        called = [each for each in (calls, *(other.calls for other in self.others)) if each]
        shown = (*cards, *(card for other in self.others for card in other.cards))
        # One player's calls are not asked for a trump; at a table, it decides which cards they compete for.
        trump = self.trump if self.others else None
        return call_faults(called, trump or None, self.rules, shown) if called else []


def point_steps(rules: PinochleRules) -> list[int]:
    """The buttons that add up a meld which a player gives as a number."""
    return [rules.meld_step * times for times in (1, 2, 4, 6, 10, 30)]


def read_calls(text: str, known: Collection[str]) -> list[str]:
    calls = text.replace(",", " ").split()
    if len(calls) > MOST_CALLS:
        raise Malformed(fault("too_many_items", "calls", most=MOST_CALLS))
    Malformed.if_any(fault("no_such_meld", token=name[:40]) for name in calls if name not in known)
    return calls


def callable_melds(rules: PinochleRules) -> dict[str, int]:
    """The buttons for calling by name. A multiple is called by touching its meld again."""
    known = rules.meld_names
    points = {name: row_points(name, rules) for name, row in ROWS.items() if row.times == 1 and name in known}
    adds_nothing = [name for name in points if name.startswith("run_") and points[name] <= points["run"]]
    return {name: worth for name, worth in points.items() if worth and name not in adds_nothing}
