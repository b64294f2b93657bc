"""Reading and scoring an imported hand. It is not checked as a new one is, so every export comes back."""

from companion.matches.ledger import take_label
from companion.matches.scoring import scored_hand
from companion.rules import Scorer
from companion.rules.reading import Json
from companion.store.database import iso
from companion.store.hands import Hand
from companion.store.models import new_id
from companion.transfer.intake.shapes import HandLabel


def read_hand(scorer: Scorer, data: object, dealer: int, played_at: str) -> tuple[Hand, list[int] | None]:
    """The hand, and the scores that the file claims for it. `dealer` and `played_at` serve if it has none."""
    label, facts = take_label(HandLabel, scorer, data)
    hand = scored_hand(
        scorer,
        scorer.read(facts),
        id=label.id or new_id(),
        dealer=dealer if label.dealer is None else label.dealer,
        played_at=iso(label.played_at) if label.played_at else played_at,
        version=label.version,
    )
    return hand, label.scores


def read_open_hand(scorer: Scorer, data: Json | None) -> Json | None:
    return (scorer.read_open(data).dump() or None) if data else None
