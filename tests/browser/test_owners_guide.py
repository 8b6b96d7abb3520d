"""The guide to making your own game, followed word for word."""

import re
import shlex

import docx
from playwright.sync_api import expect
from support.browsing import fill_in, follow, press
from support.guides import steps_of
from support.importing import as_xlsx
from support.sites import write_files


def bring_files(folder):
    document = docx.Document()
    for heading, text in {"Parry": "Roll 1d6.", "Rest": "Sleep."}.items():
        document.add_heading(heading, 1)
        document.add_paragraph(text)
    document.save(folder / "rules.docx")
    spells = [["Name", "Level", "Range", "Effect"], ["Mend", 1, "Touch", "Heal 1d8."]]
    finds = [["d4", "Find"], ["1-3", "Mud"], [4, "Gold"]]
    write_files(folder, {"spells.xlsx": as_xlsx({"Spells": spells, "Finds": finds})})


def test_the_owners_guide_gives_a_working_site(cli, tmp_path, build, serve, page):
    bring_files(root := tmp_path)
    for path, text in steps_of("owners.md"):
        if path:
            write_files(root, {path: text})
            continue
        for words in map(shlex.split, text.splitlines()):
            if words[0] == "cd":
                root /= words[1]
            elif words[0] == "rulebinder" and words[1] != "serve":
                done = cli(*words[1:], cwd=root)
                assert done.returncode == 0, done.stdout + done.stderr
    spell = root / "content/embers/spell/cinder-dart.yaml"
    spell.write_text(re.sub("# (circle|damage):", r"\1:", spell.read_text("utf-8")), "utf-8")

    url = serve(build(root)).url
    page.goto(f"{url}my-rules/table/finds/")
    press(page, "Roll d4")
    expect(page.locator(".rb-result")).to_contain_text(re.compile("Mud|Gold"))
    page.goto(f"{url}my-rules/spell/mend/")
    expect(page.locator(".rb-entry").get_by_role("button", name="Roll 1d8")).to_be_visible()
    page.goto(f"{url}embers/move/read-the-ashes/")
    # 2d6 + 1 makes 10 on 10 of its 36 rolls.
    expect(page.locator(".rb-outcomes .rb-chance").last).to_have_text("27.8%")
    follow(page, f"{url}embers/rule/burning/")
    press(page, "Roll a turn")
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    follow(page, f"{url}embers/builder/")
    fill_in(page.locator(".rb-builder"), {"wits": 3})
    for button in ("Choose Spells", "Add Cinder Dart", "Done", "Play", "Use Cinder Dart"):
        press(page, button)
    expect(page.get_by_role("dialog")).to_contain_text("Sparks 3 → 2")
    press(page, "Close")
    press(page, "Roll Read the Ashes")
    expect(page.get_by_role("dialog")).to_contain_text("2d6 + 3")
    press(page, "Close")
    page.keyboard.press("/")
    page.keyboard.insert_text("cindr dart")
    page.get_by_label("Search results").get_by_role("link").first.click()
    expect(page.locator(".rb-entry").get_by_role("button", name="Roll 1d6")).to_be_visible()
