"""The product on a phone: `engine` runs there, and `program` and `release` make the files that take it there."""
