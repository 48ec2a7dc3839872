"""The features and tables of the 1980 game. `sets/arcade.py` puts them together."""
