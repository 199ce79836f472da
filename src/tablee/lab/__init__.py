"""Bulk play: simulations, and what is built on them."""
