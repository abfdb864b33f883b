import json
import os
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from wordgame.errors import InputError
from wordgame.game.modes import TILES, WHEEL
from wordgame.game.rivals import challenges
from wordgame.game.rules import RuleOptions
from wordgame.play.friends import challenge_of
from wordgame.play.lexicons import Lexicons
from wordgame.play.lobby import Lobby
from wordgame.play.practice.decks import due_cards
from wordgame.play.practice.sitting import Practice
from wordgame.play.profile import Profile
from wordgame.words.indexing.index_build import index_words
from wordgame.words.reading.entries import Entries, choose_words
from wordgame.words.sources import ENGLISH_LIST, Source

FIXTURES = Path(__file__).parent / "fixtures"
SMALL_LIST = [
    *["knowledge", "kneel", "knee", "week", "woke", "elk"],
    *["gold", "reach", "carve", "care", "race", "chair"],
]
PUBLISHED_WHEEL = (
    "eke elk keel keen keg ken keno knee kneel knew know knowledge kong leek week wok woke"
)

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX terminals or limits")


def index_of(words, keep=""):
    source = Source(keep_letters=keep)
    return index_words(choose_words(Entries.of(words), source), source, lambda done: None)


def oracle(words, rack, centre="", shortest=1, longest=None):
    """What a rack makes, by counting letters. It shares no code with the game."""
    return sorted(
        word
        for word in set(words)
        if (Counter(word) - Counter(rack)).total() <= rack.count("*")
        and centre in word
        and shortest <= len(word) <= (longest or len(rack))
    )


def lobby_in(home, cache, *, source=ENGLISH_LIST, clock=None, seed=None):
    return Lobby(Profile(home, clock), Lexicons(cache), source=source, seed=seed)


def change_word(lobby, change, word):
    list_id = lobby.lexicons.index(lobby.source).language.list_id
    lobby.profile.words.change(list_id, lobby.source.path, change, [word])


def challenge_text(record, name):
    return challenges.encode(challenge_of(record, name))


def only_challenge(text):
    """InputError gives the reason if there is none."""
    found, problems = challenges.read_all(text)
    if not found:
        raise InputError(problems[0])
    (challenge,) = found
    return challenge


def sql(home, statement, *values):
    with closing(sqlite3.connect(home / "wordgame.db")) as connection, connection:
        return connection.execute(statement, values).fetchall()


def wheel(lobby, letters="ndeokgelw", **asked):
    return lobby.given(RuleOptions(WHEEL, **asked), letters, None)


def tiles(lobby, letters, **asked):
    return lobby.given(RuleOptions(TILES, **asked), letters, None)


def practice_of(lobby, only=None):
    return Practice(lobby, due_cards(lobby, only))


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
