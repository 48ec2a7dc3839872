"""The dialog that lists the keys and rebinds them."""

from collections.abc import Callable
from functools import partial

from pacman.commands.desktop import ChangeSetting
from pacman.files.preferences import Bindings, Preferences
from pacman.locale.translation import _
from pacman.ui.input.press import RESERVED, Press
from pacman.ui.widgets.panel import BACK, Item, Panel, button

DEBUGGING = ("overlay", "step", "slower", "faster")


def key_list(preferences: Callable[[], Preferences], *, for_debugging: bool) -> Panel:
    def row(action: str, name: str) -> Item:
        bindings = preferences().keys
        prompt = partial(KeyPrompt, bindings, action, name)
        return Item(name, prompt, _key_names(bindings, action), "none")

    def items() -> list[Item]:
        actions = _action_names().items()
        return [
            *(row(*each) for each in actions if (each[0] in DEBUGGING) == for_debugging),
            Item(_("RESTORE ALL THE USUAL KEYS"), ChangeSetting("keys", Bindings()), closes="none"),
            button(_("BACK")),
        ]

    text = _("Choose an action to give it another key.")
    if for_debugging:
        return Panel(_("DEBUGGER'S KEYS"), items, text)
    pad = _(
        "Esc, F10 and Tab open the menu. On a gamepad, the d-pad or the stick steers, "
        "Start opens the menu, and Select pauses. The left shoulder rewinds."
    )
    return Panel(_("KEYS"), items, f"{text} {pad}")


def _key_names(keys: Bindings, action: str) -> str:
    """Name an action's keys. Keypad keys are left out if the action has any other."""
    names = getattr(keys, action)
    return ", ".join(([n for n in names if not (n[0] == "[" and n[1:])] or names)[:2]).upper()[:14]


class KeyPrompt(Panel):
    takes_every_key = True

    def __init__(self, keys: Bindings, action: str, name: str) -> None:
        text = _("Press its new key.")
        if old := keys.key_to_replace(action):
            text += "\n" + _("It replaces {key}.").format(key=old.upper())
        super().__init__(name, lambda: [button(_("CANCEL"))], text)
        self._keys, self._action = keys, action

    def on_key(self, press: Press) -> Item | None:
        if press.repeated:
            return None
        if press.name in RESERVED or press.name.startswith("pad "):
            return BACK
        if not press.bound_as:  # a chord cannot be bound
            return None
        keys = self._keys.with_key(self._action, press.bound_as)
        return Item("", ChangeSetting("keys", keys), closes="this")


def _action_names() -> dict[str, str]:
    return {
        "up": _("UP"),
        "left": _("LEFT"),
        "down": _("DOWN"),
        "right": _("RIGHT"),
        "pause": _("PAUSE"),
        "rewind": _("REWIND"),
        "mute": _("MUTE"),
        "full_screen": _("FULL SCREEN"),
        "overlay": _("OVERLAY"),
        "step": _("ONE FRAME"),
        "slower": _("SLOWER"),
        "faster": _("FASTER"),
    }
