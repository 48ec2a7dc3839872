"""One frame of the 1980 machine, in the order that things happen."""

from typing import cast

from pacman.bus.maze_events import GhostPassed
from pacman.core import UNITS_PER_TILE, Maze, Tile
from pacman.entities import Ghost
from pacman.entities.contact import clearance
from pacman.entities.pixels import BLUE, PIXEL, TOP_SPEED, USUAL, PixelPacMan
from pacman.rules.level import Level
from pacman.rules.modes import follow_clocks, set_mode
from pacman.rules.original.fruit import TimedFruit
from pacman.rules.original.ghosts import decide_next_turn, move_eyes, move_ghosts
from pacman.rules.original.house import MachineHouse, start_elroy
from pacman.rules.phases import pause
from pacman.rules.play import PACMAN, Play
from pacman.rules.setup import Setup
from pacman.rules.state import State
from pacman.rules.step import eat_pellet, end_level_or_life


def play(state: State, setup: Setup) -> None:
    level, house = _level(state, setup), cast(MachineHouse, state.features[0])
    pacman, shortcuts = cast(PixelPacMan, state.pacman), state.shortcuts
    may_touch, pellets_left, pacman.entered = _may_touch(state, level), state.pellets_left, False
    queue: list[Ghost] = []  # those that have a decision to make

    # 1. Two half-steps.
    for _ in 0, 1:
        if shortcuts.has_eyes:
            shortcuts.has_eyes = move_eyes(state, level, state.ghosts, queue)
        if may_touch and _touch(state, setup, level, house):
            break
        before = _tiles(state, level) if may_touch else None
        _move_pacman(state, setup, level, pacman, house)
        move_ghosts(state, level, queue)
        if before:
            _tell_of_passing(state, level, before)
        if state.blue_left:
            _count_blue_time(state, house)
        if house.occupied:
            house.release_by_count(state, level)
    ate = state.pellets_left < pellets_left

    # 2. The timer that sends a ghost out when no dot is eaten.
    house.count_frame(state, level, ate)

    # 3. The ghosts in the house.
    if house.occupied and house.frames % 2 == 0:
        house.move_ghosts(state, level)

    # 4. The mode clock.
    if not state.blue_left:
        state.mode_clock += 1
        if state.mode_clock >= shortcuts.mode_holds_until:
            follow_clocks(state, level, setup.rule_set)

    # 5. The fruit, and then any mods' features.
    if ate or state.things or setup.has_code:
        game = Play(state, level, setup.rule_set, ate)
        for feature in state.features:
            feature.play(game)

    # 6. The decisions.
    for ghost in queue:
        decide_next_turn(state, level, ghost)

    if not state.pellets_left or state.fatal:
        end_level_or_life(state, setup, level)
    elif house.just_eaten:
        pause(state, setup, "scoring")
        state.pause_left -= state.frame % 6  # it ends on a tick of a clock of 6 frames


def play_pause(state: State, setup: Setup) -> None:
    """While an eaten ghost's points are shown, the other eyes move on."""
    level, house = setup.level(state), cast(MachineHouse, state.features[0])
    others = [ghost for ghost in state.ghosts if ghost.name != house.just_eaten]
    queue: list[Ghost] = []
    for _ in 0, 1:
        move_eyes(state, level, others, queue)
    for ghost in queue:
        decide_next_turn(state, level, ghost)
    if state.pause_left == 1:
        house.just_eaten = ""


def _touch(state: State, setup: Setup, level: Level, house: MachineHouse) -> bool:
    """Clyde is tested first and Blinky last. Return whether a touch has stopped play."""
    for ghost in reversed(state.ghosts):
        if _touches(state, level.board.maze, ghost):
            game = Play(state, level, setup.rule_set)
            if ghost.blue:
                game.score_ghost(ghost)
                house.just_eaten = ghost.name
                return True
            if not any(feature.protects(game, ghost.name) for feature in state.features):
                state.fatal = ghost.name
                return True
    return False


def _touches(state: State, maze: Maze, ghost: Ghost) -> bool:
    """They share a tile; or in blue time, the ghost is up to 3 pixels left of him and below."""
    left, below = state.pacman.x - ghost.x, ghost.y - state.pacman.y
    if ghost.state != "roaming" or abs(below) > UNITS_PER_TILE:
        return False
    is_close = left % maze.width <= 3 * PIXEL and 0 <= below <= 3 * PIXEL
    return ghost.tile(maze) == state.pacman.tile(maze) or (is_close and state.blue_left > 0)


def _move_pacman(
    state: State, setup: Setup, level: Level, pacman: PixelPacMan, house: MachineHouse
) -> None:
    if pacman.rest:
        pacman.rest -= 1
        return
    board = level.board
    kind, speed = USUAL, level.pacman_speed
    if state.blue_left:
        kind, speed = BLUE, level.pacman_speed_while_blue
    if state.speeds:
        speed = state.speed_of(PACMAN, speed)
    if not (pacman.rhythm.moves(kind, speed) and (tile := pacman.go(board.maze))):
        return
    if state.things and tile.y == board.fruit_at[1] and (fruit := state.feature(TimedFruit)):
        fruit.eat_if_reached(Play(state, level, setup.rule_set))
    pellet = board.pellet_at.get(tile, -1)
    if pellet >= 0 and state.pellets[pellet]:
        eat_pellet(state, level, setup.rule_set, pellet)
        house.count_dot(state, level)
        if board.pellets[pellet].kind.power:
            house.blue_is_odd = not level.blue_frames
            if not level.blue_frames:  # the shortest blue time is one half-step, and not none
                set_mode(state, state.clock_mode, blue_frames=1)


def _count_blue_time(state: State, house: MachineHouse) -> None:
    house.blue_is_odd = not house.blue_is_odd
    if house.blue_is_odd:
        return
    if state.blue_left > 1:
        state.blue_left -= 1
    else:
        set_mode(state, state.clock_mode, blue_frames=0)


def _tiles(state: State, level: Level) -> list[Tile]:
    maze = level.board.maze
    return [state.pacman.tile(maze), *[ghost.tile(maze) for ghost in state.ghosts]]


def _tell_of_passing(state: State, level: Level, before: list[Tile]) -> None:
    """Two that swap tiles within a half-step are never found on the same one."""
    maze = level.board.maze
    if (tile := state.pacman.tile(maze)) == before[0]:
        return
    for ghost, was in zip(state.ghosts, before[1:], strict=True):
        has_swapped = was == tile and ghost.tile(maze) == before[0]
        if has_swapped and ghost.state == "roaming" and not _touches(state, maze, ghost):
            state.emit(GhostPassed(ghost.name, tile, frame=state.frame))


def _level(state: State, setup: Setup) -> Level:
    if not (level := state.shortcuts.level):
        level = setup.level(state)
        start_elroy(state, level)  # a test may have taken dots away, or Clyde out of the house
        state.shortcuts.level = level
    return level


def _may_touch(state: State, level: Level) -> bool:
    """A shortcut: whether a ghost could share his tile on this frame."""
    shortcuts = state.shortcuts
    if shortcuts.safe_frames <= 0:
        room = clearance(level.board.maze, state.pacman, state.ghosts) - 2 * PIXEL
        shortcuts.safe_frames = room // (2 * TOP_SPEED)
    shortcuts.safe_frames -= 1
    return shortcuts.safe_frames < 0
