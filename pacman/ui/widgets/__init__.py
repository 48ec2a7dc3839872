"""What is drawn over a screen: menus, dialogs and notices."""
