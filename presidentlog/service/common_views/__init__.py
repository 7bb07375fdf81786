"""The parts that many answers are made of: the table, and lines of the record."""
