"""The lab's finished reports, one file each beside the database, so that a restart keeps them."""

import json
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from tablee.app.edition import StudyFacts, StudyStatus
from tablee.app.limits import KEPT_STUDIES
from tablee.core.errors import Refusal
from tablee.core.failures import log_failure
from tablee.core.files import write_atomically

_FORMAT = 1


@dataclass(frozen=True, slots=True)
class _Facts:
    game_name: str
    command: str
    total_games: int


@dataclass(frozen=True, slots=True)
class KeptReport:
    """A study that ended before this start."""

    study: StudyFacts
    games: int
    files: Mapping[str, str]
    status: StudyStatus = "done"

    async def cancel(self) -> None:
        pass


class Reports:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self) -> dict[str, KeptReport]:
        """By id, the oldest first. A file that cannot be read costs only its own report."""
        found = {}
        for path in self._paths()[-KEPT_STUDIES:]:
            with suppress(OSError, ValueError, KeyError, TypeError):
                kept = json.loads(path.read_bytes())
                if kept["format"] != _FORMAT:
                    continue
                facts = _Facts(**kept["study"])
                found[kept["id"]] = KeptReport(facts, facts.total_games, dict(kept["files"]))
        return found

    def keep(self, id: str, study: StudyFacts, files: Mapping[str, str]) -> None:
        """On a full disk, the report can still be read until the next start."""
        facts = _Facts(study.game_name, study.command, study.total_games)
        kept = {"format": _FORMAT, "id": id, "study": asdict(facts), "files": dict(files)}
        data = json.dumps(kept).encode()
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            write_atomically(data, self._folder / f"study-{time.time_ns():020}.json")
            for old in self._paths()[:-KEPT_STUDIES]:
                old.unlink()
        except (OSError, Refusal) as error:
            log_failure("A report could not be kept", error)

    def _paths(self) -> list[Path]:
        return sorted(self._folder.glob("study-*.json"))
