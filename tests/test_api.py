import doctest
import multiprocessing
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import wordgame
from wordgame import Lexicon, WordgameError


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
