"""A game of Pac-Man in which a second person steers one ghost."""

from dataclasses import dataclass, fields
from functools import partial
from itertools import starmap

from pacman.app.score_files import titles_of
from pacman.app.screens.base_game import Steering
from pacman.app.screens.game import GameScreen
from pacman.app.session import Session
from pacman.bus import EventBus, GameStarted, Notice
from pacman.commands import Command, SteerGhost
from pacman.commands.desktop import NewGame
from pacman.core import Direction
from pacman.files.problems import InputError
from pacman.loading.game_list import PACMAN
from pacman.loading.maze import load_game
from pacman.loading.mods import Mods
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.game_view import GameView, ghost_name
from pacman.ui.input.press import Press
from pacman.ui.screen import Stack
from pacman.ui.widgets.dialogs import cannot_open
from pacman.ui.widgets.panel import MORE, Item, Panel, button

# These steer the ghost whatever they are bound to, so that the second player always has keys.
GHOST_KEYS = {"w": Direction.UP, "a": Direction.LEFT, "s": Direction.DOWN, "d": Direction.RIGHT}


@dataclass(eq=False)
class TwoPlayersScreen(GameScreen):
    """W, A, S and D steer `ghost`, and so does any gamepad but the first."""

    scored: bool = False
    ghost: str = ""  # the id of the second player's ghost
    forgiven = (SteerGhost,)  # a level with a map of its own may lack that ghost

    async def run(self, session: Session) -> Stack:
        if not self.ended:
            session.bus.publish(Notice(who_has_which_keys(ghost_name(self.ghost))))
        return await super().run(session)

    def watch(self, bus: EventBus, view: type[GameView]) -> None:
        # A game that goes on from a later frame has already had its ghost taken over.
        if not self.game.frame:
            take_over = SteerGhost(self.ghost, Direction.LEFT)
            bus.subscribe(GameStarted, lambda _: bus.publish(take_over))
        super().watch(bus, view)
        self.view.has_second_player = True
        self._ghost = Steering(self.view_bus, partial(SteerGhost, self.ghost))

    def claims(self, press: Press) -> bool:
        return _ghosts_way(press) is not None or super().claims(press)

    def steering_of(self, press: Press) -> tuple[Steering, Direction] | None:
        way = _ghosts_way(press)
        return (self._ghost, way) if way else super().steering_of(_as_pacmans(press))

    def on_key(self, press: Press) -> Command | None:
        if way := _ghosts_way(press):
            return self._ghost.turn(way) if self.running and not press.repeated else None
        return super().on_key(_as_pacmans(press))


def _as_pacmans(press: Press) -> Press:
    """Let the arrows steer Pac-Man even if the user has left him only W, A, S and D."""
    return press._replace(action=press.action or press.direction)


def _ghosts_way(press: Press) -> Direction | None:
    return press.direction if press.pad else GHOST_KEYS.get(press.name)


def with_its_players(screen: GameScreen) -> GameScreen:
    """Given a screen that goes on with a saved game, give a steered ghost its player back."""
    ghosts = screen.game.state.ghosts if SteerGhost in screen.game.commands else ()
    steered = next((ghost.name for ghost in ghosts if ghost.steered), None)
    if not steered:
        return screen
    values = {field.name: getattr(screen, field.name) for field in fields(GameScreen)}
    return TwoPlayersScreen(**{**values, "scored": False, "ghost": steered})


def who_has_which_keys(ghost: str) -> str:
    pacman = _("Pac-Man: the arrows, or the first gamepad")
    return f"{pacman}\n" + _("{ghost}: W A S D, or the second gamepad").format(ghost=ghost)


def two_players_dialog(session: Session) -> Panel:
    """Ask for the rule set, and then for the ghost."""

    def items() -> list[Item]:
        rule_sets = (
            Item(title, partial(_choice_of_ghost, rules, session.mods), MORE, "none")
            for rules, title in titles_of(PACMAN, session.mods).items()
        )
        return [*rule_sets, button(_("BACK"))]

    text = _("One of you is Pac-Man, and the other steers a ghost. Choose the rules.")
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
