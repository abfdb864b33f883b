import shutil
from random import Random

import pytest

from tests.helpers import FIXTURES, lobby_in, practice_of, sql, tiles, wheel
from wordgame.game.daily import Daily
from wordgame.game.modes import WHEEL
from wordgame.game.rules import RuleOptions
from wordgame.play.outcome import Outcome

PAGE = 4096
FOUND = ["find", "dine", "disinfect"]


def everything(lobby):
    """As `history` and `practice` read it."""
    lobby.profile.database.keep_copy()
    rounds = {r.name: list(r.round.found) for r in lobby.profile.rounds.every_one()}
    query = "SELECT letters, misses, memory FROM cards"
    cards = lobby.profile.database.read(lambda db: set(map(tuple, db.execute(query))), set())
    return rounds, cards


def files_in(home):
    return {path.relative_to(home) for path in home.rglob("*.db")}


@pytest.fixture(scope="module")
def hundred_rounds(tmp_path_factory, warm_cache):
    """A home, and what it held before its last sitting, which was killed, and after it."""
    home, rng = tmp_path_factory.mktemp("hundred"), Random(0)
    lobby = lobby_in(home, warm_cache, seed=1)
    for number in range(100):
        if number == 97:
            before = everything(lobby)
        seat = lobby.deal(RuleOptions(WHEEL, min_length=6).rules())
        seat.guess_all(answer.word for answer in rng.sample(seat.round.deal.goal, 2))
        seat.end()
    after = {r.name: list(r.round.found) for r in lobby.profile.rounds.every_one()}
    return home, before, after, set(sql(home, "SELECT letters, misses, memory FROM cards"))


@pytest.mark.parametrize("part", range(4))
def test_damage_to_any_page_loses_nothing_from_before_the_last_sitting(
    hundred_rounds, home, new_lobby, part
):
    original, (old_rounds, old_cards), all_rounds, all_cards = hundred_rounds
    content, rng = (original / "wordgame.db").read_bytes(), Random(part)
    for start in range(part * PAGE, len(content), 4 * PAGE):
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(original, home)
        filler = rng.choice([b"\0", bytes(PAGE), rng.randbytes(PAGE)])
        damaged = content[:start] + filler + content[start + len(filler) :]
        (home / "wordgame.db").write_bytes(damaged)
        lobby = new_lobby()
        rounds, cards = everything(lobby)
        said = lobby.profile.database.damage
        assert old_rounds.items() <= rounds.items() <= all_rounds.items(), start
        assert {card[0] for card in old_cards} <= {card[0] for card in cards}, start
        assert files_in(original) <= files_in(home)
        if said:
            assert f"{len(rounds)} rounds could be kept" in said
            assert [path.read_bytes() for path in home.glob("damaged-*.db")] == [damaged]
        assert (
            rounds == all_rounds
            or "rounds" in said.partition("Later")[2]
            or (f"{100 - len(rounds)} could not be read" in said)
        )
        assert cards == all_cards or "practice cards" in said


@pytest.fixture
def saved(home, lobby):
    """The bytes of a database with a finished round, an open one, a daily, cards and settings."""
    ended = wheel(lobby)
    ended.guess_all(["week", "kneel"])
    ended.end()
    practice_of(lobby).give_up()
    lobby.profile.remember(theme="light")
    tiles(lobby, "rcea*").guess("reach")
    lobby.daily(Daily(lobby.profile.today), "easy").guess_all(FOUND)
    lobby.profile.database.close()
    return (home / "wordgame.db").read_bytes()


def found_in_each(lobby):
    return [list(record.round.found) for record in lobby.profile.rounds.every_one()]


@pytest.mark.parametrize(
    "text",
    [b"QLite format", b"REATE TABLE moves", b"lapsed REAL", b'isinfect","goal"', b'"values"'],
)
def test_damage_is_set_aside_and_every_round_is_restored(home, saved, new_lobby, text):
    (home / "wordgame.db").write_bytes(saved.replace(text, b"?" + text[1:]))
    lobby = new_lobby()
    assert found_in_each(lobby) == [["week", "kneel"], ["reach"], FOUND]
    assert lobby.daily(Daily(lobby.profile.today)).guess("dice").points == 7
    (aside,) = home.glob("damaged-*.db")
    assert "3 rounds could be kept" in lobby.profile.database.damage
    assert lobby.profile.database.damage.endswith(f"set aside as {aside}")
    assert new_lobby().profile.settings.theme == "light" and lobby.profile.cards_due()


def test_a_file_cut_to_nothing_is_restored_but_a_deleted_one_is_a_fresh_start(
    home, saved, new_lobby
):
    (home / "wordgame.db").write_bytes(b"")
    assert len(found_in_each(new_lobby())) == 3
    (home / "wordgame.db").unlink()
    wheel(lobby := new_lobby()).end()
    lobby.profile.database.close()
    assert found_in_each(new_lobby()) == [[]]


def test_damage_inside_an_old_deal_never_reaches_the_copies(home, saved, new_lobby):
    sql(home, "UPDATE deals SET answers = '!' WHERE round = 1")
    for _ in range(5):
        lobby = new_lobby()
        tiles(lobby, "team").end()
        lobby.profile.database.close()
    assert found_in_each(new_lobby())[0] == ["week", "kneel"]


def test_a_repair_brings_back_no_discarded_round_and_keeps_later_moves(home, saved, new_lobby):
    lobby = new_lobby()
    lobby.daily(Daily(lobby.profile.today)).guess("dice")
    lobby.reopen(lobby.profile.rounds.unfinished(2)[1].name).discard()
    sql(home, "UPDATE deals SET answers = '!' WHERE round = 1")
    lobby = new_lobby()
    assert found_in_each(lobby) == [["week", "kneel"], [*FOUND, "dice"]]
    assert "2 rounds could be kept. Nothing is missing." in lobby.profile.database.damage


def test_a_killed_game_is_copied_in_the_background_at_the_next_start(home, new_lobby):
    wheel(new_lobby()).guess("week")
    database = new_lobby().profile.database
    database.keep_copy_in_background()
    database._copier.join()
    (home / "wordgame.db").write_bytes(b"not a database" * 999)
    assert found_in_each(new_lobby()) == [["week"]]


def test_an_unchanged_file_is_not_copied_again(home, saved, new_lobby):
    new_lobby().profile.database.close()
    assert [path.name for path in (home / "copies").iterdir()] == ["wordgame-1.db"]


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("seed", range(2))
def test_after_any_flipped_bit_and_with_no_copy_the_game_plays(
    home, saved, new_lobby, version, seed
):
    content = saved if version == 3 else (FIXTURES / f"version-{version}.db").read_bytes()
    rng, in_use = Random(seed), [place for place, byte in enumerate(content) if byte]
    for place in rng.sample(range(100), 5) + rng.sample(in_use, 25):
        shutil.rmtree(home)
        home.mkdir()
        damaged = bytearray(content)
        damaged[place] ^= 1 << rng.randrange(8)
        (home / "wordgame.db").write_bytes(damaged)
        lobby = new_lobby()
        is_newer = 3 < int.from_bytes(damaged[60:64]) < 1 << 16  # and so it is left untouched
        found_in_each(lobby)
        lobby.profile.rounds.stats()
        lobby.profile.rounds.latest(9)
        if (practice := practice_of(lobby)).left:
            practice.give_up()
        seat = lobby.deal(RuleOptions(WHEEL).rules())
        assert seat.guess(seat.round.deal.prize.word).points
        seat.end()
        assert Outcome(lobby, seat).share_text
        assert is_newer or not lobby.profile.database.close(), place
        assert is_newer or new_lobby().reopen(seat.record.name).round.score == seat.round.score
        assert bool(list(home.glob("damaged-*.db"))) == bool(lobby.profile.database.damage)
