"""Results and figures in words."""

from babel.numbers import format_decimal, format_percent

from companion.history.figures import Average, GameFigures, Scale, acting_name
from companion.matches.scoring import scorer_of
from companion.rules.race import Race
from companion.store.hands import Hand
from companion.store.models import Match
from companion.web.history.tallies import Tally, day_of
from companion.words.game import game_name
from companion.words.hands import race_note, shown_totals
from companion.words.language import _, current_locale, ngettext
from companion.words.names import seat_name, side_name, side_names
from companion.words.settings import match_length, preset_name


def game(match: Match) -> str:
    if match.result is not None:
        return game_name(match.game)
    return f"{game_name(match.game)} · {match_length(scorer_of(match).rules)}"


def scale(scale: Scale) -> str:
    return preset_name(scale.preset) if scale.preset and scale.preset != "rulebook" else game_name(scale.game)


def result(match: Match) -> str:
    if match.winner is not None:
        return _("Won by %(name)s", name=side_name(match.sides, match.winner))
    return state(match)


def state(match: Match) -> str:
    if match.wins:
        return _("Starting tally")
    words = {"running": _("In play"), "drawn": _("A draw"), "ended": _("Ended early"), "won": _("Finished")}
    return words[match.state]


def victory_points(points: list[int]) -> str:
    return _("Victory points: %(points)s", points="–".join(map(str, points)))


def hands_played(race: Race) -> str:
    return ngettext("%(num)s hand played", "%(num)s hands played", race.hands)


def for_a_chat(match: Match, race: Race, tallies: dict[str, Tally]) -> str:
    lines = [f"{game(match)} · {day_of(match)}", result(match)]
    names, totals = side_names(match.sides), shown_totals(match)
    lines += map("{}: {}".format, names, totals) if any(totals) else [" – ".join(names)]
    if note := race_note(scorer_of(match).rules, race):
        lines.append(note)
    if race.victory_points:
        lines.append(victory_points(race.victory_points))
    if match.result is None:
        lines.append(hands_played(race))
    return "\n".join([*lines, *map(str, tallies.values())])


def hand_details(match: Match, hand: Hand) -> list[str]:
    """Who dealt and who bid, and what else the game tells of a hand."""
    if hand.is_penalty:
        return []
    phrases = [_("Dealer: %(player)s", player=seat_name(match.sides_in(hand), hand.dealer))]
    if hand.bidder is not None:
        phrases.append(_("Bidder: %(name)s", name=acting_name(match, hand, hand.bidder)))
    return phrases + GameFigures.of(match.game).hand_details(match, hand)


def percent(share: float) -> str:
    return format_percent(share, locale=current_locale())


def average(points: Average) -> str:
    """With a decimal where the numbers are small enough to need one."""
    if not points.count:
        return "–"
    pattern = "0.0" if abs(points.value) < 100 else "0"
    return format_decimal(points.value, pattern, locale=current_locale()).replace("-", "−")
