"""The playtest lab: rule sets compared on the same deals. docs/lab.md tells it in words.

- `design`: what is asked. `figures`, and a module for each game: what is measured.
- `facts`: a few whole numbers for each game played. `moments`: their sums, and the statistics.
- `running`, `journal`: batches, and resuming.
- `results`, `findings`, `report`: the figures, the sentences, the page. `offers`: its links.
- `records`, `beside`, `beside_words`: people's games, next to the bots'.
- `space`, `aims`, `search`, `proposals`: looking for rules that give an outcome.

`design` needs neither NumPy nor Numba, so that a study can be refused without them.
"""
