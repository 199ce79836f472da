"""One module a command, found by its name.

Module `x` has `configure(parser, language)`, `run(options) -> int`, and a catalogue `cli_x` with a
`summary`. All are imported for every `--help`, so heavy imports belong inside `run`.
"""
