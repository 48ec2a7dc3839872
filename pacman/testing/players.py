"""Who sends a scenario's commands: the test's keys, commands and bot, and a log."""

from collections.abc import Callable, Iterable
from itertools import chain

from pacman.app.players import player_for
from pacman.bots import Bot
from pacman.bots.key_script import Script, parse_keys
from pacman.bots.players import Player
from pacman.bus import EventBus
from pacman.commands import Command
from pacman.commands.command import GameCommand
from pacman.files.problems import InputError
from pacman.game import Game
from pacman.runtime.recording import Recording


def players_of(
    game: Game,
    keys: str,
    commands: Iterable[tuple[int, Command]],
    bot: str | Callable[[], Bot] | None,
    past: Recording | None,
    recorded_keys: bool,
) -> list[Player]:
    script = {frame: list(sent) for frame, sent in parse_keys(keys).commands.items()}
    for frame, command in commands:
        if not isinstance(frame, int) or frame < 1:
            raise ValueError(f"commands are (frame, command), from frame 1, and not {frame!r}")
        script.setdefault(frame, []).append(command)
    for command in chain.from_iterable(script.values()):
        _check(game, command)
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

    def refuse_other_commands(bus: EventBus) -> None:
        bus.subscribe(GameCommand, lambda command: _check(game, command))  # type: ignore[type-abstract]

    return [*players, refuse_other_commands]


def _check(game: Game, command: object) -> None:
    if not isinstance(command, game.commands):
        known = ", ".join(kind.__name__ for kind in game.commands)
        found = type(command).__name__ if isinstance(command, Command) else repr(command)
        raise TypeError(f"{game.name} takes the commands {known}, and not {found}")
