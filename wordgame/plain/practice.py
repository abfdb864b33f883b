"""Practice in lines of text, as a person would say them."""

from collections.abc import Callable

from wordgame.plain.lines import Console
from wordgame.play.attempt import NO_CLUE, Attempt
from wordgame.play.practice import Practice
from wordgame.play.review import Anagram, Fate, Review
from wordgame.text import counted, listed

_OPENING = "Type a word a line. /letters says the letters again, and /help lists the commands."
_HELP = (
    "? gives a letter, and /clue a meaning. /show gives the answer. /letters says the letters "
    "again. /sort keeps them in order, until /shuffle. /more reads the whole of the last card, and "
    "/undo takes back its rating. /deck goes to the next deck, and /quit stops."
)
_MOST_READ_UNASKED = 3


def practise(practice: Practice, console: Console) -> None:
    _Sitting(practice, console).run()


def _clue(attempt: Attempt) -> str:
    clue = attempt.clue()
    return f"Clue: {clue.removesuffix('.')}." if clue else NO_CLUE


class _Sitting:
    def __init__(self, practice: Practice, console: Console) -> None:
        self._practice, self._console, self._say = practice, console, console.say
        self._deck: tuple[str, str] | None = None

    def run(self) -> None:
        practice = self._practice
        if practice.left:
            self._say(_OPENING)
            self._say_card()
        while practice.left or self._goes_back():
            line = self._console.read(None)
            if line is None or line.strip().lower() == "/quit":
                break
            self._take(line.strip())
        if practice.reviews or not practice.total:
            self._say_summary()

    def _goes_back(self) -> bool:
        """After the last card, a person may still hear more of it, or undo it."""
        console = self._console
        if not (console.is_heard and self._practice.reviews):
            return False
        self._say("That was the last card. Press Enter for the summary, or type /undo.")
        while (line := (console.command("/more", "/undo", "/quit", "") or "").lower()) == "/more":
            self._say_more()
        if line == "/undo":
            self._undo()
        return bool(self._practice.left)

    def _take(self, line: str) -> None:
        practice = self._practice
        commands: dict[str, Callable[[], None]] = {
            "?": lambda: self._give_help(Attempt.hint),
            "/clue": lambda: self._give_help(_clue),
            "/show": lambda: self._say_review(practice.give_up()),
            "/more": self._say_more,
            "/undo": self._undo,
            "/letters": self._say_card,
            "": self._say_card,
        }
        changes = {
            "/deck": practice.next_deck,
            "/sort": practice.sort,
            "/shuffle": practice.shuffle,
        }
        if command := commands.get(line.lower()):
            command()
        elif change := changes.get(line.lower()):
            change()
            self._say_card()
        elif line.startswith("/"):
            self._say(_HELP)
        elif isinstance(said := practice.answer(line), Review):
            self._say_review(said)
        else:
            self._say(said.text)

    def _give_help(self, give: Callable[[Attempt], str]) -> None:
        """What hints cost is said only when that changes."""
        attempt = self._practice.attempt
        cost_before = attempt.cost_of_hints
        given = give(attempt)
        is_news = attempt.cost_of_hints != cost_before
        self._say(f"{given} {attempt.cost_of_hints}" if is_news else given)

    def _undo(self) -> None:
        if self._practice.undo():
            self._say("The last rating is undone.")
            self._say_card()
        else:
            self._say("There is nothing to undo.")

    def _say_card(self) -> None:
        practice = self._practice
        attempt = practice.attempt
        if self._deck != attempt.card.deck_id:
            self._deck = attempt.card.deck_id
            self._say(f"Deck: {practice.deck}. {practice.caveat}".strip())
        letters = " ".join(attempt.capitals(practice.board.letters))
        found = f" You have {listed(attempt.found)}." if attempt.found else ""
        self._say(f"{practice.place}: {letters}. {attempt.task}{found}")

    def _say_review(self, review: Review) -> None:
        """A person hears a long card's missed words, and the rest on request."""
        self._say(f"{review.text} {review.comeback}")
        anagrams = review.anagrams
        if self._console.is_heard and len(anagrams) > _MOST_READ_UNASKED:
            missed = [each.word for each in anagrams if each.fate is Fate.MISSED]
            if len(missed) > _MOST_READ_UNASKED:
                self._say(f"They were {listed(missed)}.")
            else:
                self._say_anagrams(review, anagrams[: len(missed)])
            self._say(f"/more reads all {counted(len(anagrams), 'word')} with their meanings.")
        else:
            self._say_anagrams(review, anagrams)
        if rank := review.attempt.card.rank:
            self._say(f"{rank}.")
        if self._practice.left:
            self._say_card()

    def _say_more(self) -> None:
        if reviews := self._practice.reviews:
            self._say_anagrams(reviews[-1], reviews[-1].anagrams)
        else:
            self._say("No card has been turned over yet.")

    def _say_anagrams(self, review: Review, anagrams: list[Anagram]) -> None:
        for word, fate, meaning, front, back in anagrams:
            name = f"{word}, {fate}" if len(review.anagrams) > 1 else word
            said = [f"{name}: {meaning.removesuffix('.')}." if meaning else f"{name}."]
            for letters, place in (front, "in front"), (back, "at the end"):
                if letters:
                    hooks = listed([review.attempt.capitals(letter) for letter in letters])
                    said.append(f"It takes {hooks} {place}.")
            self._say(" ".join(said))

    def _say_summary(self) -> None:
        self._say(" ".join(self._practice.summary))
        if to_learn := [review.word for review in self._practice.first_goes if not review.solved]:
            self._say(f"To learn: {listed(to_learn)}.")
