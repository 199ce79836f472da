"""Children tap twice. The second tap does nothing, and quick taps that are meant still count."""

import pytest
from playwright.sync_api import expect

from tests.web.browser import PHONE, new_table
from tests.web.company import ONE_DEAL, expect_seated, pair
from tests.web.looking import look
from tests.web.players import CALLS, play_to_the_end, step

# Two buttons that touch, a switch, a keypad, a link, and a button that gives way to another.
BENCH = """async () => {
  const [{ show, openDialog }, { h }, { button, keypad, toggle }] = await Promise.all(
    ["app", "dom", "controls"].map((name) => import(`./web/lib/${name}.js`)),
  );
  const done = (window.done = []);
  let [digits, isOn, isReplaced] = ["", false, false];
  const note = (name) => button(name, () => done.push(name), { style: { width: "50px" } });
  const sheet = { title: () => "sheet", body: () => "words" };
  show({ render: () => h("main", null,
    h("div", { style: { display: "flex" } }, note("A"), note("B"),
      button(isReplaced ? "new" : "old", () => { isReplaced ? done.push("new") : isReplaced = 1 }),
      button("sheet", () => openDialog(sheet))),
    toggle("switch", isOn, (value) => { isOn = value }),
    keypad("total", digits, (text) => { digits = text },
      (total) => { done.push(total); digits = "" }),
  )});
}"""


def bench(screens, by):
    screen = screens(size=PHONE, by=by).visit()
    screen.page.evaluate(BENCH)
    return screen


def spot(screen, name, across=0.5):
    box = screen.button(name).bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


def done(screen):
    return screen.page.evaluate("done.splice(0)")


@pytest.mark.parametrize("by", ["touch", pytest.param("mouse", marks=pytest.mark.slow)])
def test_a_second_tap_is_dropped_and_a_deliberate_one_is_not(screens, by):
    screen = bench(screens, by)
    for taps, after_ms, expected in [
        ([("A", 0.5), ("A", 0.55)], 200, "A"),
        ([("A", 0.1), ("A", 0.9)], 200, "A"),
        ([("A", 0.5)] * 3, 200, "A"),
        ([("A", 0.5)] * 2, 600, "AA"),
        ([("A", 0.7), ("B", 0.3), ("A", 0.7)], 120, "ABA"),
    ]:
        for number, tap in enumerate(taps):
            screen.tap_at(*spot(screen, *tap), after_ms if number else 2000)
        assert "".join(done(screen)) == expected, taps

    screen.tap_at(*spot(screen, "A", 0.92), 2000)
    screen.tap_at(*spot(screen, "B", 0.08), 200)  # it slipped over the edge
    assert len(done(screen)) == 1
    screen.double_tap("old")
    assert done(screen) == []
    screen.double_tap(screen.page.get_by_text("switch"))
    expect(screen.page.get_by_role("switch")).to_be_checked()
    screen.double_tap("sheet")
    expect(screen.page.locator("dialog")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("by", ["touch", "mouse"])
def test_a_digit_is_typed_twice_unless_every_tap_comes_in_pairs(screens, by):
    screen = bench(screens, by)
    screen.double_tap("A")
    screen.double_tap("4")
    screen.double_tap("Valider")
    assert done(screen) == ["A", 44]

    screen.taps_twice = True
    screen.press("B")
    for total in (47, 11):
        screen.enter_number(total)
    assert done(screen) == ["B", 47, 11]


@pytest.mark.slow
def test_a_real_pair_is_told_by_the_browser_s_own_clock(browser, server):
    with browser.new_context(has_touch=True) as context:  # without pace.js
        page = context.new_page()
        page.goto(server.url)
        page.locator("main").wait_for()
        page.evaluate(BENCH)
        box, devtools = (
            page.get_by_text("A", exact=True).bounding_box(),
            context.new_cdp_session(page),
        )
        page.wait_for_function("() => performance.now() > 3000")  # no event is older than its page
        start = page.evaluate("Date.now() / 1000") - 2.5
        for seconds in (0, 0.25, 2):
            finger = {"x": box["x"] + 20 + seconds, "y": box["y"] + 20}
            for kind, points, held in (("touchStart", [finger], 0), ("touchEnd", [], 0.05)):
                event = {"type": kind, "touchPoints": points, "timestamp": start + seconds + held}
                devtools.send("Input.dispatchTouchEvent", event)
        page.get_by_text("B", exact=True).click()
        assert page.evaluate("done") == ["A", "A", "B"]


@pytest.mark.slow
def test_a_held_key_presses_once_and_azerty_types_digits(screens):
    screen = bench(screens, "keyboard")
    screen.button("A").focus()
    for _ in range(3):
        screen.page.keyboard.down("Enter")
    screen.page.keyboard.up("Enter")
    field = screen.page.get_by_label("total")
    field.focus()
    for key, code in [("'", "Digit4"), ("è", "Digit7"), ("x", "KeyX")]:
        field.dispatch_event("keydown", {"key": key, "code": code})
    field.press("0")
    field.press("Enter")
    assert done(screen) == ["A", 470]


@pytest.mark.slow
def test_a_second_tap_that_lands_on_nothing_still_shows_the_habit(screens):
    screen = bench(screens, "touch")
    screen.double_tap("A")
    screen.double_tap("B", lambda: screen.button("B").evaluate("b => { b.style.scale = 0 }"))
    screen.taps_twice = True
    screen.enter_number(47)
    assert done(screen) == ["A", "B", 47]


@pytest.mark.slow
def test_removing_a_bot_twice_spares_the_guest_who_moves_up(screens, server):
    lea, _ = pair(screens, server, bots=1, lobby=True)
    lea.press("Faire jouer Pompon plus tôt")
    expect_seated(lea, "Léa", "Pompon", "Noé")
    lea.double_tap(lea.button("Retirer Pompon"), lambda: expect_seated(lea, "Léa", "Noé"))
    assert [seat["name"] for seat in look(lea, server)["table"]["seats"]] == ["Léa", None, "Noé"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "rules", "by"),
    [("centim", {"start": [50, 50, 50]}, "touch"), ("nain-jaune", ONE_DEAL, "mouse")],
)
def test_a_whole_game_on_a_shared_screen_with_every_tap_doubled(screens, server, game, rules, by):
    seats = [{"name": "Léa"}, {"name": "Noé"}, {"bot": "yardstick"}]
    screen = screens(size=PHONE, by=by).sit(new_table(server, game, seats, rules=rules))
    screen.taps_twice = True
    play_to_the_end(screen, server)
    expect(screen.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.slow
def test_going_on_twice_leaves_the_next_hand_behind_its_curtain(screens, server):
    seats, rules = [{"name": "Léa"}, {"name": "Noé"}], ONE_DEAL | {"max_deals": 2}
    screen = screens(size=PHONE, by="touch").sit(
        new_table(server, "nain-jaune", seats, rules=rules)
    )
    pause, curtain = (screen.page.locator(CALLS[name]) for name in ("pause", "curtain"))
    while not pause.count():
        screen.page.locator(", ".join(CALLS.values())).first.wait_for()
        if not pause.count():
            step(screen, server)

    def put_the_curtain_s_button_under_the_finger():
        curtain.evaluate(
            """button => Object.assign(button.style, { position: "fixed", zIndex: 9, margin: 0,
                 left: `${lastTap[0] - 30}px`, top: `${lastTap[1] - 20}px` })"""
        )

    screen.double_tap(pause, put_the_curtain_s_button_under_the_finger)
    screen.next_frame()
    expect(curtain).to_be_visible()
    expect(screen.page.locator(".hand [data-card]")).to_have_count(0)
