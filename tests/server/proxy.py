"""A real nginx in front of a real server, configured as docs/hosting.md says."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.server.running import Server
from tests.server.visitors import eventually

PREFIX = "/ecole/jeux/"
_HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@dataclass
class Proxied:
    url: str  # the public one, which ends with the prefix
    server: Server
    certificate: Path | None = None


def documented(language, heading):
    """The first code block in `language` after `heading` in docs/hosting.md."""
    section = _HOSTING.read_text(encoding="utf-8").partition(f"# {heading}\n")[2]
    return re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1]


@contextmanager
def behind_nginx(folder, host="127.0.0.1", tls=False):
    """`with behind_nginx(tmp_path) as site:` serves `site.url`, or skips the test without nginx.

    nginx listens on 127.0.0.1 whatever `host` is: a browser must be told to map that name there.
    """
    port, scheme = free_port(), "https" if tls else "http"
    url = f"{scheme}://{host}:{port}{PREFIX}"
    certificate = _self_signed(folder) if tls else None
    with Server(folder / "data", "--public-url", url) as server:
        site = documented("nginx", "Behind a reverse proxy")
        for theirs, ours in {
            "listen 443 ssl": f"listen 127.0.0.1:{port}{' ssl' if tls else ''}",
            "school.example": host,
            "127.0.0.1:8100": f"127.0.0.1:{server.port}",
            "/etc/ssl/": f"{folder}/",
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        with nginx(folder, port, site if tls else re.sub(r".*ssl_certificate.*\n", "", site)):
            yield Proxied(url, server, certificate)


@contextmanager
def nginx(folder, port, site):
    program = shutil.which("nginx", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
    if program is None:
        pytest.skip("nginx is not installed")
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in _TEMPORARY)
    configuration = folder / "nginx.conf"
    configuration.write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ access_log {folder}/access.log; {temporary}\n{site}}}\n",
        encoding="utf-8",
    )
    process = subprocess.Popen([program, "-e", "stderr", "-p", folder, "-c", configuration])
    try:
        eventually(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)
        assert process.poll() is None, f"nginx could not serve port {port}"
        yield
    finally:
        process.terminate()
        process.wait()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _self_signed(folder):
    if shutil.which("openssl") is None:
        pytest.skip("openssl is not installed")
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test"
        " -addext subjectAltName=IP:127.0.0.1 -keyout school.key -out school.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "school.pem"
