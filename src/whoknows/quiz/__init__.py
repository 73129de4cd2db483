"""Theory-of-mind items from logs and meetings: making them, asking them, training on them."""
