"""A group, driven through the API, and the hands that many tests play."""

from companion.matches.groups import create_group, group_keys

PAIRS = [["Ada", "Bo"], ["Cy", "Di"]]
THREE = [["Ada"], ["Bo"], ["Cy"]]

CLOSERS = {"clean": 1, "dirty": 1, "closed": True, "pozzetto": "played", "table": 245}
OTHERS = {"dirty": 1, "pozzetto": "not_taken", "table": 130, "hand": 45}
BURRACO_HAND = {"sides": [CLOSERS, OTHERS]}  # 645 and 85
PINOCHLE_HAND = {
    "bidder": 0,
    "bid": 300,
    "trump": "H",
    "meld": [180, 60],
    "tricks": [130, 120],
}  # 310 and 180


class Club:
    def __init__(self, app):
        self.app = app
        with app.app_context():
            group = create_group()
            self.pk, self.id = group.pk, group.id
            self.keys = {role: key.secret for role, key in group_keys(group.pk).items()}
        self.client = self.client_with(self.keys["owner"])

    def client_with(self, key):
        """A test client that sends this key, to pages too."""
        client = self.app.test_client()
        client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {key}"
        return client

    def call(self, method, path, body=None, **options):
        return self.client.open(f"/api/v1/{path}", method=method, json=body, **options)

    def start(self, game="burraco", sides=PAIRS, hands=(), **more):
        """The new match, after any hands."""
        answer = self.call("POST", "matches", {"game": game, "sides": sides, **more})
        assert answer.status_code == 201, answer.json
        return self.play(answer.json, *hands)

    def play(self, match, *hands):
        for hand in hands:
            answer = self.call("POST", f"matches/{match['id']}/hands", hand)
            assert answer.status_code == 201, answer.json
            match = answer.json
        return match

    def read(self, match):
        return self.call("GET", f"matches/{match['id']}").json
