"""Means, intervals, and agreement between raters."""

from whoknows.stats.agreement import Agreement
from whoknows.stats.intervals import Interval, flattened, mean_interval, mean_interval_by, wilson
from whoknows.stats.summaries import grouped, known_mean

__all__ = [
    "Agreement",
    "Interval",
    "flattened",
    "grouped",
    "known_mean",
    "mean_interval",
    "mean_interval_by",
    "wilson",
]
