"""Measurements that are too slow or too noisy to be tests. See docs/measurements.md."""
