from dataclasses import dataclass, field, make_dataclass

import pytest

from pacman.core import Rng
from pacman.core.value import Value


@dataclass
class Sample(Value):
    number: int
    parts: list[list[Rng]]
    spare: Rng | None
    flags: bytearray
    late: int = field(default=0, kw_only=True)
    cache: int = field(default=0, kw_only=True, compare=False)


def sample():
    return Sample(1, [[Rng(2)]], Rng(3), bytearray(b"\1"), late=4, cache=5)


def test_a_copy_is_equal_and_has_no_cache():
    twin = sample().copy()
    assert (twin, twin.key(), twin.late, twin.cache) == (sample(), sample().key(), 4, 0)


def test_changing_any_part_of_a_copy_changes_its_key_and_not_the_original():
    for change in (
        lambda twin: twin.parts[0][0].below(2),
        lambda twin: twin.parts.append([]),
        lambda twin: twin.spare.below(2),
        lambda twin: twin.flags.clear(),
        lambda twin: setattr(twin, "late", 0),
    ):
        original = sample()
        change(twin := original.copy())
        assert original == sample()
        assert hash(twin.key()) != hash(original.key())


@pytest.mark.parametrize("kind", [dict[str, int], set[int] | None, tuple[Rng, ...], "list[int]"])
def test_a_field_that_a_copy_would_share_is_refused(kind):
    value = make_dataclass("Odd", [("part", kind)], bases=(Value,))(None)
    with pytest.raises(TypeError, match="cannot be copied"):
        value.copy()
