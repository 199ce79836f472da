"""Refusals that only a server makes, each with its HTTP status. Any other refusal is a 422."""

from tablee.core.errors import Refusal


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


class StoreTrouble(ServerRefusal):
    status = 503


def status_of(refusal: Refusal) -> int:
    if isinstance(refusal, ServerRefusal):
        return refusal.status
    return 413 if refusal.code in ("too_large", "too_many_moves") else 422
