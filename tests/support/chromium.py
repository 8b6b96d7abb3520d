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
    """The whole browser: the Chromium on PATH, or else Playwright's own."""
    return playwright.chromium.launch(executable_path=on_path(), channel="chromium", args=QUIET)


def launch_profile(playwright, folder, *args):
    """The whole browser, with its caches on disk."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=on_path(), channel="chromium", args=[*QUIET, *args]
    )


def launch_shell(playwright):
    """Chromium without its windows, which opens a page in a third of the time."""
    path = shutil.which("chromium-headless-shell") or on_path()
    # A test is over before optimising Pyodide's WebAssembly would pay.
    args = [*QUIET, "--js-flags=--liftoff-only"]
    return playwright.chromium.launch(executable_path=path, args=args)
