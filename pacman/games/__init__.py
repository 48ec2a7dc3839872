"""The rules: deterministic, synchronous, and unaware of the bus."""
