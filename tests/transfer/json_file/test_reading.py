import json

import ijson
import pytest

from companion.matches.presets import MOST_PRESETS
from companion.matches.undo import undo
from companion.transfer.intake.storing import _Bulk
from tests.driver import BURRACO_HAND, CLOSERS, PAIRS, Club
from tests.transfer.files import exported, imported, matches, on_match, refusal


@pytest.fixture
def export(played):
    return json.loads(exported(played))


def test_its_layout_and_the_order_of_its_keys_do_not_matter(played, export, club, monkeypatch):
    monkeypatch.setattr("companion.transfer.json_file.stream.LONGEST_PIECE", 97)
    imported(club, json.dumps(export, indent=1, sort_keys=True).encode("utf-16"))
    assert json.loads(exported(club)) == export


def test_matches_as_the_api_gives_them_are_enough(played, club):
    assert imported(club, {"format": 1, "matches": matches(played)}).warnings == []
    assert matches(club) == matches(played)


def test_a_hand_that_would_be_refused_today_still_comes_in_and_is_scored_again(club):
    hand = {"sides": [CLOSERS, CLOSERS], "scores": [1, 2]}
    file = {"format": 1, "matches": [{"game": "burraco", "sides": PAIRS, "hands": [hand]}]}
    [warning] = imported(club, file).warnings
    assert "“matches.0.hands.0.scores”: The file says 1 / 2, but the hand scores 645 / 645" in warning
    assert imported(club, file).added == 0
    assert matches(club)[0]["totals"] == [645, 645]


def test_a_match_that_has_moved_on_is_left_as_it_is(club):
    match = club.start()
    earlier = exported(club)
    match = club.play(match, BURRACO_HAND)
    [warning] = imported(club, earlier).warnings
    assert "already here with other hands" in warning
    assert matches(club) == [match]


def test_a_known_name_is_the_same_player_but_two_marias_stay_two(played, club):
    here = club.start(sides=[["ada"], ["Maria"]])["players"]
    imported(club, exported(played))
    assert club.read({"id": "alliance"})["players"][0] == here[0]
    marias = [side[0] for side in club.read({"id": "time"})["players"]]
    assert len({*marias, *here[1]}) == 3


def test_undo_goes_on_from_where_it_was(played, club):
    imported(club, exported(played))
    on_match(club, {"id": "corrected"}, lambda match: undo(match, match.last_change["version"]))
    assert len(club.read({"id": "corrected"})["hands"]) == 3


def test_a_version_that_is_too_low_cannot_clash_with_the_record(export, club):
    export["matches"][1]["version"] = 1
    imported(club, export)
    club.play(export["matches"][1], BURRACO_HAND)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("format", 3, "newer version"),
        ("format", "1", "at “format”"),
        ("players.1.name", "x" * 41, "at “players.1.name”: This is too long"),
        ("presets.0.rules.target", 0, "at “presets.0.rules.target”"),
        ("matches.6.id", "corrected", "“corrected” is there twice"),
        ("matches.6.hands.0.sides.1.table", 1.5, "at “matches.6.hands.0.sides.1.table”: Write a whole"),
        ("matches.0.hands.1.id", "one", "“one” is there twice"),
        ("matches.0.started_at", "0001-01-01T00:00+01:00", "date and time"),
        ("matches.0.revisions.2.version", 9, "record of changes"),
        ("matches.0.revisions.8.number", 40, "record of changes"),
        ("matches.0.revisions.1.after.id", "cards", "record of changes"),
        ("matches.0.revisions.5.before.sides", [], "at “matches.0.revisions.5.before.sides”"),
        ("matches.0.revisions.7.before.dealer", 9, "Seats count from 0 to 3"),
    ],
)
def test_a_bad_value_is_named_and_nothing_is_imported(export, club, path, value, message):
    *above, last = (int(step) if step.isdigit() else step for step in path.split("."))
    holder = export
    for step in above:
        holder = holder[step]
    holder[last] = value
    assert message in refusal(club, export)


def test_a_newer_file_is_told_as_such_before_anything_it_holds(club):
    assert "newer version" in refusal(club, {"clubs": {}, "matches": [{"game": "scopa"}], "format": 3})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 1,\n"matches": [\n{"game": "bur', "cut short at line 3"),
        ('{"format": 1, "matches": []} {}', "damaged"),
        ('// ours\n{"format": 1, "matches": []}', "damaged"),
        ('{"format": 1, "matches": [' + "[" * 100_000, "damaged"),
        ('{"format": 1, "matches": [' + "9" * 5000 + "]}", "damaged"),
        ('{"format": 1, "matches": [{"id": "a", "id": "b"}]}', "“id” is there twice"),
        ('{"id": "a", "game": "burraco"}', "not an export"),
        ("[]", "not an export"),
        ('{"format": 1,\n"matches": [\n{"id": "a" "game": 1},\n{}]}', "at line 3"),
        ('{"format": 1,\n"matches": [\n{"id": "\\x"}]}', "at line 3"),
        ('{"format": 1,\n"matches": [\n\n{\n"game": 1}]}', "Line 4, at “matches.0"),
    ],
    ids=range(11),
)
@pytest.mark.parametrize("backend", [ijson.backend, "python"])
def test_broken_json_is_refused(club, text, message, backend, monkeypatch):
    monkeypatch.setattr(ijson, "basic_parse_coro", ijson.get_backend(backend).basic_parse_coro)
    assert message in refusal(club, text)


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        ("files.LARGEST_FILE", "file is too large"),
        ("importing.MOST_MATCHES", "at most 2 matches"),
        ("intake.roster.MOST_PLAYERS", "the limit is 2"),
    ],
)
def test_sizes_have_limits(export, club, monkeypatch, limit, message):
    monkeypatch.setattr(f"companion.transfer.{limit}", 2)
    assert message in refusal(club, export)


def test_one_entry_has_a_limit_that_the_whole_file_may_pass(played, club, monkeypatch):
    content = exported(played).decode()
    monkeypatch.setattr("companion.transfer.json_file.stream.LONGEST_PIECE", 100)
    monkeypatch.setattr("companion.transfer.json_file.stream.LARGEST_MATCH", 1000)
    assert "entry at line 2 is too large" in refusal(club, '{"format": 1, "matches": [\n["' + "x" * 2000)
    monkeypatch.setattr("companion.transfer.json_file.stream.LARGEST_MATCH", len(content) // 2)
    assert imported(club, content).added == 7


def test_a_failure_while_storing_leaves_nothing(export, club, monkeypatch):
    insert = _Bulk.insert

    def fail_late(self, rows):
        insert(self, rows)
        if any(row.get("id") == "binned" for row in rows):
            raise OSError("The disk is full.")

    monkeypatch.setattr("companion.transfer.importing.BATCH", 2)
    monkeypatch.setattr(_Bulk, "insert", fail_late)
    with pytest.raises(OSError, match="full"):
        imported(club, export)
    assert exported(club) == exported(Club(club.app))


def test_presets_beyond_a_groups_limit_are_named_and_left_out(club):
    presets = [{"game": "burraco", "name": f"Table {n}", "rules": {}} for n in range(MOST_PRESETS + 1)]
    report = imported(club, {"format": 1, "presets": presets, "matches": []})
    assert report.presets == MOST_PRESETS
    assert f"“Table {MOST_PRESETS}” was left out" in report.warnings[0]
