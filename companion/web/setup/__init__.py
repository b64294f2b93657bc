"""Setting up a match, and changing it later."""

from flask import Blueprint

from companion.web.setup import new, options, rule_change
from companion.words.settings import setting_about, setting_label

blueprint = Blueprint("setup", __name__)
blueprint.add_app_template_filter(setting_about)
blueprint.add_app_template_filter(setting_label)

_BOTH = ["GET", "POST"]
_OPTIONS = "/matches/<id:match_id>/options"

blueprint.add_url_rule("/new", view_func=new.new)
blueprint.add_url_rule("/new", view_func=new.submit, methods=["POST"])
blueprint.add_url_rule("/new/<any(rules, deal):part>", view_func=new.refresh)
blueprint.add_url_rule(_OPTIONS, view_func=options.options)
blueprint.add_url_rule(f"{_OPTIONS}/names", view_func=options.rename, methods=_BOTH)
blueprint.add_url_rule(f"{_OPTIONS}/start", view_func=options.starting_scores, methods=_BOTH)
blueprint.add_url_rule(f"{_OPTIONS}/end", view_func=options.ask_to_end)
blueprint.add_url_rule(f"{_OPTIONS}/state", view_func=options.end_or_resume, methods=["POST"])
blueprint.add_url_rule(f"{_OPTIONS}/rules", view_func=rule_change.change_rules, methods=_BOTH)
