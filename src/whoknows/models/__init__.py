"""Language models behind one async method."""

from whoknows.models.aliases import load_aliases
from whoknows.models.base import Message, Model, Reply, Request
from whoknows.models.connection import connect
from whoknows.models.replies import ask, read_object
from whoknows.models.spec import ModelSpec, resolve

__all__ = [
    "Message",
    "Model",
    "ModelSpec",
    "Reply",
    "Request",
    "ask",
    "connect",
    "load_aliases",
    "read_object",
    "resolve",
]
