"""Bridges to other tools. Each needs its extra."""
