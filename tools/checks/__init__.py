"""Checks on the course. Each returns its faults as Turkish messages; tests/checks runs them."""
