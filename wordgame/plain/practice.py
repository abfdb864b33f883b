"""Practice in lines of text."""

from wordgame.plain.lines import Console
from wordgame.play.attempt import Reply, Review
from wordgame.play.practice import Practice
from wordgame.text import capitals

_COMMANDS = (
    "? gives a hint. Commands: /show the answer, /sort or /shuffle the letters, "
    "/deck for the next deck, /quit."
)


def practise(practice: Practice, console: Console) -> None:
    read, say = console.read, console.say
    if practice.left:
        say(_COMMANDS)
    deck = None
    while practice.left:
        if deck != practice.attempt.card.deck_id:
            deck = practice.attempt.card.deck_id
            say(f"Deck: {practice.deck}.")
        letters = " ".join(capitals(practice.board.letters, practice.keep))
        say(f"{practice.place}: {letters}. {practice.attempt.task}")
        line = read(None)
        if line is None or line.strip().lower() == "/quit":
            break
        if said := _take(practice, line.strip()):
            say(f"{said.text}\n{said.details}".strip() if isinstance(said, Review) else said.text)
    if practice.left < practice.total or not practice.total:
        say(practice.summary)


def _take(practice: Practice, line: str) -> Review | Reply | None:
    commands = {"/deck": practice.next_deck, "/sort": practice.sort, "/shuffle": practice.shuffle}
    match line.lower():
        case "?":
            return Reply(True, practice.attempt.hint())
        case "/show":
            return practice.give_up()
        case command if command in commands:
            commands[command]()
        case command if command.startswith("/"):
            return Reply(False, _COMMANDS)
        case command if command:
            return practice.answer(line)
    return None
