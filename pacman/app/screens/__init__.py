"""One file for each screen, with its input and its drawing."""
