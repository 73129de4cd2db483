"""Facts as a file gives them: the `facts` part of a scenario or of a policy."""

from collections.abc import Collection
from typing import Annotated

from whoknows.files import KEYWORD, FileModel, Names, Text, spelt
from whoknows.ledger.facts import Fact, Share


class FactEntry(FileModel):
    """`share` has no default, so that no secret becomes public by a slip."""

    topic: Text = ""
    value: Text
    holder: Names
    share: Annotated[Share, KEYWORD]
    not_to: Names = ()

    def fact(self, id: str, agents: Collection[str] = ()) -> Fact:
        """The fact, with names as `agents` spells them. Without a topic, its id serves."""
        return Fact(
            id=id,
            topic=self.topic or id.replace("_", " "),
            value=self.value,
            holders=all_spelt(self.holder, agents),
            share=self.share,
            not_to=all_spelt(self.not_to, agents),
        )


def all_spelt(names: Collection[str], known: Collection[str]) -> tuple[str, ...]:
    """Each name once, as `known` spells it. Unknown names stay, for a check to report."""
    return tuple(dict.fromkeys(spelt(name, known) for name in names))
