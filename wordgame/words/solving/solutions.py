"""A rack's words with their points and jokers, in the order asked for."""

from dataclasses import dataclass

from wordgame.words.rack import JOKER, shortfall
from wordgame.words.solving.solver import Solver
from wordgame.words.tiles import tile_points


@dataclass(frozen=True, slots=True)
class Solution:
    """A word that the letters make."""

    word: str
    """As spelled: in lower case, but for a German noun's capital."""
    points: int
    """The sum of its tiles' values. A joker is worth 0, and real tiles are used first."""
    jokers: tuple[str, ...]
    """The letters that jokers stand for."""


def solutions(solver: Solver, rack: str, words: list[str]) -> list[Solution]:
    fold, values = solver.index.fold, solver.index.language.values
    scored = []
    for word in words:
        key = fold(word)
        jokers = shortfall(key, rack, reuse=solver.query.reuse) if JOKER in rack else ""
        scored.append(Solution(word, tile_points(key, jokers, values), tuple(jokers)))
    if solver.query.order == "length":
        scored.sort(key=lambda solution: -len(fold(solution.word)))
    elif solver.query.order == "points":
        scored.sort(key=lambda solution: -solution.points)
    return scored
