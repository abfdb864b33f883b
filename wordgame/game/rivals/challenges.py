"""Challenges: puzzles and a rival's words in one run of characters. docs/data.md has the format."""

import re
import zlib
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from wordgame.errors import InputError
from wordgame.game import codes
from wordgame.game.rivals.packing import Packer, Unpacker
from wordgame.game.rivals.rival import MOST_NAME, Find, Rival, clean_name
from wordgame.game.rules import MAX_SECONDS, Puzzle
from wordgame.words.rack import JOKER, MAX_RACK

MOST_WORDS = 2000
MOST_CHARACTERS = 25_000
MOST_TYPED = 1 << 20

_ONE, _SEVERAL = "WG1", "WG2"
_ANY_VERSION = re.compile("WG[0-9]", re.IGNORECASE)
# With no vowel, a challenge spells no word by chance.
_SYMBOLS = "0123456789BCDFGHJKLMNPQRSTVWXZbcdfghjklmnpqrstvwxz"
_SYMBOL_RUN = re.compile(f"[{_SYMBOLS}]*")
_LENGTH_WIDTH, _CHECK_WIDTH = 3, 5
_SHORTEST_TEXT = 16
"""Fewer symbols than this, after "WG" and a digit, are taken for ordinary text."""
_MOST_BROKEN = 2000
_MOST_PARTS = 8
_LONGEST_CODE = 60
_SECOND_TRY = 1
"""Stands in place of the date."""
# Forty words must fit one short message. If they are very long, their times are rounded to do it.
_SHORT_WORDS, _SHORT_CHARACTERS = 40, 300
_COARSER_TICKS = (5, 30, 300, 3000)


class Challenge(NamedTuple):
    code: str
    day: date | None
    """The date, if the puzzle was played as a daily, at the first try."""
    rival: Rival


class Reading(NamedTuple):
    """What a text holds."""

    challenges: list[Challenge]
    problems: list[str]
    """One for each challenge that could not be read."""


def encode(*challenges: Challenge) -> str:
    """One player's challenges as one. Past the limits, the latest words are left out."""
    fitted = [_fitted(challenge) for challenge in challenges]
    return _text(_ONE if len(fitted) == 1 else _SEVERAL, fitted)


def as_received(challenge: Challenge) -> Challenge:
    """The challenge as a friend will read it, with any rounding of its times."""
    challenge, tick = _fitted(challenge)
    finds = tuple(Find(key, seconds // tick * tick) for key, seconds in challenge.rival.finds)
    return challenge._replace(rival=challenge.rival._replace(finds=finds))


def _fitted(challenge: Challenge) -> tuple[Challenge, int]:
    """The challenge cut to the limits, and the seconds to which its times are rounded."""

    def with_first(count: int) -> Challenge:
        rival = challenge.rival
        return challenge._replace(rival=rival._replace(finds=rival.finds[:count]))

    count, tick = min(len(challenge.rival.finds), MOST_WORDS), 1
    while (length := len(_text(_ONE, [(with_first(count), tick)]))) > MOST_CHARACTERS:
        count //= 2
    for coarser in _COARSER_TICKS:
        if count <= _SHORT_WORDS and length > _SHORT_CHARACTERS:
            tick, length = coarser, len(_text(_ONE, [(with_first(count), coarser)]))
    return with_first(count), tick


def _text(prefix: str, parts: Sequence[tuple[Challenge, int]]) -> str:
    packer = Packer()
    if prefix == _SEVERAL:
        packer.number(len(parts), 4)
    for place, (challenge, tick) in enumerate(parts):
        _pack(packer, challenge, tick, with_name=place == 0)
    body = _written(packer.packed)
    return prefix + _written(len(body), _LENGTH_WIDTH) + body + _check(body)


def is_in(typed: str) -> bool:
    return _ANY_VERSION.search(_compact(typed[:MOST_TYPED])) is not None


def read_all(typed: str) -> Reading:
    """Every whole challenge in the text, once, whatever stands round it or breaks its lines."""
    if len(typed) > MOST_TYPED:
        raise too_long()
    compact, position = _compact(typed), 0
    whole: dict[str, list[Challenge]] = {}
    broken: dict[str, str] = {}
    failures = 0
    while start := _ANY_VERSION.search(compact, position):
        position = start.end()
        try:
            body = _body(compact, start)
            if body not in whole:
                whole[body] = _unpacked(_read(body), has_parts=start[0][-1] == _SEVERAL[-1])
            position += _LENGTH_WIDTH + len(body) + _CHECK_WIDTH
        except InputError as problem:
            opening = compact[position : position + _SHORTEST_TEXT]
            if _SYMBOL_RUN.fullmatch(opening) or not broken:
                broken.setdefault(opening, str(problem))
            if (failures := failures + 1) > _MOST_BROKEN:
                raise InputError(f"This has over {_MOST_BROKEN:,} broken challenges.") from None
    found = list(dict.fromkeys(challenge for parts in whole.values() for challenge in parts))
    # A cut quotation of a whole challenge is no loss, and nor is text that only began like one.
    openings = {(_written(len(body), _LENGTH_WIDTH) + body)[:_SHORTEST_TEXT] for body in whole}
    problems = [
        problem
        for opening, problem in broken.items()
        if not found or (opening not in openings and _SYMBOL_RUN.fullmatch(opening))
    ]
    return Reading(found, problems)


def too_long() -> InputError:
    return InputError("That is too long: the limit is 1 MB. Take only the latest part of it.")


def _compact(typed: str) -> str:
    return re.sub("[^0-9A-Za-z]+", "", typed)


def _body(text: str, prefix: re.Match[str]) -> str:
    if prefix[0][-1] not in (_ONE[-1], _SEVERAL[-1]):
        raise InputError("This challenge is mistyped, or needs a newer wordgame.")
    mistyped = InputError("This challenge is mistyped, or a part is missing. Copy all of it again.")
    start = prefix.end() + _LENGTH_WIDTH
    if not _SYMBOL_RUN.fullmatch(text, prefix.end(), start):
        raise mistyped
    end = start + _read(text[prefix.end() : start])
    if end - start > MOST_CHARACTERS:
        raise mistyped
    if len(text) < end + _CHECK_WIDTH:
        raise InputError(
            "This challenge is cut short. Copy all of it; in a shell, put it in quotes."
        )
    body = text[start:end]
    if text[end : end + _CHECK_WIDTH] != _check(body) or not _SYMBOL_RUN.fullmatch(body):
        raise mistyped
    return body


def _check(body: str) -> str:
    return _written(zlib.crc32(body.encode()) % len(_SYMBOLS) ** _CHECK_WIDTH, _CHECK_WIDTH)


def _written(number: int, width: int = 0) -> str:
    """The lowest digit comes first."""
    symbols: list[str] = []
    while number or len(symbols) < width:
        number, digit = divmod(number, len(_SYMBOLS))
        symbols.append(_SYMBOLS[digit])
    return "".join(symbols)


def _read(symbols: str) -> int:
    number = 0
    for symbol in reversed(symbols):
        number = number * len(_SYMBOLS) + _SYMBOLS.index(symbol)
    return number


def _pack(packer: Packer, challenge: Challenge, tick: int, *, with_name: bool) -> None:
    board, finds = codes.decode(challenge.code)[0].board, challenge.rival.finds
    gap_base = 2 + 2 * (finds[-1].seconds // tick) // len(finds) if finds else 2
    lengths = [len(find.key) for find in finds] or [0]
    shortest, spread = min(lengths), max(lengths) - min(lengths)
    day = challenge.day.toordinal() if challenge.day else 0
    packer.text(challenge.code.replace("-", ""))
    packer.number(_SECOND_TRY if challenge.rival.is_second_try else day, 1024)
    if with_name:
        packer.text(challenge.rival.name)
    packer.number(challenge.rival.hints, 8)
    packer.text("".join(board.shortfall(find.key) for find in finds))
    packer.number(len(finds), 64)
    for figure in tick, gap_base - 2, shortest, spread:
        packer.number(figure, 16)
    before = 0
    for key, seconds in finds:
        packer.number(seconds // tick - before, gap_base)
        packer.digit(len(key) - shortest, spread + 1)
        used: list[str] = []
        before = seconds // tick
        for letter in key:
            left = board.tiles_left(used)
            used.append(letter if letter in left else JOKER)
            packer.digit(left.index(used[-1]), len(left))


def _unpacked(packed: int, *, has_parts: bool) -> list[Challenge]:
    unpacker = Unpacker(packed)
    parts: list[Challenge] = []
    try:
        for _ in range(unpacker.number(4, _MOST_PARTS) if has_parts else 1):
            puzzle, list_id = codes.decode(unpacker.text(_LONGEST_CODE))
            day = unpacker.number(1024, date.max.toordinal())
            name = parts[0].rival.name if parts else clean_name(unpacker.text(MOST_NAME))
            hints = unpacker.number(8)
            finds = _unpacked_finds(unpacker, puzzle)
            rival = Rival(name, finds, hints, is_second_try=day == _SECOND_TRY)
            played_on = date.fromordinal(day) if day > _SECOND_TRY else None
            code = codes.encode(puzzle, list_id)
            parts.append(Challenge(code, played_on, rival))
        if unpacker.rest or not parts:
            raise ValueError("it holds more than its puzzles, or none")
    except (ValueError, IndexError) as error:
        raise InputError("This challenge is damaged, or needs a newer wordgame.") from error
    return parts


def _unpacked_finds(unpacker: Unpacker, puzzle: Puzzle) -> tuple[Find, ...]:
    jokers = list(unpacker.text(MOST_WORDS * puzzle.rules.jokers))[::-1]
    count = unpacker.number(64, MOST_WORDS)
    tick, gap_base = unpacker.number(16, MAX_SECONDS), 2 + unpacker.number(16)
    shortest, spread = (unpacker.number(16, MAX_RACK) for _ in range(2))
    finds, seconds = [], 0
    for _ in range(count):
        seconds += tick * unpacker.number(gap_base)
        used: list[str] = []
        for _ in range(shortest + unpacker.digit(spread + 1)):
            left = puzzle.board.tiles_left(used)
            used.append(left[unpacker.digit(len(left))])
        key = "".join(jokers.pop() if tile == JOKER else tile for tile in used)
        if not key.isalpha():
            raise ValueError("it holds more than words")
        finds.append(Find(key, seconds))
    return tuple(finds)
