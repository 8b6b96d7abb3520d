name: Librarian
summary: A psycher who keeps the Chapter's knowledge and carries its messages.
overlay: true
requires:
  - Imperial Space Marine
  - {value: level, min: 3}
text: |
  You guard dangerous knowledge, record campaigns, carry messages by mind and recommend marines for
  honours. Add this [[Overlay Templates|overlay]] to your marine's template.

  - **Inherent ability:** [[Psycher]].
  - **Limitation:** [[Adopted Brother]].
  - **Talents to choose from:** [[Astropath]], [[Sense Fate]], [[Counter Warptwist]], [[Telepath]] and
    [[Warpsense]].
  - **Psychic powers:** learn each as a talent, up to [[=Librarian Ranks: rows.Lexicanan.Powers]] for
    each [[Librarian Ranks|rank]]. You have [[Psionic Points|psionic points]] equal to your level to
    spend on them.
examples:
  - of: builder
    given: {level: 3, overlay: Librarian, overlay_start: true, powers: [Aura]}
    expect: {advances_left: 0, psionic_points: 3, faults: []}
