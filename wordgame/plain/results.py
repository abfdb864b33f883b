"""A finished round in lines of text."""

from wordgame.game import wording
from wordgame.game.rivals import sharing, verdicts
from wordgame.game.rivals.rival import clean_name
from wordgame.plain.lines import Console, list_words
from wordgame.play.lobby import Lobby
from wordgame.play.outcome import Outcome
from wordgame.play.own_seat import OwnSeat
from wordgame.play.profile import Profile


def say_results(lobby: Lobby, seat: OwnSeat, console: Console) -> None:
    round_, deal, outcome, say = seat.round, seat.round.deal, Outcome(lobby, seat), console.say
    best = " A personal best!" if outcome.is_personal_best else ""
    count = wording.standing(round_)
    again = f" This was a {wording.SECOND_TRY}." if seat.record.is_second_try else ""
    say(
        f"\nScore {round_.score}. Rank: {round_.standing.rank}.{best} "
        f"{count[0].upper()}{count[1:]}.{again}"
    )
    race = outcome.race
    for line in outcome.race_lines:
        say(f"{line}.")
    for place, name, *figures in verdicts.table_rows(race) if race else []:
        say(f"  {place}. {name}: {', '.join(figures)}")
    if outcome.daily_line:
        say(f"{outcome.daily_line}.")
    list_words(say, "Longer, rarer words", deal, deal.beyond_the_goal)
    absent = "missed" if round_.standing.missing else "not needed"
    for name, answers, rest in (
        ("Goal", deal.goal, absent),
        (deal.mode.extras, deal.bonus, "not found"),
    ):
        list_words(say, f"{name} words found", deal, (a for a in answers if a.key in round_.found))
        list_words(
            say, f"{name} words {rest}", deal, (a for a in answers if a.key not in round_.found)
        )
    if deal.rules.jokers:
        say("A capital is the joker's letter.")
    if meaning := deal.glossary.definition(deal.prize.word):
        say(f"{deal.prize.word}: {meaning}")
    for label, text in outcome.related(deal.prize.key, outcome.player_words()).items():
        say(f"{label} of {deal.prize.word}: {text}")
    if race:
        say(f"\nAgainst {', '.join(map(race.name_of, race.theirs))}:")
        for title, answers in race.comparison().items():
            list_words(say, title, deal, answers)
    say(f"Puzzle code: {seat.record.code}")
    if seat.record.day:
        ask_for_a_name(lobby.profile, console)
    say(f"\n{sharing.heading(race)}:\n{outcome.share_text}")


def ask_for_a_name(profile: Profile, console: Console) -> None:
    if console.is_terminal and profile.wants_a_name:
        console.say("\nWhat do your friends call you? Type /name and a name, or just press Enter.")
        if (line := console.command("/name", "")) is not None:
            profile.set_name(clean_name(line.partition(" ")[2]))
