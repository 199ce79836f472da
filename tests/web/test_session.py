"""`table/session.js` alone, on the bench of `bench.js`."""

from pathlib import Path

import pytest

from tests.web.browser import Screen


@pytest.fixture(scope="module")
def screen(browser, server):
    screen = Screen(browser, server.url)
    screen.tolerate("broken on purpose")
    bench = Path(__file__).with_name("bench.js")
    edition = {"body": "export const transport = {};", "content_type": "text/javascript"}
    screen.page.route("**/main.js", lambda route: route.fulfill(path=bench))
    screen.page.route("**/transport/edition.js", lambda route: route.fulfill(**edition))
    screen.page.route("**/*.css", lambda route: route.fulfill(body="", content_type="text/css"))
    yield screen
    screen.close()


@pytest.fixture
def run(screen):
    """Runs statements, and gives what they return."""
    screen.page.goto(screen.url)
    screen.page.wait_for_function("() => window.bench")
    return lambda script: screen.page.evaluate(f"async () => {{ {script} }}")


def test_moves_are_shown_one_at_a_time_and_in_order(run):
    now = "return [bench.shown, session.table.moves, session.myTurn]"
    run("await bench.sit(1); bench.isSlow = true; await bench.hear(bench.state(2), bench.state(3))")
    assert run(now) == [[2], 1, False]
    assert run(f"await bench.finish(); {now}") == [[2, 3], 2, False]
    assert run(f"await bench.finish(); {now}") == [[2, 3], 3, True]
    # Someone has come or gone: the version is the same, and nothing is shown again.
    assert run(f"await bench.hear(bench.state(3)); {now}") == [[2, 3], 3, True]
    assert run("return bench.sent") == ["log"]


def test_after_a_gap_or_an_undo_it_jumps_and_reads_the_whole_log(run):
    now = "return [bench.shown, session.log.map(entry => entry.move), session.myTurn]"
    run("await bench.sit(1); for (const move of [2, 3, 4, 5, 6]) bench.state(move)")
    assert run(f"await bench.hear(bench.state(7)); {now}") == [[], list(range(8)), True]
    undone = "await bench.hear({...bench.state(2, {version: 9}), entry: null})"
    assert run(f"{undone}; {now}") == [[], [0, 1, 2], True]


def test_a_pause_holds_the_next_move_and_ready_is_said_until_it_is_heard(run):
    now = "return [bench.shown, bench.sent.slice(1)]"
    run("await bench.sit(1); await bench.hear(bench.state(2, {kind: 'pause', waiting: [1]}))")
    run("await bench.hear(bench.state(3, {waiting: [1]})); await bench.wait()")
    assert run(now) == [[2], []]
    run("bench.losing.ready = 1; session.release(); await bench.settled()")
    assert run(now) == [[2, 3], ["ready"]]
    assert run(f"await bench.wait(); await bench.wait(); {now}") == [[2, 3], ["ready", "ready"]]


def test_a_reload_comes_back_to_its_pause_and_a_watcher_s_ends_by_itself(run):
    run("await bench.sit(4, {kind: 'pause', waiting: [1]})")
    assert run("return [bench.shown, session.myTurn]") == [["pause of 4"], False]

    run("session.close(); await bench.settled(); bench.shown = []; await bench.sit(1, {seats: []})")
    run("await bench.hear(bench.state(2, {kind: 'pause', seats: [], waiting: [1]}))")
    assert run("return session.table.moves") == 1
    assert run("await bench.wait(); return session.table.moves") == 2
    assert "ready" not in run("return bench.sent")


def test_a_move_is_sent_again_as_it_was_and_is_played_once_it_is_shown(run):
    run("await bench.sit(1); bench.losing.moves = 2")
    run("session.play('pass').then(() => { bench.isPlayed = true }); session.play('pass')")
    first, *again = run("await bench.wait(); await bench.wait(); return bench.bodies.slice(1)")
    assert (first["move"], first["version"], again) == ("pass", 2, [first, first])
    assert run("return [bench.isPlayed, session.sending]") == [None, True]
    run("await bench.hear(bench.state(2))")
    assert run("return [bench.isPlayed, session.sending]") == [True, False]


def test_a_refused_move_is_sent_once_and_an_unanswered_one_six_times(run):
    play = """bench.sent = []; const playing = session.play("pass").catch(error => error.reason);
        for (let ring = 0; ring < 8; ring++) { await bench.settled(); await bench.wait() }
        return [await playing, bench.sent.length, session.sending]"""
    run("await bench.sit(1); bench.answers.moves = {status: 422, body: {error: {message: 'Non'}}}")
    assert run(play) == ["refused", 1, False]
    assert run(f"bench.losing.moves = 99; {play}") == ["unreachable", 6, False]


def test_without_its_log_the_table_says_so_and_catches_up_at_the_next_try(run):
    now = "return [Boolean(session.stalled), session.log.length, session.myTurn]"
    assert run(f"bench.losing.log = 3; await bench.sit(1); {now}") == [True, 0, False]
    assert run(f"session.retry(); await bench.settled(); {now}") == [True, 0, False]
    assert run(f"await bench.hear(bench.state(2)); {now}") == [True, 0, False]
    assert run(f"await bench.wait(); {now}") == [False, 3, True]


def test_a_show_that_throws_is_skipped_and_leaves_no_bot_waiting(run):
    run("await bench.sit(1); bench.throwsAt = 2; await bench.hear(bench.state(2), bench.state(3))")
    now = "return [bench.shown, session.log.length, session.myTurn, bench.drivers]"
    assert run(now) == [[2, 3], 4, True, 2]
    assert "raté" in run("return bench.notice()")
    run("bench.throwsAt = 4; await bench.hear(bench.state(4, {kind: 'pause', waiting: [1]}))")
    assert run("return [session.table.moves, bench.sent.at(-1)]") == [4, "ready"]


def test_a_stand_in_is_spoken_of_once(run):
    assert (
        run("await bench.sit(1); await bench.hear(bench.state(2)); return bench.notice()") is None
    )
    told = run("await bench.hear(bench.state(3, {stand_in: true})); return bench.notice()")
    assert told.startswith("Minerve")
    again = "await bench.wait(); await bench.hear(bench.state(4, {stand_in: true}))"
    assert run(f"{again}; return [bench.notice(), session.table.moves]") == [None, 4]
