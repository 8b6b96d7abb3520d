"""Builds in files and links."""

import base64
import zlib

import pytest
from support.playing import ruleset_of

from rulebinder.play.builder.saved import Build, BuildError, read_file, read_link, write_link

RULESET = ruleset_of(
    {
        "id": "g",
        "name": "G",
        "entries": {"g/feat/new": {"name": "New"}},
        "formerly": {"g/feat/new": ["g/feat/old"]},
    }
)
FORMAT_1 = b'{"format":1,"game":"g","name":"Ash","notes":"","inputs":{"feats":["g/feat/old"]},"trackers":{"g/feat/old":-1}}'
RENAMED = Build("Ash", "", {"feats": ["g/feat/new"]}, {"g/feat/new": -1})


def link_of(content):
    return "#v=1&build=" + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def test_format_1_opens_and_follows_formerly():
    assert read_file(RULESET, FORMAT_1) == RENAMED
    assert read_link(RULESET, link_of(FORMAT_1)) == RENAMED


def test_a_link_survives_a_chat_apps_full_stop_but_no_cut():
    link = write_link(RULESET, RENAMED)
    assert read_link(RULESET, f"{link}.") == RENAMED
    for length in range(len(link)):
        with pytest.raises(BuildError):
            read_link(RULESET, link[:length])


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (b" " * 10_000_000, "100,000 bytes"),
        (b'{"format":1,"game":"g","inputs":{"a":' + b"[" * 20 + b"]" * 20 + b"}}", "8 levels"),
    ],
    ids=["size", "depth"],
)
def test_a_build_past_a_limit_is_refused(content, limit):
    with pytest.raises(BuildError, match=limit):
        read_link(RULESET, link_of(content))
