"""A page fills the window below the menus: it draws, and turns input into commands."""
