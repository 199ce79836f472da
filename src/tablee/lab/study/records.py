"""Reads a folder of records, measures each game as the bots' are, and groups them by rules."""

import hashlib
import os
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from tablee.core.errors import InvalidRecord, Refusal
from tablee.core.files import file_refusal
from tablee.core.game import AnyGame
from tablee.core.match import AnyMatch, Match
from tablee.core.record_file import read_record
from tablee.core.text import printable
from tablee.games import find_game
from tablee.games.variants import MAX_NAME_LENGTH
from tablee.lab.study.design import MAX_RULE_SETS, RuleSet, Study
from tablee.lab.study.figures import TABLE, Trial, protocols_of


@dataclass(frozen=True, slots=True)
class Played:
    """One finished game. The players' names are left behind, so that no report can show them."""

    file: str
    rule_set: RuleSet
    variant: str
    bot_seats: tuple[int, ...]
    facts: dict[str, int]


@dataclass(slots=True)
class Folder:
    games: list[Played] = field(default_factory=list)
    skipped: list[tuple[str, Refusal]] = field(default_factory=list)

    @classmethod
    def read(cls, game: AnyGame, root: Path, ignored: Collection[Path] = ()) -> "Folder":
        """A file that is of no use is noted, with the reason. `ignored` are the report's own."""
        try:
            base = root if root.is_dir() else root.parent
            root.stat()
        except OSError as error:
            raise file_refusal("unreadable", root, error) from error
        folder, own = cls(), {os.path.realpath(path) for path in ignored}
        seen: dict[bytes, str] = {}
        for path, trouble in _files(root, set()):
            name = printable(path.relative_to(base).as_posix())
            if trouble:
                folder.skipped.append((name, trouble))
            elif os.path.realpath(path) not in own:
                try:
                    folder.games.append(_played(game, path, name, seen))
                except Refusal as refusal:
                    folder.skipped.append((name, refusal.with_traceback(None)))
        return folder

    def under(self, rule_set: RuleSet) -> list[Played]:
        return [played for played in self.games if played.rule_set == rule_set]

    def join(self, study: Study, keeps_own: bool) -> Study:
        """`study` with the records' sets of rules, the most played first, as far as they fit."""
        groups: dict[tuple[int, str], list[RuleSet]] = {}
        for rule_set in (played.rule_set for played in self.games):
            groups.setdefault((rule_set.players, rule_set.text), []).append(rule_set)
        sets = list(study.rule_sets) if keeps_own else []
        for first, *_ in sorted(groups.values(), key=len, reverse=True):
            if first not in sets and len(sets) < MAX_RULE_SETS:
                sets.append(first)
        crowded = InvalidRecord("lab.error.too_many_sets", limit=MAX_RULE_SETS)
        self.skipped += [(each.file, crowded) for each in self.games if each.rule_set not in sets]
        self.games = [each for each in self.games if each.rule_set in sets]
        return replace(study, rule_sets=tuple(sets))


def _files(path: Path, visited: set[Path]) -> Iterator[tuple[Path, Refusal | None]]:
    """In order, without the hidden ones, and round no loop of links."""
    try:
        if path.is_dir():
            if (real := path.resolve()) not in visited:
                visited.add(real)
                for child in sorted(path.iterdir()):
                    if not child.name.startswith("."):
                        yield from _files(child, visited)
        elif path.is_file() or not path.exists():
            yield path, None
        else:  # reading a pipe would wait for ever
            yield path, InvalidRecord("common.error.not_a_record")
    except OSError as error:
        yield path, file_refusal("unreadable", path, error)


def _played(game: AnyGame, path: Path, name: str, seen: dict[bytes, str]) -> Played:
    record = read_record(path)
    if (other := find_game(record.game)) is not game:
        raise InvalidRecord("lab_records.error.other_game", game=other.name)
    match = Match.replay(game, record)
    if match.to_move is not None:
        raise InvalidRecord("lab_records.error.unfinished")
    # A copy may have other names or spellings.
    story = repr((len(match.players), match.rules, match.shuffles(), match.moves))
    if (digest := hashlib.sha256(story.encode()).digest()) in seen:
        raise InvalidRecord("lab_records.error.duplicate", file=seen[digest])
    seen[digest] = name
    variant, bots = record.extras.get("variant"), record.extras.get("bots")
    seats = bots[: len(match.players)] if isinstance(bots, list) else []
    return Played(
        name,
        RuleSet(len(match.players), match.rules),
        printable(variant[:MAX_NAME_LENGTH]) if isinstance(variant, str) else "",
        tuple(seat for seat, bot in enumerate(seats, 1) if bot),
        _facts(match),
    )


def _facts(match: AnyMatch) -> dict[str, int]:
    watcher = protocols_of(match.game).watcher(Trial(TABLE, ()))
    for move, before in zip(match.moves, match.rewinding(match.move_count), strict=False):
        watcher.amend(before, 0, move)
    return watcher.facts(match)
