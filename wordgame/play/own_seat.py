"""The seat of the player whose profile this is."""

from collections.abc import Callable
from datetime import datetime
from random import Random

from wordgame.game.daily import is_in_time
from wordgame.game.deal import Deal
from wordgame.game.ranks import UNRANKED
from wordgame.game.rivals.rival import Rival
from wordgame.game.round import Act
from wordgame.play.profile import Profile
from wordgame.play.referee import Referee
from wordgame.play.room import Room, Seat
from wordgame.store.records import Record

_SAVE_CLOCK_EVERY = 3
"""Seconds: the most that a killed game can win back."""


class OwnSeat(Seat):
    """An accepted word is on disk before anyone is told of it. Nothing is stored until a move."""

    def __init__(
        self, room: Room, record: Record, profile: Profile, referee: Referee, rng: Random
    ) -> None:
        super().__init__(room, profile.settings.name, record.round, rng)
        self.record = record
        self._rounds, self._referee = profile.rounds, referee
        self._ended_elsewhere = False

    @property
    def is_over(self) -> bool:
        return self.record.finished

    @property
    def is_saved(self) -> bool:
        return self._rounds.is_saved(self.record)

    @property
    def interruption(self) -> str:
        if self.record.is_discarded:
            return "Discarded in another window"
        return super().interruption or ("Ended in another window" if self._ended_elsewhere else "")

    @property
    def recordings(self) -> list[Rival]:
        return self.record.rivals

    @property
    def race_deal(self) -> Deal:
        return self._referee.deal_for(self.record)

    def add_rival(self, rival: Rival) -> None:
        self.record.new_rivals.append(rival)
        self.save()

    def save(self) -> None:
        self._rounds.save(self.record)
        self.room.changed()

    def discard(self) -> None:
        self.pause()
        self._rounds.discard(self.record)

    def notice_the_time(self) -> None:
        is_due = self.room.elapsed - self.record.elapsed >= _SAVE_CLOCK_EVERY
        if self.room.is_out_of_time or (is_due and self.round.deal.rules.has_a_clock):
            self._commit()

    def _apply(self, act: Act, value: str) -> None:
        super()._apply(act, value)
        record = self.record
        if record.day and self.round.standing.rank != UNRANKED:
            started = datetime.fromtimestamp(record.started)
            record.in_streak |= is_in_time(record.day, started, self.room.clock.now())

    def _finish(self) -> None:
        self.record.finished = True

    def _transact(self, change: Callable[[], None]) -> None:
        def change_as_stored() -> None:
            self._ended_elsewhere = self.is_over
            self.room.advance_to(self.record.elapsed)
            change()
            self.record.elapsed = self.room.elapsed

        self._rounds.save(self.record, change_as_stored)
