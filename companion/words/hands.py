"""A hand in a few words, and what was done to it."""

from datetime import datetime

from babel.dates import format_timedelta

from companion.matches.ledger import hand_count
from companion.matches.scoring import scorer_of
from companion.matches.steps import Step
from companion.rules.race import Race, why_not_the_highest
from companion.rules.reading import Json
from companion.rules.settings import Settings, dotted
from companion.store.database import now
from companion.store.hands import Hand
from companion.store.models import Match, Revision
from companion.words.game import GameWords
from companion.words.language import N_, _, current_locale
from companion.words.names import number, seat_names
from companion.words.reasons import reason_tags
from companion.words.settings import setting_phrase

_DONE = {
    "saved": N_("Hand %(number)s saved."),
    "corrected": N_("Hand %(number)s corrected."),
    "removed": N_("Hand %(number)s removed."),
}
_UNDONE = {
    "saved": N_("Hand %(number)s taken back."),
    "corrected": N_("Hand %(number)s is as before."),
    "removed": N_("Hand %(number)s is back."),
}
_PENALTY = {
    "saved": N_("Penalty or bonus saved."),
    "corrected": N_("Penalty or bonus corrected."),
    "removed": N_("Penalty or bonus removed."),
}
# What follows "Undo" or "Redo" on a key.
_STEPS = {
    "saved": N_("hand %(number)s"),
    "corrected": N_("correcting hand %(number)s"),
    "removed": N_("removing hand %(number)s"),
    "restored": N_("restoring hand %(number)s"),
    "rules": N_("the rule change"),
    "start": N_("the starting scores"),
    "sides": N_("the change of names"),
    "date": N_("the change of date"),
    "result": N_("correcting the result"),
    "replaced": N_("replacing a player"),
    "dealer": N_("the change of dealer"),
    "ended": N_("ending the match"),
    "resumed": N_("resuming the match"),
    "match": N_("the changes to the match"),
    "play_bid": N_("the bid"),
    "play_bid_changed": N_("changing the bid or meld"),
    "play_bid_cleared": N_("clearing the bid"),
    "play_alliance": N_("the alliance"),
    "play_alliance_cleared": N_("clearing the alliance"),
    "play_other": N_("the change to the hand in play"),
}
_PENALTY_STEPS = {
    "saved": N_("the penalty or bonus"),
    "corrected": N_("correcting the penalty or bonus"),
    "removed": N_("removing the penalty or bonus"),
    "restored": N_("restoring the penalty or bonus"),
}


def hand_tags(match: Match, hand: Hand, side: int) -> str:
    """Under a side's score in the ledger: "clean · dirty · closed"."""
    words = GameWords.of(match.game)
    tags = [words.role(hand, side, match.sides_in(hand)), *reason_tags(hand.reasons[side], words.tags)]
    if adjust := hand.facts.get("adjust", [0] * len(match.sides))[side]:
        tags.append(_("penalty") if adjust < 0 else _("bonus"))
    return " · ".join(filter(None, tags))


def shown_totals(match: Match) -> list[str]:
    """A starting tally shows its wins, and a winner alone nothing."""
    if not match.wins and not match.has_totals:
        return [""] * len(match.totals)
    return [number(points) for points in match.wins or match.totals]


def replacements_after(match: Match, hand: Hand) -> list[str]:
    """Who came in for whom, between this hand and the next."""
    if not match.replaced:
        return []
    later = match.hands[match.hands.index(hand) + 1 :]
    before, after = (
        seat_names(match.sides_in(hand)),
        seat_names(match.sides_in(later[0]) if later else match.sides),
    )
    return [
        _("%(name)s came in for %(other)s.", name=new, other=old)
        for old, new in zip(before, after, strict=True)
        if old != new
    ]


def rules_moved(revision: Revision, version: Json) -> list[str]:
    """The rules that a revision changed, as they stand in its `before` or `after`."""
    was, became = (_flat((fields or {}).get("rules", {})) for fields in (revision.before, revision.after))
    rules = _flat(version.get("rules", {}))
    return [setting_phrase(key, value) for key, value in rules.items() if was.get(key) != became.get(key)]


def _flat(rules: Json) -> Json:
    return {key: value for key, value in dotted(rules).items() if key != "preset"}


def ago(instant: datetime) -> str:
    """ "5 minutes ago", which holds in every time zone."""
    return format_timedelta(instant - now(), add_direction=True, locale=current_locale())


def change_text(action: str, count: int, undoes: str | None = None, penalty: bool = False) -> str:
    """`count` is what players call the hand."""
    if penalty:
        return _(_PENALTY[action])
    return _(_UNDONE[undoes] if undoes else _DONE[action], number=count)


def step_name(match: Match, step: Step) -> str:
    """For the next step to undo or redo: the hands before it stand as they did when it was taken."""
    if step.penalty:
        return _(_PENALTY_STEPS[step.what])
    if step.number:
        return _(_STEPS[step.what], number=hand_count(match, step.number))
    if step.what == "ended" and scorer_of(match).rules.hands:
        return _("calling time")
    return _(_STEPS[step.what])


def step_text(match: Match, step: Step, is_undone: bool) -> str:
    """What has just happened. Any change but one to a hand shows by itself, until it is undone."""
    if step.number is None or (is_undone and (step.penalty or step.what == "restored")):
        return _("Undone: %(step)s.", step=step_name(match, step)) if is_undone else ""
    count = hand_count(match, step.number)
    if step.what == "restored":
        return change_text("saved", count, "removed", step.penalty)
    return change_text(step.what, count, step.what if is_undone else None, step.penalty)


def race_note(rules: Settings, race: Race) -> str:
    """Why the highest total has not won, if a rule is the cause."""
    match why_not_the_highest(rules, race):
        case "bidders_first":
            return _(
                "The bidders go out first when more than one side reaches %(target)s.", target=rules.target
            )
        case "bid_to_win":
            return _("Reaching %(target)s is not enough: only a made contract wins.", target=rules.target)
    return ""
