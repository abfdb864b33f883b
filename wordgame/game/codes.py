"""Puzzle codes, such as W1-KDGLNWEEO-4S0-K. The format is in docs/data.md, and never changes."""

import re
import unicodedata
from string import ascii_lowercase, digits

from wordgame.errors import InputError
from wordgame.game.modes import MODES
from wordgame.game.rules import Puzzle, Rules
from wordgame.text import capitals, quoted, reversible_capital
from wordgame.words.languages import BUNDLED_LANGUAGES, ENGLISH
from wordgame.words.marks import Level
from wordgame.words.rack import JOKER, MAX_TYPED

EXAMPLE = "W1-KDGLNWEEO-4S0-K"

_VERSION = "1"
_LEVELS: dict[str, Level] = {"e": "easy", "s": "standard", "x": "expert"}
_SYMBOLS = digits + ascii_lowercase
_START = re.compile(r"([a-z])([0-9]+)")
_BODY = re.compile(
    r"[a-z]1(?P<letters>[^\W\d]+)(?P<min>[0-9]{1,2})(?P<level>[esx])"
    r"(?P<seconds>[0-9]{1,5})(?P<jokers>j*)(?P<no_plurals>n?)"
    r"(?:l(?P<fingerprint>[0-9a-f]{6})|in(?P<language>[a-z]{2}))?"
)


def encode(puzzle: Puzzle, list_id: str) -> str:
    """The code is the same however the board is shuffled."""
    rules = puzzle.rules
    level = next(symbol for symbol in _LEVELS if _LEVELS[symbol] == rules.level)
    flags = "j" * rules.jokers + ("" if rules.plurals else "n")
    parts = [
        rules.mode.code + _VERSION,
        puzzle.board.code_letters,
        f"{rules.min_length}{level}{rules.seconds}{flags}",
    ]
    if list_id != ENGLISH.list_id:
        parts.append(("in" if list_id in BUNDLED_LANGUAGES else "l") + list_id)
    return "".join(map(reversible_capital, "-".join([*parts, _check_character("".join(parts))])))


def decode(typed: str) -> tuple[Puzzle, str]:
    """The puzzle, and the id of its word list."""

    def broken(why: str) -> InputError:
        return InputError(f"{quoted(typed.strip())} is not a puzzle code: {why}.")

    if len(typed) > MAX_TYPED:
        raise broken("it is far too long")
    compact = _compact(typed)
    start = _START.match(compact)
    modes = {mode.code: mode for mode in MODES.values()}
    if not start or start[1] not in modes:
        *others, last = (capitals(letter) + _VERSION for letter in modes)
        raise broken(f"a code begins with {', '.join(others)} or {last}")
    if start[2] != _VERSION:
        raise broken(f"version {start[2][:5]} is unknown here; it may need a newer wordgame")
    body = _BODY.fullmatch(compact[:-1])
    if not body:
        raise broken("a part is missing or mistyped. A whole one looks like " + EXAMPLE)
    if compact[-1] != _check_character(compact[:-1]):
        raise broken("its check character does not match, so something in it is mistyped")
    if body["language"] and body["language"] not in BUNDLED_LANGUAGES:
        raise broken("its language is not built in here; it may need a newer wordgame")

    mode, letters = modes[start[1]], body["letters"] + JOKER * len(body["jokers"])
    rules = Rules(
        mode,
        size=len(letters),
        jokers=len(body["jokers"]),
        min_length=int(body["min"]),
        seconds=int(body["seconds"]),
        level=_LEVELS[body["level"]],
        plurals=not body["no_plurals"],
    )
    list_id = body["fingerprint"] or body["language"] or ENGLISH.list_id
    return Puzzle(mode.board.from_code(letters), rules), list_id


def is_from_a_newer_game(code: str) -> bool:
    """Whether a code is whole, by its check character, although it cannot be decoded."""
    compact = _compact(code)
    return bool(compact) and compact[-1] == _check_character(compact[:-1])


def _compact(typed: str) -> str:
    # A letter at a time, or a Σ before a hyphen would become a final ς.
    return "".join(char.lower() for char in unicodedata.normalize("NFC", typed) if char.isalnum())


def looks_like_code(typed: str) -> bool:
    return re.match(r"\W*[a-z]\s*[0-9]", typed[:MAX_TYPED], re.IGNORECASE) is not None


def _check_character(body: str) -> str:
    """ISO 7064 MOD 37,36: it catches any one wrong character, and nearly any swapped pair."""
    base = product = len(_SYMBOLS)
    for char in body:
        value = _SYMBOLS.index(char) if char in _SYMBOLS else ord(char)
        product = 2 * ((product + value) % base or base) % (base + 1)
    return _SYMBOLS[(1 - product) % base]
