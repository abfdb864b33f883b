"""A deal: a puzzle with all its answers, frozen from the trie's search."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Self

from wordgame.errors import WordgameError
from wordgame.game import codes
from wordgame.game.answers import Answer, Kind, Word, total_points
from wordgame.game.boards.board import Board
from wordgame.game.measures import Haul, Measure
from wordgame.game.modes import Mode
from wordgame.game.ranks import Standing
from wordgame.game.rules import Puzzle, Rules
from wordgame.text import capitals
from wordgame.words.folding import alphabetical, fold, umlauts_written_out
from wordgame.words.glossary import Glossary, own_glosses
from wordgame.words.index import WordIndex
from wordgame.words.languages import Language
from wordgame.words.marks import OFFENSIVE, S_FORM, admitted
from wordgame.words.player_words import NO_PLAYER_WORDS, PlayerWords
from wordgame.words.rack import joker_places, with_jokers_marked
from wordgame.words.tiles import tile_points


@dataclass(frozen=True)
class Deal:
    board: Board
    rules: Rules
    measure: Measure
    """The mode's measure at the time of dealing."""
    language: Language
    answers: tuple[Answer, ...]
    """In alphabetical order. Real words that the round refuses are here too, to say why."""
    glosses: Mapping[str, str] = field(default_factory=dict)
    """What a player's own list says of the answers, by their spellings."""

    @property
    def mode(self) -> Mode:
        return self.rules.mode

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.board, self.rules)

    @property
    def glossary(self) -> Glossary:
        return Glossary(self.language.code, self.glosses)

    @cached_property
    def code(self) -> str:
        return codes.encode(self.puzzle, self.language.list_id)

    @cached_property
    def by_key(self) -> dict[str, Answer]:
        return {answer.key: answer for answer in self.answers}

    @cached_property
    def goal(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.kind is Kind.GOAL]

    @cached_property
    def bonus(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.kind is Kind.BONUS]

    @cached_property
    def prize(self) -> Answer:
        """The goal word to show off: a full one where there is one."""
        return max(self.goal, key=lambda answer: (self.board.is_full(answer.key), len(answer.key)))

    @property
    def beyond_the_goal(self) -> list[Answer]:
        return self.mode.beyond_the_goal(self.goal, self.bonus)

    def score(self, found: list[Answer]) -> int:
        return total_points(self.mode.scoring(found))

    def standing(self, haul: Haul | None = None) -> Standing:
        return self.measure.standing(self.goal, haul or Haul([]), self.rules)

    def fold(self, text: str) -> str:
        return fold(text, self.language.keep)

    def key_meant(self, guess: str) -> str:
        """A German guess that is no answer as it stands may have its umlauts written out."""
        key = self.fold(guess)
        if key in self.by_key or self.language.code != "de":
            return key
        return next((other for other in self.by_key if umlauts_written_out(other) == key), key)

    def capitals(self, text: str) -> str:
        return capitals(text, self.language.keep)

    def shown(self, answer: Answer) -> str:
        return with_jokers_marked(answer.word, answer.jokers, self.language)

    def joker_places(self, answer: Answer) -> frozenset[int]:
        return joker_places(answer.word, answer.jokers, self.language.keep)

    def laid_out(self, index: WordIndex, rng: Random) -> Self:
        """The deal with its board as a player is first to see it."""
        stock = self.mode.stock(index, self.rules, NO_PLAYER_WORDS)
        return replace(self, board=self.mode.opening(self.board, self.by_key, stock, rng))


def solve_puzzle(
    index: WordIndex,
    puzzle: Puzzle,
    player_words: PlayerWords = NO_PLAYER_WORDS,
    themes: Collection[str] = (),
    frozen_goal: Collection[str] = (),
) -> Deal:
    """`themes` are a setter's words, which count as familiar. `frozen_goal` is the whole goal.

    The words of both are answers, whether the list has them or not.
    """
    board, rules = puzzle
    at_level = admitted(index.usable(rules.level), plurals=True, offensive=True, as_goals=True)
    blocked, theme_keys = player_words.blocked_ids(index), set(map(index.fold, themes))

    def described(key: str, marks: int) -> Word:
        points = tile_points(key, board.shortfall(key), index.language.values)
        if key in theme_keys:
            return Word(key, points, board.is_full(key), is_familiar=True, is_s_form=False)
        return Word(key, points, board.is_full(key), bool(at_level[marks]), bool(marks & S_FORM))

    def kind_of(word_id: int) -> Kind:
        marks = index.marks[word_id]
        if word_id in blocked:
            return Kind.BLOCKED
        if marks & S_FORM and not rules.plurals:
            return Kind.PLURAL_OFF
        return Kind.OFFENSIVE if marks & OFFENSIVE else Kind.BONUS

    def unlisted(words: PlayerWords) -> dict[str, tuple[Word, str, Kind]]:
        added = words.additions(index).items()
        return {k: (described(k, 0), word, Kind.BONUS) for k, word in added if puzzle.admits(k)}

    ids = board.candidates(index.trie, rules.min_length)
    found = {
        key: (described(key, index.marks[i]), index.spelling(i), kind_of(i))
        for i, key in zip(ids, index.keys(ids), strict=True)
        if board.joins(key)
    }
    absent = [word for word in (*themes, *frozen_goal) if index.fold(word) not in found]
    found |= unlisted(PlayerWords(allowed=frozenset(absent)))
    usable = [word for word, _, kind in found.values() if kind is Kind.BONUS]
    goal = set(map(index.fold, frozen_goal)) or {word.key for word in rules.mode.goals(usable)}
    if not goal:
        raise _no_word(puzzle, index.language.keep)
    # The list has one spelling for a key, and a setter's côte is not its côté.
    own_spellings = {index.fold(word): word for word in themes if word != index.fold(word)}
    answers = [
        Answer(
            key,
            own_spellings.get(key, spelling),
            Kind.GOAL if key in goal else kind,
            rules.mode.is_points_only(word) and key not in goal,
            rules.mode.points(word),
            board.shortfall(key),
        )
        for key, (word, spelling, kind) in (unlisted(player_words) | found).items()
    ]
    answers.sort(key=lambda answer: alphabetical(answer.key))
    glosses = own_glosses(index, (answer.word for answer in answers))
    return Deal(board, rules, rules.mode.measure, index.language, tuple(answers), glosses)


def _no_word(puzzle: Puzzle, keep: str) -> WordgameError:
    board, rules = puzzle
    centre = f" with {capitals(board.centre, keep)} in it" if board.centre else ""
    return WordgameError(
        f"The letters {capitals(board.letters, keep)} make no word "
        f"of {rules.min_length} or more letters{centre}."
    )
