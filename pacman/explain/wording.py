"""Decisions, deaths and other lines of a log, in plain words."""

from collections.abc import Mapping
from contextlib import suppress

from pacman.bus.events import GhostDecided
from pacman.bus.maze_events import GhostPose, MazeFrame, PacManPose
from pacman.core import Tile
from pacman.core.words import OUTCOMES, counted, place
from pacman.logbook.lines import to_json
from pacman.logbook.reader import DAMAGE, Line
from pacman.rules.sets import RULE_SETS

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
        "It had to turn back, as at a change of mode or a power pellet, and {went} {way}, "
        "whatever it had chosen."
    ),
    "random": "It {went} {way}, at random.",
    "home": "It {went} {way}, on a shortest path.",
    "led_out": "It had been circling in the house, so it was led {way}, on a shortest path out.",
}
STOPS = {
    "frame_limit": "Stopped, with the game still going.",
    "quit": "The player quit.",
    "interrupted": "Interrupted.",
    "error": "The program failed; the log's last line has the details.",
}
TARGETS = {
    "pacman": "Pac-Man's tile",
    "corner": "its corner",
    "elroy": "Pac-Man's tile (Cruise Elroy does not scatter)",
    "home": "its home's doorstep",
}
# Each built-in ghost brings the words for its own target.
_DESCRIBE = {
    personality.chase.name: personality.chase.describe
    for rule_set in RULE_SETS.values()
    for personality in rule_set.cast.personalities
}


def sentence(decision: GhostDecided) -> str:
    """Say where the ghost was, what it aimed at, which ways were open, and what it chose."""
    parts = [f"Frame {decision.frame}: {decision.ghost} {_situation(decision)}."]
    ways = [option for option in decision.options if not option.blocked]
    distances = [f"{way.direction} {way.distance2}" for way in ways if way.distance2 is not None]
    if distances and decision.reason != "home":  # eyes follow a path, and ignore distances
        parts.append(f"Squared distance by each way: {', '.join(distances)}.")
    closed = [
        f"{option.direction} is {obstacle(option.blocked)}"
        for option in decision.options
        if option.blocked
    ]
    if closed and decision.reason != "reversal":
        listed = ", ".join(closed)
        parts.append(f"{listed[0].upper()}{listed[1:]}.")
    return " ".join([*parts, _choice(decision, len(ways))])


def obstacle(blocked: str) -> str:
    return OBSTACLES.get(blocked, f"closed ({blocked})")


def _choice(decision: GhostDecided, open_ways: int) -> str:
    went, way = "chose" if decision.early else "went", decision.chosen
    reason: str = decision.reason
    if reason == "steered" and not open_ways:
        reason = "trapped"
    if reason == "steered" and (sent := decision.inputs.get("direction")):
        if way == sent:
            return f"It {went} {way}, as it was steered."
        instead = "straight on" if way == decision.heading else "the first open way"
        return f"It could not go {sent}, so it {went} {way}, {instead}."
    if reason in ("closest", "random") and open_ways == 1:
        return f"It {went} {way}, the only open way."
    if reason == "trapped" and not decision.heading:
        return f"It {went} {way} because no other way was open."
    if reason in REASONS:
        return REASONS[reason].format(went=went, way=way)
    return f"It {went} {way} ({reason})."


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
        return f"{words}, aiming at {_target(decision, decision.target)}"
    if decision.rule == "steered" and (sent := decision.inputs.get("direction")):
        return f"{words}, while being steered {sent}"
    return words if decision.reason == "reversal" else f"{words}, with no target"


def _target(decision: GhostDecided, target: Tile) -> str:
    if decision.rule in TARGETS:
        return f"{TARGETS[decision.rule]}, {place(target)}"
    try:
        if not decision.words and (describe := _DESCRIBE.get(decision.rule)):
            return describe(decision, target)
        read = given(decision.inputs)
    except (LookupError, TypeError, ValueError, OverflowError):  # a damaged line's inputs
        read = ""
    name = decision.words or f"the target of the rule '{decision.rule}'"
    return f"{name}, {place(target)}{read}"


def given(inputs: Mapping[str, object]) -> str:
    """A clause that lists what a rule read."""
    read = [_input(name, value) for name, value in inputs.items()]
    return f", given {', '.join(read)}" if read else ""


def _input(name: str, value: object) -> str:
    if name == "more_answers":
        return f"and {value} more"
    if "(" in name:  # a question, such as is_wall(1, 2)
        return f"{name} = {'no way' if value is None else to_json(value)}"
    if isinstance(value, tuple | list):
        return f"{name} {place((*value,))}"
    return f"{name} {'none' if value is None else value}"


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


def entry(frame: int, words: str) -> str:
    return f"frame {frame:>6}  {words}"


def words_of(line: Line) -> str:
    """Word an event that any game may log, or a user's own. "" means that it is not worth words."""
    match line["event"]:
        case "level_cleared":
            return f"Level {line['level_no']} is cleared."
        case "life_lost":
            return f"{line['ghost']} catches the player."
        case "ghost_passed":
            how = "they swapped tiles within a half-step"
            return f"Pac-Man passes through {line['ghost']} at {place(line['tile'])}: {how}."
        case "game_over":
            return f"{OUTCOMES.get(line['outcome'], 'The end.')} Score {line['score']}."
        case "practice_began":
            return "The game is practice, and earns no high score."
        case "stopped":
            return STOPS.get(line.get("reason", ""), "")
    return words if isinstance(words := line.get("words"), str) and words else _fields(line)


def words_or_fields(line: Line) -> str:
    """Word any line. A damaged line is shown as its fields."""
    with suppress(*DAMAGE):
        return words_of(line)
    return _fields(line)


def _fields(line: Line) -> str:
    fields = (f"{k} {to_json(v)}" for k, v in line.items() if k not in ("event", "frame"))
    return f"{line['event']}: {', '.join(fields)}".rstrip(": ")
