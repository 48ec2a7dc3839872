"""Turns the values of `--ghost-bot` into a player."""

from collections.abc import Callable, Mapping

from pacman.bots.bot import move_of
from pacman.bots.ghost_bot import Ask, GhostBot, GhostPlayer, GhostView, check_ghost
from pacman.bots.players import Player, find_bot
from pacman.bots.view import Figure
from pacman.bus import EventBus, GameStarted
from pacman.commands import Move
from pacman.files.problems import InputError, shorten
from pacman.files.user_code import failure_of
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
    found = {ghost: _UsersGhostBot(bot) for ghost, bot in bots.items()}
    return [lambda bus: GhostPlayer({ghost: bot.on(bus) for ghost, bot in found.items()}, bus)]


class _UsersGhostBot:
    """Makes a new bot for each game, and turns the bot's exceptions into one clear message."""

    def __init__(self, bot: str | Callable[[], GhostBot]) -> None:
        if isinstance(bot, str) and not (bot.rpartition(":")[0] and bot[-1] != ":"):
            wanted = "name your own, as package.module:Class or file.py:Class"
            raise InputError(f"unknown ghost bot '{shorten(bot)}'; {wanted}")
        name, self._source, self._make = find_bot(bot)
        self._subject = f"the ghost bot {name}"
        if isinstance(self._make, type) and not hasattr(self._make, "choose"):
            needs = "needs a method choose(self, view, ghost)"
            raise InputError(f"{self._source or name}: {self._subject} {needs}")

    def on(self, bus: EventBus) -> Ask:
        bus.subscribe(GameStarted, self._begin)  # the log has begun by then, and records a failure
        return self._ask

    def _begin(self, game: GameStarted) -> None:
        try:
            self._bot = self._make()
        except BaseException as error:
            raise failure_of(f"making {self._subject}", error, self._source) from error

    def _ask(self, view: GhostView, ghost: Figure) -> Move | None:
        try:
            return move_of(self._bot.choose(view, ghost))
        except BaseException as error:
            subject = f"on frame {view.frame}, for {ghost.id}, {self._subject}"
            raise failure_of(subject, error, self._source) from error
