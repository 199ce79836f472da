"""A study in processes of its own, at the lowest priority, so that it never slows a table."""

import asyncio
from collections.abc import Mapping
from typing import TYPE_CHECKING

from tablee.app.edition import KeepReport, StudyStatus
from tablee.core.failures import log_failure
from tablee.locales import Language
from tablee.processes import LOWEST_PRIORITY, SPAWN, ProcessPool, handed, usable_cores

if TYPE_CHECKING:
    from tablee.lab.study.design import Study

_WARMING = -1


class BackgroundStudy:
    def __init__(self, study: "Study", language: Language, keep: KeepReport) -> None:
        self.study = study
        self.files: Mapping[str, str] = {}
        self._played = SPAWN.RawValue("q", _WARMING)
        self._ending: StudyStatus | None = None
        self._following = asyncio.create_task(self._follow(language, keep))

    @property
    def status(self) -> StudyStatus:
        return self._ending or ("warming" if self._played.value == _WARMING else "playing")

    @property
    def games(self) -> int:
        return max(0, int(self._played.value))

    async def cancel(self) -> None:
        """Returns once the study has stopped."""
        if self._ending is None:
            self._ending = "cancelled"
            self._following.cancel()
        await asyncio.wait([self._following])

    async def _follow(self, language: Language, keep: KeepReport) -> None:
        pool = ProcessPool(1, LOWEST_PRIORITY, self._played)
        try:
            files = await asyncio.wrap_future(pool.submit(_run, self.study, language))
            await asyncio.to_thread(keep, files)
            self.files, self._ending = files, "done"
        except Exception as error:
            log_failure("A study failed", error)
            self._ending = "failed"
        finally:
            await asyncio.to_thread(pool.shutdown)


def _run(study: "Study", language: Language) -> Mapping[str, str]:
    from tablee.lab.study import running
    from tablee.lab.study.journal import Journal
    from tablee.lab.study.report import report_files
    from tablee.lab.study.results import Results
    from tablee.lab.workers import local_workers

    journal = Journal(study)

    def tell(_: object = None) -> None:
        handed().value = journal.games

    with local_workers(max(usable_cores() - 1, 1), running.WarmUp(study)) as workers:
        tell()
        running.run(journal, workers, tell)
    return report_files(Results.of(study, journal.totals), language)
