from pacman.core import Rng


def test_it_gives_splitmix64s_published_numbers_for_seed_0():
    rng = Rng(0)
    assert [rng.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_any_integer_is_a_seed():
    assert Rng(-1).below(1000) == Rng(2**64 - 1).below(1000)
