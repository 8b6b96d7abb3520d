name: Blades of Reason
summary: Special wargear that has no rules yet.
text: The draft lists them with the [[Crozius Arcanum]] and the [[Rosarius]].
notes: The draft gives the name and nothing more.
