"""What lies over every page: menus, dialogs and notices."""
