"""Filling in the templates, which escape every value."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from textwrap import wrap

from jinja2 import Environment, PackageLoader, StrictUndefined

from wordgame.game.dealing.desk import SetPuzzle
from wordgame.game.dealing.difficulty import HARDEST
from wordgame.sheets import cards, drawing, measuring, rows, sentences
from wordgame.sheets.printed import Printed
from wordgame.sheets.style import Style
from wordgame.words.index import WordIndex

_TEMPLATES = Environment(
    loader=PackageLoader("wordgame.sheets"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.globals.update(
    say=sentences, wrap=wrap, hardest=HARDEST, measures=measuring, cards=cards, rows=rows
)


def numbered(
    puzzles: Sequence[SetPuzzle], style: Style, index: WordIndex, previous: SetPuzzle | None
) -> list[Printed]:
    """`previous` is the puzzle before the first, whose solution the first is to carry."""
    printed = [Printed(each, n, style, index) for n, each in enumerate(puzzles, style.first_number)]
    if previous:
        printed[0].previous = Printed(previous, style.first_number - 1, style, index)
    if style.carry_solutions:
        for earlier, later in pairwise(printed):
            later.previous = earlier
    return printed


def as_html(puzzles: Sequence[Printed], style: Style, note: Callable[[str], None]) -> str:
    has_one_answer = all(puzzle.deal.mode.has_one_answer for puzzle in puzzles)
    is_list = has_one_answer and style.per_page is None and not style.carry_solutions
    pages = rows.row_pages(puzzles, style) if is_list else cards.card_pages(puzzles, style)
    if (fitted := len(pages[0].puzzles)) < min(style.per_page or 1, len(puzzles)):
        note(f"With this much text, at this size, a page holds {fitted}, not {style.per_page}.")
    if not all(page.fits for page in pages):
        note("A puzzle has so much text that it may run on to a second page.")
    names = {puzzle.name for puzzle in puzzles}
    return _TEMPLATES.get_template("sheet.html").render(
        pages=pages,
        puzzles=puzzles,
        style=style,
        is_list=is_list,
        name=puzzles[0].name if len(names) == 1 else "",
    )


def as_svg(puzzle: Printed, style: Style) -> str:
    template = _TEMPLATES.get_template("puzzle.svg")
    return template.render(puzzle=puzzle, style=style, width=drawing.WIDTH)
