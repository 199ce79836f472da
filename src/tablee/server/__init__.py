"""The application over HTTP and a socket, with what only a server has: origins, keys, rates and
worker processes."""
