"""Every error that whoknows raises on purpose."""

from typing import Any


class WhoknowsError(Exception):
    """Base class. The message is meant for a person: what went wrong, where, and the fix."""


class InputError(WhoknowsError):
    """A file, an option or a setting is wrong."""


class StoreError(WhoknowsError):
    """A run folder cannot be read or written."""


class CallFailed(WhoknowsError):
    """One model call gave no reply. Its episode fails, and can be resumed."""


class Unreachable(CallFailed):
    """A call failed because its retries ran out, so the server may be down."""


class ModelUnavailable(WhoknowsError):
    """No call to this model can succeed: a wrong key, an unknown name or a spent quota."""


class RunStopped(ModelUnavailable):
    """A model could not be used. `run` holds the results of all that could be done without it."""

    def __init__(self, message: str, run: Any) -> None:
        super().__init__(message)
        self.run = run


class UnusableReply(WhoknowsError):
    """A reply arrived but cannot be used. The message is the reason, worded for the model."""


class JudgeFailed(WhoknowsError):
    """A judge gave no usable verdict, so the episode stays unscored."""
