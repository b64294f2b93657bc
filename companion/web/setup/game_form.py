"""One game's part of the new-match form. The page holds them all, so that switching takes no network."""

from collections.abc import Iterable, Mapping
from urllib.parse import urlencode

from companion.rules import Scorer, Table
from companion.rules.faults import Malformed, fault, under
from companion.rules.reading import Json
from companion.rules.scorer import GAMES
from companion.rules.settings import Settings
from companion.web.setup.forms import Texts, as_shown
from companion.web.setup.game import GameSetup
from companion.web.setup.preset_choices import LAST, OWN, PresetChoice, last_match, preset_choices, remembered
from companion.web.setup.rule_fields import RuleField, read_rules, rule_fields
from companion.words.language import ngettext
from companion.words.settings import match_length

USUAL_SEATS = 4


class GameForm:
    """Its fields are named "GAME.FIELD", and the settings among them "GAME.rules.KEY"."""

    def __init__(self, game: str, group_pk: int | None, typed: Mapping[str, str]) -> None:
        self.game, self.setup = game, GameSetup.of(game)
        self._settings: type[Settings] = GAMES[game].settings
        self.last = last = last_match(group_pk, game)
        self.offers = preset_choices(group_pk, game, last)
        self.tables = {str(table.seats): table for table in GAMES[game].tables}
        own = {name.partition(".")[2]: text for name, text in typed.items() if name.startswith(f"{game}.")}

        usual = last.table if last else self.tables.get(str(USUAL_SEATS), GAMES[game].tables[0])
        self._table = self.tables.get(own.get("players", ""), usual)
        self._with_players: Texts = {}
        if self.setup.with_players:
            table, name = self.setup.with_players
            was_off = last is not None and usual == table and not last.rules.get(name)
            self._with_players[name] = own.get(name, "false" if was_off else "true")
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
        return self.setup.table_of(self.texts["preset"]) is None

    @property
    def table(self) -> Table:
        return self.setup.table_of(self.texts["preset"]) or self._table

    def seats_of(self, offer: PresetChoice) -> int | None:
        table = self.setup.table_of(offer.texts["preset"])
        return table.seats if table else None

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
    def is_changed(self) -> bool:
        return self.texts != self.preset_texts

    @property
    def in_short(self) -> str:
        """What the chosen preset's name leaves unsaid."""
        if self.choice == LAST:
            return self.offers[LAST].about
        length = match_length(self._settings.of(read_rules(self.setup, self.preset_texts)))
        if self.picks_players:
            return length[0].upper() + length[1:]
        return f"{ngettext('%(num)s player', '%(num)s players', self.table.seats)} · {length}"

    def has_any(self, fields: Iterable[str]) -> bool:
        return any(name.startswith(f"{self.game}.") for name in fields)

    @property
    def fields(self) -> dict[str, RuleField]:
        return rule_fields(self.setup, self.texts)

    @property
    def upfront(self) -> list[str]:
        return [*self.setup.upfront, "target", "hands"]

    @property
    def players_field(self) -> RuleField | None:
        """The setting that is chosen with the players."""
        return next(iter(rule_fields(self.setup, self._with_players).values()), None)

    def rules(self) -> Json:
        applies = self.setup.with_players and self.setup.with_players[0] == self.table
        return self._read(self.texts | self._with_players if applies else self.texts)

    def as_preset(self) -> Settings:
        rules = self._read(self.texts)
        with under("rules"):
            return self._settings.of(rules)

    def deals(self) -> dict[str, Scorer]:
        """Each way to deal, by the number of players or "chosen". The stylesheet shows the right one."""
        rules: Json = {"preset": self.texts["preset"]}
        if not self.picks_players:
            return {"": Scorer.of(self.game, rules, self.table)}
        follows = self.setup.follows_table
        if follows and self.texts[follows] in self.setup.choices(follows):
            rules |= read_rules(self.setup, {follows: self.texts[follows]})
        deals = {seats: Scorer.of(self.game, rules, table) for seats, table in self.tables.items()}
        if self.setup.with_players:
            table, name = self.setup.with_players
            deals["chosen"] = Scorer.of(self.game, rules | {name: True}, table)
        return deals

    def _read(self, texts: Texts) -> Json:
        if self.is_gone:
            raise Malformed(fault("preset_is_gone", "choice"))
        return read_rules(self.setup, texts)
