"""A Pinochle hand: bid, trump and meld, and the tricks once they are played."""

from collections.abc import Iterator

from companion.games.pinochle.card_fields import read_player_meld, write_player_meld
from companion.games.pinochle.contract import contract_note, open_bid_text
from companion.rules.faults import Fault, fault
from companion.rules.pinochle.contract import fill_in_tricks, lowest_bids
from companion.rules.pinochle.facts import PinochleHand, meld_points
from companion.rules.pinochle.score import highest_bid
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.reading import Json
from companion.web.scorepad.sheets import GameSheets
from companion.web.scorepad.sheets.base import Preview, Sheet
from companion.web.scorepad.sheets.written import PenaltySheet, WrittenSheet

TOOK_TRICK = {"yes": True, "no": False}


class PinochleSheet(Sheet):
    way = "count"
    template = "pinochle/sheet.html"

    @property
    def rules(self) -> PinochleRules:
        assert isinstance(self.scorer.rules, PinochleRules)
        return self.scorer.rules

    @property
    def bids(self) -> list[int]:
        """What the bid's + and − keys step through. Higher bids are typed."""
        return lowest_bids(self.rules, 60)

    @property
    def quick_amounts(self) -> list[int]:
        """The cards' values in a trick, and a pile of ten counters."""
        return [*sorted(set(self.rules.counter_points.values())), 10 * self.rules.deck.counter]

    def is_unfinished(self) -> bool:
        counted = any(map(self._has_tricks, self.sides))
        return not (counted or self.typed.get("thrown_in") or self.typed.get("hand"))

    def missing(self) -> Iterator[Fault]:
        yield from super().missing()
        facts = self._own_facts()
        yield from (fault(f"{name}_missing", name) for name in ("bidder", "bid") if facts[name] is None)

    def doubts(self) -> Iterator[Fault]:
        yield from super().doubts()
        if self.amount("bid") > (most := highest_bid(self.rules, self.scorer.table)):
            yield fault("bid_beyond_the_cards", "bid", points=self.amount("bid"), most=most)
        blank = [side for side in self.sides if not self._has_meld(side) and not self._has_tricks(side)]
        # A bid can be saved before anyone has melded.
        if len(blank) < len(self.sides) or not self.is_unfinished():
            yield from (fault("side_left_blank", f"meld.{side}", side=side) for side in blank)

    def field_of(self, fault: Fault) -> str:
        if fault.field in ("bidder", "by"):
            return "seat"
        if fault.field == "thrown_in":
            return "tricks"
        if fault.code == "tricks_total" and int(fault.values["given"]) < self.rules.trick_points:
            return next((name for name in self._per_column("tricks") if self.number(name) is None), "tricks")
        return ".".join(super().field_of(fault).split(".")[:2])

    def _numbers(self) -> list[str]:
        return ["bid", *self._per_column("meld", "tricks")]

    def _own_facts(self) -> Json:
        seat = self.choice("seat")
        bidder, by = (self.choice("bidder"), None) if seat is None else self.scorer.table.place(seat)
        facts: Json = {
            "bidder": bidder,
            "by": by,
            "bid": self.number("bid"),
            "trump": self.typed.get("trump") or None,
            "meld": [self._meld(side) for side in self.sides],
        }
        if self.typed.get("thrown_in"):
            return facts | {"thrown_in": True}
        facts["moon"] = bool(self.typed.get("moon"))
        counted = [self.number(name) for name in self._per_column("tricks")]
        if any(points is not None for points in counted):
            facts["tricks"] = tricks = fill_in_tricks(counted, self.rules)
            said = [TOOK_TRICK.get(self.typed.get(name, "")) for name in self._per_column("took_trick")]
            if any(took is not None for took in said):
                facts["took_trick"] = [
                    n > 0 if took is None else took for took, n in zip(said, tricks, strict=True)
                ]
        return facts

    def _has_meld(self, side: int) -> bool:
        return self.number(f"meld.{side}") is not None or isinstance(self._meld(side), list)

    def _has_tricks(self, side: int) -> bool:
        return self.number(f"tricks.{side}") is not None

    def _meld(self, side: int) -> object:
        players = [
            self.typed.get(f"meld.{side}.{player}", "") for player in range(self.scorer.table.side_size)
        ]
        return [read_player_meld(text) for text in players] if any(players) else self.amount(f"meld.{side}")

    def _own_fields(self, facts: Json) -> Json:
        typed: Json = {name: facts.get(name) for name in ("bidder", "bid", "trump")}
        typed |= {name: 1 for name in ("thrown_in", "moon") if facts.get(name)}
        if "bidder" in facts and ("by" in facts or self.scorer.table.side_size == 1):
            typed["seat"] = self.scorer.table.seat(facts["bidder"], facts.get("by", 0))
        for side, meld in enumerate(facts.get("meld", ())):
            if isinstance(meld, list):
                typed |= {f"meld.{side}.{player}": write_player_meld(own) for player, own in enumerate(meld)}
            else:
                typed[f"meld.{side}"] = meld if any(facts["meld"]) else None
        typed |= {f"tricks.{side}": points for side, points in enumerate(facts.get("tricks", ()))}
        return typed | {
            f"took_trick.{n}": "yes" if took else "no" for n, took in enumerate(facts.get("took_trick", ()))
        }

    def _preview(self, sides: list[list[str]]) -> Preview:
        hand = self.scorer.read_open(self.facts())
        assert isinstance(hand, PinochleHand)
        follows = dict(zip(self._per_column("meld"), meld_points(hand, self.rules), strict=True))
        follows |= zip(self._per_column("tricks"), hand.tricks or (), strict=False)
        if hand.bidder is None or hand.bid is None:
            return Preview(follows=follows)
        over = hand.thrown_in or sum(hand.tricks or ()) == self.rules.trick_points
        if not (over or any(text for name, text in self.typed.items() if name.startswith("meld."))):
            # A meld that is still to be typed is no meld of 0, which would put most bids out of reach.
            bid = hand.model_copy(update={"meld": None})
            return Preview(None, open_bid_text(bid, self.rules, sides), follows)
        score = self.scorer.score(hand) if over else None
        return Preview(
            score.reasons if score else None, contract_note(hand, self.rules, sides, score), follows
        )


PART = GameSheets(PinochleSheet, WrittenSheet, PenaltySheet)
