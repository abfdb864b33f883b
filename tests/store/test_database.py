import sqlite3
from contextlib import closing

import pytest

from tests.helpers import wheel
from wordgame.errors import WordgameError
from wordgame.store import database, history
from wordgame.store.schema import MIGRATIONS


def notices_of(session):
    told = []
    session.database.tell_with(told.append)
    return told


def sql(home, statement):
    with closing(sqlite3.connect(home / "wordgame.db")) as connection, connection:
        return connection.execute(statement).fetchall()


def test_a_home_that_cannot_be_written_still_plays_says_so_once_and_catches_up(home, new_session):
    home.write_text("a file where the folder should be")
    session = new_session()
    told, live = notices_of(session), wheel(session)
    assert live.guess("week") and live.guess("knee")
    assert len(told) == 1 and "Cannot save" in told[0]
    home.unlink()
    live.guess("woke")
    assert list(new_session().resume().round.found) == ["week", "knee", "woke"]


@pytest.mark.parametrize(
    "damage", [lambda data: b"not a database" * 99, lambda data: data[:4096] + b"\xff" * len(data)]
)
def test_a_damaged_database_is_set_aside_and_the_round_goes_on(home, session, new_session, damage):
    told, live = notices_of(session), wheel(session)
    live.guess("week")
    damaged = damage((home / "wordgame.db").read_bytes())
    (home / "wordgame.db").write_bytes(damaged)
    live.guess("knee")
    (aside,) = home.glob("damaged-*.db")
    assert aside.read_bytes() == damaged and str(aside) in told[0]
    assert list(new_session().resume().round.found) == ["week", "knee"]


def test_a_database_from_a_newer_version_is_left_untouched(home, new_session):
    wheel(new_session()).resume()
    sql(home, f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    before = (home / "wordgame.db").read_bytes()
    session = new_session()
    assert wheel(session).guess("week")
    session.remember(theme="light")
    (notice,) = notices_of(session)
    assert "newer version" in notice
    assert (home / "wordgame.db").read_bytes() == before


def test_a_migration_runs_whole_or_not_at_all(home, new_session, monkeypatch):
    wheel(new_session()).guess("week")
    step = ["CREATE TABLE later (x)", "not SQL"]
    monkeypatch.setattr(database, "MIGRATIONS", [*MIGRATIONS, step])
    assert new_session().database.has_failed
    assert sql(home, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    step.pop()
    assert list(new_session().resume().round.found) == ["week"]
    assert sql(home, "PRAGMA user_version") == [(len(MIGRATIONS) + 1,)]


def test_one_damaged_record_is_an_error_for_that_round_only(home, session):
    wheel(session).resume()
    sql(home, "UPDATE deals SET answers = '[[1'")
    with pytest.raises(WordgameError, match="damaged"):
        session.resume()
    assert history.stats(session.database, session.today).played == 1


def test_two_games_keep_each_others_settings(new_session):
    one, two = new_session(), new_session()
    one.remember(theme="light")
    two.remember(size=9)
    assert new_session().settings == one.settings._replace(size=9)


def test_home_and_stats_never_scan_the_table_of_rounds(home, session, monkeypatch):
    wheel(session).end()
    statements, connect = [], sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(statements.append)
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", traced)
        history.stats(session.database, session.today)
        history.unfinished(session.database, 5)
        history.latest(session.database, 5)
        session.cards_due()
        wheel(session)
    queries = [text for text in statements if text.startswith("SELECT")]
    assert len(queries) > 10
    for query in queries:
        assert "INDEX" in sql(home, f"EXPLAIN QUERY PLAN {query}")[0][-1], query
