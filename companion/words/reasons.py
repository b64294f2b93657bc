"""Why a score is what it is."""

from collections.abc import Mapping

from companion.rules.reading import Json
from companion.words.game import with_games
from companion.words.language import N_, _

REASONS = {
    "written": N_("Score as written"),
    "base": N_("Base"),
    "points": N_("Points"),
    "adjust": N_("Penalty or bonus"),
}


def reason_text(reason: Json) -> str:
    return _counted(_(with_games(REASONS, lambda game: game.reasons)[reason["code"]]), reason)


def reason_tags(reasons: list[Json], tags: Mapping[str, str]) -> list[str]:
    return [_counted(_(tags[reason["code"]]), reason) for reason in reasons if reason["code"] in tags]


def _counted(text: str, reason: Json) -> str:
    return f"{text}\u00a0×{reason['count']}" if "count" in reason else text
