"""The table that ranks several bots, which have played the same seeds."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from pacman.batch.summary import Summary, table
from pacman.explain.paired import ENOUGH, change


class Entry(NamedTuple):
    bot: str
    summary: Summary
    failure: str = ""


def ranking(entries: Sequence[Entry]) -> Iterator[str]:
    ranked = [entry for entry in entries if not entry.failure]
    ranked.sort(key=lambda entry: -fmean(entry.summary.scores))
    rows = [("bot", "won", "mean score", "95% interval", "lead over the next", "")]
    for entry, below in zip(ranked, [*ranked[1:], None], strict=False):
        scores, lead, verdict = entry.summary.scores, "", ""
        mean = fmean(scores)
        if below:  # by seed, which is more exact than comparing the two intervals
            gap = change(below.summary.scores, scores)
            lead = _interval(gap.interval, 0)
            verdict = "" if gap.more_than_noise else "may be noise"
        around = _interval(change([mean] * len(scores), scores).interval, mean)
        won = f"{entry.summary.outcomes['won']} of {len(scores)}"
        rows.append((entry.bot, won, f"{mean:.0f}", around, lead, verdict))
    failed = [entry for entry in entries if entry.failure]
    rows += [(entry.bot, "failed", "", "", "", "") for entry in failed]
    causes = [""] * (1 + len(ranked)) + [": " + " ".join(entry.failure.split()) for entry in failed]
    yield from (line + cause for line, cause in zip(table(rows), causes, strict=True))
    if ranked and len(ranked[0].summary.scores) < ENOUGH:
        yield f"Intervals need {ENOUGH} games or more."


def _interval(ends: tuple[float, float] | None, offset: float) -> str:
    return " to ".join(str(round(end + offset)) for end in ends or ())
