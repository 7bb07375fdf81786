"""Starting and archiving a game, and reading or exporting one whole."""
