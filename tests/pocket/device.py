"""A device with the pocket edition, on which asking another host for anything fails the test."""

import base64
import json
from urllib.parse import urlsplit

import httpx

from tests.web.browser import Screen
from tests.web.centim_player import at_step

# A file goes in and comes out in base 64.
_REQUEST = """async ([method, path, { file, ...sending }]) => {
  if (file) sending.body = new Blob([Uint8Array.from(atob(file), (c) => c.charCodeAt(0))]);
  const tooLong = new Promise((_, fail) =>
    setTimeout(() => fail(new Error(`No answer: ${document.body.innerText}`)), 90_000));
  const { status, body } = await Promise.race([tablee.request(method, path, sending), tooLong]);
  if (!(body instanceof Blob)) return { status, text: JSON.stringify(body) };
  const bytes = new Uint8Array(await body.arrayBuffer());
  const file_ = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { status, type: body.type, file: file_ };
}"""
_STORE = """async ([name, file]) => {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () =>
    ["file", "blocks"].map((store) => opening.result.createObjectStore(store));
  await new Promise((done) => { opening.onsuccess = done; });
  const writing = opening.result.transaction(["file", "blocks"], "readwrite");
  const bytes = Uint8Array.from(atob(file), (c) => c.charCodeAt(0));
  for (let block = 0; block * 4096 < bytes.length; block++)
    writing.objectStore("blocks").put(bytes.slice(block * 4096, (block + 1) * 4096), block);
  writing.objectStore("file").put(bytes.length, "size");
  await new Promise((done) => { writing.oncomplete = done; });
  opening.result.close();
}"""


class ThroughThePage(httpx.BaseTransport):
    """Carries an HTTP client's requests by `window.tablee.request`."""

    def __init__(self, page):
        self.page = page

    def handle_request(self, request):
        sending = {
            "file": base64.b64encode(request.read()).decode(),
            "token": request.headers.get("authorization", "").removeprefix("Bearer "),
            "language": request.headers.get("accept-language", "en"),
        }
        path = request.url.raw_path.decode()
        answer = self.page.evaluate(_REQUEST, [request.method, path, sending])
        if answer["status"] == 204:
            return httpx.Response(204)
        content = base64.b64decode(answer["file"]) if "file" in answer else answer["text"]
        headers = {"content-type": answer.get("type", "application/json")}
        return httpx.Response(answer["status"], content=content, headers=headers)


def client_of(page):
    client = httpx.Client(transport=ThroughThePage(page), base_url="http://page/")
    client.local = {}  # the page is on the machine that has the data
    return client


def store(page, url, database):
    """Before Tablée is opened at `url`: as if an earlier visit had left this file."""
    page.goto(f"{url}nothing.html")
    page.evaluate(_STORE, [f"tablee:{urlsplit(url).path}", base64.b64encode(database).decode()])


class Device(Screen):
    def __init__(self, browser, url, **options):
        super().__init__(browser, url, **options)
        self.hosts = set()
        self.context.on("request", self._note_host)

    def visit(self, path=""):
        self.page.goto(f"{self.url}#/{path}")
        self.page.locator("main").wait_for()
        return self

    def ask(self, method, path, body=None, token=None):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        answer = client_of(self.page).request(method, path, json=body, headers=headers)
        return json.loads(answer.raise_for_status().content or "null")

    def start_a_game(self):
        self.press("Jouer\u00a0: Centim")
        at_step(self, "add")
        return self.code

    def saved_games(self):
        return {
            table["code"]: table["moves"]
            for table in self.ask("GET", "/api/local/tables")["tables"]
        }

    def store(self, database):
        self.tolerate("404")
        store(self.page, self.url, database)
        return self

    def notice(self):
        return self.page.locator(".pocket-notice")

    def close(self):
        super().close()
        assert self.hosts <= {urlsplit(self.url).netloc}

    def _note_host(self, request):
        if not request.url.startswith(("blob:", "data:")):
            self.hosts.add(urlsplit(request.url).netloc)
