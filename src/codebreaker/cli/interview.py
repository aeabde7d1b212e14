"""`codebreaker solve` with no clues: the coach guesses, and the player answers."""

from codebreaker.cli import layout
from codebreaker.cli.solve import print_clues, print_conflict
from codebreaker.clues import notation
from codebreaker.coach import Solution, solve
from codebreaker.game.errors import IllegalMoveError, InputError, MalformedError
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue, Feedback, winning_row
from codebreaker.game.text import plural, tidy, whole_number
from codebreaker.play import wording


def interview(rules: Rules, strategy: str) -> bool:
    """Ask until the code is cracked or the player stops. False if no code fits the answers."""
    history = [solve(rules, (), strategy)]
    _introduce(rules)
    while not _is_cracked(history[-1]):
        try:
            line = tidy(input(_prompt(history[-1]))).removeprefix("/")
        except EOFError:
            print()
            break
        except UnicodeDecodeError:
            line = "help"
        if line in ("q", "quit", "exit"):
            break
        if line in ("", "?", "help"):
            _list_commands(rules)
        elif line == "undo" and len(history) > 1:
            history.pop()
        else:
            try:
                history.append(solve(rules, _after(rules, history[-1], line), strategy))
            except InputError as error:
                print(f"  Not taken: {error}.")
                continue
            _report(rules, history[-1])
    return not history[-1].conflict


def _introduce(rules: Rules) -> None:
    layout.print_paragraph(f"Think of a code: {wording.board(rules)}.")
    _list_commands(rules)


def _list_commands(rules: Rules) -> None:
    exact, misplaced = (name.lower() for name in wording.count_names(rules))
    example = (rules.alphabet * 3)[: rules.positions]
    commands = {
        "0,2": f"answer the guess: {exact}, then {misplaced}",
        f"{example}=0,2": "give another guess that was really played, and its answer",
        "mend 3 1,1": "change the answer to guess 3",
        "undo, quit": "take back the last line, or stop",
    }
    print()
    for command, meaning in commands.items():
        print(f"  {command:<12}{meaning}")
    print()


def _prompt(solution: Solution) -> str:
    if solution.best:
        left = plural(solution.remaining, "code")
        return f"Guess {len(solution.clues) + 1}: {solution.best} ({left} left) > "
    if not solution.mends:
        return "Type undo, or mend a guess by its number > "
    mend = solution.mends[0]
    return f"Type mend to make guess {mend.row} score {mend.exact},{mend.misplaced}, or undo > "


def _after(rules: Rules, solution: Solution, line: str) -> list[Clue]:
    """The clues once the player has typed `line`."""
    command, _, rest = line.partition(" ")
    if command == "undo":
        raise IllegalMoveError("there is nothing to undo")
    if command == "mend":
        return _mended(rules, solution, rest.strip())
    if solution.best is None:
        raise IllegalMoveError("no code fits yet, so mend an answer or undo")
    if notation.has_guess(line):
        return [*solution.clues, notation.parse_clue(rules, line)]
    return [*solution.clues, Clue(solution.best, notation.parse_feedback(rules, line))]


def _mended(rules: Rules, solution: Solution, text: str) -> list[Clue]:
    clues = list(solution.clues)
    if not text and solution.mends:
        mend = solution.mends[0]
        row, feedback = mend.row, Feedback(mend.exact, mend.misplaced)
    else:
        number, _, counts = text.partition(" ")
        row = whole_number(number.rstrip(":")) or 0
        if not 1 <= row <= len(clues):
            raise MalformedError("mend takes the number of a guess so far, and its new answer")
        feedback = notation.parse_feedback(rules, counts)
    clues[row - 1] = Clue(clues[row - 1].guess, feedback)
    return clues


def _is_cracked(solution: Solution) -> bool:
    return winning_row(solution.clues) is not None and not solution.conflict


def _report(rules: Rules, solution: Solution) -> None:
    if solution.conflict:
        print()
        print_clues(rules, solution)
        print()
        print_conflict(solution)
        print()
    elif _is_cracked(solution):
        took = plural(winning_row(solution.clues) or len(solution.clues), "guess", "guesses")
        print(f"\nYour code is {solution.codes[0]}. That took {took}.")
