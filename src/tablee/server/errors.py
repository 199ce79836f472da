"""Refusals that only a server makes, each with its HTTP status. Any other refusal is a 422."""

import logging
import traceback

from tablee.core.errors import Refusal

_log = logging.getLogger(__name__)


class ServerRefusal(Refusal):
    status = 400


class Unidentified(ServerRefusal):
    status = 401


class Forbidden(ServerRefusal):
    status = 403


class NotFound(ServerRefusal):
    status = 404


class Conflict(ServerRefusal):
    status = 409


class TooLarge(ServerRefusal):
    status = 413


class TooMany(ServerRefusal):
    status = 429


class Unexpected(ServerRefusal):
    status = 500


class StoreTrouble(ServerRefusal):
    status = 503


def status_of(refusal: Refusal) -> int:
    if isinstance(refusal, ServerRefusal):
        return refusal.status
    return 413 if refusal.code in ("too_large", "too_many_moves") else 422


def log_failure(what: str, error: BaseException) -> None:
    """Where it failed, without the error's own text, which may name cards."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s: %s\n%s", what, type(error).__name__, frames)
