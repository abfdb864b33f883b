"""Small helpers for putting words and numbers into messages."""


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


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def capitals(letters: str) -> str:
    """Upper case, one character for one: ß has no such capital, and stays."""
    return "".join(char.upper() if char.upper().lower() == char else char for char in letters)
