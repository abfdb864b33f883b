"""Help with one word: pick it, read its clue, and uncover it a letter at a time."""

from wordgame.game.answers import Answer
from wordgame.game.round import Act
from wordgame.play.room import Seat


class Nudges:
    def __init__(self, seat: Seat) -> None:
        self._seat, self._round = seat, seat.round
        nudges = (
            move for move in reversed(seat.round.moves) if move.act in (Act.CLUE, Act.UNCOVER)
        )
        self._key = next((move.value.partition(" ")[0] for move in nudges), "")
        self._has_asked = False
        """The picked word's clue was asked for, so the next request moves on."""

    @property
    def picked(self) -> Answer | None:
        """The pick lapses when its word is found or spelled out."""
        return next((answer for answer in self._round.hidden if answer.key == self._key), None)

    @property
    def clue(self) -> str | None:
        """The picked word's clue, if it has been asked for."""
        picked = self.picked
        return self._clue_to(picked) if picked and picked.key in self._round.clued else None

    @property
    def next_letter_spells_out(self) -> bool:
        word = self._picked_or_shortest()
        return word is not None and self._round.letters_shown(word) + 1 == len(word.key)

    @property
    def has_a_clue_to_give(self) -> bool:
        word = self._picked_or_shortest()
        return bool(word and word.key not in self._round.clued and self._clue_to(word))

    def pick(self, key: str) -> None:
        self._key, self._has_asked = key, False

    def step(self, places: int) -> None:
        if hidden := self._round.hidden:
            picked = self.picked
            place = hidden.index(picked) + places if picked else min(0, places)
            self.pick(hidden[place % len(hidden)].key)

    def ask(self) -> None:
        """Give the picked word's clue or, if that is done, the next word's."""
        word = self.picked
        if word is None or self._has_asked or word.key in self._round.clued:
            word = self._next_with_a_clue()
        if word:
            self._key, self._has_asked = word.key, True
            if word.key not in self._round.clued and self._clue_to(word):
                self._seat.move(Act.CLUE, word.key)

    def ask_about(self, key: str) -> None:
        """Pick this word and give its clue, without moving on if it has had one."""
        self.pick(key)
        if not self.clue:
            self.ask()

    def uncover(self) -> Answer | None:
        """Show one more letter of the picked word, or of the shortest, and return that word."""
        word = self._picked_or_shortest()
        if word:
            self._key = word.key
            self._seat.move(Act.UNCOVER, f"{word.key} {self._round.letters_shown(word) + 1}")
        return word

    def why_no_clue(self) -> str:
        if not self._round.hidden:
            return "No word is left to find."
        if not self._round.deal.glossary.has_meanings:
            return "This word list has no clues."
        return "This word has no clue."

    def _picked_or_shortest(self) -> Answer | None:
        return self.picked or next(iter(self._round.hidden), None)

    def _next_with_a_clue(self) -> Answer | None:
        """The shortest that has had none; after that, the old ones in turn."""
        hidden, picked = self._round.hidden, self.picked
        after = hidden.index(picked) + 1 if picked else 0
        in_turn = hidden[after:] + hidden[:after]
        fresh = [word for word in hidden if word.key not in self._round.clued]
        return next(filter(self._clue_to, fresh + in_turn), next(iter(in_turn), None))

    def _clue_to(self, answer: Answer) -> str | None:
        return self._round.deal.glossary.clue(answer.word)
