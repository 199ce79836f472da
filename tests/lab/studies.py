from pathlib import Path

from tablee.lab.study import running
from tablee.lab.study.journal import Journal
from tablee.lab.study.results import Results
from tablee.lab.workers import ThisProcess


def read(name):
    return Path(name).read_text(encoding="utf-8")


def results_of(study, workers=None):
    journal = Journal(study)
    running.run(journal, workers or ThisProcess())
    return Results.of(study, journal.totals)
