"""From the keyboard and gamepads to presses."""
