"""Computer players, and the quick playouts that they think with."""
