"""Hypothesis strategies for boards and codes."""

from hypothesis import strategies as st

from codebreaker import Rules

boards = st.one_of(
    st.tuples(st.integers(2, 6), st.integers(2, 10), st.booleans())
    .filter(lambda board: board[2] or board[1] >= board[0])
    .map(lambda board: Rules(*board)),
    st.sampled_from(["5.10", "bulls-and-cows"]).map(Rules.preset),
)


def codes(rules):
    size = rules.positions
    symbols = st.sampled_from(rules.alphabet)
    return st.lists(symbols, min_size=size, max_size=size, unique=not rules.repeats).map("".join)
