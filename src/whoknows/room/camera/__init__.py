"""What an agent sees from where it stands."""

from pathlib import Path

from whoknows.room.camera.draw import photograph

LEGEND = " ".join((Path(__file__).parent / "legend.txt").read_text("utf-8").split())
"""Tells a model how to read a photograph."""

__all__ = ["LEGEND", "photograph"]

VERSION = 1
"""Raise it when pictures change, so that a run does not mix them."""
