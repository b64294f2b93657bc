import re

import pytest

from companion.web.assets import STATIC
from companion.words.badges import COLOURS, badge_colour, initials


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("ada", "A"),
        ("  “Øystein”", "Ø"),
        ("e\u0301lodie", "É"),
        ("Ирина", "И"),
        ("李明", "李"),
        ("किरण", "कि"),
        ("👩🏽‍🍳 Bo", "👩🏽‍🍳"),
        ("🇮🇹🇳🇴", "🇮🇹"),
        ("<b>", "B"),
        ("...", "."),
        ("", "?"),
    ],
)
def test_a_badge_shows_the_first_whole_sign(name, shown):
    assert initials(name) == shown


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ("Ada,Anna,Bo", "Ad,An,B"),
        ("Maria,Marco,Mario", "Ma,Mc,M"),
        ("Anna Rossi,Anna Bianchi", "AR,AB"),
        ("Player 1,Player 2", "P1,P2"),
        ("Al,Alf", "A,Af"),
        ("李明,李华", "李,李"),
    ],
)
def test_names_that_begin_alike_are_told_apart(names, shown):
    table = names.split(",")
    assert [initials(name, table) for name in table] == shown.split(",")


def test_a_name_keeps_its_colour_however_it_is_typed():
    assert badge_colour("Ada  Rossi") == badge_colour("ada rossi") != badge_colour("Bo")


def luminance(colour):
    parts = (part / 255 for part in bytes.fromhex(colour))
    linear = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return sum(part * weight for part, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def test_white_can_be_read_on_every_colour():
    hues = re.findall(r"\.hue-(\d+) \{ --hue: #(\w{6});", (STATIC / "css/companion.css").read_text("utf-8"))
    assert [int(number) for number, _ in hues] == list(range(COLOURS))
    assert min(1.05 / (luminance(colour) + 0.05) for _, colour in hues) >= 4.5
