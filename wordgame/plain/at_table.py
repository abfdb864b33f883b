"""Playing at a table in lines of text, as its guest or its host."""

import asyncio
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from threading import Semaphore, Thread

from wordgame.errors import InputError, WordgameError
from wordgame.live import requests
from wordgame.live.parties import Guest
from wordgame.live.place import Place
from wordgame.plain.lines import Console
from wordgame.plain.narrator import Narrator
from wordgame.text import quoted

_TICK_SECONDS = 0.25
_ANSWER_SECONDS = 5

Command = Callable[[str], Awaitable[None] | None]
"""Is given the rest of its line."""


class AtTable:
    def __init__(self, place: Place, console: Console) -> None:
        self.place, self.say, self._console = place, console.say, console
        self.narrator = Narrator(place, console.say)
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._may_read = Semaphore()
        self._has_news = asyncio.Event()
        self._has_left = False

    def commands(self) -> dict[str, Command]:
        place, narrator = self.place, self.narrator
        return {
            "/letters": lambda _: narrator.say_letters(),
            "/shuffle": lambda _: place.send(requests.Shuffle()),
            "/words": lambda _: narrator.say_words(),
            "/define": lambda word: place.send(requests.Ask(word[: requests.MOST_LETTERS])),
            "/scores": lambda _: narrator.say_scores(),
            "/who": lambda _: narrator.say_people(),
            "/done": lambda _: self._vote_to_end(),
            "/ready": lambda _: place.be_ready(),
            "/play": lambda _: place.agree_to_the_daily(),
            "/vowels": self._pick,
            "/help": lambda _: self.say(self.help),
            "/quit": lambda _: self._leave(),
        }

    @property
    def help(self) -> str:
        return f"Type a word, or one of {', '.join(self.commands())}."

    async def play(self) -> None:
        """Until the player leaves, their input ends, or the host says goodbye."""
        place, loop = self.place, asyncio.get_running_loop()
        for name in "SIGTERM", "SIGHUP":
            with suppress(AttributeError, NotImplementedError):  # Windows has no such handlers
                loop.add_signal_handler(getattr(signal, name), self._leave)
        place.listeners.append(self._has_news.set)
        Thread(target=self._read, args=[loop], daemon=True).start()
        self.say(self.help)
        while await self._until(lambda: not (self._lines.empty() or place.countdown)):
            if (line := self._lines.get_nowait()) is None:
                break
            await self._take(line.strip())
            # A script may pour in lines. Each is answered before the next is looked at.
            await self._until(lambda: not (place.unanswered and place.is_connected))
            self._may_read.release()
        with suppress(TimeoutError):
            async with asyncio.timeout(_ANSWER_SECONDS):
                await self._until(lambda: not place.unanswered)
        for guess in place.unanswered.values():
            self.say(f"{quoted(guess.word)} was never answered.")

    async def _until(self, is_so: Callable[[], bool]) -> bool:
        """Tell the news while waiting. False if it is time to go."""
        while True:
            self._has_news.clear()
            self.narrator.catch_up()
            if self._has_left or self.place.goodbye:
                return False
            if is_so():
                return True
            with suppress(TimeoutError):
                async with asyncio.timeout(_TICK_SECONDS):
                    await self._has_news.wait()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        def deliver(line: str | None) -> None:
            self._lines.put_nowait(line)
            self._has_news.set()

        with suppress(RuntimeError):  # the loop has closed
            while self._may_read.acquire():
                try:
                    line = self._console.read(None)
                except OSError:  # as when the terminal has gone
                    line = None
                loop.call_soon_threadsafe(deliver, line)

    async def _take(self, line: str) -> None:
        name, _, rest = line.partition(" ")
        try:
            if command := self.commands().get(name.lower()):
                if pending := command(rest.strip()):
                    await pending
            elif line.startswith("/"):
                self.say(f"There is no command {quoted(line)}. {self.help}")
            elif line:
                self._require_a_seat()
                self.place.guess(line)
        except WordgameError as error:
            self.say(str(error))

    def _require_a_seat(self) -> None:
        if not self.place.is_playing:
            raise InputError("No round is on.")
        if not self.place.me:
            raise InputError("You are only watching.")

    def _vote_to_end(self) -> None:
        self._require_a_seat()
        was_done = self.place.me and self.place.me.is_ready
        self.say("You are playing on." if was_done else "The round ends when everyone is done.")
        self.place.vote_to_end()

    def _pick(self, typed: str) -> None:
        if self.place.roster.coming.picker != self.place.you.id:
            raise InputError("It is not your pick.")
        if typed not in map(str, requests.VOWELS):
            raise InputError(f"Pick 3, 4 or 5 vowels, not {quoted(typed)}.")
        self.place.pick(int(typed))

    def _leave(self) -> None:
        self._has_left = True
        self._has_news.set()


def join_plainly(guest: Guest, console: Console) -> None:
    async def join() -> None:
        async with guest.seated() as place:
            console.say(f"You are {place.name_of(place.you.id)}, at {place.roster.host}'s table.")
            at_table = AtTable(place, console)
            at_table.narrator.say_people()
            await at_table.play()
            if place.goodbye and place.goodbye.reason == "closed":
                console.say(place.goodbye.text)

    asyncio.run(join())
