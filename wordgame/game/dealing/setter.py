"""Puzzles to order, for `deal` and `sheet`."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from wordgame.errors import InputError, WordgameError
from wordgame.game.deal import Deal, solve_puzzle
from wordgame.game.dealing import theme_words
from wordgame.game.dealing.dealer import Dealer, Dealt
from wordgame.game.rules import Puzzle, RuleOptions, Rules
from wordgame.words.index import WordIndex
from wordgame.words.marks import LEVELS
from wordgame.words.player_words import PlayerWords
from wordgame.words.rack import parse_centre, parse_word

_TRIES_FOR_A_THEME = 2000


@dataclass(frozen=True)
class Setter:
    index: WordIndex
    asked: RuleOptions
    player_words: PlayerWords
    rng: Random
    note: Callable[[str], None]
    reserved: Container[str] = ()
    """Tiles that are not to be dealt."""

    def puzzles(
        self, count: int | None, words: tuple[str, ...], letters: str | None, centre: str | None
    ) -> Iterator[Deal]:
        themes = list(dict.fromkeys(parse_word(word, self.index.language.keep) for word in words))
        if letters is not None:
            if count not in (None, 1):
                raise InputError("--letters make one puzzle, so leave out --count.")
            return iter([self._given(letters, centre, themes)])
        if themes:
            if count and count < len(themes):
                raise InputError("Each --word makes a puzzle, so raise --count, or leave it out.")
            return self._first(count or len(themes), self._themed(themes, centre))
        dealer = Dealer(self.index, self.asked.rules(), self.player_words, self.reserved)
        if not count or count == 1:
            return iter([dealer.deal(self.rng)])
        return self._first(count, self._noting_unfair(dealer.series(self.rng)))

    def code(self, deal: Deal) -> str | None:
        """None if a theme word or a blocked one makes the deal differ from its code's."""
        try:
            usual = solve_puzzle(self.index, deal.puzzle).goal
        except WordgameError:  # without the theme word, the letters make none
            usual = []
        if [(a.key, a.points) for a in usual] == [(a.key, a.points) for a in deal.goal]:
            return deal.code
        letters = deal.capitals(deal.board.letters)
        self.note(f"{letters} has no code, as a code would play it with other goal words.")
        return None

    def _given(self, letters: str, centre: str | None, themes: list[str]) -> Deal:
        keep, keys = self.index.language.keep, list(map(self.index.fold, themes))
        puzzle = self.asked.puzzle(letters, centre, keep)
        for word in themes:
            self._check(word, puzzle.rules)
        puzzles = [puzzle]
        if themes and centre is None:
            boards = [board for board in puzzle.board.variants() if all(map(board.joins, keys))]
            puzzles = [puzzle._replace(board=board) for board in boards] or puzzles
        deal = min((self._solved(each, themes) for each in puzzles), key=self._unfairness)
        if self._has_rare_prize(deal, themes):
            rare = deal.prize.word
            self.note(f"The best goal word is a rare one, {rare}. For your own, give --word.")
        return deal

    def _solved(self, puzzle: Puzzle, themes: list[str]) -> Deal:
        for word in themes:
            if not puzzle.admits(self.index.fold(word)):
                with_centre = " with their centre" if puzzle.board.centre else ""
                raise theme_words.refusal(word, f"the letters do not make it{with_centre}")
        deal = solve_puzzle(self.index, puzzle, self.player_words, themes)
        for word in themes:
            if deal.by_key[self.index.fold(word)] not in deal.goal:
                raise theme_words.refusal(word, f"'{deal.prize.word}' is longer")
        return deal

    def _themed(self, themes: list[str], typed_centre: str | None) -> Iterator[Deal]:
        """A puzzle for each word in turn, round and round, until none has another."""
        centre = parse_centre(typed_centre, self.index.language.keep) if typed_centre else ""
        series = {}
        for word in themes:
            rules = theme_words.rules_for(self.index.fold(word), self.asked)
            self._check(word, rules)
            if centre not in self.index.fold(word):
                raise theme_words.refusal(word, "it lacks the centre")
            dealer = Dealer(self.index, rules, self.player_words, self.reserved, word, centre)
            series[word] = dealer.series(self.rng, _TRIES_FOR_A_THEME)
        while turn := [(word, dealt) for word in series for dealt in islice(series[word], 1)]:
            for word, (deal, is_fair) in turn:
                if not is_fair:
                    self.note(f"The puzzle for '{word}' is the nearest to fair that was found.")
                if self._has_rare_prize(deal, [word]):
                    self.note(f"The best goal word with '{word}' is a rare one, {deal.prize.word}.")
                elif lack := deal.mode.lacks(deal.board, deal.prize.key):
                    self.note(f"No familiar {lack} holds '{word}', so its puzzle has none.")
                yield deal

    def _has_rare_prize(self, deal: Deal, themes: list[str]) -> bool:
        level, key = self.index.usable(deal.rules.level), deal.prize.key
        is_rare = LEVELS.index(self.index.level_of(key)) > LEVELS.index(level)
        return is_rare and key not in map(self.index.fold, themes)

    def _check(self, word: str, rules: Rules) -> None:
        theme_words.require_usable(word, self.index, rules, self.player_words)
        if self.index.find(word) is None:
            self.note(f"'{word}' is not in the word list, and is added as you spelled it.")

    def _noting_unfair(self, series: Iterator[Dealt]) -> Iterator[Deal]:
        all_fair = True
        for total, (deal, is_fair) in enumerate(series):
            if all_fair and not is_fair:
                ran_out = f"Ran out of different fair puzzles after {total:,}."
                self.note(f"{ran_out} The nearest to fair follow.")
            all_fair = is_fair
            yield deal

    def _first(self, count: int, deals: Iterator[Deal]) -> Iterator[Deal]:
        total = 0
        for deal in islice(deals, count):
            total += 1
            yield deal
        if total < count:
            self.note(f"Ran out of different puzzles: dealt {total:,} of the {count:,} asked for.")

    def _unfairness(self, deal: Deal) -> float:
        stock = deal.mode.stock(self.index, deal.rules, self.player_words)
        return deal.mode.unfairness(deal.board, [answer.key for answer in deal.goal], stock)
