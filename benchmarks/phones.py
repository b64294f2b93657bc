"""A phone on a home network: it asks as the scorepad's scripts do, and checks each answer."""

import re
from collections.abc import Iterator
from secrets import token_hex
from urllib.parse import urlencode

from benchmarks.servers import Site
from benchmarks.wire import Answer, Connection, WrongAnswer
from companion.web.cookies import COOKIE, RENEWED
from tests.driver import BURRACO_HAND

SCORES = (645, 85)
BROWSER = {
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36",
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "en-US,en;q=0.9",
}
BLANK_FORM = (
    {"way": "count", "closed": "0"}
    | dict.fromkeys(("play", "hand", "seen", "accepted", "by", "by_side", "note"), "")
    | {f"{name}.{side}": "" for name in ("penalty", "bonus") for side in (0, 1)}
    | {
        f"sides.{side}.{name}": "played" if name == "pozzetto" else ""
        for name in ("melds", "cards", "clean", "dirty", "pozzetto", "table", "hand")
        for side in (0, 1)
    }
)
# What each touch changes on the way to BURRACO_HAND. Each is followed by a preview.
TOUCHES = [
    ("closed", "0"),
    ("sides.0.clean", "1"),
    ("sides.0.dirty", "1"),
    *(("sides.0.table", typed) for typed in ("2", "24", "245")),
    ("sides.1.dirty", "1"),
    ("sides.1.pozzetto", "not_taken"),
    *(("sides.1.table", typed) for typed in ("1", "13", "130")),
    *(("sides.1.hand", typed) for typed in ("4", "45")),
]
WHOLE_HAND = BLANK_FORM | dict(TOUCHES)


def forms_while_typing() -> Iterator[dict[str, str]]:
    return (BLANK_FORM | dict(TOUCHES[: done + 1]) for done in range(len(TOUCHES)))


class Table:
    """A Burraco match that no number of hands will finish, or a club's table with its code."""

    def __init__(self, site: Site, hands: int = 0, match: dict | None = None, key: str = "") -> None:
        self.site, self.key = site, key
        self.match = match or site.club.start(rules={"target": 1_000_000}, hands=[BURRACO_HAND] * hands)
        self.url = f"/matches/{self.match['id']}"
        page = site.club.client.get(self.url).text
        self.stamp = re.search(r'data-stamp="(\w+)"', page)[1]
        self.poll_seconds = int((re.search(r'data-every="(\d+)"', page) or [0, 1000])[1]) / 1000
        self.hands, self.version = hands, self.match["version"]
        self.confirmed = [hand["id"] for hand in self.match["hands"]]

    def take_back(self) -> None:
        answer = self.site.club.call("DELETE", f"matches/{self.match['id']}/hands/{self.confirmed.pop()}")
        if answer.status_code >= 300:
            raise WrongAnswer(answer.text)
        self.hands -= 1

    def lost(self) -> int:
        """Confirmed hands that the store does not hold exactly once, with the right scores."""
        hands = self.site.club.read(self.match)["hands"]
        stored = [hand["id"] for hand in hands if tuple(hand["scores"]) == SCORES]
        return sum(stored.count(id) != 1 for id in self.confirmed)


class Phone:
    def __init__(self, site: Site, key: str = "") -> None:
        self.connection = Connection(site.port)
        self.origin = f"http://127.0.0.1:{site.port}"
        self.headers = BROWSER | {"Cookie": f"{COOKIE}={key or site.club.keys['scorer']}; {RENEWED}=1"}

    async def get(self, path: str, *texts: str, htmx: bool = False) -> Answer:
        more = {"HX-Request": "true"} if htmx else {"Accept": "text/html"}
        return (await self.connection.ask(path, self.headers | more)).holding(*texts)

    async def preview(self, table: Table, form: dict[str, str] = WHOLE_HAND) -> Answer:
        page = self.origin + table.url
        htmx = {"HX-Request": "true", "HX-Target": "note", "HX-Current-URL": page, "Referer": page}
        query = urlencode(form | dict.fromkeys(("number", "nth"), table.hands + 1) | {"id": token_hex(12)})
        answer = await self.connection.ask(f"{table.url}/preview?{query}", self.headers | htmx)
        scores = [f"<b>{score}</b>" for score in SCORES] if form == WHOLE_HAND else []
        return answer.holding('id="score-0"', 'id="score-1"', *scores)

    async def save(self, table: Table) -> Answer:
        id, number = token_hex(12), table.hands + 1
        place = {"number": number, "nth": number, "id": id, "mine": "".join(table.confirmed[-1:])}
        form = urlencode(WHOLE_HAND | place | {"focus": "sides.1.hand"})
        answer = await self.connection.ask(f"{table.url}/entry", self.on_scorepad(table), form)
        answer.holding('id="pad"', f"/hands/{id}", *(f">{score * number}</p>" for score in SCORES))
        table.hands, table.version = number, version_of(answer)
        table.confirmed.append(id)
        return answer

    async def poll(self, table: Table, seen: int) -> Answer:
        """Empty if the phone is up to date, and else a scorepad with every hand that was confirmed."""
        confirmed = table.version
        answer = await self.connection.ask(f"{table.url}/news?version={seen}&view=", self.on_scorepad(table))
        version = version_of(answer)
        if version < confirmed or (version == seen and answer.text):
            raise WrongAnswer(f"Version {version} after {confirmed}, with {answer.text[:300]!r}")
        return answer if version == seen else answer.holding('id="pad"', f'data-version="{version}"')

    def on_scorepad(self, table: Table) -> dict[str, str]:
        page = self.origin + table.url
        return self.headers | {"HX-Request": "true", "Companion-Forms": table.stamp, "Referer": page}


def version_of(answer: Answer) -> int:
    return int(answer.headers["companion-version"])
