"""The check that `./check` runs on the page finds each newer feature, and accepts its fallback."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOO_NEW = [
    "a { color: light-dark(#000, #fff) }",
    "a { --edge: color-mix(in srgb, red, blue) }",
    "a:has(b) { top: 0 }",
    "a { width: min(1px, 5cqw) }",
    "a { container-type: size }",
    "@container (min-width: 1px) { a { top: 0 } }",
    "a { height: 100dvh }",
    "a { --tall: 100vh; --tall: 100dvh }",
    "a { & b { top: 0 } }",
    "a { .b { top: 0 } }",
    "a { @media print { top: 0 } }",
    "a { translate: 1px }",
    "a { overflow: clip }",
    "a { user-select: none }",
    'a::after { content: "x" / "" }',
    "@media (width > 1px) { a { top: 0 } }",
    "/(?<=a)b/.test(text);",
    'new RegExp("(?<!a)b");',
    "/[a]/v.test(text);",
    "class A { static {} };",
    "cards.toSorted();",
    "cards.findLast(Boolean);",
    "some.union(others);",
    "Object.groupBy(cards, String);",
    "Promise.withResolvers();",
    "AbortSignal.timeout(1);",
    "element.checkVisibility();",
    "navigator.userActivation.isActive;",
    "new CompressionStream();",
    "requestIdleCallback(draw);",
    "h('p', { inert: true });",
]
FINE = [
    "a { height: 100vh; height: 100dvh }",
    "@supports (height: 1dvh) { a { --tall: 100dvh } }",
    "a { -webkit-user-select: none; user-select: none }",
    "a:is(b, :focus-visible) { inset: 0; width: clamp(1px, 2vw, 3px) }",
    "cards.at(-1); Object.hasOwn(a, 'b'); class A { #b = 1 };",
    "navigator.userActivation?.isActive;",
    "// Old browsers: never get here.\nnew CompressionStream();",
]


def test_what_an_old_tablet_lacks_is_found(tmp_path):
    if not (shutil.which("node") and (ROOT / "node_modules" / "css-tree").exists()):
        pytest.skip("Node's packages are missing: run npm ci")
    files = {
        text: tmp_path / f"{number}.{'js' if text.endswith(';') else 'css'}"
        for number, text in enumerate(TOO_NEW + FINE)
    }
    for text, file in files.items():
        file.write_text(text, encoding="utf-8")
    command = ["node", ROOT / "scripts" / "old_browsers.mjs", tmp_path]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert (run.returncode, run.stderr) == (1, "")
    assert [text for text, file in files.items() if f"{file}:" in run.stdout] == TOO_NEW
