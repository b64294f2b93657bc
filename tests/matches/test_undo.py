import json
import random
import shutil
from contextlib import suppress

import pytest
from sqlalchemy import select

from companion.app import create_app
from companion.matches import ledger
from companion.matches.changing import change_match
from companion.matches.documents import match_document
from companion.matches.identities import rename_player
from companion.matches.refusals import Conflict
from companion.matches.restoring import restore_hand
from companion.matches.steps import MOST_STEPS, Steps
from companion.matches.undo import undo
from companion.options import DATABASE_FILE, Options
from companion.rules import Refused
from companion.store.database import db, writing
from companion.store.models import Match
from companion.words.hands import step_name
from tests.driver import BURRACO_HAND, PINOCHLE_HAND, THREE, Club
from tests.matches.saves import add_hand, correct_hand, set_open_hand
from tests.transfer.files import exported, imported, on_match
from tests.transfer.test_format_1 import FIXTURES

BID = {"bidder": 0, "bid": 300}
PENALTY = {"adjust": [-100, 0]}


def back(match):
    undo(match, Steps(match).to_undo.version)


def forth(match):
    undo(match, Steps(match).to_redo.version)


def named(match):
    step = Steps(match).to_undo
    return step and step_name(match, step)


def standing(match):
    """A player who sat nowhere else comes back under a new id."""
    return match_document(match) | {"version": 0, "players": 0, "ended_early": match.ended_early}


def names_all_the_way_back(match):
    names = []
    while name := named(match):
        names.append(name)
        back(match)
    return names


@pytest.mark.parametrize(
    ("act", "name"),
    [
        (lambda match: add_hand(match, PINOCHLE_HAND | {"dealer": 3}), "hand 2"),
        (lambda match: add_hand(match, PENALTY), "the penalty or bonus"),
        (lambda match: correct_hand(match, "one", {"written": [1, 2]}), "correcting hand 1"),
        (lambda match: ledger.remove_hand(match, "one"), "removing hand 1"),
        (lambda match: ledger.remove_hand(match, "fine"), "removing the penalty or bonus"),
        (lambda match: change_match(match, {"state": "ended"}), "ending the match"),
        (lambda match: change_match(match, {"rules": {"target": 200}}), "the rule change"),
        (
            lambda match: change_match(match, {"rules": {"meld_values": {"double_run": 900}}}),
            "the rule change",
        ),
        (lambda match: change_match(match, {"start": [50, 0]}), "the starting scores"),
        (lambda match: change_match(match, {"sides": [["ADA", ""], ["Di", "Eve"]]}), "the change of names"),
        (lambda match: change_match(match, {"dealer": 0}), "the change of dealer"),
        (lambda match: change_match(match, {"dealer": 0, "start": [1, 1]}), "the changes to the match"),
        (lambda match: set_open_hand(match, BID | {"bid": 310}), "changing the bid or meld"),
        (ledger.clear_open_hand, "clearing the bid"),
    ],
)
def test_the_last_thing_done_is_named_undone_and_redone(start, act, name):
    match = start("pinochle", hands=[PENALTY | {"id": "fine"}, PINOCHLE_HAND | {"id": "one"}])
    set_open_hand(match, BID)
    before = standing(match)
    act(match)
    after = standing(match)
    assert (named(match), after == before) == (name, False)
    for _ in range(2):
        back(match)
        assert (standing(match), named(match)) == (before, "the bid")
        forth(match)
        assert (standing(match), named(match)) == (after, name)


def test_calling_time_resuming_and_alliances_are_steps(start):
    match = start(sides=THREE, rules={"alliance": True, "hands": 4})
    set_open_hand(match, {"solo": 1})
    ledger.clear_open_hand(match)
    for state in ("ended", "running"):
        change_match(match, {"state": state})
    names = ["resuming the match", "calling time", "clearing the alliance", "the alliance"]
    assert names_all_the_way_back(match) == names


def test_a_key_takes_only_the_step_that_it_showed(start):
    match = start(hands=[BURRACO_HAND] * 2)
    hand_2 = Steps(match).to_undo.version
    change_match(match, {"state": "ended"})
    ending = Steps(match).to_undo.version
    with pytest.raises(Conflict):
        undo(match, hand_2)
    undo(match, ending)
    redo = Steps(match).to_redo.version
    undo(match, ending)
    assert Steps(match).to_redo.version == redo
    add_hand(match, PENALTY)
    with pytest.raises(Conflict):
        undo(match, redo)
    assert (match.state, match.totals) == ("running", [1190, 170])


def test_undo_goes_back_as_far_as_its_limit(start):
    match = start(hands=[{"written": [5, 0]}] * (MOST_STEPS + 2))
    assert len(names_all_the_way_back(match)) == MOST_STEPS
    assert match.totals == [10, 0]


def test_names_come_back_to_the_right_namesake_and_spare_a_later_renaming(start, club):
    marias = start(sides=[["Maria"], ["Maria"]]).players
    match = start(sides=[["Maria", "Bo"], ["Maria", "Di"]])
    seated = match.players
    change_match(match, {"sides": [["Eve", "Bo"], ["Flo", "Di"]]})
    change_match(match, {"sides": [["Eve", "Bo"], ["Maria", "Di"]]})
    rename_player(club.pk, seated[0][1], "Bob")
    names_all_the_way_back(match)
    assert (match.sides, match.players) == ([["Maria", "Bob"], ["Maria", "Di"]], seated)
    assert [side[:1] for side in seated] == marias


def test_a_store_that_kept_one_step_undoes_what_was_really_done_last(start):
    match = start("pinochle", hands=[PINOCHLE_HAND])
    set_open_hand(match, BID)
    add_hand(match, PINOCHLE_HAND)
    one_step = {"version": match.version, "action": "saved", "number": 2, "undoes": None}
    change_match(match, {"state": "ended"})
    with writing():
        match.last_change = one_step
    with pytest.raises(Conflict):
        undo(match, one_step["version"])
    assert names_all_the_way_back(match) == ["ending the match", "hand 2", "the bid", "hand 1"]
    assert (match.totals, match.dealer, match.open_hand) == ([0, 0], 0, None)


def test_a_store_that_kept_one_step_still_redoes_it(start):
    match = start("pinochle", hands=[PINOCHLE_HAND])
    set_open_hand(match, BID)
    add_hand(match, PINOCHLE_HAND)
    saved = standing(match)
    back(match)
    with writing():
        match.last_change = {"version": match.version, "action": "removed", "number": 2, "undoes": "saved"}
    assert named(match) == "the bid"
    forth(match)
    assert standing(match) == saved


def test_the_first_store_is_undone_to_its_start(tmp_path):
    shutil.copy(FIXTURES / "store.db", tmp_path / DATABASE_FILE)
    with create_app(Options(data=str(tmp_path))).app_context():
        match = db.session.scalars(select(Match).filter_by(id="corrected")).one()
        names = ["hand 3", "the changes to the match", "removing hand 3", "correcting hand 1"]
        assert names_all_the_way_back(match) == [*names, "hand 3", "the penalty or bonus", "hand 2", "hand 1"]
        assert (match.totals, match.dealer, match.rules["closing"]) == ([0, 0], 0, 100)
        db.engine.dispose()


def act_at_random(match, dice, ids):
    ids += [hand.id for hand in match.hands if hand.id not in ids]
    some = dice.choice(ids)
    acts = [
        lambda: add_hand(match, dice.choice([PINOCHLE_HAND, PINOCHLE_HAND, PENALTY])),
        lambda: correct_hand(match, some, dice.choice([{"written": [dice.randrange(99), 5]}, PENALTY])),
        lambda: ledger.remove_hand(match, some),
        lambda: restore_hand(match, some),
        lambda: set_open_hand(match, dice.choice([BID, {}])),
        lambda: change_match(match, {"state": dice.choice(["ended", "running", "running"])}),
        lambda: change_match(match, {"rules": {"target": dice.choice([900, 5000])}}),
        lambda: change_match(match, {"sides": [["Ada", dice.choice("XYZ")], ["Cy", "Di"]]}),
        lambda: change_match(match, {"dealer": dice.randrange(4)}),
    ]
    with suppress(Refused):
        dice.choice(acts)()


@pytest.mark.parametrize("seed", range(6))
def test_any_evening_is_undone_and_redone_exactly_and_its_export_comes_back(start, club, seed):
    match, dice, ids = start("pinochle", hands=[PINOCHLE_HAND] * 2), random.Random(seed), []
    past, future = [], []
    for _ in range(45):
        before, version, roll = standing(match), match.version, dice.random()
        if roll < 0.25 and past:
            back(match)
            future.append(before)
            assert standing(match) == past.pop()
        elif roll < 0.4 and future:
            forth(match)
            past.append(before)
            assert standing(match) == future.pop()
        else:
            act_at_random(match, dice, ids)
            if match.version != version:
                past, future = [*past, before], []
    other, content = Club(club.app), exported(club)
    assert imported(other, content).warnings == []
    assert (exported(other), json.loads(content)["format"]) == (content, 1)
    on_match(other, {"id": match.id}, names_all_the_way_back)
    assert imported(Club(club.app), exported(other)).warnings == []
