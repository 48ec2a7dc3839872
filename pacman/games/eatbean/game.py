from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from pacman.bus.events import GhostDecided, LifeLost, Option
from pacman.commands import Move
from pacman.commands.start import Start
from pacman.core import DIRECTIONS, Direction, Rng, Tile
from pacman.core.words import counted
from pacman.files.problems import Report
from pacman.game import GameState
from pacman.games.config import build_small_config
from pacman.games.eatbean.bot_view import View
from pacman.games.eatbean.entities import BeanCreator, Hero, HeroCreator, Monster, MonsterCreator
from pacman.games.eatbean.events import BeanEaten, EatBeanFrame, MapLaid
from pacman.games.eatbean.files import Board, EatBeanConfig, check_lists, find_picture, read_lists
from pacman.games.eatbean.points import PointList, format_points, touch, ways_from
from pacman.games.small_game import SmallGame, SmallSetup
from pacman.loading.mods import Mods

BEAN_POINTS = 10


@dataclass(frozen=True)
class EatBeanSetup(SmallSetup[EatBeanConfig]):
    """Its `rows` are two point lists: the map and the food."""

    board: Board


@dataclass
class EatBeanState(GameState):
    hero: Hero
    monsters: list[Monster]
    beans: frozenset[Tile]


class EatBeanGame(SmallGame[EatBeanSetup, EatBeanState]):
    name = "eatbean"
    config_class = EatBeanConfig
    default_config = "eatbean.json"
    commands = (Move, Start)
    own_events = EatBeanFrame.own_events()
    lasting_events = (LifeLost,)

    @classmethod
    def from_config(
        cls, rules: str, config: EatBeanConfig, map_path: Path | None, seed: int, report: Report
    ) -> Self:
        config_path = Path(report.source)
        map_list, food = read_lists(config, config_path, map_path, report)
        board = check_lists(map_list, food)
        report.add_warnings_of(map_list.report, food.report)
        picture = config.background and find_picture(config.background, config_path, report)
        map_name, food_name = (Path(found.report.source).name for found in (map_list, food))
        config = replace(config, map=map_name, food=food_name, background=picture)
        rows = format_points(map_list.points), format_points(food.points)
        return cls(EatBeanSetup(rules, config, rows, report.warnings, board), seed)

    @classmethod
    def from_header(cls, header: Mapping[str, Any], report: Report, mods: Mods | None) -> Self:
        rows = tuple(header["map"])
        if len(rows) != 2:
            raise report.error("expected two point lists: the map and the food", "map")
        lists = [PointList(row, Report(f"{report.source}: map[{i}]")) for i, row in enumerate(rows)]
        board = check_lists(*lists)
        report = Report(f"{report.source}: config")
        config = build_small_config(EatBeanConfig, cls.name, header.get("config"), report)
        setup = EatBeanSetup(header["rules"], config, rows, report.warnings, board)
        return cls(setup, header["seed"])

    def new_state(self, rng: Rng) -> EatBeanState:
        board, config = self.setup.board, self.setup.config
        return EatBeanState(
            rng,
            hero=HeroCreator(config.speed).create(board.hero_start, 1, rng),
            monsters=list(MonsterCreator().populate([board.monster_start] * config.monsters, rng)),
            beans=frozenset(bean.start for bean in BeanCreator().populate(board.beans, rng)),
        )

    def steer(self, direction: Direction) -> None:
        self.start()
        self.state.hero.steer(direction, self.setup.board.points)

    def apply_rules(self) -> None:
        state, hero = self.state, self.state.hero
        if state.last_phase != "playing":
            return
        if hero.advance():
            hero.walk(self.setup.board.points)
        for monster in state.monsters:
            if monster.advance():
                monster.go(self._choose_direction(monster))
        self._eat(hero.point)
        if not state.beans:
            state.end("won")
        elif catcher := next((m for m in state.monsters if touch(m.point, hero.point)), None):
            state.emit(LifeLost(0, catcher.id, frame=state.frame))
            state.end("lost")

    def _choose_direction(self, monster: Monster) -> Direction:
        if monster.heading and monster.can_go(monster.heading, self.setup.board.points):
            return monster.heading
        ways = ways_from(monster.point, self.setup.board.points)
        chosen = self.state.rng.choice(ways)
        decision = GhostDecided(
            frame=self.frame,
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
        self.state.emit(decision)
        return chosen

    def _eat(self, point: Tile) -> None:
        state = self.state
        for bean in self.setup.board.beans_near.get(point, ()):
            if bean in state.beans:
                state.beans -= {bean}
                state.emit(BeanEaten(bean, len(state.beans), frame=state.frame))
                state.add_points(BEAN_POINTS)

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
        board = self.setup.board
        starts = board.hero_start, board.monster_start
        return MapLaid(*starts, board.points, self.setup.config.background, frame=self.frame)

    def view(self) -> View:
        return View.of_game(self)

    def digest_fields(self) -> list[object]:
        state, hero = self.state, self.state.hero
        walkers = [[each.point, each.heading, each.progress] for each in (hero, *state.monsters)]
        return [*super().digest_fields(), walkers, hero.wanted, hero.fallback, sorted(state.beans)]

    def own_result(self) -> dict[str, object]:
        return {"beans_left": len(self.state.beans)}

    def summary(self) -> str:
        return f"Score {self.state.score}, with {counted(len(self.state.beans), 'bean')} left"

    def file_report(self) -> dict[str, object]:
        counts = {"points": len(self.setup.board.points), "beans": len(self.state.beans)}
        return super().file_report() | counts
