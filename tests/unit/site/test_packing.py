from rulebinder.site.theme.packing import trimmed, with_every_import


def test_trimming_keeps_the_code_and_its_line_numbers():
    source = b"""// A comment.
/**
 * Another.
 */
  const glob = "a/*"; // stays
  /* stays */ run("https://example.org/*/"); /* stays */
"""
    assert trimmed(source).split(b"\n") == [
        *[b""] * 4,
        b'const glob = "a/*"; // stays',
        b'/* stays */ run("https://example.org/*/"); /* stays */',
        b"",
    ]


def test_an_entry_script_names_all_that_it_needs_at_the_start():
    scripts = {
        "js/main.js": b'import { a } from "./a/index.js";\nimport("./later.js");\n',
        "js/a/index.js": b'import {\nb,\n} from "../b.js";\nimport "./c.js";\n',
        "js/a/c.js": b'import { b } from "../b.js";\n',
        "js/b.js": b"",
    }
    added = b'import "./a/index.js";\nimport "./b.js";\nimport "./a/c.js";\n'
    assert with_every_import("js/main.js", scripts) == scripts["js/main.js"] + added
