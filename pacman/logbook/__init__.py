"""The log: writing it, reading it, and looking after its files."""
