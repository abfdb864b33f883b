"""What players hold from released versions. Add to these; never change them."""

import hashlib
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from tests.helpers import FIXTURES, index_of, json_lines, only_challenge, practice_of, sql
from wordgame.game import codes
from wordgame.game.daily import Daily
from wordgame.game.modes import HIVE, LONGEST, TILES, WHEEL
from wordgame.game.rivals.rival import Rival
from wordgame.game.rules import Puzzle, Rules
from wordgame.play.dailies import schedule
from wordgame.store import schema
from wordgame.words import bundled

SCHEDULE = bundled.path("en/daily.tsv").read_text("utf-8").splitlines()


def rules_of(mode, *terms):
    names = "size", "jokers", "min_length", "seconds", "level", "plurals"
    return Rules(mode, **dict(zip(names, terms, strict=True)))


@pytest.mark.parametrize("release", ["3bbd935", "7d3b575"])
def test_a_released_folder_opens_whole(run, warm_home, release, monkeypatch, tmp_path):
    """Beside its files is what that release itself printed for `history` and `stats`."""
    monkeypatch.setenv("TZ", "UTC")
    folder = FIXTURES / f"folder-{release}"
    shutil.copytree(folder, warm_home, dirs_exist_ok=True)
    run("words", "allow", "lkeen")
    then = [json.loads(line) for line in (folder / "history.jsonl").read_text("utf-8").splitlines()]
    for old, new in zip(then, json_lines(run("history", "--json")), strict=True):
        assert (old.pop("rival", None) or {}).items() <= (new["rival"] or {}).items()
        if challenge := old.pop("challenge", None):  # it may now also say that it was a second try
            assert only_challenge(challenge).rival[:3] == only_challenge(new["challenge"]).rival[:3]
        assert old.items() <= new.items()
    assert json_lines(run("stats", "--json")) == [json.loads((folder / "stats.json").read_text())]
    assert "Card 1 of" in run("practice", "--plain").stdout
    assert "2 of " in run("resume", "--plain", stdin="/quit\n").stdout  # words, as it was dealt

    # The player's words go to each list that they had played, and to no other.
    (own := tmp_path / "small.txt").write_text("knowledge\nkneel\nknee\nweek\nwoke\n")
    lists = {"own": ["--dict", own], "fr": ["--language", "fr"], "en": []}
    mine = {"glowk", "lkeen"}
    allowed = {
        n: mine & set(run("solve", "ndeokgelw", *o).stdout.split()) for n, o in lists.items()
    }
    assert allowed == {
        "own": {"glowk"},
        "fr": {"glowk"} if release == "7d3b575" else set(),
        "en": mine,
    }


def test_the_migration_lets_no_unranked_round_be_a_best(home, new_lobby):
    shutil.copytree(FIXTURES / "folder-3bbd935", home)
    assert sql(home, "SELECT rank FROM rounds WHERE can_be_best AND mode = 'tiles'") == [
        ("Warming up",)
    ]
    assert list(new_lobby().profile.rounds.stats().bests) == ["wheel"]


def test_the_migrations_call_no_rules_of_the_game():
    sources = [*Path(schema.__file__).parent.glob("migrations/*.py"), Path(schema.__file__)]
    assert not any("wordgame.game" in path.read_text("utf-8") for path in sources)


def test_a_version_1_database_opens_whole(home, new_lobby):
    home.mkdir()
    shutil.copy(FIXTURES / "version-1.db", home / "wordgame.db")
    lobby = new_lobby()
    assert (lobby.profile.settings.theme, lobby.profile.settings.sizes) == ("light", {"tiles": 8})

    seat = lobby.resume()
    assert (seat.round.board.letters, seat.room.time_left, seat.round.hint) == ("añcn*", 138, 2)
    assert (list(seat.round.found), seat.round.tried) == (["año"], ["nac"])
    assert seat.guess("CAÑÓN").points == 12

    daily = lobby.daily(Daily(date(2026, 12, 1)))
    assert daily.is_over and (daily.round.score, len(daily.round.deal.goal)) == (50, 28)
    assert list(daily.round.found) == ["floor", "flop", "foil", "folio", "fool", "foot"]
    stats = lobby.profile.rounds.stats()
    assert (stats.played, stats.streak.longest, stats.bests["wheel"].score) == (2, 1, 50)
    assert practice_of(lobby).answer("portfolio").solved
    assert not lobby.profile.database.has_failed and not lobby.profile.database.damage


def test_what_version_2_works_out_from_version_1(home, new_lobby):
    home.mkdir()
    shutil.copy(FIXTURES / "version-1.db", home / "wordgame.db")
    with closing(sqlite3.connect(home / "wordgame.db")) as old, old:
        old.execute("REPLACE INTO settings VALUES ('mode', '\"tiles\"'), ('seconds', '60')")
        old.execute("UPDATE rounds SET elapsed = 70 WHERE finished")
        old.execute("DELETE FROM moves WHERE act != 'find'")
    lobby = new_lobby()
    assert [lobby.remembered_rules(mode).seconds for mode in (WHEEL, TILES)] == [None, 60]
    daily = lobby.daily(Daily(date(2026, 12, 1)))
    assert list(daily.round.found_at.values()) == [10, 20, 30, 40, 50, 60]
    (summary,) = lobby.profile.rounds.dailies(date(2026, 1, 1), date(2027, 1, 1)).values()
    assert (summary.rank, summary.progress) == ("Starter", "6 of 28 words")


def test_a_version_2_database_opens_whole(home, new_lobby):
    home.mkdir()
    shutil.copy(FIXTURES / "version-2.db", home / "wordgame.db")
    lobby = new_lobby()
    assert (lobby.profile.settings.name, lobby.remembered_rules(HIVE).seconds) == ("Sam", 120)
    seat = lobby.resume()
    assert (seat.round.found_at, seat.round.uncovered) == ({"picnic": 9}, {"chap": 1})
    (zoe,) = seat.race.theirs
    assert (seat.room.time_left, zoe.rival.name, zoe.score, len(zoe.rival.finds)) == (
        111,
        "Zoë",
        1,
        2,
    )
    stats = lobby.profile.rounds.stats()
    assert (stats.played, stats.streak.longest, stats.ranks["Excellent"]) == (2, 1, 1)
    assert len(lobby.profile.cards_due()) > 0 and not lobby.profile.database.damage


@pytest.mark.parametrize(
    ("text", "code", "day", "rival"),
    [
        (
            "WG1q00wxQRM4Q6fFfkxhHPvrMF7NhVPjT5d7qlSWxpQPtPFDr1VKW",
            "W1-KDGLNWEEO-4S0-K",
            None,
            Rival("Sam", (("week", 4), ("knowledge", 71)), hints=1),
        ),
        (
            "WG1810Gt9t5lRlZ2xC6DSXsxXTF5cHJz5zfVQQ48qkhBxkQP8HlK5nsRZZV0crzMXk04n",
            "T1-CNÑA-3S180J-L033DAD-R",
            None,
            Rival("Zoë", (("año", 9), ("cañon", 30))),
        ),
        (
            "WG1d00zTMqv2S5LnQ8xTK1w56Fj5Vw8x4LP9B2gf17b",
            "H1-PCHNTAI-4S120-A",
            None,
            Rival("", (("picnic", 9),)),
        ),
        (
            "WG1V00wSgrKS6m43zQvxgRsj1wqcKHd6bwlG2",
            "W1-OFLPRTIOO-4S0-A",
            date(2026, 12, 1),
            Rival("", ()),
        ),
    ],
)
def test_challenges(text, code, day, rival):
    assert only_challenge(text) == (code, day, rival)


@pytest.mark.parametrize(
    ("code", "letters", "rules", "list_id"),
    [
        ("W1-KDGLNWEEO-4S0-K", "dglnkweeo", rules_of(WHEEL, 9, 0, 4, 0, "standard", True), "en"),
        ("H1-PCHNTAI-4S120-A", "chnptai", rules_of(HIVE, 7, 0, 4, 120, "standard", True), "en"),
        (
            "L1-FNRSTAEIO-3S30-L",
            "fnrstaeio",
            rules_of(LONGEST, 9, 0, 3, 30, "standard", True),
            "en",
        ),
        ("T1-CRAE-4E180JN-A", "crae*", rules_of(TILES, 5, 1, 4, 180, "easy", False), "en"),
        ("T1-CLLQZZAIIU-10X0-Y", "cllqzzaiiu", rules_of(TILES, 10, 0, 10, 0, "expert", True), "en"),
        (
            "W1-ÑCMPRAEOO-4S0-INES-Y",
            "cmprñaeoo",
            rules_of(WHEEL, 9, 0, 4, 0, "standard", True),
            "es",
        ),
        (
            "T1-CNÑA-3S180J-L033DAD-R",
            "cnña*",
            rules_of(TILES, 5, 1, 3, 180, "standard", True),
            "033dad",
        ),
    ],
)
def test_codes(code, letters, rules, list_id):
    assert codes.decode(code) == (Puzzle(rules.mode.board(letters), rules), list_id)
    assert codes.encode(Puzzle(rules.mode.board(letters), rules), list_id) == code


def test_a_lists_fingerprint():
    assert index_of(["año", "cañón", "caño"], keep="ñ").language.list_id == "033dad"


@pytest.mark.parametrize(
    ("day", "letters"),
    [
        ("2026-12-01", "tipfooolr"),
        ("2026-12-25", "snitdefic"),
        ("2029-12-31", "ongreluoy"),
        ("2026-11-30", "ongreluoy"),
        ("2020-02-29", "eascnatmr"),
    ],
)
def test_dailies(day, letters):
    rules = rules_of(WHEEL, 9, 0, 4, 0, "standard", True)
    assert schedule().puzzle(Daily(date.fromisoformat(day))) == Puzzle(
        rules.mode.board(letters), rules
    )


def test_the_schedule_is_only_appended_to():
    released = "\n".join(SCHEDULE[:1127]).encode()
    assert hashlib.sha256(released).hexdigest().startswith("476f01cdc70c2266140c98a2")
