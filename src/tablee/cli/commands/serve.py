"""`tablee serve`: the table, in a browser."""

import argparse
import gc
import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from tablee.cli.arguments import number_between
from tablee.core.text import quote
from tablee.locales import Language, say

DEFAULT_PORT = 8100


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    def public_url(text: str) -> str:
        with suppress(ValueError):
            parts = urlsplit(text)
            usual_port = {"http": 80, "https": 443}.get(parts.scheme)
            if usual_port and parts.hostname and text.isascii() and not parts.username:
                # As a browser writes it in `Origin`.
                host = parts.netloc.rpartition(":")[0] if parts.port == usual_port else parts.netloc
                return f"{parts.scheme}://{host.lower()}{parts.path.rstrip('/')}/"
        raise argparse.ArgumentTypeError(say(language, "cli_serve.bad_url", text=quote(text)))

    parser.add_argument(
        "--port",
        type=number_between(0, 65_535, language),
        default=DEFAULT_PORT,
        metavar="N",
        help=say(language, "cli_serve.port", port=DEFAULT_PORT),
    )
    parser.add_argument("--data", type=Path, metavar="DIR", help=say(language, "cli_serve.data"))
    parser.add_argument("--lan", action="store_true", help=say(language, "cli_serve.lan"))
    parser.add_argument(
        "--public-url", type=public_url, metavar="URL", help=say(language, "cli_serve.public_url")
    )
    parser.add_argument(
        "--no-browser", action="store_true", help=say(language, "cli_serve.no_browser")
    )


def run(options: argparse.Namespace) -> int:
    gc.disable()  # starting makes no garbage, and looking for it takes a tenth of the time
    try:
        return _serve(options)
    finally:
        gc.enable()


def _serve(options: argparse.Namespace) -> int:
    import platformdirs

    from tablee.server.hosting import Hosting
    from tablee.server.serving import AlreadyServing, serve

    language: Language = options.lang
    hosting = Hosting(lan=options.lan, public_url=options.public_url)

    unsaid: list[OSError] = []

    def on_ready(urls: list[str]) -> None:
        lines = [say(language, "cli_serve.ready", url=urls[0])]
        if options.port and hosting.port != options.port:
            lines.append(say(language, "cli_serve.port_taken", wanted=options.port))
        lines += [say(language, "cli_serve.at_home", url=url) for url in urls[1:]]
        try:
            print(*lines, say(language, "cli_serve.stop"), sep="\n", flush=True)
        except OSError as error:  # raised inside the server, it would be logged with a traceback
            unsaid.append(error)
            signal.raise_signal(signal.SIGINT)
            return
        if not options.no_browser:
            threading.Thread(target=_open_browser, args=urls[:1], daemon=True).start()

    folder = options.data or platformdirs.user_data_path("tablee", appauthor=False)
    try:
        serve(folder.expanduser(), options.port, hosting, on_ready)
    except AlreadyServing as refusal:
        if options.no_browser or options.lan or options.public_url:
            raise
        print(refusal.message(language))
        _open_browser(refusal.figures["url"])
    finally:
        if unsaid:
            raise unsaid[0]
    return 0


def _open_browser(url: str) -> None:
    import webbrowser

    # With no screen, a text browser would take the terminal over.
    screen = os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}
    if url and (screen or not sys.platform.startswith("linux")):
        webbrowser.open(url)
