"""The HTTP routes. Every module here that has a `router` is served."""
