"""Friends: their challenges as they are pasted, their names, and the league."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from wordgame.errors import InputError
from wordgame.game import codes
from wordgame.game.daily import FIRST_DAY, Daily, daily_set, every_daily
from wordgame.game.rivals import challenges, league
from wordgame.game.rivals.challenges import Challenge
from wordgame.game.rivals.league import Name, Results
from wordgame.game.rivals.race import Entry, Result, judged
from wordgame.game.rivals.rival import MOST_NAME, Rival, as_rival, clean_name
from wordgame.play.dailies import code_of, schedule
from wordgame.play.profile import Profile
from wordgame.play.referee import Referee
from wordgame.store import rivals
from wordgame.store.records import Record
from wordgame.text import counted, listed, quoted
from wordgame.words.languages import BUNDLED_LANGUAGES
from wordgame.words.sources import bundled_source

UNNAMED = "No name"
"""What the friends who send no name are called in the league."""


class Taken(NamedTuple):
    """What came of reading a chat."""

    friends: list[Challenge]
    own: list[Challenge]
    new: list[Challenge]
    waiting: list[Challenge]
    """Challenges on a daily that is not out here yet."""
    problems: list[str]
    namesakes: list[str]
    """The names that now have two first tries at one puzzle."""

    def describe(self) -> str:
        names = list(dict.fromkeys(each.rival.name or UNNAMED for each in self.new))
        said = [f"Took {counted(len(self.new), 'result')}, from {listed(names)}."]
        if not self.new:
            said = ["Nothing new: you have these already." if self.friends else "That is your own."]
        if self.waiting:
            said.append(f"{len(self.waiting):,} will show when the daily is out here.")
        if self.problems:
            said.append(f"{counted(len(self.problems), 'challenge')} could not be read.")
        if self.namesakes:
            said.append(
                f"Two results for one puzzle came from {listed(self.namesakes)}, and the worse "
                "counts. If that is two people, each needs a name of their own."
            )
        return " ".join(said)


def challenge_of(record: Record, name: str) -> Challenge:
    rival = as_rival(record.round, name)._replace(is_second_try=record.is_second_try)
    return Challenge(record.code, None if record.is_second_try else record.day, rival)


class Friends:
    def __init__(self, profile: Profile, referee: Referee) -> None:
        self._profile, self._database, self._referee = profile, profile.database, referee

    def take(self, text: str) -> Taken:
        """Keep every friend's challenge in the text, once."""
        found, problems = challenges.read_all(text)
        if not found:
            raise InputError(next(iter(problems), "There is no challenge in that text."))
        own = [challenge for challenge in found if self._is_own(challenge)]
        theirs = [self._dated(challenge) for challenge in found if challenge not in own]
        new: list[Challenge] = []

        def add(connection: sqlite3.Connection) -> None:
            new[:] = [c for c in theirs if rivals.add(connection, c.code, c.rival, c.day)]

        name = f"challenges {hash(tuple(theirs))}"
        if theirs and not self._database.write(name, add, lambda: "your friends' challenges"):
            new = theirs
        waiting = [each for each in theirs if each.day and each.day > self._profile.today]
        return Taken(theirs, own, new, waiting, problems, self._namesakes(new))

    def _namesakes(self, new: list[Challenge]) -> list[str]:
        received = self._received(list({challenge.code for challenge in new}))
        tries = Counter(
            (code, each.rival.name)
            for code, sent in received.items()
            for each in sent
            if not each.rival.is_second_try
        )
        return sorted({name or UNNAMED for (_, name), count in tries.items() if count > 1})

    def _is_own(self, challenge: Challenge) -> bool:
        settings, rival = self._profile.settings, challenge.rival
        if rival.name not in ("", settings.name, *settings.earlier_names):
            return False
        tries = (r for r in self._profile.rounds.tries(challenge.code) if r.finished)
        sent = (challenges.as_received(challenge_of(r, rival.name)).rival for r in tries)
        return any((own.finds, own.hints) == (rival.finds, rival.hints) for own in sent)

    def _dated(self, challenge: Challenge) -> Challenge:
        """A date stands only if the puzzle is that day's. A second try is dated by the schedule."""
        day, (puzzle, list_id) = challenge.day, codes.decode(challenge.code)
        if challenge.rival.is_second_try:
            daily = schedule().daily_of(puzzle, list_id, self._profile.today + timedelta(1))
            day = daily.day if daily and daily.day <= self._profile.today + timedelta(1) else None
        is_its_day = day and day >= FIRST_DAY and challenge.code in _daily_codes(day).values()
        return challenge._replace(day=day if is_its_day else None)

    def on_puzzle(self, code: str) -> list[Rival]:
        return self._database.read(lambda db: rivals.of_round(db, code, ""), [])

    # Names

    def names(self, *, removed: bool = False) -> list[str]:
        known: dict[str, bool] = self._database.read(rivals.friends, {})
        return sorted((n for n in known if known[n] == removed), key=str.casefold)

    def named(self, typed: str, *, removed: bool = False) -> str:
        """A friend's name as it is kept, from one that is typed in any case."""
        names, wanted = self.names(removed=removed), " ".join(typed.split()).casefold()
        for name in names:
            if wanted in (name.casefold(), (name or UNNAMED).casefold()):
                return name
        known = f" They are {listed([name or UNNAMED for name in names])}." if names else ""
        raise InputError(
            f"No {'removed ' if removed else ''}friend is named {quoted(typed)}.{known}"
        )

    def other_named(self, name: str, typed: str) -> str | None:
        """The friend, but for this one, who has the typed name."""
        wanted = " ".join(typed.split()).casefold()
        known = (*self.names(), *self.names(removed=True))
        return next((each for each in known if each != name and each.casefold() == wanted), None)

    def rename(self, name: str, typed: str) -> str:
        """The result is the new name."""
        new_name = " ".join(typed.split())
        if not new_name or clean_name(new_name) != new_name:
            raise InputError(
                f"A name is 1 to {MOST_NAME} printable characters, not {quoted(typed)}."
            )
        if other := self.other_named(name, new_name):
            raise InputError(f"{other} is another friend. If the two are one person, merge them.")
        self.merge(name, new_name)
        return new_name

    def merge(self, name: str, kept: str) -> None:
        self._change(name, lambda connection: rivals.rename(connection, name, kept))

    def split(self, name: str) -> list[str]:
        """Undo merging and renaming: results go by the names that they were sent under."""
        sent: list[str] = self._database.read(lambda db: rivals.names_sent(db, name), [])
        self._change(name, lambda connection: rivals.split(connection, name))
        return sent

    def remove(self, name: str) -> None:
        """Their challenges are kept, but are left out of everything, as are any that follow."""
        self._change(name, lambda connection: rivals.set_removed(connection, name, True))

    def restore(self, name: str) -> None:
        self._change(name, lambda connection: rivals.set_removed(connection, name, False))

    def _change(self, name: str, job: Callable[[sqlite3.Connection], None]) -> None:
        self._database.write(f"friend {name}", job, lambda: "your friends' names")

    # The league

    def day(self, day: date) -> dict[Daily, Results]:
        """Results in the English set or, once another language is played, in each daily played."""
        puzzles = _daily_codes(day)
        received = self._received(list(puzzles.values()))
        results = {
            daily: self._results(code, [each for each in received[code] if each.day in (None, day)])
            for daily, code in puzzles.items()
        }
        played = {daily: each for daily, each in results.items() if each}
        english = {daily: results[daily] for daily in daily_set(day)}
        return english if played.keys() <= english.keys() else played

    def month(self, day: date) -> list[league.Row]:
        """The league of the month that holds this day."""
        days = (day.replace(day=1) + timedelta(n) for n in range(31))
        out = (d for d in days if d.month == day.month and FIRST_DAY <= d <= self._profile.today)
        return league.table(results for each in out for results in self.day(each).values())

    def head_to_head(self) -> dict[str, Counter[Result]]:
        """Over every puzzle, daily or not, that the player and the friend have both finished."""
        received = self._received(None)
        record = league.head_to_head(
            self._results(code, sent, only_if_played=True) for code, sent in received.items()
        )
        return {name: record[name] for name in self.names()}

    def _received(self, puzzles: list[str] | None) -> defaultdict[str, list[Challenge]]:
        by_code = defaultdict[str, list[Challenge]](list)
        found: list[Challenge] = self._database.read(lambda db: rivals.challenges(db, puzzles), [])
        for challenge in found:
            if not challenge.day or challenge.day <= self._profile.today:
                by_code[challenge.code].append(challenge)
        return by_code

    def _results(
        self, code: str, sent: list[Challenge], *, only_if_played: bool = False
    ) -> Results:
        own = [record for record in self._profile.rounds.tries(code) if record.finished]
        if not own and (only_if_played or not sent):
            return {}
        list_id = codes.decode(code)[1]
        source = bundled_source(list_id) if list_id in BUNDLED_LANGUAGES else own[0].source
        if not (deal := self._referee.common_deal(code, source) or (own and own[0].round.deal)):
            return {}
        entries: list[tuple[Name, Entry]] = [(c.rival.name, judged(deal, c.rival)) for c in sent]
        entries += [(None, judged(deal, challenge_of(record, "").rival)) for record in own]
        return league.results(entries)


def _daily_codes(day: date) -> dict[Daily, str]:
    return {daily: code_of(daily) for daily in every_daily(day)}
