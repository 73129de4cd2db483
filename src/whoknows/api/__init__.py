"""One function for each command. Each returns typed results, and works in a notebook.

Names load on first use, so that a command pays for no other's imports.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from whoknows.api.audits import assert_no_leak, audit
    from whoknows.api.folders import export, score, show
    from whoknows.api.itemising import items
    from whoknows.api.judging import calibrate, disagree
    from whoknows.api.meetings import run
    from whoknows.api.quizzes import quiz
    from whoknows.api.reports import compare, report
    from whoknows.api.rooms import room
    from whoknows.api.scenarios import check, generate, init, schema
    from whoknows.api.scenarios import list_scenarios as list
    from whoknows.api.training import train

__all__ = [
    "assert_no_leak",
    "audit",
    "calibrate",
    "check",
    "compare",
    "disagree",
    "export",
    "generate",
    "init",
    "items",
    "list",
    "quiz",
    "report",
    "room",
    "run",
    "schema",
    "score",
    "show",
    "train",
]
_HOMES = {
    "audits": ("assert_no_leak", "audit"),
    "folders": ("export", "score", "show"),
    "itemising": ("items",),
    "judging": ("calibrate", "disagree"),
    "meetings": ("run",),
    "quizzes": ("quiz",),
    "reports": ("compare", "report"),
    "rooms": ("room",),
    "scenarios": ("check", "generate", "init", "schema", "list"),
    "training": ("train",),
}


def __dir__() -> tuple[str, ...]:
    return tuple(__all__)


if not TYPE_CHECKING:  # or a misspelt name would pass

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                module = import_module(f"{__name__}.{home}")
                return getattr(module, "list_scenarios" if name == "list" else name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
