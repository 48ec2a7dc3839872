"""Turns key events into presses."""

import pygame

from pacman.files.preferences import Bindings
from pacman.ui.input.held import KEY_REPEAT, Held
from pacman.ui.input.key_names import own_name, printed_on, typed_symbol, us_name, usual_name
from pacman.ui.input.press import Press

REPEAT_DELAY_MS, REPEAT_INTERVAL_MS = (round(1000 * seconds) for seconds in KEY_REPEAT)

_MODIFIERS = {
    "left ctrl": pygame.KMOD_LCTRL,
    "right ctrl": pygame.KMOD_RCTRL,
    "left meta": pygame.KMOD_LMETA,
    "right meta": pygame.KMOD_RMETA,
    "left alt": pygame.KMOD_LALT,
    "right alt": pygame.KMOD_RALT,
    "alt gr": pygame.KMOD_MODE,
}
_CTRL, _ALT = pygame.KMOD_CTRL | pygame.KMOD_META, pygame.KMOD_ALT | pygame.KMOD_MODE


class Keyboard:
    def __init__(self, held: Held) -> None:
        self._held = held

    def press_of(self, event: pygame.event.Event, keys: Bindings) -> Press | None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._held.release_all(None)
        elif event.type == pygame.KEYUP:
            self._held.release(_source(event))
        if event.type != pygame.KEYDOWN:
            return None
        press = _press(event, keys)
        if _source(event) in self._held:
            return press._replace(repeated=True)
        self._held.add(_source(event), press)
        return press


def _source(event: pygame.event.Event) -> tuple[str, int]:
    """Know a key by its place, because the layout may change while the key is held."""
    scancode = getattr(event, "scancode", 0)
    return ("scancode", scancode) if scancode else ("key", event.key)


def _press(event: pygame.event.Event, keys: Bindings) -> Press:
    modifiers = getattr(event, "mod", 0)
    for modifier, bit in _MODIFIERS.items():
        if keys.action_of(modifier):  # the user plays with this key, so it makes no chords
            modifiers &= ~bit
    own, name, symbol = own_name(event), usual_name(event), typed_symbol(event)
    printed = printed_on(event)
    latin = us_name(event) or printed

    chord = ""
    if symbol and (modifiers & _ALT or (modifiers & pygame.KMOD_SHIFT and not modifiers & _CTRL)):
        name = latin = printed = symbol
    elif modifiers & _CTRL:
        chord = f"ctrl+{'shift+' * bool(modifiers & pygame.KMOD_SHIFT)}{latin}"
    elif modifiers & _ALT:
        chord = f"alt+{latin}"

    # The key's own name comes first, so that a key that the user has bound keeps its action.
    names = (own, symbol, name, "pause" if own == "break" else "")  # pygame has both for Pause
    bound = next((each for each in names if each and keys.action_of(each)), "")
    press = Press(name, chord=chord, action=keys.action_of(bound))
    press = press._replace(bound_as=bound or (name if name.isalnum() else own))
    if not chord:
        return press._replace(letter=_letter(latin), own_letter=_letter(printed))
    if chord in ("alt+return", "alt+enter"):
        return Press(chord, chord=chord, action="full_screen")
    if _letter(name) or name in ("space", "tab"):
        # Cmd+M is not M. A direction stays, for an editor's long steps.
        return Press(chord, chord=chord, action=press.direction)
    return press


def _letter(name: str) -> str:
    keypad = len(name) == len("[1]") and name[0] == "["
    character = name[1] if keypad else name
    return character.upper() if len(character) == 1 else ""
