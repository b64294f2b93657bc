def test_players_are_recognised_and_two_of_one_name_are_two(start):
    first = start(sides=[["Øy", "Maria"], ["maria", ""]]).players
    second = start(sides=[[" øY "], ["MARIA"]]).players
    assert second == [[first[0][0]], [first[0][1]]]
    assert first[1][0] not in (None, first[0][1])
    assert first[1][1] is None
