"""Every way to start or reopen a round."""

from contextlib import suppress
from datetime import date
from math import inf
from random import Random
from uuid import uuid4

from wordgame.errors import InputError, WordgameError
from wordgame.game import codes
from wordgame.game.daily import FIRST_DAY, Daily, daily_set, daily_with
from wordgame.game.deal import Deal, solve_puzzle
from wordgame.game.dealing.dealer import Dealer
from wordgame.game.modes import Mode
from wordgame.game.rivals import challenges
from wordgame.game.rivals.computer import PLAYERS, computer
from wordgame.game.rivals.rival import EARLIER_SELF, Rival, as_rival
from wordgame.game.rivals.sharing import COMMAND
from wordgame.game.round import Round
from wordgame.game.rules import RuleOptions, Rules
from wordgame.play import dailies
from wordgame.play.friends import Friends, Taken
from wordgame.play.lexicons import Lexicons
from wordgame.play.own_seat import OwnSeat
from wordgame.play.profile import Profile
from wordgame.play.referee import Referee, shared_deal
from wordgame.play.room import Room
from wordgame.store.records import Origin, Record
from wordgame.words.languages import BUNDLED_LANGUAGES, ENGLISH
from wordgame.words.player_words import PlayerWords
from wordgame.words.sources import ENGLISH_LIST, Source, bundled_source


def is_shared(typed: str) -> bool:
    """Whether the text seems to hold a challenge or a puzzle code."""
    return challenges.is_in(typed) or codes.looks_like_code(after_command(typed))


def after_command(typed: str) -> str:
    return typed[: challenges.MOST_TYPED].rpartition(COMMAND)[2]


class Lobby:
    """A `strength` that is not empty brings in that computer player as a rival."""

    def __init__(
        self,
        profile: Profile,
        lexicons: Lexicons,
        *,
        source: Source = ENGLISH_LIST,
        seed: int | None = None,
    ) -> None:
        self.profile, self.lexicons, self.referee = profile, lexicons, Referee(lexicons)
        self.friends = Friends(profile, self.referee)
        self.rng = Random(seed)
        self._named_source = None if source == ENGLISH_LIST else source
        self._is_seeded = seed is not None
        self._seat: OwnSeat | None = None
        self._dealt: set[str] = set()

    # The word list and the rules

    @property
    def source(self) -> Source:
        """The word list at home: the one named at the start, or the remembered language's."""
        remembered = self.profile.settings.language
        usual = bundled_source(remembered) if remembered in BUNDLED_LANGUAGES else ENGLISH_LIST
        return self._named_source or usual

    @property
    def has_levels(self) -> bool:
        return not self.source.path

    def choose_language(self, code: str) -> None:
        self._named_source = None
        self.profile.remember(language=code)

    def remembered_rules(self, mode: Mode) -> RuleOptions:
        return self.profile.settings.rule_options(mode, has_levels=self.has_levels)

    def player_words(self, source: Source) -> PlayerWords:
        return self.profile.words.load(self.lexicons.index(source).language.list_id, source.path)

    # New rounds

    def fair_deal(self, rules: Rules, source: Source, rng: Random) -> Deal:
        index = self.lexicons.index(source)

        def has_had(tiles: str) -> bool:
            """A seed gives the same deals whatever was played before it."""
            if tiles in self._dealt or self._is_seeded:
                return tiles in self._dealt
            return self.profile.rounds.has_had(tiles, index.language.list_id)

        dealer = Dealer(index, rules, self.player_words(source), dailies.reserved(index))
        return dealer.deal(rng, has_had)

    def deal(self, rules: Rules, strength: str = "", source: Source | None = None) -> OwnSeat:
        source = source or self.source
        return self._begin(self.fair_deal(rules, source, self.rng), source, Origin.DEALT, strength)

    def deal_as_remembered(self, mode: Mode, strength: str = "") -> OwnSeat:
        rules = self.remembered_rules(mode).rules()
        return self.deal(rules, strength or self.profile.settings.rival)

    def given(
        self,
        asked: RuleOptions,
        letters: str,
        centre: str | None = None,
        strength: str = "",
        source: Source | None = None,
    ) -> OwnSeat:
        source = source or self.source
        index = self.lexicons.index(source)
        puzzle = asked.puzzle(letters, centre, index.language.keep)
        deal = solve_puzzle(index, puzzle, self.player_words(source))
        return self._begin(deal, source, Origin.GIVEN, strength)

    def daily_set(self, day: date, holding: Daily | None = None) -> list[Daily]:
        """In the language at home, unless that set lacks the daily that it must hold."""
        at_home = daily_set(day, self.source.language if self.has_levels else ENGLISH.code)
        return daily_set(day, holding.language) if holding and holding not in at_home else at_home

    def daily(self, daily: Daily, strength: str = "") -> OwnSeat:
        day, today = daily.day, self.profile.today
        if day > today:
            raise InputError(f"The daily for {day} is not out yet: today is {today}.")
        if record := self._load(daily.name):
            return self._with_computer(self.open(record), strength)
        if day < FIRST_DAY:
            raise InputError(f"There is no daily for {day}: the first was on {FIRST_DAY}.")
        source = bundled_source(daily.language)
        allowed, index = self.player_words(source).allowed, self.lexicons.index(source)
        deal = shared_deal(index, dailies.schedule().puzzle(daily), allowed)
        return self._begin(deal, source, Origin.DAILY, strength, daily)

    def from_code(self, code: str, strength: str = "") -> OwnSeat:
        """The code of a daily that is out opens that daily, until the player has finished it."""
        puzzle, list_id = codes.decode(code)
        today = self.profile.today
        daily = dailies.schedule().daily_of(puzzle, list_id, today)
        if daily and daily.day <= today and not self.profile.rounds.has_finished(daily):
            return self.daily(daily, strength)
        is_bundled = list_id in BUNDLED_LANGUAGES
        source = bundled_source(list_id) if is_bundled else self.source
        if not (is_bundled or source.path):
            raise InputError("This code is for a player's own word list. Name it with --dict FILE.")
        index = self.lexicons.index(source)
        if list_id != index.language.list_id:
            raise WordgameError(
                "This code is for a different word list. "
                "It needs the same words, read with the same options."
            )
        deal = shared_deal(index, puzzle, self.player_words(source).allowed)
        # Seeded by the puzzle, so that everyone with the code sees one order.
        deal = deal.laid_out(index, Random(puzzle.board.letters))
        return self._begin(deal, source, Origin.CODE, strength)

    def from_shared(self, typed: str, strength: str = "") -> OwnSeat:
        """Challenges or a puzzle code, with whatever else the friend wrote."""
        if challenges.is_in(typed):
            return self.from_challenges(self.friends.take(typed))
        return self.from_code(after_command(typed), strength)

    def from_challenges(self, taken: Taken) -> OwnSeat:
        """The first of their puzzles that is still to be played, or else the first's results."""
        out = [each for each in taken.friends if each not in taken.waiting]
        if taken.waiting and not out:
            raise InputError(
                f"This challenge is on the daily for {taken.waiting[0].day}, "
                "which is not out here yet. It is kept for that day."
            )
        self.put_aside()
        tries = {each.code: self.profile.rounds.tries(each.code) for each in out or taken.own}
        code, day, _ = min(out or taken.own, key=lambda c: any(r.finished for r in tries[c.code]))
        if tries[code]:
            seat = self.open(min(tries[code], key=lambda r: (not r.finished, r.day is None)))
        elif day:
            seat = self.daily(daily_with(code, day))
        else:
            seat = self.from_code(code)
        if self.profile.has_unsaved:  # the store cannot hand the round its rivals
            seat.record.new_rivals += [each.rival for each in out if each.code == code]
        seat.save()
        return seat

    def again(self, seat: OwnSeat) -> OwnSeat:
        """New letters under the same rules. Against the computer, the tally goes on."""
        race = seat.race
        entry = race.computer if race else None
        strength = entry.rival.strength if entry else ""
        following = self.deal(seat.round.deal.rules, strength, seat.record.source)
        if race and entry and strength in PLAYERS:
            rivals = following.record.new_rivals
            rivals[-1] = rivals[-1]._replace(earlier_rounds=race.tally(entry))
        return following

    def replay(self, seat: OwnSeat) -> OwnSeat:
        """The same letters, with the words allowed and blocked since, against the try just made."""
        deal, source = seat.round.deal, seat.record.source
        with suppress(WordgameError):  # if the word list has gone, the round kept its answers
            words, goal = self.player_words(source), dailies.frozen_goal(deal.code)
            goal = [word for word in goal if not words.blocks(word, deal.language.keep)]
            deal = solve_puzzle(self.lexicons.index(source), deal.puzzle, words, frozen_goal=goal)
        record = self.new_record(deal, source, Origin.REPLAY)
        record.new_rivals.append(as_rival(seat.round, EARLIER_SELF))
        return self.open(record)

    def next_daily(self, record: Record) -> Daily | None:
        """After one of a day's set: one that is still to play, or else the one that follows it."""
        if not record.day:
            return None
        played = daily_with(record.code, record.day)
        three = self.daily_set(record.day, played)
        others = [each for each in three if each != played]
        later = others[three.index(played) :]
        to_play = [each for each in later + others if not self.profile.rounds.has_finished(each)]
        return next(iter(to_play + later), None)

    # Stored rounds

    def reopen(self, name: str) -> OwnSeat:
        if (record := self._load(name)) is None:
            raise WordgameError("That round can no longer be read.")
        return self.open(record)

    def resume(self) -> OwnSeat:
        self.put_aside()
        for _ in range(2):  # the first may prove damaged, and be lost in the repair
            for summary in self.profile.rounds.unfinished(1):
                if record := self._load(summary.name):
                    return self.open(record)
        if self.profile.database.has_failed:
            raise WordgameError("The saved rounds cannot be read.")
        raise WordgameError("There is no unfinished round to resume.")

    def put_aside(self) -> None:
        """Stop the clock of the round in hand."""
        if self._seat:
            self._seat.pause()
        self._seat = None

    def new_record(self, deal: Deal, source: Source, origin: Origin, name: str = "") -> Record:
        self._dealt.add(deal.board.tiles)
        started = self.profile.clock.now().timestamp()
        return Record(name or uuid4().hex, Round(deal), source, origin, None, started)

    def open(self, record: Record, cut_off: float = inf) -> OwnSeat:
        """A room for the round, with the player in its one seat."""
        self.put_aside()
        if not record.was_stored:
            record.saved_rivals = self.friends.on_puzzle(record.code)
        self.referee.prepared(record)
        room = Room(record.round.deal, self.profile.clock, record.elapsed, cut_off)
        # Its own generator, so that shuffling does not change what a seed deals next.
        self._seat = OwnSeat(room, record, self.profile, self.referee, Random(self.rng.random()))
        return self._seat

    def _load(self, name: str) -> Record | None:
        self.put_aside()
        return self.profile.rounds.load(name)

    def _computer(self, record: Record, strength: str) -> Rival:
        level_of = self.lexicons.index(record.source).level_of
        return computer(record.round.deal, strength, level_of, Random(self.rng.random()))

    def _with_computer(self, seat: OwnSeat, strength: str) -> OwnSeat:
        if strength and all(rival.strength != strength for rival in seat.recordings):
            seat.add_rival(self._computer(seat.record, strength))
        return seat

    def _begin(
        self, deal: Deal, source: Source, origin: Origin, strength: str, daily: Daily | None = None
    ) -> OwnSeat:
        self.put_aside()
        record = self.new_record(deal, source, origin, daily.name if daily else "")
        record.day = daily.day if daily else None
        tries = self.profile.rounds.tries(record.code)
        if strength in PLAYERS:
            record.new_rivals.append(self._computer(record, strength))
        elif earlier := [r.round for r in tries if r.finished and r.round.found]:
            best = max(earlier, key=lambda round_: (round_.standing.count.progress, round_.score))
            record.new_rivals.append(as_rival(best, EARLIER_SELF))
        return self.open(record)
