"""Large bodies, sent to a real server."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest

from companion.options import Options
from companion.transfer.limits import LARGEST_FILE, MEGABYTE
from companion.web import LARGEST_BODY
from tests.driver import PAIRS
from tests.processes import COMPANION, PATIENCE, LongMatch, Server, environment
from tests.store.sickness import limit_files, linux_only

FORM = "multipart/form-data; boundary=edge"
MATCHES = "/api/v1/matches"


@pytest.fixture(scope="module")
def server(empty_store, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    server = Server([*COMPANION, "--port=0"], folder, environment(empty_store(hosted=True)))
    yield server
    server.end()
    assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def keys(server):
    group = server.ask("POST", "/api/v1/groups", {}).json
    return {"scorer": group["scorer_key"], "viewer": group["viewer_key"], "wrong": "0" * 32, "none": None}


def upload(matches=1, padding=0):
    content = json.dumps(
        {
            "format": 1,
            "matches": [
                {"id": f"m{padding}-{number}", "game": "burraco", "sides": PAIRS} for number in range(matches)
            ],
        }
    )
    head = '--edge\r\nContent-Disposition: form-data; name="file"; filename="export.json"\r\n\r\n'
    return f"{head}{content}{' ' * padding}\r\n--edge--\r\n".encode()


def post(server, path, body, key, kind=FORM):
    """With the key as a browser sends it. A list goes in chunks."""
    headers = {"Content-Type": kind, "Cookie": f"companion_keys={key}", "Sec-Fetch-Site": "same-origin"}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
        connection.request("POST", path, body, headers)
        answer = connection.getresponse()
        return answer.status, answer.read().decode()


def begin(server, path, key, *headers, start=b""):
    """The first line of the answer to a request that is never finished."""
    lines = [f"POST {path} HTTP/1.1", "Host: 127.0.0.1", "Content-Type: application/json", *headers]
    lines.append(f"Authorization: Bearer {key}" if key else "Sec-Fetch-Site: same-origin")
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client:
        client.sendall("\r\n".join([*lines, "", ""]).encode() + start)
        with client.makefile("rb") as answer:
            return int(answer.readline().split()[1])


@pytest.mark.parametrize(
    ("path", "who", "status"),
    [
        ("/data", "none", 401),
        ("/data", "wrong", 401),
        ("/data", "viewer", 403),
        ("/api/v1/groups", "none", 413),
        (MATCHES, "scorer", 413),
    ],
)
def test_a_large_body_is_refused_before_it_has_come(server, keys, path, who, status):
    key, length, chunked = keys[who], f"Content-Length: {LARGEST_FILE}", "Transfer-Encoding: chunked"
    assert begin(server, path, key, length) == status
    assert begin(server, path, key, length, "Expect: 100-continue") == status
    assert begin(server, path, key, chunked, start=b"fffffff\r\n" + b" " * (LARGEST_BODY + 1)) == status
    assert begin(server, path, key, chunked, start=b"0" * MEGABYTE) == status


def test_a_scorer_may_send_a_file_of_the_stated_size_and_no_more(server, keys):
    for size, status in ((LARGEST_FILE + 1000, 100), (2 * LARGEST_FILE, 413)):
        headers = (f"Content-Length: {size}", "Expect: 100-continue")
        assert begin(server, "/data", keys["scorer"], *headers) == status


@pytest.mark.parametrize("chunked", [False, True])
def test_a_scorers_large_import_is_taken_in(server, keys, chunked):
    body = upload(padding=3 * MEGABYTE + chunked)
    pieces = [body[at : at + 5000] for at in range(0, len(body), 5000)]
    status, page = post(server, "/data", pieces if chunked else body, keys["scorer"])
    assert status == 200
    assert "1 match was imported" in page


@pytest.mark.parametrize("chunked", [False, True])
def test_the_usual_limit_is_exact_and_a_client_that_sends_it_all_still_gets_the_answer(server, keys, chunked):
    for size, status in ((LARGEST_BODY, 201), (LARGEST_BODY + 1, 413), (20 * MEGABYTE, 413)):
        body = json.dumps({"game": "burraco", "sides": PAIRS}).encode().ljust(size)
        answer = post(server, MATCHES, [body] if chunked else body, keys["scorer"], "application/json")
        assert answer[0] == status
    assert json.loads(answer[1])["error"]["code"] == "too_large_a_request"


def test_a_dropped_body_is_not_read_as_the_next_request(server):
    inside = b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n" * 5000
    head = f"POST /nowhere HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(inside)}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client:
        client.sendall(head.encode() + inside)
        with client.makefile("rb") as answers:
            assert answers.read().count(b"HTTP/1.1 ") == 1


@linux_only
@pytest.mark.parametrize(
    ("matches", "padding", "room"),
    [(1, 2 * MEGABYTE, 400_000), (1, 515_000, 400_000), (2000, 0, 100_000), (2000, 0, 1_000_000)],
    ids=["as it arrives", "as the form is read", "as it is scored", "as it is stored"],
)
def test_an_import_that_fills_the_disk_says_so_and_works_once_there_is_room(
    launch, tmp_path, matches, padding, room
):
    server = launch(Options(data=str(tmp_path), hosted=True))
    key, body = LongMatch(server).key, upload(matches, padding)
    limit_files(server, room)
    status, page = post(server, "/data", body, key)
    assert status == 507
    assert "its disk is full" in page
    assert "Nothing was imported" in page

    limit_files(server, None)
    status, page = post(server, "/data", body, key)
    assert status == 200
    assert "already here" not in page
    assert "Traceback" not in server.output
