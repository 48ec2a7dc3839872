"""The small games. Each has a folder of its own, whose `INFO` names the game's parts."""
