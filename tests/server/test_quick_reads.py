"""Polls sent to a real server."""

import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from companion.options import Options
from companion.store.database import CONNECTIONS
from tests.processes import COMPANION, PATIENCE, LongMatch, Server, environment


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("server")


@pytest.fixture(scope="module")
def server(folder):
    server = Server([*COMPANION, "--port=0"], folder, environment(Options(data=folder, hosted=True)))
    yield server
    server.end()
    assert "Traceback" not in server.output


def test_a_poll_is_answered_while_every_thread_waits_to_save(server, folder):
    match, (store,) = LongMatch(server), folder.glob("*.sqlite3")
    with ThreadPoolExecutor(2 * CONNECTIONS) as phones, closing(sqlite3.connect(store)) as other_writer:
        other_writer.execute("BEGIN IMMEDIATE")
        saves = [phones.submit(match.add, server, f"hand-{n}") for n in range(2 * CONNECTIONS)]
        for _ in range(50):
            assert server.ask("GET", f"/matches/{match.id}/news?version=1", key=match.key).status == 200
        assert not any(save.done() for save in saves)
        other_writer.rollback()
    assert len(match.hand_ids(server)) == 2 * CONNECTIONS


def test_polls_sent_in_a_row_on_one_connection_are_all_answered(server):
    match = LongMatch(server)
    poll = (
        f"GET /matches/{match.id}/news HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {match.key}\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as phone:
        phone.sendall((f"{poll}\r\n" * 4 + f"{poll}Connection: close\r\n\r\n").encode())
        assert phone.makefile("rb").read().count(b"HTTP/1.1 200 OK") == 5
