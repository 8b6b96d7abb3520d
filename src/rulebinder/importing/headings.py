"""What a column's heading says: its words, its unit, and the field that it is another name for."""

import re

from rulebinder.content.slugs import slug
from rulebinder.model.names import fold

DETAILS = " details"  # ends the heading of what a record's paragraphs already say
NAME_WORDS = ("title", "label", "nom", "nombre", "nome", "naam", "название")
TEXT_WORDS = (
    *("text", "description", "desc", "rules text", "rule", "rules", "effect", "effects", "benefit"),
    *("details", "body", "content", "entries", "beschreibung", "descripcion", "описание"),
)
_OTHER_NAMES = {
    "summary": "short description, blurb",
    "flavour": "flavor, flavor text, flavour text",
    "aliases": "alias, aka, other names, also known as",
    "requires": "prerequisite, prerequisites, prereq, prereqs, requirement, requirements",
    "armour": "ac, armor, armor class, armour class",
    "defence": "ac, defense, armor class, armour class",
    "health": "hp, hit points",
    "threat": "cr, challenge, challenge rating",
    "traits": "special abilities, special traits",
    "actions": "attacks",
    "special_actions": "legendary, legendary actions",
    "immunities": "immune, damage immunities",
    "resistances": "resist, damage resistances",
    "weaknesses": "vulnerabilities, damage vulnerabilities",
    "saves": "saving throws",
    "skills": "proficiencies",
    "qualities": "properties, tags",
    "cost": "price",
    "category": "type",
    "level": "lvl, spell level",
    "heightened": "higher level, higher levels, upcast",
    "classes": "class",
    "save": "saving throw, dc",
}
_FIELDS_MEANT: dict[str, list[str]] = {}
for _key, _names in _OTHER_NAMES.items():
    for _name in _names.split(", "):
        _FIELDS_MEANT.setdefault(_name, []).append(_key)

ABILITIES = {
    word: word[:3].title()
    for ability in ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
    for word in (ability, ability[:3])
}
D20_ABILITIES = set(ABILITIES.values())
ABILITIES |= {
    word: word.title() for word in ("siz", "pow", "app", "edu", "end", "soc", "agi", "wil")
}
_INITIALS = {"ac", "ap", "id", "url", "aoe", "rof", "npc", "str", "dex", "con", "int", "wis", "cha"}
_UNIT = re.compile(r"(.*\S) ?[(\[](?:in )?([^\d()\[\]]{1,8})[)\]]")
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")


def split_unit(heading: str) -> tuple[str, str]:
    """Weight and lb, for "Weight (lb)"."""
    found = _UNIT.fullmatch(heading)
    return (found[1], found[2]) if found and found[2] != "s" else (heading, "")


def heading_key(heading: str) -> str:
    return fold(_HUMP.sub(" ", heading.replace("(s)", "s"))) or heading


def field_key(heading: str) -> str:
    key = slug(_HUMP.sub(" ", heading.replace("(s)", "s").replace("#", " number ")))[:60]
    key = key.replace("-", "_").strip("_")
    return key if key[:1].isalpha() else f"column_{key}".strip("_")


def fields_meant(heading: str) -> list[str]:
    return _FIELDS_MEANT.get(heading_key(heading), [])


def is_name_or_text(heading: str) -> bool:
    key = heading_key(heading) if len(heading) < 30 else ""
    return key in ("name", *NAME_WORDS, "description", "text") or key.endswith(" name")


def title_of(heading: str) -> str:
    """In sentence case, however it was typed. Initials stay in capitals."""
    words = re.sub(r"_|(?<=\D)-(?=\w)" if " " not in heading else "_", " ", _HUMP.sub(" ", heading))

    def cased(word: str) -> str:
        has_no_vowel = re.fullmatch("[b-df-hj-np-tv-xz]{2,3}", word, re.IGNORECASE)
        is_short = len(word) < 4 or not word.isalpha()
        is_kept = (
            word.isupper()
            and len(word) > 1
            and (not heading.isupper() or (is_short and word == heading))
        )
        is_initials = word.lower() in _INITIALS or (has_no_vowel and not word.istitle())
        return word.upper() if is_kept or is_initials else word.lower()

    title = " ".join(map(cased, words.split())) or heading
    return title[:1].upper() + title[1:]
