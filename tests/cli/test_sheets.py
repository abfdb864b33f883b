"""Theme words, and sheets to print."""

import os
import re
import subprocess
from xml.etree import ElementTree

import pytest

from tests.helpers import json_lines, oracle, posix_only
from tests.terminal import WORDGAME

HOSTILE = '</title><script src="//x.test/a.js"></script><img src=x> &amp; {{ 1 }} "é'


@pytest.mark.parametrize(
    ("options", "word"),
    [
        (["wheel"], "snowflake"),
        (["wheel"], "holly"),
        (["wheel"], "jazz"),
        (["wheel", "--level", "easy"], "zebu"),
        (["tiles", "--joker"], "winter"),
        (["tiles"], "reindeer"),
        (["hive"], "tinsel"),
        (["hive"], "mistletoe"),
        (["longest"], "pudding"),
    ],
)
def test_a_theme_word_is_a_goal_word_of_scrambled_letters(run, options, word):
    (deal,) = json_lines(run("deal", *options, "--word", word.title(), "--json", "--seed", 1))
    assert word in deal["goal"] and word not in deal["letters"] and (deal["centre"] or "") in word
    if options[0] != "hive":
        assert oracle(deal["goal"], deal["letters"]) == deal["goal"]
    if deal["code"]:
        played = run("play", deal["code"], "--plain").stdout.lower()
        assert word in played.partition("goal words missed")[2].partition("words not found")[0]


def test_a_word_that_the_list_lacks_is_added_and_loses_the_code(run):
    done = run("deal", "wheel", "--word", "christmas", "--word", "snowflake", "--json")
    added, usual = json_lines(done)
    assert [word for word in added["goal"] if len(word) == 9] == ["christmas"]
    assert added["code"] is None and "not in the word list" in done.stderr
    assert usual["code"] and 20 <= len(usual["goal"]) <= 60
    assert "rare one, chartisms" in run("deal", "wheel", "--letters", "christmas").stderr


def test_the_centre_suits_the_word_and_its_spelling_is_kept(run):
    (given,) = json_lines(
        run("deal", "wheel", "--letters", "snowflake", "--word", "snow", "--json")
    )
    assert given["centre"] in "snow" and "snow" in given["goal"]
    (chosen,) = json_lines(run("deal", "wheel", "--word", "piñata", "--centre", "t", "--json"))
    assert chosen["centre"] == "t" and "piñata" in chosen["goal"]


def test_a_count_goes_round_the_words_until_they_have_no_more_puzzles(run):
    done = run("deal", "wheel", "--word", "snowflake", "--word", "star", "--count", 4, "--json")
    goals = [deal["goal"] for deal in json_lines(done)]
    assert "snowflake" in goals[0] and ["star" in goal for goal in goals[1:]] == [True] * 3


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("wheel --word gingerbread", "11 letters, and the puzzle 9"),
        ("hive --word christmas", "8 different letters"),
        ("wheel --word elf", "4 letters or more"),
        ("wheel --word shit", "offensive"),
        ("wheel --word stars --no-plurals", "plural"),
        ("wheel --word ice-cream", "not a word"),
        ("wheel --word holly --letters ndeokgelw", "do not make it"),
        ("longest --word week --letters ndeokgelw", "'knowledge' is longer"),
        ("wheel --word holly --word star --count 1", "raise --count"),
    ],
)
def test_a_word_that_cannot_be_a_goal_says_why(run, options, why):
    assert why in run("deal", *options.split(), status=2).stderr


def test_a_sheet_has_the_deals_puzzles_with_only_their_goal_words(run, sheet):
    options = "wheel", "--count", 3, "--seed", 5
    page, deals = sheet(*options), json_lines(run("deal", *options, "--json"))
    listed = set(re.findall("[a-z]+", page.answers))
    assert listed == {"letters", "words", *(word for deal in deals for word in deal["goal"])}
    assert all(deal["code"] in page.puzzles for deal in deals) and page.tags["svg"] == 3
    with_bonus = set(re.findall("[a-z]+", sheet(*options, "--bonus").answers))
    assert {word for word in deals[0]["bonus"] if not word.endswith("s")} <= with_bonus


def test_blocked_words_are_left_out_and_a_code_must_give_the_same_puzzle(run, sheet):
    options = "wheel", "--letters", "knowledge", "--centre", "k", "--bonus"
    run("words", "block", "keno")
    page = sheet(*options)
    assert "keno" not in page.answers and "kedge" in page.answers and "W1-KDGLNWEEO" in page.puzzles
    assert "KNOWLEDGE" not in re.sub("[^A-Z]", "", page.answers)
    run("words", "block", "week")
    page = sheet(*options)
    assert "week," not in page.answers and "woke" in page.answers
    assert "W1-" not in page.text and "no code" in sheet.done.stderr


def test_text_stays_text_and_nothing_is_loaded(sheet, tmp_path):
    words = tmp_path / "<i>.txt"
    words.write_text("зима\nазим\n<b>мази</b>\n<script>\n", "utf-8")
    options = "tiles", "--letters", "зима", "--dict", words, "--title", HOSTILE + "\x1b"
    page = sheet(*options)
    assert HOSTILE in page.puzzles and "азим" in page.answers and "\x1b" not in page.text
    assert not {"script", "img", "link", "i"} & set(page.tags)
    assert not {"src", "href"} & page.attributes and not re.search(r"url\(|@import", page.text)
    sheet(*options, name="one.svg")
    drawn = list(ElementTree.parse(tmp_path / "one.svg").iter())
    assert {part.tag.partition("}")[2] for part in drawn} == {
        "svg",
        "title",
        "rect",
        "g",
        "path",
        "text",
    }
    assert set("ЗИМА") <= {part.text for part in drawn} and "азим, зима" in sheet.done.stdout


def test_a_file_is_not_replaced_unasked(run, tmp_path):
    (tmp_path / "mine.html").write_text("mine")
    for arguments, status, why in [
        (["mine.html"], 1, "--force"),
        (["a.pdf"], 2, ".html or .svg"),
        (["a.svg", "--count", 2], 2, "one puzzle"),
        (["no/a.html"], 1, "no folder no"),
        (["a.html", "--title", "x" * 101], 2, "limit is 100"),
    ]:
        assert (
            why in run("sheet", "wheel", "--output", *arguments, status=status, cwd=tmp_path).stderr
        )
    assert {path.name for path in tmp_path.iterdir()} == {"home", "mine.html"}
    assert (tmp_path / "mine.html").read_text() == "mine"


@posix_only
def test_a_file_made_while_the_puzzles_are_dealt_is_not_replaced(warm_home, tmp_path):
    os.mkfifo(words := tmp_path / "words.txt")  # the command waits at it, after its first check
    options = ["--letters", "team", "--dict", words, "--output", tmp_path / "late.html"]
    command = subprocess.Popen([WORDGAME, "sheet", "tiles", *options], stderr=subprocess.PIPE)
    with words.open("w") as pipe:
        (tmp_path / "late.html").write_text("mine")
        pipe.write("team\nmate\n")
    assert b"exists already" in command.communicate()[1] and command.returncode == 1
    assert (tmp_path / "late.html").read_text() == "mine"


@posix_only
@pytest.mark.parametrize("force", [[], ["--force"]])
def test_a_loop_of_links_is_an_error_that_names_it(run, tmp_path, force):
    (tmp_path / "loop.html").symlink_to("loop.html")
    done = run("sheet", "wheel", "--output", tmp_path / "loop.html", *force, status=1)
    assert "Cannot write" in done.stderr and "symbolic links" in done.stderr


def test_a_rack_shows_its_tile_values(sheet):
    tiles = re.findall(r"\b([A-Z])\s+(\d+)\s", sheet("tiles", "--letters", "quake").puzzles)
    assert sorted(tiles) == [("A", "1"), ("E", "1"), ("K", "5"), ("Q", "10"), ("U", "1")]
