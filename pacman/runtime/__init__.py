"""The simulation task, and the clock that paces it."""
