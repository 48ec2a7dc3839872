"""What subscribers are told of a game's state. Making a picture changes nothing."""

from dataclasses import dataclass

from pacman.bus.events import GhostMode
from pacman.bus.maze_events import (
    FruitPose,
    GhostPlan,
    GhostPose,
    GhostsPlanned,
    LevelStarted,
    MazeFrame,
    PacManPose,
    PelletLook,
    Position,
)
from pacman.core import UNITS_PER_TILE, Direction, Tile
from pacman.entities.planning import plan
from pacman.rules.match import Match
from pacman.rules.state import Progress

FLASHES = 5  # at the end of the blue time, or as many as fit


def keyframe(match: Match) -> LevelStarted:
    now, board, level = match.now, match.board, match.level
    return LevelStarted(
        frame=now.frame,
        level_no=level.number,
        score=now.score,
        lives=now.lives,
        rules=match.rule_set.name,
        frame_seconds=float(match.rule_set.frame),
        maze=board.maze,
        pellets=tuple(tile for tile in board.pellets if tile in now.pellets),
        special_pellets={
            tile: PelletLook(pellet.kind.power, pellet.kind.colour)
            for tile, pellet in board.pellets.items()
            if pellet.kind.name
        },
        ghost_colours={g.name: g.personality.colour for g in board.ghosts if g.personality.colour},
        chomps=match.rule_set.chomps,
        fruits=match.levels.fruits,
        pacman_speed=level.pacman_speed / UNITS_PER_TILE,
        top_ghost_speed=level.top_ghost_speed / UNITS_PER_TILE,
    )


def picture(match: Match) -> MazeFrame:
    now, board, fruit = match.now, match.board, match.level.fruit
    ghosts = [GhostPose(g.name, g.position, g.heading, g.mode(now.mode)) for g in board.ghosts]
    pause = match.rule_set.pauses.get(now.last_phase)
    return MazeFrame(
        now.last_phase,
        now.score,
        match.level.number,
        now.lives,
        PacManPose(board.pacman.position, board.pacman.heading),
        tuple(ghosts),
        frame=now.frame,
        blue_left=now.blue_left or None,
        fruit=FruitPose(fruit.name, match.fruit_at) if fruit and now.fruit_left else None,
        flashing=now.blue_left > 0 and _is_white(now.blue_left, match.flash_frames),
        pause_done=1 - now.pause_left / pause if pause and now.phase == now.last_phase else 1,
    )


@dataclass(slots=True)
class Glance:
    """Who is on which tile. It costs a third of a picture."""

    now: Progress
    level_no: int
    actors: list[tuple[Tile, Direction | None, GhostMode | None]]  # Pac-Man has no mode
    fruit: Position | None
    flashing: bool


def glance(match: Match) -> Glance:
    now, maze, pacman = match.now, match.board.maze, match.board.pacman
    found = Glance(
        now,
        match.level.number,
        [(pacman.tile(maze), pacman.heading, None)],
        match.fruit_at if now.fruit_left else None,
        now.blue_left > 0 and _is_white(now.blue_left, match.flash_frames),
    )
    for ghost in match.board.ghosts:
        found.actors.append((ghost.tile(maze), ghost.heading, ghost.mode(now.mode)))
    return found


def overlay(match: Match) -> GhostsPlanned:
    scene, plans = match.scene(), []
    for ghost in match.board.ghosts:
        aim, path = plan(ghost, scene)
        target, rule, inputs = (aim.target, aim.rule, aim.inputs) if aim else (None, "", {})
        plans.append(GhostPlan(ghost.name, target, path, rule, inputs))
    return GhostsPlanned(tuple(plans), _span_just_played(match))


def _span_just_played(match: Match) -> tuple[str, int, int | None]:
    now, schedule = match.now, match.level.schedule
    if now.blue_left:
        return "frightened", now.blue_frames - now.blue_left + 1, now.blue_frames
    if (coming := schedule.span_at(now.mode_clock)).mode == now.mode:
        return coming
    return now.mode, (last := schedule.span_at(now.mode_clock - 1)).played + 1, last.length


def _is_white(frames_left: int, period: int) -> bool:
    periods_left = (frames_left - 1) // period
    return periods_left < 2 * FLASHES and periods_left % 2 == 0
