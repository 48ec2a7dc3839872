"""The answer to "why not?", in words and as a map."""

from collections.abc import Iterator

from pacman.bus.events import GhostDecided
from pacman.core import Direction
from pacman.core.search import Search
from pacman.core.words import counted, place
from pacman.explain import wording
from pacman.explain.sketch import LEGEND, PAGE_WIDTH, marks_of, whole_maze, wrap
from pacman.explain.why_not import WhyNot

_UNMEASURED = {
    "random": "That way was open, but a blue ghost turns at random, and chance gave {chosen}.",
    "reversal": "The rules turned the ghost back, so it had no choice.",
    "home": "That way was open, but eyes follow a shortest path home, and theirs goes {chosen}.",
    "led_out": "That way was open, but the ghost had circled, and the way out goes {chosen}.",
    "steered": "That way was open, but the ghost was steered {sent}.",
}


def answer_text(answer: WhyNot) -> Iterator[str]:
    moment, maze = answer.moment, answer.moment.board.maze
    yield from wrap(wording.sentence(moment.decision), PAGE_WIDTH)
    yield ""
    yield from wrap(f"{_verdict(answer)} {_tiles_words(answer)}".rstrip(), PAGE_WIDTH)
    marks = marks_of(moment.decision, moment.pacman_tile, maze)
    starred = answer.pacman_tiles if len(answer.pacman_tiles) < answer.tiles_tried else []
    yield from ["", *whole_maze(maze, marks, set(starred)), "", LEGEND[0]]
    if not all(map(maze.area.holds, marks)):
        yield LEGEND[1]


def _verdict(answer: WhyNot) -> str:
    decision, way = answer.moment.decision, answer.direction
    if way is decision.chosen:
        return f"Why not {way}? The ghost did {'choose' if decision.early else 'go'} {way}."
    if answer.blocked:
        return f"Why not {way}? That is {wording.obstacle(answer.blocked)}."
    if words := _UNMEASURED.get(decision.reason):
        sent = decision.inputs.get("direction")
        return f"Why not {way}? {words.format(chosen=decision.chosen, sent=sent)}"
    return f"Why not {way}? {_margin(decision, way)}"


def _margin(decision: GhostDecided, way: Direction) -> str:
    distances = {option.direction: option.distance2 or 0 for option in decision.options}
    lost, won = distances[way], distances[decision.chosen]
    if lost == won:
        return f"That way tied with {decision.chosen} at {won}, and ties go up, left, down, right."
    margin = f"by {lost - won}: a squared distance of {lost} against {won}"
    return f"That way lost to {decision.chosen} {margin}."


def _tiles_words(answer: WhyNot) -> str:
    moment, way, tiles = answer.moment, answer.direction, answer.pacman_tiles
    if len(tiles) == answer.tiles_tried:
        return "It would have done so wherever Pac-Man was."
    if not tiles:
        if answer.blocked or "pacman_tile" not in moment.decision.inputs:
            return "Where Pac-Man was made no difference."
        return f"On no tile would Pac-Man have drawn the ghost {way}."
    heading = moment.decision.inputs.get("pacman_heading")
    facing = f", still facing {heading}," if heading else ""
    words = (
        f"Pac-Man{facing} would have drawn the ghost {way} from {len(tiles)} of the "
        f"{answer.tiles_tried} tiles that he can reach, marked *."
    )
    if way is moment.decision.chosen:
        return words
    exits = moment.board.maze.pacman_exits
    steps = Search([moment.pacman_tile], lambda tile: exits[tile].values()).all_steps()
    nearest = min(tiles, key=lambda tile: steps.get(tile, len(exits)))
    walk = f", {counted(steps[nearest], 'step')} from him" if nearest in steps else ""
    return f"{words} The nearest is {place(nearest)}{walk}."
