"""What lies between frames of play: the start of a life or a level, the pauses, and the end."""

from pacman.bus.events import Phase
from pacman.core import Rng
from pacman.rules.modes import set_clock
from pacman.rules.pictures import keyframe
from pacman.rules.play import Play
from pacman.rules.setup import Setup
from pacman.rules.state import READY_FRAMES, State


def first_state(setup: Setup, rng: Rng) -> State:
    seed = rng.state if setup.rule_set.generates_maps else 0
    return state_on(setup.first_map(seed), setup, rng, seed)


def state_on(rows: tuple[str, ...], setup: Setup, rng: Rng, map_seed: int) -> State:
    """The start of a game whose first level has this map."""
    level = setup.level_on(rows, 0)
    board = level.board
    state = State(
        rng=rng,
        rows=rows,
        map_seed=map_seed,
        pacman=board.pacman.copy(),
        ghosts=board.new_ghosts(rng),
        pellets=bytearray([1]) * len(board.pellets),
        pellets_left=len(board.pellets),
        lives=setup.config.num_lives,
        extra_life_at=setup.rule_set.extra_life_at,
        clock_mode=level.schedule.mode_at(0),
        features=[feature.copy() for feature in setup.features if not feature.only_prepares()],
    )
    _reset_actors(state, setup, new_level=True)
    return state


def start_life(state: State, setup: Setup) -> None:
    new_level = state.frame == 1 or not state.pellets_left
    if not state.pellets_left:
        _next_level(state, setup)
    _reset_actors(state, setup, new_level=new_level)
    if new_level:
        state.emit(keyframe(state, setup))
    set_clock(state, setup.level(state), 0)


def end_life(state: State, setup: Setup, phase: Phase) -> None:
    for feature in state.features:
        feature.end_life(Play(state, setup.level(state), setup.rule_set))
    pause(state, setup, phase)


def pause(state: State, setup: Setup, phase: Phase) -> None:
    """Stop play for as long as the rule set says, which may be no time at all."""
    state.pause_left = setup.rule_set.pauses.get(phase, 0)
    if state.pause_left:
        state.enter(phase)
    else:
        _go_on_after(state, setup, phase)


def count_down(state: State, setup: Setup) -> None:
    """Play one frame of `READY!` or of a pause."""
    if state.phase == "scoring" and setup.rule_set.play_pause:
        setup.rule_set.play_pause(state, setup)
    state.pause_left -= 1
    if not state.pause_left:
        _go_on_after(state, setup, state.phase)


def skip_idle_frames(state: State, setup: Setup) -> None:
    """Count off the frames of a pause in which, with no commands, `count_down` only counts."""
    begins_a_life = state.phase == "ready" and state.pause_left == READY_FRAMES
    if not (begins_a_life or (state.phase == "scoring" and setup.rule_set.play_pause)):
        state.frame += state.pause_left - 1
        state.pause_left = 1


def _go_on_after(state: State, setup: Setup, phase: Phase) -> None:
    if phase in ("ready", "scoring"):
        state.enter("playing")
    elif not state.lives:
        state.end("lost")
    elif not state.pellets_left and state.level_index + 1 == setup.levels.total:
        state.end("won")
    else:
        state.enter("ready")
        state.pause_left = READY_FRAMES


def _next_level(state: State, setup: Setup) -> None:
    cleared = state.rows
    state.level_index += 1
    state.rows = setup.next_map(state.level_index, state.map_seed)
    board = setup.level(state).board
    state.pellets_left = len(board.pellets)
    state.pellets = bytearray([1]) * state.pellets_left
    if state.rows != cleared:  # on the same board, the ghosts keep their corners
        steered = {ghost.name: ghost.steered for ghost in state.ghosts}
        state.pacman, state.ghosts = board.pacman.copy(), board.new_ghosts(state.rng)
        for ghost in state.ghosts:
            ghost.steered = steered.get(ghost.name)


def _reset_actors(state: State, setup: Setup, *, new_level: bool) -> None:
    state.pacman.reset()
    for ghost in state.ghosts:
        ghost.reset()
    level, state.speeds, state.fatal = setup.level(state), (), ""
    if new_level:
        state.things = [thing.copy() for thing in level.board.things]
    for feature in state.features:
        feature.start_life(Play(state, level, setup.rule_set), new_level)
