"""What a finished round comes to: a best, a streak, a result against rivals, a text to share."""

from datetime import date, datetime, time, timedelta
from functools import cached_property
from itertools import islice
from math import comb

from wordgame.errors import WordgameError
from wordgame.game import wording
from wordgame.game.answers import Answer
from wordgame.game.daily import daily_with, every_daily, is_borrowed
from wordgame.game.modes.mode import Lists
from wordgame.game.rivals import challenges, sharing, verdicts
from wordgame.play.friends import challenge_of
from wordgame.play.lobby import Lobby
from wordgame.play.own_seat import OwnSeat
from wordgame.play.profile import Profile
from wordgame.play.progress import Progress
from wordgame.store.records import Record
from wordgame.store.word_files import Change
from wordgame.text import counted, listed
from wordgame.words.index import WordIndex
from wordgame.words.player_words import PlayerWords
from wordgame.words.solving.relatives import relatives
from wordgame.words.tiles import ways_to_draw

_WORTH_LEARNING = 8
_BAG = 100
"""About how many tiles a bag holds."""


def finished_dailies(profile: Profile, day: date) -> list[Record]:
    records = (profile.rounds.load(daily.name) for daily in every_daily(day))
    return [record for record in records if record and record.finished]


def day_text(profile: Profile, day: date) -> str:
    """One text, with one challenge, for the finished puzzles of the day's set."""
    if not (records := finished_dailies(profile, day)):
        raise WordgameError("There is nothing to share until one of the day's puzzles is finished.")
    challenge = challenges.encode(*(challenge_of(r, profile.settings.name) for r in records))
    return sharing.day_text(day, [(r.round, r.is_second_try) for r in records], challenge)


class Outcome:
    def __init__(self, lobby: Lobby, seat: OwnSeat) -> None:
        self._lobby, self._profile, self._record = lobby, lobby.profile, seat.record
        self.race = seat.race

    @cached_property
    def is_personal_best(self) -> bool:
        return self._profile.rounds.is_a_new_best(self._record.summary)

    @property
    def help_taken(self) -> str:
        record = self._record
        if record.is_together:
            return wording.TOGETHER
        return ", ".join(wording.help_taken(record.round, is_second_try=record.is_second_try))

    @property
    def share_text(self) -> str:
        """Once two of a day's set are finished, either shares them all."""
        record, profile = self._record, self._profile
        if record.is_together:  # a challenge would pass off everyone's words as one player's
            title, standing = wording.title(record.round.deal, None), wording.standing(record.round)
            return f"{title}, {wording.TOGETHER}: {standing}\n{sharing.COMMAND} {record.code}"
        if record.day and len(finished_dailies(profile, record.day)) > 1:
            return day_text(profile, record.day)
        challenge = challenges.encode(challenge_of(record, profile.settings.name))
        return sharing.round_text(
            record.round, record.day, self.race, challenge, is_second_try=record.is_second_try
        )

    @property
    def race_lines(self) -> list[str]:
        return verdicts.lines(self.race) if self.race else []

    @property
    def daily_line(self) -> str:
        """The streak, and what is left of today's set. It is empty for any other round."""
        profile, today = self._profile, self._profile.today
        if not self._record.day:
            return ""
        days = profile.rounds.streak().current
        streak = f"Streak {counted(days, 'day')}. " if days else ""
        played = profile.rounds.dailies(today, today)
        three = self._lobby.daily_set(today, daily_with(self._record.code, today))
        if left := [d for d in three if d not in played or not played[d].finished]:
            names = [f"{'English ' if is_borrowed(d, three) else ''}{d.mode.name}" for d in left]
            return f"{streak}Today's {listed(names)} {'is' if len(left) == 1 else 'are'} waiting"
        midnight = datetime.combine(today + timedelta(1), time())
        wait = midnight.timestamp() - profile.clock.now().timestamp()  # the clocks may change
        return streak + wording.next_daily(timedelta(seconds=wait))

    @property
    def coach_line(self) -> str:
        return Progress(self._lobby).line_for(self._record)

    def worth_learning(self, unfound: list[Answer]) -> Lists:
        """Everyday words that were not asked for, and rare ones whose letters come up often."""
        language, index = self._record.round.deal.language, self._index
        glossary = self._record.round.deal.glossary
        likeliest = sorted(
            unfound, key=lambda a: -ways_to_draw(a.key, language.bag) / comb(_BAG, len(a.key))
        )
        everyday = (a for a in unfound if index and index.level_of(a.key) != "expert")
        headwords = (
            answer
            for answer in likeliest
            if not answer.points_only
            and not (index and index.level_of(answer.key) != "expert")
            and any(sense.base == answer.word for sense in glossary.meanings(answer.word)[:1])
        )
        return {
            "Words you know": sorted(everyday, key=lambda a: -a.points)[:_WORTH_LEARNING],
            "Rare, and likely to come again": list(islice(headwords, _WORTH_LEARNING)),
        }

    def player_words(self) -> PlayerWords:
        record = self._record
        return self._profile.readable_words(record.round.deal.language.list_id, record.source.path)

    def change_words(self, change: Change, *spellings: str) -> None:
        list_id, path = self._record.round.deal.language.list_id, self._record.source.path
        self._profile.words.change(list_id, path, change, spellings)

    def related(self, key: str, player_words: PlayerWords) -> dict[str, str]:
        """The words near this one, by label, if the round's word list is still to hand."""
        index = self._index
        if index is None or index.language.list_id != self._record.round.deal.language.list_id:
            return {}
        near = relatives(index, key, player_words)
        every = {"Anagrams": near.anagrams, "One letter more": near.hooked}
        return {label: ", ".join(words) for label, words in every.items() if words}

    @cached_property
    def _index(self) -> WordIndex | None:
        return self._lobby.lexicons.ready(self._record.source)
