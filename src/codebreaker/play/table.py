"""A match being played: its clock, pause, review and result."""

from dataclasses import replace

from codebreaker.game.game import Game
from codebreaker.game.match import Match
from codebreaker.game.rules import Rules
from codebreaker.game.seeds import daily_seed, parse_seed
from codebreaker.game.view import view_of
from codebreaker.play import wording
from codebreaker.play.clock import Clock
from codebreaker.play.context import Context, Handlers, Scene
from codebreaker.play.draft import Editor
from codebreaker.play.finish import Finish, Origin, review_ending
from codebreaker.play.hints import Hints
from codebreaker.play.notes import Notepad
from codebreaker.play.screens import Action, Ending, TableScreen

_COUNTDOWN_MS = {True: 3000, False: 6000}  # by whether the code was cracked


def start_solo(context: Context, rules: Rules, seed: str | None = None) -> None:
    """Only a round on a seed that the device draws here can be a clean win."""
    origin = Origin(context.fresh_seed(), True) if seed is None else Origin(parse_seed(seed))
    context.go(Table(context, Match.solo(Game.from_seed(rules, origin.seed)), origin))


def start_daily(context: Context) -> None:
    date = context.device.today()
    origin = Origin(daily_seed(date), daily=date)
    context.go(Table(context, Match.solo(Game.from_seed(Rules(), origin.seed)), origin))
    if any(result.is_daily_of(date) for result in context.records.results()):
        context.notify("You have played today’s code. Only the first attempt counts.")


def start_match(context: Context, rules: Rules) -> None:
    context.go(Table(context, Match.for_two(rules), Origin()))


class Table(Scene):
    def __init__(self, context: Context, match: Match, origin: Origin) -> None:
        self._context = context
        self._match = match
        self._origin = origin
        self._finish: Finish | None = None
        self._countdown: Clock | None = None
        self._paused = False
        self._clear_desk()

    def _clear_desk(self) -> None:
        """Leave nothing of one player's turn for the next, the secret's draft least of all."""
        rules = self._match.rules
        self._editor = Editor(rules)
        self._notepad = Notepad(rules)
        self._hints = Hints(self._context, rules, self._editor, self._mark_assisted)
        self._clock = Clock()

    @property
    def _game(self) -> Game:
        return self._match.rounds[-1].game

    @property
    def _solo(self) -> bool:
        return self._match.players == 1

    @property
    def at_stake(self) -> bool:
        if self._finish or not self._match.rounds:
            return False
        return not self._solo or bool(self._game.clues)

    def settle(self) -> int | None:
        context = self._context
        guessing = self._match.phase == "guessing"
        if guessing and self._solo:
            self._hints.follow(self._game.clues)
        if self._finish:
            self._finish.save()
        self._clock = self._clock.run(
            guessing and context.visible and not self._paused, context.now
        )
        if context.popups or not context.preferences.auto_continue:
            self._countdown = None
        if self._countdown is None:
            return self._clock.until_next_second(context.now)
        self._countdown = self._countdown.run(context.visible, context.now)
        if self._seconds_left(self._countdown) > 0:
            return self._countdown.until_next_second(context.now)
        self._proceed("")
        return None

    def _seconds_left(self, countdown: Clock) -> int:
        return -((countdown.elapsed(self._context.now) - _COUNTDOWN_MS[self._game.solved]) // 1000)

    def handlers(self) -> Handlers:
        phase = self._match.phase
        handlers: Handlers = {"reset": self._reset}
        if self._paused:
            handlers["resume"] = self._pause
        elif phase == "setting":
            handlers.update(self._editor.handlers(), submit=self._lock)
        elif phase == "handoff":
            handlers["ready"] = self._ready
        elif phase == "guessing":
            handlers.update(self._editor.handlers(), **self._notepad.handlers())
            handlers.update(submit=self._guess, pause=self._pause, copy=self._copy_row)
            handlers["give-up"] = self._give_up
            if self._solo:
                handlers.update(self._hints.handlers())
        elif phase == "review":
            handlers.update(proceed=self._proceed, pause=self._stay)
        elif self._finish:
            handlers.update(self._finish.handlers(), again=self._again, analyse=self._analyse)
        return handlers

    def _become(self, match: Match) -> None:
        self._match = match
        self._context.new_stage()
        self.introduce()

    def introduce(self) -> None:
        if self._match.phase == "result" and self._finish:
            self._context.announce(f"Result: {self._finish.ending().headline}.")
        elif self._match.phase != "review":
            self._context.announce(f"{self._status()}. {self._prompt()}".strip())

    def _lock(self, text: str) -> None:
        self._become(self._match.lock(text or self._editor.draft.code()))
        self._clear_desk()

    def _ready(self, _: str) -> None:
        self._become(self._match.ready())

    def _guess(self, text: str) -> None:
        """Play the draft, or `text` where a front end reads whole lines."""
        rules = self._match.rules
        guess = rules.parse(text) if text else self._editor.draft.code()
        if self._solo and self._hints.warns_of(guess):
            return
        self._match = self._match.guess(guess, self._clock.elapsed(self._context.now))
        self._editor.draft = self._editor.draft.next_row()
        self._context.moved_on()
        clues = self._game.clues
        said = wording.row(rules, len(clues), clues[-1])
        if self._game.over:
            self._review(said + ". ")
        else:
            self._context.announce(said)

    def _copy_row(self, value: str) -> None:
        """Copy the numbered row; with no number, step back through the earlier guesses."""
        guesses = [clue.guess for clue in self._game.clues]
        draft = self._editor.draft
        if value:
            chosen = [guess for number, guess in enumerate(guesses, 1) if str(number) == value]
        else:
            distinct = [guess for i, guess in enumerate(guesses) if guess not in guesses[i + 1 :]]
            earlier = distinct[: distinct.index(draft.text)] if draft.text in distinct else []
            chosen = earlier or distinct
        if chosen:
            self._editor.draft = draft.holding(chosen[-1])
            self._context.announce(f"Copied {wording.spoken(draft.rules, chosen[-1])}")

    def _give_up(self, _: str) -> None:
        def give_up() -> None:
            self._match = self._match.give_up(self._clock.elapsed(self._context.now))
            self._review("")

        text = "The secret will be shown, and this counts as not cracked."
        self._context.confirm("Give up this code?", text, "Give up", give_up)

    def _review(self, said: str) -> None:
        context = self._context
        context.coach.cancel()
        context.reread_preferences()
        self._become(self._match)
        self._clear_desk()
        if len(self._match.rounds) == self._match.players:
            self._finish = Finish(context, self._match, self._origin)
        if self._solo:
            self._countdown = Clock()
        secret = wording.spoken(self._match.rules, self._game.secret or "")
        reveal = "" if self._game.solved else f" The secret was {secret}."
        context.announce(f"{said}{review_ending(view_of(self._match)).headline}.{reveal}")

    def _stay(self, _: str) -> None:
        self._countdown = None
        self._context.moved_on()

    def _proceed(self, _: str) -> None:
        self._countdown = None
        self._become(self._match.proceed())

    def _pause(self, _: str) -> None:
        self._paused = not self._paused
        self._hints.stop_waiting()
        self._become(self._match)

    def _mark_assisted(self) -> None:
        self._match = self._match.assist()

    def _reset(self, _: str) -> None:
        self._context.leave("Your guesses" if self._solo else "The whole match")

    def _again(self, _: str) -> None:
        (start_solo if self._solo else start_match)(self._context, self._match.rules)

    def _analyse(self, _: str) -> None:
        from codebreaker.play.analysis import Analysis

        context = self._context

        def retry(game: Game) -> None:
            # The player has seen the secret and the coach's choices, so this is practice.
            context.go(Table(context, Match.solo(game).assist(), Origin(retry=True)))

        context.go(Analysis(context, view_of(self._match), lambda: context.go(self), retry))

    def screen(self) -> TableScreen:
        view = view_of(self._match)
        phase, now = view.phase, self._context.now
        finished = phase in ("review", "result")
        guessing = phase == "guessing" and not self._paused
        return TableScreen(
            replace(view, rounds=()) if self._paused else view,
            self._status(),
            self._prompt(),
            view.rounds[-1].active_ms if finished else self._clock.elapsed(now),
            self._paused,
            self._solo and view.rounds[-1].assisted,
            self._actions(),
            self._editor.draft if guessing or phase == "setting" else None,
            self._notepad.notes if guessing else None,
            guessing and self._notepad.open,
            self._hints.left() if guessing else (),
            self._hints.advice if guessing else None,
            self._ending(),
            None if self._countdown is None else self._seconds_left(self._countdown),
            "Daily" if self._origin.daily else "Retry" if self._origin.retry else "",
            self._finish.summary_text() if self._finish else "",
        )

    def _ending(self) -> Ending | None:
        if self._match.phase == "review":
            return review_ending(view_of(self._match))
        return self._finish.ending() if self._finish else None

    def _status(self) -> str:
        match = self._match
        if match.phase == "setting":
            return f"Player {match.player} sets"
        if match.phase == "handoff":
            return f"Pass to Player {match.player}"
        if match.phase != "guessing":
            return "Review" if match.phase == "review" else "Result"
        limit = match.rules.max_guesses
        return f"Guess {len(self._game.clues) + 1}" + (f" of {limit}" if limit else "")

    def _prompt(self) -> str:
        phase, player = self._match.phase, self._match.player
        if self._paused:
            return "The clock is stopped, and the board is hidden."
        if phase == "setting":
            return f"Player {3 - player}, look away. Player {player}, choose a secret code."
        if phase == "handoff":
            return f"The code is locked. Player {player}, your clock starts when you are ready."
        if phase == "guessing" and not self._game.clues:
            return wording.legend(self._match.rules)
        return ""

    def _actions(self) -> tuple[Action, ...]:
        phase = self._match.phase
        if self._paused:
            return (Action("Resume", "resume", main=True),)
        if phase == "setting":
            return (Action("Lock code", "submit", main=True),)
        if phase == "handoff":
            return (Action("Ready", "ready", main=True),)
        if phase == "guessing":
            hint = (Action("Hint", "hint"),) if self._solo else ()
            return (
                (Action("Notes", "notes"),) + hint + (Action("Submit guess", "submit", main=True),)
            )
        if phase == "review":
            stay = () if self._countdown is None else (Action("Review this code", "pause"),)
            label = "Continue" if self._finish else "Next player"
            return stay + (Action(label, "proceed", main=True),)
        again = Action("Play again" if self._solo else "Rematch", "again", main=True)
        played = any(played.game.clues for played in self._match.rounds)
        analyse = (Action("Analyse game", "analyse"),) if played else ()
        return (again,) + analyse + (self._finish.actions() if self._finish else ())
