import doctest
import multiprocessing
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import wordgame
from wordgame import Hooks, Lexicon, WordgameError


def test_the_documented_examples(warm_home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Path(__file__).parents[1] / "docs" / "library.md"
    text = page.read_text("utf-8").replace("```", "")
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "", "", 0))
    assert outcome.attempted > 10 and not outcome.failed


def test_the_public_surface():
    assert dir(wordgame) == ["Definition", "Hooks", "Lexicon", "Solution", "Wheel", "WordgameError"]
    assert all(getattr(wordgame, name).__doc__ for name in wordgame.__all__)


def test_solving_from_a_cached_index_imports_nothing_heavy(warm_home):
    program = "import sys, wordgame; wordgame.Lexicon.bundled().solve('rcea*'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "wordgame.api" in loaded and {"textual", "numpy", "rich", "click"}.isdisjoint(loaded)


def test_iteration_agrees_with_len_and_in(warm_home):
    words = Lexicon.from_words(["zeta", "ñu", "él", "nube", "oso"], language="es")
    assert list(words) == ["él", "nube", "ñu", "oso", "zeta"]
    english = Lexicon.bundled()
    assert len(set(english)) == len(english) and "shit" in set(english)


def test_match_fits_whole_words_and_takes_the_filters(warm_home):
    words = Lexicon.from_words(["cab", "cabin", "scab", "cub", "café"])
    assert words.match("C.B") == ["cab", "cub"]
    assert words.match("ca*", min_length=4, max_length=4) == ["café"]
    english = Lexicon.bundled()
    assert english.match("cats") == ["cats"] and english.match("cats", plurals=False) == []
    assert english.match("shit") == [] and english.match("shit", offensive=True) == ["shit"]


def test_hooks_of_any_letters():
    words = Lexicon.from_words(["cab", "tab", "abs", "scab", "cabs"])
    assert words.hooks("AB") == Hooks(front=("c", "t"), back=("s",))
    assert words.hooks("scab") == Hooks(front=(), back=())


def test_a_definition_has_its_headword_as_spelled(warm_home):
    assert Lexicon.bundled("fr").define("ELEVE")[0].headword == "élève"
    assert Lexicon.bundled("fr").define("côte")[0].headword == "côte"
    assert Lexicon.bundled().define("zzzq") == []


def test_anagrams_include_one_word_or_several():
    words = Lexicon.from_words(["action"])
    for including in "old west", ["old", "west"], iter(["old", "west"]):
        found = words.anagrams("Clint Eastwood", including=including)
        assert list(found) == [("old", "west", "action")]


def test_the_players_own_words_do_not_reach_the_library(run):
    run("words", "block", "reach")
    assert "reach" in [solution.word for solution in Lexicon.bundled().solve("reach")]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Lexicon.from_words([]), "no words"),
        (lambda: Lexicon.from_words("cab"), "not one string"),
        (lambda: Lexicon.from_file("absent.txt"), "no such file"),
        (lambda: Lexicon.from_words(["cab"]).solve("c4b"), "not a letter"),
        (lambda: Lexicon.from_words(["cab"]).solve("cab", level="easy"), "bundled lexicon"),
        (lambda: Lexicon.from_words(["cab"]).solve("cab", sort="size"), "Sort by"),
        (lambda: Lexicon.from_words(["cab"]).solve("cab", pattern="[ab"), "pattern"),
        (lambda: Lexicon.from_words(["cab"]).best_wheels(), "no word of 9 letters"),
        (lambda: Lexicon.from_words(["cab"]).anagrams("c4b"), "not a letter"),
        (lambda: Lexicon.from_words(["cab"]).match(""), "pattern"),
        (lambda: Lexicon.from_words(["cab"]).define("two words"), "not a word"),
        (lambda: Lexicon.from_words(["cab"]).hooks(""), "not a word"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(WordgameError, match=cause):
        call()


@pytest.mark.parametrize(
    "call",
    [
        lambda tiny: tiny.solve(None),
        lambda tiny: tiny.solve(["c", "a", "b"]),
        lambda tiny: tiny.solve("cab", centre=1),
        lambda tiny: tiny.solve("cab", pattern=b"c*"),
        lambda tiny: tiny.solve("cab", min_length="3"),
        lambda tiny: tiny.solve("cab", max_length="3"),
        lambda tiny: tiny.best_wheels(size="3"),
        lambda tiny: tiny.best_wheels(size=3, top=None),
        lambda tiny: tiny.anagrams(None),
        lambda tiny: tiny.anagrams("cab", including=[1]),
        lambda tiny: tiny.anagrams("cab", max_words="2"),
        lambda tiny: tiny.match(None),
        lambda tiny: tiny.define(None),
        lambda tiny: tiny.hooks(7),
        lambda tiny: Lexicon.from_words(["cab", 7]),
        lambda tiny: Lexicon.from_words(["cab"], keep_letters=["ñ"]),
        lambda tiny: Lexicon.from_file(7),
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError):
        call(Lexicon.from_words(["cab"]))


@pytest.mark.parametrize("make", [Lexicon.bundled, partial(Lexicon.from_words, ["cab", "elk"])])
def test_a_lexicon_works_in_a_pool_of_processes(warm_home, make):
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        found = pool.map(partial(make().solve, exact=True), ["bca", "kle", "zzq"])
    assert [{"cab", "elk"} & {s.word for s in words} for words in found] == [
        {"cab"},
        {"elk"},
        set(),
    ]


def test_a_pattern_of_many_stars_does_not_hang():
    assert Lexicon.from_words(["a" * 100]).solve("a" * 100, pattern="*a" * 40 + "b") == []
