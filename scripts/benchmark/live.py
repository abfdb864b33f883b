"""A full-screen host with 40 guests on loopback, against bare aiohttp and against playing alone."""

import asyncio
import json
import multiprocessing
import os
import re
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

import aiohttp

from scripts.benchmark.game import PROMPT, TRUECOLOUR, after_keys, drain, first_frame, until
from scripts.benchmark.measuring import compare, table
from tests.terminal import WORDGAME, Terminal
from wordgame.game import codes
from wordgame.game.deal import solve_puzzle
from wordgame.game.modes import WHEEL
from wordgame.game.rules import Puzzle, RuleOptions
from wordgame.live.requests import VERSION
from wordgame.paths import cache_folder
from wordgame.words.indexing.loading import load_index
from wordgame.words.sources import ENGLISH_LIST

GUESTS, SECONDS, TURNS = 40, 5, 5
LETTERS = "tliaerspn"
"""A wheel with so many words that every guess can be a new one, which everyone must be sent."""
HOST = (WORDGAME, "host", "--letters", LETTERS)
ALONE = (WORDGAME, "wheel", "--letters", LETTERS)
BARE = (sys.executable, str(Path(__file__).with_name("bare_broadcast.py")))


def words_of(puzzle: Puzzle) -> list[str]:
    deal = solve_puzzle(load_index(ENGLISH_LIST, cache_folder()), puzzle)
    words = [answer.word for answer in deal.goal + deal.bonus]
    return Random(1).sample(words, len(words))


class Crowd:
    """Guests who note when the last of them has heard each word."""

    def __init__(self, sockets: list[aiohttp.ClientWebSocketResponse]) -> None:
        self.sockets = sockets
        self.sent: dict[str, float] = {}
        self.heard = Counter[str]()
        self.delays: list[float] = []
        self.dealt: asyncio.Queue[dict] = asyncio.Queue()

    async def listen(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for message in socket:
            for word in set(re.findall(r'"word": ?"(\w+)"', message.data)) & self.sent.keys():
                self.heard[word] += 1
                if self.heard[word] == GUESTS:
                    self.delays.append(1000 * (time.perf_counter() - self.sent.pop(word)))
            if socket is self.sockets[0] and '"type":"dealt"' in message.data:
                self.dealt.put_nowait(next(u for u in message.json() if u["type"] == "dealt"))

    async def guess(self, words: list[str], number: int = 1, gap: float = 1 / GUESTS) -> None:
        began = time.perf_counter()
        self.heard.clear()
        for turn, (word, socket) in enumerate(zip(words, cycle(self.sockets))):
            await asyncio.sleep(began + turn * gap - time.perf_counter())
            text = json.dumps({"type": "guess", "id": word, "round": number, "word": word})
            self.sent[word] = time.perf_counter()
            await socket.send_str(text)
        async with asyncio.timeout(30):  # a word that misses any guest ends the benchmark
            while self.sent:
                await asyncio.sleep(0.01)


@asynccontextmanager
async def crowd_at(link: str) -> AsyncIterator[Crowd]:
    async with aiohttp.ClientSession() as session:
        crowd = Crowd([await session.ws_connect(f"{link}/socket") for _ in range(GUESTS)])
        listeners = [asyncio.create_task(crowd.listen(socket)) for socket in crowd.sockets]
        for n, socket in enumerate(crowd.sockets):
            hello = {"type": "hello", "version": VERSION, "key": f"{n:16}", "name": f"Guest {n}"}
            await socket.send_json(hello)
        await asyncio.sleep(0.5)
        yield crowd
        for listener in listeners:
            listener.cancel()


@contextmanager
def serving(command: tuple[str, ...]) -> Iterator[tuple[Terminal, str]]:
    with Terminal(*command, env=TRUECOLOUR) as terminal:
        terminal.wait_for(" only")
        link = re.findall(r"http://\S+", terminal.text)[0]
        if command != BARE:
            after_keys(terminal, "\r", PROMPT)
        yield terminal, link


def keep_reading(terminal: Terminal) -> None:
    asyncio.get_running_loop().add_reader(terminal.master, os.read, terminal.master, 1 << 16)


async def guess_at(link: str, words: list[str], terminal: Terminal | None = None) -> list[float]:
    if terminal:
        keep_reading(terminal)
    async with crowd_at(link) as crowd:
        await crowd.guess(words)
        return crowd.delays


def word_delays(command: tuple[str, ...], words: list[str]) -> list[float]:
    with serving(command) as (terminal, link):
        return asyncio.run(guess_at(link, words[: GUESTS * SECONDS], terminal))


def key_delays(terminal: Terminal) -> list[float]:
    """At random moments, so that some keys meet the drawing of others' words."""
    delays, rng = [], Random(1)
    for key in "".join(f"{letter}\x7f" for letter in 2 * LETTERS):
        time.sleep(rng.uniform(0.05, 0.15))
        drain(terminal, 0)
        began = time.perf_counter()
        os.write(terminal.master, key.encode())
        until(terminal, "›")
        delays.append(1000 * (time.perf_counter() - began))
    return delays


def keys_as_host(words: list[str]) -> list[float]:
    with serving(HOST) as (terminal, link):
        guests = multiprocessing.get_context("fork").Process(
            target=lambda: asyncio.run(guess_at(link, words))
        )
        guests.start()
        until(terminal, " found ")
        delays = key_delays(terminal)
        assert guests.is_alive(), "the guests stopped guessing too soon"
        guests.kill()
        guests.join()
        return delays


def keys_alone() -> list[float]:
    with Terminal(*ALONE, env=TRUECOLOUR) as terminal:
        until(terminal, PROMPT)
        return key_delays(terminal)


async def memory_over_rounds(terminal: Terminal, link: str, marks: tuple[int, ...]) -> list[float]:
    sizes = []
    async with crowd_at(link) as crowd:
        for played in range(1, max(marks) + 1):
            dealt = await crowd.dealt.get()
            words = words_of(codes.decode(dealt["code"])[0])
            await crowd.guess(words[: min(GUESTS, len(words) // 2)], dealt["round"], gap=0)
            await asyncio.to_thread(after_keys, terminal, "\x12\r", "Next round")
            await asyncio.to_thread(after_keys, terminal, "\x0e", PROMPT)
            if played in marks:
                pages = Path(f"/proc/{terminal.process.pid}/statm").read_text().split()[1]
                sizes.append(int(pages) * os.sysconf("SC_PAGE_SIZE") / (1 << 20))
    return sizes


def report(
    job: str, turns: list[tuple[list[float], list[float]]], peer: str, target: float
) -> None:
    sides = [[delay for turn in side for delay in turn] for side in zip(*turns, strict=True)]
    compare(f"{job}, median", [median(side) for side in sides], "ms", peer, target)
    compare(f"{job}, 95th percentile", [quantiles(s, n=20)[-1] for s in sides], "ms", peer, None)


def run(folder: Path) -> None:
    first_frame(ALONE, PROMPT)  # builds the index
    words = words_of(RuleOptions(WHEEL).puzzle(LETTERS))
    table("Job", "wordgame", "Peer", "Ratio", "Target")
    turns = [(word_delays(HOST, words), word_delays(BARE, words)) for _ in range(TURNS)]
    report("A word reaches the last guest", turns, "bare broadcast", 3.0)
    turns = [(keys_as_host(words), keys_alone()) for _ in range(TURNS)]
    report("The host's key is painted", turns, "playing alone", 2.0)
    with serving(HOST) as (terminal, link):
        early, middle, late = asyncio.run(memory_over_rounds(terminal, link, (20, 50, 100)))
    compare("The host's memory after 50 rounds", [middle, early], "MB", "after 20", None)
    compare("The host's memory after 100 rounds", [late, middle], "MB", "after 50", None)
