"""Putting the description together from the routes, their operations and the schemas."""

import re
from functools import lru_cache

from werkzeug.routing import Map, Rule

from companion import __version__
from companion.matches.starting import ID_SCHEMA
from companion.rules.reading import Json
from companion.web.api.openapi.operations import OPERATIONS, Operation, operations_at
from companion.web.api.openapi.schemas import SCHEMAS, schemas
from companion.web.cookies import COOKIE

CONDITIONAL = ("PUT", "PATCH", "DELETE")
REFUSALS = {
    400: "The body is not JSON, or the server is not known by this name.",
    401: "No key, or a wrong one.",
    403: "The key is too weak, a cookie came from another site, or groups are by invitation.",
    404: "There is no such thing in this key's reach.",
    409: "It disagrees with what is stored, or the match is over or full.",
    412: "The match has moved on from the version in If-Match.",
    413: "The body is too large.",
    422: "The input is ill-typed or impossible. The schemas give its form; the match's rules judge the rest.",
    429: "Too many new groups or wrong keys from this address.",
    503: "The database did not answer.",
}
_REFUSAL_HEADERS = {401: "WWW-Authenticate", 429: "Retry-After"}
_SECURITY = {
    "key": {"type": "http", "scheme": "bearer", "description": "A group's key, or a table's."},
    "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE, "description": "Set by /join/KEY."},
}
_IF_MATCH = {
    "name": "If-Match",
    "in": "header",
    "description": "The version that the write is meant for, in double quotes, as in the ETag.",
    "schema": {"type": "string"},
}
_AFTER = {"name": "after", "in": "query", "description": "As `next` gives it.", "schema": ID_SCHEMA}
_NUMBER = {"type": "integer", "minimum": 1, "maximum": 9999}
# Where a match holds the ids that other routes take. A link can't count from the end, so it leads to hand 1.
_IN_MATCH = {"match_id": "/id", "hand_id": "/hands/0/id"}


@lru_cache(maxsize=1)
def describe(routes: Map) -> Json:
    ours = [rule for rule in routes.iter_rules() if rule.endpoint.startswith("api.")]
    paths: Json = {}
    for rule in ours:
        path = re.sub(r"<\w+:(\w+)>", r"{\1}", rule.rule)
        (method,) = (rule.methods or set()) - {"HEAD", "OPTIONS"}
        for each, operation in operations_at(path, rule.endpoint).items():
            paths.setdefault(each, {})[method.lower()] = _operation(operation, rule, method, ours)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Companion", "summary": "Scores of Burraco and Pinochle.", "version": __version__},
        "security": [{scheme: []} for scheme in _SECURITY],
        "paths": paths,
        "components": {
            "schemas": schemas(),
            "responses": {f"Refused{status}": _refusal(status) for status in REFUSALS},
            "securitySchemes": _SECURITY,
        },
    }


def _operation(operation: Operation, rule: Rule, method: str, routes: list[Rule]) -> Json:
    ids = sorted(rule.arguments - {"game"}, key=lambda name: rule.rule.index(f":{name}>"))
    parameters: list[Json] = [
        {"name": id, "in": "path", "required": True, "schema": ID_SCHEMA if id.endswith("_id") else _NUMBER}
        for id in ids
    ]
    refusals = {400, *operation.refusals, *([404] if ids else [])}
    described: Json = {
        "operationId": operation.name,
        "summary": operation.summary,
        "tags": [rule.endpoint.split(".")[1]],
        "parameters": parameters,
    }
    if operation.needs_key:
        refusals |= {401, 403, 429, 503}
    else:
        described["security"] = []
    if operation.paged:
        parameters.append(_AFTER)
    if method in CONDITIONAL and "match_id" in ids:
        parameters.append(_IF_MATCH)
        refusals.add(412)
    if operation.body:
        examples = {name: {"value": value} for name, value in operation.all_examples().items()}
        described["requestBody"] = {"required": True, "content": _json(operation.body, examples=examples)}
        refusals |= {403, 413, 422}
    responses = {str(status): _success(operation, rule, status, routes) for status in operation.successes}
    responses |= {str(status): {"$ref": f"#/components/responses/Refused{status}"} for status in refusals}
    return described | {"responses": responses}


def _success(operation: Operation, rule: Rule, status: int, routes: list[Rule]) -> Json:
    is_retry = status != operation.successes[0]
    response: Json = {"description": "A retry: nothing was saved again." if is_retry else "Done."}
    if operation.answer:
        response["content"] = _json(operation.answer)
    if operation.answer == "Match":
        # A match that was only just started has no hand to lead to.
        known = _IN_MATCH if rule.arguments else {"match_id": _IN_MATCH["match_id"]}
        response["headers"] = _headers("ETag") if rule.arguments else _headers("ETag", "Location")
        response["links"] = _links(routes, known)
    elif operation.answer == "Matches":
        response["links"] = _links(routes, {"match_id": "/matches/0/id"})
    return response


def _links(routes: list[Rule], known: dict[str, str]) -> Json:
    """To every operation whose path can be filled in from the answer."""
    links = {}
    for rule in routes:
        if rule.arguments and rule.arguments <= known.keys():
            name = OPERATIONS[rule.endpoint].name
            parameters = {id: f"$response.body#{known[id]}" for id in rule.arguments}
            links[name] = {"operationId": name, "parameters": parameters}
    return links


def _refusal(status: int) -> Json:
    headers = {"headers": _headers(_REFUSAL_HEADERS[status])} if status in _REFUSAL_HEADERS else {}
    return {"description": REFUSALS[status], "content": _json("Error"), **headers}


def _headers(*names: str) -> Json:
    return {name: {"required": True, "schema": {"type": "string"}} for name in names}


def _json(schema: str, **more: Json) -> Json:
    return {"application/json": {"schema": {"$ref": SCHEMAS + schema}, **more}}
