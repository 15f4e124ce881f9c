"""The code behind `python kurs.py`, and the checks that it runs."""
