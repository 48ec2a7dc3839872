"""What a key is called, so that a shortcut works in any keyboard layout."""

import string
import unicodedata

import pygame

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
