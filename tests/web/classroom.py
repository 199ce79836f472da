"""A teacher and her pupils at their screens, and two whole lessons, for either edition."""

import csv
import re
from collections import Counter
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

FIRST_NAMES = re.findall(
    r"\S+",
    "Adam Alba Anaïs Chloé Côme Éden Élio Gabin Inès Jade Jean-Noël Lina Louis Maël Maya "
    "Mohamed Nina Noé Rose Sacha Tom Yanis Zoé Léon",
)
# As the teacher's list has them, and as the class is to know them.
CHILDREN = [*((first, "QUILLARD") for first in FIRST_NAMES), ("Léa", "MARTIN"), ("Léa", "DUVAL")]
NAMES = [*FIRST_NAMES, "Léa M.", "Léa D."]
ONDE = "Nom élève;Nom d'usage élève;Prénom élève;Date naissance;Libellé classe\r\n" + "".join(
    f"{last};;{first};2019-03-14;{group}\r\n"
    for group, children in (("CE1 A", CHILDREN), ("CM2", [("Hector", "ZIMMER")]))
    for first, last in children
)
PASTED = "\n".join(f"{last} {first}" for first, last in CHILDREN)

DOUBLES, TENS = "Doubles", "Ajouter des dizaines"
TABLETS = 6


def give_file(screen, button, name, content, kind="text/plain"):
    with screen.page.expect_file_chooser() as chooser:
        screen.press(button)
    chooser.value.set_files({"name": name, "mimeType": kind, "buffer": content})


def downloaded(screen, button):
    with screen.page.expect_download() as download:
        screen.press(button)
    return download.value.path().read_bytes()


def close_dialog(screen):
    screen.press("Fermer")
    expect(screen.page.locator("dialog")).to_have_count(0)


def open_tab(teacher, name):
    tab = teacher.page.locator(".class-tabs").get_by_role("button", name=name)
    teacher.press(tab)
    expect(tab).to_have_attribute("aria-current", "page")


def open_class(teacher, names=None):
    """From the list of classes. With `names`, they are pasted and kept."""
    teacher.press("Ouvrir la classe")
    teacher.page.locator(".class-tabs").wait_for()
    if names:
        teacher.page.locator("textarea").fill(names)
        keep_list(teacher)
    return teacher.page.url.split("#/teach/")[1]


def open_pupil(teacher, name):
    teacher.press(teacher.page.get_by_title(f"Gérer {name}"))


def keep_list(teacher):
    teacher.press(re.compile("^Garder"))
    expect(teacher.page.locator(".roster")).to_have_count(0)


def start_activity(teacher, kind, **menus):
    labels = {"skill": "Compétence", "count": "Nombre de questions", "size": "Élèves par table"}
    teacher.press("Autre activité")
    teacher.press(kind)
    for name, value in menus.items():
        teacher.page.locator("dialog").get_by_label(labels[name]).select_option(str(value))
    teacher.press("Lancer l’activité")
    expect(teacher.button("Lancer l’activité")).to_have_count(0)


def sit(tablet, name):
    tablet.press(tablet.page.locator(".faces").get_by_role("button", name=name, exact=True))


def right_answer(screen):
    """Worked out from the cards on show."""
    sum_ = screen.page.locator(".asking .card-sum").get_attribute("aria-label")
    terms, total = ([int(n) for n in re.findall(r"\d+", side)] for side in sum_.split("="))
    return total[0] - sum(terms) if total else sum(terms)


def answer(screen, how):
    """`right`, `wrong` at first, or `helped`."""
    right = right_answer(screen)
    if how == "wrong":
        type_number(screen, right + 1)
        screen.page.locator(".saying[data-tone=nudge]").wait_for()
    if how == "helped":
        screen.press("Montre-moi")
    else:
        type_number(screen, right)
    screen.button("Continuer").wait_for()


def type_number(screen, number):
    field = screen.page.locator(".keypad input")
    field.fill(str(number))
    field.press("Enter")


class TwoLessons:
    """Keeps its own account of what each child did, on which day."""

    def __init__(self, teacher, tablets):
        self.teacher, self.tablets = teacher, tablets
        # A server believes a tablet's date within a day, even if midnight passes meanwhile.
        noon = datetime.now(UTC).replace(hour=12)
        self.moments = [noon, noon + timedelta(days=1)]
        self.done = Counter()

    def first(self, hand_out):
        """One double each, and the tablet goes to the next."""
        start_activity(self.teacher, "Un entraînement", skill="doubles", count=1)
        hand_out()
        for tablet, name in self._turns(lesson=0, skill=DOUBLES):
            tablet.press("Continuer")
            expect(tablet.page.locator("h1")).to_contain_text(f"Bravo, {name}")
            tablet.press("Au suivant\u00a0!")

    def second(self, hand_out):
        """A ready lesson, on other tablets, of which each has time for one question."""
        self.teacher.press("Lancer la séance 3")
        expect(self.teacher.page.locator(".panel-now")).to_contain_text(TENS)
        hand_out()
        for tablet, _ in self._turns(lesson=1, skill=TENS):
            tablet.press("Ce n’est pas moi")

    def _turns(self, lesson, skill):
        for tablet in self.tablets:
            tablet.page.clock.set_fixed_time(self.moments[lesson])
            expect(tablet.page.locator(".face-tile")).to_have_count(len(NAMES))
        for place, name in enumerate(NAMES):
            tablet = self.tablets[(place + lesson) % len(self.tablets)]
            how = ("right", "wrong", "right", "helped", "right")[place * (1 + 2 * lesson) % 5]
            sit(tablet, name)
            expect(tablet.page.locator(".name-tag bdi")).to_have_text(name)
            answer(tablet, how)
            self.done[name, self.moments[lesson].date().isoformat(), skill, how] += 1
            yield tablet, name
        for tablet in self.tablets:
            tablet.page.locator(".faces").wait_for()

    def assert_results(self):
        expected = {
            (name, day, skill): (1, int(how == "right"), int(how == "helped"))
            for name, day, skill, how in self.done
        }
        assert len(expected) == 2 * len(NAMES)
        by_skill = {(name, skill): marks for (name, _, skill), marks in expected.items()}
        open_tab(self.teacher, "Résultats")
        assert self._grid() == {key: f"{marks[1]}/{marks[0]}" for key, marks in by_skill.items()}

        _, *days = self._sheet("Exporter jour par jour (CSV)")
        assert sorted(days) == sorted(
            [name, "", day, skill, *map(str, marks)]
            for (name, day, skill), marks in expected.items()
        )
        headings, *rows = self._sheet("Exporter la grille (CSV)")
        starts = {s: [h.startswith(s) for h in headings].index(True) for s in (DOUBLES, TENS)}
        assert by_skill == {
            (row[0], skill): tuple(map(int, row[start : start + 3]))
            for row in rows
            for skill, start in starts.items()
        }

    def _grid(self):
        """Every cell that is not empty."""
        headings, *rows = self.teacher.page.locator(".skill-grid tr").evaluate_all(
            "rows => rows.map(row => [...row.cells].map(cell => cell.firstChild.textContent))"
        )
        return {
            (row[0], skill): cell
            for row in rows
            for skill, cell in zip(headings[1:], row[1:], strict=True)
            if cell != "–"
        }

    def _sheet(self, button):
        lines = downloaded(self.teacher, button).decode("utf-8-sig").splitlines()
        return list(csv.reader(lines, delimiter=";"))
