"""The rules that a new match can start from: the presets, the group's own, and those it played last."""

from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import defer

from companion.matches.presets import presets_of
from companion.matches.scoring import scorer_of
from companion.rules.reading import Json
from companion.rules.scorer import GAMES
from companion.store.database import db
from companion.store.models import Match
from companion.web.setup.forms import Texts
from companion.web.setup.game import GameSetup
from companion.web.setup.rule_fields import texts_of
from companion.words.language import _
from companion.words.settings import differences, preset_about, preset_name

LAST = "last"
OWN = "own:"


class PresetChoice(NamedTuple):
    label: str
    about: str
    texts: Texts


def last_match(group_pk: int | None, game: str) -> Match | None:
    played = select(Match).where(Match.group_pk == group_pk, Match.game == game, Match.binned_at.is_(None))
    # A club's round is no match to start the next one from.
    played = played.where(Match.place.is_(None))
    newest = played.order_by(Match.started_at.desc(), Match.pk.desc()).limit(1)
    return db.session.scalar(newest.options(defer(Match.hands))) if group_pk else None


def preset_choices(group_pk: int | None, game: str, last: Match | None) -> dict[str, PresetChoice]:
    settings = GAMES[game].settings
    offers = {
        name: PresetChoice(preset_name(name), preset_about(name), _texts(game, {"preset": name}))
        for name in settings.PRESETS
    }
    for preset in presets_of(group_pk, game) if group_pk else ():
        offers[OWN + preset.name] = PresetChoice(
            preset.name, _("Saved by your group."), _texts(game, preset.rules)
        )
    if last:
        rules = dict(last.rules)
        usual = settings.of({"preset": rules.get("preset", "rulebook")}, last.table)
        follows = GameSetup.of(game).follows_table
        if follows and rules.get(follows) == getattr(usual, follows):
            del rules[follows]
        about = " · ".join(differences(scorer_of(last)))
        offers[LAST] = PresetChoice(_("As last time"), about or preset_about("rulebook"), _texts(game, rules))
    return offers


def remembered(offers: dict[str, PresetChoice]) -> str:
    """The last match's rules, under a preset's name if they are that preset's."""
    last = offers.get(LAST, offers["rulebook"])
    return next(name for name, offer in offers.items() if offer.texts == last.texts)


def _texts(game: str, rules: Json) -> Texts:
    """Less what is chosen with the players, or follows them unless the rules say otherwise."""
    setup = GameSetup.of(game)
    texts = texts_of(setup, GAMES[game].settings.of(rules))
    if setup.with_players:
        del texts[setup.with_players[1]]
    if setup.follows_table and setup.follows_table not in rules:
        texts[setup.follows_table] = ""
    return texts
