"""What every game's editor shares, and in maze/ the editor of Pac-Man's mazes."""
