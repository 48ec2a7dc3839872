"""The mode clock, and the blue time that interrupts it."""

import sys

from pacman.bus.events import Mode
from pacman.bus.maze_events import ModeChanged
from pacman.rules.level import Level
from pacman.rules.rule_set import RuleSet
from pacman.rules.state import State


def follow_clocks(state: State, level: Level, rules: RuleSet) -> None:
    """Count the blue time down. When there is none left, take the mode from the schedule."""
    if state.blue_left > 1:
        state.blue_left -= 1
        return
    mode, played, length = level.schedule.span_at(state.mode_clock)
    if mode != state.clock_mode and rules.reversals:
        turn_ghosts_back(state)
    if mode != state.clock_mode or state.blue_left:
        set_mode(state, mode, blue_frames=0)
    state.shortcuts.mode_holds_until = state.mode_clock - played + (length or sys.maxsize)


def frighten(state: State, rules: RuleSet, frames: int) -> None:
    if rules.reversals:
        turn_ghosts_back(state)
    if frames > 0:
        set_mode(state, state.clock_mode, blue_frames=frames)


def turn_ghosts_back(state: State) -> None:
    for ghost in state.ghosts:
        ghost.flag_to_turn_back()


def set_clock(state: State, level: Level, frames: int) -> None:
    state.mode_clock = frames
    set_mode(state, level.schedule.mode_at(frames), blue_frames=0)


def set_mode(state: State, clock_mode: Mode, *, blue_frames: int) -> None:
    """Set the clock's mode, and start a new blue time. With 0 frames, end the blue time."""
    previous = state.mode
    state.clock_mode, state.ghosts_eaten = clock_mode, 0
    state.blue_left = state.blue_frames = blue_frames
    for ghost in state.ghosts:
        ghost.blue = blue_frames > 0 and ghost.state != "eyes"
    if state.mode != previous:
        state.emit(ModeChanged(previous, state.mode, frame=state.frame))
