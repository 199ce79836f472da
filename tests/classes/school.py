"""A school's devices, each with an application and a store of its own, asked as the page asks."""

import json
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl

from tablee.app.application import App, Call
from tablee.app.codes import holder_of
from tablee.app.edition import Edition
from tablee.app.operations import OPERATIONS
from tablee.app.requests import Request, Router, refused
from tablee.app.store.opening import prepare
from tablee.core.errors import Refusal
from tests.clock import ManualClock

ROUTER = Router(OPERATIONS)
MONDAY, TUESDAY = "2026-12-14", "2026-12-15"
NAMES = [
    "Adam",
    "Aïcha",
    "Ambre",
    "Baptiste",
    "Capucine",
    "Chloé",
    "Djibril",
    "Éloïse",
    "Enzo",
    "Fatoumata",
    "Gabin",
    "Hugo",
    "Inès",
    "Jade",
    "Jean-Baptiste",
    "Kylian",
    "Léa",
    "Louise",
    "Maëlys",
    "Mohamed",
    "N'Golo",
    "Noé",
    "Océane",
    "Raphaël",
    "Sacha",
    "Timéo",
    "Ulysse",
    "Victoire",
    "Yasmine",
    "Zoé",
]
PRACTICE = {"kind": "practice", "skill": "doubles", "count": 5}
TABLES = {"kind": "tables", "game": "centim", "size": 4}


class Refused(Exception):
    pass


def refusal(ask, *arguments, **named):
    """The status and the code."""
    try:
        answer = ask(*arguments, **named)
    except Refused as error:
        return error.args[:2]
    raise AssertionError(f"not refused: {answer}")


class Device:
    def __init__(self, folder, runner):
        async def started():
            return App(prepare(folder), edition)

        edition = Edition()
        self.clock = edition.clock = ManualClock()
        self.folder, self.run = folder, runner.run
        self.app = self.run(started())

    def ask(self, route, body=None, token=None, is_local=True):
        method, address = route.split(" ", 1)
        path, _, query = address.partition("?")
        content = body.encode() if isinstance(body, str) else body
        content = json.dumps(body).encode() if isinstance(body, dict) else content or b""
        call = Call(self.app, token and holder_of(token), is_local)
        try:
            request = Request(method, f"/api/{path}", dict(parse_qsl(query)), content)
            reply = self.run(ROUTER.answer(call, request))
        except Refusal as error:
            reply = refused(error, "en")
            refused(error, "fr")  # it has its words in both
            raise Refused(reply.status, error.code, error.message()) from error
        return (
            json.loads(reply.content) if reply.media_type == "application/json" else reply.content
        )

    def open_class(self, names=("Léa", "Noé", "Tom"), **keys):
        code = self.ask("POST classes", {"name": "CE1", "guarded": True, **keys})["code"]
        teacher = Teacher(self, code)
        if names:
            teacher.enrol("\n".join(names))
        return teacher

    def set_up(self, pack, token=None, is_local=True):
        made = self.ask("POST tablets", {"pack": pack}, token, is_local)
        return Tablet(self, made["token"], is_local)

    def stored(self):
        return b"".join(path.read_bytes() for path in self.folder.rglob("*") if path.is_file())


@dataclass
class Teacher:
    device: Device
    code: str

    def ask(self, route, body=None):
        method, _, rest = route.partition(" ")
        return self.device.ask(f"{method} classes/{self.code}{rest}", body)

    def enrol(self, text, query=""):
        return self.ask(f"POST /roster?{query}", text)

    def give(self, activity):
        self.ask("PUT /activity", {"activity": activity})

    @property
    def board(self):
        return self.ask("GET")

    @property
    def names(self):
        return [pupil["name"] for pupil in self.board["pupils"]]

    def row(self, name):
        return next(pupil for pupil in self.board["pupils"] if pupil["name"] == name)

    def about(self, name, route, body=None):
        method, _, rest = route.partition(" ")
        return self.ask(f"{method} /pupils/{self.row(name)['id']}{rest}", body)

    def merge(self, name, into):
        self.about(name, "POST /merge", {"into": self.row(into)["id"]})

    def pack(self, pupil=None):
        body = {"homework": True, "pupil": self.row(pupil)["id"]} if pupil else {}
        return self.ask("POST /packs", body)["packs"][0]["text"]

    def tablet(self):
        """On the class's own server, and not on its machine."""
        return self.device.set_up(self.pack(), is_local=False)

    def join(self, name, **keys):
        made = self.device.ask(
            f"POST classes/{self.code}/join", {"name": name, **keys}, None, False
        )
        return Pupil(self.device, made["token"], False)

    def take(self, text):
        return self.device.ask("POST results", text)

    def skills(self, name):
        return next(row for row in self.ask("GET /skills")["pupils"] if row["name"] == name)

    def cell(self, name, skill="doubles"):
        cell = next(cell for cell in self.skills(name)["cells"] if cell["skill"] == skill)
        return cell["tried"], cell["right"], cell["helped"]


@dataclass
class Holder:
    device: Device
    token: str
    is_local: bool

    def ask(self, route, body=None):
        return self.device.ask(route, body, self.token, self.is_local)


class Tablet(Holder):
    @property
    def wall(self):
        return self.ask("GET tablet")

    def sit(self, *names, day=None, pictures=None):
        ids = {pupil["name"]: pupil["id"] for pupil in self.wall["pupils"]}
        pupils = [{"id": ids[name], "pictures": pictures} for name in names]
        token = self.ask("POST tablet/pupils", {"pupils": pupils, "day": day})["token"]
        return Pupil(self.device, token, self.is_local)

    @property
    def parts(self):
        return [part["text"] for part in self.ask("GET tablet/results")["parts"]]

    def take(self, pack):
        return replace(self, token=self.device.set_up(pack, self.token, self.is_local).token)


class Pupil(Holder):
    def attend(self, **keys):
        return self.ask("POST pupil", keys)

    def answer(self, number, answer, **keys):
        return self.ask("POST pupil/answers", {"number": number, "answer": answer, **keys})

    def work(self, marks, **keys):
        """`r` is a right answer, `w` a wrong one, `h` a right one with help, `s` "show me"."""
        questions = self.attend(**keys)["practice"]["questions"]
        for number, (mark, question) in enumerate(zip(marks, questions, strict=False), 1):
            answer = None if mark == "s" else answer_to(question) + (mark == "w")
            self.answer(number, answer, helped=mark == "h")
        return self

    def sight(self):
        return self.ask(f"GET tables/{self.attend()['table']['code']}")

    def leave(self):
        self.ask("DELETE pupil")


def answer_to(question):
    known = sum(term["value"] or 0 for term in question["terms"])
    return question["total"]["value"] - known if question["total"]["value"] else known
