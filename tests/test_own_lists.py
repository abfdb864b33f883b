"""A player's own list in play: its glosses, and its cards as it is corrected."""

import shutil

import pytest

from tests.helpers import FIXTURES, practice_of, sql, tiles
from wordgame import Definition, Lexicon
from wordgame.play.decks import Study, study_cards
from wordgame.play.nudges import Nudges
from wordgame.play.practice import Practice
from wordgame.play.progress import Progress
from wordgame.words.glossary import Glossary
from wordgame.words.sources import Source

VOCABULARY = "chien - a dog\nniche - a kennel\nlantern\naliener - one who transfers land\n"


@pytest.fixture
def own(tmp_path):
    (path := tmp_path / "own.txt").write_text(VOCABULARY)
    return path


def test_a_gloss_is_the_clue_and_outlives_the_list(new_lobby, own):
    seat = tiles(new_lobby(own), "chien")
    seat.guess("niche")
    own.unlink()
    lobby = new_lobby()
    seat = lobby.reopen(seat.record.name)
    nudges = Nudges(seat)
    nudges.ask()
    assert nudges.clue == "a dog"
    (find,) = Progress(lobby).words("all")
    assert find.glossary.definition("niche") == "a kennel"


def test_a_card_keeps_its_glosses_when_the_list_has_gone(new_lobby, own):
    tiles(new_lobby(own), "chien").end()
    own.unlink()
    review = practice_of(new_lobby()).give_up()
    assert {a.word: a.meaning for a in review.anagrams} == {"chien": "a dog", "niche": "a kennel"}


def test_plain_results_and_the_library_give_the_gloss(run, own):
    out = run("tiles", "--letters", "aliener", "--dict", own, "--plain").stdout
    assert "aliener: one who transfers land\n" in out
    lexicon = Lexicon.from_file(own)
    assert lexicon.define("ALIENER") == [Definition("aliener", "", "one who transfers land")]
    assert lexicon.define("lantern")[0].part_of_speech == "noun"


def test_a_gloss_neither_gives_its_word_away_nor_drives_the_terminal():
    glossary = Glossary("", {"nation": "a nation", "elm": "the elm, a tall\x1b[2J tree"})
    assert glossary.clue("nation") is None
    assert glossary.clue("elm") == "the ___, a tall [2J tree"


def edited(new_lobby, path, text):
    path.write_text(text)
    return new_lobby(path)


@pytest.mark.parametrize(
    ("typo", "right"),
    [("recieve", "receive"), ("seperate", "separate"), ("acomodate", "accommodate")],
)
@pytest.mark.parametrize("names_the_list", [True, False])
def test_a_card_follows_a_correction_with_its_schedule(
    new_lobby, own, time, typo, right, names_the_list
):
    lobby = edited(new_lobby, own, f"{typo}\nlantern\n")
    tiles(lobby, typo).end()
    tiles(lobby, "lantern").end()
    practice = practice_of(lobby)
    while practice.left:
        practice.answer(practice.attempt.asked[0])
    lobby = edited(new_lobby, own, f"{right} - corrected\nlantern\n")
    assert practice_of(lobby).total == 0
    time.passes(days=3)
    practice = practice_of(lobby, lobby.source) if names_the_list else practice_of(new_lobby())
    assert (practice.total, practice.has_other_decks) == (2, False)
    while practice.attempt.asked != [right]:
        practice.answer("lantern")
    assert not practice.answer(typo).is_right
    review = practice.answer(right)
    assert review.anagrams[0].meaning == "corrected" and review.wait.days > 2


def test_the_cards_of_two_editions_are_joined(new_lobby, own, home):
    for text in "lantern\n", "lantern\nzoo\n":
        lobby = edited(new_lobby, own, text)
        tiles(lobby, "lantern").end()
        if "zoo" not in text:
            practice_of(lobby).answer("lantern")
    assert practice_of(lobby).total == 0  # the first edition's review still counts
    assert len(sql(home, "SELECT * FROM cards")) == 1


def test_a_removed_words_card_rests_until_the_word_is_back(new_lobby, own):
    tiles(edited(new_lobby, own, "kneel\nknee\n"), "kneel").end()
    practice = practice_of(edited(new_lobby, own, "knee\n"))
    assert (practice.total, practice.attempt.asked) == (1, ["knee"])
    practice = practice_of(edited(new_lobby, own, "kneel\nknee\nzoo\n"))
    assert (practice.total, practice.attempt.asked) == (2, ["kneel"])


def test_a_study_deck_is_kept_and_its_cards_gain_new_anagrams(new_lobby, own, time):
    lobby = edited(new_lobby, own, "care\nmoon\n")
    Practice(lobby, *study_cards(lobby, lobby.source, Study(4, 1))).answer("care")
    lobby = edited(new_lobby, own, "care\nrace\nmoon\n")
    assert study_cards(lobby, lobby.source, Study(4, 1)) == ([], 0)
    time.passes(days=3)
    assert practice_of(new_lobby()).attempt.asked == ["care", "race"]


def test_another_file_of_the_same_name_is_another_deck(new_lobby, own, tmp_path):
    tiles(new_lobby(own), "lantern").end()
    (other := tmp_path / "other" / own.name).parent.mkdir()
    lobby = edited(new_lobby, other, "lanterns\n")
    assert practice_of(lobby, lobby.source).total == 0
    assert practice_of(lobby).attempt.asked == ["lantern"]


@pytest.mark.parametrize("names_the_list", [True, False])
def test_a_released_deck_follows_its_list(new_lobby, home, tmp_path, time, names_the_list):
    shutil.copytree(FIXTURES / "folder-7d3b575", home)
    path = tmp_path / "small.txt"
    is_own = "json_extract(source, '$.path') != ''"
    sql(home, f"UPDATE deals SET source = json_set(source, '$.path', ?) WHERE {is_own}", str(path))
    path.write_text("knowledge\nkneels\nknee\nweek\nwoke\n")
    time.passes(days=400)
    practice = practice_of(new_lobby(), Source(str(path)) if names_the_list else None)
    while practice.left:
        practice.give_up()
    words = {review.word for review in practice.reviews}
    assert "kneels" in words and "kneel" not in words
