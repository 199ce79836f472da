"""Takes every picture of the manual, in both languages, from a real server and Chromium."""

import json
import random
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

import tablee
from tablee.coach import journey
from tablee.core.match import AnyMatch
from tablee.games import GAMES
from tablee.locales import LANGUAGES

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
PLAYERS = {"Léa": None, "Pompon": "level1", "Biscotte": "level2", "Gribouille": "level3"}
PUPILS = (
    "Adam Aïcha Alba Chloé Côme Djibril Éloïse Enzo Gabin Hugo Inès Jade Léa Lina Louis Maël Maya "
    "Mohamed Nina Noé Rose Sacha Timéo Tom Yanis Yasmine Zoé"
)


class Visit:
    """Léa's tablet, in one language, with a server of its own."""

    def __init__(self, browser: Browser, url: str, language: str) -> None:
        self.url, self.language, self.token = url, language, secrets.token_hex(16)
        self.page: Page = browser.new_page(
            viewport={"width": 1120, "height": 700}, locale=language, reduced_motion="reduce"
        )
        lea = {"token": self.token, "name": "Léa", "face": "lion", "help": "show"}
        self.open("", "main")
        self.ask("PUT player", lea)
        self.store("players", {"format": 1, "current": self.token, "players": [lea]})
        self.store("settings", {"taught": " ".join(GAMES), "speed": "instant"})

    def ask(self, route: str, body: object = None, token: str | None = None) -> Any:
        method, path = route.split()
        answer = self.page.evaluate(
            """([method, path, body, token]) => tablee.request(method, path, {
                body: typeof body === "string" ? new Blob([body]) : body ?? undefined, token})""",
            [method, f"/api/{path}", body, token],
        )
        if answer["status"] >= 400:
            raise RuntimeError(f"{route}: {answer['body']}")
        return answer["body"]

    def store(self, key: str, value: object) -> None:
        self.page.evaluate(f"text => localStorage['tablee.{key}'] = text", json.dumps(value))

    def open(self, path: str, drawn: str) -> None:
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}#/{path}")
        self.page.locator(drawn).first.wait_for()

    def sit(self, match: AnyMatch, drawn: str) -> None:
        record = {**match.record().to_json(), "bots": list(PLAYERS.values())}
        table = self.ask("POST records", record, self.token)
        self.ask(f"PUT tables/{table['code']}/seats/1/adding", {"help": "show"}, table["token"])
        self.store("tables", {table["code"]: {"token": table["token"]}})
        self.open(f"t/{table['code']}", drawn)

    def save(self, name: str) -> None:
        self.page.mouse.move(0, 0)
        self.page.evaluate("document.activeElement.blur()")
        self.page.wait_for_load_state("networkidle")
        self.page.wait_for_timeout(1000)  # a screen draws again once it has measured itself
        path = PICTURES / f"{name}.{self.language}.jpg"
        self.page.screenshot(path=path, quality=72, animations="disabled")


def position(game: str, is_telling: Callable[[AnyMatch], bool]) -> AnyMatch:
    """The first position of any numbered deal that has Léa to move and is worth a picture."""
    for deal in range(1, 1000):
        match = tablee.new_match(game, list(PLAYERS), seed=deal)
        while not match.is_over and match.move_count < 40:
            if match.to_move == 1 and is_telling(match):
                return match
            match.play(tablee.bot_move(match, "yardstick"))
    raise LookupError(f"No deal of {game} has such a position")


def in_mid_race(match: AnyMatch) -> bool:
    advance = match.game.parse_move(tablee.bot_move(match, "yardstick"))
    scores = match.view(1).scores
    is_spread = len({score // 10 for score in scores}) == len(scores)
    return is_spread and min(scores) > 10 and max(scores) < 80 and len(advance.add) == 3


def in_mid_run(match: AnyMatch) -> bool:
    view = match.view(1)
    return view.need == "7" and "7D" in view.hand and len(view.run) > 3 and len(view.hand) < 11


def home(visit: Visit) -> None:
    visit.open("", "main use")


def centim(visit: Visit) -> None:
    """Léa has picked the farthest flag, and closed part of the gap."""
    visit.sit(position("centim", in_mid_race), ".centim[data-step]")
    visit.page.locator("[data-flag]").last.click()
    visit.page.wait_for_timeout(500)  # or the page takes it for a second tap
    visit.page.locator(".hand [data-point]").click()


def nain_jaune(visit: Visit) -> None:
    visit.sit(position("nain-jaune", in_mid_run), ".nain-jaune[data-turn]")


def journey_map(visit: Visit) -> None:
    for step in journey.steps(GAMES["centim"])[1:3]:
        assert step.challenge
        table = visit.ask(f"POST journeys/centim/{step.id}", {"name": "Léa"}, visit.token)
        path, token = f"tables/{table['code']}", table["token"]
        for move in step.challenge.solution:
            version = visit.ask(f"GET {path}")["version"]
            visit.ask(f"POST {path}/moves", {"seat": 1, "version": version, "move": move}, token)
    visit.open("journey/centim", ".stone")


def projector(visit: Visit) -> None:
    visit.open("projector/lesson/CE1-4", ".slide")
    while not visit.page.locator(".worked-answer").count():
        visit.page.keyboard.press("PageDown")


def open_class(visit: Visit) -> tuple[str, str]:
    """Its code, and a pack for its tablets."""
    code = visit.ask("POST classes", {"name": "CE1", "guarded": True})["code"]
    visit.ask(f"POST classes/{code}/roster", PUPILS.replace(" ", "\n"))
    activity = {"kind": "practice", "skill": "doubles", "count": 5}
    visit.ask(f"PUT classes/{code}/activity", {"activity": activity})
    return code, visit.ask(f"POST classes/{code}/packs", {})["packs"][0]["text"]


def results(visit: Visit) -> None:
    """Made-up pupils practise each skill, and slip more often at the later ones."""
    (code, pack), chance = open_class(visit), random.Random(1)
    tablet = visit.ask("POST tablets", {"pack": pack})["token"]
    for rank, skill in enumerate(visit.ask("GET skills")["skills"][:6]):
        activity = {"kind": "practice", "skill": skill, "count": 5}
        visit.ask(f"PUT classes/{code}/activity", {"activity": activity})
        for pupil in visit.ask("GET tablet", token=tablet)["pupils"][:11]:
            sat = visit.ask("POST tablet/pupils", {"pupils": [{"id": pupil["id"]}]}, tablet)
            questions = visit.ask("POST pupil", {}, sat["token"])["practice"]["questions"]
            for number, question in enumerate(questions, 1):
                answer = right_answer(question) + (chance.random() < 0.1 + 0.05 * rank)
                visit.ask("POST pupil/answers", {"number": number, "answer": answer}, sat["token"])
    visit.open(f"teach/{code}/results", ".skill-grid")
    visit.page.locator(".skill-grid").evaluate("grid => grid.closest('section').scrollIntoView()")


def right_answer(question: dict[str, Any]) -> int:
    known: int = sum(term["value"] or 0 for term in question["terms"])
    return abs((question["total"]["value"] or 0) - known)


def faces(visit: Visit) -> None:
    visit.open(f"pack/{open_class(visit)[1]}", ".face-tile")


SCENES = {
    "home": home,
    "centim": centim,
    "nain-jaune": nain_jaune,
    "journey": journey_map,
    "projector": projector,
    "results": results,
    "faces": faces,
}


def take_pictures(browser: Browser, language: str, data: str) -> None:
    command = [sys.executable, "-m", "tablee", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen([*command, "--data", data], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            (url,) = re.findall(r"http://\S+", server.stdout.readline().decode())
            visit = Visit(browser, url, language)
            for name, set_scene in SCENES.items():
                set_scene(visit)
                visit.save(name)
            visit.page.close()
        finally:
            server.terminate()


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for language in LANGUAGES:
            with tempfile.TemporaryDirectory() as data:
                take_pictures(browser, language, data)


if __name__ == "__main__":
    main()
