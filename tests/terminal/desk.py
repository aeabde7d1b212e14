"""The app's keys and screens without Textual, on a clock that the test moves."""

from codebreaker import Rules
from codebreaker.coach.service import serve
from codebreaker.terminal.controller import Controller
from codebreaker.terminal.device import LocalDevice
from codebreaker.terminal.start import start


class Desk:
    """Quick play on the seed `abc` hides 2142."""

    def __init__(self, rules=None, seed="abc", players=1, size=(80, 24)):
        self.now = 0
        self.left = False
        self.effects = []
        session = start(LocalDevice(), rules or Rules(), seed, players=players)
        self.controller = Controller(session, lambda: self.now, self.effects.append, self._leave)
        self.controller.resize(*size)
        self.controller.send("tick")

    def _leave(self):
        self.left = True

    def keys(self, script):
        """Words are keys' names if they start with a colon, and are typed otherwise."""
        for word in script.split():
            if word.startswith(":"):
                self.controller.key(word[1:], " " if word == ":space" else None)
            else:
                for character in word:
                    self.controller.key(character, character)
            self._coach()
        return self

    def guess(self, *codes):
        return self.keys(" ".join(f"{code} :enter" for code in codes))

    def click(self, label, doubled=False):
        y = max(y for y, line in enumerate(self.lines) if label in line)
        self.controller.click(self.lines[y].index(label), y, doubled)
        self._coach()
        return self

    def wait(self, milliseconds):
        self.now += milliseconds
        self.controller.send("tick")
        return self

    def _coach(self):
        while asked := [effect for effect in self.effects if effect.kind == "ask"]:
            self.effects.remove(asked[0])
            self.controller.send("reply", serve(asked[0].text))

    @property
    def body(self):
        return self.controller.screen.body

    @property
    def lines(self):
        return [line.plain for line in self.controller.frame.lines]

    @property
    def text(self):
        """The screen without colour, and with each run of spaces as one."""
        return squeezed(self.lines)


def squeezed(lines):
    return "\n".join(" ".join(line.split()) for line in lines)
