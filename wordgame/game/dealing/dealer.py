"""Choosing a fair board from the racks that a mode draws."""

from collections.abc import Callable, Container, Iterator
from random import Random
from typing import NamedTuple

from wordgame.errors import WordgameError
from wordgame.game.boards.board import Board
from wordgame.game.deal import Deal, solve_puzzle
from wordgame.game.dealing.theme_words import refusal
from wordgame.game.rules import Puzzle, Rules
from wordgame.words.index import WordIndex
from wordgame.words.player_words import NO_PLAYER_WORDS, PlayerWords

# After this many racks in a row that will not do, the nearest to fair are dealt.
# They are counts and not times, so that a seed repeats its deals.
_TRIES_FOR_ONE = 150
_TRIES_FOR_A_SERIES = 20_000

Avoid = Callable[[str], bool]
"""Whether to pass over a board, given its `tiles`."""


class Dealt(NamedTuple):
    deal: Deal
    is_fair: bool


class Dealer:
    """Every deal has `theme`, if there is one, among its goal words; and any `centre`.

    No deal has `reserved` tiles, unless they are the theme word's own.
    """

    def __init__(
        self,
        index: WordIndex,
        rules: Rules,
        player_words: PlayerWords = NO_PLAYER_WORDS,
        reserved: Container[str] = (),
        theme: str = "",
        centre: str = "",
    ) -> None:
        self._index, self._rules, self._player_words = index, rules, player_words
        self._theme, self._theme_key, self._centre = theme, index.fold(theme), centre
        is_its_own = len(rules.mode.board.tiles_for(self._theme_key)) == rules.size
        self._reserved = () if is_its_own else reserved
        self._stock = rules.mode.stock(index, rules, player_words)

    def deal(self, rng: Random, avoid: Avoid = lambda tiles: False) -> Deal:
        """Tiles to avoid are dealt only when the list has no others."""
        for dealt in self._deals(rng, _TRIES_FOR_ONE, avoid):
            return dealt.deal
        return next(self.series(rng, _TRIES_FOR_ONE)).deal

    def series(self, rng: Random, tries: int = _TRIES_FOR_A_SERIES) -> Iterator[Dealt]:
        """No tiles come twice. When the fair deals run out, the rest follow, the nearest first."""
        deals = self._deals(rng, tries, lambda tiles: False)
        first = next(deals, None)
        if first is None and self._theme:
            raise refusal(self._theme, "no letters were found in which it would be one")
        if first is None:
            word = self._rules.mode.built_on(self._rules)
            raise WordgameError(f"Cannot deal: the word list has no {word} to build on.")
        yield first
        yield from deals

    def _deals(self, rng: Random, tries: int, avoid: Avoid) -> Iterator[Dealt]:
        seen: set[str] = set()
        unfair: list[tuple[float, Board]] = []
        in_vain = 0
        for board in map(self._rules.mode.board, self._racks(rng)):
            if in_vain == tries:
                break
            if (tiles := board.tiles) in seen:
                in_vain += 1
                continue
            seen.add(tiles)
            if tiles in self._reserved or avoid(tiles):
                continue
            best = min(self._variants(board, rng), key=lambda pair: pair[0], default=None)
            if best and not best[0]:
                in_vain = 0
                yield Dealt(self._solved(best[1], rng), is_fair=True)
            else:
                in_vain += 1
                unfair += [best] if best else []
        for _, board in sorted(unfair, key=lambda pair: pair[0]):
            yield Dealt(self._solved(board, rng), is_fair=False)

    def _racks(self, rng: Random) -> Iterator[str]:
        if self._theme:
            return self._rules.mode.racks_holding(self._theme_key, self._stock, rng)
        return self._rules.mode.racks(self._stock, rng)

    def _variants(self, board: Board, rng: Random) -> Iterator[tuple[float, Board]]:
        """Each puzzle of these tiles that has a word, in a random order, and how unfair it is."""
        mode, theme = self._rules.mode, self._theme_key
        familiar = self._stock.paid_for_by(board)
        if theme and any(mode.outranks(key, theme) for key in familiar):
            return
        if theme and theme not in familiar:
            familiar.append(theme)
        variants = [
            variant
            for variant in board.variants()
            if self._centre in ("", variant.centre) and (not theme or variant.joins(theme))
        ]
        for variant in rng.sample(variants, len(variants)):
            if keys := list(filter(variant.joins, familiar)):
                yield mode.unfairness(variant, keys, self._stock), variant

    def _solved(self, board: Board, rng: Random) -> Deal:
        themes = [self._theme] if self._theme else []
        deal = solve_puzzle(self._index, Puzzle(board, self._rules), self._player_words, themes)
        return deal.laid_out(self._index, rng)
