"""Results in a spreadsheet, read and written."""
