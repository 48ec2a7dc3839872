"""What fills the window: the title screen, a game, a replay or the editor."""
