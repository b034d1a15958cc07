"""A test tree, which notes what the student's search asks of it."""

from __future__ import annotations

import copy
import itertools

from . import recorder
from .values import Json, Opaque

tree_numbers = itertools.count()


class TestTree:
    """Nodes are numbered from the root, which is 0. Each score is from the side of whoever moves at the root."""

    def __init__(self, case: Json) -> None:
        self.number = next(tree_numbers)
        self.children: list[list[int]] = case["children"]
        self.scores = [float(score) if "inf" in score else int(score) for score in case["scores"]]
        self.agents: int = case["agents"]
        self.plies = [0] * len(self.children)
        for node, children in enumerate(self.children):
            for child in children:
                self.plies[child] = self.plies[node] + 1
        self.made: dict[int, set[int]] = {}
        self.visited: set[int] = set()
        self.scored: set[int] = set()

    def below(self, node: int) -> list[int]:
        self.visited.add(node)
        return self.children[node]

    def make(self, node: int, agents: set[int]) -> int:
        """`agents` are those for whom the student's code took the move to be."""
        self.made.setdefault(node, set()).update(agents)
        if recorder.active:
            recorder.active.touch({"node": node, "made_by": sorted(agents)})
        return node

    def score(self, node: int) -> float:
        self.visited.add(node)
        self.scored.add(node)
        if recorder.active:
            recorder.active.touch({"node": node})
        return self.scores[node]

    def seen(self) -> Json:
        made = [[node, sorted(agents)] for node, agents in self.made.items()]
        return {"made": made, "visited": sorted(self.visited), "scored": sorted(self.scored)}


class TreeState(recorder.Located, Opaque):
    """States of different trees are never equal, since a student's table may outlive a case."""

    def __init__(self, tree: TestTree, node: int) -> None:
        self.tree = tree
        self.node = node

    @property
    def key(self) -> tuple[int, int]:
        return self.tree.number, self.node

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TreeState) and self.key == other.key

    def __lt__(self, other: TreeState) -> bool:
        return self.key < other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<state {self.key}>"

    def __deepcopy__(self, _memo: object) -> TreeState:
        return copy.copy(self)
