"""`wordgame solve`."""

import os
import sys
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import click

from wordgame.cli import options
from wordgame.cli.output import json_line, note, open_index, write
from wordgame.cli.own_words import player_words
from wordgame.errors import InputError
from wordgame.words.marks import Level
from wordgame.words.solving.solver import ORDERS, Order, Query, Solver, listing
from wordgame.words.sources import Source

if TYPE_CHECKING:
    from wordgame.words.solving.solutions import Solution
    from wordgame.words.solving.solver_batch import BatchSolver

_BATCH_WORTHWHILE = 64
"""Racks that must arrive together before NumPy's import pays for itself."""


@click.command(
    epilog="""\b
Examples:
  wordgame solve 'rcea*'
  wordgame solve ndeokgelw --centre k --min 4
  wordgame solve 'ndeokgelw' --pattern 'k..e*' --sort points
  wordgame solve tachpin --centre h --min 4 --reuse
  wordgame solve 'wind eglo tarw sehp' --grid --min 4
  wordgame solve --json < racks.txt
"""
)
@click.argument("letters", nargs=-1)
@options.centre("A letter that every word must use.")
@options.min_length(1, "The shortest word.")
@options.max_length
@click.option("--exact", is_flag=True, help="Only words that use every tile.")
@click.option("--reuse", is_flag=True, help="Letters may be used again.")
@click.option("--grid", is_flag=True, help="A square, row by row: words go by touching cells.")
@options.pattern
@options.level()
@options.no_plurals
@options.offensive
@click.option("--sort", "order", type=click.Choice(ORDERS), help="Longest or highest come first.")
@options.word_list
@options.as_json
def solve(
    letters: tuple[str, ...],
    centre: str | None,
    min_length: int,
    max_length: int | None,
    exact: bool,
    reuse: bool,
    grid: bool,
    pattern: str | None,
    level: Level | None,
    no_plurals: bool,
    offensive: bool,
    order: Order | None,
    source: Source,
    as_json: bool,
) -> None:
    """List every word that LETTERS make.

    A *, ? or _ is a joker. Without LETTERS, read one rack a line from standard input, and end
    each answer with an empty line.
    """
    if len(letters) > 1 and any(len(part) > 1 and os.access(part, os.F_OK) for part in letters):
        raise InputError("The shell turned * into file names. Quote the letters, or use _.")
    pretty = sys.stdout.isatty() and not as_json
    order = order or ("length" if pretty else "alpha")
    query = Query(
        centre,
        min_length,
        max_length,
        exact,
        pattern,
        level,
        not no_plurals,
        offensive,
        order,
        reuse,
        grid,
    )
    index = open_index(source)
    solver = Solver(index, query, player_words(index, source))
    answers = _Answers(solver, as_json=as_json, pretty=pretty)
    if letters:
        write(next(answers.to([solver.rack(" ".join(letters))])))
    elif not _stream(solver, answers):
        sys.exit(1)


class _Answers:
    def __init__(self, solver: Solver, *, as_json: bool, pretty: bool) -> None:
        self._solver = solver
        self.as_json = as_json
        self._pretty = pretty
        self._needs_points = as_json or pretty or solver.query.order != "alpha"

    def to(self, racks: Sequence[str]) -> Iterator[bytes]:
        query = self._solver.query
        many = len(racks) >= _BATCH_WORTHWHILE and not (query.reuse or query.grid)
        if many and not self._needs_points:
            return self._batch.listings(racks)
        found = self._batch.words(racks) if many else map(self._solver.words, racks)
        return map(self._format, racks, found) if self._needs_points else map(listing, found)

    def _format(self, rack: str, words: list[str]) -> bytes:
        from wordgame.words.solving.solutions import solutions

        scored = solutions(self._solver, rack, words)
        if self.as_json:
            return self.json(rack, scored)
        if self._pretty:
            from wordgame.cli.commands.solve_view import show

            show(self._solver, rack, scored)
            return b""
        return listing(solution.word for solution in scored)

    def json(self, rack: str, scored: "list[Solution]", **more: str) -> bytes:
        words = [{"word": s.word, "points": s.points, "jokers": s.jokers} for s in scored]
        return json_line(letters=rack, centre=self._solver.centre or None, words=words, **more)

    @cached_property
    def _batch(self) -> "BatchSolver":
        from wordgame.words.solving.solver_batch import BatchSolver

        return BatchSolver(self._solver)


def _stream(solver: Solver, answers: _Answers) -> bool:
    """Answer each line of standard input. False if any was bad."""
    from wordgame.cli.stdin import LineReader

    if sys.stdin and sys.stdin.isatty():
        note("Type one rack a line. Ctrl+C stops.")
    reader, out = LineReader(), sys.stdout.buffer
    ending = b"" if answers.as_json else b"\n"
    all_good, number = True, 0
    while lines := reader.arrived():
        racks = [_rack(solver, line) for line in lines]
        found = answers.to([rack for rack in racks if rack and isinstance(rack, str)])
        for line, rack in zip(lines, racks, strict=True):
            number += 1
            problem = {}
            if isinstance(rack, InputError):
                out.flush()
                note(f"Line {number}: {rack}")
                all_good, problem = False, {"error": str(rack)}
            if rack and not problem:
                out.write(next(found))
            elif answers.as_json:
                out.write(answers.json(line.strip(), [], **problem))
            out.write(ending)
        out.flush()
    return all_good


def _rack(solver: Solver, line: str) -> str | InputError:
    if "\0" in line or "\ufffd" in line:
        return InputError("This is not UTF-8 text. Save the racks as UTF-8.")
    try:
        return solver.rack(line) if line.strip() else ""
    except InputError as error:
        return error
