"""What is drawn over a page: menus, dialogs and notices."""
