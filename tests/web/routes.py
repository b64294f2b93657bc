"""The weakest key that each route takes. A new route needs a line here, and is then tried with every key."""

from itertools import product

ANYONE = "anyone"
TABLE_VIEWER = "table's viewer"
TABLE_SCORER = "table's scorer"
VIEWER = "viewer"
SCORER = "scorer"
OWNER = "owner"

# By endpoint, or by "METHOD endpoint" where one endpoint's methods differ.
NEEDS = {
    "api.groups.create": ANYONE,
    "api.health.healthz": ANYONE,
    "api.matches.add_hand": TABLE_SCORER,
    "api.matches.change": TABLE_SCORER,
    "api.matches.clear_open_hand": TABLE_SCORER,
    "api.matches.correct_hand": TABLE_SCORER,
    "api.matches.create": SCORER,
    "api.matches.delete": SCORER,
    "api.matches.index": VIEWER,
    "api.matches.remove_hand": TABLE_SCORER,
    "api.matches.set_open_hand": TABLE_SCORER,
    "api.matches.show": TABLE_VIEWER,
    "api.melds.count": ANYONE,
    "api.openapi.show": ANYONE,
    "calculator.for_hand": TABLE_SCORER,
    "calculator.house_rules": ANYONE,
    "calculator.index": ANYONE,
    "calculator.referee": ANYONE,
    "history.bin": SCORER,
    "history.choose_matches": SCORER,
    "history.delete": SCORER,
    "history.edit_player": SCORER,
    "history.empty": OWNER,
    "history.index": VIEWER,
    "history.merge": SCORER,
    "history.play_again": TABLE_SCORER,
    "history.player": VIEWER,
    "history.players": VIEWER,
    "history.records": VIEWER,
    "history.records_set": TABLE_VIEWER,
    "history.rematch": TABLE_SCORER,
    "history.rename": SCORER,
    "history.report": TABLE_VIEWER,
    "history.restore": SCORER,
    "history.split": SCORER,
    "history.statistics": VIEWER,
    "home.again": SCORER,
    "home.index": ANYONE,
    "language.choose": ANYONE,
    "rulebook.index": ANYONE,
    "rulebook.of_match": TABLE_VIEWER,
    "scorepad.clear_open_hand": TABLE_SCORER,
    "scorepad.current": TABLE_VIEWER,
    "scorepad.entry": TABLE_SCORER,
    "scorepad.hand": TABLE_VIEWER,
    "scorepad.news": TABLE_VIEWER,
    "scorepad.penalty": TABLE_SCORER,
    "scorepad.preview": TABLE_SCORER,
    "scorepad.record": TABLE_VIEWER,
    "scorepad.rematch": TABLE_SCORER,
    "scorepad.remove": TABLE_SCORER,
    "scorepad.restore": TABLE_SCORER,
    "scorepad.save": TABLE_SCORER,
    "scorepad.set_alliance": TABLE_SCORER,
    "scorepad.set_dealer": TABLE_SCORER,
    "scorepad.show": TABLE_VIEWER,
    "scorepad.scoreboard": TABLE_VIEWER,
    "scorepad.undo": TABLE_SCORER,
    "setup.ask_to_end": TABLE_SCORER,
    "setup.change_date": TABLE_SCORER,
    "setup.change_rules": TABLE_SCORER,
    "setup.correct_result": TABLE_SCORER,
    "setup.end_or_resume": TABLE_SCORER,
    "setup.new": ANYONE,
    "setup.options": TABLE_VIEWER,
    "setup.refresh": ANYONE,
    "setup.rename": TABLE_SCORER,
    "setup.replace_player": TABLE_SCORER,
    "setup.starting_scores": TABLE_SCORER,
    "setup.stylesheet": ANYONE,
    "setup.submit": ANYONE,
    "sharing.ask_for_code": ANYONE,
    "sharing.ask_for_link": ANYONE,
    "sharing.delete": OWNER,
    "sharing.group": VIEWER,
    "sharing.join": ANYONE,
    "sharing.join_by_pasting": ANYONE,
    "sharing.leave": VIEWER,
    "sharing.leave_series": TABLE_VIEWER,
    "sharing.make_tv_code": TABLE_VIEWER,
    "sharing.replace_links": OWNER,
    "sharing.replace_series_links": OWNER,
    "sharing.share": TABLE_VIEWER,
    "sharing.switch": VIEWER,
    "sharing.watch": ANYONE,
    "static": ANYONE,
    "transfer.everything": VIEWER,
    "transfer.index": VIEWER,
    "transfer.match_csv": TABLE_VIEWER,
    "transfer.match_json": TABLE_VIEWER,
    "transfer.upload": SCORER,
}


def calls(app):
    """Every rule, with each of its methods."""
    rules = app.url_map.iter_rules()
    return [(rule, method) for rule in rules for method in sorted(rule.methods - {"HEAD", "OPTIONS"})]


def need_of(rule, method):
    return NEEDS.get(f"{method} {rule.endpoint}") or NEEDS.get(rule.endpoint)


def paths(rule, values):
    """The rule's addresses: one for each choice that it offers, with its other parts from `values`."""
    names = sorted(rule.arguments - set(rule.defaults or ()))
    choices = [sorted(getattr(rule._converters[name], "items", None) or [values[name]]) for name in names]
    return [rule.build(dict(zip(names, chosen, strict=True)))[1] for chosen in product(*choices)]
