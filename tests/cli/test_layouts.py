"""How a sheet is laid out, and how it comes out of a printer."""

import re

import pytest

from tests.paper import SPELLINGS, printed_pages
from wordgame.game.modes import MODES


def test_twenty_spelling_words_make_one_page_and_a_page_of_answers(sheet, spellings):
    page = sheet("conundrum", "--words", spellings, "--clues", "--name-line", "--title", "Week 12")
    puzzles, answers = printed_pages(page, "Letter")
    scrambles = re.findall("[A-Z]{4,}", page.puzzles)
    assert list(map(sorted, scrambles)) == [sorted(word.upper()) for word in SPELLINGS]
    assert "20." in puzzles and "Name" in puzzles and "Date" in puzzles
    assert all(word in answers and word not in puzzles for word in SPELLINGS)


@pytest.mark.parametrize(
    ("options", "paper", "on_each_page"),
    [
        ("--carry-solutions", "Letter", [1] * 6),
        ("--large", "Letter", [1] * 6),
        ("--per-page 2", "A4", [2, 2, 2]),
        ("--per-page 4", "Letter", [4, 2]),
    ],
)
def test_every_mode_keeps_to_its_page(sheet, tmp_path, options, paper, on_each_page):
    codes = ["W1-ABKRWYAAE-4S0-A", "T1-NRTTAEI-3S180-N", "H1-ONRTVAI-4S0-U"]
    codes += ["G1-EAKEPTTJAUUSRORE-4S0-H", "L1-LNRSTAEEU-3S30-1", "C1-BKRWYAAAE-9S30-6"]
    (path := tmp_path / "codes.txt").write_text("\n".join(codes))
    page = sheet("--from", path, *options.split(), "--name-line", "--title", "Wide words " * 9)
    pages = printed_pages(page, paper)
    puzzles, answers = pages[: len(on_each_page)], pages[len(on_each_page) :]
    assert [len(re.findall("[A-Z]1-[A-Z]+", text)) for text in puzzles] == on_each_page
    assert all("Name" in text and "wordgame" in text for text in puzzles)
    assert answers[0].startswith("Answers") and "Targets" not in "".join(answers)


@pytest.mark.parametrize("mode", MODES)
def test_six_of_a_mode_share_a_page_and_its_rules(sheet, mode):
    page = sheet(mode, "--count", 7, "--per-page", 6, "--name-line", "--seed", 1)
    sections = page.html.split('<section class="page')[1:]
    assert [section.count("<svg") for section in sections] == [6, 1]
    assert sections[0].count(MODES[mode].board.rule) == 1


def test_large_print_is_16_point_and_says_if_fewer_fit(sheet):
    page = sheet("wheel", "--count", 4, "--large", "--per-page", 4)
    assert "font: 16pt" in page.html and page.html.count('<section class="page') == 2
    assert "holds 2, not 4" in sheet.done.stderr


@pytest.mark.parametrize("name", ["sheet.html", "sheet.svg"])
def test_lower_case_letters_and_no_answers_or_code(sheet, name):
    options = "wheel", "--letters", "ndeokgelw"
    usual = sheet(*options, name=name).html + sheet.done.stdout
    assert ">K</text>" in usual and "kneel" in usual and "W1-" in usual and "Name" not in usual
    bare = sheet(*options, "--lower-case", "--no-answers", "--no-code", name=name).html
    assert sorted(re.findall(">(.)</text>", bare)) == sorted("knowledge")
    assert "kneel" not in bare + sheet.done.stdout and "W1-" not in bare


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("wheel -o a.svg --per-page 2", "one puzzle"),
        ("wheel -o a.svg --letters knowledge --letters snowflake", "one puzzle"),
        ("wheel -o a.html --per-page 2 --carry-solutions", "own puzzle's page"),
        ("wheel -o a.html --from codes.txt", "takes no mode"),
    ],
)
def test_options_that_clash_say_why(run, tmp_path, options, why):
    assert why in run("sheet", *options.split(), status=2, cwd=tmp_path).stderr
