"""`--words FILE`: puzzles for a teacher's list."""

import re

import pytest

from tests.helpers import json_lines, oracle
from tests.paper import SPELLINGS
from wordgame.words import bundled


def themes_of(deals):
    return [theme["word"] for deal in deals for theme in deal["themes"]]


def is_traced(word, letters, path=()):
    """Whether a 4x4 grid holds the word. It shares no code with the game."""

    def touches(cell):
        return not path or max(abs(cell // 4 - path[-1] // 4), abs(cell % 4 - path[-1] % 4)) == 1

    free = [cell for cell in range(16) if cell not in path and letters[cell] == word[:1]]
    return not word or any(is_traced(word[1:], letters, (*path, c)) for c in filter(touches, free))


def test_wheels_follow_the_list_and_take_their_words_sizes(run, spellings):
    done = run("deal", "wheel", "--words", spellings, "--json")
    deals, usable = json_lines(done), [word for word in SPELLINGS if word != "accommodation"]
    assert themes_of(deals) == usable and "Skipped: 'accommodation'" in done.stderr
    for deal, word in zip(deals, map(str.lower, usable), strict=True):
        assert len(deal["letters"]) == max(5, len(word)) and word in deal["goal"]
        assert oracle(deal["goal"], deal["letters"], deal["centre"]) == deal["goal"]


def test_a_size_or_a_single_word_still_gives_nine_letters(run, spellings):
    first = run("deal", "wheel", "--words", spellings, "--size", 9, "--count", 2, "--json")
    deals = json_lines(first) + json_lines(run("deal", "wheel", "--word", "friend", "--json"))
    assert [len(deal["letters"]) for deal in deals] == [9, 9, 9]
    assert "Left for a larger --count: 'because'" in first.stderr


def test_each_unusable_entry_is_named_and_the_rest_are_set(run, tmp_path):
    (path := tmp_path / "w.txt").write_text("holly\nice cream\nox\nshit\nrobin\nHolly\nx-ray\n")
    done = run("deal", "wheel", "--words", path, "--json")
    assert themes_of(json_lines(done)) == ["holly", "robin"]
    assert set(re.findall("Skipped: '(.*?)'", done.stderr)) == {"ice cream", "ox", "shit", "x-ray"}
    path.write_text("ox\n")
    assert "all were skipped" in run("deal", "wheel", "--words", path, status=1).stderr


def test_grids_share_the_words_out_and_each_can_be_traced(run, spellings):
    deals = json_lines(run("deal", "grid", "--words", spellings, "--seed", 1, "--json"))
    assert sorted(themes_of(deals)) == sorted(SPELLINGS) and len(deals) <= 9
    for deal in deals:
        for word in map(str.lower, themes_of([deal])):
            assert word in deal["goal"] and is_traced(word, deal["letters"])


def test_only_the_theme_word_is_bold_and_it_keeps_its_capitals(sheet, tmp_path):
    (path := tmp_path / "w.txt").write_text("Wednesday\nfriend\n")
    page = sheet("wheel", "--words", path, "--size", 9)
    assert re.findall("<b[ >].*?(\\w+)</b>", page.html) == ["Wednesday", "friend"]
    assert not re.search("wednesday|friend", page.puzzles, re.IGNORECASE)


@pytest.mark.parametrize(
    ("language", "word", "clue"),
    [
        ("es", "jugo", "fruta"),
        ("es", "jugó", "empieza por J"),
        ("fr", "côte", "mer"),
        ("fr", "ECOLE", "(nom)"),
        ("de", "Essen", "Mahlzeit"),
        ("de", "essen", "zu sich nehmen"),
        ("en", "café", "(noun)"),
    ],
)
def test_a_clue_is_never_that_of_another_word_with_the_same_tiles(sheet, language, word, clue):
    assert clue in sheet("conundrum", "--language", language, "--word", word, "--clues").puzzles


def test_a_lists_own_definitions_are_its_clues_and_stay_text(sheet, tmp_path):
    (path := tmp_path / "w.csv").write_text(
        "word,definition\nfriend,Friends are 1 < 2 & kind\nisland,\nFebruary,\nlibrary,book house\n"
    )
    page = sheet("conundrum", "--words", path, "--clues")
    for clue in "___ are 1 < 2 & kind", "surrounded by water", "begins with F", "book house":
        assert clue in page.puzzles
    assert "first letter: 'February'" in sheet.done.stderr
    assert "book house" not in sheet("conundrum", "--words", path).text


def test_a_tables_column_can_be_chosen(run, tmp_path):
    (path := tmp_path / "w.csv").write_text("english,french\nhouse,maison\ngarden,jardin\n")
    options = "deal", "conundrum", "--words", path, "--json", "--words-column"
    assert themes_of(json_lines(run(*options, "French"))) == ["maison", "jardin"]
    assert "no column 'dutch'" in run(*options, "dutch", status=1).stderr


def test_a_list_too_long_for_a_sheet_is_refused_unless_it_is_counted(run, sheet, tmp_path):
    (path := tmp_path / "w.txt").write_text("\n".join(bundled.words("easy.txt")[:501]))
    done = run("sheet", "wheel", "--words", path, "-o", tmp_path / "x.html", status=2)
    assert "limit is 500" in done.stderr and "--count" in done.stderr
    assert sheet("wheel", "--words", path, "--count", 2).tags["svg"] == 2


def test_an_easy_puzzle_asks_for_no_rare_word_to_fill_its_letters(run, sheet):
    options = "wheel", "--word", "giraffe", "--level", "easy"
    deals = json_lines(run("deal", *options, "--count", 300, "--seed", 1, "--json"))
    asked = {word for deal in deals for word in deal["goal"]}
    assert asked <= {"giraffe", *bundled.words("easy.txt")}
    page = sheet(*options, "--letters", "giraffine")
    assert "giraffe" in page.answers and "giraffine" not in page.text


@pytest.mark.parametrize(("words", "status"), [("knowledge kneel week", 0), ("friend island", 1)])
def test_a_small_dictionary_is_pointed_to_words(run, tmp_path, words, status):
    (path := tmp_path / "w.txt").write_text(words.replace(" ", "\n"))
    notes = run("deal", "wheel", "--dict", path, status=status).stderr
    assert "too small" in notes and "--words FILE" in notes


def test_no_scramble_spells_a_rude_word(sheet):
    page = sheet("conundrum", *["--letters", "shirt"] * 300, "--seed", 1)
    scrambles = re.findall(r"\b[SHIRT]{5}\b", page.puzzles)
    assert len(scrambles) == 300 and not any("SHIT" in each for each in scrambles)
