"""Running any game: the simulation, replays, and the clock that paces them."""
