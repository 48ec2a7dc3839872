"""Turns the value of `--bot` or `--keys` into a player of any game."""

from collections.abc import Callable
from pkgutil import resolve_name

from pacman.app.game_list import PACMAN, game_class, game_info
from pacman.bots import Bot
from pacman.bots.key_script import Script
from pacman.bots.players import Player, pacman_player
from pacman.bots.simple import idle
from pacman.files import InputError

Who = str | Callable[[], Bot] | Script


def player_for(game: str, bot: Who) -> Player:
    """Raises InputError for a bot that cannot be found, or cannot play this game."""
    if isinstance(bot, Script):
        for key in (key for keys in bot.commands.values() for key in keys):
            if not isinstance(key, game_class(game).commands):
                raise InputError(f"--keys: {game} has no use for a '{key.name}' command")
        return bot
    if bot == "autopilot":
        autopilot: Player = resolve_name(game_info(game).autopilot)
        return autopilot
    if bot == "idle":
        return idle
    if game != PACMAN:
        raise InputError(f"the bots of {game} are autopilot and idle; others play only Pac-Man")
    return pacman_player(bot)
