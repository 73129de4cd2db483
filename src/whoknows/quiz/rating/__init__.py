"""Raters of the criteria for turning a log into items, and how far they agree."""
