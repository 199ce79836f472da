"""`lib/dom.js` makes the document match a description, and keeps the elements that it can."""

import pytest

from tests.web.browser import Screen


@pytest.fixture(scope="module")
def run(browser, server):
    """Runs statements with `h`, `draw` and an empty `root`, under the page's own policy."""
    screen = Screen(browser, server.url).visit()
    yield lambda script: screen.page.evaluate(
        f"""async () => {{
          const {{h, patch}} = await import("./web/lib/dom.js");
          const root = document.body.appendChild(document.createElement("div"));
          const draw = (...children) => (patch(root, ...children), root.innerHTML);
          try {{ {script} }} finally {{ root.remove() }}
        }}"""
    )
    screen.close()


def test_children_are_flattened_and_a_string_is_never_markup(run):
    drawn = run("return draw(h('p', null, '<b>', [0, [null, false, '']], undefined, h('.a')))")
    assert drawn == '<p>&lt;b&gt;0<div class="a"></div></p>'


def test_attributes_classes_and_styles_come_and_go(run):
    assert run(
        """return [
          draw(h("p.a", {class: {b: true, c: 0}, inert: true, "aria-busy": false, title: 0})),
          draw(h("p.a", {class: {c: true}, inert: false, style: {"--x": 1, "--y": 2}})),
          draw(h("p.a", {style: {"--y": 3}})),
        ]"""
    ) == [
        '<p inert="" aria-busy="false" title="0" class="a b"></p>',
        '<p class="a c" style="--x: 1; --y: 2;"></p>',
        '<p class="a" style="--y: 3;"></p>',
    ]


def test_an_element_is_kept_for_the_same_tag_and_first_class_or_the_same_key(run):
    assert run(
        """const isKept = (before, after) => {
          draw(before);
          const element = root.firstChild;
          draw(after);
          return root.firstChild === element;
        };
        return [
          isKept(h("p.a.b", null, "x"), h("p.a.c", null, "y")),
          isKept(h("p.a", {key: 1}), h("p.b", {key: 1})),
          isKept(h("p.a"), h("p.b")),
          isKept(h("p", {key: 1}), h("p", {key: 2})),
          isKept(h("p", {key: 1}), h("ul", {key: 1})),
        ]"""
    ) == [True, True, False, False, False]


def test_any_list_becomes_any_other_with_the_same_elements(run):
    assert run(
        """const grow = list => [list, ...[1, 2, 3, 4].flatMap(
          key => list.includes(key) ? [] : grow([...list, key]))];
        const show = keys => draw(keys.map(key => h("i", {key}, key)));
        const lists = grow([]), faults = [];
        for (const before of lists) for (const after of lists) {
          show(before);
          const old = [...root.children];
          show(after);
          const isNew = (key, at) => root.children[at] !== old[before.indexOf(key)];
          const hasLostOne = after.some((key, at) => before.includes(key) && isNew(key, at));
          if (hasLostOne || root.textContent !== after.join("")) faults.push([before, after]);
        }
        return [lists.length, faults]"""
    ) == [65, []]


def test_a_field_keeps_its_focus_and_caret_and_shows_the_described_value(run):
    assert run(
        """draw(h("p"), h("input", {value: "Léa"}));
        const field = root.lastChild;
        field.focus();
        field.setSelectionRange(1, 1);
        draw(h("h2"), "text", h("input", {value: "Léa"}), h("hr"));
        const kept = [document.activeElement === field, field.selectionStart];
        field.value = "typed";
        draw(h("input", {value: "Léa"}));
        return [...kept, field.value]"""
    ) == [True, 1, "Léa"]


def test_a_menu_gets_its_value_after_its_options(run):
    options = "['a', 'b'].map(value => h('option', {value}))"
    assert run(f"draw(h('select', {{value: 'b'}}, {options})); return root.firstChild.value") == "b"


def test_only_the_latest_handler_runs_and_its_result_cancels_nothing(run):
    assert run(
        """const heard = [];
        const click = onclick => {
          draw(h("button", {onclick}));
          return root.firstChild.dispatchEvent(new Event("click", {cancelable: true}));
        };
        const passed = [click(() => heard.push(1)), click(() => !heard.push(2)), click(null)];
        return [heard, passed]"""
    ) == [[1, 2], [True] * 3]


def test_a_drawing_and_all_within_it_are_svg(run):
    assert run(
        """draw(h("a", null, h("svg", {viewBox: "0 0 4 2"}, h("g", null, h("a")))));
        return [...root.querySelectorAll("*")].map(element => element instanceof SVGElement)"""
    ) == [False, True, True, True]
