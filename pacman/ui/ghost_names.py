from pacman.locale.translation import N_, _

KINDS = (N_("GHOST"), N_("BLINKY"), N_("PINKY"), N_("INKY"), N_("CLYDE"))


def ghost_name(ghost: str) -> str:
    """Given an id such as `inky` or `ghost-2`, return what the window calls that ghost."""
    kind, _dash, number = ghost.upper().partition("-")
    return f"{_(kind) if kind in KINDS else kind} {number}".strip()
