"""The committed French, Spanish and Dutch files, read directly."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from wordgame.words.folding import alphabetical, fold

DATA = Path(__file__).resolve().parents[2] / "data"
KEPT_LETTERS = {"fr": "", "es": "ñ", "nl": ""}
LISTS = ("accepted", "headwords", "standard", "easy", "s-forms", "offensive")
PARTS_OF_SPEECH = {
    *("noun", "verb", "adjective", "adverb"),
    *("preposition", "pronoun", "conjunction", "determiner", "interjection"),
}

each_language = pytest.mark.parametrize("code", KEPT_LETTERS)


@cache
def text(code, name):
    return (DATA / code / name).read_bytes().decode()


@cache
def words(code, name):
    return frozenset(text(code, f"{name}.txt").split())


@cache
def keys(code, name):
    return fold(text(code, f"{name}.txt"), KEPT_LETTERS[code]).split()


@cache
def definitions(code):
    lines = defaultdict(list)
    for row in text(code, "definitions.tsv").splitlines():
        key, pos, meaning = row.split("\t")
        lines[key].append((pos, meaning))
    return dict(lines)


@cache
def shared_spellings(code):
    lines = defaultdict(list)
    for row in text(code, "spellings.tsv").splitlines():
        _, spelling, pos, meaning = row.split("\t")
        lines[spelling].append((pos, meaning))
    return dict(lines)


def parts_defined(code, spelling):
    if spelling in shared_spellings(code):
        return dict(shared_spellings(code)[spelling])
    assert spelling in words(code, "accepted")
    return dict(definitions(code)[fold(spelling, KEPT_LETTERS[code])])


@each_language
@pytest.mark.parametrize("name", LISTS)
def test_a_list_has_one_plain_word_for_each_key_in_order(code, name):
    content = text(code, f"{name}.txt")
    assert content == unicodedata.normalize("NFC", content.lower())
    assert re.fullmatch(r"([a-zñ]{1,15}\n)+", fold(content, KEPT_LETTERS[code]))
    assert all(a < b for a, b in pairwise(map(alphabetical, keys(code, name))))


@each_language
def test_the_levels_nest_and_spell_alike(code):
    easy, standard, headwords = (words(code, name) for name in ("easy", "standard", "headwords"))
    assert easy < standard < headwords < words(code, "accepted")
    assert words(code, "s-forms") < words(code, "accepted")
    assert len(standard) > 14_000
    assert len(easy) > 0.45 * len(standard)
    assert sum(len(key) == 9 for key in keys(code, "easy")) > 500


@each_language
def test_no_level_asks_for_an_offensive_word(code):
    assert set(keys(code, "offensive")).isdisjoint(keys(code, "headwords"))
    unaccepted = words(code, "offensive") - words(code, "accepted")
    assert {fold(word, KEPT_LETTERS[code]) for word in unaccepted}.isdisjoint(
        keys(code, "accepted")
    )


@pytest.mark.parametrize(
    ("code", "name", "examples"),
    [
        ("fr", "easy", "faire chat vrai faux être maison plante œuf côté chevaux"),
        ("fr", "accepted", "à y mangeaient vînmes grandes parce vingt centimètres kiffer"),
        ("fr", "s-forms", "chats chevaux portes grandes"),
        ("fr", "offensive", "bougnoule youpins pédé salopes enculé"),
        ("es", "easy", "comer negro año niño vida casa para según abogado espada"),
        ("es", "accepted", "y fue comiéramos dímelo dándole vámonos gatito champiñones"),
        ("es", "s-forms", "casas luces jóvenes rojas"),
        ("es", "offensive", "sudaca maricones negrata coño putas"),
        ("nl", "easy", "huis water lopen ijs reden bel rij kinderen"),
        ("nl", "accepted", "u liep gelopen mooie huisje ideeën nederlands"),
        ("nl", "s-forms", "tafels kinderen steden ideeën huisjes musea"),
        ("nl", "offensive", "neger negers flikker mongool kut"),
        ("nl", "accepted", "emoji emojis influencer laadpaal haarlems zwitser roe koen eikel"),
        ("nl", "standard", "slurf kegel egel giraf beitel augurk emoji"),
        ("nl", "offensive", "penis vagina orgasme sperma verkrachting pornosite"),
    ],
)
def test_a_list_holds(code, name, examples):
    assert set(examples.split()) - words(code, name) == set()


@pytest.mark.parametrize(
    ("code", "name", "examples"),
    [
        ("fr", "accepted", "france km xiv etc janv qu"),
        ("fr", "headwords", "tintin jésus boy oublie mangeait heureuse"),
        ("fr", "s-forms", "temps souris manges"),
        ("fr", "offensive", "faire chat baiser fou pédale queue"),
        ("es", "accepted", "madrid km xiv etc pág dpto"),
        ("es", "headwords", "nasa garcía light llegado tiene roja perrito"),
        ("es", "s-forms", "crisis viernes comes"),
        ("es", "offensive", "comer negro cono concha fuelle"),
        ("nl", "accepted", "amsterdam km xiv vmbo without robert"),
        ("nl", "headwords", "jaap happy liep mooie huisje"),
        ("nl", "s-forms", "lopen soms gouden reden"),
        ("nl", "offensive", "negeren piste pot nicht poot"),
        ("nl", "offensive", "nazien hoera harpenist strontium pissebed kneuzen vinger"),
        ("nl", "headwords", "roe koen eikel bordeel kont"),
        ("nl", "easy", "seks condoom cocaïne dronken bier moord martelen zelfmoord idioot"),
    ],
)
def test_a_list_lacks(code, name, examples):
    assert set(examples.split()) & words(code, name) == set()


@each_language
def test_definitions_are_sorted_and_cover_only_inoffensive_words(code):
    defined = [row.partition("\t")[0] for row in text(code, "definitions.tsv").splitlines()]
    assert defined == sorted(defined)
    assert set(defined) <= set(keys(code, "accepted")) - set(keys(code, "offensive"))
    assert max(map(len, definitions(code).values())) <= 3


@each_language
def test_a_pointer_leads_to_a_gloss_of_its_part_of_speech(code):
    for lines in definitions(code).values():
        for pos, base in lines:
            if pos.startswith("="):
                assert pos[1:] in parts_defined(code, base)
    for row in text(code, "stems.tsv").splitlines():
        _, base, pos, _ = row.split("\t")
        assert pos in parts_defined(code, base)


@each_language
def test_glosses_are_short_and_clean(code):
    offensive = set(keys(code, "offensive"))
    for lines in *definitions(code).values(), *shared_spellings(code).values():
        for pos, gloss in lines:
            assert pos.removeprefix("=") in PARTS_OF_SPEECH
            assert 0 < len(gloss) <= 90
            assert not re.search(r"[][{}<>|]|^(pluriel d|meervoud van)", gloss)
            assert offensive.isdisjoint(re.findall(r"\w+", fold(gloss, KEPT_LETTERS[code]))), gloss


@each_language
def test_nearly_every_short_goal_word_is_defined(code):
    short = [key for key in keys(code, "standard") if len(key) <= 6]
    assert sum(key in definitions(code) for key in short) > 0.98 * len(short)


def test_every_dutch_goal_word_that_fits_a_wheel_is_defined():
    assert {key for key in keys("nl", "standard") if len(key) <= 9} - set(
        definitions("nl")
    ) == set()


@pytest.mark.parametrize(
    ("code", "key", "part"),
    [
        ("fr", "chat", "miaule"),
        ("fr", "juif", "religion"),
        ("fr", "femme", "être humain"),
        ("fr", "chevaux", "cheval"),
        ("nl", "huis", "wonen"),
        ("nl", "niet", "ontkent"),
        ("nl", "slurf", "olifant"),
        ("nl", "muis", "knaagdier"),
        ("nl", "reed", "rijden"),
        ("nl", "pannenkoek", "beslag"),
    ],
)
def test_the_usual_sense_comes_first(code, key, part):
    assert part in definitions(code)[key][0][1]
