"""Speed, measured by `make bench` and never by the tests."""
