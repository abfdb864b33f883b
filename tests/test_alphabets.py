"""A player's own list in their own alphabet, from the file to the screen."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.helpers import FIXTURES, json_lines
from wordgame import Lexicon
from wordgame.text import capitals

LISTS = FIXTURES / "lists"


def test_without_its_language_the_note_names_the_merged_words(run):
    done = run("words", "list", "--dict", LISTS / "swedish.txt")
    assert done.stdout.split() == ["ål", "far", "har", "öl"]
    assert "3 merged" in done.stderr and "har and hår" in done.stderr
    assert "--language" in done.stderr


def test_turkish_has_two_is(run):
    own = "--dict", LISTS / "turkish.txt", "--language", "tr"
    assert run("solve", "KIR", "--exact", *own).stdout.split() == ["kır", "ırk"]
    assert run("solve", "KİR", "--exact", *own).stdout.split() == ["kir"]
    played = run("tiles", "--letters", "kiırş", "--plain", *own, stdin="KIR\nkir\nIŞIK\n").stdout
    assert all(part in played for part in ["K İ I R Ş.", "KIR +", "KİR +", "IŞIK: too many Is"])
    assert "ışık" in Lexicon.from_words(["IŞIK", "KİR"], language="tr").solve("ışık")[0].word


@pytest.mark.parametrize(
    ("word", "shown"), [("νόμος", "ΝΟΜΟΣ"), ("μαΐου", "ΜΑΪΟΥ"), ("größe", "GRÖẞE"), ("ენა", "ენა")]
)
def test_capitals(word, shown):
    assert capitals(word) == shown


def test_a_greek_code_that_ends_in_sigma_plays(run):
    own = "--dict", LISTS / "greek.txt"
    (dealt,) = json_lines(run("deal", "tiles", "--letters", "νομος", "--json", *own))
    assert "Σ-" in dealt["code"]
    assert "ΝΟΜΟΣ +" in run("play", dealt["code"], "--plain", *own, stdin="νόμος\n").stdout


@pytest.mark.parametrize(
    ("words", "options", "rack", "expected"),
    [
        ("שלום מושל מים", {}, "שלומ", "מושל שלום"),
        ("שָׁלוֹם מים", {}, "שלומ", "שָׁלוֹם"),
        ("col·legi casa", {}, "collegi", "col·legi"),
        ("Haus hausen NASA Saal", {"language": "de"}, "hausnal", "haus saal"),
        ("ştiu știe stie", {"language": "ro"}, "știeu", "știe ştiu"),
        ("søt sot", {"language": "nb_NO"}, "TØS", "søt"),
        ("año ano ça", {"language": "es", "keep_letters": "ç"}, "añoc", "año"),
    ],
)
def test_letters_and_their_tiles(words, options, rack, expected):
    found = Lexicon.from_words(words.split(), **options).solve(rack)
    assert [solution.word for solution in found] == expected.split()


def test_a_version_1_round_keeps_the_tiles_that_it_was_dealt(home, new_lobby):
    """Hebrew's final forms were tiles of their own. A word with one is added to the fixture."""
    home.mkdir()
    shutil.copy(FIXTURES / "version-1.db", home / "wordgame.db")
    with closing(sqlite3.connect(home / "wordgame.db")) as old, old:
        round_id, language, answers = old.execute(
            "SELECT round, language, answers FROM deals JOIN rounds ON round = id AND NOT finished"
        ).fetchone()
        language, answers = json.loads(language), json.loads(answers)
        language["values"]["ם"] = 1
        answers.append(["añם", "añם", "goal", 0, 3, "ם"])
        changed = json.dumps(language), json.dumps(answers), round_id
        old.execute("UPDATE deals SET language = ?, answers = ? WHERE round = ?", changed)
        old.execute("UPDATE rounds SET goal_total = goal_total + 1 WHERE id = ?", [round_id])
    lobby = new_lobby()
    assert lobby.resume().guess("añם").points == 3 and not lobby.profile.database.damage
