"""The committed German files, and what the game shows of them."""

import re
import unicodedata
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from wordgame.game.deal import solve_puzzle
from wordgame.game.modes import TILES
from wordgame.game.round import Refused, Round
from wordgame.game.rules import RuleOptions
from wordgame.words.definitions import meanings
from wordgame.words.folding import alphabetical, fold
from wordgame.words.indexing.loading import load_index
from wordgame.words.player_words import NO_PLAYER_WORDS
from wordgame.words.sources import bundled_source

DATA = Path(__file__).resolve().parents[2] / "data" / "de"
UMLAUTS = "äöü"


@cache
def text(name):
    return (DATA / name).read_bytes().decode()


@cache
def words(name):
    return frozenset(text(f"{name}.txt").split())


@cache
def keys(name):
    return fold(text(f"{name}.txt"), UMLAUTS).split()


def rows(name):
    return [line.split("\t") for line in text(name).splitlines()]


@pytest.fixture(scope="module")
def round_on(tmp_path_factory):
    index = load_index(bundled_source("de"), tmp_path_factory.mktemp("german"))

    def round_on(letters):
        puzzle = RuleOptions(TILES).puzzle(letters, None, UMLAUTS)
        return Round(solve_puzzle(index, puzzle, NO_PLAYER_WORDS), [])

    return round_on


@pytest.mark.parametrize(
    "name", ["accepted", "headwords", "standard", "easy", "s-forms", "offensive"]
)
def test_a_list_has_one_word_for_each_key_in_order(name):
    assert unicodedata.is_normalized("NFC", text(f"{name}.txt"))
    assert all(word[1:] == word[1:].lower() for word in words(name))
    assert re.fullmatch("[a-zäöü]+", "".join(keys(name)))
    assert all(a < b for a, b in pairwise(map(alphabetical, keys(name))))


def test_the_levels_nest_and_ask_for_nothing_offensive():
    assert words("easy") < words("standard") < words("headwords") < words("accepted")
    assert set(keys("offensive")).isdisjoint(keys("headwords"))
    assert sum(len(key) == 9 for key in keys("easy")) > 500


@pytest.mark.parametrize(
    ("name", "examples"),
    [
        ("easy", "Haus Straße Mädchen Fuß Richtung gehen schön schon groß und Kinder"),
        ("standard", "Pfote Ameise Teddybär Eidechse Schildkröte Bier Mord"),
        ("accepted", "ging gegangen schönsten Häusern Kräften Vögeln Tattoo Alpaka Kokos Abwasch"),
        ("s-forms", "Häuser Äpfel Autos Museen"),
    ],
)
def test_a_list_holds(name, examples):
    assert set(examples.split()) - words(name) == set()


@pytest.mark.parametrize(
    ("name", "examples"),
    [
        ("accepted", "berlin goethe frankreich km usw adac xiv"),
        ("headwords", "hans bayern schweiz porsche nürnberger zugspitze ging schöne"),
        ("easy", "bier wodka kokain mord folter leiche kondom idiot zigarette"),
        ("offensive", "marsch barsch nachbarschaft honigglas sandwichs broschüren vögeln"),
    ],
)
def test_a_list_lacks(name, examples):
    assert set(examples.split()) & set(keys(name)) == set()


def test_slurs_and_obscenities_are_hidden_with_their_forms_and_compounds():
    examples = "neger zigeunern schwuchtel arschlöcher scheisswetter penis pornokino inzest"
    assert set(examples.split()) <= set(keys("offensive"))


def test_every_standard_word_is_defined_and_a_noun_has_its_capital():
    first = {key: pos for key, pos, _ in reversed(rows("definitions.tsv"))}
    for word in words("standard"):
        assert (first[fold(word, UMLAUTS)] in ("noun", "=noun")) == word[0].isupper(), word


def test_glosses_are_short_and_clean():
    offensive = set(keys("offensive"))
    for *_, gloss in rows("definitions.tsv") + rows("spellings.tsv"):
        assert 0 < len(gloss) <= 90
        assert offensive.isdisjoint(re.findall(r"\w+", fold(gloss, UMLAUTS))), gloss


@pytest.mark.parametrize(
    ("word", "part"),
    [("Hund", "tier"), ("Bank", "Sitz"), ("Häusern", "wohnen"), ("ging", "zu Fuß")],
)
def test_the_usual_sense_comes_first(word, part):
    assert part in meanings(word, "de")[0].describe(word)


@pytest.mark.parametrize("pair", ["essen Essen", "weg Weg", "arm Arm", "Masse Maße"])
def test_two_words_on_the_same_tiles_are_both_shown(pair):
    shown = {
        spelling for key, spelling, *_ in rows("spellings.tsv") if key == fold(pair.split()[0])
    }
    assert shown == set(pair.split())


@pytest.mark.parametrize(
    ("typed", "word"),
    [("bär", "Bär"), ("baer", "Bär"), ("bar", "bar"), ("fuß", "Fuß"), ("FUSS", "Fuß")],
)
def test_umlauts_and_sharp_s_are_typed_in_either_way(round_on, typed, word):
    assert round_on("bäarfuss").judge(typed).word == word


def test_a_plain_vowel_is_not_its_umlaut(round_on):
    assert isinstance(round_on("käseinr").judge("kase"), Refused)


def test_a_joker_leaves_the_capitals_alone(round_on):
    deal = round_on("h,a,u,s,*").deal
    assert [deal.shown(deal.by_key[key]) for key in ("haut", "raus")] == ["Haut", "raus"]


def test_the_dailies_skip_only_what_could_be_dealt_or_read():
    lines = text("../../corrections/de/daily-skip.txt").splitlines()
    skipped = {word for line in lines for word in line.partition("#")[0].split()}
    assert {word for word in skipped if len(fold(word)) == 9} <= words("standard")
