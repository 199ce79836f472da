"""Help with a sum: its kind, the slip behind a wrong total, and how to work it out."""

from tablee.coach.sums.centim import move_sum, turn_sum
from tablee.coach.sums.nain_jaune import hand_sum
from tablee.coach.sums.slips import Slip, find_slip
from tablee.coach.sums.terms import SUM_KINDS, Sum, Term
from tablee.coach.sums.working import Working, work_out

__all__ = [
    "SUM_KINDS",
    "Slip",
    "Sum",
    "Term",
    "Working",
    "find_slip",
    "hand_sum",
    "move_sum",
    "turn_sum",
    "work_out",
]
