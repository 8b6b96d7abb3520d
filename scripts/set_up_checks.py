"""Installs what the tests need besides Python packages: Chromium, WebKit, axe-core and Pyodide."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

from rulebinder.site.runtime.pyodide import pyodide_folder

ROOT = Path(__file__).resolve().parents[1]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
AXE_SHA256 = "29348999450cdf2849a8e70b7912fc2da85a849da39c0d0d5394f51d4a9ed95c"


def install_with_apt(packages: list[str]) -> None:
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    sudo = ["sudo"] if os.geteuid() else []
    for words in (["update"], ["install", "-y", *packages]):
        subprocess.run([*sudo, *apt, *words], check=True)


def install_chromium() -> None:
    release = Path("/etc/os-release")
    # Ubuntu has apt-get too, but its Chromium is a snap.
    has_apt = release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0
    packages = ["chromium", "chromium-headless-shell"]
    if has_apt and not all(map(shutil.which, packages)):
        install_with_apt(packages)
    elif not any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))):
        install = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
        subprocess.run(install, check=True)


def install_webkit() -> None:
    if all(map(shutil.which, ("WebKitWebDriver", "xvfb-run", "xauth"))):
        return
    if shutil.which("apt-get"):
        install_with_apt(["webkit2gtk-driver", "xvfb", "xauth"])
    else:
        print("tests/browser/test_webkit.py will fail: it needs WebKitWebDriver and xvfb-run.")


def install_axe() -> None:
    if AXE.exists() and hashlib.sha256(AXE.read_bytes()).hexdigest() == AXE_SHA256:
        return
    if npm := shutil.which("npm"):
        subprocess.run([npm, "install", "--no-audit", "--no-fund"], check=True, cwd=ROOT)
        return
    version = json.loads((ROOT / "package.json").read_text())["devDependencies"]["axe-core"]
    with urlopen(f"https://cdn.jsdelivr.net/npm/axe-core@{version}/axe.min.js") as reply:
        script = reply.read()
    if hashlib.sha256(script).hexdigest() != AXE_SHA256:
        sys.exit("The downloaded axe-core is not the pinned one.")
    AXE.parent.mkdir(parents=True, exist_ok=True)
    AXE.write_bytes(script)


if __name__ == "__main__":
    install_chromium()
    install_webkit()
    install_axe()
    pyodide_folder()
