"""What the store reports of past rounds. These are plain values, for any front end to show."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from wordgame.game import codes, wording
from wordgame.game.daily import Streak
from wordgame.game.measures import Measure
from wordgame.game.ranks import Count
from wordgame.game.rules import Puzzle
from wordgame.text import counted
from wordgame.words.glossary import Glossary
from wordgame.words.languages import ENGLISH, list_title


@dataclass(frozen=True)
class Summary:
    name: str
    code: str
    puzzle: Puzzle
    day: date | None
    played: datetime
    finished: bool
    score: int
    rank: str
    measure: Measure
    count: Count
    missed: int
    has_full_word: bool
    is_second_try: bool
    match: str
    is_together: bool = False

    @property
    def title(self) -> str:
        if self.match:
            return "Match"
        if self.is_together:
            return "Together"
        return wording.daily_title(self.puzzle.rules) if self.day else self.puzzle.rules.mode.title

    @property
    def progress(self) -> str:
        """A round of a match keeps its par a secret until it is declared."""
        if self.match and not self.finished:
            return "not declared"
        return self.measure.describe(self.count, self.puzzle.rules)

    @property
    def letters(self) -> str:
        """Dots stand in for them while a clock is stopped."""
        board, rules = self.puzzle
        is_hidden = rules.has_a_clock and not self.finished
        return "·" * rules.size if is_hidden else board.written(between="")

    @property
    def as_a_best(self) -> str:
        return self.measure.brief(self.count) if self.measure.counts_time else str(self.score)

    @property
    def category_title(self) -> str:
        rules, list_id = self.puzzle.rules, codes.decode(self.code)[1]
        words = [] if list_id == ENGLISH.list_id else [list_title(list_id)]
        return ", ".join([rules.title, *rules.unusual().values(), *words])

    @property
    def starred_rank(self) -> str:
        return self.rank + (" ★" if self.has_full_word else "")

    def describe(self) -> str:
        parts = [self.rank, self.progress]
        is_worth_saying = self.has_full_word and self.missed
        parts += ["with a full word"] if is_worth_saying else []
        parts += [wording.SECOND_TRY] if self.is_second_try else []
        return ", ".join(parts if self.finished else [*parts, "unfinished"])


class FoundWord(NamedTuple):
    """A word of the player's collection."""

    list_id: str
    key: str
    word: str
    glossary: Glossary
    is_full: bool
    day: date
    """When it was first found."""


class Stats(NamedTuple):
    played: int
    finished: int
    streak: Streak
    bests: dict[str, Summary]
    """By category, with those of the usual rules first."""
    ranks: dict[str, int]
    """How many finished rounds reached each rank."""
    full_words: int
    goal_shares: list[float]
    """The share of the goal words found in each of the latest finished rounds, oldest first."""

    def facts(self) -> list[tuple[str, str]]:
        """Labels and values, for any front end to lay out."""
        days, longest = self.streak
        return [
            ("Rounds", f"{self.played:,} ({self.finished:,} finished)"),
            ("Daily streak", f"{counted(days, 'day')} (longest {longest})"),
            ("Full words", f"{self.full_words:,} found"),
        ]
