"""A group whose names have 40 characters and whose totals have five digits."""

from tests.driver import Club

ENDINGS = ("wolfeschlegelsteinhausenbergerdorffmann", " Maria Anna Rosa del Monte di San Marco")
LONGEST_NAME = 40
HEAD_START = 10_000
TARGETS = {"burraco": 2005, "pinochle": 1500}


def lengthened(name):
    """One long word or many short ones, by turns."""
    return (name + ENDINGS[ord(name[0]) % 2])[:LONGEST_NAME]


def enlarged(body):
    body = dict(body)
    if "game" in body:
        who = "sides" if "sides" in body else "entrants"
        body[who] = [[lengthened(name) for name in side] for side in body[who]]
    for totals in {"result", "totals"} & set(body):
        body[totals] = [HEAD_START + abs(total) for total in body[totals]]
    if "game" in body and "sides" in body and "result" not in body:
        body["start"] = [HEAD_START] * len(body["sides"])
        body["rules"] = {"target": HEAD_START + TARGETS[body["game"]]} | body.get("rules", {})
    return body


class OutsizedClub(Club):
    def call(self, method, path, body=None, **options):
        return super().call(method, path, body and enlarged(body), **options)
