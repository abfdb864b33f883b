"""An evening of rounds: who is here, what is played next, and what a guest may do."""

from collections.abc import Callable
from itertools import count
from math import ceil
from random import Random
from secrets import token_hex
from typing import TypeVar

from wordgame.errors import InputError, WordgameError
from wordgame.game.rivals.computer import PLAYERS, computer
from wordgame.game.rivals.rival import clean_name
from wordgame.live import requests
from wordgame.live.table.formats import Format, Race, Together
from wordgame.live.table.live_round import LiveRound, too_late
from wordgame.live.table.match import Match
from wordgame.live.table.plan import Plan
from wordgame.live.table.players import NAMELESS_HOST, Player, distinct
from wordgame.live.table.views import Views
from wordgame.live.updates import Goodbye, Reason, Roster, Time, Update, Verdict
from wordgame.play.lobby import Lobby
from wordgame.translation import SOURCE_LANGUAGE, gettext, speaking, spoken, spoken_for

MOST_GUESTS = 40
COUNTDOWN_SECONDS = 3

_Worded = TypeVar("_Worded")


class TurnedAwayError(WordgameError):
    def __init__(self, reason: Reason, text: str) -> None:
        super().__init__(text)
        self.goodbye = Goodbye(reason, text)


def removal() -> Goodbye:
    return Goodbye("removed", gettext("The host has removed you from the table."))


class Table:
    """Call `tick` several times a second.

    All that is shared is worded twice over: in English for terminals, and in `language` for
    browsers. `roster`, `views` and replies are in whichever of the two is being spoken.
    """

    def __init__(self, lobby: Lobby, plan: Plan, host_name: str) -> None:
        self.lobby, self.plan, self.id = lobby, plan, token_hex(8)
        self.is_locked = False
        self.live: LiveRound | None = None
        self.language = spoken_for(plan.source.language)
        self._views: dict[str, Views] = {}
        self._rosters: dict[str, Roster] = {}
        self.countdown = 0
        """The seconds until the letters of a timed round are shown."""
        self.listeners: list[Callable[[], None]] = []
        self._ids, self._numbers = count(1), count(1)
        self._formats: dict[str, Format] = {f.name: f for f in (Together(), Race(), Match())}
        """A match waits where it was left while another format is played."""
        self._format = self._formats[plan.format]
        self._players: list[Player] = []
        self._by_key: dict[str, Player] = {}
        self._is_settled = True
        self._starts_at = 0.0
        self.host = self._add(clean_name(host_name) or NAMELESS_HOST)
        self.change_plan(plan)

    @property
    def is_playing(self) -> bool:
        return not self._is_settled

    @property
    def roster(self) -> Roster:
        return self._rosters[spoken()]

    @property
    def views(self) -> Views | None:
        return self._views.get(spoken())

    @property
    def guests(self) -> list[Player]:
        return [player for player in self._players if player.key]

    @property
    def _now(self) -> float:
        return self.lobby.profile.clock.seconds()

    # The host's powers

    def change_plan(self, plan: Plan) -> None:
        if self.is_playing:
            raise InputError("End this round first.")
        format_ = self._formats[plan.format]
        format_.coming(plan, self.lobby, [])  # it says if the plan cannot be played
        self.plan, self._format, self.host.plays = plan, format_, plan.host_plays
        self._players = [each for each in self._players if each.strength in ("", plan.strength)]
        if plan.strength and not any(player.strength for player in self._players):
            self._add(PLAYERS[plan.strength].title, strength=plan.strength)
        self._roster_changed()

    def start(self) -> None:
        if self.is_playing:
            raise InputError("A round is on already.")
        players = [player for player in self._players if player.plays]
        if not players:
            raise InputError("Nobody is here to play yet.")
        lobby, format_ = self.lobby, self._format
        deal = format_.deal(self.plan, lobby)
        live = LiveRound(
            next(self._numbers), deal, lobby.profile.clock, is_pooled=format_.is_pooled
        )
        level_of = lobby.lexicons.index(self.plan.source).level_of
        for player in players:
            rng, strength = Random(lobby.rng.random()), player.strength
            live.seat(player, computer(deal, strength, level_of, rng).finds if strength else ())
            player.is_ready = False
        self.live = live
        self._views = self._in_each_language(lambda: Views(live, format_, self.roster.coming))
        self._is_settled = False
        self.countdown = COUNTDOWN_SECONDS if deal.rules.has_a_clock else 0
        self._starts_at = self._now + self.countdown
        if not self.countdown:
            live.house.resume()
        self._roster_changed()

    def end_round(self) -> None:
        if not (self.live and self.is_playing):
            raise InputError("No round is on.")
        if self.countdown:  # nobody has seen the letters
            self.live, self._views, self.countdown, self._is_settled = None, {}, 0, True
            self._roster_changed()
        else:
            self.live.tick()
            self._settle(self.live)

    def hint(self) -> None:
        if not (self.live and self.is_playing and not self.countdown and self.live.hint()):
            raise InputError("There is no hint to give now.")
        self._changed()

    def remove(self, guest: Player) -> None:
        """The words that the guest found for everyone stay found."""
        if guest in self.guests:
            guest.is_removed = True
            self._players.remove(guest)
            self._roster_changed()

    def guest_named(self, typed: str) -> Player:
        for guest in self.guests:
            if guest.name.casefold() == clean_name(typed).casefold():
                return guest
        raise InputError(f"No guest is named '{clean_name(typed)}'.")

    # Coming and going

    def admit(self, key: str, name: str) -> Player | None:
        """None for a guest who has no seat yet, and gives no name."""
        if (player := self._by_key.get(key)) and player.is_removed:
            raise TurnedAwayError("removed", removal().text)
        if player is None:
            if self.is_locked:
                raise TurnedAwayError("locked", gettext("The host has locked this table."))
            if len(self.guests) >= MOST_GUESTS:
                raise TurnedAwayError(
                    "full", gettext("This table is full: it has {most} guests.", most=MOST_GUESTS)
                )
            if not clean_name(name):
                return None
            player = self._by_key[key] = self._add(clean_name(name), key=key)
            if self.live and self.is_playing:
                self.live.seat(player)
        player.left_at = None
        self._roster_changed()
        return player

    def part(self, player: Player) -> None:
        """The guest's last connection has gone. Their seat and words are kept."""
        player.left_at = self._now
        self._roster_changed()

    def _add(self, name: str, *, key: str = "", strength: str = "") -> Player:
        taken = [player.name for player in self._players]
        name = name if strength and name not in taken else distinct(name, taken)
        self._players.append(Player(next(self._ids), name, key, strength))
        return self._players[-1]

    # What a player may do

    def take(self, player: Player, request: requests.Request) -> Update | None:
        """Any reply is for the sender alone."""
        self._keep_time()
        live = None if self.countdown else self.live
        seat = live.seats.get(player) if live and not player.is_removed else None
        match request:
            case requests.Guess():
                return self._judge(player, request)
            case requests.Typing(number, word) if live and seat and number == live.number:
                seat.typed = word if self.is_playing else ""
            case requests.Shuffle() if seat:
                seat.shuffle()
                self._changed()
            case requests.Done(number, is_done) if live and seat and number == live.number:
                if self.is_playing:
                    player.is_ready = is_done
                    self._roster_changed()
                    self._keep_time()
            case requests.Ready() if not self.is_playing:
                player.is_ready = True
                self._roster_changed()
            case requests.Pick(vowels) if player.id == self.roster.coming.picker:
                if not self.is_playing:
                    self._format.pick(vowels)
                    self._roster_changed()
            case requests.Ask(word) if live and self.views:
                return self.views.meaning(player, word)
            case requests.Ping():
                return Time(live.room.elapsed if live else 0)
        return None

    def _judge(self, player: Player, guess: requests.Guess) -> Verdict:
        live = None if self.countdown or player.is_removed else self.live
        if not (live and guess.round == live.number and player in live.seats):
            return too_late(guess)
        claims = len(live.claims)
        verdict = live.judge(live.seats[player], guess)
        self._follow(live, claims)
        return verdict

    # Time

    def tick(self) -> None:
        """The standings are long, so they go out from here and not with every word."""
        self._keep_time()
        if self.is_playing and self._update_standings():
            self._changed()

    def _update_standings(self) -> bool:
        """False if they are as they were."""
        are_new = self._in_each_language(lambda: self._views[spoken()].update_standings())
        return any(are_new.values())

    def _keep_time(self) -> None:
        if not ((live := self.live) and self.is_playing):
            return
        if not self.countdown:
            claims = len(live.claims)
            live.tick()
            self._follow(live, claims)
        elif (left := max(0, ceil(self._starts_at - self._now))) < self.countdown:
            self.countdown = left
            if not left:
                live.house.resume()
            self._changed()

    def _follow(self, live: LiveRound, claims_before: int) -> None:
        if not self.is_playing:
            return
        if live.is_over or self._format.is_decided(live):
            self._settle(live)
        elif self._is_everyone_done(live):
            if not live.is_pooled:  # a rival keeps the time that the others give up
                live.play_the_computer(live.deal.rules.seconds)
            self._settle(live)
        elif len(live.claims) > claims_before:
            self._changed()

    def _is_everyone_done(self, live: LiveRound) -> bool:
        now, has_anyone = self._now, False
        for player, seat in live.seats.items():
            if player.is_awaited(now):
                if not (player.is_ready or seat.is_over):
                    return False
                has_anyone = True
        return has_anyone

    def _settle(self, live: LiveRound) -> None:
        live.end()
        endings = self._in_each_language(lambda: self._format.ending(live))
        self._in_each_language(lambda: self._views[spoken()].conclude(endings[spoken()]))
        self._format.move_on(live)
        for player, seat in live.seats.items():
            player.words += len(seat.claims)
            player.is_ready = False
        for winner in endings[SOURCE_LANGUAGE].winners:
            winner.wins += 1
        self._is_settled, self.plan = True, self.plan.afterwards
        self._roster_changed()

    # Telling everyone

    def _in_each_language(self, word: Callable[[], _Worded]) -> dict[str, _Worded]:
        worded = {}
        for language in {SOURCE_LANGUAGE, self.language}:
            with speaking(language):
                worded[language] = word()
        return worded

    def _roster(self) -> Roster:
        playing = [player for player in self._players if player.plays]
        by_tally = sorted(playing, key=lambda player: (-player.wins, -player.words))
        coming = self._format.coming(self.plan, self.lobby, playing)
        return Roster(self.host.shown_name, [player.person for player in by_tally], coming)

    def _roster_changed(self) -> None:
        self._rosters = self._in_each_language(self._roster)
        if self.is_playing:
            self._update_standings()
        self._changed()

    def _changed(self) -> None:
        with speaking(SOURCE_LANGUAGE):  # a browser's request may redraw the host's terminal
            for listener in tuple(self.listeners):
                listener()
