"""Choosing a fair board from the racks that a mode draws."""

from collections.abc import Callable, Container, Iterator, Sequence
from random import Random
from typing import NamedTuple

from wordgame.errors import WordgameError
from wordgame.game.boards.board import Board
from wordgame.game.deal import Deal, solve_puzzle
from wordgame.game.rules import Puzzle, Rules
from wordgame.words.index import WordIndex
from wordgame.words.marks import LEVELS
from wordgame.words.player_words import NO_PLAYER_WORDS, PlayerWords

# After this many racks in a row that will not do, the nearest to fair are dealt.
# They are counts and not times, so that a seed repeats its deals.
TRIES_FOR_ONE = 150
TRIES_FOR_A_SERIES = 20_000

Avoid = Callable[[str], bool]
"""Whether to pass over a board, given its `tiles`."""


class Dealt(NamedTuple):
    deal: Deal
    is_fair: bool


class Dealer:
    """Every deal has the `themes` among its goal words, any `centre`, and no `reserved` tiles."""

    def __init__(
        self,
        index: WordIndex,
        rules: Rules,
        player_words: PlayerWords = NO_PLAYER_WORDS,
        reserved: Container[str] = (),
        themes: Sequence[str] = (),
        centre: str = "",
    ) -> None:
        self._index, self._rules, self._player_words = index, rules, player_words
        self._themes, self._theme_keys = themes, list(map(index.fold, themes))
        self._reserved, self._centre = reserved, centre
        self._stock = rules.mode.stock(index, rules, player_words)

    def deal(self, rng: Random, avoid: Avoid = lambda tiles: False) -> Deal:
        """Tiles to avoid are dealt only when the list has no others."""
        for dealt in self.deals_of(self.racks(rng), rng, TRIES_FOR_ONE, avoid):
            return dealt.deal
        return next(self.series(rng, TRIES_FOR_ONE)).deal

    def series(self, rng: Random, tries: int = TRIES_FOR_A_SERIES) -> Iterator[Dealt]:
        """As `deals_of`, from the mode's own racks. It is an error if there are none."""
        deals = self.deals_of(self.racks(rng), rng, tries)
        if (first := next(deals, None)) is None:
            word = self._rules.mode.built_on(self._rules)
            raise WordgameError(f"Cannot deal: the word list has no {word} to build on.")
        yield first
        yield from deals

    def racks(self, rng: Random) -> Iterator[str]:
        return self._rules.mode.racks(self._stock, rng)

    def deals_of(
        self, racks: Iterator[str], rng: Random, tries: int, avoid: Avoid = lambda tiles: False
    ) -> Iterator[Dealt]:
        """No tiles come twice. When the fair deals run out, the rest follow, the nearest first."""
        seen: set[str] = set()
        unfair: list[tuple[float, Board]] = []
        in_vain = 0
        for board in map(self._rules.mode.board, racks):
            if in_vain == tries:
                break
            if (tiles := board.tiles) in seen:
                in_vain += 1
                continue
            seen.add(tiles)
            if tiles in self._reserved or avoid(tiles):
                continue
            best = min(self._variants(board, rng), key=lambda pair: pair[0], default=None)
            if best and not best[0] and (deal := self._solved(best[1], rng)):
                in_vain = 0
                yield Dealt(deal, is_fair=True)
            else:
                in_vain += 1
                unfair += [best] if best and best[0] else []
        for _, board in sorted(unfair, key=lambda pair: pair[0]):
            if deal := self._solved(board, rng):
                yield Dealt(deal, is_fair=False)

    def _variants(self, board: Board, rng: Random) -> Iterator[tuple[float, Board]]:
        """Each puzzle of these tiles that has a word, in a random order, and how unfair it is."""
        mode, themes = self._rules.mode, self._theme_keys
        familiar = self._stock.paid_for_by(board)
        if any(mode.outranks(key, theme) for theme in themes for key in familiar):
            return
        familiar += [theme for theme in themes if theme not in familiar]
        variants = [
            variant
            for variant in board.variants()
            if self._centre in ("", variant.centre) and all(map(variant.joins, themes))
        ]
        for variant in rng.sample(variants, len(variants)):
            if keys := list(filter(variant.joins, familiar)):
                yield mode.unfairness(variant, keys, self._stock), variant

    def _solved(self, board: Board, rng: Random) -> Deal | None:
        """None where the letters added to a theme word would make a rare word a goal word."""
        puzzle = Puzzle(board, self._rules)
        deal = solve_puzzle(self._index, puzzle, self._player_words, self._themes)
        if self._themes and has_rare_prize(deal, self._index, self._theme_keys):
            return None
        return deal.laid_out(self._index, rng)


def has_rare_prize(deal: Deal, index: WordIndex, theme_keys: Container[str]) -> bool:
    """Whether the best goal word is above the deal's level, and is not the setter's own."""
    level, key = index.usable(deal.rules.level), deal.prize.key
    return key not in theme_keys and LEVELS.index(index.level_of(key)) > LEVELS.index(level)
