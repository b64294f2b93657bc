"""What an import did, in sentences."""

from collections.abc import Iterable

from companion.rules.faults import Fault
from companion.words.faults import fault_text
from companion.words.language import N_, _, ngettext

ROWS_HOLD = {"hands": N_("a hand"), "totals": N_("the totals so far"), "results": N_("a whole match")}
LINES = {
    "names": N_("Names"),
    "first": N_("New match"),
    "hand": N_("Hand"),
    "part": N_("Same hand"),
    "total": N_("Totals"),
    "title": N_("Title"),
    "skip": N_("Leave out"),
}
_COLUMNS = {
    "date": N_("Date"),
    "time": N_("Time"),
    "hand": N_("Hand"),
    "match": N_("Match"),
    "side": N_("Side %(number)s"),
    "score": N_("Score %(number)s"),
    "scores": N_("All scores"),
    "winner": N_("Winner"),
    "detail": N_("Bid"),
    "note": N_("Note"),
    "skip": N_("Leave out"),
}


def column_text(role: str) -> str:
    kind = role.rstrip("0123456789")
    return _(_COLUMNS[kind], number=role.removeprefix(kind))


def line_text(line: str, rows_hold: str) -> str:
    return _("Match") if line in ("first", "hand") and rows_hold == "results" else _(LINES[line])


def placed_text(sentences: Iterable[Fault]) -> str:
    return " ".join(map(fault_text, sentences))


def outcome_text(
    added: int, already_there: int, presets: int, grown: int, replaced: int = 0, evenings: int = 0
) -> str:
    sentences = [
        ngettext("%(num)d match was imported.", "%(num)d matches were imported.", added)
        if added
        else _("No match was added.")
    ]
    if replaced:
        sentences.append(
            ngettext(
                "%(num)d earlier one went to the bin.", "%(num)d earlier ones went to the bin.", replaced
            )
        )
    if grown:
        sentences.append(
            ngettext(
                "%(num)d match was brought up to date.", "%(num)d matches were brought up to date.", grown
            )
        )
    if already_there:
        sentences.append(
            ngettext("%(num)d match was already here.", "%(num)d matches were already here.", already_there)
        )
    if evenings:
        sentences.append(
            ngettext("%(num)d club evening was added.", "%(num)d club evenings were added.", evenings)
        )
    if presets:
        sentences.append(ngettext("%(num)d preset was added.", "%(num)d presets were added.", presets))
    return " ".join(sentences)


def more_warnings_text(count: int) -> str:
    return ngettext("There is %(num)d more warning.", "There are %(num)d more warnings.", count)
