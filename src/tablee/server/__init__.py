"""The table server: routes, tables in play, and their store."""
