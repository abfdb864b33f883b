"""A room is one deal, its clock, and any number of seats. Playing alone is a room with one."""

from collections.abc import Callable, Iterable
from math import ceil, inf
from random import Random

from wordgame.game.answers import Answer
from wordgame.game.deal import Deal
from wordgame.game.rivals.race import Race, judged
from wordgame.game.rivals.rival import Rival, as_rival
from wordgame.game.round import Act, Move, Refusal, Refused, Round
from wordgame.game.terms import Hint
from wordgame.play.clock import Clock
from wordgame.words.folding import lower

Listener = Callable[[], None]


class Room:
    """The clock runs while anyone who is still playing can see the letters."""

    def __init__(self, deal: Deal, clock: Clock, elapsed: float = 0, cut_off: float = inf) -> None:
        """The room closes at `cut_off` seconds, although its clock may show time left."""
        self.deal, self.clock = deal, clock
        self.seats: list[Seat] = []
        self._limit = min(deal.rules.seconds or inf, cut_off)
        self._banked = elapsed
        self._running_since: float | None = None
        self._listeners: list[Listener] = []

    @property
    def elapsed(self) -> float:
        running = 0 if self._running_since is None else self.clock.seconds() - self._running_since
        return min(self._banked + running, self._limit)

    @property
    def time_left(self) -> float | None:
        """None if there is no time limit."""
        return self.deal.rules.seconds - self.elapsed if self.deal.rules.seconds else None

    @property
    def seconds_left(self) -> int | None:
        left = self.time_left
        return None if left is None else ceil(left)

    @property
    def is_out_of_time(self) -> bool:
        return self.elapsed >= self._limit

    def advance_to(self, seconds: float) -> None:
        """Another game has run this round's clock further."""
        self._banked += max(0, seconds - self.elapsed)

    def tick(self) -> None:
        """Act on the time that has passed. Anyone may call this, as often as they like."""
        for seat in self.seats:
            seat.notice_the_time()

    def listen(self, listener: Listener) -> None:
        """The listener is called after every change, once that is saved."""
        self._listeners.append(listener)

    def stop_listening(self, listener: Listener) -> None:
        self._listeners.remove(listener)

    def changed(self) -> None:
        should_run = any(seat.is_looking and not seat.is_over for seat in self.seats)
        if should_run != (self._running_since is not None):
            self._banked = self.elapsed
            self._running_since = self.clock.seconds() if should_run else None
        for listener in list(self._listeners):
            listener()


class Seat:
    """A name and its timed moves, whether they come from this keyboard or from elsewhere."""

    def __init__(
        self, room: Room, name: str = "", round_: Round | None = None, rng: Random | None = None
    ) -> None:
        self.room, self.name = room, name
        self.round = round_ or Round(room.deal)
        self.typed = ""
        """What is in the field. If that is a word when the time runs out, it counts."""
        self.is_looking = False
        self._rng = rng or Random()
        self._has_finished = self._timed_out = False
        room.seats.append(self)

    @property
    def is_over(self) -> bool:
        return self._has_finished

    @property
    def is_saved(self) -> bool:
        """False only while saving is failing."""
        return True

    @property
    def interruption(self) -> str:
        """Why the round has just ended, if the player did not end it and may still be typing."""
        return "Time is up" if self._timed_out else ""

    # Rivals

    @property
    def recordings(self) -> list[Rival]:
        """The rivals who played at another time: friends, the computer, an earlier try."""
        return []

    @property
    def race_deal(self) -> Deal:
        return self.room.deal

    @property
    def race(self) -> Race | None:
        """Until the end of a timed round, a recording shows only what it had found by now."""
        others = [as_rival(seat.round, seat.name) for seat in self.room.seats if seat is not self]
        if not (rivals := self.recordings + others):
            return None
        deal, is_racing = self.race_deal, self.room.deal.rules.seconds and not self.is_over
        until = self.room.elapsed if is_racing else inf
        theirs = [judged(deal, rival, until) for rival in rivals]
        return Race(deal, judged(deal, as_rival(self.round, self.name)), theirs)

    # The clock

    def resume(self) -> None:
        if not self.is_looking:
            self._commit()
            self.is_looking = True
            self.room.changed()

    def pause(self) -> None:
        if self.is_looking:
            self.is_looking = False
            self._commit()

    def notice_the_time(self) -> None:
        if self.room.is_out_of_time:
            self._commit()

    def end(self) -> None:
        self._commit(self._finish)

    # Moves

    def guess(self, typed: str) -> Answer | Refused | None:
        """None means that the round is over."""
        return next(iter(self.guess_all([typed])), None)

    def guess_all(self, guesses: Iterable[str]) -> list[Answer | Refused]:
        verdicts: list[Answer | Refused] = []

        def judge_each() -> None:
            for typed in guesses:
                if not self.round.has_ended_itself:
                    verdicts.append(self._judge(typed))

        self._commit(judge_each)
        return verdicts

    @property
    def next_hint_reveals(self) -> bool:
        return self.round.next_hint is Hint.WORDS and not self.round.standing.is_complete

    def hint(self) -> None:
        # The step is settled here, so that another game's hint cannot turn it into a reveal.
        if (step := self.round.next_hint) and not self.round.standing.is_complete:
            self.move(Act.HINT, str(step.value))

    def shuffle(self) -> None:
        self.move(Act.SHUFFLE, self.round.board.shuffled(self._rng, self.round.deal.by_key).letters)

    def sort(self) -> None:
        self.move(Act.SHUFFLE, self.round.board.in_order().letters)

    def move(self, act: Act, value: str) -> None:
        self._commit(lambda: self._apply(act, value))

    def _judge(self, typed: str) -> Answer | Refused:
        verdict = self.round.judge(typed)
        if isinstance(verdict, Answer):
            self._apply(Act.FIND, verdict.key)
        elif verdict.reason in (Refusal.NOT_A_WORD, Refusal.BLOCKED):
            word = lower(verdict.guess, self.round.deal.language.keep)
            if word not in self.round.tried:
                self._apply(Act.TRY, word)
        return verdict

    def _apply(self, act: Act, value: str) -> None:
        self.round.apply(Move(act, value, round(self.room.elapsed, 2)))

    def _finish(self) -> None:
        self._has_finished = True

    def _commit(self, change: Callable[[], None] = lambda: None) -> None:
        """Make the change if the round is still on, and tell the room."""

        def change_unless_over() -> None:
            if self.room.is_out_of_time and not self.is_over:
                self._timed_out = True
                if isinstance(last := self.round.judge(self.typed), Answer):
                    self._apply(Act.FIND, last.key)
                self._finish()
            if not self.is_over:
                change()
            if self.round.has_ended_itself:
                self._finish()

        if not self.is_over:
            self._transact(change_unless_over)
            self.room.changed()

    def _transact(self, change: Callable[[], None]) -> None:
        change()
