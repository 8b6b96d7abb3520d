name: Librarian Ranks
aliases: [Lexicanan, Codicier, Epistolary, Chief Librarian]
topic: Characters
summary: Four ranks, each with its duties and its limit on powers.
flavour: Found young by the Adeptus Astra Telepathica and schooled by the Scholastia Psykana, a Librarian spends decades at the Warp's edge, and shields his brothers from the unreal.
text: Agree your rank with the GM. It limits how many psychic powers you can have. Each upgrade to a power counts as one more.
columns: [Rank, Powers, Duties]
rows:
  Lexicanan: [3, Writes a tactical report of each battle from witnesses' accounts]
  Codicier: [6, Reviews those reports for campaign strategy]
  Epistolary: [9, Leads psychic communications in battle and on the move]
  Chief Librarian: [No limit, "Answers to the Chapter's commander for all communications, and recommends marines for honours"]
