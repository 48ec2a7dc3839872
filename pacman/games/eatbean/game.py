from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from pacman.bus.events import GhostDecided, LifeLost, Option
from pacman.commands import Move
from pacman.commands.start import Start
from pacman.core import DIRECTIONS, Direction, Rng, Tile
from pacman.core.words import counted
from pacman.factories.mods import Mods
from pacman.files.problems import Report
from pacman.games.eatbean.config import EatBeanConfig
from pacman.games.eatbean.entities import BeanCreator, Hero, HeroCreator, Monster, MonsterCreator
from pacman.games.eatbean.events import BeanEaten, EatBeanFrame, MapLaid
from pacman.games.eatbean.files import find_picture, playable, read_lists
from pacman.games.eatbean.point_list import PointList, written
from pacman.games.eatbean.points import touch, touching, ways_from
from pacman.games.small_game import SmallGame, State

BEAN_POINTS = 10


@dataclass(kw_only=True)
class EatBeanState(State):
    hero: Hero
    monsters: Sequence[Monster]
    beans: frozenset[Tile]


class EatBeanGame(SmallGame[EatBeanConfig, EatBeanState]):
    """Its `rows` are two point lists: the map and the food."""

    name = "eatbean"
    schema = EatBeanConfig
    commands = (Move, Start)
    own_events = (MapLaid, BeanEaten)
    lasting_events = (LifeLost,)

    @classmethod
    def read_files(
        cls, config: EatBeanConfig, config_path: Path, other: Path | None, report: Report
    ) -> tuple[EatBeanConfig, Sequence[str]]:
        trail, food = read_lists(config, config_path, other, report)
        points, beans, _ = playable(trail, food)
        report.adopt(trail.report, food.report)
        picture = config.background and find_picture(config.background, config_path, report)
        map_name, food_name = (Path(found.report.source).name for found in (trail, food))
        config = replace(config, map=map_name, food=food_name, background=picture)
        return config, (written(points), written(beans))

    @classmethod
    def from_header(cls, header: Mapping[str, Any], report: Report, mods: Mods | None) -> Self:
        if len(header["map"]) != 2:
            raise report.error("expected two point lists: the map and the food", "map")
        playable(*_lists(header["map"], report.source))
        return super().from_header(header, report, mods)

    def set_up(self, rng: Rng, report: Report) -> EatBeanState:
        points, beans, survey = playable(*_lists(self.rows, report.source))
        start, den = points[0], survey.den or points[0]
        self._laid = MapLaid(start, den, frozenset(points), self.config.background)
        self._beans_by_point: dict[Tile, list[Tile]] = {}
        for bean in BeanCreator().populate(beans, rng):
            for point in touching(bean.start, start):
                self._beans_by_point.setdefault(point, []).append(bean.start)
        return EatBeanState(
            rng=rng,
            hero=HeroCreator(self.config.speed).create(start, 1, rng),
            monsters=MonsterCreator().populate([den] * self.config.monsters, rng),
            beans=frozenset(beans),
        )

    def steer(self, direction: Direction) -> None:
        self.start()
        self.state.hero.steer(direction, self._laid.points)

    def play(self) -> None:
        state, hero = self.state, self.state.hero
        if state.last_phase != "playing":
            return
        if hero.is_due():
            hero.walk(self._laid.points)
        for monster in state.monsters:
            if monster.is_due():
                monster.go(self._way_of(monster))
        self._eat(hero.point)
        if not state.beans:
            self.end("won")
        elif catcher := next((m for m in state.monsters if touch(m.point, hero.point)), None):
            self.announce(LifeLost, 0, catcher.id)
            self.end("lost")

    def _way_of(self, monster: Monster) -> Direction:
        if monster.heading and monster.can_go(monster.heading, self._laid.points):
            return monster.heading
        ways = ways_from(monster.point, self._laid.points)
        chosen = ways[self.state.rng.below(len(ways))]
        self.announce(
            GhostDecided,
            ghost=monster.id,
            tile=monster.point,
            heading=monster.heading,
            mode="wandering",
            rule="random",
            inputs={},
            target=None,
            options=tuple(Option(w, blocked=None if w in ways else "wall") for w in DIRECTIONS),
            chosen=chosen,
            reason="random",
        )
        return chosen

    def _eat(self, point: Tile) -> None:
        for bean in self._beans_by_point.get(point, ()):
            if bean in self.state.beans:
                self.state.beans -= {bean}
                self.announce(BeanEaten, bean, len(self.state.beans))
                self.add_points(BEAN_POINTS)

    def picture(self) -> EatBeanFrame:
        state = self.state
        return EatBeanFrame(
            frame=state.frame,
            phase=state.last_phase,
            score=state.score,
            hero=state.hero.point,
            monsters=tuple(monster.point for monster in state.monsters),
            poses=tuple(walker.pose() for walker in (state.hero, *state.monsters)),
            beans=state.beans,
        )

    def keyframe(self) -> MapLaid:
        return replace(self._laid, frame=self.frame)

    def digest_fields(self) -> list[object]:
        state = self.state
        walkers = [[one.point, one.heading, one.wound] for one in (state.hero, *state.monsters)]
        return [walkers, state.hero.wanted, state.hero.course, sorted(state.beans)]

    def facts(self) -> dict[str, object]:
        return {"beans_left": len(self.state.beans)}

    def summary(self) -> str:
        return f"Score {self.state.score}, with {counted(len(self.state.beans), 'bean')} left"

    def file_report(self) -> dict[str, object]:
        return {
            **super().file_report(),
            "points": len(self._laid.points),
            "beans": len(self.state.beans),
        }


def _lists(rows: Sequence[str], source: str) -> list[PointList]:
    return [PointList(row, Report(f"{source}: map[{index}]")) for index, row in enumerate(rows)]
