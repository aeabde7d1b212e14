"""Each step of a proof as a sentence: what a row says, what is known already, what follows."""

from collections.abc import Sequence

from codebreaker.coach import proof
from codebreaker.coach.proof import Fact, Step
from codebreaker.coach.words import NUMBERS, ORDINALS, Words, capital, listed, positions
from codebreaker.game.rules import Rules
from codebreaker.game.scoring import Clue


def rows_read(step: Step) -> list[int]:
    """The rows that a step reads, those of a supposition's own steps included."""
    return sorted(set(step.rows + [row for inner in step.inner for row in inner.rows]))


def opposite(rules: Rules, fact: Fact) -> Fact:
    """The denial of a fact that has only one bound."""
    if fact.least:
        return Fact(fact.symbol, fact.position, 0, fact.least - 1)
    most = rules.positions if fact.position is None else 1
    return Fact(fact.symbol, fact.position, fact.most + 1, most)


class Reasons:
    def __init__(self, rules: Rules, clues: Sequence[Clue]) -> None:
        self._rules = rules
        self._clues = clues
        self._words = Words(rules)

    def say(self, step: Step, supposing: bool = False) -> str:
        if step.kind == proof.SUPPOSED:
            supposed = self._words.facts([opposite(self._rules, step.found[0])])
            inner = " ".join([self.say(inner, True) for inner in step.inner])
            return f"Suppose that {supposed}. {inner} So in fact {self._words.facts(step.found)}."
        if step.excess:
            return f"Then {self._clash(step)}."
        tell = (
            self._scored,
            self._exact,
            self._position,
            self._symbol,
            self._unmoved,
            self._rest,
            self._compared,
            self._compared,
        )[step.kind]
        return capital(tell(step, "would" if supposing else "")) + "."

    def row(self, row: int) -> str:
        """`guess 2 (1344)`."""
        return f"guess {row} ({self._clues[row - 1].guess})"

    def _rows(self, rows: list[int]) -> str:
        if len(rows) == 1:
            return self.row(rows[0])
        return "guesses " + listed([f"{row} ({self._clues[row - 1].guess})" for row in rows])

    def _shared(self, row: int) -> int:
        feedback = self._clues[row - 1].feedback
        return feedback.exact + feedback.misplaced

    def _and_given(self, step: Step) -> str:
        return f", and {self._words.facts(step.given)}" if step.given else ""

    def _scored(self, step: Step, mood: str) -> str:
        words, row = self._words, step.rows[0]
        feedback, shared = self._clues[row - 1].feedback, self._shared(row)
        found = words.facts(step.found, mood)
        if shared == 0:
            return f"{self.row(row)} scored nothing, so {found}"
        if shared == self._rules.positions:
            return f"every {words.noun} in {self.row(row)} scored, so {found}"
        scored = f"{self.row(row)} scored {words.feedback(feedback)}"
        if feedback.exact and feedback.misplaced:
            scored += f", {NUMBERS[shared]} in all"
        if not step.given:
            guess, size = self._clues[row - 1].guess, self._rules.positions
            has = listed([words.copies(guess.count(f.symbol), f.symbol) for f in step.found])
            if step.full:
                only = f"scored only {NUMBERS[shared]} in all"
                return f"{self.row(row)} has {has} but {only}, so {found}"
            missed = f"{NUMBERS[size - shared]} of the {NUMBERS[size]} missed"
            return f"{scored}. Only {missed}, and it has {has}, so {found}"
        if not step.full:
            reach = "to score at all" if shared == 1 else f"to reach {NUMBERS[shared]}"
            needed = words.facts(step.found, mood or "must")
            return f"{scored}. {capital(words.facts(step.given))}, so {reach} {needed}"
        explained = sum(fact.least for fact in step.given)
        known = listed([self._the(fact) for fact in step.given])
        scored += f", and {known} account{'s' * (explained == 1)} for"
        if explained == shared:
            return f"{scored} that, so {found}"
        return f"{scored} {NUMBERS[explained]} of them, so {found}: more would have scored too"

    def _the(self, fact: Fact) -> str:
        if fact.least == 1:
            return "the " + self._words.name(fact.symbol)
        return "the " + self._words.copies(fact.least, fact.symbol)

    def _exact(self, step: Step, mood: str) -> str:
        words, row = self._words, step.rows[0]
        clue = self._clues[row - 1]
        count = clue.feedback.exact
        has = f"{self.row(row)} has {words.exact(count)}"
        subject = "that" if count == 1 else "those"
        if step.given and step.full:
            has += (
                f", and {subject} {mood or 'must'} be {self._pegs(clue.guess, step.given, 'and')}"
            )
        elif step.given:
            has += f", and {subject} cannot be {self._pegs(clue.guess, step.given, 'or')}"
        if step.full and count == 0 and len(step.found) > 2:
            has += f", so none of its {words.noun}s is in the right place"
            return f"{has}: {words.facts(step.found)}"
        return f"{has}, so {words.facts(step.found, mood)}"

    def _pegs(self, guess: str, facts: list[Fact], last: str) -> str:
        """Some positions of a guess, by their symbols: `the 3, either 1 or the second 4`."""
        names = []
        for symbol in sorted(set(guess), key=guess.index):
            name, count = self._words.name(symbol), guess.count(symbol)
            places = [fact.position or 0 for fact in facts if fact.symbol == symbol]
            if len(places) == count == 1:
                names.append(f"the {name}")
            elif len(places) == count:
                several = "either" if count == 2 else "any"
                names.append(f"{several} {name}" if last == "or" else f"its {name}s")
            elif places:
                which = [ORDINALS[guess[:place].count(symbol)] for place in places]
                names.append(f"its {listed(which, last)} {name}")
        return listed(names, last)

    def _position(self, step: Step, mood: str) -> str:
        words = self._words
        return (
            f"every other {words.noun} is ruled out of the {ORDINALS[step.subject]} position, "
            f"so it {mood or 'must'} be {words.a(step.found[0].symbol)}"
        )

    def _symbol(self, step: Step, mood: str) -> str:
        words = self._words
        found = words.facts(step.found, mood)
        if any(fact.position is not None for fact in step.found):
            needed = [fact for fact in step.given if fact.position is None]
            nowhere = "it" if needed[0].least == 1 else "they"
            return f"{words.facts(needed)}, and {nowhere} can go nowhere else, so {found}"
        return f"{self._room(step, 'can')}, so {found}"

    def _room(self, step: Step, can: str) -> str:
        closed = [fact.position for fact in step.given]
        places = [ORDINALS[place] for place in range(self._rules.positions) if place not in closed]
        symbol = self._words.a(self._rules.alphabet[step.subject])
        where = f"only in the {listed(places, 'or')} position" if places else "nowhere"
        return f"{symbol} {can} go {where}"

    def _unmoved(self, step: Step, mood: str) -> str:
        words, row, symbol = self._words, step.rows[0], self._rules.alphabet[step.subject]
        name = words.name(symbol)
        if self._clues[row - 1].guess.count(symbol) == 1:
            meaning = f"its {name} is either in the right place or not in the code"
        else:
            meaning = f"its {name}s score only where they stand"
        return (
            f"{self.row(row)} has {words.misplaced(0)}, so {meaning}. "
            f"{capital(words.facts(step.given))}, so {words.facts(step.found, mood)}"
        )

    def _rest(self, step: Step, mood: str) -> str:
        words, size = self._words, NUMBERS[self._rules.positions]
        found = words.facts(step.found, mood or ("" if step.full else "must"))
        if not step.rows:
            if not step.given:
                return f"the code has {size} positions to fill, so {found}"
            if step.full:
                return f"{words.facts(step.given)}, and only {size} positions, so {found}"
            return f"{words.facts(step.given)}, so to fill {size} positions {found}"
        if step.full and not step.given:
            return f"{self._accounted(step.rows)}, so {found}"
        accounted = self._accounted(step.rows)
        if step.full:
            also = words.amounts(step.given)
            return f"{accounted}. The code also has {also}, and that makes {size}, so {found}"
        given = f"{words.facts(step.given)}, so " if step.given else ""
        return f"{accounted}. {capital(given + 'to make up ' + size)} {found}"

    def _accounted(self, rows: list[int]) -> str:
        size, shared = self._rules.positions, sum(self._shared(row) for row in rows)
        noun = self._words.noun
        part = "all" if shared == size else f"{NUMBERS[shared] if shared else 'none'} of the code’s"
        found = f"found {part} {NUMBERS[size]} {noun}s"
        if len(rows) == 1:
            return f"{self.row(rows[0])} {found}"
        return f"{self._rows(rows)} share no {noun}, and between them they {found}"

    def _compared(self, step: Step, mood: str) -> str:
        found = self._words.facts(step.found, mood)
        if step.given:
            return f"{self._change(step)}. {capital(self._words.facts(step.given))}, so {found}"
        return f"{self._change(step)}, so {found}"

    def _change(self, step: Step) -> str:
        words = self._words
        first, second = step.rows
        old, new = self._clues[first - 1], self._clues[second - 1]
        if step.kind == proof.SWAPPED:
            gain = self._shared(second) - self._shared(first)
            scored = (
                f"{NUMBERS[abs(gain)]} {'more' if gain > 0 else 'fewer'}" if gain else "the same"
            )
            return (
                f"{self.row(second)} has the {words.noun}s of {self.row(first)}, but with "
                f"{self._extra(new.guess, old.guess)} instead of "
                f"{self._extra(old.guess, new.guess)}. It scored {scored} in all"
            )
        gain = new.feedback.exact - old.feedback.exact
        places = [p for p in range(len(old.guess)) if old.guess[p] != new.guess[p]]
        result = f"each has {words.exact(old.feedback.exact)}"
        if gain:
            result = f"guess {second if gain > 0 else first} has {words.exact(abs(gain), 'more ')}"
        return f"{self._rows(step.rows)} differ only in the {positions(places)}, and {result}"

    def _extra(self, guess: str, other: str) -> str:
        """The symbols that `guess` has and `other` lacks: `a 5 and another 2`."""
        names = []
        for symbol in sorted(set(guess)):
            name, count = self._words.name(symbol), guess.count(symbol) - other.count(symbol)
            if count == 1:
                names.append(f"another {name}" if symbol in other else self._words.a(symbol))
            elif count > 1:
                names.append(f"{NUMBERS[count]} {'more ' * (symbol in other)}{name}s")
        return listed(names)

    def _clash(self, step: Step) -> str:
        words = self._words
        given = words.facts(step.given) if step.given else ""
        if step.kind == proof.POSITION:
            return f"no {words.noun} would be left for the {ORDINALS[step.subject]} position"
        if step.kind == proof.SYMBOL:
            bound = words.facts([fact for fact in step.given if fact.position is None])
            symbol = self._rules.alphabet[step.subject]
            if step.full:
                return f"there would be too many {words.name(symbol)}s, since {bound}"
            return f"{self._room(step, 'could')}, but {bound}"
        if step.kind == proof.REST:
            problem = f"too {'many' if step.full else 'few'} {words.noun}s to fit the code"
            causes = ([self._accounted(step.rows)] if step.rows else []) + (
                [given] if given else []
            )
            return f"there would be {problem}: {', and '.join(causes)}"
        if step.kind in (proof.SWAPPED, proof.CHANGED):
            return f"two scores would not add up: {self._change(step)}{self._and_given(step)}"
        row = step.rows[0]
        if step.kind == proof.UNMOVED:
            name, none = words.name(self._rules.alphabet[step.subject]), words.misplaced(0)
            return f"{self.row(row)} would have its {name} out of place, but it has {none}"
        actual = (
            self._shared(row) if step.kind == proof.SCORED else self._clues[row - 1].feedback.exact
        )
        bound_count = actual + (step.excess if step.full else -step.excess)
        limit = "at least " if step.full else "at most "
        limit *= 0 < bound_count < self._rules.positions
        if step.kind == proof.SCORED:
            would = f"score {limit}{NUMBERS[bound_count] if bound_count else 'nothing'}"
            did = f"scored {NUMBERS[actual] + ' in all' if actual else 'nothing'}"
        else:
            would, did = f"have {limit}{words.exact(bound_count)}", f"has {words.exact(actual)}"
        return f"{self.row(row)} would {would}, but it {did}"
