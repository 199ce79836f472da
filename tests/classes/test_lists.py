"""Class lists as teachers have them."""

import io
import random
import zipfile
from contextlib import suppress

import pytest

from tablee.app.classes.lists import Wishes, read_list
from tablee.core.errors import Refusal

CLASS = [
    ("Léa", "Dupont"),
    ("Noé", "Martin"),
    ("Jean-Baptiste", "de La Fontaine"),
    ("N'Golo", "Kanté"),
    ("Marie Lou", "Le Gall"),
    ("Maëlys", "Ben Saïd"),
    ("Kylano", "Zerbib"),
    ("Éloïse", "Petit-Roux"),
]
FIRST_NAMES = [first for first, _ in CLASS]
ONDE_HEADINGS = (
    "Nom élève;Nom d'usage élève;Prénom élève;Date naissance;Sexe;INE;Adresse1;Cp1;Commune1;"
    "Cycle;Niveau;Libellé classe;Identifiant classe"
)


def lines(form, heading=None, between="\n"):
    rows = [form.format(first=f, last=s, LAST=s.upper(), n=n) for n, (f, s) in enumerate(CLASS, 1)]
    return between.join([heading, *rows] if heading else rows)


def onde(pupils=CLASS, classroom="CE1 A"):
    return "".join(
        f'{last.upper()};;{first};2019-03-{n + 1:02};F;0{n}AB;"{n} rue des Lilas";75011;Paris;'
        f"CYCLE II;CE1;{classroom};4711\r\n"
        for n, (first, last) in enumerate(pupils)
    )


def read(file, **wishes):
    content = file if isinstance(file, bytes) else file.encode()
    return [child.first for child in read_list(content, Wishes(**wishes))[0]]


def refusal_of(file, **wishes):
    with pytest.raises(Refusal) as caught:
        read(file, **wishes)
    return caught.value


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return file.getvalue()


def xlsx(sheets, prologue=""):
    texts, members = [], {}
    for number, rows in enumerate(sheets.values(), 1):
        body = ""
        for line, row in enumerate(rows, 2):
            cells = (
                f'<c r="{"BCDE"[at]}{line}" t="s"><v>{len(texts) + at}</v></c>'
                for at in range(len(row))
            )
            body += f'<row r="{line}">{"".join(cells)}</row>'
            texts += row
        members[f"xl/worksheets/{number}.xml"] = f"<worksheet>{body}</worksheet>"
    listed = "".join(f'<sheet name="{name}" r:id="r{n}"/>' for n, name in enumerate(sheets, 1))
    links = (f'<Relationship Id="r{n}" Target="worksheets/{n}.xml"/>' for n in (1, 2))
    runs = "".join(f"<si><r><t>{text[:2]}</t></r><r><t>{text[2:]}</t></r></si>" for text in texts)
    members["xl/workbook.xml"] = f"<workbook>{listed}</workbook>"
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{''.join(links)}</Relationships>"
    return zipped(members | {"xl/sharedStrings.xml": f"{prologue}<sst>{runs}</sst>"})


def ods(rows):
    blank = '<table:table-cell table:number-columns-repeated="16000"/>'
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, row))}{blank}</table:table-row>"
        for row in rows
    )
    rest = f'<table:table-row table:number-rows-repeated="1048000">{blank}</table:table-row>'
    return zipped({"content.xml": f'<table:table table:name="A">{body}{rest}</table:table>'})


TABLE = [("Nom", "Prénom"), *((last, first) for first, last in CLASS)]
WORD_ROWS = lines("<w:tr><w:tc><w:p>{LAST}</w:p></w:tc><w:tc><w:p>{first}</w:p></w:tc></w:tr>")
FORMS = {
    "first names": lines("{first}"),
    "spaced out": lines(" {first}\u00a0", between="\r\r"),
    "one line of commas": lines("{first}", between=", "),
    "a sentence": "Mes élèves : "
    + " et ".join(lines("{first}", between=", ").rsplit(", ", 1))
    + ".",
    "lines of commas": "Léa, Noé, Jean-Baptiste,\nN'Golo, Marie Lou, Maëlys,\nKylano, Éloïse",
    "a row of a spreadsheet": lines("{first}", between="\t"),
    "whole names on one line": lines("{first} {last}", between=", "),
    "whole names between semicolons": lines("{last}, {first}", between="; "),
    "numbered": lines("{n}. {first}", "Liste des élèves"),
    "bullets": lines("• {first}", "CE1 de Mme Durand"),
    "an unknown title": lines("{first}", "Les Tilleuls\n"),
    "a total": lines("{first}") + "\n\nTotal : 8",
    "remarks": lines("{first} (CE1)"),
    "DUPONT Léa": lines("{LAST} {first}"),
    "Léa DUPONT": lines("{n}) {first} {LAST}"),
    "Léa Dupont": lines("{first} {last}"),
    "Dupont Léa": lines("{last} {first}"),
    "Dupont, Léa": lines("{last}, {first}"),
    "quoted": lines('"{last}, {first}"', "Élève"),
    "all in capitals": lines("{last} {first}").upper(),
    "in lower case": lines("{first} {last}").lower(),
    "copied from a PDF": lines("{n} {LAST} {first} 12/03/2019 F", "N° Nom Prénom Né(e) le Sexe"),
    "under one heading": lines("{last} {first}", "NOM Prénom"),
    "under Nom": lines("{first} {last}\t12/03/2019", "Nom\tNé le"),
    "under Prénom": lines("{first}", "Prénom"),
    "tabs": lines("{n}\t{last}\t{first}\tF"),
    "no headings": lines("{first};{last};12/03/2019;CE1;{n} rue des Lilas"),
    "English": lines("{first},{last},a@b.org", "First name,Last name,Email"),
    "titles above": lines("{LAST};{first}", "École Jules Ferry;\nAnnée 2026;\n;\nNom;Prénom"),
    "sep": lines("{LAST}:{first}", "sep=:\nNom:Prénom"),
    "with parents": lines("Paul;{LAST};{first}", "Prénom responsable;Nom élève;Prénom élève"),
    "a row for each parent": ONDE_HEADINGS + "\n" + onde() + onde(),
    "a quote left open": lines("{LAST};{first}", 'Nom;Prénom;"Notes'),
    "saved in one column": lines('"{LAST};{first}"', '"Nom;Prénom"'),
    "across": "\n".join(map(";".join, zip(*TABLE, strict=True))),
    "saved twice": lines("{first}").encode().decode("cp1252"),
    "xlsx": xlsx({"CE1": TABLE, "Notes": [("Sortie au musée",)]}),
    "ods": ods(TABLE),
    "docx": zipped({"word/document.xml": f"<w:body><w:p>Ma classe</w:p>{WORD_ROWS}</w:body>"}),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_list_is_read_however_it_is_laid_out(form):
    assert read(FORMS[form]) == FIRST_NAMES


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman"]
)
def test_a_list_is_read_however_it_is_encoded(encoding):
    assert read(f"{ONDE_HEADINGS}\r\n{onde()}".encode(encoding)) == FIRST_NAMES
    assert read("Zoé\rN’Golo".encode(encoding)) == ["Zoé", "N’Golo"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Léa", ["Léa"]),
        ("Léa, Noé", ["Léa", "Noé"]),
        ("Dupont, Léa", ["Léa"]),
        ("Martin, Léa", ["Léa"]),
        ("DUPONT;Léa;12/03/2019", ["Léa"]),
        ("Léa Dupont", ["Léa"]),
        ("Léa Noé Tom Inès", ["Léa", "Noé", "Tom", "Inès"]),
        ("Léa Dupont\nMartin Noé", ["Léa", "Noé"]),
        ("Léa Martin\nLéa Dupont\nTom\nZoé\nInès", ["Léa", "Léa", "Tom", "Zoé", "Inès"]),
        ("Léa M.\nLéa D\nTom", ["Léa", "Léa", "Tom"]),
        ("Léa Dupont ULIS\nTom Le GALL\nBen ROY\nZoé Roy-PETIT", ["Léa", "Tom", "Ben", "Zoé"]),
        ("Martin\nThomas\nRobin", ["Martin", "Thomas", "Robin"]),
        ("Nom\nLéa\nTom", ["Léa", "Tom"]),
        ("Nom;Prénom\nMAITRESSE;Léa\nCLASSE;Tom", ["Léa", "Tom"]),
        ("Léa Lécole\nTom Page\nZoé Monsieur", ["Léa", "Tom", "Zoé"]),
        ("ليلى\n明\nОля", ["ليلى", "明", "Оля"]),
        ("Le\u0301a\u200b\n'Tom\n=1+1", ["Léa", "Tom"]),
    ],
)
def test_short_and_odd_lists(text, names):
    assert read(text) == names


@pytest.mark.parametrize(
    "file",
    [
        f"{ONDE_HEADINGS}\n{onde(CLASS[:3], 'CP')}{onde(CLASS[3:], 'CE1 A')}",
        "\n".join(["CP", *FIRST_NAMES[:3], "", "CE1 A :", *FIRST_NAMES[3:]]),
        xlsx({"CP": TABLE[:4], "CE1 A": [TABLE[0], *TABLE[4:]]}),
    ],
    ids=["a column", "titles", "sheets"],
)
def test_several_classes_ask_which(file):
    asked = refusal_of(file).to_json()
    assert (asked["code"], asked["parameter"]) == ("several_classes", "class")
    assert [choice["value"] for choice in asked["choices"]] == ["CP", "CE1 A", "*"]
    assert read(file, classroom="ce1 a") == FIRST_NAMES[3:]
    assert read(file, classroom="*") == FIRST_NAMES
    assert refusal_of(file, classroom="CM2").code == "several_classes"


@pytest.mark.parametrize(
    ("text", "parameter", "value", "names"),
    [
        ("Martin Thomas\nZerbib Kylano", "order", "last_first", ["Thomas", "Kylano"]),
        ("Martin;Thomas\nZerbib;Kylano", "column", "2", ["Thomas", "Kylano"]),
        ("Léa\tNoé\nTom\tZoé", "column", "*", ["Léa", "Noé", "Tom", "Zoé"]),
        ("Léa, Kylano", "column", "*", ["Léa", "Kylano"]),
        ("Dupont\nDurand\nZerbib", "column", "1", ["Dupont", "Durand", "Zerbib"]),
    ],
)
def test_an_ambiguous_list_says_why_without_a_name_and_can_be_settled(
    text, parameter, value, names
):
    asked = refusal_of(text).to_json("fr")
    assert (asked["code"], asked["parameter"]) == ("ambiguous", parameter)
    assert value in [choice["value"] for choice in asked["choices"]]
    assert not any(name in str(asked) for name in (*names, "Zerbib"))
    assert read(text, **{parameter: value}) == names


def test_the_export_of_a_very_large_school_is_within_the_limits():
    school = "".join(onde(CLASS, f"CE1 {number}") for number in range(2000 // len(CLASS)))
    assert read(f"{ONDE_HEADINGS}\n{school}", classroom="CE1 7") == FIRST_NAMES


def test_the_lines_that_held_no_pupil_are_named():
    assert read_list("Liste\nLéa\n\n???\nTom".encode(), Wishes())[1] == [1, 4]


REPEATED = (
    '<table-row number-rows-repeated="4"><table-cell number-columns-repeated="128">'
    f"{'a' * 200}</table-cell></table-row>"
)
REFUSED = {
    "empty": (b"", "no_names"),
    "headings alone": (ONDE_HEADINGS, "no_names"),
    "numbers": ("1;2\n3;4", "no_names"),
    "binary": (bytes(range(256)) + bytes(8) + b"\xff", "not_a_list"),
    "PDF": (b"%PDF-1.7 Lea", "not_a_list"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1", "not_a_list"),
    "HTML": ("<html><td>DUPONT</td>", "not_a_list"),
    "slides": (zipped({"ppt/presentation.xml": "<p/>"}), "not_a_list"),
    "cut short": (FORMS["xlsx"][:-40], "not_a_list"),
    "a DOCTYPE": (xlsx({"A": TABLE}, '<!DOCTYPE sst [<!ENTITY a "b">]>'), "not_a_list"),
    "swollen": (zipped({"content.xml": " " * 7_000_000}), "too_large"),
    "long": ("Léa\n" * 5001, "too_large"),
    "wordy": (("Léa " * 300 + "\n") * 300, "too_large"),
    "many names to a line": (("Léa," * 100 + "\n") * 60, "too_large"),
    "long in all its sheets": (xlsx({name: [("Léa",)] * 3000 for name in "AB"}), "too_large"),
    "one cell repeated": (zipped({"content.xml": f"<table>{REPEATED * 20}</table>"}), "too_large"),
    "a whole school": ("Léa\n" * 61, "class_full"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_no_list_is_refused_with_its_cause(case):
    file, code = REFUSED[case]
    assert refusal_of(file).code == code


def test_any_text_is_read_or_refused():
    pieces = ["Léa", "DUPONT", "Nom", "Prénom", "classe", "CE1", "M.", "de", "12", "\u0301", "ß"]
    pieces += [*" ,;\t\n\n\"'.-:(", "sep=", " et ", "Jean"]
    dice = random.Random(1)
    for _ in range(3000):
        text = "".join(dice.choices(pieces, k=dice.randrange(1, 14)))
        wishes = dice.choice([{}, {}, {"column": "2"}, {"order": "last_first"}])
        with suppress(Refusal):
            assert all(
                0 < len(name) <= 24 and name[0].isalpha() for name in read(text, **wishes)
            ), text
