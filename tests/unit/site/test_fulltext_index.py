"""A page's record for search, and the files that are made from all records."""

import json
import pickle
import random
from itertools import accumulate

import pytest

from rulebinder.site.output.fulltext.index import FOLDER, index_files
from rulebinder.site.output.fulltext.record import search_record
from rulebinder.site.output.fulltext.words import words_of


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The duellist’s MÊLÉE.", "the duellists melee"),
        ("Re-roll 1,000 times", "re roll 1 000 times reroll 1000"),
        ("2d6+1, −2 or 7–9", "2d6 1 2 or 7 9 +1 d6 -2"),
        ("PowerFist l'épée", "powerfist lepee power fist epee"),
        ("敵に1d6", "敵 に 1d6 d6"),
        ("🔥 …", "🔥"),
    ],
)
def test_words_come_in_order_and_then_their_other_spellings(text, words):
    assert words_of(text) == words


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("", ""),
        ("<h1>Name</h1><p>One</p><p>T<em>w</em>o!</p>", "One. Two!"),
        ("<table><tr><th>7</th><td>Hit</td></tr></table>a<br>b", "7 Hit. a b"),
        ("a <div data-search-ignore><div>no</div>no</div> b", "a b"),
        ("a <span data-pagefind-ignore>no</span> b", "a b"),
        ('a <p class="x rb-screen-only">no</p><!-- no --><script>no</script> b', "a b"),
        ("&lt;b&gt; &amp; é", "<b> & é"),
        ('<meta charset="latin-1">é</div></body></html> after', "é after"),
        ("<b>" * 1000 + "deep", "deep"),
    ],
    ids=lambda value: value[:30],
)
def test_the_text_is_what_a_reader_sees(body, text):
    assert search_record("a/", "Name", body).text == text


def test_titles_headings_and_boosted_text_are_kept_apart():
    body = "<h1>Long Name</h1><h2>Part</h2><p hidden data-search-boost>Gist</p><p>Rule</p>"
    record = search_record("a/", "Menu", body)
    assert (record.title_words, record.heading_words) == ("menu long name", "part gist")
    assert record.text_words == "part gist rule"
    assert pickle.loads(pickle.dumps(record)) == record


@pytest.fixture(scope="module")
def records():
    source = random.Random(1)
    words = [f"w{number}" for number in range(2000)]
    texts = (" ".join(source.choices(words, k=100)) for _ in range(600))
    return [search_record(f"g/k/{at}/", f"N{at}", text, "g", "k") for at, text in enumerate(texts)]


def test_the_order_of_records_makes_no_difference(records):
    assert index_files(reversed(records)) == index_files(records)


def test_every_word_is_at_its_place(records):
    files = index_files(records)
    listed = json.loads(files[f"{FOLDER}index.json"])["wordFiles"]
    rows = [row for _, name in listed for row in json.loads(files[f"{FOLDER}words/{name}.json"])]
    placed = sorted((place, word) for word, gaps in rows for place in accumulate(gaps))
    written = " ".join(f"{each.title_words} {each.text_words}" for each in sorted(records))
    assert len(listed) > 5
    assert [word for _, word in placed] == written.split()


def test_a_file_keeps_its_name_only_with_its_bytes_and_most_pages_keep_theirs(records):
    before, after = index_files(records), index_files(records[1:])
    changed = {name for name in before.keys() & after.keys() if before[name] != after[name]}
    assert changed == {f"{FOLDER}index.json"}
    assert len([name for name in after.keys() - before.keys() if "/pages/" in name]) <= 2


def test_a_site_with_no_pages_has_an_index():
    assert list(index_files([])) == [f"{FOLDER}index.json"]
