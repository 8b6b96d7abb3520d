name: Character Generation
aliases: [Character Creation]
topic: Characters
summary: A template, [[=points]] attribute points, a talent and wargear.
text: |
  1. **Template.** Begin as an [[Imperial Space Marine]]. A [[Chaplain]] or [[Librarian]] starts at a
     higher level, so needs the GM's permission. Choose a name and a hero name, now or later.
  2. **Attributes.** Share [[=points]] points among [[Awareness]], [[Brawn]], [[Charm]],
     [[Commitment]], [[Cunning]] and [[Daring]], with at most [[=maximum]] in each. For each point that
     you take below 0, gain one to spend elsewhere. You can go down to -[[=lowest_each]] in an
     attribute, and -[[=lowest_total]] in all. Then
     add +[[=More Human Than Human: bonus]] to Brawn, Commitment and Daring.
  3. **Talent.** Take one from your starting template.
  4. **Equipment.** Ask the GM for any other gear.
numbers: {points: 10, maximum: 10, lowest_each: 2, lowest_total: 4, starting_talents: 1}
examples:
  - text: You put 4 points in Brawn, 3 each in Commitment and Daring, and 2 in Awareness, paid for by Cunning -2.
    of: builder
    given: {points_awareness: 2, points_brawn: 4, points_commitment: 3, points_daring: 3, points_cunning: -2}
    expect: {points_left: 0, brawn: 9, commitment: 8, daring: 8}
  - of: builder
    given:
      points_awareness: 2
      points_brawn: 4
      points_commitment: 3
      points_daring: 3
      points_cunning: -2
      talents: [Combat Toughened]
      armour: Power Armour
      weapons: [Bolter, Bolt Pistol, Knife]
    expect: {max_wounds: 7, load: 2, faults: []}
