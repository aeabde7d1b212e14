"""What the coach itself would do: on average, and against one secret."""

from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import best_guess, guess_cost
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, score


def par(rules: Rules) -> float:
    """The guesses that the coach takes on average."""
    start = Field(rules)
    return guess_cost(start, best_guess(start)) / rules.size


def own_game(rules: Rules, secret: str) -> tuple[Clue, ...]:
    """The secret only scores the guesses: each is chosen from the clues before it."""
    field = Field(rules)
    while not field.clues or field.clues[-1].guess != secret:
        guess = best_guess(field)
        field = field.narrow(Clue(guess, score(secret, guess)))
    return field.clues
