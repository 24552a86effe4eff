"""A Dataset and the statistics, joined into ranked boards and comparisons."""
