name: Character Generation
aliases: [Character Creation]
topic: Characters
summary: A template, ten attribute points, a talent and wargear.
text: |
  1. **Template.** Begin as an [[Imperial Space Marine]]. A [[Chaplain]] or [[Librarian]] starts at a
     higher level, so needs the GM's leave. Choose a name, and perhaps a hero name, now or later.
  2. **Attributes.** Share [[=points]] points among [[Awareness]], [[Brawn]], [[Charm]],
     [[Commitment]], [[Cunning]] and [[Daring]], with no more than [[=maximum]] in one. Each point
     below 0 buys a point elsewhere: go down by at most [[=lowest_each]] in one attribute and
     [[=lowest_total]] in all.
  3. **Talent.** Take one from your starting template.
  4. **Equipment.** Ask the GM for whatever else you want.
numbers: {points: 10, maximum: 10, lowest_each: 2, lowest_total: 4, starting_talents: 1}
examples:
  - text: Two points below 0 in Cunning pay for two more elsewhere. The template then adds its bonuses.
    of: builder
    given:
      points_awareness: 2
      points_brawn: 4
      points_commitment: 3
      points_daring: 3
      points_cunning: -2
      talents: [Combat Toughened]
      armour: Power Armour
      weapons: [Bolter, Bolt Pistol, Knife]
    expect: {points_left: 0, brawn: 9, commitment: 8, daring: 8, max_wounds: 7, load: 2, faults: []}
