"""The rules stand alone, and each fault in the source can be put into words."""

import ast
import re
import subprocess
import sys
from itertools import product
from pathlib import Path

import companion
from companion.rules.reading import _CODES
from companion.words.faults import sentences

SOURCE = Path(companion.__file__).parent

# What the names in codes such as f"{kind}_off" stand for.
PARTS = {
    "kind": ["royal", "super", "semi"],
    "game": ["burraco", "pinochle"],
    "name": ["bidder", "bid", "meld"],
}


def test_the_rules_import_neither_flask_nor_sqlalchemy():
    script = """
import importlib, pkgutil, sys, companion.rules as rules
for module in pkgutil.walk_packages(rules.__path__, "companion.rules."):
    importlib.import_module(module.name)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=SOURCE.parent, text=True).split()
    assert "companion.rules.pinochle.tricks" in loaded
    assert not {"flask", "werkzeug", "sqlalchemy", "companion.words", "companion.store"} & set(loaded)


def codes(node):
    match node:
        case ast.Constant(value=code):
            return [code]
        case ast.IfExp(body=one, orelse=other):
            return codes(one) + codes(other)
        case ast.FormattedValue(value=ast.Name(id=name)):
            return PARTS.get(name, [])
        case ast.JoinedStr(values=parts):
            return ["".join(each) for each in product(*map(codes, parts))]
    return []


def faults_in_the_source():
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "fault":
                values = {keyword.arg for keyword in node.keywords}
                yield from ((code, values) for code in codes(node.args[0]))


def placeholders(code):
    return set(re.findall(r"%\((\w+)\)s", sentences()[code]))


def test_every_fault_has_a_sentence_whose_placeholders_it_fills():
    faults = list(faults_in_the_source())
    assert {"royal_off", "bid_missing", "pinochle_table", "only_wilds"} <= {code for code, _ in faults}
    assert [code for code, _ in faults if code not in sentences()] == []
    # A call that passes **values can't be judged from the source.
    assert [code for code, values in faults if None not in values and placeholders(code) - values] == []


def test_every_fault_of_type_has_a_sentence_that_needs_at_most_the_fields_name():
    from_pydantic = [*_CODES.values(), "wrong_type"]
    assert all(placeholders(code) <= {"name"} for code in from_pydantic)
