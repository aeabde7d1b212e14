"""A puzzle: the clues are given, and exactly one code fits them."""

from codebreaker.coach.answers import Puzzle
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, row_against
from codebreaker.play import dialogs, wording
from codebreaker.play.context import Context, Handlers, Scene
from codebreaker.play.draft import Draft, Editor
from codebreaker.play.links import Link, write_link
from codebreaker.play.notes import Notepad, Notes
from codebreaker.play.screens import Action, Advice, Dialog, Ending, PuzzleScreen

_HIDE = Action("Hide hint", "hide-advice")


def offer_puzzle(context: Context) -> None:
    def start() -> None:
        context.go(Puzzling(context, context.setup.rules, context.setup.grade))

    text = "The guesses are made for you. Find the one code that fits them all."
    dialog = Dialog("puzzle", "Puzzle", text, (Action("Start puzzle", "start", main=True),))
    context.open(dialogs.BoardChoice(context, dialog, start))
    context.coach.warm_up()


class Puzzling(Scene):
    """Makes a puzzle of `grade`, or takes the `clues` of a link."""

    def __init__(
        self, context: Context, rules: Rules, grade: str = "", clues: tuple[Clue, ...] = ()
    ) -> None:
        self._context = context
        self._rules = rules
        self._grade = grade
        self._clues = clues
        self._puzzle: Puzzle | None = None
        self._asked = False
        self._editor = Editor(rules)
        self._notepad = Notepad(rules)
        self._advice: Advice | None = Advice("Puzzle", "Laying out the clues…", busy=True)
        self._hints = 0
        self._ending: Ending | None = None

    @property
    def at_stake(self) -> bool:
        rules = self._rules
        blank = (Draft.empty(rules).text, Notes.empty(rules))
        return not self._ending and (self._editor.draft.text, self._notepad.notes) != blank

    def settle(self) -> None:
        if self._asked:
            return
        self._asked = True
        coach, rules = self._context.coach, self._rules
        if self._clues:
            coach.ask("explain", rules, self._clues, self._take, self._fail)
        else:
            seed = self._context.fresh_seed()
            coach.ask("puzzle", rules, (), self._take, self._fail, seed, self._grade)

    def _take(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._grade = puzzle.grade
        self._clues = puzzle.clues
        self._advice = None
        self._context.new_stage()
        self._context.announce(f"{len(self._clues)} clues. Exactly one code fits them all.")

    def _fail(self, reason: str) -> None:
        self._say(Advice("This puzzle cannot be played", reason))

    def _say(self, advice: Advice) -> None:
        self._advice = advice
        self._context.announce(advice.text)

    def handlers(self) -> Handlers:
        context = self._context
        handlers: Handlers = {"reset": lambda _: context.leave("This puzzle, and your work on it,")}
        if self._puzzle is None:
            return handlers
        handlers["pass-on"] = self._pass_on
        if self._ending:
            handlers["again"] = lambda _: context.go(Puzzling(context, self._rules, self._grade))
        else:
            handlers.update(self._editor.handlers(), **self._notepad.handlers())
            handlers.update(submit=self._check, hint=self._hint)
            handlers.update({"give-up": self._give_up, "hide-advice": self._hide})
        return handlers

    def _check(self, text: str) -> None:
        code = self._rules.parse(text) if text else self._editor.draft.code()
        number = row_against(self._clues, code)
        if number is None:
            self._end(Ending("Puzzle solved", (), True))
            return
        text = wording.would_have_scored(self._rules, code, number, self._clues[number - 1])
        self._say(Advice("Not that one", text, (number,), (_HIDE,)))

    def _hint(self, _: str) -> None:
        """The worked solution, a step at a time, short of the last step, which names the code."""
        steps = self._puzzle.steps[:-1] if self._puzzle else []
        if not steps:
            self._say(Advice("Hint", "One step is all that it takes.", actions=(_HIDE,)))
            return
        step = steps[self._hints % len(steps)]
        title = f"Step {self._hints % len(steps) + 1} of {len(steps) + 1}"
        self._hints += 1
        onward = Action("Next step" if self._hints % len(steps) else "First step", "hint")
        self._say(Advice(title, step.text, tuple(step.rows), (onward, _HIDE)))

    def _hide(self, _: str) -> None:
        self._advice = None

    def _give_up(self, _: str) -> None:
        ending = Ending("The solution", (), False)
        text = "The code and the worked solution will be shown."
        self._context.confirm("Give up this puzzle?", text, "Give up", lambda: self._end(ending))

    def _end(self, ending: Ending) -> None:
        self._ending = ending
        self._advice = None
        self._context.new_stage()
        self._context.announce(ending.headline)

    def _pass_on(self, _: str) -> None:
        address = self._context.device.address
        fragment = write_link(Link(self._rules, clues=self._clues))
        if address:
            text = "This link holds the clues, and not the answer."
        else:
            text = (
                "This game runs only on your device, so a full link would be dead. Your friend "
                "can add this to the address of their own Codebreaker."
            )
        dialogs.hand_over(self._context, "Share this puzzle", text, address + fragment)

    def _actions(self) -> tuple[Action, ...]:
        if self._puzzle is None:
            busy = self._advice and self._advice.busy
            return () if busy else (Action("Back to the start", "reset", main=True),)
        if self._ending:
            return (
                Action("Another puzzle", "again", main=True),
                Action("Share this puzzle", "pass-on"),
            )
        return (
            Action("Notes", "notes"),
            Action("Hint", "hint"),
            Action("Check answer", "submit", main=True),
        )

    def screen(self) -> PuzzleScreen:
        puzzle, ending = self._puzzle, self._ending
        return PuzzleScreen(
            self._rules,
            self._grade,
            self._clues,
            self._editor.draft if puzzle and not ending else None,
            self._notepad.notes,
            self._notepad.open and not ending,
            self._advice,
            ending,
            puzzle.solution if puzzle and ending else None,
            tuple([step.text for step in puzzle.steps]) if puzzle and ending else (),
            self._actions(),
        )
