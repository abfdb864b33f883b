"""Write data/glyphs/ from the public-domain misc-fixed fonts: python -m scripts.extract_glyphs

It needs Debian's xfonts-base and pcf2bdf. Each line is a character, the height of its top row above
the baseline, its width, and its rows of pixels in hexadecimal.
"""

import re
import subprocess
import unicodedata
from collections.abc import Iterator
from pathlib import Path

FONTS = Path("/usr/share/fonts/X11/misc")
NAMES = ("6x10", "7x13B", "9x15B", "10x20")
OUTPUT = Path(__file__).parents[1] / "data" / "glyphs"
GLYPH = re.compile(r"ENCODING (\d+)\n.*?BBX (\d+) (\d+) \S+ (\S+)\nBITMAP\n(.*?)ENDCHAR", re.DOTALL)


def is_wanted(char: str) -> bool:
    script = unicodedata.name(char, "").partition(" ")[0]
    return char in "?ß0123456789" or (char.isupper() and script in ("LATIN", "GREEK", "CYRILLIC"))


def glyph_lines(bdf: str) -> Iterator[str]:
    for code, _, height, bottom, bitmap in GLYPH.findall(bdf):
        rows = [int(row, 16) for row in bitmap.split()]
        inked = [n for n, row in enumerate(rows) if row]
        if inked and is_wanted(chr(int(code))):
            while not any(row & 1 for row in rows):
                rows = [row >> 1 for row in rows]
            top = int(height) + int(bottom) - inked[0]
            pixels = " ".join(f"{row:x}" for row in rows[inked[0] : inked[-1] + 1])
            yield f"{chr(int(code))} {top} {max(rows).bit_length()} {pixels}\n"


if __name__ == "__main__":
    OUTPUT.mkdir(exist_ok=True)
    for name in NAMES:
        bdf = subprocess.check_output(["pcf2bdf", FONTS / f"{name}.pcf.gz"], encoding="latin-1")
        (OUTPUT / f"{name}.txt").write_text("".join(glyph_lines(bdf)), "utf-8", newline="\n")
