"""Programs written against a release still run."""

import inspect
import json
import shutil
from importlib import import_module

import pytest
from support.releases import FORMAT_1, as_released, recorded

NAMES = recorded("names")


@pytest.mark.parametrize("case", recorded("commands"), ids=lambda case: " ".join(case["words"]))
def test_a_command_prints_the_same_json(cli, tmp_path, case):
    root = shutil.copytree(FORMAT_1 / "site", tmp_path / "site")
    for path, text in case["files"].items():
        (root / path).write_text(text, "utf-8")
    done = cli(*case["words"], cwd=root)
    assert done.returncode == case["exit"], done.stderr
    assert as_released(json.loads(done.stdout), case["json"]) == case["json"]


@pytest.mark.parametrize("command", NAMES["flags"])
def test_a_command_has_its_flags(cli, command):
    done = cli(command, "--help")
    assert done.returncode == 0
    assert set(NAMES["flags"][command]) <= set(done.stdout.replace(",", " ").split())


def public(name):
    _, package, *path = name.split(".")
    found = import_module(f"rulebinder.{package}")
    for part in path:
        found = getattr(found, part)
    return found


def test_every_public_name_is_there():
    assert all(public(name) is not None for name in NAMES["names"])


@pytest.mark.parametrize("name", NAMES["parameters"])
def test_a_call_takes_the_same_arguments(name):
    """A later parameter comes after the released ones, and is optional."""
    released = NAMES["parameters"][name]
    now = list(inspect.signature(public(name)).parameters.values())
    listed = [[each.name, each.kind.name] for each in now]
    by_position = [each[:2] for each in released if "POSITIONAL" in each[1]]
    assert listed[: len(by_position)] == by_position
    assert all(each[:2] in listed for each in released)
    needed = {each.name for each in now if each.default is each.empty}
    assert needed <= {parameter for parameter, _, is_needed in released if is_needed}
