import pytest

from tests.driver import Club


def duel(club, one, other="Bo"):
    return club.start(sides=[[one], [other]], hands=[{"written": [2100, 0]}])


def first(match):
    return match["players"][0][0]


def test_a_new_name_reaches_every_match_the_bin_and_the_other_phones(club, listed):
    match, binned = duel(club, "Marai"), duel(club, " MARAI ")
    club.call("DELETE", f"matches/{binned['id']}")
    assert club.client.post(f"/players/{first(match)}/name", data={"name": " Maria "}).status_code == 303
    club.client.post(f"/matches/{binned['id']}/restore")
    renamed = {"sides": [["Maria"], ["Bo"]], "version": match["version"] + 1}
    assert club.read(match) == match | renamed
    assert club.read(binned)["sides"] == renamed["sides"]
    assert (len(listed(q="maria")), listed(q="marai")) == (2, [])
    assert first(duel(club, "maria")) == first(match)


def test_a_name_can_change_only_its_case(club):
    match = duel(club, "åse")
    club.client.post(f"/players/{first(match)}/name", data={"name": "Åse"})
    assert club.read(match)["sides"][0] == ["Åse"]


@pytest.mark.parametrize(
    ("name", "status", "message"),
    [("bo", 409, "already a player called Bo"), (" ", 422, "Type a name"), ("x" * 41, 422, "40")],
)
def test_a_refused_name_is_explained_and_kept(club, name, status, message):
    match = duel(club, "Ada")
    answer = club.client.post(f"/players/{first(match)}/name", data={"name": name})
    assert answer.status_code == status
    assert message in answer.text.partition('class="fault"')[2]
    assert f'value="{name}"' in answer.text
    assert club.read(match) == match


def test_merging_makes_one_player_of_two_even_on_a_double_tap(club, listed):
    short, full = duel(club, "Mari"), duel(club, "Maria")
    for _ in range(2):
        answer = club.client.post(f"/players/{first(short)}/merge", data={"into": first(full)})
        assert answer.location == f"/players/{first(full)}"
    assert club.read(short) == short | {key: full[key] for key in ("sides", "players")} | {"version": 3}
    assert listed(player=first(full)) == [full["id"], short["id"]]
    assert "2 of 2" in club.client.get(answer.location).text
    assert club.client.get(f"/players/{first(short)}").status_code == 404


def test_a_player_merges_with_neither_an_opponent_nor_themselves_nor_a_stranger(app, club):
    match, stranger = duel(club, "Ada"), first(duel(Club(app), "Cy"))
    others = {match["players"][1][0]: "sat in the same match", first(match): "another", stranger: "another"}
    for into, message in others.items():
        answer = club.client.post(f"/players/{first(match)}/merge", data={"into": into})
        assert answer.status_code == 422
        assert message in answer.text.partition('class="fault"')[2][:200]
    assert club.read(match) == match


def test_two_marias_are_told_apart_a_few_matches_at_a_time(club, listed):
    one, two, three = (duel(club, "Maria") for _ in range(3))
    for match in (one, one, three):
        answer = club.client.post(
            f"/players/{first(one)}/split", data={"name": "Maria R", "chosen": match["id"]}
        )
    other = answer.location.rpartition("/")[2]
    assert (listed(player=other), listed(player=first(one))) == ([three["id"], one["id"]], [two["id"]])
    assert club.read(one) == one | {
        "sides": [["Maria R"], ["Bo"]],
        "players": [[other], one["players"][1]],
        "version": one["version"] + 1,
    }
    assert club.read(two) == two


@pytest.mark.parametrize(
    ("name", "chosen", "message"),
    [
        ("maria", "own", "tells them apart"),
        ("Bo", "own", "sat in the same match"),
        ("Maria R", None, "Tick the matches"),
        ("Maria R", "others", "no longer this player"),
    ],
)
def test_a_refused_split_changes_nothing(club, name, chosen, message):
    matches = {"own": duel(club, "Maria"), "others": duel(club, "Cy")}
    form = {"name": name, "chosen": [matches[chosen]["id"]] if chosen else []}
    answer = club.client.post(f"/players/{first(matches['own'])}/split", data=form)
    assert answer.status_code in (409, 422)
    assert message in answer.text
    assert (" checked" in answer.text) == (chosen == "own")
    assert [club.read(match) for match in matches.values()] == list(matches.values())
    assert "Maria R" not in club.client.get("/players").text
