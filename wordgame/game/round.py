"""A round is its deal and a list of moves: saving is recording, and resuming is replaying."""

from collections.abc import Iterable
from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple

from wordgame.game.deal import Answer, Deal, Kind
from wordgame.game.ranks import PERFECT, UNRANKED, Step, ladder
from wordgame.game.rules import Puzzle
from wordgame.words.rack import JOKER, MAX_TYPED, shortfall


class Act(StrEnum):
    """These values are stored with rounds."""

    FIND = "find"
    TRY = "try"
    """A guess that fits the letters, but that the list lacks or the player blocked."""
    HINT = "hint"
    CLUE = "clue"
    SHUFFLE = "shuffle"


class Move(NamedTuple):
    act: Act
    value: str


class Hint(IntEnum):
    NONE = 0
    BLANKS = 1
    FIRST_LETTER = 2
    TWO_LETTERS = 3
    WORDS = 4


class Refusal(Enum):
    NOT_LETTERS = auto()
    TOO_SHORT = auto()
    NO_SUCH_TILE = auto()
    TOO_MANY = auto()
    NO_CENTRE = auto()
    ALREADY_FOUND = auto()
    REVEALED = auto()
    PLURALS_OFF = auto()
    BLOCKED = auto()
    NOT_A_WORD = auto()


class Refused(NamedTuple):
    guess: str
    reason: Refusal
    letters: str = ""
    """The letters at fault."""


class Round:
    def __init__(self, deal: Deal, moves: Iterable[Move] = ()) -> None:
        self.deal = deal
        self.ladder = ladder(deal)
        self.replay(moves)

    def replay(self, moves: Iterable[Move]) -> None:
        """Start again from the deal. Moves may repeat, as when two games share the round."""
        self.moves: list[Move] = []
        self.puzzle = self.deal.puzzle
        self.found: dict[str, Answer] = {}
        self.tried: list[str] = []
        self.clued: list[str] = []
        self.hint = Hint.NONE
        for move in moves:
            self.apply(move)

    def apply(self, move: Move) -> None:
        self.moves.append(move)
        match move:
            case Act.FIND, key if not self._is_revealed(self.deal.by_key[key]):
                self.found[key] = self.deal.by_key[key]
            case Act.TRY, word if word not in self.tried:
                self.tried.append(word)
            case Act.HINT, step:
                self.hint = max(self.hint, Hint(int(step)))
            case Act.CLUE, key if key not in self.clued:
                self.clued.append(key)
            case Act.SHUFFLE, letters:
                self.puzzle = Puzzle(letters, self.puzzle.rules)

    def judge(self, typed: str) -> Answer | Refused:
        guess = typed.strip()[:MAX_TYPED]
        key = self.deal.fold(guess)
        letters, centre = self.puzzle.letters, self.puzzle.centre
        missing = shortfall(key, letters)
        answer = self.deal.by_key.get(key)
        if not key.isalpha():
            return Refused(guess, Refusal.NOT_LETTERS)
        if len(key) < self.puzzle.rules.min_length:
            return Refused(guess, Refusal.TOO_SHORT)
        if len(missing) > letters.count(JOKER):
            absent = any(letter not in letters for letter in missing)
            return Refused(guess, Refusal.NO_SUCH_TILE if absent else Refusal.TOO_MANY, missing)
        if centre not in key:
            return Refused(guess, Refusal.NO_CENTRE, centre)
        if answer is None:
            return Refused(guess, Refusal.NOT_A_WORD)
        if key in self.found:
            return Refused(guess, Refusal.ALREADY_FOUND)
        if self._is_revealed(answer):
            return Refused(guess, Refusal.REVEALED)
        if answer.kind is Kind.PLURAL_OFF:
            return Refused(guess, Refusal.PLURALS_OFF)
        if answer.kind is Kind.BLOCKED:
            return Refused(guess, Refusal.BLOCKED)
        return answer

    def _is_revealed(self, answer: Answer) -> bool:
        return self.hint is Hint.WORDS and answer.kind is Kind.GOAL

    @property
    def score(self) -> int:
        return sum(answer.points for answer in self.found.values())

    @property
    def remaining(self) -> list[Answer]:
        """The goal words not found."""
        return [answer for answer in self.deal.goal if answer.key not in self.found]

    @property
    def goal_found(self) -> int:
        return sum(answer.kind is Kind.GOAL for answer in self.found.values())

    @property
    def ranked_words(self) -> int:
        return sum(answer.counts_for_rank for answer in self.found.values())

    @property
    def hints_used(self) -> int:
        return self.hint + len(self.clued)

    @property
    def is_perfect(self) -> bool:
        return self.goal_found == len(self.deal.goal)

    @property
    def rank(self) -> str:
        if self.is_perfect:
            return PERFECT
        words = self.ranked_words
        return next((step.rank for step in self.ladder[::-1] if words >= step.words), UNRANKED)

    @property
    def target(self) -> Step | None:
        """The next rank, with the number of words still needed for it."""
        if self.is_perfect:
            return None
        words = self.ranked_words
        for step in self.ladder:
            if words < step.words:
                return Step(step.rank, step.words - words)
        return None if self.hint is Hint.WORDS else Step(PERFECT, len(self.remaining))
