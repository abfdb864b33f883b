"""A sitting of practice: its cards in turn, and how they went."""

from collections import Counter
from functools import cache

from wordgame.game.boards.board import Board
from wordgame.play.attempt import Attempt, Reply
from wordgame.play.lobby import Lobby
from wordgame.play.review import Review, anagrams_of, in_words
from wordgame.play.spacing import rescheduled
from wordgame.store import cards, sittings
from wordgame.store.cards import Card
from wordgame.text import counted
from wordgame.words.index import WordIndex

NO_TOURNAMENT_LIST = "The built-in words are no tournament list. Bring your club's with --dict."
_MOST_GOES = 3
"""A card that is missed this often is left for a later sitting."""


class Practice:
    def __init__(
        self,
        lobby: Lobby,
        due: list[Card],
        held_back: int | None = None,
        *,
        keeps_sorted: bool = False,
    ) -> None:
        """The cards of a deck stand together. A study deck holds back new ones for later days."""
        self._lobby, self._profile, self._held_back = lobby, lobby.profile, held_back
        self._started = lobby.profile.clock.now().timestamp()
        words_of = cache(lobby.profile.readable_words)
        self._queue = [Attempt(card, words_of(card.list_id, card.path)) for card in due]
        self._earlier_queues: list[list[Attempt]] = []
        """The queue as it stood before each review, for undoing that."""
        self._sizes = Counter(card.deck_id for card in due)
        self.reviews: list[Review] = []
        self.total, self.keeps_sorted = len(due), keeps_sorted
        self.board, self.keep = Board(""), ""
        self._deal_card()

    # The card in hand

    @property
    def left(self) -> int:
        return len(self._queue)

    @property
    def attempt(self) -> Attempt:
        return self._queue[0]

    @property
    def deck(self) -> str:
        return self.attempt.card.deck_name if self.left else ""

    @property
    def caveat(self) -> str:
        """What a player should know before studying this deck, if anything."""
        card = self.attempt.card
        return NO_TOURNAMENT_LIST if card.is_study and card.is_bundled else ""

    @property
    def place(self) -> str:
        if self.attempt.earlier_goes:
            return f"Once more, {self._left_in_deck} to go"
        deck = self.attempt.card.deck_id
        turned = sum(review.attempt.card.deck_id == deck for review in self.first_goes)
        return f"Card {turned + 1} of {self._sizes[deck]}"

    @property
    def has_other_decks(self) -> bool:
        return self._left_in_deck < self.left

    @property
    def _left_in_deck(self) -> int:
        return sum(each.card.deck_id == self.attempt.card.deck_id for each in self._queue)

    def next_deck(self) -> None:
        if self.has_other_decks:
            size = self._left_in_deck
            self._queue = self._queue[size:] + self._queue[:size]
            self._deal_card()

    def shuffle(self) -> None:
        self.keeps_sorted = False
        self.board = self.board.shuffled(self._lobby.rng, self.attempt.card.anagrams)

    def sort(self) -> None:
        """Later cards come sorted too, until the next shuffle."""
        self.keeps_sorted = True
        self.board = self.board.in_order()

    def answer(self, typed: str) -> Review | Reply:
        """The review, if this completes the card."""
        reply = self.attempt.answer(typed)
        return self._turn_over() if self.attempt.is_answered else reply

    def give_up(self) -> Review:
        return self._turn_over()

    def undo(self) -> bool:
        """Take back the last rating, and ask that card afresh. False if there is none."""
        if not self.reviews:
            return False
        undone = self.reviews.pop().attempt
        fresh = Attempt(undone.card, undone.player_words, undone.earlier_goes)
        self._queue = [fresh, *self._earlier_queues.pop()]
        self._save(undone.card)
        self._deal_card()
        return True

    def _turn_over(self) -> Review:
        attempt, size = self.attempt, self._left_in_deck
        card, wait = rescheduled(attempt, self._profile.clock.now())
        goes = attempt.earlier_goes + 1
        comes_back = not attempt.is_solved and goes < _MOST_GOES
        self._earlier_queues.append(self._queue[1:])
        if comes_back:
            self._queue.insert(size, Attempt(card, attempt.player_words, goes))
        del self._queue[0]
        anagrams = anagrams_of(attempt, self._index_for_hooks(card))
        self.reviews.append(Review(attempt, anagrams, None if comes_back else wait))
        self._save(card)
        self._deal_card()
        return self.reviews[-1]

    def _index_for_hooks(self, card: Card) -> WordIndex | None:
        index = self._lobby.lexicons.ready(card.source) if card.is_study and card.source else None
        return index if index and index.language.list_id == card.list_id else None

    def _save(self, card: Card) -> None:
        cards.reschedule(self._profile.database, card)
        sittings.save(self._profile.database, self._started, len(self.first_goes), self.solved)

    def _deal_card(self) -> None:
        self.board, self.keep = Board(""), ""
        if self.left:
            self.board, self.keep = Board(self.attempt.card.letters), self.attempt.card.keep
            (self.sort if self.keeps_sorted else self.shuffle)()

    # The sitting as a whole

    @property
    def first_goes(self) -> list[Review]:
        """A card counts once in a sitting, by its first go."""
        return [review for review in self.reviews if not review.attempt.earlier_goes]

    @property
    def solved(self) -> int:
        return sum(review.solved for review in self.first_goes)

    @property
    def summary(self) -> list[str]:
        """Sentences on how the sitting went and what is to come, the headline first."""
        held_back = self._held_back
        more = (
            [f"{counted(held_back, 'card is', 'cards are')} still new: --new N gives more a day."]
            if held_back
            else []
        )
        if not self.reviews:
            where_from = ["Goal words that you miss come back here."] if held_back is None else []
            return ["No cards are due.", *more, *where_from]
        said = [f"You solved {self.solved} of {counted(len(self.first_goes), 'card')}."]
        if learned := sum(review.solved for review in self.reviews) - self.solved:
            said.append(f"You got {learned} more at a later go.")
        if self.left:
            said.append(f"{counted(self.left, 'card is', 'cards are')} left for next time.")
        elif waits := [review.wait for review in self.reviews if review.wait]:
            said.append(f"The first comes back {in_words(min(waits))}.")
        return said + more
