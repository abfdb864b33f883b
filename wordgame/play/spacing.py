"""When a practice card is next due, by the FSRS scheduler."""

from datetime import UTC, datetime, timedelta

import fsrs

from wordgame.play.attempt import Attempt
from wordgame.store.cards import Card

_SOON = (timedelta(minutes=10),)
# Only a failed card comes back in minutes. A card solved with help would stay on that step.
_IF_FAILED = fsrs.Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)
_IF_SOLVED = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def rescheduled(attempt: Attempt, now: datetime) -> tuple[Card, timedelta]:
    """The card with its new schedule, and how long it is to wait."""
    scheduler, rating = _IF_FAILED, fsrs.Rating.Again
    if attempt.is_solved:
        scheduler = _IF_SOLVED
        rating = fsrs.Rating.Hard if attempt.had_trouble else fsrs.Rating.Good
    card, moment = attempt.card, now.astimezone(UTC)
    try:
        after, _ = scheduler.review_card(fsrs.Card.from_json(card.memory or ""), rating, moment)
    except (ValueError, LookupError, TypeError, ArithmeticError, AssertionError):
        # The card is new, or its memory is damaged and begins again.
        after, _ = scheduler.review_card(fsrs.Card(card_id=0), rating, moment)
    card = card._replace(
        memory=after.to_json(), due=after.due.timestamp(), first_seen=card.first_seen or now.date()
    )
    return card, after.due - moment
