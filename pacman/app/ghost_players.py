"""Turns the values of `--ghost-bot` into a player."""

from collections.abc import Callable, Mapping

from pacman.bots.bot import Ask, GhostBot, GhostPlayer, check_ghost, move_of
from pacman.bots.players import Player, UsersBot
from pacman.bus import EventBus
from pacman.files.problems import InputError, shorten
from pacman.game import Game
from pacman.rules.game import MazeGame

GhostBots = Mapping[str, str | Callable[[], GhostBot]]  # by a ghost's id, or "all"


def ghost_players(game: Game, bots: GhostBots | None) -> list[Player]:
    """No player, or one for all the bots. Raises InputError for an unknown ghost or bot."""
    if not bots:
        return []
    if not isinstance(bots, Mapping):
        raise InputError(f'ghost_bots is a dict, as in {{"all": Hunter}}, and not {bots!r}')
    if not isinstance(game, MazeGame):
        raise InputError(f"ghost bots are for Pac-Man, and not for {game.name}")
    for ghost in bots:
        check_ghost(ghost, game.setup.ghost_names())
    found = {ghost: _ghost_bot(bot) for ghost, bot in bots.items()}
    return [
        lambda bus: GhostPlayer({ghost: _asker(found[ghost], ghost, bus) for ghost in found}, bus)
    ]


def _ghost_bot(bot: str | Callable[[], GhostBot]) -> UsersBot:
    if isinstance(bot, str) and not (bot.rpartition(":")[0] and bot[-1] != ":"):
        wanted = "name your own, as package.module:Class or file.py:Class"
        raise InputError(f"unknown ghost bot '{shorten(bot)}'; {wanted}")
    return UsersBot(bot, "ghost bot", "view, ghost")


def _asker(bot: UsersBot, steered: str, bus: EventBus) -> Ask:
    bot.follow(bus, steered)
    return lambda view, ghost: bot.ask(move_of, view, ghost, about=f"for {ghost.id}, ")
