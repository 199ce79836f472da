"""A static host on loopback, with the habits and mishaps of real ones."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    """As `python -m http.server`, but that it knows no type beyond three."""

    def guess_type(self, path):
        return self.server.types.get(f".{path.rpartition('.')[2]}", "application/octet-stream")

    def copyfile(self, source, out):
        self.server.before_sending(self.path)
        content = source.read()
        self.server.sent.append((self.path, len(content)))
        out.write(content[: len(content) // 2] if self.server.cuts(self.path) else content)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url, self.sent = f"http://127.0.0.1:{self.server_port}", []
        self.types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
        self.cuts = lambda path: False  # whether only half of a file is sent
        self.before_sending = lambda path: None

    def handle_error(self, *_):
        """A browser may hang up at any time."""

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def hosting(folder):
    host = Host(folder)
    threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
