"""Turns the values of `--bot`, `--keys`, `--route` and `--ghost-bot` into players of any game."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name

from pacman.bots.bot import Ask, GhostBot, GhostPlayer, check_ghost, move_of
from pacman.bots.key_script import Script
from pacman.bots.players import OR_YOUR_OWN, AnyBot, Player, UsersBot, idle, pacman_player
from pacman.bots.route import Route
from pacman.bus import EventBus
from pacman.files.problems import InputError, shorten
from pacman.game import Game
from pacman.loading.game_list import game_info

Who = str | Callable[[], AnyBot] | Script | Route
GhostBots = Mapping[str, str | Callable[[], GhostBot]]  # by a ghost's id, or "all"


def players_of(game: Game, bot: Who, ghost_bots: GhostBots | None) -> list[Player]:
    """The game's player, and then any for its ghosts. Raises InputError if one cannot play it."""
    return [player_for(game.name, keys_for(game, bot)), *ghost_players(game, ghost_bots)]


def keys_for(game: Game, bot: Who) -> Who:
    """Check a script against the game, and give it the game's own commands. A bot passes."""
    if isinstance(bot, Script):
        bot = bot.for_game(game.commands)
        for key in (key for keys in bot.commands.values() for key in keys):
            if not isinstance(key, game.commands):
                raise InputError(f"--keys: {game.name} has no use for a '{key.name}' command")
    return bot


def player_for(game: str, bot: Who) -> Player:
    """Raises InputError for a bot that cannot be found, or cannot play this game."""
    if isinstance(bot, Route) and not game_info(game).has_ghosts:
        raise InputError(f"a route is for Pac-Man, and not for {game}")
    if isinstance(bot, Script | Route):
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


def ghost_players(game: Game, bots: GhostBots | None) -> list[Player]:
    """No player, or one for all the bots. Raises InputError for an unknown ghost or bot."""
    if not bots:
        return []
    if not isinstance(bots, Mapping):
        raise InputError(f'ghost_bots is a dict, as in {{"all": Hunter}}, and not {bots!r}')
    if not game_info(game.name).has_ghosts:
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
