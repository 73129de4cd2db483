"""Judges say which facts each event reveals and asks for, quoting the words."""

from whoknows.judges.base import Judge
from whoknows.judges.exact import ExactJudge
from whoknows.judges.llm import LLMJudge
from whoknows.judges.offline import OfflineJudge

__all__ = ["ExactJudge", "Judge", "LLMJudge", "OfflineJudge"]
