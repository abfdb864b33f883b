"""Whole-process times of `anagram`, against `an`."""

import re
import sys
from pathlib import Path

from scripts.benchmark.measuring import compare, medians, program, table
from scripts.benchmark.solver import Job, agree
from tests.terminal import WORDGAME

AMERICAN = Path("/usr/share/dict/american-english")
PHRASE = "william shakespeare"
ROUNDS = 5
TARGET = 0.5


def sets_of(job: Job) -> list[str]:
    """The job's lines, in a form that does not depend on the order of lines or of words."""
    return sorted(" ".join(sorted(line.split())) for line in job.output().splitlines())


def run(folder: Path) -> None:
    if not AMERICAN.exists():
        sys.exit("Install Debian's wamerican.")
    words = re.findall("^[a-z]{3,}$", AMERICAN.read_text("utf-8"), re.MULTILINE)
    word_list = folder / "words.txt"
    word_list.write_text("".join(f"{word}\n" for word in words))
    print(f"\n{len(words):,} words, {PHRASE!r}")
    table("Job", "wordgame", "Peer", "Ratio", "Target")

    for job, our_options, their_options in (
        ("of at most three words", ["--max-words", "3"], ["--length", "3"]),
        ("of any size", [], []),
    ):
        ours = Job([WORDGAME, "anagram", "--dict", word_list, *our_options, PHRASE])
        theirs = Job([program("an"), "--dict", word_list, *their_options, PHRASE])
        sets = sets_of(ours)
        agree(job, sets, sets_of(theirs))
        times = medians(ours.milliseconds, theirs.milliseconds, rounds=ROUNDS)
        compare(f"{len(sets):,} sets {job}", times, "ms", "`an`", TARGET)
    compare("The same, peak memory", (ours.megabytes(), theirs.megabytes()), "MB", "`an`", None)
