"""A report's sentences, in the terminal."""

import shutil
import textwrap

from tablee.lab.study.beside_words import cards_of, skipped_line
from tablee.lab.study.findings import SLIGHT, Findings, findings_of
from tablee.lab.study.report import Report
from tablee.lab.study.wording import Wording
from tablee.locales import say

_MOST_FILES = 20  # the report lists them all


def show(report: Report) -> None:
    words, language = report.words, report.language
    for found in findings_of(words):
        _show(words, found)
    if report.proposals:  # last, where the eye falls
        for found in (report.proposals.summary(words), *report.proposals.cards(words).values()):
            _show(words, found)
    if report.beside:
        for card in cards_of(words, report.beside):
            with_bots = [file for file, has_bots in card.files if has_bots]
            _show(words, card.found, with_bots if len(with_bots) <= _MOST_FILES else [])
        if skipped := report.beside.folder.skipped:
            lines = [skipped_line(language, *each) for each in skipped]
            _show(words, Findings(say(language, "lab_records.left_out", count=len(lines)), lines))


def _show(words: Wording, found: Findings, notes: list[str] | None = None) -> None:
    print(found.title)
    for warning in found.warnings:
        _item("!", warning)
    for sentence in found.sentences:
        _item("-", sentence)
    for key, names in (("slight", found.slight), ("unchanged", found.unchanged)):
        if names:
            title = words.text(f"finding.{key}", share=SLIGHT)
            _item("=", say(words.language, "cli_lab.listed", title=title, names=names))
    for note in notes or ():
        _item("*", note)
    print()


def _item(sign: str, text: str) -> None:
    # Rich would break a line at a no-break space, between a figure and its margin.
    width = max(shutil.get_terminal_size().columns - 1, 20)
    print(textwrap.TextWrapper(width, f" {sign} ", "   ", break_on_hyphens=False).fill(text))
