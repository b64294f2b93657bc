"""No confirmed hand is lost or doubled, whatever happens to the server."""

import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest

from companion.options import Options
from tests.processes import LongMatch, eventually, posix_only, private_postgres

WRITERS = 16


def all_at_once(write):
    with ThreadPoolExecutor(WRITERS) as pool:
        return list(pool.map(write, range(WRITERS)))


@pytest.mark.parametrize("processes", [1, 2])
def test_sixteen_writers_racing_on_one_match_each_get_their_hands_in_once(launch, empty_store, processes):
    store = empty_store(hosted=True)
    servers = [launch(store) for _ in range(processes)]
    match = LongMatch(servers[0])
    together = threading.Barrier(WRITERS, timeout=60)

    def send(writer, hand_id, **facts):
        together.wait()
        return match.add(servers[writer % processes], hand_id, **facts).status

    own = all_at_once(lambda writer: [send(writer, f"own-{writer}-{turn}") for turn in range(4)])
    assert own == [[201] * 4] * WRITERS

    retried = all_at_once(lambda writer: send(writer, "retried"))
    assert Counter(retried) == {201: 1, 200: WRITERS - 1}

    same_hand = all_at_once(lambda writer: send(writer, f"same-{writer}", number=4 * WRITERS + 2))
    assert Counter(same_hand) == {201: 1, 200: WRITERS - 1}

    confirmed = [f"own-{writer}-{turn}" for writer in range(WRITERS) for turn in range(4)]
    confirmed += ["retried", f"same-{same_hand.index(201)}"]
    assert sorted(match.hand_ids(servers[-1])) == sorted(confirmed)


def test_every_confirmed_hand_is_there_once_after_the_server_is_killed_under_writes(launch, empty_store):
    store = empty_store(hosted=True)
    server = launch(store)
    match = LongMatch(server)
    sent, confirmed = [], []

    def write_until_it_dies(server, writer):
        with suppress(OSError, HTTPException):
            for turn in range(100):
                sent.append(hand_id := f"{server.process.pid}-{writer}-{turn}")
                assert match.add(server, hand_id).status == 201
                confirmed.append(hand_id)

    for enough in (20, 60):
        with ThreadPoolExecutor(WRITERS) as pool:
            writers = [pool.submit(write_until_it_dies, server, writer) for writer in range(WRITERS)]
            eventually(lambda enough=enough: len(confirmed) >= enough)
            server.process.kill()
        for writer in writers:
            writer.result()
        server = launch(store)
        stored = match.hand_ids(server)
        assert len(stored) == len(set(stored))
        assert set(confirmed) <= set(stored) <= set(sent)

    # Phones send again whatever got no answer.
    unanswered = set(sent) - set(confirmed)
    assert unanswered
    for hand_id in unanswered:
        assert match.add(server, hand_id).status == (200 if hand_id in stored else 201)
    assert sorted(match.hand_ids(server)) == sorted(sent)


def assert_not_saved(answer):
    assert answer.status == 503
    assert answer.json["error"]["message"].startswith("Not saved")


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_is_answered_not_saved_and_needs_no_restart(launch, tmp_path):
    import resource

    server = launch(Options(data=str(tmp_path), hosted=True))
    match = LongMatch(server)
    assert match.add(server, "before").status == 201

    # Room for a part of the next write, so that it fails halfway.
    full = (tmp_path / "companion.sqlite3-wal").stat().st_size + 1000
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, usual[1]))
    for _ in range(2):
        assert_not_saved(match.add(server, "during"))
    assert match.hand_ids(server) == ["before"]

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert match.add(server, "during").status == 201
    assert match.hand_ids(server) == ["before", "during"]
    assert match.key not in server.output


@posix_only
def test_a_stopped_database_is_answered_not_saved_and_needs_no_restart(launch):
    with private_postgres() as postgres:
        server = launch(Options(database=postgres.url, hosted=True))
        match = LongMatch(server)
        assert match.add(server, "before").status == 201

        postgres.stop()
        assert_not_saved(match.add(server, "during"))
        assert server.ask("GET", f"/matches/{match.id}/share", key=match.key).status == 503
        assert server.ask("GET", "/healthz").status == 503

        postgres.start()
        assert match.add(server, "during").status == 201

        # A restart between two requests costs neither of them.
        postgres.stop()
        postgres.start()
        assert match.hand_ids(server) == ["before", "during"]
        assert match.key not in server.output
