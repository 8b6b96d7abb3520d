"""Starting a Chromium that talks to nothing but the pages it is given."""

import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    """Uses the Chromium on PATH, or else Playwright's own."""
    return playwright.chromium.launch(executable_path=on_path(), args=QUIET)
