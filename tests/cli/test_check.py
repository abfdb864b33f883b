"""`wordgame check`, and the meanings that the commands give for a player's own list."""

import pytest

from tests.helpers import FIXTURES
from wordgame.words import bundled

CLUB = "--dict", FIXTURES / "lists/club.txt"


def test_a_play_is_valid_only_if_every_word_is(run):
    assert run("check", "KNEEL", "cafe").stdout == "The play is valid.\n"
    assert run("check", "kneel", "zzqx", status=1).stdout == "The play is not valid.\n"


def test_the_failed_words_are_named_only_if_asked(run):
    play = "ox", "cat", "ELM", "dog", *CLUB
    unasked = run("check", *play, status=1)
    assert "cat" not in unasked.stdout + unasked.stderr
    assert run("check", "--which", *play, status=1).stdout.endswith(": cat, dog\n")


def test_a_list_is_judged_whole_and_without_the_words_ruled_on_in_english(run, tmp_path):
    offensive = bundled.words(bundled.OFFENSIVE_WORDS)[0]
    (own := tmp_path / "club.txt").write_text(f"cat\ndog\n{offensive}\n")
    run("words", "block", "cat")
    run("words", "allow", "hen")
    run("check", "cat", offensive, "--dict", own)
    run("check", "hen", "--dict", own, status=1)


def test_a_list_is_judged_with_the_words_allowed_and_blocked_in_it(run, tmp_path):
    (own := tmp_path / "club.txt").write_text("cat\ndog\n")
    run("words", "block", "cat", "--dict", own)
    run("words", "allow", "zzqx", "--dict", own)
    assert run("check", "--which", "cat", "zzqx", "--dict", own, status=1).stdout.endswith(
        ": cat\n"
    )
    assert run("check", "--which", "cat", "zzqx", status=1).stdout.endswith(": zzqx\n")


def test_the_bundled_lexicon_is_judged_as_the_player_has_changed_it(run):
    run("words", "block", "cat")
    run("words", "allow", "zzqx")
    assert run("check", "--which", "cat", "zzqx", status=1).stdout.endswith(": cat\n")


def test_the_lists_alphabet_applies(run):
    turkish = "--dict", FIXTURES / "lists/turkish.txt", "--language", "tr"
    run("check", "IŞIK", *turkish)
    run("check", "işik", *turkish, status=1)


@pytest.mark.parametrize("typed", [(), ("c4t",)])
def test_bad_usage_is_no_verdict(run, typed):
    assert run("check", *typed, status=2).stdout == ""


def test_a_lists_own_gloss_comes_before_the_bundled_one(run, tmp_path):
    (own := tmp_path / "law.txt").write_text("aliener - one who [b]transfers\nlantern\n")
    defined = run("define", "aliener", "--dict", own).stdout
    assert defined == "aliener: one who [b]transfers\n"
    listed = run("words", "list", "--define", "--dict", own).stdout.splitlines()
    assert listed[0] == "aliener\tone who [b]transfers"
    assert listed[1].startswith("lantern\t(noun")


def test_a_word_is_not_given_the_definition_of_another_spelling(run, tmp_path):
    (own := tmp_path / "french.txt").write_text("côte\npêche\ntablé\n", "utf-8")
    french = "--dict", own, "--language", "fr"
    assert run("define", "cote", *french).stdout.startswith("côte (noun) bord de la mer")
    assert "no definition" in run("define", "table", *french).stdout
    listed = run("words", "list", "--define", *french).stdout.splitlines()
    assert listed[2] == "tablé\t" and listed[1].startswith("pêche\t(noun) fruit")
