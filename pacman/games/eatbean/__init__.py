"""EatBean."""
