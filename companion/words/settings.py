"""What the house rules and presets are called, and how a match's rules differ from the rulebook."""

from companion.rules import Scorer
from companion.rules.settings import Settings
from companion.words.game import GameWords, Wording, with_games
from companion.words.language import N_, _, ngettext

PRESETS = {
    "rulebook": Wording(N_("Rulebook"), N_("The usual rules, with nothing added.")),
}

SETTINGS = {
    "preset": Wording(N_("Rules"), N_("A set of rules to start from.")),
    "target": Wording(N_("Target"), N_("The total that wins the match.")),
    "hands": Wording(
        N_("Number of hands"),
        N_("The highest total wins after this many hands, whatever the target."),
        {None: N_("No limit")},
    ),
}


def preset_wording(preset: str) -> Wording:
    return with_games(PRESETS, lambda game: game.presets)[preset]


def setting_wording(key: str) -> Wording:
    return with_games(SETTINGS, lambda game: game.settings)[key.partition(".")[0]]


def preset_name(preset: str) -> str:
    return _(preset_wording(preset).label)


def preset_about(preset: str) -> str:
    return _(preset_wording(preset).about)


def setting_label(key: str) -> str:
    """Also for a row of the meld table, as "meld_values.run"."""
    setting, _dot, row = key.partition(".")
    return with_games({}, lambda game: game.rows)[setting](row) if row else _(setting_wording(key).label)


def setting_about(key: str) -> str:
    return _(setting_wording(key).about)


def setting_value(key: str, value: object) -> str:
    if key == "preset":
        return preset_name(str(value))
    words = setting_wording(key).values
    return _(words[value]) if value in words else str(value)


def match_length(rules: Settings) -> str:
    if rules.hands:
        return ngettext("%(num)s hand", "%(num)s hands", rules.hands)
    return _("to %(target)s", target=rules.target)


def differences(scorer: Scorer) -> list[str]:
    """Short phrases. A preset with its own deck or scale is named, and the rest is compared with it."""
    rules, words = scorer.rules, GameWords.of(scorer.game.name)
    preset = rules.preset if "preset" in rules.FIXED else "rulebook"
    usual = rules.of({"preset": preset}, scorer.table)
    idle = {"preset", *words.rows, *words.idle_settings(rules), *(["target"] if rules.hands else [])}
    changed = {
        key: value for key, value in rules.model_dump(exclude=idle).items() if value != getattr(usual, key)
    }
    phrases = [setting_phrase(*each) for each in (changed | words.changed_rows(rules, usual)).items()]
    return phrases if preset == "rulebook" else [preset_name(preset), *phrases]


def setting_phrase(key: str, value: object) -> str:
    return _("%(setting)s: %(value)s", setting=setting_label(key), value=setting_value(key, value))
