"""The report's "play this" and "print this"."""

import html
import re
from pathlib import Path
from urllib.parse import unquote

from tablee.games.variant_file import read_variant
from tablee.games.variants import Variant, read_link
from tablee.lab.study.design import Study
from tablee.lab.study.report import report_files
from tests.lab.studies import read, results_of


def links(page, kind):
    return [html.unescape(link) for link in re.findall(rf'<a {kind} href="([^"]*)"', page)]


def test_each_set_of_rules_can_be_played_printed_and_kept(lab):
    named = Variant('Petit <b>"Centim"', "centim", {"start": (10, 0), "goal": 50})
    Path("v.toml").write_text(named.to_toml(), encoding="utf-8")
    long = "barter+salvage+catch_up+discard_adds+hand=7"
    assert lab(f"centim --variant v.toml --compare {long} --bot easy --games 50 --out r")[0] == 0
    page = read("r.html")
    assert "tablee serve" in page
    assert '<b>"' not in page
    plays, prints = links(page, 'class="play"'), links(page, 'class="print"')
    assert all(link.startswith("http://127.0.0.1:8100/#/") for link in plays + prints)
    assert list(map(read_link, plays)) == list(map(read_link, prints))
    assert read_link(plays[0]) == (named, 2)
    assert read_link(plays[1])[0].rules["hand"] == 7
    names = re.findall(r'download="([^"]*)"', page)
    for name, data, link in zip(names, links(page, 'download="[^"]*"'), plays, strict=True):
        Path(name).write_text(unquote(data.partition(",")[2]), encoding="utf-8")
        assert read_variant(name) == read_link(link)[0]
        assert f"tablee play centim --variant {name}\ntablee print centim --variant {name}" in page


def test_a_report_that_the_page_serves_links_to_that_page():
    results = results_of(Study.read("nain-jaune", {"max_deals": 1}, [], games=50))
    page = report_files(results, "en")["html"]
    assert [link[:3] for link in links(page, 'class="(?:play|print)"')] == ["/#/"] * 2
    assert "tablee serve" not in page
