"""A terminal's place at a table: what the host has said, and the guesses not yet answered."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import count
from math import ceil
from secrets import token_hex

from wordgame.errors import InputError
from wordgame.game import codes
from wordgame.game.boards.board import Board
from wordgame.game.rules import Puzzle
from wordgame.live import requests, updates
from wordgame.live.updates import NOBODY, Coming, Find, Person, Roster, Update
from wordgame.play import dailies
from wordgame.play.profile import Profile

DAILY_NOTE = "Once you play a daily here, your own go at it is a second try."
_LAST_SECONDS = 3

Reply = updates.Verdict | updates.Meaning | updates.Notice


class RoundSeen:
    """One round, as far as it has been sent. InputError says if it makes no sense."""

    def __init__(self, dealt: updates.Dealt) -> None:
        self.dealt = dealt
        self.puzzle, self.list_id = codes.decode(dealt.code)
        self.board: Board = self.puzzle.board
        self.dimmed = frozenset[int]()
        self.meter = updates.Meter("", "", "", None, [])
        self.rows: list[updates.Row] = []
        self.finds: list[Find] = []
        self.results: updates.Results | None = None
        self.is_withheld = False
        """The round would spoil the player's daily, and they have not agreed to that."""

    def take(self, update: Update) -> None:
        match update:
            case updates.Tiles(letters, dimmed):
                board = type(self.board)(letters)
                is_same_size = (len(letters), board.jokers) == _size(self.puzzle)
                if not is_same_size or board.code_letters != self.board.code_letters:
                    raise InputError("The letters are not those of the puzzle.")
                self.board, self.dimmed = board, frozenset(dimmed)
            case updates.Meter():
                self.meter = update
            case updates.Standings(rows):
                self.rows = rows
            case updates.Found(start, finds):
                self.finds[start:] = finds
            case updates.Results():
                self.results = update


class Place:
    def __init__(self, profile: Profile, send: Callable[[requests.Request], None]) -> None:
        self.send = send
        self.you = updates.You(NOBODY, "")
        self.roster = Roster("", [], Coming("", "", "", "", False))
        self.round: RoundSeen | None = None
        self.countdown = 0
        self.goodbye: updates.Goodbye | None = None
        self.is_connected = True
        self.has_agreed = False
        """The player has been warned that the next round is a daily, and goes on."""
        self.unanswered: dict[str, requests.Guess] = {}
        self.replies: deque[Reply] = deque(maxlen=1000)
        """For a front end to take and show."""
        self.listeners: list[Callable[[], None]] = []
        self._profile = profile
        self._people: dict[int, Person] = {}
        self._run, self._guesses = token_hex(4), count()
        self._began_at = 0.0
        self._typing_sent = ""

    @property
    def is_playing(self) -> bool:
        return bool(self.round and not self.round.results and not self.round.is_withheld)

    @property
    def me(self) -> Person | None:
        """None for a host who only watches."""
        return self._people.get(self.you.id)

    @property
    def has_unsaved(self) -> bool:
        return self._profile.has_unsaved

    def name_of(self, player: int) -> str:
        return self._people[player].name if player in self._people else "Someone"

    @property
    def elapsed(self) -> float:
        if self.round and self.round.results:
            return self.round.results.elapsed
        return max(0, self._profile.clock.seconds() - self._began_at)

    @property
    def seconds_left(self) -> int | None:
        limit = self.round.dealt.seconds if self.round else 0
        return max(0, ceil(limit - self.elapsed)) if limit else None

    # What the player does

    def guess(self, word: str) -> None:
        if self.round:
            name, number = f"{self._run}-{next(self._guesses)}", self.round.dealt.round
            self.unanswered[name] = requests.Guess(name, number, word[: requests.MOST_LETTERS])
            self.send(self.unanswered[name])

    def set_typed(self, typed: str) -> None:
        """Call this at every tick too, as the host is told only in the last seconds."""
        left = self.seconds_left
        is_late = self.is_playing and left is not None and left <= _LAST_SECONDS
        if self.round and is_late and typed != self._typing_sent:
            self._typing_sent = typed
            self.send(requests.Typing(self.round.dealt.round, typed))

    def vote_to_end(self) -> None:
        """A second vote takes back the first."""
        if self.round and self.me:
            self.send(requests.Done(self.round.dealt.round, not self.me.is_ready))

    def pick(self, vowels: int) -> None:
        self.send(requests.Pick(vowels))

    def be_ready(self) -> None:
        self.agree_to_the_daily()
        self.send(requests.Ready())

    def agree_to_the_daily(self) -> None:
        if self.round and self.round.is_withheld:
            self.round.is_withheld = False
            self.changed()
        else:
            self.has_agreed = self.roster.coming.is_daily

    # What the host says

    def take(self, news: Iterable[Update]) -> None:
        for update in news:
            match update:
                case updates.You():
                    self.you = update
                case updates.Roster():
                    self.has_agreed &= update.coming.title == self.roster.coming.title
                    self.roster, self._people = update, {each.id: each for each in update.people}
                case updates.Waiting():
                    self.round, self.countdown = None, 0
                case updates.Countdown(seconds):
                    self.round, self.countdown = None, seconds
                case updates.Dealt():
                    self._begin(update)
                case updates.Time(elapsed):
                    self._began_at = self._profile.clock.seconds() - elapsed
                case updates.Goodbye():
                    self.goodbye = update
                case updates.Verdict():
                    if self.unanswered.pop(update.id, None):
                        self.replies.append(update)
                case updates.Meaning() | updates.Notice():
                    self.replies.append(update)
                case _ if self.round:
                    self.round.take(update)
        self.changed()

    def changed(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    def _begin(self, dealt: updates.Dealt) -> None:
        self.countdown, self._typing_sent = 0, ""
        if not self.round or self.round.dealt != dealt:
            self.round = RoundSeen(dealt)
            self.round.is_withheld = not self.has_agreed and self._spoils_a_daily(self.round)
            self.has_agreed = False

    def _spoils_a_daily(self, seen: RoundSeen) -> bool:
        daily = dailies.current(seen.puzzle, seen.list_id, self._profile.today)
        return daily is not None and not self._profile.rounds.has_finished(daily)


def _size(puzzle: Puzzle) -> tuple[int, int]:
    return puzzle.rules.size, puzzle.rules.jokers
