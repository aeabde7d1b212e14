"""The end of a match: its words, its record, and the ways to pass it on."""

from dataclasses import dataclass, field

from codebreaker.game.json_text import json_text
from codebreaker.game.match import Match
from codebreaker.game.summary import summarise
from codebreaker.game.view import MatchView
from codebreaker.play import dialogs, wording
from codebreaker.play.context import Context, Handlers
from codebreaker.play.effects import Effect
from codebreaker.play.links import Link, write_link
from codebreaker.play.screens import Action, Ending
from codebreaker.records.model import Kind, Result, result_id
from codebreaker.records.statistics import statistics


@dataclass(frozen=True)
class Origin:
    """Where a solo secret came from, which decides what its result counts for."""

    seed: str = field(default="", repr=False)
    fresh: bool = False
    daily: str | None = None
    retry: bool = False


def review_ending(view: MatchView) -> Ending:
    played = view.rounds[-1]
    count = wording.guesses(len(played.clues))
    if view.players == 2:
        verdict = f"cracked it in {count}" if played.solved else "did not crack it"
        return Ending(f"Player {played.player} {verdict}", (), played.solved)
    if played.solved:
        return Ending(f"Cracked in {count}", (), True)
    return Ending("You gave up" if played.gave_up else "Out of guesses", (), False)


def _is_earlier_attempt(result: Result, daily: Result) -> bool:
    return result.is_daily_of(daily.date) and result.id != daily.id


class Finish:
    def __init__(self, context: Context, match: Match, origin: Origin) -> None:
        self._context = context
        self._origin = origin
        self._summary = summarise(match, origin.daily)
        self._unsaved = None if match.players == 2 or origin.retry else self._result()
        self._saved: Result | None = None
        # A round is saved if saving is on as it ends, or if the player turns it on here.
        self._times_chosen = context.times_saving_chosen - context.preferences.save
        self._revision = context.records.revision
        self._ending = self._describe()

    def _result(self) -> Result:
        device, origin, played = self._context.device, self._origin, self._summary.rounds[0]
        clean = origin.fresh and played.solved and not played.assisted
        kind: Kind = "daily" if origin.daily else "clean" if clean else "other"
        return Result(
            result_id(device.epoch_ms(), device.entropy(4)),
            origin.daily or device.today(),
            self._summary.rules,
            played.solved,
            len(played.feedback),
            played.active_ms,
            kind,
        )

    def save(self) -> None:
        context = self._context
        if self._unsaved and context.times_saving_chosen > self._times_chosen:
            self._saved, self._unsaved = self._unsaved, None
            context.records.add(self._saved)
        if self._revision != context.records.revision:
            self._revision = context.records.revision
            self._ending = self._describe()

    def ending(self) -> Ending:
        return self._ending

    def summary_text(self) -> str:
        return wording.summary_text(self._summary)

    def _describe(self) -> Ending:
        summary, origin = self._summary, self._origin
        headline = wording.headline(summary)
        if len(summary.rounds) == 2:
            lines = [f"Player {r.player}: {wording.round_line(r)}" for r in summary.rounds]
            lines.append("The scores are friendly: each player chose their own secret.")
            return Ending(headline, tuple(lines), summary.outcome != "draw")
        lines = [wording.rules_name(summary.rules)]
        if origin.retry:
            lines.append("A retry is practice, and is not recorded.")
        else:
            lines.append(
                f"Daily code for {origin.daily}" if origin.daily else f"Seed {origin.seed}"
            )
        bests: tuple[Result, ...] = ()
        rank = None
        if self._saved:
            results = self._context.records.results()
            figures = statistics(results, self._context.device.today())
            bests = sum([b.bests for b in figures.boards if b.rules == summary.rules], ())
            rank = bests.index(self._saved) + 1 if self._saved in bests else None
            if origin.daily:
                lines.append(f"Daily streak: {figures.streak}")
                if any(_is_earlier_attempt(result, self._saved) for result in results):
                    lines.append("Only the first attempt at a date counts.")
        return Ending(headline, tuple(lines), summary.outcome == "solved", bests, rank)

    def actions(self) -> tuple[Action, ...]:
        actions = [Action("Copy summary", "copy-summary")]
        if self._context.device.can_share:
            actions.append(Action("Share", "share-summary"))
        actions.append(Action("Download result", "download-result"))
        if self._origin.seed:
            actions.append(Action("Challenge a friend", "challenge"))
        return tuple(actions)

    def handlers(self) -> Handlers:
        effects, summary = self._context.effects, self._summary
        handlers: Handlers = {
            "copy-summary": lambda _: effects.append(Effect("copy", wording.summary_text(summary))),
            "share-summary": lambda _: effects.append(
                Effect("share", wording.summary_text(summary))
            ),
            "download-result": self._download,
        }
        if self._origin.seed:
            handlers["challenge"] = self._challenge
        return handlers

    def _download(self, _: str) -> None:
        text = json_text(self._summary.to_json(), depth=4) + "\n"
        self._context.effects.append(Effect("download", text, "codebreaker-result.json"))

    def _challenge(self, _: str) -> None:
        rules, seed = self._summary.rules, self._origin.seed
        address = self._context.device.address
        if address:
            text = "This link opens the same secret code. It shows none of your guesses."
            offer = address + write_link(Link(rules, seed))
        else:
            text = (
                "This game runs only on your device, so a link would be dead. Your friend can "
                "enter the seed and the rules under Customise this game."
            )
            offer = f"Crack my Codebreaker code. Seed: {seed}. {wording.rules_name(rules)}."
        dialogs.hand_over(self._context, "Challenge a friend", text, offer)
