import builtins
import collections
import dataclasses
import re

import pytest

from companion.pocket import precompiled
from companion.pocket.precompiled import Precompiled


def start():
    re.purge()

    @dataclasses.dataclass(frozen=True, order=True)
    class Card:
        rank: int
        suit: str = "H"

    side = collections.namedtuple("Side", "name points")("Ada", 5)
    found = re.compile(r"(?P<rank>10|[2-9jqka])([♠♥])", re.IGNORECASE).search("a Q♥")
    return (
        [dataclasses.astuple(card) for card in sorted([Card(9), Card(3, "S")])],
        repr(side),
        (found["rank"], found[2], found.re.flags),
        re.findall(rb"\d+", b"20 05"),
        eval(compile("2000 + 5", "<target>", "eval")),
    )


def test_a_start_that_was_recorded_compiles_nothing_and_gives_the_same(tmp_path, monkeypatch):
    at_build = Precompiled(tmp_path / "kept")
    with at_build.in_use():
        recorded = start()
    at_build.save()

    monkeypatch.setattr(precompiled, "_compile_code", None)
    monkeypatch.setattr(precompiled, "_compile_pattern", None)
    with Precompiled(tmp_path / "kept").in_use():
        on_phone = start()
    assert on_phone == recorded == start()
    assert {"<string>", "<target>", re.IGNORECASE} <= {key[1] for key in at_build.kept}


def test_a_pattern_is_kept_apart_from_the_same_one_with_other_flags(tmp_path):
    with Precompiled(tmp_path / "kept").in_use():
        re.purge()
        assert re.match("burraco", "BURRACO", re.IGNORECASE)
        assert not re.match("burraco", "BURRACO")


def test_python_is_as_before_after_a_start_that_fails(tmp_path):
    modules = (builtins, collections, dataclasses, re._compiler)
    before = [dict(vars(module)) for module in modules]
    with pytest.raises(re.error), Precompiled(tmp_path / "kept").in_use():
        re.compile("(")
    assert [vars(module) for module in modules] == before
