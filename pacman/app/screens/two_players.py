"""A game of Pac-Man in which a second person steers one ghost."""

from dataclasses import dataclass, fields, replace
from functools import partial
from itertools import compress, starmap
from typing import Literal, cast

from pacman.app.score_files import titles_of
from pacman.app.screens.base_game import Steering
from pacman.app.screens.game import GameScreen
from pacman.app.screens.game_over import GameEnd, result_of
from pacman.app.session import Session
from pacman.bus import EventBus, GameStarted, Notice
from pacman.commands import Command, SteerGhost
from pacman.commands.desktop import NewGame, SwapSides
from pacman.core import Direction
from pacman.files.preferences import Preferences
from pacman.files.problems import InputError
from pacman.loading.game_list import PACMAN
from pacman.loading.maze import load_game
from pacman.loading.mods import Mods
from pacman.locale.translation import _
from pacman.rules.game import MazeGame
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite
from pacman.ui.game_view import GameView, ghost_name
from pacman.ui.input.press import Press
from pacman.ui.maze.view import MazeGameView
from pacman.ui.screen import Stack
from pacman.ui.widgets.dialogs import cannot_open
from pacman.ui.widgets.panel import MORE, Item, Panel, button

# These are the second player's whatever they are bound to, so that both players have keys.
SECOND_KEYS = {"w": Direction.UP, "a": Direction.LEFT, "s": Direction.DOWN, "d": Direction.RIGHT}
SWAP_KEYS = ("x", "pad y")


@dataclass(eq=False)
class TwoPlayersScreen(GameScreen):
    """The second player has W, A, S and D, and any gamepad but the first."""

    scored: bool = False
    kind: Literal["two_players", "trial"] | None = "two_players"
    ghost: str = ""  # the id of the ghost that is steered
    forgiven = (SteerGhost,)  # a level with a map of its own may lack that ghost

    @property
    def ghost_player(self) -> int:
        return 1 if self.swapped else 2

    def with_sides_swapped(self) -> GameScreen:
        return replace(self, swapped=not self.swapped).restarted()

    async def run(self, session: Session) -> Stack:
        self._won: list[int] = []  # by each catch
        if not self.ended:
            session.bus.publish(Notice(self._words_for_keys()))
        return await super().run(session)

    def _words_for_keys(self) -> str:
        return who_has_which_keys(ghost_name(self.ghost), self.ghost_player)

    def _words_for_waiting(self) -> str:
        return f"{self._words_for_keys()}\n{super()._words_for_waiting()}"

    def watch(self, bus: EventBus, view: type[GameView]) -> None:
        # A game that goes on from a later frame has already had its ghost taken over.
        if not self.game.frame:
            take_over = SteerGhost(self.ghost, Direction.LEFT)
            bus.subscribe(GameStarted, lambda _: bus.publish(take_over))
        super().watch(bus, view)
        self.view.ghost_player = f"{self.ghost_player}P"
        self._ghost = Steering(self.view_bus, partial(SteerGhost, self.ghost))

    @property
    def ghosts_score(self) -> int:
        """Each catch wins the points of the pellets that are left, or half if another made it."""
        deaths = self._recording.deaths
        del self._won[len(deaths) :]  # a rewind undoes catches
        for death in deaths[len(self._won) :]:
            game = cast(MazeGame, self._recording.branch(death.frame).game)
            left = compress(game.level.board.pellets, game.state.pellets)
            points = sum(pellet.kind.points for pellet in left)
            self._won.append(points if death.ghost == self.ghost else points // 2)
        return sum(self._won)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        if isinstance(self.view, MazeGameView):
            self.view.rival = f"{self.view.ghost_player} {_('GHOST')}", self.ghosts_score
        return super().sprites(size, progress, preferences)

    def _end_of_game(self, session: Session) -> GameEnd:
        names = {3 - self.ghost_player: _("PAC-MAN"), self.ghost_player: ghost_name(self.ghost)}
        scores = dict(zip(names, (self.game.state.score, self.ghosts_score), strict=True))
        winner = _("PLAYER {number} WINS!").format(number=1 if scores[1] > scores[2] else 2)
        facts = [(f"{player}P {names[player]}", str(scores[player])) for player in (1, 2)]
        result = result_of(self._recording, "")._replace(
            heading=_("A DRAW") if scores[1] == scores[2] else winner, facts=facts
        )
        words = _("SWAP SIDES [{key}]").format(key="Y" if self.by_pad else "X")
        swap = Item(words, SwapSides(), keys=SWAP_KEYS, centred=True)
        return GameEnd(session, self._recording, self.view, result, swap)

    def claims(self, press: Press) -> bool:
        return _second_players(press) is not None or super().claims(press)

    def steering_of(self, press: Press) -> tuple[Steering, Direction] | None:
        """The arrows steer even if the user has bound only W, A, S and D."""
        player, way = (2, way) if (way := _second_players(press)) else (1, press.direction)
        return (
            (self._ghost if player == self.ghost_player else self._steering, way) if way else None
        )

    def on_key(self, press: Press) -> Command | None:
        if not (steered := self.steering_of(press)):
            return super().on_key(press)
        return steered[0].turn(steered[1]) if self.running and not press.repeated else None


def _second_players(press: Press) -> Direction | None:
    return press.direction if press.pad else SECOND_KEYS.get(press.name)


def with_its_players(screen: GameScreen) -> GameScreen:
    """Given a screen that goes on with a saved game, give a steered ghost its player back."""
    ghosts = screen.game.state.ghosts if SteerGhost in screen.game.commands else ()
    steered = next((ghost.name for ghost in ghosts if ghost.steered), None)
    if not steered:
        return screen
    values = {field.name: getattr(screen, field.name) for field in fields(GameScreen)}
    mark = screen.resume.marks.get("game_marked", {}) if screen.resume else {}
    values |= {"scored": False, "kind": "two_players", "swapped": bool(mark.get("swapped"))}
    return TwoPlayersScreen(**values, ghost=steered)


def who_has_which_keys(ghost: str, ghost_player: int = 2) -> str:
    first, second = (_("Pac-Man"), ghost) if ghost_player == 2 else (ghost, _("Pac-Man"))
    return "\n".join(
        [
            _("{who}: the arrows, or the first gamepad").format(who=first),
            _("{who}: W A S D, or the second gamepad").format(who=second),
        ]
    )


def two_players_dialog(session: Session) -> Panel:
    """Ask for the rule set, and then for the ghost."""

    def items() -> list[Item]:
        rule_sets = (
            Item(title, partial(_choice_of_ghost, rules, session.mods), MORE, "none")
            for rules, title in titles_of(PACMAN, session.mods).items()
        )
        return [*rule_sets, button(_("BACK"))]

    text = _(
        "One of you is Pac-Man, and the other steers a ghost. Each catch wins that ghost the "
        "points that are left in the maze, or half if another ghost made it. Choose the rules."
    )
    return Panel(_("TWO PLAYERS"), items, text)


def _choice_of_ghost(rules: str, mods: Mods | None) -> Panel:
    try:
        ghosts = load_game(rules=rules, mods=mods).picture().ghosts
    except InputError as problem:  # from a mod's rule set
        return cannot_open(str(problem), None)
    colours = palette.of_ghosts([ghost.id for ghost in ghosts], {})
    lines = [who_has_which_keys(_("The ghost"))]
    if any(ghost.mode == "waiting" for ghost in ghosts):
        lines.append(_("A ghost that starts in the house can be steered once it is out."))
    panel = Panel(_("CHOOSE THE GHOST"), list, "\n".join(lines))

    def item(row: int, ghost: str) -> Item:
        colour = None if row == panel.selected else colours[ghost]  # red is hard to read on blue
        return Item(ghost_name(ghost), NewGame(PACMAN, rules, ghost), colour=colour)

    panel.items = lambda: [*starmap(item, enumerate(colours)), button(_("BACK"))]
    panel.selected = 0
    return panel
