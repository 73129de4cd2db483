"""Language models behind one async method."""

from whoknows.models.base import Message, Model, Reply, Request
from whoknows.models.replies import ask, read_object

__all__ = ["Message", "Model", "Reply", "Request", "ask", "read_object"]
