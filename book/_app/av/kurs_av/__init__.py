"""The Python half of Öznitelik Avı. docs/workshop.md describes its scoring.

The page is built from `kurs_av.puzzles.PUZZLES`, a tuple of `kurs_av.puzzle.Puzzle` in the order
of play, and from the sentences in `kurs_av.rules`. It runs the job `kurs_av.job`.
"""
