name: Fitting Components
aliases: [Ship Points, SP, Power and Space, Supplemental Components]
summary: Components must suit the hull and fit its power, space and ship points.
core: true
text: |
  Every component in these rules is supplemental.[^asterisk] To fit one, pay its three costs:

  - **Power.** Your components cannot draw more power than your ship has.
  - **Space.** They cannot use more space than it has.
  - **Ship points (SP).** Spend the component's price.

  Take your ship's own figures from the core book,[^figures] and add any power or space that a
  component supplies.

  A component fits any hull unless it names the hulls that can take it. You may fit the same one
  again: each copy has its full costs and effects.[^copies]
notes:
  - id: asterisk
    text: The source stars the [[Scholarium]], [[Pneumatic Arterial]] and [[Dorsal Castellum]], but has no footnote for them.
  - id: figures
    text: The source gives no figures for hulls, so the builder asks for your ship's.
  - id: copies
    text: The source does not say whether a component can be fitted twice. The builder counts each copy.
examples:
  - text: >-
      A frigate with 10 power, 12 space and 6 ship points fits a Fighter Bay, a Flux Generator
      and a Pneumatic Arterial.
    of: builder
    given:
      hull: hull/frigate
      power: 10
      space: 12
      ship_points: 6
      components:
        - component/fighter-bay
        - component/flux-generator
        - component/pneumatic-arterial
    expect: {power_left: 11, space_left: 3, ship_points_left: 1, turrets: "+1", faults: []}
  - text: >-
      A cruiser with 3 power, 2 space and 3 ship points to spare fits a Pneumatic Arterial. A
      Dorsal Castellum supplies the other 2 space that it needs.
    of: builder
    given:
      hull: hull/cruiser
      power: 3
      space: 2
      ship_points: 3
      components:
        - component/pneumatic-arterial
        - component/dorsal-castellum
    expect: {power_left: 0, space_left: 0, ship_points_left: 0, integrity: -3, faults: []}
  - of: builder
    given:
      hull: hull/transport
      components:
        - component/promenade
        - component/void-cathedral
        - component/cryo-vaults
    expect: {morale: "+6", population: "+3", achievement_creed: "+200", achievement_trade: "+100"}
  - of: builder
    given:
      hull: hull/raider
      components: [component/heavy-lifter-bay]
    expect: {faults: [component/heavy-lifter-bay]}
