"""Each kind of mistake gives one message. `mistakes.txt` holds the files, and then the message."""

import re
from pathlib import Path

import pytest

from rulebinder.content import load
from rulebinder.content.report import as_text
from rulebinder.render.entry.renderer import macro_problems

SOUND = {
    "content/g/game.yaml": "name: G\nvalues:\n  sharp: {name: Sharp, default: 0}\n",
    "content/g/feat/parry.yaml": "name: Parry\ntext: Turn a blow.\n",
}


def sections(marker, text):
    parts = re.split(rf"^{marker} (.*)\n", text, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


CASES = sections("###", Path(__file__).with_name("mistakes.txt").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES)
def test_a_mistake_gives_its_one_message(make_site, case):
    files = sections(">>>", CASES[case])
    message = files.pop("message")
    catalog = load(make_site(SOUND | files))
    problems = catalog.problems or macro_problems(catalog)
    assert as_text(problems, catalog.root) == message.strip()
    assert len(problems) == 1
