"""A puzzle, as the templates see it."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wordgame.game import wording
from wordgame.game.answers import Answer, by_length
from wordgame.game.deal import Deal
from wordgame.game.dealing.desk import SetPuzzle
from wordgame.game.dealing.theme_words import Theme
from wordgame.game.ranks import Step
from wordgame.sheets import sentences
from wordgame.sheets.drawing import Drawing, drawing
from wordgame.sheets.style import Style
from wordgame.text import printable, shortened
from wordgame.words.folding import fold, lower
from wordgame.words.glossary import glossary_of, spelling_meant
from wordgame.words.index import WordIndex
from wordgame.words.rack import JOKER

_LONGEST_CLUE = 300
_SHORTEST_STEM = 4


class Word(NamedTuple):
    text: str
    is_theme: bool
    is_bold: bool


class Clue(NamedTuple):
    word: str
    text: str
    is_a_definition: bool


@dataclass
class Printed:
    puzzle: SetPuzzle
    number: int
    style: Style
    index: WordIndex
    previous: "Printed | None" = None
    """The puzzle whose solution this one carries."""

    @property
    def deal(self) -> Deal:
        return self.puzzle.deal

    @property
    def name(self) -> str:
        return wording.title(self.deal, None)

    @property
    def code(self) -> str:
        return (self.puzzle.code or "") if self.style.codes else ""

    @cached_property
    def drawing(self) -> Drawing:
        return drawing(self.deal, lower_case=self.style.lower_case)

    @property
    def letters(self) -> str:
        keep = self.deal.language.keep
        written = self.deal.board.written(keep, "").replace(JOKER, "?")
        # A letter at a time, or a last Σ would become ς, and mark the end of a word.
        return "".join(lower(c, keep) for c in written) if self.style.lower_case else written

    @property
    def targets(self) -> list[Step]:
        return self.deal.standing().ladder

    @property
    def brief_targets(self) -> str:
        """The top rank and two more, as a newspaper gives."""
        return sentences.targets_line(self.deal, self.targets[::-2][::-1])

    def rules(self, *, with_clock: bool = True) -> list[str]:
        return sentences.rules(self.deal, list(self._themes), with_clock=with_clock)

    @cached_property
    def clues(self) -> list[Clue]:
        """One for each theme word or, with none, for the best goal word."""
        themes = list(self._themes.values()) or [Theme(self.deal.prize.word)]
        return [self._clue(theme) for theme in themes] if self.style.clues else []

    @property
    def clue_lines(self) -> list[str]:
        return [sentences.clue_line(c.text, len(self.deal.fold(c.word))) for c in self.clues]

    @property
    def solution(self) -> list[Word]:
        """The goal words: any theme words, and then the longest first."""
        words = [word for group in self.by_length(self.deal.goal).values() for word in group]
        return sorted(words, key=lambda word: not word.is_theme)

    @property
    def extras(self) -> list[Answer]:
        return [a for a in self.deal.bonus if self.style.bonus and not a.points_only]

    def spelled(self, answers: list[Answer]) -> list[str]:
        return [self._word(answer).text for answer in answers]

    def by_length(self, answers: list[Answer]) -> dict[int, list[Word]]:
        groups = by_length(answers, longest_first=True)
        return {length: list(map(self._word, group)) for length, group in groups.items()}

    @cached_property
    def _themes(self) -> dict[str, Theme]:
        return {self.deal.fold(theme.word): theme for theme in self.puzzle.themes}

    def _word(self, answer: Answer) -> Word:
        """Beside a theme word, no other is bold, or it would be taken for the answer."""
        if theme := self._themes.get(answer.key):
            return Word(theme.word, is_theme=True, is_bold=True)
        is_bold = not self._themes and self.deal.board.is_full(answer.key)
        return Word(answer.word, is_theme=False, is_bold=is_bold)

    def _clue(self, theme: Theme) -> Clue:
        word = lower(theme.word, self.deal.language.keep)
        own, meant = _masked(theme.definition, word), spelling_meant(self.index, theme.word)
        if text := own or (meant and glossary_of(self.index, meant).clue(meant)):
            return Clue(theme.word, shortened(printable(text), _LONGEST_CLUE), is_a_definition=True)
        first = self.deal.fold(word)[0]
        letter = first if self.style.lower_case else self.deal.capitals(first)
        return Clue(theme.word, sentences.first_letter_clue(letter), is_a_definition=False)


def _masked(definition: str, word: str) -> str:
    """A setter's definition is printed as written, but for the word itself and its longer forms."""

    def hidden(match: re.Match[str]) -> str:
        token, key = fold(match[0]), fold(word)
        is_a_form = token.startswith(key) and len(key) >= _SHORTEST_STEM
        return "___" if token == key or is_a_form else match[0]

    return re.sub(r"[^\W\d_]+", hidden, definition)
