"""The maze editor, without its window."""
