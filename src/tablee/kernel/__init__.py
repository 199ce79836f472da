"""The compiled twin of the rules, for search and bulk play. Importing it needs Numba."""
