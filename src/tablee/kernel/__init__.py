"""The compiled twin of the rules, for search and bulk play.

Most modules need Numba, so import them lazily. `calls`, `levels`, `parts`, `stream` and each game's
`plain` need nothing: the browser edition runs those, and the rest as WebAssembly.
"""
