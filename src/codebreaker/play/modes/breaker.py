"""Break my code: the coach guesses, and the player answers. It also serves at a physical board."""

from collections.abc import Callable

from codebreaker.coach.answers import Mend, Solution
from codebreaker.game.errors import IllegalMoveError
from codebreaker.game.rules import Rules, rules_to_json
from codebreaker.game.scoring import Clue, Feedback, row_against, winning_row
from codebreaker.game.text import whole_number
from codebreaker.language.gettext import N_, _, either, ngettext, paragraph
from codebreaker.play import commands, wording
from codebreaker.play.coach_line import Inquiry
from codebreaker.play.dialogs.boards import BoardChooser
from codebreaker.play.navigation import Mode
from codebreaker.play.offers import Command, Listener, Offer, Offers
from codebreaker.play.parts.desk import Desk
from codebreaker.play.parts.tally import Tally
from codebreaker.play.screen import Board, Header, Panel, RowAction, Screen
from codebreaker.play.snapshots import Saved, Snapshot, clues_text, read_clues
from codebreaker.play.world import World

UNDO = Command("undo", "U")
EDIT = Command("edit", icon="edit")
MEND = Command("mend")
AGREE = Command("agree", "Y")
BOARD = Command("board", "B")
CANCEL = Command("cancel", "Escape")

_MENDS_SHOWN = 2
_CODES_SHOWN = 8


class Breaker(Mode):
    def __init__(self, world: World, rules: Rules, strategy: str) -> None:
        self._world = world
        self._rules = rules
        self._strategy = strategy
        self._history: list[tuple[Clue, ...]] = []
        self._become(())

    def _become(self, clues: tuple[Clue, ...]) -> None:
        self._clues = clues
        self._inquiry = Inquiry("solve", self._rules, clues, strategy=self._strategy)
        self._turn_to(len(clues))

    def _turn_to(self, index: int) -> None:
        """Start on a row's answer: an old row's, to mend it, or the next row's."""
        old = self._clues[index] if index < len(self._clues) else None
        self._index = index
        self._own_guess = old.guess if old else ""
        self._tally = Tally(self._rules, old.feedback if old else None)

    @property
    def _solution(self) -> Solution | None:
        solution: Solution | None = self._inquiry.answer
        return solution

    @property
    def _mending(self) -> bool:
        return self._index < len(self._clues)

    @property
    def _cracked(self) -> bool:
        fits = self._solution is not None and not self._solution.conflict
        return fits and winning_row(self._clues) is not None and not self._mending

    @property
    def _guess(self) -> str:
        """The guess to answer: the player's own, or else the coach's."""
        best = self._solution.best if self._solution and not self._cracked else None
        return self._own_guess or best or ""

    def awaits(self) -> list[Inquiry]:
        return [self._inquiry]

    def loss(self) -> str:
        return _("Your answers will be lost.") if self._clues and not self._cracked else ""

    def snapshot(self) -> Snapshot:
        return {
            "mode": "breaker",
            "rules": rules_to_json(self._rules),
            "strategy": self._strategy,
            "history": [clues_text(clues) for clues in self._history + [self._clues]],
            "index": self._index,
            "guess": self._own_guess,
            "tally": self._tally.snapshot(),
        }

    @classmethod
    def restore(cls, world: World, saved: Saved) -> "Breaker":
        rules, guess = saved.rules(), saved.text("guess")
        breaker = cls(world, rules, saved.text("strategy"))
        breaker._history = [read_clues(rules, text) for text in saved.items("history", str)]
        breaker._undo()  # the last of them is the present
        breaker._turn_to(saved.number("index", len(breaker._clues)))
        breaker._own_guess = guess and rules.parse(guess)
        breaker._tally.restore(saved.part("tally"))
        return breaker

    def screen(self) -> Screen:
        rules, guess, number = self._rules, self._guess, self._index + 1
        panel, offers = self._advice()
        answering = bool(guess) or panel.busy
        board = Board(
            rules,
            self._clues,
            lit=panel.rows,
            left=tuple(self._solution.left) if self._solution else (),
            action=RowAction(EDIT, N_("Mend guess {number}")),
            legend=not self._clues,
        )
        spoken = ""
        if guess:
            said = _("Guess {number}: {code}.", number=number, code=wording.spoken(rules, guess))
            spoken = paragraph([said, panel.text])
        return Screen(
            Header(_("Break my code"), (_("Guess {number}", number=number),) if answering else ()),
            offers + self._offers(),
            (board,),
            self._tally.entry(number, guess) if answering else None,
            panel,
            spoken=spoken,
        )

    def _offers(self) -> Offers:
        navigation, solution = self._world.navigation, self._solution
        offers: Offers = [navigation.way_out(self)]
        if self._mending:
            offers.append(Offer(CANCEL, lambda: self._turn_to(len(self._clues)), _("Cancel")))
        else:
            offers.append(Offer(UNDO, self._undo, _("Undo")))
        if self._cracked:
            offers.append(
                Offer(commands.AGAIN, self._restart_on(self._rules), _("Play again"), main=True)
            )
        elif solution and solution.conflict and not self._mending:
            slip = solution.slip or solution.conflict[-1]
            label = _("Mend guess {number}", number=slip)
            offers.append(
                Offer(commands.PROCEED, lambda: self._turn_to(slip - 1), label, main=True)
            )
        else:
            offers.append(Offer(commands.SUBMIT, self._submit, _("Submit answer"), main=True))
        if self._guess:
            offers += self._tally.offers()
            name = _("Change guess")
            offers.append(Offer(commands.REPLACE, self._replace, _("Change"), "entry", name=name))
        return offers + [Listener(EDIT, self._edit)]

    def _advice(self) -> tuple[Panel, Offers]:
        solution, number = self._solution, self._index + 1
        if self._mending:
            text = _("Set the answer that this guess should have had, or change the guess.")
            return Panel(_("Mend guess {number}", number=number), text, (number,)), []
        if solution is None:
            return self._inquiry.panel(_("The coach")), self._inquiry.offers()
        if solution.conflict:
            panel = Panel(_("No code fits"), solution.comment, tuple(solution.conflict))
            mends = enumerate(solution.mends[:_MENDS_SHOWN])
            return panel, [self._mend(index, mend) for index, mend in mends]
        if self._cracked:
            count = winning_row(self._clues) or 0
            text = ngettext(
                "Your code took {count} guess.", "Your code took {count} guesses.", count
            )
            return Panel(_("Cracked"), text), []
        if not self._clues:
            board = wording.board(self._rules)
            text = _("Think of a code: {board}. Then answer each guess.", board=board)
            change = Offer(BOARD, self._choose_board, _("Change board"), "panel")
            return Panel(_("Break my code"), text), [change]
        return self._progress(solution)

    def _progress(self, solution: Solution) -> tuple[Panel, Offers]:
        left, guess, known = solution.remaining, self._guess, ""
        title = wording.codes_left(left)
        if left == 1:
            known = _("Your code must be {code}.", code=solution.codes[0])
        elif left <= _CODES_SHOWN:
            known = _("Your code is {codes}.", codes=either(solution.codes))
        number = row_against(self._clues, guess)
        if number is None:
            panel = Panel(title, known or _("{code} could be your code.", code=guess))
            agree = Offer(AGREE, self._agree, _("Yes, that is it"), "panel")
            return panel, [agree] if left == 1 else []
        if self._own_guess:
            return Panel(title, paragraph([wording.ruled_out(guess, number), known]), (number,)), []
        test = _("This is a test guess: it cannot be the secret, but it narrows things down.")
        return Panel(title, paragraph([test, known])), []

    def _mend(self, index: int, mend: Mend) -> Offer:
        clue = Clue(self._clues[mend.row - 1].guess, Feedback(mend.exact, mend.misplaced))
        counts = wording.feedback(self._rules, clue.feedback)
        label = _("Guess {number} was {counts}", number=mend.row, counts=counts)
        return Offer(MEND, lambda: self._put(mend.row - 1, clue), label, "panel", value=str(index))

    def _submit(self) -> None:
        if self._guess:
            self._put(self._index, Clue(self._guess, self._tally.take()))

    def _agree(self) -> None:
        self._put(self._index, Clue(self._guess, Feedback(self._rules.positions, 0)))

    def _put(self, index: int, clue: Clue) -> None:
        self._rules.check_feedback(clue.feedback)
        self._history.append(self._clues)
        self._become(self._clues[:index] + (clue,) + self._clues[index + 1 :])

    def _undo(self) -> None:
        if not self._history:
            raise IllegalMoveError(_("There is nothing to undo."))
        self._become(self._history.pop())

    def _edit(self, value: str) -> None:
        number = whole_number(value)
        if number and number <= len(self._clues):
            self._turn_to(number - 1)

    def _replace(self) -> None:
        def take(guess: str) -> None:
            self._own_guess = guess

        self._world.navigation.push(_Replacing(self._world, self.screen(), take))

    def _restart_on(self, rules: Rules) -> Callable[[], None]:
        return lambda: self._world.navigation.replace(
            self, Breaker(self._world, rules, self._strategy)
        )

    def _choose_board(self) -> None:
        world = self._world
        world.navigation.push(
            BoardChooser(
                world, _("Change board"), _("Start"), lambda setup: self._restart_on(setup.rules)()
            )
        )


class _Replacing(Mode):
    """Takes the guess that was really played, over the board as it stands."""

    def __init__(self, world: World, under: Screen, take: Callable[[str], None]) -> None:
        self._world = world
        self._under = under
        self._take = take
        self._desk = Desk(under.boards[0].rules)

    def screen(self) -> Screen:
        under, board = self._under, self._under.boards[0]
        offers = self._desk.offers() + [
            Offer(CANCEL, lambda: self._world.navigation.drop(self), _("Cancel")),
            Offer(commands.SUBMIT, self._submit, _("Use this guess"), main=True),
        ]
        shown = Board(board.rules, board.clues, left=board.left, legend=board.legend)
        entry = self._desk.entry(_("The guess that was played"))
        return Screen(under.header, offers, (shown,), entry, under.panel)

    def _submit(self) -> None:
        self._take(self._desk.draft.code())
        self._world.navigation.drop(self)
