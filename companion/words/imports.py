"""What an import did, in sentences."""

from collections.abc import Iterable

from companion.rules.faults import Fault
from companion.words.faults import fault_text
from companion.words.language import _, ngettext


def placed_text(sentences: Iterable[Fault]) -> str:
    return " ".join(map(fault_text, sentences))


def outcome_text(added: int, already_there: int, presets: int, grown: int) -> str:
    sentences = [
        ngettext("%(num)d match was imported.", "%(num)d matches were imported.", added)
        if added
        else _("No match was added.")
    ]
    if grown:
        sentences.append(ngettext("%(num)d match got new hands.", "%(num)d matches got new hands.", grown))
    if already_there:
        sentences.append(
            ngettext("%(num)d match was already here.", "%(num)d matches were already here.", already_there)
        )
    if presets:
        sentences.append(ngettext("%(num)d preset was added.", "%(num)d presets were added.", presets))
    return " ".join(sentences)


def more_warnings_text(count: int) -> str:
    return ngettext("There is %(num)d more warning.", "There are %(num)d more warnings.", count)
