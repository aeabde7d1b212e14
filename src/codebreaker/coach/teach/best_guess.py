"""The best guess, and why it is worth playing."""

from codebreaker.coach.answers import BestGuess
from codebreaker.coach.engine.field import Field
from codebreaker.coach.engine.strategy import BEST, best_guess
from codebreaker.game.errors import IllegalMoveError
from codebreaker.game.scoring import row_against
from codebreaker.language.gettext import _

_FEW = 12  # codes; few enough to weigh each one as a guess


def advise(field: Field, strategy: str = BEST) -> BestGuess:
    need_codes(field)
    guess = best_guess(field, strategy)
    if field.count == 1:
        return BestGuess(guess, f"Only one code fits: {guess}.", [])
    worst = worst_case(field, guess)
    gain = f"it cuts {field.count:,} possible codes to {worst:,} or fewer"
    if worst == 1:
        gain = f"its score will tell the {field.count} possible codes apart"
    row = row_against(field.clues, guess)
    if row is None:
        text = f"Try {guess}. It could be the secret, and {gain}."
        if field.count == 2:
            text = f"Try {guess}. Only two codes fit, so it has an even chance."
        elif not field.clues:
            text = f"Open with {guess}: {gain}."
        return BestGuess(guess, text, [])

    text = f"Try {guess} as a test. It cannot be the secret (guess {row} rules it out), but {gain}."
    if field.count <= _FEW and all(worst_case(field, code) > worst for code in field.codes(_FEW)):
        text += " Guessing one of them directly could leave "
        text += "more." if worst > 1 else "you unsure."
    return BestGuess(guess, text, [row])


def need_codes(field: Field) -> None:
    if not field.count:
        raise IllegalMoveError(_("No code fits these clues."))


def worst_case(field: Field, guess: str) -> int:
    """The most codes that `guess` can leave."""
    return max(size for feedback, size in field.partition(guess))
