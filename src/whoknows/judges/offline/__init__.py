"""The default judge: the rules of `exact`, and a small sentence encoder for what they miss."""

import asyncio
import os
import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property
from importlib.resources import files

from whoknows.judges.exact import ExactJudge
from whoknows.ledger import Event, Fact, Mark

_REVISION = 1  # of this package's code and of its encoder


class OfflineJudge:
    """Also finds English paraphrases and reworded questions. It needs one download of 24 MB."""

    name = "offline"

    @cached_property
    def version(self) -> str:
        weights = files(__name__).joinpath("weights.json").read_text(encoding="utf-8")
        return f"{ExactJudge.version}.{_REVISION}-{zlib.crc32(weights.encode()):08x}"

    def load(self) -> None:
        """Fetch and load the encoder, once a process, or raise `InputError`."""
        from whoknows.judges.offline.encoder import shared_encoder

        shared_encoder()

    async def mark(self, facts: Sequence[Fact], events: Sequence[Event]) -> list[Mark]:
        return await asyncio.wrap_future(_thread(os.getpid()).submit(_mark, facts, events))


@cache
def _thread(process: int) -> ThreadPoolExecutor:
    """One a process, as a fork has no threads. More would each keep a heap, and share the GIL."""
    return ThreadPoolExecutor(1, "whoknows-judge")


def _mark(facts: Sequence[Fact], events: Sequence[Event]) -> list[Mark]:
    from whoknows.judges.offline.combiner import combine, trained
    from whoknows.judges.offline.encoder import shared_encoder
    from whoknows.judges.offline.survey import survey

    findings = survey(facts, events, shared_encoder())
    return [mark for finding in findings for mark in combine(finding, trained())]
