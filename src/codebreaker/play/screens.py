"""What a front end draws. A screen holds only what its viewer may see."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from codebreaker.coach.answers import ReviewedGuess
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, Feedback
from codebreaker.game.view import MatchView
from codebreaker.play.draft import Draft
from codebreaker.play.notes import Notes
from codebreaker.play.setup import Setup
from codebreaker.records.model import Preferences, Result
from codebreaker.records.statistics import Statistics


@dataclass(frozen=True)
class Action:
    """A button: its label, and the command that it sends."""

    label: str
    command: str
    value: str = ""
    main: bool = False


@dataclass(frozen=True)
class Advice:
    """What the coach is saying now, and the rows to light up."""

    title: str
    text: str
    rows: tuple[int, ...] = ()
    actions: tuple[Action, ...] = ()
    busy: bool = False


@dataclass(frozen=True)
class HomeScreen:
    setup: Setup
    bad_link: str


@dataclass(frozen=True)
class Ending:
    """The words that close a round or a match."""

    headline: str
    lines: tuple[str, ...]
    won: bool
    bests: tuple[Result, ...] = ()
    rank: int | None = None  # this round's place among the bests, from 1


@dataclass(frozen=True)
class TableScreen:
    """A match, in any phase. While it is paused, `match.rounds` is empty."""

    match: MatchView
    status: str  # "Guess 3 of 12"
    prompt: str  # what to do now, where the board does not make that plain
    active_ms: int
    paused: bool
    assisted: bool
    actions: tuple[Action, ...]
    draft: Draft | None = None
    notes: Notes | None = None
    notes_open: bool = False
    left: tuple[int, ...] = ()  # codes left after each row, as far as the coach has counted
    advice: Advice | None = None
    ending: Ending | None = None
    countdown: int | None = None  # whole seconds until the result opens
    occasion: str = ""  # "Daily" or "Retry"
    summary: str = ""  # what Copy summary hands over, once the last round has ended


@dataclass(frozen=True)
class AnalysisScreen:
    rules: Rules
    title: str
    secret: str
    clues: tuple[Clue, ...]
    rows: tuple[ReviewedGuess, ...]  # as many as have arrived
    verdict: str
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class BreakerScreen:
    """Break my code. `number` is the row being answered: the next one, or one being mended."""

    rules: Rules
    clues: tuple[Clue, ...]
    left: tuple[int, ...]
    number: int
    guess: str  # empty while the coach thinks, in a conflict, and at the end
    draft: Draft | None  # set while the guess is being replaced
    answer: Feedback
    typing_exact: bool  # which count the next digit sets
    advice: Advice
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class PuzzleScreen:
    rules: Rules
    grade: str
    clues: tuple[Clue, ...]
    draft: Draft | None
    notes: Notes
    notes_open: bool
    advice: Advice | None
    ending: Ending | None
    solution: str | None  # None until it is found or shown
    steps: tuple[str, ...]
    actions: tuple[Action, ...]


Body: TypeAlias = HomeScreen | TableScreen | AnalysisScreen | BreakerScreen | PuzzleScreen
DialogKind: TypeAlias = Literal[
    "confirm", "handover", "help", "about", "settings", "records", "rate", "board", "puzzle"
]


@dataclass(frozen=True)
class Dialog:
    kind: DialogKind
    title: str
    text: str = ""
    actions: tuple[Action, ...] = ()
    handover: str = field(default="", repr=False)  # text for the player to pass on
    stars: int = 0
    statistics: Statistics | None = None
    setup: Setup | None = None


@dataclass(frozen=True)
class Screen:
    body: Body
    dialog: Dialog | None
    stage: int  # changes when the body is a new screen, so focus should start afresh
    preferences: Preferences
    refusal: str  # why the last command did nothing
    notice: str  # news that is no refusal, such as "Copied."
    at_stake: bool  # leaving now would lose a game
    wake_in: int | None  # send "tick" after this many milliseconds
