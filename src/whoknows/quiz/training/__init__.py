"""Training a model on items, and measuring what it learned."""
