from itertools import combinations

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pacman.bus import LevelCleared, LifeLost
from pacman.commands.control import ToggleOverlay
from pacman.testing import scenario
from pacman.ui.maze.label_places import RETURN_FRAMES, STILL, LabelPlaces, Moving
from tests.support.mazes import mazes

ROOM = pygame.Rect(0, 0, 200, 120)
WALKING = tuple((4 * look, 0) for look in range(1, 7))
boxes = st.builds(
    pygame.Rect, st.integers(-20, 220), st.integers(-20, 140), st.integers(5, 90), st.just(9)
)
movings = st.builds(Moving, boxes, st.sampled_from([STILL, WALKING]))
scenes = st.tuples(st.dictionaries(st.integers(0, 9), movings), st.lists(movings, max_size=6))


def assert_clear(labels, obstacles, room):
    assert all(room.contains(box) and box.collidelist(obstacles) < 0 for box in labels)
    assert not any(one.colliderect(other) for one, other in combinations(labels, 2))


@given(st.lists(scenes, min_size=1, max_size=4))
def test_labels_cover_nothing_and_stay_still_while_nothing_moves(story):
    places = LabelPlaces()
    for number, (homes, obstacles) in enumerate(story):
        frame = number * RETURN_FRAMES
        placed = places.place(homes, obstacles, ROOM, frame)
        assert_clear(list(placed.values()), [each.box for each in obstacles], ROOM)
        assert placed.items() <= places.place(homes, obstacles, ROOM, frame).items()


def test_a_name_that_has_moved_aside_waits_before_it_goes_back():
    places, home = LabelPlaces(), Moving(pygame.Rect(50, 50, 40, 9), WALKING)
    aside = places.place({"name": home}, [home], ROOM, 0)["name"]
    assert aside != home.box
    assert places.place({"name": home}, [], ROOM, RETURN_FRAMES - 1) == {"name": aside}
    assert places.place({"name": home}, [], ROOM, RETURN_FRAMES) == {"name": home.box}


def test_a_new_label_keeps_out_of_the_way_of_a_ghost_that_is_coming():
    home, ghost = Moving(pygame.Rect(50, 50, 20, 9)), Moving(pygame.Rect(20, 50, 20, 9), WALKING)
    assert LabelPlaces().place({1: home}, [ghost], ROOM, 0)[1].y != 50


def parts_of(game, size):
    sprites = game.screen.sprites(size)
    names = [sprite.name for sprite in sprites]
    actors = [s.box for s in sprites if s.name in ("pacman", *(g.id for g in game.ghosts))]
    after = sprites[len(names) - names[::-1].index("pacman") : -2]
    return [s for s in after if s.name not in ("", "READY!")], actors, sprites


@settings(max_examples=15)
@given(mazes, st.sampled_from([(448, 576), (300, 400), (1000, 600)]))
async def test_on_any_maze_the_labels_cover_no_actor_and_stay_in_the_window(rows, size):
    async with scenario(rows, ghost_speed=8, skip_ready=True) as game:
        game.bus.publish(ToggleOverlay())
        for _ in range(8):
            await game.advance(3)
            if "pacman" in game.screen.shown() and not game.events(LifeLost) + game.events(
                LevelCleared
            ):
                labels, actors, _ = parts_of(game, size)
                assert_clear([each.box for each in labels], actors, pygame.Rect((0, 0), size))


@pytest.mark.parametrize("lives", [3, 13, 99])
@pytest.mark.parametrize("size", [(448, 576), (224, 288), (1920, 1080)])
async def test_the_legend_covers_nothing_and_every_ghost_in_the_house_is_named(lives, size):
    async with scenario(rules="arcade", lives=lives) as game:
        game.bus.publish(ToggleOverlay())
        await game.advance(2)
        labels, _, sprites = parts_of(game, size)
        assert {each.name.split()[0] for each in labels} == {"BLINKY", "PINKY", "INKY", "CLYDE"}
        legend = next(each.box for each in sprites if each.name == "legend")
        beside = [each.box for each in sprites if each.name in ("life", f"x{lives}", "cherry")]
        assert len(beside) >= 3
        assert_clear([legend], beside, pygame.Rect((0, 0), size))
