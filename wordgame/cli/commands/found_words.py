"""What `wordgame words found` prints."""

from wordgame.cli import options
from wordgame.cli.launch import open_records
from wordgame.play.progress import Progress
from wordgame.words.folding import alphabetical, fold
from wordgame.words.solving.patterns import compile_pattern
from wordgame.words.sources import Source


def found_lines(
    pattern: str | None, *, full: bool, rare: bool, define: bool, source: Source
) -> list[str]:
    """A to Z, each word once."""
    fits = compile_pattern(fold("*" if pattern is None else pattern, source.keep)).match
    with open_records() as lobby:
        is_named = options.was_given("language", "path")
        list_id = lobby.lexicons.index(source).language.list_id if is_named else None
        finds = Progress(lobby).words("rare" if rare else "all", list_id=list_id)
    lines: dict[str, None] = {}
    for find in sorted(finds, key=lambda find: (alphabetical(find.key), find.word)):
        if fits(find.key) and (find.is_full or not full):
            senses = find.glossary.meanings(find.word)[:1] if define else []
            gloss = "".join(sense.describe(find.word) for sense in senses)
            lines[f"{find.word}\t{gloss}" if define else find.word] = None
    return list(lines)
