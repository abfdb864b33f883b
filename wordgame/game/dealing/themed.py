"""Puzzles that are dealt round a setter's words."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from wordgame.game.dealing.dealer import Dealer, Dealt
from wordgame.game.dealing.desk import Desk, SetPuzzle
from wordgame.game.dealing.theme_words import Theme, refusal, require_usable, rules_for, spellings
from wordgame.game.rules import RuleOptions, Rules

_TRIES = 2000
_LOOK_AHEAD = 50
"""So many of a list's next words are offered to a mode that puts several in a puzzle."""


class _Series(NamedTuple):
    themes: list[Theme]
    deals: Iterator[Dealt]


class ThemedPuzzles:
    """A puzzle for each word in turn, or for as many of a list's words as one can hold."""

    def __init__(self, desk: Desk, asked: RuleOptions, centre: str) -> None:
        self._desk, self._asked, self._centre = desk, asked, centre
        self._series: list[_Series] = []
        self._remarks: dict[str, list[str]] = {}
        self._waiting: dict[Theme, Rules] = {}

    def first_turn(self, themes: Sequence[Theme]) -> Iterator[SetPuzzle]:
        for theme in themes:
            rules = rules_for(theme, self._asked, self._desk.index)
            with self._desk.skipping(theme):
                self._require_usable(theme, rules)
                self._waiting[theme] = rules
        while self._waiting:
            with self._desk.skipping(next(iter(self._waiting))):
                yield self._next_puzzle()

    def later_turns(self) -> Iterator[SetPuzzle]:
        """Round and round the same words, until none has another puzzle."""
        while self._series:
            series = self._series.pop(0)
            if dealt := next(series.deals, None):
                self._series.append(series)
                yield self._finished(dealt, series.themes)

    def note_remarks(self) -> None:
        for remark, words in self._remarks.items():
            self._desk.note_words(remark, words)
        self._desk.note_words("Left for a larger --count", [theme.word for theme in self._waiting])

    def _require_usable(self, theme: Theme, rules: Rules) -> None:
        require_usable(theme.word, self._desk.index, rules, self._desk.player_words)
        if self._centre not in self._desk.index.fold(theme.word):
            raise refusal(theme.word, "it lacks the centre")

    def _next_puzzle(self) -> SetPuzzle:
        desk, (first, rules) = self._desk, next(iter(self._waiting.items()))
        ahead = takewhile(lambda theme: theme.is_from_a_list, islice(self._waiting, _LOOK_AHEAD))
        offered = [theme for theme in ahead if self._waiting[theme] == rules] or [first]
        by_key = dict(zip(desk.keys(offered), offered, strict=True))
        stock = rules.mode.stock(desk.index, rules, desk.player_words)
        keys, racks = rules.mode.packed(list(by_key), stock, desk.rng)
        themes = [by_key[key] for key in keys]
        own_tiles = rules.mode.board.tiles_for(keys[0])
        reserved = () if len(own_tiles) == rules.size else desk.reserved
        words = spellings(themes, desk.index)
        dealer = Dealer(desk.index, rules, desk.player_words, reserved, words, self._centre)
        deals = dealer.deals_of(racks, desk.rng, _TRIES, lambda tiles: tiles in desk.used)
        if (dealt := next(deals, None)) is None:
            del self._waiting[first]
            unused = ", but for those to avoid," if desk.used else ""
            raise refusal(first.word, f"no letters were found{unused} in which it would be one")
        for theme in themes:
            del self._waiting[theme]
        self._series.append(_Series(themes, deals))
        return self._finished(dealt, themes)

    def _finished(self, dealt: Dealt, themes: list[Theme]) -> SetPuzzle:
        deal, remarks = dealt.deal, []
        # Where one answer is wanted, the others are printed beside it, and need no note.
        if not dealt.is_fair and not deal.mode.has_one_answer:
            remarks.append("Given the nearest to a fair puzzle that was found")
        if lack := deal.mode.lacks(deal.board, deal.prize.key):
            remarks.append(f"In no familiar {lack}, so its puzzle has none")
        for remark in remarks:
            self._remarks.setdefault(remark, []).extend(theme.word for theme in themes)
        return self._desk.finished(deal, themes)
