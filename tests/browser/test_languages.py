"""Every screen in every language, at 320 px. COMPANION_SCREENSHOTS names a folder to keep pictures in."""

import os
import re
from functools import cache

import pytest
from babel.dates import get_month_names
from babel.messages.pofile import read_po
from playwright.sync_api import expect

from companion.words.catalogues import TRANSLATED
from companion.words.language import po_file
from tests.browser.looks import CUT_OFF, NARROW, assert_fit_for_use
from tests.browser.screens import WALKS
from tests.driver import CLOSERS, OTHERS
from tests.evenings import NAMES as PLAYERS

# A word may break only at a soft hyphen. Links and ids are no words.
BROKEN_WORDS = r"""() => {
  const broken = [], range = new Range();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const seen = node.parentElement.checkVisibility() && !node.parentElement.closest('.unseen');
    if (!seen || /:\/\//.test(node.data)) continue;
    for (const word of node.data.matchAll(/(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])/gu)) {
      range.setStart(node, word.index + (node.data[word.index - 1] === '\u00ad'));
      range.setEnd(node, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(box => Math.round(box.top))).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""

ALL_TEXT = """() => {
  const page = document.documentElement.cloneNode(true);
  page.querySelectorAll('script, noscript, [lang], time').forEach(each => each.remove());
  const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) found.push(texts.currentNode.data);
  for (const name of ['aria-label', 'placeholder', 'title', 'alt'])
    page.querySelectorAll(`[${name}]`).forEach(each => found.push(each.getAttribute(name)));
  return found.join(' ');
}"""

NAMES = {"jk", "friday", "torneo", *PLAYERS.lower().split()}
TIMES = {"it": "secondo secondi minuto minuti fa", "nb": "sekund sekunder minutt minutter siden"}


def words_in(text):
    prose = re.sub(r"%\(\w+\)[sd]|\S*(://|\.local)\S*|\b[\w-]{16,}\d[\w-]*|\w*\d\w*|\xad", "", text)
    return set(re.findall(r"[^\W\d_]{2,}", prose.lower()))


@cache
def vocabulary(language):
    with po_file(language).open("rb") as file:
        texts = [
            " ".join(each.string) if each.pluralizable else each.string for each in read_po(file) if each.id
        ]
    months = get_month_names("abbreviated", locale=language).values()
    return words_in(" ".join([*texts, *months, TIMES.get(language, "")])) | NAMES


def flaws_of(page, language):
    flaws = {
        "cut off": page.evaluate(CUT_OFF),
        "broken": page.evaluate(BROKEN_WORDS),
        "not translated": sorted(words_in(page.evaluate(ALL_TEXT)) - vocabulary(language)),
    }
    return {kind: found for kind, found in flaws.items() if found}


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("walk", WALKS)
def test_no_word_is_cut_off_broken_or_left_in_english(new_phone, club, walk, language):
    page, flaws = new_phone(club.keys["owner"], locale=language, viewport=NARROW), []
    for number, screen in enumerate(walk(page, club)):
        if found := flaws_of(page, language):
            flaws.append(f"{screen}: {found}")
        if folder := os.environ.get("COMPANION_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{language}-{walk.__name__}-{number:02}.png", full_page=True)
    assert not flaws, "\n".join(flaws)


@pytest.mark.parametrize(
    "sides",
    [
        [["Mariagrazia", "Pierfrancesco"], ["Giambattista", "Annunziata"]],
        [["Mariagrazia"], ["Pierfrancesco"], ["Giambattista"]],
    ],
)
def test_long_names_stay_whole_on_a_narrow_scorepad(new_phone, club, sides):
    hand = {"sides": [CLOSERS, *[OTHERS] * (len(sides) - 1)]}
    match = club.start(sides=sides, rules={"hands": 4}, hands=[hand])
    page = new_phone(club.keys["owner"], locale="it", viewport=NARROW)
    page.goto(f"/matches/{match['id']}")
    expect(page.locator(".status p")).to_have_text("Mano 1 salvata. Ora la mano 2 di 4.")
    assert page.evaluate(BROKEN_WORDS) + page.evaluate(CUT_OFF) == []


def test_each_kind_of_flaw_would_be_seen(new_phone):
    page = new_phone()
    page.set_content(
        '<p style="width: 2em; overflow-wrap: anywhere">Trumfsekvens</p>'
        '<p style="width: 2em" aria-label="Save">Historikk</p>'
    )
    flaws = flaws_of(page, "nb")
    assert (flaws["broken"], flaws["not translated"], len(flaws["cut off"])) == (
        ["Trumfsekvens"],
        ["save"],
        1,
    )


def test_a_visitor_switches_on_home_with_no_javascript(new_phone):
    page = new_phone(java_script_enabled=False, locale="it-IT")
    page.goto("/")
    expect(page.get_by_role("heading", name="Nuova partita")).to_be_visible()
    page.get_by_role("button", name="Norsk").click()
    page.get_by_role("link", name="Regler").click()
    expect(page.get_by_role("heading", name="Regler for Burraco")).to_be_visible()


def test_one_phone_switches_in_the_menu_and_the_other_keeps_its_language(phone, new_phone, club):
    url, other = f"/matches/{club.start()['id']}", new_phone(club.keys["viewer"])
    phone.goto(f"{url}/options")
    phone.get_by_role("button", name="Italiano").tap()
    expect(phone.get_by_role("button", name="Italiano")).to_have_attribute("aria-current", "true")
    assert_fit_for_use(phone)
    phone.get_by_role("link", name="Torna al segnapunti").tap()
    expect(phone.get_by_role("link", name="Chiusa da Ada & Bo")).to_be_visible()
    other.goto(url)
    expect(other.get_by_text("Ada deals")).to_be_visible()
