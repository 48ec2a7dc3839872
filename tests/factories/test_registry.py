from pacman.entities import Door, Ghost, PacMan, Pellet, Wall
from pacman.entities.entity import PelletKind
from pacman.factories import build_board, registry_of
from pacman.factories.creators import Creator
from pacman.files.map_file import parse_map
from pacman.files.problems import Report
from pacman.rules.sets.course import RULE_SET as COURSE


def test_each_character_calls_its_creator_in_both_formats():
    registry = registry_of(COURSE.cast, {})
    for text in ("17pg-", "%.PG-"):
        entities = registry.populate(parse_map(text, registry.legend, Report("map")))
        assert [(type(entity), entity.start.x) for entity in entities] == [
            (kind, x) for x, kind in enumerate([Wall, Pellet, PacMan, Ghost, Door])
        ]


def test_a_new_kind_is_one_creator_and_one_registration():
    class GoldCreator(Creator):
        def create(self, tile, number, rng):
            return Pellet(tile, PelletKind(500))

    registry, report = registry_of(COURSE.cast, {}), Report("map")
    registry.register(GoldCreator(), course="$", layout="$")
    board = build_board(parse_map("%P.$%", registry.legend, report), registry)
    assert {pellet.start: pellet.kind.points for pellet in board.pellets} == {
        (2, 0): 100,
        (3, 0): 500,
    }
    assert report.warnings == ()
