"""The plainest solver: read the list, and count letters. python scan.py WORDS RACK"""

import sys
from pathlib import Path


def scan(words: list[str], rack: str) -> list[str]:
    return [
        word
        for word in words
        if len(word) <= len(rack)
        and sum(max(0, word.count(c) - rack.count(c)) for c in set(word)) <= rack.count("*")
    ]


if __name__ == "__main__":
    print(*scan(Path(sys.argv[1]).read_text("utf-8").split(), sys.argv[2]), sep="\n")
