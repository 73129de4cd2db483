"""The agent that a vision-language model plays."""

from whoknows.room.vlm.agent import TEMPLATES, Vlm

__all__ = ["TEMPLATES", "Vlm"]
