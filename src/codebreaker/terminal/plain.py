"""Plain mode: a line in and a line out, for screen readers and scripts.

Answers go to standard output. Prompts, directions and refusals go to standard error.
"""

import re
import sys

from codebreaker.game.text import plural, quote, tidy
from codebreaker.play import wording
from codebreaker.play.screens import TableScreen
from codebreaker.play.session import Command, Session
from codebreaker.terminal.device import now_ms
from codebreaker.terminal.lines import Lines

_HINT = "/hint asks the coach, and marks the round as assisted.\n"
_COMMANDS = "/giveup shows the secret. /quit leaves."


class PlainGame:
    """One match, from its first line to its summary."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._lines = Lines()
        self._unread = ""
        self._notice = ""
        self._send("tick")

    def play(self) -> None:
        steps = {
            "setting": self._set,
            "handoff": self._hand_off,
            "guessing": self._guess,
            "review": self._review,
        }
        self._explain()
        try:
            while (phase := self._table.match.phase) != "result":
                steps[phase]()
        except (EOFError, KeyboardInterrupt) as leaving:
            if self._lines.typed:
                _aside("")  # so that the shell's prompt starts a line of its own
            if isinstance(leaving, KeyboardInterrupt):
                raise
        else:
            self._conclude()

    @property
    def _table(self) -> TableScreen:
        body = self._session.screen().body
        assert isinstance(body, TableScreen)
        return body

    def _send(self, name: str, value: str = "") -> None:
        effects = self._session.handle(Command(name, value), now_ms())
        notice = self._session.screen().notice
        if notice and notice != self._notice:
            _aside(notice)
        self._notice = notice
        for effect in effects:
            if effect.kind == "ask":
                from codebreaker.coach.service import serve

                self._send("reply", serve(effect.text))

    def _send_and_confirm(self, name: str) -> None:
        """Nobody types a whole word by a slip of the finger, so the word is its own consent."""
        self._send(name)
        if self._session.screen().dialog:
            self._send("confirm")

    def _read(self, prompt: str, unseen: bool = False) -> str:
        """The next line that is no request for help. Raises `EOFError` when the player leaves."""
        read = self._lines.read_unseen if unseen else self._lines.read
        while True:
            line, self._unread = self._unread or read(prompt), ""
            if tidy(line) == "/quit":
                raise EOFError
            if tidy(line) != "/help":
                return line if tidy(line) else ""
            self._explain()

    def _explain(self) -> None:
        match = self._table.match
        rules = match.rules
        first, second = [name.lower() for name in wording.count_names(rules)]
        symbols = f"{rules.alphabet[0]} to {rules.alphabet[-1]}"
        limit = f"You have {wording.guesses(rules.max_guesses)}. " if rules.max_guesses else ""
        _aside(f"{wording.EDITION_NAMES[rules.edition]}: {wording.board(rules)}.")
        _aside(f"{limit}Type each guess as {rules.positions} symbols from {symbols}, then Enter.")
        _aside(f"The answer is {first},{second}: in the right place, then in a wrong place.")
        _aside((_HINT if match.players == 1 else "") + _COMMANDS)

    def _set(self) -> None:
        _aside(self._table.prompt)
        if line := self._read("Secret code (it will not show): ", unseen=True):
            self._send("submit", line)
            if refusal := self._session.screen().refusal:
                # This line stays in the scrollback, and the next try may be much like this one.
                _aside(re.sub(r"^\w is used", "A symbol is used", refusal))

    def _hand_off(self) -> None:
        _aside(self._table.prompt)
        self._wait("Ready? Press Enter: ", "ready")

    def _wait(self, prompt: str, command: str) -> None:
        """Any line moves on. A script's is meant for the next step; a person's may be a secret."""
        line = self._read(prompt, unseen=True)
        self._unread = "" if self._lines.typed else line
        self._send(command)

    def _guess(self) -> None:
        line = self._read(f"{self._table.status}> ")
        word = tidy(line)
        if word == "/hint":
            self._hint()
        elif word.replace(" ", "").replace("-", "") == "/giveup":
            self._send_and_confirm("give-up")
        elif word in ("hint", "help", "giveup", "give up", "quit"):
            _aside(f"Commands start with a slash: type /{word.replace(' ', '')}.")
        elif word.startswith("/"):
            _aside(f"There is no command {quote(word)}. /help lists them.")
        elif word:
            self._submit(line)

    def _hint(self) -> None:
        self._send_and_confirm("hint")
        if advice := self._table.advice:
            _say(f"{advice.title}: {advice.text}")
        else:
            _aside("The coach is silent until the match is over.")

    def _submit(self, line: str) -> None:
        before = self._table.match.rounds[-1].clues
        self._send("submit", line)
        table = self._table
        clues = table.match.rounds[-1].clues
        if clues != before:
            _say(f"Guess {len(clues)}: {clues[-1].guess} {clues[-1].feedback}")
            if table.left:
                _aside(f"{plural(table.left[-1], 'code')} left.")
        elif refusal := self._session.screen().refusal:
            _aside(refusal)
        elif table.advice:
            _aside(table.advice.text)

    def _review(self) -> None:
        table = self._table
        assert table.ending
        _say(f"{table.ending.headline}. The secret was {table.match.rounds[-1].secret}.")
        if len(table.match.rounds) < table.match.players:
            self._wait("Next player? Press Enter: ", "proceed")
        else:
            self._send("proceed")

    def _conclude(self) -> None:
        table = self._table
        assert table.ending
        # The summary comes last and stands apart, so that it can be copied without the seed.
        for line in table.ending.lines:
            if line not in table.summary:
                _say(line)
        if table.ending.rank:
            _say(f"Number {table.ending.rank} in your bests")
        _say("\n" + table.summary)


def _say(text: str) -> None:
    print(text, flush=True)  # a script may be waiting for this line before it sends the next


def _aside(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
