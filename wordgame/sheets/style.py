"""What a setter chooses about a sheet's look."""

from typing import NamedTuple

MOST_TITLE = 100
PER_PAGE = (1, 2, 4, 6)


class Style(NamedTuple):
    title: str = ""
    per_page: int | None = None
    """None gives each puzzle a page or, where each has one answer, a line."""
    large: bool = False
    lower_case: bool = False
    name_line: bool = False
    clues: bool = False
    bonus: bool = False
    answers: bool = True
    codes: bool = True
    carry_solutions: bool = False
    first_number: int = 1
