from companion.web.scorepad.sheets import GameSheets
from companion.web.scorepad.sheets.base import Sheet
from companion.web.scorepad.sheets.written import PenaltySheet, WrittenSheet


class DiceSheet(Sheet):
    way = "count"
    template = "dice/sheet.html"

    def _numbers(self):
        return self._per_column("pips")

    def _own_facts(self):
        return {"pips": [self.amount(name) for name in self._numbers()]}

    def _own_fields(self, facts):
        return dict(zip(self._numbers(), facts.get("pips", ()), strict=False))


PART = GameSheets(DiceSheet, WrittenSheet, PenaltySheet)
