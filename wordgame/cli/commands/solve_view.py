"""A rack's solutions, laid out for a terminal."""

from itertools import groupby
from math import isqrt

from rich.cells import cell_len
from rich.text import Text

from wordgame.cli.output import console
from wordgame.text import capitals, counted
from wordgame.words.languages import Language
from wordgame.words.rack import centred, joker_places, with_jokers_marked
from wordgame.words.solving.solutions import Solution
from wordgame.words.solving.solver import Solver

_CENTRE = "bold reverse yellow"
_RING_SIZE = 8
_WHEEL = """\
    ╭───────╮
  ╭─╯   {1}   ╰─╮
 ╭╯  {0}     {2}  ╰╮
 │ {3}   @   {4} │
 ╰╮  {5}     {7}  ╭╯
  ╰─╮   {6}   ╭─╯
    ╰───────╯"""


def show(solver: Solver, rack: str, solutions: list[Solution]) -> None:
    out, language = console(), solver.index.language
    keep = language.keep
    side = isqrt(len(rack)) if solver.query.grid else len(rack)
    centre = "" if solver.query.grid else capitals(solver.centre, keep)
    for start in range(0, len(rack), side):
        out.print(_letters(capitals(rack[start : start + side], keep), centre))
    headings = {
        "alpha": lambda solution: "A to Z",
        "length": lambda solution: counted(len(solver.index.fold(solution.word)), "letter"),
        "points": lambda solution: counted(solution.points, "point"),
    }
    for heading, group in groupby(solutions, headings[solver.query.order]):
        cells = [_cell(solution, language) for solution in group]
        out.print(Text.assemble("\n", (heading, "bold cyan"), (f" ({len(cells):,})", "dim")))
        width = max(cell_len(cell.plain) for cell in cells) + 2
        columns = max(1, (out.width - 2) // width)
        for cell in cells:
            cell.align("left", width)
        rows = (cells[start : start + columns] for start in range(0, len(cells), columns))
        out.print(Text("\n").join(Text.assemble("  ", *row) for row in rows), soft_wrap=True)
    legend = ", each with its points" if solutions else ""
    if any(solution.jokers for solution in solutions):
        mark = "an underlined letter" if language.capitalises_nouns else "a capital"
        legend += f"; {mark} is a joker"
    out.print(f"\n{counted(len(solutions), 'word')}{legend}.", style="dim")


def _letters(rack: str, centre: str) -> Text:
    if not centre or centre not in rack:
        tiles = Text(" ").join(Text(f" {letter} ", "bold reverse") for letter in rack)
        return tiles + (f"  using {centre}" if centre else "")
    ring = centred(rack, centre)
    ring = ring[: len(ring) // 2] + ring[len(ring) // 2 + 1 :]
    before, after = _WHEEL.format(*ring.ljust(_RING_SIZE)).split("@")
    wheel = Text.assemble(before, (f"[{centre}]", _CENTRE), after)
    return wheel + (f"  and {' '.join(ring[_RING_SIZE:])}" if ring[_RING_SIZE:] else "")


def _cell(solution: Solution, language: Language) -> Text:
    jokers = "".join(solution.jokers)
    cell = Text(with_jokers_marked(solution.word, jokers, language))
    for place in joker_places(solution.word, jokers, language.keep):
        cell.stylize("bold underline magenta", place, place + 1)
    return cell.append(f" {solution.points}", "dim")
