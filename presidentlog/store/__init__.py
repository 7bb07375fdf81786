"""The SQLite store. The events are the only truth; every other table can be rebuilt from them."""
