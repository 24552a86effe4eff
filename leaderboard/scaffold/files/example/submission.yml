format: 1
title: Example submission, with made-up figures
short_title: Example (made up)
authors: Nobody
date: 2025-01
notes: Nothing here was measured. Delete data/submissions/example/ and data/benchmarks/example.yml once you have results of your own.
defaults:
  samples: 1
  max_tokens: 16384
