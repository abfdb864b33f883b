from concurrent.futures import ThreadPoolExecutor

import pytest

from wordgame.errors import InputError
from wordgame.store import choices


def test_a_word_is_in_one_file_at_most(home):
    choices.rule(home, "allow", ["Café", "yeet"])
    choices.rule(home, "block", ["cafe"])
    assert choices.load(home) == ({"yeet"}, {"cafe"})
    choices.rule(home, "forget", ["cafe", "yeet"])
    assert choices.load(home) == (set(), set())


def test_a_file_edited_by_hand_keeps_its_other_lines(home):
    home.mkdir()
    (home / "allowed.txt").write_bytes("# mine\r\nNaïve  # why not\r\ntwo words".encode("utf-16"))
    choices.rule(home, "allow", ["yeet"])
    assert choices.load(home).allowed == {"naïve", "yeet"}
    assert "# mine\nNaïve  # why not\ntwo words\n" in (home / "allowed.txt").read_text("utf-8")


def test_one_bad_word_changes_nothing(home):
    with pytest.raises(InputError, match="'a-b' is not a word"):
        choices.rule(home, "allow", ["yeet", "a-b"])
    assert not home.exists()


def test_changes_made_at_once_are_all_kept(home):
    words = ["aa", "bb", "cc", "dd", "ee", "ff"]
    with ThreadPoolExecutor(len(words)) as pool:
        list(pool.map(lambda word: choices.rule(home, "allow", [word]), words))
    assert choices.load(home).allowed == set(words)


def test_a_line_can_hold_several_words(home):
    home.mkdir()
    (home / "blocked.txt").write_text("año, damp, moist", "utf-8")
    choices.rule(home, "forget", ["damp", "ano"], keep="ñ")
    assert choices.load(home).blocked == {"año", "moist"}
