import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.helpers import FIXTURES, json_lines, posix_only, practice_of, sql, tiles, wheel
from tests.terminal import WORDGAME
from wordgame.game import codes
from wordgame.store import schema
from wordgame.store.schema import MIGRATIONS


def notices_of(lobby):
    told = []
    lobby.profile.database.tell_with(told.append)
    return told


def test_a_home_that_cannot_be_written_still_plays_says_so_once_and_catches_up(home, new_lobby):
    home.write_text("a file where the folder should be")
    lobby = new_lobby()
    told, seat = notices_of(lobby), wheel(lobby)
    assert seat.guess("week") and seat.guess("knee")
    assert len(told) == 1 and "Cannot save" in told[0]
    home.unlink()
    seat.guess("woke")
    assert list(new_lobby().resume().round.found) == ["week", "knee", "woke"]


@pytest.mark.parametrize(
    "damage", [lambda data: b"not a database" * 99, lambda data: data[:4096] + b"\xff" * len(data)]
)
def test_a_damaged_database_is_set_aside_and_the_round_goes_on(home, lobby, new_lobby, damage):
    told, seat = notices_of(lobby), wheel(lobby)
    seat.guess("week")
    damaged = damage((home / "wordgame.db").read_bytes())
    (home / "wordgame.db").write_bytes(damaged)
    seat.guess("knee")
    (aside,) = home.glob("damaged-*.db")
    assert aside.read_bytes() == damaged and str(aside) in told[0]
    assert list(new_lobby().resume().round.found) == ["week", "knee"]


def test_a_database_from_a_newer_version_is_left_untouched(home, new_lobby):
    wheel(new_lobby()).resume()
    sql(home, f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    before = (home / "wordgame.db").read_bytes()
    lobby = new_lobby()
    assert wheel(lobby).guess("week")
    lobby.profile.remember(theme="light")
    (notice,) = notices_of(lobby)
    assert "newer version" in notice
    assert (home / "wordgame.db").read_bytes() == before


def test_a_migration_runs_whole_or_not_at_all(home, new_lobby, monkeypatch):
    wheel(new_lobby()).guess("week")
    step = ["CREATE TABLE later (x)", "not SQL"]
    monkeypatch.setattr(schema, "MIGRATIONS", [*MIGRATIONS, step])
    assert new_lobby().profile.database.has_failed
    assert sql(home, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    step.pop()
    assert list(new_lobby().resume().round.found) == ["week"]
    assert sql(home, "PRAGMA user_version") == [(len(MIGRATIONS) + 1,)]


def test_every_failure_is_told_and_what_is_left_unsaved_is_named(home, new_lobby, disk):
    lobby = new_lobby()
    told, seat = notices_of(lobby), wheel(lobby)
    for word, is_full in ("week", True), ("knee", False), ("knowledge", True):
        disk.is_full = is_full
        seat.guess(word)
    assert [notice.split(" ")[0] for notice in told] == ["Cannot", "Saving", "Cannot"]
    assert lobby.profile.database.close() == [
        "Word wheel, W1-KDGLNWEEO-4S0-K, 75 points (week, knee, knowledge)"
    ]


def test_all_that_failed_is_saved_on_leaving_if_there_is_room_by_then(new_lobby, disk):
    lobby = new_lobby()
    tiles(lobby, "team", min_length=4).end()
    disk.is_full = True
    ended = wheel(lobby)
    ended.guess("week")
    ended.end()
    wheel(lobby, "snitdefic").guess("find")
    lobby.profile.remember(theme="light")
    practice_of(lobby).answer("team")
    disk.is_full = False
    assert lobby.profile.database.close() == []
    later = new_lobby()
    assert [(s.finished, s.score) for s in later.profile.rounds.latest(2)] == [
        (False, 8),
        (True, 11),
    ]
    assert later.profile.settings.theme == "light" and len(later.profile.cards_due()) == 9


def test_a_reader_holds_up_no_save(home, new_lobby):
    lobby = new_lobby()
    told, seat = notices_of(lobby), wheel(lobby)
    seat.guess("week")
    with closing(sqlite3.connect(home / "wordgame.db")) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM moves").fetchall()
        seat.guess("knee")
        assert list(new_lobby().resume().round.found) == ["week", "knee"] and not told


def test_in_play_a_lock_is_waited_for_once_and_briefly(home, lobby, new_lobby, monkeypatch):
    lobby.profile.database.in_play = True
    told, seat = notices_of(lobby), wheel(lobby)
    seat.guess("week")
    waits, connect = [], sqlite3.connect
    with closing(connect(home / "wordgame.db")) as browser, monkeypatch.context() as patch:
        browser.execute("BEGIN EXCLUSIVE")
        patch.setattr(
            sqlite3, "connect", lambda *a, **k: waits.append(k["timeout"]) or connect(*a, **k)
        )
        assert seat.guess("knee").points and "locked" in told[0] and not seat.is_saved
        assert all(seat.guess(word).points for word in ["woke", "keen", "knew", "kneel"])
    assert sum(waits) <= 0.1 and len(told) == 1 and "locked" in told[0]
    lobby.profile.database.catch_up()
    assert len(new_lobby().resume().round.found) == 6


def test_an_old_database_can_be_read_while_it_cannot_be_migrated(home, new_lobby, disk):
    home.mkdir()
    shutil.copy(FIXTURES / "version-1.db", home / "wordgame.db")
    disk.is_full = True
    assert list(new_lobby().resume().round.found) == ["año"]
    assert (home / "wordgame.db").read_bytes() == (FIXTURES / "version-1.db").read_bytes()


def test_an_old_database_with_a_reader_on_it_is_waited_for_once(home, new_lobby, monkeypatch):
    home.mkdir()
    shutil.copy(FIXTURES / "version-1.db", home / "wordgame.db")
    waits, connect = [], sqlite3.connect

    def without_waiting(*arguments, timeout=0, **options):
        waits.append(timeout)
        return connect(*arguments, timeout=0, **options)

    monkeypatch.setattr(sqlite3, "connect", without_waiting)
    with closing(connect(home / "wordgame.db")) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM moves").fetchall()
        lobby = new_lobby()
        assert lobby.profile.rounds.stats().played == 2
    assert sum(map(bool, waits)) == 1


def test_two_games_keep_each_others_settings(new_lobby):
    one, two = new_lobby(), new_lobby()
    one.profile.remember(theme="light")
    two.profile.remember(joker=True)
    assert new_lobby().profile.settings == one.profile.settings._replace(joker=True)


def test_home_and_stats_never_scan_the_table_of_rounds(home, lobby, monkeypatch):
    wheel(lobby).end()
    statements, connect = [], sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(statements.append)
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", traced)
        lobby.profile.rounds.stats()
        lobby.profile.rounds.unfinished(5)
        lobby.profile.rounds.latest(5)
        lobby.profile.cards_due()
        wheel(lobby)
    queries = [text for text in statements if text.startswith("SELECT")]
    assert len(queries) > 10
    for query in queries:
        steps = [step[-1] for step in sql(home, f"EXPLAIN QUERY PLAN {query}")]
        assert all("INDEX" in step for step in steps if step.startswith("SCAN")), query


def test_a_run_that_ends_with_anything_unsaved_says_so_and_exits_1(run, warm_home):
    run("name", "Sam")
    with closing(sqlite3.connect(warm_home / "wordgame.db")) as browser:
        browser.execute("BEGIN EXCLUSIVE")
        done = run("wheel", "--letters", "ndeokgelw", "--plain", stdin="week\n", status=1)
    assert "WEEK +11" in done.stdout and "It is not saved yet." in done.stdout
    assert "Not saved: Word wheel" in done.stderr


def test_resume_does_not_trust_a_clock_that_was_set_ahead(lobby, time):
    time.passes(days=400)
    wheel(lobby).guess("week")
    time.passes(days=-400)
    tiles(lobby, "rcea*").guess("care")
    assert list(lobby.resume().round.found) == ["care"]


def test_a_round_of_a_newer_mode_is_passed_over_and_kept(home, lobby, new_lobby):
    wheel(lobby).end()
    tiles(lobby, "rcea*").guess("care")
    code = "Z1-CRAE-4S0-" + codes._check_character("z1crae4s0").upper()
    sql(home, "UPDATE rounds SET mode = 'zigzag', code = ? WHERE id = 2", code)
    rounds = (later := new_lobby()).profile.rounds
    assert (len(list(rounds.every_one())), len(rounds.latest(9)), rounds.unfinished(9)) == (
        1,
        1,
        [],
    )
    assert not later.profile.database.damage and sql(home, "SELECT count(*) FROM rounds") == [(2,)]


def refusing(monkeypatch, refuse):
    """Each statement is first shown to `refuse`, with those that its connection has run."""

    class Connection(sqlite3.Connection):
        def execute(self, statement, *values):
            earlier = vars(self).setdefault("earlier", [])
            if code := refuse(statement, earlier):
                error = sqlite3.OperationalError("refused")
                error.sqlite_errorcode = code
                raise error
            earlier.append(statement)
            return super().execute(statement, *values)

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Connection))


def test_saving_works_with_no_shared_memory(home, new_lobby, monkeypatch):
    wheel(new_lobby()).guess("week")

    def without_shared_memory(statement, earlier):
        is_exclusive = any("locking_mode" in each for each in [*earlier, statement])
        return None if is_exclusive or "ATTACH" in statement else sqlite3.SQLITE_IOERR_SHMMAP

    refusing(monkeypatch, without_shared_memory)
    lobby = new_lobby()
    lobby.resume().guess("knee")
    assert list(new_lobby().resume().round.found) == ["week", "knee"] and not notices_of(lobby)


def test_an_error_from_a_healthy_database_is_not_called_damage(home, lobby, monkeypatch):
    wheel(lobby).end()
    refusing(monkeypatch, lambda statement, _: "INTO cards" in statement and sqlite3.SQLITE_ERROR)
    practice_of(lobby).give_up()
    (notice,) = notices_of(lobby)
    assert "refused" in notice and not list(home.glob("damaged-*"))


@posix_only
def test_a_read_only_copy_is_read_whole_with_its_log(run, warm_home, tmp_path):
    run("name", "Sam")
    with closing(sqlite3.connect(warm_home / "wordgame.db")) as browser:
        browser.execute("SELECT count(*) FROM rounds").fetchall()
        for _ in range(2):
            run("tiles", "--plain")
        copy = shutil.copytree(warm_home, tmp_path / "copy", ignore=lambda *_: ["wordgame.db-shm"])
    for path in copy, *copy.rglob("*"):
        path.chmod(0o555)
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.getuid() == 0 else []
    done = subprocess.run(
        [*as_a_user, WORDGAME, "history", "--json"],
        env=os.environ | {"WORDGAME_HOME": str(copy)},
        capture_output=True,
        text=True,
    )
    assert (len(json_lines(done)), done.stderr, done.returncode) == (2, "", 0)
