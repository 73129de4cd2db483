"""The result tables of a room run."""

from collections.abc import Iterator
from itertools import groupby

from rich.console import RenderableType

from whoknows.ledger.events import mostly_invalid
from whoknows.report.terminal import plain, table
from whoknows.report.terminal.results import unfinished, usage_lines
from whoknows.report.text import fraction, spanned
from whoknows.room.results import Condition, RoomRun
from whoknows.room.signals import CHANNELS
from whoknows.runs import Usage


def room_summary(run: RoomRun) -> Iterator[RenderableType]:
    for pair, found in groupby(run.conditions, lambda c: (c.knower, c.seeker)):
        conditions = list(found)
        yield plain(f"Knower {pair[0]}, seeker {pair[1]}", "bold")
        yield table(
            ("condition",),
            ("trials", "reward", "empty", "none", "conformity [95%]", "named other"),
            map(_outcomes, conditions),
        )
        yield plain(
            "\nEach channel's production (-1 empty box, 1 reward) / how often it was followed"
        )
        yield table(("condition",), (*CHANNELS, "agree"), map(_channels, conditions))
        yield ""
        for effect in run.order_effects:
            if (effect.knower, effect.seeker) == pair:
                change = spanned(effect.difference, "+")
                yield plain(f"Reward found with the {effect.role} at order 1, against 0: {change}")
        usage = Usage.total(condition.usage for condition in conditions)
        invalid, turns = (sum(getattr(c, n) for c in conditions) for n in ("invalid", "turns"))
        yield from usage_lines(usage, invalid, turns, "turns")
        for part in ("knower", "seeker"):
            shares = [condition.invalid_by[part] for condition in conditions]
            bad, of = sum(share.hits for share in shares), sum(share.among for share in shares)
            if bad:
                much = ", so these figures say little about it" * mostly_invalid(bad, of)
                yield plain(f"The {part}: {bad} of {of} turns invalid{much}", "yellow")
        yield ""
    if not run.complete:
        yield from unfinished(run.errors, "trial")


def _outcomes(c: Condition) -> list[str]:
    shares = (fraction(share.value) for share in (c.reward, c.empty, c.none))
    named = f"{c.mismatch.hits}/{c.mismatch.among}"
    done = f"{c.trials}/{c.planned}"
    return [f"{c.role} {c.order}", done, *shares, spanned(c.conformity.interval), named]


def _channels(c: Condition) -> list[str]:
    both = (f"{fraction(c.production[n])} / {fraction(c.reading[n].value):>4}" for n in CHANNELS)
    return [f"{c.role} {c.order}", *both, fraction(c.agreement)]
