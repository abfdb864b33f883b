"""The league among friends. It is worked out from results alone, so every home has the same."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from wordgame.game.ranks import UNRANKED
from wordgame.game.rivals.race import Entry, Result, placed

POINTS_BY_PLACE = {1: 3, 2: 2}
POINTS_FOR_A_RANK = 1

Name = str | None
"""None is the player whose home this is."""
Results = Mapping[Name, Entry]
"""Everyone's part in one puzzle."""


class Row(NamedTuple):
    place: int
    name: Name
    points: int
    wins: int
    played: int


def results(entries: Iterable[tuple[Name, Entry]]) -> Results:
    """Only first tries count. Of two under one name, the worse does, whichever came first."""
    first_tries = [(name, entry) for name, entry in entries if not entry.rival.is_second_try]
    return dict(sorted(first_tries, key=lambda pair: pair[1].merit, reverse=True))


def places(puzzle: Results) -> dict[Name, int]:
    """The place of each player who reached a rank."""
    by_merit = {entry.merit: place for place, entry in placed(list(puzzle.values()))}
    return {name: by_merit[e.merit] for name, e in puzzle.items() if e.standing.rank != UNRANKED}


def table(puzzles: Iterable[Results]) -> list[Row]:
    """By points, and then by wins. Equals share a place."""
    points, wins, played = Counter[Name](), Counter[Name](), Counter[Name]()
    for puzzle in puzzles:
        played.update(puzzle.keys())
        for name, place in places(puzzle).items():
            points[name] += POINTS_BY_PLACE.get(place, POINTS_FOR_A_RANK)
            wins[name] += 1 if place == 1 else 0
    names = sorted(played, key=lambda name: (-points[name], -wins[name], (name or "").casefold()))
    marks = [(points[name], wins[name]) for name in names]
    return [
        Row(marks.index(mark) + 1, name, *mark, played[name])
        for name, mark in zip(names, marks, strict=True)
    ]


def head_to_head(puzzles: Iterable[Results]) -> defaultdict[str, Counter[Result]]:
    """The player's results against each friend, over the puzzles that both have finished."""
    record = defaultdict[str, Counter[Result]](Counter)
    for puzzle in puzzles:
        for name, entry in puzzle.items():
            if name is not None and None in puzzle:
                record[name][puzzle[None].against(entry)] += 1
    return record
