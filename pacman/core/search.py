"""The one path search: breadth first, over any graph."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Generic, TypeVar

Node = TypeVar("Node", bound=Hashable)


class Search(Generic[Node]):
    """Iterate over it, once, for the nodes that `starts` lead to, the nearest first.

    A node's neighbours are asked for only after it has been yielded, so a caller can stop early.
    Between equally short paths, the order of `starts` and of `neighbours` decides.
    """

    def __init__(
        self, starts: Iterable[Node], neighbours: Callable[[Node], Iterable[Node]]
    ) -> None:
        self.steps = dict.fromkeys(starts, 0)  # to each node found so far
        self.came_from: dict[Node, Node] = {}
        self._neighbours = neighbours

    def __iter__(self) -> Iterator[Node]:
        steps, came_from, neighbours = self.steps, self.came_from, self._neighbours
        frontier = deque(steps)
        while frontier:
            node = frontier.popleft()
            yield node
            for neighbour in neighbours(node):
                if neighbour not in steps:
                    steps[neighbour] = steps[node] + 1
                    came_from[neighbour] = node
                    frontier.append(neighbour)

    def nearest(self, is_goal: Callable[[Node], object]) -> Node | None:
        return next(filter(is_goal, self), None)

    def all_steps(self) -> dict[Node, int]:
        """Finish the search."""
        deque(self, maxlen=0)
        return self.steps

    def path_to(self, end: Node) -> list[Node]:
        """From a start to `end`, both included."""
        path = [end]
        while path[-1] in self.came_from:
            path.append(self.came_from[path[-1]])
        return path[::-1]
