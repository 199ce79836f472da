# The tests on real Windows and macOS. This workflow has been linted, and has never been run.
name: Other systems

on:
  workflow_dispatch:
  schedule:
    - cron: "17 4 * * 1"

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python scripts/start.py play centim --seats bot:expert,bot:easy
      - run: python -m pip install --constraint constraints.txt --editable . httpx hypothesis psutil pypdf pytest pytest-xdist
      # The suites that need no browser and no research library.
      - run: python -m pytest -q -n auto -m "not slow" tests/app tests/bots tests/cli tests/coach tests/core tests/games tests/kernel tests/printing tests/promises
