"""Grading, picking and continuing a series of puzzles."""

import json
import re
from collections import Counter

import pytest

from tests.helpers import json_lines

KNOWLEDGE = "W1-KDGLNWEEO-4S0-K"


def codes_in(text):
    return re.findall(r"\b[A-Z]1-[A-Z0-9-]+", text)


def test_difficulty_spreads_a_years_wheels_and_follows_the_level(run):
    def grades(*options):
        deals = json_lines(run("deal", "wheel", "--count", 52, "--seed", 1, "--json", *options))
        return Counter(deal["difficulty"] for deal in deals)

    usual = grades()
    assert sorted(usual) == [1, 2, 3, 4, 5] and max(usual.values()) <= 20
    assert grades("--level", "easy")[1] > 45 and grades("--level", "expert")[5] > 45


def test_a_longer_or_rarer_word_is_harder(run, sheet):
    words = "house", "because", "beautiful", "quixotism"
    letters = [part for word in words for part in ("--letters", word)]
    deals = json_lines(run("deal", "conundrum", *letters, "--json"))
    assert [deal["difficulty"] for deal in deals] == [1, 2, 3, 5]
    assert re.findall("[●○]+", sheet("conundrum", *letters).text) == [
        *["●○○○○", "●●○○○", "●●●○○", "●●●●●"]
    ]


def test_each_word_goes_into_the_letters_that_make_it(run):
    options = "--letters", "ndeokgelw", "--letters", "snowflake", "--word", "flask"
    first, second = json_lines(run("deal", "wheel", *options, "--json"))
    assert (first["code"], first["themes"]) == (KNOWLEDGE, [])
    assert "flask" in second["goal"] and second["themes"][0]["word"] == "flask"
    assert "leave out --count" in run("deal", "wheel", *options, "--count", 3, status=2).stderr


def test_lines_and_codes_of_any_mode_print_in_their_order(run, sheet, tmp_path):
    hive, grid = (json_lines(run("deal", mode, "--json"))[0] for mode in ("hive", "grid"))
    lines = ["Spring", json.dumps(hive, indent=2), KNOWLEDGE.lower().replace("-", " ")]
    (path := tmp_path / "chosen").write_text("\r\n".join([*lines, f"3,{grid['code']}"]), "utf-16")
    page = sheet("--from", path)
    assert codes_in(page.puzzles) == [hive["code"], KNOWLEDGE, grid["code"]]
    assert hive["letters"].upper() in re.sub(r"[\[\]]", "", page.answers)
    assert "passed over 1 line" in sheet.done.stderr


def test_a_line_with_no_code_keeps_its_theme_its_clue_and_its_rules(run, tmp_path):
    (words := tmp_path / "w.txt").write_text("Wednesday\tmidweek\nFebruary\ta short month\n")
    dealt = run("deal", "wheel", "--words", words, "--level", "easy", "--no-plurals", "--json")
    output = tmp_path / "out.html"
    run("sheet", "--from", "-", "--clues", "-o", output, stdin=dealt.stdout)
    html, first = output.read_text("utf-8"), json_lines(dealt)[0]
    assert first["code"] is None and not codes_in(html)
    assert ">Wednesday</b>" in html and "midweek" in html and "Leave out plurals" in html
    assert f"{len(first['goal'])} words" in html


def test_a_code_brings_its_language(run, sheet, tmp_path):
    (path := tmp_path / "nl").write_text(run("deal", "hive", "--language", "nl").stdout)
    assert "in Dutch" in sheet("--from", path).puzzles


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"{KNOWLEDGE}\n\nW1-KDGLNWEEA-4S0-K", "line 3: 'W1-KDGLNWEEA-4S0-K' is not a puzzle code"),
        ('{"code": ', "line 1: its JSON is malformed"),
        ('{"mode": "wheel", "min_length": 4}', "'letters' is missing"),
        (json.dumps({"code": KNOWLEDGE, "letters": "snowflake"}), "do not match"),
        (json.dumps({"code": KNOWLEDGE, "goal": ["<b>"]}), "'<b>' is not a word"),
        ("holly\nivy", "no puzzle codes"),
        ("", "no puzzles"),
        (f"{KNOWLEDGE}\n" * 501, "limit of 500"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_names_its_fault_and_nothing_is_written(run, tmp_path, text, why):
    done = run("sheet", "--from", "-", "-o", tmp_path / "out.html", stdin=text, status=2)
    assert why in done.stderr and not (tmp_path / "out.html").exists()


def test_avoided_letters_are_not_dealt_again_with_any_centre(run, tmp_path):
    options = "deal", "wheel", "--count", 20, "--seed", 1, "--json"
    (used := tmp_path / "used.jsonl").write_text((first := run(*options)).stdout)
    deals = json_lines(first) + json_lines(run(*options, "--avoid", used))
    assert len({"".join(sorted(deal["letters"])) for deal in deals}) == 40

    used.write_text(KNOWLEDGE)
    (words := tmp_path / "w.txt").write_text("knowledge\nsnowflake\n")
    for given in ["--words", words], ["--letters", "knowledge", "--letters", "snowflake"]:
        done = run("deal", "wheel", *given, "--avoid", used, "--json")
        (deal,) = json_lines(done)
        assert "snowflake" in deal["goal"] and "to avoid" in done.stderr


def test_each_puzzle_carries_the_solution_to_the_one_before(sheet, tmp_path):
    (last_week := tmp_path / "last.txt").write_text(f"H1-ONRTVAI-4S0-U\n{KNOWLEDGE}\n")
    options = "wheel", "--letters", "snowflake", "--letters", "beautiful", "--no-answers"
    for previous in last_week, KNOWLEDGE:
        page = sheet(*options, "--previous", previous, "--first-number", 53)
        _, first, second = re.split("Solution to", page.text)
        assert re.match(r" No. 52\s+knowledge", first) and "No. 54" in first
        assert re.match(r" No. 53\s+snowflake", second) and "beautiful" not in page.text
    assert sheet(*options, "--carry-solutions").text.count("Solution to") == 1
