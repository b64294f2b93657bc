"""A game that supplies no rules page. Burraco stands in for it, with its own taken away."""

import re

from jinja2 import FunctionLoader

from companion.games.burraco.words import REASONS
from companion.web.rulebook.game import RulesPage


def test_the_plain_page_has_the_settings_and_an_anchor_for_each_reason(app, club, monkeypatch):
    match, templates = club.start(rules={"target": 3000}), app.jinja_env.loader

    def shared_only(name):
        return None if name.startswith("burraco/") else templates.get_source(app.jinja_env, name)

    monkeypatch.setattr(
        app, "jinja_env", app.jinja_env.overlay(loader=FunctionLoader(shared_only), cache_size=0)
    )
    monkeypatch.setattr(RulesPage, "of", lambda _game: RulesPage())
    page = club.client.get(f"/matches/{match['id']}/rules").text
    assert "<b>Target: 3000</b>" in page
    assert "The total that wins the match." in page
    assert sorted(re.findall(r'id="reason-(\w+)"', page)) == sorted(
        [*REASONS, "written", "base", "points", "adjust"]
    )
    assert club.client.get("/rules").status_code == 200
