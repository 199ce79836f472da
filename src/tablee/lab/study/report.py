"""The report: one HTML file with no script and nothing to fetch, and its JSON and CSV."""

import json
import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from tablee import art
from tablee.lab.edition import edition
from tablee.lab.own_bot import OwnBot
from tablee.lab.study.beside import CSV_COLUMNS, Beside
from tablee.lab.study.beside_words import cards_of, skipped_line
from tablee.lab.study.charts import CURVE_HEIGHT, CURVE_WIDTH, charts_of
from tablee.lab.study.findings import SLIGHT, findings_of
from tablee.lab.study.offers import Offer, offer_of
from tablee.lab.study.proposals import Proposals
from tablee.lab.study.results import Results
from tablee.lab.study.wording import Wording
from tablee.locales import Language, say
from tablee.narration import title_of

_MEASURE = re.compile("([\\d.,\u202f]+(?:\u00a0?%)?)\u00a0\\((±[^)]*)\\)")


@dataclass(frozen=True, slots=True)
class Report:
    results: Results
    language: Language
    address: str = ""  # of the page that the links open, unless that page serves the report
    name: str = ""  # of the reference, if it is a named variant
    command: str = ""  # if more than the study's
    beside: Beside | None = None
    proposals: Proposals | None = None

    @property
    def words(self) -> Wording:
        return Wording(self.results, self.language)

    def offer(self, place: int) -> Offer:
        group = self.beside.groups.get(place) if self.beside else None
        names = [self.name] if self.name and not place else group.variants if group else []
        name = names[0] if len(names) == 1 else ""
        return offer_of(self.words, self.results.study.rule_sets[place], self.address, name)

    def files(self) -> dict[str, str]:
        """By file extension."""
        more = (CSV_COLUMNS, self.beside.cells) if self.beside else ()
        files = {
            "html": _page(self),
            "json": json.dumps(self._to_json(), indent=1) + "\n",
            "csv": self.results.to_csv(*more),
        }
        if self.language == "fr":
            files["fr.csv"] = self.results.to_csv(*more, french=True)
        return files

    def _to_json(self) -> dict[str, Any]:
        data = self.results.to_json()
        data["command"] = self.command or data["command"]
        if self.beside:
            data["records"] = self.beside.to_json(self.language)
            for place, group in self.beside.groups.items():
                data["rule_sets"][place]["records"] = group.to_json()
        if self.proposals:
            data["search"] = self.proposals.to_json()
        return data


def report_files(results: Results, language: Language) -> dict[str, str]:
    """The report that the page serves."""
    return Report(results, language).files()


def _page(report: Report) -> str:
    words, beside = report.words, report.beside
    study, language = words.results.study, words.language
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["stressed"] = _stressed
    return templates.get_template("report.html").render(
        words=words,
        say=words.text,
        tell=partial(say, language),
        report=report,
        study=study,
        is_own_bot=isinstance(study.bot, OwnBot),
        recorded=cards_of(words, beside) if beside else [],
        skipped=[skipped_line(language, *each) for each in beside.folder.skipped] if beside else [],
        game=title_of(study.game, language),
        cover=Markup(art.picture(f"cover-{study.game_name}", language)),
        findings=findings_of(words),
        charts=charts_of(words),
        slight=SLIGHT,
        edition=edition(),
        width=CURVE_WIDTH,
        height=CURVE_HEIGHT,
    )


def _stressed(sentence: str) -> Markup:
    """Each figure stands out, and its margin steps back."""
    return Markup(_MEASURE.sub("<b>\\1</b>\u00a0<small>\\2</small>", str(escape(sentence))))
