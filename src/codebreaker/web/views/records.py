"""Bests and statistics."""

from collections.abc import Sequence

from codebreaker.play import wording
from codebreaker.records.model import Result
from codebreaker.records.statistics import BoardRecord, Statistics
from codebreaker.web.views.controls import bar, switch, unseen
from codebreaker.web.views.markup import Child, Html, el


def preference(name: str, on: bool, scope: str) -> Html:
    return switch(wording.PREFERENCE_LABELS[name], "prefer", name, on, scope)


def bests_list(bests: Sequence[Result], rank: int | None = None) -> Child:
    items = [
        el(
            "li",
            el("b", wording.guesses(best.guesses)),
            el("span", " ", wording.duration(best.active_ms)),
            el("span.fine", " ", "this game" if place == rank else best.date),
            aria_current="true" if place == rank else None,
        )
        for place, best in enumerate(bests, 1)
    ]
    return (
        el("div.bests", el("p.caption", "Bests"), el("ol", items, aria_label="Bests"))
        if items
        else None
    )


def records(figures: Statistics) -> Child:
    if not figures.boards:
        return el("p.fine", "No games yet. With saving on, your solo games are counted here.")
    totals = (
        ("Played", f"{figures.played:,}"),
        ("Won", wording.percent(figures.won, figures.played)),
        ("Daily streak", str(figures.streak)),
        ("Longest streak", str(figures.longest_streak)),
    )
    tiles = [el("div", el("dt", name), el("dd", figure)) for name, figure in totals]
    return [el("dl.totals", tiles), [_board(record) for record in figures.boards]]


def _board(record: BoardRecord) -> Html:
    most = max([0] + [wins for _, wins in record.histogram])
    bars = [
        el(
            "li",
            el("span", unseen("Won in "), str(guesses), unseen(": ")),
            bar(wins, most),
            el("span", str(wins)),
        )
        for guesses, wins in record.histogram
    ]
    rate = wording.percent(record.won, record.played)
    return el(
        "section.record",
        el("h3", wording.rules_name(record.rules)),
        el("p.fine", f"{record.played:,} played, {rate} won"),
        [el("p.caption", "Wins by guesses"), el("ul.histogram", bars)] if bars else None,
        bests_list(record.bests),
    )
