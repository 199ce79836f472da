"""What builds the browser edition."""
