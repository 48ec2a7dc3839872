import pygame

from pacman.ui.press import Press

REPEAT_DELAY_MS, REPEAT_INTERVAL_MS = 300, 34

# W, A, S and D are positions on the keyboard, whatever letters the layout puts there.
_PLACES = {pygame.KSCAN_W: "w", pygame.KSCAN_A: "a", pygame.KSCAN_S: "s", pygame.KSCAN_D: "d"}


class Keyboard:
    def __init__(self) -> None:
        self._held: set[int] = set()

    def holds(self, key: int) -> bool:
        return key in self._held

    def press_of(self, event: pygame.event.Event) -> Press | None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        if event.type != pygame.KEYDOWN:
            return None
        repeated = event.key in self._held
        self._held.add(event.key)
        printed = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False).lower()
        name = _PLACES.get(getattr(event, "scancode", 0)) or printed or f"key {event.key}"
        modifiers = getattr(event, "mod", 0)
        chord = ""
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
            chord = f"ctrl+{'shift+' * bool(modifiers & pygame.KMOD_SHIFT)}{printed}"
        letter = printed.upper() if len(printed) == 1 and not chord else ""
        return Press(name, repeated, letter, chord)
