"""The 1980 machine, frame for frame. `sets/original.py` puts these parts together."""
