"""Audits of real multi-agent logs."""
