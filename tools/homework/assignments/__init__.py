"""The assignments by number. A number is in every homework folder, so it can't change."""

from . import card, orchard, repairs

ASSIGNMENTS = {1: orchard.ASSIGNMENT, 2: repairs.ASSIGNMENT, 3: card.ASSIGNMENT}
