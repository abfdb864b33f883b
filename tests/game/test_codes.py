from random import Random
from string import ascii_uppercase, digits

import pytest

from wordgame.errors import InputError
from wordgame.game.codes import decode, encode
from wordgame.game.modes import TILES, WHEEL
from wordgame.game.rules import RuleOptions
from wordgame.words.marks import LEVELS

CODE = encode(RuleOptions(WHEEL).puzzle("ndeokgelw", None, ""), "en")


@pytest.mark.parametrize("seed", range(30))
def test_a_code_holds_the_letters_and_the_rules(seed):
    rng = Random(seed)
    mode = rng.choice([WHEEL, TILES])
    letters = "".join(rng.choices("aejlnsxñßжз", k=rng.choice(mode.given_sizes)))
    letters = letters[:-1] + "*" if mode is TILES and rng.random() < 0.5 else letters
    asked = RuleOptions(
        mode,
        min_length=rng.randint(1, len(letters)),
        seconds=rng.choice([0, 7, 86400]),
        level=rng.choice(LEVELS),
        plurals=rng.random() < 0.5,
    )
    puzzle, list_id = asked.puzzle(letters, None, "ñß"), rng.choice(["en", "nl", "0e12af"])
    decoded, found = decode(encode(puzzle, list_id))
    assert (sorted(decoded.board.letters), decoded.board.centre) == (
        sorted(letters),
        puzzle.board.centre,
    )
    assert (decoded.rules, found) == (puzzle.rules, list_id)


@pytest.mark.parametrize(
    "typed", [CODE.lower(), f' "{CODE}". ', f"“{CODE}”", " ".join(CODE), CODE.replace("-", "–")]
)
def test_a_code_survives_being_passed_around(typed):
    assert decode(typed) == decode(CODE)


def test_every_mistyped_character_is_caught():
    for place, char in enumerate(CODE):
        for wrong in (ascii_uppercase + digits).replace(char, ""):
            with pytest.raises(InputError):
                decode(CODE[:place] + wrong + CODE[place + 1 :])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("hello", "begins with W1"),
        ("W2" + CODE[2:], "newer wordgame"),
        (CODE[:12], "missing"),
        (CODE.replace("G", "H"), "check character"),
        ("\x1b[2J[/b]🙂", r"\\x1b"),
        ("W1" * 500_000, "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_broken_code_says_what_is_wrong(typed, cause):
    with pytest.raises(InputError, match=cause):
        decode(typed)


@pytest.mark.parametrize("word", ["almost", "billowy", "eight", "carve"])
def test_a_code_does_not_spell_its_word(word):
    assert word not in encode(RuleOptions(TILES).puzzle(word, None, ""), "en").lower()
