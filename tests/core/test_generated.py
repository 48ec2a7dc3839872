import inspect
from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest

from pacman.core.generated import quick_to_make


def point_class():
    @dataclass(frozen=True, slots=True)
    class Point:
        frame: int = field(default=7, kw_only=True)
        x: int
        y: int = 2

    return Point


def test_a_quick_class_is_made_as_the_usual_one_is():
    usual, quick = point_class(), quick_to_make(point_class())
    assert inspect.signature(quick) == inspect.signature(usual)
    assert repr(quick(1)).endswith("Point(frame=7, x=1, y=2)")
    assert replace(quick(1, 3, frame=4), x=5) == quick(x=5, y=3, frame=4)
    with pytest.raises(FrozenInstanceError):
        quick(1).x = 2
    with pytest.raises(TypeError, match=r"Point.__init__\(\) missing 1 required"):
        quick()


def test_a_class_whose_fields_need_a_call_is_refused():
    @dataclass(frozen=True, slots=True)
    class Bag:
        things: list = field(default_factory=list)

    with pytest.raises(TypeError, match="Bag needs the usual __init__"):
        quick_to_make(Bag)
