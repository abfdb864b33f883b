"""Study decks, patterns, anagrams and hooks: what a club player trains with."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.helpers import index_of, practice_of, sql, tiles, wheel
from wordgame.errors import InputError, WordgameError
from wordgame.play.practice.decks import Study, likeliest_sets, study_cards
from wordgame.play.practice.sitting import Practice
from wordgame.words import bundled
from wordgame.words.player_words import PlayerWords
from wordgame.words.solving.probability import ways_with_blanks
from wordgame.words.solving.relatives import relatives
from wordgame.words.solving.solver import Query, Solver
from wordgame.words.sources import ENGLISH_LIST


def random_words(rng, count, longest):
    return sorted({"".join(rng.choices("abcdñ", k=rng.randint(1, longest))) for _ in range(count)})


def studying(lobby, *study):
    return Practice(lobby, *study_cards(lobby, lobby.source, Study(*study)))


@pytest.mark.parametrize("seed", range(15))
def test_the_order_agrees_with_drawing_every_handful(seed):
    rng = Random(seed)
    words, length = random_words(rng, 150, 4), rng.randint(2, 4)
    index = index_of(words, keep="ñ")
    bag = {letter: rng.randint(0, 5) for letter in "abcdñ"}
    index.language = index.language._replace(bag=bag)
    handfuls = Counter(map("".join, combinations(sorted(Counter(bag).elements()), length)))
    every = {"".join(sorted(word)) for word in words if len(word) == length}
    top = rng.choice([3, 1000])
    sets = likeliest_sets(index, Study(length, top), PlayerWords())
    assert [handfuls[s] for s in sets] == sorted((handfuls[s] for s in every), reverse=True)[:top]
    for letters, ids in sets.items():
        assert set(map(index.key, ids)) == {w for w in words if sorted(w) == list(letters)}


def test_a_study_card_asks_for_all_its_anagrams(new_lobby, small_list):
    practice = studying(new_lobby(small_list), 4, 1)
    assert practice.deck == "small.txt, 4-letter study" and "2 of 2 to go" in practice.attempt.task
    assert practice.answer("race") == (True, "RACE is right. 1 to go.")
    assert practice.answer("race") == (False, "RACE: already found")
    assert practice.attempt.hint() == "One begins with C."
    review = practice.answer("CARE")
    assert review.solved and "You found all 2" in review.text and len(review.anagrams) == 2


def test_a_rare_anagram_is_not_asked_for_at_a_level_but_is_shown(lobby):
    cards, _ = study_cards(lobby, ENGLISH_LIST, Study(7, 500, "standard", 500))
    practice = Practice(lobby, [card for card in cards if card.letters == "aeinrst"])
    assert "not one of those asked for" in practice.answer("stearin").text
    practice.answer("retains")
    review = practice.give_up()
    fates = {each.word: each.fate for each in review.anagrams}
    assert [fates[w] for w in ("nastier", "retains", "anestri")] == [
        "missed",
        "found",
        "not asked for",
    ]


def test_hints_stop_short_of_the_last_letter(new_lobby, small_list):
    attempt = studying(new_lobby(small_list), 4, 1).attempt
    assert [attempt.hint() for _ in range(4)][2:] == ["One begins with C A R."] * 2


@pytest.mark.parametrize("seed", range(10))
def test_the_count_with_blanks_agrees_with_drawing_every_handful(seed):
    rng = Random(seed)
    bag = {letter: rng.randint(0, 4) for letter in "abcd"}
    for word in random_words(rng, 10, 5):
        handfuls = combinations([*Counter(bag).elements(), "*", "*"], len(word))
        spelling = [h for h in handfuls if (Counter(word) - Counter(h)).total() <= h.count("*")]
        assert ways_with_blanks(word, bag) == len(spelling)


@pytest.fixture
def club_list(tmp_path):
    """The ways to draw each, of English's bag: AT 54, IT 54, EH 24, EE 66, QI 9, ZA 9, MM 1."""
    path = tmp_path / "club.txt"
    path.write_text(
        "AT in the position of\nTA thanks a lot\nIT the [b]thing[/b] there\nEH what was that\n"
        "EE an eye\nQI life force\nZA a pizza\nMM a sound of assent\nTIT a small bird\n"
        "ITS of it\nBIT a piece\n"
    )
    return path


def test_a_deck_takes_a_range_and_a_pattern_but_a_rank_is_among_all(new_lobby, club_list):
    lobby = new_lobby(club_list)

    def deck(top=100, **options):
        cards, _ = study_cards(lobby, lobby.source, Study(2, top, **options))
        return [(card.asked, int(card.rank.split()[2])) for card in cards]

    assert deck(2, start=2) == [(("at", "ta"), 2), (("it",), 3)]
    assert deck(pattern=".A") == [(("at", "ta"), 2), (("za",), 5)]
    (card,), _ = study_cards(lobby, lobby.source, Study(2, 1, blanks=True))
    assert card.rank == "Probability rank 1 of 7, counting blanks"
    with pytest.raises(WordgameError, match=r"cannot start at 8: .* only 7 sets"):
        deck(start=8)
    with pytest.raises(WordgameError, match=r"no word of 2 letters like 'x\*'"):
        deck(pattern="x*")


def test_the_order_is_exported_and_blanks_change_it(run, tmp_path):
    # DO can be drawn in 4 x 8 = 32 ways, and AA in 36. Blanks add 2 x (4 + 8) + 1, and 2 x 9 + 1.
    (own := tmp_path / "two.txt").write_text("aa\ndo\nod\nqi\neat\n")
    listing = "words", "list", "--dict", own, "--language", "en", "--sort", "probability"
    assert run(*listing).stdout.split() == ["aa", "do", "od", "qi", "eat"]
    assert run(*listing, "--blanks").stdout.split() == ["do", "od", "aa", "qi", "eat"]
    assert "--sort probability" in run("words", "list", "--blanks", status=2).stderr
    deck = "practice", "--length", 2, "--dict", own, "--language", "en", "--plain", "--sorted"
    assert "Card 1 of 2: A A." in run(*deck, "--blanks", "--from", 2).stdout


def test_a_study_card_gives_hooks_meanings_and_its_rank(run, club_list):
    deck = "practice", "--length", 2, "--pattern", "it", "--dict", club_list, "--plain"
    out = run(*deck, stdin="/show\n").stdout
    assert "it: the [b]thing[/b] there. It takes B and T in front. It takes S at the end." in out
    assert "Probability rank 3 of 7." in out and "tournament" not in out
    assert "no tournament list" in run("practice", "--length", 2, "--plain").stdout


def test_a_brought_list_is_studied_whole_and_the_bundled_one_is_not(new_lobby, tmp_path):
    assert "shit" in bundled.words(bundled.OFFENSIVE_WORDS)
    (own := tmp_path / "club.txt").write_text("this\nhits\nshit\nhit\n")
    review = studying(new_lobby(own), 4, 1).give_up()
    assert [each.word for each in review.anagrams] == ["hits", "shit", "this"]
    assert studying(new_lobby(own), 3, 1).give_up().anagrams[0].front_hooks == ["s"]
    (hit,) = studying(new_lobby(), 3, 1, None, 1, 1, "hit").give_up().anagrams[:1]
    assert "w" in hit.front_hooks and "s" not in hit.front_hooks


def test_undoing_a_new_study_card_leaves_no_trace(new_lobby, small_list, home):
    practice = studying(new_lobby(small_list), 4, 1)
    practice.give_up()
    practice.undo()
    assert sql(home, "SELECT * FROM cards") == sql(home, "SELECT * FROM sittings") == []


def test_study_cards_are_spaced_and_come_back_in_ordinary_practice(lobby, time):
    first = studying(lobby, 7, 25)
    letters = [sorted(first.board.letters)]
    for word in first.attempt.asked:
        first.answer(word)
    while first.left:
        letters.append(sorted(first.board.letters))
        first.give_up()
    assert first.summary[0] == "You solved 1 of 10 cards."
    assert first.summary[-1].startswith("15 cards are still new")
    assert (studying(lobby, 7, 25).total, studying(lobby, 7, 25, None, 12).total) == (0, 2)
    time.passes(minutes=11)
    assert (practice_of(lobby).total, practice_of(lobby).deck) == (9, "English, 7-letter study")
    assert practice_of(lobby).attempt.card.rank.startswith("Probability rank 2 of")
    time.passes(days=1)
    second = studying(lobby, 7, 25)
    assert (second.total, sorted(second.board.letters)) == (9 + 10, letters[1])


def test_study_from_the_command_line(run, small_list):
    out = run(
        "practice", "--length", 4, "--dict", small_list, "--plain", stdin="/sort\ncare\n/show\n"
    ).stdout
    assert all(
        part in out for part in ["A C E R. Make every", "1 to go", "race, missed", "care, found"]
    )
    assert "--length" in run("practice", "--top", 5, status=2).stderr
    assert "no word of 15" in run("practice", "--length", 15, "--dict", small_list, status=1).stderr


PIECES = {".": ".", "*": ".*", "a": "a", "ñ": "ñ", "[ab]": "[ab]", "[^a]": "[^a]", "[!ñd]": "[^ñd]"}
PIECES |= {"[b-d]": "[bcd]", "[^A-BÑ]": "[^abñ]", "?": "."}


@pytest.mark.parametrize("seed", range(15))
def test_patterns_agree_with_re(seed):
    rng = Random(seed)
    words = random_words(rng, 400, 5)
    index = index_of(words, keep="ñ")
    for _ in range(20):
        pieces = rng.choices(list(PIECES), k=rng.randint(1, 4))
        shortest, longest = rng.randint(1, 3), rng.randint(3, 5)
        regex = "".join(PIECES[piece] for piece in pieces)
        expected = [w for w in words if re.fullmatch(regex, w) and shortest <= len(w) <= longest]
        solver = Solver(index, Query(None, shortest, longest, pattern="".join(pieces)))
        assert sorted(solver.every_word()) == sorted(solver.words("*****")) == expected


@pytest.mark.parametrize(
    "pattern", ["q[u", "[]", "[^]", "[a.]", "[z-a]", "a-b", "[a-]", "(a|b)", ""]
)
def test_a_bad_pattern_is_explained(pattern):
    with pytest.raises(InputError, match="pattern"):
        Solver(index_of(["qi"]), Query(pattern=pattern))


def test_the_word_list_takes_a_pattern_and_lengths(run):
    run("words", "allow", "qxyz", "zzzq")
    listed = run("words", "list", "--pattern", "q[^u]*", "--min", 3, "--max", 4).stdout.split()
    assert {"qat", "qadi", "qxyz"} <= set(listed)
    assert not {"qi", "quit", "qanat", "zzzq"} & set(listed)


def test_anagrams_and_hooks():
    index = index_of(["hit", "shit", "whit", "chit", "hits", "ith", "thi", "hitch"])
    found = relatives(index, "hit", PlayerWords(blocked=frozenset(["chit", "thi"])))
    assert found == (["ith"], ["s", "w"], ["s"], ["shit", "whit", "hits"])
    allowed = PlayerWords(allowed=frozenset(["tih", "hity"]))
    assert relatives(index_of(["hit"]), "hit", allowed) == (["tih"], [], ["y"], ["hity"])


def test_define_shows_them(run, small_list):
    assert run("define", "race", "--dict", small_list).stdout.endswith("\nAnagrams: care\n")
    assert run("define", "knee", "--dict", small_list).stdout.endswith("\nBack hooks: l\n")
    assert "Front hooks: b g t\n" in run("define", "race").stdout


def test_sorting_keeps_the_centre_puts_jokers_last_and_is_saved(new_lobby):
    lobby = new_lobby()
    for seat, order in (wheel(lobby), "deegklnow"), (tiles(lobby, "r*cea"), "acer*"):
        seat.sort()
        assert new_lobby().reopen(seat.record.name).round.board.letters == order


def test_sorting_in_plain_mode(run):
    played = run("tiles", "--letters", "rcea", "--plain", stdin="/sort\n").stdout
    assert "Letters: A C E R." in played
