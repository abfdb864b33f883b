"""The system's clipboard."""

import pyperclip


def copy(text: str) -> bool:
    """True only if the text can be read back from the clipboard."""
    try:
        pyperclip.copy(text)
        return pyperclip.paste().split() == text.split()
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        return False
