"""One frame of play under any rule set, in the order that things happen."""

from pacman.bus.events import LevelCleared, LifeLost, LivesChanged
from pacman.bus.maze_events import PelletEaten
from pacman.entities.contact import touched
from pacman.rules.ghost_moves import move_ghost
from pacman.rules.level import Level
from pacman.rules.modes import follow_clocks, frighten
from pacman.rules.phases import end_life, pause
from pacman.rules.play import PACMAN, Play
from pacman.rules.rule_set import RuleSet
from pacman.rules.setup import Setup
from pacman.rules.state import State


def play(state: State, setup: Setup) -> None:
    rules, shortcuts = setup.rule_set, state.shortcuts
    level = shortcuts.level = shortcuts.level or setup.level(state)
    board, pacman = level.board, state.pacman
    if state.blue_left or state.mode_clock >= shortcuts.mode_holds_until:
        follow_clocks(state, level, rules)

    speed = level.pacman_speed_while_blue if state.blue_left else level.pacman_speed
    pacman.move(board.maze, state.speed_of(PACMAN, speed) if state.speeds else speed)
    pellet = board.pellet_at.get(pacman.tile(board.maze), -1)
    if ate := pellet >= 0 and state.pellets[pellet] == 1:
        eat_pellet(state, level, rules, pellet)
    if not state.blue_left:
        state.mode_clock += 1
    if state.features:
        game = Play(state, level, rules, ate)
        for feature in state.features:
            feature.play(game)

    shortcuts.move_ghosts(state.ghosts, move_ghost, state, level)

    if not state.pellets_left or state.fatal:
        end_level_or_life(state, setup, level)
    elif shortcuts.safe_frames > 0 and not state.speeds:
        shortcuts.safe_frames -= 1
    elif state.speeds or shortcuts.may_touch(pacman, state.ghosts, level):
        _handle_touches(state, setup, level)


def end_level_or_life(state: State, setup: Setup, level: Level) -> None:
    if state.pellets_left:
        _lose_life(state, setup, state.fatal)
    else:  # the last pellet beats a touch on the same frame
        state.emit(LevelCleared(level.number, frame=state.frame))
        end_life(state, setup, "cleared")


def eat_pellet(state: State, level: Level, rules: RuleSet, index: int) -> None:
    pellet = level.board.pellets[index]
    kind = pellet.kind
    state.pellets[index] = 0
    state.pellets_left -= 1
    state.pacman.rest = kind.rest
    state.emit(PelletEaten(pellet.start, state.pellets_left, kind.name, frame=state.frame))
    state.add_points(kind.points)
    if kind.power:
        frighten(state, rules, level.blue_frames)
    if kind.effect:
        kind.effect(Play(state, level, rules, True))


def _handle_touches(state: State, setup: Setup, level: Level) -> None:
    maze = level.board.maze
    met = [g for g in state.ghosts if g.state != "eyes" and touched(maze, state.pacman, g)]
    if not met:
        return
    game = Play(state, level, setup.rule_set)
    blue = [ghost for ghost in met if ghost.blue]
    others = [ghost.name for ghost in met if not ghost.blue]
    for ghost in blue:
        game.score_ghost(ghost)
    for name in others:
        if not any(feature.protects(game, name) for feature in state.features):
            _lose_life(state, setup, name)
            return
    if blue:
        pause(state, setup, "scoring")


def _lose_life(state: State, setup: Setup, cause: str) -> None:
    state.lives -= 1
    state.emit(LifeLost(state.lives, cause, frame=state.frame))
    state.emit(LivesChanged(state.lives, frame=state.frame))
    end_life(state, setup, "dying")
