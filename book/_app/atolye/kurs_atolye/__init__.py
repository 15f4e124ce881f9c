"""The Python half of the Atölye. It runs in the worker of the in-page runtime."""
