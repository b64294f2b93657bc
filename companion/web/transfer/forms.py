"""The questions that a sheet of one's own may raise."""

from collections.abc import Mapping
from typing import Any

from wtforms import Form, StringField
from wtforms.validators import AnyOf, Optional

from companion.rules.scorer import GAMES
from companion.transfer.own_sheet.reading import Answers
from companion.words.game import GameWords
from companion.words.language import N_
from companion.words.settings import preset_wording

SCALES = ("rulebook", "small", "double_deck")


class Question(StringField):
    def __init__(self, label: str, choices: Mapping[str, str], **options: Any) -> None:
        super().__init__(label, [Optional(), AnyOf(choices)], **options)
        self.choices = choices


class ImportForm(Form):
    game = Question(N_("Which game is it?"), {game: GameWords.of(game).name for game in GAMES})
    preset = Question(N_("Which rules were played?"), {name: preset_wording(name).label for name in SCALES})
    rows = Question(
        N_("What does a row hold?"), {"hands": N_("One hand's scores"), "totals": N_("The totals so far")}
    )
    dates = Question(N_("What day is 01/02?"), {"dmy": N_("1 February"), "mdy": N_("January 2")})

    def answers(self) -> Answers:
        return Answers(**{name: answer or None for name, answer in self.data.items()})
