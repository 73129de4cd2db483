"""The judge that needs no model."""

from collections.abc import Sequence

from whoknows.ledger import Event, Fact, Mark


class ExactJudge:
    """Finds values by rule: normalised quantities, dates, identifiers and distinctive words."""

    name = "exact"
    version = "1"

    async def mark(self, facts: Sequence[Fact], events: Sequence[Event]) -> list[Mark]:
        from whoknows.judges.rules.dialogue import Dialogue  # compiles its patterns on first use

        dialogue = Dialogue(facts)
        return [mark for event in events if event.text.strip() for mark in dialogue.mark(event)]
