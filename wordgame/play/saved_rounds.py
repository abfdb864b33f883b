"""A player's rounds: those in the database, and any that are waiting to be saved there."""

from collections.abc import Callable, Iterator
from datetime import date

from wordgame.game import codes
from wordgame.game.daily import Daily, Streak, daily_with
from wordgame.play.clock import Clock
from wordgame.store import history, records, rounds
from wordgame.store.database import Database
from wordgame.store.records import Record
from wordgame.store.summaries import Stats, Summary


class SavedRounds:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._held: dict[str, Record] = {}

    def save(self, record: Record, change: Callable[[], object] = lambda: None) -> None:
        """Make the change to the round as it is stored. If it cannot be saved, it is held."""
        rounds.update(self._database, record, self._clock.now().timestamp(), change)
        self._held.pop(record.name, None)
        if not self.is_saved(record):
            self._held[record.name] = record

    def is_saved(self, record: Record) -> bool:
        return not self._database.is_unsaved(record.name)

    def discard(self, record: Record) -> None:
        rounds.discard(self._database, record)

    def load(self, name: str) -> Record | None:
        return self._unsaved().get(name) or self._database.read(
            lambda db: records.read(db, name), None
        )

    def tries(self, code: str) -> list[Record]:
        """The rounds of one puzzle that were played alone, oldest first."""
        held = [n for n, r in self._unsaved().items() if r.code == code and not r.is_together]
        names: list[str] = self._database.read(lambda db: rounds.names_for(db, code), [])
        return [record for name in dict.fromkeys(names + held) if (record := self.load(name))]

    def every_one(self) -> Iterator[Record]:
        """Oldest first."""
        place = history.BEGINNING
        while page := self._names_after(place):
            yield from (record for _, name in page if (record := self.load(name)))
            place = max(page)[0]

    def unfinished(self, limit: int) -> list[Summary]:
        """The latest first, and none from a match."""
        unsaved = self._unsaved()
        held = [r.summary for r in reversed(unsaved.values()) if not (r.finished or r.match)]
        saved: list[Summary] = self._database.read(lambda db: history.unfinished(db, limit), [])
        return (held + [summary for summary in saved if summary.name not in unsaved])[:limit]

    def latest(self, limit: int, skip: int = 0) -> list[Summary]:
        return self._database.read(lambda db: history.latest(db, limit, skip), [])

    def dailies(self, first: date, last: date) -> dict[Daily, Summary]:
        played: dict[Daily, Summary]
        played = self._database.read(lambda db: history.dailies(db, first, last), {})
        for record in self._unsaved().values():
            if record.day and first <= record.day <= last:
                played[daily_with(record.code, record.day)] = record.summary
        return played

    def has_finished(self, daily: Daily) -> bool:
        summary = self.dailies(daily.day, daily.day).get(daily)
        return summary is not None and summary.finished

    def count(self) -> int:
        return self._database.read(history.count, 0)

    def has_had(self, tiles: str, list_id: str) -> bool:
        return self._database.read(lambda db: rounds.has_had(db, tiles, list_id), False)

    def best(self, category: str) -> Summary | None:
        return next(iter(self._best_two(category)), None)

    def is_a_new_best(self, summary: Summary) -> bool:
        """A first round has beaten nothing, and so is not one."""
        best = self._best_two(summary.puzzle.rules.category(codes.decode(summary.code)[1]))
        return len(best) == 2 and best[0].name == summary.name

    def streak(self) -> Streak:
        today = self._clock.now().date()
        return self._database.read(lambda db: history.current_streak(db, today), Streak(0, 0))

    def stats(self) -> Stats:
        today = self._clock.now().date()
        return self._database.read(lambda db: history.stats(db, today), history.NO_STATS)

    def _best_two(self, category: str) -> list[Summary]:
        return self._database.read(lambda db: history.best_two(db, category), [])

    def _names_after(self, place: history.Place) -> list[tuple[history.Place, str]]:
        return self._database.read(lambda db: history.names_after(db, place), [])

    def _unsaved(self) -> dict[str, Record]:
        self._database.catch_up()
        self._held = {name: r for name, r in self._held.items() if not self.is_saved(r)}
        return self._held
