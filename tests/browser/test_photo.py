"""Counting from a photo, with the real networks on a very plain picture."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorepad import Player
from tests.photos import choose_photo, drawn_photo, found

FIRST_USE = 60_000


def piles(page):
    return page.locator(".pile .worth")


def test_a_photo_on_its_side_is_read_corrected_and_stored_with_its_cards(phone, club):
    match, asked = club.start(), []
    phone.on("request", lambda request: asked.append(request))
    player = Player(phone, match)
    player.touch(phone.locator("[data-start][href*='closed=nobody']"))
    assert not [each.url for each in asked if "/photo/" in each.url or "photo.css" in each.url]
    choose_photo(phone, drawn_photo(phone.evaluate, turned=True))
    expect(piles(phone)).to_have_count(2, timeout=FIRST_USE)
    assert phone.locator(".pictures canvas").evaluate("({width, height}) => [width, height]") == [1200, 900]
    (sent,) = [each.post_data_json for each in asked if "/melds/corners" in each.url]
    assert sent.keys() == {"photo", "width", "height", "corners", "brightness", "sharpness"}

    phone.locator(".pile .card", has_text="8").tap()
    player.key("Remove")
    expect(phone.locator("[data-use]")).to_have_text("Use 45")
    player.key("Undo")
    player.key("OK")
    expect(phone.locator("[data-use]")).to_have_text("Use 55")

    phone.go_back()
    player.sees("The cards are not all counted yet")
    phone.reload()
    player.key("By cards")
    player.double_tap(phone.get_by_role("button", name="Use 55"))
    player.sees_scores(55, 0)
    player.write("sides.1.table", 30)
    player.save()
    player.sees_totals(55, 30)
    melds = club.read(match)["hands"][0]["sides"][0]["melds"]
    assert sorted(sorted(meld.split()) for meld in melds) == [["5H", "6H", "7H", "8H"], ["KC", "KD", "KS"]]


def test_a_review_that_was_left_is_replaced_by_the_next_photo_and_undo_brings_it_back(phone, club):
    player = Player(phone, club.start())
    player.touch(phone.locator("[data-start][href*='closed=nobody']"))
    choose_photo(phone, b"Dear Ada")
    player.sees("not a photo")
    player.key("Cancel")
    expect(phone.locator(".entry [data-save]")).to_be_visible()
    choose_photo(phone, drawn_photo(phone.evaluate))
    expect(piles(phone)).to_have_count(2, timeout=FIRST_USE)
    phone.go_back()
    choose_photo(phone, drawn_photo(phone.evaluate, columns=[("Q♠", "Q♦", "Q♣")]))
    expect(phone.locator("[data-use]")).to_have_text("Use 30", timeout=FIRST_USE)
    player.key("Undo")
    expect(phone.locator("[data-use]")).to_have_text("Use 55")


def test_each_trouble_has_its_message_and_a_lost_link_loses_no_photo(new_phone, tmp_path):
    page = new_phone()
    page.goto("/melds")
    message = page.locator(".job p:visible")
    page.context.route("**/*.onnx", lambda route: route.abort())
    choose_photo(page, drawn_photo(page.evaluate, columns=()))
    expect(message).to_contain_text("could not be fetched", timeout=FIRST_USE)
    page.context.unroute_all()
    page.get_by_role("button", name="Try again").tap()
    expect(message).to_contain_text("No cards were found", timeout=FIRST_USE)
    (tmp_path / "huge.jpg").write_bytes(bytes(40_000_001))
    for content, words in (
        (b"Dear Ada", "not a photo"),
        (tmp_path / "huge.jpg", "over 40 MB"),
        (drawn_photo(page.evaluate, columns=(), effect="brightness(0.2)"), "too dark"),
        (drawn_photo(page.evaluate, effect="blur(18px)"), "is blurred"),
    ):
        choose_photo(page, content, "Retake")
        expect(message).to_contain_text(words, timeout=FIRST_USE)

    page.route("**/corners?*", lambda route: route.abort())
    choose_photo(page, drawn_photo(page.evaluate), "Retake")
    expect(message).to_contain_text("No connection", timeout=FIRST_USE)
    page.unroute_all()
    page.get_by_role("button", name="Use 55").tap()
    expect(page.locator(".total b")).to_have_text("55")


def test_a_marked_card_is_brought_into_view_before_any_can_be_used(new_phone):
    page = new_phone()
    sets = [f"{rank}S {rank}D {rank}C" for rank in "3456789"]
    page.goto(f"/melds?photo=open&found={found(*sets, 'KS KD:unsure KC')}")
    onward, use = page.get_by_role("button", name="Next marked card"), page.locator("[data-use]")
    expect(onward).to_be_visible()
    expect(use).to_be_hidden()
    onward.tap()
    assert use.is_disabled()
    expect(page.locator(".marked")).to_be_in_viewport(ratio=1)
    use.tap()
    expect(page.locator(".total b")).to_have_text("165")
    expect(page.locator(".total b")).to_be_in_viewport()


def test_one_undo_takes_back_a_changed_card_and_used_melds_are_in_view(new_phone):
    page = new_phone(viewport={"width": 320, "height": 568})
    page.goto(f"/melds?photo=open&found={found('KS KD KC')}")
    first = page.locator(".pile .card").first
    first.tap()
    page.locator("[value='suit:H']").tap()
    page.get_by_role("button", name="OK", exact=True).tap()
    expect(page.locator("[data-use]")).to_be_visible()
    expect(first).to_contain_text("♥")
    page.get_by_role("button", name="Undo").tap()
    expect(first).to_contain_text("♠")
    page.get_by_role("button", name="OK", exact=True).tap()
    page.get_by_role("button", name="Use 30").tap()
    expect(page.locator(".laid")).to_be_in_viewport(ratio=1)
    assert page.locator(".laid").bounding_box()["y"] < page.locator(".how").first.bounding_box()["y"]


@pytest.mark.parametrize("size", [(568, 320), (844, 390)])
def test_a_phone_on_its_side_has_the_keys_beside_the_cards(new_phone, size):
    page = new_phone(viewport={"width": size[0], "height": size[1]})
    page.goto(f"/melds?photo=open&found={found(*(f'{rank}S {rank}D {rank}C' for rank in '3456789'))}")
    page.locator(".pile .card", has_text="6").first.tap()
    expect(page.get_by_role("button", name="Remove")).to_be_in_viewport(ratio=1)
    expect(page.locator(".chosen")).to_be_in_viewport(ratio=1)
