"""One function for each command. Each returns typed results, and works in a notebook."""

from whoknows.api.folders import export, score, show
from whoknows.api.judging import calibrate, disagree
from whoknows.api.meetings import check, run

__all__ = ["calibrate", "check", "disagree", "export", "run", "score", "show"]
