"""Standings to content: charts, tables, pages, exports and reports."""
