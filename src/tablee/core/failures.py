"""Faults of our own, as against refusals."""

import logging
import traceback

_log = logging.getLogger(__name__)


def log_failure(what: str, error: BaseException) -> None:
    """Where it failed, without the error's own text, which may name cards."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s: %s\n%s", what, type(error).__name__, frames)
