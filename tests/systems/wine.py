"""A Windows of its own, under Wine, with the download unzipped in it."""

import os
import subprocess
import zipfile

from tests.server.running import Server

FOLDER = "Jeux é (1)"


class Windows:
    def __init__(self, prefix):
        self.prefix = prefix
        self.variables = {name: os.environ[name] for name in ("PATH", "HOME")} | {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe,mscoree,mshtml=d",
            "LC_ALL": "C.UTF-8",
        }
        self.run("wineboot", "--init")
        self.home = prefix / "drive_c" / FOLDER / "Tablee"

    def unzip(self, download):
        with zipfile.ZipFile(download) as archive:
            archive.extractall(self.home.parent)

    def run(self, *command):
        done = subprocess.run(
            ["wine", *map(str, command)],
            env=self.variables,
            input=b"",
            capture_output=True,
            check=False,
            timeout=600,
        )
        said = (done.stdout + done.stderr).decode("cp1252", "replace")
        assert done.returncode == 0, said
        return said

    def python(self, *arguments):
        return self.run(self.home / "python" / "python.exe", *arguments)

    def switch_off(self):
        """Ends every program of this Windows, with no warning."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.variables, check=False)


class DoubleClicked(Server):
    """`Tablee.cmd`, with its data where it puts it by itself."""

    def __init__(self, windows):
        super().__init__(windows.prefix)
        self._windows = windows

    def launch(self, log):
        """Through a pipe, since Python under Wine cannot write to a Unix file."""
        return subprocess.Popen(
            f"wine cmd /c Tablee.cmd --no-browser --port {self.port} 2>&1 | cat",
            shell=True,
            cwd=self._windows.home,
            env=self._windows.variables,
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
        )

    def stop(self):
        """As closing its window does."""
        self._windows.switch_off()
        self.process.communicate()

    def output(self):
        """A pipe, unlike a window, is in the code page."""
        return self._log.read_text("cp1252") if self._log.exists() else self._last_output
