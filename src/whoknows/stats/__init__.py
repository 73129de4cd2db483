"""Intervals, and agreement between raters."""

from whoknows.stats.agreement import Agreement
from whoknows.stats.intervals import Interval, mean_interval, wilson

__all__ = ["Agreement", "Interval", "mean_interval", "wilson"]
