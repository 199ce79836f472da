"""The coach: help with sums, puzzles, hints and reviews. It sees only what a player may see."""
