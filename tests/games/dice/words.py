from typing import ClassVar

from companion.words.game import GameWords, Wording


class DiceWords(GameWords):
    name = "Dice"
    faults: ClassVar = {"dice_table": "Two or three play.", "too_many_pips": "Five dice show 30 at most."}
    reasons: ClassVar = {"pips": "Pips thrown"}
    presets: ClassVar = {"rich": Wording("Rich", "Ten for a pip.")}
    settings: ClassVar = {"per_pip": Wording("Points for a pip", "What each pip scores.")}


PART = DiceWords()
