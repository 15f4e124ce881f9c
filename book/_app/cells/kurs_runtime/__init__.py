"""The Python half of running code in the page. It runs in Pyodide, beside the core."""
