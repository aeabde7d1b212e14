"""The coach: codes left, strategies and their evaluation. It sees clues, never a secret."""

from codebreaker.coach.evaluate import Evaluation, evaluate
from codebreaker.coach.field import Field
from codebreaker.coach.strategy import STRATEGIES, best_guess

__all__ = ["STRATEGIES", "Evaluation", "Field", "best_guess", "evaluate"]
