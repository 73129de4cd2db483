"""From a failure in a log or a meeting to twin items whose answers can be proved."""
