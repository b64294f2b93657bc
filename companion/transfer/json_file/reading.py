"""Reading a JSON export."""

from collections.abc import Iterator
from functools import partial
from typing import Any, TextIO

from companion.matches.players import Name
from companion.matches.starting import ClientId
from companion.rules.faults import Fault, Malformed, Refused, fault, under
from companion.rules.reading import Shape, read
from companion.rules.scorer import game_named
from companion.transfer.intake.evenings import ListedEvening
from companion.transfer.intake.roster import Roster
from companion.transfer.json_file.stream import JsonStream
from companion.transfer.json_file.writing import FORMAT
from companion.transfer.limits import MOST_EVENINGS, MOST_LISTED_PRESETS
from companion.transfer.report import Incoming, Report, Unimportable

LISTS = ("players", "presets", "matches", "tournaments")


class ListedPlayer(Shape):
    id: ClientId
    name: Name


class ListedPreset(Shape):
    game: str
    name: Name
    rules: dict[str, Any]


def json_matches(
    text: TextIO,
    length: int,
    roster: Roster,
    presets: list[ListedPreset],
    evenings: list[ListedEvening],
    report: Report,
) -> Iterator[Incoming]:
    """The file's matches. Its players, presets and club evenings are put aside as they are passed."""
    _require_known_format(JsonStream(text))
    text.seek(0)
    stream = JsonStream(text)
    seen = set()
    for name in stream.names():
        here = fault("at_field", line=stream.line, path=name[:40])
        if name in seen:
            raise Unimportable(here, fault("given_twice", name=name))
        seen.add(name)
        if name == "format":
            stream.value()
        elif name not in LISTS:
            raise Unimportable(here, fault("unknown_field", name=name[:40]))
        elif not stream.is_list:
            raise Unimportable(here, fault("not_list"))
        else:
            for index, (line, item) in enumerate(stream.items()):
                place = partial(_place, line, f"{name}.{index}")
                report.progress(stream.passed / length)
                if name == "matches":
                    yield Incoming(item, place)
                    continue
                try:
                    if name == "tournaments":
                        _add_evening(evenings, ListedEvening(item, place("")))
                    else:
                        _add_player(roster, item) if name == "players" else _add_preset(presets, item)
                except Refused as refusal:
                    raise Unimportable(place(refusal.faults[0].field), refusal.faults[0]) from None
    if "matches" not in seen:
        raise Unimportable(fault("not_an_export"))


def _require_known_format(stream: JsonStream) -> None:
    """Before anything else is judged, wherever in the file it stands."""
    for name in () if stream.is_list else stream.names():
        if name == "format":
            found = stream.value()
            if type(found) is not int or found < 1:
                raise Unimportable(_place(stream.line, name, ""), fault("not_a_choice", choices="1, 2"))
            if found > FORMAT:
                raise Unimportable(fault("file_is_newer"))
            return
        for _ in stream.items() if stream.is_list else [stream.value()]:
            pass
    raise Unimportable(fault("not_an_export"))


def _add_player(roster: Roster, item: object) -> None:
    player = read(ListedPlayer, item)
    _require_name(player.name)
    roster.enlist(player.id, player.name)


def _add_preset(presets: list[ListedPreset], item: object) -> None:
    preset = read(ListedPreset, item)
    _require_name(preset.name)
    game = game_named(preset.game)
    with under("rules"):
        game.settings.of(preset.rules)
    if len(presets) == MOST_LISTED_PRESETS:
        raise Malformed(fault("too_many_items", most=MOST_LISTED_PRESETS))
    presets.append(preset)


def _add_evening(evenings: list[ListedEvening], evening: ListedEvening) -> None:
    if len(evenings) == MOST_EVENINGS:
        raise Malformed(fault("too_many_items", most=MOST_EVENINGS))
    if any(each.given.id == evening.given.id for each in evenings):
        raise Malformed(fault("given_twice", "id", name=evening.given.id))
    evenings.append(evening)


def _require_name(name: str) -> None:
    if not name:
        raise Malformed(fault("missing", "name", name="name"))


def _place(line: int, item: str, path: str) -> Fault:
    return fault("at_field", line=line, path=f"{item}.{path}".rstrip("."))
