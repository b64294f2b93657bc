"""A game's settings as form fields, and back. The fields follow from the settings' own declarations."""

from typing import NamedTuple

from companion.rules.faults import under
from companion.rules.reading import Json
from companion.rules.settings import Settings, nested
from companion.web.fields import read_numbers
from companion.web.setup.forms import Texts
from companion.web.setup.game import GameSetup
from companion.words.language import _, ngettext
from companion.words.settings import setting_about, setting_label, setting_value, setting_wording

HANDS_OFFERED = 40


class RuleField(NamedTuple):
    name: str
    text: str
    label: str
    about: str
    """Empty for a row of a table of values."""
    choices: dict[str, str]
    """Labels by value; empty for a number."""
    blank: str
    """What a number that is left out means."""


def texts_of(setup: GameSetup, rules: Settings) -> Texts:
    single = {name: value for name, value in rules.model_dump().items() if not isinstance(value, dict)}
    return {name: _text(value) for name, value in (single | setup.rows(rules)).items()}


def read_rules(setup: GameSetup, texts: Texts) -> Json:
    """The values for the rules to judge. A blank that follows from something else is left out."""
    with under("rules"):
        numbers = read_numbers({name: text for name, text in texts.items() if _is_number(name)})
    values: Json = {}
    for name, text in texts.items():
        choices, follows = (
            setting_wording(name).values,
            name == setup.follows_table or _blank_row(setup, name),
        )
        if name not in numbers:
            values[name] = {_text(value): value for value in choices}.get(text, text)
        elif numbers[name] is not None or None in choices:
            values[name] = numbers[name]
        elif not follows:
            values[name] = 0
    return nested(values.items())


def rule_fields(setup: GameSetup, texts: Texts) -> dict[str, RuleField]:
    return {name: _field(setup, name, text) for name, text in texts.items() if name != "preset"}


def _field(setup: GameSetup, name: str, text: str) -> RuleField:
    values = setting_wording(name).values
    blank = setting_value(name, None) if None in values else _blank_row(setup, name) or "0"
    choices = setup.choices(name)
    if name == "hands":
        choices = {"": _("No limit on hands")} | choices
        for hands in range(1, HANDS_OFFERED + 1):
            choices.setdefault(str(hands), ngettext("%(num)s hand", "%(num)s hands", hands))
        choices.setdefault(text, text)
    elif not _is_number(name):
        choices = {_text(value): setting_value(name, value) for value in values}
    about = "" if "." in name else setting_about(name)
    return RuleField(name, text, setting_label(name), about, choices, blank)


def _text(value: object) -> str:
    return "" if value is None else str(value).lower()


def _is_number(name: str) -> bool:
    return name != "preset" and setting_wording(name).values.keys() <= {None}


def _blank_row(setup: GameSetup, name: str) -> str | None:
    return setup.blank_row(name) if "." in name else None
