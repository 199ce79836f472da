"""What stands on the race can be read, wherever the scores fall."""

import random

import pytest

pytestmark = pytest.mark.slow

# Those of the race itself, from the smallest phone to a laptop.
SIZES = [(322, 59), (308, 95), (363, 153), (348, 208), (1394, 415)]
DRAW = """async ({size: [width, height], scores, flags}) => {
  const [{show}, {h}, {race}] = await Promise.all(
    ["lib/app", "lib/dom", "games/centim/race"].map(name => import(`/web/${name}.js`)));
  const pawns = scores.map((score, index) =>
    ({seat: index + 1, score, face: h("span.avatar"), isMoving: index === 0}));
  const style = {display: "grid", "grid-template": `"race" ${height}px / ${width}px`};
  const standing = flags.map(score => ({score}));
  show({render: () => h("main", {style}, race({name: "test", goal: 100, pawns, flags: standing}))});
  // The race is measured after one frame, and drawn at its size by the next.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  document.getAnimations().forEach(one => one.finish());
  const boxes = selector => [...document.querySelectorAll(selector)].map(one => {
    const {left, top, right, bottom} = one.getBoundingClientRect();
    return [left, top, right, bottom];
  });
  return Object.fromEntries(["race", "figure", "cloth", "flag"].map(n => [n, boxes(`.${n}`)]));
}"""


def share_under(box, covers):
    left, top, right, bottom = box
    covered = sum(
        max(0, min(right, r) - max(left, x)) * max(0, min(bottom, b) - max(top, y))
        for x, y, r, b in covers
    )
    return covered / ((right - left) * (bottom - top))


def scene(dice, size, players):
    """Rivals are mostly within a turn of the mover, as her flags are."""
    score = dice.randrange(96)
    flags = sorted(dice.sample(range(score + 1, min(score + 40, 100) + 1), 3))
    rivals = [min(99, max(0, score + dice.randint(-15, 40))) for _ in range(players - 1)]
    return {"size": size, "scores": [score, *rivals], "flags": flags}


@pytest.mark.parametrize("size", SIZES)
def test_a_flag_hides_neither_the_mover_nor_another_flag_and_seldom_a_rival(screens, size):
    screen, dice, hidden = screens().visit(), random.Random(1), 0
    for number in range(90):
        asked = scene(dice, size, 2 + number % 3)
        drawn = screen.page.evaluate(DRAW, asked)
        assert len(drawn["flag"]) == 3
        for flag in drawn["flag"]:
            assert share_under(flag, drawn["flag"]) == pytest.approx(1, abs=0.01), asked
            assert share_under(flag, drawn["race"]) == pytest.approx(1, abs=0.01), asked
        mover, *rivals = (share_under(pawn, drawn["cloth"]) for pawn in drawn["figure"])
        assert mover < 0.25, asked
        hidden += max(rivals) > 0.5
    # On a single row, a flag would rather hide a rival than stray from its score.
    assert hidden <= (45 if size == SIZES[0] else 5)
