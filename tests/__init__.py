"""A package, so that tests/site does not collide with the standard library's `site`."""
