"""A lean HTTP client. Time spent in the client would flatter a ratio and starve the server under load."""

import asyncio
import gzip
from collections.abc import Awaitable, Callable, Hashable
from random import Random
from statistics import median
from time import perf_counter
from typing import NamedTuple, TypeVar

PATIENCE = 10
WARM_UP = 5

Name = TypeVar("Name", bound=Hashable)


class WrongAnswer(Exception):
    pass


class Answer(NamedTuple):
    headers: dict[str, str]
    text: str
    milliseconds: float
    """From the first byte sent to the last byte read."""

    def holding(self, *texts: str) -> "Answer":
        if missing := [text for text in texts if text not in self.text]:
            raise WrongAnswer(f"{missing} is not in {self.text[:300]!r}")
        return self


class Connection:
    """Kept alive, and opened again when the server has closed it."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, headers: dict[str, str], form: str | None = None) -> Answer:
        """A GET, or with a form a POST. Anything but 200 is a wrong answer."""
        lines = [f"{'GET' if form is None else 'POST'} {path} HTTP/1.1", f"Host: 127.0.0.1:{self.port}"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        if form is not None:
            lines += [
                f"Origin: http://127.0.0.1:{self.port}",
                "Content-Type: application/x-www-form-urlencoded;charset=UTF-8",
                f"Content-Length: {len(form)}",
            ]
        try:
            async with asyncio.timeout(PATIENCE):
                return await self._exchange("\r\n".join([*lines, "", form or ""]).encode())
        except BaseException:
            self.close()
            raise

    async def _exchange(self, request: bytes) -> Answer:
        if not self._streams or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        started = perf_counter()
        writer.write(request)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        body = await reader.readexactly(int(headers["content-length"]))
        milliseconds = 1000 * (perf_counter() - started)
        text = (gzip.decompress(body) if "content-encoding" in headers else body).decode()
        if status.split()[1] != "200":
            raise WrongAnswer(f"{status} to {request[:80]!r}: {text[:300]!r}")
        if headers.get("connection") == "close":
            self.close()
        return Answer(headers, text, milliseconds)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


async def medians(
    requests: dict[Name, Callable[[], Awaitable[Answer]]], rounds: int, seconds: float = 20
) -> dict[Name, float]:
    """In milliseconds. The requests take shuffled turns, so that a busy moment slows them alike."""
    times: dict[Name, list[float]] = {name: [] for name in requests}
    random, stop = Random(1), perf_counter() + seconds
    for done in range(WARM_UP + rounds):
        if done >= 2 * WARM_UP and perf_counter() > stop:
            break
        for name in random.sample(list(requests), len(requests)):
            times[name].append((await requests[name]()).milliseconds)
    return {name: median(each[WARM_UP:]) for name, each in times.items()}
