"""What a teacher changes by hand: groups, picture codes, a pupil's name, two pupils made one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablee.app.classes import locks
from tablee.app.classes.enrolling import listed_names
from tablee.app.classes.names import name_key
from tablee.app.classes.registry import Classes
from tablee.app.errors import Conflict, NotFound
from tablee.app.store import results
from tablee.app.store.classes import Classroom, Group, Guesses, Pupil
from tablee.core.errors import Refusal
from tablee.core.faces import CLASS_FACES
from tablee.core.text import clean_name, quote


@dataclass(frozen=True, slots=True)
class GroupWish(Group):
    was: str | None = None  # its name so far, if it is being renamed


def regrouped(
    wishes: Sequence[GroupWish], pupils: Sequence[Pupil]
) -> tuple[list[Group], list[Pupil]]:
    groups = [Group(clean_name(wish.name), wish.grade, wish.level, wish.help) for wish in wishes]
    if len({name_key(group.name) for group in groups}) < len(groups):
        raise Refusal("classes.error.same_groups")
    now = {wish.was or group.name: group.name for wish, group in zip(wishes, groups, strict=True)}
    return groups, [replace(pupil, group=now.get(pupil.group or "")) for pupil in pupils]


def with_pictures(pupil: Pupil, wanted: bool) -> Pupil:
    return replace(pupil, pictures=locks.new_pictures() if wanted else None, guesses=Guesses())


def in_group(classroom: Classroom, pupil: Pupil, name: str) -> Pupil:
    if name and not any(group.name == name for group in classroom.groups):
        raise NotFound("classes.error.no_such_group", name=quote(name))
    return replace(pupil, group=name or None)


def renamed(pupil: Pupil, typed: str, others: Sequence[Pupil]) -> Pupil:
    """The list that they came from still finds them."""
    name = clean_name(typed)
    namesake = next((other for other in others if name_key(other.name) == name_key(name)), None)
    if namesake and name != pupil.name:
        raise Conflict("classes.error.name_taken_in_list", name=namesake.name)
    return replace(pupil, name=name)


def with_face(pupil: Pupil, face: str, others: Sequence[Pupil]) -> list[Pupil]:
    """Whoever had that face gets theirs in exchange."""
    if face not in CLASS_FACES:
        raise Refusal("app.error.bad_request.value", field=quote("face"))
    swapped = [replace(o, face_number=pupil.face_number) for o in others if o.face == face]
    return [replace(pupil, face_number=CLASS_FACES.index(face)), *swapped]


async def merge(classes: Classes, classroom: Classroom, pupil: Pupil, into: Pupil) -> None:
    """`into` keeps their name, face and group, and gets what either has done or will send back."""
    if pupil.id == into.id:
        raise Refusal("classes.error.same_pupil")
    freed = classes.freed(pupil)
    into = next((other for other in freed if other.id == into.id), into)
    listed = [*listed_names(into), *listed_names(pupil)]
    merged = [*into.merged, pupil.tag, *pupil.merged]
    kept = replace(into, listed=list(dict.fromkeys(listed)), merged=merged)
    if into.device is None:  # or else whoever first typed that name would see these results
        kept = replace(kept, device=pupil.device, sees_results=pupil.sees_results)
    await classes.save(classroom, [*freed, kept], [pupil], first=results.merger(pupil, into))
