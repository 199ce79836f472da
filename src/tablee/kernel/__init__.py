"""The compiled twin of the rules, for search and bulk play.

Every module but `levels`, `parts` and `stream` needs Numba, so import them lazily.
"""
