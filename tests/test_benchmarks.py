"""The benchmarks ask as a phone does and get the right answers. Nothing is timed here."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.history_pages import PAGES, paths_on
from benchmarks.load import play_club
from benchmarks.phones import Phone, Table, forms_while_typing, version_of
from benchmarks.queries import queries
from benchmarks.servers import on_sqlite
from benchmarks.tapped_card import taps
from benchmarks.wire import WrongAnswer


@pytest.fixture(scope="module")
def site():
    with on_sqlite(matches=20) as site:
        yield site


def as_a_phone(site, play):
    async def run():
        phone = Phone(site)
        try:
            await play(phone)
        finally:
            phone.connection.close()

    # Once a browser test has run, Playwright's event loop holds this thread.
    with ThreadPoolExecutor(1) as elsewhere:
        elsewhere.submit(asyncio.run, run()).result()


def test_a_hand_is_previewed_saved_and_seen(site):
    table = Table(site, hands=1)

    async def play(phone):
        before = table.version
        assert (await phone.poll(table, before)).text == ""
        for form in forms_while_typing():
            await phone.preview(table, form)
        saved = await phone.save(table)
        assert 'id="blanks"' not in saved.text
        assert version_of(await phone.poll(table, before)) == before + 1

    as_a_phone(site, play)
    assert site.club.read(table.match)["totals"] == [1290, 170]
    assert table.lost() == 0


def test_taps_and_history_pages_hold_what_is_looked_for(site):
    pages = [(path, PAGES[name][1]) for name, path in paths_on(site).items()]

    async def play(phone):
        for path, text in pages:
            assert text in (await phone.get(path)).text
        for path, text in (tap for each in taps().values() for tap in each):
            assert text in (await phone.get(path, htmx=True)).text

    as_a_phone(site, play)


def test_a_missing_hand_and_a_refused_save_are_noticed(site):
    table = Table(site, hands=2)
    table.confirmed.append("never-stored")
    assert table.lost() == 1
    site.club.play(table.match, {"written": [10, 5]})
    with pytest.raises(WrongAnswer, match="409"):
        as_a_phone(site, lambda phone: phone.save(table))


def test_a_poll_with_no_news_is_one_query_outside_the_orm(site):
    table = Table(site, hands=1)
    headers = Phone(site).on_scorepad(table)
    assert queries(site, f"{table.url}/news?version={table.version}", headers) == (1, 0)
    assert queries(site, f"{table.url}/news?version=0", headers).through_orm > 0


def test_a_clubs_round_is_played_and_seen_with_nothing_lost(site):
    with ThreadPoolExecutor(1) as elsewhere:
        evening = elsewhere.submit(play_club, site, 1, hand_seconds=0.4).result()
    assert (evening.errors.total(), evening.lost, bool(evening.saved), "screen" in evening.times) == (
        0,
        0,
        True,
        True,
    )
