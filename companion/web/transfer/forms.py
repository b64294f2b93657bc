"""The questions that a sheet of one's own may raise."""

from collections.abc import Mapping

from wtforms import Form, RadioField
from wtforms.validators import Optional

from companion.transfer.own_sheet import Answers
from companion.words.language import N_
from companion.words.names import GAMES
from companion.words.settings import PRESETS

SCALES = ("rulebook", "small", "double_deck")


def _question(label: str, choices: Mapping[str, str]) -> RadioField:
    return RadioField(label, [Optional()], choices=list(choices.items()))


class ImportForm(Form):
    game = _question(N_("Which game is it?"), GAMES)
    preset = _question(N_("Which rules were played?"), {name: PRESETS[name].label for name in SCALES})
    rows = _question(
        N_("What does a row hold?"), {"hands": N_("One hand's scores"), "totals": N_("The totals so far")}
    )
    dates = _question(N_("What day is 01/02?"), {"dmy": N_("1 February"), "mdy": N_("January 2")})

    def answers(self) -> Answers:
        return Answers(**{name: answer or None for name, answer in self.data.items()})
