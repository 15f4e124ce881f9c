"""The puzzles in the order of play, one a module. Their stories and tables are fictional."""

from ..puzzle import Puzzle
from . import asansor, ayakkabi, fidanlik, koku, kumes, kurye, panel, randevu, salon

PUZZLES: tuple[Puzzle, ...] = tuple(
    module.PUZZLE
    for module in (kumes, randevu, koku, panel, fidanlik, salon, ayakkabi, asansor, kurye)
)
