import pygame
import pytest

from pacman.bus import ScoreChanged
from pacman.testing import assert_screenshot, scenario
from pacman.testing.screenshots import UPDATE_FLAG


@pytest.fixture
def saved(pacman_screen, tmp_path):
    path = tmp_path / "pictures" / "start.png"
    with pytest.raises(AssertionError, match="was missing, and is now written"):
        assert_screenshot(pacman_screen, path)
    return path


def brighten(path, places, shades):
    picture = pygame.image.load(path)
    for place in places:
        picture.set_at(place, picture.get_at(place) + pygame.Color(0, 0, shades, 0))
    pygame.image.save(picture, path)


def test_a_failure_counts_and_places_the_pixels_and_writes_two_pictures(pacman_screen, saved):
    original = saved.read_bytes()
    brighten(saved, [(10, 300), (40, 320)], 1)
    with pytest.raises(AssertionError, match="2 of 258048 pixels differ, within x 10 to 40, y 300"):
        assert_screenshot(pacman_screen, saved)
    assert saved.with_name("start.actual.png").read_bytes() == original
    difference = pygame.image.load(saved.with_name("start.diff.png"))
    red = pygame.mask.from_threshold(difference, (255, 0, 0), (1, 1, 1))
    assert (red.count(), red.get_at((10, 300)), red.get_at((40, 320))) == (2, 1, 1)

    saved.write_bytes(original)
    assert_screenshot(pacman_screen, str(saved))
    assert list(saved.parent.iterdir()) == [saved]


def test_the_tolerances_are_inclusive(pacman_screen, saved):
    brighten(saved, [(10, 300), (40, 320)], 9)
    assert_screenshot(pacman_screen, saved, pixels=2)
    assert_screenshot(pacman_screen, saved, shades=9)
    with pytest.raises(AssertionError, match="1 may"):
        assert_screenshot(pacman_screen, saved, pixels=1, shades=8)


def test_a_failure_names_what_is_drawn_there(pacman_bus, pacman_screen, saved):
    pacman_bus.publish(ScoreChanged(1230, 10))
    with pytest.raises(AssertionError, match="drawn there: '1230'"):
        assert_screenshot(pacman_screen, saved)


def test_another_size_a_damaged_file_and_bad_arguments(pacman_screen, saved):
    with pytest.raises(AssertionError, match="it is 224 by 288, and the file is 448 by 576"):
        assert_screenshot(pacman_screen, saved, size=(224, 288), pixels=10**6)
    saved.write_bytes(saved.read_bytes()[:40])
    with pytest.raises(AssertionError, match="cannot be read as a PNG"):
        assert_screenshot(pacman_screen, saved)
    with pytest.raises(ValueError, match="shades is one from 0 to 254"):
        assert_screenshot(pacman_screen, saved, shades=255)
    with pytest.raises(ValueError, match=r"ends in \.png"):
        assert_screenshot(pacman_screen, saved.with_suffix(".py"))


@pytest.mark.parametrize("name", ["pacman", "snake", "eatbean", "quickhit", "ufo"])
async def test_the_same_game_gives_the_same_picture_and_a_later_frame_another(name, tmp_path):
    for is_first in (True, False):
        async with scenario(game=name, bot="autopilot") as game:
            await game.advance(130)
            if is_first:
                (tmp_path / "a.png").write_bytes(game.screen.png())
            assert_screenshot(game.screen, tmp_path / "a.png")
            await game.advance(60)
            with pytest.raises(AssertionError, match="pixels differ"):
                assert_screenshot(game.screen, tmp_path / "a.png")


def test_pytests_flag_updates_the_picture(pytester, saved):
    original = saved.read_bytes()
    brighten(saved, [(10, 300)], 9)
    pytester.makeini("[pytest]\nasyncio_default_fixture_loop_scope = function")
    pytester.makepyfile(f"""
        from pacman.testing import assert_screenshot

        def test_it(pacman_screen):
            assert_screenshot(pacman_screen, {str(saved)!r})
    """)
    pytester.runpytest().assert_outcomes(failed=1)
    pytester.runpytest(UPDATE_FLAG).assert_outcomes(passed=1)
    assert saved.read_bytes() == original
