"""Format 1: its records, how its files are read and written, and its checks."""
