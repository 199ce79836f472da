"""The report: one HTML file with no script and nothing to fetch, and its JSON and CSV."""

import json
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from tablee import art
from tablee.lab.edition import edition
from tablee.lab.study.charts import CURVE_HEIGHT, CURVE_WIDTH, charts_of
from tablee.lab.study.findings import SLIGHT, findings_of
from tablee.lab.study.results import Results
from tablee.lab.study.wording import Wording
from tablee.locales import Language
from tablee.narration import title_of

_MEASURE = re.compile("([\\d.,\u202f]+(?:\u00a0?%)?)\u00a0\\((±[^)]*)\\)")


def report_files(results: Results, language: Language) -> dict[str, str]:
    """By file extension."""
    files = {
        "html": _page(Wording(results, language)),
        "json": json.dumps(results.to_json(), indent=1) + "\n",
        "csv": results.to_csv(),
    }
    if language == "fr":
        files["fr.csv"] = results.to_csv(french=True)
    return files


def _page(words: Wording) -> str:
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
        study=study,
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
