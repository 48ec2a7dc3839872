"""Decisions and deaths in plain words."""

from pacman.bus.events import GhostDecided
from pacman.bus.maze_events import GhostPose, MazeFrame, PacManPose
from pacman.core.words import counted
from pacman.explain.target_words import place, target_of

OBSTACLES = {
    "wall": "a wall",
    "reverse": "the way back",
    "door": "a door that only lets ghosts out",
    "no-up": "barred to hunting ghosts here",
}
REASONS = {
    "closest": "It {went} {way}, the closest.",
    "tie": "It {went} {way}: a tie, and ties go up, left, down, right.",
    "trapped": "It was trapped, so it turned back and {went} {way}.",
    "reversal": (
        "It had to turn back, as at a change of mode or an energizer, and {went} {way}, "
        "whatever it had chosen."
    ),
    "random": "It {went} {way}, at random.",
    "home": "It {went} {way}, on a shortest path.",
}
RELEASES = {
    "own_count": "its own count of dots is {dots}",
    "shared_count": "the count of dots since the lost life is {dots}",
    "no_dots": "no dot has been eaten for too long",
}


def sentence(decision: GhostDecided) -> str:
    parts = [f"Frame {decision.frame}: {decision.ghost} {_situation(decision)}."]
    ways = [option for option in decision.options if not option.blocked]
    distances = [f"{way.direction} {way.distance2}" for way in ways if way.distance2 is not None]
    if distances and decision.reason != "home":  # eyes go by the path, not the straight line
        parts.append(f"Squared distance by each way: {', '.join(distances)}.")
    closed = [
        f"{option.direction} is {OBSTACLES.get(option.blocked, f'closed ({option.blocked})')}"
        for option in decision.options
        if option.blocked
    ]
    if closed and decision.reason != "reversal":
        listed = ", ".join(closed)
        parts.append(f"{listed[0].upper()}{listed[1:]}.")

    went = "chose" if decision.early else "went"
    if decision.reason in ("closest", "random") and len(ways) == 1:
        parts.append(f"It {went} {decision.chosen}, the only open way.")
    elif decision.reason == "trapped" and not decision.heading:
        parts.append(f"It {went} {decision.chosen} all the same, for want of another way.")
    elif decision.reason in REASONS:
        parts.append(REASONS[decision.reason].format(went=went, way=decision.chosen))
    else:
        parts.append(f"It {went} {decision.chosen} ({decision.reason}).")
    return " ".join(parts)


def _situation(decision: GhostDecided) -> str:
    tile = place(decision.tile)
    if decision.early:
        arrival = f"looked one tile {decision.heading} to {tile}"
    else:
        arrival = (
            f"came {decision.heading} to {tile}" if decision.heading else f"set off from {tile}"
        )
    words = f"{arrival} {in_mode(decision.mode)}"
    if decision.target:
        return f"{words}, aiming at {target_of(decision, decision.target)}"
    return words if decision.reason == "reversal" else f"{words}, with no target"


def in_mode(mode: str) -> str:
    states = {"eyes": "as eyes", "waiting": "waiting in the house", "leaving": "leaving the house"}
    return states.get(mode, f"in {mode} mode")


def whereabouts(actor: PacManPose | GhostPose) -> str:
    return f"at {place(actor.pos)}" + (f" heading {actor.heading}" if actor.heading else "")


def death(number: int, ghost: str, frame: MazeFrame) -> str:
    mode = "".join(f", {in_mode(pose.mode)}," for pose in frame.ghosts if pose.id == ghost)
    return (
        f"Death {number}: {ghost}{mode} caught Pac-Man at {place(frame.pacman.pos)}. "
        f"{counted(frame.lives, 'life', 'lives')} left."
    )
