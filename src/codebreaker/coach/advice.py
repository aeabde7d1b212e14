"""The best guess, and why it is worth playing."""

from codebreaker.coach.field import Field
from codebreaker.coach.messages import BestGuess
from codebreaker.coach.strategy import BEST, best_guess
from codebreaker.coach.words import Words
from codebreaker.game.scoring import row_against, score

_FEW = 12  # codes; few enough to weigh each one as a guess


def advise(field: Field, strategy: str = BEST) -> BestGuess:
    guess = best_guess(field, strategy)
    if field.count == 1:
        return {"guess": guess, "text": f"Only one code fits: {guess}.", "rows": []}
    worst = worst_case(field, guess)
    if worst == 1:
        gain = f"its score will tell you which of the {field.count} codes left is the secret"
    else:
        gain = f"whatever it scores, at most {worst:,} of the {field.count:,} codes will be left"
    row = row_against(field.clues, guess)
    if row is None:
        text = f"Try {guess}. It could be the secret, and {gain}."
        if field.count == 2:
            text = f"Try {guess}. Only two codes fit, so it has an even chance."
        elif not field.clues:
            text = f"Open with {guess}: {gain}."
        return {"guess": guess, "text": text, "rows": []}

    words, clue = Words(field.rules), field.clues[row - 1]
    text = (
        f"Try {guess}. It cannot be the secret: if it were, guess {row} would have scored "
        f"{words.feedback(score(guess, clue.guess))}, not {words.feedback(clue.feedback)}. "
        f"But it is a good test: {gain}."
    )
    if field.count <= _FEW:
        fitting = min(worst_case(field, code) for code in field.codes(_FEW))
        if fitting > worst:
            text += f" Any guess that could be the secret might leave {fitting} or more."
    return {"guess": guess, "text": text, "rows": [row]}


def worst_case(field: Field, guess: str) -> int:
    """The most codes that `guess` can leave."""
    return max(size for _, size in field.partition(guess))
