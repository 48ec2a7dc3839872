"""`simulate --from-log`: a logged game up to one of its frames, to play on from."""

from collections.abc import Container
from dataclasses import replace

from pacman.bots.bot import ALL
from pacman.commands import SteerGhost
from pacman.commands.command import GameCommand
from pacman.files.problems import Report
from pacman.game import Game
from pacman.loading.game_list import game_info
from pacman.loading.logged_mods import with_replacements
from pacman.loading.mods import Mods, listed, replaced_ghosts
from pacman.logbook.reader import LogReader
from pacman.rules.mod import describe, noun_and_name
from pacman.runtime.logged_games import game_from_header
from pacman.runtime.recording import Recording, command_of
from pacman.runtime.verification import Difference, played_otherwise, replay_frames


def what_if(
    log: LogReader, at: int | None, mods: Mods | None, ghost_bots: Container[str] = ()
) -> tuple[Recording, list[str]]:
    """Read the log up to frame `at`, or to its end. Also warn of what today's mods change."""
    game, unused = _game_with(mods, log)
    trial = game.fork()
    commands, difference = _try_commands(log, trial, at)
    at = log.last_frame if at is None else at
    if at > log.last_frame:
        raise log.no_such("frame", at, log.last_frame)

    warnings = [f"its game has no mod '{name}', so that mod is not used" for name in unused]
    gains_mods = game.header().mods and not log.header.get("mods")  # its digest then holds more
    if difference and not (gains_mods and difference.field == "stopped.digest"):
        frame, field, recorded, replayed = difference
        warnings.append(
            f"the game already goes otherwise by frame {frame}, in {field}: the log has "
            f"{recorded}, and this game has {replayed}; the log's keys are still pressed "
            f"up to frame {at}"
        )
    elif log.is_extract and game.header().mods and 0 < at < log.last_frame:
        warnings.append(f"an extract cannot show whether a changed mod matters before frame {at}")
    if trial.outcome != "running":
        warnings.append(
            f"the game is over on frame {trial.frame}, so there is nothing more to play; "
            "name an earlier frame with --at"
        )
    else:
        warnings += [
            f"{ghost} was being steered, and keeps its last direction, {direction}"
            for ghost, direction in _steered(commands).items()
            if direction and ghost not in ghost_bots and ALL not in ghost_bots
        ]
    return Recording(game, commands, at), [f"{log.name}: {text}" for text in warnings]


def _game_with(mods: Mods | None, log: LogReader) -> tuple[Game, list[str]]:
    """Make the log's game with each mod as it is now. Also name the mods that the game lacks.

    A replay would take only the code from `mods`, and the points, corners and words from the log.
    """
    header = log.header
    game = game_from_header(header, log.name, mods)  # this checks the header's mods
    described = (describe(replace(mod, replaces=())) for mod in listed(mods))
    given = {noun_and_name(entry): entry for entry in described}
    entries = []
    for entry in header.get("mods") or ():
        on_the_map = {key: entry[key] for key in ("character",) if key in entry}
        entries.append({**entry, **given.pop(noun_and_name(entry), {}), **on_the_map})
    if replaced_ghosts(mods) and not game_info(game.name).has_ghosts:
        raise log.error(f"--ghost is for Pac-Man, and this is a log of {game.name}")
    if entries or replaced_ghosts(mods):
        changed = with_replacements({**header, "mods": entries}, mods, Report(log.name))
        game = game_from_header(changed, log.name, mods)
    if any("replaces" in entry for entry in game.header().mods or ()):
        return game, []  # a ghost is being tried on a map that was not made for the other mods
    return game, [name for noun, name in given if noun != "rules"]


def _try_commands(
    log: LogReader, game: Game, at: int | None
) -> tuple[dict[int, list[GameCommand]], Difference | None]:
    """Play the log up to `at`. Return its commands, and where the game first went otherwise."""
    commands: dict[int, list[GameCommand]] = {}
    difference = None
    for frame, recorded, replayed in replay_frames(log, game) if at != 0 else ():
        if found := [command for line in recorded if (command := command_of(line, log, game))]:
            commands[frame] = found
        difference = difference or played_otherwise(recorded, replayed, game)
        if at is not None and frame >= at:
            break
    return commands, difference


def _steered(commands: dict[int, list[GameCommand]]) -> dict[str, str | None]:
    every = (command for of_frame in commands.values() for command in of_frame)
    return {each.ghost: each.direction for each in every if isinstance(each, SteerGhost)}
