"""The commands. A command's docstring is its help, with an example to paste."""
