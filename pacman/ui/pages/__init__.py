"""What fills the window: the title screen, a game or a replay; and what editors share."""
