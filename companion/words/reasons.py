"""Why a score is what it is."""

from companion.rules.reading import Json
from companion.rules.score import Reason
from companion.words.language import N_, _
from companion.words.names import number, signed

REASONS = {
    "royal": N_("Royal burraco"),
    "super": N_("Super burraco"),
    "clean": N_("Clean burraco"),
    "semi": N_("Semi-clean burraco"),
    "dirty": N_("Dirty burraco"),
    "closing": N_("Closing"),
    "pozzetto_not_taken": N_("Pozzetto not taken"),
    "pozzetto_untouched": N_("Pozzetto untouched"),
    "table": N_("Cards on the table"),
    "hand": N_("Cards left in hand"),
    "allies_half": N_("Half goes to the other ally"),
    "meld": N_("Meld"),
    "tricks": N_("Tricks"),
    "meld_lost": N_("Meld not saved in the tricks"),
    "meld_short": N_("Meld under the minimum"),
    "tricks_short": N_("Tricks under the minimum"),
    "set": N_("Set: the bid is lost"),
    "thrown_in": N_("Thrown in: the bid is lost"),
    "moon_made": N_("Shot the moon"),
    "moon_missed": N_("Missed the moon"),
    "written": N_("Score as written"),
    "base": N_("Base"),
    "points": N_("Points"),
    "adjust": N_("Penalty or bonus"),
}

# The reasons worth a word in the ledger.
TAGS = {
    "royal": N_("royal"),
    "super": N_("super"),
    "clean": N_("clean"),
    "semi": N_("semi-clean"),
    "dirty": N_("dirty"),
    "closing": N_("closed"),
    "pozzetto_not_taken": N_("no pozzetto"),
    "pozzetto_untouched": N_("untouched"),
    "allies_half": N_("half"),
    "meld_lost": N_("meld lost"),
    "meld_short": N_("meld short"),
    "tricks_short": N_("tricks short"),
    "set": N_("set"),
    "thrown_in": N_("thrown in"),
    "moon_made": N_("moon"),
    "moon_missed": N_("moon missed"),
}


def reason_text(reason: Json) -> str:
    return _counted(_(REASONS[reason["code"]]), reason)


def reason_tags(reasons: list[Json]) -> list[str]:
    return [_counted(_(TAGS[reason["code"]]), reason) for reason in reasons if reason["code"] in TAGS]


def arithmetic(reasons: list[Reason]) -> str:
    """The sum as one would write it on paper: "200+100−45". One term alone needs none."""
    terms = [reason.points for reason in reasons if reason.points and reason.code != "allies_half"]
    halved = any(reason.points and reason.code == "allies_half" for reason in reasons)
    if (halved and reasons[-1].code == "adjust") or (len(terms) < 2 and not halved):
        return ""
    # A zero-width space lets a long sum break between its terms.
    written = "\u200b".join([number(terms[0]), *map(signed, terms[1:])])
    return f"({written})÷2" if halved else written


def _counted(text: str, reason: Json) -> str:
    return f"{text}\u00a0×{reason['count']}" if "count" in reason else text
