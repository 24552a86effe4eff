"""The files of a new board, which `leaderboard init` writes."""
