"""A language model's account of what went wrong in a log, checked against the log."""

from whoknows.traces.diagnosis.result import MODES, Diagnosis

__all__ = ["MODES", "Diagnosis"]
