"""From a log to words: what happened, and why each ghost turned."""
