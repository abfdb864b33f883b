"""The full-screen game in a pseudo-terminal, against a bare Textual app and against itself."""

import os
import select
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from scripts.benchmark.measuring import compare, medians, table
from tests.helpers import lobby_in
from tests.terminal import WORDGAME, Terminal
from wordgame.game.modes import MODES, WHEEL
from wordgame.game.rules import RuleOptions, Rules
from wordgame.paths import cache_folder

BARE = (sys.executable, str(Path(__file__).with_name("bare_app.py")))
ROUND = (WORDGAME, "wheel", "--letters", "ndeokgelw")
PROMPT = "ype a word"
HOME = "My letters"
TRUECOLOUR = {"COLORTERM": "truecolor"}
IDLE_SECONDS = 3
DEALS = 200


def until(terminal: Terminal, text: str) -> None:
    """Watches the raw bytes: pyte takes longer to draw a frame than the game does."""
    seen = b""
    while text.encode() not in seen:
        if not select.select([terminal.master], [], [], 30)[0]:
            sys.exit(f"{text!r} never appeared.")
        seen += os.read(terminal.master, 1 << 16)


def drain(terminal: Terminal, quiet: float = 0.05) -> None:
    while select.select([terminal.master], [], [], quiet)[0]:
        os.read(terminal.master, 1 << 16)


def milliseconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return 1000 * (time.perf_counter() - start)


def first_frame(
    command: tuple[str, ...],
    text: str,
    env: dict[str, str] = TRUECOLOUR,
    size: tuple[int, int] = (80, 24),
) -> float:
    with Terminal(*command, env=env, size=size) as terminal:
        return milliseconds(lambda: until(terminal, text))


def after_keys(terminal: Terminal, keys: str, text: str) -> float:
    drain(terminal)
    return milliseconds(lambda: (os.write(terminal.master, keys.encode()), until(terminal, text)))


def key_paint(
    command: tuple[str, ...],
    echo: Callable[[str], str],
    size: tuple[int, int] = (80, 24),
    env: dict[str, str] = TRUECOLOUR,
) -> float:
    with Terminal(*command, env=env, size=size) as terminal:
        until(terminal, PROMPT)
        times = []
        for letter in "ndeokglw":
            times.append(after_keys(terminal, letter, echo(letter)))
            after_keys(terminal, "\x7f", PROMPT)
        return median(times)


def word_paint() -> float:
    with Terminal(*ROUND, env=TRUECOLOUR) as terminal:
        until(terminal, PROMPT)
        times = []
        for word in "week", "knee", "kneel", "woke", "keen":
            after_keys(terminal, word, "█")
            times.append(after_keys(terminal, "\r", f"✓ {word.upper()}"))
        return median(times)


def idle_cpu(command: tuple[str, ...]) -> float:
    def used() -> float:
        threads = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    with Terminal(*command) as terminal:
        until(terminal, PROMPT)
        drain(terminal, 1)
        before = used()
        time.sleep(IDLE_SECONDS)
        return used() - before


def memory_over_rounds(*marks: int) -> list[float]:
    sizes = []
    with Terminal(WORDGAME, "wheel") as terminal:
        until(terminal, PROMPT)
        for played in range(1, max(marks) + 1):
            after_keys(terminal, "tea\r? \x12\r", "Play again")
            after_keys(terminal, "\x0e", PROMPT)
            if played in marks:
                pages = Path(f"/proc/{terminal.process.pid}/statm").read_text().split()[1]
                sizes.append(int(pages) * os.sysconf("SC_PAGE_SIZE") / (1 << 20))
    return sizes


def home_with(rounds: int, folder: Path) -> dict[str, str]:
    """Twenty rounds are played, and their rows copied to make up the number."""
    lobby = lobby_in(folder, folder, seed=1)
    for _ in range(20):
        seat = lobby.deal(RuleOptions(WHEEL).rules())
        for answer in seat.round.deal.goal[::2]:
            seat.guess(answer.word)
        seat.end()
    with closing(sqlite3.connect(lobby.profile.database.path)) as db, db:
        for copy in range(20, rounds, 20):
            for name, link in ("rounds", "id"), ("deals", "round"), ("moves", "round"):
                changed = {link: f"{link} + {copy}", "name": f"name || {copy}"}
                changed |= {key: f"{key} - {copy}" for key in ("started", "played")}
                columns = [
                    changed.get(c[1], c[1]) for c in db.execute(f"PRAGMA table_info({name})")
                ]
                db.execute(
                    f"INSERT INTO {name} SELECT {','.join(columns)} FROM {name} WHERE {link} <= 20"
                )
    lobby.profile.database.close()
    return {"WORDGAME_HOME": str(folder)}


def copy_kept(env: dict[str, str]) -> float:
    """What quitting takes after a sitting in which anything was saved."""
    home = Path(env["WORDGAME_HOME"])
    profile = lobby_in(home, home).profile
    profile.remember(cursor=str(time.time()))
    return milliseconds(profile.database.close)


def after_a_kill(measure: Callable[[], float], env: dict[str, str]) -> float:
    """A killed game leaves no fresh copy, so the next makes one in the background."""
    Path(env["WORDGAME_HOME"], "wordgame.db").touch()
    return measure()


def slowest_deals(folder: Path) -> dict[str, float]:
    """Each deal's time is its fastest of three, so that a busy moment is not taken for it."""
    lobby = lobby_in(folder, cache_folder())

    def deal(rules: Rules, seed: int) -> float:
        return milliseconds(lambda: lobby.fair_deal(rules, lobby.source, Random(seed)))

    return {
        name: max(min(deal(rules, seed) for _ in range(3)) for seed in range(DEALS))
        for name, mode in MODES.items()
        if (rules := RuleOptions(mode).rules())
    }


def progress_screen(env: dict[str, str]) -> float:
    home = Path(env["WORDGAME_HOME"])
    profile = lobby_in(home, home).profile
    profile.remember(cursor="progress", cursor_day=str(profile.today))
    profile.database.close()
    with Terminal(WORDGAME, env=env) as terminal:
        until(terminal, HOME)
        return after_keys(terminal, "\r", "Next page")


def run(folder: Path) -> None:
    first_frame(ROUND, PROMPT)  # builds the index
    table("Job", "wordgame", "Peer", "Ratio", "Target")
    for size in (160, 48), (80, 24):
        at = "{}x{}".format(*size)
        bare = partial(first_frame, BARE, PROMPT, size=size)
        for job, command, text in ("round", ROUND[:2], PROMPT), ("home", ROUND[:1], HOME):
            times = medians(partial(first_frame, command, text, size=size), bare)
            compare(f"First frame, {job}, {at}", times, "ms", "bare app", 1.5)
        keys = medians(
            partial(key_paint, ROUND, str.upper, size), partial(key_paint, BARE, "m{}".format, size)
        )
        compare(f"A key painted, {at}", keys, "ms", "bare app", 2.0)
    compare(
        "A word saved and painted", [*medians(word_paint), keys[1]], "ms", "bare app's key", None
    )

    deals = slowest_deals(folder / "deals")
    grid, wheel = deals.pop("grid"), deals.pop("wheel")
    compare(f"The slowest of {DEALS} grids dealt", [grid, wheel], "ms", "of wheels", 5.0)
    compare(
        "The slowest deal of any other mode", [max(deals.values()), wheel], "ms", "of wheels", None
    )
    idle = medians(partial(idle_cpu, ROUND), partial(idle_cpu, BARE))
    compare(f"CPU in {IDLE_SECONDS} idle seconds", idle, "ms", "bare app", 1.0)
    sizes = memory_over_rounds(50, 200, 400)
    compare("Memory after 200 rounds", sizes[1::-1], "MB", "after 50", None)
    compare("Memory after 400 rounds", sizes[:0:-1], "MB", "after 200", None)

    many, few = home_with(20_000, folder / "many"), home_with(20, folder / "few")
    home = medians(*(lambda e=env: first_frame(ROUND[:1], HOME, e) for env in (many, few)))
    compare("Home with 20,000 rounds", home, "ms", "with 20", None)
    progress = medians(lambda: progress_screen(many), lambda: progress_screen(few))
    compare("Progress with 20,000 rounds", progress, "ms", "with 20", 2.0)
    copying = medians(lambda: copy_kept(many), lambda: copy_kept(few), rounds=5)
    compare("Keeping a copy of 20,000 rounds, on quitting", copying, "ms", "of 20", None)
    frame, key = partial(first_frame, ROUND, PROMPT), partial(key_paint, ROUND, str.upper)
    for job, measure in ("First frame", frame), ("A key", key):
        times = medians(
            *(partial(after_a_kill, partial(measure, env=env), env) for env in (many, few))
        )
        compare(f"{job}, while 20,000 rounds are copied", times, "ms", "while 20 are", None)
