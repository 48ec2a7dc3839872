"""Quick Hit."""
