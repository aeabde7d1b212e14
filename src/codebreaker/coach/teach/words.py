"""The coach's vocabulary in each edition.

Symbols and rows are written as figures; counts and positions are spelled out, so that no two
kinds of number run together: "the second position is a 5", "two 3s".
"""

from codebreaker.coach.logic.prover import Fact
from codebreaker.game.editions import BULLS_AND_COWS, CLASSIC, FIVE_TEN
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Feedback

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")

_NOUNS = {CLASSIC.name: "colour", FIVE_TEN.name: "letter", BULLS_AND_COWS.name: "digit"}
_PEGS = {
    CLASSIC.name: ("exact", "misplaced"),
    FIVE_TEN.name: ("perfect", "imperfect"),
    BULLS_AND_COWS.name: ("bull", "cow"),
}
_SPOKEN_WITH_A_VOWEL = "8aefhi"
_VERBS = {
    "": ("is", "has", "is", "is not"),
    "must": ("is", "must have", "must be", "is not"),
    "were": ("were", "had", "were", "were not"),
    "would": ("would be", "would have", "would be", "would not be"),
}


def listed(items: list[str], last: str = "and") -> str:
    """`1, 3 and 4`."""
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {last} {items[-1]}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def cite(rows: list[int]) -> str:
    """`guess 2`, `guesses 1 and 3`."""
    return ("guess " if len(rows) == 1 else "guesses ") + listed([str(row) for row in rows])


def positions(places: list[int]) -> str:
    """`first position`, `first and third positions`."""
    return listed([ORDINALS[place] for place in places]) + " position" + "s" * (len(places) > 1)


class Words:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.noun = _NOUNS[rules.edition]
        self.piece = (
            "peg" if rules.edition == CLASSIC.name else self.noun
        )  # one symbol of one guess

    def scoring(self) -> str:
        return (
            f"A guess scores {self.exact(1)} for each {self.noun} in the right place, and "
            f"{self.misplaced(1)} for each other one that the code has somewhere else."
        )

    def name(self, symbol: str) -> str:
        return f"“{symbol}”" if self.rules.edition == FIVE_TEN.name else symbol

    def a(self, symbol: str) -> str:
        return ("an " if symbol in _SPOKEN_WITH_A_VOWEL else "a ") + self.name(symbol)

    def copies(self, count: int, symbol: str) -> str:
        """`one 3`, `two 3s`."""
        return f"{NUMBERS[count]} {self.name(symbol)}{'s' * (count > 1)}"

    def pieces(self, count: int, more: str = "") -> str:
        """`one peg`, `two more letters`."""
        return f"{NUMBERS[count]} {more}{self.piece}{'s' * (count != 1)}"

    def together(self) -> str:
        """`counting bulls and cows together`."""
        plural = "s" * (self.rules.edition == BULLS_AND_COWS.name)
        both = listed([peg + plural for peg in _PEGS[self.rules.edition]])
        return f"counting {both} together"

    def exact(self, count: int, more: str = "") -> str:
        """`nothing exact`, `one perfect`, `two more bulls`."""
        return self._pegs(0, count, more)

    def misplaced(self, count: int) -> str:
        return self._pegs(1, count, "")

    def _pegs(self, which: int, count: int, more: str) -> str:
        peg = _PEGS[self.rules.edition][which]
        if self.rules.edition == BULLS_AND_COWS.name:
            return f"{NUMBERS[count]} {more}{peg}{'s' * (count != 1)}"
        return f"{NUMBERS[count] if count else 'nothing'} {more}{peg}"

    def feedback(self, feedback: Feedback) -> str:
        """`one exact and two misplaced`, `two cows`, `nothing`."""
        parts = [self.exact(feedback.exact)] if feedback.exact else []
        parts += [self.misplaced(feedback.misplaced)] if feedback.misplaced else []
        return " and ".join(parts) or "nothing"

    def facts(self, facts: list[Fact], mood: str = "") -> str:
        """One clause for all of `facts`, in one of the moods of `_VERBS`."""
        there_is, has, be, be_not = _VERBS[mood]
        counts = [fact for fact in facts if fact.position is None]
        clauses = []
        capped = [fact.most for fact in counts if not fact.least and fact.most <= 1]
        if len(capped) == self.rules.symbols:
            clauses.append("nothing would repeat" if mood == "would" else "nothing repeats")
            counts = [fact for fact in counts if not fact.most]
        if counts and all(fact.most == 0 for fact in counts):
            clauses.append(f"there {there_is} {self.amounts(counts)}")
        elif counts:
            clauses.append(f"the code {has} {self.amounts(counts)}")
        noun = " position"
        for position in range(self.rules.positions):
            here = [fact for fact in facts if fact.position == position]
            held = [self.a(fact.symbol) for fact in here if fact.least]
            if here:
                symbols = listed(held or [self.a(fact.symbol) for fact in here], "or")
                clauses.append(f"the {ORDINALS[position]}{noun} {be if held else be_not} {symbols}")
                noun = ""
        return listed(clauses)

    def premise(self, facts: list[Fact], mood: str) -> str:
        """`there is no 1, so`; or inside a supposition, where it may be false, `with no 1,`."""
        if mood != "would":
            return f"{self.facts(facts)}, so"
        counts = [fact for fact in facts if fact.position is None]
        parts = [self.amounts(counts)] if counts else []
        for fact in facts:
            if fact.position is not None:
                symbol = self.a(fact.symbol) if fact.least else "no " + self.name(fact.symbol)
                parts.append(f"{symbol} in the {positions([fact.position])}")
        return f"with {listed(parts)},"

    def amounts(self, counts: list[Fact]) -> str:
        """`a 2, at least two 3s and no 4 or 5`."""
        parts = [self._amount(fact) for fact in counts if fact.least]
        parts += [self._amount(fact) for fact in counts if fact.most and not fact.least]
        absent = sorted([self.name(fact.symbol) for fact in counts if not fact.most])
        return listed(parts + (["no " + listed(absent, "or")] if absent else []))

    def _amount(self, fact: Fact) -> str:
        least, most, symbol = fact.least, fact.most, fact.symbol
        if least == most:
            return "exactly " + self.copies(least, symbol)
        if most == self.rules.positions:
            return self.a(symbol) if least == 1 else "at least " + self.copies(least, symbol)
        if least == 0:
            return "at most " + self.copies(most, symbol)
        return f"{NUMBERS[least]} {'or' if most == least + 1 else 'to'} {self.copies(most, symbol)}"
