import warnings
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import Any, cast

from pacman.app.wiring import OpenLog, wire
from pacman.bots import Bot
from pacman.bots.key_script import Script, parse_keys
from pacman.bots.players import Player, starting_after
from pacman.bots.route import parse_route
from pacman.bus import EventBus
from pacman.bus.requests import AskForGame
from pacman.commands import Arrange, Command
from pacman.commands.start import Start
from pacman.files.problems import InputError
from pacman.game import FilePath, Game
from pacman.loading.game_list import MORE_GAMES, PACMAN, game_info
from pacman.loading.mods import Mods
from pacman.loading.mods_file import connect_subscribers
from pacman.loading.players import player_for
from pacman.logbook.log_file import open_log
from pacman.logbook.reader import read_log
from pacman.rules.state import READY_FRAMES
from pacman.runtime.logged_games import recording_of
from pacman.runtime.recording import Recording
from pacman.testing.options import ScenarioOptions
from pacman.testing.running_game import Scenario

FOR_ANY_GAME = ("game", "config", "rules", "seed", "levels")


@asynccontextmanager
async def scenario(
    maze: str | Sequence[str] | None = None,
    *,
    game: str | None = None,
    config: FilePath | Mapping[str, Any] | None = None,
    maps: Mapping[str, str | Sequence[str]] | None = None,
    rules: str | None = None,
    mods: Mods | None = None,
    seed: int | None = None,
    lives: int | None = None,
    level: int | None = None,
    levels: int | None = None,
    pacman_speed: float | None = None,
    ghost_speed: float | Mapping[str, float] | None = None,
    mode_lengths: Mapping[str, float] | None = None,
    arcade: Mapping[str, Any] | None = None,
    mode: str | None = None,
    mode_clock: int | None = None,
    positions: Mapping[str, tuple[float, float]] | None = None,
    headings: Mapping[str, str | None] | None = None,
    corners: Mapping[str, str] | None = None,
    turns: Mapping[str, str] | None = None,
    eaten: Sequence[tuple[int, int]] | None = None,
    keys: str = "",
    route: str = "",
    commands: Iterable[tuple[int, Command]] = (),
    bot: str | Callable[[], Bot] | None = None,
    skip_ready: bool = False,
    from_log: FilePath | None = None,
    at_frame: int | None = None,
    recorded_keys: bool = False,
    write_log: FilePath | None = None,
    bus: EventBus | None = None,
) -> AsyncIterator[Scenario]:
    """A game on `maze`, drawn in either map format; or of a `config` file; or `from_log`.

    A maze alone plays like the course's first level. With no arguments, it is the bundled game.
    `maps` has the maps that the levels of a `config` name, if that config is no file.
    `lives` to `arcade` replace the config's values, on every level. `mode` to `eaten` are
    an `Arrange` command for the first frame. A handler's failure is raised from the next `await`,
    or on leaving the block.

    `game` names a small game. The arguments about mazes, ghosts and lives are only Pac-Man's.
    `bus` is played on in place of a private one. What is subscribed in the block ends with it.
    """
    options = ScenarioOptions(
        maze,
        game=PACMAN if game is None else game,
        config=config,
        maps=maps,
        rules=rules,
        mods=mods,
        seed=seed,
        lives=lives,
        level=level,
        levels=levels,
        pacman_speed=pacman_speed,
        ghost_speed=ghost_speed,
        mode_lengths=mode_lengths,
        arcade=arcade,
    )
    arrange = Arrange(
        mode=mode,
        mode_clock=mode_clock,
        positions=positions or {},
        headings=cast(Any, headings or {}),  # `Arrange` takes plain text too
        corners=cast(Any, corners or {}),
        turns=cast(Any, turns),
        eaten=eaten,
    )
    past = None
    if from_log is None:
        if at_frame is not None or recorded_keys:
            raise TypeError("at_frame and recorded_keys go with from_log")
        _refuse_pacmans_arguments(options.game, options, arrange)
        played, slips = options.load_with_slips()
        for slip in slips:
            warnings.warn(slip, stacklevel=3)
    elif skip_ready or options != ScenarioOptions(game=options.game, mods=mods):
        raise TypeError("a log brings its own maze, config and seed; use at_frame to skip ahead")
    else:
        recording = _recording(Path(from_log), at_frame or 0, write_log, mods)
        played, past = recording.game, Recording(recording.game, recording.commands, at_frame or 0)
        if game not in (None, played.name):
            raise recording.log.error(f"this is a log of {played.name}, and not of {game}")
        _refuse_pacmans_arguments(played.name, options, arrange)
    players = _players_of(played, keys, commands, bot, past, recorded_keys)
    if route:
        players.append(starting_after(at_frame or 0, player_for(played.name, parse_route(route))))

    with nullcontext(EventBus.private()) if bus is None else _borrowed(bus) as bus:
        if bus is not EventBus():  # the mods' file subscribed there when it was loaded
            connect_subscribers(mods, bus)
        failures: list[Exception] = []
        log = None if write_log is None else OpenLog(open_log(Path(write_log)), failures.append)
        simulation = wire(played, bus, log=log, players=players, past=past)
        running = Scenario(played, bus, simulation)
        try:
            await simulation.start()
            if at_frame:
                await running.advance(at_frame)
            if arrange != Arrange():
                played.fork().step([arrange])  # so that a bad argument fails where it was written
                bus.publish(arrange)
            if skip_ready and Start in played.commands:
                bus.publish(Start())
                await running.advance()
            elif skip_ready:
                await running.advance(READY_FRAMES)
            yield running
        except BaseException as error:
            await running._end(error)
            raise
        await running._end(None)
    if failures:
        raise failures[0]


def _borrowed(bus: EventBus) -> AbstractContextManager[EventBus]:
    if not isinstance(bus, EventBus):
        raise TypeError(f"bus= takes a bus, such as EventBus(), and not {bus!r}")
    playing: list[object] = []
    bus.publish(AskForGame(playing.append))
    if playing:  # each game would take the other's commands
        raise RuntimeError("a game is being played on this bus already; end it first")
    return bus.scope()


def _refuse_pacmans_arguments(name: str, options: ScenarioOptions, arrange: Arrange) -> None:
    if game_info(name).has_ghosts:
        if isinstance(options.maze, str) and options.maze in MORE_GAMES:
            raise TypeError(f'the first argument is a maze; write game="{options.maze}"')
        return
    given = {**vars(options), **asdict(arrange)}
    if refused := [
        key for key in given if key not in FOR_ANY_GAME and given[key] not in (None, {})
    ]:
        raise TypeError(f"only Pac-Man takes {', '.join(refused)}; set up {name} with config=")


def _recording(path: Path, frame: int, write_log: FilePath | None, mods: Mods | None) -> Recording:
    with read_log(path) as log:
        recording = recording_of(log, mods)
    if not 0 <= frame <= recording.last_frame:
        raise log.no_such("frame", frame, recording.last_frame)
    if write_log is not None and Path(write_log).exists() and Path(log.name).samefile(write_log):
        raise log.error("write_log would overwrite the log being played; name another file")
    return recording


def _players_of(
    game: Game,
    keys: str,
    commands: Iterable[tuple[int, Command]],
    bot: str | Callable[[], Bot] | None,
    past: Recording | None,
    recorded_keys: bool,
) -> list[Player]:
    script = {
        frame: list(sent)
        for frame, sent in parse_keys(keys).for_game(game.commands).commands.items()
    }
    for frame, command in commands:
        if not isinstance(frame, int) or frame < 1:
            raise ValueError(f"commands are (frame, command), from frame 1, and not {frame!r}")
        script.setdefault(frame, []).append(command)
    for command in chain.from_iterable(script.values()):
        if not isinstance(command, game.commands):
            raise game.refusal(command)
    settled = past.last_frame if past else 0
    if any(frame <= settled for frame in script):
        raise InputError(f"the log has settled frames 1 to {settled}; keys must come later")

    players: list[Player] = [Script(script)]
    if past and recorded_keys:
        players.append(Script({f: c for f, c in past.commands.items() if f > settled}))
    if bot is not None:
        if settled:
            raise TypeError("bot plays from the first frame, so it does not go with at_frame")
        players.append(player_for(game.name, bot))
    return players
