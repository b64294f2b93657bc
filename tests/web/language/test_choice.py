import pytest
from flask import g

from companion.words.language import current_language
from tests.driver import BURRACO_HAND

OWN_PAGE = {"Origin": "http://localhost"}


def language_of(page):
    return page.text.split('<html lang="')[1].split('"')[0]


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("it", "it"),
        ("it-IT,en;q=0.5", "it"),
        ("IT_ch", "it"),
        ("en;q=0.5,it-CH;q=0.9", "it"),
        ("en-GB,it", "en"),
        ("no", "nb"),
        ("nb-NO,nb;q=0.9,en;q=0.8", "nb"),
        ("nn-NO", "nb"),
        ("de,no;q=0.4", "nb"),
        ("de-DE,fr", "en"),
        ("it;q=0,*", "en"),
        ("ita,nob", "en"),
        (";;,q=,it;q=x,../..", "en"),
    ],
)
def test_the_browsers_first_known_language_is_taken(app, header, language):
    page = app.test_client().get("/", headers={"Accept-Language": header})
    assert language_of(page) == language
    assert {"en": "New match", "it": "Nuova partita", "nb": "Ny kamp"}[language] in page.text
    assert current_language() == "en"


def test_a_phones_choice_outranks_its_browser_on_pages_but_not_in_the_api(app):
    phone, italian = app.test_client(), {"Accept-Language": "it"}
    answer = phone.post("/language", data={"language": "nb", "back": "/rules"}, headers=OWN_PAGE)
    assert (answer.status_code, answer.location) == (303, "/rules")
    assert language_of(phone.get("/rules", headers=italian)) == "nb"
    assert "Den siden finnes ikke." in phone.get("/nowhere", headers=italian).text
    assert (
        phone.get("/api/v1/nowhere", headers=italian).json["error"]["message"] == "Questa pagina non esiste."
    )
    assert language_of(app.test_client().get("/", headers=italian)) == "it"


@pytest.mark.parametrize("back", ["", "/", "//example.org", "/\\example.org", "https://example.org", "/a\nb"])
def test_the_switch_leads_only_to_our_own_pages(app, back):
    answer = app.test_client().post("/language", data={"language": "it", "back": back}, headers=OWN_PAGE)
    assert answer.location == "/"


def test_an_unknown_language_is_refused_in_the_form_and_ignored_in_the_cookie(app):
    phone = app.test_client()
    answer = phone.post("/language", data={"language": "../de"}, headers=OWN_PAGE)
    assert (answer.status_code, "en, it, nb" in answer.text) == (422, True)
    phone.set_cookie("companion_language", "../de")
    assert language_of(phone.get("/", headers={"Accept-Language": "no"})) == "nb"


def test_a_guards_refusal_is_translated(app):
    headers = {"Sec-Fetch-Site": "cross-site", "Accept-Language": "no"}
    assert "Ingenting ble endret" in app.test_client().post("/language", headers=headers).text


@pytest.mark.parametrize(("language", "card"), [("it", "donna di picche"), ("nb", "spar dame")])
def test_a_card_is_named_in_the_order_of_its_language(app, language, card):
    assert card in app.test_client().get("/melds?game=pinochle", headers={"Accept-Language": language}).text


@pytest.mark.parametrize(("language", "ago"), [("en", " ago"), ("it", " fa"), ("nb", " siden")])
def test_times_are_told_in_the_readers_language(club, language, ago):
    match = club.start(hands=[BURRACO_HAND])
    club.call("PUT", f"matches/{match['id']}/hands/{match['hands'][0]['id']}", {"written": [1, 2]})
    page = club.client.get(f"/matches/{match['id']}/record", headers={"Accept-Language": language})
    assert f"{ago}<" in page.text


def test_a_template_does_not_keep_its_first_readers_language(app):
    template = app.jinja_env.from_string('{{ "H"|suit_name }} {{ "meld_values"|setting_label }}')
    said = []
    for language in ("it", "nb", "en"):
        with app.app_context():
            g.language = language
            said.append(template.render())
    assert said == ["cuori Tabella delle accuse", "hjerter Meldingstabell", "hearts Meld table"]


@pytest.mark.parametrize(
    ("call", "markup"),
    [
        ("""_("%(name)s's %(n)s", name="<b>", n=2)""", "&lt;b&gt;'s 2"),
        ("""ngettext("%(num)d %(name)s", "%(num)d %(name)ss", 2, name="<")""", "2 &lt;s"),
        ("""pgettext("deck", "Cut %(name)s", name="<")""", "Cut &lt;"),
    ],
)
def test_a_template_escapes_the_values_and_not_the_text(app, call, markup):
    assert app.jinja_env.from_string("{{ " + call + " }}").render() == markup


def test_a_template_translates_contexts_and_plurals(app):
    source = '{{ pgettext("burraco", "Run") }}, {{ ngettext("%(num)s hand", "%(num)s hands", 2) }}'
    with app.app_context():
        g.language = "it"
        assert app.jinja_env.from_string(source).render() == "Scala, 2 mani"
