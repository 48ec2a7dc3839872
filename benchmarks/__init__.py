"""Every measured figure of the manual: `python3 run.py benchmark --help`."""
