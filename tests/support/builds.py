"""A character for each builder, with enough on the sheet to play a fight."""

BUILDS = {
    "microlite20": {
        "race": "microlite20/race/elf",
        "class": "microlite20/class/rogue",
        "level": 3,
        "rolled_dexterity": 16,
        "hit_dice": 10,
        "weapons": [{"name": "Dagger", "dice": "1d4", "attack": "Dexterity"}],
    },
    "space-marines": {
        "level": 4,
        "overlay": "space-marines/class/librarian",
        "armour": "space-marines/armour/power-armour",
        "gear": ["space-marines/gear/aegis-suit"],
        "talents": [
            "space-marines/talent/combat-toughened",
            "space-marines/talent/counter-warptwist",
        ],
        "powers": ["space-marines/power/mind-war", "space-marines/power/aura"],
        "weapons": [
            f"space-marines/weapon/{slug}"
            for slug in ("bolter", "bolt-pistol", "bolt-pistol", "frag-grenade", "force-sword")
        ],
    },
    "thirtieth-millennium": {
        "speed": 7,
        "endurance": 6,
        "weapons": ["thirtieth-millennium/weapon/lasgun"],
    },
    "rogue-trader": {
        "components": [
            "rogue-trader/component/void-cathedral",
            "rogue-trader/component/flux-generator",
        ],
        "integrity": 40,
        "morale": 90,
        "crew_skill": 30,
    },
}
