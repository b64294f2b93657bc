"""The published description, and schemathesis's tries against it. FUZZ_TIMES=50 makes a long run."""

import os
import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from companion.web.api.openapi.operations import OPERATIONS, operations_at
from companion.web.api.openapi.schemas import answer_shapes
from tests.driver import PAIRS, Club
from tests.evenings import Torneo
from tests.web import routes
from tests.web.evening import PLAYED

ADDRESS = "/api/v1/openapi.json"
EXAMPLES = 15 * int(os.environ.get("FUZZ_TIMES", 1))
CONFORMS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
ANSWERS = {name: TypeAdapter(shape) for name, shape in answer_shapes().items()}
COUNTING = operations_at("/api/v1/melds/<game>", "api.melds.count")
BY_NAME = {operation.name: operation for operation in (*OPERATIONS.values(), *COUNTING.values())}
WITH_BODY = [name for name, operation in BY_NAME.items() if operation.body]
# A made-up id or If-Match ends a request early, so most have neither.
STRAYS = [None, None, None, None, "id", "version"]

fuzzing = settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))


def an_evening(club, game):
    return {"tournament_id": Torneo(club, 2, game=game).finish_round().id, "round": 1, "table": 1}


class Api:
    """The API as schemathesis knows it from the description, with a group to play in."""

    def __init__(self, app):
        self.club, self.calls = Club(app), 0
        self.schema = schemathesis.openapi.from_wsgi(ADDRESS, app)

    def operation(self, name):
        return self.schema.find_operation_by_id(name)

    def aim(self, case, game):
        """Points the case at a real match and hand."""
        if "{match_id}" in case.path:
            match = self.club.start(game, hands=[PLAYED[game]])
            ids = {"match_id": match["id"], "hand_id": match["hands"][0]["id"]}
            case.path_parameters = {name: id for name, id in ids.items() if name in case.path}
        elif "{tournament_id}" in case.path:
            ids = an_evening(self.club, game)
            case.path_parameters = {name: id for name, id in ids.items() if f"{{{name}}}" in case.path}
        return case

    def send(self, case, key=None):
        # From ever new addresses, to stay under the limit on new groups.
        self.calls += 1
        answer = case.call(
            headers={
                "Authorization": f"Bearer {key or self.club.keys['owner']}",
                "Accept-Encoding": "identity",
            },
            environ_overrides={"REMOTE_ADDR": f"2001:db8:f:{self.calls % 0xFFFF:x}::1"},
        )
        case.validate_response(answer, checks=CONFORMS)
        # The published schemas leave room for new fields; these shapes don't.
        shape = BY_NAME[case.operation.definition.raw["operationId"]].answer
        if answer.status_code != 204:
            ANSWERS[shape if answer.status_code < 400 else "Error"].validate_python(answer.json())
        return answer


@pytest.fixture(scope="module")
def api(app):
    return Api(app)


@pytest.fixture(scope="module")
def description(app):
    return app.test_client().get(ADDRESS).json


def described(description):
    return {
        (method.upper(), path): operation
        for path, methods in description["paths"].items()
        for method, operation in methods.items()
    }


def test_the_description_is_valid_openapi(api, description):
    assert description["openapi"].startswith("3.1.")
    api.schema.validate()


def test_it_describes_every_route_of_the_api_and_says_which_need_a_key(app, description):
    ours = [call for call in routes.calls(app) if call[0].rule.startswith(("/api/", "/healthz"))]
    is_open = {
        (method, re.sub(r"<\w+:(\w+)>", r"{\1}", rule.rule.replace("<game>", game))): (
            routes.need_of(rule, method) == routes.ANYONE
        )
        for rule, method in ours
        for game in PLAYED
    }
    assert {call: each.get("security") == [] for call, each in described(description).items()} == is_open
    assert {*OPERATIONS, "api.melds.count"} == {rule.endpoint for rule, _ in ours}


def test_every_link_can_be_followed(club, description):
    operations = {each["operationId"]: (*call, each) for call, each in described(description).items()}

    def call(name, ids):
        method, path, _ = operations[name]
        examples = BY_NAME[name].all_examples() or {"none": None}
        return club.client.open(path.format(**ids), method=method, json=next(iter(examples.values())))

    links = [
        (name, link)
        for name in ("startMatch", "listMatches", "addHand")
        for link in operations[name][2]["responses"]["200"]["links"].values()
    ]
    for name, link in links:
        answer, ids = call(name, {"match_id": club.start()["id"]}).json, {}
        for parameter, expression in link["parameters"].items():
            ids[parameter] = answer
            for step in expression.removeprefix("$response.body#/").split("/"):
                ids[parameter] = ids[parameter][int(step) if step.isdigit() else step]
        assert call(link["operationId"], ids).status_code < 300, (name, link)
    assert {link["operationId"] for _, link in links} == {
        n for n, o in operations.items() if "{match_id}" in o[1]
    }


@pytest.mark.parametrize("name", BY_NAME)
def test_every_example_succeeds_as_described(api, name):
    for title, body in (BY_NAME[name].all_examples() or {"": None}).items():
        sent = {} if body is None else {"body": body, "media_type": "application/json"}
        case = api.aim(api.operation(name).Case(**sent), title if title in PLAYED else "burraco")
        assert api.send(case).status_code == BY_NAME[name].successes[0]


def test_refusals_are_as_described(api):
    def status(name, key=None, **parts):
        return api.send(api.aim(api.operation(name).Case(**parts), "burraco"), key).status_code

    assert status("readMatch", "wrong") == 401
    assert status("binMatch", api.club.keys["viewer"]) == 403
    assert status("binMatch", headers={"If-Match": '"1"'}) == 412
    assert status("addHand", body={"written": [0, 0], "number": 9}, media_type="application/json") == 409
    assert status("addHand", body={"note": "x" * 70_000}, media_type="application/json") == 413


@pytest.mark.parametrize("name", [name for name in BY_NAME if name not in ("describeApi", "checkHealth")])
@fuzzing
@given(data=st.data(), game=st.sampled_from(sorted(PLAYED)), stray=st.sampled_from(STRAYS))
def test_whatever_fits_the_description_is_answered_as_described(api, name, data, game, stray):
    case = data.draw(api.operation(name).as_strategy())
    if stray != "version":
        case.headers = {}
    api.send(case if stray == "id" else api.aim(case, game))


@pytest.mark.parametrize("name", [name for name in WITH_BODY if name != "correctHand"])
@fuzzing
@given(data=st.data(), game=st.sampled_from(sorted(PLAYED)))
def test_a_body_that_breaks_the_description_is_refused(api, name, data, game):
    # With the other parts given, the body is the part that is broken.
    strategy = api.operation(name).as_strategy(GenerationMode.NEGATIVE, headers={"If-Match": "*"})
    case = data.draw(strategy.filter(breaks_its_body))
    assert api.send(api.aim(case, game)).status_code in (400, 422)


def breaks_its_body(case):
    parts = case.meta.components.items()
    return any(place == "body" and part.mode == GenerationMode.NEGATIVE for place, part in parts)


@pytest.mark.parametrize("name", [name for name in WITH_BODY if name != "createGroup"])
def test_real_bodies_with_a_few_generated_fields_get_past_the_checks(api, name):
    """A body made from the schemas alone is seldom a possible hand, and so stops short of the store."""
    examples, statuses = sorted(BY_NAME[name].all_examples().items()), []

    @settings(fuzzing, max_examples=2 * EXAMPLES)
    @given(api.operation(name).as_strategy(), st.sampled_from(examples), st.data())
    def blend(case, example, data):
        title, real = example
        chosen = data.draw(st.lists(st.sampled_from(sorted(case.body)), max_size=2)) if case.body else []
        case.headers, case.body = {}, real | {field: case.body[field] for field in chosen}
        game = title if title in PLAYED else data.draw(st.sampled_from(sorted(PLAYED)))
        statuses.append(api.send(api.aim(case, game)).status_code)

    blend()
    assert sum(status < 300 for status in statuses) > len(statuses) / 5


def places(value, path=()):
    yield path
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inside:
        yield from places(each, (*path, key))


def replaced(value, path, odd):
    if not path:
        return odd
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], odd)
    return copy


@pytest.mark.parametrize("name", WITH_BODY)
def test_what_json_holds_and_a_database_cannot_is_refused_wherever_it_stands(club, description, name):
    """Schemathesis writes no lone surrogates."""
    ((method, path),) = (call for call, each in described(description).items() if each["operationId"] == name)
    for title, body in BY_NAME[name].all_examples().items():
        game = title if title in PLAYED else "burraco"
        match = club.start(game, PAIRS, [PLAYED[game]])
        address = path.format(match_id=match["id"], hand_id=match["hands"][0]["id"], **an_evening(club, game))
        for place in places(body):
            for odd in ("\ud800", "a\0", 10**30, {"\ud800": 1}):
                answer = club.client.open(address, method=method, json=replaced(body, place, odd))
                assert answer.status_code == 422, (place, odd)
                assert not re.search("[\ud800-\udfff]", answer.json["error"]["message"]), (place, odd)
