"""A sitting of practice cards, spaced by the FSRS scheduler."""

from collections import Counter, deque
from datetime import UTC, timedelta
from functools import cache

import fsrs

from wordgame.game.boards.board import Board
from wordgame.play.attempt import Attempt, Reply, Review
from wordgame.play.lobby import Lobby
from wordgame.store import cards, sittings
from wordgame.store.cards import Card
from wordgame.text import counted

_SOON = (timedelta(minutes=10),)
# Only a failed card comes back in minutes. A card solved with help would stay on that step.
_IF_FAILED = fsrs.Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)
_IF_SOLVED = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Practice:
    def __init__(self, lobby: Lobby, due: list[Card], held_back: int | None = None) -> None:
        """The cards of a deck stand together. A study deck holds back new ones for later days."""
        self._profile, self._rng, self._held_back = lobby.profile, lobby.rng, held_back
        words_of = cache(lobby.profile.readable_words)
        self._attempts = deque(Attempt(card, words_of(card.list_id)) for card in due)
        self._sizes = Counter(card.deck_id for card in due)
        self.total = len(due)
        self.solved = 0
        self._started = lobby.profile.clock.now().timestamp()
        self.board, self.keep = Board(""), ""
        self._turn_card()

    @property
    def left(self) -> int:
        return len(self._attempts)

    @property
    def attempt(self) -> Attempt:
        return self._attempts[0]

    @property
    def deck(self) -> str:
        return self.attempt.card.deck_name if self.left else ""

    @property
    def place(self) -> str:
        size = self._sizes[self.attempt.card.deck_id]
        return f"Card {size - self._left_in_deck + 1} of {size}"

    @property
    def has_other_decks(self) -> bool:
        return self._left_in_deck < self.left

    @property
    def _left_in_deck(self) -> int:
        return sum(each.card.deck_id == self.attempt.card.deck_id for each in self._attempts)

    @property
    def summary(self) -> str:
        done = self.total - self.left
        said = (
            f"You solved {self.solved} of {counted(done, 'card')}." if done else "No cards are due."
        )
        if self._held_back:
            return f"{said} {self._held_back:,} are still new: --new N gives more a day."
        if not done and self._held_back is None:
            return f"{said} Goal words that you miss come back here."
        return said

    def next_deck(self) -> None:
        if self.has_other_decks:
            self._attempts.rotate(-self._left_in_deck)
            self._turn_card()

    def shuffle(self) -> None:
        self.board = self.board.shuffled(self._rng, self.attempt.card.anagrams)

    def sort(self) -> None:
        self.board = self.board.in_order()

    def answer(self, typed: str) -> Review | Reply:
        """The review, if this solves the card."""
        reply = self.attempt.answer(typed)
        if not self.attempt.is_solved:
            return reply
        self.solved += 1
        return self._review(fsrs.Rating.Hard if self.attempt.had_trouble else fsrs.Rating.Good)

    def give_up(self) -> Review:
        return self._review(fsrs.Rating.Again)

    def _review(self, rating: fsrs.Rating) -> Review:
        attempt, now = self._attempts.popleft(), self._profile.clock.now()
        scheduler = _IF_SOLVED if attempt.is_solved else _IF_FAILED
        card, moment = attempt.card, now.astimezone(UTC)
        try:
            after, _ = scheduler.review_card(fsrs.Card.from_json(card.memory or ""), rating, moment)
        except (ValueError, LookupError, TypeError, ArithmeticError, AssertionError):
            # The card is new, or its memory is damaged and begins again.
            after, _ = scheduler.review_card(fsrs.Card(card_id=0), rating, moment)
        cards.reschedule(self._profile.database, card, after.to_json(), after.due, now)
        sittings.save(self._profile.database, self._started, self.total - self.left, self.solved)
        self._turn_card()
        return attempt.review()

    def _turn_card(self) -> None:
        self.board, self.keep = Board(""), ""
        if self.left:
            self.board, self.keep = Board(self.attempt.card.letters), self.attempt.card.keep
            self.shuffle()
