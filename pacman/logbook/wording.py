"""Decisions and deaths in plain words."""

from pacman.bus.events import GhostDecided
from pacman.games.maze.events import GhostPose, MazeFrame, PacManPose

TARGETS = {"pacman": "Pac-Man's tile", "corner": "its corner"}
OBSTACLES = {
    "wall": "a wall",
    "reverse": "the way back",
    "door": "a door that only lets ghosts out",
}
REASONS = {
    "closest": "It went {way}, the closest.",
    "tie": "It went {way}: a tie, and ties go up, left, down, right.",
    "trapped": "It was trapped, so it turned back and went {way}.",
}


def counted(number: object, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def place(pair: tuple[float, float]) -> str:
    x, y = (f"{round(number, 2):g}" for number in pair)
    return f"({x}, {y})"


def sentence(decision: GhostDecided) -> str:
    tile = place(decision.tile)
    arrival = f"came {decision.heading} to {tile}" if decision.heading else f"set off from {tile}"
    rule = TARGETS.get(decision.rule, f"the target of the rule '{decision.rule}'")
    aim = f"aiming at {rule}, {place(decision.target)}" if decision.target else "with no target"
    parts = [f"Frame {decision.frame}: {decision.ghost} {arrival} in {decision.mode} mode, {aim}."]

    distances = [
        f"{o.direction} {o.distance2}" for o in decision.options if o.distance2 is not None
    ]
    if distances:
        parts.append(f"Squared distance by each way: {', '.join(distances)}.")
    closed = [
        f"{option.direction} is {OBSTACLES.get(option.blocked, f'closed ({option.blocked})')}"
        for option in decision.options
        if option.blocked
    ]
    if closed:
        listed = ", ".join(closed)
        parts.append(f"{listed[0].upper()}{listed[1:]}.")

    if decision.reason == "closest" and len(distances) == 1:
        parts.append(f"It went {decision.chosen}, the only open way.")
    elif decision.reason in REASONS:
        parts.append(REASONS[decision.reason].format(way=decision.chosen))
    else:
        parts.append(f"It went {decision.chosen} ({decision.reason}).")
    return " ".join(parts)


def whereabouts(actor: PacManPose | GhostPose) -> str:
    return f"at {place(actor.pos)}" + (f" heading {actor.heading}" if actor.heading else "")


def death(number: int, ghost: str, frame: MazeFrame) -> str:
    mode = "".join(f", in {pose.mode} mode," for pose in frame.ghosts if pose.id == ghost)
    return (
        f"Death {number}: {ghost}{mode} caught Pac-Man at {place(frame.pacman.pos)}. "
        f"{counted(frame.lives, 'life', 'lives')} left."
    )
