"""What the scorepad tells of a match that is over."""

from companion.history.chart import RaceChart, race_chart, standings_by_hand
from companion.rules.race import Race
from companion.rules.settings import Settings
from companion.store.models import Match
from companion.words.language import _, ngettext

COMEBACK_SHARE = 0.1
"""Of the winning total. To have been less far behind is no story."""


class Ending:
    def __init__(self, match: Match, rules: Settings, race: Race) -> None:
        self.standings = standings_by_hand(match, race)
        self._race, self._target = race, None if rules.hands else rules.target

    @property
    def chart(self) -> RaceChart:
        """The lines alone. The report has them with their scales."""
        return race_chart(self.standings, self._target)._replace(levels=[], numbers=[])

    @property
    def story(self) -> str:
        """How the match was won, if it has hands and the highest total won."""
        winner, hands = self._race.winner, self._race.hands
        if winner is None or not hands:
            return ""
        leads = [totals[winner] - max(totals[:winner] + totals[winner + 1 :]) for totals in self.standings]
        if leads[-1] <= 0:
            return ""
        if -min(leads) > COMEBACK_SHARE * abs(self.standings[-1][winner]):
            return _("A comeback from %(points)s behind", points=-min(leads))
        if hands > 1 and min(leads[1:]) > 0:
            return _("Ahead from the first hand to the last")
        return ngettext(
            "%(points)s ahead after %(num)s hand",
            "%(points)s ahead after %(num)s hands",
            hands,
            points=leads[-1],
        )
