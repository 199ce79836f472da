"""What a study has added up so far, kept in a file so that it can be resumed."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryFile

from tablee.core.files import file_refusal, write_atomically
from tablee.lab.edition import edition
from tablee.lab.own_bot import identity
from tablee.lab.study.design import Study
from tablee.lab.study.moments import Sums, added

Totals = dict[str, Sums]  # by `key`

_SAVE_SECONDS = 1.0


def key(rule_set: int, figure: str) -> str:
    return f"{rule_set}/{figure}"


@dataclass(slots=True)
class Journal:
    """The batches done are those numbered `below`, and the few that finished `ahead` of them."""

    study: Study
    path: Path | None = None
    totals: Totals = field(default_factory=dict)
    games: int = 0
    below: int = 0
    ahead: set[int] = field(default_factory=set)
    saved_games: int = 0
    _saved_at: float = field(default_factory=time.monotonic)

    @classmethod
    def open(cls, study: Study, path: Path) -> "Journal":
        """A file from another study, edition of Tablée or version of someone's bot is of no use."""
        journal = cls(study, path)
        with suppress(OSError, ValueError, KeyError, TypeError):
            kept = json.loads(path.read_bytes())
            if kept["study"] == journal._identity():
                done = kept["totals"], kept["games"], kept["below"], set(kept["ahead"])
                journal = cls(study, path, *done, saved_games=kept["games"])
        return journal

    def has(self, batch: int) -> bool:
        return batch < self.below or batch in self.ahead

    def note(self, batch: int, games: int, totals: Totals) -> None:
        for name, sums in totals.items():
            self.totals[name] = added(self.totals[name], sums) if name in self.totals else sums
        self.games += games
        self.ahead.add(batch)
        while self.below in self.ahead:
            self.ahead.remove(self.below)
            self.below += 1
        # Only here is the journal sure to be whole: Ctrl-C may strike in the lines above.
        if time.monotonic() - self._saved_at >= _SAVE_SECONDS or self.is_complete:
            self.save()

    @property
    def is_complete(self) -> bool:
        return self.games == self.study.total_games

    def save(self) -> None:
        if self.path:
            done = {"games": self.games, "below": self.below, "ahead": sorted(self.ahead)}
            kept = {"study": self._identity(), **done, "totals": self.totals}
            write_atomically(json.dumps(kept, separators=(",", ":")).encode(), self.path)
            self.saved_games = self.games
        self._saved_at = time.monotonic()

    def try_saving(self) -> None:
        """Before any game is played, so that a wrong folder is refused at once."""
        if self.path:
            try:
                TemporaryFile(dir=self.path.parent).close()
            except OSError as error:
                raise file_refusal("unwritable", self.path.parent, error) from error

    def discard(self) -> None:
        if self.path:
            self.path.unlink(missing_ok=True)

    def _identity(self) -> list[str]:
        return [edition(), self.study.command, identity(self.study.bot)]
