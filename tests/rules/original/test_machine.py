"""The original rules, worked out by hand. A pixel is 1/8 of a tile, and frames are of play.

On level 1 he rests for the first half-step, and then moves on the first half of each frame from 2.
"""

import pickle
import random
from collections import Counter
from dataclasses import replace

import pytest

from pacman import Direction, InputError, Mods, load_game
from pacman.bus import (
    ElroyChanged,
    FruitAppeared,
    FruitEaten,
    FruitVanished,
    GhostDecided,
    GhostEaten,
    GhostPassed,
    GhostReleased,
    GhostRevived,
    LifeLost,
    LivesChanged,
    ModeChanged,
    PhaseChanged,
)
from pacman.commands import Arrange, Move, SteerGhost
from pacman.core import Rng
from pacman.files.locations import bundled
from pacman.mods import Feature
from pacman.testing import scenario
from pacman.testing.options import ScenarioOptions

READY = 100
CLASSIC = bundled("classic.txt").read_text().splitlines()
DOTS = [(x, y) for y, row in enumerate(CLASSIC) for x, mark in enumerate(row) if mark == "7"]
ASIDE = {"pacman": (9, 20)}  # he faces a wall there, and no dot is near
ABOVE_AN_ENERGIZER = {"positions": {"pacman": (1, 25)}, "headings": {"pacman": "down"}}


class Played:
    """A game from its first frame of play."""

    def __init__(self, level=1, ghost_speed=None, mods=None, **arranged):
        options = ScenarioOptions(
            None, rules="original", level=level, ghost_speed=ghost_speed, mods=mods
        )
        self.game, self.seen = options.load(), []
        self.game.step([Arrange(**arranged)])
        self.play(READY - 1)

    def play(self, frames, *commands):
        for _ in range(frames):
            self.seen += self.game.step(commands)
            commands = ()
        return self

    def until(self, kind, *commands):
        count = len(self.events(kind))
        for _ in range(5000):
            if len(found := self.play(1, *commands).events(kind)) > count:
                return found[count]
            commands = ()
        raise AssertionError(f"no {kind.__name__}")

    def events(self, kind):
        return [replace(e, frame=e.frame - READY) for e in self.seen if isinstance(e, kind)]

    def frames(self, kind):
        return [event.frame for event in self.events(kind)]

    def __getitem__(self, name):
        picture = self.game.picture()
        return next((ghost for ghost in picture.ghosts if ghost.id == name), picture.pacman)


@pytest.mark.parametrize(("level", "pixels"), [(1, 15), (2, 17), (5, 19), (21, 19)])
def test_a_ghost_moves_once_for_each_1_of_its_word_in_16_frames(level, pixels):
    assert Played(level).play(16)["blinky"].pos == (13.5 - pixels / 8, 14)


def test_he_rests_for_a_frame_on_a_dot():
    played = Played().play(9)  # the eighth pixel is on the first dot's tile
    assert (played["pacman"].pos, played.game.state.score) == ((12.5, 26), 10)
    assert [played.play(1)["pacman"].pos[0] for _ in range(2)] == [12.5, 12.375]


def test_a_tapped_key_turns_him_at_the_edge_of_the_junctions_tile_and_he_corners():
    played = Played().play(10, Move("up"))
    places = [played.play(1)["pacman"].pos for _ in range(4)]
    assert places == [(12.375, 25.875), (12.25, 25.75), (12.125, 25.625), (12, 25.5)]


def test_he_can_turn_three_pixels_past_the_centre():
    played = Played(positions={"pacman": (11.625, 26)}, eaten=[(12, 26)]).play(2, Move("up"))
    assert played["pacman"].pos == (11.75, 25.875)


def test_the_tunnel_runs_on_unseen_for_four_tiles_and_slows_ghosts_only_where_it_is_seen():
    played = Played(positions=ASIDE | {"blinky": (28, 17)}, headings={"blinky": "right"})
    assert played.play(16)["blinky"].pos == (29.875 - 32, 17)  # 15 pixels
    played = Played(positions={"pacman": (0, 17), "blinky": (4, 17)})
    assert played.play(16)["blinky"].pos == (3, 17)  # 8 pixels
    assert [played.play(4)["pacman"].pos[0], played.play(1)["pacman"].pos[0]] == [-2.375, 29.5]


@pytest.mark.parametrize(
    ("start", "event"), [(13.875, GhostPassed("blinky", (13, 20))), (13.75, LifeLost(2, "blinky"))]
)
def test_two_that_swap_tiles_within_a_half_step_pass_through_each_other(start, event):
    """His fifth pixel, on half-step 11, is on tile 13. The ghost moves on every half-step."""
    places = {"pacman": (12, 20), "blinky": (start, 20)}
    played = Played(ghost_speed=4, positions=places, headings={"pacman": "right"}).play(20)
    assert played.events(GhostPassed | LifeLost) == [event]
    assert played.frames(type(event)) == [6]


async def test_explain_tells_of_a_passing(cli, tmp_path):
    async with scenario(
        rules="original",
        ghost_speed=4,
        positions={"pacman": (12, 20), "blinky": (13.875, 20)},
        headings={"pacman": "right"},
        write_log=tmp_path / "log",
    ) as game:
        await game.until(GhostPassed)
    assert "106  Pac-Man passes through blinky at (13, 20)" in cli("explain", tmp_path / "log").out


@pytest.mark.parametrize(("mode", "is_touch"), [("frightened", True), ("chase", False)])
def test_in_blue_time_three_pixels_are_a_touch_across_the_edge_of_a_tile(mode, is_touch):
    places = {"pacman": (12.625, 20), "blinky": (12.25, 20)}
    played = Played(ghost_speed=0, positions=places, headings={"pacman": "right"}, mode=mode)
    assert bool(played.play(1).events(GhostEaten | LifeLost)) is is_touch


@pytest.mark.parametrize(("level", "last"), [(1, 5 + 359), (17, 4), (19, 4)])
def test_the_blue_time_is_120_half_steps_a_second_and_never_none(level, last):
    """The energizer is 4 pixels off: the first half of frame 5, or from level 5 on, of frame 4."""
    played = Played(level, ghost_speed=0, eaten=[(1, 25)], **ABOVE_AN_ENERGIZER).play(400)
    began, ended = played.events(ModeChanged)[:2]
    assert (began.mode, began.frame, ended.frame) == ("frightened", min(5, last), last)


@pytest.mark.parametrize(
    ("level", "clock"), [(1, 420), (1, 5040), (2, 3540), (2, 65534), (5, 300), (5, 65535)]
)
def test_the_mode_changes_when_the_clock_reaches_the_tables_figure(level, clock):
    played = Played(level, positions=ASIDE, mode_clock=clock - 1)
    assert 1 in played.play(1).frames(ModeChanged)


def test_a_blue_ghost_takes_the_first_open_way_clockwise_from_its_draw():
    ghost, rng = load_game(rules="original").state.ghosts[0], Rng(1)

    def shares(*ways):
        turns = Counter(ghost.draw_turn(rng, tuple(map(Direction, ways))) for _ in range(10_000))
        return [turns[way] / 100 for way in ways]

    assert shares("up", "right", "down", "left") == pytest.approx([16, 25, 29, 30], abs=1.5)
    assert shares("up", "down") == pytest.approx([30 + 16, 25 + 29], abs=1.5)


def test_a_hunting_ghost_may_not_turn_up_over_the_house_and_says_so():
    played = Played(mode="chase", positions={"pacman": (12, 4)}).play(10)
    [decision] = [each for each in played.events(GhostDecided) if each.tile == (12, 14)]
    assert (decision.options[0].blocked, decision.chosen) == ("no-up", "left")


def test_inky_doubles_from_blinkys_next_tile():
    places = {"blinky": (20.875, 8), "inky": (7, 8), **ASIDE}  # Blinky is on tile 21
    decision = Played(mode="chase", positions=places, headings={"inky": "left"}).play(2)
    [decision] = [each for each in decision.events(GhostDecided) if each.ghost == "inky"]
    assert decision.target == (2 * 7 - 20, 2 * 20 - 8)


def test_ghosts_in_the_house_move_a_pixel_on_even_frames():
    played = Played(ghost_speed=0, positions=ASIDE)
    assert [played.play(8)["inky"].pos[1] for _ in range(4)] == [16.5, 17, 17.5, 17]
    assert (played.play(15)["pinky"].mode, played["pinky"].pos) == ("leaving", (13.5, 14.125))
    assert (played.play(1)["pinky"].mode, played["pinky"].heading) == ("scatter", "left")


@pytest.mark.parametrize(("level", "frames"), [(1, [1, 240, 480]), (2, [1, 1, 240]), (3, [1] * 3)])
def test_all_whose_counts_are_met_leave_at_once_and_the_others_by_the_timer(level, frames):
    played = Played(level, ghost_speed=0, positions=ASIDE).play(500)
    assert played.frames(GhostReleased) == frames


def caught_at_once(**arranged):
    """A game at the start of its second life."""
    played = Played(ghost_speed=0, positions={"blinky": (13.5, 26)}, **arranged)
    return played.play(1 + 220 + READY)


def test_a_death_takes_220_frames_and_the_next_life_uses_the_shared_count():
    played = caught_at_once()
    phases = [(event.frame, event.phase) for event in played.events(PhaseChanged)]
    assert phases == [(0, "playing"), (1, "dying"), (221, "ready"), (321, "playing")]
    assert played.until(GhostReleased) == GhostReleased("pinky", "shared_count", 7)
    assert played["pacman"].pos == (6.5, 26)  # the seventh dot's tile
    assert played.until(GhostReleased, Move("up")) == GhostReleased("inky", "shared_count", 17)


def test_elroy_begins_when_clyde_stops_waiting():
    played = Played(ghost_speed=0, positions=ASIDE, eaten=DOTS[16:]).play(500)  # 20 are left
    assert played.events(ElroyChanged) == [ElroyChanged("blinky", 1)]
    assert played.frames(ElroyChanged) == [480]


def test_a_test_that_arranges_few_dots_and_no_waiting_clyde_has_elroy_at_once():
    played = Played(positions={"clyde": (21, 8), **ASIDE}, eaten=DOTS[6:]).play(1)
    assert played.events(ElroyChanged) == [ElroyChanged("blinky", 2)]


def eaten_on_frame_1(name, **others):
    places = {**ASIDE, name: (9, 20), **others}
    return Played(mode="frightened", positions=places, headings={name: "up"}).play(1)


@pytest.mark.parametrize(("name", "home"), [("blinky", 13.5), ("inky", 11.5), ("clyde", 15.5)])
def test_eyes_go_two_pixels_a_frame_to_their_own_side_of_the_house(name, home):
    """The pause ends on the tenth tick of 6 frames after the game's frame 101: 156."""
    played = eaten_on_frame_1(name)
    assert played.until(PhaseChanged).frame == 56
    assert played[name].pos == (9, 20)
    pixels = 8 * (6 + 4.5 + 3.5 + abs(home - 13.5))
    assert played.until(GhostRevived).frame == 56 + pixels / 2
    assert played[name].pos[0] == home


def test_other_eyes_move_on_while_a_ghosts_points_are_shown():
    played = eaten_on_frame_1("clyde", blinky=(9, 20), pinky=(9, 20))
    played.play(56)  # Pinky is eaten when Clyde's pause is over
    assert [(each.ghost, each.points) for each in played.events(GhostEaten)] == [
        *(("clyde", 200), ("pinky", 400))
    ]
    assert (played.play(8)["clyde"].pos, played["pinky"].pos) == ((9, 20 - 17 / 8), (9, 20))


def test_eyes_get_home_from_anywhere():
    start = Played(positions=ASIDE, ghost_speed=0).game
    maze = start.level.board.maze
    for tile in filter(maze.pacman_can_reach, maze.exits):
        for way in maze.pacman_exits[tile]:
            game = start.fork()
            game.arrange(Arrange(positions={"blinky": tile}, headings={"blinky": way.opposite}))
            game.state.ghosts[0].state = "eyes"
            steps = (game.step() for _ in range(400))
            assert any(GhostRevived("blinky") in events for events in steps), (tile, way)


def after_the_70th_dot():
    return Played(ghost_speed=0, eaten=DOTS[:69]).play(9)


def test_fruit_stays_for_ten_ticks_of_60_frames():
    played = after_the_70th_dot()
    assert played.events(FruitAppeared) == [FruitAppeared("cherry", (13.5, 20), 660 - 109)]
    assert played.until(FruitVanished).frame == 660 - READY


def test_fruit_is_eaten_only_on_its_own_pixel():
    played = after_the_70th_dot()
    eaten = played.until(FruitEaten, Arrange(positions={"pacman": (14, 20)}))
    assert (eaten.points, played["pacman"].pos) == (100, (13.5, 20))


def test_he_gets_a_life_at_10000_points():
    played = Played()
    played.game.state.score = 9990
    assert played.until(LivesChanged) == LivesChanged(4)


def test_a_steered_ghost_takes_the_latest_direction_at_the_junction():
    played = Played(positions=ASIDE | {"blinky": (21, 8)}, headings={"blinky": "left"})
    played.play(1, SteerGhost("blinky", "left")).play(24).play(20, SteerGhost("blinky", "down"))
    assert (played["blinky"].pos[0], played["blinky"].heading) == (18, "down")


@pytest.mark.parametrize(
    "change", [(4, "277", "207"), (4, "277", "2z7"), (8, "2777777", "2771777"), (26, "p0", "0p")]
)
def test_another_maze_is_refused_with_a_pointer_to_the_arcade(write, change):
    row, old, new = change
    rows = [text.replace(old, new, 1) if y == row else text for y, text in enumerate(CLASSIC)]
    with pytest.raises(InputError, match=r"mine\.txt: the original rules .* the arcade rules"):
        load_game(map=write("mine.txt", "\n".join(rows)), rules="original")


def test_a_mods_ghost_can_take_a_place_in_the_house(write):
    mods = Mods()
    mods.ghost("sue", "u", lambda sight: sight.pacman_tile)
    path = write("sue.txt", "\n".join(CLASSIC).replace("0c0", "0u0"))
    game = load_game(map=path, rules="original", mods=mods)
    events = [event for _ in range(300) for event in game.step()]
    assert any(isinstance(event, GhostDecided) and event.ghost == "sue" for event in events)


@pytest.mark.parametrize("seed", range(6))
def test_a_game_plays_the_same_without_the_shortcuts_and_nobody_enters_a_wall(seed):
    chance = random.Random(seed)
    quick = load_game(rules="original", seed=seed, level=1 + 4 * seed, lives=9)
    plain, maze = quick.fork(), quick.level.board.maze
    for _ in range(2500):
        way, ghost = chance.choice(list(Direction)), chance.choice(quick.picture().ghosts).id
        others = [SteerGhost(ghost, chance.choice([way, None]))], [Arrange(mode_clock=415)]
        commands = chance.choices([[], [Move(way)], *others], [400, 60, 2, 1])[0]
        if seed < 4 and chance.random() < 0.004:
            commands = [Arrange(mode="frightened")]
        plain = plain.fork()  # a fork starts with no shortcuts
        assert (quick.step(commands), quick.digest()) == (plain.step(commands), plain.digest())
        assert all(
            each.tile(maze) in maze.exits for each in (quick.state.pacman, *quick.state.ghosts)
        )
    assert pickle.loads(pickle.dumps(quick)).snapshot() == plain.snapshot()


@pytest.mark.parametrize("rules", ["arcade", "original"])
@pytest.mark.parametrize(
    "act", [lambda game: game.frighten(), lambda game: game.move("blinky", (6, 17))]
)
def test_a_fork_plays_the_same_whatever_a_mod_does_to_the_ghosts(rules, act):
    class Meddler(Feature):
        def play(self, game):
            if game.frame % 23 == 0:
                act(game)

    mods = Mods()
    mods.feature(Meddler)
    quick = load_game(rules=rules, mods=mods)
    plain = quick.fork()
    for _ in range(700):
        plain = plain.fork()
        assert quick.step() == plain.step()


def test_ghosts_that_bob_in_the_house_are_not_said_to_circle(cli, tmp_path):
    log = tmp_path / "log"
    cli("simulate", "--rules", "original", "--bot", "idle", "--frames", 600, "--log", log)
    assert "clyde circled" not in cli("explain", log).out
    assert "pinky leaves the house" in cli("explain", log).out


def test_a_test_can_put_him_on_the_rings_last_pixel_but_not_between_two_pixels():
    assert Played(positions={"pacman": (29.5, 17)})["pacman"].pos == (29.5, 17)
    with pytest.raises(InputError, match="whole pixels"):
        Played(positions={"pacman": (13.3, 26)})


def test_a_speed_that_the_machine_cannot_have_is_refused():
    with pytest.raises(InputError, match=r"speeds from 0\.125 to 4, and not 8"):
        Played(ghost_speed=8)
