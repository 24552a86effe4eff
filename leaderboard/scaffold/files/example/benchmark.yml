name: Example benchmark
category: Examples
items: 200
summary: Made up, to show what a board looks like. Delete this file with the example submission.
