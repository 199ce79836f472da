"""Whether a game is waiting for someone on another device."""

from tablee.app.store.database import Database

_AWAITED = """
WITH recent AS (
    SELECT local, iif(json_valid(setup), setup, '{}') AS setup
    FROM tables WHERE NOT finished AND updated > ?
)
SELECT 1 FROM recent, json_each(setup, '$.seats') AS seat
WHERE coalesce(json_extract(setup, '$.lesson'), json_extract(setup, '$.challenge')) ISNULL
    AND json_extract(seat.value, '$.holder') != iif(local, json_extract(setup, '$.owner'), '')
LIMIT 1
"""


def are_awaited(database: Database, since: float) -> bool:
    """In an unfinished game that has changed since then."""
    return bool(database.read(_AWAITED, since))
