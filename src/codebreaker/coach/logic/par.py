"""What the coach itself would do: on average, and against one secret."""

from codebreaker.coach.engine.book import page_for
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import best_guess
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, score


def par(rules: Rules) -> float:
    """The guesses that the coach takes on average."""
    total: int = page_for(rules)["total"]
    return total / rules.size


def own_game(rules: Rules, secret: str) -> tuple[Clue, ...]:
    """The secret only scores the guesses: each is chosen from the clues before it."""
    field = Field(rules)
    while not field.clues or field.clues[-1].guess != secret:
        guess = best_guess(field)
        field = field.narrow(Clue(guess, score(secret, guess)))
    return field.clues
