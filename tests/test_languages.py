"""Playing in the bundled languages. tests/data checks their words."""

import shutil
from random import Random

import pytest

from tests.helpers import challenge_text, json_lines, lobby_in, practice_of, tiles, wheel
from wordgame import Lexicon, WordgameError
from wordgame.game.daily import Daily
from wordgame.game.modes import MODES, WHEEL
from wordgame.game.rules import RuleOptions
from wordgame.play.nudges import Nudges
from wordgame.words import bundled
from wordgame.words.indexing.loading import load_index
from wordgame.words.languages import BUNDLED_LANGUAGES
from wordgame.words.sources import bundled_source, own_source


@pytest.fixture(scope="module")
def cache(tmp_path_factory, warm_cache):
    folder = shutil.copytree(warm_cache, tmp_path_factory.mktemp("languages") / "cache")
    for code in BUNDLED_LANGUAGES:
        load_index(bundled_source(code), folder)
    return folder


@pytest.fixture
def speaking(home, cache, time):
    def new(code, folder=home):
        return lobby_in(folder, cache, source=bundled_source(code), clock=time.clock, seed=1)

    return new


@pytest.mark.parametrize(
    ("code", "tiles_in_all", "points"), [("en", 98, 187), ("fr", 100, 197), ("nl", 100, 230)]
)
def test_the_bags_add_up_to_the_published_sets(code, tiles_in_all, points):
    language = BUNDLED_LANGUAGES[code]
    assert sum(language.bag.values()) == tiles_in_all
    assert sum(n * language.values[letter] for letter, n in language.bag.items()) == points


@pytest.mark.parametrize("code", ["fr", "es", "nl"])
def test_every_mode_deals_headwords_and_its_challenge_plays_elsewhere(speaking, code, tmp_path):
    lobby, friend = speaking(code), speaking("en", tmp_path / "friend")
    headwords = set(bundled.words("headwords.txt", code))
    for mode in MODES.values():
        for level in "easy", "standard", "expert":
            seat = lobby.deal(RuleOptions(mode, level=level).rules())
            assert {answer.word for answer in seat.round.deal.goal} <= headwords
        for answer in Random(0).choices(seat.round.deal.goal, k=3):
            seat.guess(answer.word.upper())
        seat.end()
        received = friend.from_shared(challenge_text(seat.record, "Zoë"))
        assert received.round.deal.answers == seat.round.deal.answers
        assert received.race.theirs[0].score == seat.round.score > 0


def test_a_conjugation_is_a_bonus_word_even_for_experts(speaking):
    seat = tiles(speaking("fr"), "demandas", level="expert")
    assert [seat.guess(word).kind for word in ["damna", "dansa", "dame"]] == [
        "bonus",
        "bonus",
        "goal",
    ]


def test_spanish_keeps_its_own_letter_and_accepts_plurals(speaking):
    seat = tiles(speaking("es"), "añocsas")
    assert seat.guess("AÑO").points == 1 + 8 + 1
    assert seat.guess("ano").reason.name == "NOT_ON_THE_BOARD"
    assert seat.guess("casas").word == "casas"


def test_clues_are_in_the_language(speaking):
    french = Nudges(tiles(speaking("fr"), "maison", min_length=6))
    french.ask_about("maison")
    assert "maison" not in french.clue.lower() and len(french.clue.split()) > 2
    spanish = Nudges(tiles(speaking("es"), "camisa", min_length=6))
    spanish.ask_about("camisa")
    assert "botones" in spanish.clue


def test_a_list_without_definitions_says_that_it_has_no_clues(home, cache, time, tmp_path):
    (own := tmp_path / "swedish.txt").write_text("fönster\n", "utf-8")
    swedish = own_source(str(own), keep_names=False, keep_letters="", language="sv")
    nudges = Nudges(tiles(lobby_in(home, cache, source=swedish, clock=time.clock), "fönster"))
    nudges.ask()
    assert (nudges.clue, nudges.why_no_clue()) == (None, "This word list has no clues.")


def test_bests_are_kept_apart_by_language(speaking):
    for code in "en", "fr":
        lobby = speaking(code)
        seat = lobby.deal(RuleOptions(WHEEL).rules())
        seat.guess_all([answer.word for answer in seat.round.deal.goal])
        seat.end()
    bests = lobby.profile.rounds.stats().bests
    assert list(bests) == ["wheel", "wheel --language fr"]
    assert bests["wheel --language fr"].category_title == "Word wheel, French"


def test_the_choice_at_home_is_remembered_and_the_daily_stays_english(speaking):
    speaking("en").choose_language("nl")
    lobby = speaking("en")
    assert lobby.deal_as_remembered(WHEEL).round.deal.language.code == "nl"
    assert lobby.daily(Daily(lobby.profile.today)).round.deal.language.code == "en"
    assert speaking("fr").source.name == "French"


def test_practice_keeps_a_named_deck_for_each_language(speaking):
    wheel(speaking("en")).end()
    wheel(speaking("fr"), "chocolats").end()
    practice = practice_of(speaking("fr"))
    assert (practice.deck, practice.place) == ("French", "Card 1 of 10")
    practice.next_deck()
    assert (practice.deck, sorted(practice.board.letters)) == ("English", sorted("knowledge"))
    only = practice_of(speaking("en"), bundled_source("fr"))
    assert (only.deck, only.has_other_decks) == ("French", False)


def test_the_commands_and_the_library_take_a_language(run, warm_home, cache):
    for index in cache.iterdir():
        if not (warm_home / index.name).exists():
            shutil.copy(index, warm_home)
    assert "élève" in run("solve", "EELVE", "--language", "FR").stdout.split()
    assert run("define", "eleve", "--language", "fr").stdout.startswith("élève (noun) ")
    (dealt,) = json_lines(run("deal", "hive", "--language", "dutch", "--json"))
    played = run("play", dealt["code"], "--plain", stdin=dealt["goal"][0]).stdout
    assert played.startswith("Hive in Dutch: ") and f"{dealt['goal'][0].upper()} +" in played
    assert "is in Dutch" in run("play", dealt["code"], "--language", "fr", status=2).stderr
    assert "--dict FILE --language sv" in run("solve", "a", "--language", "sv", status=2).stderr
    assert "casas" in Lexicon.bundled("es") and "casas" not in Lexicon.bundled("nl")
    with pytest.raises(WordgameError, match="not known"):
        Lexicon.bundled("xx")


def test_letters_played_in_english_are_new_in_french(speaking):
    origins = []
    for code in "en", "fr", "fr":
        seat = tiles(speaking(code), "tables")
        seat.end()
        origins.append(seat.record.origin)
    assert origins == ["given", "given", "replay"]


def test_words_of_one_letter_more_keep_their_accents(run):
    played = run("tiles", "--language", "fr", "--letters", "ecoles", "--plain", stdin="école\n")
    assert "écloses" in played.stdout.partition("One letter more: ")[2].splitlines()[0]


def test_a_match_in_another_language_says_so(run):
    played = run("match", "--language", "fr", "--plain", stdin="/quit\n")
    assert "A match against Snail, in French:" in played.stdout
