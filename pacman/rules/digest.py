"""What Pac-Man's digest is the hash of. docs/log.md has the recipe, which must never change."""

from pacman.entities import Ghost
from pacman.entities.pixels import PixelGhost, PixelPacMan
from pacman.rules.arcade.elroy import Elroy
from pacman.rules.arcade.fruit import fruit_frames_left
from pacman.rules.arcade.house import House
from pacman.rules.mod import ModFeature
from pacman.rules.original.house import MachineHouse
from pacman.rules.setup import Setup
from pacman.rules.state import State


def digest_fields(state: State, setup: Setup) -> list[object]:
    pacman, ghosts, rules = state.pacman, state.ghosts, setup.rule_set
    fields: list[object] = [
        *(state.frame, state.phase, state.pause_left, state.mode_clock, state.level_index),
        *(state.score, state.lives, state.rng.state),
        (pacman.x, pacman.y, pacman.heading, pacman.queued_turn),
        [(ghost.x, ghost.y, ghost.heading, ghost.corner) for ghost in ghosts],
        sorted(setup.level(state).board.tiles_of(state.pellets)),
    ]
    if setup.mods or not rules.short_digest:
        extra_life_won = state.extra_life_at != rules.extra_life_at
        house, elroy = state.feature(House) or House(), state.feature(Elroy) or Elroy()
        fields += [state.blue_left, state.ghosts_eaten, extra_life_won, fruit_frames_left(state)]
        fields += [house.own_dots, house.shared_dots, house.frames_since_dot, elroy.waits]
        fields += [pacman.rest, [_ghost_fields(ghost) for ghost in ghosts]]
    if isinstance(pacman, PixelPacMan):
        rhythms = [pacman.rhythm, *[g.rhythm for g in ghosts if isinstance(g, PixelGhost)]]
        machine = state.feature(MachineHouse)
        fields += [[(each.kind, each.beat, each.beats) for each in rhythms]]
        fields += [machine.frames, machine.blue_is_odd]
    if any(ghost.steered for ghost in ghosts):
        fields.append([ghost.steered for ghost in ghosts])
    if setup.has_code:
        memories = [each.memory() for each in state.features if isinstance(each, ModFeature)]
        things = [(thing.name, thing.position, thing.heading) for thing in state.things]
        fields += [memories, things, state.speeds, state.fatal]
    return fields


def _ghost_fields(ghost: Ghost) -> list[object]:
    doing = None if ghost.state == "roaming" else ghost.state
    return [doing, ghost.rest, ghost.blue, ghost.elroy, ghost.next_turn, ghost.turning_back]
