"""The desktop program: what the window is showing, and what comes next."""
