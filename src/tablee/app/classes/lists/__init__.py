"""Reads a class list, however it was saved or typed. No refusal ever quotes a pupil's line."""

from tablee.app.classes.lists.asking import Ambiguous, Order, Wishes
from tablee.app.classes.lists.children import Child
from tablee.app.classes.lists.files import decoded, is_zipped
from tablee.app.classes.lists.reading import read_list

__all__ = ["Ambiguous", "Child", "Order", "Wishes", "decoded", "is_zipped", "read_list"]
