"""What every front end says about a race."""

from wordgame.game.rivals.race import Entry, Race, Result
from wordgame.text import counted, ordinal


def verdict(race: Race) -> str:
    if len(race.theirs) > 1:
        return _placing(race)
    yours, theirs = race.yours, race.theirs[0]
    name = theirs.rival.title
    in_a_sentence = name.replace("Your ", "your ")
    match yours.against(theirs):
        case Result.LOST:
            return f"{name} won, {margin(race, theirs, yours)}"
        case Result.WON:
            return f"You beat {in_a_sentence}, {margin(race, yours, theirs)}"
        case Result.DRAWN:
            return f"A draw with {in_a_sentence}, {margin(race, yours, theirs)}"


def margin(race: Race, first: Entry, second: Entry) -> str:
    """The figures that decided between two players, the first's first."""
    measure, ours, theirs = race.deal.measure, first.standing, second.standing
    if measure.brief(ours.count) == measure.brief(theirs.count):
        figures = f"{measure.brief(ours.count)} each"
    else:
        figures = measure.versus(ours.count, theirs.count)
    # Perfect needs every goal word, so bonus words can give a lower rank as large a count.
    is_ahead = first.merit > second.merit
    by_count = ours.count.progress - theirs.count.progress
    if (
        ours.rank != theirs.rank
        and not measure.counts_time
        and by_count * (1 if is_ahead else -1) <= 0
    ):
        return f"{ours.rank} to {theirs.rank} ({figures})"
    if first.merit[:-1] == second.merit[:-1] and first.score != second.score:
        return f"{figures}, and {counted(first.score, 'point')} to {second.score}"
    return figures


def _placing(race: Race) -> str:
    table = race.table
    place = next(place for place, entry in table if entry is race.yours)
    is_shared = sum(other == place for other, _ in table) > 1
    if place == 1 and not is_shared:
        return f"You won, out of {len(table)}"
    return f"You came {'equal ' if is_shared else ''}{ordinal(place)} of {len(table)}"


def table_rows(race: Race) -> list[tuple[str, str, str, str, str]]:
    """Place, name, rank, count and score. Two players need no table."""
    return [
        (
            str(place),
            race.name_of(entry),
            entry.standing.rank,
            race.deal.measure.brief(entry.standing.count),
            f"score {entry.score:,}",
        )
        for place, entry in (race.table if len(race.theirs) > 1 else [])
    ]


def lines(race: Race) -> list[str]:
    """The verdict with anything that bears on it, and the tally against the computer."""
    remarks = []
    for entry in race.theirs:
        is_duel, name = len(race.theirs) == 1, race.name_of(entry)
        if entry.rival.hints and not race.deal.measure.counts_time:
            remarks.append(
                f"{'they' if is_duel else name} took {counted(entry.rival.hints, 'hint')}"
            )
        if entry.uncounted:
            whose = "their" if is_duel else f"{name}'s"
            remarks.append(f"{entry.uncounted} of {whose} words did not count here")
    if race.yours.uncounted:
        remarks.append(f"{race.yours.uncounted} of your words did not count in the race")
    said = ["; ".join([verdict(race), *remarks])]
    if (computer := race.computer) and computer.rival.earlier_rounds.rounds:
        tally = race.tally(computer)
        drawn = f", {tally.drawn} drawn" if tally.drawn else ""
        points = f"{tally.points} points to {tally.rival_points}"
        said.append(f"So far: {tally.won} won, {tally.lost} lost{drawn}; {points}")
    return said
