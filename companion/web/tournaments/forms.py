"""Reading what an organiser types. The commands judge it."""

import re
from collections.abc import Mapping

from werkzeug.datastructures import MultiDict

from companion.matches.presets import presets_of
from companion.rules import Refused, Scorer
from companion.rules.faults import Malformed, fault
from companion.rules.reading import Json
from companion.rules.scorer import GAMES
from companion.store.models import Tournament
from companion.tournaments.starting import MOST_ROUNDS, USUAL_HANDS
from companion.web.fields import read_numbers
from companion.web.setup.preset_choices import LAST, OWN
from companion.words.language import _
from companion.words.settings import preset_name

NUMBER_TERMS = ("minutes", "rest_victory_points", "rest_match_points", "absent_victory_points")

_THOUSANDS = re.compile(r"(?<=[0-9])[.,](?=[0-9]{3}(?![0-9]))")
_NUMBERING = re.compile(r"^\s*(?:[0-9]{1,3}\s*[.):\t ]|[-•*])[\s-]*")
# The first kind that a line has parts it, so "Rossi, Ada & Neri, Bo" is two names.
# The form's script is given these too.
BETWEEN_NAMES = (r"[\t;]", r"[&/+]", r"\s[-–]\s", r"\s(?:and|e|ed|og)\s", ",")


def read_entrants(text: str) -> list[list[str]]:
    """One to a line, as in a chat, a numbered list or two columns of a spreadsheet."""
    entrants = []
    for line in filter(None, (_NUMBERING.sub("", line).strip() for line in text.splitlines())):
        between = next((each for each in BETWEEN_NAMES if re.search(each, line)), None)
        names = [name for each in (re.split(between, line) if between else [line]) if (name := each.strip())]
        if len(names) > 2:
            raise Malformed(fault("too_many_on_a_line", "entrants", line=line[:100]))
        entrants.append(names)
    return entrants


def read_plan(form: "MultiDict[str, str]", for_pairs: bool, seated: list[str] | None = None) -> list[str]:
    """With no script there may be fewer systems than rounds. The last one then goes on."""
    count = read_numbers({"rounds": form.get("rounds", "")})["rounds"] or 0
    if count > MOST_ROUNDS:
        raise Malformed(fault("too_large", "rounds", most=MOST_ROUNDS))
    systems = [*(seated or ()), *form.getlist("system")] if for_pairs else ["partners"]
    return (systems + systems[-1:] * count)[: max(count, 0)]


def read_terms(form: Mapping[str, str]) -> Json:
    """A field that is left blank follows the game."""
    terms: Json = read_numbers({name: form.get(name, "") for name in NUMBER_TERMS})
    steps = re.findall(r"[^\s,;]+", form.get("victory_steps", ""))
    terms["victory_steps"] = [
        read_numbers({"victory_steps": each})["victory_steps"] for each in steps
    ] or None
    terms |= {"rank_by": form.get("rank_by"), "hide_standings": "hide_standings" in form or None}
    return {name: value for name, value in terms.items() if value is not None}


def read_totals(form: Mapping[str, str]) -> list[int]:
    """A phone's number pad may have no minus, so each total has a key for it."""
    totals = []
    typed = {name: _THOUSANDS.sub("", form.get(name, "")) for name in ("totals.0", "totals.1")}
    for name, total in read_numbers(typed).items():
        if total is None:
            raise Malformed(fault("total_missing", name))
        totals.append(-abs(total) if form.get(f"minus.{name}") else total)
    return totals


def rule_choices(group_pk: int | None, last: Tournament | None) -> dict[str, dict[str, tuple[str, Json]]]:
    """For each game that two pairs can play: the rules on offer, each with its label."""
    choices = {}
    for name, game in GAMES.items():
        offers = {LAST: (_("As last time"), last.rules)} if last and last.game == name else {}
        offers |= {preset: (preset_name(preset), {"preset": preset}) for preset in game.settings.PRESETS}
        own = presets_of(group_pk, name) if group_pk else ()
        offers |= {OWN + preset.name: (preset.name, preset.rules) for preset in own}
        choices[name] = {key: offer for key, offer in offers.items() if _suits_pairs(name, offer[1])}
    return {name: offers for name, offers in choices.items() if offers}


def _suits_pairs(game: str, rules: Json) -> bool:
    try:
        Scorer.of(game, rules | {"hands": USUAL_HANDS})
    except Refused:
        return False
    return True
