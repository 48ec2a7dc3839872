"""Turns the value of `--bot` or `--keys` into a player of any game."""

from collections.abc import Callable
from pkgutil import resolve_name

from pacman.bots.key_script import Script
from pacman.bots.players import OR_YOUR_OWN, AnyBot, Player, UsersBot, idle, pacman_player
from pacman.files import InputError
from pacman.loading.game_list import game_class, game_info

Who = str | Callable[[], AnyBot] | Script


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
    if not (bot_player := game_info(game).bot_player):
        return pacman_player(bot)
    if isinstance(bot, str) and not bot.rpartition(":")[0]:
        raise InputError(f"the bots of {game} are autopilot and idle; {OR_YOUR_OWN}")
    kind = resolve_name(bot_player)
    return UsersBot(bot).player(kind, kind.commands_of)
