import shutil

import pytest
from babel.messages import Catalog
from click.testing import CliRunner
from flask import Flask, g

from companion.words import catalogues, language
from companion.words.language import NP_, _, ngettext


@pytest.fixture(scope="module")
def template():
    return catalogues.extract()


@pytest.fixture
def app_context():
    with Flask(__name__).app_context():
        yield


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_every_text_is_translated_and_none_is_stale(template, code):
    if flaws := list(catalogues.flaws(template, catalogues.read(code))):
        advice = "Run `python3 run.py translate`, and see docs/languages.md."
        pytest.fail("\n".join([advice, *flaws]), pytrace=False)


@pytest.mark.parametrize(
    ("text", "translation", "flags", "flaws"),
    [
        ("Hand %(number)s", "Giv %(number)s", [], []),
        ("Hand %(number)s", "", [], ["missing"]),
        ("Deal %(number)s", "Giv %(number)s", [], ["stale", "missing"]),
        ("Hand %(number)s", "Giv %(number)s", ["fuzzy"], ["fuzzy"]),
        ("Hand %(number)s", "Giv %(nummer)s", [], ["other placeholders"]),
        ("Hand %(number)s", "Giv %(number)s %", [], ["other placeholders"]),
        ("Hand %(number)s", 'Giv "%(number)s"', [], ["markup or a straight quote (write ’ « »)"]),
    ],
)
def test_each_kind_of_flaw_is_found(text, translation, flags, flaws):
    wanted, given = Catalog(), Catalog("nb")
    wanted.add("Hand %(number)s")
    given.add(text, translation, flags=flags)
    assert [flaw.split(":")[0] for flaw in catalogues.flaws(wanted, given)] == flaws


def test_the_command_lists_a_new_text_and_takes_its_translations(tmp_path, monkeypatch):
    page = tmp_path / "templates" / "page.html"
    page.parent.mkdir()
    page.write_text('{{ _("Cut") }} {{ ngettext("%(num)s cut", "%(num)s cuts", 2) }}')
    monkeypatch.setattr(catalogues, "ROOT", tmp_path)
    monkeypatch.setattr(catalogues, "TRANSLATED", ["nb"])
    monkeypatch.setattr(catalogues, "po_file", lambda code: tmp_path / f"{code}.po")
    shutil.copy(language.po_file("nb"), tmp_path / "nb.po")

    def run(*texts):
        words = [word for one, other in texts for word in ("--set", one, *[other] * others)]
        return CliRunner().invoke(catalogues.main, words)

    others = len(language.LANGUAGES) - 1
    listed = run()
    assert (listed.exit_code, "nb: missing: Cut" in listed.output) == (1, True)
    assert run(("Cut", "Ta av"), ("%(num)s cut | %(num)s cuts", "%(num)s kutt | %(num)s kutt")).exit_code == 0
    written = (tmp_path / "nb.po").read_text(encoding="utf-8")
    assert '#: templates/page.html\nmsgid "Cut"\nmsgstr "Ta av"' in written
    assert "Lagre" not in written
    assert run(("Shuffle", "Stokk")).exit_code == 2


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["Run", "Run", "0 hands", "1 hand", "2 hands"]),
        ("it", ["Scala di briscola", "Scala", "0 mani", "1 mano", "2 mani"]),
        ("nb", ["Trumf\xadsekvens", "Sekvens", "0 giv", "1 giv", "2 giv"]),
    ],
)
def test_contexts_and_plurals_are_translated(app_context, code, expected):
    g.language = code
    counted = [ngettext("%(num)s hand", "%(num)s hands", count) for count in range(3)]
    assert [_("Run"), _(NP_("burraco", "Run")), *counted] == expected


def test_a_text_that_is_not_translated_yet_stays_in_english(app_context):
    g.language = "it"
    assert _(NP_("deck", "Cut %(cards)s"), cards=3) == "Cut 3"
    assert ngettext("%(num)s cut", "%(num)s cuts", 2) == "2 cuts"


def test_with_no_app_every_text_is_english():
    assert [_(NP_("burraco", "Run")), ngettext("%(num)s hand", "%(num)s hands", 2)] == ["Run", "2 hands"]
