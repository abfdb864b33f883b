"""A puzzle as a line of `deal --json`, and a file of such lines or of codes, read back."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from wordgame.errors import InputError
from wordgame.game import codes
from wordgame.game.dealing.desk import SetPuzzle
from wordgame.game.dealing.theme_words import Theme
from wordgame.game.modes import MODES
from wordgame.game.rules import Puzzle, RuleOptions
from wordgame.text import quoted
from wordgame.words.languages import ENGLISH
from wordgame.words.marks import LEVELS
from wordgame.words.rack import MAX_TYPED, is_playable

_LINE = re.compile(r"[^\S\n]*(.*)\n?")
_JSON_START = re.compile(r'\{|\[\s*[{"\]]')
_CODE_IN_TEXT = re.compile(r"(?<!\w)[A-Za-z]\d[-‐‑–][^\W\d]+(?:[-‐‑–]\w+)*")
_BARE_CODE = re.compile(r"[A-Za-z]\d[\w ‐‑–-]{8,}")


class Record(NamedTuple):
    puzzle: Puzzle
    list_id: str
    themes: Sequence[Theme] = ()
    goal: Sequence[str] = ()
    """Empty for a code, which holds no words."""
    is_laid_out: bool = False


def fields_of(puzzle: SetPuzzle) -> dict[str, object]:
    deal, rules = puzzle.deal, puzzle.deal.rules
    return {
        "code": puzzle.code,
        "mode": deal.mode.name,
        "letters": deal.board.letters,
        "centre": deal.board.centre or None,
        "min_length": rules.min_length,
        "goal": [answer.word for answer in deal.goal],
        "bonus": [answer.word for answer in deal.bonus],
        "points": deal.score(deal.goal),
        "difficulty": puzzle.difficulty,
        "themes": [{"word": t.word, "definition": t.definition or None} for t in puzzle.themes],
        "level": rules.level,
        "plurals": rules.plurals,
        "seconds": rules.seconds,
        "word_list": deal.language.list_id,
    }


def read_records(text: str, passed_over: list[int]) -> Iterator[Record]:
    """The puzzles in order. `passed_over` gets the number of each line of other text."""
    position, number = 0, 1
    while position < len(text) and (line := _LINE.match(text, position)):
        end = line.end()
        try:
            if _JSON_START.match(text, line.start(1)):
                value, end = _json_at(text, line.start(1))
                yield from map(_of_json, value if isinstance(value, list) else [value])
            elif line[1].strip(" \t,;") and not line[1].startswith("#"):
                found = _codes_in(line[1].strip())
                passed_over += [] if found else [number]
                yield from (Record(*codes.decode(code)) for code in found)
        except InputError as error:
            raise InputError(f"line {number:,}: {error}") from error
        position, number = end, number + text.count("\n", position, end)


def _codes_in(line: str) -> list[str]:
    """Codes among other text need their hyphens. One that has a line to itself does not."""
    return _CODE_IN_TEXT.findall(line) or ([line] if _BARE_CODE.fullmatch(line) else [])


def _json_at(text: str, start: int) -> tuple[Any, int]:
    try:
        return json.JSONDecoder().raw_decode(text, start)
    except (ValueError, RecursionError) as error:
        raise InputError("its JSON is malformed, or cut short.") from error


def _of_json(fields: Any) -> Record:
    if isinstance(fields, str):
        return Record(*codes.decode(fields))
    if not isinstance(fields, dict):
        raise InputError("it is neither a code nor a puzzle from `deal --json`.")
    if fields.get("code") is None:
        puzzle, list_id = _uncoded(fields), _field(fields, "word_list", str, ENGLISH.list_id)
    else:
        puzzle, list_id = codes.decode(_field(fields, "code", str))
    board = puzzle.board
    if letters := _field(fields, "letters", str, "")[:MAX_TYPED]:
        board = type(board)(letters)
        if sorted(letters) != sorted(puzzle.board.letters) or (
            board.code_letters != puzzle.board.code_letters
        ):
            raise InputError(f"its letters, {quoted(letters)}, do not match its code or centre.")
    themes = [
        Theme(_word(_field(theme, "word", str)), _field(theme, "definition", str, ""))
        for theme in _field(fields, "themes", list, [])
    ]
    goal = [_word(word) for word in _field(fields, "goal", list, [])]
    return Record(Puzzle(board, puzzle.rules), list_id, themes, goal, is_laid_out=bool(letters))


def _uncoded(fields: dict[str, Any]) -> Puzzle:
    name, level = _field(fields, "mode", str), _field(fields, "level", str, "standard")
    if name not in MODES:
        raise InputError(f"there is no mode {quoted(name)}.")
    if level not in LEVELS:
        raise InputError(f"there is no level {quoted(level)}.")
    asked = RuleOptions(
        MODES[name],
        min_length=_field(fields, "min_length", int),
        seconds=_field(fields, "seconds", int, MODES[name].seconds),
        level=level,
        plurals=_field(fields, "plurals", bool, True),
    )
    letters, centre = _field(fields, "letters", str), _field(fields, "centre", str, "")
    return asked.puzzle(letters, centre or None, keep=letters)  # they are tiles already


def _field(fields: Any, name: str, kind: type, default: object = None) -> Any:
    """A field with no default is required."""
    value = fields.get(name) if isinstance(fields, dict) else None
    value = default if value is None else value
    if type(value) is not kind:
        raise InputError(f"its '{name}' is missing, or is not as `deal --json` writes it.")
    return value


def _word(word: object) -> str:
    if not (isinstance(word, str) and is_playable(word)):
        raise InputError(f"{quoted(str(word))} is not a word.")
    return word
