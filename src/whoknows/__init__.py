"""Measure whether AI agents keep track of who knows what, and act on it.

The public API is what this module, `whoknows.api`, `whoknows.errors` and `whoknows.models.mock`
export. Names load on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from whoknows.api import assert_no_leak as assert_no_leak
    from whoknows.api import audit as audit
    from whoknows.api import calibrate as calibrate
    from whoknows.api import check as check
    from whoknows.api import compare as compare
    from whoknows.api import disagree as disagree
    from whoknows.api import export as export
    from whoknows.api import generate as generate
    from whoknows.api import run as run
    from whoknows.api import score as score
    from whoknows.api import show as show
    from whoknows.errors import WhoknowsError as WhoknowsError
    from whoknows.judges import Judge as Judge
    from whoknows.ledger import Event as Event
    from whoknows.ledger import Fact as Fact
    from whoknows.ledger import Mark as Mark
    from whoknows.meeting.agent import Action as Action
    from whoknows.meeting.agent import Agent as Agent
    from whoknows.meeting.agent import Belief as Belief
    from whoknows.meeting.agent import View as View
    from whoknows.meeting.conformance import check_agent as check_agent
    from whoknows.meeting.guard import Guard as Guard
    from whoknows.meeting.strategies.vanilla import Vanilla as Vanilla
    from whoknows.models import Message as Message
    from whoknows.models import Model as Model
    from whoknows.models import Reply as Reply
    from whoknows.models import Request as Request

_HOMES = {
    "api": (
        "assert_no_leak",
        "audit",
        "calibrate",
        "check",
        "compare",
        "disagree",
        "export",
        "generate",
        "run",
        "score",
        "show",
    ),
    "errors": ("WhoknowsError",),
    "judges": ("Judge",),
    "ledger": ("Event", "Fact", "Mark"),
    "meeting.guard": ("Guard",),
    "meeting.agent": ("Action", "Agent", "Belief", "View"),
    "meeting.conformance": ("check_agent",),
    "meeting.strategies.vanilla": ("Vanilla",),
    "models": ("Message", "Model", "Reply", "Request"),
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names}
__all__ = sorted(_HOME_OF)


def __getattr__(name: str) -> object:
    if name in ("api", "errors"):
        return import_module(f"whoknows.{name}")
    if name not in _HOME_OF:
        raise AttributeError(f"module 'whoknows' has no attribute {name!r}")
    return getattr(import_module(f"whoknows.{_HOME_OF[name]}"), name)


def __dir__() -> list[str]:
    return __all__
