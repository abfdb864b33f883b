import os
import shutil
import sqlite3
import subprocess
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.helpers import SMALL_LIST, lobby_in
from tests.terminal import WORDGAME
from wordgame.play.clock import Clock
from wordgame.words.indexing.loading import load_index
from wordgame.words.sources import ENGLISH_LIST, Source

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("WORDGAME_HOME", str(folder))
    monkeypatch.setenv("WORDGAME_DEBUG", "1")
    for name in "NO_COLOR", "FORCE_COLOR", "COLORTERM", "PYTHONUNBUFFERED":
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """It stands in for the system's. Unless `clipboard.works`, it silently takes nothing."""
    clipboard = SimpleNamespace(text="", works=False)
    monkeypatch.setattr("pyperclip.copy", lambda text: setattr(clipboard, "text", text))
    monkeypatch.setattr("pyperclip.paste", lambda: clipboard.text if clipboard.works else "")
    return clipboard


@pytest.fixture(scope="session")
def warm_cache(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cache")
    load_index(ENGLISH_LIST, folder)
    return folder


@pytest.fixture(scope="session")
def lexicon(warm_cache):
    return load_index(ENGLISH_LIST, warm_cache)


@pytest.fixture
def warm_home(home, warm_cache):
    """A home in which the bundled lexicon is already indexed."""
    return shutil.copytree(warm_cache, home, copy_function=os.link)


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs ../shared, which holds other people's data")
    return SHARED


@pytest.fixture
def small_list(tmp_path):
    path = tmp_path / "small.txt"
    path.write_text("\n".join(SMALL_LIST))
    return path


@pytest.fixture
def disk(monkeypatch):
    """While `disk.is_full`, the database's file takes no write."""
    disk, connect = SimpleNamespace(is_full=False), sqlite3.connect

    class Connection(sqlite3.Connection):
        def execute(self, statement, *values):
            if disk.is_full and statement.startswith(("BEGIN IMMEDIATE", "PRAGMA journal_mode")):
                error = sqlite3.OperationalError("database or disk is full")
                error.sqlite_errorcode = sqlite3.SQLITE_FULL
                raise error
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(connect, factory=Connection))
    return disk


class FakeTime:
    def __init__(self):
        self.elapsed = 0.0
        start = datetime(2026, 12, 25, 9)
        self.clock = Clock(lambda: self.elapsed, lambda: start + timedelta(seconds=self.elapsed))

    def passes(self, **duration):
        self.elapsed += timedelta(**duration).total_seconds()


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
def new_lobby(home, warm_cache, time, tmp_path):
    """Each call is another run of the game on the same home."""

    def new(words=None, seed=1):
        source, cache = (Source(str(words)), tmp_path) if words else (ENGLISH_LIST, warm_cache)
        return lobby_in(home, cache, source=source, clock=time.clock, seed=seed)

    return new


@pytest.fixture
def lobby(new_lobby):
    return new_lobby()


@pytest.fixture
def run(warm_home):
    """Runs the installed command, and checks its exit status."""

    def run(*arguments, stdin="", status=0, **options):
        done = subprocess.run(
            [WORDGAME, *map(str, arguments)],
            input=stdin if isinstance(stdin, bytes) else stdin.encode(),
            capture_output=True,
            timeout=120,
            **options,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run
