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
# There is no bold font as low as a small wheel needs, so one has two rows taken out of it.
# These are their heights above the baseline.
ROWS_LEFT_OUT = {"6x10": (), "7x13B": (3, 7), "9x15B": (), "10x20": ()}
# At that size its M and W would pass for an H, so these wider ones stand in.
WIDER = dict.fromkeys("MΜМ", "7 7 63 77 7f 6b 63 63 63") | {"W": "7 7 63 63 63 6b 7f 77 63"}
OUTPUT = Path(__file__).parents[1] / "data" / "glyphs"
GLYPH = re.compile(r"ENCODING (\d+)\n.*?BBX (\d+) (\d+) \S+ (\S+)\nBITMAP\n(.*?)ENDCHAR", re.DOTALL)


def is_wanted(char: str) -> bool:
    script = unicodedata.name(char, "").partition(" ")[0]
    return char in "?ß0123456789" or (char.isupper() and script in ("LATIN", "GREEK", "CYRILLIC"))


def glyph_lines(bdf: str, left_out: tuple[int, ...]) -> Iterator[str]:
    for code, _, height, bottom, bitmap in GLYPH.findall(bdf):
        heights = range(int(height) + int(bottom), int(bottom), -1)
        rows = [
            int(r, 16) for r, y in zip(bitmap.split(), heights, strict=True) if y not in left_out
        ]
        inked = [n for n, row in enumerate(rows) if row]
        if inked and is_wanted(chr(int(code))):
            while not any(row & 1 for row in rows):
                rows = [row >> 1 for row in rows]
            top = len(rows) + int(bottom) - inked[0]
            pixels = " ".join(f"{row:x}" for row in rows[inked[0] : inked[-1] + 1])
            if left_out and chr(int(code)) in WIDER:
                yield f"{chr(int(code))} {WIDER[chr(int(code))]}\n"
                continue
            yield f"{chr(int(code))} {top} {max(rows).bit_length()} {pixels}\n"


if __name__ == "__main__":
    OUTPUT.mkdir(exist_ok=True)
    for name, left_out in ROWS_LEFT_OUT.items():
        bdf = subprocess.check_output(["pcf2bdf", FONTS / f"{name}.pcf.gz"], encoding="latin-1")
        (OUTPUT / f"{name}.txt").write_text(
            "".join(glyph_lines(bdf, left_out)), "utf-8", newline="\n"
        )
