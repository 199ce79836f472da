"""Sorts a sum by the skills of France's cycle 2 programme. docs/skills.md defines each."""

from itertools import combinations

from tablee.coach.sums import Sum

# In the order that they are taught. Stored with results: add to these, and never rename one.
SKILLS = (
    "place_value",
    "facts",
    "doubles",
    "make_ten",
    "add_tens",
    "add_nine",
    "carry",
    "missing_addend",
)


def skills_of(addition: Sum, aimed: bool = False) -> tuple[str, ...]:
    """At least one, unless nothing is added. A sum is `aimed` when its total was given first."""
    values = [value for value in addition.values if value]
    if len(values) < 2:
        return ()
    uneven = [value for value in values if value % 10]
    units = sum(value % 10 for value in uneven)
    is_fact = max(values) <= 10 and sum(values) <= 20
    adds_tens = not uneven or (len(uneven) == 1 and uneven[0] > 10)
    has = {
        "place_value": max(values) >= 10 and units < 10 and not adds_tens,
        "facts": is_fact,
        "doubles": len(values) == 2 and values[0] == values[1],
        "make_ten": units == 10 or any((a + b) % 10 == 0 for a, b in combinations(uneven, 2)),
        "add_tens": adds_tens,
        "add_nine": len(uneven) == 2 and units > 10 and bool({9, 19, 29} & set(uneven)),
        # 24 + 6 only reaches the next ten; 24 + 16 goes on from it.
        "carry": not is_fact and (units > 10 or (units == 10 and min(uneven) > 10)),
        "missing_addend": aimed,
    }
    return tuple(skill for skill in SKILLS if has[skill])
