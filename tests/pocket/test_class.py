"""A class with no network: its list goes out, and its results come back, as QR codes."""

import base64

import pytest
from playwright.sync_api import expect

from tests.web import classroom
from tests.web.browser import TABLET
from tests.web.classroom import close_dialog, downloaded, give_file

OPEN = "Ouvrir une photo ou un fichier"
# A camera that sees this picture, a little askew.
CAMERA = """async (picture) => {
  const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
  const seen = await createImageBitmap(new Blob([bytes]));
  const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 960 });
  const pen = canvas.getContext("2d");
  pen.setTransform(0.98, 0.1, -0.1, 0.98, 0, -60);
  setInterval(() => pen.drawImage(seen, 0, 0), 100);
  navigator.mediaDevices.getUserMedia = async () => (window.filming = canvas.captureStream());
}"""


def photograph(device):
    """The whole screen, once it shows a code."""
    device.page.locator("dialog .qr path").wait_for()
    device.at_rest()
    return device.page.screenshot()


def scan(device, picture):
    give_file(device, OPEN, "photo.png", picture, "image/png")


def fetch_results(tablet, as_file=False):
    tablet.press("Pour l’adulte")
    tablet.press("Envoyer les résultats")
    results = downloaded(tablet, "Enregistrer le fichier") if as_file else photograph(tablet)
    close_dialog(tablet)
    return results


@pytest.mark.slow
def test_26_pupils_share_six_tablets_over_two_lessons_with_the_network_off(devices, built):
    teacher = devices().visit()
    teacher.page.locator(".offline-ready").wait_for(state="attached")
    teacher.context.set_offline(True)
    teacher.visit("teach").page.reload()
    tablets = []
    for _ in range(classroom.TABLETS):
        tablets.append(devices((built / "tablee.html").as_uri(), size=TABLET, by="touch"))
        tablets[-1].context.set_offline(True)
        tablets[-1].visit("teach")
    classroom.open_class(teacher, classroom.PASTED)
    lessons = classroom.TwoLessons(teacher, tablets)

    def hand_out(*presses):
        code = photograph(teacher)
        close_dialog(teacher)
        for tablet in tablets:
            if tablet is tablets[0]:
                tablet.page.evaluate(CAMERA, base64.b64encode(code).decode())
            for button in presses:
                tablet.press(button)
            if tablet is not tablets[0]:
                scan(tablet, code)
            expect(tablet.page.locator("dialog")).to_have_count(0)
        assert not tablets[0].page.evaluate("filming.active")

    lessons.first(lambda: hand_out("Scanner le code"))
    early = [fetch_results(tablet) for tablet in tablets[:2]]
    lessons.second(lambda: hand_out("Pour l’adulte", "Scanner une nouvelle activité"))
    late = [fetch_results(tablet) for tablet in tablets[:-1]]
    file = fetch_results(tablets[-1], as_file=True)

    # One comes in order, one too late, and one twice.
    teacher.press("Relever les résultats")
    news = teacher.page.locator(".news .good")
    for count, picture in enumerate([early[0], *late, early[1], late[2]], 1):
        scan(teacher, picture)
        expect(news).to_have_count(count)
    give_file(teacher, OPEN, "résultats.txt", file)
    expect(news).to_contain_text(["Reçu", "Rien de nouveau", "Rien de nouveau", *["Reçu"] * 6])
    close_dialog(teacher)
    lessons.assert_results()


@pytest.mark.slow
def test_a_homework_link_opens_one_childs_work_and_leaves_no_name_in_the_address(devices):
    teacher, home = devices().visit("teach"), devices()
    classroom.open_class(teacher, "Léa\nNoé")
    classroom.open_tab(teacher, "Élèves")
    classroom.open_pupil(teacher, "Noé")
    teacher.press("Son lien pour la maison")
    link = teacher.page.get_by_label("Lien", exact=True).input_value()
    assert link.startswith(f"{teacher.url}#/pack/")
    home.page.goto(link)
    classroom.answer(home, "right")
    assert "pack" not in home.page.url
    home.press("Ce n’est pas moi")
    expect(home.page.locator(".face-tile")).to_have_text(["Noé"])

    home.press("Pour l’adulte")
    home.press("Scanner une nouvelle activité")
    scan(home, home.page.screenshot())
    give_file(home, OPEN, "liste.txt", b"<img src=x onerror=alert(1)>")
    expect(home.page.locator(".news li:not(.good)")).to_have_count(2)
    expect(home.page.locator(".news")).to_contain_text("Aucun code QR lisible dans photo.png")
    home.assert_accessible()
    home.assert_fits_everywhere()
