"""The standing: the rank, the count that gives it, the ladder, and what comes next."""

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from wordgame.game import wording
from wordgame.game.ranks import UNRANKED, Standing
from wordgame.game.round import Round
from wordgame.widgets.lines import aside, spread, stacked

_WIDE = 64


class RankMeter(Widget):
    DEFAULT_CSS = "RankMeter { height: auto; text-wrap: nowrap; text-overflow: ellipsis; }"

    def __init__(self, round_: Round, remark: Content | None = None) -> None:
        """A `remark` takes the place of the next target."""
        super().__init__()
        self._round, self._remark = round_, remark

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return stacked(*self._lines(self.size.width))

    def _lines(self, width: int) -> list[Content]:
        standing = self._round.standing
        style = "bold" if standing.rank == UNRANKED else "bold $success"
        rank = Content.styled(standing.rank, style)
        count = Content(wording.standing(self._round))
        remark = aside(wording.target(self._round)) if self._remark is None else self._remark
        ladder = [_ladder(standing, width)] if standing.ladder else []
        if width >= _WIDE:
            return [spread(Content.assemble(rank, "  ", count), remark, width), *ladder]
        if count.cell_length > width - (0 if self.screen.has_class("-short") else len(UNRANKED)):
            count = Content(count.plain.replace(" bonus", "").replace(" + ", " +"))
        if not self.screen.has_class("-short"):
            return [spread(rank, count, width), *ladder, remark]
        return [rank, count] if self._remark is None else [spread(rank, count, width), remark]


def _ladder(standing: Standing, width: int) -> Content:
    """Goal words fill it, then bonus words in another stroke. Only Perfect reaches the star."""
    count, last = standing.count, width - 1

    def place(figure: int) -> int:
        return min(round(figure / (count.par + count.bonus) * last), last - 1)

    stops = {place(step.needs): count.progress >= step.needs for step in standing.ladder}
    by_goal = place(count.progress - count.bonus) if count.progress > count.bonus else -1
    by_all = place(count.progress) if count.progress else -1

    def stroke(x: int) -> tuple[str, str]:
        if x == last:
            return ("★", "$accent") if standing.is_complete else ("☆", "$line")
        if x in stops:
            return ("●", "$success") if stops[x] else ("○", "$line")
        if x <= by_goal:
            return "━", "$success"
        return ("═", "$joker-text") if x <= by_all else ("─", "$line")

    return Content.assemble(*map(stroke, range(width)))
