"""Outside formats to drafts of results and curve points: one module for each format."""
