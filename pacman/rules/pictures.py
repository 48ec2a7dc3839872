"""The two events that tell subscribers a game's state. Making them changes nothing."""

from pacman.bus.maze_events import (
    FruitPose,
    GhostPose,
    LevelStarted,
    MazeFrame,
    PacManPose,
    PelletLook,
)
from pacman.core import UNITS_PER_TILE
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
        fruits=setup.levels.fruits,
        chomps=rules.chomps,
        pacman_speed=level.pacman_speed / UNITS_PER_TILE,
        top_ghost_speed=level.top_ghost_speed / UNITS_PER_TILE,
        wall_colour=rules.wall_colour(level.number),
        map=None if state.rows == setup.header_map(state.map_seed) else state.rows,
    )


def picture(state: State, setup: Setup) -> MazeFrame:
    level, mode = setup.level(state), state.clock_mode
    ghosts = [
        GhostPose(g.name, g.position, g.heading, g.mode(mode), g.steered is not None)
        for g in state.ghosts
    ]
    fruit = level.fruit if state.fruit_left else None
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
        fruit=FruitPose(fruit.name, level.board.fruit_at) if fruit else None,
        flashing=blue_ghosts_are_white(state, setup),
        pause_done=1 - state.pause_left / pause if pause else 1,
    )


def blue_ghosts_are_white(state: State, setup: Setup) -> bool:
    periods_left = (state.blue_left - 1) // setup.flash_frames
    return 0 <= periods_left < 2 * FLASHES and periods_left % 2 == 0
