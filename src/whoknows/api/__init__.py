"""One function for each command. Each returns typed results, and works in a notebook."""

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
