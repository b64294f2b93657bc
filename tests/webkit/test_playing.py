"""The main paths, in Safari's engine."""

from tests.driver import BURRACO_HAND


def start_from_home(player, game, lead):
    """With a lead that one hand turns into a win."""
    player.visit("/")
    player.link(game)
    for place, name in enumerate(("Ada", "Bo", "Cy", "Di")):
        player.fill(f"name.{place}", name)
    player.touch("summary", "First dealer and starting scores")
    player.fill("start.0", lead)
    player.key("Start")
    player.sees_totals(lead, 0)


def test_burraco_from_home_to_a_win_and_a_rematch(player):
    start_from_home(player, "Burraco", 1400)
    player.enter_burraco_hand()
    player.sees_scores(645, 85)
    assert not player.needs_scrolling()
    player.save()
    player.sees_totals(2045, 85)
    player.sees("Won by Ada & Bo")
    player.key("Rematch")
    player.sees_totals(0, 0)


def test_pinochle_from_home_to_a_win_and_a_rematch(player):
    start_from_home(player, "Pinochle", 1200)
    player.enter_bid_and_meld()
    player.type("Next", 130)
    player.sees("Contract made")
    assert not player.needs_scrolling()
    player.save()
    player.sees_totals(1510, 180)
    player.sees("Won by Ada & Bo")
    player.key("Rematch")
    player.sees_totals(0, 0)


def test_digits_replace_a_touched_number_and_plus_adds_to_it(player, club):
    player.open(club.start())
    player.write_scores(120, 60)
    player.write("written.0", 35)
    player.write("written.1", "+10")
    player.touch(player.field("written.0"))
    player.save()
    player.sees_totals(35, 70)


def test_a_double_click_acts_once_but_digits_repeat(player, club):
    match = club.start(hands=[BURRACO_HAND] * 2)
    player.open(match)
    player.double_tap("button", "Undo hand 2")
    player.sees_totals(645, 85)
    player.double_tap("a", "Just the scores")
    player.double_tap(".keypad button", "5")
    player.type("Next", 0)
    player.double_tap("[data-save]")
    player.sees_totals(700, 85)
    assert [hand["scores"] for hand in club.read(match)["hands"]] == [[645, 85], [55, 0]]


def test_a_half_entered_hand_and_its_cards_survive_back_and_a_reload(player, club):
    player.open(club.start())
    player.link("Ada & Bo closed")
    player.write("sides.1.hand", 45)
    for name in ("By cards", "hearts", "3", "9", "Set", "K", "×3"):
        player.key(name)
    player.driver.refresh()
    player.sees_in("#whose :first-child > b", 275)
    player.driver.back()
    player.sees_scores(375, -45)
    player.driver.back()
    player.sees("Hand 1 · half entered")
    player.driver.refresh()
    player.link("Ada & Bo closed")
    player.sees_scores(375, -45)
    player.save()
    player.sees_totals(375, -45)


def test_hands_wait_while_the_server_is_away_and_are_stored_once(player, site, club):
    match = club.start()
    player.open(match)
    site.stop()
    player.sees("No connection")
    for number, scores in enumerate(((10, 20), (30, 5)), start=1):
        player.write_scores(*scores)
        player.save()
        player.sees(f"Hand {number} · waiting to be sent")
    site.start()
    player.sees_in("#waiting li")
    player.sees_totals(40, 25)
    assert [hand["scores"] for hand in club.read(match)["hands"]] == [[10, 20], [30, 5]]


def test_a_second_window_follows_undo_redo_and_the_rematch(player, club):
    match = club.start(start=[1400, 0], hands=[BURRACO_HAND])
    player.open(match)
    windows = player.driver.switch_to
    scorepad = player.driver.current_window_handle
    windows.new_window("window")
    table_view = player.driver.current_window_handle
    player.visit(f"/matches/{match['id']}/table")
    for key, totals in (("Undo hand 1", (1400, 0)), ("Redo hand 1", (2045, 85)), ("Rematch", (0, 0))):
        windows.window(scorepad)
        player.key(key)
        player.sees_totals(*totals)
        windows.window(table_view)
        player.sees_totals(*totals)


def test_the_calculator_counts_both_games(player):
    player.visit("/melds")
    for name in ("hearts", "3", "Q", "Joker"):
        player.key(name)
    player.sees("Dirty burraco 100 + 105")
    player.link("Pinochle")
    for name in ("queen of spades", "jack of diamonds"):
        player.key(name)
    player.sees("2 cards 40")


def test_a_touch_keeps_the_screen_awake(player, site, club):
    # On the prototype: WebKit's garbage collector drops what is set on navigator.wakeLock itself.
    site.first_script = """{const {request} = WakeLock.prototype;
        WakeLock.prototype.request = kind => request.call(navigator.wakeLock, kind)
            .then(lock => window.held = lock).finally(() => window.isAnswered = true)}"""
    player.visit(f"/matches/{club.start()['id']}/table")
    # The page asks once as it opens.
    player.waits_for("window.isAnswered")
    player.touch(".total")
    player.waits_for("window.held?.released === false")


def test_with_the_lock_refused_one_touch_starts_the_video(player, site, club):
    site.first_script = "WakeLock.prototype.request = () => new Promise((_, refuse) => setTimeout(refuse))"
    player.visit(f"/matches/{club.start()['id']}/table")
    player.touch(".total")
    player.waits_for("document.getElementById('awake')?.currentTime > 0")


def test_a_script_error_would_be_noticed(player):
    player.run("addEventListener('click', JSON.parse)")
    player.touch("h1")
    assert player.script_errors()
