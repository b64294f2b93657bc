"""What must hold on every screen, in every language, with the longest names and five-digit totals."""

import pytest

from companion.words.catalogues import TRANSLATED
from tests.browser.looks import (
    CUT_OFF,
    LINKS_AS_KEYS,
    NARROW,
    SMALL_TARGETS,
    VARIANTS,
    keep_axe_at_hand,
    misfits,
    show_as,
    violations,
)
from tests.browser.outsized import OutsizedClub
from tests.browser.screens import WALKS, unfold
from tests.browser.wording import broken_words, left_in_english

# The widest font that a phone or a computer is likely to use.
WIDEST_FONT = "document.body.style.fontFamily = 'DejaVu Sans'"


def flaws_of(page, language):
    """The page is resized, not loaded again. What no language changes much is looked at in English."""
    flaws, was = {}, VARIANTS["narrow"]
    unfold(page)
    page.evaluate(WIDEST_FONT)
    roomy = ["laptop"] if language == "en" else []
    for name in (*roomy, "landscape", "large-text", "narrow"):
        show_as(page, VARIANTS[name], was)
        flaws[f"misfit, {name}"], was = misfits(page), VARIANTS[name]
    flaws |= {
        "cut off": page.evaluate(CUT_OFF),
        "broken": broken_words(page),
        "small": page.evaluate(SMALL_TARGETS),
    }
    if language == "en":
        page.emulate_media(color_scheme="dark")
        flaws["axe, dark"] = violations(page, only_colours=True)
        page.emulate_media(color_scheme="light")
        flaws |= {"axe": violations(page), "link as a key": page.evaluate(LINKS_AS_KEYS)}
    else:
        flaws["not translated"] = left_in_english(page, language)
    return {kind: found for kind, found in flaws.items() if found}


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
@pytest.mark.parametrize("walk", WALKS)
def test_it_fits_and_can_be_read_and_touched(new_phone, app, walk, language):
    club = OutsizedClub(app)
    page = new_phone(club.keys["owner"], locale=language, reduced_motion="reduce", viewport=NARROW)
    if language == "en":
        keep_axe_at_hand(page)
    flaws = [
        f"{screen}: {kind}: {found}"
        for screen in walk(page, club)
        for kind, found in flaws_of(page, language).items()
    ]
    assert not flaws, "\n".join(flaws)


def test_each_kind_of_flaw_would_be_seen(new_phone):
    page = new_phone()
    page.set_content("""<p style="width: 2em; overflow-wrap: anywhere">Trumfsekvens</p>
        <p style="width: 2em" aria-label="Save">Historikk</p>
        <p style="width: 200px; white-space: nowrap">Ny kamp og omkamp</p>
        <p><a href="/">Regler</a></p><p>Ny <a href="/">kamp</a></p><button style="color: #ddd">Ny</button>""")
    flaws = flaws_of(page, "nb")
    assert (flaws["broken"], flaws["not translated"], len(flaws["cut off"])) == (
        ["Trumfsekvens"],
        ["save"],
        1,
    )
    assert "Ny kamp og omkamp sticks out of p" in set(flaws["misfit, large-text"]) - set(
        flaws["misfit, narrow"]
    )
    flaws = flaws_of(page, "en")
    assert flaws["link as a key"] == ['<a href="/">Regler</a>']
    assert {"axe", "axe, dark", "small"} <= set(flaws)
