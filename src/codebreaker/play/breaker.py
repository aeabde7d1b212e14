"""Break my code: the coach guesses, and the player answers. It also serves at a physical board."""

from codebreaker.coach.answers import Solution
from codebreaker.game.errors import IllegalMoveError
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, Feedback, row_against, winning_row
from codebreaker.game.text import plural, whole_number
from codebreaker.play import wording
from codebreaker.play.context import Context, Handlers, Scene
from codebreaker.play.dialogs import BoardChoice
from codebreaker.play.draft import Editor
from codebreaker.play.screens import Action, Advice, BreakerScreen, Dialog

_MENDS_SHOWN = 2
_CODES_SHOWN = 8


class Breaker(Scene):
    def __init__(self, context: Context, rules: Rules) -> None:
        self._context = context
        self._rules = rules
        self._history: list[tuple[Clue, ...]] = []
        self._become(())

    def _become(self, clues: tuple[Clue, ...]) -> None:
        self._clues = clues
        self._solution: Solution | None = None
        self._asked = False
        self._trouble = ""
        self._turn_to(len(clues))

    def _turn_to(self, index: int) -> None:
        """Start on a row's answer: an old row's, to mend it, or the next row's."""
        old = self._clues[index] if index < len(self._clues) else None
        self._index = index
        self._guess = old.guess if old else ""
        self._answer = old.feedback if old else Feedback(0, 0)
        self._typing_exact = True
        self._editor: Editor | None = None

    @property
    def _mending(self) -> bool:
        return self._index < len(self._clues)

    @property
    def _conflict(self) -> Solution | None:
        return self._solution if self._solution and self._solution.conflict else None

    @property
    def _cracked(self) -> bool:
        won = winning_row(self._clues) is not None
        return won and self._solution is not None and not self._conflict and not self._mending

    @property
    def _current(self) -> str:
        """The guess to answer: the player's own, or else the coach's."""
        best = self._solution.best if self._solution else None
        return self._guess or (best if best and not self._cracked else "")

    @property
    def at_stake(self) -> bool:
        return bool(self._clues) and not self._cracked

    def settle(self) -> None:
        if not self._asked:
            self._asked = True
            self._context.coach.cancel()
            self._context.coach.ask("solve", self._rules, self._clues, self._take, self._fail)

    def _take(self, solution: Solution) -> None:
        self._solution = solution
        self._speak()

    def _fail(self, reason: str) -> None:
        self._trouble = reason
        self._speak()

    def _speak(self) -> None:
        guess = self._current
        opening = (
            f"Guess {self._index + 1}: {wording.spoken(self._rules, guess)}. " if guess else ""
        )
        self._context.announce(opening + self._advice().text)

    def handlers(self) -> Handlers:
        handlers: Handlers = {
            "reset": lambda _: self._context.leave("Your answers"),
            "again": lambda _: self._context.go(Breaker(self._context, self._rules)),
            "board": self._choose_board,
            "undo": self._undo,
            "edit": self._edit,
            "mend": self._mend,
            "ask-again": lambda _: self._become(self._clues),
        }
        if self._editor:
            handlers.update(self._editor.handlers(), submit=self._replace, cancel=self._keep)
        elif self._current:
            handlers.update(submit=self._submit, replace=self._open_editor, symbol=self._digit)
            handlers.update(exact=self._set_exact, misplaced=self._set_misplaced, agree=self._agree)
            handlers.update(left=self._to_exact, erase=self._to_exact, right=self._to_misplaced)
            handlers["cancel"] = lambda _: self._turn_to(len(self._clues))
        return handlers

    def _count(self, value: str) -> int:
        count = whole_number(value)
        if count is None or count > self._rules.positions:
            raise IllegalMoveError(f"a count is from 0 to {self._rules.positions}")
        return count

    def _set_exact(self, value: str) -> None:
        self._answer = Feedback(self._count(value), self._answer.misplaced)
        self._typing_exact = False

    def _set_misplaced(self, value: str) -> None:
        self._answer = Feedback(self._answer.exact, self._count(value))
        self._typing_exact = False

    def _digit(self, value: str) -> None:
        (self._set_exact if self._typing_exact else self._set_misplaced)(value)

    def _to_exact(self, _: str) -> None:
        self._typing_exact = True

    def _to_misplaced(self, _: str) -> None:
        self._typing_exact = False

    def _submit(self, _: str) -> None:
        self._put(self._index, Clue(self._current, self._answer))

    def _agree(self, _: str) -> None:
        self._put(self._index, Clue(self._current, Feedback(self._rules.positions, 0)))

    def _put(self, index: int, clue: Clue) -> None:
        self._rules.check_feedback(clue.feedback)
        self._history.append(self._clues)
        self._become(self._clues[:index] + (clue,) + self._clues[index + 1 :])
        self._context.moved_on()

    def _undo(self, _: str) -> None:
        if not self._history:
            raise IllegalMoveError("there is nothing to undo")
        self._become(self._history.pop())

    def _edit(self, value: str) -> None:
        number = whole_number(value)
        if number and number <= len(self._clues):
            self._turn_to(number - 1)
            self._context.new_stage()
            self._speak()

    def _mend(self, value: str) -> None:
        for index, mend in enumerate(self._conflict.mends if self._conflict else []):
            if str(index) == value:
                row = mend.row - 1
                counts = Feedback(mend.exact, mend.misplaced)
                self._put(row, Clue(self._clues[row].guess, counts))

    def _open_editor(self, _: str) -> None:
        self._editor = Editor(self._rules)
        self._context.new_stage()

    def _replace(self, text: str) -> None:
        if self._editor:
            self._guess = self._rules.parse(text) if text else self._editor.draft.code()
            self._keep("")
            self._speak()

    def _keep(self, _: str) -> None:
        self._editor = None
        self._context.new_stage()

    def _choose_board(self, _: str) -> None:
        context = self._context
        dialog = Dialog("board", "Change board", actions=(Action("Start", "start", main=True),))
        context.open(
            BoardChoice(context, dialog, lambda: context.go(Breaker(context, context.setup.rules)))
        )

    def _advice(self) -> Advice:
        solution, conflict = self._solution, self._conflict
        if self._mending:
            text = "Set the answer that this guess should have had, or change the guess."
            return Advice(f"Mend guess {self._index + 1}", text, (self._index + 1,))
        if self._trouble:
            return Advice("No coach", self._trouble, actions=(Action("Try again", "ask-again"),))
        if solution is None:
            return Advice("The coach", "Thinking…", busy=True)
        if conflict:
            return Advice(
                "No code fits", conflict.comment, tuple(conflict.conflict), self._mends(conflict)
            )
        if self._cracked:
            return Advice(
                "Cracked", f"Your code took {wording.guesses(winning_row(self._clues) or 0)}."
            )
        if not self._clues:
            text = f"Think of a code: {wording.board(self._rules)}. Then answer each guess."
            return Advice("Break my code", text, actions=(Action("Change board", "board"),))
        return self._progress(solution)

    def _progress(self, solution: Solution) -> Advice:
        left = solution.left[-1]
        title = f"{plural(left, 'code')} left"
        listed = f"Your code is one of {', '.join(solution.codes)}." if left <= _CODES_SHOWN else ""
        if left == 1:
            listed = f"Your code must be {solution.codes[0]}."
        number = row_against(self._clues, self._current)
        if number is None:
            yes = (Action("Yes, that is it", "agree"),) if left == 1 else ()
            return Advice(title, listed or f"{self._current} could be your code.", actions=yes)
        if not self._guess:
            test = "This is a test guess: it cannot be the secret, but it narrows things down."
            return Advice(title, f"{test} {listed}".strip())
        return Advice(
            title, f"{wording.ruled_out(self._current, number)} {listed}".strip(), (number,)
        )

    def _mends(self, conflict: Solution) -> tuple[Action, ...]:
        actions = []
        for index, mend in enumerate(conflict.mends[:_MENDS_SHOWN]):
            counts = wording.feedback(self._rules, Feedback(mend.exact, mend.misplaced))
            actions.append(Action(f"Guess {mend.row} was {counts}", "mend", str(index)))
        return tuple(actions)

    def _actions(self) -> tuple[Action, ...]:
        cancel = Action("Cancel", "cancel")
        if self._editor:
            return (cancel, Action("Use this guess", "submit", main=True))
        first = cancel if self._mending else Action("Undo", "undo")
        if self._cracked:
            return (first, Action("Play again", "again", main=True))
        if self._conflict and not self._mending:
            slip = str(self._conflict.slip or self._conflict.conflict[-1])
            return (first, Action(f"Mend guess {slip}", "edit", slip, True))
        return (first, Action("Submit answer", "submit", main=True))

    def screen(self) -> BreakerScreen:
        return BreakerScreen(
            self._rules,
            self._clues,
            tuple(self._solution.left) if self._solution else (),
            self._index + 1,
            self._current,
            self._editor.draft if self._editor else None,
            self._answer,
            self._typing_exact,
            self._advice(),
            self._actions(),
        )
