name: Librarian Ranks
aliases: [Lexicanan, Codicier, Epistolary, Chief Librarian]
topic: Characters
summary: Four ranks, each with its duties and its limit on powers.
flavour: Found young by the Adeptus Astra Telepathica, schooled by the Scholastia Psykana, then kept for decades at the Warp's edge, a Librarian is his brothers' shield against the unreal.
text: A [[Librarian]] fights, and has other duties too. An upgrade to a power counts as a power.
columns: [Rank, Powers, Duties]
rows:
  Lexicanan: [3, "Writes a tactical report of each battle, from witnesses or his own memory"]
  Codicier: [6, Weighs those reports and draws the campaign's larger picture]
  Epistolary: [9, Heads psychic communications in battle and for a travelling task force]
  Chief Librarian: [No limit, "Answers to the Chapter's commander for all communications, and picks out marines for honours from the reports"]
notes: The draft does not say how a rank is earned, so the player chooses one.
