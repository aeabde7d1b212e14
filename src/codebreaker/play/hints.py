"""The coach beside a solo round: hints by steps, codes left, and the warning."""

from collections.abc import Callable

from codebreaker.coach import answers
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, row_against
from codebreaker.play import wording
from codebreaker.play.context import Context, Handlers
from codebreaker.play.draft import Editor
from codebreaker.play.screens import Action, Advice

_HIDE = Action("Hide hint", "hide-advice")
_THINKING = Advice("Hint", "Thinking…", actions=(_HIDE,), busy=True)


class Hints:
    """It is given the clues and never the game, so it cannot leak the secret."""

    def __init__(
        self, context: Context, rules: Rules, editor: Editor, helped: Callable[[], None]
    ) -> None:
        self._context = context
        self._rules = rules
        self._editor = editor
        self._helped = helped
        self._clues: tuple[Clue, ...] = ()
        self._left: tuple[int, ...] = ()
        self._forget()

    def _forget(self) -> None:
        self.advice: Advice | None = None
        self._steps: list[Advice] = []
        self._shown = 0
        self._waiting = False
        self._counted = False
        self._best = ""
        self._warned = ""

    def handlers(self) -> Handlers:
        return {
            "hint": lambda _: self._context.with_coach(self._next_step),
            "hide-advice": self._hide,
            "use-best": self._use_best,
        }

    def left(self) -> tuple[int, ...]:
        return self._left if self._context.preferences.codes_left else ()

    def follow(self, clues: tuple[Clue, ...]) -> None:
        """Keep up with the round: a new clue outdates all that was said or asked before it."""
        context = self._context
        if len(clues) != len(self._clues):
            context.coach.cancel()
            self._clues = clues
            self._forget()
        if context.preferences.codes_left or context.preferences.warn:
            self._helped()
        if context.preferences.codes_left and clues and not self._counted:
            self._counted = True
            context.coach.ask("left", self._rules, clues, self._take_left, self._no_count)

    def stop_waiting(self) -> None:
        """A hint still on its way is kept for the next press, and not shown."""
        if self.advice is _THINKING:
            self.advice = None

    def warns_of(self, guess: str) -> bool:
        """Whether to hold this guess back, once, because an earlier row rules it out."""
        if not self._context.preferences.warn or guess in (self._warned, self._best):
            return False
        number = row_against(self._clues, guess)
        if number is None:
            return False
        self._warned = guess
        why = wording.would_have_scored(self._rules, guess, number, self._clues[number - 1])
        text = f"{wording.ruled_out(guess, number)} {why} Submit it again to play it anyway."
        actions = (Action("Play it anyway", "submit", guess), Action("Hide warning", "hide-advice"))
        self._say(Advice("Warning", text, (number,), actions))
        self._context.moved_on()
        return True

    def _next_step(self) -> None:
        if self._shown < len(self._steps):
            self._shown += 1
        elif not self._best:
            self.advice = _THINKING
            if not self._waiting:
                self._waiting = True
                self._ask()
            return
        self._say(self._steps[self._shown - 1])

    def _ask(self) -> None:
        coach = self._context.coach
        if self._steps:
            coach.ask("best", self._rules, self._clues, self._take_best, self._fail)
        else:
            coach.ask("hint", self._rules, self._clues, self._take_hint, self._fail)

    def _take_hint(self, hint: answers.Hint) -> None:
        self._add("A nudge", hint.nudge, Action("Tell me more", "hint"))
        self._add("A fact", hint.fact, Action("Show the best guess", "hint"))
        self._arrived()

    def _take_best(self, advice: answers.BestGuess) -> None:
        self._best = advice.guess
        self._add("The best guess", advice, Action(f"Use {self._best}", "use-best"))
        self._arrived()

    def _add(self, title: str, remark: answers.Remark | answers.BestGuess, onward: Action) -> None:
        self._steps.append(Advice(title, remark.text, tuple(remark.rows), (onward, _HIDE)))

    def _arrived(self) -> None:
        self._waiting = False
        if self.advice is _THINKING:
            self._next_step()

    def _fail(self, reason: str) -> None:
        self._waiting = False
        self.advice = Advice("No coach", reason, actions=(_HIDE,))
        self._context.announce(self.advice.text)

    def _say(self, advice: Advice) -> None:
        self._helped()
        self.advice = advice
        self._context.announce(advice.text)

    def _take_left(self, left: list[int]) -> None:
        self._left = tuple(left)

    def _no_count(self, reason: str) -> None:
        self._context.notify(reason)

    def _hide(self, _: str) -> None:
        self.advice = None

    def _use_best(self, _: str) -> None:
        if self._best:
            self._editor.draft = self._editor.draft.holding(self._best)
