"""The answer to "could he have got away?", in words and as JSON."""

from collections.abc import Iterator
from itertools import pairwise

from pacman.bus.view_updates import WayOut
from pacman.core import Area, Tile
from pacman.core.words import counted, place
from pacman.explain.escape import SAFE_SECONDS, Escape, EscapeSearch
from pacman.explain.sketch import ARROWS, LEGEND, PAGE_WIDTH, sketch, wrap
from pacman.rules.game import MazeGame

MARGIN = 3  # tiles that are drawn around the way


def as_json(search: EscapeSearch) -> dict[str, object]:
    escape = search.escape
    return {
        "death": search.death,
        "frame": search.catch.frame,
        "escape": escape
        and {
            "from_frame": escape.way.from_frame,
            "seconds_before": escape.seconds_before,
            "keys": escape.keys,
        },
        "budget_met": search.budget_met,
        "seconds_ruled_out": search.seconds_ruled_out,
    }


def lines(search: EscapeSearch) -> Iterator[str]:
    catch, seconds = search.catch, f"{search.seconds_ruled_out:.1f} s"
    yield f"Death {search.death}: {catch.ghost} caught Pac-Man at frame {catch.frame}."
    if search.escape:
        yield from _escape_lines(search, search.escape)
    elif search.budget_met:
        yield f"The search met its budget, after playing {search.steps:,} frames."
        yield f"No escape begins in the last {seconds} before the catch. An earlier one may exist."
    elif search.seconds_ruled_out:
        yield f"There was no escape: he is caught whatever keys are pressed in the last {seconds}."
    else:
        yield "There was no escape: he was caught less than 0.2 s after play began."


def _escape_lines(search: EscapeSearch, escape: Escape) -> Iterator[str]:
    way, end = escape.way, escape.played.game
    yield (
        f"He could have got away as late as frame {way.from_frame}, "
        f"{escape.seconds_before:.1f} s before the catch, "
        + (f"with {counted(len(way.keys), 'key')}:" if way.keys else "by pressing no more keys.")
    )
    yield from (f"  frame {frame:>6}  {key}" for frame, key in way.keys)
    if end.state.pellets_left:
        yield f"Played so, he is still free at frame {end.frame}, {SAFE_SECONDS} s after the catch."
    else:
        yield f"Played so, he clears the level at frame {end.frame}."
    for ghost in escape.steered:
        yield f"{ghost} was steered. Here it gets no new direction after frame {way.from_frame}."
    yield ""
    yield from _picture(way, escape.start, search.caught_at)


def _picture(way: WayOut, start: MazeGame, caught_at: Tile) -> Iterator[str]:
    maze = start.level.board.maze
    tiles = [maze.tiles[round(y)][round(x)] for x, y in way.places]
    marks = dict.fromkeys(tiles, ".")
    view = _around([*tiles, caught_at], maze.area)
    heading = start.state.pacman.facing
    for tile, following in pairwise(tiles):
        exits = maze.exits.get(tile, {})
        turn = next((key for key in exits if exits[key] == following), heading)
        if turn is not heading:
            marks[tile], heading = ARROWS[turn], turn
    marks |= {caught_at: "X", tiles[-1]: "E"}
    marks |= {ghost.tile(maze): "G" for ghost in start.state.ghosts}
    marks[tiles[0]] = "P"

    def where(tile: Tile, mark: str) -> str:
        return mark if marks[tile] == mark else f"{place(tile)}, under {marks[tile]}"

    yield from (row.rstrip() for row in sketch(maze, marks, view))
    yield ""
    yield from wrap(
        f"P is Pac-Man at frame {way.from_frame}, and each G a ghost. The dots are his way, "
        f"and each arrow a turn. The way ends at {where(tiles[-1], 'E')}. "
        f"He was caught at {where(caught_at, 'X')}.",
        PAGE_WIDTH,
    )
    if not all(map(view.holds, marks)):
        yield LEGEND[1]


def _around(tiles: list[Tile], area: Area) -> Area:
    xs, ys = zip(*tiles, strict=True)
    left, top = max(min(xs) - MARGIN, area.left), max(min(ys) - MARGIN, area.top)
    right = min(max(xs) + MARGIN + 1, area.left + area.width)
    bottom = min(max(ys) + MARGIN + 1, area.top + area.height)
    return Area(left, top, right - left, bottom - top)
