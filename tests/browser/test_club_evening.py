"""A whole evening: 11 pairs, three Mitchell rounds and a Danish one, with every mishap."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorepad import Player
from tests.evenings import Torneo, field
from tests.phones import keys_shown

ROOM = {"width": 1280, "height": 720}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def sees(page, text):
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def slip(desk, table, *totals, key="Save the slip"):
    desk.locator(f"#table-{table} a").click()
    for side, total in enumerate(totals):
        desk.locator(f"[name='totals.{side}']").fill(str(total))
    press(desk, key)
    desk.wait_for_url("**/desk*")


def at_entrant(desk, names):
    follow(desk, "Entrants")
    follow(desk, names)


def test_a_whole_evening(club, phone, new_phone):
    desk = phone
    Torneo(club, 11, ["mitchell"] * 3 + ["danish"], seated=False, rules={"hands": 2})
    desk.goto("/")
    desk.get_by_role("link", name="Club evening", exact=True).click()
    press(desk, "Copy the last evening's list")
    press(desk, "Start")
    press(desk, "Seat round 1")
    sees(desk, "Resting: Wim & Zoe")
    torneo = Torneo.known(club, desk.url.split("/")[-2])
    assert [each["names"] for each in torneo.read()["entrants"]] == field(11)

    def scanning(code, **options):
        [key] = keys_shown(club.client.get(f"{torneo.url}/codes/{code}"))
        page = new_phone(**options)
        page.goto(f"/join/{key}")
        return page

    room = scanning("evening/0", viewport=ROOM)
    follow(room, "Room screen")
    expect(room.locator(".tables li")).to_have_count(5)

    # Round 1: table 1 scores by phone until time is called, 2 hands in a slip, and 3 has a no-show.
    cy = scanning("entrant/2")
    sees(cy, "East–West, against Ada & Bo")
    ada = Player(scanning("table/1"), torneo.match())
    expect(ada.page.get_by_role("timer")).to_contain_text("24:")
    press(desk, "Call time")
    for page in (ada.page, cy, room):
        sees(page, "Time is called")
    ada.write_scores(600, 150)
    ada.save()
    sees(desk, "600 – 150")
    ada.key("We have finished")
    follow(cy, "Check and confirm the result")
    press(cy, "Confirm the result")
    ada.sees("Only the organiser can change it")
    ada.page.close()
    follow(cy, "Find your next table")
    slip(desk, 2, 920, 1540)
    desk.locator("#table-3 a").click()
    press(desk, "Lia & Max")
    sees(desk, "2 tables to come")
    torneo.finish_round()
    sees(room, "After round 1 of 4")
    assert [torneo.scores()[entrant] for entrant in (1, 2, 3, 4, 5, 6, 11)] == [15, 5, 4, 16, 14, 0, 14]

    # Round 2: a late pair fills the last table and is penalised, and a slip of round 1 is corrected.
    press(desk, "Seat round 2")
    sees(cy, "Table 2")
    follow(desk, "Entrants")
    desk.get_by_label("Player 1").fill("Una")
    desk.get_by_label("Player 2").fill("Vic")
    press(desk, "Add")
    expect(desk.locator("#table-6")).to_contain_text("Una & Vic")
    at_entrant(desk, "Una & Vic")
    desk.get_by_label("Match points").fill("100")
    press(desk, "Take the points off")
    sees(desk, "−100 MP")
    desk.goto(f"{torneo.url}/desk?round=1")
    slip(desk, 2, 1540, 920, key="Correct the result")
    sees(desk, "It was 920 – 1540")
    torneo.finish_round()

    # Round 3: a substitute, and a pair that goes home in mid-round.
    press(desk, "Seat round 3")
    sees(desk, "Round 3 of 4")
    at_entrant(desk, "Cy & Di")
    desk.get_by_label("Player 2").fill("Dag")
    press(desk, "Save the names")
    sees(cy, "Cy & Dag")
    at_entrant(desk, "Pia & Rex")
    press(desk, "Going home")
    sees(desk, "not played out")
    torneo.finish_round()

    # Round 4 is seated by rank, taken back and seated again, and two pairs change places.
    press(desk, "Seat round 4")
    desk.get_by_text("Seats and clock").click()
    press(desk, "Take the round back")
    press(desk, "Seat round 4")
    sees(desk, "Round 4 of 4")
    ranked = [entrant for entrant in torneo.scores() if entrant != 8]
    assert [table["sides"] for table in torneo.tables()[:2]] == [
        [[n] for n in ranked[at : at + 2]] for at in (0, 2)
    ]
    desk.get_by_text("Seats and clock").click()
    follow(desk, "Swap seats")
    for entrant in ranked[1:3]:
        desk.locator(f"[name=entrant][value='{entrant}']").check()
    press(desk, "Swap seats")
    desk.wait_for_url("**/desk")
    assert torneo.tables()[0]["sides"] == [[ranked[0]], [ranked[2]]]
    torneo.finish_round()

    assert list(torneo.scores().items())[:3] == [(9, 69), (7, 68), (1, 55)]
    expect(room.locator(".step-1")).to_contain_text("Sal & Tea")
    sees(cy, "Rank 10 of 12")
    follow(desk, "Final standings")
    press(desk, "Make a picture")
    expect(desk.locator("#picture img")).to_have_js_property("naturalWidth", 1080)
    desk.goto("/history")
    sees(desk, "12 pairs · Won by Sal & Tea")


def test_a_tables_phone_follows_the_rounds_as_they_are_seated(club, new_phone):
    torneo = Torneo(club, seated=False)
    phone = new_phone(torneo.code("table", 1))
    phone.goto(torneo.url)
    sees(phone, "Touch your name")
    torneo.seat(1)
    sees(phone, "Table 1, round 1")
    torneo.finish_round().seat(2)
    sees(phone, "Table 1, round 2")


def test_a_slip_that_is_refused_marks_the_box_at_fault(club, phone):
    phone.goto(f"{Torneo(club).url}/desk")
    phone.locator("#table-1 a").click()
    phone.locator("[name='totals.0']").fill("1.250")
    phone.locator("[name='totals.1']").fill("abc")
    press(phone, "Save the slip")
    sees(phone, "Write a whole number")
    expect(phone.locator("[aria-invalid=true]")).to_have_value("abc")
    expect(phone.locator("[aria-invalid=true]")).to_be_focused()
    phone.keyboard.type("5")
    expect(phone.locator("[aria-invalid=true], #notice p")).to_have_count(0)


@pytest.mark.parametrize(("name", "typed"), [("minutes", "9999"), ("victory_steps", "50, 20")])
def test_settings_that_are_refused_mark_the_box_at_fault(club, phone, name, typed):
    phone.goto(f"{Torneo(club).url}/settings")
    phone.locator(f"[name={name}]").fill(typed)
    press(phone, "Save")
    expect(phone.locator("[aria-invalid=true]")).to_have_value(typed)


def test_back_to_a_slip_keeps_its_minus(club, phone):
    torneo = Torneo(club)
    phone.goto(f"{torneo.url}/desk")
    slip(phone, 1, 900, -85)
    phone.go_back()
    below_zero = phone.locator("[name='minus.totals.1']")
    phone.wait_for_load_state()
    assert below_zero.is_checked() or phone.locator("[name='totals.1']").input_value() == "-85"


def test_the_keys_of_names_that_are_typed_are_dimmed_as_the_list_will_be_read(club, phone):
    club.start(sides=[["Rossi, Ada", "Neri, Bo"], ["Rossi", "Di"]])
    phone.goto("/new/tournament")
    phone.fill("[name=entrants]", "Rossi, Ada & Neri, Bo\nDi e Eva")
    expect(phone.locator("#names :disabled")).to_have_text(["Di", "Neri, Bo", "Rossi, Ada"])
