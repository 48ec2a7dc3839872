"""The maze editor's page."""
