"""The playtest lab. One study runs at a time."""

import secrets
from collections.abc import Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from typing import Annotated, Literal, TypedDict

from tablee.app.application import Call
from tablee.app.declaring import Who, operation
from tablee.app.edition import RunningStudy, StudyStatus
from tablee.app.errors import Conflict, NotFound
from tablee.app.limits import KEPT_STUDIES
from tablee.app.shapes import File, GameName, Loose, Media, Rules, Within
from tablee.games import GAMES
from tablee.printing.sharing import link_at

_TYPES = {"html": "text/html", "json": "application/json", "csv": "text/csv"}
_OWN_LINK = 'href="/#/'

Count = Annotated[int, Loose()]


class StudyInfo(TypedDict):
    id: str
    game: str
    command: str
    status: StudyStatus
    games: int
    total_games: int
    extensions: list[str]  # of its report: `fr.csv` is for a French spreadsheet


class StudyDefaults(TypedDict):
    bot: str
    games: Mapping[str, int]
    other_games: int
    changes: Sequence[Mapping[str, object]]
    ignored_rules: Mapping[str, Sequence[str]]


class Lab(TypedDict):
    available: bool
    fewest_games: int
    games: dict[str, StudyDefaults]
    studies: list[StudyInfo]


@operation("GET /api/local/lab", Who.LOCAL)
async def see_lab(call: Call) -> Lab:
    """What a study may ask for, and the latest studies, the newest first."""
    from tablee.lab.study import design
    from tablee.lab.study.figures import PROTOCOLS

    return {
        "available": find_spec("numba") is not None,
        "fewest_games": design.MIN_GAMES,
        "games": {
            name: {
                "bot": known.default_bot,
                "games": known.default_games,
                "other_games": design.SEARCHING_GAMES,
                "changes": known.usual_changes,
                "ignored_rules": known.ignored_rules,
            }
            for name, game in GAMES.items()
            if (known := PROTOCOLS.get(game))
        },
        "studies": [_described(call, id) for id in reversed(call.app.studies)],
    }


@operation("POST /api/local/lab", Who.LOCAL, status=201, creates=True)
async def start_study(
    call: Call,
    game: GameName,
    reference: Rules | None = None,
    changes: list[Rules] | None = None,
    bot: str | None = None,
    games: Count | None = None,
    expert_games: Count = 0,
    seed: Annotated[Count, Within(0, 2**53 - 1)] = 1,
) -> StudyInfo:
    """`reference` and each of `changes` hold house rules, and perhaps `players`."""
    from tablee.lab.study.design import Study

    study = Study.read(
        game, reference or {}, changes, bot=bot, games=games, expert_games=expert_games, seed=seed
    )
    studies, id = call.app.studies, secrets.token_urlsafe(16)
    if any(other.status in ("warming", "playing") for other in studies.values()):
        raise Conflict("lab.error.busy")
    keep = partial(call.app.reports.keep, id, study)
    studies[id] = call.app.edition.start_study(study, call.language, keep)
    # A study that left no report must not push one out.
    earlier = sorted(list(studies)[:-1], key=lambda old: studies[old].status == "done")
    for old in earlier[: max(0, len(studies) - KEPT_STUDIES)]:
        del studies[old]
    return _described(call, id)


@operation("GET /api/local/lab/{id}", Who.LOCAL)
async def see_study(call: Call, id: str) -> StudyInfo:
    return _described(call, id)


@operation("POST /api/local/lab/{id}/cancel", Who.LOCAL)
async def cancel_study(call: Call, id: str) -> StudyInfo:
    await _find(call, id).cancel()
    return _described(call, id)


@operation("GET /api/local/lab/{id}/report.{extension}", Who.ANYONE)
async def read_report(
    call: Call,
    id: str,
    extension: Literal["html", "json", "csv", "fr.csv"],
    address: str | None = None,
) -> Annotated[File, Media(tuple(_TYPES.values()))]:
    """A link carries no key. Only this machine is ever told `id`, and it cannot be guessed.

    A page that is saved needs this server's `address`, for its links to lead back here.
    """
    text = _find(call, id).files.get(extension)
    if text is None:
        raise NotFound("lab.error.no_such_study")
    if extension == "html" and address is not None:
        from html import escape  # the pocket edition, which has no lab, lacks it

        text = text.replace(_OWN_LINK, f'href="{escape(link_at(address, "#/"))}')
    return File(text.encode(), _TYPES[extension.rpartition(".")[2]])


def _find(call: Call, id: str) -> RunningStudy:
    if id not in call.app.studies:
        raise NotFound("lab.error.no_such_study")
    return call.app.studies[id]


def _described(call: Call, id: str) -> StudyInfo:
    found = _find(call, id)
    return {
        "id": id,
        "game": found.study.game_name,
        "command": found.study.command,
        "status": found.status,
        "games": found.games,
        "total_games": found.study.total_games,
        "extensions": list(found.files),
    }
