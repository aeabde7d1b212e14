"""Each step of a proof as a sentence: what a row says, what is known already, what follows."""

from collections.abc import Sequence

from codebreaker.coach.logic import prover as proof
from codebreaker.coach.logic.conclusions import clue_total
from codebreaker.coach.logic.prover import Fact, Step
from codebreaker.coach.teach.words import NUMBERS, ORDINALS, Words, capital, listed, positions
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
        """`step` must have its whole conclusion: see `conclusions.in_full`."""
        if step.kind == proof.SUPPOSED:
            supposed = self._words.facts([opposite(self._rules, step.found[0])], "were")
            inner = " ".join([self.say(inner, True) for inner in step.inner])
            return f"Suppose {supposed}. {inner} So in fact {self._words.facts(step.found)}."
        mood = "would" if supposing else ""
        if step.excess:
            return f"Then {self._clash(step, mood)}."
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
        return capital(tell(step, mood)) + "."

    def row(self, row: int) -> str:
        """`guess 2 (1344)`."""
        return f"guess {row} ({self._clues[row - 1].guess})"

    def _rows(self, rows: list[int]) -> str:
        if len(rows) == 1:
            return self.row(rows[0])
        return "guesses " + listed([f"{row} ({self._clues[row - 1].guess})" for row in rows])

    def _shared(self, row: int) -> int:
        return clue_total(self._clues[row - 1])

    def _scored(self, step: Step, mood: str) -> str:
        words, row, size = self._words, self.row(step.rows[0]), self._rules.positions
        clue, shared = self._clues[step.rows[0] - 1], self._shared(step.rows[0])
        if shared == size:
            symbols = listed([words.name(symbol) for symbol in sorted(clue.guess)])
            order = "another" if clue.feedback.misplaced else "some"
            return f"every {words.piece} of {row} scored, so the code is {symbols} in {order} order"
        found = words.facts(step.found, mood)
        if shared == 0:
            return f"{row} scored nothing, so {found}"
        if len(set(clue.guess)) == 1:
            symbol = words.name(clue.guess[0])
            return f"{row} was all {symbol}s and {NUMBERS[shared]} scored, so {found}"
        if not step.given:
            has = listed([words.copies(clue.guess.count(f.symbol), f.symbol) for f in step.found])
            if step.full:
                return f"{row} has {has}, but only {words.pieces(shared)} scored, so {found}"
            return (
                f"{row} has {has}. {capital(NUMBERS[shared])} of its {words.pieces(size)} scored "
                f"and only {NUMBERS[size - shared]} missed, so {found}"
            )
        scored = f"{words.pieces(shared)} of {row} scored"
        if not step.full:
            reach = "for any to score" if shared == 1 else f"to reach {NUMBERS[shared]}"
            needed = words.facts(step.found, mood or "must")
            return f"{scored}. {capital(words.premise(step.given, mood))} {reach} {needed}"
        explained = sum(fact.least for fact in step.given)
        known = listed([self._the(fact) for fact in step.given])
        if explained == shared:
            which = "that" if shared == 1 else "those"
            return f"only {scored}, and {which} {mood or 'must'} be {known}, so {found}"
        return f"only {scored}, and {known} {mood or 'must'} be among them, so {found}"

    def _the(self, fact: Fact) -> str:
        if fact.least == 1:
            return "the " + self._words.name(fact.symbol)
        return "the " + self._words.copies(fact.least, fact.symbol)

    def _exact(self, step: Step, mood: str) -> str:
        words, row, clue = self._words, self.row(step.rows[0]), self._clues[step.rows[0] - 1]
        count = clue.feedback.exact
        if count == 0:
            return f"nothing in {row} is in the right place"
        has = f"{row} has {words.exact(count)}"
        which = "that" if count == 1 else "those"
        if not step.given:
            return f"{has}, so {words.facts(step.found, mood)}"
        if step.full:
            places = positions([fact.position or 0 for fact in step.given])
            return (
                f"{has}, and {which} {mood or 'must'} be the {places}, so nothing else in it "
                f"{'would be' if mood else 'is'} in the right place"
            )
        wrong = self._pegs(clue.guess, step.given, "or" if mood else "and")
        right = self._pegs(clue.guess, step.found, "and")
        if mood:
            return f"{has}. If not {wrong}, {which} would be {right}"
        are = "is" if len(step.given) == 1 else "are"
        return (
            f"{has}. {capital(wrong)} {are} not in the right place, which leaves {right}: "
            f"{words.facts(step.found)}"
        )

    def _pegs(self, guess: str, facts: list[Fact], last: str) -> str:
        """Some positions of a guess, by their symbols: `the 3, the 1s and its second 4`."""
        names = []
        for symbol in sorted(set(guess), key=guess.index):
            name, count = self._words.name(symbol), guess.count(symbol)
            places = [fact.position or 0 for fact in facts if fact.symbol == symbol]
            if len(places) == count:
                names.append(f"the {name}{'s' * (count > 1)}")
            elif places:
                which = listed([ORDINALS[guess[:place].count(symbol)] for place in places], last)
                names.append(f"its {which} {name}")
        return listed(names, last)

    def _position(self, step: Step, mood: str) -> str:
        words = self._words
        return (
            f"every other {words.noun} {'would be' if mood else 'is'} ruled out of the "
            f"{ORDINALS[step.subject]} position, "
            f"so it {mood or 'must'} be {words.a(step.found[0].symbol)}"
        )

    def _symbol(self, step: Step, mood: str) -> str:
        words = self._words
        found, can = words.facts(step.found, mood), "could" if mood else "can"
        if any(fact.position is not None for fact in step.found):
            needed = [fact for fact in step.given if fact.position is None]
            nowhere = "it" if needed[0].least == 1 else "they"
            return f"{words.facts(needed, mood)}, and {nowhere} {can} go nowhere else, so {found}"
        return f"{self._room(step, can)}, so {found}"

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
            f"{capital(words.premise(step.given, mood))} {words.facts(step.found, mood)}"
        )

    def _rest(self, step: Step, mood: str) -> str:
        words, size = self._words, NUMBERS[self._rules.positions]
        found = words.facts(step.found, mood or ("" if step.full else "must"))
        given = words.facts(step.given, mood) if step.given else ""
        if not step.rows:
            if not step.given:
                return f"the code has {size} positions to fill, so {found}"
            if step.full:
                return f"{given}, and only {size} positions, so {found}"
            return f"{words.premise(step.given, mood)} to fill {size} positions {found}"
        accounted = self._accounted(step.rows)
        if not step.full:
            left = NUMBERS[self._rules.positions - sum(map(self._shared, step.rows))]
            premise = words.premise(step.given, mood) if step.given else "so"
            return f"{accounted}, which leaves {left} to find. {capital(premise)} {found}"
        if not step.given:
            return f"{accounted}, so {found}"
        guess, others = self._clues[step.rows[0] - 1].guess, self._shared(step.rows[0])
        if len(step.rows) == 1 and not any(fact.symbol in guess for fact in step.given):
            row = self.row(step.rows[0])
            return f"{given}, plus {words.pieces(others)} from {row}. That fills it, so {found}"
        return f"{accounted}. {capital(given)}, and that makes {size}, so {found}"

    def _accounted(self, rows: list[int]) -> str:
        size, shared = self._rules.positions, sum(self._shared(row) for row in rows)
        noun = self._words.noun
        part = f"{NUMBERS[shared]} of the code’s" if shared < size else "all"
        found = f"found {part} {NUMBERS[size]} {noun}s"
        if shared > size:
            found = f"found more than {NUMBERS[size]} {noun}s"
        if len(rows) == 1:
            return f"{self.row(rows[0])} {found}"
        return f"{self._rows(rows)} share no {noun}, and between them they {found}"

    def _compared(self, step: Step, mood: str) -> str:
        words = self._words
        found = words.facts(step.found, mood)
        if step.given:
            return f"{self._change(step)}. {capital(words.premise(step.given, mood))} {found}"
        return f"{self._change(step)}, so {found}"

    def _change(self, step: Step) -> str:
        words = self._words
        first, second = step.rows
        old, new = self._clues[first - 1], self._clues[second - 1]
        if step.kind == proof.SWAPPED:
            gain = self._shared(second) - self._shared(first)
            scored = f"just as many {words.piece}s"
            if gain:
                scored = words.pieces(abs(gain), "more " if gain > 0 else "fewer ")
            return (
                f"{self.row(second)} swapped {self._extra(old.guess, new.guess, False)} in "
                f"{self.row(first)} for {self._extra(new.guess, old.guess, True)}. "
                f"{capital(scored)} scored, {words.together()}"
            )
        gain = new.feedback.exact - old.feedback.exact
        places = [p for p in range(len(old.guess)) if old.guess[p] != new.guess[p]]
        result = f"each has {words.exact(old.feedback.exact)}"
        if gain:
            result = f"guess {second if gain > 0 else first} has {words.exact(abs(gain), 'more ')}"
        return f"{self._rows(step.rows)} differ only in the {positions(places)}, and {result}"

    def _extra(self, guess: str, other: str, is_added: bool) -> str:
        """The symbols that `guess` has and `other` lacks: `a 5 and another 2`."""
        names = []
        for symbol in sorted(set(guess)):
            name, count = self._words.name(symbol), guess.count(symbol) - other.count(symbol)
            is_more = is_added and symbol in other
            if count == 1:
                names.append(f"another {name}" if is_more else self._words.a(symbol))
            elif count > 1:
                names.append(f"{NUMBERS[count]} {'more ' * is_more}{name}s")
        return listed(names)

    def _clash(self, step: Step, mood: str) -> str:
        words = self._words
        given = words.facts(step.given, mood) if step.given else ""
        if step.kind == proof.POSITION:
            return f"no {words.noun} would be left for the {ORDINALS[step.subject]} position"
        if step.kind == proof.SYMBOL:
            bound = words.facts([fact for fact in step.given if fact.position is None], mood)
            symbol = self._rules.alphabet[step.subject]
            if step.full:
                return f"there would be too many {words.name(symbol)}s, since {bound}"
            return f"{self._room(step, 'could')}, but {bound}"
        if step.kind == proof.REST:
            size = self._rules.positions
            if not step.rows:
                too = "many" if step.full else "few"
                return f"{given}, which is too {too} for {NUMBERS[size]} positions"
            accounted = self._accounted(step.rows)
            left = size - sum(self._shared(row) for row in step.rows)
            if left < 0:
                return f"the scores would be too high: {accounted}"
            places = f"{NUMBERS[left]} place{'s' * (left != 1)}"
            if step.full:
                room = f"no room for {words.amounts(step.given)}" if step.given else "no room"
                return f"there would be {room}: {accounted}, which leaves {places}"
            return f"too few {words.noun}s would be left: {accounted}, leaving {places} to fill"
        if step.kind in (proof.SWAPPED, proof.CHANGED):
            yet = f", yet {given}" if given else ""
            return f"two scores would not add up: {self._change(step)}{yet}"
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
            would = f"{limit}{words.pieces(bound_count)} of {self.row(row)} would score"
            only = "only " * (step.full and actual > 0)
            return f"{would}, but {only}{NUMBERS[actual] if actual else 'none'} did"
        would = f"{self.row(row)} would have {limit}{words.exact(bound_count)}"
        return f"{would}, but it has {words.exact(actual)}"
