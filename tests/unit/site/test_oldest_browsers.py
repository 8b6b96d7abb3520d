"""Styles and scripts that iOS 16.4 would drop or fail on."""

import re

import pytest
from support.sites import REPO

ASSETS = REPO / "src/rulebinder/site/assets"
TOO_NEW = {
    "css": {
        "alternative text in content": r'content:[^;]*"\s*/\s*"',
        "a style or colour in the text-decoration shorthand": r"text-decoration: *[^; ]+ +[^;! ]",
        "user-select with no prefixed twin": r"(?<!-webkit-user-select: none;\n)^ *user-select",
    },
    "js": {
        "a function of Safari 17": r"withResolvers|\.groupBy|canParse|AbortSignal\.any|checkVisibility",
    },
}


@pytest.mark.parametrize("language", TOO_NEW)
def test_nothing_is_too_new(language):
    files = list((ASSETS / language).rglob(f"*.{language}"))
    found = [
        f"{file.name}: {fault}"
        for file in files
        for fault, pattern in TOO_NEW[language].items()
        if re.search(pattern, file.read_text("utf-8"), re.MULTILINE)
    ]
    assert files and not found
