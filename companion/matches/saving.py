"""The one command that saves a hand, a correction or the hand in play, with all its guards."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from companion.matches import ledger
from companion.matches.editing import editing
from companion.matches.ledger import hand_count, ledger_number
from companion.matches.refusals import Conflict, Unknown
from companion.matches.rematches import changed_since, current_match
from companion.matches.retries import (
    agrees,
    has_receipt,
    is_retry_by_id,
    is_retry_by_number,
    is_same,
    keep_receipt,
    mark_of_play,
    mark_of_seats,
)
from companion.matches.scoring import race_of, rescored, scored_hand, scorer_of
from companion.matches.submission import AlreadyThere, Clash, Outcome, Question, Saved, Submission
from companion.rules.facts import Facts, Written
from companion.rules.faults import Fault, Impossible, Malformed, fault
from companion.rules.race import bidder_decides
from companion.store.database import iso, now
from companion.store.hands import Hand
from companion.store.models import Match, new_id

JUST_NOW = timedelta(minutes=3)


def save(match: Match, submission: Submission) -> Outcome:
    """What can't be read, or can't have happened at the table, is raised. Only `Saved` changes the match."""
    with editing(match, submission.if_version):
        if has_receipt(match, submission):
            return AlreadyThere()
        saving = _Saving(match, submission)
        try:
            if submission.corrects:
                return saving.correction(submission.corrects)
            return saving.hand_in_play() if submission.in_play else saving.new_hand()
        except (Conflict, Unknown) as refusal:
            return Clash(refusal, saving.number_run_into())


def save_or_refuse(match: Match, submission: Submission) -> Outcome:
    """For a sender that is offered no way out of a clash."""
    outcome = save(match, submission)
    if isinstance(outcome, Clash):
        raise outcome.refusal
    return outcome


class _Saving:
    """Nothing is written until every guard has passed."""

    def __init__(self, match: Match, submission: Submission) -> None:
        self.match, self.submission, self.scorer = match, submission, scorer_of(match)
        self.label, self.sender = submission.label, submission.sender
        count = self.sender.hand_count if self.sender else None
        self.number = ledger_number(match, count) if count else self.label.number or ledger.next_number(match)

    def new_hand(self) -> Outcome:
        match, scorer = self.match, self.scorer
        if is_retry_by_id(match, scorer, self.label.id, self.submission.facts):
            return AlreadyThere()
        facts = scorer.read(self.submission.facts)
        if is_retry_by_number(match, scorer, self.number, facts):
            return self._noted(AlreadyThere())
        self._check_next(facts)
        ledger.require_room(match)
        played_at = max(now() - self.sender.waited, match.started_at) if self.sender else now()
        hand = scored_hand(
            scorer,
            facts,
            id=self.label.id or new_id(),
            dealer=match.dealer if self.label.dealer is None else self.label.dealer,
            played_at=iso(played_at),
            version=match.version + 1,
        )
        if question := self._question(facts, [*hand.faults, *self._echo(facts)]):
            return question
        ledger.write(match, self.number, None, hand)
        return Saved()

    def correction(self, hand_id: str) -> Outcome:
        match, scorer, label = self.match, self.scorer, self.label
        self.number, old = ledger.find_hand(match, hand_id)
        facts = scorer.read(self.submission.facts)
        if not self.sender and label.id not in (None, hand_id):
            raise Malformed(fault("id_is_fixed", "id"))
        if facts.dump() == old.facts and label.dealer in (None, old.dealer):
            return self._noted(AlreadyThere())
        if self.submission.seen_version not in (None, old.version) and not is_same(scorer, old.facts, facts):
            raise ledger.corrected_meanwhile(match, self.number)
        scorer.check(facts, self._totals_that_bind(old))
        hand = rescored(scorer, old, facts, match.version + 1)
        hand.dealer = old.dealer if label.dealer is None else label.dealer
        if question := self._question(facts, hand.faults):
            return question
        ledger.write(match, self.number, old, hand)
        return self._noted(Saved())

    def hand_in_play(self) -> Outcome:
        match = self.match
        facts = self.scorer.read_open(self.submission.facts)
        if self.number != ledger.next_number(match):
            saved = match.hands[self.number - 1 : self.number]
            if self.sender and saved and agrees(self.scorer, facts.dump(), saved[0].facts):
                return self._noted(AlreadyThere())
            raise Conflict(fault("hand_in_play_moved", number=hand_count(match, ledger.next_number(match))))
        self._check_next(facts)
        if question := self._question(facts, []):
            return question
        return self._noted(Saved() if ledger.keep_open(match, facts.dump() or None) else AlreadyThere())

    def number_run_into(self) -> int | None:
        """That of the hand with the submission's id, or else of the one in a new hand's place."""
        ids = [hand.id for hand in self.match.hands]
        if (own := self.submission.corrects or self.label.id) in ids:
            return ids.index(own) + 1
        return self.number if self.number <= len(ids) and not self.submission.corrects else None

    def _check_next(self, facts: Facts) -> None:
        match, sender = self.match, self.sender
        if match.state != "running":
            raise Conflict(fault("match_is_over"))
        if match.binned_at:
            raise Unknown(fault("no_such_match"))
        if sender and match.leg and "table_went_back" not in sender.accepted:
            current = current_match(match)
            if current and current.leg < match.leg:
                raise Conflict(fault("table_went_back"))
        # A sheet may replace the hand in play that it was opened from, or one that it agrees with.
        is_unseen = sender and match.open_hand and sender.seen_play not in (None, mark_of_play(match))
        if is_unseen and not agrees(self.scorer, match.open_hand or {}, facts.dump()):
            raise Conflict(fault("hand_in_play_changed"))
        self.scorer.check(facts, match.totals)

    def _question(self, facts: Facts, unusual: list[Fault]) -> Question | None:
        sender = self.sender
        if sender is None:
            return None
        history = self._history()
        if isinstance(facts, Written) and facts.bidder is None:
            decides = bidder_decides(self.scorer.rules, history[-1], facts.written)
            Malformed.if_any([fault("who_bid", "bidder")] if decides else [])
        late = self.scorer.warnings_after(sender.shown | facts.dump(), history)
        if sender.seen_seats not in (None, mark_of_seats(self.match)):
            late.append(fault("seats_changed"))
        asked = [each for each in (*sender.doubts, *unusual, *late) if each.code not in sender.accepted]
        return Question(asked) if asked else None

    def _echo(self, facts: Facts) -> Iterator[Fault]:
        """The very hand that another phone saved at about the time when this one was entered."""
        sender = self.sender
        if sender is None or sender.last_saved is None:
            return
        entered = now() - sender.waited
        places = [(self.match, len(self.match.hands))] if self.match.hands else []
        # While a hand waits, its twin may be followed by other hands, or the table may move on.
        if sender.waited:
            matches = changed_since(self.match, entered - JUST_NOW)
            places = [(each, number) for each in matches for number in range(1, len(each.hands) + 1)]
        twins = {}
        for match, number in places:
            hand = match.hands[number - 1]
            is_near = abs(entered - datetime.fromisoformat(hand.played_at)) < JUST_NOW
            if is_near and is_same(self.scorer, hand.facts, facts):
                twins[hand.id] = number
        # A phone whose own last hand was the same is repeating it on purpose.
        if twins and sender.last_saved not in twins:
            yield fault("just_saved", number=twins.popitem()[1])

    def _history(self) -> list[list[int]]:
        """Every total that the match stood at before this hand."""
        return [self.match.start, *race_of(self.match).running][: self.number]

    def _totals_that_bind(self, old: Hand) -> list[int] | None:
        """None past the race's end, or where another hand's correction has made them refuse this one."""
        history = self._history()
        totals = history[-1] if len(history) == self.number else None
        try:
            self.scorer.check(self.scorer.read(old.facts), totals)
        except Impossible:
            return None
        return totals

    def _noted(self, outcome: Outcome) -> Outcome:
        keep_receipt(self.match, self.submission)
        return outcome
