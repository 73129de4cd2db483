"""Reading messages by rule: text becomes tokens and clauses, and those become evidence."""
