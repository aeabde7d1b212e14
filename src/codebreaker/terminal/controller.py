"""Keys and clicks become the session's commands, and its screen becomes a frame."""

from collections.abc import Callable

from codebreaker.game.editions import FIVE_TEN
from codebreaker.game.errors import InputError
from codebreaker.game.text import tidy
from codebreaker.play.draft import Draft
from codebreaker.play.effects import Effect
from codebreaker.play.screens import AnalysisScreen, HomeScreen, TableScreen
from codebreaker.play.session import Command, Session
from codebreaker.terminal import focus
from codebreaker.terminal.views import frame
from codebreaker.terminal.views.controls import Control
from codebreaker.terminal.views.home import SEED
from codebreaker.terminal.views.layout import Viewpoint

_KEY_NAMES = {"enter": "Enter", "escape": "Esc", "f1": "L"}
# What a player would try, though no button shows it.
_DIALOG_KEYS = {"Enter": "close", "Esc": "close", "N": "close"}
_SCREEN_KEYS = {"Esc": "back", "P": "resume"}
_BOARD_KEYS = {"left": "left", "right": "right", "up": "copy", "backspace": "erase"}
_BOARD_LETTERS = {"h": "hold", "f": "fill"}
_FRENCH_DIGITS = dict(zip("&é\"'(-è_çà§!", "123456789068"))
_SEPARATORS = " ,;"
_PAGE = 8


class Controller:
    """`carry_out` is handed each effect, and `leave` is called when the player has quit."""

    def __init__(
        self,
        session: Session,
        clock: Callable[[], int],
        carry_out: Callable[[Effect], None],
        leave: Callable[[], None],
    ) -> None:
        self._session = session
        self._clock = clock
        self._carry_out = carry_out
        self._leave = leave
        self._size = (80, 24)
        self._viewpoint = Viewpoint()
        self._plain_digits = False
        self._frame: frame.Frame | None = None
        self.screen = session.screen()
        self.summary = ""  # of the last match that was finished

    @property
    def frame(self) -> frame.Frame:
        if self._frame is None:
            self._frame = frame.draw(self.screen, self._viewpoint, *self._size)
        return self._frame

    @property
    def place(self) -> tuple[int, str]:
        """Changes whenever the player is looking at something new."""
        dialog = self.screen.dialog
        return self.screen.stage, dialog.title if dialog else ""

    def resize(self, columns: int, rows: int) -> None:
        self._size = (columns, rows)
        self._frame = None

    def send(self, name: str, value: str = "", doubled: bool = False) -> None:
        place = self.place
        effects = self._session.handle(Command(name, value, doubled), self._clock())
        self.screen = self._session.screen()
        self._frame = None
        if self.place != place:
            self._viewpoint = Viewpoint()
        if isinstance(self.screen.body, TableScreen):
            self.summary = self.screen.body.summary or self.summary
        for effect in effects:
            self._carry_out(effect)

    def notify(self, text: str) -> None:
        self._session.context.notify(text)
        self.send("tick")

    def presses(self, key: str, character: str | None) -> Control | None:
        """The button that a key would press, if it would not be typing or moving the focus."""
        focused = self._viewpoint.focus
        if focused == SEED and character:
            return None
        if key == "escape" and focused and not self.screen.dialog:
            return None
        if key == "space":
            return None if focused is None and self._draft else self.frame.entered
        if key == "enter" and self.frame.entered:
            return self.frame.entered
        name = _KEY_NAMES.get(key) or (character or "").upper()
        for target in self.frame.targets:
            if name and target.control.key == name:
                return target.control
        unlabelled = _DIALOG_KEYS if self.screen.dialog else {} if self._draft else _SCREEN_KEYS
        return Control(unlabelled[name]) if name in unlabelled else None

    def key(self, key: str, character: str | None = None, doubled: bool = False) -> None:
        if control := self.presses(key, character):
            self.press(control, doubled)
        elif not self._edit_seed(key, character) and not self._navigate(key) and self._draft:
            self._edit_draft(self._draft, key, character)

    def paste(self, text: str) -> None:
        """Pasted text is only ever text: it presses no button, and submits nothing."""
        body = self.screen.body
        if isinstance(body, HomeScreen) and not self.screen.dialog:
            self.send("choose", f"seed={body.setup.seed}{text.strip()}")
        elif self._draft:
            self._focus(None)
            self._paste_code(self._draft, text)

    def click(self, x: int, y: int, doubled: bool = False) -> None:
        for target in self.frame.targets:
            if target.y == y and target.left <= x < target.right:
                self._focus(None)  # so that Enter submits, and does not press this again
                self.press(target.control, doubled, by_mouse=True)
                return

    def scroll(self, lines: int) -> None:
        self._viewpoint.scroll_by(lines)
        self._frame = None

    def press(self, control: Control, doubled: bool = False, by_mouse: bool = False) -> None:
        command, value = control.command, control.value
        self._frame = None
        if command == "quit":
            self.quit()
        elif command == "seed":
            self._focus(SEED)
        elif command == "reveal":
            self._viewpoint.revealed = not self._viewpoint.revealed
        elif command == "open-row":
            self._viewpoint.row = int(value)
        elif command == "toggle":
            wanted = not getattr(self.screen.preferences, value)
            self.send("prefer", f"{value}={str(wanted).lower()}", doubled)
        elif command == "select" and doubled:
            self.send("hold", value)
        else:
            if command in ("submit", "hint"):
                self._viewpoint.scroll = 0
            self.send(command, value, doubled)
            if command == "notes" and not by_mouse:
                self._enter_notes()
            elif command == "use-best":
                self._focus(None)

    def quit(self) -> None:
        if self.screen.at_stake:
            text = "The game in progress will be lost."
            self._session.context.confirm("Quit Codebreaker?", text, "Quit", self._leave)
            self.send("tick")
        else:
            self._leave()

    @property
    def _draft(self) -> Draft | None:
        body = self.screen.body
        return body.draft if isinstance(body, TableScreen) and not self.screen.dialog else None

    def _focus(self, control: Control | None) -> None:
        self._viewpoint.focus = control
        self._frame = None

    def _enter_notes(self) -> None:
        def cells() -> list[Control]:
            marks = [t.control for t in self.frame.targets if t.control.command == "mark"]
            return [mark for mark in marks if ":" in mark.value]

        self._viewpoint.scroll = 0
        body = self.screen.body
        if isinstance(body, TableScreen) and body.notes_open and not cells():
            self.scroll(_PAGE)  # in a small window, they are under a hint
        self._focus(next(iter(cells()), None))

    def _navigate(self, key: str) -> bool:
        """Move the focus or scroll, if that is what this key does here."""
        targets, viewpoint, body = self.frame.targets, self._viewpoint, self.screen.body
        if key in ("tab", "shift+tab"):
            self._focus(focus.tabbed(targets, viewpoint.focus, 1 if key == "tab" else -1))
        elif key in ("pageup", "pagedown"):
            self.scroll(_PAGE if key == "pagedown" else -_PAGE)
        elif key == "escape":
            self._focus(None)
        elif key not in focus.STEPS or (self._draft and viewpoint.focus is None):
            return False
        elif key in ("up", "down") and isinstance(body, AnalysisScreen) and not self.screen.dialog:
            row = viewpoint.row + focus.STEPS[key][1]
            viewpoint.row, viewpoint.scroll = max(0, min(row, len(body.clues) - 1)), 0
            self._focus(None)
        else:
            self._arrow(key)
        return True

    def _arrow(self, key: str) -> None:
        viewpoint = self._viewpoint
        step = focus.STEPS[key][1]
        reading = step and viewpoint.focus is None and len(viewpoint.reach) > 1
        control = None if reading else focus.arrowed(self.frame.targets, viewpoint.focus, key)
        if control is None:
            self.scroll(step)
        elif control.reach == "row":  # an option: reaching it chooses it, as with radio buttons
            self._focus(Control(control.command, control.value, reach="tab"))
            self.send(control.command, control.value)
        else:
            self._focus(control)

    def _edit_seed(self, key: str, character: str | None) -> bool:
        body = self.screen.body
        if self._viewpoint.focus != SEED or not isinstance(body, HomeScreen):
            return False
        seed = _edited(body.setup.seed, key, character)
        if seed is not None:
            self.send("choose", f"seed={seed}")
        return seed is not None

    def _edit_draft(self, draft: Draft, key: str, character: str | None) -> None:
        symbol = self._symbol(draft, character) if character else ""
        if key == "up" or (key in _BOARD_KEYS and not draft.typed):
            command, value = _BOARD_KEYS[key], ""
        elif draft.typed and (text := _edited(draft.text, key, symbol)) is not None:
            command, value = "text", text
        elif symbol:
            command, value = (_BOARD_LETTERS[symbol], "") if symbol in "hf" else ("symbol", symbol)
        else:
            return
        self._focus(None)
        self._viewpoint.scroll = 0
        self.send(command, value)

    def _paste_code(self, draft: Draft, text: str) -> None:
        try:
            code = draft.rules.parse(text)
        except InputError as error:
            self.notify(f"Nothing was pasted: {error}.")
            return
        if draft.typed:
            self.send("text", code)
            return
        for position, symbol in enumerate(code):
            self.send("select", str(position))
            self.send("symbol", symbol)

    def _symbol(self, draft: Draft, character: str) -> str:
        """What a key means in a code; nothing, if it only separates symbols."""
        symbol = tidy(character)
        self._plain_digits |= symbol.isdigit()
        # On a French keyboard the hyphen is the 6. Whoever types digits as digits means a hyphen.
        hyphen = symbol == "-" and (self._plain_digits or draft.rules.edition == FIVE_TEN.name)
        if hyphen or symbol in _SEPARATORS:
            return ""
        return (
            symbol if draft.rules.edition == FIVE_TEN.name else _FRENCH_DIGITS.get(symbol, symbol)
        )


def _edited(text: str, key: str, character: str | None) -> str | None:
    """A text field after a key, or None if the key is not for it."""
    if key == "backspace":
        return text[:-1]
    if key == "ctrl+u":
        return ""
    return text + character if character else None
