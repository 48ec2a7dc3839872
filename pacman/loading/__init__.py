"""From options and files to a game: configs, maps and mods."""
