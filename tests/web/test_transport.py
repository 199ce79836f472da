"""`window.tablee.request`, and answers that hold more than the page can show."""

from urllib.parse import parse_qs, urlsplit

import httpx
from playwright.sync_api import expect

from tests.web.browser import PHONE
from tests.web.choosing import open_tool


def test_the_public_request_answers_as_the_route_does(screens):
    screen = screens(language="en").visit()
    screen.tolerate("status of 404")
    made, saved, is_file, deleted, missing = screen.page.evaluate(
        """async () => {
          const body = {game: "centim", seats: [{name: "Léa"}]};
          const made = await tablee.request("POST", "/api/tables", {body});
          const {code, token} = made.body, table = `/api/tables/${code}`;
          return [
            made.status,
            await tablee.request("GET", `${table}/record`, {token}),
            (await tablee.request("GET", "/api/progress/export?name=Zoé")).body instanceof Blob,
            await tablee.request("DELETE", table, {token}),
            await tablee.request("GET", table),
          ];
        }"""
    )
    assert (made, saved["status"], saved["body"]["players"], is_file) == (201, 200, ["Léa"], True)
    assert deleted == {"status": 204, "body": None}
    assert (missing["status"], missing["body"]["error"]["code"]) == (404, "no_such_table")


def test_a_game_that_the_page_cannot_draw_is_not_offered(screens, server):
    facts = httpx.get(f"{server.url}/api/server").json()
    facts["games"].insert(0, facts["games"][0] | {"name": "bataille", "slug": "bataille"})
    screen = screens()
    screen.page.route("**/api/server", lambda route: route.fulfill(json=facts))
    expect(screen.visit().page.locator(".box h2")).to_have_text(["Centim", "Nain Jaune"])
    open_tool(screen, "Imprimer")
    expect(screen.page.get_by_role("group", name="Jeu").get_by_role("button")).to_have_count(2)
    expect(screen.visit("new/bataille").page.locator("h1")).to_contain_text("existe pas")


def test_any_of_2000_first_names_is_found_and_erased_as_it_was_listed(screens):
    names = [*(f"zoé {number}" for number in range(2000)), "zoé", "ǆenan & co"]
    screen = screens(size=PHONE)
    screen.page.route("**/local/players", lambda route: route.fulfill(json={"players": []}))
    screen.page.route("**/progress/names", lambda route: route.fulfill(json={"names": names}))
    listed = screen.visit("progress").page.locator(".others .pill")
    screen.press(screen.page.locator(".others summary"))
    expect(listed).to_have_count(12)
    screen.assert_fits()
    screen.press("Encore 1990 prénoms")
    expect(listed).to_have_count(48)
    for typed, name in (("ZOE", "zoé"), ("zoe 1999", "zoé 1999"), ("&", "ǆenan & co")):
        screen.page.get_by_label("Chercher un prénom").fill(typed)
        screen.press(listed)
        expect(listed.first).to_have_attribute("aria-pressed", "true")
        screen.press("Tout effacer")
        with screen.page.expect_request(lambda asked: asked.method == "DELETE") as erasing:
            screen.press("Tout effacer")
        assert parse_qs(urlsplit(erasing.value.url).query) == {"name": [name]}
        expect(screen.page.locator("dialog")).to_have_count(0)
