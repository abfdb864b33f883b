"""Anagrams of phrases, against brute force, published counts and Debian's `an`."""

import re
import shutil
import subprocess
import tracemalloc
from collections import Counter
from itertools import chain, islice
from pathlib import Path
from random import Random

import pytest

from tests.helpers import index_of
from wordgame.errors import InputError
from wordgame.words import bundled
from wordgame.words.solving.anagrams import search, stages
from wordgame.words.solving.anagrams.finder import AnagramQuery, anagram_batches

AMERICAN = Path("/usr/share/dict/american-english")
AN = shutil.which("an") or shutil.which("an", path="/usr/games")
HAMLET = (
    "To be or not to be: that is the question, whether tis nobler in the mind to suffer "
    "the slings and arrows of outrageous fortune"
)


def anagrams(index, phrase, on_stall=lambda: None, **asked):
    batches = anagram_batches(index, phrase, AnagramQuery(**asked), on_stall=on_stall)
    return chain.from_iterable(batches)


def in_order(sets):
    """A list, so that a set given twice shows."""
    return sorted(sorted(words) for words in sets)


def brute_force(words, letters):
    """Every set, by trying each word in turn. It shares no code with the game."""
    if not letters:
        return [[]]
    held = Counter(letters)
    words = [word for word in words if Counter(word) <= held]
    return [
        [word, *rest]
        for place, word in enumerate(words)
        for rest in brute_force(words[place:], "".join((held - Counter(word)).elements()))
    ]


def random_cases(rng):
    """Few letters make many anagrams, and many repeats of a word."""
    for _ in range(20):
        alphabet = "aeñst"[: rng.randint(2, 5)]
        words = sorted({"".join(rng.choices(alphabet, k=rng.randint(1, 5))) for _ in range(16)})
        index = index_of(words, keep="ñ")
        for _ in range(24):
            yield words, index, "".join(rng.choices(alphabet, k=rng.randint(1, 13)))


@pytest.mark.parametrize("is_cramped", [False, True])
def test_random_lists_give_the_same_sets_as_brute_force(monkeypatch, is_cramped):
    if is_cramped:  # so that searches stall, and what was remembered is often dropped
        monkeypatch.setattr(stages, "_LONG_TURN", 3)
        monkeypatch.setattr(stages, "_SHORT_TURN", 2)
        monkeypatch.setattr(search, "_MEMORY_BYTES", 2000)
    rng, total, stalls = Random(1), 0, []
    for words, index, phrase in random_cases(rng):
        max_words, shortest = rng.choice([None, None, 1, 2, 4]), rng.choice([1, 1, 2, 3])
        expected = [
            found
            for found in brute_force([word for word in words if len(word) >= shortest], phrase)
            if max_words is None or len(found) <= max_words
        ]
        found = anagrams(
            index, phrase, lambda: stalls.append(1), max_words=max_words, min_length=shortest
        )
        assert in_order(found) == in_order(expected), (words, phrase)
        total += len(expected)
    assert total > 1000 and bool(stalls) == is_cramped


@pytest.mark.parametrize("level", [None, "easy", "expert"])
def test_each_level_gives_all_its_sets_with_the_fewest_and_most_familiar_first(lexicon, level):
    easy, standard = (set(bundled.words(name)) for name in ("easy.txt", "standard.txt"))
    words = {None: standard, "easy": easy, "expert": set(bundled.words("accepted.txt"))}[level]
    words = [word for word in words if set(word) <= set("dormitory")]
    found = list(anagrams(lexicon, "dormitory", level=level, offensive=True))
    assert found and in_order(found) == in_order(brute_force(words, "dormitory"))
    ranks = [
        (len(each), not standard.issuperset(each), not easy.issuperset(each)) for each in found
    ]
    assert ranks == sorted(ranks)


@pytest.fixture(scope="module")
def american_words():
    if not AMERICAN.exists():
        pytest.skip("needs Debian's wamerican")
    words = re.findall("^[a-z]{3,}$", AMERICAN.read_text("utf-8"), re.MULTILINE)
    if len(words) != 63_737:
        pytest.skip("needs wamerican 2020.12.07, which the counts are for")
    return words


@pytest.fixture(scope="module")
def american(american_words):
    return index_of(american_words)


def test_the_published_counts(american):
    assert sum(1 for _ in anagrams(american, "clint eastwood")) == 31_220
    assert sum(1 for _ in anagrams(american, "william shakespeare", max_words=3)) == 545
    assert sum(1 for _ in anagrams(american, "william shakespeare")) == 1_461_701


@pytest.mark.skipif(not AN, reason="needs Debian's an")
@pytest.mark.parametrize("phrase", ["clint eastwood", "stop stop stop"])
def test_the_same_sets_as_an(american, american_words, tmp_path, phrase):
    (tmp_path / "words.txt").write_text("\n".join(american_words) + "\n")
    theirs = subprocess.check_output([AN, "-d", tmp_path / "words.txt", phrase], text=True)
    assert in_order(anagrams(american, phrase)) == in_order(map(str.split, theirs.splitlines()))


@pytest.mark.parametrize(
    "typed",
    [
        "Dirty Room!",
        "  DIRTY\tROOM?\n",
        "dïrty róóm",
        "di\u0308rty ro\u00adom",
        "“d’irty” – (r'oʼom)… ❤️",
    ],
)
def test_only_the_letters_of_a_phrase_count(typed):
    assert list(anagrams(index_of(["dormitory"]), typed)) == [("dormitory",)]


def test_a_kept_letter_is_a_tile_of_its_own_and_other_accents_are_spelled():
    index = index_of(["año", "ano", "él"], keep="ñ")
    assert in_order(anagrams(index, "Leoña")) == [["año", "él"]]


def test_included_words_come_first_need_not_be_listed_and_count_as_words():
    index = index_of(["act", "ion", "action"])
    asked = {"including": ("O'Ld,", "West")}
    assert list(anagrams(index, "Clint Eastwood", max_words=3, **asked)) == [
        ("o'ld", "west", "action")
    ]
    assert len(list(anagrams(index, "Clint Eastwood", **asked))) == 2
    assert list(anagrams(index, "Clint Eastwood", max_words=2, **asked)) == []
    assert list(anagrams(index, "slowed t", including=("old west",))) == [("old", "west")]


@pytest.mark.parametrize(
    ("phrase", "asked", "cause"),
    [
        ("?!", {}, "no letters"),
        ("R2D2", {}, "'2' in 'R2D2' is not a letter"),
        ("ca*", {}, "no jokers"),
        ("ca\x1bb", {}, r"'\\x1b'"),
        ("a" * 129, {}, "129 letters, and the limit is 128"),
        ("a" + " " * 1000, {}, "limit is 1,000 characters"),
        ("cab", {"including": ("abba",)}, "short of BA"),
        ("cab", {"including": ("",)}, "no letters"),
        ("cab", {"including": ("a b",), "max_words": 1}, "2 words to include"),
        ("cab", {"max_words": 0}, "at least 1"),
        ("cab", {"level": "easy"}, "bundled lexicon"),
    ],
)
def test_bad_input_is_refused_before_any_search(phrase, asked, cause):
    with pytest.raises(InputError, match=cause):
        anagram_batches(index_of(["cab"]), phrase, AnagramQuery(**asked))


@pytest.mark.parametrize(
    "phrase",
    [
        HAMLET,
        "how much wood would a woodchuck chuck if a woodchuck could chuck wood",
        "the quick brown fox jumps over the lazy dog " * 2,
        "east" * 32,
    ],
)
def test_a_phrase_too_long_to_finish_gives_true_answers(lexicon, phrase):
    found = in_order(islice(anagrams(lexicon, phrase), 500))
    assert len(set(map(tuple, found))) == 500
    letters = sorted(re.findall("[a-z]", phrase.lower()))
    assert all(sorted("".join(words)) == letters for words in found)


@pytest.mark.parametrize(("answers", "is_passed_over"), [(0, True), (500, False)])
def test_a_slow_stage_is_waited_for_only_if_answers_have_been_given(
    monkeypatch, answers, is_passed_over
):
    monkeypatch.setattr(stages, "_LONG_TURN", 10)
    slow = [("early",)] * answers + [search.STEP] * 35 + [("slow",)]
    found = list(chain(*stages.in_turns([iter(slow), iter([("later",)])], lambda: None)))
    assert found[answers:] == (
        [("later",), ("slow",)] if is_passed_over else [("slow",), ("later",)]
    )


def test_a_word_may_be_used_as_often_as_the_letters_allow():
    found = anagrams(index_of(["a", "aa"]), "a" * 128)
    assert list(found) == [
        ("aa",) * pairs + ("a",) * (128 - 2 * pairs) for pairs in range(64, -1, -1)
    ]


def test_memory_stays_level_as_a_search_goes_on(lexicon, monkeypatch):
    monkeypatch.setattr(stages, "_LONG_TURN", 1000)
    monkeypatch.setattr(search, "_MEMORY_BYTES", 100_000)
    found = anagrams(lexicon, "william shakespeare")
    next(found)
    tracemalloc.start()
    try:
        assert sum(1 for _ in islice(found, 30_000)) == 30_000
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 1_500_000
