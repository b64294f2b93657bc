"""Burraco in the history and the statistics."""

from collections import Counter
from dataclasses import dataclass, field

from companion.history.figures import GameFigures, HandFigures, Rate, Scale, acting_name
from companion.rules import Scorer
from companion.rules.burraco.facts import place_in_facts
from companion.rules.burraco.settings import BONUSES
from companion.store.hands import Hand
from companion.store.models import Match
from companion.words.language import _
from companion.words.names import side_name


@dataclass
class BurracoHandFigures(HandFigures):
    """Hands written as scores tell none of this."""

    side_closings: Rate = field(default_factory=Rate)
    own_closings: int = 0
    """Those known to be this player's: alone, or named as the one who closed."""
    pozzetto: Rate = field(default_factory=Rate)
    """Taken, whether or not it was played."""
    alone: Rate = field(default_factory=Rate)
    """Out of the hands played two against one."""
    closed_alone: Rate = field(default_factory=Rate)
    burracos: Counter[str] = field(default_factory=Counter)
    """The side's, by what they were paid as."""

    def add(self, hand: Hand, scorer: Scorer, side: int, place: int) -> None:
        if "written" in hand.facts:
            return
        solo = hand.facts.get("solo")
        is_ally = solo not in (None, side)
        facts = hand.facts["sides"][place_in_facts(side, solo)]
        closed = facts.get("closed", False)
        self.side_closings.add(closed)
        if solo is not None:
            self.alone.add(solo == side)
        if solo == side:
            self.closed_alone.add(closed)
        if closed and not is_ally:
            self.own_closings += scorer.table.side_size == 1 or hand.facts.get("by") == place
        self.pozzetto.add(facts["pozzetto"] != "not_taken")
        # The reasons have melds given as cards already graded, by this match's rules.
        for reason in hand.reasons[side]:
            if reason["code"] in BONUSES:
                self.burracos[reason["code"]] += reason.get("count", 1)

    @property
    def burracos_by_kind(self) -> dict[str, int]:
        """From the highest kind down; the kinds that only some tables play, if there are any."""
        counts = {kind: self.burracos[kind] for kind in BONUSES}
        return {kind: count for kind, count in counts.items() if count or kind in ("clean", "dirty")}


class BurracoFigures(GameFigures):
    other_names = ("pinella", "pinelle")

    def hand_figures(self, scale: Scale) -> HandFigures:
        return BurracoHandFigures()

    def hand_details(self, match: Match, hand: Hand) -> list[str]:
        if "solo" in hand.facts:
            return [_("Alone: %(player)s", player=side_name(match.sides_in(hand), hand.facts["solo"]))]
        return [
            _("Closed by: %(name)s", name=acting_name(match, hand, side))
            for side, facts in enumerate(hand.facts.get("sides", ()))
            if facts.get("closed") and "by" in hand.facts
        ]


PART = BurracoFigures()
