"""The dialog that lists the keys and rebinds them."""

from collections.abc import Callable
from functools import partial

from pacman.commands.desktop import ChangeSetting
from pacman.files.preferences import Bindings
from pacman.locale.translation import _
from pacman.ui.press import RESERVED, Press
from pacman.ui.widgets.panel import BACK, Item, Panel, button


def key_list(keys: Callable[[], Bindings]) -> Panel:
    def row(action: str, name: str) -> Item:
        return Item(
            name, partial(KeyPrompt, keys(), action, name), _key_names(keys(), action), "none"
        )

    def items() -> list[Item]:
        actions = _action_names()
        return [
            *map(row, actions, actions.values()),
            Item(_("MENU"), value="F10, TAB", enabled=False),
            Item(_("RESTORE THE USUAL KEYS"), ChangeSetting("keys", Bindings()), closes="none"),
            button(_("BACK")),
        ]

    text = _(
        "Choose an action to give it another key. On a gamepad, the d-pad or the stick steers, "
        "Start opens the menu, and Select pauses."
    )
    return Panel(_("KEYS"), items, text)


def _key_names(keys: Bindings, action: str) -> str:
    """Name an action's keys. Keypad keys are left out if the action has any other."""
    names = getattr(keys, action)
    return ", ".join(([n for n in names if not (n[0] == "[" and n[1:])] or names)[:2]).upper()[:14]


class KeyPrompt(Panel):
    takes_every_key = True

    def __init__(self, keys: Bindings, action: str, name: str) -> None:
        super().__init__(name, lambda: [button(_("CANCEL"))], _("Press its new key."))
        self._keys, self._action = keys, action

    def on_key(self, press: Press) -> Item | None:
        if press.repeated:
            return None
        if press.name in RESERVED or press.name.startswith("pad "):
            return BACK
        keys = self._keys.with_key(self._action, press.name)
        return Item("", ChangeSetting("keys", keys), closes="this")


def _action_names() -> dict[str, str]:
    return {
        "up": _("UP"),
        "left": _("LEFT"),
        "down": _("DOWN"),
        "right": _("RIGHT"),
        "pause": _("PAUSE"),
        "mute": _("MUTE"),
        "full_screen": _("FULL SCREEN"),
        "overlay": _("OVERLAY"),
        "step": _("ONE FRAME"),
        "slower": _("SLOWER"),
        "faster": _("FASTER"),
    }
