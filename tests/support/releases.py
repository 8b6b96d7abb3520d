"""Reading what a release made. tests/releases/README.md lists it."""

import json
from pathlib import Path

FORMAT_1 = Path(__file__).resolve().parents[1] / "releases" / "format-1"


def recorded(name):
    return json.loads((FORMAT_1 / f"{name}.json").read_bytes())


def as_released(now, released):
    """`now` without the keys that later releases have added."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: as_released(now[key], released[key]) for key in released if key in now}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(as_released, now, released))
    return now
