"""Small helpers for putting words and numbers into messages."""

import unicodedata
from collections.abc import Iterator, Sequence

_DIAERESIS = "\u0308"


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that it cannot drive a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def quoted(text: str) -> str:
    """A user's text, safe and short enough to repeat in a message."""
    return f"'{printable(shortened(text, 40))}'"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(names: Sequence[str], conjunction: str = "and") -> str:
    """As in "Ann, Bob and Cat"."""
    return f" {conjunction} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def as_a_sentence(text: str) -> str:
    """Unlike `str.capitalize`, it leaves German's nouns their capitals."""
    return text[:1].upper() + text[1:]


def ordinal(number: int) -> str:
    is_teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def capitals(letters: str, keep: str = "") -> str:
    """Upper case, one character for one. `keep` holds the alphabet's own accented letters."""
    if "ı" in keep:  # as in Turkish
        letters = letters.replace("i", "İ").replace("ı", "I")
    return "".join(_capital(char, keep) for char in letters)


def _capital(char: str, keep: str) -> str:
    script = unicodedata.name(char, "").partition(" ")[0]
    if script == "GREEK" and char not in keep:  # its capitals take no accent
        parts = unicodedata.normalize("NFD", char)
        return unicodedata.normalize("NFC", parts[0].upper() + _DIAERESIS * (_DIAERESIS in parts))
    if char == "ß" and char not in keep:  # str.upper would give two letters
        return "ẞ"
    return char if script == "GEORGIAN" else reversible_capital(char)


def reversible_capital(char: str) -> str:
    """A letter that its capital would not give back, such as ß, stays as it is."""
    return char.upper() if char.upper().lower() == char else char


def line_batches(text: str, size: int = 1 << 20) -> Iterator[str]:
    """The text in pieces of whole lines, each of about `size` characters."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + size) + 1 or len(text)
        yield text[start:end]
        start = end
