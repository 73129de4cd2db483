"""The Projective Consciousness Model as an agent of the room, alone or with a language model."""

from whoknows.room.pcm.agent import VERSION, Pcm, felt_emotion
from whoknows.room.pcm.language import TEMPLATES

__all__ = ["TEMPLATES", "VERSION", "Pcm", "felt_emotion"]
