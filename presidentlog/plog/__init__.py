"""A whole `.plog` file, read and written."""
