"""What a mods file can add. Under the course's rules he moves 3/16 of a tile a frame."""

import copy
import json
import pickle
import runpy
from dataclasses import dataclass
from enum import Enum
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import InputError, load_game
from pacman.bus import (
    Event,
    FruitAppeared,
    FruitEaten,
    GameOver,
    GhostEaten,
    LevelStarted,
    LifeLost,
    ScoreChanged,
)
from pacman.commands import Move
from pacman.mods import Feature, GameCommand, Mods
from pacman.testing import load_mods, scenario

CORRIDOR = ["%%%%%%%%%%%%", "%.P       m%", "%%%%%%%%%%%%"]


@dataclass(frozen=True)
class Squeaked(Event):
    mouse: str


class Mice(Feature):
    """Each mouse runs at him, half a tile a frame, and is worth 7 points."""

    caught = []  # noqa: RUF012 (as a user might write it)

    def play(self, game):
        for mouse in game.things("mouse"):
            game.walk(mouse, 0.5, game.tile_of("pacman"))
            if game.touches(mouse):
                self.caught.append({"on": game.frame, "ids": {mouse, "pacman"}})
                game.remove(mouse)
                game.emit(Squeaked(mouse))
                game.add_points(7)

    def show(self):
        return {"caught": len(self.caught)}


@dataclass(frozen=True)
class Release(GameCommand):
    x: int = 9

    def execute(self, game):
        game.add("mouse", (self.x, 1))


def tally(canvas, frame):
    canvas.text(f"MICE {frame.shown['mice']['caught']}", (5, 3))


@pytest.fixture(scope="module")
def mods():
    mods = Mods()
    mods.thing("mouse", "m", look="#.# ### .#.", colour=(200, 200, 200))
    mods.feature(Mice)
    mods.command(key="n")(Release)
    mods.layer(tally)
    return mods


@pytest.fixture(scope="module")
def new_game(mods, tmp_path_factory):
    (path := tmp_path_factory.mktemp("maps") / "map.txt").write_text(
        "%%%%%%%%%%%%\n%.   P    m%\n%.%%%%%%%%.%\n%%%%%%%%%%%%\n"
    )
    return lambda: load_game(map=path, mods=mods)


async def test_a_thing_walks_is_drawn_and_is_caught(mods):
    maze = ["%%%%%%%%%%%%", "%P        m%", "%.%%%%%%%%%%", "%%%%%%%%%%%%"]
    async with scenario(maze, mods=mods) as game:
        await game.advance(104)
        assert [(thing.id, thing.pos) for thing in game.picture().things] == [("mouse", (8, 1))]
        assert {"mouse", "MICE 0"} <= {*game.screen.shown()}
        squeak = await game.until(Squeaked)
        assert (squeak.frame, game.score) == (117, 7)  # from x = 10 to 1.5 takes 17 frames
        assert ("mouse" in game.screen.shown(), "MICE 1" in game.screen.shown()) == (False, True)


async def test_a_thing_walks_through_a_tunnel_and_wanders_without_entering_a_wall():
    class Wander(Feature):
        def play(self, game):
            game.walk("mouse", 0.3)

    mods = Mods()
    mods.thing("mouse", "m")
    mods.feature(Wander)
    async with scenario(["%%%%%", " m   ", "%%%%%", "%P%.%", "%...%", "%%%%%"], mods=mods) as game:
        await game.advance(100)
        places = []
        for _ in range(40):
            await game.advance()
            places.append(game.picture().things[0].pos)
    assert {y for _, y in places} == {1}
    assert {round(x) for x, _ in places} == {0, 1, 2, 3, 4}


@given(
    st.dictionaries(st.integers(1, 160), st.sampled_from([Move("right"), Release(), Release(3)]))
)
def test_what_a_feature_remembers_forks_pickles_and_goes_back(new_game, commands):
    def play(game, last):
        frames = range(game.frame + 1, last + 1)
        return [game.step([commands[n]] if n in commands else []) for n in frames], game.digest()

    game = new_game()
    play(game, 108)
    saved, digest = game.snapshot(), game.digest()
    twins = [game.fork(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    rest = play(game, 170)
    assert [twin.digest() for twin in twins] == [digest] * 3
    assert [play(twin, 170) for twin in twins] == [rest] * 3
    game.restore(saved)
    assert (game.snapshot(), hash(game.snapshot())) == (saved, hash(saved))
    assert play(game, 170) == rest


def test_the_digest_holds_what_a_feature_remembers(new_game):
    game = new_game()
    before = game.digest()
    game.state.feature(Mice).caught.append(1)
    assert game.digest() != before == new_game().digest()


MICE_FILE = """
from dataclasses import dataclass
from pacman.bus import Event
from pacman.mods import GameCommand, Mods

mods = Mods()
mods.thing("mouse", "m")

@dataclass(frozen=True)
class Released(Event):
    mouse: str

    def __str__(self):
        return f"Out ran {self.mouse}."

@mods.command()
@dataclass(frozen=True)
class Release(GameCommand):
    x: int

    def execute(self, game):
        game.emit(Released(game.add("mouse", (self.x, 1))))
"""


async def test_a_files_subscriber_hears_its_own_event_on_a_tests_bus(write):
    hear = "EventBus().subscribe(Released, lambda _, bus=EventBus(): bus.publish(Notice('Eek')))"
    mods = load_mods(write("mice.py", f"{MICE_FILE}\nfrom pacman.bus import *\n{hear}"))
    async with scenario(CORRIDOR, mods=mods) as game:
        game.bus.publish(load_game(mods=mods).commands[-1](4))
        await game.advance()
        assert "Eek" in game.screen.shown()


@pytest.fixture
async def mice_log(write, tmp_path):
    names = runpy.run_path(str(write("mice.py", MICE_FILE)))
    async with scenario(CORRIDOR, mods=names["mods"], write_log=tmp_path / "log") as game:
        game.bus.publish(names["Release"](4))
        await game.advance(103)
    return tmp_path / "log"


def test_a_command_and_an_event_are_logged_and_verified(mice_log, cli, tmp_path):
    lines, file = [json.loads(x) for x in mice_log.read_text().splitlines()], tmp_path / "mice.py"
    assert {"event": "command", "frame": 1, "name": "release", "x": 4} in lines
    assert {
        "event": "released",
        "frame": 1,
        "mouse": "mouse-2",
        "words": "Out ran mouse-2.",
    } in lines
    assert "no difference" in cli("replay", mice_log, "--verify", "--mods", file).out
    file.write_text(MICE_FILE.replace("Released(game", "Released('a ' + game"))
    assert "in released.mouse" in cli("replay", mice_log, "--verify", "--mods", file).out


def test_a_log_is_explained_without_its_code_but_not_replayed(mice_log, cli):
    assert "frame      1  Out ran mouse-2." in cli("explain", mice_log).out
    status, _, err = cli("replay", mice_log, "--verify")
    assert (status, "the command 'release' is a mod" in err) == (2, True)


@pytest.mark.parametrize(
    ("hook", "subject"),
    [
        ("@mods.feature\nclass Own(Feature):\n def play(self, game):", "the feature 'own'"),
        ("@mods.feature\nclass Own(Feature):\n def show(self):", "the feature 'own'"),
        ("\n@lambda f: mods.rules('r', level=f)\ndef level(game):", "the rules 'r'"),
        ("\n@lambda f: mods.rules('r', maze=f)\ndef maze(game):", "the rules 'r'"),
    ],
)
def test_a_failure_names_its_file_and_line(cli, write, hook, subject):
    file = write("own.py", f"from pacman.mods import *\nmods = Mods()\n{hook}\n  1 / 0\n")
    rules = ["--rules", "r"] if "rules" in subject else []
    status, _, err = cli("simulate", "--mods", file, "--no-log", *rules)
    assert status == 2
    assert f"own.py: line 6: {subject} failed: ZeroDivisionError" in err


def playing(play=Feature.play, **hooks):
    """Mods with one feature, whose methods are these functions."""
    (mods := Mods()).feature(type("Own", (Feature,), {"play": play, **hooks}))
    return mods


@pytest.mark.parametrize(
    ("play", "cause"),
    [
        (lambda _, game: game.move("blinky", (1, 1)), "no 'blinky' .* choose from: pacman"),
        (lambda _, game: game.things("mose"), "no thing 'mose'"),
        (lambda _, game: game.tiles("cherry"), "no tile 'cherry'"),
        (lambda _, game: game.add("cherry", (0, 0)), r"\(0, 0\) is a wall"),
        (lambda _, game: game.emit(GameOver("won", 0)), "an event of your own"),
        (lambda _, game: game.eat("pacman"), "is no ghost"),
        (lambda _, game: game.end("draw"), "'won' or 'lost'"),
    ],
)
async def test_a_wrong_call_names_the_users_line(play, cause):
    with pytest.raises(InputError, match=rf"line \d+: .*{cause}"):
        async with scenario("%.P%", mods=playing(play)) as game:
            await game.advance(101)


async def test_a_feature_can_end_the_game():
    mods = playing(lambda _, game: game.frame == 105 and game.end("won"))
    async with scenario("%.     P%", mods=mods) as game:
        over = await game.until(GameOver)
    assert (over.frame, over.outcome) == (105, "won")


async def test_a_feature_can_take_a_life_and_its_cause_is_explained(cli, tmp_path):
    mods = playing(lambda _, game: game.frame == 105 and game.lose_life("spikes"))
    async with scenario("%.        P%", mods=mods, lives=3, write_log=tmp_path / "log") as game:
        await game.advance(220)  # the next life's play begins on frame 206
        assert game.events(LifeLost) == [LifeLost(2, "spikes", frame=105)]
    for flags in ([], ["--death", 1], ["--frame", 105]):
        assert "spikes caught Pac-Man" in cli("explain", tmp_path / "log", *flags).out


async def test_a_feature_can_protect_him_and_eat_the_ghost():
    mods = playing(protects=lambda _, game, ghost: game.eat(ghost) or True)
    async with scenario("%.  G    P%", mods=mods) as game:
        assert (await game.until(GhostEaten)).points == 200
        assert game.events(LifeLost) == []


class Mood(Enum):
    CALM, CROSS = 1, 2


def test_a_feature_may_remember_enums_functions_chance_and_itself():
    def start_life(self, game, new_level):
        self.kept = [Mood.CALM, len, Mood, Random(1), self, self.start_life]

    game, twin = (load_game(mods=playing(start_life=start_life)) for _ in range(2))
    game.step(), twin.step()
    assert game.fork().digest() == twin.digest()
    forked = game.fork().state.features[-1].inner
    assert forked.kept[4] is forked.kept[5].__self__ is forked
    twin.state.features[-1].inner.kept[0] = Mood.CROSS
    assert game.digest() != twin.digest()


def test_what_cannot_be_copied_is_refused_by_the_features_name():
    game = load_game(mods=playing(start_life=lambda self, *_: setattr(self, "n", (n for n in ""))))
    game.step()
    with pytest.raises(InputError, match="the feature 'own' keeps something that cannot be copied"):
        game.fork()


async def test_a_feature_may_take_the_arcades_fruit_away():
    mods = playing(lambda _, game: [game.remove(fruit) for fruit in game.things("cherry")])
    async with scenario(rules="arcade", mods=mods, bot="autopilot") as game:
        await game.until(FruitAppeared)
        await game.advance(5)
        assert game.picture().fruit is None


async def test_a_game_command_that_nothing_takes_is_an_error():
    with pytest.raises(
        TypeError, match="takes the commands Move, SteerGhost, Arrange, and not Rel"
    ):
        async with scenario("%.P%") as game:
            game.bus.publish(Release())
    async with scenario("%.P%") as game:
        game.bus.subscribe(Release, (taken := []).append)
        game.bus.publish(Release())
    assert taken == [Release()]


async def test_a_subscribers_own_event_gets_the_frame_and_is_logged_as_its_own(tmp_path):
    async with scenario("%. P.%", write_log=tmp_path / "log") as game:
        game.bus.subscribe(ScoreChanged, lambda _: game.bus.publish(Squeaked("a")))
        frame = (await game.until(ScoreChanged)).frame
        assert [event.frame for event in game.events(Squeaked)] == [frame] != [0]
    lines = map(json.loads, (tmp_path / "log").read_text().splitlines())
    assert {"event": "squeaked", "frame": frame, "mouse": "a"} in lines


async def test_a_faster_pacman_cannot_pass_through_a_ghost():
    class Rush(Feature):
        def start_life(self, game, new_level):
            game.set_speed("pacman", 5)
            game.set_speed("ghost-1", 0)

    (mods := Mods()).feature(Rush)
    async with scenario("%.  G      P%", mods=mods, lives=1) as game:
        await game.until(LifeLost)
        assert (game.frame, game.ghosts[0].pos) == (107, (4, 0))  # 15/16 of a tile a frame


async def test_a_rule_set_changes_its_levels():
    mods = Mods()
    fast = {"pacman_speed": 8, "wall_colour": (1, 2, 3), "fruit": ("bell", 11)}
    mods.rules("fast", level=lambda level_no: fast if level_no == 2 else {})
    async with scenario("%....P.%", rules="fast", mods=mods, level=2) as game:
        level = await game.until(LevelStarted)
        assert (level.rules, level.pacman_speed, level.wall_colour) == ("fast", 0.5, (1, 2, 3))
        await game.advance(105)
        game.bus.publish(Move("right"))
        assert (await game.until(FruitEaten)).points == 11


@pytest.mark.parametrize(
    ("add", "message"),
    [
        (lambda mods: mods.rules("arcade"), "the name 'arcade' is taken"),
        (lambda mods: mods.rules("own", based_on="chess"), "based_on: 'chess' is not one of"),
        (lambda mods: mods.rules("own", without=["walls"]), "not one of: fruit, house, elroy"),
        (lambda mods: mods.rules("own", scatter={"sue": print}), "not one of: blinky, pinky"),
        (lambda mods: mods.feature(int), "a subclass of Feature"),
        (lambda mods: mods.command()(Move), "the name 'move' is taken"),
        (lambda mods: mods.command(button="z"), "the button 'z' is not one of"),
        (lambda mods: mods.command(key="w"), "one character but w, a, s and d"),
        (lambda mods: mods.command(key="spacebar"), "a name such as 'space'"),
        (lambda mods: mods.tile("own", "."), "the character '.' is taken"),
        (lambda mods: mods.thing("own", look=""), "a look is text"),
    ],
)
def test_a_bad_argument_is_refused_where_it_is_written(add, message):
    with pytest.raises(ValueError, match=message):
        add(Mods())
