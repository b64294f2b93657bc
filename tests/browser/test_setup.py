"""Home, the new-match screen and a match's options."""

import re

import pytest
from playwright.sync_api import expect

from companion.rules.scorer import GAMES
from tests.browser.looks import assert_fit_for_use
from tests.driver import BURRACO_HAND, PAIRS, THREE

SCOREPAD = re.compile(r"/matches/[\w-]+$")

# No value here is its key's default.
HOUSE_RULES = {
    "burraco": {
        "target": 3000, "hands": 3, "semi_clean": "seven", "alliance": True, "allies_score": "whole",
        "alliance_until": 1000, "decks": 3, "untouched_pozzetto": "cards", "penalty_needs_closing": True,
        "close_with": "clean", "sets_of_twos": True, "clean": 210, "semi": 160, "dirty": 110, "closing": 120,
        "pozzetto": 130, "royal": 300, "super": 250,
    },
    "pinochle": {
        "target": 1000, "hands": 8, "min_bid": 200, "bid_step": 20, "counters": "classic",
        "save_meld": "always", "min_meld": 30, "min_tricks": 40, "throw_in": "nothing", "bid_to_win": True,
        "moon": 500, "meld_values": {"double_pinochle": 80, "double_dix": 30},
    },
}  # fmt: skip


@pytest.fixture(params=[True, False], ids=["script", "no script"])
def any_phone(request, new_phone, club):
    return new_phone(club.keys["owner"], java_script_enabled=request.param)


def pick(page, label):
    page.get_by_role("radio", name=label, exact=True).check()


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def unfold(page, label):
    page.locator("summary:visible", has_text=label).click()


def open_rules(page):
    page.locator(".rules:not([open]) > summary:visible").click()


def names(page):
    return page.locator(".names input:visible")


def type_names(page, *typed):
    for place, name in enumerate(typed):
        names(page).nth(place).fill(name)


def start(page, club, button="Start"):
    press(page, button)
    page.wait_for_url(SCOREPAD)
    return club.read({"id": page.url.rpartition("/")[2]})


def test_a_visitor_plays_after_two_touches_and_resumes_with_one(new_phone):
    page = new_phone()
    page.goto("/")
    page.get_by_role("link", name="Burraco").click()
    for part in (".submit button", ".deals .at-4", "summary:visible >> nth=1"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator(".rules .what:visible").first).to_have_text("Rulebook To 2005")
    expect(page.get_by_role("radio", name="Seven naturals")).to_be_hidden()
    press(page, "Start")
    expect(page.get_by_role("link", name="Keep your group's link")).to_be_visible()
    scorepad = page.url
    page.goto("/")
    page.get_by_role("link", name="Team 1").click()
    expect(page).to_have_url(scorepad)


@pytest.mark.parametrize("game", GAMES)
def test_every_setting_can_be_set_and_reaches_the_match(any_phone, club, game):
    page, wanted = any_phone, dict(HOUSE_RULES[game])
    assert wanted.keys() == GAMES[game].settings.model_fields.keys() - {"preset"}
    page.goto(f"/new?game={game}")
    if game == "burraco":
        pick(page, "3")
    open_rules(page)
    unfold(page, "House rules")
    rows = wanted.pop("meld_values", {})
    for key, value in (wanted | {f"meld_values.{row}": points for row, points in rows.items()}).items():
        name, text = f"{game}.{key}" if key == "alliance" else f"{game}.rules.{key}", str(value).lower()
        if key == "hands":
            page.select_option(f'[name="{name}"]', text)
        elif isinstance(value, bool | str) or key == "decks":
            page.check(f'[name="{name}"][value="{text}"]')
        else:
            page.fill(f'[name="{name}"]', text)
    rules = start(page, club)["rules"]
    assert wanted.items() <= rules.items()
    assert rows.items() <= rules.get("meld_values", {}).items()


def test_names_stay_while_seats_and_deal_follow_the_choices(any_phone, club):
    page = any_phone
    page.goto("/new")
    type_names(page, "Ada", "Bo", "Cy")
    for label, seats, deal in (("2", 2, "11"), ("6", 6, "11"), ("3", 3, "18")):
        pick(page, label)
        expect(names(page)).to_have_count(seats)
        expect(page.locator(".deals > :visible")).to_contain_text([deal])
    pick(page, "All against all")
    expect(page.locator(".deals > :visible")).not_to_contain_text("18")
    pick(page, "Pinochle")
    expect(names(page)).to_have_count(4)
    open_rules(page)
    pick(page, "Cutthroat")
    expect(names(page)).to_have_count(3)
    unfold(page, "starting scores")
    page.check('[name="dealer"][value="2"]')
    page.check('[name="minus.start.2"]')
    page.fill('[name="start.2"]', "250")
    match = start(page, club)
    assert (match["sides"], match["rules"]["save_meld"]) == (THREE, "trick")
    assert (match["totals"], match["dealer"]) == ([0, 0, -250], 2)


def test_with_no_script_a_button_shows_the_presets_values(new_phone, club):
    page = new_phone(club.keys["owner"], java_script_enabled=False)
    page.goto("/new?game=pinochle")
    type_names(page, "Ada")
    open_rules(page)
    pick(page, "Double deck")
    page.locator("noscript button:visible").click()
    expect(page.locator('[name="pinochle.rules.target"]')).to_have_value("500")
    expect(names(page).first).to_have_value("Ada")


def test_what_is_typed_while_a_preset_is_on_its_way_stays(phone, club):
    held = []
    phone.route("**/new/rules*", lambda route: held.append(route))
    phone.goto("/new")
    open_rules(phone)
    with phone.expect_request("**/new/rules*"):
        pick(phone, "Tournament")
    type_names(phone, "Ada", "Bo", "Cy", "Di")
    phone.fill('[name="burraco.rules.target"]', "999")
    held[0].continue_()
    expect(phone.get_by_role("radio", name="Seven naturals")).to_be_checked()
    match = start(phone, club)
    assert (match["sides"], match["rules"]["target"], match["rules"]["hands"]) == (PAIRS, 999, 4)


def test_a_dead_link_says_so_and_keeps_the_form(phone, club):
    phone.goto("/new")
    type_names(phone, "Ada")
    phone.context.set_offline(True)
    open_rules(phone)
    pick(phone, "Short")
    press(phone, "Start")
    expect(phone.locator("#notice")).to_contain_text("No answer came")
    phone.context.set_offline(False)
    match = start(phone, club)
    assert (match["sides"][0][0], match["rules"]["target"]) == ("Ada", 1005)


def test_a_contradiction_in_a_folded_field_is_brought_into_sight(any_phone):
    page = any_phone
    page.goto("/new?game=pinochle")
    open_rules(page)
    unfold(page, "House rules")
    page.get_by_label("Least in tricks").fill("300")
    unfold(page, "House rules")
    press(page, "Start")
    fault = page.get_by_text("The tricks hold only 250")
    expect(fault).to_be_in_viewport(ratio=1)
    box = fault.bounding_box()
    assert box["y"] + box["height"] <= page.locator(".submit").bounding_box()["y"]
    expect(page.get_by_label("Least in tricks")).to_have_value("300")


def test_a_reload_keeps_the_table_its_names_and_its_preset(phone, club):
    phone.goto("/new?game=burraco")
    pick(phone, "2")
    open_rules(phone)
    pick(phone, "Short")
    type_names(phone, "Ada", "Bo")
    target = phone.get_by_role("textbox", name="Target")
    expect(target).to_have_value("1005")
    for _ in range(2):
        phone.reload()
        expect(target).to_have_value("1005")
    match = start(phone, club)
    assert (match["sides"], match["rules"]["target"]) == ([["Ada"], ["Bo"]], 1005)


def entered(page):
    return page.evaluate("""() => [...new FormData(document.getElementById("form"))]
      .filter(([name]) => !/shown|nonce/.test(name))""")


def leave_and_come_back(page):
    """Yields after each way in which a phone loads a page anew."""
    for _ in range(2):
        page.reload(wait_until="networkidle")
        yield
    page.goto("/rules")
    page.go_back(wait_until="networkidle")
    yield


@pytest.mark.parametrize(
    ("game", "preset", "target", "rule"),
    [("burraco", "Short", "2005", "royal"), ("pinochle", "Double deck", "1500", "meld_values.triple_aces")],
)
def test_all_that_is_entered_for_a_new_match_is_kept(phone, club, game, preset, target, rule):
    """The target is the rulebook's, and so what the page first comes with, but not the preset's."""
    phone.goto("/new")
    pick(phone, game.title())
    open_rules(phone)
    pick(phone, preset)
    expect(phone.get_by_role("textbox", name="Target")).not_to_have_value(target)
    type_names(phone, "Ada", "Bo")
    unfold(phone, "House rules")
    unfold(phone, "starting scores")
    phone.select_option(f'[name="{game}.rules.hands"]', "7")
    phone.check('[name="dealer"][value="2"]')
    phone.check('[name="minus.start.1"]')
    typed = {f"{game}.rules.target": target, f"{game}.rules.{rule}": "333", f"{game}.preset_name": "Ours"}
    for name, text in (typed | {"start.1": "40"}).items():
        phone.fill(f'[name="{name}"]', text)
    before = entered(phone)
    for _ in leave_and_come_back(phone):
        assert entered(phone) == before
        expect(phone.locator(".changed:visible")).to_contain_text(f"Changed from “{preset}”")
        expect(phone.locator('[name="start.1"]')).to_be_visible()
    match = start(phone, club)
    assert (match["rules"]["target"], match["rules"]["hands"], match["totals"]) == (int(target), 7, [0, -40])


def test_the_deal_follows_decks_that_are_brought_back(phone):
    phone.goto("/new")
    open_rules(phone)
    pick(phone, "Short")
    expect(phone.get_by_role("textbox", name="Target")).to_have_value("1005")
    unfold(phone, "House rules")
    phone.check('[name="burraco.rules.decks"][value="3"]')
    expect(phone.locator(".deals .at-4")).to_contain_text("3 decks")
    phone.reload(wait_until="networkidle")
    expect(phone.locator(".deals .at-4")).to_contain_text("3 decks")


@pytest.mark.parametrize(
    ("path", "field"), [("names", "sides.0.0"), ("start", "start.0"), ("rules", "rules.closing")]
)
def test_the_other_forms_keep_an_edit_until_they_are_opened_afresh(phone, club, path, field):
    options = f"/matches/{club.start()['id']}/options"
    phone.goto(f"{options}/{path}")
    phone.fill(f'[name="{field}"]', "77")
    for _ in leave_and_come_back(phone):
        expect(phone.locator(f'[name="{field}"]')).to_have_value("77")
    phone.goto(options)
    phone.goto(f"{options}/{path}")
    expect(phone.locator(f'[name="{field}"]')).not_to_have_value("77")


def test_a_reload_shows_what_another_phone_changed_in_a_field_left_alone(phone, club):
    match = club.start()
    phone.goto(f"/matches/{match['id']}/options/names")
    phone.fill('[name="sides.0.0"]', "Liv")
    club.call("PATCH", f"matches/{match['id']}", {"sides": [["Ada", "Bo"], ["Cy", "Gino"]]})
    phone.reload()
    assert start(phone, club, "Save")["sides"] == [["Liv", "Bo"], ["Cy", "Gino"]]


def test_a_preset_is_lit_only_while_the_rules_are_its_own(phone, club):
    phone.goto("/new")
    open_rules(phone)
    rulebook = phone.get_by_role("radio", name="Rulebook", exact=True)
    changed = phone.get_by_role("radio", name="Changed from")
    target = phone.get_by_role("textbox", name="Target")
    target.fill("3000")
    expect(rulebook).not_to_be_checked()
    target.fill("2005")
    expect(rulebook).to_be_checked()
    expect(changed).to_be_hidden()

    target.fill("3000")
    pick(phone, "Seven naturals")
    expect(changed).to_have_accessible_name("Changed from “Rulebook”")
    expect(changed).to_have_accessible_description("Target: 3000 · Semi-clean: Seven naturals")
    in_short = phone.locator(".rules .what:visible").first
    expect(in_short).to_have_text("Changed from “Rulebook” Target: 3000 · Semi-clean: Seven naturals")
    assert_fit_for_use(phone)
    for preset, usual in (("Rulebook", "2005"), ("Short", "1005")):
        pick(phone, preset)
        expect(target).to_have_value(usual)
        expect(in_short).to_have_text(f"{preset} To {usual}")
        expect(changed).not_to_be_checked()
        changed.click()
        phone.wait_for_load_state("networkidle")
        expect(target).to_have_value("3000")
        expect(changed).to_be_checked()
    rules = start(phone, club)["rules"]
    assert (rules["preset"], rules["target"], rules["semi_clean"]) == ("rulebook", 3000, "seven")


def test_changed_cutthroat_rules_keep_their_three_seats(phone, club):
    phone.goto("/new?game=pinochle")
    open_rules(phone)
    with phone.expect_response("**/new/rules*"):
        pick(phone, "Cutthroat")
    phone.get_by_role("textbox", name="Target").fill("1000")
    expect(phone.get_by_role("radio", name="Changed from “Cutthroat”")).to_be_checked()
    expect(names(phone)).to_have_count(3)
    assert len(start(phone, club)["sides"]) == 3


def test_with_no_link_a_preset_that_cannot_come_back_is_not_lit(phone):
    phone.goto("/new")
    open_rules(phone)
    phone.get_by_role("textbox", name="Target").fill("3000")
    phone.context.set_offline(True)
    phone.get_by_role("radio", name="Rulebook", exact=True).click()
    expect(phone.locator("#notice")).to_contain_text("can't be reached")
    expect(phone.get_by_role("radio", name="Changed from")).to_be_checked()


def test_a_visitor_saves_rules_by_name_before_a_first_match(new_phone):
    page = new_phone()
    page.goto("/new")
    open_rules(page)
    page.get_by_role("textbox", name="Target").fill("1500+5")
    unfold(page, "House rules")
    page.get_by_role("textbox", name="Save these rules by name").press_sequentially("Ours\n")
    expect(page.get_by_role("link", name="Keep your group's link")).to_be_visible()
    for _ in leave_and_come_back(page):
        expect(page.get_by_role("radio", name="Ours", exact=True)).to_be_checked()
    press(page, "Start")
    expect(page.get_by_text("First to 1505")).to_be_visible()


def test_one_name_in_two_seats_is_asked_about(any_phone, club):
    page = any_phone
    page.goto("/new")
    type_names(page, "Ada", "Bo", "ada")
    press(page, "Start")
    expect(page.get_by_text("“Ada” is in more than one seat.")).to_be_in_viewport()
    expect(names(page).first).to_be_in_viewport()
    assert start(page, club, "They are different people")["sides"] == [["Ada", "Bo"], ["ada", ""]]


def test_back_and_start_again_never_doubles_a_match(any_phone, club):
    page = any_phone
    page.goto("/new")
    type_names(page, "Adda")
    first = start(page, club)
    page.go_back()
    type_names(page, "Adda")
    assert start(page, club)["id"] == first["id"]
    page.go_back()
    type_names(page, "Ada")
    press(page, "Start")
    expect(page.get_by_role("button", name="Replace it")).to_be_in_viewport()
    start(page, club, "Replace it with this one")
    assert [match["sides"][0][0] for match in club.call("GET", "matches").json["matches"]] == ["Ada"]


def test_enter_moves_through_the_names_and_saves_a_preset(phone, club):
    phone.goto("/new")
    names(phone).first.focus()
    phone.keyboard.type("Ada\nBo\nCy\nDi\n")
    open_rules(phone)
    unfold(phone, "House rules")
    phone.get_by_role("textbox", name="Save these rules by name").press_sequentially("Ours\n")
    expect(phone.get_by_role("radio", name="Ours")).to_be_checked()
    assert start(phone, club)["sides"] == PAIRS


def test_a_rule_is_changed_after_a_look_at_the_totals(any_phone, club):
    page, match = any_phone, club.start(hands=[BURRACO_HAND])
    page.goto(f"/matches/{match['id']}/options")
    page.get_by_role("link", name="Change a rule").click()
    page.get_by_label("Closing", exact=True).fill("150")
    press(page, "Show the new totals")
    expect(page.get_by_role("row", name="Ada & Bo 645 695")).to_be_in_viewport()
    assert club.read(match)["totals"] == [645, 85]
    assert start(page, club, "Change the rules")["totals"] == [695, 85]


def test_the_screens_are_fit_for_use(phone, club):
    club.start("pinochle", hands=[{"written": [1500, -250]}])
    match = club.start(sides=[["Ada" * 13], ["Bo"], ["Cy"]], rules={"royal": 300})
    options = f"/matches/{match['id']}/options"
    for path in ("/", options, f"{options}/names", f"{options}/start", f"{options}/end", "/new"):
        phone.goto(path)
        if path == "/new":
            type_names(phone, "Ada" * 13)
            open_rules(phone)
            unfold(phone, "House rules")
            unfold(phone, "starting scores")
        assert_fit_for_use(phone)
    phone.goto(f"{options}/rules")
    phone.get_by_label("Target").fill("900")
    press(phone, "Show the new totals")
    expect(phone.get_by_text("The match goes on.")).to_be_visible()
    assert_fit_for_use(phone)


def test_double_taps_on_the_way_to_ending_a_match_start_no_rematch(phone, club):
    match = club.start(hands=[BURRACO_HAND])
    phone.goto(f"/matches/{match['id']}/options")
    for role, then in (("link", re.compile("/end$")), ("button", SCOREPAD)):
        key = phone.get_by_role(role, name="End the match early")
        key.scroll_into_view_if_needed()
        box = key.bounding_box()
        spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        phone.touchscreen.tap(*spot)
        phone.wait_for_url(then)
        assert not phone.evaluate("spot => document.elementFromPoint(...spot).closest('button')", spot)
    assert club.read(match)["state"] == "ended"


def test_three_names_can_be_read_on_a_narrow_phone(phone):
    phone.set_viewport_size({"width": 320, "height": 568})
    phone.goto("/new?game=burraco")
    pick(phone, "3")
    type_names(phone, "Mariagrazia")
    assert names(phone).first.evaluate("field => field.scrollWidth <= field.clientWidth")
