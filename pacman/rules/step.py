"""One frame of play under any rule set, in the order that things happen."""

from pacman.bus.events import LevelCleared, LifeLost, LivesChanged
from pacman.bus.maze_events import GhostEaten, PelletEaten
from pacman.core import Maze
from pacman.entities import Ghost
from pacman.entities.contact import touched
from pacman.rules.ghost_moves import move_ghost
from pacman.rules.level import Level
from pacman.rules.modes import follow_clocks, frighten
from pacman.rules.phases import end_life, pause
from pacman.rules.play import PACMAN, Play
from pacman.rules.rule_set import RuleSet
from pacman.rules.setup import Setup
from pacman.rules.state import State

GHOST_POINTS = (200, 400, 800, 1600)  # within one blue time; the last repeats
REST_SECONDS = 1  # of an eaten ghost that has no house to revive in


def play(state: State, setup: Setup) -> None:
    rules, level, shortcuts = setup.rule_set, setup.level(state), state.shortcuts
    board, pacman = level.board, state.pacman
    if state.blue_left or state.mode_clock >= shortcuts.mode_holds_until:
        follow_clocks(state, level, rules)

    speed = level.pacman_speed_while_blue if state.blue_left else level.pacman_speed
    pacman.move(board.maze, state.speed_of(PACMAN, speed) if state.speeds else speed)
    pellet = board.pellet_at.get(pacman.tile(board.maze), -1)
    if ate := pellet >= 0 and state.pellets[pellet] == 1:
        _eat_pellet(state, level, rules, pellet)
    if not state.blue_left:
        state.mode_clock += 1
    if state.features:
        game = Play(state, level, rules, ate)
        for feature in state.features:
            feature.play(game)

    shortcuts.move_ghosts(state.ghosts, move_ghost, state, level)

    if not state.pellets_left:  # the last pellet beats a touch on the same frame
        state.emit(LevelCleared(level.number, frame=state.frame))
        end_life(state, setup, "cleared")
    elif state.speeds or shortcuts.may_touch(pacman, state.ghosts, level):
        _handle_touches(state, setup, board.maze)


def _eat_pellet(state: State, level: Level, rules: RuleSet, index: int) -> None:
    pellet = level.board.pellets[index]
    kind = pellet.kind
    state.pellets[index] = 0
    state.pellets_left -= 1
    state.pacman.rest = kind.rest_frames
    state.emit(PelletEaten(pellet.start, state.pellets_left, kind.name, frame=state.frame))
    state.add_points(kind.points)
    if kind.power:
        frighten(state, rules, level.blue_frames)
    if kind.effect:
        kind.effect(Play(state, level, rules, True))


def _handle_touches(state: State, setup: Setup, maze: Maze) -> None:
    met = [g for g in state.ghosts if g.state != "eyes" and touched(maze, state.pacman, g)]
    if not met:
        return
    catchers = [ghost for ghost in met if not ghost.blue]
    for ghost in met:
        if ghost.blue:
            _eat_ghost(state, setup, ghost)
    if catchers:
        state.lives -= 1
        state.emit(LifeLost(state.lives, catchers[0].name, frame=state.frame))
        state.emit(LivesChanged(state.lives, frame=state.frame))
        end_life(state, setup, "dying")
    else:
        pause(state, setup, "scoring")


def _eat_ghost(state: State, setup: Setup, ghost: Ghost) -> None:
    points = GHOST_POINTS[min(state.ghosts_eaten, len(GHOST_POINTS) - 1)]
    state.ghosts_eaten += 1
    state.emit(GhostEaten(ghost.name, points, ghost.position, frame=state.frame))
    state.add_points(points)
    rules = setup.rule_set
    rules.send_home(ghost, setup.level(state).board, rules.frames(REST_SECONDS))
