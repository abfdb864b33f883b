"""What all of a setter's puzzles are made with, and a puzzle once it is set."""

from collections.abc import Callable, Collection, Container, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from wordgame.errors import InputError, WordgameError
from wordgame.game.deal import Deal, solve_puzzle
from wordgame.game.dealing.difficulty import difficulty
from wordgame.game.dealing.theme_words import Theme, spellings
from wordgame.game.rules import Puzzle
from wordgame.text import listed
from wordgame.words.index import WordIndex
from wordgame.words.player_words import PlayerWords

_MOST_NAMED = 8


class SetPuzzle(NamedTuple):
    deal: Deal
    themes: Sequence[Theme]
    code: str | None
    """None if a code would play the letters with other goal words."""
    difficulty: int


@dataclass(frozen=True)
class Desk:
    index: WordIndex
    player_words: PlayerWords
    rng: Random
    note: Callable[[str], None]
    reserved: Container[str] = ()
    """The dailies' tiles, which are dealt only where they are a theme word's own."""
    used: Container[str] = ()
    """The tiles of the puzzles to avoid."""

    def solved(self, puzzle: Puzzle, themes: Sequence[Theme], goal: Collection[str] = ()) -> Deal:
        words = spellings(themes, self.index)
        return solve_puzzle(self.index, puzzle, self.player_words, words, goal)

    def keys(self, themes: Sequence[Theme]) -> list[str]:
        return [self.index.fold(theme.word) for theme in themes]

    def finished(
        self, deal: Deal, themes: Sequence[Theme] = (), *, has_own_goal: bool = False
    ) -> SetPuzzle:
        may_differ = has_own_goal or themes or self.player_words.blocked
        code = None if may_differ and not self._plays_as_printed(deal) else deal.code
        return SetPuzzle(deal, themes, code, difficulty(deal, self.index, self.keys(themes)))

    def is_used(self, puzzle: Puzzle) -> bool:
        """Whether a puzzle that the setter named is one to avoid. A note says so."""
        if is_used := puzzle.board.tiles in self.used:
            letters = puzzle.board.written(self.index.language.keep, "")
            self.note(f"Skipped {letters}, which is among the puzzles to avoid.")
        return is_used

    @contextmanager
    def skipping(self, theme: Theme) -> Iterator[None]:
        """Turns the refusal of a list's word into a note. A word given alone stops the run."""
        try:
            yield
        except InputError as error:
            if not theme.is_from_a_list:
                raise
            self.note(f"Skipped: {error}")

    def note_words(self, remark: str, words: Sequence[str]) -> None:
        """One note for all the words to which a remark applies, if there are any."""
        names = [f"'{word}'" for word in dict.fromkeys(words)]
        if more := names[_MOST_NAMED:]:
            names[_MOST_NAMED:] = [f"{len(more):,} more"]
        if names:
            self.note(f"{remark}: {listed(names)}.")

    def note_unlisted(self, themes: Sequence[Theme]) -> None:
        unlisted = [theme.word for theme in themes if self.index.find(theme.word) is None]
        self.note_words("Added as you spelled it, though not in the word list", unlisted)

    def note_uncoded(self, puzzles: Sequence[SetPuzzle]) -> None:
        names = [
            puzzle.themes[0].word
            if puzzle.themes
            else puzzle.deal.capitals(puzzle.deal.board.letters)
            for puzzle in puzzles
            if not puzzle.code
        ]
        self.note_words("Given no code, as a code would play it with other goal words", names)

    def _plays_as_printed(self, deal: Deal) -> bool:
        try:
            usual = solve_puzzle(self.index, deal.puzzle).goal
        except WordgameError:  # without the theme word, the letters make none
            return False
        return [(a.key, a.points) for a in usual] == [(a.key, a.points) for a in deal.goal]
