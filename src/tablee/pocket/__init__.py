"""The browser edition: the same Python, under Pyodide."""
