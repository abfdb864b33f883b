"""A match's scoreboard."""

from textual.content import Content

from wordgame.game.rivals.match_rules import LETTERS_ROUNDS
from wordgame.game.rivals.race import YOU
from wordgame.play.match import Match
from wordgame.widgets.lines import accented, aside, spread, strong

_NAME_WIDTH, _TOTAL_WIDTH, _WORD_WIDTH = 7, 4, 10


def running_score(match: Match) -> Content:
    record = match.record
    return Content.assemble(
        aside(f"{YOU} "),
        strong(str(record.score)),
        aside(f"  {match.opponent.title} "),
        strong(str(record.rival_score)),
    )


def scoreboard(match: Match, width: int) -> list[Content]:
    """Each round's words, with those that scored lit. In a narrow window, only their points."""
    rounds = match.declared
    rounds = rounds[:LETTERS_ROUNDS] + rounds[LETTERS_ROUNDS:][-1:]  # only the deciding conundrum
    pitch = min(16, (width - _NAME_WIDTH - _TOTAL_WIDTH) // (LETTERS_ROUNDS + 1))
    has_words = pitch >= _WORD_WIDTH
    headings = [*map(str, range(1, LETTERS_ROUNDS + 1)), "Conundrum" if has_words else "C"]
    lines = [aside(" " * _NAME_WIDTH + "".join(heading.ljust(pitch) for heading in headings))]
    totals = match.record.score, match.record.rival_score
    for side, name in enumerate((YOU, match.opponent.title)):
        cells = [Content.styled("·".ljust(pitch), "$line")] * len(headings)
        for number, declared in enumerate(rounds):
            word, points = declared[side], declared.points[side]
            text = (word.word if word else "-") if has_words else str(points)
            cells[number] = Content.styled(
                text.ljust(pitch), "bold $success" if points else "$muted"
            )
        total = (accented if totals[side] == max(totals) else strong)(str(totals[side]))
        row = Content.assemble(strong(name.ljust(_NAME_WIDTH)), *cells).rstrip()
        lines.append(
            spread(row, total, min(width, _NAME_WIDTH + len(cells) * pitch + _TOTAL_WIDTH))
        )
    return lines
