"""How long the answer to a tapped card takes, against the health check of the same server.

python -m benchmarks.tapped_card http://127.0.0.1:8000
"""

import sys
from http.client import HTTPConnection
from statistics import median
from time import perf_counter
from urllib.parse import urlencode, urlsplit

TARGET = 3.0
HEADERS = {"HX-Request": "true", "Accept-Encoding": "gzip, br", "Accept-Language": "en"}

PINOCHLE_HAND = ["AC", "JD", "9D", "AH", "10H", "KH", "QH", "JH", "9H", "AS", "AS", "QS"]
BURRACO_TABLE = "3S 4S 5S 6S 7S 8S 9S|KC KD KS JK|10C JC QC"
BURRACO_RUN = ["3H", "4H", "5H", "6H", "7H", "8H", "9H", "10H"]


def taps() -> dict[str, list[str]]:
    """Every tap of a whole Pinochle hand, and of a Burraco run beside three melds."""
    pinochle = [
        {"game": "pinochle", "cards": " ".join(PINOCHLE_HAND[:at]), "taps": f"card:{card}"}
        for at, card in enumerate(PINOCHLE_HAND)
    ]
    burraco = [
        {
            "melds": BURRACO_TABLE,
            "cards": " ".join(BURRACO_RUN[:at]),
            "suit": "H",
            "taps": f"rank:{card[:-1]}",
        }
        for at, card in enumerate(BURRACO_RUN)
    ]
    games = {"pinochle": pinochle, "burraco": burraco}
    return {game: [f"/melds?{urlencode(tap)}" for tap in each] for game, each in games.items()}


def measure(url: str, rounds: int = 600) -> dict[str, dict[str, float]]:
    """For each game, the median times in milliseconds and their ratio. The two requests take turns."""
    connection = HTTPConnection(urlsplit(url).netloc, timeout=10)

    def timed(path: str) -> float:
        start = perf_counter()
        connection.request("GET", path, headers=HEADERS)
        response = connection.getresponse()
        response.read()
        if response.status != 200:
            raise RuntimeError(f"{path} answered {response.status}")
        return (perf_counter() - start) * 1000

    results = {}
    for game, paths in taps().items():
        timed(paths[0])  # compiles the templates
        pairs = [(timed(paths[turn % len(paths)]), timed("/healthz")) for turn in range(rounds)]
        tap, health = (median(times) for times in zip(*pairs, strict=True))
        results[game] = {"tap_ms": tap, "healthz_ms": health, "ratio": tap / health}
    connection.close()
    return results


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    measured = measure(sys.argv[1])
    for name, each in measured.items():
        print(
            f"{name}: tap {each['tap_ms']:.2f} ms, /healthz {each['healthz_ms']:.2f} ms, {each['ratio']:.1f}x"
        )
    sys.exit(any(each["ratio"] > TARGET for each in measured.values()))
