"""What the server leaves out of the page's files changes nothing that a browser reads."""

import io
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from fontTools import ttLib

from tablee.app import page
from tablee.app.page import WEB
from tablee.server import slimming

ROOT = Path(__file__).parents[2]
DIFFERENT = """
const { transformSync } = require("esbuild");
const read = (text, loader) => transformSync(text, { loader, minifyWhitespace: true }).code;
const files = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const different = files.filter(([, kind, whole, slim]) => read(whole, kind) !== read(slim, kind));
console.log(JSON.stringify(different.map(([name]) => name)));
"""
LISTS = [WEB / "css" / f"{name}.css" for name in ("first", "screens", "class-and-lab")]


def test_a_parser_reads_the_same_code_in_a_slim_file(tmp_path):
    if not (shutil.which("node") and (ROOT / "node_modules" / "esbuild").exists()):
        pytest.skip("esbuild is missing: run npm ci")
    (misread := tmp_path / "misread.js").write_text('use("a /* b */ c");')
    paths = {misread, *WEB.rglob("*.js"), *WEB.rglob("*.css")} - set(LISTS)
    files = [
        (path.name, path.suffix[1:], path.read_text("utf-8"), slimming.source(path).decode())
        for path in paths
    ]
    told = subprocess.check_output(
        ["node", "-e", DIFFERENT], input=json.dumps(files), cwd=ROOT, text=True
    )
    assert json.loads(told) == ["misread.js"]


def test_a_script_keeps_its_line_numbers():
    path = WEB / "main.js"
    assert slimming.source(path).count(b"\n") == path.read_text("utf-8").count("\n")


def test_each_sheet_is_served_in_one_list():
    imported = [
        name for path in LISTS for name in re.findall(r'"\./(.+)"', path.read_text("utf-8"))
    ]
    sheets = set((WEB / "css").glob("*.css")) - set(LISTS)
    assert sorted(imported) == sorted(path.name for path in sheets)
    served = b"".join(map(slimming.source, LISTS))
    assert b"@import" not in served
    assert [path.name for path in sheets if slimming.source(path) not in served] == []


def test_the_font_is_narrowed_once_and_again_if_its_copy_is_cut_short(tmp_path, monkeypatch):
    woff, made = page.font(), []
    assert [axis.axisTag for axis in ttLib.TTFont(io.BytesIO(woff))["fvar"].axes] == ["wght"]
    monkeypatch.setattr(page, "font", lambda: made.append(1) or woff)
    monkeypatch.setattr(slimming, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    assert (slimming.font(), slimming.font(), len(made)) == (woff, woff, 1)
    (kept,) = (tmp_path / "cache").iterdir()
    for length in (0, 5, 1000):
        kept.write_bytes(woff[:length])
        assert slimming.font() == kept.read_bytes() == woff
    monkeypatch.setattr(slimming, "user_cache_path", lambda *_, **__: kept / "not a folder")
    assert slimming.font() == woff
