import doctest
import subprocess
import sys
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
    assert dir(wordgame) == ["Lexicon", "Solution", "Wheel", "WordgameError"]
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
        (lambda: Lexicon.from_words(["cab"]).solve("cab", pattern="[ab]"), "pattern"),
        (lambda: Lexicon.from_words(["cab"]).best_wheels(), "no word of 9 letters"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(WordgameError, match=cause):
        call()


def test_a_pattern_of_many_stars_does_not_hang():
    assert Lexicon.from_words(["a" * 100]).solve("a" * 100, pattern="*a" * 40 + "b") == []
