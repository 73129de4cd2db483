"""Paired comparisons of cells, and their tables and figures."""
