"""A sheet speaks its puzzles' language."""

import re

import pytest

from tests.paper import printed_pages
from tests.translated import LETTERS, foreign_words, invented_list
from wordgame.game.modes import MODES
from wordgame.translation import TRANSLATED


def all_that_is_read(page):
    labels = re.findall('aria-label="(.*?)"', page.html)
    return " ".join([re.sub(r"@page.*}", "", page.text, flags=re.DOTALL), *labels])


@pytest.fixture
def own_list(tmp_path):
    return "--dict", invented_list(tmp_path)


@pytest.fixture
def every_mode(run, tmp_path, own_list):
    """A file of one puzzle of each."""

    def every_mode(code):
        words = *own_list, "--language", code
        dealt = (run("deal", mode, "--letters", LETTERS[mode], "--json", *words) for mode in MODES)
        (path := tmp_path / "dealt.jsonl").write_text("".join(each.stdout for each in dealt))
        return "--from", path, *words

    return every_mode


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_english_is_left_on_a_sheet_of_any_mode(sheet, every_mode, own_list, code):
    puzzles, words = every_mode(code), (*own_list, "--language", code)
    pages = {
        "a.html": (*puzzles, "--carry-solutions", "--bonus"),
        "b.html": (*puzzles, "--per-page", 4),
        "c.html": ("conundrum", "--word", "zakubimol", *words),
        "d.html": ("wheel", "--word", "kubim", "--time", 60, *words),
        "e.svg": ("tiles", "--letters", LETTERS["tiles"], "--first-number", 2, *words),
    }
    for name, options in pages.items():
        page = sheet(*options, "--clues", "--name-line", name=name)
        assert f' lang="{code}"' in page.html
        assert foreign_words(all_that_is_read(page), code) == set()
        assert "Wrote " in sheet.done.stderr


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_longer_text_keeps_to_its_page(sheet, every_mode, code):
    page = sheet(*every_mode(code), "--large", "--clues", "--name-line", "--no-answers")
    pages = printed_pages(page, "Letter")
    assert [text.count("wordgame") for text in pages] == [1] * len(MODES)


def test_the_instructions_can_be_in_another_language(sheet, own_list):
    wheel = "wheel", "--letters", "chocolats", "--language", "fr", "--clues"
    own = sheet(*wheel).text
    assert "Roue des mots" in own and "(nom" in own and "français" not in own
    english = sheet(*wheel, "--instructions", "en")
    assert ' lang="en"' in english.html and "(noun" in english.text
    assert "The words are in French." in english.text
    assert "Las palabras están en inglés." in sheet("hive", "--instructions", "es").text


def test_a_language_with_no_catalogue_gets_english(sheet, own_list):
    page = sheet("wheel", "--letters", LETTERS["wheel"], *own_list, "--language", "it")
    assert ' lang="en"' in page.html
    assert {"make", "words", "answers"} <= foreign_words(all_that_is_read(page), "es")
