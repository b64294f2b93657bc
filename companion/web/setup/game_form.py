"""One game's part of the new-match form. The page holds both, so that switching takes no network."""

from collections.abc import Mapping
from urllib.parse import urlencode

from companion.rules import Scorer, Table
from companion.rules.burraco.settings import THREE_PLAYERS
from companion.rules.faults import Malformed, fault, under
from companion.rules.pinochle.deck import DECKS
from companion.rules.reading import Json
from companion.rules.scorer import GAMES
from companion.rules.settings import Settings
from companion.web.setup.forms import Texts, as_shown
from companion.web.setup.preset_choices import LAST, OWN, PresetChoice, last_match, preset_choices, remembered
from companion.web.setup.rule_fields import RuleField, read_rules, rule_fields

USUAL_SEATS = 4


class GameForm:
    """Its fields are named "GAME.FIELD", and the settings among them "GAME.rules.KEY"."""

    def __init__(self, game: str, group_pk: int | None, typed: Mapping[str, str]) -> None:
        self.game = game
        self._settings: type[Settings] = GAMES[game].settings
        self.last = last = last_match(group_pk, game)
        self.offers = preset_choices(group_pk, game, last)
        self.tables = {str(table.seats): table for table in GAMES[game].tables}
        own = {name.partition(".")[2]: text for name, text in typed.items() if name.startswith(f"{game}.")}

        usual = last.table if last else self.tables[str(USUAL_SEATS)]
        self._table = self.tables.get(own.get("players", ""), usual)
        all_against_all = last is not None and usual == THREE_PLAYERS and not last.rules.get("alliance")
        self.alliance = own.get("alliance", "false" if all_against_all else "true") == "true"
        self._take_rules(own)

    def _take_rules(self, own: Mapping[str, str]) -> None:
        """The fields may still show another preset than the one chosen: then only the user's edits count."""
        shown = as_shown(own)
        self.choice = own.get("choice") or remembered(self.offers)
        in_step = shown.get("choice") == self.choice and shown.get("preset") in self._settings.PRESETS
        self.is_gone = not in_step and self.choice not in self.offers
        base = shown["preset"] if in_step else "rulebook" if self.is_gone else self.choice
        if self.choice not in self.offers:
            self.choice = base
        self.texts = dict(self.offers[base].texts)
        for key in self.texts.keys() - {"preset"}:
            text = own.get(f"rules.{key}")
            if text is not None and (in_step or text != shown.get(key)):
                self.texts[key] = text

    @property
    def picks_players(self) -> bool:
        """In Pinochle the preset says how many play."""
        return self.game == "burraco"

    @property
    def table(self) -> Table:
        return self._table if self.picks_players else DECKS[self.texts["preset"]].table

    def seats_of(self, offer: PresetChoice) -> int | None:
        return None if self.picks_players else DECKS[offer.texts["preset"]].table.seats

    @property
    def offered(self) -> dict[str, PresetChoice]:
        """The last match's rules have a key of their own only where no preset has them."""
        needed = LAST in (self.choice, remembered(self.offers))
        return {name: offer for name, offer in self.offers.items() if name != LAST or needed}

    @property
    def own_preset(self) -> str | None:
        return self.choice.removeprefix(OWN) if self.choice.startswith(OWN) else None

    @property
    def shown(self) -> str:
        return urlencode(self.texts | {"choice": self.choice})

    @property
    def preset_texts(self) -> Texts:
        """The chosen preset's own values, before any edits."""
        return self.offers[self.choice].texts

    @property
    def fields(self) -> dict[str, RuleField]:
        return rule_fields(self.game, self.texts)

    @property
    def alliance_field(self) -> RuleField:
        return rule_fields(self.game, {"alliance": str(self.alliance).lower()})["alliance"]

    def rules(self) -> Json:
        if self.is_gone:
            raise Malformed(fault("preset_is_gone", "choice"))
        rules = read_rules(self.texts)
        return (
            rules | {"alliance": self.alliance}
            if self.picks_players and self.table == THREE_PLAYERS
            else rules
        )

    def as_preset(self) -> Settings:
        rules = {key: value for key, value in self.rules().items() if key != "alliance"}
        with under("rules"):
            return self._settings.of(rules)

    def deals(self) -> list[Scorer]:
        """Each way in which this game can be dealt; the stylesheet shows the one that is chosen."""
        rules: Json = {"preset": self.texts["preset"]}
        if not self.picks_players:
            return [Scorer.of(self.game, rules, self.table)]
        if self.texts["decks"] in ("2", "3"):
            rules["decks"] = int(self.texts["decks"])
        deals = [Scorer.of(self.game, rules, table) for table in self.tables.values()]
        return [*deals, Scorer.of(self.game, rules | {"alliance": True}, THREE_PLAYERS)]
