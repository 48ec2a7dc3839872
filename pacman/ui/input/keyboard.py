"""Turns key events into presses."""

import string
import unicodedata

import pygame

from pacman.files.preferences import Bindings
from pacman.ui.input.held import KEY_REPEAT, Held
from pacman.ui.input.press import Press

# The punctuation that shortcuts use.
SYMBOLS = frozenset(".,-+=[]")

# W, A, S and D are positions on the keyboard, whatever letters the layout puts there.
_WASD = {pygame.KSCAN_W: "w", pygame.KSCAN_A: "a", pygame.KSCAN_S: "s", pygame.KSCAN_D: "d"}
# What a US keyboard prints on each key, by scancode.
_US_KEYS = {
    **dict(enumerate(string.ascii_lowercase + "1234567890", start=pygame.KSCAN_A)),
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}


def printed_on(event: pygame.event.Event) -> str:
    """Return what the layout prints on the key, or pygame's name for it. A dead key has neither."""
    return pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False).lower()


def own_name(event: pygame.event.Event) -> str:
    """Return the key's name in this layout only, such as a Cyrillic letter."""
    return _WASD.get(getattr(event, "scancode", 0)) or printed_on(event) or f"key {event.key}"


def usual_name(event: pygame.event.Event) -> str:
    """Return the key's name for shortcuts: `own_name`, or `us_name` if no shortcut could use it."""
    return _WASD.get(getattr(event, "scancode", 0)) or us_name(event) or own_name(event)


def us_name(event: pygame.event.Event) -> str:
    """Return what a US keyboard has in the key's place, or "" if the key's own print will do."""
    printed, there = printed_on(event), _US_KEYS.get(getattr(event, "scancode", 0), "")
    if printed in SYMBOLS or (printed.isascii() and printed.isalnum()):
        return ""
    # Dvorak has punctuation in the places of some letters, and has those letters elsewhere.
    if there.isalpha() and not _is_foreign_letter(printed) and _layout_has(there):
        return ""
    return there


def typed_symbol(event: pygame.event.Event) -> str:
    """Return the one of `SYMBOLS` that the key has typed, if it is not the one printed on it."""
    typed, printed = getattr(event, "unicode", ""), printed_on(event)
    return typed if typed in SYMBOLS and len(printed) <= 1 and typed != printed else ""


def layout_hides_symbols() -> bool:
    """Whether a shortcut's symbol has no key of its own, as `[` is AltGr+8 in German."""
    return not all(map(_layout_has, ".,-[]"))


def _layout_has(character: str) -> bool:
    # pygame cannot look a key's scancode up, except in that this tuple is indexed by it.
    scancodes = pygame.key.ScancodeWrapper(range(len(pygame.key.get_pressed())))  # type: ignore[arg-type]
    return bool(scancodes[ord(character)])


def _is_foreign_letter(printed: str) -> bool:
    return len(printed) == 1 and printed.isalpha() and "LATIN" not in unicodedata.name(printed, "")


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
