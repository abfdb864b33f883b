"""Every word that a rack makes, narrowed by a query."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from wordgame.errors import InputError
from wordgame.text import quoted
from wordgame.words.folding import alphabetical
from wordgame.words.index import WordIndex
from wordgame.words.marks import LEVELS, Level, admitted
from wordgame.words.player_words import NO_PLAYER_WORDS, PlayerWords
from wordgame.words.rack import (
    JOKER,
    can_make,
    parse_centre,
    parse_rack,
    require_centre,
)
from wordgame.words.solving.grids import Tracer, require_square
from wordgame.words.solving.patterns import compile_pattern

Order = Literal["alpha", "length", "points"]
ORDERS: tuple[Order, ...] = get_args(Order)


class Query(NamedTuple):
    centre: str | None = None
    min_length: int = 1
    max_length: int | None = None
    exact: bool = False
    pattern: str | None = None
    level: Level | None = None
    plurals: bool = True
    offensive: bool = False
    order: Order = "alpha"
    reuse: bool = False
    grid: bool = False


class Solver:
    """One query on one word list, checked once and ready for any number of racks."""

    def __init__(
        self, index: WordIndex, query: Query, player_words: PlayerWords = NO_PLAYER_WORDS
    ) -> None:
        _check(index, query)
        self.index = index
        self.query = query
        keep = index.language.keep
        self.centre = "" if query.centre is None else parse_centre(query.centre, keep)
        self.pattern = None if query.pattern is None else compile_pattern(index.fold(query.pattern))
        self.admitted = admitted(
            query.level or "expert",
            plurals=query.plurals,
            offensive=query.offensive or not index.is_bundled,
        )
        self.blocked = player_words.blocked_ids(index)
        # An allowed word is a bonus word, so it belongs to no narrower level.
        self._additions = player_words.additions(index) if query.level in (None, "expert") else {}

    def rack(self, typed: str) -> str:
        rack = parse_rack(typed, self.index.language.keep)
        if self.query.grid:
            require_square(rack)
        if self.centre and JOKER not in rack:
            require_centre(rack, self.centre, self.index.language.keep)
        return rack

    def words(self, rack: str) -> list[str]:
        """The words come in alphabetical order."""
        trie, query = self.index.trie, self.query
        found = trie.search(
            rack, self.centre, self._shortest(rack), query.max_length, reuse=query.reuse
        )
        return self.spelled(rack, self.wanted(found))

    def every_word(self) -> list[str]:
        def fits(key: str) -> bool:
            is_in_bounds = query.min_length <= len(key) <= (query.max_length or len(key))
            return is_in_bounds and (not self.pattern or bool(self.pattern.match(key)))

        index, query = self.index, self.query
        ids = self.wanted(range(len(index)))
        words = [
            index.spelling(i) for i, key in zip(ids, index.keys(ids), strict=True) if fits(key)
        ]
        return self._merged(words, [word for key, word in self._additions.items() if fits(key)])

    def spelled(self, rack: str, word_ids: Iterable[int]) -> list[str]:
        """A rack's words, from the wanted ids that a search found, in order."""
        words = self._merged(list(map(self.index.spelling, word_ids)), self.additions(rack))
        if self.pattern:
            words = [word for word in words if self.pattern.match(self.index.fold(word))]
        if self.query.grid:
            tracer = Tracer(rack)
            words = [word for word in words if tracer.has(self.index.fold(word))]
        if self.query.exact and self.query.reuse:
            letters = set(rack) - {JOKER}
            words = [word for word in words if letters.issubset(self.index.fold(word))]
        return words

    def additions(self, rack: str) -> list[str]:
        """The player's own words that the rack makes."""
        return [
            word
            for key, word in self._additions.items()
            if self._shortest(rack) <= len(key) <= (self.query.max_length or len(key))
            and self.centre in key
            and can_make(key, rack, reuse=self.query.reuse)
        ]

    def _shortest(self, rack: str) -> int:
        tiles = len(set(rack) - {JOKER}) + rack.count(JOKER) if self.query.reuse else len(rack)
        return max(self.query.min_length, tiles if self.query.exact else 1)

    def wanted(self, word_ids: Iterable[int]) -> list[int]:
        return self.index.sifted(word_ids, self.admitted, self.blocked)

    def _merged(self, words: list[str], additions: list[str]) -> list[str]:
        if not additions:
            return words
        return sorted(words + additions, key=lambda word: alphabetical(self.index.fold(word)))


def listing(words: Iterable[str]) -> bytes:
    """One word a line, in UTF-8."""
    return "".join(f"{word}\n" for word in words).encode()


def require_levels(index: WordIndex, level: Level | None, plurals: bool) -> None:
    if level is not None and level not in LEVELS:
        raise InputError(f"The level must be one of {', '.join(LEVELS)}, not {quoted(level)}.")
    if not index.is_bundled and (level is not None or not plurals):
        raise InputError("Only the bundled lexicon has levels and marked plurals.")


def _check(index: WordIndex, query: Query) -> None:
    require_levels(index, query.level, query.plurals)
    if query.grid and query.reuse:
        raise InputError("In a grid each cell is used once, so letters cannot be reused.")
    if query.order not in ORDERS:
        raise InputError(f"Sort by one of {', '.join(ORDERS)}, not {quoted(query.order)}.")
    if query.max_length is not None and query.max_length < max(1, query.min_length):
        raise InputError(
            f"The longest length, {query.max_length}, "
            f"is less than the shortest, {max(1, query.min_length)}."
        )
