"""Turns a source's links into links between entries. One that leads nowhere keeps its words."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from rulebinder.content.linking.index import Index
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.files import is_image
from rulebinder.importing import secrets
from rulebinder.importing.drafts import Draft, Source
from rulebinder.importing.masks import Masks
from rulebinder.importing.report import Report
from rulebinder.importing.text.images import FOLDER, Images, Unusable
from rulebinder.importing.text.whole import kept_whole
from rulebinder.model.names import fold

COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|(?<![\d%])%%.+?%%", re.DOTALL)
_WIKI = re.compile(r"(?<!\\)(!?)\[\[([^\[\]\n]{1,400})\]\]")
_ADDRESS = r"<[^<>\n]*>|(?:[^()\s]|\([^()\s]*\))*+|[^()\n]{1,300}\.\w{2,4}"
_LINK = re.compile(
    rf"""(?<!\\)(!?)\[((?:[^\[\]]|\[[^\[\]]*\]){{0,500}})\]\(\s*({_ADDRESS})(?:\s+"([^"]*)")?\s*\)"""
)
_MARK = re.compile("(!?)\x04(\\d+)\x04")
_OUTSIDE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
# In a game's contents, one word in lower case could mean a kind.
_NOT_FOR_LINKS = re.compile(r"[\[\]|/#*_`\\]|^[=?]|^[a-z-]+$")
_NOWHERE = "This link leads to nothing that was imported, so only its words are kept."


def anchor_key(words: str) -> str:
    return fold(words).replace(" ", "")


class Linker:
    def __init__(
        self,
        game: str,
        source: Source,
        index: Index,
        names: Mapping[str, str],
        images: Images,
        report: Report,
    ) -> None:
        """`names` has each entry's name, by its id."""
        self.game, self.source, self.index, self.names = game, source, index, names
        self.images, self.report = images, report
        self.anchors: dict[str, Draft] = {}
        for draft in source.drafts:
            for anchor in draft.anchors:
                self.anchors.setdefault(anchor, draft)
        self._embedding = {self._id(d) for d in source.drafts if "![[" in str(d.fields.get("text"))}

    def mend(self, value: Any, draft: Draft, depth: str = "../") -> Any:
        """`depth` is the way from the file that will hold it up to the game's folder."""
        if isinstance(value, dict):
            return {key: self.mend(part, draft, depth) for key, part in value.items()}
        if isinstance(value, list):
            return [self.mend(item, draft, depth) for item in value]
        if not isinstance(value, str):
            return value
        if any(sign in value for sign in ("[", "<!--", "%%")):
            masks = Masks()
            text = COMMENT.sub(
                lambda found: self._hold_back(found[0], draft), masks.hide_code(value)
            )
            text = _WIKI.sub(lambda found: masks.hide(self._wiki(found, draft, depth)), text)
            text = self._links(text, draft, depth, masks)
            text = re.sub(r"(?<!\\)\[(?=[\[^])", r"\\[", text)
            value = masks.show(text).strip()
        return kept_whole(_MARK.sub(self._marked, value) if self.source.marked else value)

    def _marked(self, found: re.Match[str]) -> str:
        draft = self.source.marked[int(found[2])]
        return f"{found[1]}[[{self.target(draft)}]]" if self.target(draft) else draft.name

    def _hold_back(self, comment: str, draft: Draft) -> str:
        self.source.held_back.append(f"**Comment in {draft.name}:** {comment}")
        self.report.look(draft.origin, secrets.COMMENT)
        return ""

    def _links(self, text: str, draft: Draft, depth: str, masks: Masks) -> str:
        def link(found: re.Match[str]) -> str:
            label, address = self._links(found[2], draft, depth, masks), found[3].strip("<>")
            # In "[Fire](2d6)", the round brackets hold no address.
            is_words = address and not re.search(r"[#/]|\.[a-zA-Z]", address)
            if found[1] and not is_words:
                return masks.hide(self._image(label or found[4] or "", address, draft, depth))
            if _OUTSIDE.match(address):
                return masks.hide(f"[{label}]{found[0][found.end(2) - found.start() + 1 :]}")
            if entry_id := self._addressed(unquote(address), draft):
                return masks.hide(self._link(entry_id, masks.show(label), draft))
            if is_words:
                return f"{found[1]}\\[{label}\\]({address})"
            if address:
                self.report.look(f"{draft.origin}: {quoted(address)}", _NOWHERE)
            return label

        return _LINK.sub(link, text)

    def _wiki(self, found: re.Match[str], draft: Draft, depth: str) -> str:
        target, _, label = (part.strip() for part in found[2].replace("\\|", "|").partition("|"))
        if is_image(target):
            return self._image(
                "" if re.fullmatch(r"[\dx]*", label) else label, target, draft, depth
            )
        is_roll = target.startswith("?")
        if is_roll and self.find(re.split(r"#| x\d", target[1:])[0]):
            return found[0]
        note, _, heading = target.partition("#")
        entry_id = self._addressed(target, draft) or self.find(target) or self.find(note)
        words = label or (heading if heading and not heading.startswith("^") else note)
        if is_roll or not entry_id or target.startswith("="):
            # On virtual tabletops, [[1d6]] is a roll.
            if not re.fullmatch(r"[\dd+\- ]+", target):
                self.report.look(f"{draft.origin}: {quoted(target)}", _NOWHERE)
            return label or target.replace("#", " ").strip()
        # An embed of an embed could lead back here.
        if found[1] and entry_id not in self._embedding and not heading:
            return f"![[{self._target(entry_id)}]]"
        return self._link(entry_id, words.rpartition("/")[2] if not label else words, draft)

    def _addressed(self, address: str, draft: Draft) -> str:
        path, _, fragment = address.partition("#")
        stem = re.sub(r"\.(?:md|markdown|html?)$", "", PurePosixPath(path).name, flags=re.I)
        note = anchor_key(stem or (draft.path.stem if draft.path else ""))
        keys = [f"{note}#{anchor_key(fragment)}"] if fragment else []
        keys += (
            [f"{anchor_key(PurePosixPath(path).parent.name)}/{note}", f"/{note}"] if stem else []
        )
        if found := next((self.anchors[key] for key in keys if key in self.anchors), None):
            return self._id(found)
        is_of_a_page = "." in path or not path or "/" in path
        return (self.find(fragment) or self.find(stem)) if is_of_a_page else ""

    def find(self, name: str) -> str:
        """The id of the entry that a link to this name would mean, or nothing."""
        return self.index.find(name, self.game)

    def _id(self, draft: Draft) -> str:
        return f"{self.game}/{draft.kind}/{draft.slug}"

    def target(self, draft: Draft) -> str:
        """What a link calls the draft's entry. Nothing if its file was deleted by hand."""
        return self._target(self._id(draft)) if self._id(draft) in self.names else ""

    def _target(self, entry_id: str) -> str:
        name = self.names[entry_id]
        is_clear = not _NOT_FOR_LINKS.search(name) and self.find(name) == entry_id
        return name if is_clear else entry_id.removeprefix(f"{self.game}/")

    def _link(self, entry_id: str, label: str, draft: Draft) -> str:
        mark, words = re.fullmatch(r"([*_]*)(.*?)\1", " ".join(label.split())).groups()  # type: ignore[union-attr]
        if entry_id == self._id(draft) or entry_id not in self.names or "![" in words:
            return label
        words = re.sub(r"\\(?=\W)|[\[\]*`]", "", words).replace("|", "/")
        shown = "" if words in ("", self.names[entry_id]) else f"|{words}"
        return f"{mark}[[{self._target(entry_id)}{shown}]]{mark}"

    def _image(self, words: str, address: str, draft: Draft, depth: str) -> str:
        place = f"{draft.origin}: {quoted(address)}"
        if _OUTSIDE.match(address) and address not in self.source.attached:
            self.report.look(place, "An image on the web is not fetched, and becomes a link to it.")
            return f"![{words}]({address.replace(' ', '%20')})"
        try:
            return f"![{words}]({depth}{FOLDER}/{self.images.copy(address, draft.path)})"
        except Unusable as reason:
            self.report.look(place, f"This image is left out, as {reason}.")
            return words
