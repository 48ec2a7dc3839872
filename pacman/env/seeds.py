"""How `info` reports a seed that is too large for a vector environment."""

from traceback import walk_stack


def reported_seed(seed: int) -> int:
    """The seed itself, unless a vector environment is asking, whose `int64` could not hold it.

    That one gets the low 64 bits, signed. The rules use no others, so they give the same game.
    """
    if seed < 2**63 or not _in_a_vector_environment():
        return seed
    return (seed + 2**63) % 2**64 - 2**63


def _in_a_vector_environment() -> bool:
    """Gymnasium does not tell an environment this, so look at the callers."""
    callers = (frame.f_globals.get("__name__", "") for frame, _ in walk_stack(None))
    return any(module.startswith("gymnasium.vector.") for module in callers)
