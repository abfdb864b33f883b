import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.helpers import posix_only
from wordgame.errors import InputError
from wordgame.store.word_files import WordFiles


def change(home, wanted, words):
    WordFiles(home, dict).change("en", "", wanted, words)


def load(home):
    return WordFiles(home, dict).load("en")


def test_a_word_is_in_one_file_at_most(home):
    change(home, "allow", ["Café", "yeet"])
    change(home, "block", ["café"])
    assert load(home) == ({"yeet"}, {"café"})
    change(home, "forget", ["café", "yeet"])
    assert load(home) == (set(), set())


def test_a_word_that_differs_by_an_accent_is_another_word(run, tmp_path):
    (spanish := tmp_path / "spanish.txt").write_text("año\ncaño\n", "utf-8")
    own = "--dict", spanish, "--keep-letters", "ñ"
    run("words", "block", "año", *own)
    assert "spelled differently: año" in run("words", "allow", "ano", *own).stderr
    assert run("words", "list", *own).stdout.split() == ["ano", "caño"]


def test_allowing_a_word_lifts_a_block_on_its_accented_spelling(run):
    run("words", "block", "café")
    assert "cafe" not in run("solve", "cafe").stdout.split()
    run("words", "allow", "cafe")
    assert "cafe" in run("solve", "cafe").stdout.split()


def test_a_file_edited_by_hand_keeps_its_other_lines(home):
    home.mkdir()
    (home / "allowed.txt").write_bytes("# mine\r\nNaïve  # why not\r\ntwo words".encode("utf-16"))
    change(home, "allow", ["yeet"])
    assert load(home).allowed == {"naïve", "yeet"}
    assert "# mine\nNaïve  # why not\ntwo words\n" in (home / "allowed.txt").read_text("utf-8")


def test_one_bad_word_changes_nothing(home):
    with pytest.raises(InputError, match="'a-b' is not a word"):
        change(home, "allow", ["yeet", "a-b"])
    assert not home.exists()


def test_changes_made_at_once_are_all_kept(home):
    words = ["aa", "bb", "cc", "dd", "ee", "ff"]
    with ThreadPoolExecutor(len(words)) as pool:
        list(pool.map(lambda word: change(home, "allow", [word]), words))
    assert load(home).allowed == set(words)


def test_forgetting_a_word_leaves_the_rest_of_its_line(home):
    home.mkdir()
    path = home / "blocked.txt"
    path.write_text("año, damp, two words  # ugh\nmoist # worse\nwet\n", "utf-8")
    change(home, "forget", ["damp", "ano", "moist", "wet"])
    assert path.read_text("utf-8") == "año, two words  # ugh\n# worse\n"


def test_valid_utf_8_is_never_read_as_anything_else(home):
    words = ["zwanglosigkeit", "invaliditätsversicherung", "leichtfüßigkeit"]
    change(home, "allow", words)
    change(home, "allow", ["yeet"])
    assert (home / "allowed.txt").read_text("utf-8").split() == [*words, "yeet"]


@posix_only
def test_a_private_file_stays_private_and_a_link_stays_a_link(home, tmp_path):
    home.mkdir()
    (tmp_path / "mine.txt").touch(mode=0o600)
    (home / "allowed.txt").symlink_to(tmp_path / "mine.txt")
    change(home, "allow", ["yeet"])
    assert (tmp_path / "mine.txt").read_text() == "yeet\n"
    assert (tmp_path / "mine.txt").stat().st_mode & 0o777 == 0o600


def test_words_belong_to_one_language_or_list(run, small_list):
    run("words", "block", "pain")
    run("words", "allow", "napi")
    run("words", "allow", "ipan", "--language", "fr")
    run("words", "allow", "pnai", "--dict", small_list)
    english, french, own = (
        set(run("solve", "pain", "--exact", *options).stdout.split())
        for options in ([], ["--language", "fr"], ["--dict", small_list])
    )
    mine = {"pain", "napi", "ipan", "pnai"}
    assert (english & mine, french & mine, own) == ({"napi"}, {"pain", "ipan"}, {"pnai"})


def test_a_list_keeps_its_words_when_it_is_edited_or_moved(run, small_list):
    run("words", "allow", "pnai", "--dict", small_list)
    moved = shutil.copy(small_list, small_list.with_name("moved.txt"))
    small_list.write_text(small_list.read_text() + "\nzebra")
    for path in small_list, moved:
        assert run("solve", "pain", "--dict", path).stdout == "pnai\n"
