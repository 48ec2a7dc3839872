"""The maze editor. A command changes the model, and the page draws the model's new state."""
