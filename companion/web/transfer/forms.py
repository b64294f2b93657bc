"""The questions that a sheet of one's own may raise."""

from collections.abc import Callable, Mapping
from typing import Any

from wtforms import Form, StringField
from wtforms.validators import AnyOf, Optional

from companion.rules.scorer import GAMES
from companion.transfer.csv_file.columns import GameColumns
from companion.transfer.own_sheet.reading import Answers
from companion.words.game import GameWords
from companion.words.language import N_
from companion.words.settings import preset_wording

Choices = Mapping[str, str]


class Question(StringField):
    def __init__(self, label: str, choices: Choices | Callable[[], Choices], **options: Any) -> None:
        self.choices = choices() if callable(choices) else choices
        super().__init__(label, [Optional(), AnyOf(self.choices)], **options)


def _games() -> Choices:
    return {game: GameWords.of(game).name for game in GAMES}


def _presets() -> Choices:
    return {name: preset_wording(name).label for game in GameColumns.of_all() for name in game.sheet_presets}


class ImportForm(Form):
    game = Question(N_("Which game is it?"), _games)
    preset = Question(N_("Which rules were played?"), _presets)
    rows = Question(
        N_("What does a row hold?"), {"hands": N_("One hand's scores"), "totals": N_("The totals so far")}
    )
    dates = Question(N_("What day is 01/02?"), {"dmy": N_("1 February"), "mdy": N_("January 2")})

    def answers(self) -> Answers:
        return Answers(**{name: answer or None for name, answer in self.data.items()})
