import pytest

from companion.history.tonight import tally
from companion.matches import ledger
from companion.matches.bin import bin_match, restore_match
from companion.matches.groups import series_key
from companion.matches.refusals import Conflict
from companion.matches.rematches import current_match, current_match_for, start_rematch
from tests.matches.saves import add_hand

WIN = {"written": [2100, 0]}
SWAPPED = [["Ada", "Cy"], ["Bo", "Di"]]


def won(match):
    add_hand(match, WIN)
    return match


def reopen(match):
    ledger.remove_hand(match, match.hands[-1].id)


def test_a_running_match_has_no_rematch(start):
    with pytest.raises(Conflict):
        start_rematch(start())


def test_the_table_is_at_its_last_rematch_and_a_stale_phone_is_led_there(start):
    first = won(start())
    third = start_rematch(won(start_rematch(first)))
    assert current_match(first) is start_rematch(first) is third
    assert current_match(won(third)) is third


def test_a_win_that_is_undone_takes_the_table_back_until_it_is_won_again(start):
    first = won(start())
    second = start_rematch(first)
    reopen(first)
    assert current_match(second) is current_match_for(series_key(first, "scorer")) is first
    assert current_match_for(series_key(second, "scorer")) is second
    assert current_match(won(first)) is start_rematch(first) is second


def test_an_old_match_that_is_reopened_leaves_the_table_where_it_is(start):
    first = won(start())
    third = start_rematch(won(start_rematch(first)))
    reopen(first)
    assert current_match(third) is third


def test_a_deleted_rematch_gives_the_table_back_and_counts_again_once_restored(start, club):
    first = won(start())
    second = won(start_rematch(first))
    bin_match(second)
    assert current_match(second) is first
    third = won(start_rematch(first))
    restore_match(second)
    assert (current_match(first), tally(third, [club.keys["owner"]]).by_side) == (third, [3, 0])


def test_partners_chosen_after_another_phones_rematch_are_seated_or_refused_aloud(start):
    first = won(start())
    second = start_rematch(first)
    assert (start_rematch(first, SWAPPED), start_rematch(first).sides) == (second, SWAPPED)
    add_hand(second, {"written": [10, 5]})
    assert start_rematch(first, SWAPPED) is second
    with pytest.raises(Conflict):
        start_rematch(first, first.sides)
