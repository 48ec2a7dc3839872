"""Turns the values of `--bot`, `--keys` and `--ghost-bot` into players of any game."""

from collections.abc import Callable
from pkgutil import resolve_name

from pacman.app.ghost_players import GhostBots, ghost_players
from pacman.bots.key_script import Script
from pacman.bots.players import OR_YOUR_OWN, AnyBot, Player, UsersBot, pacman_player
from pacman.bots.simple import idle
from pacman.files.problems import InputError
from pacman.game import Game
from pacman.loading.game_list import game_info

Who = str | Callable[[], AnyBot] | Script


def players_of(game: Game, bot: Who, ghost_bots: GhostBots | None) -> list[Player]:
    """The game's player, and then any for its ghosts. Raises InputError if one cannot play it."""
    check_keys(game, bot)
    return [player_for(game.name, bot), *ghost_players(game, ghost_bots)]


def check_keys(game: Game, bot: Who | None) -> None:
    if isinstance(bot, Script):
        for key in (key for keys in bot.commands.values() for key in keys):
            if not isinstance(key, game.commands):
                raise InputError(f"--keys: {game.name} has no use for a '{key.name}' command")


def player_for(game: str, bot: Who) -> Player:
    """Raises InputError for a bot that cannot be found, or cannot play this game."""
    if isinstance(bot, Script):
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
