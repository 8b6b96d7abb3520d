"""A marine's choices, and the figures that follow from them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rulebinder.play import Context, Effect, Input, Rule, effects, total

from ._blow import number

GENERATION = "rule/character-generation"
HIGHEST_LEVEL = 100


@dataclass(frozen=True)
class Marine:
    asked: dict[str, Input]
    answers: dict[str, Any]
    attributes: list[Rule]
    templates: list[Rule]
    traits: list[Rule]
    talents: list[Rule]  # with one Specialist for each specialism, and the powers
    wargear: list[Rule]
    effects: list[Effect]
    values: dict[str, Any]

    def inputs(self, *keys: str) -> list[Input]:
        return [self.asked[key] for key in keys if key in self.asked]

    @property
    def rules(self) -> list[Rule]:
        owned = [*self.templates, *self.traits, *self.talents, *self.answers["specialisms"]]
        return list(dict.fromkeys([*owned, *self.wargear]))

    @property
    def is_librarian(self) -> bool:
        return "rank" in self.asked

    @property
    def max_wounds(self) -> int:
        return int(total(self.effects, "max_wounds") + self.answers["bought_wounds"])

    def points(self, attribute: str) -> int:
        return int(self.answers[f"points_{attribute}"])

    def base(self, attribute: str) -> int:
        return int(self.points(attribute) + self.answers[f"raised_{attribute}"])


def read_marine(ctx: Context) -> Marine:
    attributes = ctx.rules("attribute")
    asked = {item.key: item for item in _questions(ctx, attributes)}
    answers = {key: ctx.ask(item) for key, item in asked.items()}
    overlay, armour = answers["overlay"], answers["armour"]
    if overlay:
        asked["overlay_start"] = Input("overlay_start", "Began play with the overlay", "toggle")
    if overlay and overlay.slug == "librarian":
        ranks = [(rank, rank) for rank in ctx.rule("rule/librarian-ranks").table()]
        asked["rank"] = Input("rank", "Rank", "choice", choices=ranks)
    answers |= {key: ctx.ask(item) for key, item in asked.items() if key not in answers}

    templates = [ctx.rule("class/imperial-space-marine"), *filter(None, [overlay])]
    traits = [r for t in templates for r in ctx.rules("trait") if r.get("template") == t.id]
    specialist = [ctx.rule(each["talent"]) for each in answers["specialisms"] if "talent" in each]
    talents = [*answers["talents"], *specialist, *answers["powers"]]
    wargear = [*filter(None, [armour]), *answers["weapons"], *answers["gear"]]

    owned = [*templates, *traits, *dict.fromkeys(talents), *answers["specialisms"], *wargear]
    values = {key: answers[key] for key in ("level", "purity_seals")}
    for each in attributes:
        values[each.slug] = answers[f"points_{each.slug}"] + answers[f"raised_{each.slug}"]
    found = effects(ctx, owned, **values)
    values |= {each.slug: values[each.slug] + total(found, each.slug) for each in attributes}
    found += effects(ctx, attributes, **values)
    values |= {
        "marine": True,
        "suited": bool(armour and armour.get("powered")),
        "aegis": total(found, "aegis") > 0,
        **{key: total(found, key) for key in ("hit_bonus", "damage_bonus")},
    }
    marine = Marine(asked, answers, attributes, templates, traits, talents, wargear, found, values)
    values["wounds"] = max(marine.max_wounds, 0)
    return marine


def points_left(ctx: Context, marine: Marine) -> int:
    spent = sum(marine.points(each.slug) for each in marine.attributes)
    return ctx.rule(GENERATION).number("points") - spent


def advances(ctx: Context, marine: Marine) -> int:
    """The starting talent counts as one."""
    level: int = marine.answers["level"]
    if marine.answers.get("overlay_start"):
        return max(level - ctx.rule("rule/overlay-templates").number("first_advance") + 1, 0)
    return ctx.rule(GENERATION).number("starting_talents") + level - 1


def advances_left(ctx: Context, marine: Marine) -> int:
    answers = marine.answers
    raised = sum(answers[f"raised_{each.slug}"] for each in marine.attributes)
    spent = len(marine.talents) + len(answers["upgrades"]) + raised + answers["bought_wounds"]
    return int(advances(ctx, marine) - spent)


def to_level(ctx: Context, marine: Marine) -> int:
    surcharge = ctx.rule("rule/overlay-templates").number("surcharge")
    price = ctx.rule("rule/character-advancement").number("price")
    return price + (surcharge if marine.answers["overlay"] else 0)


def load(ctx: Context, marine: Marine) -> Fraction:
    armour = marine.answers["armour"]
    carried = sum((Fraction(str(each.get("load", 0))) for each in marine.wargear), Fraction(0))
    if armour and "grade" in armour and not armour.get("powered"):
        carried += number(ctx.rule("table/armour-grades").row(armour["grade"])["Loads"])
    return carried + int(marine.answers["other_load"])


def _questions(ctx: Context, attributes: list[Rule]) -> list[Input]:
    def among(key: str, label: str, rules: list[Rule], kind: str = "entries", **more: Any) -> Input:
        choices = [(each.id, each.name) for each in rules]
        return Input(key, label, kind, choices=choices, required=False, **more)

    def count(key: str, label: str, group: str = "") -> Input:
        return Input(key, label, default=0, minimum=0, group=group)

    specialisms, talents, powers = map(ctx.rules, ("specialism", "talent", "power"))
    by_specialism = {each.get("talent") for each in specialisms}
    plain_talents = [each for each in talents if each.id not in by_specialism]
    overlays = [each for each in ctx.rules("class") if each.get("overlay")]
    least_code = ctx.rule("trait/total-commitment").number("least_code")
    other = "Other advances"
    return [
        Input("level", "Level", default=1, minimum=1, maximum=HIGHEST_LEVEL),
        among("overlay", "Overlay", overlays, "entry"),
        count("purity_seals", "Purity Seals"),
        Input("code", "Code of honour", default=least_code, help="Servant of the Golden Throne."),
        *(Input(f"points_{each.slug}", f"{each.name} points", default=0) for each in attributes),
        among("talents", "Talents", plain_talents),
        among("specialisms", "Specialist in", specialisms),
        among("powers", "Psychic powers", powers),
        among("upgrades", "Improved talents", [*plain_talents, *powers], repeat=True, group=other),
        count("bought_wounds", "Wounds bought", other),
        *(count(f"raised_{each.slug}", f"{each.name} raised", other) for each in attributes),
        among("armour", "Armour", ctx.rules("armour"), "entry"),
        count("other_load", "Other loads"),
        among("weapons", "Weapons", ctx.rules("weapon"), repeat=True),
        among("gear", "Special wargear", ctx.rules("gear")),
    ]
