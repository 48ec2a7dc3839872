from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from pacman.core.search import Search

# Two equally short paths lead from a to d, and none leads to z.
GRAPH = {"a": "bc", "b": "ad", "c": "d", "d": "e", "e": "", "z": "a"}


def test_nodes_come_once_each_and_the_nearest_first():
    assert list(Search("a", GRAPH.get)) == ["a", "b", "c", "d", "e"]


def test_steps_are_counted_from_the_nearest_start():
    assert Search("zd", GRAPH.get).all_steps() == {"z": 0, "d": 0, "a": 1, "e": 1, "b": 2, "c": 2}


def test_with_no_start_there_is_no_node():
    assert list(Search([], GRAPH.get)) == []


def test_the_order_of_neighbours_decides_between_equally_short_paths():
    for graph, path in ((GRAPH, "abde"), (GRAPH | {"a": "cb"}, "acde")):
        search = Search("a", graph.get)
        search.all_steps()
        assert search.path_to("e") == list(path)


def test_the_order_of_starts_decides_between_equally_short_paths():
    search = Search("cb", GRAPH.get)
    search.all_steps()
    assert (search.path_to("d"), search.path_to("b")) == (["c", "d"], ["b"])


def test_nearest_is_the_first_goal_reached_or_none():
    assert Search("a", GRAPH.get).nearest(lambda node: node in "ec") == "c"
    assert Search("a", GRAPH.get).nearest(lambda node: node == "z") is None


def test_neighbours_are_asked_for_only_after_their_node_has_been_yielded():
    asked = []
    for node in Search([0], lambda node: asked.append(node) or [node + 1]):  # an endless graph
        assert asked == list(range(node))
        if node == 3:
            break


@given(st.sets(st.tuples(st.integers(0, 7), st.integers(0, 7))))
def test_in_any_graph_each_path_is_a_shortest_one(edges):
    search = Search([0], lambda node: [end for start, end in sorted(edges) if start == node])
    steps = search.all_steps()
    assert all(steps[end] <= steps[start] + 1 for start, end in edges if start in steps)
    for node, count in steps.items():
        path = search.path_to(node)
        assert (path[0], len(path)) == (0, count + 1)
        assert set(pairwise(path)) <= edges
