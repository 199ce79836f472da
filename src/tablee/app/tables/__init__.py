"""Tables: what one is, what may be done to it, and those that are in play."""
