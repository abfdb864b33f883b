"""What happens at a table, as a person would say it."""

from wordgame.game import wording
from wordgame.live.place import DAILY_NOTE, Place, Reply, RoundSeen
from wordgame.live.updates import Coming, Meaning, Person, Results, Row, Verdict
from wordgame.plain.lines import Say
from wordgame.text import as_a_sentence, listed, minutes
from wordgame.words.definitions import NO_DEFINITION

_UNREACHABLE = "The host cannot be reached, and may have left. Trying again; /quit gives up."
_WARNINGS = 60, 10
_MOST_READ_UNASKED = 40


class Narrator:
    def __init__(self, place: Place, say: Say) -> None:
        self._place, self._say = place, say
        self._people: dict[int, Person] | None = None
        self._coming: Coming | None = None
        self._round: RoundSeen | None = None
        self._finds = 0
        self._said: dict[str, object] = {}

    def catch_up(self) -> None:
        place = self._place
        self._say_who_is_here()
        if self._is_new("connection", place.is_connected, at_first=True):
            self._say("Connected again." if place.is_connected else _UNREACHABLE)
        if self._is_new("countdown", place.countdown > 0, at_first=False) and place.countdown:
            self._say("Get ready.")
        seen = place.round
        if seen and seen.is_withheld:
            if self._is_new("withheld", seen):
                self._say(f"This round is a daily. {DAILY_NOTE} /play joins in.")
        elif seen:
            self._follow(seen)
        while place.replies:
            self._say_reply(place.replies.popleft())
        if seen and seen.results and not seen.is_withheld and self._is_new("results", seen):
            self._say_results(seen.results)
            self._coming = None
        if not (place.countdown or (seen and not seen.results) or place.goodbye):
            self._say_what_is_next()

    def _is_new(self, topic: str, value: object, at_first: object = None) -> bool:
        is_new, self._said[topic] = self._said.get(topic, at_first) != value, value
        return is_new

    def _say_who_is_here(self) -> None:
        place = self._place
        before, self._people = self._people, {person.id: person for person in place.roster.people}
        if before is None:
            return
        for person in self._people.values():
            if person.id not in before:
                self._say(f"{person.name} has joined.")
            elif person.is_ready and not before[person.id].is_ready and person != place.me:
                self._say(f"{person.name} is {'done' if place.is_playing else 'ready'}.")
        for gone in before.keys() - self._people.keys():
            self._say(f"{before[gone].name} has left the table.")

    def _say_what_is_next(self) -> None:
        place, coming = self._place, self._place.roster.coming
        if coming != self._coming:
            self._coming = coming
            self._say(f"Next: {coming.title}. {coming.heading}. {coming.rules}")
            if coming.is_daily:
                self._say(DAILY_NOTE)
            if coming.picker == place.you.id:
                self._say(f"Your pick: {coming.vowels} vowels. /vowels 3, 4 or 5 changes it.")

    def _follow(self, seen: RoundSeen) -> None:
        place = self._place
        if seen is not self._round:
            self._round, self._finds = seen, 0
            self._said["board"] = seen.board
            self._say(f"\n{seen.dealt.title}. {seen.puzzle.rules.describe().capitalize()}.")
            self.say_letters()
        if self._is_new("board", seen.board):
            self.say_letters()
        for find in seen.finds[self._finds :]:
            if find.by != place.you.id:
                self._say(f"{place.name_of(find.by)} found {find.word}.")
        self._finds = len(seen.finds)
        if self._is_new("hints", seen.meter.hint_step):
            for line in seen.meter.hints:
                self._say(f"{line}.")
        left = place.seconds_left
        if (
            left in _WARNINGS
            and left < seen.dealt.seconds
            and self._is_new("warning", (seen, left))
        ):
            self._say(f"{left} seconds left.")

    def _say_reply(self, reply: Reply) -> None:
        seen = self._place.round
        if isinstance(reply, Meaning):
            senses = "  ".join(f"({kind}) {gloss}" for kind, gloss in reply.senses)
            self._say(f"{reply.word}: {senses or NO_DEFINITION} {reply.near_miss}".rstrip())
        elif isinstance(reply, Verdict) and reply.word:
            standing = (seen.meter.standing or seen.meter.target) if seen else ""
            said = filter(None, [reply.text, reply.remarks, standing])
            unsaved = f" It is {wording.NOT_SAVED}." if self._place.has_unsaved else ""
            self._say(f"{'. '.join(map(as_a_sentence, said))}.{unsaved}")
        else:
            self._say(reply.text)

    def _say_results(self, results: Results) -> None:
        self._say(f"\nThe round is over. {results.headline.rstrip('!')}.")
        self._say_rows(results.rows)
        self._say(". ".join(filter(None, [results.prize, results.prize_note, results.prize_gloss])))
        for group in results.groups:
            if len(group.words) <= _MOST_READ_UNASKED and group.is_leading:
                self._say(f"{group.title}: {', '.join(each.word for each in group.words)}.")
        self._say("/words lists every solution, and /define WORD gives a meaning.")
        self.say_tally()

    def _say_rows(self, rows: list[Row]) -> None:
        for row in rows:
            place, note = (
                f"{row.place}. " if row.place else "",
                f" ({row.note})" if row.note else "",
            )
            self._say(f"  {place}{self._place.name_of(row.player)}: {row.figure}{note}")

    # On request

    def say_letters(self) -> None:
        if (seen := self._place.round) and not seen.is_withheld:
            left = self._place.seconds_left
            clock = "" if left is None else f" {minutes(left)} left."
            self._say(f"{seen.board.spoken(seen.dealt.keep)} {seen.dealt.instruction}{clock}")

    def say_people(self) -> None:
        people = self._place.roster.people
        names = [person.name + ("" if person.is_here else " (away)") for person in people]
        self._say(f"At the table: {listed(names) or 'nobody yet'}.")

    def say_tally(self) -> None:
        if tallies := [f"{p.name} {p.tally}" for p in self._place.roster.people if p.tally]:
            self._say(f"This evening: {'; '.join(tallies)}.")

    def say_scores(self) -> None:
        if (seen := self._place.round) and not seen.is_withheld:
            self._say_rows(seen.rows)
        self.say_tally()

    def say_words(self) -> None:
        seen, name_of = self._place.round, self._place.name_of
        if not seen or seen.is_withheld:
            self._say("There are no words yet.")
        elif seen.results:
            for group in seen.results.groups:
                words = (
                    each.word + (f" ({listed(list(map(name_of, each.by)))})" if each.by else "")
                    for each in group.words
                )
                self._say(f"{group.title}: {', '.join(words)}.")
        else:
            words_found = ", ".join(f"{find.word} ({name_of(find.by)})" for find in seen.finds)
            self._say(f"Found: {words_found or 'nothing yet'}.")
