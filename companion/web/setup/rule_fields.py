"""A game's settings as form fields, and back. The fields follow from the settings' own declarations."""

from typing import NamedTuple

from companion.rules.burraco.settings import VICTORY_STEPS
from companion.rules.faults import under
from companion.rules.pinochle.rows import ROWS
from companion.rules.pinochle.settings import PLAIN_MULTIPLES, PinochleRules
from companion.rules.reading import Json
from companion.rules.settings import Settings
from companion.web.setup.forms import Texts, read_numbers
from companion.words.language import _, ngettext
from companion.words.settings import setting_about, setting_label, setting_value, setting_wording

MELD = "meld_values."
HANDS_OFFERED = 40


class RuleField(NamedTuple):
    key: str
    text: str
    label: str
    about: str
    choices: dict[str, str]
    """Labels by value; empty for a number."""
    blank: str
    """What a number that is left out means."""


def texts_of(rules: Settings) -> Texts:
    texts = {key: _text(value) for key, value in rules.model_dump(exclude={"meld_values"}).items()}
    if isinstance(rules, PinochleRules):
        texts |= {MELD + row: _text(rules.meld_values.get(row)) for row in rules.meld_names}
    return texts


def read_rules(texts: Texts) -> Json:
    """The values for the rules to judge. Left out are blank decks and blank multiples, which follow."""
    with under("rules"):
        numbers = read_numbers({key: text for key, text in texts.items() if _is_number(key)})
    rules: Json = {}
    for key, text in texts.items():
        if key not in numbers:
            rules[key] = {_text(value): value for value in setting_wording(key).values}.get(text, text)
        elif key.startswith(MELD):
            if numbers[key] is not None or not _is_plain_multiple(key):
                rules.setdefault("meld_values", {})[key.removeprefix(MELD)] = numbers[key] or 0
        elif None in setting_wording(key).values:
            rules[key] = numbers[key]
        elif key != "decks" or numbers[key] is not None:
            rules[key] = numbers[key] or 0
    return rules


def rule_fields(game: str, texts: Texts) -> dict[str, RuleField]:
    return {
        key: RuleField(
            key,
            text,
            setting_label(key),
            "" if key.startswith(MELD) else setting_about(key),
            _choices(game, key, text),
            _blank(key),
        )
        for key, text in texts.items()
        if key != "preset"
    }


def _text(value: object) -> str:
    return "" if value is None else str(value).lower()


def _is_number(key: str) -> bool:
    return key.startswith(MELD) or (key != "preset" and setting_wording(key).values.keys() <= {None})


def _is_plain_multiple(key: str) -> bool:
    row = ROWS[key.removeprefix(MELD)]
    return row.times > 1 and row.single in PLAIN_MULTIPLES


def _blank(key: str) -> str:
    if key.startswith(MELD):
        return f"×{ROWS[key.removeprefix(MELD)].times}" if _is_plain_multiple(key) else "0"
    return setting_value(key, None) if None in setting_wording(key).values else "0"


def _choices(game: str, key: str, text: str) -> dict[str, str]:
    if key == "hands":
        return _lengths(game, text)
    if key == "decks":
        return {"": _("As needed"), "2": "2", "3": "3"}
    if _is_number(key):
        return {}
    return {_text(value): setting_value(key, value) for value in setting_wording(key).values}


def _lengths(game: str, chosen: str) -> dict[str, str]:
    lengths = {"": _("No limit on hands")}
    if game == "burraco":
        for hands in VICTORY_STEPS:
            lengths[str(hands)] = ngettext("Club round of %(num)s hand", "Club round of %(num)s hands", hands)
    for hands in range(1, HANDS_OFFERED + 1):
        lengths.setdefault(str(hands), ngettext("%(num)s hand", "%(num)s hands", hands))
    lengths.setdefault(chosen, chosen)
    return lengths
