"""The words that every front end uses for the same thing."""

from codebreaker.game.editions import BULLS_AND_COWS, CLASSIC, FIVE_TEN
from codebreaker.game.rules import Rules, edition_of, symbol_of
from codebreaker.game.scoring import Clue, Feedback, score
from codebreaker.game.summary import RoundSummary, Summary
from codebreaker.game.text import plural
from codebreaker.language.gettext import _, ngettext

EDITION_NAMES = {
    CLASSIC.name: "Classic",
    FIVE_TEN.name: "Code Breaker 5.10",
    BULLS_AND_COWS.name: "Bulls and Cows",
}
COLOUR_NAMES = {
    "1": "Red",
    "2": "Blue",
    "3": "Yellow",
    "4": "Green",
    "5": "Pink",
    "6": "Sky",
    "7": "Orange",
    "8": "Black",
    "9": "White",
    "0": "Grey",
}
PREFERENCE_LABELS = {
    "save": "Save my bests on this device",
    "auto_continue": "Continue automatically",
    "codes_left": "Show codes left",
    "warn": "Warn of ruled-out guesses",
}
EXPORT_TOO_LARGE = "This file is over 32 MB: split its results in two to import it."


def sentence(reason: str) -> str:
    start = reason[:1].upper() + reason[1:]
    return start if start.endswith(".") else start + "."


def colour(symbol: str) -> str:
    return f"{symbol} {COLOUR_NAMES[symbol]}"


def count_names(rules: Rules) -> tuple[str, str]:
    exact, misplaced = edition_of(rules).counts
    return _(exact), _(misplaced)


def board(rules: Rules) -> str:
    """`4 positions, 6 colours, repeats on`."""
    if symbol_of(rules) == "colour":
        symbols = ngettext("{count} colour", "{count} colours", rules.symbols)
    else:
        symbols = ngettext("{count} digit", "{count} digits", rules.symbols)
    return _(
        edition_of(rules).code,
        positions=ngettext("{count} position", "{count} positions", rules.positions),
        symbols=symbols,
        repeats=_("repeats on") if rules.repeats else _("repeats off"),
    )


def rules_name(rules: Rules) -> str:
    name = _(edition_of(rules).title)
    return f"{name}: {board(rules)}" if rules.edition == CLASSIC.name else name


def legend(rules: Rules) -> str:
    """What the feedback means, in a line."""
    if rules.edition == FIVE_TEN.name:
        return "Each guess gets two counts: letters in the right place, then in a wrong place."
    if rules.edition == BULLS_AND_COWS.name:
        return "A bull is a digit in the right place. A cow is a digit in a wrong place."
    return "A filled peg is a colour in the right place. A hollow peg is one in a wrong place."


def feedback(rules: Rules, counts: Feedback) -> str:
    if rules.edition == FIVE_TEN.name:
        return str(counts)
    if rules.edition == BULLS_AND_COWS.name:
        return f"{plural(counts.exact, 'bull')}, {plural(counts.misplaced, 'cow')}"
    return f"{counts.exact} exact, {counts.misplaced} misplaced"


def spoken(rules: Rules, code: str) -> str:
    """Spaced, so that a screen reader says 1 1 2 2 and not one thousand and so on."""
    return code if rules.edition == FIVE_TEN.name else " ".join(list(code))


def row(rules: Rules, number: int, clue: Clue) -> str:
    stop = "" if rules.edition == FIVE_TEN.name else "."
    return f"Guess {number}: {spoken(rules, clue.guess)}{stop} {feedback(rules, clue.feedback)}"


def ruled_out(code: str, number: int) -> str:
    return f"{code} cannot be the secret: guess {number} rules it out."


def would_have_scored(rules: Rules, code: str, number: int, clue: Clue) -> str:
    counts = feedback(rules, score(code, clue.guess))
    return f"If the code were {code}, guess {number} would have scored {counts}."


def guesses(count: int) -> str:
    return plural(count, "guess", "guesses")


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def average(figures: list[int]) -> int:
    return (sum(figures) + len(figures) // 2) // len(figures)


def percent(part: int, whole: int) -> str:
    return f"{(200 * part + whole) // (2 * whole) if whole else 0}%"


def headline(summary: Summary) -> str:
    outcome = summary.outcome
    if outcome == "solved":
        return f"Cracked in {guesses(len(summary.rounds[0].feedback))}"
    if outcome == "failed":
        return "Not cracked"
    return "A draw" if outcome == "draw" else f"Player {outcome[-1]} wins"


def round_line(played: RoundSummary) -> str:
    count = guesses(len(played.feedback))
    verdict = f"cracked in {count}" if played.solved else f"not cracked after {count}"
    return f"{verdict}, {duration(played.active_ms)}{', assisted' if played.assisted else ''}"


def summary_text(summary: Summary) -> str:
    """The text that Copy summary and Share hand over."""
    rules = summary.rules
    title = f"daily code {summary.daily}" if summary.daily else f"({rules_name(rules)})"
    lines = [f"Codebreaker {title}"]
    solo = len(summary.rounds) == 1
    if not solo:
        lines.append(headline(summary))
    for played in summary.rounds:
        line = round_line(played)
        lines.append(line[0].upper() + line[1:] if solo else f"Player {played.player}: {line}")
        for counts in played.feedback:
            blanks = rules.positions - counts.exact - counts.misplaced
            lines.append("●" * counts.exact + "○" * counts.misplaced + "·" * blanks)
    return "\n".join(lines)
