"""A round is its deal and a list of moves: saving is recording, and resuming is replaying."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from wordgame.game.answers import Answer, Kind
from wordgame.game.deal import Deal
from wordgame.game.measures import Haul
from wordgame.game.ranks import Standing
from wordgame.game.terms import Hint
from wordgame.words.rack import MAX_TYPED


class Act(StrEnum):
    """The kinds of move. These values are stored with rounds."""

    FIND = "find"
    SHARE = "share"
    """A word that someone else found, in a round played together."""
    TRY = "try"
    """A guess that fits the board, but that the list lacks or the player blocked."""
    HINT = "hint"
    CLUE = "clue"
    UNCOVER = "uncover"
    """The move's value is a key, a space, and how many of its letters are now shown."""
    SHUFFLE = "shuffle"


class Move(NamedTuple):
    act: Act
    value: str
    seconds: float = 0
    """The time on the round's clock when the move was made, counting up."""


class Refusal(Enum):
    NOT_LETTERS = auto()
    TOO_SHORT = auto()
    NOT_ON_THE_BOARD = auto()
    ALREADY_FOUND = auto()
    REVEALED = auto()
    PLURALS_OFF = auto()
    BLOCKED = auto()
    NOT_A_WORD = auto()


class Refused(NamedTuple):
    guess: str
    reason: Refusal


class Round:
    def __init__(self, deal: Deal, moves: Iterable[Move] = ()) -> None:
        self.deal = deal
        self.replay(moves)

    def replay(self, moves: Iterable[Move]) -> None:
        """Start again from the deal. Moves may repeat, as when two games share the round."""
        self.moves: list[Move] = []
        self.board = self.deal.board
        self.found: dict[str, Answer] = {}
        self.found_at: dict[str, float] = {}
        self.tried: list[str] = []
        self.clued: list[str] = []
        self.uncovered: dict[str, int] = {}
        self.hint = Hint.NONE
        self._standing: Standing | None = None
        self._hidden: list[Answer] | None = None
        for move in moves:
            self.apply(move)

    def apply(self, move: Move) -> None:
        self.moves.append(move)
        self._standing = self._hidden = None
        match move.act, move.value:
            case Act.FIND | Act.SHARE, key if answer := self.deal.by_key.get(key):
                if key not in self.found and not self.is_revealed(answer):
                    self.found[key], self.found_at[key] = answer, move.seconds
            case Act.TRY, word if word not in self.tried:
                self.tried.append(word)
            case Act.HINT, step:
                self.hint = max(self.hint, Hint(int(step)))
            case Act.CLUE, key if key not in self.clued:
                self.clued.append(key)
            case Act.UNCOVER, value:
                key, letters = value.split()
                self.uncovered[key] = max(self.uncovered.get(key, 0), int(letters))
            case Act.SHUFFLE, letters if len(letters) == len(self.board.letters):
                if (board := type(self.board)(letters)).code_letters == self.board.code_letters:
                    self.board = board

    def judge(self, typed: str) -> Answer | Refused:
        guess = typed.strip()[:MAX_TYPED]
        key = self.deal.key_meant(guess)
        answer = self.deal.by_key.get(key)
        if not key.isalpha():
            return Refused(guess, Refusal.NOT_LETTERS)
        if len(key) < self.deal.rules.min_length:
            return Refused(guess, Refusal.TOO_SHORT)
        if not self.board.makes(key):
            return Refused(guess, Refusal.NOT_ON_THE_BOARD)
        if answer is None:
            return Refused(guess, Refusal.NOT_A_WORD)
        if key in self.found:
            return Refused(guess, Refusal.ALREADY_FOUND)
        if self.is_revealed(answer):
            return Refused(guess, Refusal.REVEALED)
        if answer.kind is Kind.PLURAL_OFF:
            return Refused(guess, Refusal.PLURALS_OFF)
        if answer.kind is Kind.BLOCKED:
            return Refused(guess, Refusal.BLOCKED)
        return answer

    def letters_shown(self, answer: Answer) -> int:
        """How much of a word the hints give away. Only the last step spells out a short word."""
        if answer.kind is not Kind.GOAL:
            return 0
        if self.hint is Hint.WORDS:
            return len(answer.key)
        by_step = min(self.hint - Hint.BLANKS, len(answer.key) - 1)
        return max(by_step, self.uncovered.get(answer.key, 0))

    def is_revealed(self, answer: Answer) -> bool:
        return self.letters_shown(answer) >= len(answer.key)

    @property
    def next_hint(self) -> Hint | None:
        return next((step for step in self.deal.mode.hint_steps if step > self.hint), None)

    @property
    def standing(self) -> Standing:
        if self._standing is None:
            first_at = int(min(self.found_at.values(), default=0))
            haul = Haul(list(self.found.values()), self.hints_used, first_at)
            self._standing = self.deal.standing(haul)
        return self._standing

    @property
    def has_ended_itself(self) -> bool:
        return self.deal.mode.is_over(self.hidden)

    @property
    def score(self) -> int:
        return self.deal.score(list(self.found.values()))

    @property
    def scoring(self) -> list[Answer]:
        """The found words that make the score."""
        return self.deal.mode.scoring(list(self.found.values()))

    @property
    def hidden(self) -> list[Answer]:
        """The goal words that can still be found, shortest first."""
        if self._hidden is None:
            hidden = self.standing.missing
            if self.hint is Hint.WORDS or self.uncovered:  # nothing else spells a word out
                hidden = [answer for answer in hidden if not self.is_revealed(answer)]
            self._hidden = sorted(hidden, key=lambda answer: len(answer.key))
        return list(self._hidden)

    @property
    def full_words(self) -> list[Answer]:
        """The found words that use every letter, but for an offensive one."""
        shown = (answer for answer in self.found.values() if answer.kind is not Kind.OFFENSIVE)
        return [answer for answer in shown if self.board.is_full(answer.key)]

    @property
    def hints_used(self) -> int:
        letters = {move.value for move in self.moves if move.act is Act.UNCOVER}
        return self.hint + len(self.clued) + len(letters)
