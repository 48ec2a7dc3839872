from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pygame
import pytest
from gymnasium.utils.env_checker import check_env

import pacman
from pacman.ui import render_modes, window
from pacman.ui.draw import palette


@pytest.fixture
def clock(monkeypatch):
    """Time that passes only when the window sleeps, or when a test moves it on."""
    clock = SimpleNamespace(now=1000.0)
    clock.perf_counter = lambda: clock.now
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(render_modes, "time", clock)
    return clock


def colour_at(picture, x, y):
    """Smoothing dims a sprite a little."""
    return pytest.approx(tuple(picture[y, x].tolist()), abs=8)


def seconds_for(env, clock, steps):
    start = clock.now
    for _ in range(steps):
        env.step(0)
    return clock.now - start


def test_an_rgb_observation_has_8_pixels_a_tile_and_a_rendering_has_16(make):
    env = make("Arcade", obs_type="rgb", render_mode="rgb_array")
    seen, _ = env.reset()
    picture = env.render()
    assert (seen.shape, picture.shape) == ((288, 224, 3), (576, 448, 3))
    # He starts at (13.5, 26).
    assert colour_at(seen, 14 * 8, 26 * 8 + 4) == palette.YELLOW
    assert colour_at(picture, 14 * 16, 26 * 16 + 8) == palette.YELLOW


def test_power_pellets_do_not_blink_in_an_observation(make):
    env = make("Arcade", obs_type="rgb", frameskip=6)
    env.reset()
    for _ in range(5):
        assert colour_at(env.step(0)[0], 1 * 8 + 4, 6 * 8 + 4) == palette.PELLET


def test_a_video_of_the_steps_plays_at_the_games_speed(make):
    assert make("Arcade", frameskip=4).metadata["render_fps"] == pytest.approx(15)
    assert make().metadata["render_fps"] == pytest.approx(1 / 0.034)
    assert make(frameskip=20).metadata["render_fps"] == pytest.approx(1 / 0.68)


def test_the_window_shows_what_rgb_array_gives(make, clock):
    human, camera = make(render_mode="human"), make(render_mode="rgb_array")
    for env in (human, camera):
        env.reset(seed=1)
        seconds_for(env, clock, 9)
    assert pygame.image.tobytes(pygame.display.get_surface(), "RGB") == camera.render().tobytes()


def test_the_window_keeps_the_games_pace_and_does_not_race_after_a_stall(make, clock):
    env = make(render_mode="human", frameskip=2)
    env.reset()
    assert seconds_for(env, clock, 5) == pytest.approx(10 * 0.034)
    clock.now += 60
    assert seconds_for(env, clock, 5) == pytest.approx(9 * 0.034)


def test_once_the_user_closes_the_window_the_game_goes_on_unseen(make, clock):
    env = make(render_mode="human")
    env.reset()
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    env.step(0), env.reset()
    assert seconds_for(env, clock, 5) == 0
    assert not pygame.display.get_init()


def test_the_last_environment_to_close_shuts_the_window(make, clock):
    first, second = make(render_mode="human"), make(render_mode="human")
    first.reset(), second.reset()
    surface = pygame.display.get_surface()
    first.close(), first.close()
    assert pygame.display.get_surface() is surface
    second.close()
    assert not pygame.display.get_init()
    first.reset()
    assert pygame.display.get_surface()


def test_one_click_closes_the_window_for_all_environments(make, clock):
    first, second = make(render_mode="human"), make(render_mode="human")
    first.reset(), second.reset()
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    first.step(0), second.step(0)
    assert not pygame.display.get_init()


@pytest.fixture
def other_library():
    """Closes what the test opens with pygame itself."""
    yield
    pygame.display.quit()


@pytest.mark.parametrize("ours_first", [False, True])
def test_another_librarys_window_keeps_its_size_and_keys_and_stays_open(
    make, clock, other_library, ours_first
):
    env = make(render_mode="human")
    if ours_first:
        env.reset()
    theirs = pygame.display.set_mode((600, 400))
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_a))
    env.reset(), env.close()
    assert pygame.display.get_surface() is theirs
    assert theirs.get_size() == (600, 400)
    assert pygame.event.peek(pygame.KEYDOWN)


def test_a_display_that_another_library_started_is_left_started(make, clock, other_library):
    env = make(render_mode="human")
    pygame.display.init()
    env.reset(), env.close()
    assert pygame.display.get_init()
    assert not pygame.display.get_surface()


def test_on_macos_a_window_is_refused_off_the_main_thread(make, clock, monkeypatch):
    env = make(render_mode="human")
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform="darwin"))
    with ThreadPoolExecutor(1) as thread:
        for opens in (env.reset, pacman.play, window.has_display):
            with pytest.raises(RuntimeError, match="on macOS, only the main thread"):
                thread.submit(opens).result()
        assert not pygame.display.get_init()
        env.reset()
        with pytest.raises(RuntimeError, match="on macOS, only the main thread"):
            thread.submit(env.step, 0).result()


def test_with_no_display_human_mode_warns_once_so_gymnasiums_checker_still_passes(
    make, monkeypatch
):
    monkeypatch.setattr(render_modes, "has_display", lambda dpi_aware: False)
    with pytest.warns(UserWarning, match="found no display") as warned:
        check_env(make().unwrapped)
    assert len(warned) == 1


def test_render_without_a_mode_says_how_to_get_one(make):
    with pytest.warns(UserWarning, match="pass render_mode="):
        assert make().render() is None
