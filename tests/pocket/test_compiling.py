import ast
from dataclasses import fields

from companion.pocket.building.compiling import WithoutHints

LIBRARY = """
import typing as t
from dataclasses import dataclass

if t.TYPE_CHECKING:
    import only_for_the_checker
else:
    Points = int

if not t.TYPE_CHECKING:
    TARGET = 2005

@dataclass
class Hand:
    points: Points = 0

    @t.overload
    def plus(self, more: Unknown) -> Unknown: ...

    def plus(self, more: Unknown = 5, *rest: Unknown, times: Unknown = 1) -> Unknown:
        return (self.points + more) * times
"""


def test_a_library_works_the_same_without_its_hints():
    code = compile(WithoutHints().visit(ast.parse(LIBRARY)), "library.py", "exec")
    names = {}
    exec(code, names)

    hand = names["Hand"](100)
    assert (hand.plus(), hand.plus(10, times=2), names["TARGET"]) == (105, 220, 2005)
    assert [(field.name, field.type) for field in fields(hand)] == [("points", int)]
    assert not hand.plus.__annotations__
    assert hand.__doc__ == "Hand"
    assert hand.plus.__code__.co_firstlineno == 20
