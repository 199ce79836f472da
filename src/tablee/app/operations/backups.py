"""Saving everything to one file, and putting it back."""

from contextlib import closing
from typing import Annotated, TypedDict

from tablee.app import limits
from tablee.app.application import App, Call
from tablee.app.classes.locks import require_unlocked
from tablee.app.declaring import Who, operation
from tablee.app.errors import Unavailable
from tablee.app.shapes import File, Media
from tablee.app.store import backup_file, contents
from tablee.app.store.database import Statement
from tablee.core.errors import Refusal
from tablee.core.text import quote

_OPAQUE = "application/octet-stream"  # Safari unpacks a download that is said to be gzip


class Restoration(TypedDict):
    saved: float
    holds: contents.Counts
    replaces: contents.Counts
    browser: dict[str, object]


@operation("POST /api/local/backup", Who.LOCAL, largest_body=limits.BROWSER_BYTES)
async def save_backup(
    call: Call, browser: dict[str, object] | None = None
) -> Annotated[File, Media((_OPAQUE,))]:
    """Every game, result and class, along with what the page keeps in the `browser`."""
    app, browser = call.app, browser or {}
    require_unlocked(app.classes)
    if not backup_file.is_browser_part(browser):
        raise Refusal("app.error.bad_request.value", field=quote("browser"))
    # Before any copy is made. As text, rows take over half the room that they take in pages.
    backup_file.check_size(app.database.used_bytes() // 2)
    with closing(app.database.copy()) as store:
        pieces = backup_file.packing(store, app.edition.clock.now(), browser)
        return File(b"".join([piece async for piece in app.pacer.paced(pieces)]), _OPAQUE)


@operation("POST /api/local/restore", Who.LOCAL, largest_body=limits.BACKUP_BYTES)
async def restore_backup(call: Call, file: bytes, preview: bool) -> Restoration:
    """Replaces everything with what a backup holds. A `preview` checks it, and changes nothing."""
    app = call.app
    require_unlocked(app.classes)
    backup = await app.edition.compute("reading", backup_file.unpack, file, preview)
    here = contents.counts(app.database.read)
    if not preview:
        await _replace(app, backup.replacement)
    return Restoration(
        saved=backup.saved, holds=backup.holds, replaces=here, browser=backup.browser
    )


async def _replace(app: App, replacement: list[Statement]) -> None:
    async with app.classes.lock, app.tables.out_of_play():
        app.results.forget()
        app.answers.forget()
        try:
            await app.database.replace_all(replacement)
        except Unavailable as trouble:
            # It is restored all the same, and the page must hear so. Tidying will end the scrub.
            if trouble.code != "not_scrubbed":
                raise
