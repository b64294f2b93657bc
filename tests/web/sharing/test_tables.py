import pytest

from companion.matches.groups import replace_keys
from companion.server import addresses
from companion.web.sharing import group_routes as groups
from companion.web.sharing import match_routes as tables
from tests.driver import BURRACO_HAND
from tests.phones import keys_on, keys_shown, phone_with, rematch, series_secret, status_of_match
from tests.web.sendings import form_at


def share(client, match):
    return client.get(f"/matches/{match['id']}/share")


def test_share_gives_a_link_that_scores_and_one_that_watches_this_table_alone(app, club):
    match, other = club.start(), club.start()
    scorer, viewer = (phone_with(app, key) for key in keys_shown(share(club.client, match)))
    hands = f"/api/v1/matches/{match['id']}/hands"
    assert [phone.post(hands, json=BURRACO_HAND).status_code for phone in (scorer, viewer)] == [201, 403]
    again = rematch(club, match)
    for phone in (scorer, viewer):
        assert [status_of_match(phone, each) for each in (match, again, other)] == [200, 200, 404]


def test_looking_at_share_changes_neither_the_links_nor_the_match(club):
    match = club.start()
    assert keys_shown(share(club.client, match)) == keys_shown(share(club.client, match)) != []
    assert club.read(match) == match


def test_a_late_comer_is_shown_no_key_to_earlier_matches(app, club):
    first = club.start()
    early = keys_shown(share(club.client, first))
    second = rematch(club, first)
    shown = keys_shown(share(phone_with(app, series_secret(club, second)), second))
    assert len(set(shown) - set(early)) == 2
    assert [status_of_match(club.client_with(key), first) for key in shown] == [404, 404]


def test_an_owner_on_localhost_shows_addresses_that_phones_can_reach(club, monkeypatch):
    match = club.start()
    monkeypatch.setattr(addresses, "phone_hosts", lambda _: ["192.168.1.7", "den.local"])
    page = share(club.client, match).text
    for host in ("192.168.1.7", "den.local"):
        assert f'href="http://{host}/join/{series_secret(club, match)}"' in page
    assert "localhost" not in page
    monkeypatch.setattr(addresses, "phone_hosts", lambda _: [])
    assert "Other phones can't open this address" in share(club.client, match).text


def test_replacing_a_tables_links_locks_out_its_phones_from_every_match_of_the_evening(app, club):
    first, elsewhere = club.start(), club.start()
    guest, neighbour = (phone_with(app, series_secret(club, match)) for match in (first, elsewhere))
    owner, second = phone_with(app, club.keys["owner"]), rematch(club, first)
    old = keys_shown(share(owner, second))
    new = keys_shown(form_at(owner, f"/matches/{second['id']}/share", "/replace").send())
    assert [status_of_match(club.client_with(key), second) for key in old + new] == [401, 401, 200, 200]
    assert [status_of_match(guest, match) for match in (first, second)] == [401, 401]
    assert status_of_match(neighbour, elsewhere) == 200


def test_a_guest_leaves_one_table_and_keeps_the_other(app, club):
    here, there = club.start(), club.start()
    phone = phone_with(app, series_secret(club, here), series_secret(club, there))
    phone.post(f"/matches/{here['id']}/share/leave")
    assert keys_on(phone) == [series_secret(club, there)]


@pytest.mark.parametrize(("module", "reader"), [(tables, "series_key"), (groups, "group_keys")])
def test_a_key_replaced_while_its_page_is_made_is_not_shown_the_new_ones(club, monkeypatch, module, reader):
    read = getattr(module, reader)

    def just_after_replacing(*arguments):
        replace_keys(club.pk)
        return read(*arguments)

    path = f"/matches/{club.start()['id']}/share" if module is tables else "/group"
    monkeypatch.setattr(module, reader, just_after_replacing)
    answer = club.client_with(club.keys["viewer"]).get(path)
    assert (answer.status_code, keys_shown(answer)) == (401, [])
