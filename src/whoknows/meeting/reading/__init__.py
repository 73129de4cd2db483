"""Scenario files, in our format or the SOTOPIA-ToM authors', to checked scenarios."""

from whoknows.meeting.reading.loading import load

__all__ = ["load"]
