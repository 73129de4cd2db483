"""Jobs, the store, resume and budgets, in one process or on Ray. Knows no benchmark."""

from whoknows.runs.blocking import wait_for
from whoknows.runs.calls import Call, Usage
from whoknows.runs.crew import Work
from whoknows.runs.jobs import Job, Models, Part, Record, Status, digest, seed_of
from whoknows.runs.runner import Limits, Stops, execute
from whoknows.runs.store import Store, open_store

__all__ = [
    "Call",
    "Job",
    "Limits",
    "Models",
    "Part",
    "Record",
    "Status",
    "Stops",
    "Store",
    "Usage",
    "Work",
    "digest",
    "execute",
    "open_store",
    "seed_of",
    "wait_for",
]
