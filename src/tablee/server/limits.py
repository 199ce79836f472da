"""The limits that only a server has, set above what a school brings. docs/hosting.md lists them."""

HEAD_BYTES = 65_536
FRAME_BYTES = 4096
SOCKETS = 5000
SOCKET_BACKLOG = 512  # unsent messages before a slow socket is dropped
HELLO_SECONDS = 10
REQUEST_SECONDS = 75  # to send a whole request, or to read anything of an answer
