"""What is kept: one SQLite file, the same in every edition."""
