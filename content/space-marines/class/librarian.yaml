name: Librarian
summary: A psycher who keeps the Chapter's knowledge and carries its messages.
flavour: He guards what is dangerous to know, records each campaign, and names those who deserve honours.
overlay: true
requires:
  - Imperial Space Marine
  - {value: level, min: 3}
text: |
  An [[Overlay Templates|overlay]] on the marine's template. A Librarian is sent into the field only
  at the required level. He holds one of four [[Librarian Ranks|ranks]].

  - **Inherent ability:** [[Psycher]].
  - **Limitation:** [[Adopted Brother]].
  - **Talents:** [[Astropath]], [[Sense Fate]], [[Counter Warptwist]], [[Telepath]] and
    [[Warpsense]], and the powers that run on [[Psionic Points|psionic points]].
examples:
  - text: A new Librarian who began play with the overlay has one advance.
    of: builder
    given: {level: 3, overlay: Librarian, overlay_start: true, powers: [Aura]}
    expect: {advances_left: 0, psionic_points: 3, faults: []}
