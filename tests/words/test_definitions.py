import re

import pytest

from wordgame.words import bundled, clues
from wordgame.words.definitions import meanings
from wordgame.words.glossary import Glossary


def test_an_inflected_word_has_its_base_words_meaning():
    assert meanings("knives", "en")[0] in meanings("knife", "en")
    assert meanings("knives", "en")[0].describe("knives").startswith("(noun, from knife)")


@pytest.mark.parametrize(
    ("word", "grammar"),
    [
        ("knife", "noun"),
        ("knives", "noun, plural"),
        ("geese", "noun, plural"),
        ("walked", "verb, past tense"),
        ("wrote", "verb, past tense"),
        ("written", "verb, past participle"),
        ("writes", "verb, present tense"),
        ("penning", "verb, -ing form"),
        ("tallest", "adjective, superlative"),
        ("feudalise", "verb"),
    ],
)
def test_a_clue_names_the_form(word, grammar):
    assert grammar in [clues.grammar(meaning, word, "en") for meaning in meanings(word, "en")]


def test_the_search_reaches_both_ends_of_the_file_and_misses_cleanly():
    lines = bundled.path("en/definitions.tsv").read_text("utf-8").splitlines()
    assert meanings(lines[0].split("\t")[0], "en") and meanings(lines[-1].split("\t")[0], "en")
    assert (
        meanings("", "en")
        == meanings("aaaaaaa", "en")
        == meanings("zzzzzzz", "en")
        == meanings("зима", "en")
        == []
    )


def test_every_goal_word_has_a_clue_to_its_usual_sense_that_does_not_give_it_away():
    for word in bundled.words("standard.txt"):
        usual, text = meanings(word, "en")[0], (Glossary("en", {}).clue(word) or "").lower()
        assert text, word
        assert set(re.findall("[a-z]+", text.rpartition(") ")[2])) <= set(
            re.findall("[a-z]+", usual.gloss.lower())
        ), word
        for secret in word, usual.base:
            assert secret not in (text if len(secret) > 2 else re.findall("[a-z]+", text)), word


def test_the_list_with_definitions_is_a_word_a_tab_and_its_first_meaning(run):
    lines = run("words", "list", "--define").stdout.splitlines()
    listed = dict(line.split("\t") for line in lines)
    assert list(listed) == run("words", "list").stdout.split()
    assert listed["knives"].startswith("(noun, from knife) ") and "" in listed.values()
    for word in "knives", "saw", "zebra":
        assert run("define", word).stdout.splitlines()[0] == f"{word} {listed[word]}"


@pytest.mark.parametrize(
    ("language", "word", "origin"),
    [
        ("fr", "mangeaient", "verb, from manger"),
        ("fr", "irions", "verb, from aller"),
        ("fr", "heureuses", "adjective, from heureux"),
        ("fr", "commencerions", "verb, from commencer"),
        ("fr", "côtes", "noun, from côte"),
        ("nl", "liep", "verb, from lopen"),
    ],
)
def test_an_inflected_word_shows_its_headwords_meaning(language, word, origin):
    first = meanings(word, language)[0]
    assert first.origin(word) == origin
    assert first in meanings(first.base, language)


def test_a_stem_with_another_words_ending_has_no_meaning():
    assert meanings("mangissons", "fr") == meanings("mang", "fr") == []


def test_two_words_with_the_same_tiles_keep_their_own_meanings(run):
    assert "mer" in meanings("côte", "fr")[0].gloss
    assert "mer" not in meanings("côté", "fr")[0].gloss
    lines = run("define", "côte", "--language", "fr").stdout.splitlines()
    assert lines[0].startswith("côte (noun) ")
    assert any(line.startswith("côté (noun) ") for line in lines)
    assert "Also côte: (noun) " in Glossary("fr", {}).definition("côté")


def test_a_lists_own_gloss_comes_without_other_spellings():
    assert Glossary("fr", {"côté": "side"}).definition("côté") == "side"


def test_define_keeps_the_spelling_of_a_word_that_the_list_lacks(run):
    first = run("define", "brócolu", "--language", "es").stdout.splitlines()[0]
    assert first == "brócolu: no definition; it is not in the word list."
