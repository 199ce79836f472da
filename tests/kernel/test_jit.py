"""The cache of machine code."""

import os
import subprocess
import sys

import pytest

from tablee.kernel import jit
from tablee.kernel.chance import shuffle

DRAW = "from tablee.kernel.chance import below, new_chance; print(below(new_chance(1), 1000))"


@pytest.fixture
def kernel(tmp_path):
    for name in ("chance.py", "centim/rules.py", "centim/search/value.npy", "other/rules.py"):
        (tmp_path / "kernel" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "kernel" / name).write_text("before", encoding="utf-8")
    return tmp_path / "kernel"


@pytest.mark.parametrize(
    ("changed", "matters"),
    [
        ("chance.py", True),
        ("centim/rules.py", True),
        ("centim/search/value.npy", True),
        ("other/rules.py", False),
    ],
)
def test_a_game_is_compiled_again_when_anything_it_may_call_changes(kernel, changed, matters):
    before = jit.fingerprint(kernel, "centim")
    (kernel / changed).write_text("after", encoding="utf-8")
    assert (jit.fingerprint(kernel, "centim") != before) == matters


def test_only_folders_that_nobody_has_used_for_a_week_are_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    old, young = tmp_path / "tablee-kernel" / "centim-0", tmp_path / "tablee-kernel" / "centim-1"
    others = tmp_path / "another-program"
    for folder in (old, young, others):
        folder.mkdir(parents=True)
    for folder in (old, others):
        os.utime(folder, (0, 0))
    current = jit.cache_folder.__wrapped__("centim")
    assert [folder.exists() for folder in (old, young, others, current)] == [
        False,
        True,
        True,
        True,
    ]


def draw_with_cache_in(folder):
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(folder)}
    return subprocess.check_output([sys.executable, "-c", DRAW], env=environment)


@pytest.mark.slow
def test_the_kernel_works_with_a_fresh_a_damaged_or_an_unwritable_cache(tmp_path):
    expected = draw_with_cache_in(tmp_path / "cache")
    kept = list((tmp_path / "cache" / "tablee-kernel").rglob("*.nb?"))
    assert kept
    for path in kept:
        path.write_bytes(path.read_bytes()[:40])
    assert draw_with_cache_in(tmp_path / "cache") == expected
    (tmp_path / "file").touch()
    assert draw_with_cache_in(tmp_path / "file") == expected


def test_only_the_kernels_own_code_is_kept_since_no_hash_covers_any_other():
    assert shuffle.stats.cache_path
    assert jit.lean(lambda: None).stats.cache_path is None
