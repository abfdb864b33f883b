"""What every board states. The defaults are a rack's: loose tiles, each used once."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import ClassVar, Self

from wordgame.game.boards.geometry import Figure, tiled
from wordgame.text import capitals
from wordgame.translation import gettext, gettext_noop, ngettext
from wordgame.words.folding import fold
from wordgame.words.rack import JOKER, shortfall, sorted_letters
from wordgame.words.trie.search import Trie

_SHUFFLES = 20
_EYE_CATCHING = 5
_LETTERS_NAMED = 3


@dataclass(frozen=True)
class Board:
    letters: str
    """In the order laid out, with `*` for a joker. A cell is a place in this string."""

    rule: ClassVar[str] = gettext_noop("Use each letter at most once.")
    shuffle_verb: ClassVar[str] = gettext_noop("Shuffle")
    tile_noun: ClassVar[str] = "letter"

    # Its letters

    @classmethod
    def given(cls, letters: str, keep: str = "") -> Self:
        """The board of letters that a player typed. InputError says why there is none."""
        return cls(letters)

    @classmethod
    def from_code(cls, letters: str) -> Self:
        return cls.given(letters)

    @classmethod
    def tiles_for(cls, key: str) -> str:
        """The fewest tiles that make a word."""
        return key

    @property
    def code_letters(self) -> str:
        """The same however the board is shuffled. Vowels go last, or A to Z might spell a word."""
        rest = self.letters.replace(JOKER, "").replace(self.centre, "", 1)
        return self.centre + "".join(sorted(rest, key=lambda letter: (letter in "aeiou", letter)))

    @property
    def tiles(self) -> str:
        """A key for spotting repeats: the same however the board is shuffled or centred."""
        return sorted_letters(self.letters)

    @property
    def jokers(self) -> int:
        return self.letters.count(JOKER)

    def is_joker(self, cell: int) -> bool:
        return self.letters[cell] == JOKER

    @property
    def centre_cell(self) -> int | None:
        return None

    @property
    def centre(self) -> str:
        """The letter that every word needs, if there is one."""
        return "" if self.centre_cell is None else self.letters[self.centre_cell]

    def variants(self) -> list[Self]:
        """The different puzzles that these tiles can be, such as one for each centre."""
        return [self]

    # Its words

    def candidates(self, trie: Trie, min_length: int) -> list[int]:
        """The ids of the words that the tiles pay for. `joins` says which of them count."""
        return trie.search(self.letters, "", min_length)

    def joins(self, key: str) -> bool:
        """Whether the layout allows a word that the tiles pay for."""
        return self.centre in key

    def shortfall(self, key: str) -> str:
        """The letters of `key` that only a joker could supply."""
        return shortfall(key, self.letters)

    def makes(self, key: str) -> bool:
        return len(self.shortfall(key)) <= self.jokers and self.joins(key)

    def is_full(self, key: str) -> bool:
        """Whether a word that the board makes uses every cell."""
        return len(self.tiles_for(key)) == len(self.letters)

    def tiles_left(self, used: Iterable[str]) -> list[str]:
        """The different tiles that a word could go on with, in code point order."""
        left = sorted(self.letters)
        for tile in used:
            left.remove(tile)
        return list(dict.fromkeys(left))

    def obstacle(self, key: str, keep: str) -> str:
        """Why the board does not make `key`."""
        missing = self.shortfall(key)
        if len(missing) <= self.jokers:
            return self.why_not_joined(key, keep)
        at_fault = list(dict.fromkeys(missing))
        absent = [capitals(letter, keep) for letter in at_fault if letter not in self.letters]
        extra = [letter for letter in at_fault if letter in self.letters]
        overused = capitals(extra[0], keep) if extra else ""
        if absent:
            return _no_such_tiles(absent[:_LETTERS_NAMED], overused, self.jokers)
        return _too_many(overused, self.letters.count(extra[0]), self.jokers)

    def why_not_joined(self, key: str, keep: str) -> str:
        return gettext("centre letter {letter} is missing", letter=capitals(self.centre, keep))

    # A guess, as it is typed

    def cells_for(self, key: str, preferred: Sequence[int] = ()) -> list[int | None]:
        """Each letter's cell, or None if it has none. A real tile goes before a joker."""
        centre = [] if self.centre_cell is None else [self.centre_cell]
        free = list(dict.fromkeys([*preferred, *centre, *range(len(self.letters))]))
        cells = []
        for letter in key:
            fitting = (n for wanted in (letter, JOKER) for n in free if self.letters[n] == wanted)
            cells.append(cell := next(fitting, None))
            if cell is not None:
                free.remove(cell)
        return cells

    def after_click(self, cell: int, cells: list[int]) -> list[int]:
        """The cells of the guess. One that is in use goes back, and any other joins it."""
        return [n for n in cells if n != cell] if cell in cells else [*cells, cell]

    def seating(self, in_use: Sequence[int]) -> list[int]:
        """Which cell's tile stands in each place of the figure."""
        return list(range(len(self.letters)))

    def spent(self, keys: Iterable[str]) -> frozenset[int]:
        """The cells to dim, when only these words are left."""
        return frozenset()

    # Rearranging it

    def arranged(self, order: str) -> Self:
        """The same puzzle, with its letters as near to this order as it allows."""
        return type(self)(order)

    def shuffled(self, rng: Random, answers: Container[str]) -> Self:
        """Where possible, the new order spells out no answer."""
        for _ in range(_SHUFFLES):
            board = self.arranged("".join(rng.sample(self.letters, len(self.letters))))
            if board != self and not any(run in answers for run in _long_runs(board.letters)):
                break
        return board

    def in_order(self) -> Self:
        """A to Z, with jokers last."""
        order = sorted(self.letters, key=lambda letter: (letter == JOKER, fold(letter), letter))
        return self.arranged("".join(order))

    # Showing it

    @property
    def rows(self) -> tuple[int, ...]:
        """How many tiles go in each row, where there is no room for the figure."""
        return (len(self.letters),)

    def figure(self) -> Figure:
        return tiled(self.rows)

    def written(self, keep: str = "", between: str = " ") -> str:
        """The letters on one line, with any centre in brackets."""
        shown = enumerate(capitals(self.letters, keep))
        return between.join(f"[{c}]" if cell == self.centre_cell else c for cell, c in shown)

    def spoken(self, keep: str) -> str:
        return f"Letters: {' '.join(capitals(self.letters, keep)).replace(JOKER, 'joker')}."

    def instruction(self, keep: str) -> str:
        """The one thing to know as a round begins."""
        if self.jokers:
            return gettext("The joker is any one letter: just type the word.")
        return gettext("Use each tile at most once.")

    def printed_rules(self) -> list[str]:
        return [
            gettext(self.rule),
            *([gettext("A ? stands for any one letter.")] if self.jokers else []),
        ]


def _no_such_tiles(absent: list[str], overused: str, jokers: int) -> str:
    # Translators: between letters that are missing, as in "no A or B tile".
    letters = gettext(" or ").join(absent)
    if not jokers:
        return gettext("no {letters} tile", letters=letters)
    if not overused:
        return ngettext(
            "no {letters} tile, and only {count} joker",
            "no {letters} tile, and only {count} jokers",
            jokers,
            letters=letters,
        )
    return ngettext(
        "no {letters} tile or extra {letter}, and only {count} joker",
        "no {letters} tile or extra {letter}, and only {count} jokers",
        jokers,
        letters=letters,
        letter=overused,
    )


def _too_many(letter: str, held: int, jokers: int) -> str:
    if not jokers:
        return gettext("too many {letter}s (you have {held})", letter=letter, held=held)
    return ngettext(
        "too many {letter}s (you have {held}, and only {count} joker)",
        "too many {letter}s (you have {held}, and only {count} jokers)",
        jokers,
        letter=letter,
        held=held,
    )


def _long_runs(letters: str) -> Iterator[str]:
    """All of the letters, and each stretch of them that is long enough to catch the eye."""
    yield letters
    for start, end in combinations(range(len(letters) + 1), 2):
        if end - start >= _EYE_CATCHING:
            yield letters[start:end]
