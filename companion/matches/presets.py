"""House rules that a group keeps by name. A match copies them, so it never changes with its preset."""

from typing import Annotated

from pydantic import AfterValidator
from sqlalchemy import select

from companion.matches.editing import lock_group
from companion.matches.players import folded
from companion.rules.faults import Impossible, Malformed, fault
from companion.rules.reading import Shape, one_line, read
from companion.rules.settings import Settings
from companion.store.database import db, writing
from companion.store.models import Preset

MOST_PRESETS = 12
"""For each game."""
LONGEST_PRESET_NAME = 40


class _Named(Shape):
    preset_name: Annotated[str, AfterValidator(one_line(LONGEST_PRESET_NAME))]


def presets_of(group_pk: int, game: str) -> list[Preset]:
    own = select(Preset).where(Preset.group_pk == group_pk, Preset.game == game)
    return list(db.session.scalars(own.order_by(Preset.pk)))


def save_preset(group_pk: int, game: str, name: str, rules: Settings) -> Preset:
    """Replaces the preset of that name. Keys that were never given, such as the decks, follow the table."""
    name = read(_Named, {"preset_name": name}).preset_name
    if not name:
        raise Malformed(fault("preset_needs_name", "preset_name"))
    with writing():
        lock_group(group_pk)
        presets = presets_of(group_pk, game)
        preset = next((each for each in presets if folded(each.name) == folded(name)), None)
        if preset is None:
            if len(presets) >= MOST_PRESETS:
                raise Impossible(fault("too_many_presets", "preset_name", most=MOST_PRESETS))
            preset = Preset(group_pk=group_pk, game=game, name=name)
            db.session.add(preset)
        preset.rules = rules.model_dump(exclude_unset=True)
    return preset


def delete_preset(group_pk: int, game: str, name: str) -> None:
    with writing():
        lock_group(group_pk)
        for preset in presets_of(group_pk, game):
            if preset.name == name:
                db.session.delete(preset)
