"""Names, and what both Python and the browser must fold them to."""

FOLDED = {
    "École d’Épée": "ecole depee",
    "Fencer's  Fancy-Footwork!": "fencers fancy footwork",
    "Fencer´s": "fencers",
    "Fencer＇s": "fencers",
    "Heart\N{SOFT HYPHEN}shredder": "heartshredder",
    "Straße STRASSE ẞ": "strasse strasse ss",
    "Æsir Œil Øre Łuk Þór": "aesir oeil ore luk thor",
    "İstanbul ılık": "istanbul ilik",
    "ΟΔΥΣΣΕΥΣ Οδυσσεύς": "οδυσσευσ οδυσσευσ",
    "ﬁre Ⅳ ２": "fire iv 2",
    "Sword +1": "sword 1",
    "⚔️ Sword": "sword",
    # These marks are letters, and tell words apart.
    "कि": "कि",
    "की": "की",
    "か": "か",
    "が": "か\u3099",
    # These are vowel points, which people seldom type.
    "שָׁלוֹם": "שלום",
    "سَيْف": "سيف",
}
