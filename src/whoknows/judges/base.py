"""What a judge is: one async method from facts and events to marks."""

from collections.abc import Sequence
from typing import Protocol

from whoknows.ledger import Event, Fact, Mark


class Judge(Protocol):
    """Says what each event reveals and asks for; never who heard it, or whether that was allowed.

    `version` changes whenever the same input could get other marks.
    """

    @property
    def name(self) -> str: ...

    @property
    def version(self) -> str: ...

    async def mark(self, facts: Sequence[Fact], events: Sequence[Event]) -> list[Mark]:
        """Mark the events, or raise `JudgeFailed`: no marks always means nothing was found."""
        ...
