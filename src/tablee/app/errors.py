"""Refusals that are not about the rules, each with its status. Any other refusal is a 422."""

from tablee.core.errors import Refusal


class AppRefusal(Refusal):
    status = 400


class Unidentified(AppRefusal):
    status = 401


class Forbidden(AppRefusal):
    status = 403


class NotFound(AppRefusal):
    status = 404


class WrongMethod(AppRefusal):
    status = 405


class Conflict(AppRefusal):
    status = 409


class TooLarge(AppRefusal):
    status = 413


class TooMany(AppRefusal):
    status = 429


class Unexpected(AppRefusal):
    status = 500


class Unavailable(AppRefusal):
    """The store, or a worker, has failed."""

    status = 503


def status_of(refusal: Refusal) -> int:
    if isinstance(refusal, AppRefusal):
        return refusal.status
    return 413 if refusal.code in ("too_large", "too_many_moves") else 422
