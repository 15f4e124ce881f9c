collect_ignore = ["v1_program.py"]  # the doctest collector would run it
