"""The two events that tell subscribers a game's state. Making them changes nothing."""

from pacman.bus.maze_events import (
    Additions,
    FruitPose,
    GhostPose,
    LevelStarted,
    MazeFrame,
    PacManPose,
    PelletLook,
    ThingPose,
)
from pacman.core import UNITS_PER_TILE
from pacman.entities.pixels import PixelPacMan
from pacman.rules.mod import ModFeature
from pacman.rules.setup import Setup
from pacman.rules.state import State

FLASHES = 5  # at the end of the blue time, or as many as fit


def keyframe(state: State, setup: Setup) -> LevelStarted:
    level, rules = setup.level(state), setup.rule_set
    board = level.board
    colours = {ghost.name: board.personalities[ghost.kind].colour for ghost in state.ghosts}
    return LevelStarted(
        frame=state.frame,
        level_no=level.number,
        score=state.score,
        lives=state.lives,
        rules=rules.name,
        frame_seconds=float(rules.frame),
        maze=board.maze,
        pellets=tuple(board.tiles_of(state.pellets)),
        special_pellets={
            pellet.start: PelletLook(pellet.kind.power, pellet.kind.colour)
            for pellet in board.pellets
            if pellet.kind.name
        },
        ghost_colours={name: colour for name, colour in colours.items() if colour},
        fruits=setup.fruit_row(level.number),
        chomps=rules.chomps,
        pacman_speed=level.pacman_speed / UNITS_PER_TILE,
        top_ghost_speed=level.top_ghost_speed / UNITS_PER_TILE,
        turns_late=isinstance(state.pacman, PixelPacMan),
        wall_colour=level.wall_colour,
        map=None if state.rows == setup.header_map(state.map_seed) else state.rows,
        additions=Additions(
            {name: kind.look for name, kind in board.thing_kinds.items()},
            board.tiles,
            setup.layers,
            {key: own.kind() for own in setup.own_commands.values() for key in own.keys},
        ),
    )


def picture(state: State, setup: Setup) -> MazeFrame:
    level, mode = setup.level(state), state.clock_mode
    ghosts = [
        GhostPose(g.name, g.position, g.heading, g.mode(mode), g.steered is not None)
        for g in state.ghosts
    ]
    fruit, things = None, None
    if state.things:
        fruit = state.fruit
        things = tuple(
            [ThingPose(t.name, t.kind, t.position) for t in state.things if t is not fruit]
        )
    pause = setup.rule_set.pauses.get(state.phase) if state.phase == state.last_phase else None
    return MazeFrame(
        state.last_phase,
        state.score,
        level.number,
        state.lives,
        PacManPose(state.pacman.position, state.pacman.facing),
        tuple(ghosts),
        frame=state.frame,
        blue_left=state.blue_left or None,
        fruit=FruitPose(fruit.kind, fruit.position) if fruit else None,
        things=things or None,
        shown=_shown(state) if setup.has_code and state.frame else None,
        flashing=blue_ghosts_are_white(state, setup),
        pause_done=1 - state.pause_left / pause if pause else 1,
    )


def _shown(state: State) -> dict[str, object] | None:
    own = [feature for feature in state.features if isinstance(feature, ModFeature)]
    return {each.name: shown for each in own if (shown := each.show()) is not None} or None


def blue_ghosts_are_white(state: State, setup: Setup) -> bool:
    periods_left = (state.blue_left - 1) // setup.flash_frames
    return 0 <= periods_left < 2 * FLASHES and periods_left % 2 == 0
