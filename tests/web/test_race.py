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
  const style = {display: "grid", gridTemplate: `"race" ${height}px / ${width}px`};
  const standing = flags.map(score => ({score}));
  show({render: () => h("main", {style}, race({name: "test", goal: 100, pawns, flags: standing}))});
  while (document.querySelector(".race").offsetWidth !== width || !document.querySelector(".pawn"))
    await new Promise(requestAnimationFrame);
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  document.getAnimations().forEach(one => one.finish());
  const boxes = selector => [...document.querySelectorAll(selector)].map(one => {
    const {left, top, right, bottom} = one.getBoundingClientRect();
    return [left, top, right, bottom];
  });
  return {pawns: boxes(".figure"), cloths: boxes(".cloth"), flags: boxes(".flag")};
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
def test_no_flag_hides_a_pawn_or_another_flag(screens, size):
    screen, dice, hidden = screens().visit(), random.Random(1), []
    for number in range(90):
        asked = scene(dice, size, 2 + number % 3)
        drawn = screen.page.evaluate(DRAW, asked)
        for flag in drawn["flags"]:
            assert share_under(flag, drawn["flags"]) == pytest.approx(1, abs=0.01), asked
            assert share_under(flag, [[0, 0, *size]]) == pytest.approx(1, abs=0.01), asked
        if max(share_under(pawn, drawn["cloths"]) for pawn in drawn["pawns"]) > 0.25:
            hidden.append(asked)
    assert hidden == []
